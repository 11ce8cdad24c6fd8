//! The page of a tournament.

use itertools::Itertools;

use super::{TournamentMessage, TournamentScreen};
use crate::base::language::{Lang, excerpt};
use crate::base::settings::seeds_text;
use crate::say;
use crate::tools::assignments::PART;
use crate::tools::class::{Roster, intake};
use crate::tools::tournament::standings::fault_in_words;
use crate::tools::tournament::{PSEUDONYMS, tables};
use crate::tools::trees::WITHOUT;
use crate::ui::job::{Job, JobStatus};
use crate::ui::widgets::{button, control, heading, labelled, menu, scroller, toast, toggle};
use crate::ui::{Action, Element, Field, Page, el, programs};

const MOST_SEEDS_LISTED: usize = 100;

pub fn fill(frame: Element, page: &Page, screen: &TournamentScreen) -> Element {
    let (lang, has_pseudonyms) = (page.lang(), screen.has_pseudonyms);
    let rounds = &screen.runner.job;
    let tournament = &rounds.tournament;
    let is_over = rounds.status() == JobStatus::Finished;
    let (done, all) = (tournament.meetings.len(), rounds.pairs.len());
    let text =
        if all == 0 { say!(lang, "qualifying") } else { say!(lang, "pairings-played", done, all) };
    let counts =
        if all == 0 { [rounds.qualified, rounds.roster.students.len()] } else { [done, all] };
    let progress = (rounds.status() == JobStatus::Unfinished).then(|| {
        intake::progress(
            lang,
            text,
            counts,
            screen.runner.is_running(),
            TournamentMessage::TogglePause,
        )
    });
    let failure = rounds.failure.as_ref().map(|failure| {
        programs::view::failure(
            lang,
            say!(lang, "tournament-stopped", failure = *failure),
            TournamentMessage::TryAgain,
        )
    });
    let names = Vec::from_iter(tournament.parts().into_iter().chain(&rounds.part).unique());
    let parts = (names.len() > 1 || rounds.part.is_some()).then(|| {
        let options = [(String::new(), say!(lang, "choose-part"))]
            .into_iter()
            .chain(names.iter().map(|&it| (it.clone(), it.clone())));
        labelled(
            say!(lang, "part-that-plays"),
            menu(Field::setting(PART), rounds.part.as_deref().unwrap_or_default(), options),
        )
    });
    let hiding = toggle(
        say!(lang, "pseudonyms"),
        has_pseudonyms,
        Action::set(PSEUDONYMS, if has_pseudonyms { "off" } else { "on" }),
    );
    let fields = el("div.fields.terms")
        .with(intake::seeds_field(lang, &seeds_text(&tournament.seeds)))
        .with(parts)
        .with(labelled(
            say!(lang, "barred-leaves"),
            control("input", Field::setting(WITHOUT), &rounds.barred.join(", ")),
        ))
        .with(hiding.attr("name", PSEUDONYMS));
    // While it runs, a table of thousands of cells would only slow it.
    let results =
        (rounds.qualified > 0 && rounds.qualified == tournament.entrants.len()).then(|| {
            let standings = tournament.standings(screen.has_pseudonyms);
            let cell = |pair, label| {
                button(label, TournamentMessage::Unfold(pair)).attr("name", "pairing")
            };
            el("div.sheet")
                .with(tables::leaderboard(lang, tournament, &standings, has_pseudonyms))
                .with(
                    (is_over && all > 0).then(|| {
                        tables::pairings(lang, tournament, &standings, has_pseudonyms, &cell)
                    }),
                )
                .with(is_over.then(|| {
                    el("div.row").with(
                        button(say!(lang, "save-standings"), TournamentMessage::SaveCsv)
                            .attr("name", "save"),
                    )
                }))
        });
    let sheet = el("div.sheet")
        .with(el("h2").with(lang.label("game", crate::tools::tournament::NAME)))
        .with(
            rounds.roster.students.is_empty().then(|| el("p").with(say!(lang, "about-tournament"))),
        )
        .with(fields)
        .with(class(lang, &rounds.roster, has_pseudonyms))
        .with(rounds.lacks_part().then(|| el("p.hint").with(say!(lang, "choose-part-first"))))
        .with(progress)
        .with(failure)
        .with(results);
    frame.with(el("div.stage").with(scroller("div.paper").with(sheet)).with(toast(page)))
}

fn class(lang: Lang, roster: &Roster, has_pseudonyms: bool) -> Element {
    if roster.students.is_empty() {
        return intake::drop_zone(lang, say!(lang, "stays-here"));
    }
    let strays = (!roster.strays.is_empty()).then(|| match has_pseudonyms {
        true => say!(lang, "strays", count = roster.strays.len()),
        false => {
            say!(lang, "stray-files", files = roster.strays.iter().map(|it| &it.path).join(", "))
        }
    });
    let count = el("b").with(say!(lang, "students-count", count = roster.students.len()));
    el("div.stack")
        .with(el("div.toolbar").with(count).with(intake::choose_files(say!(lang, "another-class"))))
        .with(strays.map(|it| el("p.warning").with(it)))
}

/// The title and the body of the dialog that lists a pairing's matches.
pub fn matches(
    lang: Lang,
    screen: &TournamentScreen,
    [own, other]: [usize; 2],
) -> Option<(String, Element)> {
    let (tournament, name) = (screen.tournament(), |it: usize| {
        excerpt(screen.tournament().entrants[it].called(screen.has_pseudonyms))
    });
    let (meeting, side) = tournament.meeting(own, other)?;
    let role = |(pair, side): ([usize; 2], usize)| {
        let chip = |(seed, [team, red]): (u32, &[f64; 2])| {
            let scores = format!("{} – {}", lang.fixed(*red, 0), lang.fixed(*team, 0));
            el("button")
                .attr("name", "watch")
                .on_click(TournamentMessage::Watch(pair, seed))
                .with(el("small").with(format!("#{seed}")))
                .with(scores)
        };
        let chips = tournament
            .seeds
            .clone()
            .zip(meeting.scores.iter().skip(side).step_by(2))
            .take(MOST_SEEDS_LISTED)
            .map(chip);
        el("div")
            .with(heading(say!(
                lang,
                "red-against-team",
                red = name(pair[1]),
                team = name(pair[0])
            )))
            .with(el("div.chips.of-matches").with_all(chips))
    };
    let forfeit = meeting.forfeit.as_ref().map(|(loser, fault)| {
        let place = name(if *loser == side { own } else { other });
        let fault = fault_in_words(fault, screen.has_pseudonyms, lang);
        el("p.warning").with(say!(lang, "in-place", place, fault))
    });
    let body = el("div.body")
        .with(forfeit)
        .with(el("p.detail").with(say!(lang, "about-pairing")))
        .with_all([([own, other], side), ([other, own], 1 - side)].map(role));
    Some((format!("{} – {}", name(own), name(other)), body))
}
