//! What every saved file and link has in common.

mod json;
mod json_reader;
mod pack;
pub mod zip;

pub use json::{ByName, Json, JsonError, JsonFault, within};
pub use pack::{PackError, is_packed, pack, unpack};

/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;
/// The largest file, or unpacked link, that is read.
pub const MAX_BYTES: usize = 16_000_000;

/// Windows editors begin a file with a byte order mark.
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}

/// The same text, however its editor begins it and ends its lines.
pub fn with_plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Makes text safe inside HTML or XML, between tags or in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Somebody's name for their work, as the name of a file.
pub fn file_name(name: &str, extension: &str) -> String {
    let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = String::from_iter(Vec::from_iter(words).join("-").to_lowercase().chars().take(60));
    format!("{}.{extension}", if stem.is_empty() { "untitled" } else { &stem })
}

/// A text that a spreadsheet would run as a formula gets a quote mark in front.
pub fn without_formula(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// A line of CSV, whose texts stay text.
pub fn csv_row(texts: &[&str], numbers: &[String]) -> String {
    // Naming `;` gets it quoted, so that a French spreadsheet does not split a text there.
    let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    let cells = texts.iter().map(|text| without_formula(text)).chain(numbers.iter().cloned());
    writer.write_record(cells).expect("memory takes any record");
    String::from_utf8(writer.into_inner().expect("memory takes any record")).expect("it was text")
}

/// To exactly this many decimal places, with halves rounded away from zero as at school.
pub fn fixed(number: f64, places: u32) -> String {
    let scale = f64::from(10_u32.pow(places));
    // Adding zero turns −0 into 0.
    format!("{:.*}", places as usize, (number * scale).round() / scale + 0.0)
}

/// As a file has it, to at most three places.
pub fn plain_number(number: f64) -> String {
    fixed(number, 3).trim_end_matches('0').trim_end_matches('.').into()
}
