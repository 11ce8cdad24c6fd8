//! What the agents are thinking, drawn on the board.

use super::board::Board;
use super::colour_of;
use crate::app::Phase;
use crate::geometry::{Cell, Point};
use crate::settings::Overlay;
use crate::snake::agents::Thought;
use crate::snake::rules::Seat;
use crate::view::Colour;
use crate::view::picture::tag_width;

/// With more agents than this, their labels would hide the board.
const MAX_LABELS: usize = 8;

impl<'a> Board<'a> {
    pub(super) fn overlays_beneath(&mut self) {
        if self.shows(Overlay::Search) {
            self.thinkers().into_iter().for_each(|(seat, thought)| self.search(seat, thought));
        }
        if self.shows(Overlay::Blocked) {
            let blocked = self.world.grid().cells().filter(|&cell| !self.world.is_free(cell));
            self.picture.squares(blocked.map(Cell::centre), 1.0, Colour::BLOCKED);
        }
        if !self.app.overlays.is_empty() {
            self.grid();
        }
        if self.shows(Overlay::Paths) {
            self.thinkers().into_iter().for_each(|(seat, thought)| self.path(seat, thought));
        }
        if let (true, [(_, thought)]) = (self.shows(Overlay::Search), &self.thinkers()[..]) {
            self.f_values(thought);
        }
    }

    pub(super) fn overlays_above(&mut self) {
        if let Some(seat) =
            self.app.selected.filter(|&seat| self.world.snakes()[seat].is_on_board())
        {
            self.picture.ring(self.glide(seat, 0), 0.68, Colour::WHITE.solid(0.07));
        }
        if self.shows(Overlay::Paths) && self.thinkers().len() <= MAX_LABELS {
            for (seat, thought) in self.thinkers() {
                if let Some(intent) = thought.intent {
                    self.label(seat, self.lang.strategy(intent.strategy));
                }
            }
        }
    }

    fn shows(&self, overlay: Overlay) -> bool {
        self.app.overlays.contains(&overlay)
    }

    /// The agents on the board whose thoughts are shown.
    fn thinkers(&self) -> Vec<(Seat, &'a Thought)> {
        if self.table.is_over() || !(self.shows(Overlay::Paths) || self.shows(Overlay::Search)) {
            return Vec::new();
        }
        let is_shown = |seat| self.app.selected.is_none_or(|selected| selected == seat);
        let thoughts = self.table.thoughts().iter().enumerate();
        thoughts.filter(|&(seat, thought)| thought.order.is_some() && is_shown(seat)).collect()
    }

    fn grid(&mut self) {
        let size = self.world.rules().size;
        let across = |at| vec![Cell::new(0, at).corner(), Cell::new(size, at).corner()];
        let down = |at| vec![Cell::new(at, 0).corner(), Cell::new(at, size).corner()];
        let lines = (1..size).flat_map(|at| [across(at), down(at)]);
        self.picture.lines(lines, self.palette.grid.solid(0.035 * self.palette.weight));
        let (on_wall, stride) = (-0.3 * self.em, self.em.ceil() as usize);
        for number in (0..size).step_by(stride) {
            let middle = f64::from(number) + 0.5;
            for at in [Point::new(middle, on_wall), Point::new(on_wall, middle)] {
                self.picture.text(at, 0.38 * self.em, number, self.palette.on_wall);
            }
        }
    }

    fn search(&mut self, seat: Seat, thought: &Thought) {
        let (grid, colour) = (self.world.grid(), colour_of(seat, self.world));
        let marks = thought.search.marks();
        let cells = |closed| {
            let chosen = marks.iter().filter(move |(_, mark)| mark.closed == closed);
            chosen.map(|(&node, _)| grid.cell(node).centre())
        };
        self.picture.squares(cells(true), 1.0, colour.faded(0.3 + 0.1 * self.palette.weight));
        let outline = |centre: Point| {
            let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)];
            corners.map(|corner| centre + Cell::from(corner).corner() * 0.37).to_vec()
        };
        self.picture
            .lines(cells(false).map(outline), colour.faded(0.85).solid(0.05 * self.palette.weight));
    }

    fn f_values(&mut self, thought: &Thought) {
        for (node, mark) in thought.search.marks() {
            let centre = self.world.grid().cell(node).centre();
            self.picture.haloed_text(centre, 0.44, mark.f().to_string(), Colour::WHITE);
        }
    }

    fn path(&mut self, seat: Seat, thought: &Thought) {
        let Some(goal) = thought.path.last().map(|cell| cell.centre()) else { return };
        let (colour, weight) = (colour_of(seat, self.world), self.palette.weight);
        // Each runs a little off centre, so that two paths through one cell both show.
        let lane = Point::new(1.0, 1.0) * ((seat % 4) as f64 * 0.1 - 0.15);
        let mut points: Vec<Point> = thought.path.iter().map(|cell| cell.centre() + lane).collect();
        let last = points.len() - 1;
        points[last] = points[last].toward(points[last - 1], 0.6);
        points.insert(0, self.glide(seat, 0) + lane);
        self.picture.line(points, colour.solid(0.12 * weight));
        // Rings differ in size for the same reason.
        let others = self.thinkers().into_iter().take_while(|&(other, _)| other < seat);
        let rivals = others.filter(|(_, other)| other.path.last() == thought.path.last()).count();
        self.picture.ring(goal, 0.6 + 0.17 * rivals.min(3) as f64, colour.solid(0.09 * weight));
    }

    /// Puts words by a snake's head, where they cover the least.
    pub(super) fn label(&mut self, seat: Seat, text: String) {
        let size = 0.56 * self.em.max(0.6);
        let (reach, rise) = (tag_width(&text, size) / 2.0, 0.65 + size * 0.8);
        let head = self.world.snakes()[seat].head().centre();
        let thinkers = self.thinkers();
        let is_busy = |cell: Cell| {
            !self.world.is_free(cell)
                || self.world.food_at(cell).is_some()
                || thinkers.iter().any(|(_, thought)| thought.path.contains(&cell))
        };
        let covered = |offset: &Point| {
            let along = |share| (head + *offset + Point::new(reach * share, 0.0)).cell();
            [-0.9, -0.45, 0.0, 0.45, 0.9].into_iter().filter(|&share| is_busy(along(share))).count()
        };
        let aside = reach + 0.65;
        let places = [
            (0.0, -rise),
            (0.0, rise),
            (aside, 0.0),
            (-aside, 0.0),
            (aside, -rise),
            (-aside, -rise),
        ];
        let places = places.map(|(x, y)| Point::new(x, y));
        // A label that hopped about on every tick could not be read.
        let choices = if self.app.phase == Phase::Paused { &places[..] } else { &places[..1] };
        let offset = choices.iter().copied().min_by_key(covered).unwrap_or_default();
        self.picture.tag(self.glide(seat, 0) + offset, size, text, colour_of(seat, self.world));
    }
}
