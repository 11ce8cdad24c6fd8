//! Every test that needs neither a browser nor outside data. They are one program, so that they
//! are linked once.

mod catalogues;
mod cli;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod experiments;
mod files;
mod hex;
mod lab;
mod layers;
mod page;
mod programs;
mod reasoning;
mod released;
mod scenes;
mod search;
mod snake;
mod teams;
mod third_game;
mod timeline;
