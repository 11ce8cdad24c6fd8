//! The algorithms that Vivarium teaches. Nothing here knows about any particular game, so each
//! module can be read, and used, on its own.
//!
//! An *agent* is a character that the computer controls. A game's time goes by in equal steps, called
//! *ticks*, and on each tick every agent decides what to do.
//!
//! # Reading order
//!
//! 1. [`search`] answers "How do I get there?" Start with breadth-first search, and work up to A*.
//! 2. [`tree`] answers "What should I do now?" with behaviour trees.
//! 3. [`messaging`] answers "What are my teammates doing?" with mailboxes. This module is the
//!    shortest, and can be read at any time.
//! 4. [`logic`] answers "What follows from what I know?" with facts and rules.
//! 5. [`game_tree`] answers "What will my opponent do?" with minimax and Monte Carlo tree search.
//! 6. [`learning`] answers "What is this worth in the long run?" with value iteration and Q-learning.
//!
//! The `mod.rs` of each module explains the idea, and says in which order to read its files.
//! The examples in the comments are tests too: `cargo test --doc` runs them.

pub mod game_tree;
pub mod learning;
pub mod logic;
pub mod messaging;
pub mod search;
pub mod tree;
