//! Playing any game: its timeline, its replays, and experiments on it.
//!
//! A game joins in by implementing [`Game`], [`Configurable`], [`Recordable`] and [`Measurable`].
//! Code that learns only at run time which game it has uses [`AnyGame`].

mod any_game;
mod configurable;
pub mod experiment;
mod game;
pub mod keys;
pub mod program;
pub mod replay;
mod timeline;
mod work;

pub use any_game::{AnyGame, Games, any_game};
pub use configurable::{Configurable, own_tree};
pub use experiment::Measurable;
pub use game::{Game, Landmark, Programmed};
pub use replay::Recordable;
pub use timeline::{MAX_SNAPSHOTS, Timeline};
pub use work::{Work, WorkKind};
