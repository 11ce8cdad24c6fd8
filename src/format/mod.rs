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

/// A line of CSV. A text that a spreadsheet would run as a formula gets a quote mark in front.
pub fn csv_row(texts: &[&str], numbers: &[String]) -> String {
    let cell = |text: &&str| {
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        match text.contains([',', ';', '"', '\t', '\n', '\r']) {
            true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
            false => format!("{guard}{text}"),
        }
    };
    Vec::from_iter(texts.iter().map(cell).chain(numbers.iter().cloned())).join(",") + "\n"
}

/// To exactly this many decimal places. Rust's own float printing would add 10 kB of wasm.
pub fn fixed(number: f64, places: u32) -> String {
    let scale = 10_u64.pow(places);
    let digits = (number.abs() * scale as f64).round() as u64;
    let sign = if number < 0.0 && digits > 0 { "-" } else { "" };
    let fraction = (digits % scale + scale).to_string();
    format!("{sign}{}{}{}", digits / scale, if places > 0 { "." } else { "" }, &fraction[1..])
}

/// As a file has it, to at most three places.
pub fn plain_number(number: f64) -> String {
    fixed(number, 3).trim_end_matches('0').trim_end_matches('.').into()
}
