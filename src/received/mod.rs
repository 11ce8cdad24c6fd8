//! Reading what people send us: mails, course platforms' HTML, Word files, and links inside them.
//!
//! The page, the command line and the marker all take work out of these wrappings in the same way.

mod envelope;
mod html;
mod links;
mod mail;
mod office;

pub use envelope::{Envelope, in_replay, part_of};
pub use html::html_text;
pub use mail::Mail;
pub use office::{DOCUMENT_PARTS, document_text};

use crate::base::format::without_mark;

/// Says whether a text is one of our own files, a tree or JSON, rather than something that carries one.
pub fn is_plain_file(text: &str) -> bool {
    without_mark(text).starts_with('{') || is_tree_file(text)
}

/// Says whether a text is a behaviour tree's XML, rather than a web page that quotes a tree.
pub fn is_tree_file(text: &str) -> bool {
    let text = without_mark(text);
    let starts = ["<root", "<BehaviorTree", "<?xml", "<!--"];
    starts.iter().any(|start| text.starts_with(start))
        && (text.contains("<root") || text.contains("<BehaviorTree"))
        && !text.contains("<vivarium-game ")
}
