//! What every saved file and link has in common.

mod json;
mod pack;

pub use json::{Field, JsonError, JsonFault, parse_json};
pub use pack::{PackError, is_packed, pack, unpack};

/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;
/// The largest file, or unpacked link, that is read.
pub const MAX_BYTES: usize = 16_000_000;

/// Windows editors begin a file with a byte order mark.
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}

/// Makes text safe inside HTML or XML, between tags or in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}
