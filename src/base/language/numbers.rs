//! Numbers, as each language writes them.

use super::Lang;
use crate::base::format::fixed;
use crate::say;

impl Lang {
    /// Writes a number in this language, with exactly this many decimal places.
    pub fn fixed(self, number: f64, places: u32) -> String {
        fixed(number, places).replace('-', "−").replace('.', &say!(self, "decimal-mark"))
    }

    /// Writes a number in this language, with at most this many decimal places.
    /// `places` must be at least 1.
    pub fn rounded(self, number: f64, places: u32) -> String {
        self.fixed(number, places).trim_end_matches('0').trim_end_matches(['.', ',']).into()
    }

    /// Writes a number as [`Self::rounded`] does, but in brackets if it is negative, for use inside a sum.
    pub fn term(self, number: f64, places: u32) -> String {
        let text = self.rounded(number, places);
        if text.starts_with('−') { format!("({text})") } else { text }
    }

    pub fn decimal(self, number: f64) -> String {
        self.rounded(number, 3)
    }
}

/// Writes an integer, with a true minus sign (−) rather than a hyphen if it is negative.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}
