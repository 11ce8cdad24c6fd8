//! A finished search as a small, still picture, for feedback on a student's work.

use super::{LAKE, MUD, Moves, PATH, SEARCHED, Terrain, WALL, WATER};
use crate::ai::search::Node;
use crate::base::geometry::{Area, HexGrid, Lattice};
use crate::ui::picture::Palette;
use crate::ui::{Colour, Picture, Theme};

/// Draws the board, with the expanded cells in blue and the path in yellow.
pub fn diagram(terrain: &Terrain, ends: [Node; 2], expanded: &[Node], path: &[Node]) -> Picture {
    let (grid, costs) = (terrain.board.grid, &terrain.board.costs);
    let lattice = match terrain.moves {
        Moves::Hex => Lattice::Hex(HexGrid(grid)),
        Moves::Four | Moves::Eight => Lattice::Square(grid),
    };
    let cells_of = |cost: u8| (0..grid.area()).filter(move |&node| costs[node] == cost);
    let mut picture = Picture::black(Area::around(lattice.extent(), 0.1));
    picture.cells(lattice, cells_of(WATER), LAKE);
    picture.cells(lattice, cells_of(WALL), Colour::BLOCKED);
    picture.cells(lattice, expanded.iter().copied(), SEARCHED.faded(0.5));
    let outlines = (0..grid.area()).map(|node| lattice.outline(node, 1.0));
    picture.lines(outlines, Palette::of(Theme::Dark).grid.solid(0.035));
    for cost in 2..=9 {
        picture.polygons(cells_of(cost).map(|node| lattice.corners(node, 0.75)), MUD.faded(0.8));
    }
    picture.line(path.iter().map(|&node| lattice.centre(node)), PATH.solid(0.14));
    for (end, node) in ends.into_iter().enumerate() {
        picture.end_mark(lattice.centre(node), 0.8, end == 1);
    }
    for cost in 2..=9 {
        for node in cells_of(cost) {
            picture.haloed_text(lattice.centre(node), 0.5, cost.to_string(), Colour::WHITE);
        }
    }
    picture
}
