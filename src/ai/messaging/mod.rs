//! Mailboxes, which let agents send messages to each other.
//!
//! An agent cannot read the mind of a teammate. If it wants the team to know its plan, it must send
//! a message. Each agent has a *mailbox*, which is a queue of the letters that were sent to it.
//! The messaging is *asynchronous*: the sender does not wait, and the receiver reads its letters
//! when it chooses. As on a real network, a letter can arrive late or be lost.
//!
//! ```
//! use vivarium::ai::messaging::{Channel, Mailboxes};
//! use vivarium::base::random::{Random, Stream};
//!
//! let two_ticks_late = Channel { loss_percent: 0, delay: 2 };
//! let mut mailboxes = Mailboxes::new(3, two_ticks_late, Random::new(1, Stream::Mail));
//! let [blue, green, yellow] = [0, 1, 2];
//!
//! // Blue writes to Green on tick 10.
//! mailboxes.send(blue, green, 10, "the gold is mine");
//!
//! assert_eq!(mailboxes.receive(green, 11), None, "it is still on its way");
//! assert_eq!(mailboxes.receive(yellow, 12), None, "it is not for Yellow");
//! assert_eq!(mailboxes.receive(green, 12).unwrap().message, "the gold is mine");
//! assert_eq!(mailboxes.receive(green, 12), None, "it is read once");
//! ```

use std::collections::VecDeque;

use crate::base::random::Random;

/// Says how reliable and how fast the mail is. The default channel is perfect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Channel {
    /// The chance that a letter never arrives, from 0 to 100. Letters are lost independently.
    pub loss_percent: u32,
    /// How many ticks a letter takes to arrive. If this is 0, a letter can be read at once.
    pub delay: u32,
}

/// A message of type `M`, together with its sender, its receiver and its times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter<M> {
    /// The address of the sender.
    pub from: usize,
    /// The address of the receiver.
    pub to: usize,
    /// The tick on which the letter was sent.
    pub sent: u32,
    /// The first tick on which the letter can be read, or `None` if the letter was lost.
    pub due: Option<u32>,
    /// What the letter says.
    pub message: M,
}

impl<M> Letter<M> {
    fn has_arrived(&self, now: u32) -> bool {
        self.due.is_some_and(|due| due <= now)
    }
}

/// The mailboxes of a group of agents. Each agent has an *address*, which is a number from 0 up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mailboxes<M> {
    /// The loss and the delay that apply to the letters sent from now on.
    pub channel: Channel,
    /// The unread letters of each address, oldest first. Some may still be on their way.
    queues: Vec<VecDeque<Letter<M>>>,
    /// The random numbers that decide which letters are lost.
    random: Random,
}

impl<M: Clone> Mailboxes<M> {
    /// Makes an empty mailbox for each of this many addresses.
    pub fn new(addresses: usize, channel: Channel, random: Random) -> Self {
        Self { channel, queues: vec![VecDeque::new(); addresses], random }
    }

    /// Sends a message on the tick `now`, and returns a copy of the letter for the game's log.
    /// Do not show that copy to the sender, because a real sender cannot tell if a letter is lost.
    pub fn send(&mut self, from: usize, to: usize, now: u32, message: M) -> Letter<M> {
        let Channel { loss_percent, delay } = self.channel;
        let is_lost = loss_percent > 0 && self.random.chance(loss_percent);
        if is_lost {
            return Letter { from, to, sent: now, due: None, message };
        }
        let letter = Letter { from, to, sent: now, due: Some(now + delay), message };
        self.queues[to].push_back(letter.clone());
        letter
    }

    /// Counts the letters that are on their way or waiting to be read, in all the mailboxes.
    pub fn unread(&self) -> usize {
        self.queues.iter().map(VecDeque::len).sum()
    }

    /// Lists the letters that `address` could receive now, without taking them out of the mailbox.
    pub fn arrived(&self, address: usize, now: u32) -> impl Iterator<Item = &Letter<M>> {
        self.queues[address].iter().take_while(move |letter| letter.has_arrived(now))
    }

    /// Takes the oldest letter out of a mailbox, if that letter has arrived. Letters are always
    /// received in the order in which they were sent.
    pub fn receive(&mut self, address: usize, now: u32) -> Option<Letter<M>> {
        self.queues[address].pop_front_if(|letter| letter.has_arrived(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Stream;

    fn mailboxes(loss_percent: u32, delay: u32) -> Mailboxes<char> {
        Mailboxes::new(3, Channel { loss_percent, delay }, Random::new(1, Stream::Mail))
    }

    fn read(mailboxes: &mut Mailboxes<char>, address: usize, now: u32) -> String {
        let mut messages = String::new();
        while let Some(letter) = mailboxes.receive(address, now) {
            messages.push(letter.message);
        }
        messages
    }

    #[test]
    fn letters_reach_only_their_address_in_order_and_once() {
        let mut mailboxes = mailboxes(0, 0);
        mailboxes.send(0, 1, 5, 'a');
        mailboxes.send(2, 1, 5, 'b');
        assert_eq!(read(&mut mailboxes, 2, 5), "");
        assert_eq!(read(&mut mailboxes, 1, 5), "ab");
        assert_eq!(read(&mut mailboxes, 1, 5), "");
    }

    #[test]
    fn a_delayed_letter_waits_its_ticks() {
        let mut mailboxes = mailboxes(0, 2);
        mailboxes.send(0, 1, 5, 'a');
        assert_eq!(read(&mut mailboxes, 1, 6), "");
        assert_eq!(read(&mut mailboxes, 1, 7), "a");
    }

    #[test]
    fn loss_drops_its_share() {
        let mut mailboxes = mailboxes(30, 0);
        let lost = (0..2000).filter(|_| mailboxes.send(0, 1, 0, 'a').due.is_none()).count();
        assert!((540..660).contains(&lost), "{lost} of 2000 lost");
        assert_eq!(read(&mut mailboxes, 1, 0).len(), 2000 - lost);
    }
}
