//! What a leaf can see and do.

use std::rc::Rc;
use std::sync::Arc;

use super::expert::Forecast;
use super::leaves::LeafCode;
use super::{Destination, Memory, Message, MoveReason, TeamMail, Thought};
use crate::ai::search::Search;
use crate::ai::tree::{Actor, Arguments, MAX_NODES, Status, Trace};
use crate::base::geometry::Direction;
use crate::base::random::Random;
use crate::games::snake::reasoning::{Beliefs, Rulebook};
use crate::games::snake::rules::{Seat, Snake, World};

/// A tick may do as much as to search the whole board this often. The expert searches seven times.
const BOARDS_ALLOWED: u64 = 40;
/// Enough for every node of the largest tree to be visited, even on a tiny board.
const LEAST_ALLOWANCE: u64 = 2 * WORK_OF_A_LEAF * MAX_NODES as u64;
const WORK_OF_A_LEAF: u64 = 8;

/// An agent in the middle of thinking. It has the board as far as it can see it, and can change none of it.
pub struct Mind<'a> {
    pub(crate) seat: Seat,
    pub(crate) world: &'a World,
    pub(crate) memory: &'a mut Memory,
    pub(super) random: &'a mut Random,
    pub(crate) mail: &'a mut TeamMail,
    pub(super) search: &'a mut Search,
    pub(crate) sight: Option<u32>,
    /// Somebody's own, in place of those that its tree asks for.
    pub(crate) rules: Option<&'a Arc<Rulebook>>,
    /// What it has concluded in this tick, once a leaf has asked.
    pub(crate) beliefs: Option<Arc<Beliefs>>,
    pub(crate) thought: Option<&'a mut Thought>,
    /// Who called for help in this tick's mail.
    pub(super) caller: Option<Seat>,
    /// Destinations that A* could not reach in this tick, so that none is chosen again at once.
    pub(crate) unreachable: Vec<Destination>,
    pub(super) order: Option<(Direction, MoveReason)>,
    pub(super) forecast: Option<Rc<Forecast<'a>>>,
    /// What its leaves have cost in this tick, in cells expanded.
    pub(super) work: u64,
}

impl<'a> Mind<'a> {
    pub(crate) fn me(&self) -> &'a Snake {
        &self.world.snakes()[self.seat]
    }

    /// The player's snake, if it is on the board and is not this one.
    pub(crate) fn opponent(&self) -> Option<&'a Snake> {
        self.world.player().filter(|player| player.is_on_board() && self.seat != 0)
    }

    pub(super) fn teammates(&self) -> impl Iterator<Item = &'a Snake> + use<'a> {
        let snakes = self.world.snakes();
        self.mail.teammates(self.seat).map(move |seat| &snakes[seat])
    }

    /// Every other snake on the board, friend or not.
    pub(super) fn rivals(&self) -> impl Iterator<Item = (Seat, &'a Snake)> + use<'a> {
        let me = self.seat;
        self.world
            .snakes()
            .iter()
            .enumerate()
            .filter(move |&(seat, snake)| seat != me && snake.is_on_board())
    }

    /// Made when a leaf first asks for it in this tick.
    pub(super) fn forecast(&mut self) -> Rc<Forecast<'a>> {
        let forecast = self.forecast.take().unwrap_or_else(|| Rc::new(Forecast::new(self)));
        self.forecast.insert(forecast).clone()
    }

    pub(crate) fn record(&mut self, write: impl FnOnce(&mut Thought)) {
        if let Some(thought) = &mut self.thought {
            write(thought);
        }
    }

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

    pub(super) fn tell_team(&mut self, message: Message) {
        let mut sent = self.thought.as_mut().map(|thought| &mut thought.sent);
        self.mail.broadcast(self.seat, self.world.tick(), message, |letter| {
            sent.iter_mut().for_each(|sent| sent.push(letter));
        });
    }
}

impl Actor<LeafCode> for Mind<'_> {
    fn run_leaf(&mut self, code: LeafCode, arguments: &Arguments) -> Status {
        let before = self.search.expansions();
        let status = code(self, arguments);
        self.work += WORK_OF_A_LEAF + self.search.expansions() - before;
        status
    }

    fn is_exhausted(&self) -> bool {
        self.work > LEAST_ALLOWANCE.max(BOARDS_ALLOWED * self.world.grid().area() as u64)
    }

    fn random(&mut self) -> &mut Random {
        self.random
    }

    fn trace(&mut self) -> Option<&mut Trace> {
        self.thought.as_mut().map(|thought| &mut thought.trace)
    }
}
