//! The changes that a person can make to a tree by selecting a node. Each gives the tree's new text.

use super::Working;
use super::generate::name_number;
use crate::ai::game_tree::exam_tree::{MOST_VALUE, Node, NodeId};
use crate::ai::game_tree::{ExamTree, Turn};
use crate::base::format::number_in;
use crate::base::language::{Phrase, quoted};
use crate::phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Swaps the node with its neighbour, so that it is searched earlier or later.
    Shift {
        is_earlier: bool,
    },
    /// Gives a leaf its value, or an inner node its estimate.
    Value(String),
    Turn(Turn),
    AddChild,
    Remove,
    /// Sorts the children of every node, so that the best move comes first or last.
    Sort {
        is_best_first: bool,
    },
}

/// Returns the tree with the change made at `node`. The nodes keep their numbers, so the tree must be
/// written and read again before it is searched.
pub fn changed(working: &Working, node: NodeId, change: &Change) -> Result<ExamTree, Phrase> {
    let mut tree = working.tree().clone();
    match *change {
        Change::Shift { is_earlier } => {
            if let Some((parent, place)) = place_of(&tree, node) {
                let children = &mut tree.nodes[parent].children;
                let other = if is_earlier {
                    place.saturating_sub(1)
                } else {
                    (place + 1).min(children.len() - 1)
                };
                children.swap(place, other);
            }
        }
        Change::Value(ref text) if text.trim().is_empty() && !tree.is_leaf(node) => {
            tree.nodes[node].value = None
        }
        Change::Value(ref text) => {
            let refusal = || phrase!("game-tree-bad-value", word = quoted(text), most = MOST_VALUE);
            tree.nodes[node].value =
                Some(number_in(text).filter(|it| it.abs() <= MOST_VALUE).ok_or_else(refusal)?);
        }
        Change::Turn(turn) => {
            tree.nodes[node].turn = turn;
            even_out_chances(&mut tree, node);
        }
        Change::AddChild => add_child(&mut tree, node),
        Change::Remove => {
            if let Some((parent, place)) = place_of(&tree, node).filter(|_| can_remove(&tree, node))
            {
                tree.nodes[parent].children.remove(place);
                tree.nodes[parent].value =
                    tree.nodes[parent].value.or(tree.is_leaf(parent).then_some(0.0));
                even_out_chances(&mut tree, parent);
            }
        }
        Change::Sort { is_best_first } => {
            let values = working.true_values();
            for (id, node) in
                tree.nodes.iter_mut().enumerate().filter(|it| working.turn(it.0) != Turn::Chance)
            {
                let sign =
                    if (working.turn(id) == Turn::Max) == is_best_first { -1.0 } else { 1.0 };
                node.children.sort_by(|&a, &b| (sign * values[a]).total_cmp(&(sign * values[b])));
            }
        }
    }
    Ok(tree)
}

/// Returns a node's parent, and its place among that parent's children.
pub fn place_of(tree: &ExamTree, node: NodeId) -> Option<(NodeId, usize)> {
    let parent = tree.nodes[node].parent?;
    Some((parent, tree.nodes[parent].children.iter().position(|&child| child == node)?))
}

/// Says whether a node may go. The root must stay, and must keep a child.
pub fn can_remove(tree: &ExamTree, node: NodeId) -> bool {
    tree.nodes[node].parent.is_some() && tree.nodes[ExamTree::ROOT].children != [node]
}

fn add_child(tree: &mut ExamTree, node: NodeId) {
    if tree.is_leaf(node) {
        let is_under_max =
            tree.nodes[node].parent.is_some_and(|it| tree.nodes[it].turn == Turn::Max);
        tree.nodes[node].turn = if is_under_max { Turn::Min } else { Turn::Max };
    }
    if !tree.is_named(node) {
        let is_free =
            |name: &String| tree.nodes.iter().all(|it| !it.name.eq_ignore_ascii_case(name));
        tree.nodes[node].name =
            (0..).map(name_number).find(is_free).expect("there is no end to the names");
    }
    let (name, value) = (format!("{}.0", tree.name(node)), tree.nodes[node].value.or(Some(0.0)));
    let (children, comment) = Default::default();
    let leaf =
        Node { name, value, parent: Some(node), children, comment, ..tree.nodes[node].clone() };
    let id = tree.nodes.len();
    tree.nodes.push(leaf);
    tree.nodes[node].children.push(id);
    even_out_chances(tree, node);
}

/// Once a node's children have changed, their old probabilities would no longer add up to 1.
fn even_out_chances(tree: &mut ExamTree, node: NodeId) {
    for child in tree.nodes[node].children.clone() {
        tree.nodes[child].chance = None;
    }
}
