//! The leaves by which a tree reasons, and acts on what it concludes.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::beliefs::TELL;
use super::percepts;
use crate::ai::logic::{Rule, Value};
use crate::ai::tree::{Kind, Status};
use crate::base::geometry::Cell;
use crate::base::language::Lang;
use crate::games::snake::agents::{Destination, Mind, SnakeLeaf, SnakeTree, StrategyName};
use crate::games::snake::reasoning::{Beliefs, Rulebook, Statement, name_of};

pub const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::action(REASON, |mind, _| reason(mind, "reasoner")),
    SnakeLeaf::action(GOSSIP, |mind, _| reason(mind, "gossip")),
    SnakeLeaf::action("MostWanted", |mind, _| most_wanted(mind)),
];

const REASON: &str = "Reason";
const GOSSIP: &str = "Gossip";
pub const WANTED: StrategyName = StrategyName::Shipped("wanted");
/// In a tick, whatever the bandwidth.
const MOST_TOLD: usize = 100;

/// Whether a tree has a leaf that runs rules.
pub fn reasons(tree: &SnakeTree) -> bool {
    tree.nodes
        .iter()
        .any(|node| matches!(node.kind, Kind::Leaf(leaf) if [REASON, GOSSIP].contains(&leaf.name)))
}

/// Runs the rules once in a tick, however often it is visited. Fails if they cannot be finished.
fn reason(mind: &mut Mind, shipped: &str) -> Status {
    if mind.beliefs.is_none() {
        let (world, seat, own) = (mind.world, mind.seat, mind.rules.cloned());
        let own_rules = || {
            own.or_else(|| Rulebook::shipped(shipped, Lang::En))
                .expect("it ships")
                .for_agent(&name_of(world, seat))
        };
        let percepts = percepts::of(mind);
        let Some(beliefs) =
            mind.memory.knowledge.think(world.tick(), percepts, own_rules).map(Arc::new)
        else {
            return want_nothing(mind);
        };
        for statement in statements(&beliefs).take(MOST_TOLD) {
            let letters = mind.mail.tell(seat, world.tick(), &statement);
            mind.record(|thought| thought.told.extend(letters));
        }
        mind.record(|thought| thought.beliefs = Some(beliefs.clone()));
        mind.beliefs = Some(beliefs);
    }
    Status::Success
}

/// Rules first, and then facts in the order of the rules that concluded them, which is who gets the bandwidth.
fn statements(beliefs: &Beliefs) -> impl Iterator<Item = Statement> {
    let model = &beliefs.model;
    let is_taught = |rule: &&Arc<Rule>| {
        model.all("teach", 1).any(|id| matches!(&model.fact(id).values[0], Value::Symbol(name) if *name == rule.head.name))
    };
    let facts = beliefs
        .marked(TELL)
        .sorted_by_key(|&(id, _)| model.derivation(id).map(|step| step.rule.line));
    beliefs
        .program
        .rules
        .iter()
        .filter(is_taught)
        .cloned()
        .map(Statement::Rule)
        .chain(facts.map(|(_, fact)| Statement::Fact(fact)))
}

/// Of the cells that it wants and could go to, the one that it wants most; of equals, the leftmost.
fn most_wanted(mind: &mut Mind) -> Status {
    let Some(beliefs) = mind.beliefs.clone() else { return Status::Failure };
    let can_go = |cell: Cell| {
        mind.world.is_free(cell)
            && mind.world.is_within_reach(cell)
            && !mind.unreachable.contains(&Destination::Cell(cell))
    };
    let best = beliefs
        .wants()
        .filter(|&(_, cell, _)| can_go(cell))
        .min_by_key(|&(.., strength)| Reverse(strength));
    let Some((_, cell, _)) = best else { return want_nothing(mind) };
    mind.record(|thought| thought.has_reconsidered = true);
    mind.keep_or_choose(WANTED, Destination::Cell(cell))
}

/// A destination that the rules no longer want must not be kept.
fn want_nothing(mind: &mut Mind) -> Status {
    mind.memory.intent.take_if(|intent| intent.strategy == WANTED);
    Status::Failure
}
