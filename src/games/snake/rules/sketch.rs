//! A position drawn as text, for scenes and tests.
//!
//! `R`, `Y`, `B` and `G` are heads, and red is the player. Arrows (`^ > v <`) are segments, each
//! pointing toward its head; those not drawn are coiled on the last. 1, 3 and 5 are food, `#` is a
//! wall and `.` is floor. Spaces and letter case do not matter.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{FOOD_VALUES, LENGTH, SnakeColour};
use crate::base::geometry::{Cell, Direction, Grid};
use crate::base::named::Named;

const HEADS: [char; 4] = ['R', 'Y', 'B', 'G'];
/// The arrow for each direction, in clockwise order.
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    pub walls: BTreeSet<Cell>,
    /// The value of the food on each cell that has some.
    pub food: BTreeMap<Cell, i32>,
    /// The cells of each snake, starting from its head, with no cell listed twice.
    pub bodies: BTreeMap<SnakeColour, Vec<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SketchFault {
    UnknownSign(char),
    SecondHead(char),
    /// An arrow leads to no head, or its snake is already at full length without it.
    StraySegment,
}

/// Returns the characters of a row, without its spaces.
pub fn signs_in(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|sign| !sign.is_whitespace())
}

impl Sketch {
    pub fn read<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self, (Cell, SketchFault)> {
        let (mut sketch, mut arrows) = (Self::default(), BTreeMap::new());
        let rows = rows.into_iter().zip(0..);
        for (sign, cell) in
            rows.flat_map(|(row, y)| signs_in(row).zip((0..).map(move |x| Cell::new(x, y))))
        {
            let place_in =
                |signs: [char; 4]| signs.iter().position(|it| it.eq_ignore_ascii_case(&sign));
            if let Some(place) = place_in(HEADS) {
                if sketch.bodies.insert(SnakeColour::ALL[place], vec![cell]).is_some() {
                    return Err((cell, SketchFault::SecondHead(HEADS[place])));
                }
            } else if let Some(place) = place_in(ARROWS) {
                arrows.insert(cell, Direction::CLOCKWISE[place]);
            } else if let Some(value) =
                FOOD_VALUES.into_iter().find(|&value| sign.to_digit(10) == Some(value as u32))
            {
                sketch.food.insert(cell, value);
            } else if sign == '#' {
                sketch.walls.insert(cell);
            } else if sign != '.' {
                return Err((cell, SketchFault::UnknownSign(sign)));
            }
        }
        sketch.bodies.values_mut().for_each(|body| follow_arrows(body, &mut arrows));
        let stray = arrows.into_keys().min_by_key(|cell| (cell.y, cell.x));
        stray.map_or(Ok(sketch), |cell| Err((cell, SketchFault::StraySegment)))
    }

    pub fn rows(&self, grid: Grid) -> Vec<String> {
        let mut signs = vec!['.'; grid.area()];
        self.walls.iter().for_each(|&cell| signs[grid.index(cell)] = '#');
        for (&cell, &value) in &self.food {
            signs[grid.index(cell)] = char::from(b'0' + value as u8);
        }
        for (&colour, body) in &self.bodies {
            signs[grid.index(body[0])] = HEADS[colour as usize];
            for (ahead, &cell) in body.iter().tuple_windows() {
                let way = cell.direction_to(*ahead).expect("a body has no gap");
                signs[grid.index(cell)] = ARROWS[way as usize];
            }
        }
        signs.chunks(grid.width as usize).map(|row| row.iter().join(" ")).collect()
    }

    pub fn snake_on(&self, cell: Cell) -> Option<SnakeColour> {
        self.bodies.iter().find(|(_, body)| body.contains(&cell)).map(|(&colour, _)| colour)
    }

    pub fn is_empty_at(&self, cell: Cell) -> bool {
        !self.walls.contains(&cell)
            && !self.food.contains_key(&cell)
            && self.snake_on(cell).is_none()
    }
}

/// Lengthens a body by the arrows that lead to it, which it uses up.
fn follow_arrows(body: &mut Vec<Cell>, arrows: &mut BTreeMap<Cell, Direction>) {
    while body.len() < LENGTH {
        let last = body[body.len() - 1];
        let follower = |way: Direction| {
            Some(last.step(way.opposite())).filter(|cell| arrows.get(cell) == Some(&way))
        };
        let Some(cell) = Direction::CLOCKWISE.into_iter().find_map(follower) else { return };
        arrows.remove(&cell);
        body.push(cell);
    }
}
