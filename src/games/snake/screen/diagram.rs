//! A few ticks of a match as one small, still picture, for feedback on a student's work.

use itertools::Itertools;

use super::board::metal_and_radius;
use super::colour_of;
use crate::base::geometry::{Area, Cell, Point};
use crate::games::snake::rules::{Food, Seat, World};
use crate::ui::picture::Palette;
use crate::ui::{Colour, Picture, Theme};

/// Draws the position in which the ticks began, and where each snake's head went from there.
/// `trails` has a list of cells for each seat, and the trail of `subject` stands out in white.
/// `new_food` is the food that appeared meanwhile, which gets a dashed ring.
pub fn diagram(start: &World, trails: &[Vec<Cell>], subject: Seat, new_food: &[Food]) -> Picture {
    let palette = Palette::of(Theme::Dark);
    let floor = Vec::from_iter(start.grid().cells().filter(|&cell| start.is_floor(cell)));
    let Area { top_left, size } = area_around(&floor);
    let mut picture = Picture { top_left, size, shapes: Vec::new() };
    picture.rect(top_left, size, palette.wall);
    picture.squares(floor.iter().map(|cell| cell.centre()), 1.02, Colour::BLACK);
    let lighter = floor.iter().filter(|cell| (cell.x + cell.y) % 2 == 0);
    picture.squares(lighter.map(|cell| cell.centre()), 1.0, palette.floor);

    for food in start.food().iter().chain(new_food) {
        let (metal, radius) = metal_and_radius(food.value);
        picture.disc(food.at.centre(), radius, metal);
        picture.text(food.at.centre(), radius * 1.5, food.value, Colour::BLACK);
    }
    for food in new_food {
        picture.ring(food.at.centre(), 0.62, Colour::WHITE.dashed(0.07));
    }
    for (seat, snake) in start.snakes().iter().enumerate() {
        let colour = colour_of(seat, start);
        picture.line(snake.body().iter().map(|cell| cell.centre()), colour.solid(0.45));
        picture.disc(snake.head().centre(), 0.42, colour);
    }
    for (seat, trail) in trails.iter().enumerate() {
        let stroke = match seat == subject {
            true => Colour::WHITE.solid(0.13),
            false => colour_of(seat, start).faded(0.8).dashed(0.07),
        };
        let points = Vec::from_iter(trail.iter().map(|cell| cell.centre()));
        if let [.., before, last] = points[..] {
            picture.line(points, stroke);
            picture.arrowhead(last + (last - before) * 0.3, last - before, 0.45, stroke.colour);
        }
    }
    picture
}

/// Returns the smallest rectangle that holds these cells, with a margin of wall around them.
fn area_around(cells: &[Cell]) -> Area {
    let span = |axis: fn(&Cell) -> i32| cells.iter().map(axis).minmax().into_option();
    let (left, right) = span(|cell| cell.x).unwrap_or_default();
    let (top, bottom) = span(|cell| cell.y).unwrap_or_default();
    let margin = Point::new(0.35, 0.35);
    let top_left = Cell::new(left, top).corner() - margin;
    Area { top_left, size: Cell::new(right + 1, bottom + 1).corner() + margin - top_left }
}
