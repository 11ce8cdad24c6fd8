//! What the shell needs of a screen.
//!
//! Every screen is a [`Screen`] and has its [`ShellParts`]. The other traits are roles, which a screen
//! takes only if it has them: [`Running`] in time, a [`Board`], something [`Shareable`], a
//! [`WorkEditor`], and a [`Debuggee`]. A screen with another inside it can hand a whole role to that one.

mod board;
mod debuggee;
mod running;
mod shareable;
mod shell_parts;

use std::any::Any;

pub use board::Board;
pub use debuggee::{Debuggee, Thought};
pub use running::{PlayState, Readout, Running};
pub use shareable::{Scope, Shareable};
pub use shell_parts::{Help, ShellParts};

use super::saved_work::forgetting;
use super::{Action, Element, KeyPress, Page, Picture, ScreenMessage, Upload};
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::program::Failure;
use crate::ui::panes::Panes;

/// A match, an editor or a tool. A screen that is left keeps its state.
///
/// A screen's settings have one home, which is the thing that it is running. It reads them from there
/// whenever it is asked, and keeps no copy, so the address, Settings and Share cannot drift apart.
pub trait Screen: ShellParts + Any {
    /// What the screen's own controls send.
    type Message: ScreenMessage
    where
        Self: Sized;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError>
    where
        Self: Sized;

    /// Shows other settings, and keeps whatever still fits them. A refusal changes nothing.
    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError>;

    fn update(&mut self, message: Self::Message, page: &mut Page)
    where
        Self: Sized;

    /// Takes a message of another type, which is meant for a screen inside this one. By default it is
    /// dropped, since a field of the previous screen may send one while it is being removed.
    fn forward(&mut self, _message: &dyn Any, _page: &mut Page) {}

    /// Returns the settings of what the screen is running, from its start. They always name `game`.
    fn settings(&self) -> Settings;

    /// Returns the settings that reopen the screen as it is now.
    fn address(&self) -> Settings {
        self.settings()
    }

    /// Takes a person's change to one setting.
    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        self.follow(&forgetting(self.settings(), &[key]).with(key, value), page)
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element;

    /// Says what a key does, if this screen uses it.
    fn key(&self, _key: KeyPress) -> Option<Action> {
        None
    }

    /// Returns whether the screen has dealt with these files, which the shell would otherwise open.
    fn take_files(&mut self, _files: &[Upload], _page: &mut Page) -> bool {
        false
    }

    fn running(&self) -> Option<&dyn Running> {
        None
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        None
    }

    fn board(&self) -> Option<&dyn Board> {
        None
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        None
    }

    /// A screen without this role is shared by its address.
    fn shareable(&self) -> Option<&dyn Shareable> {
        None
    }

    fn editor(&self) -> Option<&dyn WorkEditor> {
        None
    }

    fn editor_mut(&mut self) -> Option<&mut dyn WorkEditor> {
        None
    }

    fn debuggee(&self) -> Option<&dyn Debuggee> {
        None
    }
}

/// The role of a screen that edits a student's work as text, so that an assignment can hold it.
pub trait WorkEditor {
    fn text(&self) -> &str;

    /// Replaces the text as if a person had typed it, so that Undo takes it back.
    fn type_text(&mut self, text: String, page: &mut Page);

    /// Plays the work, as the editor's main button does.
    fn try_out(&mut self, page: &mut Page);

    /// Makes the editor's panes, to which an assignment adds its task. `found` is what stopped this very
    /// text in one of the assignment's checks.
    fn panes(&self, page: &Page, found: Option<&Failure>) -> Panes;
}

/// A screen of any kind, which is given messages of any type.
pub trait AnyScreen: Screen {
    fn deliver(&mut self, message: &dyn Any, page: &mut Page);
}

impl<S: Screen> AnyScreen for S {
    fn deliver(&mut self, message: &dyn Any, page: &mut Page) {
        match message.downcast_ref::<S::Message>() {
            Some(message) => self.update(message.clone(), page),
            None => self.forward(message, page),
        }
    }
}

/// Questions that can be put to any screen, whether or not it has the role that answers them.
impl dyn AnyScreen {
    pub fn readout(&self) -> Readout {
        self.running().map(Running::readout).unwrap_or_default()
    }

    pub fn play(&mut self, page: &mut Page) {
        if let Some(running) = self.running_mut() {
            running.play(page);
        }
    }

    pub fn pause(&mut self) {
        if let Some(running) = self.running_mut() {
            running.pause();
        }
    }

    pub fn pictures(&self, page: &Page) -> Vec<Picture> {
        self.board().map(|board| board.pictures(page)).unwrap_or_default()
    }

    pub fn scopes(&self) -> Vec<Scope> {
        self.shareable().map_or(vec![Scope::Settings], Shareable::scopes)
    }

    pub fn shared(&self, scope: Scope) -> Settings {
        self.shareable().map_or_else(|| self.address(), |shareable| shareable.shared(scope))
    }
}

pub type Opener = fn(&Settings, &mut Page) -> Result<Box<dyn AnyScreen>, SettingError>;

pub const fn opener<S: Screen>() -> Opener {
    |settings, page| Ok(Box::new(S::open(settings, page)?))
}
