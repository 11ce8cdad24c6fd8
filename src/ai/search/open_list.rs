//! The open list. It gives nodes in the very order that one big heap would, with far less sorting.
//!
//! It is a calendar queue. A priority falls on a *day*. Only today's nodes are kept in order; the
//! others wait, unsorted, in the tray of their day, and many are closed before it comes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Node, Rank};

const TRAYS: u32 = u64::BITS;

#[derive(Debug)]
pub(super) struct OpenList {
    due: Due,
    /// Days share the trays, round and round.
    trays: [Vec<Rank>; TRAYS as usize],
    /// A bit for each tray that holds anything.
    filled: u64,
    today: u32,
    /// A day spans 2 to this power of priorities.
    grain: u32,
    tickets: u32,
}

/// Today's nodes. A search that runs at its goal opens each better than the last, and those need
/// no sorting: they go on a stack.
#[derive(Debug, Default)]
struct Due {
    stack: Vec<Rank>,
    heap: BinaryHeap<Reverse<Rank>>,
}

impl Due {
    fn clear(&mut self) {
        self.stack.clear();
        self.heap.clear();
    }

    #[inline(always)]
    fn push(&mut self, rank: Rank) {
        match self.stack.last() {
            Some(&best) if best < rank => self.heap.push(Reverse(rank)),
            _ => self.stack.push(rank),
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Rank> {
        let is_best = |rank: &mut Rank| self.heap.peek().is_none_or(|other| *rank < other.0);
        self.stack.pop_if(is_best).or_else(|| Some(self.heap.pop()?.0))
    }
}

impl Default for OpenList {
    fn default() -> Self {
        Self {
            due: Due::default(),
            trays: [const { Vec::new() }; TRAYS as usize],
            filled: 0,
            today: 0,
            grain: 0,
            tickets: 0,
        }
    }
}

impl OpenList {
    pub fn clear(&mut self, grain: u32) {
        self.due.clear();
        while self.filled != 0 {
            self.trays[self.filled.trailing_zeros() as usize].clear();
            self.filled &= self.filled - 1;
        }
        (self.grain, self.tickets) = (grain, 0);
    }

    /// Numbers the nodes in the order of their opening.
    #[inline(always)]
    pub fn next_ticket(&mut self) -> u32 {
        self.tickets += 1;
        self.tickets
    }

    #[inline(always)]
    pub fn push(&mut self, rank: Rank) {
        let day = rank.priority() >> self.grain;
        if self.tickets == 1 {
            self.today = day;
        }
        if day <= self.today {
            self.due.push(rank);
        } else {
            self.trays[(day % TRAYS) as usize].push(rank);
            self.filled |= 1 << (day % TRAYS);
        }
    }

    /// A node that was opened twice is here twice. By its second turn it is closed, and is dropped.
    #[inline(always)]
    pub fn pop(&mut self, is_closed: impl Fn(Node) -> bool) -> Option<Node> {
        loop {
            match self.due.pop() {
                Some(rank) if is_closed(rank.node()) => {}
                Some(rank) => return Some(rank.node()),
                None if self.filled == 0 => return None,
                None => self.turn_to_next_day(&is_closed),
            }
        }
    }

    fn turn_to_next_day(&mut self, is_closed: impl Fn(Node) -> bool) {
        self.today += 1 + self.filled.rotate_right((self.today + 1) % TRAYS).trailing_zeros();
        let tray = &mut self.trays[(self.today % TRAYS) as usize];
        tray.retain(|&rank| {
            let is_for_a_later_round = rank.priority() >> self.grain > self.today;
            if !is_for_a_later_round && !is_closed(rank.node()) {
                self.due.push(rank);
            }
            is_for_a_later_round
        });
        self.filled &= !(u64::from(tray.is_empty()) << (self.today % TRAYS));
    }
}
