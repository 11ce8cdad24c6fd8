//! Playing any game.

pub mod game;
