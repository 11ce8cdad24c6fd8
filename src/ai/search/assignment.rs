//! Decides which agent goes to which target, so that the last agent arrives as early as possible.
//!
//! This is the *bottleneck assignment problem*. A team that must stand on several floor switches at once
//! is only as fast as its slowest member, so the highest cost matters more than the total.
//!
//! We solve it by asking "Can every agent get a target that costs at most this limit?", and finding
//! the lowest such limit by binary search. To answer the question, we give every pair above the limit a
//! huge price. The *Hungarian algorithm* (also called Kuhn–Munkres), which we take from a library, then
//! finds the assignment with the lowest total cost. If even that total is huge, the answer is no.

use itertools::Itertools;
use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::Cost;

/// The price of a pair that is not allowed. This is far more than the squares of the costs on any
/// real board add up to, so a total that reaches it must include a forbidden pair.
const FORBIDDEN: i64 = 1 << 50;

/// Gives each row (an agent) a different column (a target), so that the highest cost is as low as
/// possible. `cost(row, column)` is `None` if that agent cannot reach that target.
///
/// Returns the column of each row, or `None` if some row gets no column. If several assignments
/// have the same highest cost, the lowest sum of squared costs wins. Squaring favours trips of
/// similar length, which helps to keep agents from walking into each other.
///
/// ```
/// use vivarium::ai::search::bottleneck_assignment;
///
/// let costs = [
///     [1, 5], // Agent 0 needs 1 tick to reach target 0, and 5 ticks to reach target 1.
///     [5, 8],
/// ];
/// let targets = bottleneck_assignment(2, 2, |agent, target| Some(costs[agent][target]));
///
/// // Both agents arrive after 5 ticks. The other choice has a lower total, but takes 8 ticks.
/// assert_eq!(targets, Some(vec![1, 0]));
/// ```
pub fn bottleneck_assignment(
    rows: usize,
    columns: usize,
    cost: impl Fn(usize, usize) -> Option<Cost>,
) -> Option<Vec<usize>> {
    if rows == 0 {
        return Some(Vec::new());
    }
    if rows > columns {
        return None;
    }
    let costs = Matrix::from_fn(rows, columns, |(row, column)| cost(row, column));

    // The best limit is one of the costs in the table, so only those need to be tried.
    let possible_costs = costs.values().flatten().copied();
    let limits: Vec<Cost> = possible_costs.sorted_unstable().dedup().collect();

    // `partition_point` is a binary search. Here it counts the limits that are too low.
    let too_low = limits.partition_point(|&limit| assign_within(&costs, limit).is_none());
    let best_limit = *limits.get(too_low)?;
    assign_within(&costs, best_limit)
}

/// Finds the assignment with the lowest sum of squares among those with no cost above `limit`.
fn assign_within(costs: &Matrix<Option<Cost>>, limit: Cost) -> Option<Vec<usize>> {
    let prices = costs.clone().map(|cost| match cost {
        Some(cost) if cost <= limit => i64::from(cost).pow(2),
        _ => FORBIDDEN,
    });
    let (total, assignment) = kuhn_munkres_min(&prices);
    if total < FORBIDDEN { Some(assignment) } else { None }
}
