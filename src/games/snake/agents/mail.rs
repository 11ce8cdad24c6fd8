//! Lets teammates coordinate by message passing.
//!
//! Each agent has a mailbox. When Blue chooses a piece of food, it sends a *claim* to its
//! teammates, and they choose other pieces. Nobody replies and nobody negotiates: an agent only
//! announces what it is doing. The settings of a match can lose messages, delay them, limit their
//! number or turn them off, which shows how much the team depends on them.
//!
//! Claims and calls for help come from section 3.5 of Asselin's thesis.

use std::ops::Range;
use std::sync::Arc;

use super::Trail;
use crate::ai::messaging::Mailboxes;
use crate::base::random::{Random, Stream};
use crate::games::snake::reasoning::Statement;
use crate::games::snake::rules::{Food, Seat};
use crate::games::snake::{Messages, Setup};

/// Something that an agent tells its teammates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// "I am going for this food."
    Claim(Food),
    /// "I am no longer going for this food." An agent does not send this for food that it has
    /// eaten.
    Release(Food),
    /// "Help me block the player."
    Call,
    /// "This is the path that I am taking." The setting `messages` treats a path as a claim.
    Path(Trail),
}

impl Message {
    /// Tells whether the message announces a path.
    pub fn is_path(self) -> bool {
        matches!(self, Self::Path(_))
    }
}

/// A [`Message`] together with its sender, its recipient and its times.
pub type Letter = crate::ai::messaging::Letter<Message>;

/// A letter that carries a fact or a rule between agents that reason.
pub type StatementLetter = crate::ai::messaging::Letter<Statement>;

/// A letter that carries any JSON text between students' programs.
pub type Note = crate::ai::messaging::Letter<Arc<str>>;

/// The number of messages that one agent has sent in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct SentCount {
    sender: Seat,
    tick: u32,
    count: u32,
}

/// The mailboxes of the whole team. The player is not in the team, and cannot send or receive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamMail {
    /// The mailboxes for claims, releases, calls and paths.
    mailboxes: Mailboxes<Message>,
    /// The mailboxes for facts and rules.
    statements: Mailboxes<Statement>,
    /// The mailboxes for the notes of students' programs.
    notes: Mailboxes<Arc<str>>,
    /// The seats of the team's members.
    team: Range<Seat>,
    /// The kinds of message that the settings allow.
    allowed_kinds: Messages,
    /// The most messages that an agent may send in one tick. `None` means that there is no limit.
    bandwidth: Option<u32>,
    /// The count for the latest sender. Agents think one after another, so one count is enough.
    sent: SentCount,
    /// The tick of the latest call for help, and the seat of the agent that called.
    pub last_call: Option<(u32, Seat)>,
}

impl TeamMail {
    /// Creates empty mailboxes for the agents in the seats `team`.
    pub fn new(setup: &Setup, team: Range<Seat>) -> Self {
        let Setup { seed, channel, .. } = *setup;
        Self {
            mailboxes: Mailboxes::new(team.end, channel, Random::new(seed, Stream::Mail)),
            statements: Mailboxes::new(team.end, channel, Random::new(seed, Stream::Statements)),
            notes: Mailboxes::new(team.end, channel, Random::new(seed, Stream::Mail)),
            team,
            allowed_kinds: setup.messages,
            bandwidth: setup.bandwidth,
            sent: SentCount::default(),
            last_call: None,
        }
    }

    /// Applies new settings in the middle of a match. Letters already on their way are not
    /// affected.
    pub fn tune(&mut self, setup: &Setup) {
        self.allowed_kinds = setup.messages;
        self.bandwidth = setup.bandwidth;
        self.mailboxes.channel = setup.channel;
        self.statements.channel = setup.channel;
        self.notes.channel = setup.channel;
    }

    /// Counts the letters of all kinds that are on their way or waiting to be read.
    pub fn unread(&self) -> usize {
        self.mailboxes.unread() + self.statements.unread() + self.notes.unread()
    }

    /// Lists the other members of this seat's team. The player has none.
    pub(crate) fn teammates(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let is_member = self.team.contains(&seat);
        self.team.clone().filter(move |&other| is_member && other != seat)
    }

    /// Tells whether the agent may send a message of this kind now. If it may, the message is
    /// counted against its bandwidth. A message counts once, however many teammates receive it.
    fn ask_to_send(&mut self, from: Seat, now: u32, kind: Messages) -> bool {
        if self.sent.sender != from || self.sent.tick != now {
            self.sent = SentCount { sender: from, tick: now, count: 0 };
        }
        let is_allowed = self.allowed_kinds == Messages::On || self.allowed_kinds == kind;
        let has_bandwidth = self.bandwidth.is_none_or(|most| self.sent.count < most);
        if !is_allowed || !has_bandwidth {
            return false;
        }
        self.sent.count += 1;
        true
    }

    /// Sends a message to every teammate, and calls `observe` with each letter that is sent.
    pub(super) fn broadcast(
        &mut self,
        from: Seat,
        now: u32,
        message: Message,
        mut observe: impl FnMut(Letter),
    ) {
        let is_call = message == Message::Call;
        let kind = if is_call { Messages::Calls } else { Messages::Claims };
        if !self.ask_to_send(from, now, kind) {
            return;
        }
        if is_call {
            self.last_call = Some((now, from));
        }
        for to in self.teammates(from) {
            let letter = self.mailboxes.send(from, to, now, message);
            observe(letter);
        }
    }

    /// Takes the oldest message that has arrived for this seat.
    pub(super) fn receive(&mut self, seat: Seat, now: u32) -> Option<Letter> {
        self.mailboxes.receive(seat, now)
    }

    /// Sends a fact or a rule to every teammate, and returns the letters that were sent. The
    /// setting `messages` treats it as a claim.
    pub(crate) fn tell(
        &mut self,
        from: Seat,
        now: u32,
        statement: &Statement,
    ) -> Vec<StatementLetter> {
        let mut letters = Vec::new();
        if self.ask_to_send(from, now, Messages::Claims) {
            for to in self.teammates(from) {
                letters.push(self.statements.send(from, to, now, statement.clone()));
            }
        }
        letters
    }

    /// Takes the oldest fact or rule that has arrived for this seat.
    pub(super) fn receive_statement(&mut self, seat: Seat, now: u32) -> Option<StatementLetter> {
        self.statements.receive(seat, now)
    }

    /// Sends a program's note to one teammate, or to all of them if `to` is `None`. Returns the
    /// letters that were sent. The setting `messages` treats a note as a claim.
    pub(crate) fn post_note(
        &mut self,
        from: Seat,
        to: Option<Seat>,
        now: u32,
        body: Arc<str>,
    ) -> Vec<Note> {
        let mut letters = Vec::new();
        if self.ask_to_send(from, now, Messages::Claims) {
            for teammate in self.teammates(from) {
                if to.is_none() || to == Some(teammate) {
                    letters.push(self.notes.send(from, teammate, now, body.clone()));
                }
            }
        }
        letters
    }

    /// Returns copies of the notes that have arrived for this seat, and leaves them in its mailbox.
    pub(crate) fn notes_for(&self, seat: Seat, now: u32) -> Vec<Note> {
        self.notes.arrived(seat, now).cloned().collect()
    }

    /// Takes all the notes that have arrived for this seat out of its mailbox.
    pub(crate) fn take_notes(&mut self, seat: Seat, now: u32) -> Vec<Note> {
        let mut notes = Vec::new();
        while let Some(note) = self.notes.receive(seat, now) {
            notes.push(note);
        }
        notes
    }
}
