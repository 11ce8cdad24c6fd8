//! A fingerprint of a game's state, for telling whether two runs agree.

use std::fmt;
use std::hash::Hasher;

/// A hash (FNV-1a) of fixed-width bytes. A derived `Hash` would differ between wasm and native code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Checksum {
    pub fn of(numbers: impl IntoIterator<Item = i32>) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        for number in numbers {
            hasher.write(&number.to_le_bytes());
        }
        Self(hasher.finish())
    }

    pub fn of_text(text: &str) -> Self {
        Self::of(text.bytes().map(i32::from))
    }

    /// Returns the checksum reduced to 31 bits, so that it fits in an integer of any programming
    /// language.
    pub fn folded(self) -> u32 {
        (self.0 ^ self.0 >> 32) as u32 >> 1
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl serde::Serialize for Checksum {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
