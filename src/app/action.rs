//! What goes into the app, and what it asks for in return.

use super::{Property, SearchMove, Slot, Snippet, Tool, TreeEdit};
use crate::ai::tree::NodeId;
use crate::base::geometry::{Direction, Point};
use crate::base::named::Named;
use crate::settings::{FileError, Given, Key, Overlay, SettingError, Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Starts afresh with these settings, as when the URL changes.
    Load(Given),
    /// The host page changed a setting. A bad value stops the game with a message.
    Attribute(Key, Option<String>),
    /// A person changed a setting. A bad value is refused, and the game goes on.
    Set(Key, String),
    /// Goes to other settings altogether, as a link would.
    Visit(Given),
    /// Returns to the settings of a page that was left.
    GoBack(Given),
    Enter(Field, String),
    /// Changes a setting, and plays from the beginning.
    Start(Key, String),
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
    /// Acts at the keyboard's cursor.
    Confirm,
    /// Picks a piece of food to move, makes the next tap search a wall, or turns the cursor.
    Grab,
    Escape,
    ToggleOverlay(Overlay),
    ToggleOverlays,
    /// Selects an agent, or lets go of it if it was selected. In the tree editor, selects a node.
    Select(usize),
    ToggleBreakpoint(NodeId),
    StepSearch(SearchMove),
    ToggleZoom,
    /// Forks the match, with a person playing from this tick on.
    TakeOver,
    /// Goes on with the fork alone, or else with the original.
    EndFork {
        keep: bool,
    },
    Open(Dialog),
    ShareMoment(bool),
    /// Downloads what the screen holds: a replay, a CSV, a tree or a level.
    Save,
    SendToLab,
    /// Takes up the lab's tool that paints this cost.
    Paint(u8),
    PickTool(Tool),
    Zoom {
        is_in: bool,
    },
    TogglePan,
    Undo {
        is_redo: bool,
    },
    EditTree(TreeEdit),
    ShowXml(bool),
    /// Plays an editor's draft; a level, with this team.
    TryDraft(&'static str),
    MeasureDraft,
    /// Lists the matches of a condition, from this one on.
    ListMatches(Option<(usize, usize)>),
    WatchMatch {
        condition: usize,
        seed: u32,
    },
    OpenFile {
        name: String,
        text: String,
    },
    ToggleTurnButtons,
    /// Passes a request straight to the browser.
    Ask(Effect),
    Notify(Option<Notice>),
    SystemTheme(Theme),
}

/// A control that holds a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Setting(Key),
    /// A setting that changes from this tick on, in a fork.
    Fork(Key),
    Timeline,
    SearchStep,
    PublicAddress,
    TreeText,
    NodeKind,
    NodeAttribute(&'static str),
    Level(Property),
    /// What an editor starts from.
    StartFrom,
}

impl Field {
    pub fn name(self) -> &'static str {
        match self {
            Self::Setting(key) | Self::Fork(key) => key.name(),
            Self::Timeline => "timeline",
            Self::SearchStep => "expansion",
            Self::PublicAddress => "address",
            Self::TreeText => "xml",
            Self::NodeKind => "kind",
            Self::NodeAttribute(name) => name,
            Self::Level(property) => property.name(),
            Self::StartFrom => "from",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Setup,
    Share,
    Fork,
    Help,
}

/// A line that answers the last action.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadSetting(SettingError),
    BadFile { name: String, error: FileError },
    Breakpoint,
    Copied,
    CopyByHand,
    DownloadFailed,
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
    Wheel {
        is_in: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A match ended, with this result in JSON.
    Announce(String),
    /// Store this, if there is anywhere to.
    Remember(Slot, String),
    FocusBoard,
    FocusDialog,
    ToggleFullscreen,
    Copy(Snippet),
    DownloadPage,
    Download {
        name: String,
        text: String,
    },
    DownloadSvg,
    DownloadPng,
    /// Lets the person choose a file.
    Browse,
    /// Ends the page's address with this, so that reloading keeps the settings.
    Address {
        ending: String,
        is_new_page: bool,
    },
}
