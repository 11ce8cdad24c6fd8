//! A hex match as the page holds it: its past, and a person's hand on the team.

use std::cell::OnceCell;

use super::Key;
use crate::base::geometry::{Direction, Tile};
use crate::base::named::Named;
use crate::games::hex::challenges::turns_to_win;
use crate::games::hex::rules::{Agent, Outcome, World};
use crate::games::hex::settings::{LEVEL, is_shipped};
use crate::games::hex::{
    Change, Command, ManualControl, Match, Refusal, Setup, Team, agent_letter,
};
use crate::sim::Game;
use crate::sim::keys::{PROGRAM, TEAM, TREE};
use crate::ui::challenges::Attempt;
use crate::ui::keys::AGENT;
use crate::ui::match_screen::{MatchControls, Reaction, TimelinePlayer};
use crate::ui::sound::Sound;
use crate::ui::{PlayState, Pointer, Touch};

/// A rival may play this many times what can be played at once, since most turns cost less than feared.
const RIVALS_PATIENCE: u32 = 4;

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
    /// Whether its level is known by name, and so is nobody's own work.
    pub is_shipped_level: bool,
    rivals: OnceCell<Vec<(Team, World)>>,
}

impl MatchControls for HexView {
    type Game = Match;

    const TICKS_PER_SECOND: u32 = 3;
    const IS_REAL_TIME: bool = false;

    fn new(playback: TimelinePlayer<Match>) -> Self {
        Self {
            manual: ManualControl::new(playback.game().world().agents().len()),
            is_shipped_level: is_shipped(playback.game().world().level()),
            playback,
            active: 0,
            cursor: None,
            is_searching: false,
            refusal: None,
            rivals: OnceCell::new(),
        }
    }

    fn playback(&self) -> &TimelinePlayer<Match> {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut TimelinePlayer<Match> {
        &mut self.playback
    }

    fn agent_count(&self) -> usize {
        self.game().world().agents().len()
    }

    fn agent_named(&self, name: &str) -> Option<Agent> {
        (0..self.agent_count()).find(|&agent| agent_letter(agent).eq_ignore_ascii_case(name))
    }

    fn with_bot(setup: &Setup) -> Option<Setup> {
        (setup.team == Team::Human).then(|| Setup { team: Team::Report, ..setup.clone() })
    }

    fn hand_over(&self) -> Option<Change> {
        Some(Change::Team(Team::Human))
    }

    fn puzzle(&self) -> Option<Setup> {
        (!self.is_shipped_level).then(|| Setup {
            team: Team::Human,
            tree: None,
            program: None,
            budget: None,
            ..self.setup().clone()
        })
    }

    fn outdated_by(key: Key, _: &str) -> Vec<Key> {
        match key {
            LEVEL => vec![AGENT],
            TEAM => vec![TREE, PROGRAM],
            TREE => vec![PROGRAM],
            PROGRAM => vec![TEAM, TREE],
            _ => Vec::new(),
        }
    }

    fn sounds(&self) -> Vec<Sound> {
        let is_at_door = self.game().landmark(&self.playback.events).is_some();
        let ending = self
            .game()
            .world()
            .outcome()
            .map(|it| if it == Outcome::Won { Sound::Win } else { Sound::Loss });
        Vec::from_iter(ending.or(is_at_door.then_some(Sound::Door)))
    }

    fn attempt(&self) -> Option<Attempt> {
        crate::games::hex::challenges::attempt(self.timeline(), self.par()?)
    }

    /// Nobody knows when a run will end, so the slider grows with it.
    fn length(&self) -> u32 {
        let timeline = &self.playback.timeline;
        if timeline.is_complete() {
            timeline.end().max(1)
        } else {
            (timeline.end() + 1).next_multiple_of(20)
        }
    }

    fn step(&mut self) -> bool {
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

    fn seek(&mut self, tick: u32) {
        self.playback.seek(tick);
        self.manual.commands.fill(None);
        (self.refusal, self.active) =
            (None, self.manual.next_idle(self.playback.game().known_map()).unwrap_or(0));
    }

    fn let_go(&mut self) -> bool {
        let was_holding = self.is_searching || self.manual.has_commands();
        self.manual.commands.fill(None);
        (self.is_searching, self.refusal, self.cursor) = (false, None, None);
        was_holding
    }

    fn arrow(&mut self, direction: Direction) {
        if self.has_human() {
            let grid = self.game().known_map().grid.0;
            let from = self.cursor.unwrap_or(self.game().world().agents()[self.active]);
            let to = grid.cell(from).step(direction);
            self.cursor = Some(if grid.contains(to) { grid.index(to) } else { from });
        }
    }

    fn point(&mut self, pointer: Pointer, _: PlayState) -> Reaction {
        match self
            .game()
            .known_map()
            .grid
            .tile_at(pointer.on_board)
            .filter(|_| pointer.touch == Touch::Up)
        {
            Some(tile) if self.has_human() => self.send_to(tile),
            tile => tile
                .and_then(|tile| self.agent_on(tile))
                .map_or(Reaction::Nothing, Reaction::Select),
        }
    }

    fn confirm(&mut self) -> Reaction {
        self.cursor.map_or(Reaction::Nothing, |tile| self.send_to(tile))
    }

    /// Makes the next tap search a wall.
    fn grab(&mut self, _: PlayState) {
        self.is_searching ^= self.has_human();
    }

    fn take_charge_of(&mut self, agent: Agent) -> bool {
        if self.has_human() {
            self.active = agent;
        }
        self.has_human()
    }
}

impl HexView {
    pub fn game(&self) -> &Match {
        self.playback.game()
    }

    /// How each shipped team ends on this level. One that would keep the page waiting is left out.
    pub fn rivals(&self) -> &[(Team, World)] {
        let play = |&team: &Team| {
            let mut game = Match::new(Setup {
                team,
                tree: None,
                program: None,
                budget: None,
                ..self.game().setup().clone()
            });
            while !game.is_over()
                && game.tick() < RIVALS_PATIENCE * self.timeline().affordable_ticks()
            {
                game.step();
            }
            game.is_over().then(|| (team, game.world().clone()))
        };
        self.rivals.get_or_init(|| {
            Team::ALL.iter().filter(|&&team| team != Team::Human).filter_map(play).collect()
        })
    }

    /// For a person: the turns of the best shipped team, if one wins.
    pub fn par(&self) -> Option<u32> {
        self.has_human()
            .then(|| self.rivals().iter().filter_map(|(_, world)| turns_to_win(world)).min())?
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
