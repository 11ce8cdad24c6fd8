//! Predicts when each cell of the board will be free.
//!
//! A snake's body always follows its head, so we know when the body will leave each cell. Time is
//! counted in steps from now, and step 1 is the coming tick. The numbers below give the first step
//! on which each cell of a snake can be entered:
//!
//! ```text
//! tail                           head
//!   1  2  3  4  5  6  7  8  9  10  11  ->
//! ```
//!
//! Where a head will go is harder to predict. There are two cases:
//!
//! - A teammate announces its path. The forecast *reserves* each cell of that path for the steps
//!   during which the teammate will lie on it. This is a reservation table, as used in cooperative
//!   pathfinding.
//! - A snake whose plans are unknown, such as the player, could go anywhere. The forecast marks the
//!   cells that it could reach in the next few steps as *threatened*.

use super::Danger;
use crate::ai::search::Cost;
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::agents::{Message, Mind};
use crate::games::snake::rules::{LENGTH, Seat, Snake, World};

/// How many steps ahead the forecast looks for threats. If it looked much further, a snake could be
/// almost anywhere, and every move would seem unsafe.
const THREAT_STEPS: u8 = 3;

/// Steps are counted from 1, so 0 can stand for "on no step".
const NEVER: u8 = 0;

/// What the agent expects to happen on one cell.
#[derive(Clone, Copy)]
struct Outlook {
    /// The first step on which the body that lies here now will be gone. An empty cell has 0.
    clear_from: u8,
    /// The first step on which a teammate has said that it will enter the cell, or [`NEVER`].
    reserved_from: u8,
    /// The first step on which a snake with unknown plans could enter the cell, or [`NEVER`].
    threatened_from: u8,
}

impl Outlook {
    /// The outlook of a cell that no snake is on or near.
    const EMPTY: Self = Self { clear_from: 0, reserved_from: NEVER, threatened_from: NEVER };
}

/// One agent's prediction of the board. The agent makes a new one on every tick.
pub struct Forecast<'a> {
    /// The board as the agent sees it now.
    pub world: &'a World,
    /// The agent's own snake.
    pub me: &'a Snake,
    /// The outlook of every cell, in the order of the grid's indices.
    outlooks: Vec<Outlook>,
    /// The rest of the path that each snake has announced, starting at its head. The index is the
    /// snake's seat, and `None` means that its plans are unknown.
    pub plans: Vec<Option<Vec<Cell>>>,
    /// The agent's three moves: ahead, left and right. Each comes with the danger that rules it
    /// out, or with `None` if the move is allowed.
    pub options: [(Direction, Option<Danger>); 3],
}

impl<'a> Forecast<'a> {
    /// Builds the forecast from what the agent sees and from the paths that it has been sent.
    pub fn new(mind: &Mind<'a>) -> Self {
        let world = mind.world;
        let me = mind.me();
        let mut forecast = Self {
            world,
            me,
            outlooks: vec![Outlook::EMPTY; world.grid().area()],
            plans: vec![None; world.snakes().len()],
            options: me.choices().map(|direction| (direction, None)),
        };
        if mind.sight.is_some() {
            forecast.mark_blocked_cells();
        }
        forecast.mark_bodies();
        for (seat, rival) in mind.rivals() {
            let age_of_path = forecast.reserve_announced_path(mind, seat);
            // Agents think in the order of their seats. An earlier seat has already announced its
            // path for this tick. A later seat last wrote one tick ago, but it will read our path
            // before it moves. Any older path is no promise, so that snake counts as a threat.
            let age_when_up_to_date = if seat < mind.seat { 0 } else { 1 };
            if age_of_path != Some(age_when_up_to_date) {
                forecast.mark_threatened_cells(rival);
            }
        }
        forecast.judge_options();
        forecast
    }

    /// Assumes that every blocked cell stays blocked for as long as a body can cover it. An agent
    /// with limited sight may see a piece of a snake without knowing how near the tail it is.
    fn mark_blocked_cells(&mut self) {
        for (index, outlook) in self.outlooks.iter_mut().enumerate() {
            if !self.world.is_free_at(index) {
                outlook.clear_from = LENGTH as u8;
            }
        }
    }

