//! Which moves leave a way out.

use super::Forecast;
use crate::ai::search::Cost;
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::rules::{LENGTH, Snake};

/// A snake that can go on for this long has outlasted every body now on the board.
const ESCAPE: usize = LENGTH + 1;

/// What speaks against a move, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// There is room for only this many steps.
    Pocket(usize),
    /// A passage between walls that leads nowhere, however long it is.
    DeadEnd,
    /// Another head could take the same cell.
    Contested,
    /// Another snake could close the way after this many steps.
    Closable(usize),
}

impl Forecast<'_> {
    /// Allows the safest of the three moves, however bad they all are.
    pub(super) fn judge_options(&mut self) {
        let dangers = self.options.map(|(way, _)| self.danger(self.me.head().step(way)));
        let least =
            if dangers.contains(&None) { None } else { dangers.into_iter().max().flatten() };
        for (option, danger) in self.options.iter_mut().zip(dangers) {
            option.1 =
                danger.filter(|&danger| Some(danger) != least || danger == Danger::Pocket(0));
        }
    }

    fn danger(&self, cell: Cell) -> Option<Danger> {
        let is_open = |cell, step| self.is_open(cell, step);
        if is_open(cell, 1)
            && self.world.is_dead_end(cell)
            && !self.world.is_dead_end(self.me.head())
        {
            return Some(Danger::DeadEnd);
        }
        let wary = longest_way(cell, &mut Vec::new(), &|cell, step| {
            is_open(cell, step) && !self.is_threatened(cell, step)
        });
        if wary == ESCAPE {
            return None;
        }
        Some(match longest_way(cell, &mut Vec::new(), &is_open) {
            ESCAPE if wary == 0 => Danger::Contested,
            ESCAPE => Danger::Closable(wary),
            steps => Danger::Pocket(steps),
        })
    }

    /// Whether `victim` would have no way out, were this snake to take these cells next.
    pub(super) fn is_trapped(&self, victim: &Snake, taken: &[Cell]) -> bool {
        let is_free = |cell, step: Cost| {
            self.is_clear(cell, step) && !taken.iter().take(step as usize).any(|&it| it == cell)
        };
        victim
            .choices()
            .into_iter()
            .all(|way| longest_way(victim.head().step(way), &mut Vec::new(), &is_free) < ESCAPE)
    }
}

/// The most steps, up to [`ESCAPE`], of a walk that enters `cell` next and never crosses itself.
fn longest_way(cell: Cell, walk: &mut Vec<Cell>, may_enter: &dyn Fn(Cell, Cost) -> bool) -> usize {
    if walk.len() == ESCAPE || !may_enter(cell, walk.len() as Cost + 1) || walk.contains(&cell) {
        return walk.len();
    }
    walk.push(cell);
    let mut longest = 0;
    for way in Direction::CLOCKWISE {
        if longest < ESCAPE {
            longest = longest.max(longest_way(cell.step(way), walk, may_enter));
        }
    }
    walk.pop();
    longest
}
