//! One agent's tick: read the mail, run the tree, give an order.

use std::sync::Arc;

use super::{Memory, Mind, MoveReason, SnakeTree, TeamMail, Thought, shipped_tree};
use crate::ai::search::Search;
use crate::ai::tree::{EndlessLoop, Status, TreeState};
use crate::base::geometry::Direction;
use crate::base::random::{Random, Stream};
use crate::games::snake::reasoning::Rulebook;
use crate::games::snake::rules::{Seat, World};
use crate::games::snake::{Player, Team};

/// A tree that finishes without moving, as on arrival, is run again at once, up to this often.
const PASSES: usize = 4;
const NOVICE_LAPSE_PERCENT: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Agent {
    seat: Seat,
    pub tree: Arc<SnakeTree>,
    /// The node at which its tree once looped without end. It is not run again.
    pub endless_loop: Option<EndlessLoop>,
    tree_state: TreeState,
    memory: Memory,
    random: Random,
    /// Whether it sometimes carries straight on, whatever it had planned.
    is_novice: bool,
}

/// What an agent is told of how it plays, which is nothing of the board.
#[derive(Clone, Copy, Default)]
pub struct Senses<'a> {
    pub sight: Option<u32>,
    pub rules: Option<&'a Arc<Rulebook>>,
}

impl Agent {
    pub fn new(seat: Seat, tree: Arc<SnakeTree>, seed: u32) -> Self {
        let random = Random::new(seed, Stream::Agent(seat));
        let (tree_state, memory) = Default::default();
        Self { seat, tree, endless_loop: None, tree_state, memory, random, is_novice: false }
    }

    /// The agent that plays in a person's place.
    pub fn bot(player: Player, seed: u32) -> Option<Self> {
        let nearest = || Self::new(0, shipped_tree(Team::Nearest), seed);
        match player {
            Player::Human | Player::None => None,
            Player::Novice => Some(Self { is_novice: true, ..nearest() }),
            Player::Nearest => Some(nearest()),
            Player::Expert => Some(Self::new(0, shipped_tree(Team::Expert), seed)),
        }
    }

    /// Goes on with another tree. What it has heard stays true; its own plans do not.
    pub fn retrain(&mut self, tree: Arc<SnakeTree>) {
        (self.tree, self.endless_loop, self.tree_state) = (tree, None, TreeState::default());
        self.memory.is_retrained = true;
        self.memory.knowledge.forget_rules();
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// `world` is all that it can see.
    pub fn think(
        &mut self,
        world: &World,
        Senses { sight, rules }: Senses,
        mail: &mut TeamMail,
        search: &mut Search,
        thought: Option<&mut Thought>,
    ) -> Direction {
        let mut mind = Mind {
            seat: self.seat,
            world,
            memory: &mut self.memory,
            random: &mut self.random,
            mail,
            search,
            thought,
            sight,
            rules,
            beliefs: None,
            caller: None,
            unreachable: Vec::new(),
            order: None,
            forecast: None,
            work: 0,
        };
        let me = mind.me();
        mind.read_mail();
        if std::mem::take(&mut mind.memory.is_retrained) {
            mind.give_up();
        }
        let order = if me.is_on_board() {
            self.endless_loop =
                self.endless_loop.or_else(|| run_tree(&self.tree, &mut self.tree_state, &mut mind));
            let (order, reason) = final_order(&mut mind, self.is_novice);
            mind.record(|thought| (thought.order, thought.reason) = (Some(order), reason));
            order
        } else {
            mind.give_up();
            self.tree_state = TreeState::default();
            me.heading
        };
        if let Some(thought) = mind.thought {
            thought.memory = mind.memory.clone();
        }
        order
    }
}

fn run_tree(tree: &SnakeTree, tree_state: &mut TreeState, mind: &mut Mind) -> Option<EndlessLoop> {
    for _ in 0..PASSES {
        match tree.tick(tree_state, mind) {
            Err(endless_loop) => return Some(endless_loop),
            Ok(status) if status == Status::Running || mind.order.is_some() => break,
            // The tree has finished with its destination, whether it got there or not.
            Ok(_) => mind.give_up(),
        }
    }
    None
}

fn final_order(mind: &mut Mind, is_novice: bool) -> (Direction, MoveReason) {
    let me = mind.me();
    let is_free = |&way: &Direction| mind.world.is_free(me.head().step(way));
    if is_novice && mind.random.chance(NOVICE_LAPSE_PERCENT) {
        (me.heading, MoveReason::Lapse)
    } else if let Some(order) = mind.order {
        order
    } else if let Some(way) = me.choices().into_iter().find(is_free) {
        (way, MoveReason::FreeCell)
    } else {
        (me.heading, MoveReason::Cornered)
    }
}
