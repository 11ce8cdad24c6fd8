//! Turns a [`Document`] into a [`Tree`] that can run.
//!
//! Like a compiler, this step finds mistakes before anything runs. Every node must be either built
//! in or one of the game's leaves, and must have the right children and parameters. Each `SubTree`
//! node is also given a copy of the tree that it names.

use strsim::levenshtein;

use super::{
    Arguments, Control, Document, Element, Kind, Leaf, NodeId, Port, Tree, TreeError, TreeFault,
    TreeNode, check_limits,
};
use crate::base::named::{Named, place_of};

/// Nodes of BehaviorTree.CPP that we do not support. Most of them need a clock, threads or a
/// *blackboard*, which is a table of variables that the nodes share. We list them so that the
/// error can say "not supported" instead of suggesting a spelling mistake.
const UNSUPPORTED: &[&str] = &[
    "AsyncFallback",
    "AsyncSequence",
    "Delay",
    "LoopBool",
    "LoopDouble",
    "LoopInt",
    "LoopString",
    "ManualSelector",
    "Precondition",
    "Script",
    "ScriptCondition",
    "SetBlackboard",
    "SkipUnlessUpdated",
    "Sleep",
    "Switch2",
    "Switch3",
    "Switch4",
    "Switch5",
    "Switch6",
    "Timeout",
    "TryCatch",
    "UnsetBlackboard",
    "WaitValueUpdate",
    "WasEntryUpdated",
];

/// Attributes that any node may have, and that are not parameters. They name or describe the node,
/// or say how a subtree shares the blackboard, which makes no difference here.
const HARMLESS_ATTRIBUTES: &[&str] =
    &["name", "ID", "_description", "_autoremap", "__autoremap", "__shared_blackboard"];

impl<Code: Copy> Tree<Code> {
    /// Reads a tree from XML, and checks it against the `leaves` that the game offers.
    /// The error gives the line of a mistake.
    pub fn read(text: &str, leaves: &[Leaf<Code>]) -> Result<Self, TreeError> {
        let document = Document::read(text)?;
        let mut compiler = Compiler {
            document: &document,
            leaves,
            nodes: Vec::new(),
            being_expanded: vec![document.main],
        };
        compiler.add(&document.definitions[document.main].root, 1)?;
        Ok(Self { nodes: compiler.nodes, source: text.into() })
    }
}

struct Compiler<'a, Code> {
    document: &'a Document,
    leaves: &'a [Leaf<Code>],
    /// The nodes that have been built so far.
    nodes: Vec<TreeNode<Code>>,
    /// The indices of the definitions that we are inside, starting with the main tree. A `SubTree`
    /// that names one of these would contain itself, and so would never end.
    being_expanded: Vec<usize>,
}

