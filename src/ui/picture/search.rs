//! A search drawn on its board, the same for every game.

use super::palette::Palette;
use super::{Colour, Picture};
use crate::ai::search::{Cost, Moment, Node, Priority};
use crate::base::geometry::{Lattice, Point};
use crate::base::language::Lang;
use crate::say;
use crate::ui::widgets::Legend;

/// Cells across the picture when it is zoomed.
const ZOOMED_SIDE: f64 = 6.5;
/// The most cells across a picture that shows numbers. In a larger one, they would be too small to read.
const MOST_CELLS_WITH_NUMBERS: f64 = 32.0;

pub struct SearchPainter<'a> {
    pub lattice: Lattice,
    pub moment: &'a Moment,
    pub colour: Colour,
    pub palette: Palette,
}

impl SearchPainter<'_> {
    /// Fills the closed cells, and outlines the open ones.
    pub fn cells(&self, picture: &mut Picture) {
        let area = picture.area();
        let nodes = |closed| {
            let nodes = self
                .moment
                .marks
                .iter()
                .filter(move |mark| mark.closed == closed)
                .map(|mark| mark.entry.node);
            nodes.filter(move |&node| area.is_near(self.lattice.centre(node)))
        };
        picture.cells(
            self.lattice,
            nodes(true),
            self.colour.faded(0.3 + 0.1 * self.palette.weight),
        );
        let outlines = nodes(false).map(|node| self.lattice.outline(node, 0.86));
        picture.lines(outlines, self.colour.faded(0.85).solid(0.045 * self.palette.weight));
    }

    /// The cell being expanded, and the best route to it.
    pub fn current(&self, picture: &mut Picture) {
        if let Some(node) = self.moment.current {
            let width = (picture.size.x / 250.0).max(0.08);
            let route = self.moment.ancestry(node).map(|node| self.lattice.centre(node));
            picture.line(route, Colour::WHITE.faded(0.45).solid(width));
            picture.line(self.lattice.outline(node, 0.94), Colour::WHITE.solid(width));
        }
    }

    pub fn shows_numbers(picture: &Picture) -> bool {
        picture.area().longer_side() <= MOST_CELLS_WITH_NUMBERS
    }

    /// Draws in each cell its f (h for a greedy search) and an arrow to its parent, and also g and h if
    /// there is room. In a cell that `is_shared` with another figure, f goes in the lower half.
    pub fn numbers(
        &self,
        picture: &mut Picture,
        order: Priority,
        cost: fn(Cost) -> String,
        is_shared: &dyn Fn(Node) -> bool,
    ) {
        if !Self::shows_numbers(picture) {
            return;
        }
        let has_sums =
            order == Priority::Cheapest && self.moment.marks.iter().any(|mark| mark.entry.h > 0);
        let is_close = picture.size.x <= 12.0 && has_sums;
        let area = picture.area();
        for mark in self
            .moment
            .marks
            .iter()
            .filter(|mark| area.is_near(self.lattice.centre(mark.entry.node)))
        {
            let (centre, entry) = (self.lattice.centre(mark.entry.node), mark.entry);
            if let Some(parent) = entry.parent.map(|parent| self.lattice.centre(parent)) {
                let along = (parent - centre) * (1.0 / (parent - centre).length());
                picture.arrowhead(
                    centre + along * 0.58,
                    along,
                    0.17,
                    self.colour.mixed(Colour::WHITE, 0.6),
                );
            }
            let f = cost(if order == Priority::Nearest { entry.h } else { entry.g + entry.h });
            if is_shared(entry.node) {
                picture.detail(centre + Point::new(0.0, 0.21), 0.38, f, Colour::WHITE);
                continue;
            }
            let size = if is_close { 0.38 } else { (1.3 / f.len() as f64).min(0.48) };
            picture.detail(
                centre - Point::new(0.0, if is_close { 0.11 } else { 0.0 }),
                size,
                f,
                Colour::WHITE,
            );
            if is_close {
                let sum = format!("{}+{}", cost(entry.g), cost(entry.h));
                let size = (1.3 / sum.len() as f64).min(0.24);
                picture.detail(centre + Point::new(0.0, 0.2), size, sum, Colour::WHITE);
            }
        }
    }

    pub fn zoom(&self, picture: &mut Picture) {
        let focus = self.moment.current.or(self.moment.marks.first().map(|mark| mark.entry.node));
        focus.inspect(|&node| picture.zoom(self.lattice.centre(node), ZOOMED_SIDE));
    }
}

/// A cell as the panels name it.
pub fn node_name(lattice: Lattice, node: Node) -> String {
    match lattice {
        Lattice::Square(grid) => grid.cell(node).to_string(),
        Lattice::Hex(_) => node.to_string(),
    }
}

pub fn search_legend(lang: Lang) -> Legend {
    vec![("closed", say!(lang, "legend-closed")), ("open", say!(lang, "legend-open"))]
}
