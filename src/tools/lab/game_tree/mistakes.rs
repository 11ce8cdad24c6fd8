//! The mistakes that students make in a game tree search.
//!
//! To name the mistake behind a wrong answer, we run a search that makes each mistake on purpose. If one
//! of those gives the student's value after generating the very same nodes, it may well be theirs. One
//! tree cannot prove that, so the hint says only that the two searches behave alike on this tree.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Working;
use super::imitation::imitate;
use super::own::Found;
use super::working::is_same;
use crate::ai::game_tree::{ExamTree, Prune, Turn};
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::phrase;

/// A student may not prune at all, or may follow either convention.
const PRUNINGS: [Option<Prune>; 3] = [None, Some(Prune::Equal), Some(Prune::Strict)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// The search is plain minimax, where alpha-beta was asked for.
    NeverCuts,
    NoCutAtMax,
    NoCutAtMin,
    /// A node tests its bounds before it has updated them, so it cuts one child late.
    CutsLate,
    DepthInLevels,
    StopsEarly,
    /// The search stops when no round is left to start, whoever is to move.
    StopsAtAnyTurn,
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
    MeanAtMin,
    /// A node returns its last child's value instead of its best.
    ReturnsLastValue,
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
        let is_right_move = working.turn(ExamTree::ROOT) == Turn::Chance
            || found.best_move.is_some_and(|child| working.is_a_best_move(child));
        let is_alike = |copy: &Found| is_same(copy.value, found.value) && copy.order == found.order;
        let fits = |mistake, prune| is_alike(&imitate(working, mistake, prune));
        let fits_pruned = |mistake| PRUNINGS[1..].iter().any(|&prune| fits(mistake, prune));
        let mut imitated = Self::ALL.iter().copied().filter(|it| it.is_imitated());

        // A search with the right value and nodes can still be wrong by not pruning, or by its move.
        let is_otherwise_right = PRUNINGS.iter().any(|&prune| fits(None, prune));
        if is_otherwise_right && is_right_move {
            let may_prune = fits_pruned(None) || imitated.any(|it| fits_pruned(Some(it)));
            return (!may_prune).then_some(Self::NeverCuts);
        }
        let explains = |&mistake: &Self| {
            let mut copies = PRUNINGS.iter().map(|&prune| imitate(working, Some(mistake), prune));
            copies
                .any(|it| is_alike(&it) && (!is_otherwise_right || it.best_move == found.best_move))
        };
        let cause = imitated.filter(explains).map(Self::family).dedup().at_most_one().ok()?;
        cause.or(is_otherwise_right.then_some(Self::MoveNotKept))
    }

    /// Says whether [`imitate`] can make this mistake. The others are recognised directly.
    fn is_imitated(self) -> bool {
        !matches!(self, Self::NeverCuts | Self::GeneratesTwice | Self::MoveNotKept)
    }

    /// Returns the mistake under which this one is explained.
    fn family(self) -> Self {
        match self {
            Self::MaxStartsAtZero | Self::MinStartsAtZero => Self::StartsAtZero,
            Self::StopsAtAnyTurn => Self::StopsEarly,
            other => other,
        }
    }

    /// Names the mistake, and says how to put it right.
    pub fn hint(self) -> Phrase {
        phrase!("likely-mistake", hint = Phrase::label("mistake", self.family()))
    }
}
