//! What the shell needs of a screen.

use std::any::Any;

use strum::IntoStaticStr;

use super::saved_work::WORK;
use super::{Action, Element, KeyPress, Page, Picture, Pointer, ScreenMessage, Upload, widgets};
use crate::base::checksum::Checksum;
use crate::base::language::Lang;
use crate::base::settings::{Key, SettingError, Settings};
use crate::ui::figure::Chart;
use crate::ui::programs::Console;
use crate::ui::widgets::Legend;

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

    fn pause(&mut self) {
        self.inner_mut().into_iter().for_each(|inner| inner.pause());
    }

    fn lose_focus(&mut self) {
        self.inner_mut().into_iter().for_each(|inner| inner.lose_focus());
    }

    /// Lets real time pass. Returns whether more than the pictures may have changed.
    fn advance(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        self.inner_mut().is_some_and(|inner| inner.advance(elapsed_ms, page))
    }

    /// While this is false, the page needs no frames and does no work.
    fn is_animated(&self, page: &Page) -> bool {
        self.inner()
            .map_or_else(|| self.readout().play.is_running(), |inner| inner.is_animated(page))
    }

    /// Asks its programs what it needs to, and takes their answers. Returns whether there is news.
    fn consult(&mut self, page: &mut Page) -> bool {
        self.inner_mut().is_some_and(|inner| inner.consult(page))
    }

    /// Stops its programs, even in the middle of a thought.
    fn stop(&mut self, _page: &mut Page) {}

    fn console(&self, _lang: Lang) -> Console {
        Console::default()
    }

    /// A screen inside it, which gets the messages that are not its own, and by default all that
    /// concerns time and the board.
    fn inner(&self) -> Option<&dyn AnyScreen> {
        None
    }

    fn inner_mut(&mut self) -> Option<&mut dyn AnyScreen> {
        None
    }

    /// Returns whether it has dealt with what a screen inside it asked the shell to do.
    fn divert(&mut self, _action: &Action, _page: &mut Page) -> bool {
        false
    }

    /// Returns whether it has dealt with these files, which the shell would otherwise open.
    fn take_files(&mut self, _files: &[Upload], _page: &mut Page) -> bool {
        false
    }

    /// An editor's text.
    fn work(&self) -> Option<String> {
        None
    }

    /// Whether it needs Python, though its settings hold no program.
    fn uses_python(&self) -> bool {
        false
    }

    fn readout(&self) -> Readout {
        self.inner().map(|inner| inner.readout()).unwrap_or_default()
    }

    /// What a key does, if it is this screen's.
    fn key(&self, key: KeyPress) -> Option<Action> {
        self.inner()?.key(key)
    }

    fn point(&mut self, pointer: Pointer, page: &mut Page) {
        self.inner_mut().into_iter().for_each(|inner| inner.point(pointer, page));
    }

    /// Lets go of whatever is held.
    fn escape(&mut self) {
        self.inner_mut().into_iter().for_each(|inner| inner.escape());
    }

    /// Whether a person is steering against the clock.
    fn is_steered(&self) -> bool {
        self.inner().is_some_and(|inner| inner.is_steered())
    }

    /// Whether a touch on the board is the screen's, and must not scroll the page.
    fn holds_touches(&self) -> bool {
        self.inner().is_none_or(|inner| inner.holds_touches())
    }

    /// Whether the wheel, with Ctrl, is the screen's.
    fn zooms(&self) -> bool {
        self.inner().is_some_and(|inner| inner.zooms())
    }

    /// One for each of its canvases, in order.
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        self.inner().map(|inner| inner.pictures(page)).unwrap_or_default()
    }

    /// One for each picture, to tell them apart in a saved figure.
    fn picture_titles(&self, lang: Lang) -> Vec<String> {
        self.inner().map(|inner| inner.picture_titles(lang)).unwrap_or_default()
    }

    /// Of its pictures.
    fn legend(&self, page: &Page) -> Legend {
        self.inner().map(|inner| inner.legend(page)).unwrap_or_default()
    }

    /// Whether it is printed whole, over as many sheets as that takes.
    fn is_document(&self) -> bool {
        false
    }

    fn chart(&self, _lang: Lang) -> Option<Chart> {
        None
    }

    /// For a screen reader.
    fn news(&self, lang: Lang) -> String {
        self.inner().map(|inner| inner.news(lang)).unwrap_or_default()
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
    fn dialog(&self, name: &str, page: &Page) -> Option<(String, Element)> {
        self.inner()?.dialog(name, page)
    }

    /// What it offers to save, in Share.
    fn downloads(&self, lang: Lang) -> Vec<Element> {
        self.inner().map(|inner| inner.downloads(lang)).unwrap_or_default()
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
        } else if let Some(inner) = self.inner_mut() {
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
