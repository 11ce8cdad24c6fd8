//! What teammates say to each other (thesis 3.5). There is no negotiation.

use std::ops::Range;

use super::Trail;
use crate::ai::messaging::Mailboxes;
use crate::base::random::{Random, Stream};
use crate::games::snake::rules::{Food, Seat};
use crate::games::snake::{Messages, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// "I am going for this food."
    Claim(Food),
    /// "I have given it up." Eating it needs no message: everybody sees that.
    Release(Food),
    /// "Help me block the player."
    Call,
    /// "This is the way that I am taking." It counts as a claim.
    Path(Trail),
}

impl Message {
    pub fn is_path(self) -> bool {
        matches!(self, Self::Path(_))
    }
}

pub type Letter = crate::ai::messaging::Letter<Message>;

/// The team's mail. The player's seat neither sends nor hears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamMail {
    mailboxes: Mailboxes<Message>,
    team: Range<Seat>,
    kinds: Messages,
    /// When somebody last called for help, and who.
    pub last_call: Option<(u32, Seat)>,
}

impl TeamMail {
    pub fn new(setup: &Setup, team: Range<Seat>) -> Self {
        let mailboxes =
            Mailboxes::new(team.end, setup.channel, Random::new(setup.seed, Stream::Mail));
        Self { mailboxes, team, kinds: setup.messages, last_call: None }
    }

    /// Letters already on their way are not affected.
    pub fn tune(&mut self, setup: &Setup) {
        (self.kinds, self.mailboxes.channel) = (setup.messages, setup.channel);
    }

    pub fn undelivered(&self) -> usize {
        self.mailboxes.undelivered()
    }

    pub(super) fn teammates(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let is_member = self.team.contains(&seat);
        self.team.clone().filter(move |&other| is_member && other != seat)
    }

    pub(super) fn broadcast(
        &mut self,
        from: Seat,
        now: u32,
        message: Message,
        mut observe: impl FnMut(Letter),
    ) {
        let kind = if message == Message::Call { Messages::Calls } else { Messages::Claims };
        if [Messages::On, kind].contains(&self.kinds) {
            self.last_call =
                if kind == Messages::Calls { Some((now, from)) } else { self.last_call };
            self.teammates(from)
                .for_each(|to| observe(self.mailboxes.send(from, to, now, message)));
        }
    }

    pub(super) fn receive(&mut self, seat: Seat, now: u32) -> Option<Letter> {
        self.mailboxes.receive(seat, now)
    }
}
