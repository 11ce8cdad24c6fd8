//! A hex run as the page holds it: its past, and a person's hand on the team.

use std::cell::OnceCell;

use super::{Insight, Pointer, Reel, Touch};
use crate::base::geometry::{Direction, Lattice, Tile};
use crate::base::named::Named;
use crate::games::hex::rules::{Agent, World};
use crate::games::hex::{Phase, Pilot, Refusal, Run, Setup, Team, Wish};
use crate::sim::game::Game;
use crate::timeline::Timeline;

/// Browsers blur their clocks, so a turn is timed over and over, for about this long.
const PROFILE_MS: f64 = 5.0;
const MOST_REPEATS: u32 = 200;

#[derive(Clone)]
pub struct HexTable {
    pub reel: Reel<Run>,
    pub pilot: Pilot,
    /// The agent that the next tap sends.
    pub active: Agent,
    /// Shown once the arrow keys have been used.
    pub cursor: Option<Tile>,
    /// Whether the next tap searches a wall.
    pub is_searching: bool,
    pub refusal: Option<Refusal>,
    rivals: OnceCell<Vec<(Team, World)>>,
}

impl HexTable {
    pub fn new(timeline: Timeline<Run>) -> Self {
        Self {
            pilot: Pilot::new(timeline.now().world().agents().len()),
            reel: Reel::new(timeline),
            active: 0,
            cursor: None,
            is_searching: false,
            refusal: None,
            rivals: OnceCell::new(),
        }
    }

    pub fn run(&self) -> &Run {
        self.reel.game()
    }

    pub fn has_human(&self) -> bool {
        self.run().setup().team == Team::Human
    }

    /// How each shipped team ends on this level.
    pub fn rivals(&self) -> &[(Team, World)] {
        let play = |&team: &Team| {
            let mut run =
                Run::new(Setup { team, tree: None, budget: None, ..self.run().setup().clone() });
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
            let (mut run, mut last) = (self.run().clone(), None);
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
        let timeline = &self.reel.timeline;
        if timeline.is_complete() {
            timeline.end().max(1)
        } else {
            (timeline.end() + 1).next_multiple_of(20)
        }
    }

    pub(super) fn result_json(&self) -> String {
        serde_json::json!(self.run().summary(self.reel.timeline.orders())).to_string()
    }

    pub(super) fn insight(&self, agent: Agent) -> Option<Insight<'_>> {
        let (thought, tree) = (self.reel.thinking().as_ref()?, self.run().crew()?.tree.expanded(0));
        let lattice = Lattice::Hex(self.run().chart().grid);
        Some(Insight { tree, trace: &thought.trace, search: &thought.searches[agent], lattice })
    }

    pub(super) fn step(&mut self) -> bool {
        if !self.has_human() || self.reel.timeline.is_in_the_past() {
            self.reel.step(|_| {});
            return true;
        }
        if !self.pilot.has_wishes() {
            return false;
        }
        let orders = self.pilot.orders(self.run().world(), self.run().chart());
        self.refusal = orders.as_ref().err().copied();
        let Ok(orders) = orders else { return false };
        self.reel.step(|decided| *decided = Some(orders));
        let idle = self.pilot.tick_off(self.reel.game().chart());
        self.active = idle.unwrap_or(self.active);
        idle.is_none() && self.pilot.has_wishes()
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.reel.seek(tick);
        self.pilot.wishes.fill(None);
        (self.refusal, self.active) =
            (None, self.pilot.next_idle(self.reel.game().chart()).unwrap_or(0));
    }

    pub(super) fn let_go(&mut self) -> bool {
        let was_holding = self.is_searching || self.pilot.has_wishes();
        self.pilot.wishes.fill(None);
        (self.is_searching, self.refusal, self.cursor) = (false, None, None);
        was_holding
    }

    pub(super) fn arrow(&mut self, direction: Direction) {
        if self.has_human() {
            let grid = self.run().chart().grid.0;
            let from = self.cursor.unwrap_or(self.run().world().agents()[self.active]);
            let to = grid.cell(from).step(direction);
            self.cursor = Some(if grid.contains(to) { grid.index(to) } else { from });
        }
    }

    pub(super) fn tapped_tile(&self, pointer: Pointer) -> Option<Tile> {
        self.run().chart().grid.tile_at(pointer.on_board).filter(|_| pointer.touch == Touch::Up)
    }

    pub(super) fn agent_on(&self, tile: Tile) -> Option<Agent> {
        self.run().world().agents().iter().position(|&at| at == tile)
    }

    /// Picks an agent, or sends the active one. Returns whether everybody now knows what to do.
    pub(super) fn tap(&mut self, tile: Tile) -> bool {
        let (agent, chart) = (self.active, self.reel.game().chart());
        self.refusal = None;
        let wish = if std::mem::take(&mut self.is_searching) {
            let side = chart.grid.side_toward(chart.agents[agent], tile);
            side.map(Wish::Search).ok_or(Refusal::NotBeside(agent))
        } else if let Some(picked) = self.agent_on(tile) {
            self.pilot.wishes[picked].take_if(|_| picked == agent);
            self.active = picked;
            return false;
        } else {
            Ok(Wish::GoTo(tile))
        };
        self.pilot.wishes[agent] = wish.ok();
        let is_lost = wish == Ok(Wish::GoTo(tile)) && self.pilot.path(chart, agent).is_none();
        self.refusal = wish.err().or(is_lost.then_some(Refusal::NoKnownWay(agent)));
        if self.refusal.is_some() {
            self.pilot.wishes[agent] = None;
            return false;
        }
        let idle = self.pilot.next_idle(chart);
        self.active = idle.unwrap_or(agent);
        self.reel.timeline.forget_future();
        idle.is_none()
    }
}
