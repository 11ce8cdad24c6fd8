//! A tree as its editor holds it: a text, whatever is wrong with it, and the game that it is for.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::ai::tree::{Document, TreeError};
use crate::base::language::{Lang, Phrase, Worded};
use crate::base::settings::{Key, SettingError, Settings};
use crate::phrase;
use crate::sim::AnyGame;
use crate::sim::keys::{LEARNT, PLAYER, PROGRAM, RULES, SIDE, TEAM, TREE};
use crate::ui::Page;
use crate::ui::editor::Editable;

/// An endless loop shows only when it is reached, so each new text plays a match this far.
const TRIAL_TICKS: u32 = 40;
/// This is several times the largest tree. A browser is slow to lay out a longer text.
const MOST_BYTES: usize = 500_000;

#[derive(Clone)]
pub struct TreeText {
    pub game: &'static dyn AnyGame,
    pub text: String,
    /// The text is read and tried only when that is first needed, since a trial takes a while.
    reading: Rc<OnceCell<Reading>>,
}

struct Reading {
    document: Option<Document>,
    error: Option<TreeError>,
}

impl PartialEq for TreeText {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl TreeText {
    /// Makes another tree for the same game.
    pub fn with_text(&self, text: String) -> Self {
        Self { game: self.game, text, reading: Rc::default() }
    }

    /// Returns `None` while the text is not a tree at all.
    pub fn document(&self) -> Option<&Document> {
        self.reading().document.as_ref()
    }

    /// Says why the game cannot run the tree.
    pub fn error(&self) -> Option<&TreeError> {
        self.reading().error.as_ref()
    }

    fn reading(&self) -> &Reading {
        self.reading.get_or_init(|| match Document::read(&self.text) {
            Ok(document) => Reading {
                document: Some(document),
                error: self.game.fault_in(&self.text, 1, TRIAL_TICKS),
            },
            Err(error) => Reading { document: None, error: Some(error) },
        })
    }

    /// Says whether the setting `team` names a team with a tree, as opposed to a person.
    pub fn is_team_named(&self, settings: &Settings) -> bool {
        let team = settings.get(TEAM).unwrap_or_default();
        self.game.teams().iter().any(|(name, _)| name.eq_ignore_ascii_case(team))
    }
}

impl Editable for TreeText {
    const KEY: Key = TREE;

    fn blank(settings: &Settings, page: &Page) -> Self {
        let game = page.registry.games.of(settings).expect("the editor is opened on a game");
        let usual = game.tree_source(&Settings::default()).expect("the usual settings are valid");
        Self { game, text: usual.unwrap_or_default(), reading: Rc::default() }
    }

    fn asked_for(&self, settings: &Settings, _: Lang) -> Result<Option<Self>, SettingError> {
        let text = match settings.file(TREE)? {
            Some(file) if file.len() > MOST_BYTES => {
                let fault = phrase!("too-long-to-edit", most = MOST_BYTES / 1000);
                return Err(settings.refuse_file(TREE, &fault));
            }
            Some(file) => Some(file.into()),
            None if self.is_team_named(settings) => self.game.tree_source(settings)?,
            None => self.game.check(&settings.only(&[TEAM])).map(|()| None)?,
        };
        Ok(text.map(|text| self.with_text(text)))
    }

    fn write(&self) -> String {
        self.text.clone()
    }

    fn fault(&self) -> Option<Phrase> {
        self.error().map(Worded::phrase)
    }

    /// The tree normally plays the team.
    /// In an assignment that measures the player, it plays Red instead.
    fn in_match(&self, settings: Settings) -> Settings {
        if settings.get(SIDE) == Some(PLAYER) {
            settings.without(&[TREE]).with_exact_file(PLAYER, &self.text)
        } else {
            // What was learnt stays for as long as the tree has a leaf that plays it.
            let unused: &[Key] = if self.text.contains("LearntMove") { &[] } else { &[LEARNT] };
            settings
                .without(&[TEAM, RULES, PROGRAM])
                .without(unused)
                .with_exact_file(TREE, &self.text)
        }
    }
}
