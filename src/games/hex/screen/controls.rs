//! How a person controls the hex team: picking an agent, and sending it to a tile or to search a wall.

use super::HexView;
use crate::base::geometry::{Direction, Point, Side, Tile};
use crate::games::hex::rules::Agent;
use crate::games::hex::{Border, Change, Command, Refusal, Team};
use crate::ui::match_screen::{Input, MatchControls, Reaction, ShownMatch, Wants};
use crate::ui::{PlayState, Pointer, Touch};

impl MatchControls for HexView {
    fn respond(&mut self, input: Input, _: PlayState) -> Reaction {
        match input {
            Input::Pointer(pointer) => return self.point(pointer),
            Input::Confirm if let Some(tile) = self.cursor => return self.send_to(tile),
            Input::Choose(agent) if !self.has_human() => return Reaction::Select(agent),
            Input::Choose(agent) => self.active = agent,
            Input::Arrow(direction) => self.arrow(direction),
            // The next tap searches a wall.
            Input::Grab => self.is_searching ^= self.has_human(),
            Input::Confirm => {}
        }
        Reaction::Nothing
    }

    fn wants(&self) -> Wants {
        Wants { arrows: self.has_human(), touches: false }
    }

    fn let_go(&mut self) -> bool {
        let was_holding = self.is_searching || self.manual.has_commands();
        self.manual.commands.fill(None);
        (self.is_searching, self.refusal, self.cursor) = (false, None, None);
        was_holding
    }

    fn stand_in() -> Option<Change> {
        Some(Change::Team(Team::Report))
    }

    fn hand_over(&self) -> Option<Change> {
        Some(Change::Team(Team::Human))
    }
}

impl HexView {
    fn arrow(&mut self, direction: Direction) {
        if self.has_human() {
            let grid = self.game().known_map().grid.0;
            let from = self.cursor.unwrap_or(self.game().world().agents()[self.active]);
            let to = grid.cell(from).step(direction);
            self.cursor = Some(if grid.contains(to) { grid.index(to) } else { from });
        }
    }

    fn point(&mut self, pointer: Pointer) -> Reaction {
        match self
            .game()
            .known_map()
            .grid
            .tile_at(pointer.on_board)
            .filter(|_| pointer.touch == Touch::Up)
        {
            Some(tile) if self.has_human() => self.send_to(self.tile_meant(tile, pointer.on_board)),
            tile => tile
                .and_then(|tile| self.agent_on(tile))
                .map_or(Reaction::Nothing, Reaction::Select),
        }
    }

    /// A wall is searched by the tile behind it. A tap on the agent's own side of a wall means that too.
    fn tile_meant(&self, tile: Tile, point: Point) -> Tile {
        let (grid, known_map) = (self.game().known_map().grid, self.game().known_map());
        let distance = |&(side, ..): &(Side, _, _)| (grid.middle(tile, side) - point).length();
        let walls =
            known_map.around(tile).filter(|(_, border, _)| matches!(border, Border::Wall { .. }));
        let nearest = walls.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let is_own_tile = self.is_searching && known_map.agents[self.active] == tile;
        nearest.filter(|_| is_own_tile).map_or(tile, |(.., behind)| behind)
    }

    fn agent_on(&self, tile: Tile) -> Option<Agent> {
        self.game().world().agents().iter().position(|&at| at == tile)
    }

    fn send_to(&mut self, tile: Tile) -> Reaction {
        if !self.is_over() && self.tap(tile) { Reaction::Play } else { Reaction::Nothing }
    }

    /// Picks an agent, or sends the active one. Returns whether everybody now knows what to do.
    fn tap(&mut self, tile: Tile) -> bool {
        let (agent, known_map) = (self.active, self.playback.game().known_map());
        self.refusal = None;
        let command = if std::mem::take(&mut self.is_searching) {
            let side = known_map.grid.side_toward(known_map.agents[agent], tile);
            side.map(Command::Search).ok_or(Refusal::NotBeside(agent))
        } else if let Some(picked) = self.agent_on(tile) {
            self.manual.commands[picked].take_if(|_| picked == agent);
            self.active = picked;
            return false;
        } else {
            Ok(Command::GoTo(tile))
        };
        self.manual.commands[agent] = command.ok();
        let is_lost =
            command == Ok(Command::GoTo(tile)) && self.manual.path(known_map, agent).is_none();
        self.refusal = command.err().or(is_lost.then_some(Refusal::NoKnownWay(agent)));
        if self.refusal.is_some() {
            self.manual.commands[agent] = None;
            return false;
        }
        let idle = self.manual.next_idle(known_map);
        self.active = idle.unwrap_or(agent);
        self.playback.forget_future();
        idle.is_none()
    }
}
