//! Reads a [`Document`] from XML. A file looks like this:
//!
//! ```xml
//! <root main_tree_to_execute="Guard">
//!   <BehaviorTree ID="Guard">
//!     <Sequence>
//!       <OpenDoor/>
//!       <Walk/>
//!     </Sequence>
//!   </BehaviorTree>
//! </root>
//! ```
//!
//! The `roxmltree` library parses the XML. This file walks through the result, and notes the line
//! of each node so that an error can point to it.

use super::document::{Declaration, LONG_SPELLINGS, VERSION_KEY};
use super::{Control, Definition, Document, Element, TreeError, TreeFault, check_limits};
use crate::base::format::{VERSION, without_mark};

/// A piece of parsed XML, such as an element, a comment or some text.
type Xml<'a> = roxmltree::Node<'a, 'a>;

/// The tag of the *model*, which is the section that lists the kinds of node for editors. The
/// documentation of BehaviorTree.CPP uses the second spelling, so we accept both.
const MODEL_TAGS: [&str; 2] = ["TreeNodesModel", "TreeNodeModel"];

/// When BehaviorTree.CPP writes out a running tree, it numbers each node and gives each subtree its
/// path. These attributes change nothing, and would be out of date after an edit, so we drop them.
const METADATA: [&str; 3] = ["_uid", "_fullpath", "_fullPath"];

/// The first byte of every curly quote in UTF-8.
const CURLY_QUOTE_BYTE: u8 = 0xE2;

impl Document {
    /// Reads a tree file. This checks the structure of the file, but not whether its nodes exist.
    pub fn read(text: &str) -> Result<Self, TreeError> {
        // XML allows nothing before `<?xml …?>`, but people leave blank lines there. So we trim the
        // text, and remember how much was cut in order to keep the line numbers right.
        let body = without_mark(text);
        let body_start = text.find(body).unwrap_or(0);
        let skipped_lines = text[..body_start].matches('\n').count() as u32;
        let xml = roxmltree::Document::parse(body)
            .map_err(|error| syntax_error(&error, body, skipped_lines))?;

        let mut reader = Reader {
            line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect(),
            body_start,
            element_count: 0,
            declarations: Vec::new(),
        };
        let root = xml.root_element();
        let root_line = reader.line(root);
        if let Some(attribute) = root.attribute(VERSION_KEY)
            && let Ok(version) = attribute.trim().parse()
            && version > VERSION
        {
            return Err(TreeFault::Newer(version).at(root_line));
        }

        let definitions = reader.definitions(root)?;
        let main = find_main(&definitions, root.attribute("main_tree_to_execute"))
            .map_err(|fault| fault.at(root_line))?;
        let comment = comments_of(root);
        Ok(Self { definitions, main, comment, declarations: reader.declarations })
    }
}

/// Converts an error of the XML parser into one of ours.
fn syntax_error(error: &roxmltree::Error, body: &str, skipped_lines: u32) -> TreeError {
    let message = error.to_string();
    let position = error.pos();
    let position_in_words = format!(" at {position}");

    // Some errors have no position, such as a tag that is never closed. The parser puts them on
    // line 1, but the last line is the better place to look.
    let has_position = message.ends_with(&position_in_words) || position.row > 1;
    let line = if has_position { position.row } else { body.lines().count().max(1) as u32 };

    let fault = match error {
        roxmltree::Error::InvalidChar2("a quote", CURLY_QUOTE_BYTE, _) => TreeFault::CurlyQuotes,
        _ => TreeFault::NotXml(message.replace(&position_in_words, "")),
    };
    fault.at(skipped_lines + line)
}

/// Returns the index of the main tree. If the file does not name one, the main tree is the only
/// tree that no other tree uses.
fn find_main(definitions: &[Definition], named: Option<&str>) -> Result<usize, TreeFault> {
    if let Some(id) = named {
        let index = definitions.iter().position(|definition| definition.id == id);
        return index.ok_or_else(|| TreeFault::UnknownTree(id.into()));
    }
    if definitions.is_empty() {
        return Err(TreeFault::NoTree);
    }

    let mut unused = Vec::new();
    for (index, Definition { id, .. }) in definitions.iter().enumerate() {
        let is_used = definitions.iter().any(|other| other.id != *id && uses_tree(&other.root, id));
        if !is_used {
            unused.push(index);
        }
    }
    match unused.len() {
        1 => Ok(unused[0]),
        // If every tree is used by another, then some of them must form a cycle.
        0 => Err(TreeFault::Recursive(definitions[0].id.clone())),
        _ => {
            let candidates = unused.iter().map(|&index| definitions[index].id.clone());
            Err(TreeFault::NoMainTree(candidates.collect()))
        }
    }
}

/// Tells whether two trees have the same nodes, wherever in the file they stand.
fn is_same_tree(one: &Element, other: &Element) -> bool {
    one.kind == other.kind
        && one.parameters().eq(other.parameters())
        && one.attribute("ID") == other.attribute("ID")
        && one.children.len() == other.children.len()
        && one.children.iter().zip(&other.children).all(|(a, b)| is_same_tree(a, b))
}

/// Tells whether this element, or any below it, is a `SubTree` that names the tree `id`.
fn uses_tree(element: &Element, id: &str) -> bool {
    if element.control() == Some(Control::SubTree) && element.attribute("ID") == Some(id) {
        return true;
    }
    element.children.iter().any(|child| uses_tree(child, id))
}

/// Keeps track of what has been seen while a file is read.
struct Reader {
    /// The byte offset of each line break in the file, in increasing order.
    line_ends: Vec<usize>,
    /// The byte offset in the file at which the text that was parsed begins.
    body_start: usize,
    /// How many nodes have been read so far, in all the trees together.
    element_count: usize,
    declarations: Vec<Declaration>,
}

