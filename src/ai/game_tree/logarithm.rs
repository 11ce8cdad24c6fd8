//! The natural logarithm, computed so that every computer gets exactly the same bits.
//!
//! The standard library's logarithm may differ in its last digit between a browser and a desktop. That
//! is enough to break a tie differently, and so to change a match. Addition, multiplication and division
//! are the same everywhere, so we use only those.

use std::f64::consts::LN_2;

/// Each term of the series is at most a ninth of the one before, so this many reach the last digit.
const TERMS: u32 = 18;

/// Returns the natural logarithm of a whole number, which must be at least 1.
///
/// ```
/// use vivarium::ai::game_tree::ln;
///
/// assert_eq!(ln(1), 0.0);
/// assert!((ln(10) - std::f64::consts::LN_10).abs() < 1e-15);
/// ```
pub fn ln(number: u32) -> f64 {
    // Write the number as m × 2ᵏ, with m between 1 and 2. Its logarithm is then ln m + k ln 2.
    let k = number.ilog2();
    let m = f64::from(number) / f64::from(1_u32 << k);

    // With z = (m − 1) / (m + 1), ln m = 2 (z + z³/3 + z⁵/5 + …). The smallest terms are added first.
    let z = (m - 1.0) / (m + 1.0);
    let mut sum = 0.0;
    for term in (0..TERMS).rev() {
        sum = sum * z * z + 1.0 / f64::from(2 * term + 1);
    }
    2.0 * z * sum + f64::from(k) * LN_2
}
