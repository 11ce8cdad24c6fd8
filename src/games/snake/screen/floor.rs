//! The ground: a floor whose cells can be counted, the walls, and the places where snakes come back.

use crate::base::geometry::{Area, Cell, Point};
use crate::games::snake::rules::Start;
use crate::games::snake::screen::board::Board;
use crate::ui::{Colour, Picture};

/// The longest side of a board whose floor is chequered. On a larger board, the pattern would be a blur.
const LARGEST_CHEQUERED: i32 = 64;

impl Board<'_> {
    pub(super) fn floor(&mut self) {
        let (floor, grid) = (Point::new(self.em, self.em) * 20.0, self.world.grid());
        Area { top_left: self.picture.top_left, size: self.picture.size } =
            Area::around(floor, 0.6 * self.em);
        self.picture.rect(self.picture.top_left, self.picture.size, self.wall_colour());
        self.picture.rect(Point::default(), floor, Colour::BLACK);
        if grid.width <= LARGEST_CHEQUERED {
            let lighter = grid.cells().filter(|cell| (cell.x + cell.y) % 2 == 0);
            self.picture.squares(lighter.map(Cell::centre), 1.0, self.palette.floor);
        }
        self.last_seconds();
        self.picture.squares(self.world.walls().map(Cell::centre), 1.0, self.palette.wall);
    }
}

/// Draws the cell where a snake enters, as a square so that it cannot be taken for a coin. `charge`
/// is the share of the snake's wait that is over.
pub fn draw_start(picture: &mut Picture, start: Start, colour: Colour, charge: f64) {
    let (centre, way) = (start.cell.centre(), start.heading.unit());
    picture.rect(
        start.cell.corner() + Point::new(0.1, 0.9 - 0.8 * charge),
        Point::new(0.8, 0.8 * charge),
        colour.faded(0.55),
    );
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)];
    picture
        .line(corners.map(|corner| centre + Cell::from(corner).corner() * 0.4), colour.solid(0.07));
    picture.arrowhead(centre + way * 0.92, way, 0.32, colour);
}
