//! Saving a match, and opening whatever file a person chooses or drops.

use super::{App, Effect, Notice};
use crate::format::{Field, parse_json, without_mark};
use crate::named::Named;
use crate::settings::{Allowed, FileError, Key, SettingError};

impl App {
    pub(super) fn save_replay(&mut self) {
        let name = format!("vivarium-{}.json", self.settings.game.name());
        self.effects.push(Effect::Download { name, text: self.table.replay().write() });
    }

    /// A file that cannot be used leaves the match alone.
    pub(super) fn open_file(&mut self, name: String, text: String) {
        self.pause();
        let opened = kind_of(&text).and_then(|key| {
            let mut given = self.given.clone().without(&[Key::Tick, Key::Agent, Key::Autoplay]);
            if key == Key::Level && self.table.snake().is_some() {
                given = given.without(&[Key::Team, Key::Tree]).with(Key::Game, "hex");
            }
            self.try_settings(given.with(key, &text)).map_err(|error| match error {
                SettingError { allowed: Allowed::File(error), .. } => *error,
                other => other.into(),
            })
        });
        match opened {
            Ok(()) => self.close_dialog(),
            Err(error) => self.notice = Some(Notice::BadFile { name, error }),
        }
    }
}

/// The setting that takes this file.
fn kind_of(text: &str) -> Result<Key, FileError> {
    if without_mark(text).starts_with('<') {
        return Ok(Key::Tree);
    }
    let is_level = Field::root(&parse_json(text)?).get("rows").given().is_some();
    Ok(if is_level { Key::Level } else { Key::Replay })
}
