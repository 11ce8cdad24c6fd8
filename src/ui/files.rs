//! The files that a person opens or drops, and which feature gets each one.
//!
//! Every feature may make a [`Claim`] on a file, and says what [`Evidence`] it has. The strongest
//! claim wins, so the order of the registry decides nothing.

use std::sync::Arc;

use itertools::Itertools;

use super::Registry;
use crate::base::format::{MAX_BYTES, PackError};
use crate::base::language::{Phrase, Worded};
use crate::base::settings::Key;
use crate::phrase;
use crate::sim::Games;
use crate::sim::program::python_text;

/// A file that a person has chosen or dropped.
#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl Upload {
    /// A whole class may come in one ZIP.
    pub const MOST_BYTES: usize = 500_000_000;

    pub fn ends_with(&self, ending: &str) -> bool {
        self.name.to_lowercase().ends_with(ending)
    }

    pub fn text(&self) -> Result<String, Phrase> {
        if self.bytes.len() > MAX_BYTES {
            return Err(PackError::TooLarge.phrase());
        }
        // Pictures and text in UTF-16 are full of zero bytes, which no text in UTF-8 needs.
        if self.bytes.contains(&0) {
            return Err(phrase!("not-utf-8"));
        }
        let decode = if self.ends_with(".py") { python_text } else { String::from_utf8_lossy };
        Ok(decode(&self.bytes).into())
    }
}

/// A file that has been read as text.
#[derive(Clone, Debug)]
pub struct OpenedFile {
    pub name: String,
    pub text: String,
}

impl OpenedFile {
    pub fn ends_with(&self, ending: &str) -> bool {
        self.name.to_lowercase().ends_with(ending)
    }
}

/// A kind of file that a feature can open.
#[derive(Clone, Copy)]
pub struct FileKind {
    /// The setting that takes the file.
    pub key: Key,
    /// Looks at a file, given the name of the tab that is open.
    pub claim: fn(&OpenedFile, &'static str, &Games) -> Option<Claim>,
}

/// Why a feature believes that a file is its own, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The file could be of this kind, as any `.txt` file could be a board.
    Possible,
    /// The file contains something that is typical of this kind.
    Content,
    /// The file's name has an ending that no other kind uses, such as `.py`.
    Ending,
}

pub struct Claim {
    pub evidence: Evidence,
    /// The tab to open the file in, or else what is wrong with the file.
    pub tab: Result<&'static str, Phrase>,
}

impl Claim {
    pub fn new(evidence: Evidence, tab: &'static str) -> Self {
        Self { evidence, tab: Ok(tab) }
    }
}

/// The feature whose claim on a file has won.
pub struct Claimant {
    pub feature: &'static str,
    pub kind: FileKind,
    pub evidence: Evidence,
    pub tab: Result<&'static str, Phrase>,
}

impl Registry {
    /// Finds the strongest claim on a file. Between equal claims, that of the tab which is open wins.
    /// If that settles nothing, the file is ambiguous, and the error says so.
    pub fn claimant(
        &self,
        file: &OpenedFile,
        present: &'static str,
    ) -> Result<Option<Claimant>, Phrase> {
        let claimants = self.features.iter().filter_map(|feature| {
            let kind = feature.file?;
            let Claim { evidence, tab } = (kind.claim)(file, present, &self.games)?;
            Some(Claimant { feature: feature.name, kind, evidence, tab })
        });
        let mut strongest =
            claimants.max_set_by_key(|claimant| (claimant.evidence, claimant.feature == present));
        if strongest.len() > 1 {
            let kinds = strongest.iter().map(|claimant| claimant.kind.key).sorted().collect_vec();
            return Err(phrase!("ambiguous-kind", kinds = Phrase::either(&kinds)));
        }
        Ok(strongest.pop())
    }
}
