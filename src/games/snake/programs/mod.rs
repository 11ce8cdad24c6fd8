//! Snake's side of the protocol: what a program is told, and what is done with its answer.

mod messages;
pub(super) mod view;

use std::sync::Arc;

use serde_json::{Value, json};

use super::Match;
use super::agents::{Note, TeamMail};
use super::rules::Seat;
use crate::base::geometry::{Direction, Lattice};
use crate::base::language::{Phrase, quoted};
use crate::base::named::Named;
use crate::phrase;
use crate::sim::Programmed;
use crate::sim::program::{Answer, Program};

/// One program's part in the coming tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Exchange {
    pub answer: Arc<Answer>,
    pub order: Direction,
    pub received: Vec<Note>,
    /// The letters that were posted for each message of the answer.
    /// A message that may not be sent has none.
    pub sent: Vec<Vec<Note>>,
}

impl Exchange {
    /// Empties the seat's mailbox, and posts what it sends. A bad answer changes nothing.
    pub(super) fn carry_out(answer: &Arc<Answer>, mail: &mut TeamMail) -> Result<Self, Phrase> {
        let &Answer { seat, tick, .. } = &**answer;
        let Some(written) = answer.orders.as_ref().map(|orders| orders.join(" ")) else {
            return Err(phrase!("answer-no-move"));
        };
        let order = Direction::from_name(&written)
            .ok_or_else(|| phrase!("answer-bad-move", found = quoted(&written)))?;
        if let Some(to) = answer
            .send
            .iter()
            .filter_map(|it| it.to)
            .find(|&to| !mail.teammates(seat).any(|it| it == to))
        {
            return Err(phrase!("answer-no-teammate", to));
        }
        let received = mail.take_notes(seat, tick);
        let sent = answer
            .send
            .iter()
            .map(|it| mail.post_note(seat, it.to, tick, it.body[..].into()))
            .collect();
        Ok(Self { answer: answer.clone(), order, received, sent })
    }
}

impl Programmed for Match {
    fn program_of(&self, seat: Seat) -> Option<&Program> {
        if self.world().team().contains(&seat) {
            self.setup().program.as_ref()
        } else {
            self.setup().player_program()
        }
    }

    fn plays_whole_team(&self) -> bool {
        false
    }

    fn unanswered(&self) -> Option<Seat> {
        let snakes = self.world().snakes();
        let next = self.exchanges().last().map_or(0, |last| last.answer.seat + 1);
        (next..snakes.len())
            .find(|&seat| snakes[seat].is_on_board() && self.program_of(seat).is_some())
    }

    fn answer_of(&self, seat: Seat) -> Option<&Answer> {
        self.exchange_of(seat).map(|exchange| &*exchange.answer)
    }

    fn briefing(&self, seat: Seat) -> Value {
        messages::briefing(self, seat)
    }

    fn question(&self, seat: Seat) -> String {
        messages::question(self, seat)
    }

    fn result(&self) -> Value {
        json!({"scores": self.summary().scores})
    }

    fn lattice(&self) -> Lattice {
        Lattice::Square(self.world().grid())
    }
}
