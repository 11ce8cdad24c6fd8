//! Connects the logic rules to the behaviour tree.
//!
//! A reasoning agent still has a behaviour tree, but the tree leaves the choice to the rules. The
//! leaf `Reason` (or `Gossip`) runs the rules and sends the messages that they ask for. The leaf
//! `MostWanted` then turns their conclusions into a destination. If the rules conclude
//! `want(4,9,1090)` and `want(12,2,430)`, for example, the agent heads for (4,9).

use std::sync::Arc;

use itertools::Itertools;

use super::beliefs::{TELL, most_wanted_cell};
use super::percepts;
use crate::ai::logic::{Rule, Value};
use crate::ai::tree::{Kind, Status};
use crate::base::geometry::Cell;
use crate::base::language::Lang;
use crate::games::snake::agents::{Destination, Mind, SnakeLeaf, SnakeTree, StrategyName};
use crate::games::snake::reasoning::{Beliefs, Rulebook, Statement, name_of};

/// The leaves that this file offers to behaviour trees.
pub const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::action(REASON, |mind, _| reason(mind, "reasoner")),
    SnakeLeaf::action(GOSSIP, |mind, _| reason(mind, "gossip")),
    SnakeLeaf::action("MostWanted", |mind, _| most_wanted(mind)),
];

/// The name of the leaf that runs the rules in `reasoner.lp`.
const REASON: &str = "Reason";
/// The name of the leaf that runs the simpler rules in `gossip.lp`.
const GOSSIP: &str = "Gossip";
/// The strategy that goes to the cell which the rules want most.
pub const WANTED: StrategyName = StrategyName::Shipped("wanted");
/// An agent sends at most this many facts and rules in a tick, even if its bandwidth is unlimited.
const MOST_TOLD: usize = 100;

/// Tells whether a tree has a leaf that runs logic rules.
pub fn reasons(tree: &SnakeTree) -> bool {
    for node in &tree.nodes {
        if let Kind::Leaf(leaf) = node.kind
            && (leaf.name == REASON || leaf.name == GOSSIP)
        {
            return true;
        }
    }
    false
}

/// Runs the agent's rules, and sends its teammates what the rules say to send. The leaf fails if
/// the rules cannot be run to their end.
///
/// `default_rules` names the rules to start with, unless the user has chosen others.
fn reason(mind: &mut Mind, default_rules: &str) -> Status {
    // The tree may visit this leaf several times in one tick, but the rules are run only once.
    if mind.beliefs.is_some() {
        return Status::Success;
    }
    let world = mind.world;
    let seat = mind.seat;
    let chosen_rules = mind.rules;
    let own_rules = || {
        let rulebook = match chosen_rules {
            Some(rulebook) => Arc::clone(rulebook),
            None => Rulebook::shipped(default_rules, Lang::En).expect("these rules are shipped"),
        };
        rulebook.for_agent(&name_of(world, seat))
    };
    let percepts = percepts::of(mind);
    let Some(beliefs) = mind.memory.knowledge.think(world.tick(), percepts, own_rules) else {
        drop_wanted_destination(mind);
        return Status::Failure;
    };

    for statement in statements_to_send(&beliefs).take(MOST_TOLD) {
        let letters = mind.mail.tell(seat, world.tick(), &statement);
        mind.record(|thought| thought.told.extend(letters));
    }
    let beliefs = Arc::new(beliefs);
    mind.record(|thought| thought.beliefs = Some(Arc::clone(&beliefs)));
    mind.beliefs = Some(beliefs);
    Status::Success
}

/// Lists what the agent wants to tell its teammates. The order matters, because with a limited
/// bandwidth only the first few are sent. Rules come first. Facts follow in the order of the rules
/// that concluded them, so the author of the rules decides which facts matter most.
fn statements_to_send(beliefs: &Beliefs) -> impl Iterator<Item = Statement> {
    let taught_rules = beliefs.program.rules.iter().filter(|rule| is_taught(beliefs, rule));
    let rules = taught_rules.cloned().map(Statement::Rule);

    let told_facts = beliefs.marked(TELL).sorted_by_key(|&(id, _)| {
        let derivation = beliefs.model.derivation(id);
        derivation.map(|derivation| derivation.rule.line)
    });
    let facts = told_facts.map(|(_, fact)| Statement::Fact(fact));

    rules.chain(facts)
}

/// Tells whether the agent believes `teach(p)`, where `p` is the predicate that this rule
/// concludes.
fn is_taught(beliefs: &Beliefs, rule: &Rule) -> bool {
    for id in beliefs.model.all("teach", 1) {
        if let Value::Symbol(predicate) = &beliefs.model.fact(id).values[0]
            && *predicate == rule.head.name
        {
            return true;
        }
    }
    false
}

/// Chooses the cell that the rules want most, among the cells that the agent can go to. A tie goes
/// to the leftmost cell. The leaf fails if there is no such cell, or if the rules have not been
/// run.
fn most_wanted(mind: &mut Mind) -> Status {
    let Some(beliefs) = &mind.beliefs else { return Status::Failure };
    let Some(cell) = most_wanted_cell(&beliefs.model, |cell| can_go_to(mind, cell)) else {
        drop_wanted_destination(mind);
        return Status::Failure;
    };
    mind.record(|thought| thought.has_reconsidered = true);
    mind.keep_or_choose(WANTED, Destination::Cell(cell))
}

/// Tells whether the cell is free and, as far as the agent knows, can be reached.
fn can_go_to(mind: &Mind, cell: Cell) -> bool {
    mind.world.is_free(cell)
        && mind.world.is_within_reach(cell)
        && !mind.unreachable.contains(&Destination::Cell(cell))
}

/// Drops the destination if the rules chose it, because they no longer want it. A destination that
/// another strategy chose is kept.
fn drop_wanted_destination(mind: &mut Mind) {
    if mind.memory.intent.is_some_and(|intent| intent.strategy == WANTED) {
        mind.memory.intent = None;
    }
}
