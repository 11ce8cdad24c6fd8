//! The assignment file, which the student's page and the lecturer's marker both read.

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::answers::Asked;
use super::cases::EQUALS;
use super::{ASSIGNMENT, Check, Part};
use crate::base::checksum::Checksum;
use crate::base::format::{Json, JsonError, with_plain_lines};
use crate::base::language::{Lang, Phrase, Translations, Worded};
use crate::base::settings::{Allowed, SettingError, Settings};
use crate::phrase;
use crate::sim::Games;

pub const MOST_SEEDS: u32 = 10_000;
const MOST_BYTES: usize = 200_000;
const MOST_PARTS: usize = 12;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/www/course/assignments");

fn shipped_file(name: &str) -> Option<&'static str> {
    SHIPPED.get_file(name)?.contents_utf8()
}

pub struct Assignment {
    /// The name of a shipped assignment. A lecturer's own assignment has none.
    pub name: Option<String>,
    pub source: String,
    pub title: Translations,
    pub text: Option<Translations>,
    pub parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "version")]
    _version: Option<u32>,
    title: Translations,
    text: Option<Translations>,
    part: Vec<super::part::Written>,
}

impl Assignment {
    /// Lists the names of the assignments that ship, in teaching order.
    pub fn shipped_names() -> Vec<&'static str> {
        shipped_file("index.txt").expect("it ships").split_whitespace().collect()
    }

    pub fn all_shipped(games: &Games) -> Vec<Self> {
        Self::shipped_names().into_iter().filter_map(|name| Self::shipped(name, games)).collect()
    }

    pub fn shipped(name: &str, games: &Games) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let source = shipped_file(&format!("{name}.toml"))?;
        Some(Self { name: Some(name), ..Self::read(source, games).expect("what ships is tested") })
    }

    /// Reads the setting `assignment`: a shipped name, or a file.
    pub fn asked_for(settings: &Settings, games: &Games) -> Result<Option<Self>, SettingError> {
        let Some(text) = settings.file(ASSIGNMENT)? else { return Ok(None) };
        if text.contains(['=', '\n']) {
            return Self::read(&text, games)
                .map(Some)
                .map_err(|fault| settings.refuse_file(ASSIGNMENT, &fault));
        }
        let names = || Allowed::Described(Phrase::either(&Self::shipped_names()));
        Self::shipped(&text, games).map(Some).ok_or_else(|| settings.refuse(ASSIGNMENT, names()))
    }

    pub fn read(text: &str, games: &Games) -> Result<Self, Phrase> {
        if text.len() > MOST_BYTES {
            return Err(phrase!("assignment-too-long", most = MOST_BYTES / 1000));
        }
        Self::read_source(with_plain_lines(text), games)
    }

    fn read_source(source: String, games: &Games) -> Result<Self, Phrase> {
        let written: Written = Json::from_toml(&source, EQUALS)?
            .not_newer()
            .and_then(Json::read)
            .map_err(counted_from_one)?;
        if !(1..=MOST_PARTS).contains(&written.part.len()) {
            return Err(phrase!("assignment-part-count", most = MOST_PARTS));
        }
        let mut parts: Vec<Part> = Vec::new();
        for (number, written) in (1..).zip(written.part) {
            let part = Part::read(written, games).and_then(|part| {
                if parts.iter().any(|it| it.name == part.name) {
                    Err(phrase!("name-taken").at("name"))
                } else {
                    Ok(part)
                }
            });
            parts.push(part.map_err(|fault| fault.at(&format!("part {number}")))?);
        }
        Ok(Self { name: None, source, title: written.title, text: written.text, parts })
    }

    /// Returns the id by which a student's work is found again, even after the lecturer has
    /// corrected the file.
    pub fn id(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.title.get(Lang::En).trim().to_lowercase())
    }

    pub fn setting(&self) -> Settings {
        match &self.name {
            Some(name) => Settings::default().with(ASSIGNMENT, name),
            None => Settings::default().with_file(ASSIGNMENT, &self.source),
        }
    }

    /// Names the assignment in a result. The code tells two versions with the same title apart.
    pub fn edition(&self) -> String {
        let code = Checksum::of_text(self.source.trim()).to_string();
        format!("{} ({})", self.title.get(Lang::En), &code[..6])
    }

    /// Returns the copy that students get. A part's hidden checks are taken out of its file, which
    /// says only how many points they are worth. So are the answers to questions that are not for practice.
    pub fn for_students(self, games: &Games) -> Self {
        match self.source_for_students() {
            Some(source) => {
                Self::read_source(source, games).expect("fewer checks have no new mistake")
            }
            None => self,
        }
    }

    /// Returns the file of that copy, or `None` if nothing is secret. Writing the file afresh also
    /// drops the lecturer's comments, which may well be about those secrets.
    pub fn source_for_students(&self) -> Option<String> {
        if !self.has_secrets() {
            return None;
        }
        let mut file: Value = Json::from_toml(&self.source, EQUALS).ok()?.read().ok()?;
        for (table, part) in file["part"].as_array_mut()?.iter_mut().zip(&self.parts) {
            if part.keeps_answers_secret() {
                table["withheld"] = true.into();
                for check in table["check"].as_array_mut()? {
                    check.as_object_mut()?.retain(|key, _| !Asked::SECRETS.contains(&&key[..]));
                }
            }
            let mut checks = part.checks.iter();
            table["check"]
                .as_array_mut()?
                .retain(|_| checks.next().is_some_and(|it| !it.is_hidden));
            let hidden = part.checks.iter().filter(|check| check.is_hidden).map(|it| it.points);
            table["hidden_points"] = hidden.fold(part.hidden_points, |sum, it| sum + it).into();
        }
        Some(toml::to_string(&file).expect("it was read from TOML"))
    }

    /// Lists every check, with its part.
    pub fn checks(&self) -> impl Iterator<Item = (&Part, &Check)> {
        self.parts.iter().flat_map(|part| part.checks.iter().map(move |check| (part, check)))
    }

    /// Says whether the file has hidden checks, or answers that students must not see.
    pub fn has_secrets(&self) -> bool {
        self.checks().any(|(part, check)| check.is_hidden || part.keeps_answers_secret())
    }

    /// Says whether this is a students' copy that lacks some checks or answers.
    pub fn lacks_secrets(&self) -> bool {
        self.parts.iter().any(|part| part.hidden_points > 0.0 || part.is_withheld)
    }

    /// Returns the points that a student's own checks can give.
    pub fn checkable_points(&self) -> f64 {
        self.parts
            .iter()
            .filter(|part| !part.is_withheld)
            .fold(0.0, |sum, part| sum + part.points())
    }

    pub fn points(&self) -> f64 {
        self.parts.iter().map(Part::points).sum()
    }

    pub fn has_programs(&self) -> bool {
        self.parts.iter().any(|part| part.kind.is_python())
    }
}

/// A lecturer looks for "part 2, check 1", and not for `part[1].check[0]`.
fn counted_from_one(error: JsonError) -> Phrase {
    let step = |step: &str| match step.trim_end_matches(']').split_once('[') {
        Some((list, index)) => format!("{list} {}", index.parse().unwrap_or(0) + 1),
        None => step.into(),
    };
    JsonError { place: error.place.split('.').map(step).join(", "), ..error }.phrase()
}
