//! What is released, pinned: each command's output, and what the page says at each address.
//!
//! A snapshot that changes is a change that users see. Accept one only on purpose, with
//! `INSTA_UPDATE=always cargo test --test native released`, and read the difference.

mod commands;
mod pages;
mod stored;
