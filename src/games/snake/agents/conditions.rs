//! Defines the condition leaves, with which a behaviour tree asks questions about the match.
//!
//! A condition changes nothing. The leaf succeeds if the answer is yes, and fails if the answer is
//! no. A sequence stops at its first failure, so a condition can guard the action that follows it:
//!
//! ```xml
//! <Sequence>
//!   <PlayerWithin cells="8"/>
//!   <StealFood/>
//! </Sequence>
//! ```
//!
//! These conditions come from sections 3.4.2 and 4.2.3 of Asselin's thesis.

use super::{Mind, SnakeLeaf};
use crate::ai::tree::Parameter;
use crate::games::snake::rules::Winner;

/// The leaves that this file offers to behaviour trees. `into` turns `true` into success, and
/// `false` into failure.
pub(super) const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::condition("NeedsDestination", |mind, _| mind.memory.intent.is_none().into()),
    SnakeLeaf::condition("CalledForHelp", |mind, _| mind.caller.is_some().into()),
    SnakeLeaf::condition("PlayerWithin", |mind, node| {
        is_player_within(mind, CELLS.of(node)).into()
    })
    .taking(&[CELLS.port]),
    SnakeLeaf::condition("PlayerLeads", |mind, _| is_player_leading(mind).into()),
    SnakeLeaf::condition("TeammateHasMorePoints", |mind, _| is_behind_a_teammate(mind).into()),
    SnakeLeaf::condition("NoTeammateHasFewerPoints", |mind, _| is_last_in_team(mind).into()),
];

/// The greatest distance between the two heads at which the player counts as near.
const CELLS: Parameter<u32> = Parameter::count("cells", 8, 0, 512);

/// Tells whether the player's head is at most `cells` from the agent's, by Manhattan distance.
fn is_player_within(mind: &Mind, cells: u32) -> bool {
    let Some(player) = mind.opponent() else { return false };
    player.head().manhattan(mind.me().head()) <= cells
}

/// Tells whether the player has more points than every agent.
fn is_player_leading(mind: &Mind) -> bool {
    mind.world.winner() == Some(Winner::Player)
}

/// Tells whether at least one teammate has more points than this agent.
fn is_behind_a_teammate(mind: &Mind) -> bool {
    mind.teammates().any(|teammate| teammate.score > mind.me().score)
}

/// Tells whether this agent has the fewest points in its team. A shared last place counts.
fn is_last_in_team(mind: &Mind) -> bool {
    mind.teammates().all(|teammate| teammate.score >= mind.me().score)
}
