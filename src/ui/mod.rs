//! What every screen is made of, and the shell around them. It knows no game, and no browser.
//!
//! The page is data. A [`Screen`] turns its own messages into state, and its state into [`Html`]
//! and [`Picture`]s. The [`App`] shows one screen at a time, from those that the [`Registry`] offers.

mod action;
mod announcement;
pub mod challenges;
pub mod editor;
mod feature;
pub mod figure;
mod files;
pub mod formula;
mod html;
pub mod icons;
mod input;
pub mod inspector;
pub mod job;
pub mod keys;
pub mod markup;
pub mod match_screen;
mod page;
pub mod panes;
pub mod picture;
mod preferences;
pub mod programs;
pub mod prose;
pub mod saved_work;
pub mod scorm;
mod screen;
pub mod shell;
pub mod sound;
mod speed;
mod storage;
mod undo;
pub mod vault;
pub mod viewport;
pub mod widgets;

pub use action::{Action, Dialog, Effect, Field, ScreenMessage};
pub use announcement::Announcement;
pub use feature::{Editor, Feature, Place, Registry, Section};
pub use files::{Claim, Claimant, Evidence, FileKind, OpenedFile, Upload};
pub use html::{Element, Handler, Html, el};
pub use input::{KeyPress, Pointer, Touch};
pub use page::{Host, Look, Page, Panel, Theme};
pub use picture::{Colour, Picture};
pub use preferences::Preferences;
pub use screen::{
    AnyScreen, Board, Debuggee, Help, PlayState, Readout, Running, Scope, Screen, Shareable,
    ShellParts, Thought, WorkEditor, opener,
};
pub use shell::App;
pub use speed::Speed;
pub use storage::{MemoryStorage, Storage, StorageFault};
pub use undo::UndoStack;

pub const STYLES: &str = concat!(
    include_str!("../../www/game.css"),
    include_str!("../../www/workshops.css"),
    include_str!("../../www/game-trees.css"),
    include_str!("../../www/learning.css"),
    include_str!("../../www/play.css"),
    include_str!("../../www/home.css"),
    include_str!("../../www/panes.css"),
    include_str!("../../www/code.css"),
    include_str!("../../www/coursework.css"),
    include_str!("../../www/lessons.css")
);
