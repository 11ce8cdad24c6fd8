//! Reading a tree file, whatever nodes it names.

use super::{MAX_DEPTH, MAX_NODES, TreeError, TreeFault};
use crate::format::without_mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub definitions: Vec<Definition>,
    /// The index of the definition to run.
    pub main: usize,
}

/// One `<BehaviorTree>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    pub id: String,
    pub root: Element,
}

/// A node as written, with older and longer spellings brought to the current one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    pub kind: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub line: u32,
}

const LONG_SPELLINGS: [&str; 4] = ["Action", "Condition", "Control", "Decorator"];
/// The format's own documentation uses the second spelling.
const MODELS: [&str; 2] = ["TreeNodesModel", "TreeNodeModel"];

fn current_spelling(name: &str) -> &str {
    match name {
        "SequenceStar" => "SequenceWithMemory",
        "SubTreePlus" => "SubTree",
        "success_threshold" => "success_count",
        "failure_threshold" => "failure_count",
        current => current,
    }
}

impl Document {
    pub fn read(text: &str) -> Result<Self, TreeError> {
        // An XML declaration must come first, but people leave blank lines above it.
        let body = without_mark(text);
        let start = text.find(body).unwrap_or(0);
        let skipped = text[..start].matches('\n').count() as u32;
        let xml = roxmltree::Document::parse(body).map_err(|error| {
            let (detail, place) = (error.to_string(), error.pos());
            let has_place = detail.ends_with(&format!(" at {place}")) || place.row > 1;
            let line = if has_place { place.row } else { body.lines().count().max(1) as u32 };
            TreeFault::NotXml(detail.replace(&format!(" at {place}"), "")).at(skipped + line)
        })?;
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let mut reader = Reader { line_ends, start, elements: 0 };
        let root = xml.root_element();
        let definitions = reader.definitions(root)?;
        let main = find_main(&definitions, root.attribute("main_tree_to_execute"))
            .map_err(|fault| fault.at(reader.line(root)))?;
        Ok(Self { definitions, main })
    }
}

fn find_main(definitions: &[Definition], named: Option<&str>) -> Result<usize, TreeFault> {
    if let Some(id) = named {
        let position = definitions.iter().position(|definition| definition.id == id);
        return position.ok_or_else(|| TreeFault::UnknownTree(id.into()));
    }
    let is_outermost = |&index: &usize| {
        let id = &definitions[index].id;
        definitions.iter().all(|other| other.id == *id || !other.root.includes(id))
    };
    let outermost: Vec<usize> = (0..definitions.len()).filter(is_outermost).collect();
    match outermost[..] {
        [main] => Ok(main),
        [] => Err(definitions
            .first()
            .map_or(TreeFault::NoTree, |first| TreeFault::Recursive(first.id.clone()))),
        _ => Err(TreeFault::NoMainTree(
            outermost.iter().map(|&index| definitions[index].id.clone()).collect(),
        )),
    }
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Its `name` attribute, or for a subtree its `ID`.
    pub fn label(&self) -> Option<&str> {
        self.attribute("name").or(self.attribute("ID"))
    }

    /// Itself and all beneath it, each before its children.
    pub fn in_order(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::in_order)).collect()
    }

    fn includes(&self, id: &str) -> bool {
        (self.kind == "SubTree" && self.attribute("ID") == Some(id))
            || self.children.iter().any(|child| child.includes(id))
    }
}

type Xml<'a> = roxmltree::Node<'a, 'a>;

struct Reader {
    line_ends: Vec<usize>,
    /// Where in the file the XML begins.
    start: usize,
    elements: usize,
}

impl Reader {
    fn line(&self, xml: Xml) -> u32 {
        1 + self.line_ends.partition_point(|&end| end < self.start + xml.range().start) as u32
    }

    fn definitions(&mut self, root: Xml) -> Result<Vec<Definition>, TreeError> {
        if !root.has_tag_name("root") {
            return Err(TreeFault::NoTree.at(self.line(root)));
        }
        let mut definitions: Vec<Definition> = Vec::new();
        for xml in root.children().filter(Xml::is_element) {
            let (tag, line) = (xml.tag_name().name(), self.line(xml));
            if MODELS.contains(&tag) {
                continue;
            }
            if tag != "BehaviorTree" {
                return Err(TreeFault::Unexpected(tag.into()).at(line));
            }
            let id = xml.attribute("ID").unwrap_or("Main").to_owned();
            if definitions.iter().any(|definition| definition.id == id) {
                return Err(TreeFault::DuplicateTree(id).at(line));
            }
            let Ok([root]) = <[Element; 1]>::try_from(self.children(xml, 1)?) else {
                return Err(TreeFault::NeedsOneChild(tag.into()).at(line));
            };
            definitions.push(Definition { id, root });
        }
        Ok(definitions)
    }

    fn children(&mut self, parent: Xml, depth: usize) -> Result<Vec<Element>, TreeError> {
        parent.children().filter(Xml::is_element).map(|xml| self.element(xml, depth)).collect()
    }

    fn element(&mut self, xml: Xml, depth: usize) -> Result<Element, TreeError> {
        let (tag, line) = (xml.tag_name().name(), self.line(xml));
        self.elements += 1;
        check_limits(self.elements, depth).map_err(|fault| fault.at(line))?;
        let is_long = LONG_SPELLINGS.contains(&tag);
        let kind = match xml.attribute("ID") {
            Some(id) if is_long => id,
            None if is_long => return Err(TreeFault::MissingId(tag.into()).at(line)),
            _ => tag,
        };
        let attributes = xml
            .attributes()
            .filter(|attribute| !(is_long && attribute.name() == "ID"))
            .map(|attribute| (current_spelling(attribute.name()).into(), attribute.value().into()))
            .collect();
        let children = self.children(xml, depth + 1)?;
        Ok(Element { kind: current_spelling(kind).into(), attributes, children, line })
    }
}

pub(super) fn check_limits(nodes: usize, depth: usize) -> Result<(), TreeFault> {
    if nodes > MAX_NODES {
        Err(TreeFault::TooManyNodes)
    } else if depth > MAX_DEPTH {
        Err(TreeFault::TooDeep)
    } else {
        Ok(())
    }
}
