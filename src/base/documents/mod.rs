//! Reading TOML, Markdown and mail, writing a ZIP, and the documents that ship.
//!
//! No match needs them, and they would add a third to the download. So the page fetches
//! `convert` as a wasm program of its own, and speaks to it in text.

mod convert;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use itertools::Itertools;
use serde_json::Value;

use super::format::Json;
use super::language::Phrase;
use crate::phrase;

#[derive(Clone, Copy, Debug)]
pub struct Documents(pub fn(&str, &str) -> String);

/// One step through a Markdown text: a tag with its address or language, or else [`TEXT`] or [`END`].
pub type Piece = (String, String);

pub const TEXT: &str = "text";
pub const END: &str = "end";
/// The page's copy, beside `embed.js`.
pub const SCRIPT: &str = "documents.js";

impl Documents {
    pub const LINKED: Self = Self(convert::answer);

    pub fn toml(self, text: &str) -> Result<Json, Phrase> {
        let mut answer: Value = serde_json::from_str(&self.0("toml", text)).unwrap_or_default();
        match answer["fault"].as_str() {
            Some(cause) => {
                let line = answer["line"].as_u64().unwrap_or(1);
                Err(phrase!("at-line", line, fault = phrase!("not-toml", cause)))
            }
            None => Ok(Json::new(answer["value"].take())),
        }
    }

    pub fn markdown(self, text: &str) -> Vec<Piece> {
        let pieces: Vec<String> =
            serde_json::from_str(&self.0("markdown", text)).unwrap_or_default();
        pieces.into_iter().tuples().collect()
    }

    /// A saved mail has its text, and any file attached to it, in an encoding of its own.
    pub fn mail(self, text: &str) -> String {
        self.0("mail", text)
    }

    /// Each file has its name and its text.
    pub fn zip(self, files: &[(String, String)]) -> Vec<u8> {
        let listing = serde_json::to_string(files).expect("it is plain data");
        BASE64_STANDARD.decode(self.0("zip", &listing)).unwrap_or_default()
    }

    /// By its path in `www/course/`.
    pub fn shipped(self, path: &str) -> Option<String> {
        Some(self.0("shipped", path)).filter(|text| !text.is_empty())
    }
}
