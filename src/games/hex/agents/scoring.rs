//! Chooses where each agent should explore, with a utility function.
//!
//! The useful tiles are on the *frontier*, where the known part of the map meets the unknown part.
//! Each agent gives every frontier tile a score, and goes to the best one. This is called
//! frontier-based exploration. The score is a weighted sum of measurements, which we call *terms*:
//!
//! ```text
//! term                                  measure   weight
//! turns to get there                       2    ×  -12   =  -24
//! distance from the teammates' tiles       3    ×   12   =   36
//! unseen neighbours with a way in          2    ×    2   =    4
//! unseen neighbours behind windows         1    ×    1   =    1
//!                                                 score  =   17
//! ```
//!
//! The weights are attributes of the leaves, so a tree can change them. The same method chooses
//! which walls to search for hidden doors.
//!
//! The terms and the default weights come from sections 2.2.4 and 3.3 of the BootCamp report.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{HexLeaf, Mode, Planner, Purpose, Task};
use crate::ai::search::{Cost, Flood};
use crate::ai::tree::{Arguments, Parameter, Port, Status};
use crate::base::geometry::Tile;
use crate::games::hex::{Knowledge, KnownMap};

/// Something that can be measured about a tile, and that counts toward its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Term {
    /// The number of turns that the agent needs to get there.
    Travel,
    /// The mean distance to the tiles that teammates have already chosen in this turn.
    Spread,
    /// The number of unseen neighbours that are behind neither a wall nor a window.
    Accessible,
    /// The number of unseen neighbours that are behind a window.
    Visible,
    /// The mean distance to the known goals.
    Goals,
    /// The number of the tile's walls that nobody has searched.
    Walls,
}

/// One agent's score for one tile, with the details that the inspector shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub tile: Tile,
    /// The sum of each term's weight times its measure.
    pub total: f64,
    /// The parts of the sum, each as `(term, weight, measure)`.
    pub terms: Vec<(Term, i32, f64)>,
}

/// How much a term counts in a score. A negative value makes the agent avoid what the term
/// measures.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    pub term: Term,
    pub value: i32,
}

/// An attribute with which a tree sets the weight of a term, such as `travel="-12"`.
#[derive(Clone, Copy)]
pub(super) struct WeightParameter {
    term: Term,
    parameter: Parameter<i32>,
}

impl WeightParameter {
    /// Declares the attribute `name`, which has the value `default` if a tree leaves it out.
    const fn new(term: Term, name: &'static str, default: i32) -> Self {
        Self { term, parameter: Parameter::number(name, default, -1000, 1000) }
    }

    /// Returns the same attribute with another default value.
    pub const fn with_default(self, default: i32) -> Self {
        Self::new(self.term, self.port().name, default)
    }

    /// Returns the description of the attribute, which a leaf lists to say that it accepts it.
    pub const fn port(self) -> Port {
        self.parameter.port
    }

    /// Reads the weight that one node of a tree gives to the term.
    pub fn of(self, node: &Arguments) -> Weight {
        Weight { term: self.term, value: self.parameter.of(node) }
    }
}

/// This weight makes an agent prefer tiles that it can reach soon.
pub(super) const TRAVEL: WeightParameter = WeightParameter::new(Term::Travel, "travel", -12);
/// This weight makes the agents spread out, so that they do not all see the same tiles.
pub(super) const SPREAD: WeightParameter = WeightParameter::new(Term::Spread, "spread", 12);
/// This weight makes an agent prefer tiles from which it could walk on into the unknown.
pub(super) const ACCESSIBLE: WeightParameter =
    WeightParameter::new(Term::Accessible, "accessible", 2);
/// This weight makes an agent prefer tiles from which it could look through a window.
pub(super) const VISIBLE: WeightParameter = WeightParameter::new(Term::Visible, "visible", 1);
/// This weight makes an agent prefer tiles near the known goals.
pub(super) const GOALS: WeightParameter = WeightParameter::new(Term::Goals, "goals", -12);
/// This weight makes an agent prefer tiles with many walls to search.
const WALLS: WeightParameter = WeightParameter::new(Term::Walls, "walls", 1);

/// The leaves that this file offers to behaviour trees.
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

/// Sends each agent to a frontier tile that is near to it, far from its teammates' tiles, and next
/// to many unseen tiles.
fn exploration(planner: &mut Planner, node: &Arguments) -> Status {
    let weights = [TRAVEL, SPREAD, ACCESSIBLE, VISIBLE].map(|parameter| parameter.of(node));
    send_to_best_tiles(planner, Mode::Exploration, Purpose::Look, &weights, is_worth_a_look)
}

/// Works like [`exploration`], but also prefers tiles near the known goals. The team uses this when
/// it has seen the goals but does not know the way to them.
fn expedition(planner: &mut Planner, node: &Arguments) -> Status {
    let weights = [TRAVEL, SPREAD, ACCESSIBLE, VISIBLE, GOALS].map(|parameter| parameter.of(node));
    send_to_best_tiles(planner, Mode::Expedition, Purpose::Look, &weights, is_worth_a_look)
}

/// Sends each agent to a nearby tile with walls that nobody has searched.
fn hidden_doors(planner: &mut Planner, node: &Arguments) -> Status {
    let weights = [TRAVEL, WALLS].map(|parameter| parameter.of(node));
    send_to_best_tiles(planner, Mode::HiddenDoors, Purpose::SearchWalls, &weights, has_new_wall)
}

