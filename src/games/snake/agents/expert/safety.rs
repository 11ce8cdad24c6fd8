//! Rules out the moves that could get the snake trapped.
//!
//! A free cell is not always a safe one. The snake `S` below is heading right, and `#` marks cells
//! that will stay blocked for a long time. If the snake goes straight on, it can take three steps
//! and must then crash. We call such a space a *pocket*.
//!
//! ```text
//! . . . # # # #
//! s s S 1 2 3 #
//! . . . # # # #
//! ```
//!
//! To test a move, a depth-limited depth-first search looks for an escape: a walk that starts with
//! the move and is longer than a snake. A flood fill that counts the free cells would be simpler,
//! but it would miss the cells that tails will have left by the time the snake gets there.

use super::Forecast;
use crate::ai::search::Cost;
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::rules::{LENGTH, Snake};

/// A walk of this many steps counts as an escape. When it ends, every snake has left all the cells
/// that it covers now.
const ESCAPE_STEPS: usize = LENGTH + 1;

/// A reason to avoid a move.
///
/// The variants are listed from the worst to the mildest, and a larger number of steps is milder
/// too. So when two dangers are compared, the *greater* one is the better choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// The snake has room for only this many steps. `Pocket(0)` means that the move itself crashes.
    Pocket(usize),
    /// The move enters a narrow passage between walls, which has no other exit.
    DeadEnd,
    /// Another snake's head could enter the same cell on the same tick.
    Contested,
    /// There is an escape, but another snake could close it after this many steps.
    Closable(usize),
}

impl Forecast<'_> {
    /// Decides which of the three moves are allowed, and notes the danger of each of the others.
    ///
    /// The snake has to move, so if every move is dangerous, the least dangerous ones are allowed.
    /// A move that crashes at once is never allowed.
    pub(super) fn judge_options(&mut self) {
        let head = self.me.head();
        let dangers = self.options.map(|(direction, _)| self.danger_of(head.step(direction)));

        let has_safe_move = dangers.contains(&None);
        let mildest = dangers.into_iter().flatten().max();
        let accepts_mildest = !has_safe_move && mildest != Some(Danger::Pocket(0));

        for ((_, verdict), danger) in self.options.iter_mut().zip(dangers) {
            *verdict = if accepts_mildest && danger == mildest { None } else { danger };
        }
    }

    /// Lists the moves that are allowed, in the order ahead, left, right.
    pub(super) fn allowed_moves(&self) -> impl Iterator<Item = Direction> {
        let allowed = self.options.into_iter().filter(|(_, danger)| danger.is_none());
        allowed.map(|(direction, _)| direction)
    }

    /// Returns the danger of entering this cell on the coming tick, or `None` if that is safe.
    fn danger_of(&self, first_cell: Cell) -> Option<Danger> {
        // A dead end can be longer than the search looks, so it needs a test of its own.
        let enters_dead_end = self.is_open(first_cell, 1)
            && self.world.is_dead_end(first_cell)
            && !self.world.is_dead_end(self.me.head());
        if enters_dead_end {
            return Some(Danger::DeadEnd);
        }

        // First assume the worst: other snakes take every cell that they threaten.
        let steps_at_worst = longest_walk(first_cell, &|cell, step| {
            self.is_open(cell, step) && !self.is_threatened(cell, step)
        });
        if steps_at_worst == ESCAPE_STEPS {
            return None;
        }

        // Then assume the best, to learn whether the threats are all that blocks the way.
        let steps_at_best = longest_walk(first_cell, &|cell, step| self.is_open(cell, step));
        if steps_at_best < ESCAPE_STEPS {
            Some(Danger::Pocket(steps_at_best))
        } else if steps_at_worst == 0 {
            Some(Danger::Contested)
        } else {
            Some(Danger::Closable(steps_at_worst))
        }
    }

    /// Tells whether `victim` would have no escape if this agent's next steps were `my_path`.
    pub(super) fn is_trapped(&self, victim: &Snake, my_path: &[Cell]) -> bool {
        let may_enter = |cell: Cell, step: Cost| {
            let my_steps_so_far = my_path.len().min(step as usize);
            self.is_clear(cell, step) && !my_path[..my_steps_so_far].contains(&cell)
        };
        for direction in victim.choices() {
            if longest_walk(victim.head().step(direction), &may_enter) == ESCAPE_STEPS {
                return false;
            }
        }
        true
    }
}

/// Returns the number of steps in the longest walk that starts by entering `first_cell` and never
/// crosses itself. The search stops at [`ESCAPE_STEPS`], because that is long enough.
///
/// `may_enter(cell, step)` tells whether the walk may enter a cell on a given step.
fn longest_walk(first_cell: Cell, may_enter: &dyn Fn(Cell, Cost) -> bool) -> usize {
    extend_walk(&mut Vec::new(), first_cell, may_enter)
}

/// Does the recursive work of [`longest_walk`]. Tries to add `cell` to `walk`, and returns the
/// greatest length that the walk can reach that way. `walk` is left as it was found.
fn extend_walk(walk: &mut Vec<Cell>, cell: Cell, may_enter: &dyn Fn(Cell, Cost) -> bool) -> usize {
    let step = walk.len() as Cost + 1;
    if walk.len() == ESCAPE_STEPS || !may_enter(cell, step) || walk.contains(&cell) {
        return walk.len();
    }
    walk.push(cell);
    let mut longest = 0;
    for direction in Direction::CLOCKWISE {
        longest = longest.max(extend_walk(walk, cell.step(direction), may_enter));
        if longest == ESCAPE_STEPS {
            break;
        }
    }
    // Backtrack, so that the caller can try another direction.
    walk.pop();
    longest
}
