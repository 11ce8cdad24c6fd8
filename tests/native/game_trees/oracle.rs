//! Says what alpha-beta must visit, without running it.
//!
//! It works out the true value of every node first. A node is then visited if, and only if, the best that
//! Max could have had from the elder siblings along its path is still below the best that Min could have had.

use vivarium::ai::game_tree::{GameTree, Prune, Turn};

/// Returns a state's value. With `averages`, a min node counts as an even chance.
pub fn value<G: GameTree>(game: &G, state: &G::State, depth: u32, averages: bool) -> f64 {
    let moves = if depth == 0 { Vec::new() } else { game.moves(state) };
    let values = moves.iter().map(|&it| value(game, &game.result(state, it), depth - 1, averages));
    match game.turn(state) {
        _ if moves.is_empty() => game.evaluate(state),
        Turn::Max => values.fold(f64::MIN, f64::max),
        Turn::Min if averages => values.sum::<f64>() / moves.len() as f64,
        Turn::Min => values.fold(f64::MAX, f64::min),
        Turn::Chance => values.zip(&moves).map(|(value, &it)| value * game.chance(state, it)).sum(),
    }
}

/// Lists the move into each visited node below `state`. `elders` holds the turn and the value of each elder sibling
/// along the path, as far up as the last chance node.
pub fn visited<G: GameTree>(
    game: &G,
    state: &G::State,
    depth: u32,
    prune: Prune,
    elders: &[(Turn, f64)],
) -> Vec<G::Move> {
    let (turn, mut elders, mut found) = (game.turn(state), elders.to_vec(), Vec::new());
    for action in game.moves(state).into_iter().filter(|_| depth > 0) {
        let of = |turn| elders.iter().filter(move |it| it.0 == turn).map(|it| it.1);
        let gap = of(Turn::Min).fold(1e9, f64::min) - of(Turn::Max).fold(-1e9, f64::max);
        if turn == Turn::Chance {
            elders.clear();
        } else if gap < if prune == Prune::Equal { 1e-7 } else { -1e-7 } {
            break;
        }
        let child = game.result(state, action);
        found.push(action);
        found.extend(visited(game, &child, depth - 1, prune, &elders));
        elders.push((turn, value(game, &child, depth - 1, false)));
    }
    found
}
