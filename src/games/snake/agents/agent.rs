//! Runs one agent for one tick, following the sense-think-act cycle.
//!
//! 1. **Sense.** The agent is given the board, and reads the messages from its teammates.
//! 2. **Think.** The agent runs its behaviour tree, whose leaves choose a destination and a move.
//! 3. **Act.** The agent returns a direction. A snake cannot stand still, so if the tree chose no
//!    move, the agent takes any free cell.

use std::sync::Arc;

use super::mind::Order;
use super::{Memory, Mind, MoveReason, SnakeTree, TeamMail, Thought, shipped_tree};
use crate::ai::search::Search;
use crate::ai::tree::{EndlessLoop, Status, TreeState};
use crate::base::geometry::Direction;
use crate::base::random::{Random, Stream};
use crate::games::snake::learning::Learnt;
use crate::games::snake::look_ahead::Effort;
use crate::games::snake::reasoning::Rulebook;
use crate::games::snake::rules::{Seat, World};
use crate::games::snake::{Player, Team};

/// The tree is run at most this many times in one tick. A tree can finish without choosing a move,
/// for example when the snake has just arrived. Running it again lets it choose a new destination.
const MOST_TREE_RUNS: usize = 4;
/// The novice bot goes straight on in this percentage of its ticks, whatever it had planned.
const NOVICE_LAPSE_PERCENT: u32 = 20;

/// The computer player that steers one snake.
#[derive(Clone, Debug, PartialEq)]
pub struct Agent {
    /// The index of the agent's snake.
    seat: Seat,
    /// The behaviour tree that makes the agent's decisions.
    pub tree: Arc<SnakeTree>,
    /// The node at which the tree was caught in an endless loop. Once this is set, the tree is no
    /// longer run.
    pub endless_loop: Option<EndlessLoop>,
    /// Where the tree stopped on the last tick, so that a running node can continue.
    tree_state: TreeState,
    memory: Memory,
    /// The agent's own random numbers. Drawing from them does not disturb the other agents' draws.
    random: Random,
    /// True for the novice bot, which sometimes ignores its plan and goes straight on.
    is_novice: bool,
}

/// The settings of the match that affect how an agent sees and reasons.
#[derive(Clone, Copy, Default)]
pub struct Senses<'a> {
    /// How many steps from its head the agent can see. `None` means the whole board.
    pub sight: Option<u32>,
    /// The logic rules that the user has chosen, if any, for agents that reason.
    pub rules: Option<&'a Arc<Rulebook>>,
    /// How much an agent that looks ahead searches.
    pub effort: Effort,
    /// What the user has trained, if anything, for an agent that plays what was learnt.
    pub learnt: Option<&'a Arc<Learnt>>,
}

impl Agent {
    /// Creates an agent with an empty memory. `seed` is the seed of the match.
    pub fn new(seat: Seat, tree: Arc<SnakeTree>, seed: u32) -> Self {
        Self {
            seat,
            tree,
            endless_loop: None,
            tree_state: TreeState::default(),
            memory: Memory::default(),
            random: Random::new(seed, Stream::Agent(seat)),
            is_novice: false,
        }
    }

    /// Creates the bot that steers the player's snake. Returns `None` if the player is a person,
    /// or if the match has no player.
    pub fn bot(player: Player, seed: u32) -> Option<Self> {
        let team = match player {
            Player::Human | Player::None => return None,
            Player::Novice | Player::Nearest => Team::Nearest,
            Player::Expert => Team::Expert,
            Player::Minimax => Team::Minimax,
            Player::Expectimax => Team::Expectimax,
            Player::Mcts => Team::Mcts,
            Player::Learner => Team::Learner,
        };
        let mut bot = Self::new(0, shipped_tree(team), seed);
        bot.is_novice = player == Player::Novice;
        Some(bot)
    }

    /// Gives the agent another tree in the middle of a match. The agent keeps what it has heard,
    /// which is still true, but drops the destination and the rules that came from its old tree.
    pub fn retrain(&mut self, tree: Arc<SnakeTree>) {
        self.tree = tree;
        self.endless_loop = None;
        self.tree_state = TreeState::default();
        self.memory.is_retrained = true;
        self.memory.knowledge.forget_rules();
    }

    /// Returns what the agent remembers.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Decides the snake's direction for the coming tick.
    ///
    /// `world` holds only what this agent can see. If `thought` is given, the agent records its
    /// reasoning there for the inspector.
    pub fn think(
        &mut self,
        world: &World,
        senses: Senses,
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
            sight: senses.sight,
            rules: senses.rules,
            beliefs: None,
            effort: senses.effort,
            learnt: senses.learnt,
            searches: Vec::new(),
            caller: None,
            unreachable: Vec::new(),
            order: None,
            forecast: None,
            work: 0,
        };
        mind.read_mail();
        if mind.memory.is_retrained {
            mind.memory.is_retrained = false;
            mind.give_up();
        }

        let direction = if mind.me().is_on_board() {
            if self.endless_loop.is_none() {
                self.endless_loop = run_tree(&self.tree, &mut self.tree_state, &mut mind).err();
            }
            let order = final_order(&mut mind, self.is_novice);
            mind.record(|thought| {
                thought.order = Some(order.direction);
                thought.reason = order.reason;
            });
            order.direction
        } else {
            // The snake has crashed. The agent will start afresh when its snake comes back.
            mind.give_up();
            self.tree_state = TreeState::default();
            mind.me().heading
        };

        if let Some(thought) = mind.thought {
            thought.memory = mind.memory.clone();
        }
        direction
    }
}

/// Runs the tree until it has chosen a move or reports that it is still running, but no more than
/// [`MOST_TREE_RUNS`] times.
fn run_tree(
    tree: &SnakeTree,
    tree_state: &mut TreeState,
    mind: &mut Mind,
) -> Result<(), EndlessLoop> {
    for _ in 0..MOST_TREE_RUNS {
        let status = tree.tick(tree_state, mind)?;
        if status == Status::Running || mind.order.is_some() {
            break;
        }
        // The tree has finished with its destination, whether the snake got there or not.
        mind.give_up();
    }
    Ok(())
}

/// Returns the move that the snake really makes. This is normally the move that the tree chose.
fn final_order(mind: &mut Mind, is_novice: bool) -> Order {
    let me = mind.me();
    if is_novice && mind.random.chance(NOVICE_LAPSE_PERCENT) {
        return Order { direction: me.heading, reason: MoveReason::Lapse };
    }
    if let Some(order) = mind.order {
        return order;
    }
    for direction in me.choices() {
        if mind.world.is_free(me.head().step(direction)) {
            return Order { direction, reason: MoveReason::FreeCell };
        }
    }
    Order { direction: me.heading, reason: MoveReason::Cornered }
}
