//! "My work": whatever a person has edited, as named documents with their recent versions.
//!
//! The [`Library`] stores each [`SavedWork`] under a name of its own, so that tabs never write over each
//! other. An editor's [`Draft`] says which work its edits go to.

mod draft;
mod ids;
mod library;
mod list;
mod migration;
mod work;

pub use draft::{Draft, LATEST, LODGED};
pub use ids::{WORK, WorkIds, forgetting};
pub use library::Library;
pub use list::{ListMessage, WorkList, my_work_button};
pub use work::{SavedWork, Version};
