//! Words on the board, each where it covers no head and no other label.

use crate::base::geometry::{Area, Cell, Point};
use crate::games::snake::screen::board::Board;
use crate::games::snake::screen::{Seat, colour_of};
use crate::ui::Colour;
use crate::ui::picture::tag_width;

impl Board<'_> {
    /// Puts words by a snake's head.
    pub(super) fn label(&mut self, seat: Seat, text: String) {
        let size = 0.56 * self.em.max(0.6);
        self.place_label(self.glide(seat, 0), 0.65, size, text, colour_of(seat, self.world));
    }

    /// Puts words `gap` away from a point, or on it if that is zero.
    pub(super) fn place_label(
        &mut self,
        near: Point,
        gap: f64,
        size: f64,
        text: String,
        colour: Colour,
    ) {
        let plate = Point::new(tag_width(&text, size) + 0.2 * size, size * 1.6);
        let (aside, rise) = (gap + plate.x / 2.0, gap + plate.y / 2.0);
        let offsets = (1..=3).flat_map(|ring| {
            let rise = rise + f64::from(ring - 1) * plate.y;
            [
                (0.0, -rise),
                (0.0, rise),
                (aside, 0.0),
                (-aside, 0.0),
                (aside, -rise),
                (-aside, -rise),
                (aside, rise),
                (-aside, rise),
            ]
        });
        let offsets = (gap == 0.0).then_some((0.0, 0.0)).into_iter().chain(offsets);
        let places = offsets.map(|(x, y)| {
            self.picture.area().holding(Area::centred(near + Point::new(x, y), plate))
        });
        // A label that moved on every tick could not be read, so it avoids fewer things while the
        // match runs.
        let is_fussy = !self.state.play.is_running();
        let cost = |(rank, place): &(usize, Area)| {
            (
                self.clashes(*place),
                if is_fussy { self.busy_cells_under(*place) + rank / 8 } else { 0 },
            )
        };
        let (_, place) = places.enumerate().min_by_key(cost).expect("there are places");
        self.labels.push(place);
        self.picture.tag(place.centre(), size, text, colour);
    }

    fn clashes(&self, place: Area) -> usize {
        let seats =
            (0..self.world.snakes().len()).filter(|&seat| self.world.snakes()[seat].is_on_board());
        let heads = seats.map(|seat| Area::centred(self.glide(seat, 0), Point::new(1.0, 1.0)));
        heads.chain(self.labels.iter().copied()).filter(|other| other.overlaps(place)).count()
    }

    fn busy_cells_under(&self, place: Area) -> usize {
        let thinkers = self.thinkers();
        let is_busy = |cell: Cell| {
            self.world.seat_at(cell).is_some()
                || self.world.food_at(cell).is_some()
                || thinkers.iter().any(|(_, thought)| thought.path.contains(&cell))
        };
        let along = |share: f64| (place.centre() + Point::new(place.size.x * share, 0.0)).cell();
        [-0.45, -0.22, 0.0, 0.22, 0.45].into_iter().filter(|&share| is_busy(along(share))).count()
    }
}
