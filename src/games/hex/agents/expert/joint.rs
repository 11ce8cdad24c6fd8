//! Every joint position that the team can reach through the plate doors that it knows.

use std::cell::RefCell;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::rooms::{Gate, Indoors, Room};
use super::{Rooms, Stage};
use crate::ai::search::{Cost, Flood, Graph, Node, Search};
use crate::base::geometry::Tile;
use crate::games::hex::KnownMap;
use crate::games::hex::agents::Purpose;

/// Beyond this many, the search stops finding new ones.
const MOST_POSITIONS: usize = 3000;

/// It also stops once it has tried this many moves, and does not begin if a position has over `MOST_MOVES`.
const MOST_TRIES: usize = 200_000;
const MOST_MOVES: usize = 1000;

/// One gate, or two at once: agents may hold each other's plates, or make room for each other.
type Move = (Gate, Option<Gate>);

struct Position {
    /// One way in which the agents may stand there, to estimate times from.
    agents: Vec<Tile>,
    moves: Vec<(Node, Cost, Move)>,
}

pub struct Joint {
    positions: Vec<Position>,
    /// Estimated turns to each position from the present one, which is node 0.
    pub flood: Flood,
    /// From each tile that a gate or a goal uses.
    walks: Vec<Option<Flood>>,
    pub has_overflowed: bool,
}

/// The graph of positions, which grows as it is searched.
struct Explorer<'a> {
    rooms: &'a Rooms,
    moves: Vec<Move>,
    walks: &'a [Option<Flood>],
    positions: RefCell<Vec<Position>>,
    nodes: RefCell<BTreeMap<Vec<Room>, Node>>,
    tries: std::cell::Cell<usize>,
}

fn gates((first, second): Move) -> impl Iterator<Item = Gate> + Clone {
    [first].into_iter().chain(second)
}

/// `None` if there are too many.
fn moves(known_map: &KnownMap, rooms: &Rooms) -> Option<Vec<Move>> {
    let leads_on =
        |gate: &Gate| known_map.is_seen(gate.to) && rooms.of(gate.from) != rooms.of(gate.to);
    let known = Vec::from_iter(rooms.gates.iter().copied().filter(leads_on));
    // Only where one takes from the other a helper, or the last free tile, does order matter.
    let needs = |a: Gate, b: Gate| {
        let target = rooms.of(a.to);
        rooms.of(a.plate) == rooms.of(b.from)
            || (target == rooms.of(b.from) && rooms.tiles[target].len() <= known_map.agents.len())
    };
    let pairs = known
        .iter()
        .enumerate()
        .flat_map(|(index, &a)| known[..index].iter().map(move |&b| (a, b)));
    let pairs =
        pairs.filter(|&(a, b)| a.from != b.from && a.to != b.to && (needs(a, b) || needs(b, a)));
    let moves = known.iter().map(|&gate| (gate, None)).chain(pairs.map(|(a, b)| (a, Some(b))));
    Some(Vec::from_iter(moves.take(MOST_MOVES + 1))).filter(|moves| moves.len() <= MOST_MOVES)
}

/// Sends the nearest free agent to each post. Returns where they then stand, and the longest walk.
fn fill(
    walks: &[Option<Flood>],
    agents: &[Tile],
    posts: impl Iterator<Item = Tile>,
) -> Option<(Vec<Tile>, Cost)> {
    let (mut free, mut placed, mut longest) = (agents.to_vec(), Vec::new(), 0);
    for post in posts {
        if !placed.contains(&post) {
            let walk = walks[post].as_ref()?;
            let (turns, index) = free
                .iter()
                .enumerate()
                .filter_map(|(index, &tile)| Some((walk.cost(tile)?, index)))
                .min()?;
            free.swap_remove(index);
            placed.push(post);
            longest = longest.max(turns);
        }
    }
    placed.extend(free);
    Some((placed, longest))
}

impl Explorer<'_> {
    /// `None` if a room would overflow, or there are too many positions.
    fn node_of(&self, agents: Vec<Tile>) -> Option<Node> {
        let rooms: Vec<Room> =
            agents.iter().map(|&tile| self.rooms.of(tile)).sorted_unstable().collect();
        let (mut nodes, mut positions) = (self.nodes.borrow_mut(), self.positions.borrow_mut());
        if let Some(&known) = nodes.get(&rooms) {
            return Some(known);
        }
        let fits = rooms
            .chunk_by(|a, b| a == b)
            .all(|together| together.len() <= self.rooms.tiles[together[0]].len());
        (fits && positions.len() < MOST_POSITIONS).then(|| {
            nodes.insert(rooms, positions.len());
            positions.push(Position { agents, moves: Vec::new() });
            positions.len() - 1
        })
    }
}

