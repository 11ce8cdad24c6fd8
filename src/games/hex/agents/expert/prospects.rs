//! Decides which plate doors to open or pass when the agents' own rooms have nothing more to offer.
//!
//! A *prospect* is a joint position in which the team could learn something new. Going there is
//! *safe* if the team can get back to its present position afterwards. In graph terms, the two
//! positions are then in the same strongly connected component.
//!
//! ```text
//! now <---> X       X is safe, because the team can come back.
//! now ----> Y       Y is a risk, because no known move leads back.
//! ```
//!
//! The team takes the nearest safe prospect. If none is safe, it takes the risk that leaves it the
//! most options. That can still lose, because two one-way doors may look alike from the outside.

use std::cmp::Reverse;

use super::joint::START;
use super::rooms::Gate;
use super::{Joint, Rooms, Stage};
use crate::ai::search::{Cost, Node};
use crate::ai::tree::Status;
use crate::base::geometry::Tile;
use crate::games::hex::KnownMap;
use crate::games::hex::agents::scoring::is_worth_a_look;
use crate::games::hex::agents::{Mode, Planner, Purpose};

/// Only this many of the nearest prospects of each kind are judged, because each costs a search.
const MOST_PROSPECTS: usize = 200;

/// What the team hopes to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Curiosity {
    /// The team wants to see tiles that it has not seen yet.
    UnseenTiles,
    /// The team wants to search walls for hidden doors.
    HiddenDoors,
}

/// A chance to learn something new.
struct Prospect {
    /// The joint position that the team has to reach.
    position: Node,
    /// A gate to open and look through from that position. If this is `None`, the new thing is in
    /// one of the rooms that the agents will be in.
    gate_to_look_through: Option<Gate>,
    /// The estimated turns to reach the position, and to open the gate if there is one.
    turns: Cost,
}

/// What the team could still do after taking a risk. More is better, and the first field counts
/// first, because the derived order compares the fields from top to bottom.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OptionsLeft {
    /// The greatest number of agents that could still get a known goal.
    agents_with_goals: usize,
    /// The number of positions that the team could still reach.
    positions: usize,
}

/// Plans a trip to the nearest prospect from which the team can come back. Fails if there is none.
pub fn plan_safe_trip(planner: &mut Planner, curiosity: Curiosity) -> Status {
    let joint = planner.joint();
    for prospect in nearest_prospects(planner, curiosity) {
        let can_come_back = joint.reachable_from(prospect.position)[START];
        if can_come_back {
            return planner.adopt_plan(Mode::SafeLook, stages_for(&joint, &prospect));
        }
    }
    Status::Failure
}

/// Plans a trip to the prospect that leaves the team the most options. A tie goes to unseen tiles
/// before hidden doors, and then to the nearer prospect. Fails if there is no prospect at all.
pub fn take_smallest_risk(planner: &mut Planner) -> Status {
    let rooms = planner.rooms();
    let joint = planner.joint();
    let mut agents_with_goals = Vec::with_capacity(joint.position_count());
    for position in 0..joint.position_count() {
        agents_with_goals.push(rooms.agents_with_goals(planner.known_map, joint.agents(position)));
    }

    let mut prospects = nearest_prospects(planner, Curiosity::UnseenTiles);
    prospects.extend(nearest_prospects(planner, Curiosity::HiddenDoors));
    // `max_by_key` would give a tie to the last prospect, so this takes the minimum in reverse
    // order.
    let best = prospects.iter().min_by_key(|prospect| {
        Reverse(options_left_at(&joint, prospect.position, &agents_with_goals))
    });
    match best {
        Some(prospect) => planner.adopt_plan(Mode::Risk, stages_for(&joint, prospect)),
        None => Status::Failure,
    }
}

/// Measures what the team could still do from the position `start`. `agents_with_goals` gives, for
/// each position, the number of agents that have a goal in their room.
fn options_left_at(joint: &Joint, start: Node, agents_with_goals: &[usize]) -> OptionsLeft {
    let mut options = OptionsLeft { agents_with_goals: 0, positions: 0 };
    for (position, is_reachable) in joint.reachable_from(start).into_iter().enumerate() {
        if is_reachable {
            options.agents_with_goals = options.agents_with_goals.max(agents_with_goals[position]);
            options.positions += 1;
        }
    }
    options
}

/// Lists up to [`MOST_PROSPECTS`] prospects of one kind, the quickest to reach first.
fn nearest_prospects(planner: &mut Planner, curiosity: Curiosity) -> Vec<Prospect> {
    let known_map = planner.known_map;
    let rooms = planner.rooms();
    let joint = planner.joint();

    let mut is_room_interesting = Vec::with_capacity(rooms.tiles.len());
    for tiles in &rooms.tiles {
        is_room_interesting.push(has_something_new(known_map, &rooms, tiles, curiosity));
    }

    let mut prospects = Vec::new();
    for (position, turns) in joint.flood.reached() {
        // The rooms that the agents are in now are left to `ExploreRooms` and `SearchOuterWalls`.
        if position != START
            && joint.agents(position).iter().any(|&tile| is_room_interesting[rooms.of(tile)])
        {
            prospects.push(Prospect { position, gate_to_look_through: None, turns });
        }
        if curiosity == Curiosity::UnseenTiles {
            // An open door can be seen through, so the team can learn without passing it.
            for &gate in &rooms.gates {
                if !known_map.is_seen(gate.to)
                    && let Some(turns_to_open) = joint.turns_to_open(position, gate)
                {
                    let turns = turns + turns_to_open;
                    prospects.push(Prospect { position, gate_to_look_through: Some(gate), turns });
                }
            }
        }
    }
    prospects.sort_by_key(|prospect| prospect.turns);
    prospects.truncate(MOST_PROSPECTS);
    prospects
}

/// Tells whether an agent could find what the team is looking for from one of these tiles.
fn has_something_new(
    known_map: &KnownMap,
    rooms: &Rooms,
    tiles: &[Tile],
    curiosity: Curiosity,
) -> bool {
    tiles.iter().any(|&tile| match curiosity {
        Curiosity::UnseenTiles => is_worth_a_look(known_map, tile),
        Curiosity::HiddenDoors => rooms.has_outer_wall(known_map, tile),
    })
}

/// Returns the stages that take the team to a prospect, and open its gate if it has one.
fn stages_for(joint: &Joint, prospect: &Prospect) -> Vec<Stage> {
    let mut stages = joint.stages_to(prospect.position);
    if let Some(gate) = prospect.gate_to_look_through {
        stages.push(Stage::at_gates(&[gate], Purpose::LookThroughDoor));
    }
    stages
}
