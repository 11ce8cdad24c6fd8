//! The questions that the thesis's tree asks (3.4.2 and 4.2.3).

use super::{Mind, SnakeLeaf};
use crate::ai::tree::Parameter;
use crate::games::snake::rules::Winner;

pub(super) const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::condition("NeedsDestination", |mind, _| mind.memory.intent.is_none().into()),
    SnakeLeaf::condition("CalledForHelp", |mind, _| mind.caller.is_some().into()),
    SnakeLeaf::condition("PlayerWithin", |mind, node| {
        is_player_within(mind, CELLS.of(node)).into()
    })
    .taking(&[CELLS.port]),
    SnakeLeaf::condition("PlayerLeads", |mind, _| {
        (mind.world.winner() == Some(Winner::Player)).into()
    }),
    SnakeLeaf::condition("TeammateHasMorePoints", |mind, _| {
        mind.teammates().any(|teammate| teammate.score > mind.me().score).into()
    }),
    SnakeLeaf::condition("NoTeammateHasFewerPoints", |mind, _| {
        mind.teammates().all(|teammate| teammate.score >= mind.me().score).into()
    }),
];

/// The greatest distance between the two heads.
const CELLS: Parameter<u32> = Parameter::count("cells", 8, 0, 512);

fn is_player_within(mind: &Mind, cells: u32) -> bool {
    mind.opponent().is_some_and(|player| player.head().manhattan(mind.me().head()) <= cells)
}
