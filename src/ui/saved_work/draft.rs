//! Which work an editor's changes go to.

use super::SavedWork;
use crate::base::format::file_name;
use crate::base::settings::{Key, Settings};
use crate::ui::{Element, Page, StorageFault, el};
use crate::{phrase, say};

/// The id of a saved work, for an editor to open.
pub const WORK: Key = "work";
/// The value of `work` that opens the saved work which has the given file among its versions.
pub const LATEST: &str = "latest";
/// The value of `work` for an editor inside another screen, which saves the work on the editor's behalf.
pub const LODGED: &str = "lodged";
/// A larger work that is safe in storage stays out of the address, which is rewritten often.
const MOST_BYTES_IN_ADDRESS: usize = 50_000;

pub struct Draft {
    game: &'static str,
    kind: Key,
    /// The id of the saved work. It is `None` for a starting point, which is saved at its first change.
    id: Option<String>,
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
    pub fn new(game: &'static str, kind: Key) -> Self {
        Self {
            game,
            kind,
            id: None,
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

    /// Returns the text to show for these settings, or `None` to keep the current one. `file` is
    /// the file that the settings ask for.
    pub fn follow(
        &mut self,
        settings: &Settings,
        file: Option<String>,
        page: &Page,
    ) -> Option<String> {
        if settings.get(WORK) == Some(LODGED) {
            self.is_lodged = true;
            return file;
        }
        let named = self.works(page).find(|work| Some(&work.id[..]) == settings.get(WORK));
        let work = named.or_else(|| match &file {
            Some(file) if settings.get(WORK) == Some(LATEST) => {
                self.works(page).find(|work| work.has_been(file))
            }
            Some(file) => self.works(page).find(|work| work.latest().text == *file),
            None => self.works(page).next().filter(|_| self.text.is_none()),
        });
        let text = work.as_ref().map(|work| work.latest().text.clone()).or(file)?;
        self.start_from(&text, None);
        self.is_in_storage =
            work.as_ref().is_some_and(|work| page.library.fault(&work.id).is_none());
        self.id = work.map(|work| work.id);
        Some(text)
    }

    /// Starts a new draft from this text. The work so far stays in the library.
    pub fn start_from(&mut self, text: &str, name: Option<String>) {
        *self = Self { text: Some(text.into()), name, ..Self::new(self.game, self.kind) };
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
            // Entering a field again after a reload makes the same change twice.
            None if let Some(twin) =
                self.works(page).find(|it| it.latest().text == text && it.has_been(&before)) =>
            {
                twin
            }
            _ => {
                let work = page.library.new_work(
                    &self.name(page),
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
        let id = self.id.insert(work.id.clone());
        page.library.put(work);
        self.is_in_storage = page.library.fault(id).is_none();
    }

    fn work(&self, page: &Page) -> Option<SavedWork> {
        page.library.get(self.id.as_ref()?)
    }

    pub fn rename(&mut self, name: &str, page: &mut Page) {
        self.id.iter().for_each(|id| page.library.rename(id, name));
    }

    fn name(&self, page: &Page) -> String {
        let name = self.work(page).map(|work| work.name).or(self.name.clone());
        name.unwrap_or_else(|| page.lang().label("untitled", self.kind))
    }

    pub fn file_name(&self, extension: &str, page: &Page) -> String {
        file_name(&self.name(page), extension)
    }

    /// Returns the settings that reopen this work, or `None` if it is still a starting point. They
    /// normally include the text, for another browser that does not have the work.
    pub fn address(&self) -> Option<Settings> {
        let (id, text) = self.id.as_ref().zip(self.text.as_ref())?;
        let is_left_out = self.is_in_storage && text.len() > MOST_BYTES_IN_ADDRESS;
        let settings = Settings::default().with(WORK, if self.is_in_storage { id } else { "" });
        Some(if is_left_out { settings } else { settings.with_exact_file(self.kind, text) })
    }

    /// Says where the work is saved, or that it is not saved.
    pub fn status(&self, page: &Page) -> Element {
        let (lang, work) = (page.lang(), self.work(page));
        match work.map(|work| (page.library.fault(&work.id), work.name)) {
            None if self.is_lodged => el("span"),
            None => el("p.status.detail").with(say!(lang, "work-unchanged")),
            Some((None, name)) => el("p.status.detail").with(say!(lang, "work-saved", name)),
            Some((Some(StorageFault::Full), _)) => {
                el("p.status.warning").with(say!(lang, "storage-full"))
            }
            Some((Some(StorageFault::Blocked), _)) => {
                el("p.status.warning").with(say!(lang, "storage-blocked"))
            }
        }
    }
}