/// Tells whether the tile is on the frontier, so that going there should show the team something
/// new.
pub(super) fn is_worth_a_look(known_map: &KnownMap, tile: Tile) -> bool {
    match known_map.tiles[tile].knowledge {
        Knowledge::Known => {
            let (accessible, visible) = known_map.mysteries(tile);
            accessible > 0 || visible > 0
        }
        // A presumed tile lies behind a door, and has not been seen itself.
        Knowledge::Presumed => true,
        Knowledge::Unknown | Knowledge::Visited => false,
    }
}

/// Tells whether the tile has a wall that nobody has searched.
fn has_new_wall(known_map: &KnownMap, tile: Tile) -> bool {
    known_map.unsearched_walls(tile).next().is_some()
}

/// Gives each agent the task of going to its best tile, among the tiles that pass `is_candidate`.
/// Fails if no agent can reach such a tile.
fn send_to_best_tiles(
    planner: &mut Planner,
    mode: Mode,
    purpose: Purpose,
    weights: &[Weight],
    is_candidate: fn(&KnownMap, Tile) -> bool,
) -> Status {
    let known_map = planner.known_map;
    let floods: Vec<Flood> = planner.reach.iter().map(|reach| reach.flood.clone()).collect();
    let choices = best_tiles(planner, &floods, weights, &|tile| is_candidate(known_map, tile));
    let mut tasks = Vec::with_capacity(choices.len());
    for choice in choices {
        tasks.push(choice.map(|tile| Task { tile, purpose }));
    }
    planner.adopt(mode, tasks)
}

/// Returns the best tile for each agent, or `None` for an agent that can reach no free candidate.
///
/// The agents choose one after another, each among the tiles in its own flood fill, and no two take
/// the same tile. A tie goes to the tile that the flood fill reached first.
pub(super) fn best_tiles(
    planner: &mut Planner,
    floods: &[Flood],
    weights: &[Weight],
    is_candidate: &dyn Fn(Tile) -> bool,
) -> Vec<Option<Tile>> {
    let known_map = planner.known_map;
    let mut is_available: Vec<bool> = known_map.grid.tiles().map(is_candidate).collect();
    let mut taken_tiles = Vec::new();
    let mut choices = Vec::new();

    for (agent, flood) in floods.iter().enumerate() {
        let mut best_tile = None;
        let mut best_total = f64::NEG_INFINITY;
        let mut scores_to_show = Vec::new();
        for (tile, turns) in flood.reached() {
            if !is_available[tile] {
                continue;
            }
            let candidate = Candidate { known_map, tile, turns, taken_tiles: &taken_tiles };
            let total = candidate.total(weights);
            if total > best_total {
                best_tile = Some(tile);
                best_total = total;
            }
            if planner.thought.is_some() {
                scores_to_show.push(candidate.explained_score(weights));
            }
        }

        if let Some(tile) = best_tile {
            is_available[tile] = false;
            taken_tiles.push(tile);
            if let Some(thought) = &mut planner.thought {
                thought.scores[agent] = scores_to_show;
            }
        }
        choices.push(best_tile);
    }
    choices
}

/// A tile that one agent is considering, with all that is needed to score it.
struct Candidate<'a> {
    known_map: &'a KnownMap,
    tile: Tile,
    /// The number of turns that the agent needs to get there.
    turns: Cost,
    /// The tiles that the agent's teammates have already chosen.
    taken_tiles: &'a [Tile],
}

impl Candidate<'_> {
    /// Returns the tile's score, which is the sum of each weight times the measure of its term.
    fn total(&self, weights: &[Weight]) -> f64 {
        weights.iter().map(|weight| f64::from(weight.value) * self.measure(weight.term)).sum()
    }

    /// Returns the tile's score together with each of its terms, for the inspector.
    fn explained_score(&self, weights: &[Weight]) -> Score {
        let mut terms = Vec::with_capacity(weights.len());
        for weight in weights {
            terms.push((weight.term, weight.value, self.measure(weight.term)));
        }
        Score { tile: self.tile, total: self.total(weights), terms }
    }

    /// Measures one term for the tile.
    fn measure(&self, term: Term) -> f64 {
        match term {
            Term::Travel => f64::from(self.turns),
            Term::Spread => self.mean_distance_to(self.taken_tiles),
            Term::Accessible => {
                let (accessible, _) = self.known_map.mysteries(self.tile);
                f64::from(accessible)
            }
            Term::Visible => {
                let (_, visible) = self.known_map.mysteries(self.tile);
                f64::from(visible)
            }
            Term::Goals => self.mean_distance_to(&self.known_map.goals),
            Term::Walls => self.known_map.unsearched_walls(self.tile).count() as f64,
        }
    }

    /// Returns the mean distance from the tile to the others, ignoring walls, or 0 if there are
    /// none.
    fn mean_distance_to(&self, others: &[Tile]) -> f64 {
        if others.is_empty() {
            return 0.0;
        }
        let grid = self.known_map.grid;
        let sum: u32 = others.iter().map(|&other| grid.distance(self.tile, other)).sum();
        f64::from(sum) / others.len() as f64
    }
}
