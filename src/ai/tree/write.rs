//! Writing a tree file that BehaviorTree.CPP and Groot open too: compact, and with a model.

use super::document::{LONG_SPELLINGS, VERSION_KEY};
use super::{Control, Document, Element, Leaf, LeafRole, Port};
use crate::base::format::{VERSION, escape};
use itertools::Itertools;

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

    /// Every leaf of the game, so that another editor offers them all; then the file's other nodes.
    fn model(&self, leaves: &[Leaf]) -> String {
        let mut entries = Vec::from_iter(leaves.iter().map(|leaf| {
            let port = |&Port { name, default, .. }: &Port| {
                let default = default.map_or(String::new(), |it| format!(" default=\"{it}\""));
                format!("<input_port name=\"{name}\" type=\"int\"{default}/>")
            };
            let role = if leaf.role == LeafRole::Condition { "Condition" } else { "Action" };
            (leaf.name, declaration(role, leaf.name, leaf.parameters.iter().map(port).collect()))
        }));
        entries
            .extend(self.declarations.iter().filter_map(|it| Some((&it.id[..], it.xml.clone()?))));
        for element in self
            .elements()
            .into_iter()
            .filter(|it| it.control().is_none_or(|it| it == Control::RandomFallback))
        {
            let names =
                element.parameters().map(|(name, _)| name).filter(|name| !name.starts_with('_'));
            let ports = names.map(|name| format!("<input_port name=\"{name}\"/>")).collect();
            entries.push((
                &element.kind,
                declaration(self.role(element, leaves), &element.kind, ports),
            ));
        }
        entries.iter().unique_by(|(id, _)| id).map(|(_, xml)| format!("    {xml}\n")).collect()
    }
}

fn declaration(role: &str, id: &str, ports: String) -> String {
    let rest = if ports.is_empty() { "/".into() } else { format!(">{ports}</{role}") };
    format!("<{role} ID=\"{}\"{rest}>", escape(id))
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
