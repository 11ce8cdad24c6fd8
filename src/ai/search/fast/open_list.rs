//! The open list of the fast search. Nodes come out in exactly the order that one big heap would
//! give, but with much less sorting.
//!
//! The structure is a *calendar queue*, which works like a wall calendar. Each priority falls on a
//! *day*: if a day covers 32 priorities, then 0 to 31 are day 0, 32 to 63 are day 1, and so on.
//! Only the nodes of today are kept in order. A node for a later day is dropped, unsorted, into
//! the *bucket* of that day. Many such nodes never need sorting, because the search closes them or
//! finishes before their day comes.
//!
//! There are 64 buckets, which are reused like the pages of a calendar that has no year on it. So
//! days 3, 67 and 131 share a bucket.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Rank;
use crate::ai::search::Node;

/// The number of buckets. There are 64, so that one `u64` can hold a bit for each.
const BUCKETS: u32 = u64::BITS;

/// A priority queue that gives back the node with the lowest [`Rank`] first.
#[derive(Debug)]
pub(super) struct OpenList {
    /// The nodes whose day is today or earlier.
    due: DueNodes,
    /// The nodes of later days. A node waits in bucket number `day % BUCKETS`.
    buckets: [Vec<Rank>; BUCKETS as usize],
    /// Bit number `i` is 1 if bucket number `i` is not empty.
    filled: u64,
    /// The day that the search has reached.
    today: u32,
    /// One day covers 2 to the power `grain` priorities, so the day is `priority >> grain`.
    grain: u32,
    /// How many tickets the current search has handed out.
    tickets: u32,
}

/// The nodes that are due today, kept in order.
///
/// When a search is heading straight for its goal, each new node is better than all the earlier
/// ones. Such a node can simply go on top of a stack, which is cheaper than adding it to a heap.
#[derive(Debug, Default)]
struct DueNodes {
    /// A sorted stack, with its lowest rank on top.
    stack: Vec<Rank>,
    /// The nodes that would have spoiled the order of the stack.
    heap: BinaryHeap<Reverse<Rank>>,
}

impl DueNodes {
    fn clear(&mut self) {
        self.stack.clear();
        self.heap.clear();
    }

    #[inline(always)]
    fn push(&mut self, rank: Rank) {
        match self.stack.last() {
            Some(&top) if top < rank => self.heap.push(Reverse(rank)),
            _ => self.stack.push(rank),
        }
    }

    /// Removes the lowest rank, which is on top of either the stack or the heap.
    #[inline(always)]
    fn pop(&mut self) -> Option<Rank> {
        let beats_the_heap = |top: &mut Rank| match self.heap.peek() {
            Some(Reverse(best_in_heap)) => *top < *best_in_heap,
            None => true,
        };
        if let Some(rank) = self.stack.pop_if(beats_the_heap) {
            return Some(rank);
        }
        let Reverse(rank) = self.heap.pop()?;
        Some(rank)
    }
}

impl Default for OpenList {
    fn default() -> Self {
        Self {
            due: DueNodes::default(),
            buckets: [const { Vec::new() }; BUCKETS as usize],
            filled: 0,
            today: 0,
            grain: 0,
            tickets: 0,
        }
    }
}

impl OpenList {
    /// Empties the list for a new search, but keeps its memory.
    pub fn clear(&mut self, grain: u32) {
        self.due.clear();
        while self.filled != 0 {
            let first_filled = self.filled.trailing_zeros();
            self.buckets[first_filled as usize].clear();
            // This sets the lowest 1 bit to 0.
            self.filled &= self.filled - 1;
        }
        self.grain = grain;
        self.tickets = 0;
    }

    /// Hands out the numbers 1, 2, 3 and so on, which tell older entries from newer ones. Take
    /// exactly one ticket before each [`push`](Self::push).
    #[inline(always)]
    pub fn next_ticket(&mut self) -> u32 {
        self.tickets += 1;
        self.tickets
    }

    /// Adds a node, which is packed inside its rank.
    #[inline(always)]
    pub fn push(&mut self, rank: Rank) {
        let day = rank.priority() >> self.grain;
        // Only one ticket has been given out, so this is the first push. The calendar starts on its day.
        if self.tickets == 1 {
            self.today = day;
        }
        if day <= self.today {
            self.due.push(rank);
        } else {
            let bucket = day % BUCKETS;
            self.buckets[bucket as usize].push(rank);
            self.filled |= 1 << bucket;
        }
    }

    /// Removes and returns the best node that is not closed, or `None` if there is no such node.
    ///
    /// A node that was opened twice is in the list twice. When its second copy comes up, the node
    /// is already closed, so that copy is thrown away.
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

    /// Moves on to the next day whose bucket is not empty, and makes the nodes of that day due.
    fn turn_to_next_day(&mut self, is_closed: impl Fn(Node) -> bool) {
        // After the rotation, tomorrow's bit is the lowest. Each 0 from there is an empty bucket.
        let tomorrow = self.today + 1;
        let empty_days = self.filled.rotate_right(tomorrow % BUCKETS).trailing_zeros();
        self.today = tomorrow + empty_days;

        let index = self.today % BUCKETS;
        let bucket = &mut self.buckets[index as usize];
        // The nodes of later days that share this bucket stay where they are.
        bucket.retain(|&rank| {
            let day = rank.priority() >> self.grain;
            let must_wait = day > self.today;
            if !must_wait && !is_closed(rank.node()) {
                self.due.push(rank);
            }
            must_wait
        });
        // This sets the bucket's bit to 0 if the bucket is now empty, without a branch.
        self.filled &= !(u64::from(bucket.is_empty()) << index);
    }
}
