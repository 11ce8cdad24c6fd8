//! The lab's board, once for each search.

use super::cost_text;
use crate::ai::search::{Moment, Node, STRAIGHT};
use crate::base::geometry::{Area, Cell, Lattice, Point};
use crate::tools::lab::board::entry_cost;
use crate::tools::lab::screen::{Lab, Solution};
use crate::tools::lab::words::figure_of;
use crate::tools::lab::{LAKE, MUD, PATH, Quiz, SEARCHED, WALL, WATER};
use crate::ui::picture::{Palette, SearchPainter};
use crate::ui::{Colour, Page, Picture};

/// The most cells across a board that is drawn in detail.
/// A larger one is drawn as strips, with no outlines.
const MOST_CELLS_IN_DETAIL: f64 = 72.0;
/// Strips sample at most this many cells across, which is about what a screen can show.
const MOST_SAMPLES: f64 = 600.0;

pub fn pictures(page: &Page, lab: &Lab) -> Vec<Picture> {
    let picture = |index: usize, solution: &Solution, moment: &Moment| {
        let painter = SearchPainter {
            lattice: lab.viewport.lattice,
            moment,
            colour: SEARCHED,
            palette: Palette::of(page.theme()),
        };
        let mut board = Board {
            picture: Picture::black(lab.viewport.window),
            lab,
            lattice: painter.lattice,
            window: lab.viewport.window,
        };
        board.ground(painter.palette);
        board.search(&painter, solution);
        let (order, has_figures) = (solution.method.policy().order, !lab.is_opaque(index));
        if has_figures {
            painter.numbers(&mut board.picture, order, cost_text, &|node| {
                entry_cost(lab.terrain.board.costs[node]) > 1
            });
        }
        if lab.is_own(index) {
            super::program::mark_faults(&mut board.picture, lab);
        }
        let at_goal = moment.mark(lab.ends[1]).filter(|_| has_figures);
        let has_room = has_figures && SearchPainter::shows_numbers(&board.picture);
        board.ends(at_goal.is_some() && has_room);
        if let Some(mark) = at_goal.filter(|_| !has_room) {
            board.goal_figure(figure_of(solution.method, mark.entry, STRAIGHT));
        }
        board.axes(painter.palette);
        board.picture
    };
    match &lab.shown_solutions(page)[..] {
        [] => {
            let nothing = Solution::awaited(&lab.terrain);
            vec![picture(0, &nothing, &nothing.recording.after(0))]
        }
        shown => {
            shown.iter().map(|&it| picture(it, &lab.solutions[it], &lab.moments()[it])).collect()
        }
    }
}

struct Board<'a> {
    picture: Picture,
    lab: &'a Lab,
    lattice: Lattice,
    window: Area,
}

