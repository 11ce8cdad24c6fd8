//! One small sort for everybody. Each use of the standard one adds kilobytes to the download.

use std::collections::BinaryHeap;

/// Stable: items with equal keys keep their order.
pub fn sorted_by<T: Copy>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> i64) -> Vec<T> {
    let items: Vec<T> = items.into_iter().collect();
    let keys: Vec<(i64, usize)> = items.iter().map(key).zip(0..).collect();
    BinaryHeap::from(keys).into_sorted_vec().into_iter().map(|(_, index)| items[index]).collect()
}

/// In rising order, each once.
pub fn sorted_set(numbers: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut sorted = sorted_by(Vec::from_iter(numbers), |&number| number as i64);
    sorted.dedup();
    sorted
}
