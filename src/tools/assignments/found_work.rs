//! One piece of work that was found among a student's files, and where it came from.

use std::sync::Arc;

use itertools::Itertools;

use super::{Assignment, Part};
use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::{Work, WorkKind};

#[derive(Clone, Debug)]
pub struct FoundWork {
    pub origin: Origin,
    /// The path of the file that the work was in.
    pub file: String,
    pub text: String,
    /// Whether another of the student's programs imports this file, or it is no program while another
    /// file is. Such a file counts as work of its own only if it names a part that nothing else answers.
    pub is_helper: bool,
    /// Whether we pieced the work together from a document or a notebook, so that a fault in it may
    /// be ours or a word processor's.
    pub is_extracted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The work is a part of a hand-in. Only the assignment knows what kind of work that part is.
    /// `source` is the file of the assignment that the student had, or is empty if that one ships.
    Part { assignment: String, source: Arc<str>, name: String },
    /// The work came by itself, in a file or a link that says what kind it is.
    Bare(WorkKind),
}

impl FoundWork {
    pub fn new(origin: Origin, file: &str, text: &str) -> Self {
        Self { origin, file: file.into(), text: text.into(), is_helper: false, is_extracted: false }
    }

    /// Returns the places of the parts that the work names, or else of those whose folders it lies in.
    /// `eat-fast.xml` names the part `eat` only if there is no part `eat-fast`.
    pub fn parts_in(&self, assignment: &Assignment) -> Vec<usize> {
        let is_of_kind =
            |part: &Part| !matches!(self.origin, Origin::Bare(kind) if kind != part.kind.work());
        let parts_that = |is_named: fn(&Self, &str) -> bool| {
            let is_it = |part: &Part| is_of_kind(part) && is_named(self, &part.name);
            let is_inside_another = |part: &Part| {
                let others = assignment.parts.iter().filter(|it| it.name != part.name && is_it(it));
                others
                    .map(|it| words(&it.name))
                    .any(|it| it != words(&part.name) && it.contains(&words(&part.name)))
            };
            Vec::from_iter(
                assignment.parts.iter().positions(|it| is_it(it) && !is_inside_another(it)),
            )
        };
        let named = parts_that(Self::names);
        if named.is_empty() { parts_that(Self::lies_in) } else { named }
    }

    /// Says whether the work lies in a folder with just this part's name, as `eat/agent.py` does.
    pub fn lies_in(&self, part: &str) -> bool {
        matches!(self.origin, Origin::Bare(_))
            && self.file.rsplit('/').skip(1).any(|folder| folder.to_lowercase() == part)
    }

    /// Says whether the work is meant for this part. A hand-in names its parts, and so may a file:
    /// `eat.xml`, `eat-1.xml` and `ada_eat.xml` all name the part `eat`.
    pub fn names(&self, part: &str) -> bool {
        match &self.origin {
            Origin::Part { name, .. } => name.eq_ignore_ascii_case(part),
            Origin::Bare(_) => words(self.stem()).contains(&words(part)),
        }
    }

    /// Says whether the part's name may be in the file's only because it is in the student's, as
    /// `race` is in the `Jo Race.py` of a student called Jo Race.
    pub fn names_by_chance(&self, part: &str, student: &str) -> bool {
        let is_in_both = [self.stem(), student].iter().all(|it| words(it).contains(&words(part)));
        matches!(self.origin, Origin::Bare(_)) && is_in_both && words(self.stem()) != words(part)
    }

    /// Returns the file's name without its folders and its ending.
    fn stem(&self) -> &str {
        let file_name = self.file.rsplit('/').next().unwrap_or_default();
        file_name.rsplit_once('.').map_or(file_name, |it| it.0)
    }

    /// Gives the work its type where there is no assignment to ask, as in a tournament.
    pub fn without_assignment(&self) -> Work {
        let kind = match self.origin {
            Origin::Bare(kind) => kind,
            Origin::Part { .. } => WorkKind::of_unlabelled(&self.text),
        };
        Work::new(kind, &self.text)
    }
}

/// Writes a name in lower case, with a space before and after each of its words.
fn words(name: &str) -> String {
    format!(" {} ", name.to_lowercase().split(|sign: char| !sign.is_alphanumeric()).join(" "))
}

/// Says that a student has handed in several different versions, and in which files they are.
pub fn versions_conflict(versions: &[&FoundWork]) -> Phrase {
    let files = versions.iter().map(|work| &work.file).unique().take(5).collect_vec();
    phrase!("versions-conflict", count = versions.len(), files = Phrase::all_of(&files))
}
