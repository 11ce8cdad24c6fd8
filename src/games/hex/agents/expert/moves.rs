//! Lists the moves of the joint state space, which are the ways for agents to change rooms.
//!
//! Usually one agent passes one gate, while it or a teammate stands on the plate. But sometimes two
//! agents must pass two gates in the same turn. Below, A stands on the plate of B's door, and B
//! stands on the plate of A's door. If either agent went first, the other's door would shut.
//!
//! ```text
//! A (on plate 2)  --[door 1]-->
//! B (on plate 1)  --[door 2]-->
//! ```
//!
//! Trying every pair of gates would make the search slow. A pair is listed only if passing the two
//! gates one after the other might not work.

use super::Rooms;
use super::rooms::Gate;
use crate::games::hex::KnownMap;

/// The team does not search the joint state space at all if the map has more moves than this.
const MOST_MOVES: usize = 1000;

/// One turn in which agents pass plate doors.
#[derive(Clone, Copy)]
pub enum Move {
    /// One agent passes one gate.
    Single(Gate),
    /// Two agents pass two gates at the same time.
    Double([Gate; 2]),
}

impl Move {
    /// Returns the one or two gates that are passed.
    pub fn gates(&self) -> &[Gate] {
        match self {
            Self::Single(gate) => std::slice::from_ref(gate),
            Self::Double(gates) => gates,
        }
    }
}

/// Lists the moves that the search should try, or returns `None` if there are too many.
pub fn possible_moves(known_map: &KnownMap, rooms: &Rooms) -> Option<Vec<Move>> {
    // A tile that nobody has seen could be forbidden, so no plan steps onto one.
    let mut gates = rooms.gates.clone();
    gates.retain(|gate| known_map.is_seen(gate.to) && rooms.of(gate.from) != rooms.of(gate.to));
    if gates.len() > MOST_MOVES {
        return None;
    }

    let team_size = known_map.agents.len();
    let mut moves: Vec<Move> = gates.iter().map(|&gate| Move::Single(gate)).collect();
    for (index, &first) in gates.iter().enumerate() {
        for &second in &gates[..index] {
            if is_useful_pair(rooms, team_size, first, second) {
                moves.push(Move::Double([first, second]));
                if moves.len() > MOST_MOVES {
                    return None;
                }
            }
        }
    }
    Some(moves)
}

/// Tells whether two gates can be passed in the same turn, and might have to be.
fn is_useful_pair(rooms: &Rooms, team_size: usize, first: Gate, second: Gate) -> bool {
    // Two agents cannot start on the same tile, or end on the same tile.
    if first.from == second.from || first.to == second.to {
        return false;
    }
    depends_on(rooms, team_size, first, second) || depends_on(rooms, team_size, second, first)
}

/// Tells whether passing `gate` may depend on the agent who passes `other`. That agent may be
/// needed on the plate before it leaves its room. Or its room may be full, so that it has to make
/// space.
fn depends_on(rooms: &Rooms, team_size: usize, gate: Gate, other: Gate) -> bool {
    let room_being_left = rooms.of(other.from);
    let may_need_helper = rooms.of(gate.plate) == room_being_left;
    let may_need_space =
        rooms.of(gate.to) == room_being_left && rooms.tiles[room_being_left].len() <= team_size;
    may_need_helper || may_need_space
}
