//! A class that is being marked in the page. All of it is worked out from the lecturer's [`Record`].

use std::collections::BTreeMap;
use std::sync::Arc;

use super::kept::{Dropped, Kept, Record};
use super::results::{self, Results};
use crate::base::language::{Phrase, Worded};
use crate::base::settings::{Key, Settings};
use crate::phrase;
use crate::sim::keys::SEEDS;
use crate::tools::assignments::{Assignment, MOST_SEEDS};
use crate::tools::class::{Clues, Roster, intake};
use crate::tools::marking::terms::clues;
use crate::tools::marking::{Decision, Gradebook, Listing, Paper, Terms};
use crate::ui::vault::{Files, Request};
use crate::ui::{Effect, Page, Upload};

#[derive(Default)]
pub struct Class {
    pub kept: Kept,
    /// The class's files, by their names in its folder of the vault.
    pub files: Files,
    /// Whether the vault has been asked for those files, and has yet to answer.
    pub is_fetching: bool,
    /// The settings that were refused, and why. Nothing is marked until each is mended or withdrawn,
    /// since the lecturer would take the results to be by the new ones.
    pub refusals: BTreeMap<Key, Phrase>,
    /// What keeps the record from being marked, such as a file that the browser has lost.
    pub fault: Option<Phrase>,
    /// What the class is marked by, once an assignment has been chosen.
    pub terms: Option<Terms>,
    pub gradebook: Option<Gradebook>,
    pub roster: Roster,
    listings: Vec<Listing>,
    /// The papers that have been read so far, in the roster's order.
    pub papers: Vec<Paper>,
    pub results: Results,
}

impl Class {
    /// Opens a class that the browser has kept. Its files come later.
    pub fn reopen(kept: Kept, page: &mut Page) -> Self {
        let mut class = Self { kept, ..Self::default() };
        class.fetch(page);
        class
    }

    fn fetch(&mut self, page: &mut Page) {
        page.ask(Effect::Vault(Request::Fetch(self.kept.folder())));
        self.is_fetching = true;
        self.read_terms(page);
    }

    /// Takes the class's files from the vault, and returns whether they have come.
    pub fn receive(&mut self, page: &mut Page) -> bool {
        let folder = self.kept.folder();
        let Some(files) = page.vault.take(&folder) else { return false };
        for (name, bytes) in files {
            match &name[folder.len()..] {
                name if name.starts_with(results::FOLDER) => self.results.take_in(&bytes),
                name => drop(self.files.insert(name.into(), bytes)),
            }
        }
        self.is_fetching = false;
        self.read_again(page);
        true
    }

    /// Changes the record, stores it, and works everything out again.
    pub fn change(&mut self, page: &mut Page, edit: impl FnOnce(&mut Record)) {
        let has_news = self.kept.catch_up(page);
        edit(&mut self.kept.record);
        self.kept.store(page);
        if has_news { self.fetch(page) } else { self.read_again(page) }
    }

    /// Changes the decision on one paper, which leaves the other papers as they are.
    pub fn decide(&mut self, key: &str, page: &mut Page, edit: impl FnOnce(&mut Decision)) {
        let has_news = self.kept.catch_up(page);
        edit(self.kept.record.decisions.entry(key.into()).or_default());
        self.kept.store(page);
        if has_news {
            self.fetch(page);
        } else if let Some(place) = self.papers.iter().position(|it| it.student.key() == key) {
            self.papers[place] = self.paper(place);
        }
    }

    pub fn put(&mut self, name: String, bytes: Arc<[u8]>, page: &mut Page) {
        page.ask(Effect::Vault(Request::Put(self.kept.folder() + &name, bytes)));
    }

    /// Reads the paper of the student at this place in the roster.
    pub fn paper(&self, place: usize) -> Paper {
        let student = self.roster.students[place].clone();
        let decision = self.kept.record.decisions.get(&student.key()).cloned().unwrap_or_default();
        let terms = self.terms.clone().expect("a paper is read only once there is an assignment");
        let mut paper = Paper::new(student, terms, self.listings[place].clone(), decision);
        self.results.fill(&mut paper);
        paper
    }

