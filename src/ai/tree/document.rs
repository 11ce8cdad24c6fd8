//! Reading a tree file, whatever nodes it names.

use super::{Control, Leaf, MAX_DEPTH, MAX_NODES, TreeError, TreeFault};
use crate::base::format::{VERSION, without_mark};
use crate::base::named::Named;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub definitions: Vec<Definition>,
    /// The index of the definition to run.
    pub main: usize,
    /// The comment above `<root>`.
    pub comment: String,
    pub(super) declarations: Vec<Declaration>,
}

/// What a file says of a node of its own, kept so that saving loses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Declaration {
    pub id: String,
    /// `Action`, `Condition` and so on.
    pub role: String,
    /// Its entry in the file's model, if it has one.
    pub xml: Option<String>,
}

/// One `<BehaviorTree>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    pub id: String,
    /// Any besides its `ID`.
    pub attributes: Vec<(String, String)>,
    pub root: Element,
}

/// A node as written, with older and longer spellings brought to the current one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Element {
    pub kind: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub comment: String,
    pub line: u32,
}

/// On `<root>`. Other programs ignore it, and a file without it has version 1.
pub(super) const VERSION_KEY: &str = "vivarium_format";
pub(super) const LONG_SPELLINGS: [&str; 4] = ["Action", "Condition", "Control", "Decorator"];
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
            match error {
                // The first byte of every curly quote.
                roxmltree::Error::InvalidChar2("a quote", 0xE2, _) => TreeFault::CurlyQuotes,
                _ => TreeFault::NotXml(detail.replace(&format!(" at {place}"), "")),
            }
            .at(skipped + line)
        })?;
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let mut reader = Reader { line_ends, start, elements: 0, declarations: Vec::new() };
        let root = xml.root_element();
        if let Some(newer) = root
            .attribute(VERSION_KEY)
            .and_then(|it| it.trim().parse().ok())
            .filter(|&it| it > VERSION)
        {
            return Err(TreeFault::Newer(newer).at(reader.line(root)));
        }
        let definitions = reader.definitions(root)?;
        let main = find_main(&definitions, root.attribute("main_tree_to_execute"))
            .map_err(|fault| fault.at(reader.line(root)))?;
        Ok(Self {
            definitions,
            main,
            comment: comments_of(root),
            declarations: reader.declarations,
        })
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
    pub fn control(&self) -> Option<Control> {
        Control::from_name(&self.kind)
    }

    pub fn leaf<'a, Code>(&self, leaves: &'a [Leaf<Code>]) -> Option<&'a Leaf<Code>> {
        leaves.iter().find(|leaf| leaf.name.eq_ignore_ascii_case(&self.kind))
    }

    /// Its attributes, apart from those that name it.
    pub fn parameters(&self) -> impl Iterator<Item = &(String, String)> {
        self.attributes.iter().filter(|(name, _)| name != "name" && name != "ID")
    }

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
    declarations: Vec<Declaration>,
}

/// Those just above an element and, if it is the last, those below it.
fn comments_of(xml: Xml) -> String {
    let is_last = xml.next_sibling_element().is_none();
    let first = xml
        .prev_sibling_element()
        .map_or(xml.parent().and_then(|it| it.first_child()), |it| it.next_sibling());
    let around =
        first.iter().flat_map(Xml::next_siblings).take_while(|&node| is_last || node != xml);
    Vec::from_iter(around.filter(Xml::is_comment).filter_map(|node| node.text()).map(str::trim))
        .join("\n")
}

fn attributes_of(xml: Xml, keeps_id: bool) -> Vec<(String, String)> {
    let kept = xml.attributes().filter(|attribute| keeps_id || attribute.name() != "ID");
    kept.map(|attribute| (current_spelling(attribute.name()).into(), attribute.value().into()))
        .collect()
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
                xml.children().for_each(|entry| {
                    self.declare(entry, Some(&xml.document().input_text()[entry.range()]))
                });
                continue;
            }
            if tag != "BehaviorTree" {
                return Err(TreeFault::Unexpected(tag.into()).at(line));
            }
            let id = xml.attribute("ID").unwrap_or("Main").to_owned();
            if definitions.iter().any(|definition| definition.id == id) {
                return Err(TreeFault::DuplicateTree(id).at(line));
            }
            let Ok([mut root]) = <[Element; 1]>::try_from(self.children(xml, 1)?) else {
                return Err(TreeFault::NeedsOneChild(tag.into()).at(line));
            };
            root.comment = format!("{}\n{}", comments_of(xml), root.comment).trim().into();
            definitions.push(Definition { id, attributes: attributes_of(xml, false), root });
        }
        Ok(definitions)
    }

    fn declare(&mut self, xml: Xml, entry: Option<&str>) {
        if let Some(id) = xml.attribute("ID") {
            let (id, role, xml) =
                (id.into(), xml.tag_name().name().into(), entry.map(String::from));
            self.declarations.push(Declaration { id, role, xml });
        }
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
        if is_long {
            self.declare(xml, None);
        }
        let attributes = attributes_of(xml, !is_long);
        let children = self.children(xml, depth + 1)?;
        Ok(Element {
            kind: current_spelling(kind).into(),
            attributes,
            children,
            comment: comments_of(xml),
            line,
        })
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
