//! The mistakes that students make in a game tree search.
//!
//! To name the mistake behind a wrong answer, we run a search that makes each mistake on purpose. If one
//! of those gives the student's value after generating the very same nodes, it is very likely theirs.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Working;
use super::imitation::imitate;
use super::own::Found;
use super::working::is_same;
use crate::ai::game_tree::Prune;
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// The search is plain minimax, where alpha-beta was asked for.
    NeverCuts,
    NoCutAtMax,
    NoCutAtMin,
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
    /// A node sets its bound to its best value, even if the bound that it received was tighter.
    BoundOverwritten,
    Alternates,
    GeneratesAll,
    GeneratesTwice,
    MinimumAtChance,
    SumAtChance,
    PlainMeanAtChance,
    BoundsThroughChance,
    ChanceUsesRound,
    /// Only the depth limit makes a leaf, so a game that ends earlier is never evaluated.
    NoEarlyEnd,
    /// The search chooses the later of two moves that return the same number, although that may be a bound.
    LastOfEquals,
    /// The value and the nodes are right, but the move is not the one that gave the value.
    MoveNotKept,
}

impl Mistake {
    /// Finds the mistake that would give exactly this answer. Returns `None` if there is none, or if
    /// several would, since the tree then cannot tell them apart.
    pub fn behind(working: &Working, found: &Found) -> Option<Self> {
        if !found.order.iter().all_unique() && working.method.has_bounds() {
            return Some(Self::GeneratesTwice);
        }
        let prunings = [None, Some(Prune::Equal), Some(Prune::Strict)];
        let gives_it = |mistake: Option<Self>, prune| {
            let copy = imitate(working, mistake, prune);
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
            Some(_) if !is_right_move => Some(if fits(&&Self::LastOfEquals) {
                Self::LastOfEquals
            } else {
                Self::MoveNotKept
            }),
            Some(None) => {
                let explains =
                    |&it: &Self| prunings[1..].iter().any(|&prune| gives_it(Some(it), prune));
                (!Self::ALL.iter().any(explains)).then_some(Self::NeverCuts)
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
        phrase!("likely-mistake", hint = Phrase::label("mistake", self.family()))
    }
}
