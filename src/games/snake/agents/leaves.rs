//! The conditions and actions that a Snake tree can use, and the trees that ship.

use std::sync::Arc;

use super::expert::{learning, meals, moves};
use super::{Mind, strategies, travel};
use crate::ai::tree::{Leaf, Parameter, Status, Tree};
use crate::games::snake::Team;
use crate::games::snake::rules::Winner;

/// A leaf's code. It gets a value for each of its parameters.
pub type Run = fn(&mut Mind, &[i32]) -> Status;

pub type SnakeTree = Tree<Run>;

const CELLS: Parameter = Parameter::new("cells", 8, 0, 512);
const TICKS: Parameter = Parameter::new("ticks", 24, 1, 100_000);

pub const LEAVES: &[Leaf<Run>] = &[
    Leaf::condition("NeedsDestination", needs_destination),
    Leaf::condition("CalledForHelp", called_for_help),
    Leaf::<Run>::condition("PlayerWithin", player_within).with(&[CELLS]),
    Leaf::condition("PlayerLeads", player_leads),
    Leaf::condition("TeammateHasMorePoints", teammate_has_more_points),
    Leaf::condition("NoTeammateHasFewerPoints", no_teammate_has_fewer_points),
    Leaf::action("NearestFood", strategies::nearest),
    Leaf::action("RichestFood", strategies::richest),
    Leaf::action("StealFood", strategies::steal),
    Leaf::action("Isolate", strategies::isolate),
    Leaf::<Run>::action("BlockPlayer", strategies::block).with(&[TICKS]),
    Leaf::<Run>::action("GangUp", strategies::gang_up).with(&[TICKS]),
    Leaf::<Run>::action("AnswerCall", strategies::answer_call).with(&[TICKS]),
    Leaf::action("MoveToDestination", travel::move_to_destination),
    Leaf::action("BestMeal", meals::best_meal),
    Leaf::action("OpenGround", meals::open_ground),
    Leaf::action("CutOffPlayer", moves::cut_off_player),
    Leaf::<Run>::action("MoveSafely", moves::move_safely).with(&[Parameter::new(
        "shun_food",
        0,
        0,
        1,
    )]),
    Leaf::action("LearnFromScores", learning::learn),
    Leaf::action("CarryOn", learning::carry_on),
    Leaf::<Run>::action("LevelTheMatch", learning::level_the_match)
        .with(&[Parameter::new("margin", 0, -1000, 1000)]),
];

pub fn shipped_tree(team: Team) -> Arc<SnakeTree> {
    let file = match team {
        Team::Thesis => include_str!("../../../../www/trees/thesis.xml"),
        Team::Nearest => include_str!("../../../../www/trees/nearest.xml"),
        Team::Richest => include_str!("../../../../www/trees/richest.xml"),
        Team::Steal => include_str!("../../../../www/trees/steal.xml"),
        Team::Isolate => include_str!("../../../../www/trees/isolate.xml"),
        Team::Block => include_str!("../../../../www/trees/block.xml"),
        Team::GangUp => include_str!("../../../../www/trees/gang-up.xml"),
        Team::Adaptive => include_str!("../../../../www/trees/adaptive.xml"),
        Team::Expert => include_str!("../../../../www/trees/expert.xml"),
    };
    Arc::new(Tree::read(file, LEAVES).expect("what ships is tested"))
}

fn needs_destination(mind: &mut Mind, _: &[i32]) -> Status {
    mind.memory.intent.is_none().into()
}

fn called_for_help(mind: &mut Mind, _: &[i32]) -> Status {
    mind.caller.is_some().into()
}

fn player_within(mind: &mut Mind, cells: &[i32]) -> Status {
    let distance = mind.opponent().map(|player| player.head().manhattan(mind.me().head()));
    distance.is_some_and(|distance| distance <= cells[0] as u32).into()
}

fn player_leads(mind: &mut Mind, _: &[i32]) -> Status {
    (mind.world.winner() == Some(Winner::Player)).into()
}

fn teammate_has_more_points(mind: &mut Mind, _: &[i32]) -> Status {
    mind.teammates().any(|teammate| teammate.score > mind.me().score).into()
}

fn no_teammate_has_fewer_points(mind: &mut Mind, _: &[i32]) -> Status {
    mind.teammates().all(|teammate| teammate.score >= mind.me().score).into()
}
