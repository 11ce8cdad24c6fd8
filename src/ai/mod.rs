//! What is taught: search, behaviour trees and mailboxes. It knows nothing of any game.

pub mod logic;
pub mod messaging;
pub mod search;
pub mod tree;
