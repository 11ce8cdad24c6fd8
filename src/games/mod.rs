//! The games, each whole in its folder: rules, agents, settings, screen and command.

pub mod hex;
pub mod snake;
