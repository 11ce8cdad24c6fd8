//! The state of the board. Agents and views read it; only the rules write it.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::starts::{Start, starts};
use super::{Cause, FOOD_VALUES, LENGTH};
use crate::base::checksum::Checksum;
use crate::base::geometry::{Cell, Direction, Grid};
use crate::base::random::{Random, Stream};
use crate::games::snake::rules::Walls;

/// A snake's index. The player, if there is one, has seat 0.
pub type Seat = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: i32,
    pub snakes: usize,
    pub food: usize,
    pub ticks: u32,
    pub has_player: bool,
}

impl Rules {
    /// The most snakes that always leave a cell for every piece of food.
    pub fn room_for_snakes(size: i32, food: usize) -> usize {
        Grid::square(size).area().saturating_sub(food) / (LENGTH + 1)
    }

    /// The most food that always has a cell clear of every snake and start.
    pub fn room_for_food(size: i32, snakes: usize) -> usize {
        Grid::square(size).area().saturating_sub(snakes * (LENGTH + 1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub(super) segments: [Cell; LENGTH],
    pub heading: Direction,
    pub score: i32,
    pub crashes: u32,
    /// The tick of its crash, while it is off the board.
    pub crashed_on: Option<u32>,
    pub last_crash: Option<Cause>,
    pub last_meal: Option<FoodId>,
    pub start: Start,
    /// The index of the snake's colour. Red, the first, is kept for the player.
    pub colour: usize,
}

impl Snake {
    pub(super) fn coiled(start: Start, colour: usize) -> Self {
        Self {
            segments: [start.cell; LENGTH],
            heading: start.heading,
            score: 0,
            crashes: 0,
            crashed_on: None,
            last_crash: None,
            last_meal: None,
            start,
            colour,
        }
    }
    pub fn is_on_board(&self) -> bool {
        self.crashed_on.is_none()
    }

    /// Returns the snake's cells from head to tail, or nothing while it is off the board.
    pub fn body(&self) -> &[Cell] {
        if self.is_on_board() { &self.segments } else { &[] }
    }

    /// Returns the cell of the snake's head. While the snake is off the board, this is where it crashed.
    pub fn head(&self) -> Cell {
        self.segments[0]
    }

    /// Returns the directions that the snake can take: ahead, left and right.
    pub fn choices(&self) -> [Direction; 3] {
        [self.heading, self.heading.turned_left(), self.heading.turned_right()]
    }
}

/// Pieces of food are numbered as they appear, so the lower of two is the older.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FoodId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Food {
    pub id: FoodId,
    pub at: Cell,
    pub value: i32,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Winner {
    Player,
    Team,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(super) rules: Rules,
    pub(super) tick: u32,
    pub(super) snakes: Vec<Snake>,
    pub(super) food: Vec<Food>,
    pub(super) walls: Option<Arc<Walls>>,
    /// How many segments lie on each cell. A wall counts as one.
    cover: Vec<u8>,
    food_served: u32,
    random: Random,
}

impl World {
    /// The snakes and food must fit: see [`Rules::room_for_snakes`].
    pub fn new(rules: Rules, seed: u32) -> Self {
        let colours = usize::from(!rules.has_player)..;
        let snakes = starts(&rules)
            .into_iter()
            .zip(colours)
            .map(|(start, colour)| Snake::coiled(start, colour));
        let mut world = Self::without_food(rules, snakes.collect(), None, seed);
        world.restock();
        world
    }

    pub(super) fn without_food(
        rules: Rules,
        snakes: Vec<Snake>,
        walls: Option<Arc<Walls>>,
        seed: u32,
    ) -> Self {
        let cover = vec![0; Grid::square(rules.size).area()];
        let random = Random::new(seed, Stream::World);
        let mut world =
            Self { rules, tick: 0, snakes, food: Vec::new(), walls, cover, food_served: 0, random };
        Vec::from_iter(world.walls()).into_iter().for_each(|cell| world.cover_cell(cell, 1));
        for seat in 0..rules.snakes {
            world.cover_body(seat, world.snakes[seat].is_on_board().into());
        }
        world
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn grid(&self) -> Grid {
        Grid::square(self.rules.size)
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn is_over(&self) -> bool {
        self.tick >= self.rules.ticks
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn player(&self) -> Option<&Snake> {
        self.rules.has_player.then(|| &self.snakes[0])
    }

    pub fn team(&self) -> Range<Seat> {
        usize::from(self.rules.has_player)..self.snakes.len()
    }

    /// Returns the food on the board, the oldest piece first.
    pub fn food(&self) -> &[Food] {
        &self.food
    }

    pub fn food_by_id(&self, id: FoodId) -> Option<Food> {
        self.food.binary_search_by_key(&id, |food| food.id).ok().map(|index| self.food[index])
    }

    pub fn food_at(&self, cell: Cell) -> Option<Food> {
        self.food.iter().copied().find(|food| food.at == cell)
    }

    /// Lists the cells inside the board that are walls.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.walls.iter().flat_map(|walls| walls.cells())
    }

    pub fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    /// Says whether the cell is on the board and is not a wall.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.grid().contains(cell) && self.walls.as_ref().is_none_or(|walls| !walls.contains(cell))
    }

    /// Says whether the cell is floor that is not sealed off by walls.
    pub fn is_within_reach(&self, cell: Cell) -> bool {
        self.grid().contains(cell)
            && self.walls.as_ref().is_none_or(|walls| walls.is_within_reach(cell))
    }

    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.is_dead_end(cell))
    }

    /// Returns the number of steps between two cells of the board, going round walls but ignoring
    /// snakes.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        self.walls.as_ref().map_or(from.manhattan(to), |walls| walls.distance(from, to))
    }

    /// Says whether the cell is floor with no snake on it. The other cells of the board are *blocked*.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.grid().contains(cell) && self.segments_on(cell) == 0
    }

