//! The three strategies that send each agent to its best-scoring tile (report 2.2.4 and 3.3).

use super::{Council, Errand, Purpose, Strategy};
use crate::geometry::Tile;
use crate::hex::{Chart, Knowledge};
use crate::tree::Status;

/// Something about a tile that is measured, and multiplied by a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// Turns to get there.
    Travel,
    /// Mean distance to the tiles that teammates have chosen.
    Spread,
    /// Mysterious neighbours that can be walked to.
    Accessible,
    /// Mysterious neighbours behind windows.
    Visible,
    /// Mean distance to the known goals.
    Goals,
    /// Walls not yet searched.
    Walls,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub tile: Tile,
    pub total: f64,
    /// Each term's weight and measure.
    pub terms: Vec<(Term, i32, f64)>,
}

const LOOKING: &[Term] =
    &[Term::Travel, Term::Spread, Term::Accessible, Term::Visible, Term::Goals];

pub(super) fn exploration(council: &mut Council, weights: &[i32]) -> Status {
    choose_best(council, Strategy::Exploration, LOOKING, weights)
}

pub(super) fn expedition(council: &mut Council, weights: &[i32]) -> Status {
    choose_best(council, Strategy::Expedition, LOOKING, weights)
}

pub(super) fn hidden_doors(council: &mut Council, weights: &[i32]) -> Status {
    choose_best(council, Strategy::HiddenDoors, &[Term::Travel, Term::Walls], weights)
}

fn is_candidate(chart: &Chart, tile: Tile, purpose: Purpose) -> bool {
    match (purpose, chart.tiles[tile].knowledge) {
        (Purpose::SearchWalls, _) => chart.unsearched_walls(tile).next().is_some(),
        (_, Knowledge::Known) => chart.mysteries(tile) != (0, 0),
        (_, knowledge) => knowledge == Knowledge::Presumed,
    }
}

/// Agents choose in order. Of equal tiles, the first that was flooded wins.
fn choose_best(
    council: &mut Council,
    strategy: Strategy,
    terms: &[Term],
    weights: &[i32],
) -> Status {
    let chart = council.chart;
    let purpose =
        if strategy == Strategy::HiddenDoors { Purpose::SearchWalls } else { Purpose::Look };
    let mut is_on_offer: Vec<bool> =
        chart.grid.tiles().map(|tile| is_candidate(chart, tile, purpose)).collect();
    let (mut chosen, mut errands) = (Vec::new(), Vec::new());
    for agent in council.agents() {
        let (mut best, mut weighed) = (None, Vec::new());
        for (tile, turns) in
            council.reach[agent].flood.reached().filter(|&(tile, _)| is_on_offer[tile])
        {
            let measure = |term| match term {
                Term::Travel => f64::from(turns),
                Term::Spread => mean_distance(chart, tile, &chosen),
                Term::Accessible => chart.mysteries(tile).0.into(),
                Term::Visible => chart.mysteries(tile).1.into(),
                Term::Goals => mean_distance(chart, tile, &chart.goals),
                Term::Walls => chart.unsearched_walls(tile).count() as f64,
            };
            let terms =
                terms.iter().zip(weights).map(|(&term, &weight)| (term, weight, measure(term)));
            let total: f64 =
                terms.clone().map(|(_, weight, measure)| f64::from(weight) * measure).sum();
            if best.is_none_or(|(_, best)| total > best) {
                best = Some((tile, total));
            }
            if council.thought.is_some() {
                weighed.push(Score { tile, total, terms: terms.collect() });
            }
        }
        if let Some((tile, _)) = best {
            is_on_offer[tile] = false;
            chosen.push(tile);
        }
        errands.push(best.map(|(tile, _)| Errand { tile, purpose }));
        if let Some(thought) = &mut council.thought {
            thought.scores[agent] = weighed;
        }
    }
    council.adopt(strategy, errands)
}

fn mean_distance(chart: &Chart, tile: Tile, others: &[Tile]) -> f64 {
    let sum: u32 = others.iter().map(|&other| chart.grid.distance(tile, other)).sum();
    f64::from(sum) / others.len().max(1) as f64
}
