//! Which work an editor's changes go to.

use super::{SavedWork, WorkIds};
use crate::base::format::file_name;
use crate::base::settings::{Key, Settings};
use crate::ui::widgets::button;
use crate::ui::{Action, Element, Page, StorageFault, el};
use crate::{phrase, say};

/// The value of `work` that opens the saved work which has the given file among its versions.
pub const LATEST: &str = "latest";
/// The value of `work` for an editor inside another screen, which saves the work on the editor's behalf.
pub const LODGED: &str = "lodged";
/// A larger work that is safe in storage stays out of the address, which is rewritten often.
const MOST_BYTES_IN_ADDRESS: usize = 50_000;

pub struct Draft {
    game: &'static str,
    kind: Key,
    /// The work's identity. A starting point has one too, and is saved under it at its first change.
    id: String,
    /// Whether the library has had this work. Until then it is only a starting point.
    is_saved: bool,
    /// The settings that belong to the work wherever it is opened, such as whom a program plays.
    settings: Settings,
    /// The name to give the work when it is first saved.
    name: Option<String>,
    /// The text as it was opened or last stored.
    /// If the saved work now has another text, somebody else has changed it.
    text: Option<String>,
    /// Whether the next change begins a new version.
    is_sealed: bool,
    is_in_storage: bool,
    is_lodged: bool,
}

impl Draft {
    pub fn new(game: &'static str, kind: Key, page: &Page) -> Self {
        Self {
            game,
            kind,
            id: page.library.fresh_id(&page.host),
            is_saved: false,
            settings: Settings::default(),
            name: None,
            text: None,
            is_sealed: true,
            is_in_storage: false,
            is_lodged: false,
        }
    }

    fn works(&self, page: &Page) -> impl Iterator<Item = SavedWork> + use<> {
        let (game, kind) = (self.game, self.kind);
        page.library.works().into_iter().filter(move |work| work.game == game && work.kind == kind)
    }

    /// Returns the text to show for these settings, or `None` to keep the current one. `file` is the file
    /// that the settings ask for, which opens as a starting point unless they name a known work.
    pub fn follow(
        &mut self,
        settings: &Settings,
        file: Option<String>,
        page: &Page,
    ) -> Option<String> {
        let ids = WorkIds::read(settings);
        let id = ids.of(self.kind);
        if id == Some(LODGED) {
            self.is_lodged = true;
            return file;
        }
        let saved = match (id, &file) {
            (Some(id), _) if id == self.identity() && self.work(page).is_none() => return None,
            (Some(id), _) if id == self.identity() => self.work(page),
            (Some(LATEST), Some(file)) => self.works(page).find(|work| work.has_been(file)),
            _ => self.works(page).find(|work| Some(&work.id[..]) == id),
        };
        // An editor that is opened on nothing goes on with the work that was changed last.
        let saved = saved
            .or_else(|| self.works(page).next().filter(|_| file.is_none() && self.text.is_none()));
        let text = saved.as_ref().map(|work| work.latest().text.clone()).or(file)?;
        self.start_from(&text, None, page);
        if let Some(work) = saved {
            self.is_saved = true;
            self.is_in_storage = page.library.fault(&work.id).is_none();
            self.settings = Settings::from_query(&work.settings);
            self.id = work.id;
        }
        Some(text)
    }

