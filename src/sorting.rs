//! One sort for everybody. Each use of the standard one adds kilobytes to the download.

/// Stable: items with equal keys keep their order.
pub fn sorted_by<T: Copy>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> i64) -> Vec<T> {
    let items: Vec<T> = items.into_iter().collect();
    let mut keys: Vec<(i64, usize)> = items.iter().map(key).zip(0..).collect();
    keys.sort_unstable();
    keys.into_iter().map(|(_, index)| items[index]).collect()
}
