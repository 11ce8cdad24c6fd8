//! `vivarium tournament`: every pairing, on all cores.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::task::Poll;

use anyhow::{anyhow, ensure};
use clap::{Arg, ArgMatches, Command};
use serde_json::json;

use super::bout::{Bout, Meeting};
use super::entrant::{Entrant, MOST_ENTRANTS};
use super::standings::{Tournament, Verdict, fault_in_words};
use super::{MOST_SEEDS, PSEUDONYMS, USUAL_SEEDS, tables};
use crate::base::language::{Lang, Phrase};
use crate::cli::programs::RUN_PROGRAMS;
use crate::cli::{
    Output, Subcommand, flags, in_order, interruption, print_table, programs, progress_bar, warn,
};
use crate::sim::keys::SEEDS;
use crate::sim::program::{Failure, Launcher};
use crate::sim::{Games, Work};
use crate::tools::assignments::PART;
use crate::tools::class::{Clues, submissions};
use crate::tools::tournament::entrant::barred_by;
use crate::tools::trees::WITHOUT;
use crate::ui::el;
use crate::ui::markup::web_page;
use crate::{phrase, say};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    Command::new("tournament")
        .about("Has each pair of students' trees or programs meet, in both roles")
        .args([
            Arg::new("SUBMISSION").required(true).num_args(1..).help(submissions::HELP),
            flags::seeds("The seeds, both ends included [default: 1..20]"),
            flags::value(PART, "NAME", "The part of each hand-in that plays"),
            flags::value(WITHOUT, "LEAF,…", "A tree that uses one of these leaves forfeits"),
            flags::switch(RUN_PROGRAMS, "Runs the students' Python, in the sandbox"),
            programs::timeout_flag(),
            flags::switch(PSEUDONYMS, "Hides the names, in the tables and over the matches"),
            flags::file(
                "html",
                "Writes the results as a web page, with a link to a match of each pairing",
            ),
            flags::site(),
            flags::file("csv", "Writes a line for each entrant"),
            flags::json("Prints a line of JSON for each entrant, the best first"),
        ])
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let (settings, has_pseudonyms) = (flags::settings(arguments)?, arguments.get_flag(PSEUDONYMS));
    let seeds = settings.seeds(SEEDS, MOST_SEEDS).map_err(flags::refused)?.unwrap_or(USUAL_SEEDS);
    let (csv, html, roster) = (
        Output::csv(arguments, &tables::COLUMNS[..3])?,
        Output::html(arguments, "html")?,
        submissions::roster(arguments, &Clues::default())?,
    );
    if !has_pseudonyms {
        submissions::tell_of_strays(&roster);
    } else if !roster.strays.is_empty() {
        warn(say!(Lang::En, "strays", count = roster.strays.len()));
    }
    ensure!(
        (2..=MOST_ENTRANTS).contains(&roster.students.len()),
        Lang::En.say(&phrase!("entrant-count", most = MOST_ENTRANTS))
    );
    let barred = barred_by(&settings).map_err(flags::refused)?;
    let entrant = |student| {
        let mut entrant = Entrant::new(student, settings.get(PART), &barred);
        if matches!(entrant.work, Ok(Work::Python(_))) && !arguments.get_flag(RUN_PROGRAMS) {
            entrant.work = Err(phrase!("programs-not-run"));
        }
        entrant
    };
    let mut tournament = Tournament::new(roster.students.iter().map(entrant).collect(), seeds);
    let parts = tournament.parts();
    ensure!(
        parts.is_empty()
            || settings.get(PART).map_or(parts.len() == 1, |name| parts
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))),
        "--part must name the part that plays: {}.",
        Lang::En.say(&Phrase::either(&parts))
    );
    interruption::catch()?;
    let has_programs = tournament.entrants.iter().any(|it| matches!(it.work, Ok(Work::Python(_))));
    let held = hold(&mut tournament, &*programs::for_grading(has_programs, &settings)?);
    if interruption::has_come() {
        warn("Interrupted. Half a tournament ranks nobody.");
        return Ok(interruption::STATUS.into());
    }
    held?;
    csv.map(|csv| csv.write(tables::to_csv(Lang::En, &tournament))).transpose()?;
    html.map(|html| html.write(page(&tournament, has_pseudonyms, arguments))).transpose()?;
    print(&tournament, has_pseudonyms, arguments.get_flag("json"))?;
    Ok(ExitCode::SUCCESS)
}

