//! Markdown as elements. Nothing in it can run a script, or load anything.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};

use super::editor::{self, Syntax};
use super::formula::formula;
use super::widgets::scroller;
use super::{Action, Element, Html, el};
use crate::base::named::Named;
use crate::base::settings::Settings;

/// Elements that are nested more deeply than this lose their tags, and keep their text.
const DEEPEST: usize = 24;

const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_MATH);

/// Lists the events of a text, each with the bytes that it was read from.
pub fn parse_markdown(text: &str) -> impl Iterator<Item = (Event<'static>, Range<usize>)> {
    Parser::new_ext(text, OPTIONS).into_offset_iter().map(|(it, span)| (it.into_static(), span))
}

pub fn prose(text: &str) -> Element {
    let visit = |link: Element, settings| link.on_click(Action::Visit(settings));
    prose_of(&Vec::from_iter(Parser::new_ext(text, OPTIONS)), &visit)
}

/// Makes a link into the game lead to the screen with these settings.
type Linker<'a> = &'a dyn Fn(Element, Settings) -> Element;

pub fn prose_of(events: &[Event], link: Linker) -> Element {
    el("div.prose").with_all(children(&mut events.iter(), 0, link))
}

/// Reads the events up to the end of the element that has just been opened.
fn children(events: &mut std::slice::Iter<Event>, depth: usize, link: Linker) -> Vec<Html> {
    let mut nodes: Vec<Html> = Vec::new();
    let mut flattened = 0;
    while let Some(event) = events.next() {
        match event {
            Event::End(_) if flattened == 0 => break,
            Event::End(_) => flattened -= 1,
            Event::Start(_) if depth == DEEPEST => flattened += 1,
            Event::Start(tag) => {
                let inside = children(events, depth + 1, link);
                nodes.push(element(tag, inside, link).into());
            }
            // HTML in the text stays text.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                nodes.push(text[..].into())
            }
            Event::Code(code) => nodes.push(el("code").with(&code[..]).into()),
            Event::InlineMath(tex) => nodes.push(typeset(tex, false).into()),
            Event::DisplayMath(tex) => {
                nodes.push(scroller("span.formula").with(typeset(tex, true)).into())
            }
            Event::HardBreak => nodes.push(el("br").into()),
            _ => nodes.push(" ".into()),
        }
    }
    nodes
}

/// A formula that cannot be typeset is shown as it was written.
fn typeset(tex: &str, is_displayed: bool) -> Element {
    formula(tex, is_displayed).unwrap_or_else(|_| el("code").with(tex))
}

fn element(tag: &Tag, inside: Vec<Html>, link: Linker) -> Element {
    let mut element = el(html_tag(tag)).with_all(inside);
    match tag {
        Tag::CodeBlock(kind) => listing(kind_of(fence_of(kind)), element.text().trim_end()),
        Tag::Link { dest_url: query, .. } if query.starts_with('?') => {
            // It has no address of its own. A button would not wrap from one line to the next.
            let anchor = element.attr("class", "link").attr("role", "link").attr("tabindex", 0);
            link(anchor, Settings::from_query(query))
        }
        Tag::Link { dest_url: address, .. } if leads_out(address) => {
            element.attr("href", address).attr("target", "_blank").attr("rel", "noopener")
        }
        Tag::Link { .. } => Element { tag: "span", ..element },
        Tag::TableHead => {
            for cell in &mut element.children {
                if let Html::Element(cell) = cell {
                    cell.tag = "th";
                }
            }
            element
        }
        Tag::Table(_) => scroller("div.tabular").with(element),
        Tag::List(Some(first)) if *first != 1 => element.attr("start", first),
        _ => element,
    }
}

/// Says whether a link leads out of the game, in one of the ways that are safe to follow.
pub fn leads_out(address: &str) -> bool {
    ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme))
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

/// Returns the first word after a block's opening fence.
pub fn kind_of(fence: &str) -> &str {
    fence.split_whitespace().next().unwrap_or_default()
}

pub fn listing(language: &str, text: &str) -> Element {
    editor::listing(Syntax::from_name(language), text)
}
