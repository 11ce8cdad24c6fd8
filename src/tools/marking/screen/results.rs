//! The results of the checks that have been run, by the work that they were run on.
//!
//! Marking gives the same result every time. So when a late hand-in is added, a version is chosen or the
//! page is reloaded, only work that is new has to be run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::checksum::Checksum;
use crate::base::language::Lang;
use crate::sim::program::sandbox;
use crate::tools::assignments::CheckResult;
use crate::tools::marking::{Paper, Terms};

/// How the names of results begin, in a class's folder of the vault.
pub const FOLDER: &str = "results/";

#[derive(Default)]
pub struct Results {
    /// Names the terms and the release that the results hold for.
    edition: String,
    /// The results of a part, by the part's place and the work's text.
    known: BTreeMap<(usize, String), Vec<CheckResult>>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    edition: String,
    part: usize,
    work: String,
    results: Vec<CheckResult>,
}

impl Results {
    /// Forgets the results unless they hold for these terms. Returns whether it forgot any.
    pub fn keep_only_for(&mut self, terms: &Terms) -> bool {
        // A result holds sentences from the catalogue, which another release may not have.
        let release = format!("{} {}", Checksum::of_text(Lang::En.catalogue()), sandbox::edition());
        let edition = format!(
            "{} {} {release}",
            Checksum::of_text(&terms.assignment.source),
            terms.seeds_text()
        );
        let is_outdated = std::mem::replace(&mut self.edition, edition) != self.edition;
        is_outdated && !std::mem::take(&mut self.known).is_empty()
    }

    /// Takes in a result from the vault. One that cannot be read, or is outdated, is simply found again.
    pub fn take_in(&mut self, bytes: &[u8]) {
        if let Ok(Entry { edition, part, work, results }) = serde_json::from_slice(bytes)
            && edition == self.edition
        {
            self.known.insert((part, work), results);
        }
    }

    /// Gives a paper each result that is known for its work.
    pub fn fill(&self, paper: &mut Paper) {
        for part in 0..paper.results.len() {
            if let Some(known) =
                paper.work(part).and_then(|work| self.known.get(&(part, work.text().into())))
            {
                paper.results[part].clone_from(known);
            }
        }
    }

    /// Notes the results of a paper's part, and returns a name and the bytes to keep them in the vault.
    /// A failure of the machine is not noted, so that the work is run again.
    pub fn note(&mut self, paper: &Paper, part: usize) -> Option<(String, Vec<u8>)> {
        paper.points_of(part)?;
        let (work, results) = (paper.work(part)?.text().to_owned(), paper.results[part].clone());
        let name = format!("{FOLDER}{part}-{}", Checksum::of_text(&work));
        let entry = Entry { edition: self.edition.clone(), part, work, results };
        let bytes = serde_json::to_vec(&entry).expect("it is plain data");
        self.known.insert((part, entry.work), entry.results);
        Some((name, bytes))
    }
}
