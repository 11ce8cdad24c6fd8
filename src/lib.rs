//! A browser game whose agents can be watched thinking.
//!
//! # What is promised
//!
//! Only what this documentation shows, which is [`strategy`]. The other modules are hidden from
//! it: they are public for the crate's own programs, tests and benchmarks, and may change in any
//! release.
//!
//! # Layers
//!
//! Each imports only from the rows above it.
//!
//! | Modules | Job |
//! |---|---|
//! | `named`, `language`, `random`, `checksum`,  `format`, `game`, `geometry` | small shared vocabulary |
//! | `search`, `tree`, `messaging` | A* and its family, behaviour trees and mailboxes, for any game |
//! | `snake`, `hex`, `lab` | each game's rules and agents; the search lab's board |
//! | `settings` | one parser for URLs, attributes and flags |
//! | `timeline`, `experiment` | a match with its past; many matches, and their statistics |
//! | `app` | the page's state, and what a person can do to it |
//! | `view` | state as shapes, page elements and words |
//! | `web`, `cli`, `strategy` | the browser; the command line; programs of your own |
//!
//! # Glossary
//!
//! - A **tick** is one step of a game: `state + orders → events`.
//! - An **order** is what one snake is told to do in a tick, by a person or an agent alike.
//! - A **seat** is a snake's index. The **player** has seat 0, and a **bot** can take it.
//! - A **strategy** chooses a **destination**; A* finds the **path** to it.
//! - A **claim** tells teammates to leave a piece of food alone; a **call** asks them to help block.
//! - A **thought** is the record of an agent's tick. It is recomputed when wanted, never stored.
//! - A **mind** is a Snake agent in the middle of thinking: all that a leaf can see and do.
//! - The hex team is a **crew**, its **council** is its mind, and its **chart** is what it has seen.
//! - On the page, the **table** holds the match, a **reel** is a timeline as it is shown, an
//!   **easel** is a board that a person paints, and a **study** is an experiment that is running.

#[doc(hidden)]
pub mod app;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod experiment;

#[doc(hidden)]
pub mod settings;

pub mod strategy;

#[doc(hidden)]
pub mod timeline;

#[doc(hidden)]
pub mod ai;
#[doc(hidden)]
pub mod base;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod tools;
#[doc(hidden)]
pub mod view;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
