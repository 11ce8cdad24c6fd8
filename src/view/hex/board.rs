//! The hex board: the map as the team knows it, and the team on it.

use super::colour_of;
use super::map::{Map, draw_agent};
use crate::ai::search::Moment;
use crate::app::{App, HexTable};
use crate::base::geometry::{HexGrid, Lattice, Point};
use crate::games::hex::Wish;
use crate::games::hex::agents::Thought;
use crate::games::hex::rules::{Agent, Event};
use crate::settings::{Overlay, Tab};
use crate::view::palette::Palette;
use crate::view::search::inspected_moment;
use crate::view::{Colour, Picture};

/// A picture of the board while it is being drawn.
pub(super) struct Board<'a> {
    pub picture: Picture,
    pub app: &'a App,
    pub table: &'a HexTable,
    pub grid: HexGrid,
    pub map: Map<'a>,
    /// The search that the inspector is stepping through.
    pub stepped: Option<Moment>,
}

pub fn picture(app: &App, table: &HexTable) -> Picture {
    let (run, shows_truth) = (table.run(), app.overlays.contains(&Overlay::Truth));
    let map = Map {
        world: run.world(),
        chart: Some(run.chart()),
        shows_truth,
        palette: Palette::of(app.theme()),
    };
    let stepped =
        inspected_moment(app, |agent| Some(&table.reel.thinking().as_ref()?.searches[agent]));
    let mut board =
        Board { picture: map.ground(), app, table, grid: run.chart().grid, map, stepped };
    board.overlays_beneath();
    board.map.markings(&mut board.picture);
    board.map.sides(&mut board.picture);
    board.overlays_between();
    board.wishes();
    board.agents();
    board.overlays_above();
    board.picture
}

impl<'a> Board<'a> {
    pub(super) fn thought(&self) -> Option<&'a Thought> {
        self.table.reel.thinking().as_ref()
    }

    /// Where an agent is, on its way from where it was a turn ago.
    pub(super) fn glide(&self, agent: Agent) -> Point {
        let (now, progress) = (
            self.grid.centre(self.table.run().world().agents()[agent]),
            self.table.reel.motion.progress(),
        );
        let ease = progress * progress * (3.0 - 2.0 * progress);
        let place = |event: &Event| match *event {
            Event::Moved { agent: it, from, .. } if it == agent => {
                Some(self.grid.centre(from).toward(now, ease))
            }
            // It leans toward the side that it works on.
            Event::Handled { agent: it, tile, side, .. }
            | Event::Searched { agent: it, tile, side, .. }
                if it == agent =>
            {
                Some(now.toward(self.grid.middle(tile, side), 1.6 * progress * (1.0 - progress)))
            }
            _ => None,
        };
        self.table.reel.events.iter().find_map(place).unwrap_or(now)
    }

    fn agents(&mut self) {
        let inspected =
            self.app.selected.or((self.app.tab() != Tab::Closed).then(|| self.app.inspected()));
        let ringed = if self.table.has_human() { Some(self.table.active) } else { inspected };
        for agent in 0..self.table.run().world().agents().len() {
            let at = self.glide(agent);
            draw_agent(&mut self.picture, agent, at);
            if ringed == Some(agent) {
                self.picture.ring(at, 0.39, Colour::WHITE.solid(0.06));
            }
        }
    }

    /// Where a person has sent each agent.
    fn wishes(&mut self) {
        let (pilot, chart) = (&self.table.pilot, self.table.run().chart());
        for (agent, wish) in pilot.wishes.iter().enumerate() {
            if let Some(path) = pilot.path(chart, agent) {
                self.path(agent, &path);
            } else if let &Some(Wish::Search(side)) = wish {
                self.picture.ring(
                    self.grid.middle(chart.agents[agent], side),
                    0.16,
                    colour_of(agent).solid(0.06),
                );
            }
        }
        if let Some(tile) = self.table.cursor {
            self.picture
                .line(Lattice::Hex(self.grid).outline(tile, 0.85), Colour::WHITE.dashed(0.06));
        }
    }
}