impl<Code: Copy> Compiler<'_, Code> {
    /// Adds a node for this element, and then nodes for everything below it. The root has depth 1.
    fn add(&mut self, element: &Element, depth: usize) -> Result<NodeId, TreeError> {
        let at_line = |fault: TreeFault| fault.at(element.line);
        let id = self.nodes.len();
        check_limits(id + 1, depth).map_err(at_line)?;
        let node = self.childless_node(element).map_err(at_line)?;
        self.nodes.push(node);

        if let Kind::Control(Control::SubTree) = self.nodes[id].kind {
            let definition = self.definition_named_by(element).map_err(at_line)?;
            self.being_expanded.push(definition);
            let root = self.add(&self.document.definitions[definition].root, depth + 1)?;
            self.being_expanded.pop();
            self.nodes[id].children.push(root);
        } else {
            for child_element in &element.children {
                let child = self.add(child_element, depth + 1)?;
                self.nodes[id].children.push(child);
            }
        }
        Ok(id)
    }

    /// Checks one element and builds its node. The caller adds the children afterwards.
    fn childless_node(&self, element: &Element) -> Result<TreeNode<Code>, TreeFault> {
        let kind = self.kind_of(element)?;
        let parameters = match kind {
            Kind::Control(control) => {
                control.check_children(element.children.len())?;
                control.parameters(element.children.len())
            }
            Kind::Leaf(leaf) if element.children.is_empty() => leaf.parameters.to_vec(),
            Kind::Leaf(leaf) => return Err(TreeFault::NeedsNoChild(leaf.name.into())),
        };
        check_attributes(element, &parameters)?;

        let mut arguments = Vec::new();
        for parameter in &parameters {
            arguments.push((parameter.name, read_argument(element, parameter)?));
        }
        Ok(TreeNode {
            kind,
            attributes: element.attributes.clone(),
            arguments: Arguments(arguments),
            children: Vec::new(),
            line: element.line,
        })
    }

    /// Finds the built-in node or the leaf that an element names.
    fn kind_of(&self, element: &Element) -> Result<Kind<Code>, TreeFault> {
        if let Some(control) = element.control() {
            Ok(Kind::Control(control))
        } else if let Some(&leaf) = element.leaf(self.leaves) {
            Ok(Kind::Leaf(leaf))
        } else if let Some(index) = place_of(&element.kind, UNSUPPORTED) {
            Err(TreeFault::UnsupportedNode(UNSUPPORTED[index]))
        } else {
            Err(self.unknown_node(&element.kind))
        }
    }

    /// Builds the error for an unknown name, and suggests the known name with the lowest *edit
    /// distance* from it. That distance is the number of letters to add, remove or replace.
    fn unknown_node(&self, name: &str) -> TreeFault {
        // Comparing a huge name would be slow, so we keep only its beginning.
        let typed: String = name.chars().take(64).collect();
        // Many textbooks call a fallback a selector.
        let meant = typed.replace("Selector", "Fallback");

        let mut known_names: Vec<&str> = self.leaves.iter().map(|leaf| leaf.name).collect();
        known_names.extend(Control::NAMES);
        let nearest = known_names.into_iter().min_by_key(|known| levenshtein(known, &meant));
        TreeFault::UnknownNode { node: typed, nearest: nearest.unwrap_or_default() }
    }

    /// Returns the index of the definition that a `SubTree` element names in its `ID` attribute.
    fn definition_named_by(&self, subtree: &Element) -> Result<usize, TreeFault> {
        let Some(id) = subtree.attribute("ID") else {
            return Err(TreeFault::MissingId("SubTree".into()));
        };
        let definitions = &self.document.definitions;
        let Some(index) = definitions.iter().position(|definition| definition.id == id) else {
            return Err(TreeFault::UnknownTree(id.into()));
        };
        if self.being_expanded.contains(&index) {
            return Err(TreeFault::Recursive(id.into()));
        }
        Ok(index)
    }
}

/// Refuses any attribute that we cannot honour. If we silently ignored it, the tree would not do
/// what its author meant.
fn check_attributes(element: &Element, parameters: &[Port]) -> Result<(), TreeFault> {
    let known: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
    for (name, value) in &element.attributes {
        if HARMLESS_ATTRIBUTES.contains(&name.as_str()) || value.trim().is_empty() {
            continue;
        }
        let node = element.kind.clone();
        let attribute = name.clone();
        // In BehaviorTree.CPP, `_skipIf="…"` is a script and `cells="{far}"` reads the blackboard.
        if name.starts_with('_') || value.trim_start().starts_with('{') {
            return Err(TreeFault::Unsupported { node, attribute });
        }
        if !known.contains(&name.as_str()) {
            return Err(TreeFault::UnknownParameter { node, attribute, known });
        }
    }
    Ok(())
}

/// Reads the value of one parameter, or uses its default if the element does not give one.
fn read_argument(element: &Element, parameter: &Port) -> Result<i32, TreeFault> {
    let &Port { name: attribute, default, min, max } = parameter;
    let node = element.kind.clone();

    // The editor Groot writes a parameter that is not set as an empty attribute.
    let text = element.attribute(attribute).unwrap_or_default().trim();
    if text.is_empty() {
        return default.ok_or(TreeFault::MissingParameter { node, attribute });
    }

    let is_switch = min == 0 && max == 1;
    let number = if is_switch && text.eq_ignore_ascii_case("false") {
        Some(0)
    } else if is_switch && text.eq_ignore_ascii_case("true") {
        Some(1)
    } else {
        text.parse().ok()
    };
    match number {
        Some(number) if (min..=max).contains(&number) => Ok(number),
        _ => Err(TreeFault::BadParameter { node, attribute, value: text.into(), min, max }),
    }
}
