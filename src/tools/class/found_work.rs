//! One piece of work that was found among a student's files, and where it came from.

use itertools::Itertools;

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
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The work is a part of a hand-in. Only the assignment knows what kind of work that part is.
    Part { assignment: String, name: String },
    /// The work came by itself, in a file or a link that says what kind it is.
    Bare(WorkKind),
}

impl FoundWork {
    /// Says whether the work is meant for this part. A hand-in names its parts, and so may a file:
    /// `eat.xml`, `eat-1.xml` and `ada_eat.xml` all name the part `eat`.
    pub fn names(&self, part: &str) -> bool {
        let words = |text: &str| {
            let text = text.to_lowercase();
            format!(" {} ", text.split(|sign: char| !sign.is_alphanumeric()).join(" "))
        };
        let file_name = self.file.rsplit('/').next().unwrap_or_default();
        let stem = file_name.split('.').next().unwrap_or_default();
        match &self.origin {
            Origin::Part { name, .. } => name.eq_ignore_ascii_case(part),
            Origin::Bare(_) => words(stem).contains(&words(part)),
        }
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

/// Says that a student has handed in several different versions, and in which files they are.
pub fn versions_conflict(versions: &[&FoundWork]) -> Phrase {
    let files = versions.iter().map(|work| &work.file).unique().take(5).collect_vec();
    phrase!("versions-conflict", count = versions.len(), files = Phrase::all_of(&files))
}
