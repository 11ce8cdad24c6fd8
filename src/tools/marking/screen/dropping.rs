//! The files that a lecturer drops: the assignment, the platform's sheet, the class, and late hand-ins.

use super::MarkingScreen;
use super::kept::{Dropped, Kept};
use crate::base::language::{Phrase, excerpt};
use crate::phrase;
use crate::tools::assignments::ASSIGNMENT;
use crate::tools::class::intake;
use crate::tools::marking::Gradebook;
use crate::ui::vault::Request;
use crate::ui::{Effect, Page, Screen, Upload};

impl MarkingScreen {
    /// Takes files in any order. If several are refused, the notice tells of the first.
    pub(super) fn take_dropped(&mut self, files: &[Upload], page: &mut Page) {
        let (mut outcomes, mut submissions) = (Vec::new(), Vec::new());
        for file in files {
            let outcome = if file.ends_with(".toml") {
                self.take_assignment(file, page).map(|()| None)
            } else if [".csv", ".xls", ".xlsx", ".tsv"].iter().any(|it| file.ends_with(it)) {
                self.take_gradebook(file, page).map(Some)
            } else {
                submissions.push(file.clone());
                continue;
            };
            outcomes.push(outcome.map_err(|fault| fault.at(&file.name)));
        }
        outcomes
            .extend((!submissions.is_empty()).then(|| self.take_submissions(&submissions, page)));
        let news: Result<Vec<_>, _> = outcomes.into_iter().collect();
        page.notice = news.map_or_else(Some, |news| news.into_iter().flatten().last());
    }

    fn take_assignment(&mut self, file: &Upload, page: &mut Page) -> Result<(), Phrase> {
        let settings = file.text().map(|text| self.settings().with_file(ASSIGNMENT, &text));
        let outcome = settings.and_then(|it| match it.has(ASSIGNMENT) {
            true => self.follow(&it, page).map_err(|error| error.cause()),
            false => Err(phrase!("work-is-empty")),
        });
        self.note_refusal(ASSIGNMENT, outcome.clone().err().map(|fault| fault.at(&file.name)));
        outcome
    }

    fn take_gradebook(&mut self, file: &Upload, page: &mut Page) -> Result<Phrase, Phrase> {
        Gradebook::read(&file.bytes)?;
        if let Some(earlier) = self.class().kept.record.gradebook.clone() {
            self.forget_files(&earlier.id, page);
        }
        let dropped = self.keep(std::slice::from_ref(file), None, page);
        self.change(page, |record| (record.gradebook, record.column) = (Some(dropped), None));
        Ok(phrase!("gradebook-read", name = excerpt(&file.name)))
    }

    /// The first files begin the class, and later ones are added to it.
    fn take_submissions(
        &mut self,
        files: &[Upload],
        page: &mut Page,
    ) -> Result<Option<Phrase>, Phrase> {
        let (class, names) = (self.class(), Vec::from_iter(files.iter().map(|it| it.name.clone())));
        let drops = &class.kept.record.drops;
        let is_the_same = |it: &&Dropped| {
            let has_the_bytes =
                |kept: Vec<Upload>| kept.iter().zip(files).all(|(a, b)| a.bytes == b.bytes);
            it.names == names && class.uploads_of(it).is_none_or(has_the_bytes)
        };
        // The same files again add nothing, but they take the place of any that the browser has lost.
        if let Some(earlier) = drops.iter().find(is_the_same).cloned() {
            self.keep(files, Some(earlier.id), page);
            self.change(page, |_| {});
            return Ok(None);
        }
        let is_whole_class = drops.is_empty();
        let count = intake::roster_of(files, is_whole_class, &class.clues())?.students.len();
        let dropped = Dropped { is_whole_class, ..self.keep(files, None, page) };
        self.change(page, |record| record.drops.push(dropped));
        Ok((!is_whole_class).then(|| phrase!("hand-ins-added", count)))
    }

    /// Puts files in the vault, under a new id unless one is given.
    fn keep(&mut self, files: &[Upload], id: Option<String>, page: &mut Page) -> Dropped {
        let class = self.runner.job.interrupt();
        class
            .kept
            .id
            .get_or_insert_with(|| page.host.fresh_id(|id| Kept::open(id, page).is_some()));
        let id = id.unwrap_or_else(|| {
            page.host.fresh_id(|id| class.files.keys().any(|it| it.contains(id)))
        });
        let names = files.iter().map(|file| file.name.clone()).collect();
        let dropped = Dropped { id, names, is_whole_class: false };
        for (place, file) in files.iter().enumerate() {
            class.files.insert(dropped.place_of(place), file.bytes.clone());
            class.put(dropped.place_of(place), file.bytes.clone(), page);
        }
        dropped
    }

    /// Takes the files of one drop out of the class.
    pub(super) fn remove_drop(&mut self, id: &str, page: &mut Page) {
        self.forget_files(id, page);
        self.change(page, |record| {
            record.drops.retain(|dropped| dropped.id != id);
            record.gradebook.take_if(|dropped| dropped.id == id);
        });
    }

    fn forget_files(&mut self, id: &str, page: &mut Page) {
        let (class, prefix) = (self.runner.job.interrupt(), Dropped::folder(id));
        class.files.retain(|name, _| !name.starts_with(&prefix));
        page.ask(Effect::Vault(Request::Forget(class.kept.folder() + &prefix)));
    }
}
