//! `vivarium mark --assignment`: a row for each student, on all cores.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{anyhow, ensure};
use clap::{Arg, ArgMatches, value_parser};

use super::gradescope;
use super::outputs::Outputs;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, Settings};
use crate::cli::programs::{self, RUN_PROGRAMS};
use crate::cli::{Deadline, flags, in_order, interruption, print_table, progress_bar, warn};
use crate::phrase;
use crate::sim::Games;
use crate::sim::keys::SEEDS;
use crate::sim::program::Launcher;
use crate::tools::assignments::command::load;
use crate::tools::assignments::{ASSIGNMENT, MOST_SEEDS, report};
use crate::tools::class::{Student, submissions};
use crate::tools::marking::paper::USUAL_SECONDS;
use crate::tools::marking::terms::clues;
use crate::tools::marking::{Decision, Listing, Paper, Row, Sitting, Terms, Verdict};
use crate::ui::keys::LANG;

pub const TIME_LIMIT: Key = "time-limit";

pub fn own_flags() -> [Arg; 8] {
    [
        flags::switch(RUN_PROGRAMS, "Runs the students' Python, in the sandbox"),
        flags::value("feedback", "FOLDER", "Writes a web page for each student. A name that ends in .zip gives one file, which Moodle takes back")
            .value_parser(value_parser!(PathBuf)),
        flags::site(),
        flags::choice(LANG, "The language of feedback [default: en]", Lang::NAMES),
        flags::file("gradebook", "The platform's own sheet. NAME-filled.csv is written beside it"),
        flags::value("column", "HEADING", "The column of that sheet to fill, unless it has the assignment's title")
            .requires("gradebook"),
        flags::value(
            TIME_LIMIT,
            "SECONDS",
            format!("How long one student's checks may take [default: {USUAL_SECONDS}]"),
        ),
        programs::timeout_flag(),
    ]
}

/// Everything that the flags say of how one paper is marked.
pub struct Marker {
    pub terms: Terms,
    pub settings: Settings,
    pub lang: Lang,
    pub seconds: u32,
}

impl Marker {
    fn new(arguments: &ArgMatches, games: &Games) -> anyhow::Result<Self> {
        let settings = flags::settings(arguments)?;
        let assignment = load(settings.get(ASSIGNMENT).unwrap_or_default(), games)?;
        Terms::check(&assignment)
            .map_err(|fault| anyhow!("--assignment: {}", Lang::En.say(&fault)))?;
        let assignment = assignment.into();
        let seeds = settings.seeds(SEEDS, MOST_SEEDS).map_err(flags::refused)?;
        programs::timeout_seconds(&settings)?;
        Ok(Self {
            terms: Terms { assignment, seeds, runs_programs: arguments.get_flag(RUN_PROGRAMS) },
            lang: settings.choice(LANG).map_err(flags::refused)?.unwrap_or(Lang::En),
            seconds: settings
                .whole(TIME_LIMIT, 1..=1_000_000)
                .map_err(flags::refused)?
                .unwrap_or(USUAL_SECONDS),
            settings,
        })
    }

    /// Starts the sandbox, if there are programs to run.
    pub fn launcher(&self) -> anyhow::Result<Box<dyn Launcher + Sync>> {
        let is_needed = self.terms.runs_programs && self.terms.assignment.has_programs();
        programs::for_grading(is_needed, &self.settings)
    }

