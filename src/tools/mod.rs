//! What surrounds the games, each tool whole in its folder.

pub mod challenges;
pub mod experiments;
pub mod lab;
pub mod lessons;
pub mod marking;
pub mod trees;
