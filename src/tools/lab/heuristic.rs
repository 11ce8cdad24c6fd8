//! Estimates of the distance that remains.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Moves;
use crate::ai::search::{Cost, DIAGONAL, Node, STRAIGHT};
use crate::base::geometry::{Grid, HexGrid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Heuristic {
    Manhattan,
    Diagonal,
    Octile,
    Euclidean,
    Hex,
    Zero,
}

impl Heuristic {
    /// Returns the heuristic that is exact on an empty board with these moves.
    pub fn best_for(moves: Moves) -> Self {
        match moves {
            Moves::Four => Self::Manhattan,
            Moves::Eight => Self::Octile,
            Moves::Hex => Self::Hex,
        }
    }

    /// Whether it counts some single step as longer than it is.
    pub fn can_overestimate(self, moves: Moves) -> bool {
        matches!(
            (moves, self),
            (Moves::Eight, Self::Manhattan | Self::Hex)
                | (Moves::Hex, Self::Manhattan | Self::Octile)
        )
    }

    #[inline]
    pub fn toward(self, goal: Node, grid: Grid, moves: Moves) -> impl Fn(Node) -> Cost {
        let (to, hexes) = (grid.cell(goal), HexGrid(grid));
        move |node| {
            let from = grid.cell(node);
            let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
            match self {
                Self::Manhattan => STRAIGHT * (across + down),
                Self::Diagonal => STRAIGHT * across.max(down),
                Self::Octile => STRAIGHT * across.abs_diff(down) + DIAGONAL * across.min(down),
                Self::Euclidean if moves == Moves::Hex => {
                    let (q, r) = (hexes.hex(node).q - hexes.hex(goal).q, from.y - to.y);
                    root((q * q + q * r + r * r) as u32)
                }
                Self::Euclidean => root(across * across + down * down),
                Self::Hex => STRAIGHT * hexes.distance(node, goal),
                Self::Zero => 0,
            }
        }
    }
}

/// Rounds as a student's estimates are rounded, so that `math.dist` gives the very same search.
fn root(square: u32) -> Cost {
    (f64::from(square).sqrt() * f64::from(STRAIGHT)).round() as Cost
}
