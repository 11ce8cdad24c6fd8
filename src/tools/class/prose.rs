//! What a student has written in words.

use std::borrow::Cow;

use itertools::Itertools;

use super::layout::RECEIPT;
use crate::base::language::Phrase;
use crate::phrase;

const MOST_CHARACTERS: usize = 20_000;
/// A longer run of letters and digits is a piece of one of our links, which a mail has wrapped.
const LONGEST_WORD: usize = 60;

/// Adds a text to a student's notes, without the links that carry their work.
pub fn add_to(notes: &mut String, text: &str) {
    let is_packed = |word: &&str| {
        let is_of_a_link = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        word.contains("=z.") || (word.len() > LONGEST_WORD && word.bytes().all(is_of_a_link))
    };
    let words = |line: &str| line.split_whitespace().filter(|word| !is_packed(word)).join(" ");
    let start = &text[..text.floor_char_boundary(10 * MOST_CHARACTERS)];
    let text = start.lines().map(words).filter(|line| !line.is_empty()).join("\n");
    if !notes.contains(&text) {
        *notes = format!("{notes}\n\n{text}").trim().chars().take(MOST_CHARACTERS).collect();
    }
}

/// Says why a text may hold work that has not been taken out of it. `markup` is the text as it came,
/// with any HTML, and `has_given_work` says whether a link or a tree has been taken.
pub fn doubt_about(text: &str, markup: &str, has_given_work: bool) -> Option<Phrase> {
    let has_any = |text: &str, signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let is_definition =
        |line: &str| line.contains("def ") && line.contains('(') && line.contains(':');
    let tree_signs = ["<root", "<BehaviorTree", "Sequence>", "Fallback>", "/>"];
    if text.lines().any(is_definition)
        || has_any(text, &[") :-", "):-"])
        || (!has_given_work && has_any(text, &tree_signs))
    {
        Some(phrase!("text-holds-code"))
    } else if has_any(markup, &["<img"]) {
        Some(phrase!("text-holds-pictures"))
    } else if !has_given_work && (has_any(text, &["://", "=z."]) || has_any(markup, &["href="])) {
        Some(phrase!("text-holds-link"))
    } else {
        None
    }
}

/// Returns only what the student typed if this file is a Blackboard receipt in English, and otherwise
/// the whole text.
pub fn typed_in<'a>(name: &str, text: &'a str) -> Cow<'a, str> {
    let Some((_, typed)) = text.split_once("Submission Field:").filter(|_| name == RECEIPT) else {
        return text.into();
    };
    let is_blackboards = |line: &&str| {
        line.starts_with("There is no student")
            || line.starts_with("There are no student")
            || line.trim() == "Comments:"
    };
    let typed = typed.rsplit_once("\nFiles:").map_or(typed, |it| it.0);
    typed.lines().filter(|line| !is_blackboards(line)).join("\n").into()
}
