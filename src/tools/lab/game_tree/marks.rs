//! Works out what to draw on each node, at one moment of a search.

use super::story::{Event, Narrator, node_of};
use super::{Working, figure};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::ai::game_tree::{Bound, ExamTree, MonteCarloTree, Phase, Turn, Window};
use crate::base::language::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    /// The search has not come here, or not yet.
    #[default]
    Unseen,
    /// The node is on the path from the root to where the search is now.
    Open,
    Done,
    Pruned,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    pub light: Light,
    /// True for the node that the present step or question is about.
    pub is_current: bool,
    /// True if the edge into the node is crossed out.
    pub is_cut: bool,
    /// True if the edge into the node is on the line of best play.
    pub is_best: bool,
    pub value: Option<String>,
    pub window: Option<Window>,
    /// True if `window` stays as the node received it, while its children return.
    pub keeps_window: bool,
    /// A small number for our search, and one for a student's.
    pub badges: [Option<usize>; 2],
}

pub fn blank(working: &Working) -> Vec<Mark> {
    vec![Mark::default(); working.tree().nodes.len()]
}

/// Marks a depth-first search after these events. A quiz leaves the reader to keep each node's value and
/// bounds up to date, so it shows only what a node received and what it returned.
pub fn after_events(narrator: &Narrator, events: &[Event], is_quiz: bool) -> Vec<Mark> {
    let &Narrator { lang, working, recording, bounds } = narrator;
    let mut marks = blank(working);
    let (node, shown) =
        (|visit| node_of(recording, visit), |window| working.method.has_bounds().then_some(window));
    let text = |bound: Bound, value| format!("{}{}", bound.sign(), figure(lang, value));
    for &event in events {
        match event {
            Event::Enter(visit) => {
                (marks[node(visit)].light, marks[node(visit)].window) =
                    (Light::Open, shown(recording.visits[visit].window));
                marks[node(visit)].keeps_window = is_quiz;
            }
            Event::Return(visit) => {
                let (value, window) = recording.visits[visit].parent_after;
                marks[node(visit)].light = Light::Done;
                marks[node(visit)].value =
                    Some(text(bounds[visit], recording.visits[visit].decision.value));
                if let Some(parent) = recording.parent(visit).filter(|_| !is_quiz) {
                    marks[node(parent)].window = shown(window);
                    marks[node(parent)].value = match recording.visits[parent].turn {
                        Turn::Max => Some(text(Bound::AtLeast, value)),
                        Turn::Min => Some(text(Bound::AtMost, value)),
                        Turn::Chance => None,
                    };
                }
            }
            Event::Cut(visit) => {
                recording.pruned(visit).iter().for_each(|&it| prune(working, it, &mut marks))
            }
            Event::GoOn(_) => {}
        }
    }

    match events.last() {
        Some(Event::Return(0)) => {
            let line = std::iter::successors(recording.best_child(0), |&visit| {
                recording.best_child(visit)
            });
            line.for_each(|visit| marks[node(visit)].is_best = true);
        }
        Some(&(Event::Enter(visit) | Event::Return(visit) | Event::Cut(visit))) if !is_quiz => {
            marks[node(visit)].is_current = true
        }
        _ => {}
    }
    marks
}

fn prune(working: &Working, node: NodeId, marks: &mut [Mark]) {
    marks[node].is_cut = true;
    working.game.within(node).into_iter().for_each(|below| marks[below].light = Light::Pruned);
}

/// Marks a Monte Carlo search after this many phases, with each node's mean and its number of visits.
pub fn after_phases(
    lang: Lang,
    working: &Working,
    grown: &MonteCarloTree<NodeId>,
    phases: usize,
) -> Vec<Mark> {
    let mut marks = blank(working);
    let Some((rollout, phase)) = phases.checked_sub(1).map(Phase::of_step) else { return marks };
    let is_over = rollout >= grown.rollouts.len();
    let (rollout, phase) =
        if is_over { (grown.rollouts.len() - 1, Phase::BackingUp) } else { (rollout, phase) };

    for (place, tally) in grown.tallies_at(rollout, phase).into_iter().enumerate() {
        let mark = &mut marks[grown.move_to(place).unwrap_or(ExamTree::ROOT)];
        (mark.light, mark.badges[0]) = (Light::Done, Some(tally.visits as usize));
        mark.value = (tally.visits > 0).then(|| lang.rounded(tally.mean(), 2));
    }
    if is_over {
        grown.best_move().into_iter().for_each(|child| marks[child].is_best = true);
    } else {
        let path = [vec![ExamTree::ROOT], grown.moves_at(rollout, phase)].concat();
        path.iter().for_each(|&node| marks[node].light = Light::Open);
        marks[path[path.len() - 1]].is_current = phase != Phase::BackingUp;
    }
    marks
}

/// Numbers the first `count` nodes that our search and a student's generate after the root.
pub fn in_order(working: &Working, orders: [&[NodeId]; 2], count: usize) -> Vec<Mark> {
    let mut marks = blank(working);
    for (side, order) in orders.into_iter().enumerate() {
        for (place, &node) in order.iter().enumerate().take(count + 1).rev() {
            (marks[node].light, marks[node].badges[side]) = (Light::Done, Some(place + 1));
        }
    }
    marks
}

/// Marks the nodes that one search has generated, with their estimates, and crosses out the rest.
pub fn generated(working: &Working, order: &[NodeId]) -> Vec<Mark> {
    let mut marks = blank(working);
    for &node in order {
        let estimate =
            working.tree().nodes[node].value.map(|it| format!("≈\u{a0}{}", figure(Lang::En, it)));
        (marks[node].light, marks[node].value) = (Light::Done, estimate);
    }
    for &child in order.iter().flat_map(|&node| working.game.children(node)) {
        if marks[child].light == Light::Unseen {
            prune(working, child, &mut marks);
        }
    }
    marks
}
