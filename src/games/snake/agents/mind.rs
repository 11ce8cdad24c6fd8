//! What a leaf can see and do.

use std::rc::Rc;

use super::expert::Forecast;
use super::leaves::Run;
use super::{Destination, Intent, Memory, Message, MoveReason, StrategyName, TeamMail, Thought};
use crate::ai::search::Search;
use crate::ai::tree::{Actor, Status, Trace};
use crate::base::geometry::Direction;
use crate::base::random::Random;
use crate::games::snake::rules::{Food, Seat, Snake, World};

/// An agent in the middle of thinking. It sees the whole board, and can change none of it.
pub struct Mind<'a> {
    pub(super) seat: Seat,
    pub(crate) world: &'a World,
    pub(crate) memory: &'a mut Memory,
    pub(super) random: &'a mut Random,
    pub(super) mail: &'a mut TeamMail,
    pub(super) search: &'a mut Search,
    pub(super) thought: Option<&'a mut Thought>,
    /// Who called for help in this tick's mail.
    pub(super) caller: Option<Seat>,
    /// Destinations that A* could not reach in this tick, so that none is chosen again at once.
    pub(super) unreachable: Vec<Destination>,
    pub(super) order: Option<(Direction, MoveReason)>,
    pub(super) forecast: Option<Rc<Forecast<'a>>>,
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

    pub(super) fn record(&mut self, write: impl FnOnce(&mut Thought)) {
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
    }

    pub(super) fn tell_team(&mut self, message: Message) {
        let mut sent = self.thought.as_mut().map(|thought| &mut thought.sent);
        self.mail.broadcast(self.seat, self.world.tick(), message, |letter| {
            sent.iter_mut().for_each(|sent| sent.push(letter));
        });
    }

    /// Takes a new destination, and claims it if it is food. Fails if it is known to be out of reach.
    pub(crate) fn choose(&mut self, strategy: StrategyName, destination: Destination) -> Status {
        if self.unreachable.contains(&destination) {
            return Status::Failure;
        }
        self.give_up();
        self.memory.intent = Some(Intent { strategy, destination, since: self.world.tick() });
        self.tell_of_food(destination, Message::Claim);
        Status::Success
    }

    /// The same, but a destination that it already has is not claimed again.
    pub(super) fn keep_or_choose(
        &mut self,
        strategy: StrategyName,
        destination: Destination,
    ) -> Status {
        let is_kept = self
            .memory
            .intent
            .is_some_and(|it| (it.strategy, it.destination) == (strategy, destination));
        if is_kept { Status::Success } else { self.choose(strategy, destination) }
    }

    pub(super) fn give_up(&mut self) {
        if let Some(intent) = self.memory.intent.take() {
            self.tell_of_food(intent.destination, Message::Release);
        }
    }

    fn tell_of_food(&mut self, destination: Destination, message: fn(Food) -> Message) {
        if let Destination::Food(id) = destination
            && let Some(food) = self.world.food_by_id(id)
        {
            self.tell_team(message(food));
        }
    }
}

impl Actor<Run> for Mind<'_> {
    fn run_leaf(&mut self, run: Run, arguments: &[i32]) -> Status {
        run(self, arguments)
    }

    fn random(&mut self) -> &mut Random {
        self.random
    }

    fn trace(&mut self) -> Option<&mut Trace> {
        self.thought.as_mut().map(|thought| &mut thought.trace)
    }
}
