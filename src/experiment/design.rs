//! What an experiment compares. A condition is a line of settings, such as `team=expert loss=50`.

use std::ops::RangeInclusive;

use super::Preset;
use crate::ai::tree::{Document, Element};
use crate::base::checksum::Checksum;
use crate::base::named::Named;
use crate::settings::{Allowed, GameName, Given, Key, SettingError, Setup};

/// In one run, so that its CSV stays small enough to be read back and joined.
pub const MAX_SEEDS: u32 = 10_000;
pub const MAX_CONDITIONS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub preset: Preset,
    pub conditions: Vec<Condition>,
    pub seeds: RangeInclusive<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub words: String,
    /// The condition that it is compared with, which may be itself.
    pub baseline: usize,
    pub game: GameName,
    /// Tells one `tree=own` from another. Empty for a shipped tree.
    pub tree: String,
    given: Given,
}

impl Experiment {
    /// From the settings `experiment`, `compare`, `seeds` and `tree`.
    pub fn read(given: &Given) -> Result<Self, SettingError> {
        let own_tree = given.file(Key::Tree)?;
        let preset = given.choice(Key::Experiment)?.unwrap_or(Preset::Strategies);
        let (preset, groups) = match given.get(Key::Compare) {
            Some(text) => (Preset::Custom, groups_in(text)),
            None => (preset, preset.groups(own_tree.is_some())),
        };
        let wrong_count = || given.refuse(Key::Compare, Allowed::ConditionCount(MAX_CONDITIONS));
        let mut conditions: Vec<Condition> = Vec::new();
        for group in groups {
            let baseline = conditions.len();
            for words in group {
                if conditions.len() == MAX_CONDITIONS
                    || conditions.iter().any(|it| it.words == words)
                {
                    return Err(wrong_count());
                }
                conditions.push(Condition::read(words, baseline, own_tree.as_deref())?);
            }
        }
        let seeds = given.seeds(MAX_SEEDS)?.unwrap_or(1..=400);
        if conditions.is_empty() {
            Err(wrong_count())
        } else {
            Ok(Self { preset, conditions, seeds })
        }
    }

    /// As the setting `compare` takes them.
    pub fn written_conditions(&self) -> String {
        let line = |(index, it): (usize, &Condition)| {
            format!("{}{}\n", if it.baseline == index { "\n" } else { "" }, it.words)
        };
        String::from_iter(self.conditions.iter().enumerate().map(line)).trim().into()
    }

    pub fn trials(&self) -> usize {
        self.conditions.len() * (self.seeds.end() - self.seeds.start() + 1) as usize
    }

    /// A condition and a seed. Trials go seed by seed, so an experiment that is cut short is paired.
    pub fn trial(&self, number: usize) -> (usize, u32) {
        (
            number % self.conditions.len(),
            self.seeds.start() + (number / self.conditions.len()) as u32,
        )
    }
}

/// A condition ends at a new line or a `;`, and an empty one ends a group.
fn groups_in(text: &str) -> Vec<Vec<String>> {
    let tidy = |line: &str| {
        let words = line.split(|sign: char| sign.is_whitespace() || sign == '&' || sign == ',');
        Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
    };
    let lines: Vec<String> =
        text.split(['\n', ';']).map(|line| tidy(&line.to_ascii_lowercase())).collect();
    lines.split(String::is_empty).map(<[String]>::to_vec).collect()
}

impl Condition {
    pub fn read(
        words: String,
        baseline: usize,
        own_tree: Option<&str>,
    ) -> Result<Self, SettingError> {
        let refuse =
            |word: &str| Given::default().refuse(Key::Compare, Allowed::Conditions(word.into()));
        let (mut given, mut parameters) = (Given::default(), Vec::new());
        for word in words.split(' ') {
            let (name, value) = word
                .split_once('=')
                .filter(|(_, value)| !value.is_empty())
                .ok_or_else(|| refuse(word))?;
            match Key::from_name(name) {
                Some(Key::Tree) => given.set(
                    Key::Tree,
                    Some(own_tree.filter(|_| value == "own").ok_or_else(|| refuse(word))?),
                ),
                Some(Key::Seed | Key::Replay) => return Err(refuse(word)),
                Some(key) if Key::of_a_match().contains(&key) => given.set(key, Some(value)),
                _ => parameters.push((name, value)),
            }
        }
        let game = GameName::of(&given)?;
        // It would change nothing, and its row would seem to prove that it does not matter.
        for (key, _) in given.pairs() {
            if let Some(other) = key.only_in().filter(|&its_game| its_game != game) {
                return Err(given.refuse(key, Allowed::OnlyIn(other)));
            }
        }
        let tree = given.get(Key::Tree).map_or(String::new(), fingerprint);
        for (name, value) in parameters {
            let tree =
                with_parameter(&Setup::read(&given, 0, false)?.tree_source(), game, name, value);
            given.set(Key::Tree, Some(&tree.ok_or_else(|| refuse(name))?));
        }
        Setup::read(&given, 0, false)?;
        Ok(Self { words, baseline, game, tree, given })
    }

    /// One that is known only from a CSV, which does not hold its tree.
    pub fn unplayable(words: &str, tree: &str, baseline: usize) -> Self {
        let game =
            GameName::of(&Given::from_query(&words.replace(' ', "&"))).unwrap_or(GameName::Snake);
        Self { words: words.into(), baseline, game, tree: tree.into(), given: Given::default() }
    }

    pub fn has_own_tree(&self) -> bool {
        !self.tree.is_empty()
    }

    /// Those of its match. In the hex game, the seed makes the level.
    pub fn settings(&self, seed: u32) -> Given {
        let given = self.given.clone();
        match self.game {
            GameName::Hex if given.get(Key::Level).is_some() => given,
            GameName::Hex => given.with(Key::Level, format!("generated-{seed}")),
            _ => given
                .with(Key::Seed, seed)
                .with(Key::Player, self.given.get(Key::Player).unwrap_or("nearest")),
        }
    }
}

/// The same however its lines end. The letter keeps a spreadsheet from taking it for a number.
fn fingerprint(tree: &str) -> String {
    format!("t{}", Checksum::of(tree.bytes().filter(u8::is_ascii_graphic).map(i32::from)))
}

/// Sets it on every node that takes it. `None` if none does.
fn with_parameter(tree: &str, game: GameName, name: &str, value: &str) -> Option<String> {
    let (mut document, leaves) = (Document::read(tree).ok()?, game.leaves());
    let takes_it =
        |element: &&Element| element.known_parameters(&leaves).iter().any(|it| it.name == name);
    let takers: Vec<bool> = document.elements().iter().map(takes_it).collect();
    (0..takers.len()).filter(|&id| takers[id]).for_each(|id| _ = document.set(id, name, value));
    takers.contains(&true).then(|| document.write(&leaves))
}
