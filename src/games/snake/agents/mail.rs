//! What teammates say to each other (thesis 3.5). There is no negotiation.

use std::ops::Range;
use std::sync::Arc;

use super::Trail;
use crate::ai::messaging::Mailboxes;
use crate::base::random::{Random, Stream};
use crate::games::snake::reasoning::Statement;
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

pub type StatementLetter = crate::ai::messaging::Letter<Statement>;

/// What one program sends another: any JSON.
pub type Note = crate::ai::messaging::Letter<Arc<str>>;

/// The team's mail. The player's seat neither sends nor hears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamMail {
    mailboxes: Mailboxes<Message>,
    statements: Mailboxes<Statement>,
    notes: Mailboxes<Arc<str>>,
    team: Range<Seat>,
    kinds: Messages,
    bandwidth: Option<u32>,
    /// Who last sent a message, on which tick, and how many in that tick.
    sent: ((Seat, u32), u32),
    /// When somebody last called for help, and who.
    pub last_call: Option<(u32, Seat)>,
}

impl TeamMail {
    pub fn new(setup: &Setup, team: Range<Seat>) -> Self {
        let mailboxes =
            Mailboxes::new(team.end, setup.channel, Random::new(setup.seed, Stream::Mail));
        let statements =
            Mailboxes::new(team.end, setup.channel, Random::new(setup.seed, Stream::Statements));
        Self {
            mailboxes,
            statements,
            notes: Mailboxes::new(team.end, setup.channel, Random::new(setup.seed, Stream::Mail)),
            team,
            kinds: setup.messages,
            bandwidth: setup.bandwidth,
            sent: Default::default(),
            last_call: None,
        }
    }

    /// Letters already on their way are not affected.
    pub fn tune(&mut self, setup: &Setup) {
        (self.kinds, self.mailboxes.channel) = (setup.messages, setup.channel);
        (self.bandwidth, self.statements.channel) = (setup.bandwidth, setup.channel);
        self.notes.channel = setup.channel;
    }

    pub fn undelivered(&self) -> usize {
        self.mailboxes.undelivered() + self.statements.undelivered() + self.notes.undelivered()
    }

    /// Counts one message against the sender's bandwidth, however many hear it.
    fn may_send(&mut self, from: Seat, now: u32, kind: Messages) -> bool {
        let count = if self.sent.0 == (from, now) { self.sent.1 } else { 0 };
        let may_send = [Messages::On, kind].contains(&self.kinds)
            && self.bandwidth.is_none_or(|most| count < most);
        self.sent = ((from, now), count + u32::from(may_send));
        may_send
    }

    /// For `messages`, a fact or a rule counts as a claim.
    pub(crate) fn tell(
        &mut self,
        from: Seat,
        now: u32,
        statement: &Statement,
    ) -> Vec<StatementLetter> {
        let may_send = self.may_send(from, now, Messages::Claims);
        self.teammates(from)
            .filter(|_| may_send)
            .map(|to| self.statements.send(from, to, now, statement.clone()))
            .collect()
    }

    /// To one teammate, or to all. For `messages`, it counts as a claim.
    pub(crate) fn post_note(
        &mut self,
        from: Seat,
        to: Option<Seat>,
        now: u32,
        body: Arc<str>,
    ) -> Vec<Note> {
        let may_send = self.may_send(from, now, Messages::Claims);
        let recipients =
            self.teammates(from).filter(|&seat| may_send && to.is_none_or(|to| to == seat));
        recipients.map(|to| self.notes.send(from, to, now, body.clone())).collect()
    }

    pub(crate) fn notes_for(&self, seat: Seat, now: u32) -> Vec<Note> {
        self.notes.arrived(seat, now).cloned().collect()
    }

    pub(crate) fn take_notes(&mut self, seat: Seat, now: u32) -> Vec<Note> {
        std::iter::from_fn(|| self.notes.receive(seat, now)).collect()
    }

    pub(super) fn receive_statement(&mut self, seat: Seat, now: u32) -> Option<StatementLetter> {
        self.statements.receive(seat, now)
    }

    pub(crate) fn teammates(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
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
        if self.may_send(from, now, kind) {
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
