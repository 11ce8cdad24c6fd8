//! One agent's tick: read the mail, run the tree, give an order.

use std::sync::Arc;

use super::{Memory, Mind, Radio, SnakeTree, Thought, shipped_tree};
use crate::geometry::Direction;
use crate::random::{Random, Stream};
use crate::search::Search;
use crate::snake::rules::{Seat, World};
use crate::snake::{Player, Team};
use crate::tree::{Progress, Status};

/// A tree that finishes without moving, as on arrival, is run again at once, up to this often.
const PASSES: usize = 4;
const NOVICE_LAPSE_PERCENT: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Agent {
    seat: Seat,
    tree: Arc<SnakeTree>,
    progress: Progress,
    memory: Memory,
    random: Random,
    /// Whether it sometimes carries straight on, whatever it had planned.
    is_novice: bool,
}

impl Agent {
    pub fn new(seat: Seat, tree: Arc<SnakeTree>, seed: u32) -> Self {
        let random = Random::new(seed, Stream::Agent(seat));
        let (progress, memory) = Default::default();
        Self { seat, tree, progress, memory, random, is_novice: false }
    }

    /// The agent that plays in a person's place.
    pub fn stand_in(player: Player, seed: u32) -> Option<Self> {
        let nearest = || Self::new(0, shipped_tree(Team::Nearest), seed);
        match player {
            Player::Human | Player::None => None,
            Player::Novice => Some(Self { is_novice: true, ..nearest() }),
            Player::Nearest => Some(nearest()),
        }
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn think(
        &mut self,
        world: &World,
        radio: &mut Radio,
        search: &mut Search,
        thought: Option<&mut Thought>,
    ) -> Direction {
        let mut mind = Mind {
            seat: self.seat,
            world,
            memory: &mut self.memory,
            random: &mut self.random,
            radio,
            search,
            thought,
            caller: None,
            unreachable: Vec::new(),
            order: None,
        };
        let me = mind.me();
        mind.read_mail();
        if !me.is_on_board() {
            mind.give_up();
            self.progress = Progress::default();
            return me.heading;
        }

        run_tree(&self.tree, &mut self.progress, &mut mind);
        let lapses = self.is_novice && mind.random.chance(NOVICE_LAPSE_PERCENT);
        let any_free_cell =
            || me.choices().into_iter().find(|&way| world.is_free(me.head().step(way)));
        let order = mind.order.or_else(any_free_cell).filter(|_| !lapses).unwrap_or(me.heading);
        let intent = mind.memory.intent;
        mind.record(|thought| (thought.intent, thought.order) = (intent, Some(order)));
        order
    }
}

fn run_tree(tree: &SnakeTree, progress: &mut Progress, mind: &mut Mind) {
    for _ in 0..PASSES {
        let outcome = tree.tick(progress, mind);
        if mind.order.is_some() || !matches!(outcome, Ok(Status::Success | Status::Failure)) {
            return;
        }
        // The tree has finished with its destination, whether it got there or not.
        mind.give_up();
    }
}
