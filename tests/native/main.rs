//! Every test that needs neither a browser nor outside data. They are one program, so that they
//! are linked once.

mod catalogues;
mod chapters;
mod checkout;
mod cli;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod coursework;
mod experiments;
mod files;
mod game_trees;
mod graphs;
mod hex;
mod lab;
mod layers;
mod learning;
mod page;
mod plain_searches;
mod programs;
mod reasoning;
mod released;
mod scenes;
mod search;
mod snake;
mod teams;
mod third_game;
mod timeline;
