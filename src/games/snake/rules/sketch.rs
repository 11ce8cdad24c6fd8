//! Boards drawn as text, for scenes and tests.

use super::{LENGTH, Rules, World};
use crate::base::geometry::{Cell, Direction};

const HEADS: [char; 4] = ['R', 'Y', 'B', 'G'];

impl World {
    /// Stages a position, in the top left of a board of the given size.
    ///
    /// `R`, `Y`, `B` and `G` are heads, and red is the player. Arrows (`^ > v <`) are segments,
    /// each pointing toward its head; those not drawn are coiled on the last. A digit is food of
    /// that value, oldest first in reading order. Spaces are ignored.
    pub fn sketched(drawing: &str, size: i32, scores: &[i32], ticks: u32, seed: u32) -> Self {
        let signs: Vec<(Cell, char)> = signs(drawing).collect();
        let place_of = |head| signs.iter().find(|&&(_, sign)| sign == head).map(|&(cell, _)| cell);
        let heads: Vec<Cell> = HEADS.into_iter().filter_map(place_of).collect();
        let food: Vec<(Cell, u32)> =
            signs.iter().filter_map(|&(cell, sign)| Some((cell, sign.to_digit(10)?))).collect();
        let has_player = place_of('R').is_some();
        let rules = Rules { size, snakes: heads.len(), food: food.len(), ticks, has_player };

        let mut world = Self::without_food(rules, seed);
        let follower_of = |ahead: Cell| {
            signs
                .iter()
                .find(|&&(cell, sign)| arrow(sign).is_some_and(|way| cell.step(way) == ahead))
        };
        for (seat, head) in heads.into_iter().enumerate() {
            world.cover_body(seat, -1);
            let snake = &mut world.snakes[seat];
            snake.segments[0] = head;
            for index in 1..LENGTH {
                let ahead = snake.segments[index - 1];
                snake.segments[index] = follower_of(ahead).map_or(ahead, |&(cell, _)| cell);
            }
            snake.heading = snake.segments[1].direction_to(head).unwrap_or(snake.heading);
            snake.score = scores.get(seat).copied().unwrap_or(0);
            world.cover_body(seat, 1);
        }
        food.into_iter().for_each(|(cell, value)| world.serve(cell, value as i32));
        world
    }
}

fn signs(drawing: &str) -> impl Iterator<Item = (Cell, char)> {
    drawing.trim().lines().zip(0..).flat_map(|(row, y)| {
        let signs = row.chars().filter(|sign| !sign.is_whitespace());
        signs.zip(0..).map(move |(sign, x)| (Cell::new(x, y), sign))
    })
}

fn arrow(sign: char) -> Option<Direction> {
    "^>v<".find(sign).map(|index| Direction::CLOCKWISE[index])
}