    #[inline]
    pub fn is_free_at(&self, index: usize) -> bool {
        self.cover[index] == 0
    }

    pub fn seat_at(&self, cell: Cell) -> Option<Seat> {
        self.snakes.iter().position(|snake| snake.body().contains(&cell))
    }

    /// The snake with most points, unless another has as many.
    pub fn leader(&self) -> Option<Seat> {
        let best = self.snakes.iter().map(|snake| snake.score).max()?;
        self.snakes
            .iter()
            .positions(|snake| snake.score == best)
            .exactly_one()
            .ok()
            .filter(|_| self.snakes.len() > 1)
    }

    /// Returns the side that wins with the current scores, or `None` if the match has no player.
    pub fn winner(&self) -> Option<Winner> {
        let best_agent = self.snakes[self.team()].iter().map(|snake| snake.score).max();
        self.player().map(|player| match Some(player.score).cmp(&best_agent) {
            std::cmp::Ordering::Greater => Winner::Player,
            std::cmp::Ordering::Equal => Winner::Draw,
            std::cmp::Ordering::Less => Winner::Team,
        })
    }

    pub fn checksum(&self) -> Checksum {
        let snakes = self.snakes.iter().flat_map(|snake| {
            let crashed_on = snake.crashed_on.map_or(-1, |tick| tick as i32);
            let body = snake.body().iter().flat_map(|cell| [cell.x, cell.y]);
            [snake.heading as i32, snake.score, crashed_on].into_iter().chain(body)
        });
        let food = self.food.iter().flat_map(|food| [food.at.x, food.at.y, food.value]);
        Checksum::of([self.rules.size, self.tick as i32].into_iter().chain(snakes).chain(food))
    }

    pub fn can_hold_food(&self, cell: Cell) -> bool {
        self.is_free(cell)
            && self.is_within_reach(cell)
            && self.food_at(cell).is_none()
            && self.snakes.iter().all(|snake| snake.start.cell != cell)
    }

    /// Does nothing unless the piece exists and the cell can hold it.
    pub fn move_food(&mut self, id: FoodId, to: Cell) {
        if self.can_hold_food(to)
            && let Some(food) = self.food.iter_mut().find(|food| food.id == id)
        {
            food.at = to;
        }
    }

    pub(super) fn restock(&mut self) {
        while self.food.len() < self.rules.food {
            let cell = self.grid().cell(self.random.below(self.cover.len()));
            if self.can_hold_food(cell) {
                let value = FOOD_VALUES[self.random.below(FOOD_VALUES.len())];
                self.serve(cell, value);
            }
        }
    }

    pub(super) fn serve(&mut self, at: Cell, value: i32) {
        self.food.push(Food { id: FoodId(self.food_served), at, value });
        self.food_served += 1;
    }

    pub(super) fn segments_on(&self, cell: Cell) -> u8 {
        self.cover[self.grid().index(cell)]
    }

    /// Counts a segment onto a cell (`1`) or off it (`-1`). A head off the board covers nothing.
    pub(super) fn cover_cell(&mut self, cell: Cell, change: i8) {
        if self.grid().contains(cell) {
            let index = self.grid().index(cell);
            self.cover[index] = self.cover[index].strict_add_signed(change);
        }
    }

    pub(super) fn cover_body(&mut self, seat: Seat, change: i8) {
        self.snakes[seat].segments.into_iter().for_each(|cell| self.cover_cell(cell, change));
    }
}
