//! A student's own search of an exam tree: asking it, and judging what it gives.

use std::task::{Poll, ready};

use itertools::Itertools;
use serde_json::{Value, json};

use super::imitation::most_cautious_order;
use super::working::is_same;
use super::{Limit, Method, Mistake, Working};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::ai::game_tree::{Decision, DepthFirst, ExamTree, GameTree, Prune, Recording, Turn};
use crate::base::format::rounded;
use crate::base::language::{Phrase, Worded, quoted};
use crate::base::named::Named;
use crate::phrase;
use crate::sim::program::{Conversation, Failure, Reply};

/// The message that asks for a search. The tree is in the briefing.
pub const QUESTION: &str = r#"{"type":"tick","tick":0}"#;

/// What a search has found, and which nodes it generated on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub value: f64,
    pub best_move: Option<NodeId>,
    /// The root, and then the result of each call of `game.result`.
    pub order: Vec<NodeId>,
}

/// What is wrong with a student's search.
pub struct Complaint {
    pub fault: Phrase,
    /// The usual mistake that would give exactly this search, if there is one.
    pub mistake: Option<Mistake>,
}

impl Found {
    pub fn by(working: &Working) -> Self {
        let decision = working.decision();
        Self { value: decision.value, best_move: decision.best_move, order: working.visited() }
    }

    pub fn summary(&self, working: &Working) -> Phrase {
        let (value, count) = (worded(self.value), self.order.len());
        match self.best_move {
            Some(child) => {
                phrase!("found-value-and-move", value, count, name = working.tree().name(child))
            }
            None => phrase!("found-value", value, count),
        }
    }
}

/// Writes a value as Python would print it, which is how its author will look for it.
fn worded(value: f64) -> Phrase {
    rounded(value, 6).to_string().phrase()
}

impl Working {
    /// Says whose turn a program is told it is. A leaf continues the pattern, as a real game's last state would.
    pub(super) fn turn_for_program(&self, node: NodeId) -> Turn {
        match self.tree().nodes[node].parent.filter(|_| self.tree().is_leaf(node)) {
            Some(parent) if self.turn(parent) == Turn::Max => Turn::Min,
            Some(_) => Turn::Max,
            None => self.turn(node),
        }
    }

    /// Returns the children that a program is offered. It must count rounds itself, but not levels.
    pub(super) fn children_for_program(&self, node: NodeId) -> &[NodeId] {
        match self.method.limit {
            Limit::Levels(_) => self.game.children(node),
            Limit::None | Limit::Rounds(_) => &self.tree().nodes[node].children,
        }
    }

    /// Returns the argument `rounds` for a program. With no such limit, it is enough for the whole tree.
    pub fn rounds_for_program(&self) -> u32 {
        let tree = self.tree();
        let rounds_above =
            |node| tree.ancestors(node).filter(|it| tree.turn(it) == Turn::Max).count() as u32;
        match self.method.limit {
            Limit::Rounds(rounds) => rounds,
            Limit::None | Limit::Levels(_) => {
                (0..tree.nodes.len()).map(rounds_above).fold(1, u32::max)
            }
        }
    }
}

/// Makes what the message `start` says of the tree. A sandbox keeps `nodes` to itself.
pub fn briefing(working: &Working) -> Value {
    let tree = working.tree();
    let node = |id: NodeId| {
        let edge = |&child: &NodeId| json!([tree.name(child), child, tree.chance(&id, child)]);
        json!({
            "name": tree.name(id),
            "turn": working.turn_for_program(id).name(),
            "value": tree.nodes[id].value,
            "moves": working.children_for_program(id).iter().map(edge).collect_vec(),
        })
    };
    json!({"game": super::NAME, "rounds": working.rounds_for_program(), "nodes": (0..tree.nodes.len()).map(node).collect_vec()})
}

/// Asks the program to search the tree. Returns its result, and what it printed.
pub fn ask(
    conversation: &mut Conversation,
    working: &Working,
) -> Poll<Result<(Found, String), Failure>> {
    let reply = ready!(conversation.ask(&|| briefing(working), &|| QUESTION.into()))?;
    Poll::Ready(
        read(&reply, working)
            .map(|found| (found, reply.log.clone()))
            .map_err(|reason| reply.refuse(reason)),
    )
}

