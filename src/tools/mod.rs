//! What surrounds the games, each tool whole in its folder.

pub mod lab;
