//! The stand-alone page in a simulated browser window, with its address, history and storage.

use std::cell::RefCell;
use std::rc::Rc;

use vivarium::base::settings::Settings;
use vivarium::ui::{Action, App, Effect, Host, MemoryStorage, Storage};

use super::page::{self, host, registry};

thread_local! {
    /// Each test has a thread, and so a browser profile, to itself.
    pub static STORAGE: RefCell<Rc<MemoryStorage>> = RefCell::default();
}

pub struct Window {
    pub app: App,
    /// The end of each address.
    history: Vec<String>,
    place: usize,
    pub sandboxes: super::python::Sandboxes,
    /// The last file that it offered: its name and its text.
    pub download: (String, String),
}

impl Window {
    pub fn open(address: &str) -> Self {
        Self::on_file("", address)
    }

    /// A downloaded file, whose element has these attributes.
    pub fn on_file(attributes: &str, address: &str) -> Self {
        Self {
            app: load(Settings::from_query(attributes), address, Rc::new(MemoryStorage::default())),
            history: vec![address.into()],
            place: 0,
            sandboxes: Default::default(),
            download: Default::default(),
        }
    }

    /// Another window on the same address.
    pub fn duplicate(&self) -> Self {
        let app = load(
            self.app.page.host.home_settings.clone(),
            self.address(),
            Rc::new(MemoryStorage::default()),
        );
        Self {
            app,
            history: vec![self.address().into()],
            place: 0,
            sandboxes: Default::default(),
            download: Default::default(),
        }
    }

    pub fn address(&self) -> &str {
        &self.history[self.place]
    }

    /// Does something to the app, and then whatever that asks of the browser.
    pub fn with(&mut self, act: impl FnOnce(&mut App)) -> &mut Self {
        act(&mut self.app);
        for effect in self.sandboxes.serve(&mut self.app) {
            match effect {
                Effect::NewPage { left, opened } => {
                    self.history.splice(self.place.., [left, opened]);
                    self.place += 1;
                }
                Effect::Download { name, text } => self.download = (name, text),
                Effect::DownloadBytes { name, bytes } => {
                    self.download = (name, String::from_utf8_lossy(&bytes).into())
                }
                _ => {}
            }
        }
        if let Some(address) = self.app.take_address() {
            self.history[self.place] = address;
        }
        self
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.with(|app| page::click(app, name))
    }

    #[track_caller]
    pub fn enter(&mut self, name: &str, value: &str) -> &mut Self {
        self.with(|app| page::enter(app, name, value))
    }

    pub fn press(&mut self, keys: &[&str]) -> &mut Self {
        self.with(|app| page::press(app, keys))
    }

    /// Lets frames pass until nothing is running.
    pub fn finish(&mut self) -> &mut Self {
        for _ in 0..100_000 {
            if !self.with(|app| _ = app.advance(250.0)).app.is_animated() {
                return self;
            }
        }
        panic!("it never ends: {}", page::said(&self.app))
    }

    pub fn reload(&mut self) -> &mut Self {
        self.app.update(Action::Unload(None));
        let Host { home_settings, session, .. } = self.app.page.host.clone();
        let host = Host { is_revisited: true, ..host_of(home_settings, session) };
        self.app = App::new(registry(), host, Settings::from_query(self.address()));
        self.with(|_| {})
    }

    pub fn back(&mut self) -> &mut Self {
        self.go_to(self.place.saturating_sub(1))
    }

    pub fn forward(&mut self) -> &mut Self {
        self.go_to((self.place + 1).min(self.history.len() - 1))
    }

    fn go_to(&mut self, place: usize) -> &mut Self {
        if std::mem::replace(&mut self.place, place) == place {
            return self;
        }
        let settings = Settings::from_query(self.address());
        self.with(|app| app.update(Action::GoBack(settings)))
    }
}

pub fn storage() -> Rc<MemoryStorage> {
    STORAGE.with_borrow(Rc::clone)
}

fn host_of(home_settings: Settings, session: Rc<dyn Storage>) -> Host {
    Host {
        standalone: true,
        fills_window: true,
        home_settings,
        storage: storage(),
        session,
        ..host()
    }
}

fn load(home_settings: Settings, address: &str, session: Rc<dyn Storage>) -> App {
    App::new(registry(), host_of(home_settings, session), Settings::from_query(address))
}
