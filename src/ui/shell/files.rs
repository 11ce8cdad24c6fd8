//! Opening whatever file a person chooses or drops.

use super::{App, LOOK};
use crate::base::format::Json;
use crate::base::language::{Phrase, Worded};
use crate::base::settings::{Key, SettingError, Settings};
use crate::phrase;
use crate::sim::keys::{GAME, PROGRAM, REPLAY, TREE};
use crate::ui::keys::EDIT;
use crate::ui::received::{Envelope, is_plain_file};
use crate::ui::saved_work::WORK;
use crate::ui::{OpenedFile, Place, Upload};

impl App {
    /// A file that cannot be used leaves the screen alone.
    pub(super) fn open_files(&mut self, files: &[Upload]) {
        self.pause();
        self.page.notice = None;
        let Some(first) = files.first().filter(|_| !self.offer(files)) else { return };
        let registry = self.page.registry.clone();
        match registry.tabs().find(|it| it.takes.is_some_and(|ending| first.ends_with(ending))) {
            Some(taker) => {
                self.show_screen(taker.name);
                self.offer(files);
            }
            None => {
                self.page.notice = self.open_file(first).err().map(|fault| fault.at(&first.name))
            }
        }
    }

    /// Returns whether the screen has taken them.
    fn offer(&mut self, files: &[Upload]) -> bool {
        let mut is_taken = false;
        self.on_screen(|screen, page| is_taken = screen.take_files(files, page));
        is_taken
    }

    fn open_file(&mut self, upload: &Upload) -> Result<(), Phrase> {
        let file = OpenedFile { name: upload.name.clone(), text: upload.text()? };
        // An assignment's text may well hold a link, or a tree.
        match Envelope::open(&file.text).filter(|_| !upload.ends_with(".toml")) {
            Some(envelope) => self.open_envelope(&envelope, &file.name),
            None => self.open_plain_file(&file),
        }
    }

    fn open_envelope(&mut self, envelope: &Envelope, name: &str) -> Result<(), Phrase> {
        let settings =
            envelope.settings(&self.page.registry.keys())?.without(&LOOK).without(&[WORK]);
        match Vec::from_iter(settings.pairs())[..] {
            [] => Err(phrase!("unknown-kind")),
            // Nothing says which game it is for.
            [(TREE, text)] => {
                self.open_plain_file(&OpenedFile { name: name.into(), text: text.into() })
            }
            _ => self.turn_page(|app| app.open(&settings)).map_err(|error| error.phrase()),
        }
    }

    fn open_plain_file(&mut self, file: &OpenedFile) -> Result<(), Phrase> {
        let (place, key) = self.destination(file)?;
        self.turn_page(|app| app.hand_over(place, key, &file.text)).map_err(|error| error.cause())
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
                // Code is always shown before it runs.
                let editor =
                    present.editor.filter(|&it| it == key).or((key == PROGRAM).then_some(key));
                Ok((Place { tab: tab?, editor }, key))
            }
            None if !is_plain_file(&file.text) => Err(phrase!("unknown-kind")),
            None => {
                let json = Json::parse_versioned(&file.text).map_err(|error| error.phrase())?;
                if !json.has_key("settings") && !json.has_key("checksum") {
                    return Err(phrase!("unknown-kind"));
                }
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
