//! What goes into the app, and what it asks for in return.

use super::{Notice, Snippet};
use crate::geometry::{Direction, Point};
use crate::settings::{Given, Key, Overlay, Theme};
use crate::snake::Player;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Starts afresh with these settings, as when the URL changes.
    Load(Given),
    /// The host page changed a setting. A bad value stops the game with a message.
    Attribute(Key, Option<String>),
    /// A person changed a setting. A bad value is refused, and the game goes on.
    Set(Key, String),
    Enter(Field, String),
    PlayAs(Player),
    PlayAgain,
    NewSeed,
    TogglePause,
    StepForward,
    StepBack,
    Seek(u32),
    /// The tab was hidden.
    Suspend,
    LoseFocus,
    Arrow(Direction),
    Pointer(Pointer),
    GrabNextFood,
    Escape,
    ToggleOverlay(Overlay),
    ToggleOverlays,
    /// Selects an agent, or lets go of it if it was selected.
    Select(usize),
    Open(Dialog),
    ToggleTurnButtons,
    /// Passes a request straight to the browser.
    Ask(Effect),
    Notify(Notice),
    SystemTheme(Theme),
}

/// A control that holds a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Setting(Key),
    Timeline,
    PublicAddress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Setup,
    Share,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub touch: Touch,
    /// In the picture's units.
    pub on_board: Point,
    /// In CSS pixels.
    pub on_screen: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The browser took the gesture, to scroll.
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A match ended, with this result in JSON.
    Announce(String),
    /// Store these preferences, if there is anywhere to.
    Remember(String),
    FocusBoard,
    FocusDialog,
    ToggleFullscreen,
    Copy(Snippet),
    DownloadPage,
}
