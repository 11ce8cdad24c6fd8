//! Colouring Python.

use crate::ui::{Element, Html, el};

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

/// A `div` for each line.
pub fn highlighted(source: &str) -> Vec<Element> {
    let (mut lines, mut rest, mut is_after_def) = (vec![el("div")], source, false);
    while !rest.is_empty() {
        let (length, style) = token(rest, is_after_def);
        let (text, after) = rest.split_at(length);
        is_after_def = ["def", "class"].contains(&text) || (is_after_def && text == " ");
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                lines.push(el("div"));
            }
            append(lines.last_mut().expect("there is a line"), part, style);
        }
        rest = after;
    }
    lines
}

fn append(line: &mut Element, text: &str, style: Option<&'static str>) {
    match (style, line.children.last_mut()) {
        _ if text.is_empty() => {}
        (Some(selector), _) => line.children.push(el(selector).with(text).into()),
        (None, Some(Html::Text(plain))) => plain.push_str(text),
        (None, _) => line.children.push(text.into()),
    }
}

/// The length of what the text starts with, and the selector that colours it.
fn token(text: &str, is_after_def: bool) -> (usize, Option<&'static str>) {
    let until = |ends: &dyn Fn(char) -> bool| text.find(ends).unwrap_or(text.len());
    let word = until(&|sign| !sign.is_alphanumeric() && sign != '_');
    match text.chars().next().unwrap_or_default() {
        '#' => (until(&|sign| sign == '\n'), Some("span.comment")),
        '"' | '\'' => (string_length(text), Some("span.string")),
        '0'..='9' => (
            until(&|sign| !sign.is_ascii_alphanumeric() && sign != '.' && sign != '_'),
            Some("span.number"),
        ),
        sign if word == 0 => (sign.len_utf8(), None),
        _ if KEYWORDS.split(' ').any(|it| it == &text[..word]) => (word, Some("span.keyword")),
        _ => (word, is_after_def.then_some("span.defined")),
    }
}

/// Returns the length of the string literal at the start of the text. An unclosed string ends with
/// its line, unless it has triple quotes.
fn string_length(text: &str) -> usize {
    let quote =
        ["\"\"\"", "'''"].into_iter().find(|triple| text.starts_with(triple)).unwrap_or(&text[..1]);
    let mut signs = text.char_indices().skip(quote.len());
    while let Some((at, sign)) = signs.next() {
        match sign {
            '\\' => _ = signs.next(),
            '\n' if quote.len() == 1 => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}
