//! Opening whatever file a person chooses or drops.

use super::App;
use crate::base::format::Json;
use crate::base::language::Phrase;
use crate::base::language::Worded;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::{GAME, REPLAY};
use crate::ui::keys::EDIT;
use crate::ui::{OpenedFile, Place};

impl App {
    /// A file that cannot be used leaves the screen alone.
    pub(super) fn open_file(&mut self, file: &OpenedFile) {
        self.pause();
        let opened = self.destination(file).and_then(|(place, key)| {
            self.turn_page(|app| app.hand_over(place, key, &file.text))
                .map_err(|error| error.cause())
        });
        self.page.notice = opened.err().map(|fault| fault.at(&file.name));
    }

    /// The screen and the setting that take a file. One that no feature knows should be a replay.
    fn destination(&self, file: &OpenedFile) -> Result<(Place, Key), Phrase> {
        let registry = &self.page.registry;
        let present =
            self.place().unwrap_or(Place { tab: registry.features[0].name, editor: None });
        let mut kinds = registry.features.iter().filter_map(|feature| feature.file);
        let recognised = kinds.find_map(|kind| {
            Some((kind.key, (kind.recognise)(file, present.tab, &registry.games)?))
        });
        match recognised {
            // An editor stays open for its own kind of file.
            Some((key, tab)) => {
                Ok((Place { tab: tab?, editor: present.editor.filter(|&it| it == key) }, key))
            }
            None => {
                Json::parse(&file.text).map_err(|error| error.phrase())?;
                let place = registry.place_of(&Settings::default().with_file(REPLAY, &file.text));
                Ok((place.map_err(|error| error.cause())?, REPLAY))
            }
        }
    }

    fn hand_over(&mut self, place: Place, key: Key, text: &str) -> Result<(), SettingError> {
        let Some(kept) = self.kept(place) else {
            let settings = Settings::default()
                .with(GAME, place.tab)
                .with(EDIT, place.editor.unwrap_or_default());
            return self.open(&settings.with_file(key, text));
        };
        self.screens[kept].1.set(key, text, &mut self.page)?;
        self.bring_forward(kept);
        Ok(())
    }
}
