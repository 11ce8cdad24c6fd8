//! Snake strategies of your own, as leaves of a behaviour tree. `examples/bargain.rs` is one.

use std::sync::Arc;

use crate::ai::tree::{Leaf, Status, Tree};
use crate::base::geometry::Cell;
use crate::base::language::Lang;
use crate::games::snake::agents::{
    Destination, LEAVES, Mind, Run, {self},
};
use crate::games::snake::{Match, Setup};
use crate::sim::game::Game;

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
}

/// A piece of food.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Food {
    /// Its cell.
    pub at: (i32, i32),
    /// Its points: 1, 3 or 5.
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
    let leaves = [&[Leaf::<Run>::action(S::NAME, run::<S>)], LEAVES].concat();
    let tree = Tree::read(tree, &leaves).map_err(|error| Lang::En.tree_error(&error))?;
    let mut game = Match::new(Setup { seed, tree: Some(Arc::new(tree)), ..Setup::default() });
    game.play_to_end();
    match game.endless_loop() {
        Some(error) => Err(Lang::En.tree_error(&error)),
        None => Ok(game.world().snakes().iter().map(|snake| snake.score).collect()),
    }
}

fn run<S: Strategy>(mind: &mut Mind, _: &[i32]) -> Status {
    let world = mind.world;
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
    };
    let cell = S::choose(&view).map(Cell::from).filter(|&cell| world.grid().contains(cell));
    match cell.map(|cell| (cell, world.food_at(cell))) {
        Some((_, Some(food))) => {
            mind.choose(agents::StrategyName::Nearest, Destination::Food(food.id))
        }
        Some((cell, None)) => mind.choose(agents::StrategyName::Isolate, Destination::Cell(cell)),
        None => Status::Failure,
    }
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
    fn a_cell_off_the_board_fails_and_a_bad_tree_is_worded() {
        let scores = |choice| play::<OffTheBoard>(&tree(choice), 2);
        assert_eq!(scores("<Mine/><RichestFood/>"), scores("<RichestFood/>"));
        assert!(scores("<Mien/>").unwrap_err().contains("Mine"));
    }
}
