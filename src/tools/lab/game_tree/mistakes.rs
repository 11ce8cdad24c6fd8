//! The mistakes that students make in a game tree search.
//!
//! To name the mistake behind a wrong answer, we run a search that makes each mistake on purpose. If one
//! of those gives the student's value after generating the very same nodes, it is very likely theirs.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Working;
use super::own::Found;
use super::working::is_same;
use crate::ai::game_tree::exam_tree::NodeId;
use crate::ai::game_tree::{Decision, ExamTree, GameTree, Prune, Turn, Window};
use crate::base::language::Phrase;
use crate::base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// The search is plain minimax, where alpha-beta was asked for.
    NeverCuts,
    DepthInLevels,
    StopsEarly,
    StopsLate,
    MaxStartsAtZero,
    MinStartsAtZero,
    StartsAtZero,
    /// The root searches each child with the widest bounds.
    AlphaNotCarried,
    /// A child is told its parent's best value, but not the bounds that the parent received.
    BoundsNotPassed,
    Alternates,
    GeneratesAll,
    MinimumAtChance,
    SumAtChance,
    PlainMeanAtChance,
    BoundsThroughChance,
    /// Only the depth limit makes a leaf, so a game that ends earlier is never evaluated.
    NoEarlyEnd,
    /// Of two moves that return the same number, the later is chosen, although its number may be a bound.
    LastOfEquals,
}

impl Mistake {
    /// Finds the mistake that would give exactly this answer. Returns `None` if there is none, or if
    /// several would, since the tree then cannot tell them apart.
    pub fn behind(working: &Working, found: &Found) -> Option<Self> {
        let prunings = [None, Some(Prune::Equal), Some(Prune::Strict)];
        let gives_it = |mistake: Option<Self>, prune| {
            let copy = Imitation { working, mistake, prune, order: Vec::new() }.run();
            let is_same_move =
                copy.best_move == found.best_move || mistake != Some(Self::LastOfEquals);
            is_same(copy.value, found.value) && copy.order == found.order && is_same_move
        };
        let fits = |&&mistake: &&Self| match mistake {
            Self::NeverCuts => false,
            _ => prunings.into_iter().any(|prune| gives_it(Some(mistake), prune)),
        };

        // A search that does everything right can still be wrong in two ways: by its move, or by not pruning.
        let is_right_move = found.best_move.is_none_or(|child| working.is_a_best_move(child));
        match prunings.into_iter().find(|&prune| gives_it(None, prune)) {
            Some(_) if !is_right_move => Some(&Self::LastOfEquals).filter(fits).copied(),
            Some(None) => {
                let others = Self::ALL
                    .iter()
                    .filter(|&&it| prunings[1..].iter().any(|&prune| gives_it(Some(it), prune)));
                (others.count() == 0).then_some(Self::NeverCuts)
            }
            Some(Some(_)) => None,
            None => Self::ALL.iter().filter(fits).map(|it| it.family()).dedup().exactly_one().ok(),
        }
    }

    /// Returns the mistake under which this one is explained.
    fn family(self) -> Self {
        match self {
            Self::MaxStartsAtZero | Self::MinStartsAtZero => Self::StartsAtZero,
            other => other,
        }
    }

    /// Names the mistake, and says how to put it right.
    pub fn hint(self) -> Phrase {
        Phrase::label("mistake", self.family())
    }
}

/// A search as a student might write it, with at most one mistake.
struct Imitation<'a> {
    working: &'a Working,
    mistake: Option<Mistake>,
    /// The rule for cuts, or `None` for a search with no pruning.
    prune: Option<Prune>,
    order: Vec<NodeId>,
}

impl Imitation<'_> {
    fn run(mut self) -> Found {
        self.order.push(ExamTree::ROOT);
        let rounds = i64::from(self.working.rounds_for_program());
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
            Some(Mistake::DepthInLevels) => level as u32 == working.rounds_for_program(),
            Some(Mistake::StopsEarly) => {
                rounds == 0 && children.iter().any(|&child| starts_round(child))
            }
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
        let true_turn = working.turn_for_program(node);
        let turn = match true_turn {
            _ if self.makes(Mistake::Alternates) => [Turn::Max, Turn::Min][level % 2],
            Turn::Chance if self.makes(Mistake::MinimumAtChance) => Turn::Min,
            turn => turn,
        };
        let mut best = match (turn, self.mistake) {
            (Turn::Max, Some(Mistake::MaxStartsAtZero))
            | (Turn::Min, Some(Mistake::MinStartsAtZero))
            | (_, Some(Mistake::StartsAtZero)) => Decision::leaf(0.0),
            _ => Decision::before_any_move(turn),
        };

        let (children, rounds) =
            (working.children_for_program(node), rounds - i64::from(true_turn == Turn::Max));
        self.order.extend(children.iter().filter(|_| self.mistake == Some(Mistake::GeneratesAll)));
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
            match turn {
                Turn::Max => window.alpha = window.alpha.max(best.value),
                Turn::Min => window.beta = window.beta.min(best.value),
                Turn::Chance => continue,
            }
            if self.prune.is_some_and(|prune| prune.cuts(window)) {
                break;
            }
        }
        best
    }
}
