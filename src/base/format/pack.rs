//! Making a file small enough, and plain enough, to travel in a link.

use std::borrow::Cow;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::MAX_BYTES;
use crate::base::language::{Phrase, Worded};
use crate::phrase;

/// The prefix that marks a packed value. No plain file and no name starts with it.
const PREFIX: &str = "z.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackError {
    /// The text was cut off or changed, which zlib's checksum shows.
    Damaged,
    TooLarge,
}

pub fn pack(text: &str) -> String {
    // Compressing a large file at the highest level would freeze the page.
    let effort = if text.len() < 100_000 { 9 } else { 1 };
    format!(
        "{PREFIX}{}",
        BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), effort))
    )
}

pub fn is_packed(text: &str) -> bool {
    text.starts_with(PREFIX)
}

/// Unpacks a packed value. A text that is not packed is returned unchanged.
pub fn unpack(text: &str) -> Result<Cow<'_, str>, PackError> {
    if text.len() > MAX_BYTES {
        return Err(PackError::TooLarge);
    }
    let Some(packed) = text.strip_prefix(PREFIX) else { return Ok(text.into()) };
    // Mail wraps long lines. A zlib stream ends itself, so whatever follows it does no harm.
    let is_base64 = |sign: &u8| sign.is_ascii_alphanumeric() || b"-_".contains(sign);
    let mut packed =
        Vec::from_iter(packed.bytes().filter(|it| !it.is_ascii_whitespace()).take_while(is_base64));
    packed.resize(packed.len().next_multiple_of(4), b'A');
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| PackError::Damaged)?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => PackError::TooLarge,
                _ => PackError::Damaged,
            }
        })?;
    String::from_utf8(bytes).map(Cow::from).map_err(|_| PackError::Damaged)
}

impl Worded for PackError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Damaged => phrase!("damaged"),
            Self::TooLarge => phrase!("too-large"),
        }
    }
}
