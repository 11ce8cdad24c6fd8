//! Checking a document against a game's leaves, to get a tree that can run.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::document::check_limits;
use super::{Arguments, Document, Element, EndlessLoop, Leaf, Port, TreeError, TreeFault};
use crate::base::named::{Named, place_of};

/// The nodes that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
pub enum Control {
    Sequence,
    Fallback,
    ReactiveSequence,
    ReactiveFallback,
    SequenceWithMemory,
    RandomFallback,
    Parallel,
    ParallelAll,
    IfThenElse,
    WhileDoElse,
    Inverter,
    ForceSuccess,
    ForceFailure,
    Repeat,
    #[strum(serialize = "RetryUntilSuccessful")]
    Retry,
    KeepRunningUntilFailure,
    RunOnce,
    SubTree,
    AlwaysSuccess,
    AlwaysFailure,
}

/// Nodes of BehaviorTree.CPP that need a clock, a blackboard or threads.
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

/// They name a node, or say how a subtree shares the blackboard, which no leaf here reads.
const HARMLESS_ATTRIBUTES: &[&str] =
    &["name", "ID", "_description", "_autoremap", "__autoremap", "__shared_blackboard"];

impl Control {
    pub fn parameters(self, children: usize) -> Vec<Port> {
        let most = children as i32;
        let count = |name, default| Port { name, default, min: -most, max: most };
        let loops = |name| Port { name, default: None, min: -1, max: i32::MAX };
        match self {
            Self::Parallel => {
                vec![count("success_count", Some(-1)), count("failure_count", Some(1))]
            }
            Self::ParallelAll => vec![count("max_failures", Some(1))],
            Self::RunOnce => vec![Port { name: "then_skip", default: Some(1), min: 0, max: 1 }],
            Self::Repeat => vec![loops("num_cycles")],
            Self::Retry => vec![loops("num_attempts")],
            _ => Vec::new(),
        }
    }

    pub fn most_children(self) -> usize {
        use Control::*;
        match self {
            SubTree | AlwaysSuccess | AlwaysFailure => 0,
            Inverter
            | ForceSuccess
            | ForceFailure
            | Repeat
            | Retry
            | KeepRunningUntilFailure
            | RunOnce => 1,
            IfThenElse | WhileDoElse => 3,
            _ => usize::MAX,
        }
    }

    fn check_children(self, count: usize) -> Result<(), TreeFault> {
        match (self.most_children(), count) {
            (0, 1..) => Err(TreeFault::NeedsNoChild(self.name().into())),
            (1, 0 | 2..) => Err(TreeFault::NeedsOneChild(self.name().into())),
            (3, ..2 | 4..) => Err(TreeFault::NeedsBranches(self.name())),
            (2.., 0) => Err(TreeFault::NeedsChildren(self.name().into())),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Kind<Code> {
    Control(Control),
    Leaf(Leaf<Code>),
}

/// An index into [`Tree::nodes`].
pub type NodeId = usize;

#[derive(Debug)]
pub struct TreeNode<Code> {
    pub kind: Kind<Code>,
    /// As they were written.
    attributes: Vec<(String, String)>,
    pub arguments: Arguments,
    pub children: Vec<NodeId>,
    pub line: u32,
}

impl<Code> TreeNode<Code> {
    pub fn label(&self) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == "name").map(|(_, label)| &label[..])
    }

    pub fn name(&self) -> &'static str {
        match &self.kind {
            Kind::Control(control) => control.name(),
            Kind::Leaf(leaf) => leaf.name,
        }
    }
}

#[derive(Debug)]
pub struct Tree<Code> {
    /// The root first, and each node before its children. Subtrees are expanded.
    pub nodes: Vec<TreeNode<Code>>,
    /// The file that it was read from.
    pub source: String,
}

impl<Code> Tree<Code> {
    /// The tree as it runs, for drawing: its elements come in the order of [`Self::nodes`].
    pub fn expanded(&self, id: NodeId) -> Element {
        let node = &self.nodes[id];
        let (kind, attributes) = (node.name().into(), node.attributes.clone());
        let children = node.children.iter().map(|&child| self.expanded(child)).collect();
        Element { kind, attributes, children, comment: String::new(), line: node.line }
    }

    pub fn blame(&self, EndlessLoop(id): EndlessLoop) -> TreeError {
        TreeFault::Endless(self.nodes[id].name()).at(self.nodes[id].line)
    }
}