    /// Notes the step on which each snake will have left each cell of its body.
    fn mark_bodies(&mut self) {
        for snake in self.world.snakes() {
            // A coiled snake has several segments on one cell. The loop goes from tail to head, so
            // that the segment which leaves last is written last.
            for (steps_behind_head, &cell) in snake.body().iter().enumerate().rev() {
                self.outlook_mut(cell).clear_from = (LENGTH - steps_behind_head) as u8;
            }
        }
    }

    /// Reserves the cells of the last path that this teammate announced, and returns how many
    /// ticks ago it was sent. Returns `None` if there is no path, or if the teammate has left it.
    fn reserve_announced_path(&mut self, mind: &Mind, seat: Seat) -> Option<u32> {
        let letter = mind.memory.path_from(seat)?;
        let Message::Path(trail) = letter.message else { return None };

        // The teammate should have gone one cell along the path on each tick since it wrote.
        let age = self.world.tick() - letter.sent;
        let rest_of_path = trail.cells().get(age as usize..)?.to_vec();
        let head = self.world.snakes()[seat].head();
        if rest_of_path.first() != Some(&head) {
            return None;
        }

        for (step, &cell) in rest_of_path.iter().enumerate().skip(1) {
            let step = step as u8;
            let outlook = self.outlook_mut(cell);
            if outlook.reserved_from == NEVER || step < outlook.reserved_from {
                outlook.reserved_from = step;
            }
        }
        self.plans[seat] = Some(rest_of_path);
        Some(age)
    }

    /// Marks the cells that this snake could enter in the next few steps, by breadth-first search
    /// from its head. The search stops at a cell that is already threatened at least as early.
    fn mark_threatened_cells(&mut self, snake: &Snake) {
        let mut frontier = snake.choices().map(|direction| snake.head().step(direction)).to_vec();
        for step in 1..=THREAT_STEPS {
            let mut next_frontier = Vec::new();
            for cell in frontier {
                if self.is_clear(cell, step.into()) && !self.is_threatened(cell, step.into()) {
                    self.outlook_mut(cell).threatened_from = step;
                    next_frontier.extend(Direction::CLOCKWISE.map(|side| cell.step(side)));
                }
            }
            frontier = next_frontier;
        }
    }

    /// Returns the outlook of a cell, which must be on the board.
    fn outlook(&self, cell: Cell) -> Outlook {
        self.outlooks[self.world.grid().index(cell)]
    }

    /// Returns the outlook of a cell so that it can be changed.
    fn outlook_mut(&mut self, cell: Cell) -> &mut Outlook {
        &mut self.outlooks[self.world.grid().index(cell)]
    }

    /// Tells whether the cell is floor, and any body that lies on it now will be gone by this step.
    pub fn is_clear(&self, cell: Cell, step: Cost) -> bool {
        self.world.is_floor(cell) && step >= Cost::from(self.outlook(cell).clear_from)
    }

    /// Tells whether the cell is clear on this step, and no teammate has reserved it.
    pub fn is_open(&self, cell: Cell, step: Cost) -> bool {
        self.is_clear(cell, step) && !self.is_reserved(cell, step)
    }

    /// Tells whether a teammate that follows its announced path will lie on the cell on this step.
    /// Once its head has entered, its whole body has to pass before the cell is free again.
    fn is_reserved(&self, cell: Cell, step: Cost) -> bool {
        let reserved_from = self.outlook(cell).reserved_from;
        let head_enters = Cost::from(reserved_from);
        let tail_leaves = head_enters + LENGTH as Cost;
        reserved_from != NEVER && head_enters <= step && step < tail_leaves
    }

    /// Tells whether a snake with unknown plans could enter the cell on this step or earlier.
    pub fn is_threatened(&self, cell: Cell, step: Cost) -> bool {
        let threatened_from = self.outlook(cell).threatened_from;
        threatened_from != NEVER && Cost::from(threatened_from) <= step
    }
}
