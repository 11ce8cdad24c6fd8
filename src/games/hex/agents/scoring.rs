//! The three strategies that send each agent to its best-scoring tile (report 2.2.4 and 3.3).

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{HexLeaf, Mode, Planner, Purpose, Task};
use crate::ai::search::Flood;
use crate::ai::tree::{Arguments, Parameter, Port, Status};
use crate::base::geometry::Tile;
use crate::games::hex::{Knowledge, KnownMap};

/// Something about a tile that is measured, and multiplied by a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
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

/// What one of a term counts for in a tile's score, as a parameter of a leaf.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    term: Term,
    parameter: Parameter<i32>,
}

impl Weight {
    const fn new(term: Term, name: &'static str, default: i32) -> Self {
        Self { term, parameter: Parameter::number(name, default, -1000, 1000) }
    }

    pub const fn with_default(self, default: i32) -> Self {
        Self::new(self.term, self.port().name, default)
    }

    pub const fn port(self) -> Port {
        self.parameter.port
    }

    pub fn of(self, node: &Arguments) -> (Term, i32) {
        (self.term, self.parameter.of(node))
    }
}

// The weights of the report's section 3.3.
pub(super) const TRAVEL: Weight = Weight::new(Term::Travel, "travel", -12);
pub(super) const SPREAD: Weight = Weight::new(Term::Spread, "spread", 12);
pub(super) const ACCESSIBLE: Weight = Weight::new(Term::Accessible, "accessible", 2);
pub(super) const VISIBLE: Weight = Weight::new(Term::Visible, "visible", 1);
pub(super) const GOALS: Weight = Weight::new(Term::Goals, "goals", -12);
const WALLS: Weight = Weight::new(Term::Walls, "walls", 1);

pub(super) const LEAVES: &[HexLeaf] = &[
    HexLeaf::action("Expedition", expedition).taking(&[
        TRAVEL.port(),
        SPREAD.port(),
        ACCESSIBLE.port(),
        VISIBLE.port(),
        GOALS.port(),
    ]),
    HexLeaf::action("Exploration", exploration).taking(&[
        TRAVEL.port(),
        SPREAD.port(),
        ACCESSIBLE.port(),
        VISIBLE.port(),
    ]),
    HexLeaf::action("SearchHiddenDoors", hidden_doors).taking(&[TRAVEL.port(), WALLS.port()]),
];

/// To the edge of the unknown: soon, apart from the others, and where most is to be seen.
fn exploration(planner: &mut Planner, node: &Arguments) -> Status {
    let weights = [TRAVEL, SPREAD, ACCESSIBLE, VISIBLE].map(|weight| weight.of(node));
    send_to_best(planner, Mode::Exploration, Purpose::Look, &weights, is_worth_a_look)
}

/// The same, but drawn toward the known goals.
fn expedition(planner: &mut Planner, node: &Arguments) -> Status {
    let weights = [TRAVEL, SPREAD, ACCESSIBLE, VISIBLE, GOALS].map(|weight| weight.of(node));
    send_to_best(planner, Mode::Expedition, Purpose::Look, &weights, is_worth_a_look)
}

/// To the nearest walls that nobody has searched.
fn hidden_doors(planner: &mut Planner, node: &Arguments) -> Status {
    let weights = [TRAVEL, WALLS].map(|weight| weight.of(node));
    let has_wall = |known_map: &KnownMap, tile| known_map.unsearched_walls(tile).next().is_some();
    send_to_best(planner, Mode::HiddenDoors, Purpose::SearchWalls, &weights, has_wall)
}

pub(super) fn is_worth_a_look(known_map: &KnownMap, tile: Tile) -> bool {
    match known_map.tiles[tile].knowledge {
        Knowledge::Known => known_map.mysteries(tile) != (0, 0),
        knowledge => knowledge == Knowledge::Presumed,
    }
}

fn send_to_best(
    planner: &mut Planner,
    mode: Mode,
    purpose: Purpose,
    weights: &[(Term, i32)],
    is_candidate: fn(&KnownMap, Tile) -> bool,
) -> Status {
    let (known_map, floods) =
        (planner.known_map, Vec::from_iter(planner.reach.iter().map(|it| it.flood.clone())));
    let tiles = best_tiles(planner, &floods, weights, &|tile| is_candidate(known_map, tile));
    planner.adopt(mode, tiles.into_iter().map(|tile| Some(Task { tile: tile?, purpose })).collect())
}

/// Agents choose in order, each within its flood. Of equal tiles, the first that was flooded wins.
pub(super) fn best_tiles(
    planner: &mut Planner,
    floods: &[Flood],
    weights: &[(Term, i32)],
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
            let terms = weights.iter().map(|&(term, weight)| (term, weight, measure(term)));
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