impl Reader {
    /// Returns the line on which a piece of XML starts, by counting the line breaks before it.
    fn line(&self, xml: Xml) -> u32 {
        let offset = self.body_start + xml.range().start;
        let breaks_before = self.line_ends.partition_point(|&end| end < offset);
        breaks_before as u32 + 1
    }

    /// Reads everything inside `<root>`, and returns the trees.
    fn definitions(&mut self, root: Xml) -> Result<Vec<Definition>, TreeError> {
        if !root.has_tag_name("root") {
            return Err(TreeFault::NoTree.at(self.line(root)));
        }
        let mut definitions = Vec::new();
        for xml in root.children().filter(Xml::is_element) {
            let tag = xml.tag_name().name();
            if tag == "BehaviorTree" {
                let definition = self.definition(xml)?;
                match definitions.iter().find(|earlier: &&Definition| earlier.id == definition.id) {
                    None => definitions.push(definition),
                    // BehaviorTree.CPP writes a subtree out again for each place where it is used.
                    Some(earlier) if is_same_tree(&earlier.root, &definition.root) => {}
                    Some(_) => {
                        return Err(TreeFault::DuplicateTree(definition.id).at(self.line(xml)));
                    }
                }
            } else if MODEL_TAGS.contains(&tag) {
                for entry in xml.children() {
                    let entry_text = &xml.document().input_text()[entry.range()];
                    self.declare(entry, Some(entry_text));
                }
            } else {
                return Err(TreeFault::Unexpected(tag.into()).at(self.line(xml)));
            }
        }
        Ok(definitions)
    }

    /// Reads one `<BehaviorTree>`.
    fn definition(&mut self, xml: Xml) -> Result<Definition, TreeError> {
        let id = xml.attribute("ID").unwrap_or("Main").to_owned();

        let mut children = self.children(xml, 1)?;
        if children.len() != 1 {
            return Err(TreeFault::NeedsOneChild("BehaviorTree".into()).at(self.line(xml)));
        }
        let mut root = children.remove(0);
        // A definition has no comment of its own, so its top node takes that comment too.
        root.comment = format!("{}\n{}", comments_of(xml), root.comment).trim().into();
        Ok(Definition { id, attributes: attributes_except_id(xml), root })
    }

    /// Remembers what the file says about a kind of node. XML with no `ID` declares nothing.
    fn declare(&mut self, xml: Xml, model_entry: Option<&str>) {
        if let Some(id) = xml.attribute("ID") {
            self.declarations.push(Declaration {
                id: id.into(),
                role: xml.tag_name().name().into(),
                xml: model_entry.map(String::from),
            });
        }
    }

    /// Reads the nodes directly inside `parent`, which are at this depth in their tree.
    fn children(&mut self, parent: Xml, depth: usize) -> Result<Vec<Element>, TreeError> {
        let mut children = Vec::new();
        for xml in parent.children().filter(Xml::is_element) {
            children.push(self.element(xml, depth)?);
        }
        Ok(children)
    }

    /// Reads one node and everything below it.
    fn element(&mut self, xml: Xml, depth: usize) -> Result<Element, TreeError> {
        let line = self.line(xml);
        self.element_count += 1;
        check_limits(self.element_count, depth).map_err(|fault| fault.at(line))?;

        let tag = xml.tag_name().name();
        let is_long_spelling = LONG_SPELLINGS.contains(&tag);
        let mut kind = tag;
        if is_long_spelling {
            kind = xml.attribute("ID").ok_or_else(|| TreeFault::MissingId(tag.into()).at(line))?;
            self.declare(xml, None);
        }
        Ok(Element {
            kind: current_spelling(kind).into(),
            attributes: if is_long_spelling { attributes_except_id(xml) } else { attributes(xml) },
            children: self.children(xml, depth + 1)?,
            comment: comments_of(xml),
            line,
        })
    }
}

/// Translates the names of nodes and attributes that older versions of BehaviorTree.CPP used.
fn current_spelling(name: &str) -> &str {
    match name {
        "SequenceStar" => "SequenceWithMemory",
        "SubTreePlus" => "SubTree",
        "success_threshold" => "success_count",
        "failure_threshold" => "failure_count",
        current => current,
    }
}

/// Lists the `(name, value)` of each attribute.
fn attributes(xml: Xml) -> Vec<(String, String)> {
    let mut attributes = Vec::new();
    for attribute in xml.attributes().filter(|it| !METADATA.contains(&it.name())) {
        attributes.push((current_spelling(attribute.name()).into(), attribute.value().into()));
    }
    attributes
}

fn attributes_except_id(xml: Xml) -> Vec<(String, String)> {
    let mut attributes = attributes(xml);
    attributes.retain(|(name, _)| name != "ID");
    attributes
}

/// Collects the comments between an element and the previous one. The last element in its parent
/// also takes the comments after it, since they would otherwise be lost.
fn comments_of(xml: Xml) -> String {
    let is_last = xml.next_sibling_element().is_none();
    let mut next = match xml.prev_sibling_element() {
        Some(previous) => previous.next_sibling(),
        None => xml.parent().and_then(|parent| parent.first_child()),
    };
    let mut comments = Vec::new();
    while let Some(sibling) = next {
        if sibling == xml && !is_last {
            break;
        }
        if sibling.is_comment()
            && let Some(text) = sibling.text()
        {
            comments.push(text.trim());
        }
        next = sibling.next_sibling();
    }
    comments.join("\n")
}