    pub fn clues(&self) -> Clues {
        clues(self.terms.as_ref().map(|it| &*it.assignment), self.gradebook.as_ref())
    }

    /// Returns the files of a drop, or `None` if the browser has lost any.
    pub fn uploads_of(&self, dropped: &Dropped) -> Option<Vec<Upload>> {
        let upload = |(place, name): (usize, &String)| {
            Some(Upload {
                name: name.clone(),
                bytes: self.files.get(&dropped.place_of(place))?.clone(),
            })
        };
        dropped.names.iter().enumerate().map(upload).collect()
    }

    pub fn read_again(&mut self, page: &mut Page) {
        self.read_terms(page);
        if !self.is_fetching {
            self.fault = self.fault.take().or(self.read_roster().err());
        }
    }

    fn read_terms(&mut self, page: &mut Page) {
        (self.papers, self.roster, self.fault) = Default::default();
        let Record { shipped, assignment: source, seeds, .. } = &self.kept.record;
        let games = &page.registry.games;
        let known = self
            .terms
            .take()
            .map(|terms| terms.assignment)
            .filter(|it| it.source == *source && it.name == *shipped);
        // A later release may ship other checks under the same name, and the record's own then hold.
        let shipped =
            || Assignment::shipped(shipped.as_ref()?, games).filter(|it| it.source == *source);
        let assignment = match known.or_else(|| shipped().map(Arc::new)) {
            Some(assignment) => assignment,
            None if source.is_empty() => return,
            None => match Assignment::read(source, games) {
                Ok(assignment) => assignment.into(),
                Err(fault) => return self.fault = Some(fault),
            },
        };
        match Settings::default().with(SEEDS, seeds).seeds(SEEDS, MOST_SEEDS) {
            Ok(seeds) => self.terms = Some(Terms { assignment, seeds, runs_programs: true }),
            Err(error) => self.fault = Some(error.phrase()),
        }
        if self.terms.as_ref().is_some_and(|terms| self.results.keep_only_for(terms)) {
            page.ask(Effect::Vault(Request::Forget(self.kept.folder() + results::FOLDER)));
        }
    }

    fn read_roster(&mut self) -> Result<(), Phrase> {
        let Record { drops, gradebook, gifts, .. } = &self.kept.record;
        let kept = |dropped: &Dropped| {
            let lost = || phrase!("files-not-kept", files = dropped.names.join(", "));
            self.uploads_of(dropped).ok_or_else(lost)
        };
        let sheet = gradebook.as_ref().map(kept).transpose()?;
        let uploads: Vec<_> = drops.iter().map(kept).collect::<Result<_, _>>()?;
        self.gradebook = sheet.map(|files| Gradebook::read(&files[0].bytes)).transpose()?;
        let (mut roster, clues) = (Roster::default(), self.clues());
        for (dropped, files) in drops.iter().zip(uploads) {
            roster.add(intake::roster_of(&files, dropped.is_whole_class, &clues)?);
        }
        gifts.iter().for_each(|gift| roster.give(&gift.source, &gift.id, &gift.name));
        self.listings = Listing::of_each(&roster.students, self.gradebook.as_ref());
        self.roster = roster;
        Ok(())
    }

    /// Lists the id and the name of everybody to whom files can be given: each student with a paper,
    /// and then each line of the class list that has none.
    pub fn recipients(&self) -> Vec<(String, String)> {
        let listed =
            self.roster.students.iter().zip(&self.listings).filter(|(_, it)| it.doubt.is_none());
        let taken =
            self.listings.iter().flat_map(|listing| listing.lines.iter().copied()).collect();
        let others = self.gradebook.iter().flat_map(|book| book.students_apart_from(&taken));
        listed.map(|(it, _)| (it.id.clone(), it.name.clone())).chain(others).collect()
    }
}
