//! Numbers, as each language writes them.

use super::Lang;
use crate::base::format::fixed;
use crate::say;

impl Lang {
    /// To exactly this many decimal places.
    pub fn fixed(self, number: f64, places: u32) -> String {
        fixed(number, places).replace('-', "−").replace('.', &say!(self, "decimal-mark"))
    }

    /// To at most this many decimal places, and at least one must be allowed.
    pub fn rounded(self, number: f64, places: u32) -> String {
        self.fixed(number, places).trim_end_matches('0').trim_end_matches(['.', ',']).into()
    }

    pub fn decimal(self, number: f64) -> String {
        self.rounded(number, 3)
    }
}

/// With a true minus sign.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}
