//! Markdown as elements. Nothing in it can run a script, or load anything.

use super::editor::highlighted;
use super::widgets::scroller;
use super::{Action, Element, Html, el};
use crate::base::documents::{Documents, END, Piece, TEXT};
use crate::base::settings::Settings;

const TAGS: &[&str] = &[
    "p",
    "h1",
    "h2",
    "h3",
    "h4",
    "blockquote",
    "ul",
    "ol",
    "li",
    "table",
    "tr",
    "td",
    "i",
    "b",
    "code",
    "br",
    "a",
    "pre",
];
/// Anything deeper is laid flat.
const DEEPEST: usize = 24;

/// What to show for a fenced block, given its language and its text. `None` shows it as code.
pub type Blocks<'a> = &'a mut dyn FnMut(&str, &str) -> Option<Element>;

pub fn prose(documents: Documents, text: &str) -> Element {
    prose_with(&documents.markdown(text), &mut |_, _| None)
}

pub fn prose_with(pieces: &[Piece], blocks: Blocks) -> Element {
    el("div.prose").with_all(children(&mut pieces.iter(), 0, blocks))
}

/// Up to the end of the element that has just been opened.
fn children(pieces: &mut std::slice::Iter<Piece>, depth: usize, blocks: Blocks) -> Vec<Html> {
    let (mut nodes, mut flattened) = (Vec::new(), 0);
    while let Some((tag, detail)) = pieces.next() {
        match &tag[..] {
            TEXT => nodes.push(detail[..].into()),
            END if flattened == 0 => break,
            END => flattened -= 1,
            _ if depth == DEEPEST => flattened += 1,
            _ => {
                let inside = children(pieces, depth + 1, blocks);
                nodes.push(element(tag, detail, inside, blocks).into());
            }
        }
    }
    nodes
}

fn element(tag: &str, detail: &str, inside: Vec<Html>, blocks: Blocks) -> Element {
    let mut element = el(TAGS.iter().find(|&&it| it == tag).unwrap_or(&"span")).with_all(inside);
    match (tag, detail) {
        ("pre", language) => {
            let text = element.text();
            blocks(language, &text).unwrap_or_else(|| listing(language, text.trim_end()))
        }
        ("a", query) if query.starts_with('?') => {
            element.tag = "button";
            element.attr("class", "link").on_click(Action::Visit(Settings::from_query(query)))
        }
        ("a", address)
            if ["https://", "http://", "mailto:"].iter().any(|it| address.starts_with(it)) =>
        {
            element.attr("href", address).attr("target", "_blank").attr("rel", "noopener")
        }
        ("tr", "head") => {
            for cell in &mut element.children {
                if let Html::Element(cell) = cell {
                    cell.tag = "th";
                }
            }
            element
        }
        _ => element,
    }
}

pub fn listing(language: &str, text: &str) -> Element {
    let listing = scroller("pre.listing");
    if language == "python" { listing.with_all(highlighted(text)) } else { listing.with(text) }
}
