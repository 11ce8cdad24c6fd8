//! A large board, whose cells are too small for shading: all of one colour is one shape.

use super::board::{Board, metal_and_radius};
use super::colour_of;
use crate::base::geometry::Point;
use crate::games::snake::rules::LENGTH;
use crate::ui::Colour;

const LARGEST_IN_DETAIL: i32 = 64;

/// Returns a very short line, whose round ends make a disc.
/// Some browsers draw nothing if the length is zero.
fn dot(centre: Point) -> Vec<Point> {
    vec![centre, centre + Point::new(0.01, 0.0)]
}

impl Board<'_> {
    pub(super) fn is_crowded(&self) -> bool {
        self.world.rules().size > LARGEST_IN_DETAIL && !self.state.stepper.is_zoomed
    }

    pub(super) fn crowd(&mut self) {
        for value in [1, 3, 5] {
            let (metal, radius) = metal_and_radius(value);
            let food = self.world.food().iter().filter(|food| food.value == value);
            self.picture.lines(food.map(|food| dot(food.at.centre())), metal.solid(2.0 * radius));
        }
        let (mut bodies, mut heads) = (Vec::<(Colour, Vec<Vec<Point>>)>::new(), Vec::new());
        for seat in
            (0..self.world.snakes().len()).filter(|&seat| self.world.snakes()[seat].is_on_board())
        {
            let colour = colour_of(seat, self.world);
            let body = Vec::from_iter((0..LENGTH).map(|index| self.glide(seat, index)));
            heads.push(dot(body[0]));
            match bodies.iter_mut().find(|(known, _)| *known == colour) {
                Some((_, lines)) => lines.push(body),
                None => bodies.push((colour, vec![body])),
            }
        }
        for (colour, lines) in bodies {
            self.picture.lines(lines, colour.solid(0.42));
        }
        self.picture.lines(heads, Colour::WHITE.solid(0.7));
        if self.world.player().is_some_and(|player| player.is_on_board()) {
            self.snake(0, colour_of(0, self.world));
        }
    }
}
