//! Finding a link to the game in somebody's prose.

use crate::base::settings::{PUNCTUATION, Settings};

/// Returns the settings of the longest link in a text, which is the likeliest to carry work.
pub fn longest_link(text: &str) -> Option<Settings> {
    let words = text.split(|sign: char| sign.is_whitespace() || "\"<>".contains(sign));
    let link = words
        .filter(|word| word.contains("://") && word.contains('='))
        .max_by_key(|word| word.len())?;
    let parts = link.trim_end_matches(PUNCTUATION).split(['?', '#']).skip(1);
    let settings = parts.map(Settings::from_query).fold(Settings::default(), Settings::with_all);
    // Outlook's Safe Links carry the real address in a setting of their own.
    Some(settings.get("url").and_then(longest_link).unwrap_or(settings))
}
