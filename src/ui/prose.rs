//! Markdown as elements. Nothing in it can run a script, or load anything.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};

use super::editor::{self, Syntax};
use super::{Action, Element, Html, el};
use crate::base::named::Named;
use crate::base::settings::Settings;

/// Elements that are nested more deeply than this lose their tags, and keep their text.
const DEEPEST: usize = 24;

/// Makes the element for a fenced block from its language and its text, or `None` to show it as code.
pub type Blocks<'a> = &'a mut dyn FnMut(&str, &str) -> Option<Element>;

pub fn parse_markdown(text: &str) -> Vec<Event<'static>> {
    Parser::new_ext(text, Options::ENABLE_TABLES).map(Event::into_static).collect()
}

pub fn prose(text: &str) -> Element {
    prose_with(&parse_markdown(text), &mut |_, _| None)
}

pub fn prose_with(events: &[Event], blocks: Blocks) -> Element {
    el("div.prose").with_all(children(&mut events.iter(), 0, blocks))
}

/// Reads the events up to the end of the element that has just been opened.
fn children(events: &mut std::slice::Iter<Event>, depth: usize, blocks: Blocks) -> Vec<Html> {
    let mut nodes: Vec<Html> = Vec::new();
    let mut flattened = 0;
    while let Some(event) = events.next() {
        match event {
            Event::End(_) if flattened == 0 => break,
            Event::End(_) => flattened -= 1,
            Event::Start(_) if depth == DEEPEST => flattened += 1,
            Event::Start(tag) => {
                let inside = children(events, depth + 1, blocks);
                nodes.push(element(tag, inside, blocks).into());
            }
            // HTML in the text stays text.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                nodes.push(text[..].into())
            }
            Event::Code(code) => nodes.push(el("code").with(&code[..]).into()),
            Event::HardBreak => nodes.push(el("br").into()),
            _ => nodes.push(" ".into()),
        }
    }
    nodes
}

fn element(tag: &Tag, inside: Vec<Html>, blocks: Blocks) -> Element {
    let mut element = el(html_tag(tag)).with_all(inside);
    match tag {
        Tag::CodeBlock(kind) => {
            let language = fence_of(kind);
            let text = element.text();
            blocks(language, &text).unwrap_or_else(|| listing(language, text.trim_end()))
        }
        Tag::Link { dest_url: query, .. } if query.starts_with('?') => {
            element.tag = "button";
            element.attr("class", "link").on_click(Action::Visit(Settings::from_query(query)))
        }
        Tag::Link { dest_url: address, .. }
            if ["https://", "http://", "mailto:"]
                .iter()
                .any(|scheme| address.starts_with(scheme)) =>
        {
            element.attr("href", address).attr("target", "_blank").attr("rel", "noopener")
        }
        Tag::TableHead => {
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

fn html_tag(tag: &Tag) -> &'static str {
    match tag {
        Tag::Heading { level: HeadingLevel::H1, .. } => "h1",
        Tag::Heading { level: HeadingLevel::H2, .. } => "h2",
        Tag::Heading { level: HeadingLevel::H3, .. } => "h3",
        Tag::Heading { level: HeadingLevel::H4, .. } => "h4",
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::BlockQuote(_) => "blockquote",
        Tag::List(None) => "ul",
        Tag::List(Some(_)) => "ol",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell => "td",
        Tag::Emphasis => "i",
        Tag::Strong => "b",
        Tag::Link { .. } => "a",
        _ => "span",
    }
}

/// Returns what follows a block's opening fence, such as `python`.
pub fn fence_of<'a>(kind: &'a CodeBlockKind) -> &'a str {
    match kind {
        CodeBlockKind::Fenced(info) => info,
        CodeBlockKind::Indented => "",
    }
}

pub fn listing(language: &str, text: &str) -> Element {
    editor::listing(Syntax::from_name(language), text)
}
