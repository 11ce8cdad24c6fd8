//! Enums whose values have one public name, the same in URLs, flags and files.

use strum::{VariantArray, VariantNames};

/// A choice among a few named values: any enum that derives strum's `IntoStaticStr`,
/// `VariantArray` and `VariantNames`.
pub trait Named: Copy + PartialEq + Into<&'static str> + 'static {
    /// Every value, in the order that menus and messages list them.
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str {
        self.into()
    }

    fn from_name(name: &str) -> Option<Self> {
        place_of(name, Self::NAMES).map(|place| Self::ALL[place])
    }

    /// Returns the next value. The first value follows the last.
    fn next(self) -> Self {
        Self::ALL.iter().copied().skip_while(|&value| value != self).nth(1).unwrap_or(Self::ALL[0])
    }
}

impl<T: Copy + PartialEq + Into<&'static str> + VariantArray + VariantNames> Named for T {
    const ALL: &'static [Self] = <T as VariantArray>::VARIANTS;
    const NAMES: &'static [&'static str] = <T as VariantNames>::VARIANTS;
}

/// Finds the index of a name in a list. Letter case and surrounding spaces do not matter.
pub fn place_of(name: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))
}
