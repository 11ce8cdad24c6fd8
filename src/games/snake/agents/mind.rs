//! Holds everything that the leaves of a behaviour tree can see and change during one tick.
//!
//! Leaves pass information to each other through a [`Mind`], which plays the part of the
//! *blackboard* in other behaviour tree libraries. One leaf writes a destination into it, for
//! example, and a later leaf reads that destination and writes a move.

use std::rc::Rc;
use std::sync::Arc;

use super::expert::Forecast;
use super::leaves::LeafCode;
use super::{Destination, Memory, Message, MoveReason, TeamMail, Thought};
use crate::ai::search::Search;
use crate::ai::tree::{Actor, Arguments, MAX_NODES, Status, Trace};
use crate::base::geometry::{Cell, Direction};
use crate::base::random::Random;
use crate::games::snake::learning::Learnt;
use crate::games::snake::look_ahead::{Effort, LookAhead};
use crate::games::snake::reasoning::{Beliefs, Rulebook};
use crate::games::snake::rules::{Seat, Snake, World};

// A tree that loops for ever must not freeze the game, so the work of one tick is limited. Work is
// counted in cells expanded by searches, and not in seconds, so the limit is the same everywhere.

/// One tick may do as much work as this many searches of the whole board. The expert needs seven.
const BOARDS_ALLOWED: u64 = 40;
/// The work that is counted for running a leaf, on top of any search that the leaf makes.
const WORK_PER_LEAF: u64 = 8;
/// The limit is never lower than this, so that even on a tiny board the largest tree can be run.
const LEAST_WORK_ALLOWED: u64 = 2 * WORK_PER_LEAF * MAX_NODES as u64;

/// A move for the coming tick, with the reason that the inspector gives for it.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub direction: Direction,
    pub reason: MoveReason,
}

/// An agent while it is thinking. A new `Mind` is made on every tick.
pub struct Mind<'a> {
    /// The index of the agent's snake.
    pub(crate) seat: Seat,
    /// The board, as far as the agent can see it. The agent cannot change it.
    pub(crate) world: &'a World,
    /// What the agent keeps from one tick to the next.
    pub(crate) memory: &'a mut Memory,
    /// The agent's own random numbers.
    pub(super) random: &'a mut Random,
    /// The mailboxes of the whole team.
    pub(crate) mail: &'a mut TeamMail,
    /// The A* search, which is reused so that it does not allocate its tables again.
    pub(super) search: &'a mut Search,
    /// How many steps from its head the agent can see. `None` means the whole board.
    pub(crate) sight: Option<u32>,
    /// The logic rules that the user has chosen. These rules replace the rules that the tree asks
    /// for.
    pub(crate) rules: Option<&'a Arc<Rulebook>>,
    /// What the agent has concluded in this tick, once a leaf has run the logic rules.
    pub(crate) beliefs: Option<Arc<Beliefs>>,
    /// How much a leaf that looks ahead searches.
    pub(crate) effort: Effort,
    /// The game tree searches that leaves have run in this tick.
    pub(crate) searches: Vec<Arc<LookAhead>>,
    /// What the user has trained, which replaces the weights that ship.
    pub(crate) learnt: Option<&'a Arc<Learnt>>,
    /// The record for the inspector, or `None` if nobody is looking.
    pub(crate) thought: Option<&'a mut Thought>,
    /// The teammate whose call for help arrived in this tick, if any.
    pub(super) caller: Option<Seat>,
    /// The destinations that A* failed to reach in this tick. Listing them stops the tree from
    /// choosing the same one again when it is run a second time.
    pub(crate) unreachable: Vec<Destination>,
    /// The move that a leaf has chosen, if any has yet.
    pub(super) order: Option<Order>,
    /// The expert's prediction of the board, once a leaf has asked for it.
    pub(super) forecast: Option<Rc<Forecast<'a>>>,
    /// The work that the leaves have done in this tick, counted in cells expanded.
    pub(super) work: u64,
}

