//! A student's own files, dropped on the page. Each goes to the part that the marker would give it to.

use itertools::Itertools;

use super::Desk;
use crate::base::format::with_plain_lines;
use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::WorkKind;
use crate::sim::program::SourceFile;
use crate::tools::assignments::{FoundWork, Origin, programs_among};
use crate::ui::{Page, Upload};

impl Desk {
    /// Returns `false` if none of the files is of a kind that a part takes.
    pub(super) fn take_work(&mut self, files: &[Upload], page: &mut Page) -> bool {
        let (works, mut left_out) = self.works_in(files);
        if works.is_empty() {
            return false;
        }
        // A file that is for no part by its name may be a helper of the program that is open.
        let is_named =
            |work: &FoundWork| self.assignment.parts.iter().any(|part| work.names(&part.name));
        if !works.iter().any(is_named)
            && self.inner_mut().is_some_and(|inner| inner.take_files(files, page))
        {
            return true;
        }
        // A single file that names no one part is for the part that is open.
        let is_for_this = |work: &FoundWork| {
            works.len() == 1 && work.origin == Origin::Bare(self.current().kind.work())
        };
        let part_of = |work: &FoundWork| {
            work.parts_in(&self.assignment)
                .into_iter()
                .exactly_one()
                .ok()
                .or(is_for_this(work).then_some(self.part))
        };
        let (parts, mut placed) = (works.iter().map(part_of).collect_vec(), Vec::new());
        for (work, &part) in works.iter().zip(&parts) {
            // Of two files for the same part, either could be meant.
            match part.filter(|_| parts.iter().filter(|&&it| it == part).count() == 1) {
                Some(part) if self.show_part(part, page).is_ok() => {
                    self.replace_work(self.with_present_helpers(&work.text), page);
                    self.keep_work(page);
                    placed.push(format!(
                        "{} → {}",
                        work.file,
                        self.current().title.get(page.lang())
                    ));
                }
                _ => left_out.push(work.file.clone()),
            }
        }
        let names =
            Phrase::either(&self.assignment.parts.iter().map(|part| &part.name).collect_vec());
        let placed =
            (!placed.is_empty()).then(|| phrase!("files-placed", files = placed.join(", ")));
        page.notice = match left_out.is_empty() {
            true if files.len() == 1 => Some(phrase!("work-replaced")),
            true => placed,
            false => {
                let second = phrase!("files-left-out", files = left_out.join(", "), names);
                Some(
                    placed.map_or(second.clone(), |first| phrase!("one-then-other", first, second)),
                )
            }
        };
        true
    }

    /// Adds the open program's other files to a new text, unless that has files of the same names.
    fn with_present_helpers(&self, text: &str) -> String {
        let (mut files, present) =
            (SourceFile::split(text), SourceFile::split(self.text_of(self.part)));
        let kept = Vec::from_iter(
            present.into_iter().filter(|old| files.iter().all(|new| new.path != old.path)),
        );
        files.extend(kept);
        SourceFile::join(&files)
    }

    /// Reads the files into works, with each helper inside its program. Also names the other files.
    fn works_in(&self, files: &[Upload]) -> (Vec<FoundWork>, Vec<String>) {
        let (mut works, mut python, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for file in files {
            let mut kinds = self.assignment.parts.iter().map(|part| part.kind.work());
            let text = file.text().ok().map(|text| with_plain_lines(&text));
            match kinds.find(|kind| file.ends_with(kind.ending())).zip(text) {
                Some((WorkKind::Python, text)) => {
                    python.push(SourceFile { path: file.name.clone(), text })
                }
                Some((kind, text)) => {
                    works.push(FoundWork::new(Origin::Bare(kind), &file.name, &text))
                }
                None => others.push(file.name.clone()),
            }
        }
        works.extend(programs_among(&python));
        (works, others)
    }
}
