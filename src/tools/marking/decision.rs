//! What a lecturer has settled about one paper.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Paper;
use crate::base::checksum::Checksum;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Decision {
    /// The version that answers a part, by the part's name.
    pub versions: BTreeMap<String, Version>,
    pub adjustment: Option<Adjustment>,
    /// The checksum of the paper's files when the lecturer last decided anything about it.
    pub files_seen: Option<String>,
}

impl Paper {
    pub(super) fn checksum_of_files(&self) -> String {
        let files = self.found.files.iter().flat_map(|it| [&it.file.path, &it.text]);
        let texts = files.chain(self.found.works.iter().map(|it| &it.text)).sorted().dedup();
        Checksum::of(texts.flat_map(|text| text.bytes()).map(i32::from)).to_string()
    }

    /// Says whether files have come or gone since the lecturer chose a version or set the grade.
    pub(super) fn is_decision_outdated(&self) -> bool {
        let Decision { versions, adjustment, files_seen } = &self.decision;
        (!versions.is_empty() || adjustment.is_some())
            && files_seen.as_ref().is_some_and(|it| *it != self.checksum_of_files())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Version {
    /// The lecturer has looked, and nothing that was handed in answers the part.
    Missing,
    /// The text of the work, which stays the same however the files are renamed or added to.
    Text(String),
}

/// A grade that takes the place of the checks' total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    pub grade: f64,
    /// The assignment's points when the grade was given. It does not hold for another total.
    pub out_of: f64,
    pub reason: String,
}
