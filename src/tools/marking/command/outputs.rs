//! The files that `vivarium mark --assignment` writes. One that cannot be written costs none of the others.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, anyhow, ensure};
use clap::ArgMatches;

use super::class::Marker;
use crate::base::format::{MAX_BYTES, zip};
use crate::base::language::{Lang, Phrase};
use crate::cli::{Output, files, flags, warn};
use crate::phrase;
use crate::tools::class::Platform;
use crate::tools::marking::gradebook::{Column, filled_name};
use crate::tools::marking::row::FIRST_COLUMNS;
use crate::tools::marking::{Gradebook, Paper, Row};
use crate::ui::markup::GENERATOR;

pub struct Outputs<'a> {
    arguments: &'a ArgMatches,
    marker: &'a Marker,
    csv: Option<Output>,
    /// The platform's sheet, the column to fill, and the place for the filled copy.
    gradebook: Option<(Gradebook, Column, Output)>,
    feedback: Option<Feedback>,
    has_failed: AtomicBool,
}

enum Feedback {
    Folder(PathBuf),
    /// A ZIP, and the pages so far that are to go into it.
    Zip(Output, Mutex<Vec<(String, u32, Vec<u8>)>>),
}

impl<'a> Outputs<'a> {
    /// Checks that every file can be written, and would replace nothing but an earlier one of ours.
    pub fn prepare(arguments: &'a ArgMatches, marker: &'a Marker) -> anyhow::Result<Self> {
        let csv = Output::csv(arguments, &FIRST_COLUMNS)?;
        let sheet = arguments.get_one::<PathBuf>("gradebook");
        let gradebook = sheet.map(|path| open_gradebook(path, marker)).transpose()?;
        if let Some((csv, (_, _, copy))) = csv.as_ref().zip(gradebook.as_ref()) {
            ensure!(
                csv.path() != copy.path(),
                "--csv names the file that the filled sheet goes to."
            );
        }
        let feedback = match arguments.get_one::<PathBuf>("feedback") {
            None => None,
            Some(path) if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) => {
                Output::holding(arguments, "feedback", GENERATOR)?
                    .map(|zip| Feedback::Zip(zip, Mutex::default()))
            }
            Some(folder) => {
                std::fs::create_dir_all(folder)
                    .with_context(|| format!("cannot write {}", folder.display()))?;
                Some(Feedback::Folder(folder.clone()))
            }
        };
        Ok(Self { arguments, marker, csv, gradebook, feedback, has_failed: false.into() })
    }

    pub fn class_list(&self) -> Option<&Gradebook> {
        self.gradebook.as_ref().map(|(book, ..)| book)
    }

    /// Writes the feedback page of the student at this place in the class.
    pub fn give_feedback(&self, paper: &Paper, place: usize, platform: Platform) {
        let page =
            || paper.feedback(self.marker.lang, &|settings| flags::link(self.arguments, settings));
        match &self.feedback {
            None => {}
            Some(Feedback::Folder(folder)) => {
                let path = folder.join(paper.feedback_name(place));
                let is_incomplete = paper.is_held_back() || paper.has_sandbox_failed();
                if !(is_incomplete && path.exists()) {
                    self.note(Output::at(path).and_then(|output| output.write(page())));
                }
            }
            Some(Feedback::Zip(_, pages)) => match paper.name_in_zip(place, platform) {
                Some(name) => {
                    let page = page().into();
                    pages.lock().expect("no holder panics").push((name, 0o644, page));
                }
                None => {
                    warn(Lang::En.say(&phrase!("feedback-left-out", students = paper.student.name)))
                }
            },
        }
    }

    /// Writes the files that hold the whole class, and returns whether every file has been written.
    /// Results that are not complete never replace earlier ones.
    pub fn finish(mut self, rows: &[Row], is_complete: bool) -> bool {
        if rows.is_empty() {
            return true;
        }
        let Marker { terms, lang, .. } = self.marker;
        let placed =
            |output: Output| if is_complete { output } else { output.for_partial_results() };
        if let Some(csv) = self.csv.take() {
            self.note(placed(csv).write(Row::to_csv(rows, terms)));
        }
        if let Some((book, column, copy)) = self.gradebook.take() {
            let filled = book.fill(&column, rows, terms, *lang);
            self.note(
                filled.map_err(|fault| anyhow!("--gradebook: {}", Lang::En.say(&fault))).and_then(
                    |filled| {
                        let copy = placed(copy);
                        copy.write_keeping_earlier(&filled.bytes)?;
                        filled.report.iter().for_each(|it| {
                            warn(format!("{}: {}", copy.path().display(), Lang::En.say(it)))
                        });
                        Ok(())
                    },
                ),
            );
        }
        if self.feedback.is_some() && !self.arguments.contains_id("site") {
            warn("Without --site, the links in the feedback need vivarium.html beside them.");
        }
        if let Some(Feedback::Zip(output, pages)) = self.feedback.take() {
            let mut pages = pages.into_inner().expect("no holder panics");
            pages.sort();
            if !pages.is_empty() {
                self.note(placed(output).write(zip::write(&pages)));
            }
        }
        !self.has_failed.into_inner()
    }

    fn note(&self, outcome: anyhow::Result<()>) {
        if let Err(error) = outcome {
            warn(format!("{error:#}"));
            self.has_failed.store(true, Ordering::Relaxed);
        }
    }
}

fn open_gradebook(path: &Path, marker: &Marker) -> anyhow::Result<(Gradebook, Column, Output)> {
    let refused = |fault: Phrase| format!("{}: {}", path.display(), Lang::En.say(&fault));
    let book =
        Gradebook::read(&files::read_bytes(path, MAX_BYTES)?).map_err(|it| anyhow!(refused(it)))?;
    let advice = if book.is_for_one_assignment() { "" } else { " Use --column." };
    let column = book.choose(marker.settings.get("column"), &marker.terms.assignment);
    let column = column.map_err(|fault| anyhow!(refused(fault) + advice))?.clone();
    let copy =
        path.with_file_name(filled_name(&path.file_name().unwrap_or_default().to_string_lossy()));
    Ok((book, column, Output::at(copy)?))
}
