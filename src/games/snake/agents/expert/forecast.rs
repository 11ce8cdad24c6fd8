//! The board in space and time, as one agent can foresee it. Step 1 is the coming tick.

use super::Danger;
use crate::ai::search::{Cost, Graph, Node};
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::agents::{Message, Mind};
use crate::games::snake::rules::{LENGTH, Seat, Snake, World};

const BODY: Cost = LENGTH as Cost;
/// Looking further ahead, a snake could be almost anywhere, and everything would seem unsafe.
const THREAT_STEPS: u8 = 3;

#[derive(Clone, Copy, Default)]
struct Outlook {
    /// The step from which the bodies that lie here now are gone.
    clears: u8,
    /// The step on which a teammate has said that it will enter; 0 if none has.
    booked: u8,
    /// The first step on which a snake of unknown plans could enter; 0 if none is near.
    threatened: u8,
}

pub struct Forecast<'a> {
    pub world: &'a World,
    pub me: &'a Snake,
    cells: Vec<Outlook>,
    /// By seat: what is left of the path that it announced, from its head.
    pub plans: Vec<Option<Vec<Cell>>>,
    /// Ahead, left and right, each with what speaks against it.
    pub options: [(Direction, Option<Danger>); 3],
}

impl<'a> Forecast<'a> {
    pub fn new(mind: &Mind<'a>) -> Self {
        let (world, me) = (mind.world, mind.me());
        let (cells, plans) =
            (vec![Outlook::default(); world.grid().area()], vec![None; world.snakes().len()]);
        let mut forecast =
            Self { world, me, cells, plans, options: me.choices().map(|way| (way, None)) };
        // Under limited sight, a cell may be blocked by a snake of which little else is known.
        for index in (0..world.grid().area())
            .filter(|&index| mind.sight.is_some() && !world.is_free_at(index))
        {
            forecast.cells[index].clears = LENGTH as u8;
        }
        for snake in world.snakes() {
            for (index, &cell) in snake.body().iter().enumerate().rev() {
                forecast.at(cell).clears = (LENGTH - index) as u8;
            }
        }
        for (seat, snake) in world
            .snakes()
            .iter()
            .enumerate()
            .filter(|&(seat, it)| seat != mind.seat && it.is_on_board())
        {
            let age = forecast.book(mind, seat);
            // An earlier seat has already written in this tick. A later one will read before it moves.
            if age != Some(u32::from(seat > mind.seat)) {
                forecast.spread_threat(snake);
            }
        }
        forecast.judge_options();
        forecast
    }

    fn at(&mut self, cell: Cell) -> &mut Outlook {
        &mut self.cells[self.world.grid().index(cell)]
    }

    /// Takes in a teammate's last path, if it is still on it. Returns that letter's age.
    fn book(&mut self, mind: &Mind, seat: Seat) -> Option<u32> {
        let letter = mind.memory.path_from(seat)?;
        let (Message::Path(trail), age) = (letter.message, self.world.tick() - letter.sent) else {
            return None;
        };
        let rest = trail.cells().get(age as usize..)?.to_vec();
        if rest.first() != Some(&self.world.snakes()[seat].head()) {
            return None;
        }
        for (step, &cell) in rest.iter().enumerate().skip(1) {
            let booked = &mut self.at(cell).booked;
            *booked = if *booked == 0 { step as u8 } else { (*booked).min(step as u8) };
        }
        self.plans[seat] = Some(rest);
        Some(age)
    }

    /// Marks every cell that this snake could enter in the next few steps.
    fn spread_threat(&mut self, snake: &Snake) {
        let mut front = snake.choices().map(|way| snake.head().step(way)).to_vec();
        for step in 1..=THREAT_STEPS {
            for cell in std::mem::take(&mut front) {
                if self.is_clear(cell, step.into()) && !self.is_threatened(cell, step.into()) {
                    self.at(cell).threatened = step;
                    front.extend(Direction::CLOCKWISE.map(|way| cell.step(way)));
                }
            }
        }
    }

    fn outlook(&self, cell: Cell) -> Outlook {
        self.cells[self.world.grid().index(cell)]
    }

    /// Whether the bodies on the board now will have left this cell by that step.
    pub fn is_clear(&self, cell: Cell, step: Cost) -> bool {
        self.world.is_floor(cell) && step >= self.outlook(cell).clears.into()
    }

    /// Clear, and not under a teammate that keeps to its word.
    pub fn is_open(&self, cell: Cell, step: Cost) -> bool {
        self.is_clear(cell, step) && {
            let booked = Cost::from(self.outlook(cell).booked);
            booked == 0 || !(booked..booked + BODY).contains(&step)
        }
    }

    pub fn is_threatened(&self, cell: Cell, step: Cost) -> bool {
        (1..=step).contains(&self.outlook(cell).threatened.into())
    }
}

/// The forecast as A* sees it: a cell is blocked only if it is taken when the snake would get there.
pub struct Timetable<'a> {
    pub forecast: &'a Forecast<'a>,
    /// The one cell with food that may be entered. `None` allows them all.
    pub only_food: Option<Cell>,
}

impl Graph for Timetable<'_> {
    fn node_count(&self) -> usize {
        self.forecast.cells.len()
    }

    fn steps_from(&self, node: Node, elapsed: Cost, mut step: impl FnMut(Node, Cost)) {
        let (forecast, world) = (self.forecast, self.forecast.world);
        for way in Direction::CLOCKWISE {
            let next = world.grid().cell(node).step(way);
            let is_allowed = match elapsed {
                0 => forecast.options.contains(&(way, None)),
                _ => forecast.is_open(next, elapsed + 1),
            };
            let is_shunned =
                || self.only_food.is_some_and(|only| only != next && world.food_at(next).is_some());
            if is_allowed && !is_shunned() {
                step(world.grid().index(next), 1);
            }
        }
    }
}
