//! One thing to measure, written as a line of settings such as `team=expert loss=50`.

use itertools::Itertools;

use super::Trial;
use crate::ai::tree::{Document, Element};
use crate::base::checksum::Checksum;
use crate::base::language::excerpt;
use crate::base::settings::{Allowed, SettingError, Settings};
use crate::phrase;
use crate::sim::keys::{COMPARE, GAME, OWN_FILES, PLAYER, PROGRAM, REPLAY, SEED, SIDE, TREE};
use crate::sim::{AnyGame, Games, Work};

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub words: String,
    /// The index of the condition that this one is compared with, which may be itself.
    pub baseline: usize,
    pub game: &'static dyn AnyGame,
    /// A fingerprint that tells one `tree=own`, or other file of one's own, from another. It is
    /// empty for a shipped team.
    pub tree: String,
    /// The score that a publication measured for it.
    pub published: Option<f64>,
    settings: Settings,
}

impl Condition {
    /// A word that is no game's setting is a parameter of the team's tree.
    pub fn read(
        words: String,
        baseline: usize,
        own_files: &Settings,
        games: &Games,
    ) -> Result<Self, SettingError> {
        let refuse = |word: &str| {
            let reason = phrase!("bad-condition", word = excerpt(word));
            Settings::default().refuse(COMPARE, Allowed::Nothing(reason))
        };
        let owner_of = |key: &str| games.0.iter().find(|game| game.keys().contains(&key));
        let (mut settings, mut parameters) = (Settings::default(), Vec::new());
        for word in words.split(' ') {
            let own_file = |key| own_files.has(key).then(|| own_files.only(&[key]));
            match (word.split_once('='), word.strip_suffix("=own").and_then(own_file)) {
                (_, Some(file)) => settings = settings.with_all(file),
                (None | Some((TREE | PROGRAM | SEED | REPLAY, _) | (_, "")), _) => {
                    return Err(refuse(word));
                }
                (Some((key, value)), _) if key == GAME || owner_of(key).is_some() => {
                    settings = settings.with(key, value)
                }
                (Some(parameter), _) => parameters.push(parameter),
            }
        }
        let game = games.of(&settings)?;
        // Another game's setting would change nothing, and its row would seem to prove that it does
        // not matter.
        for (key, _) in settings.pairs().filter(|(key, _)| !game.keys().contains(key)) {
            if let Some(owner) = owner_of(key) {
                return Err(settings.refuse(
                    COMPARE,
                    Allowed::Nothing(phrase!("only-in", key, game = owner.name())),
                ));
            }
        }
        let own = own_files
            .pairs()
            .filter(|(key, _)| words.contains(&format!("{key}=own")))
            .map(|(_, file)| file)
            .join("");
        let tree = if own.is_empty() { own } else { fingerprint(&own, has_python(&settings)) };
        for (name, value) in parameters {
            let tuned = game
                .tree_source(&settings)?
                .and_then(|tree| with_parameter(&tree, game, name, value));
            settings = settings.with_file(TREE, &tuned.ok_or_else(|| refuse(name))?);
        }
        game.trial(&settings, 0)?;
        Ok(Self { words, baseline, game, tree, published: None, settings })
    }

    /// Makes a condition that was read from a CSV.
    /// It cannot be played, since the CSV does not hold its tree.
    pub fn unplayable(words: &str, tree: &str, baseline: usize, games: &Games) -> Self {
        let settings = Settings::from_query(&words.replace(' ', "&"));
        let game = games.of(&settings).unwrap_or(games.0[0]);
        Self { words: words.into(), baseline, game, tree: tree.into(), published: None, settings }
    }

    pub fn uses_own(&self, key: &str) -> bool {
        self.words.split(' ').any(|word| word.strip_suffix("=own") == Some(key))
    }

    /// Whether it measures the team's opponent, rather than the team.
    pub fn measures_player(&self) -> bool {
        self.settings.get(SIDE) == Some(PLAYER)
    }

    /// Whether every seed gives the same match, which is then one sample and no more.
    pub fn is_fixed(&self) -> bool {
        self.settings(0) == self.settings(1)
    }

    /// Returns a name that differs for any condition that plays otherwise, however the two are worded.
    pub fn identity(&self) -> String {
        let settings = self.settings(0);
        let written =
            settings.pairs().sorted().map(|(key, value)| format!("{key}={value}&")).join("");
        fingerprint(&written, has_python(&settings))
    }

    /// Returns the settings of this condition's match on the given seed.
    pub fn settings(&self, seed: u32) -> Settings {
        self.game.on_seed(self.settings.clone(), seed)
    }

    pub fn trial(&self, seed: u32) -> Trial {
        self.game.trial(&self.settings(seed), seed).expect("a condition is checked when it is read")
    }
}

fn has_python(settings: &Settings) -> bool {
    let is_python = |key| matches!(Work::in_setting(settings, key), Ok(Some(Work::Python(_))));
    OWN_FILES.into_iter().any(is_python)
}

/// Hashes a text without its line ends. Spaces count only in Python, where indentation has meaning.
/// The result begins with a letter, so that a spreadsheet does not take it for a number.
fn fingerprint(text: &str, is_python: bool) -> String {
    let counts = |byte: &u8| byte.is_ascii_graphic() || (is_python && b" \t".contains(byte));
    format!("t{}", Checksum::of(text.bytes().filter(counts).map(i32::from)))
}

/// Sets a parameter on every node of the tree that takes it. Returns `None` if no node does.
fn with_parameter(tree: &str, game: &dyn AnyGame, name: &str, value: &str) -> Option<String> {
    let (mut document, leaves) = (Document::read(tree).ok()?, game.leaves());
    let takes_it =
        |element: &&Element| element.known_parameters(&leaves).iter().any(|it| it.name == name);
    let takers: Vec<bool> = document.elements().iter().map(takes_it).collect();
    (0..takers.len()).filter(|&id| takers[id]).for_each(|id| _ = document.set(id, name, value));
    takers.contains(&true).then(|| document.write(&leaves))
}
