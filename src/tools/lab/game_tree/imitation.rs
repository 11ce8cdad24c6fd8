//! Searches as students write them, each with at most one mistake.

use super::own::Found;
use super::{Mistake, Working};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::ai::game_tree::{Decision, ExamTree, GameTree, Prune, Turn, Window};

/// Searches with this mistake, if any, and this rule for cuts, or with no pruning.
pub fn imitate(working: &Working, mistake: Option<Mistake>, prune: Option<Prune>) -> Found {
    Imitation::new(working, mistake, prune).run()
}

/// Returns the nodes of the right alpha-beta search that prunes least. It *fails hard*, which means that
/// no node returns a value outside its bounds, and it does not cut on the ties that this makes.
pub fn most_cautious_order(working: &Working) -> Vec<NodeId> {
    Imitation { fails_hard: true, ..Imitation::new(working, None, Some(Prune::Strict)) }.run().order
}

struct Imitation<'a> {
    working: &'a Working,
    mistake: Option<Mistake>,
    prune: Option<Prune>,
    fails_hard: bool,
    /// The argument `rounds` that a program is given.
    all_rounds: u32,
    order: Vec<NodeId>,
}

impl<'a> Imitation<'a> {
    fn new(working: &'a Working, mistake: Option<Mistake>, prune: Option<Prune>) -> Self {
        let all_rounds = working.rounds_for_program();
        Self { working, mistake, prune, fails_hard: false, all_rounds, order: Vec::new() }
    }

    fn run(mut self) -> Found {
        self.order.push(ExamTree::ROOT);
        let rounds = i64::from(self.all_rounds);
        let Decision { value, best_move } = self.search(ExamTree::ROOT, 0, rounds, Window::WIDEST);
        Found { value, best_move, order: self.order }
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// Says whether the search takes this node's own value. `rounds` is the number that have yet to start.
    fn stops(&self, node: NodeId, level: usize, rounds: i64) -> bool {
        let working = self.working;
        let starts_round = |node| working.turn_for_program(node) == Turn::Max;
        let children = working.children_for_program(node);
        match self.mistake {
            Some(Mistake::NoEarlyEnd) => rounds == 0 && starts_round(node),
            _ if children.is_empty() => true,
            Some(Mistake::DepthInLevels) => level as u32 == self.all_rounds,
            Some(Mistake::StopsEarly) => {
                rounds == 0 && children.iter().any(|&child| starts_round(child))
            }
            Some(Mistake::StopsAtAnyTurn) => rounds == 0,
            Some(Mistake::StopsLate) => rounds < 0,
            _ => rounds == 0 && starts_round(node),
        }
    }

    fn search(
        &mut self,
        node: NodeId,
        level: usize,
        rounds: i64,
        mut window: Window,
    ) -> Decision<NodeId> {
        let (working, tree) = (self.working, self.working.tree());
        if self.stops(node, level, rounds) {
            return Decision::leaf(tree.nodes[node].value.unwrap_or(f64::NAN));
        }
        let received = window;
        let true_turn = working.turn_for_program(node);
        let turn = match true_turn {
            _ if self.makes(Mistake::Alternates) => [Turn::Max, Turn::Min][level % 2],
            Turn::Chance if self.makes(Mistake::MinimumAtChance) => Turn::Min,
            Turn::Min if self.makes(Mistake::MeanAtMin) => Turn::Chance,
            turn => turn,
        };
        let mut best = match (turn, self.mistake) {
            (Turn::Max, Some(Mistake::MaxStartsAtZero))
            | (Turn::Min, Some(Mistake::MinStartsAtZero))
            | (_, Some(Mistake::StartsAtZero)) => Decision::leaf(0.0),
            _ => Decision::before_any_move(turn),
        };

        let uses_round = true_turn == Turn::Max
            || (true_turn == Turn::Chance && self.makes(Mistake::ChanceUsesRound));
        let (children, rounds) =
            (working.children_for_program(node), rounds - i64::from(uses_round));
        self.order.extend(children.iter().filter(|_| self.mistake == Some(Mistake::GeneratesAll)));
        let mut last_value = best.value;
        for &child in children {
            self.order.extend((!self.makes(Mistake::GeneratesAll)).then_some(child));
            let passed_down = match turn {
                Turn::Chance if !self.makes(Mistake::BoundsThroughChance) => Window::WIDEST,
                _ if level == 0 && self.makes(Mistake::AlphaNotCarried) => Window::WIDEST,
                Turn::Max if self.makes(Mistake::BoundsNotPassed) => {
                    Window { alpha: best.value, ..Window::WIDEST }
                }
                Turn::Min if self.makes(Mistake::BoundsNotPassed) => {
                    Window { beta: best.value, ..Window::WIDEST }
                }
                _ => window,
            };
            let value = self.search(child, level + 1, rounds, passed_down).value;
            last_value = value;
            let replaces_equal = self.makes(Mistake::LastOfEquals) && value == best.value;
            match turn {
                Turn::Max if value > best.value || replaces_equal => {
                    best = Decision { value, best_move: Some(child) }
                }
                Turn::Min if value < best.value || replaces_equal => {
                    best = Decision { value, best_move: Some(child) }
                }
                Turn::Max | Turn::Min => {}
                Turn::Chance if self.makes(Mistake::SumAtChance) => best.value += value,
                Turn::Chance if self.makes(Mistake::PlainMeanAtChance) => {
                    best.value += value / children.len() as f64
                }
                Turn::Chance => best.value += tree.chance(&node, child) * value,
            }
            let (before, overwrites) = (window, self.makes(Mistake::BoundOverwritten));
            match turn {
                Turn::Max if overwrites => window.alpha = best.value,
                Turn::Min if overwrites => window.beta = best.value,
                Turn::Max => window.alpha = window.alpha.max(best.value),
                Turn::Min => window.beta = window.beta.min(best.value),
                Turn::Chance => continue,
            }
            let forgets = self.makes(if turn == Turn::Max {
                Mistake::NoCutAtMax
            } else {
                Mistake::NoCutAtMin
            });
            let tested = if self.makes(Mistake::CutsLate) { before } else { window };
            if !forgets && self.prune.is_some_and(|prune| prune.cuts(tested)) {
                break;
            }
        }
        if self.makes(Mistake::ReturnsLastValue) && turn != Turn::Chance {
            best.value = last_value;
        }
        if self.fails_hard {
            best.value = best.value.clamp(received.alpha, received.beta);
        }
        best
    }
}
