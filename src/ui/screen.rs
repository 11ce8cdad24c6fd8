//! What the shell needs of a screen.

use std::any::Any;
use strum::IntoStaticStr;

use super::saved_work::WORK;
use super::{Action, Element, KeyPress, Page, Picture, Pointer, ScreenMessage, widgets};
use crate::base::checksum::Checksum;
use crate::base::language::Lang;
use crate::base::settings::{Key, SettingError, Settings};
use crate::ui::programs::Console;

/// A match, an editor or a tool. A screen that is left keeps its state.
///
/// Its settings have one home, which is the thing that it is running. It reads them from that
/// whenever it is asked, and keeps no copy; so the address, Settings and Share cannot drift.
pub trait Screen: Any {
    /// What its own controls send.
    type Message: ScreenMessage
    where
        Self: Sized;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError>
    where
        Self: Sized;

    /// Shows other settings, and keeps whatever is still theirs. A refusal changes nothing.
    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError>;

    fn update(&mut self, message: Self::Message, page: &mut Page)
    where
        Self: Sized;

    /// Those of what it is running, from the start. They always name `game`.
    fn settings(&self) -> Settings;

    fn view(&self, page: &Page, header: Option<Element>) -> Element;

    /// The settings that reopen it as it is now.
    fn address(&self) -> Settings {
        self.settings()
    }

    /// The same for somebody else, who has none of this browser's saved work.
    fn shared(&self, _scope: Scope) -> Settings {
        self.address()
    }

    /// The ways in which it can be shared, the usual one first.
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::Settings]
    }

    /// What somebody should know before they share it.
    fn share_warning(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// A person changed one setting.
    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        self.follow(&self.settings().without(&[WORK]).with(key, value), page)
    }

    /// Runs from the start.
    fn play(&mut self, _page: &mut Page) {}

    fn pause(&mut self) {}

    fn lose_focus(&mut self) {}

    /// Lets real time pass. Returns whether more than the pictures may have changed.
    fn advance(&mut self, _elapsed_ms: f64, _page: &mut Page) -> bool {
        false
    }

    /// While this is false, the page needs no frames and does no work.
    fn is_animated(&self, _page: &Page) -> bool {
        self.readout().play.is_running()
    }

    /// Asks its programs what it needs to, and takes their answers. Returns whether there is news.
    fn consult(&mut self, _page: &mut Page) -> bool {
        false
    }

    /// Stops its programs, even in the middle of a thought.
    fn stop(&mut self, _page: &mut Page) {}

    fn console(&self, _lang: Lang) -> Console {
        Console::default()
    }

    /// A screen inside it, which gets the messages that are not its own.
    fn inner(&mut self) -> Option<&mut dyn AnyScreen> {
        None
    }

    fn readout(&self) -> Readout {
        Readout::default()
    }

    /// What a key does, if it is this screen's.
    fn key(&self, _key: KeyPress) -> Option<Action> {
        None
    }

    fn point(&mut self, _pointer: Pointer, _page: &mut Page) {}

    /// Lets go of whatever is held.
    fn escape(&mut self) {}

    /// Whether a person is steering against the clock.
    fn is_steered(&self) -> bool {
        false
    }

    /// Whether a touch on the board is the screen's, and must not scroll the page.
    fn holds_touches(&self) -> bool {
        true
    }

    /// Whether the wheel, with Ctrl, is the screen's.
    fn zooms(&self) -> bool {
        false
    }

    /// One for each of its canvases, in order.
    fn pictures(&self, _page: &Page) -> Vec<Picture> {
        Vec::new()
    }

    /// One for each picture, to tell them apart in a saved figure.
    fn picture_titles(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    /// For a screen reader.
    fn news(&self, _lang: Lang) -> String {
        String::new()
    }

    fn help(&self, _lang: Lang) -> Help {
        Help::default()
    }

    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![widgets::share_button(page.lang()), widgets::help_button(page.lang())]
    }

    /// What its own tab of the header leads to.
    fn way_up(&self) -> Option<Action> {
        None
    }

    /// The title and the body of one of its own dialogs.
    fn dialog(&self, _name: &str, _page: &Page) -> Option<(String, Element)> {
        None
    }

    /// What it offers to save, in Share.
    fn downloads(&self, _lang: Lang) -> Vec<Element> {
        Vec::new()
    }
}

/// A screen of any kind, which is given messages of any type.
pub trait AnyScreen: Screen {
    /// Drops another screen's message, as a field sends while it is being removed.
    fn deliver(&mut self, message: &dyn Any, page: &mut Page);
}

impl<S: Screen> AnyScreen for S {
    fn deliver(&mut self, message: &dyn Any, page: &mut Page) {
        if let Some(message) = message.downcast_ref::<S::Message>() {
            self.update(message.clone(), page);
        } else if let Some(inner) = self.inner() {
            inner.deliver(message, page);
        }
    }
}

pub type Opener = fn(&Settings, &mut Page) -> Result<Box<dyn AnyScreen>, SettingError>;

pub const fn opener<S: Screen>() -> Opener {
    |settings, page| Ok(Box::new(S::open(settings, page)?))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayState {
    #[default]
    Ready,
    Countdown(u32),
    Playing,
    Paused,
    /// On its way to a tick that is too far to reach at once.
    Seeking,
    Over,
}

impl PlayState {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Playing)
    }
}

/// What a shared link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    Moment,
    Settings,
    /// A puzzle for a person to solve, with nothing given away.
    Play,
    Editor,
}

/// What the element tells the page around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Readout {
    pub play: PlayState,
    pub tick: usize,
    pub checksum: Option<Checksum>,
}

#[derive(Default)]
pub struct Help {
    pub about: String,
    /// Each key, and what it does.
    pub keys: Vec<(String, String)>,
    pub small_print: String,
}
