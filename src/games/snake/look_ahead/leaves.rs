//! The leaves with which a behaviour tree hands its move to a game tree search.
//!
//! These leaves need no destination. A tree can use one only when it matters, and save the work otherwise:
//!
//! ```xml
//! <Sequence>
//!   <HeadWithin cells="4"/>
//!   <Minimax/>
//! </Sequence>
//! ```

use std::sync::Arc;

use super::{LookAhead, Method};
use crate::ai::tree::{Kind, Status};
use crate::games::snake::agents::{Mind, MoveReason, SnakeLeaf, SnakeTree};

/// The leaves that this file offers to behaviour trees.
pub const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::action("Minimax", |mind, _| look_ahead(mind, Method::Minimax)),
    SnakeLeaf::action("Expectimax", |mind, _| look_ahead(mind, Method::Expectimax)),
    SnakeLeaf::action("MonteCarlo", |mind, _| look_ahead(mind, Method::Mcts)),
];

/// The method of each leaf, in the same order.
const METHODS: [Method; 3] = [Method::Minimax, Method::Expectimax, Method::Mcts];

/// Lists the searches that a tree has a leaf for.
pub fn methods_in(tree: &SnakeTree) -> impl Iterator<Item = Method> {
    tree.nodes.iter().filter_map(|node| {
        let Kind::Leaf(leaf) = node.kind else { return None };
        LEAVES.iter().position(|it| it.name == leaf.name).map(|place| METHODS[place])
    })
}

/// Searches, and orders the best move. The leaf always succeeds.
fn look_ahead(mind: &mut Mind, method: Method) -> Status {
    // The tree may visit this leaf many times in one tick, but each search is run only once.
    let earlier = mind.searches.iter().find(|search| search.method == method).cloned();
    let search = earlier.unwrap_or_else(|| {
        let search = Arc::new(LookAhead::new(mind.world, mind.seat, method, mind.effort));
        mind.searches.push(Arc::clone(&search));
        search
    });
    mind.step_to(mind.me().head().step(search.best_move()), MoveReason::LookAhead);
    mind.record(|thought| thought.look_ahead = Some(search));
    Status::Success
}
