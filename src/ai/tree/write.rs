//! Writes a document as XML, in a form that BehaviorTree.CPP and its editor Groot can open too.
//!
//! Nodes are written the short way, as `<Walk/>`, wherever that is possible. The file ends with a
//! *model*, `<TreeNodesModel>`, which tells other editors what kinds of node exist.

use itertools::Itertools;

use super::document::{LONG_SPELLINGS, VERSION_KEY};
use super::{Control, Document, Element, Leaf, LeafRole};
use crate::base::format::{VERSION, escape};

impl Document {
    /// Returns the text of the file. `leaves` are the leaves of the game that the tree is for.
    pub fn write(&self, leaves: &[Leaf]) -> String {
        let main = escape(&self.definitions[self.main].id);
        let mut xml = comment_xml(&self.comment, "");
        xml += &format!(
            "<root BTCPP_format=\"4\" {VERSION_KEY}=\"{VERSION}\" main_tree_to_execute=\"{main}\">\n"
        );
        for definition in &self.definitions {
            let id = escape(&definition.id);
            let attributes = attributes_xml(&definition.attributes);
            xml += &format!("  <BehaviorTree ID=\"{id}\"{attributes}>\n");
            xml += &self.element_xml(&definition.root, "    ", leaves);
            xml += "  </BehaviorTree>\n";
        }
        xml += "  <TreeNodesModel>\n";
        xml += &self.model_xml(leaves);
        xml += "  </TreeNodesModel>\n";
        xml += "</root>\n";
        xml
    }

    /// Writes one node and everything below it. Each line starts with at least `indent`.
    fn element_xml(&self, element: &Element, indent: &str, leaves: &[Leaf]) -> String {
        let mut tag = element.kind.as_str();
        let mut attributes = attributes_xml(&element.attributes);
        if !can_be_tag(&element.kind) {
            // A kind such as "Go home" needs the long spelling: <Action ID="Go home"/>.
            tag = self.role(element, leaves);
            attributes = format!(" ID=\"{}\"{attributes}", escape(&element.kind));
        }

        let mut xml = comment_xml(&element.comment, indent);
        if element.children.is_empty() {
            xml += &format!("{indent}<{tag}{attributes}/>\n");
        } else {
            xml += &format!("{indent}<{tag}{attributes}>\n");
            for child in &element.children {
                xml += &self.element_xml(child, &format!("{indent}  "), leaves);
            }
            xml += &format!("{indent}</{tag}>\n");
        }
        xml
    }

    /// Decides whether a node is an `Action`, a `Condition`, a `Decorator` or a `Control`.
    /// If neither the game nor the file says, we guess from the number of children.
    fn role(&self, element: &Element, leaves: &[Leaf]) -> &str {
        let leaf = element.leaf(leaves);
        if leaf.is_some_and(|leaf| leaf.role == LeafRole::Condition) {
            return "Condition";
        }
        if leaf.is_none() {
            for declaration in &self.declarations {
                let role = declaration.role.as_str();
                if declaration.id == element.kind && LONG_SPELLINGS.contains(&role) {
                    return role;
                }
            }
        }
        match element.children.len() {
            0 => "Action",
            1 if element.control().is_none() => "Decorator",
            _ => "Control",
        }
    }

    /// Writes the entries of the model.
    fn model_xml(&self, leaves: &[Leaf]) -> String {
        // Each entry is the name of a kind of node, and the XML that describes it.
        let mut entries: Vec<(&str, String)> = Vec::new();

        // All the game's leaves are listed, even unused ones, so that another editor offers them.
        for leaf in leaves {
            entries.push((leaf.name, leaf_entry(leaf)));
        }
        // The entries that the file already had are kept as they were.
        for declaration in &self.declarations {
            if let Some(xml) = &declaration.xml {
                entries.push((&declaration.id, xml.clone()));
            }
        }
        // Other editors know all our built-in nodes except `RandomFallback`. Every other node in
        // the trees needs an entry.
        for element in self.elements() {
            if matches!(element.control(), None | Some(Control::RandomFallback)) {
                entries.push((&element.kind, self.guessed_entry(element, leaves)));
            }
        }

        // If a kind of node has several entries, only the first is written.
        let mut xml = String::new();
        for (_, entry) in entries.iter().unique_by(|(name, _)| name) {
            xml += &format!("    {entry}\n");
        }
        xml
    }

    /// Makes an entry for the model from the way in which a node is used.
    fn guessed_entry(&self, element: &Element, leaves: &[Leaf]) -> String {
        let mut ports = String::new();
        for (name, _) in element.parameters() {
            // A name that starts with `_` belongs to BehaviorTree.CPP itself, and is not a port.
            if !name.starts_with('_') {
                ports += &format!("<input_port name=\"{name}\"/>");
            }
        }
        entry_xml(self.role(element, leaves), &element.kind, &ports)
    }
}

/// Tells whether the name of a node is safe to use as an XML tag.
fn can_be_tag(kind: &str) -> bool {
    let is_allowed =
        |character: char| character.is_ascii_alphanumeric() || "_-.".contains(character);
    kind.starts_with(|first: char| first.is_ascii_alphabetic())
        && kind.chars().all(is_allowed)
        && !LONG_SPELLINGS.contains(&kind)
}

/// Makes the model's entry for one of the game's leaves.
fn leaf_entry(leaf: &Leaf) -> String {
    let mut ports = String::new();
    for port in leaf.parameters {
        ports += &format!("<input_port name=\"{}\" type=\"int\"", port.name);
        if let Some(default) = port.default {
            ports += &format!(" default=\"{default}\"");
        }
        ports += "/>";
    }
    let role = match leaf.role {
        LeafRole::Condition => "Condition",
        LeafRole::Action => "Action",
    };
    entry_xml(role, leaf.name, &ports)
}

fn entry_xml(role: &str, id: &str, ports: &str) -> String {
    let id = escape(id);
    if ports.is_empty() {
        format!("<{role} ID=\"{id}\"/>")
    } else {
        format!("<{role} ID=\"{id}\">{ports}</{role}>")
    }
}

/// Writes each attribute with a space before it.
fn attributes_xml(attributes: &[(String, String)]) -> String {
    let mut xml = String::new();
    for (name, value) in attributes {
        // An XML parser would read a plain line break in an attribute as a space.
        let value = escape(value).replace('\n', "&#10;");
        xml += &format!(" {name}=\"{value}\"");
    }
    xml
}

fn comment_xml(text: &str, indent: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{indent}<!-- {text} -->\n") }
}