fn hold(tournament: &mut Tournament, launcher: &(dyn Launcher + Sync)) -> anyhow::Result<()> {
    let entrants = Vec::from_iter(0..tournament.entrants.len());
    let qualifiers = in_order(&entrants, |&it| {
        tournament.qualifier(it).map(|bout| fight(bout, launcher)).transpose()
    })?;
    for (entrant, meeting) in qualifiers.into_iter().enumerate() {
        tournament.qualify(entrant, meeting.unwrap_or_default());
    }
    let pairs = tournament.pairs();
    let progress = progress_bar(pairs.len() as u64);
    let meetings = in_order(&pairs, |&pair| {
        fight(Bout::new(tournament.works(pair), tournament.seeds.clone()), launcher)
            .inspect(|_| progress.inc(1))
    });
    progress.finish_and_clear();
    tournament.meetings = pairs.into_iter().zip(meetings?).collect();
    Ok(())
}

fn fight(mut bout: Bout, launcher: &dyn Launcher) -> anyhow::Result<Meeting> {
    let stopped = |failure: Failure| anyhow!(say!(Lang::En, "tournament-stopped", failure));
    while !interruption::has_come() && bout.step(launcher).map_err(stopped)? != Poll::Ready(true) {}
    Ok(bout.meeting)
}

fn page(tournament: &Tournament, has_pseudonyms: bool, arguments: &ArgMatches) -> String {
    let (lang, standings) = (Lang::En, tournament.standings(has_pseudonyms));
    let link = |pair, label: String| {
        let settings =
            tournament.match_settings(pair, *tournament.seeds.start(), has_pseudonyms, lang);
        settings
            .map_or(el("span"), |it| el("a").attr("href", flags::link(arguments, it)))
            .with(label)
    };
    let title = lang.label("game", super::NAME);
    let body = el("main")
        .with(el("h1").with(&title[..]))
        .with(tables::leaderboard(lang, tournament, &standings, has_pseudonyms))
        .with(tables::pairings(lang, tournament, &standings, has_pseudonyms, &link));
    web_page(lang, &title, body)
}

fn print(tournament: &Tournament, has_pseudonyms: bool, is_json: bool) -> anyhow::Result<()> {
    let (lang, standings, mut lines) = (Lang::En, tournament.standings(has_pseudonyms), Vec::new());
    for standing in &standings {
        let (entrant, [won, drawn, lost]) =
            (&tournament.entrants[standing.entrant], standing.record);
        let (name, error) =
            (entrant.called(has_pseudonyms), standing.error.as_ref().map(|it| lang.say(it)));
        let verdicts = standings.iter().map(|other| {
            (
                &tournament.entrants[other.entrant],
                tournament.verdict(standing.entrant, other.entrant),
            )
        });
        if is_json {
            let pairing = |(other, verdict): (&Entrant, Option<Verdict>)| {
                let totals =
                    if let Some(Verdict::Played(totals)) = verdict { Some(totals) } else { None };
                Some(
                    json!({"against": other.id, "result": (["won", "drawn", "lost"][verdict?.outcome()]), "totals": totals}),
                )
            };
            let line = json!({
                "student": entrant.name, "id": entrant.id, "pseudonym": entrant.pseudonym, "rank": standing.rank,
                "won": won, "drawn": drawn, "lost": lost, "margin": standing.margin, "error": error,
                "pairings": Vec::from_iter(verdicts.filter_map(pairing)),
            });
            writeln!(stdout(), "{line}")?;
        } else {
            if let Some(fault) = &standing.error {
                let words = fault_in_words(fault, has_pseudonyms, lang);
                warn(format!("{name}: {}", words.replace(char::is_control, " ")));
            }
            let results = String::from_iter(
                verdicts
                    .map(|(_, verdict)| verdict.map_or('·', |it| ['W', 'D', 'L'][it.outcome()])),
            );
            lines.push(vec![
                format!("{}. {name}", standing.rank),
                format!("{won}-{drawn}-{lost}"),
                tables::margin_words(lang, standing),
                results,
            ]);
        }
    }
    if !is_json {
        print_table(
            &["Entrant", "Won-drawn-lost", "Margin", "Against each"].map(String::from),
            &lines,
        )?;
        writeln!(stdout(), "\n{}", say!(lang, "about-leaderboard"))?;
    }
    Ok(())
}
