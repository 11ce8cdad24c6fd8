//! What is released, pinned: each command's output, and what the page says at each address.
//!
//! A snapshot that changes is a change that users see. Accept one only on purpose, with
//! `INSTA_UPDATE=always cargo test --test released`, and read the difference.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod pages;