impl<Code> PartialEq for Tree<Code> {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl<Code: Copy> Tree<Code> {
    pub fn read(text: &str, leaves: &[Leaf<Code>]) -> Result<Self, TreeError> {
        let document = Document::read(text)?;
        let mut compiler = Compiler {
            document: &document,
            leaves,
            nodes: Vec::new(),
            within: vec![document.main],
        };
        compiler.add(&document.definitions[document.main].root, 1)?;
        Ok(Self { nodes: compiler.nodes, source: text.into() })
    }
}

struct Compiler<'a, Code> {
    document: &'a Document,
    leaves: &'a [Leaf<Code>],
    nodes: Vec<TreeNode<Code>>,
    /// The definitions being expanded, outermost first.
    within: Vec<usize>,
}

impl<Code: Copy> Compiler<'_, Code> {
    fn add(&mut self, element: &Element, depth: usize) -> Result<NodeId, TreeError> {
        let id = self.nodes.len();
        let at_line = |fault: TreeFault| fault.at(element.line);
        check_limits(id + 1, depth).map_err(at_line)?;
        self.nodes.push(self.childless_node(element).map_err(at_line)?);
        self.nodes[id].children = if let Kind::Control(Control::SubTree) = self.nodes[id].kind {
            let definition = self.included_by(element).map_err(at_line)?;
            self.within.push(definition);
            let root = self.add(&self.document.definitions[definition].root, depth + 1)?;
            self.within.pop();
            vec![root]
        } else {
            let children = element.children.iter().map(|child| self.add(child, depth + 1));
            children.collect::<Result<_, _>>()?
        };
        Ok(id)
    }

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
        let arguments = parameters.iter().map(|port| Ok((port.name, argument(element, port)?)));
        Ok(TreeNode {
            kind,
            attributes: element.attributes.clone(),
            arguments: Arguments(arguments.collect::<Result<_, _>>()?),
            children: Vec::new(),
            line: element.line,
        })
    }

    fn kind_of(&self, element: &Element) -> Result<Kind<Code>, TreeFault> {
        element
            .control()
            .map(Kind::Control)
            .or(element.leaf(self.leaves).copied().map(Kind::Leaf))
            .ok_or_else(|| {
                if let Some(place) = place_of(&element.kind, UNSUPPORTED) {
                    return TreeFault::UnsupportedNode(UNSUPPORTED[place]);
                }
                // Only the start of an absurdly long name is compared, to stay quick.
                let typed: String = element.kind.chars().take(64).collect();
                let known =
                    self.leaves.iter().map(|leaf| leaf.name).chain(Control::NAMES.iter().copied());
                // Most textbooks call a fallback a selector.
                let meant = typed.replace("Selector", "Fallback");
                let nearest = known.min_by_key(|known| strsim::levenshtein(known, &meant));
                TreeFault::UnknownNode { node: typed, nearest: nearest.unwrap_or_default() }
            })
    }

    fn included_by(&self, subtree: &Element) -> Result<usize, TreeFault> {
        let id = subtree.attribute("ID").ok_or_else(|| TreeFault::MissingId("SubTree".into()))?;
        match self.document.definitions.iter().position(|definition| definition.id == id) {
            None => Err(TreeFault::UnknownTree(id.into())),
            Some(index) if self.within.contains(&index) => Err(TreeFault::Recursive(id.into())),
            Some(index) => Ok(index),
        }
    }
}

/// An attribute that we would ignore is an error: the tree would not do what its author meant.
fn check_attributes(element: &Element, parameters: &[Port]) -> Result<(), TreeFault> {
    let known: Vec<_> = parameters.iter().map(|parameter| parameter.name).collect();
    for (name, value) in &element.attributes {
        let (node, attribute) = (element.kind.clone(), name.clone());
        if HARMLESS_ATTRIBUTES.contains(&name.as_str()) || value.trim().is_empty() {
            continue;
        } else if name.starts_with('_') || value.trim_start().starts_with('{') {
            return Err(TreeFault::Unsupported { node, attribute });
        } else if !known.contains(&name.as_str()) {
            return Err(TreeFault::UnknownParameter { node, attribute, known });
        }
    }
    Ok(())
}

fn argument(element: &Element, parameter: &Port) -> Result<i32, TreeFault> {
    let &Port { name: attribute, default, min, max } = parameter;
    let node = element.kind.clone();
    // Groot writes a parameter that is not set as "".
    match element.attribute(attribute).map(str::trim).filter(|value| !value.is_empty()) {
        None => default.ok_or(TreeFault::MissingParameter { node, attribute }),
        Some(value) => {
            let switch = place_of(value, &["false", "true"]).filter(|_| (min, max) == (0, 1));
            let number = value
                .parse()
                .ok()
                .or(switch.map(|it| it as i32))
                .filter(|number| (min..=max).contains(number));
            number.ok_or(TreeFault::BadParameter { node, attribute, value: value.into(), min, max })
        }
    }
}
