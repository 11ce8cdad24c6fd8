//! The leaderboard and the table of pairings, for the page and for a file.

use itertools::Itertools;

use super::entrant::Entrant;
use super::standings::{Standing, Tournament, Verdict, fault_in_words};
use crate::base::format::{csv_row, for_spreadsheets, plain_number};
use crate::base::language::{Lang, excerpt};
use crate::say;
use crate::tools::experiments::words::difference_words;
use crate::ui::widgets::{scroller, table};
use crate::ui::{Element, Html, el};

pub const COLUMNS: [&str; 11] = [
    "student",
    "id",
    "pseudonym",
    "error",
    "rank",
    "won",
    "drawn",
    "lost",
    "margin",
    "margin_low",
    "margin_high",
];

pub fn margin_words(lang: Lang, standing: &Standing) -> String {
    difference_words(lang, standing.margin, 1.0).join(" ").trim().into()
}

pub fn leaderboard(
    lang: Lang,
    tournament: &Tournament,
    standings: &[Standing],
    has_pseudonyms: bool,
) -> Element {
    let line = |standing: &Standing| {
        let name = format!(
            "{}. {}",
            standing.rank,
            tournament.entrants[standing.entrant].called(has_pseudonyms)
        );
        let error = standing.error.as_ref().map(|it| fault_in_words(it, has_pseudonyms, lang));
        let name = el("div").with(name).with(error.map(|it| el("p.warning").with(it)));
        let figures = [standing.record.iter().join(" – "), margin_words(lang, standing)];
        [name.into()].into_iter().chain(figures.map(Html::from)).collect()
    };
    let headings = [say!(lang, "entrant"), say!(lang, "pairings-record"), say!(lang, "margin")];
    el("div.stack")
        .with(table(headings, standings.iter().map(line)).attr("class", "roll leaderboard"))
        .with(el("p.detail").with(say!(lang, "about-leaderboard")))
}

/// Makes the table of pairings. `cell` makes the content of a cell, from its two entrants and a label.
pub fn pairings(
    lang: Lang,
    tournament: &Tournament,
    standings: &[Standing],
    has_pseudonyms: bool,
    cell: &dyn Fn([usize; 2], String) -> Element,
) -> Element {
    let playing =
        Vec::from_iter(standings.iter().filter(|it| tournament.entrants[it.entrant].work.is_ok()));
    let against = |own: &Standing, other: &Standing| {
        let verdict = tournament.verdict(own.entrant, other.entrant)?;
        let label = match verdict {
            Verdict::Played([own, other]) => {
                format!("{}{}", if own > other { "+" } else { "" }, lang.fixed(own - other, 0))
            }
            Verdict::Forfeited { by_itself } => if by_itself { "✗" } else { "✓" }.into(),
        };
        let names = [own, other]
            .map(|it| tournament.entrants[it.entrant].called(has_pseudonyms))
            .join(" – ");
        Some(
            cell([own.entrant, other.entrant], label)
                .attr("title", names)
                .attr("data-outcome", ["won", "drawn", "lost"][verdict.outcome()]),
        )
    };
    let line = |&own: &&Standing| {
        let name = format!(
            "{}. {}",
            own.rank,
            excerpt(tournament.entrants[own.entrant].called(has_pseudonyms))
        );
        [name.into()]
            .into_iter()
            .chain(playing.iter().map(|other| against(own, other).into()))
            .collect()
    };
    let headings = [String::new()].into_iter().chain(playing.iter().map(|it| it.rank.to_string()));
    el("div.stack")
        .with(el("h2").with(say!(lang, "pairings")))
        .with(el("p.detail").with(say!(lang, "about-pairings")))
        .with(
            scroller("div.wide")
                .with(table(headings, playing.iter().map(line)).attr("class", "pairings")),
        )
}

pub fn to_csv(lang: Lang, tournament: &Tournament) -> String {
    let line = |it: &Standing| {
        let Entrant { name, id, pseudonym, .. } = &tournament.entrants[it.entrant];
        let error = it.error.as_ref().map(|error| lang.say(error)).unwrap_or_default();
        let ends = it.margin.and_then(|it| it.interval);
        let margins = [it.margin.map(|it| it.mean), ends.map(|it| it[0]), ends.map(|it| it[1])]
            .map(|it| it.map_or(String::new(), plain_number));
        let counts = [it.rank].into_iter().chain(it.record).map(|count| count.to_string());
        csv_row(&[name, id, pseudonym, &error], &Vec::from_iter(counts.chain(margins)))
    };
    for_spreadsheets(
        csv_row(&COLUMNS, &[]) + &String::from_iter(tournament.standings(false).iter().map(line)),
    )
}