fn read(reply: &Reply, working: &Working) -> Result<Found, Phrase> {
    let tree = working.tree();
    // JSON has no infinity, so that comes as text.
    let value = reply.get("value");
    let value = value
        .as_f64()
        .or_else(|| value.as_str()?.parse().ok())
        .ok_or(phrase!("answer-has-no-value"))?;

    let best_move = match reply.get("move") {
        Value::Null => None,
        written => {
            let is_it = |child: &NodeId| written.as_str() == Some(tree.name(*child));
            let child = tree.nodes[ExamTree::ROOT].children.iter().copied().find(is_it);
            let found = quoted(&written.as_str().map_or(written.to_string(), String::from));
            Some(child.ok_or(phrase!("answer-is-no-root-move", found))?)
        }
    };

    // Only outside the sandbox is a program's own list believed.
    let own_list = || serde_json::from_value(reply.get("order")).unwrap_or_default();
    let generated: Vec<NodeId> = reply.expansions.clone().map_or_else(own_list, |it| it.order);
    let order =
        [ExamTree::ROOT].into_iter().chain(generated).filter(|&node| node < tree.nodes.len());
    Ok(Found { value, best_move, order: order.collect() })
}

/// Runs the search that a student's is compared with. Monte Carlo search gives way to minimax.
fn reference(working: &Working, prune: Prune) -> Found {
    let search = Method { prune, ..working.method }.depth_first().unwrap_or(DepthFirst::Minimax);
    let mut recording = Recording::default();
    let Decision { value, best_move } =
        search.search(&working.game, &ExamTree::ROOT, u32::MAX, &mut recording);
    let order = [ExamTree::ROOT].into_iter().chain(recording.moves_made()).collect();
    Found { value, best_move, order }
}

/// Returns the nodes of our search, under the convention for pruning that the student's follows longest.
pub fn closest_order(working: &Working, found: &Found) -> Vec<NodeId> {
    let agreement = |(prune, order): &(Prune, Vec<NodeId>)| {
        let parts_at = parting(order, &found.order).map_or(usize::MAX, |it| it.0);
        (parts_at, *prune == working.method.prune)
    };
    let orders = Prune::ALL.iter().map(|&prune| (prune, reference(working, prune).order));
    orders.max_by_key(agreement).expect("there are two conventions").1
}

/// Says what is wrong with a search, if anything is. Any best move is right, and so is every usual
/// convention for pruning.
pub fn verdict(working: &Working, found: &Found) -> Option<Complaint> {
    let (right, name) = (reference(working, Prune::Equal), |node| working.tree().name(node));
    let missing_from = |order: &[NodeId], others: &[NodeId]| {
        let mut is_there = vec![false; working.tree().nodes.len()];
        order.iter().for_each(|&node| is_there[node] = true);
        others.iter().copied().find(|&node| !is_there[node])
    };

    let fault = match found.best_move {
        // A Monte Carlo search gives only a sample of the value, so it is judged by its move.
        _ if !is_same(found.value, right.value) && working.method.depth_first().is_some() => {
            phrase!(
                "search-has-wrong-value",
                own = worded(found.value),
                right = worded(right.value)
            )
        }
        None if right.best_move.is_some() => phrase!("search-has-no-move"),
        Some(child) if right.best_move.is_some() && !working.is_a_best_move(child) => {
            phrase!(
                "search-has-wrong-move",
                name = name(child),
                own = worded(working.true_value(child)),
                right = worded(right.value)
            )
        }
        _ if !working.method.has_bounds() => return None,
        _ if let Some(&node) = found.order.iter().duplicates().next() => {
            phrase!("search-generates-twice", name = name(node))
        }
        _ if let Some(node) = missing_from(&most_cautious_order(working), &found.order) => {
            phrase!("search-generates-needless", name = name(node))
        }
        _ => phrase!("search-skips-node", name = name(missing_from(&found.order, &right.order)?)),
    };
    Some(Complaint { fault, mistake: Mistake::behind(working, found) })
}

/// Returns the first place, counted from 0, at which two searches generate different nodes, with those nodes.
pub fn parting(ours: &[NodeId], theirs: &[NodeId]) -> Option<(usize, [Option<NodeId>; 2])> {
    let pair = |place| (place, [ours, theirs].map(|order| order.get(place).copied()));
    (0..ours.len().max(theirs.len())).map(pair).find(|(_, [ours, theirs])| ours != theirs)
}