impl<'a> Mind<'a> {
    /// Returns the agent's own snake.
    pub(crate) fn me(&self) -> &'a Snake {
        &self.world.snakes()[self.seat]
    }

    /// Returns the player's snake, if it is on the board. A bot that is itself the player, in
    /// seat 0, gets `None`.
    pub(crate) fn opponent(&self) -> Option<&'a Snake> {
        self.world.player().filter(|player| player.is_on_board() && self.seat != 0)
    }

    /// Lists the other snakes of the agent's team, including any that are off the board.
    pub(super) fn teammates(&self) -> impl Iterator<Item = &'a Snake> + use<'a> {
        let snakes = self.world.snakes();
        self.mail.teammates(self.seat).map(move |seat| &snakes[seat])
    }

    /// Lists every other snake on the board, with its seat. Teammates are included, because they
    /// compete for the same food and the same space.
    pub(super) fn rivals(&self) -> impl Iterator<Item = (Seat, &'a Snake)> + use<'a> {
        let my_seat = self.seat;
        let snakes = self.world.snakes().iter().enumerate();
        snakes.filter(move |&(seat, snake)| seat != my_seat && snake.is_on_board())
    }

    /// Returns the expert's prediction of the board. Making it is expensive, so that is done only
    /// when a leaf first asks, and later leaves share the result.
    pub(super) fn forecast(&mut self) -> Rc<Forecast<'a>> {
        if let Some(forecast) = &self.forecast {
            return Rc::clone(forecast);
        }
        let forecast = Rc::new(Forecast::new(self));
        self.forecast = Some(Rc::clone(&forecast));
        forecast
    }

    /// Orders the snake to move to a cell that is next to its head.
    pub(crate) fn step_to(&mut self, cell: Cell, reason: MoveReason) {
        let direction = self.me().head().direction_to(cell);
        self.order = direction.map(|direction| Order { direction, reason });
    }

    /// Calls `write` to add to the record for the inspector. If nobody is looking, `write` is not
    /// called, so explanations cost nothing in an ordinary match.
    pub(crate) fn record(&mut self, write: impl FnOnce(&mut Thought)) {
        if let Some(thought) = &mut self.thought {
            write(thought);
        }
    }

    /// Moves every letter that has arrived from the agent's mailbox into its memory.
    pub(super) fn read_mail(&mut self) {
        while let Some(letter) = self.mail.receive(self.seat, self.world.tick()) {
            if letter.message == Message::Call {
                self.caller = Some(letter.from);
            }
            self.memory.hear(letter);
            self.record(|thought| thought.received.push(letter));
        }
        while let Some(letter) = self.mail.receive_statement(self.seat, self.world.tick()) {
            self.record(|thought| thought.heard.push(letter.clone()));
            self.memory.knowledge.hear(letter);
        }
    }

    /// Sends a message to every teammate, if the settings of the match allow it.
    pub(super) fn tell_team(&mut self, message: Message) {
        self.mail.broadcast(self.seat, self.world.tick(), message, |letter| {
            if let Some(thought) = &mut self.thought {
                thought.sent.push(letter);
            }
        });
    }
}

/// The behaviour tree engine knows nothing about Snake. The engine reaches the agent through this
/// trait.
impl Actor<LeafCode> for Mind<'_> {
    fn run_leaf(&mut self, code: LeafCode, arguments: &Arguments) -> Status {
        let expansions_before = self.search.expansions();
        let status = code(self, arguments);
        self.work += WORK_PER_LEAF + self.search.expansions() - expansions_before;
        status
    }

    fn is_exhausted(&self) -> bool {
        let work_allowed = BOARDS_ALLOWED * self.world.grid().area() as u64;
        self.work > work_allowed.max(LEAST_WORK_ALLOWED)
    }

    fn random(&mut self) -> &mut Random {
        self.random
    }

    fn trace(&mut self) -> Option<&mut Trace> {
        self.thought.as_mut().map(|thought| &mut thought.trace)
    }
}
