//! Writing a tree file that BehaviorTree.CPP and Groot open too: compact, and with a model.

use super::document::{LONG_SPELLINGS, VERSION_KEY};
use super::{Control, Document, Element, Leaf, LeafRole};
use crate::base::format::{VERSION, escape};

impl Document {
    /// `leaves` are those of the game that it is meant for.
    pub fn write(&self, leaves: &[Leaf]) -> String {
        let (mut xml, main) = (comment(&self.comment, ""), escape(&self.definitions[self.main].id));
        xml += &format!(
            "<root BTCPP_format=\"4\" {VERSION_KEY}=\"{VERSION}\" main_tree_to_execute=\"{main}\">\n"
        );
        for definition in &self.definitions {
            let (id, others) = (escape(&definition.id), attributes(&definition.attributes));
            let root = self.element_xml(&definition.root, "    ", leaves);
            xml += &format!("  <BehaviorTree ID=\"{id}\"{others}>\n{root}  </BehaviorTree>\n");
        }
        format!("{xml}  <TreeNodesModel>\n{}  </TreeNodesModel>\n</root>\n", self.model(leaves))
    }

    fn element_xml(&self, element: &Element, indent: &str, leaves: &[Leaf]) -> String {
        let (kind, others) = (&element.kind[..], attributes(&element.attributes));
        let can_be_tag = kind.starts_with(|sign: char| sign.is_ascii_alphabetic())
            && kind.chars().all(|sign| sign.is_ascii_alphanumeric() || "_-.".contains(sign))
            && !LONG_SPELLINGS.contains(&kind);
        let (tag, id) = match can_be_tag {
            true => (kind, String::new()),
            false => (self.role(element, leaves), format!(" ID=\"{}\"", escape(kind))),
        };
        let child = |child| self.element_xml(child, &format!("{indent}  "), leaves);
        let rest = match String::from_iter(element.children.iter().map(child)) {
            children if children.is_empty() => "/".into(),
            children => format!(">\n{children}{indent}</{tag}"),
        };
        format!("{}{indent}<{tag}{id}{others}{rest}>\n", comment(&element.comment, indent))
    }

    /// As the game or the file has it, or else as its children suggest.
    fn role(&self, element: &Element, leaves: &[Leaf]) -> &str {
        let declared = self
            .declarations
            .iter()
            .find(|it| it.id == element.kind && LONG_SPELLINGS.contains(&&it.role[..]));
        match (element.leaf(leaves).map(|leaf| leaf.role), declared, element.children.len()) {
            (Some(LeafRole::Condition), ..) => "Condition",
            (None, Some(declared), _) => &declared.role,
            (_, _, 0) => "Action",
            (_, _, 1) if element.control().is_none() => "Decorator",
            _ => "Control",
        }
    }

    /// The file's own entries, then one for each other node that BehaviorTree.CPP lacks.
    fn model(&self, leaves: &[Leaf]) -> String {
        let own = self.declarations.iter().filter_map(|it| Some((&it.id, it.xml.clone()?)));
        let mut entries: Vec<(&String, String)> = own.collect();
        for element in self.elements() {
            let is_built_in = element.control().is_some_and(|it| it != Control::RandomFallback);
            if is_built_in || entries.iter().any(|(id, _)| **id == element.kind) {
                continue;
            }
            let names: Vec<&str> = match element.leaf(leaves) {
                Some(leaf) => leaf.parameters.iter().map(|parameter| parameter.name).collect(),
                None => element.parameters().map(|(name, _)| &name[..]).collect(),
            };
            let ports = names.iter().filter(|name| !name.starts_with('_'));
            let ports =
                String::from_iter(ports.map(|name| format!("<input_port name=\"{name}\"/>")));
            let (role, id) = (self.role(element, leaves), escape(&element.kind));
            let rest = if ports.is_empty() { "/".into() } else { format!(">{ports}</{role}") };
            entries.push((&element.kind, format!("<{role} ID=\"{id}\"{rest}>")));
        }
        entries.iter().map(|(_, xml)| format!("    {xml}\n")).collect()
    }
}

fn attributes(attributes: &[(String, String)]) -> String {
    let pair = |(name, value): &(String, String)| {
        format!(" {name}=\"{}\"", escape(value).replace('\n', "&#10;"))
    };
    attributes.iter().map(pair).collect()
}

fn comment(text: &str, indent: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{indent}<!-- {text} -->\n") }
}