    /// Returns the id by which other screens carry this work. If its last change could not be stored, the id
    /// is one that storage does not know, so that a reload cannot bring an older text back.
    pub fn identity(&self) -> String {
        if self.is_saved && !self.is_in_storage {
            format!("{}.unsaved", self.id)
        } else {
            self.id.clone()
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Keeps a setting with the work, for whenever it is opened again.
    pub fn keep_setting(&mut self, key: Key, value: &str, page: &mut Page) {
        self.settings = self.settings.clone().with(key, value);
        let settings = self.settings.to_query();
        if let Some(work) = self.work(page).filter(|work| work.settings != settings) {
            page.library.put(SavedWork { settings, ..work });
        }
    }

    /// Starts a new draft from this text. The work so far stays in the library.
    pub fn start_from(&mut self, text: &str, name: Option<String>, page: &Page) {
        *self = Self { text: Some(text.into()), name, ..Self::new(self.game, self.kind, page) };
    }

    /// Starts from this text, unless the editor has already found something else to open.
    pub fn or_start_from(&mut self, text: &str) {
        self.text.get_or_insert_with(|| text.into());
    }

    /// Sets the name to give the work when it is first saved.
    pub fn suggest_name(&mut self, name: &str) {
        self.name = Some(name.into());
    }

    /// Keeps the present text as a version, as when it is tried or handed on.
    pub fn seal(&mut self) {
        self.is_sealed = true;
    }

    pub fn store(&mut self, text: String, page: &mut Page) {
        let before = self.text.replace(text.clone()).unwrap_or_default();
        if before == text || self.is_lodged {
            return;
        }
        let known = self.work(page);
        let mut work = match known {
            Some(work) if work.latest().text == before => work,
            _ => {
                if known.is_some() {
                    self.id = page.library.fresh_id(&page.host);
                }
                let work = page.library.new_work(
                    &self.id,
                    &self.name_of(known.as_ref(), page),
                    [self.game, self.kind],
                    before,
                    &page.host,
                );
                if known.is_some() {
                    page.notice = Some(phrase!("work-copied", name = work.name));
                }
                self.seal();
                work
            }
        };
        if work.latest().text != text {
            work.revise(text, (page.host.date_ms)(), std::mem::take(&mut self.is_sealed));
        }
        work.settings = self.settings.to_query();
        page.library.put(work);
        page.ask_to_keep_storage();
        self.is_saved = true;
        self.is_in_storage = page.library.fault(&self.id).is_none();
    }

    fn work(&self, page: &Page) -> Option<SavedWork> {
        page.library.get(&self.id)
    }

    pub fn rename(&mut self, name: &str, page: &mut Page) {
        page.library.rename(&self.id, name);
    }

    fn name_of(&self, saved: Option<&SavedWork>, page: &Page) -> String {
        let name = saved.map(|work| work.name.clone()).or(self.name.clone());
        name.unwrap_or_else(|| page.lang().label("untitled", self.kind))
    }

    pub fn file_name(&self, extension: &str, page: &Page) -> String {
        file_name(&self.name_of(self.work(page).as_ref(), page), extension)
    }

    /// Returns the settings that reopen this work, or `None` if it is still a starting point. They normally
    /// include the text, for another browser that does not have the work. `others` are the ids to carry along.
    pub fn address(&self, others: WorkIds) -> Option<Settings> {
        let text = self.text.as_ref().filter(|_| self.is_saved)?;
        let is_left_out = self.is_in_storage && text.len() > MOST_BYTES_IN_ADDRESS;
        let settings = others.with("", &self.identity()).into_settings(Settings::default());
        Some(if is_left_out { settings } else { settings.with_exact_file(self.kind, text) })
    }

    /// Says where the work is saved, or that it is not saved. Unless the browser has promised to keep
    /// it, this also offers the work as a file.
    pub fn status(&self, page: &Page) -> Element {
        let lang = page.lang();
        let Some(work) = self.work(page) else {
            return if self.is_lodged {
                el("span")
            } else {
                el("p.status.detail").with(say!(lang, "work-unchanged"))
            };
        };
        let name = &work.name;
        let status = match page.library.fault(&work.id) {
            None if page.is_storage_assured => {
                return el("p.status.detail").with(say!(lang, "work-saved", name));
            }
            None => el("p.status.detail").with(say!(lang, "work-saved-for-now", name)),
            Some(StorageFault::Full) => el("p.status.warning").with(say!(lang, "storage-full")),
            Some(StorageFault::Blocked) => {
                el("p.status.warning").with(say!(lang, "storage-blocked"))
            }
        };
        let save = button(say!(lang, "save-a-file"), Action::Ask(work.download(&page.registry)));
        status.with(" ").with(save.attr("class", "link").attr("name", "save-copy"))
    }
}
