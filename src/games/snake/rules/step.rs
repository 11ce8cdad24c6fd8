//! One tick, as a list of stages.

use super::{CRASH_PENALTY, Food, LENGTH, RESPAWN, Seat, World};
use crate::base::geometry::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Crashed { seat: Seat, at: Cell, cause: Cause },
    Ate { seat: Seat, food: Food },
    Entered { seat: Seat },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wall,
    Itself,
    Body(Seat),
    HeadOn(Seat),
}

impl World {
    /// Plays a tick, with an order for each seat. An order to reverse is ignored.
    pub fn step(&mut self, orders: &[Direction]) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick += 1;
        self.move_snakes(orders);
        self.remove_crashed(&mut events);
        self.feed(&mut events);
        self.readmit(&mut events);
        self.restock();
        events
    }

    fn move_snakes(&mut self, orders: &[Direction]) {
        for (seat, &order) in orders.iter().enumerate() {
            let snake = &mut self.snakes[seat];
            if !snake.is_on_board() {
                continue;
            }
            if order != snake.heading.opposite() {
                snake.heading = order;
            }
            let (head, tail) = (snake.head().step(snake.heading), snake.segments[LENGTH - 1]);
            snake.segments.copy_within(..LENGTH - 1, 1);
            snake.segments[0] = head;
            self.cover_cell(tail, -1);
            self.cover_cell(head, 1);
        }
    }

    /// All crashes are found before any is applied, so a head-on crash costs both snakes.
    fn remove_crashed(&mut self, events: &mut Vec<Event>) {
        let crashes: Vec<(Seat, Cause)> =
            (0..self.snakes.len()).filter_map(|seat| Some((seat, self.crash_of(seat)?))).collect();
        for (seat, cause) in crashes {
            self.cover_body(seat, -1);
            let snake = &mut self.snakes[seat];
            snake.score -= CRASH_PENALTY;
            snake.crashes += 1;
            (snake.crashed_on, snake.last_crash) = (Some(self.tick), Some(cause));
            events.push(Event::Crashed { seat, at: snake.head(), cause });
        }
    }

    fn crash_of(&self, seat: Seat) -> Option<Cause> {
        let &head = self.snakes[seat].body().first()?;
        if !self.is_floor(head) {
            return Some(Cause::Wall);
        }
        if self.segments_on(head) == 1 {
            return None;
        }
        let mut others = self.snakes.iter().enumerate().filter(|&(other, _)| other != seat);
        Some(match others.find(|(_, snake)| snake.body().contains(&head)) {
            Some((other, snake)) if snake.head() == head => Cause::HeadOn(other),
            Some((other, _)) => Cause::Body(other),
            None => Cause::Itself,
        })
    }

    fn feed(&mut self, events: &mut Vec<Event>) {
        for (seat, snake) in self.snakes.iter_mut().enumerate() {
            let Some(&head) = snake.body().first() else { continue };
            if let Some(index) = self.food.iter().position(|food| food.at == head) {
                let food = self.food.remove(index);
                snake.score += food.value;
                snake.last_meal = Some(food.id);
                events.push(Event::Ate { seat, food });
            }
        }
    }

    fn readmit(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.snakes.len() {
            let start = self.snakes[seat].start;
            let has_waited =
                self.snakes[seat].crashed_on.is_some_and(|on| self.tick >= on + RESPAWN);
            if has_waited && self.is_free(start.cell) {
                let snake = &mut self.snakes[seat];
                snake.segments = [start.cell; LENGTH];
                snake.heading = start.heading;
                snake.crashed_on = None;
                self.cover_body(seat, 1);
                events.push(Event::Entered { seat });
            }
        }
    }
}
