//! A browser game whose agents can be watched thinking.
//!
//! # What is promised
//!
//! Only what this documentation shows, which is [`strategy`]. The other modules are hidden from
//! it: they are public for the crate's own programs, tests and benchmarks, and may change in any
//! release. `docs/architecture.md` is their map.

#[doc(hidden)]
pub mod ai;
#[doc(hidden)]
pub mod base;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod received;
#[doc(hidden)]
pub mod registry;
#[doc(hidden)]
pub mod sim;
pub mod strategy;
#[doc(hidden)]
pub mod tools;
#[doc(hidden)]
pub mod ui;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
