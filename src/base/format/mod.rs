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

/// Removes the surrounding white space, and the byte order mark that Windows editors put at the start.
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}

/// Returns the text without a byte order mark, and with every line ending changed to `\n`.
pub fn with_plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Makes text safe inside HTML or XML, between tags or in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Turns the name that a person gave their work into a safe file name.
pub fn file_name(name: &str, extension: &str) -> String {
    let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = String::from_iter(Vec::from_iter(words).join("-").to_lowercase().chars().take(60));
    format!("{}.{extension}", if stem.is_empty() { "untitled" } else { &stem })
}

/// Puts a quote mark in front of a text that a spreadsheet would otherwise run as a formula.
pub fn without_formula(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// Writes one line of CSV. The texts come first, and are protected from being run as formulas.
pub fn csv_row(texts: &[&str], numbers: &[String]) -> String {
    // Naming `;` gets it quoted, so that a French spreadsheet does not split a text there.
    let mut writer = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    let cells = texts.iter().map(|text| without_formula(text)).chain(numbers.iter().cloned());
    writer.write_record(cells).expect("memory takes any record");
    String::from_utf8(writer.into_inner().expect("memory takes any record")).expect("it was text")
}

/// Excel reads a CSV file in an old encoding, and so garbles its accents, unless it starts with a byte
/// order mark. A file without accents is left without one, since some programs trip over it.
pub fn for_spreadsheets(csv: String) -> String {
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

/// Rounds a number to this many decimal places. Halves are rounded away from zero.
pub fn rounded(number: f64, places: u32) -> f64 {
    let scale = f64::from(10_u32.pow(places));
    // Adding zero turns −0 into 0.
    (number * scale).round() / scale + 0.0
}

/// Writes a number with exactly this many decimal places.
pub fn fixed(number: f64, places: u32) -> String {
    format!("{:.*}", places as usize, rounded(number, places))
}

/// Writes a number for a file, with at most three decimal places and no trailing zeros.
pub fn plain_number(number: f64) -> String {
    fixed(number, 3).trim_end_matches('0').trim_end_matches('.').into()
}

/// Reads a number as people type it: with a point or a comma, with any minus sign, or as a fraction.
///
/// ```
/// use vivarium::base::format::number_in;
///
/// assert_eq!(["−4,5", "1/4", "four"].map(number_in), [Some(-4.5), Some(0.25), None]);
/// ```
pub fn number_in(word: &str) -> Option<f64> {
    let plain =
        |part: &str| part.trim().replace(['−', '–'], "-").replace(',', ".").parse::<f64>().ok();
    let number = match word.split_once('/') {
        Some((above, below)) => plain(above)? / plain(below)?,
        None => plain(word)?,
    };
    // Adding zero turns −0 into 0.
    number.is_finite().then_some(number + 0.0)
}
