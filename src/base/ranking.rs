//! Sorting, for wherever speed does not matter.
//!
//! The standard sort is compiled anew for each place that calls it, at 6 kB a time. This one is
//! compiled once.

use std::cmp::Ordering;
use std::vec::IntoIter;

pub trait Ranking: Iterator + Sized {
    /// The lowest key first. Equals keep their order.
    fn ranked_by<K: PartialOrd>(self, key: impl FnMut(&Self::Item) -> K) -> IntoIter<Self::Item> {
        let items = Vec::from_iter(self);
        let keys = Vec::from_iter(items.iter().map(key));
        let order =
            order_of(keys.len(), &|a, b| keys[a].partial_cmp(&keys[b]).unwrap_or(Ordering::Equal));
        let mut items = Vec::from_iter(items.into_iter().map(Some));
        Vec::from_iter(order.into_iter().filter_map(|place| items[place].take())).into_iter()
    }

    /// For an ordered map or set, whose own `collect` sorts first.
    fn gathered<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> Ranking for I {}

#[inline(never)]
fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    order
}
