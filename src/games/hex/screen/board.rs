//! The hex board: the map as the team knows it, and the team on it.

use super::map::{Map, draw_agent};
use super::{HexView, Overlay, colour_of};
use crate::ai::search::Moment;
use crate::base::geometry::{HexGrid, Lattice, Point};
use crate::games::hex::Command;
use crate::games::hex::agents::Thought;
use crate::games::hex::rules::{Agent, Event};
use crate::ui::inspector::Tab;
use crate::ui::match_screen::{ShownMatch, ViewState};
use crate::ui::picture::Palette;
use crate::ui::{Colour, Picture};

/// A picture of the board while it is being drawn.
pub(super) struct Board<'a> {
    pub picture: Picture,
    pub state: &'a ViewState<'a>,
    pub shown: &'a HexView,
    pub grid: HexGrid,
    pub map: Map<'a>,
    /// The search that the inspector is stepping through.
    pub stepped: Option<Moment>,
}

pub fn picture(state: &ViewState, shown: &HexView) -> Picture {
    let (game, shows_truth) = (shown.game(), state.shows(Overlay::Truth));
    let map = Map {
        world: game.world(),
        known_map: Some(game.known_map()),
        shows_truth,
        palette: Palette::of(state.page.theme()),
    };
    let stepped =
        state.stepped_search(|agent| Some(&shown.playback.thinking().as_ref()?.searches[agent]));
    let mut board =
        Board { picture: map.ground(), state, shown, grid: game.known_map().grid, map, stepped };
    board.overlays_beneath();
    board.map.markings(&mut board.picture);
    board.map.sides(&mut board.picture);
    board.overlays_between();
    board.commands();
    board.agents();
    board.overlays_above();
    board.picture
}

impl<'a> Board<'a> {
    pub(super) fn thought(&self) -> Option<&'a Thought> {
        self.shown.playback.thinking().as_ref()
    }

    /// Returns the point at which to draw an agent, on its way from where it was a turn ago.
    pub(super) fn glide(&self, agent: Agent) -> Point {
        let (now, progress) = (
            self.grid.centre(self.shown.game().world().agents()[agent]),
            self.shown.playback.motion.progress(),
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
        self.shown.playback.events.iter().find_map(place).unwrap_or(now)
    }

    fn agents(&mut self) {
        let inspected =
            self.state.selected.or((self.state.tab != Tab::CLOSED).then_some(self.state.inspected));
        let ringed = if self.shown.has_human() { Some(self.shown.active) } else { inspected };
        for agent in 0..self.shown.game().world().agents().len() {
            let at = self.glide(agent);
            draw_agent(&mut self.picture, agent, at);
            if ringed == Some(agent) {
                self.picture.ring(at, 0.39, Colour::WHITE.solid(0.06));
            }
        }
    }

    /// Draws the commands that a person has given the agents, and the keyboard's cursor.
    fn commands(&mut self) {
        let (manual, known_map) = (&self.shown.manual, self.shown.game().known_map());
        for (agent, command) in manual.commands.iter().enumerate() {
            if let Some(path) = manual.path(known_map, agent) {
                self.path(agent, &path);
            } else if let &Some(Command::Search(side)) = command {
                self.picture.ring(
                    self.grid.middle(known_map.agents[agent], side),
                    0.16,
                    colour_of(agent).solid(0.06),
                );
            }
        }
        if let Some(tile) = self.shown.cursor {
            self.picture
                .line(Lattice::Hex(self.grid).outline(tile, 0.85), Colour::WHITE.dashed(0.06));
        }
    }
}
