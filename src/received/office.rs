//! Reading the text of a Word or an OpenDocument file, each of which is a ZIP of XML files.

use itertools::Itertools;
use roxmltree::{Document, Node};

use crate::base::format::zip::ReadError;

/// The files inside such a ZIP that hold its text and its links.
pub const DOCUMENT_PARTS: [&str; 3] =
    ["word/document.xml", "content.xml", "word/_rels/document.xml.rels"];

/// The attributes that hold a link's address. Word keeps what follows a `#` apart, in `anchor`.
const LINK_ATTRIBUTES: [&str; 3] = ["Target", "href", "anchor"];

/// The elements that hold text which was deleted or moved away while changes were tracked, and comments.
const UNSEEN: [&str; 5] = ["del", "delText", "moveFrom", "tracked-changes", "annotation"];

/// Returns the paragraphs of one of the [`DOCUMENT_PARTS`], and then the address of each link.
pub fn document_text(xml: &str) -> Result<String, ReadError> {
    let document = Document::parse(xml).map_err(|_| ReadError::Damaged)?;
    let nodes = kept_nodes(&document);
    let text: String = nodes.iter().copied().map(text_of).collect();
    let links = nodes
        .iter()
        .flat_map(|node| node.attributes())
        .filter(|attribute| LINK_ATTRIBUTES.contains(&attribute.name()))
        .map(|attribute| attribute.value())
        .filter(|address| address.contains('='))
        .join("\n\n");
    Ok(format!("{}\n\n{links}", text.trim_start()).replace('\u{a0}', " "))
}

/// Lists the nodes in order, without those that the reader of the document does not see.
fn kept_nodes<'a, 'input>(document: &'a Document<'input>) -> Vec<Node<'a, 'input>> {
    let (mut kept, mut waiting) = (Vec::new(), vec![document.root()]);
    while let Some(node) = waiting.pop() {
        if !UNSEEN.contains(&node.tag_name().name()) {
            kept.push(node);
            waiting.extend(node.children().rev());
        }
    }
    kept
}

/// Returns what one node adds to the text. Word cuts a paragraph into many runs, which must be joined.
fn text_of<'a>(node: Node<'a, '_>) -> &'a str {
    if node.is_text() {
        return node.text().unwrap_or_default();
    }
    match node.tag_name().name() {
        "p" | "h" | "br" | "line-break" => "\n",
        "tab" | "s" => " ",
        _ => "",
    }
}
