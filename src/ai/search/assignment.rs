//! Who goes where, so that the last to arrive is as early as can be.

use itertools::Itertools;
use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::Cost;

/// Dearer than any sum of squares of real costs.
const BARRED: i64 = 1 << 50;

/// A different column for each row, with the lowest possible highest cost. Of such assignments it
/// takes the one with the least sum of squares, whose paths do not meet head-on.
/// `None` if the rows cannot all be served.
pub fn bottleneck_assignment(
    rows: usize,
    columns: usize,
    cost: impl Fn(usize, usize) -> Option<Cost>,
) -> Option<Vec<usize>> {
    if rows == 0 || rows > columns {
        return (rows == 0).then(Vec::new);
    }
    let costs = Matrix::from_fn(rows, columns, |(row, column)| cost(row, column));
    let within = |limit: Cost| {
        let square = |cost: Cost| (cost <= limit).then(|| i64::from(cost).pow(2));
        let (total, columns) =
            kuhn_munkres_min(&costs.clone().map(|cost| cost.and_then(square).unwrap_or(BARRED)));
        (total < BARRED).then_some(columns)
    };
    let limits: Vec<Cost> = costs.values().flatten().copied().sorted_unstable().dedup().collect();
    within(*limits.get(limits.partition_point(|&limit| within(limit).is_none()))?)
}
