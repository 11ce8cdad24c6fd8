//! Estimates how many turns the agents need to walk to their posts, inside their rooms.
//!
//! The joint search asks this question many thousands of times, but always about the same few
//! tiles: the plates, the goals, and the tiles in front of plate doors. So one flood fill from each
//! of these tiles is made in advance, and every distance after that is a look-up in a table.
//!
//! Posts are given out greedily: each post in turn takes the nearest agent that is still free. That
//! is not always the quickest assignment, but it is good enough to compare plans.

use super::Rooms;
use super::rooms::Indoors;
use crate::ai::search::{Cost, Flood, Search};
use crate::base::geometry::Tile;
use crate::games::hex::KnownMap;

/// The walking times to the tiles that plans use.
pub struct Walks {
    /// The flood fill from each tile that plans use. The other tiles have `None`.
    floods: Vec<Option<Flood>>,
}

/// Where the agents stand once they have filled some posts.
pub struct Placement {
    /// The agents' tiles. The posts come first, in their order, and then the agents that stayed
    /// put.
    pub agents: Vec<Tile>,
    /// The number of turns until the last agent reaches its post.
    pub turns: Cost,
}

impl Walks {
    /// Creates a table that knows no walking times.
    pub fn empty(known_map: &KnownMap) -> Self {
        Self { floods: vec![None; known_map.grid.area()] }
    }

    /// Measures the walking times to every gate, plate and goal.
    pub fn measure(known_map: &KnownMap, rooms: &Rooms, search: &mut Search) -> Self {
        let mut walks = Self::empty(known_map);
        // A map without gates has only one joint position, so there are no plans to compare.
        if rooms.gates.is_empty() {
            return walks;
        }
        for gate in &rooms.gates {
            walks.add_flood(known_map, gate.from, search);
            walks.add_flood(known_map, gate.plate, search);
        }
        for &goal in &known_map.goals {
            walks.add_flood(known_map, goal, search);
        }
        walks
    }

    /// Makes the flood fill from a post, unless the table already has it.
    fn add_flood(&mut self, known_map: &KnownMap, post: Tile, search: &mut Search) {
        if self.floods[post].is_none() {
            self.floods[post] = Some(search.flood(&Indoors { known_map }, post));
        }
    }

    /// Returns the turns needed to walk from a tile to a post. Returns `None` if they are in
    /// different rooms, or if the post is not in the table.
    pub fn turns(&self, from: Tile, post: Tile) -> Option<Cost> {
        self.floods[post].as_ref()?.cost(from)
    }

    /// Sends the nearest free agent to each post. A post that is listed twice needs only one agent.
    /// Returns `None` if some post has no free agent in its room.
    pub fn fill(&self, agents: &[Tile], posts: impl Iterator<Item = Tile>) -> Option<Placement> {
        let mut free_agents = agents.to_vec();
        let mut placement = Placement { agents: Vec::new(), turns: 0 };
        for post in posts {
            if placement.agents.contains(&post) {
                continue;
            }
            let (index, turns) = self.nearest_agent(&free_agents, post)?;
            free_agents.swap_remove(index);
            placement.agents.push(post);
            placement.turns = placement.turns.max(turns);
        }
        placement.agents.extend(free_agents);
        Some(placement)
    }

    /// Finds the agent that is nearest to a post, and returns its index in `agents` and the turns
    /// that it needs. A tie goes to the agent that is listed first.
    fn nearest_agent(&self, agents: &[Tile], post: Tile) -> Option<(usize, Cost)> {
        let mut nearest = None;
        for (index, &tile) in agents.iter().enumerate() {
            let Some(turns) = self.turns(tile, post) else { continue };
            if nearest.is_none_or(|(_, fewest_turns)| turns < fewest_turns) {
                nearest = Some((index, turns));
            }
        }
        nearest
    }
}
