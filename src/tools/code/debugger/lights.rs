//! Lighting the cells that a program's variables hold.

use super::Debugger;
use crate::base::geometry::{Lattice, Point};
use crate::sim::program::{Shown, cut};
use crate::ui::picture::tag_width;
use crate::ui::{Colour, Picture};

/// These differ from the colours of the usual snakes, and from the red of a blocked cell.
const COLOURS: [u32; 6] = [0x3fe0e0, 0xff8ad0, 0xff9f43, 0xc58bff, 0xbfe85a, 0xffffff];
/// A longer name would hide the cells around its own.
const LONGEST_NAME: usize = 12;

pub struct Light<'a> {
    pub name: &'a str,
    pub value: &'a Shown,
    pub colour: Colour,
    pub is_on: bool,
}

impl Debugger {
    /// Lists the variables that hold cells. Those of the running call are lit, unless one has been picked.
    /// A tile of the hex map is just a number, so there a variable must always be picked.
    pub(super) fn lights(&self, are_cells_numbers: bool) -> Vec<Light<'_>> {
        let Some((trace, step)) = self.trace().zip(self.step()) else { return Vec::new() };
        let scopes = step.frames.iter().map(|it| &it.variables).chain([&step.globals]);
        let mut lights: Vec<Light> = Vec::new();
        for (depth, variables) in scopes.enumerate() {
            for (place, (name, value)) in variables.iter().enumerate() {
                let Some(value) = trace.values.get(*value).filter(|it| !it.cells.is_empty()) else {
                    continue;
                };
                if lights.iter().all(|it| it.name != name) {
                    // A colour goes with the variable's place, so that it stays the same from step to step.
                    let colour = Colour::rgb(COLOURS[place % COLOURS.len()]);
                    lights.push(Light {
                        name,
                        value,
                        colour,
                        is_on: depth == 0 && !are_cells_numbers,
                    });
                }
            }
        }
        if let Some(picked) =
            self.picked.as_ref().filter(|&picked| lights.iter().any(|it| it.name == picked))
        {
            lights.iter_mut().for_each(|light| light.is_on = light.name == picked);
        }
        lights
    }

    /// Marks each lit variable's cells, and names the variables that hold just one. A dict of numbers that
    /// is lit alone shows them in its cells.
    pub fn draw(&self, picture: &mut Picture, lattice: Lattice, are_cells_numbers: bool) {
        let lights = self.lights(are_cells_numbers);
        let lit = Vec::from_iter(lights.iter().filter(|it| it.is_on));
        let cells_of = |light: &Light| {
            Vec::from_iter(
                light.value.cells.iter().copied().filter(|&cell| cell < lattice.grid().area()),
            )
        };
        for (place, light) in lit.iter().enumerate() {
            let cells = cells_of(light);
            picture.cells(lattice, cells.iter().copied(), light.colour.faded(0.1));
            if lit.len() == 1 || cells.len() == 1 {
                picture.lines(
                    cells.iter().map(|&it| lattice.outline(it, 0.92)),
                    light.colour.solid(0.1),
                );
            } else {
                // Each collection has a corner of its own, so that a cell in several shows them all.
                let corner = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                    .map(|(x, y)| Point::new(x, y) * 0.3)[place % 4];
                picture.squares(
                    cells.iter().map(|&it| lattice.centre(it) + corner),
                    0.28,
                    light.colour,
                );
            }
            if lit.len() == 1 {
                for (&cell, figure) in cells.iter().zip(&light.value.figures) {
                    picture.haloed_text(lattice.centre(cell), 0.55, cut(figure, 5), Colour::WHITE);
                }
            }
        }
        let (size, mut taken) = (picture.area().longer_side().max(14.0) / 32.0, Vec::new());
        for light in lit {
            if let [cell] = cells_of(light)[..] {
                let name = cut(light.name, LONGEST_NAME);
                let at = place_for_name(
                    picture,
                    lattice.centre(cell),
                    Point::new(tag_width(&name, size), size),
                    &taken,
                );
                taken.push((at, tag_width(&name, size)));
                picture.haloed_text(at, size, name, light.colour);
            }
        }
    }
}

/// Finds the nearest place above or below a cell where a name of this size is inside the picture, and
/// clear of the names that are there already. Each of those is given by its middle and its width.
fn place_for_name(picture: &Picture, cell: Point, size: Point, taken: &[(Point, f64)]) -> Point {
    let (first, last) =
        (picture.top_left + size * 0.5, picture.top_left + picture.size - size * 0.5);
    let rows =
        (0..8).flat_map(|row| [-1.0, 1.0].map(|way| way * (0.5 + size.y * (0.6 + f64::from(row)))));
    let mut places =
        rows.map(|offset| Point::new(cell.x.max(first.x).min(last.x), cell.y + offset));
    let is_clear = |at: &Point| {
        let is_apart = |&(other, width): &(Point, f64)| {
            (at.y - other.y).abs() >= size.y || (at.x - other.x).abs() >= (size.x + width) / 2.0
        };
        (first.y..=last.y).contains(&at.y) && taken.iter().all(is_apart)
    };
    places.find(is_clear).unwrap_or(cell)
}
