//! What a program has asked to be drawn, on any board.

use crate::base::geometry::{Lattice, Point};
use crate::sim::program::Drawing;
use crate::ui::{Colour, Picture};

pub fn draw_beneath(picture: &mut Picture, lattice: Lattice, drawing: &Drawing) {
    picture.cells(lattice, on_board(lattice, &drawing.blocked), Colour::BLOCKED);
}

/// `lane` moves it a little off centre, so that two seats' drawings both show.
pub fn draw_over(
    picture: &mut Picture,
    lattice: Lattice,
    drawing: &Drawing,
    colour: Colour,
    lane: Point,
) {
    for path in &drawing.paths {
        let points =
            Vec::from_iter(on_board(lattice, path).map(|cell| lattice.centre(cell) + lane));
        points.last().inspect(|&&end| picture.ring(end, 0.42, colour.solid(0.07)));
        picture.line(points, colour.solid(0.1));
    }
    for (cell, text) in drawing.labels.iter().filter(|(cell, _)| *cell < lattice.grid().area()) {
        let size = if text.chars().count() > 2 { 0.38 } else { 0.48 };
        let at = lattice.centre(*cell) + lane * 2.0;
        picture.haloed_text(at, size, text.clone(), colour.mixed(Colour::WHITE, 0.5));
    }
}

/// Leaves out the cells that are off the board, which an edited replay may have.
fn on_board(lattice: Lattice, cells: &[usize]) -> impl Iterator<Item = usize> {
    cells.iter().copied().filter(move |&cell| cell < lattice.grid().area())
}
