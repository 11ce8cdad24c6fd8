//! `vivarium mark --assignment`: a row for each student, on all cores.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, anyhow};
use clap::{Arg, ArgMatches, value_parser};

use super::gradescope;
use crate::base::format::MAX_BYTES;
use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::base::settings::{Key, Settings};
use crate::cli::programs::{self, RUN_PROGRAMS};
use crate::cli::{
    Deadline, Output, files, flags, in_order, interruption, print_table, progress_bar, warn,
};
use crate::sim::Games;
use crate::sim::keys::SEEDS;
use crate::sim::program::Launcher;
use crate::tools::assignments::command::load;
use crate::tools::assignments::{ASSIGNMENT, Assignment, MOST_SEEDS, report};
use crate::tools::class::{Student, submissions};
use crate::tools::marking::gradebook::{Column, filled_name};
use crate::tools::marking::paper::USUAL_SECONDS;
use crate::tools::marking::{Gradebook, Paper, Row, Terms};
use crate::ui::keys::LANG;

pub const TIME_LIMIT: Key = "time-limit";

pub fn own_flags() -> [Arg; 8] {
    [
        flags::switch(RUN_PROGRAMS, "Runs the students' Python, in the sandbox"),
        flags::value("feedback", "FOLDER", "Writes a web page for each student")
            .value_parser(value_parser!(PathBuf)),
        flags::site(),
        flags::choice(LANG, "The language of feedback [default: en]", Lang::NAMES),
        flags::file("gradebook", "The platform's own sheet. NAME-filled.csv is written beside it"),
        flags::value("column", "HEADING", "The column of that sheet to fill, if it has several")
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
        let assignment = load(settings.get(ASSIGNMENT).unwrap_or_default(), games)?.into();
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
        student: &Student,
        launcher: &dyn Launcher,
        mut on_progress: impl FnMut(&Paper) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<Paper>> {
        let (mut paper, deadline) =
            (Paper::new(student, &self.terms), Deadline::after(self.seconds.into()));
        let mut reported = None;
        while !interruption::has_come() && !paper.is_done() {
            if reported.replace(paper.checks_done()) != reported {
                on_progress(&paper)?;
            }
            if deadline.has_passed() {
                paper.run_out_of_time(self.seconds);
            }
            let _ = paper.step(launcher);
        }
        Ok((!interruption::has_come()).then_some(paper))
    }
}

pub fn run(arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    let marker = Marker::new(arguments, games)?;
    let (assignment, lang) = (&marker.terms.assignment, marker.lang);
    interruption::catch()?;
    if gradescope::serve(arguments, &marker)? {
        return Ok(interruption::exit_code());
    }
    // A mistake of the lecturer's must show before the marking, and not after it.
    let (roster, csv) = (submissions::roster(arguments)?, Output::csv(arguments, "student")?);
    let gradebook = arguments
        .get_one::<PathBuf>("gradebook")
        .map(|path| open_gradebook(path, &marker))
        .transpose()?;
    let folder = arguments.get_one::<PathBuf>("feedback");
    folder
        .map(|it| {
            std::fs::create_dir_all(it).with_context(|| format!("cannot write {}", it.display()))
        })
        .transpose()?;

    let (launcher, unmarked) = (marker.launcher()?, AtomicUsize::new(0));
    let progress = progress_bar(roster.students.len() as u64);
    let marked =
        in_order(&Vec::from_iter(roster.students.iter().enumerate()), |&(place, student)| {
            let Some(paper) = marker.mark(student, &*launcher, |_| Ok(()))? else {
                return anyhow::Ok(None);
            };
            unmarked.fetch_add(paper.has_sandbox_failed().into(), Ordering::Relaxed);
            if let Some(folder) = folder {
                Output::at(folder.join(paper.feedback_name(place)))?
                    .write(paper.feedback(lang, &|settings| flags::link(arguments, settings)))?;
            }
            progress.inc(1);
            Ok(Some(Row::of(&paper, lang)))
        });
    progress.finish_and_clear();
    let mut rows = Vec::new();
    marked?.into_iter().flatten().for_each(|row| row.join(&mut rows));

    csv.filter(|_| !rows.is_empty())
        .map(|csv| csv.write(Row::to_csv(&rows, assignment)))
        .transpose()?;
    if let Some((book, column, path)) = gradebook {
        let filled = book
            .fill(&column, &rows, assignment, lang)
            .map_err(|fault| anyhow!("--gradebook: {}", Lang::En.say(&fault)))?;
        Output::at(path.clone())?.write(&filled.bytes)?;
        warn(format!("{}: {}", path.display(), Lang::En.say(&filled)));
    }
    if folder.is_some() && !arguments.contains_id("site") {
        warn("Without --site, the links in the feedback need vivarium.html beside them.");
    }
    print(&rows, assignment, arguments.get_flag("json"))?;
    if let count @ 1.. = unmarked.into_inner()
        && !interruption::has_come()
    {
        warn(format!(
            "The sandbox failed for {count} of the students, who have no grade. Mark them again."
        ));
        return Ok(ExitCode::FAILURE);
    }
    Ok(interruption::exit_code())
}

/// Reads a gradebook. Returns it with the column to fill, and the path for the filled copy.
fn open_gradebook(path: &Path, marker: &Marker) -> anyhow::Result<(Gradebook, Column, PathBuf)> {
    let refused = |fault: Phrase| anyhow!("{}: {}", path.display(), Lang::En.say(&fault));
    let book = Gradebook::read(files::read_bytes(path, MAX_BYTES)?).map_err(refused)?;
    let column = book
        .choose(marker.settings.get("column"), &marker.terms.assignment)
        .map_err(|fault| {
            anyhow!(
                "{}{}",
                refused(fault),
                if book.columns.len() > 1 { " Use --column." } else { "" }
            )
        })?
        .clone();
    let copy =
        path.with_file_name(filled_name(&path.file_name().unwrap_or_default().to_string_lossy()));
    Output::at(copy.clone())?;
    Ok((book, column, copy))
}

fn print(rows: &[Row], assignment: &Assignment, is_json: bool) -> anyhow::Result<()> {
    if is_json {
        return rows
            .iter()
            .try_for_each(|row| Ok(writeln!(stdout(), "{}", row.to_json(assignment))?));
    }
    let cells = |row: &Row| {
        let id = if row.id == row.student { String::new() } else { row.id.clone() };
        let error = if row.error.is_some() { "error" } else { "" };
        vec![
            row.student.clone(),
            id,
            report::out_of(Lang::En, row.grade, assignment.points()),
            row.same_as.clone().unwrap_or_default(),
            error.into(),
        ]
    };
    print_table(
        &["Student", "Id", "Grade", "Same as", ""].map(String::from),
        &Vec::from_iter(rows.iter().map(cells)),
    )?;
    for row in rows {
        row.error.iter().for_each(|error| {
            warn(format!("{}: {}", row.student, error.replace(char::is_control, " ")))
        });
    }
    Ok(())
}
