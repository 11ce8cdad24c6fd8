//! The three strategies that send each agent to its best-scoring tile (report 2.2.4 and 3.3).

use super::{Mode, Planner, Purpose, Task};
use crate::ai::search::Flood;
use crate::ai::tree::Status;
use crate::base::geometry::Tile;
use crate::games::hex::{Knowledge, KnownMap};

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

pub(super) fn exploration(planner: &mut Planner, weights: &[i32]) -> Status {
    send_to_best(planner, Mode::Exploration, weights)
}

pub(super) fn expedition(planner: &mut Planner, weights: &[i32]) -> Status {
    send_to_best(planner, Mode::Expedition, weights)
}

pub(super) fn hidden_doors(planner: &mut Planner, weights: &[i32]) -> Status {
    send_to_best(planner, Mode::HiddenDoors, weights)
}

pub(super) fn is_worth_a_look(known_map: &KnownMap, tile: Tile) -> bool {
    match known_map.tiles[tile].knowledge {
        Knowledge::Known => known_map.mysteries(tile) != (0, 0),
        knowledge => knowledge == Knowledge::Presumed,
    }
}

fn send_to_best(planner: &mut Planner, mode: Mode, weights: &[i32]) -> Status {
    let (known_map, floods) =
        (planner.known_map, Vec::from_iter(planner.reach.iter().map(|it| it.flood.clone())));
    let has_wall = |tile| known_map.unsearched_walls(tile).next().is_some();
    let (tiles, purpose) = match mode {
        Mode::HiddenDoors => {
            (best_tiles(planner, &floods, SEARCHING, weights, &has_wall), Purpose::SearchWalls)
        }
        _ => (
            best_tiles(planner, &floods, LOOKING, weights, &|tile| {
                is_worth_a_look(known_map, tile)
            }),
            Purpose::Look,
        ),
    };
    planner.adopt(mode, tiles.into_iter().map(|tile| Some(Task { tile: tile?, purpose })).collect())
}

/// Agents choose in order, each within its flood. Of equal tiles, the first that was flooded wins.
pub(super) fn best_tiles(
    planner: &mut Planner,
    floods: &[Flood],
    terms: &[Term],
    weights: &[i32],
    is_candidate: &dyn Fn(Tile) -> bool,
) -> Vec<Option<Tile>> {
    let known_map = planner.known_map;
    let mut is_on_offer: Vec<bool> = known_map.grid.tiles().map(is_candidate).collect();
    let (mut chosen, mut tiles) = (Vec::new(), Vec::new());
    for (agent, flood) in floods.iter().enumerate() {
        let (mut best, mut weighed) = (None, Vec::new());
        for (tile, turns) in flood.reached().filter(|&(tile, _)| is_on_offer[tile]) {
            let measure = |term| match term {
                Term::Travel => f64::from(turns),
                Term::Spread => mean_distance(known_map, tile, &chosen),
                Term::Accessible => known_map.mysteries(tile).0.into(),
                Term::Visible => known_map.mysteries(tile).1.into(),
                Term::Goals => mean_distance(known_map, tile, &known_map.goals),
                Term::Walls => known_map.unsearched_walls(tile).count() as f64,
            };
            let terms =
                terms.iter().zip(weights).map(|(&term, &weight)| (term, weight, measure(term)));
            let total: f64 =
                terms.clone().map(|(_, weight, measure)| f64::from(weight) * measure).sum();
            if best.is_none_or(|(_, best)| total > best) {
                best = Some((tile, total));
            }
            if planner.thought.is_some() {
                weighed.push(Score { tile, total, terms: terms.collect() });
            }
        }
        if let Some((tile, _)) = best {
            is_on_offer[tile] = false;
            chosen.push(tile);
        }
        tiles.push(best.map(|(tile, _)| tile));
        if let Some(thought) = planner.thought.as_mut().filter(|_| !weighed.is_empty()) {
            thought.scores[agent] = weighed;
        }
    }
    tiles
}

fn mean_distance(known_map: &KnownMap, tile: Tile, others: &[Tile]) -> f64 {
    let sum: u32 = others.iter().map(|&other| known_map.grid.distance(tile, other)).sum();
    f64::from(sum) / others.len().max(1) as f64
}
