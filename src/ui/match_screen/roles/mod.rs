//! What the match screen needs of a game, role by role.
//!
//! | Trait | Says |
//! |---|---|
//! | [`ShownMatch`] | how the page holds the match, and steps it |
//! | [`MatchControls`] | what a person's keys and taps do |
//! | [`MatchSettings`] | what the Settings dialog offers, and what follows from a change |
//! | [`Inspectable`] | which tabs the inspector has, and what the agents think |
//! | [`MatchView`] | how the match looks |
//!
//! The three in the middle offer nothing by default, so a small game implements them with `{}`.

mod controls;
mod inspectable;
mod settings;
mod shown;
mod view;

pub use controls::{Input, MatchControls, Reaction, Wants};
pub use inspectable::{Inspectable, ProgramAnswer, SearchRun, TreeRun};
pub use settings::{Consequences, MatchSettings, SettingsForm};
pub use shown::{ChangeOf, SetupOf, ShownMatch};
pub use view::{MatchView, Opening, Slot};
