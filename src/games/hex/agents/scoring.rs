//! The three strategies that send each agent to its best-scoring tile (report 2.2.4 and 3.3).

use super::{Council, Errand, Purpose, Strategy};
use crate::ai::search::Flood;
use crate::ai::tree::Status;
use crate::base::geometry::Tile;
use crate::games::hex::{Chart, Knowledge};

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

pub(super) const SEARCHING: &[Term] = &[Term::Travel, Term::Walls];
pub(super) const LOOKING: &[Term] =
    &[Term::Travel, Term::Spread, Term::Accessible, Term::Visible, Term::Goals];

pub(super) fn exploration(council: &mut Council, weights: &[i32]) -> Status {
    send_to_best(council, Strategy::Exploration, weights)
}

pub(super) fn expedition(council: &mut Council, weights: &[i32]) -> Status {
    send_to_best(council, Strategy::Expedition, weights)
}

pub(super) fn hidden_doors(council: &mut Council, weights: &[i32]) -> Status {
    send_to_best(council, Strategy::HiddenDoors, weights)
}

pub(super) fn is_worth_a_look(chart: &Chart, tile: Tile) -> bool {
    match chart.tiles[tile].knowledge {
        Knowledge::Known => chart.mysteries(tile) != (0, 0),
        knowledge => knowledge == Knowledge::Presumed,
    }
}

fn send_to_best(council: &mut Council, strategy: Strategy, weights: &[i32]) -> Status {
    let (chart, floods) =
        (council.chart, Vec::from_iter(council.reach.iter().map(|it| it.flood.clone())));
    let has_wall = |tile| chart.unsearched_walls(tile).next().is_some();
    let (tiles, purpose) = match strategy {
        Strategy::HiddenDoors => {
            (best_tiles(council, &floods, SEARCHING, weights, &has_wall), Purpose::SearchWalls)
        }
        _ => (
            best_tiles(council, &floods, LOOKING, weights, &|tile| is_worth_a_look(chart, tile)),
            Purpose::Look,
        ),
    };
    council.adopt(
        strategy,
        tiles.into_iter().map(|tile| Some(Errand { tile: tile?, purpose })).collect(),
    )
}

/// Agents choose in order, each within its flood. Of equal tiles, the first that was flooded wins.
pub(super) fn best_tiles(
    council: &mut Council,
    floods: &[Flood],
    terms: &[Term],
    weights: &[i32],
    is_candidate: &dyn Fn(Tile) -> bool,
) -> Vec<Option<Tile>> {
    let chart = council.chart;
    let mut is_on_offer: Vec<bool> = chart.grid.tiles().map(is_candidate).collect();
    let (mut chosen, mut tiles) = (Vec::new(), Vec::new());
    for (agent, flood) in floods.iter().enumerate() {
        let (mut best, mut weighed) = (None, Vec::new());
        for (tile, turns) in flood.reached().filter(|&(tile, _)| is_on_offer[tile]) {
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
        tiles.push(best.map(|(tile, _)| tile));
        if let Some(thought) = council.thought.as_mut().filter(|_| !weighed.is_empty()) {
            thought.scores[agent] = weighed;
        }
    }
    tiles
}

fn mean_distance(chart: &Chart, tile: Tile, others: &[Tile]) -> f64 {
    let sum: u32 = others.iter().map(|&other| chart.grid.distance(tile, other)).sum();
    f64::from(sum) / others.len().max(1) as f64
}