impl Board<'_> {
    fn is_detailed(&self) -> bool {
        self.window.longer_side() <= MOST_CELLS_IN_DETAIL
    }

    /// The cells in the window, row by row: every one, or every so many.
    fn rows(&self) -> (usize, Vec<Vec<Node>>) {
        let (grid, Area { top_left, size }) = (self.lattice.grid(), self.window);
        let spacing = (self.window.longer_side() / MOST_SAMPLES).ceil() as usize;
        let cell = |point: Point| Point::new(point.x, point.y / self.lattice.row_height()).cell();
        let (first, last) = (cell(top_left), cell(top_left + size));
        let span = |first: i32, last: i32, count: i32| {
            ((first - 1).max(0)..count.min(last + 1)).step_by(spacing)
        };
        let row =
            |y| span(first.x, last.x, grid.width).map(|x| grid.index(Cell::new(x, y))).collect();
        (spacing, span(first.y, last.y, grid.height).map(row).collect())
    }

    fn fill(&mut self, colour: Colour, is_filled: &dyn Fn(Node) -> bool) {
        let (spacing, rows) = self.rows();
        if self.is_detailed() {
            return self.picture.cells(
                self.lattice,
                rows.concat().into_iter().filter(|&node| is_filled(node)),
                colour,
            );
        }
        let (cell, mut strips) = (Point::new(1.0, self.lattice.row_height()), Vec::new());
        for strip in rows
            .iter()
            .flat_map(|row| row.split(|&node| !is_filled(node)))
            .filter(|strip| !strip.is_empty())
        {
            let from = self.lattice.centre(strip[0]) - cell * 0.5;
            let to = from + Point::new(strip.len() as f64, cell.y) * spacing as f64;
            strips.push(vec![from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)]);
        }
        self.picture.polygons(strips, colour);
    }

    /// Draws the mud. It goes over the search, whose colour would otherwise hide it.
    fn mud(&mut self) {
        let costs = &self.lab.terrain.board.costs;
        for cost in
            (2..=9).filter(|cost| self.lab.terrain.board.can_have_terrain() && costs.contains(cost))
        {
            self.fill(MUD.faded(0.12 + 0.07 * f64::from(cost)), &|node| costs[node] == cost);
        }
    }

    /// Writes the goal's figure beside its cell, on a board whose cells are too small for figures.
    fn goal_figure(&mut self, figure: String) {
        let (at, em) =
            (self.lattice.centre(self.lab.ends[1]), (self.window.longer_side() / 20.0).max(0.6));
        if self.window.is_near(at) {
            let side = if at.y - self.window.top_left.y > 1.5 * em { -1.0 } else { 1.0 };
            let lift = Point::new(0.0, side * (0.45 * self.lab.mark_size() + 0.4 * em));
            self.picture.tag(at + lift, 0.55 * em, figure, Colour::END);
        }
    }

    fn ground(&mut self, palette: Palette) {
        let costs = &self.lab.terrain.board.costs;
        if costs.contains(&WATER) {
            self.fill(LAKE, &|node| costs[node] == WATER);
        }
        // A large map is mostly wall, and so much bright red would drown the search.
        let wall = if self.is_detailed() {
            Colour::BLOCKED
        } else {
            Colour::BLOCKED.mixed(Colour::BLACK, 0.35)
        };
        self.fill(wall, &|node| costs[node] == WALL);
        if self.is_detailed() {
            let outlines: Vec<_> = self
                .rows()
                .1
                .concat()
                .into_iter()
                .map(|node| self.lattice.outline(node, 1.0))
                .collect();
            self.picture.lines(outlines, palette.grid.solid(0.035 * palette.weight));
        }
    }

    fn search(&mut self, painter: &SearchPainter, solution: &Solution) {
        let moment = painter.moment;
        if self.is_detailed() {
            painter.cells(&mut self.picture);
        } else {
            let is = |node, closed| moment.mark(node).is_some_and(|mark| mark.closed == closed);
            self.fill(painter.colour.faded(0.45), &|node| is(node, true));
            self.fill(painter.colour.mixed(Colour::WHITE, 0.5), &|node| is(node, false));
        }
        self.mud();
        if self.lab.is_at_end() || moment.expansions as u64 == solution.expanded {
            self.paths(solution);
        } else {
            painter.current(&mut self.picture);
        }
        self.costs(moment);
    }

    fn paths(&mut self, solution: &Solution) {
        let Some(path) = solution.verdict.path() else { return };
        let (lab, lattice, em) = (self.lab, self.lattice, self.lab.mark_size());
        let points = |path: &[Node]| Vec::from_iter(path.iter().map(|&node| lattice.centre(node)));
        if self.is_detailed() {
            self.picture.cells(lattice, path.iter().copied(), PATH.faded(0.3));
        }
        self.picture.line(points(path), PATH.solid(0.2 * em));
        if let Some(shortest) = lab.shortest().filter(|_| lab.excess(solution) > 0.0) {
            self.picture.line(points(shortest), Colour::WHITE.dashed(0.1 * em));
        }
    }

    /// Writes the cost on each muddy cell, above the search's own figure if there is one.
    fn costs(&mut self, moment: &Moment) {
        let costs = &self.lab.terrain.board.costs;
        let cells = if self.is_detailed() { self.rows().1.concat() } else { Vec::new() };
        for node in cells.into_iter().filter(|&node| entry_cost(costs[node]) > 1) {
            self.picture.haloed_text(
                self.lattice.centre(node)
                    - Point::new(0.0, moment.mark(node).map_or(0.0, |_| 0.21)),
                0.4,
                format!("×{}", costs[node]),
                MUD.mixed(Colour::WHITE, 0.7),
            );
        }
    }

    /// The panels name a square by its coordinates, and a hexagon by its number.
    fn axes(&mut self, palette: Palette) {
        let (Area { top_left, size }, grid, em) =
            (self.window, self.lattice.grid(), self.lab.mark_size());
        if let Lattice::Hex(_) = self.lattice {
            for node in if em > 1.0 { Vec::new() } else { self.rows().1.concat() } {
                self.picture.text(
                    self.lattice.centre(node) - Point::new(0.0, 0.36),
                    0.17,
                    node,
                    palette.on_wall.mixed(Colour::WHITE, 0.8),
                );
            }
            return;
        }
        let band = (self.window.longer_side() / 24.0).max(0.4);
        let (corner, whole) = (top_left - Point::new(band, band), size + Point::new(band, band));
        (self.picture.top_left, self.picture.size) = (corner, whole);
        self.picture.rect(corner, Point::new(whole.x, band), palette.wall);
        self.picture.rect(corner, Point::new(band, whole.y), palette.wall);
        let spacing = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|&it| it as f64 >= self.window.longer_side() / 32.0 * em.min(2.0));
        for number in (0..grid.width.max(grid.height)).step_by(spacing.unwrap_or(200)) {
            let (middle, letters) =
                (f64::from(number) + 0.5, band * if number < 100 { 0.6 } else { 0.45 });
            let across = (number < grid.width && middle > top_left.x)
                .then(|| Point::new(middle, corner.y + band / 2.0));
            let down = (number < grid.height && middle > top_left.y)
                .then(|| Point::new(corner.x + band / 2.0, middle));
            across
                .into_iter()
                .chain(down)
                .for_each(|at| self.picture.text(at, letters, number, palette.on_wall));
        }
    }

    /// If the goal's cell has a figure in it, the goal's mark moves to a corner and leaves that in view.
    fn ends(&mut self, has_goal_figure: bool) {
        let (lab, em) = (self.lab, self.lab.mark_size());
        for end in 0..2 {
            let at = self.lattice.centre(lab.ends[end]);
            if end == 1 && has_goal_figure {
                self.picture
                    .line(self.lattice.outline(lab.ends[end], 0.94), Colour::END.solid(0.1));
                self.picture.end_mark(at + Point::new(0.42, -0.42), 0.55, true);
            } else {
                self.picture.end_mark(at, em, end == 1);
            }
            if lab.carried() == Some(end) {
                self.picture.ring(at, 0.75 * em, Colour::WHITE.dashed(0.08 * em));
            }
        }
        let guess = lab.walk.quiz.as_ref().and_then(Quiz::passed_over);
        for cell in [lab.viewport.cursor, guess].into_iter().flatten() {
            self.picture.line(self.lattice.outline(cell, em), PATH.dashed(0.09 * em));
        }
    }
}
