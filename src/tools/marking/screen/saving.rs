//! The files that a lecturer takes away.

use itertools::Itertools;

use super::MarkingScreen;
use crate::base::format::{file_name, zip};
use crate::base::language::{Lang, Phrase};
use crate::phrase;
use crate::tools::marking::Row;
use crate::tools::marking::gradebook::filled_name;
use crate::ui::shell::{Share, Snippet};
use crate::ui::{Effect, Page};

#[derive(Clone, Copy, Debug)]
pub enum Download {
    Assignment,
    Marks,
    Feedback,
    Gradebook,
}

impl MarkingScreen {
    /// Offers a file, and returns what the lecturer should know about it.
    pub(super) fn save(&self, download: Download, page: &mut Page) -> Result<Vec<Phrase>, Phrase> {
        let (lang, class) = (page.lang(), self.class());
        let terms = class.terms.as_ref().ok_or(phrase!("choose-assignment-first"))?;
        let mut report = Vec::new();
        let effect =
            match (download, class.gradebook.as_ref().zip(class.kept.record.gradebook.as_ref())) {
                (Download::Assignment, _) => {
                    let stem = terms
                        .assignment
                        .name
                        .as_deref()
                        .unwrap_or(terms.assignment.title.get(Lang::En));
                    Effect::Download {
                        name: file_name(stem, "toml"),
                        text: terms.assignment.source.clone(),
                    }
                }
                (Download::Marks, _) => Effect::Download {
                    name: "marks.csv".into(),
                    text: Row::to_csv(&self.rows(lang), terms),
                },
                (Download::Gradebook, None) => Effect::Browse,
                (Download::Gradebook, Some((book, dropped))) => {
                    let column =
                        book.choose(class.kept.record.column.as_deref(), &terms.assignment)?;
                    let filled = book.fill(column, &self.rows(lang), terms, lang)?;
                    report = filled.report;
                    Effect::DownloadBytes {
                        name: filled_name(&dropped.names[0]),
                        bytes: filled.bytes,
                    }
                }
                (Download::Feedback, _) => {
                    let link = |settings| Share::of(page, settings).snippet(Snippet::Link);
                    let pages = class.papers.iter().enumerate().map(|(place, paper)| {
                        let name = paper
                            .name_in_zip(place, class.roster.platform())
                            .ok_or(&paper.student.name)?;
                        Ok::<_, &String>((name, 0o644, paper.feedback(lang, &link).into()))
                    });
                    let (pages, left_out): (Vec<_>, Vec<&String>) = pages.partition_result();
                    let students = left_out.iter().join(", ");
                    report.extend(
                        (!left_out.is_empty()).then(|| phrase!("feedback-left-out", students)),
                    );
                    Effect::DownloadBytes { name: "feedback.zip".into(), bytes: zip::write(&pages) }
                }
            };
        page.ask(effect);
        Ok(report)
    }
}
