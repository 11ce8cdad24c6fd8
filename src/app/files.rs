//! Saving a match, and opening whatever file a person chooses or drops.

use super::{App, Effect, Notice, Screen};
use crate::ai::tree::Document;
use crate::base::format::{Field, parse_json, without_mark};
use crate::base::named::Named;
use crate::experiment::fault_in;
use crate::settings::{Allowed, FileError, GameName, Given, Key};
use crate::tools::lab::Board;

impl App {
    pub(super) fn save_replay(&mut self) {
        let name = format!("vivarium-{}.json", self.settings.game.name());
        self.effects.push(Effect::Download { name, text: self.table.replay().write() });
    }

    /// A file that cannot be used leaves the match alone.
    pub(super) fn open_file(&mut self, name: String, text: String) {
        self.pause();
        let opened = kind_of(&name, &text).and_then(|key| {
            self.try_settings(self.settings_for(key, &text).with(key, &text)).map_err(|error| {
                match error.allowed {
                    Allowed::File(error) => *error,
                    _ => error.into(),
                }
            })
        });
        match opened {
            Ok(()) => self.close_dialog(),
            Err(error) => self.notice = Some(Notice::BadFile { name, error }),
        }
    }

    /// Those of the game that a file is for. An editor stays open for its own kind of file.
    fn settings_for(&self, key: Key, text: &str) -> Given {
        let (current, document) = (self.settings.game, Document::read(text));
        let game = match (key, &document) {
            (Key::Board, _) => GameName::Search,
            (Key::Level, _) => GameName::Hex,
            (Key::Tree, _)
                if current <= GameName::Hex && fault_in(text, current, 0, 0).is_none() =>
            {
                current
            }
            (Key::Tree, Ok(document)) => GameName::of_tree(document),
            _ if current == GameName::Hex => current,
            _ => GameName::Snake,
        };
        let given =
            if game == current { self.given.clone() } else { self.parked_settings(game.name()) };
        let is_edited = matches!(
            (&self.screen, key),
            (Screen::TreeEditor(_), Key::Tree) | (Screen::LevelEditor(_), Key::Level)
        );
        let outdated: &[Key] =
            if key == Key::Board { &[Key::Start, Key::Goal, Key::Grid] } else { &[Key::Agent] };
        let given = given
            .without(outdated)
            .without(&[Key::Tick, Key::Autoplay])
            .with(Key::Game, game.name());
        given.with(Key::Edit, if is_edited { key.name() } else { "" })
    }
}

/// The setting that takes this file.
fn kind_of(name: &str, text: &str) -> Result<Key, FileError> {
    let is_map =
        [".map", ".scen", ".txt"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    match without_mark(text).chars().next() {
        Some('<') => Ok(Key::Tree),
        first if first != Some('{') && (is_map || Board::is_moving_ai(text)) => {
            Board::read(text).map(|_| Key::Board).map_err(FileError::Map)
        }
        _ if Field::root(&parse_json(text)?).get("rows").given().is_some() => Ok(Key::Level),
        _ => Ok(Key::Replay),
    }
}
