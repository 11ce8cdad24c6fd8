//! What the timeline needs of a game.

use std::sync::Arc;

use serde_json::Value;

use crate::ai::tree::TreeError;
use crate::base::checksum::Checksum;
use crate::base::geometry::Lattice;
use crate::base::language::Phrase;
use crate::sim::program::{Answer, Program};

/// A tick that is worth jumping to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark {
    /// The name of its mark in `www/game.css`, and of its words: `mark-KIND`.
    pub kind: &'static str,
    pub agent: usize,
}

/// A deterministic game, with its agents' minds. A tick is `decide`, then `apply`.
pub trait Game: Clone + 'static {
    /// What everybody does in one tick. People and agents give the same orders.
    type Orders: Clone + PartialEq;
    type Event: Clone;
    /// An intervention between ticks, such as moving a piece of food.
    type Change: Clone;
    /// The record of what the agents think in one tick.
    type Thinking: Clone;

    /// The number of ticks played.
    fn tick(&self) -> u32;

    fn is_over(&self) -> bool;

    /// Lets the agents think about the next tick. This changes their minds, never the board.
    fn decide(&mut self) -> Self::Orders;

    fn apply(&mut self, orders: &Self::Orders) -> Vec<Self::Event>;

    fn change(&mut self, change: &Self::Change);

    /// What the agents are about to think, found by letting a copy of them think it.
    fn thinking(&self) -> Self::Thinking;

    /// What stood out in the tick just played, which brought these events.
    fn landmark(&self, _events: &[Self::Event]) -> Option<Landmark> {
        None
    }

    /// Returns a checksum of the rules' state only, which leaves out the agents' minds.
    fn checksum(&self) -> Checksum;

    /// Estimates the work in one tick, where expanding one cell counts as 1.
    fn tick_cost(&self) -> u64 {
        1
    }

    /// Estimates the number of bytes in a copy of the game.
    fn footprint(&self) -> usize {
        size_of::<Self>()
    }

    /// The fault of a tree that looped without end.
    fn endless_loop(&self) -> Option<TreeError> {
        None
    }

    /// Returns the game's side of the protocol, or `None` if no student's program plays in this match.
    fn programs(&self) -> Option<&dyn Programmed> {
        None
    }

    /// Takes the answer of the seat that is awaited, or says what is wrong with it.
    fn hear(&mut self, _answer: &Arc<Answer>) -> Result<(), Phrase> {
        Ok(())
    }

    /// The seat whose program must answer next, before the coming tick can be played.
    fn awaited(&self) -> Option<usize> {
        self.programs().filter(|_| !self.is_over())?.unanswered()
    }

    /// Plays one tick as the agents decide it.
    fn step(&mut self) -> Vec<Self::Event> {
        let orders = self.decide();
        self.apply(&orders)
    }

    fn play_to_end(&mut self) {
        while !self.is_over() {
            self.step();
        }
    }
}

/// A game's side of the protocol, in a match where programs play.
pub trait Programmed {
    fn program_of(&self, seat: usize) -> Option<&Program>;

    /// Says whether one program gives the orders of the whole team, rather than one for each seat.
    fn plays_whole_team(&self) -> bool;

    /// Returns the next seat that has yet to answer. Seats are asked in order.
    fn unanswered(&self) -> Option<usize>;

    /// Returns this seat's answer for the coming tick, if it has given one.
    fn answer_of(&self, seat: usize) -> Option<&Answer>;

    /// What the message `start` says of the game.
    fn briefing(&self, seat: usize) -> Value;

    /// The message `tick`.
    fn question(&self, seat: usize) -> String;

    /// What the message `end` says.
    fn result(&self) -> Value;

    /// Returns the board that programs draw on.
    fn lattice(&self) -> Lattice;
}