impl Graph for Explorer<'_> {
    fn node_count(&self) -> usize {
        MOST_POSITIONS
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        if self.tries.replace(self.tries.get() + self.moves.len()) > MOST_TRIES {
            return;
        }
        let agents = self.positions.borrow()[node].agents.clone();
        for &it in &self.moves {
            let posts = gates(it).map(|gate| gate.from).chain(gates(it).map(|gate| gate.plate));
            let Some((mut after, turns)) = fill(self.walks, &agents, posts) else { continue };
            after.iter_mut().zip(gates(it)).for_each(|(agent, gate)| *agent = gate.to);
            if let Some(next) = self.node_of(after).filter(|&next| next != node) {
                self.positions.borrow_mut()[node].moves.push((next, turns + 1, it));
                step(next, turns + 1);
            }
        }
    }
}

impl Joint {
    pub fn explore(known_map: &KnownMap, rooms: &Rooms, search: &mut Search) -> Self {
        let (moves, mut walks) = (moves(known_map, rooms), vec![None; known_map.grid.area()]);
        let goals = known_map.goals.iter().copied().filter(|_| !rooms.gates.is_empty());
        let posts = rooms.gates.iter().flat_map(|gate| [gate.from, gate.plate]).chain(goals);
        for post in posts.filter(|_| moves.is_some()) {
            walks[post].get_or_insert_with(|| search.flood(&Indoors(known_map), post));
        }
        let (is_too_branched, (positions, nodes, tries)) = (moves.is_none(), Default::default());
        let explorer = Explorer {
            rooms,
            moves: moves.unwrap_or_default(),
            walks: &walks,
            positions,
            nodes,
            tries,
        };
        explorer.node_of(known_map.agents.clone());
        let flood = search.flood(&explorer, 0);
        let (tries, positions) = (explorer.tries.get(), explorer.positions.into_inner());
        let has_overflowed =
            is_too_branched || tries > MOST_TRIES || positions.len() == MOST_POSITIONS;
        Self { positions, flood, walks, has_overflowed }
    }

    pub fn agents(&self, node: Node) -> &[Tile] {
        &self.positions[node].agents
    }

    /// Turns for the agents of a position to fill these posts.
    pub fn turns_to_fill(&self, node: Node, posts: &[Tile]) -> Option<Cost> {
        Some(fill(&self.walks, self.agents(node), posts.iter().copied())?.1)
    }

    /// Turns for the farthest agent of a position to reach its nearest goal.
    pub fn turns_to_goals(&self, node: Node, goals: &[Tile]) -> Cost {
        let nearest = |&agent: &Tile| {
            goals.iter().filter_map(|&goal| self.walks[goal].as_ref()?.cost(agent)).min()
        };
        self.agents(node).iter().filter_map(nearest).max().unwrap_or(0)
    }

    /// The crossings that lead to a position.
    pub fn stages_to(&self, node: Node) -> Vec<Stage> {
        let stage = |pair: &[Node]| {
            let moves = self.positions[pair[0]].moves.iter().filter(|&&(next, ..)| next == pair[1]);
            let &(.., it) = moves.min_by_key(|&&(_, turns, _)| turns)?;
            let mut stage = Stage::at_gates(gates(it), Purpose::CrossDoor);
            stage.crossings = gates(it).map(|gate| (gate.from, gate.to)).collect();
            Some(stage)
        };
        self.flood.path_to(node).windows(2).filter_map(stage).collect()
    }

    /// For each position, whether it can be reached from `node`.
    pub fn after(&self, node: Node) -> Vec<bool> {
        let (mut is_reached, mut waiting) = (vec![false; self.positions.len()], vec![node]);
        while let Some(node) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[node], true) {
                waiting.extend(self.positions[node].moves.iter().map(|&(next, ..)| next));
            }
        }
        is_reached
    }
}

impl Stage {
    /// Somebody at each gate, and somebody on its plate.
    pub(super) fn at_gates(gates: impl Iterator<Item = Gate> + Clone, purpose: Purpose) -> Self {
        let mut posts: Vec<_> = gates.clone().map(|gate| (gate.from, purpose)).collect();
        for gate in gates {
            if posts.iter().all(|&(tile, _)| tile != gate.plate) {
                posts.push((gate.plate, Purpose::HoldPlateFor(0)));
            }
        }
        Self { posts, crossings: Vec::new() }
    }
}