    /// Marks one student's work, and calls `on_progress` at the start and after each check.
    /// Returns `None` after Ctrl-C.
    pub fn mark(
        &self,
        student: Student,
        listing: Listing,
        launcher: &dyn Launcher,
        mut on_progress: impl FnMut(&Paper) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<Paper>> {
        let mut paper = Paper::new(student, self.terms.clone(), listing, Decision::default());
        let (deadline, mut sitting) = (Deadline::after(self.seconds.into()), Sitting::default());
        let mut reported = None;
        while !interruption::has_come() && !paper.is_done() {
            let checks_done: usize = paper.results.iter().map(Vec::len).sum();
            if reported.replace(checks_done) != reported {
                on_progress(&paper)?;
            }
            if deadline.has_passed() {
                paper.run_out_of_time(self.seconds);
            }
            let _ = sitting.step(&mut paper, launcher);
        }
        Ok((!interruption::has_come()).then_some(paper))
    }
}

/// What is kept of a paper while the rest of the class is marked.
struct Marked {
    row: Row,
    has_sandbox_failed: bool,
    is_held_back: bool,
}

pub fn run(arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    let marker = Marker::new(arguments, games)?;
    let (terms, lang) = (&marker.terms, marker.lang);
    interruption::catch()?;
    if gradescope::serve(arguments, &marker)? {
        return Ok(interruption::exit_code());
    }
    // A mistake of the lecturer's must show before the marking, and not after it.
    let outputs = Outputs::prepare(arguments, &marker)?;
    let roster =
        submissions::roster(arguments, &clues(Some(&terms.assignment), outputs.class_list()))?;
    submissions::tell_of_strays(&roster);
    let listings = Listing::of_each(&roster.students, outputs.class_list());
    ensure!(
        listings.iter().any(|listing| listing.doubt.is_none()),
        Lang::En.say(&phrase!("gradebook-fits-nobody").at("--gradebook"))
    );

    let (launcher, platform) = (marker.launcher()?, roster.platform());
    let progress = progress_bar(roster.students.len() as u64);
    let marked = in_order(&Vec::from_iter(0..listings.len()), |&place| {
        let (student, listing) = (roster.students[place].clone(), listings[place].clone());
        let paper = marker.mark(student, listing, &*launcher, |_| Ok(()))?;
        progress.inc(1);
        anyhow::Ok(paper.map(|paper| {
            outputs.give_feedback(&paper, place, platform);
            let (has_sandbox_failed, is_held_back) =
                (paper.has_sandbox_failed(), paper.is_held_back());
            Marked { row: Row::of(&paper, lang), has_sandbox_failed, is_held_back }
        }))
    });
    progress.finish_and_clear();
    let marked = Vec::from_iter(marked?.into_iter().flatten());
    let unmarked = marked.iter().filter(|it| it.has_sandbox_failed).count();
    let is_complete =
        !interruption::has_come() && unmarked == 0 && !marked.iter().any(|it| it.is_held_back);
    let mut rows = Vec::new();
    marked.into_iter().for_each(|it| it.row.join(&mut rows));

    let is_written = outputs.finish(&rows, is_complete);
    print(&rows, terms, arguments.get_flag("json"))?;
    if unmarked > 0 && !interruption::has_come() {
        warn(format!(
            "The sandbox failed for {unmarked} of the students, who have no grade. Mark them again."
        ));
    }
    let has_failed = (unmarked > 0 || !is_written) && !interruption::has_come();
    Ok(if has_failed { ExitCode::FAILURE } else { interruption::exit_code() })
}

fn print(rows: &[Row], terms: &Terms, is_json: bool) -> anyhow::Result<()> {
    if is_json {
        rows.iter().try_for_each(|row| writeln!(stdout(), "{}", row.to_json(terms)))?;
    } else {
        let cells = |row: &Row| {
            let id = if row.id == row.student { String::new() } else { row.id.clone() };
            let grade = report::out_of(Lang::En, row.grade(), terms.assignment.points());
            let status = match row.verdict {
                Verdict::Graded(_) if row.error.is_some() => "error",
                Verdict::Graded(_) if !row.remarks.is_empty() => "remark",
                Verdict::Graded(_) => "",
                _ => row.verdict.name(),
            };
            vec![
                row.student.clone(),
                id,
                grade,
                row.same_as.clone().unwrap_or_default(),
                status.into(),
            ]
        };
        let headings = ["Student", "Id", "Grade", "Same as", ""].map(String::from);
        print_table(&headings, &Vec::from_iter(rows.iter().map(cells)))?;
        writeln!(stdout(), "\n{}", Lang::En.say(&terms.in_words()))?;
        for row in rows.iter().filter(|row| row.error.is_some() || !row.remarks.is_empty()) {
            let words = format!("{} {}", row.error.as_deref().unwrap_or_default(), row.remarks);
            warn(format!("{}: {}", row.student, words.trim().replace(char::is_control, " ")));
        }
    }
    terms.warning_about_seeds(rows).iter().for_each(|warning| warn(Lang::En.say(warning)));
    Ok(())
}
