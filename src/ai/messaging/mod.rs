//! Mailboxes: the only way for one agent to learn what another intends.
//!
//! ```
//! use vivarium::ai::messaging::{Channel, Mailboxes};
//! use vivarium::base::random::{Random, Stream};
//!
//! let two_ticks_late = Channel { loss_percent: 0, delay: 2 };
//! let mut mailboxes = Mailboxes::new(3, two_ticks_late, Random::new(1, Stream::Mail));
//! let (blue, green, yellow) = (0, 1, 2);
//! mailboxes.send(blue, green, 10, "the gold is mine");
//!
//! assert_eq!(mailboxes.receive(green, 11), None, "it is still on its way");
//! assert_eq!(mailboxes.receive(yellow, 12), None, "it is not for Yellow");
//! assert_eq!(mailboxes.receive(green, 12).unwrap().message, "the gold is mine");
//! assert_eq!(mailboxes.receive(green, 12), None, "it is read once");
//! ```

use std::collections::VecDeque;

use crate::base::random::Random;

/// How well the mail works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Channel {
    /// The chance that a letter never arrives, drawn for each recipient.
    pub loss_percent: u32,
    /// Ticks on the way. With none, a letter can be read in the tick that sent it.
    pub delay: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter<M> {
    pub from: usize,
    pub to: usize,
    pub sent: u32,
    /// The tick from which it can be read; `None` if it was lost.
    pub due: Option<u32>,
    pub message: M,
}

/// One mailbox for each address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mailboxes<M> {
    pub channel: Channel,
    queues: Vec<VecDeque<Letter<M>>>,
    random: Random,
}

impl<M: Clone> Mailboxes<M> {
    pub fn new(addresses: usize, channel: Channel, random: Random) -> Self {
        Self { channel, queues: vec![VecDeque::new(); addresses], random }
    }

    /// The letter that is returned is for observers. A sender must not learn that it was lost.
    pub fn send(&mut self, from: usize, to: usize, now: u32, message: M) -> Letter<M> {
        let Channel { loss_percent, delay } = self.channel;
        let lost = loss_percent > 0 && self.random.chance(loss_percent);
        let letter = Letter { from, to, sent: now, due: (!lost).then_some(now + delay), message };
        if !lost {
            self.queues[to].push_back(letter.clone());
        }
        letter
    }

    pub fn undelivered(&self) -> usize {
        self.queues.iter().map(VecDeque::len).sum()
    }

    /// The letters that could be taken now.
    pub fn arrived(&self, address: usize, now: u32) -> impl Iterator<Item = &Letter<M>> {
        self.queues[address].iter().take_while(move |letter| letter.due <= Some(now))
    }

    /// Takes the oldest letter, if it has arrived. Letters never overtake each other.
    pub fn receive(&mut self, address: usize, now: u32) -> Option<Letter<M>> {
        self.queues[address].pop_front_if(|letter| letter.due <= Some(now))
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
        std::iter::from_fn(|| mailboxes.receive(address, now))
            .map(|letter| letter.message)
            .collect()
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
