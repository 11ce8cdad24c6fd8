//! What agents can see, and what one of them believes.

use crate::base::geometry::{Cell, Direction};
use crate::games::snake::reasoning::view::draw_beliefs;
use crate::games::snake::screen::board::Board;
use crate::games::snake::screen::{Seat, colour_of};
use crate::ui::Colour;
use crate::ui::match_screen::ShownMatch;

/// The most agents whose range of sight is outlined. More outlines would be a tangle.
const MOST_OUTLINES: usize = 8;

impl Board<'_> {
    /// The seats whose sight the board shows: the selected agent, or else the team.
    fn watchers(&self) -> Vec<Seat> {
        match self.state.selected {
            Some(seat) => vec![seat],
            None => self.world.team().collect(),
        }
    }

    /// Says for each cell whether any of the watchers sees it.
    /// Returns `None` if they see the whole board.
    fn cells_in_sight(&self) -> Option<Vec<bool>> {
        let (grid, mut is_seen) = (self.world.grid(), vec![false; self.world.grid().area()]);
        for seat in self.watchers() {
            let sight = (self.shown.game().sight_of(seat)? as i32).min(2 * grid.width);
            let Some(head) = self.world.snakes()[seat].body().first() else { continue };
            for y in (head.y - sight).max(0)..=(head.y + sight).min(grid.height - 1) {
                let reach = sight - (y - head.y).abs();
                let [first, last] = [(head.x - reach).max(0), (head.x + reach).min(grid.width - 1)]
                    .map(|x| grid.index(Cell::new(x, y)));
                is_seen[first..=last].fill(true);
            }
        }
        self.shown.setup().sight.map(|_| is_seen)
    }

    /// Lists the cells that the watchers know to be blocked: the walls, their own bodies, and any
    /// other blocked cell that they see.
    pub(super) fn known_to_be_blocked(&self) -> Vec<Cell> {
        let (grid, in_sight, watchers) =
            (self.world.grid(), self.cells_in_sight(), self.watchers());
        let is_own =
            |cell| watchers.iter().any(|&seat| self.world.snakes()[seat].body().contains(&cell));
        let is_known = |&cell: &Cell| {
            in_sight
                .as_ref()
                .is_none_or(|it| it[grid.index(cell)] || !self.world.is_floor(cell) || is_own(cell))
        };
        (0..grid.area())
            .filter(|&index| !self.world.is_free_at(index))
            .map(|index| grid.cell(index))
            .filter(is_known)
            .collect()
    }

    /// Lights the floor that the watchers see.
    pub(super) fn sight(&mut self) {
        let Some(in_sight) = self.cells_in_sight() else { return };
        let grid = self.world.grid();
        let lit =
            grid.cells().filter(|&cell| in_sight[grid.index(cell)] && self.world.is_floor(cell));
        self.picture.squares(lit.map(Cell::centre), 1.0, Colour::WHITE.faded(0.16));
        let watchers = self.watchers();
        for &seat in watchers.iter().filter(|_| watchers.len() <= MOST_OUTLINES) {
            let (Some(head), Some(sight)) =
                (self.world.snakes()[seat].body().first(), self.shown.game().sight_of(seat))
            else {
                continue;
            };
            let corner = |way: Direction| head.centre() + way.unit() * (f64::from(sight) + 0.5);
            let diamond = Direction::CLOCKWISE.into_iter().chain([Direction::Up]).map(corner);
            self.picture.line(
                diamond,
                colour_of(seat, self.world).faded(0.45).solid(0.04 * self.palette.weight),
            );
        }
    }

    pub(super) fn beliefs(&mut self) {
        let seat = self.state.inspected;
        if let Some(beliefs) =
            self.shown.thoughts().get(seat).and_then(|thought| thought.beliefs.as_ref())
        {
            draw_beliefs(&mut self.picture, self.shown.game(), seat, beliefs);
        }
    }
}
