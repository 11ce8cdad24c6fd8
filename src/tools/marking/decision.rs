//! What a lecturer has settled about one paper.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Decision {
    /// The version that answers a part, by the part's name.
    pub versions: BTreeMap<String, Version>,
    pub adjustment: Option<Adjustment>,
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
