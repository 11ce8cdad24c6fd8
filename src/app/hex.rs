//! A hex run as the page holds it: its past, and a person's hand on the team.

use std::cell::OnceCell;

use super::{Inspection, Pointer, TimelinePlayer, Touch};
use crate::base::geometry::{Direction, Lattice, Tile};
use crate::base::named::Named;
use crate::games::hex::rules::{Agent, World};
use crate::games::hex::{Command, ManualControl, Match, Phase, Refusal, Setup, Team};
use crate::sim::game::Game;
use crate::timeline::Timeline;

/// Browsers blur their clocks, so a turn is timed over and over, for about this long.
const PROFILE_MS: f64 = 5.0;
const MOST_REPEATS: u32 = 200;

#[derive(Clone)]
pub struct HexView {
    pub playback: TimelinePlayer<Match>,
    pub manual: ManualControl,
    /// The agent that the next tap sends.
    pub active: Agent,
    /// Shown once the arrow keys have been used.
    pub cursor: Option<Tile>,
    /// Whether the next tap searches a wall.
    pub is_searching: bool,
    pub refusal: Option<Refusal>,
    rivals: OnceCell<Vec<(Team, World)>>,
}

impl HexView {
    pub fn new(timeline: Timeline<Match>) -> Self {
        Self {
            manual: ManualControl::new(timeline.now().world().agents().len()),
            playback: TimelinePlayer::new(timeline),
            active: 0,
            cursor: None,
            is_searching: false,
            refusal: None,
            rivals: OnceCell::new(),
        }
    }

    pub fn game(&self) -> &Match {
        self.playback.game()
    }

    pub fn has_human(&self) -> bool {
        self.game().setup().team == Team::Human
    }

    /// How each shipped team ends on this level.
    pub fn rivals(&self) -> &[(Team, World)] {
        let play = |&team: &Team| {
            let mut run =
                Match::new(Setup { team, tree: None, budget: None, ..self.game().setup().clone() });
            run.play_to_end();
            (team, run.world().clone())
        };
        self.rivals.get_or_init(|| {
            Team::ALL.iter().filter(|&&team| team != Team::Human).map(play).collect()
        })
    }

    /// Mean milliseconds in each [`Phase`] of the coming turn.
    pub fn profile(&self, now_ms: fn() -> f64) -> [f64; 4] {
        let (mut totals, mut repeats, start) = ([0.0; 4], 0, now_ms());
        while repeats == 0 || (repeats < MOST_REPEATS && now_ms() - start < PROFILE_MS) {
            let (mut run, mut last) = (self.game().clone(), None);
            let mut lap = |next: Option<Phase>| {
                let now = now_ms();
                if let Some((phase, since)) =
                    std::mem::replace(&mut last, next.map(|next| (next, now)))
                {
                    totals[phase as usize] += now - since;
                }
            };
            run.step_in_phases(&mut |phase| lap(Some(phase)));
            lap(None);
            repeats += 1;
        }
        totals.map(|total| total / f64::from(repeats))
    }

    /// Nobody knows when a run will end, so the slider grows with it.
    pub(super) fn length(&self) -> u32 {
        let timeline = &self.playback.timeline;
        if timeline.is_complete() {
            timeline.end().max(1)
        } else {
            (timeline.end() + 1).next_multiple_of(20)
        }
    }

    pub(super) fn result_json(&self) -> String {
        serde_json::json!(self.game().summary(self.playback.timeline.orders())).to_string()
    }

    pub(super) fn inspection(&self, agent: Agent) -> Option<Inspection<'_>> {
        let (thought, tree) =
            (self.playback.thinking().as_ref()?, self.game().coordinator()?.tree.expanded(0));
        let lattice = Lattice::Hex(self.game().known_map().grid);
        Some(Inspection { tree, trace: &thought.trace, search: &thought.searches[agent], lattice })
    }

    pub(super) fn step(&mut self) -> bool {
        if !self.has_human() || self.playback.timeline.is_in_the_past() {
            self.playback.step(|_| {});
            return true;
        }
        if !self.manual.has_commands() {
            return false;
        }
        let orders = self.manual.orders(self.game().world(), self.game().known_map());
        self.refusal = orders.as_ref().err().copied();
        let Ok(orders) = orders else { return false };
        self.playback.step(|decided| *decided = Some(orders));
        let idle = self.manual.tick_off(self.playback.game().known_map());
        self.active = idle.unwrap_or(self.active);
        idle.is_none() && self.manual.has_commands()
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.playback.seek(tick);
        self.manual.commands.fill(None);
        (self.refusal, self.active) =
            (None, self.manual.next_idle(self.playback.game().known_map()).unwrap_or(0));
    }

    pub(super) fn let_go(&mut self) -> bool {
        let was_holding = self.is_searching || self.manual.has_commands();
        self.manual.commands.fill(None);
        (self.is_searching, self.refusal, self.cursor) = (false, None, None);
        was_holding
    }

    pub(super) fn arrow(&mut self, direction: Direction) {
        if self.has_human() {
            let grid = self.game().known_map().grid.0;
            let from = self.cursor.unwrap_or(self.game().world().agents()[self.active]);
            let to = grid.cell(from).step(direction);
            self.cursor = Some(if grid.contains(to) { grid.index(to) } else { from });
        }
    }

    pub(super) fn tapped_tile(&self, pointer: Pointer) -> Option<Tile> {
        self.game()
            .known_map()
            .grid
            .tile_at(pointer.on_board)
            .filter(|_| pointer.touch == Touch::Up)
    }

    pub(super) fn agent_on(&self, tile: Tile) -> Option<Agent> {
        self.game().world().agents().iter().position(|&at| at == tile)
    }

    /// Picks an agent, or sends the active one. Returns whether everybody now knows what to do.
    pub(super) fn tap(&mut self, tile: Tile) -> bool {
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
        self.playback.timeline.forget_future();
        idle.is_none()
    }
}
