//! Snake strategies of your own, as leaves of a behaviour tree. `examples/bargain.rs` is one.

use std::sync::Arc;

use crate::ai::tree::{Status, Tree};
use crate::base::geometry::Cell;
use crate::base::language::Lang;
use crate::games::snake::agents::{Destination, LEAVES, Mind, SnakeLeaf, StrategyName};
use crate::games::snake::screen::SnakeView;
use crate::games::snake::{Match, Setup};
use crate::sim::{Game, Timeline};
use crate::ui::match_screen::{Inspectable, ShownMatch, TimelinePlayer};

/// A way to choose where to go. `MoveToDestination` then takes the snake there, with A*.
pub trait Strategy {
    /// The leaf's name in a tree.
    const NAME: &'static str;

    /// A cell as `(x, y)`, from the top left. If food lies there, the agent claims it.
    /// The leaf fails on `None`, and on a cell that is off the board or out of reach.
    fn choose(view: &View) -> Option<(i32, i32)>;
}

/// What an agent knows when it chooses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// The side of the board, in cells.
    pub size: i32,
    /// The agent's own head.
    pub head: (i32, i32),
    /// The player's head, while the player is on the board.
    pub player: Option<(i32, i32)>,
    /// Every piece on the board, the oldest first.
    pub food: Vec<Food>,
    /// The number of ticks played.
    pub tick: u32,
    /// Every snake, the player first.
    pub snakes: Vec<Snake>,
    /// The agent's own place in [`Self::snakes`].
    pub me: usize,
}

/// A snake.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Snake {
    /// The snake's cells, from head to tail. The list is empty while it is off the board after a crash.
    pub body: Vec<(i32, i32)>,
    /// The snake's points.
    pub score: i32,
}

/// A piece of food.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Food {
    /// The cell that the food is on.
    pub at: (i32, i32),
    /// The points that the food is worth: 1, 3 or 5.
    pub value: i32,
    /// Whether a teammate has said that it is going there.
    pub is_claimed: bool,
}

/// Plays the default match against the `nearest` bot, and returns each snake's score, the
/// player's first. The team runs `tree`, which may use `S` and every leaf that ships.
///
/// # Errors
///
/// A sentence with the line at fault, if the tree cannot be read or loops without end.
pub fn play<S: Strategy>(tree: &str, seed: u32) -> Result<Vec<i32>, String> {
    Ok(played::<S>(tree, seed, u32::MAX)?.now().summary().scores)
}

/// What the inspector's Why tab says of each agent of the team, after `tick` ticks of that match.
///
/// # Errors
///
/// The errors are the same as for [`play`].
pub fn explain<S: Strategy>(tree: &str, seed: u32, tick: u32) -> Result<Vec<String>, String> {
    let shown = SnakeView::new(TimelinePlayer::new(played::<S>(tree, seed, tick)?));
    let team = shown.game().world().team().filter(|_| !shown.game().is_over());
    Ok(team
        .filter_map(|seat| shown.why(Lang::En, seat))
        .map(|why| why.sentences.join(" "))
        .collect())
}

fn played<S: Strategy>(tree: &str, seed: u32, tick: u32) -> Result<Timeline<Match>, String> {
    let leaves = [&[SnakeLeaf::action(S::NAME, |mind, _| choose::<S>(mind))], &LEAVES[..]].concat();
    let tree = Tree::read(tree, &leaves).map_err(|error| Lang::En.say(&error))?;
    let mut timeline =
        Timeline::new(Match::new(Setup { seed, tree: Some(Arc::new(tree)), ..Setup::default() }));
    timeline.seek(tick);
    timeline.now().endless_loop().map_or(Ok(timeline), |error| Err(Lang::En.say(&error)))
}

fn choose<S: Strategy>(mind: &mut Mind) -> Status {
    let world = mind.world;
    let snakes = world.snakes().iter().map(|snake| Snake {
        body: snake.body().iter().map(|&cell| cell.into()).collect(),
        score: snake.score,
    });
    let food = world.food().iter().map(|food| Food {
        at: food.at.into(),
        value: food.value,
        is_claimed: mind.memory.claim_on(food.id).is_some(),
    });
    let view = View {
        size: world.rules().size,
        head: mind.me().head().into(),
        player: mind.opponent().map(|player| player.head().into()),
        food: food.collect(),
        tick: world.tick(),
        snakes: snakes.collect(),
        me: mind.seat,
    };
    let cell = S::choose(&view).map(Cell::from).filter(|&cell| world.grid().contains(cell));
    cell.map_or(Status::Failure, |cell| {
        let food = world.food_at(cell).map(|food| Destination::Food(food.id));
        mind.choose(StrategyName::Own(S::NAME), food.unwrap_or(Destination::Cell(cell)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Nearest;

    impl Strategy for Nearest {
        const NAME: &'static str = "Mine";

        fn choose(View { head, food, .. }: &View) -> Option<(i32, i32)> {
            let free = food.iter().filter(|food| !food.is_claimed).map(|food| food.at);
            free.min_by_key(|at| (at.0 - head.0).abs() + (at.1 - head.1).abs())
        }
    }

    struct OffTheBoard;

    impl Strategy for OffTheBoard {
        const NAME: &'static str = "Mine";

        fn choose(view: &View) -> Option<(i32, i32)> {
            Some((view.size, i32::MIN))
        }
    }

    fn tree(choice: &str) -> String {
        format!(
            "<root><BehaviorTree ID='t'><Sequence><Fallback>{choice}</Fallback>\
             <MoveToDestination/></Sequence></BehaviorTree></root>"
        )
    }

    #[test]
    fn a_copy_of_a_shipped_strategy_plays_its_match() {
        let scores = |choice| play::<Nearest>(&tree(choice), 2).unwrap();
        assert_eq!(scores("<Mine/>"), scores("<NearestFood/>"));
        assert_ne!(scores("<Mine/>"), scores("<RichestFood/>"));
    }

    #[test]
    fn it_is_explained_by_its_own_name() {
        let said = explain::<Nearest>(&tree("<Mine/>"), 2, 5).unwrap();
        assert_eq!(said.len(), 3);
        for why in said {
            assert!(why.contains("by the strategy Mine") && !why.contains("nearest"), "{why}");
        }
    }

    /// Heads for a corner, from tick 100 on.
    struct Retiring;

    impl Strategy for Retiring {
        const NAME: &'static str = "Mine";

        fn choose(view: &View) -> Option<(i32, i32)> {
            assert_eq!(view.snakes[view.me].body[0], view.head);
            assert_eq!(view.snakes[0].body.first().copied(), view.player);
            let has_scored = view.snakes.iter().any(|snake| snake.score != 0);
            (view.tick >= 100 && has_scored).then_some((0, 0))
        }
    }

    #[test]
    fn its_view_has_the_bodies_the_scores_and_the_tick() {
        let is_used = |tick| {
            explain::<Retiring>(&tree("<Mine/><NearestFood/>"), 2, tick)
                .unwrap()
                .concat()
                .contains("Mine")
        };
        assert_eq!([90, 140].map(is_used), [false, true]);
    }

    #[test]
    fn a_cell_off_the_board_fails_and_a_bad_tree_is_worded() {
        let scores = |choice| play::<OffTheBoard>(&tree(choice), 2);
        assert_eq!(scores("<Mine/><RichestFood/>"), scores("<RichestFood/>"));
        assert!(scores("<Mien/>").unwrap_err().contains("Mine"));
    }
}
