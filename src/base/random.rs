//! Seeded randomness that is the same on every target and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The separate streams of random numbers. Each user has its own stream, so one more draw by an
/// agent never moves the food.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    World,
    Mail,
    /// The mail that carries facts and rules.
    Statements,
    Agent(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32, stream: Stream) -> Self {
        let number = match stream {
            Stream::World => 0,
            Stream::Mail => 1,
            Stream::Statements => u32::MAX.into(),
            Stream::Agent(index) => 2 + index as u64,
        };
        Self(Pcg32::seed_from_u64(number << 32 | u64::from(seed)))
    }

    /// A number in `0..bound`. Sampled here because `rand` may change its method.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}
