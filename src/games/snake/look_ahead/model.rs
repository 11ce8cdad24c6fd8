//! Describes Snake as a game of turns, which is what a game tree needs.
//!
//! Real snakes all move at once. In the model, the agent chooses first, each nearby rival then replies
//! *knowing that choice*, and only then is the tick applied. This is pessimistic, since no real rival
//! knows the agent's move. It is also safe: a move that survives every reply survives the real one.
//!
//! ```text
//! the agent (max)  →  first rival (min)  →  second rival (min)  →  the tick is applied
//! ```
//!
//! The model is made from what the agent can see, and it simplifies in these ways:
//!
//! - Only the two nearest rivals move, and only if they are near enough to meet the agent. A teammate
//!   counts as a rival, because it wants the same food.
//! - Any other snake's head stays where it is, while its tail shortens by one cell on each tick.
//! - No new food appears, and a snake that is off the board does not come back.
//! - The game ends when the agent crashes, or when the match does.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::position::MOST_MOVERS;
use super::{Mover, Position, Term};
use crate::ai::game_tree::{GameTree, Turn};
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::rules::{Food, LENGTH, Seat, World};

/// The model holds only this many pieces of food, the nearest to the agent.
const MOST_FOOD: usize = 12;

/// The game that one agent searches on one tick.
pub struct Model<'a> {
    /// The board as the agent sees it now.
    pub world: &'a World,
    /// The seats of the snakes that move, in the order in which they choose. The agent is the first.
    pub seats: Vec<Seat>,
    food: Vec<Food>,
    /// For each cell that is now under a snake, the tick from which that snake is no obstacle.
    /// A mover's cells have 0, because each position keeps track of where the movers are.
    free_from: BTreeMap<Cell, u32>,
}

impl<'a> Model<'a> {
    /// Makes the model for a search of `depth` ticks by the snake in `seat`, which must be on the board.
    pub fn new(world: &'a World, seat: Seat, depth: u32) -> Self {
        let snakes = world.snakes();
        let away = |cell: Cell| snakes[seat].head().manhattan(cell);

        // Two heads come at most two cells closer on each tick.
        let is_rival = |&other: &Seat| {
            other != seat && snakes[other].is_on_board() && away(snakes[other].head()) <= 2 * depth
        };
        let rivals =
            (0..snakes.len()).filter(is_rival).sorted_by_key(|&it| away(snakes[it].head()));
        let seats = Vec::from_iter([seat].into_iter().chain(rivals).take(MOST_MOVERS));

        // A rival starts at most 2 × depth from the agent, and goes at most `depth` cells further.
        let mut free_from = BTreeMap::new();
        for (other, snake) in snakes.iter().enumerate() {
            for (index, &cell) in
                snake.body().iter().enumerate().filter(|it| away(*it.1) <= 3 * depth)
            {
                let tick = if seats.contains(&other) { 0 } else { (LENGTH - index) as u32 };
                free_from.entry(cell).or_insert(tick);
            }
        }

        let food = world.food().iter().copied().sorted_by_key(|food| (away(food.at), food.at));
        Self { world, seats, food: food.take(MOST_FOOD).collect(), free_from }
    }

    /// Returns the position as it is now, which is the root of the tree.
    pub fn start(&self) -> Position {
        let seat = |place: usize| self.seats.get(place).copied().unwrap_or(self.seats[0]);
        let movers = std::array::from_fn(|place| Mover::of(&self.world.snakes()[seat(place)]));
        Position { movers, ticks: 0, next: 0, gone: 0 }
    }

    /// Returns the number of levels of the tree that this many ticks take.
    pub fn levels(&self, ticks: u32) -> u32 {
        ticks * self.seats.len() as u32
    }

    /// Returns the number of ticks that the match has still to play.
    pub fn ticks_left(&self) -> u32 {
        self.world.rules().ticks - self.world.tick()
    }

    /// Returns the snakes that move, in the same order as their `seats`.
    pub fn movers<'p>(&self, position: &'p Position) -> &'p [Mover] {
        &position.movers[..self.seats.len()]
    }

    /// Lists the model's food that has not been eaten.
    pub fn food_in(&self, position: &Position) -> impl Iterator<Item = Food> {
        let gone = position.gone;
        let pieces = self.food.iter().enumerate();
        pieces.filter(move |(place, _)| gone & (1 << place) == 0).map(|(_, &food)| food)
    }

    /// Says whether a head that enters this cell on the coming tick must crash, whatever anybody chooses.
    fn is_deadly(&self, position: &Position, cell: Cell) -> bool {
        let is_fixed_obstacle = !self.world.is_free(cell)
            && self.free_from.get(&cell).is_none_or(|&tick| position.ticks + 1 < tick);
        // A tail is about to move on, so its cell is left out.
        let covers = |mover: &Mover| !mover.has_crashed && mover.body[..LENGTH - 1].contains(&cell);
        is_fixed_obstacle || self.movers(position).iter().any(covers)
    }

    /// Applies a tick in which every mover has chosen. The rules are those of [`World::step`].
    fn after_tick(&self, before: &Position) -> Position {
        let target = |mover: &Mover| (!mover.has_crashed).then(|| mover.head().step(mover.heading));
        let targets = self.movers(before).iter().map(target);

        let mut after = Position { ticks: before.ticks + 1, next: 0, ..*before };
        for (mover, cell) in after.movers.iter_mut().zip(targets.clone()) {
            let Some(cell) = cell else { continue };
            mover.advance();
            let is_head_on = targets.clone().filter(|&other| other == Some(cell)).count() > 1;
            if is_head_on || self.is_deadly(before, cell) {
                mover.has_crashed = true;
            } else if let Some(place) = self.food.iter().position(|food| food.at == cell)
                && after.gone & (1 << place) == 0
            {
                after.gone |= 1 << place;
                mover.eaten += self.food[place].value;
            }
        }
        after
    }

    /// Says whether the agent has crashed or the match has ended.
    pub fn is_over(&self, position: &Position) -> bool {
        position.me().has_crashed || position.ticks >= self.ticks_left()
    }
}

impl GameTree for Model<'_> {
    type State = Position;
    type Move = Direction;

    fn turn(&self, position: &Position) -> Turn {
        if position.next == 0 { Turn::Max } else { Turn::Min }
    }

    /// Lists ahead, left and right, but not a move into a wall or a body. A snake that has no other
    /// move goes straight on. So does one that has crashed, which keeps every tick the same number of levels.
    fn moves(&self, position: &Position) -> Vec<Direction> {
        if self.is_over(position) {
            return Vec::new();
        }
        let mover = &position.movers[position.next];
        let mut moves =
            vec![mover.heading, mover.heading.turned_left(), mover.heading.turned_right()];
        moves
            .retain(|&way| !mover.has_crashed && !self.is_deadly(position, mover.head().step(way)));
        if moves.is_empty() {
            moves.push(mover.heading);
        }
        moves
    }

    fn result(&self, position: &Position, way: Direction) -> Position {
        let mut chosen = *position;
        chosen.movers[position.next].heading = way;
        chosen.next += 1;
        if chosen.next == self.seats.len() { self.after_tick(&chosen) } else { chosen }
    }

    fn evaluate(&self, position: &Position) -> f64 {
        Term::ALL.iter().fold(0.0, |sum, term| sum + term.weight() * term.amount(self, position))
    }
}
