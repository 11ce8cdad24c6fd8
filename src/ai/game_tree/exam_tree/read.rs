//! Reads an exam tree from its text, and refuses anything that is not a tree.

use std::collections::BTreeMap;

use super::words::{Child, Line};
use super::{ExamTree, Node, NodeId};
use crate::ai::game_tree::Turn;
use crate::base::format::with_plain_lines;
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::phrase;

/// The most nodes that a tree may have.
pub const MOST_NODES: usize = 5000;
/// The most levels that may lie below the root. The searches are recursive, and a stack is not endless.
pub const MOST_LEVELS: usize = 300;
/// No value may be further from zero than this.
pub const MOST_VALUE: f64 = 1e6;
const MOST_BYTES: usize = 500_000;

/// The children of a node, each with its probability if one is written.
type Children = Vec<(Option<f64>, Child)>;

/// What the lines say about one name.
#[derive(Default)]
struct Definition {
    /// The name, as it was first written on the left of a line.
    name: String,
    line: u32,
    comment: String,
    inner: Option<(Turn, Children)>,
    value: Option<f64>,
    /// The node that has been made from this definition.
    node: Option<NodeId>,
}

#[derive(Default)]
struct Reader {
    /// The definitions, by their names in lower case.
    definitions: BTreeMap<String, Definition>,
    root: Option<String>,
    nodes: Vec<Node>,
    comments: Vec<String>,
}

fn at(line: u32, fault: Phrase) -> Phrase {
    phrase!("at-line", line, fault)
}

impl ExamTree {
    /// Says whether a text is meant as a tree, even if it has a mistake: some line of it is an inner node.
    pub fn is_one(text: &str) -> bool {
        let is_inner = |line: &str| {
            line.contains(':') && line.split_whitespace().next().and_then(Turn::from_name).is_some()
        };
        with_plain_lines(text).lines().any(is_inner)
    }

    /// Reads a tree. Letter case does not matter. A refusal names the line that is at fault.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let mut reader = Reader::default();
        let mut bytes = 0;
        for (line, text) in (1..).zip(with_plain_lines(text).lines()) {
            bytes += text.len() + 1;
            if bytes > MOST_BYTES {
                return Err(at(line, phrase!("game-tree-too-long", most = MOST_BYTES / 1000)));
            }
            reader.take_line(line, text).map_err(|fault| at(line, fault))?;
        }

        let root = reader.root.clone().ok_or(phrase!("game-tree-empty"))?;
        reader.grow(&Child::Named(root), None, None, 0)?;

        // An inner node that is left over is named first, since its children are left over only through it.
        let left_over = reader.definitions.values().filter(|it| it.node.is_none());
        match left_over.min_by_key(|it| (it.inner.is_none(), it.line)) {
            Some(it) => Err(at(it.line, phrase!("game-tree-detached", name = it.name))),
            None => Ok(Self { nodes: reader.nodes, comments: reader.comments }),
        }
    }
}

impl Reader {
    fn take_line(&mut self, line: u32, text: &str) -> Result<(), Phrase> {
        let (text, comment) = text.split_once('#').unwrap_or((text, ""));
        let comment = comment.trim().to_owned();
        if text.trim().is_empty() {
            self.comments.extend(Some(comment).filter(|it| !it.is_empty()));
            return Ok(());
        }

        let read = Line::read(text.trim())?;
        let (Line::Inner { name, .. } | Line::Value { name, .. }) = &read;
        let first = || Definition { name: name.clone(), line, ..Definition::default() };
        let definition = self.definitions.entry(name.to_lowercase()).or_insert_with(first);
        definition.comment = format!("{} {comment}", definition.comment).trim().into();
        let is_repeated = match read {
            Line::Inner { turn, name, children } => {
                check_children(turn, &name, &children)?;
                self.root.get_or_insert(name);
                definition.line = line;
                definition.inner.replace((turn, children)).is_some()
            }
            Line::Value { value, .. } => definition.value.replace(value).is_some(),
        };
        if is_repeated {
            return Err(phrase!("game-tree-defined-twice", name = definition.name));
        }
        Ok(())
    }

    /// Adds a node and everything below it. `level` counts the nodes above it.
    fn grow(
        &mut self,
        child: &Child,
        chance: Option<f64>,
        parent: Option<NodeId>,
        level: usize,
    ) -> Result<(), Phrase> {
        let line = parent.map_or(1, |parent| self.nodes[parent].line);
        if self.nodes.len() == MOST_NODES || level > MOST_LEVELS {
            let fault = phrase!("game-tree-too-large", nodes = MOST_NODES, levels = MOST_LEVELS);
            return Err(at(line, fault));
        }

        let id = self.nodes.len();
        let (name, comment, children) = Default::default();
        let mut node =
            Node { name, turn: Turn::Max, value: None, parent, children, chance, line, comment };
        let mut below = Vec::new();
        match child {
            Child::Leaf(value) => {
                let parent = &self.nodes[parent.expect("the root has a name")];
                node.name = format!("{}.{}", parent.name, parent.children.len() + 1);
                node.value = Some(*value);
            }
            Child::Named(name) => {
                let definition = self.unused(name, parent).map_err(|fault| at(line, fault))?;
                definition.node = Some(id);
                node.name.clone_from(&definition.name);
                node.comment.clone_from(&definition.comment);
                (node.value, node.line) = (definition.value, definition.line);
                (node.turn, below) = definition.inner.take().unwrap_or((Turn::Max, below));
            }
        }
        self.nodes.push(node);
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        below.iter().try_for_each(|(chance, child)| self.grow(child, *chance, Some(id), level + 1))
    }

    /// Finds the definition of a name that `parent` lists, provided that it is not in the tree already.
    fn unused(&mut self, name: &str, parent: Option<NodeId>) -> Result<&mut Definition, Phrase> {
        let Some(definition) = self.definitions.get_mut(&name.to_lowercase()) else {
            return Err(phrase!("game-tree-unknown", name));
        };
        let Some(used) = definition.node else { return Ok(definition) };
        let mut above = std::iter::successors(parent, |&node| self.nodes[node].parent);
        Err(match self.nodes[used].parent {
            Some(first) if !above.any(|node| node == used) => {
                phrase!("game-tree-two-parents", name, parent = self.nodes[first].name)
            }
            _ => phrase!("game-tree-cycle", name),
        })
    }
}

fn check_children(turn: Turn, name: &str, children: &[(Option<f64>, Child)]) -> Result<(), Phrase> {
    let chances = Vec::from_iter(children.iter().filter_map(|(chance, _)| *chance));
    let sum: f64 = chances.iter().sum();
    if children.is_empty() {
        Err(phrase!("game-tree-no-children", name))
    } else if chances.is_empty() {
        Ok(())
    } else if turn != Turn::Chance {
        Err(phrase!("game-tree-stray-chance", name))
    } else if chances.len() < children.len() {
        Err(phrase!("game-tree-some-chances", name))
    } else if (sum - 1.0).abs() > 1e-9 {
        let sum = crate::base::format::rounded(sum, 9).to_string();
        Err(phrase!("game-tree-bad-sum", name, sum))
    } else {
        Ok(())
    }
}
