//! Reading the text of a Word or an OpenDocument file, each of which is a ZIP of XML files.

use itertools::Itertools;
use roxmltree::{Document, Node};

use crate::base::format::zip::ReadError;

/// The files inside such a ZIP that hold its text and its links.
pub const DOCUMENT_PARTS: [&str; 3] =
    ["word/document.xml", "content.xml", "word/_rels/document.xml.rels"];

/// The attributes that hold a link's address. Word keeps what follows a `#` apart, in `anchor`.
const LINK_ATTRIBUTES: [&str; 3] = ["Target", "href", "anchor"];

/// Returns the paragraphs of one of the [`DOCUMENT_PARTS`], and then the address of each link.
pub fn document_text(xml: &str) -> Result<String, ReadError> {
    let document = Document::parse(xml).map_err(|_| ReadError::Damaged)?;
    let text: String = document.descendants().map(text_of).collect();
    let links = document
        .descendants()
        .flat_map(|node| node.attributes())
        .filter(|attribute| LINK_ATTRIBUTES.contains(&attribute.name()))
        .map(|attribute| attribute.value())
        .filter(|address| address.contains('='))
        .join("\n\n");
    Ok(format!("{}\n\n{links}", text.trim_start()).replace('\u{a0}', " "))
}

/// Returns what one node adds to the text. Word cuts a paragraph into many runs, which must be joined.
fn text_of<'a>(node: Node<'a, '_>) -> &'a str {
    if node.is_text() {
        // With changes tracked, Word keeps deleted text in an element of its own.
        let is_deleted = node.parent().is_some_and(|parent| parent.has_tag_name("delText"));
        return if is_deleted { "" } else { node.text().unwrap_or_default() };
    }
    match node.tag_name().name() {
        "p" | "h" | "br" | "line-break" => "\n",
        "tab" | "s" => " ",
        _ => "",
    }
}
