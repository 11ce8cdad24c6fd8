//! What the team is thinking, drawn on the map.

use super::board::Board;
use super::map::{PLATE, ends};
use super::{Overlay, agent_letter, colour_of};
use crate::ai::search::{Moment, Priority};
use crate::base::geometry::{Lattice, Point, Tile};
use crate::base::language::signed;
use crate::games::hex::agents::{Purpose, Task};
use crate::games::hex::rules::{Agent, Barrier, Floor};
use crate::say;
use crate::sim::Programmed;
use crate::ui::Colour;
use crate::ui::inspector::Tab;
use crate::ui::match_screen::ShownMatch;
use crate::ui::picture::SearchPainter;
use crate::ui::programs::{draw_beneath, draw_over};

impl Board<'_> {
    pub(super) fn overlays_beneath(&mut self) {
        if let Some(moment) = &self.stepped {
            let painter = self.painter(self.state.inspected, moment);
            painter.cells(&mut self.picture);
            if self.state.stepper.is_zoomed {
                painter.zoom(&mut self.picture);
            }
        } else if let Some(thought) =
            self.state.shows(Overlay::Search).then(|| self.thought()).flatten()
        {
            for agent in self.shown_agents() {
                self.painter(agent, &thought.searches[agent].at_end()).cells(&mut self.picture);
            }
        }
        if self.shown.setup().program.is_some() {
            let answer =
                self.shown.game().answer_of(0).filter(|_| self.state.shows(Overlay::Blocked));
            answer.inspect(|it| draw_beneath(&mut self.picture, Lattice::Hex(self.grid), &it.draw));
        } else if self.state.shows(Overlay::Blocked) {
            let forbidden = self
                .map
                .world
                .level()
                .tiles_of(Floor::Forbidden)
                .filter(|&tile| self.map.is_shown(tile));
            self.picture.cells(Lattice::Hex(self.grid), forbidden, Colour::BLOCKED);
            self.uncrossable(0.24);
        }
    }

    pub(super) fn overlays_between(&mut self) {
        if self.state.shows(Overlay::Blocked) && self.shown.setup().program.is_none() {
            self.uncrossable(0.0);
        }
        if self.state.shows(Overlay::Paths)
            && self.stepped.is_none()
            && let Some(thought) = self.thought()
        {
            self.shown_agents()
                .into_iter()
                .for_each(|agent| self.path(agent, &thought.paths[agent]));
        }
    }

    pub(super) fn overlays_above(&mut self) {
        if let Some(moment) = &self.stepped {
            let painter = self.painter(self.state.inspected, moment);
            painter.current(&mut self.picture);
            painter.numbers(
                &mut self.picture,
                Priority::Cheapest,
                |cost| cost.to_string(),
                &|_| false,
            );
        } else {
            self.times();
            self.scores();
            self.holders();
        }
        if let Some(answer) =
            self.shown.game().answer_of(0).filter(|_| self.state.shows(Overlay::Paths))
        {
            draw_over(
                &mut self.picture,
                Lattice::Hex(self.grid),
                &answer.draw,
                colour_of(1),
                Point::default(),
            );
        }
        if self.state.tab != Tab::CLOSED {
            self.tile_numbers();
        }
    }

    fn shown_agents(&self) -> Vec<Agent> {
        let agents = 0..self.map.world.agents().len();
        agents
            .filter(|&agent| self.state.selected.is_none_or(|selected| selected == agent))
            .collect()
    }

    fn painter<'m>(&self, agent: Agent, moment: &'m Moment) -> SearchPainter<'m> {
        SearchPainter {
            lattice: Lattice::Hex(self.grid),
            moment,
            colour: colour_of(agent),
            palette: self.map.palette,
        }
    }

    /// A red band lies under every shut side, and plain walls are then painted over in red.
    fn uncrossable(&mut self, band: f64) {
        let world = self.map.world;
        let is_red =
            |barrier| band > 0.0 || matches!(barrier, Some(Barrier::Wall | Barrier::HiddenDoor));
        let shut = self.map.shown_edges().filter(|edge| {
            !world.is_open(edge.tile, edge.side) && is_red(world.barrier(edge.tile, edge.side))
        });
        let lines = shut.map(|edge| ends(self.grid, edge.tile, edge.side).to_vec());
        self.picture.lines(lines, Colour::BLOCKED.solid(band.max(0.12)));
    }

    pub(super) fn path(&mut self, agent: Agent, path: &[Tile]) {
        let [_, .., goal] = *path else { return };
        let (colour, weight) = (colour_of(agent), self.map.palette.weight);
        // Each path runs a little off centre, so that two paths through one tile both show.
        let lane = Point::new(0.6, 1.0) * ((agent % 5) as f64 * 0.055 - 0.11);
        let centres = path.iter().map(|&tile| self.grid.centre(tile));
        self.picture.line(
            [self.glide(agent)].into_iter().chain(centres).map(|at| at + lane),
            colour.solid(0.07 * weight),
        );
        self.picture.ring(self.grid.centre(goal), 0.27, colour.solid(0.06 * weight));
    }

    /// Writes on each tile the number of turns that the quickest agent needs to get there.
    fn times(&mut self) {
        let Some(thought) = self.state.shows(Overlay::Times).then(|| self.thought()).flatten()
        else {
            return;
        };
        let (agents, lift) =
            (self.shown_agents(), if self.state.shows(Overlay::Scores) { 0.2 } else { 0.0 });
        for tile in self.grid.tiles() {
            let times =
                agents.iter().filter_map(|&agent| Some((thought.floods[agent].cost(tile)?, agent)));
            if let Some((turns @ 1.., agent)) = times.min() {
                let at = self.grid.centre(tile) + Point::new(0.0, lift);
                self.picture.haloed_text(at, 0.4 - lift / 2.0, turns.to_string(), colour_of(agent));
            }
        }
    }

    fn scores(&mut self) {
        let Some(thought) = self.state.shows(Overlay::Scores).then(|| self.thought()).flatten()
        else {
            return;
        };
        let (agent, lift) =
            (self.state.inspected, if self.state.shows(Overlay::Times) { -0.14 } else { 0.0 });
        for score in &thought.scores[agent] {
            let (at, text) = (
                self.grid.centre(score.tile) + Point::new(0.0, lift),
                signed(score.total.round() as i32),
            );
            if thought.first_choices[agent].is_some_and(|task| task.tile == score.tile) {
                self.picture.tag(at, 0.3, text, colour_of(agent));
            } else {
                self.picture.haloed_text(at, 0.3, text, Colour::WHITE);
            }
        }
    }

    /// Draws an arrow from each helper to its plate, and a label that says whom it is helping.
    fn holders(&mut self) {
        let is_wanted = self.state.shows(Overlay::Plates) || self.state.tab == Tab::MESSAGES;
        let Some(thought) = is_wanted.then(|| self.thought()).flatten() else { return };
        for (helper, task) in thought.tasks.iter().enumerate() {
            let &Some(Task { tile, purpose: Purpose::HoldPlateFor(asker) }) = task else {
                continue;
            };
            let plate = self.grid.centre(tile);
            if self.map.world.agents()[helper] != tile {
                self.picture.arrow(
                    [self.glide(helper), plate],
                    0.36,
                    colour_of(helper).dashed(0.06),
                );
            }
            let size = (self.picture.size.x / 36.0).max(0.24);
            self.picture.tag(
                plate - Point::new(0.0, 0.4 + size),
                size,
                say!(
                    self.state.lang(),
                    "holding",
                    helper = agent_letter(helper),
                    asker = agent_letter(asker)
                ),
                PLATE,
            );
        }
    }

    /// Writes each tile's number on it, since the inspector refers to tiles by number.
    fn tile_numbers(&mut self) {
        for tile in self.grid.tiles().filter(|&tile| self.shown.game().known_map().has_floor(tile))
        {
            self.picture.text(
                self.grid.centre(tile) - Point::new(0.0, 0.34),
                0.17,
                tile,
                Colour::rgb(0xc3c9d6),
            );
        }
    }
}
