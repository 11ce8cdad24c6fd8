//! A hex match as the page holds it: its past, and the orders that a person has given.

use std::cell::OnceCell;

use crate::base::geometry::Tile;
use crate::base::named::Named;
use crate::games::hex::challenges::turns_to_win;
use crate::games::hex::rules::{Agent, World};
use crate::games::hex::settings::is_shipped;
use crate::games::hex::{ManualControl, Match, Refusal, Setup, Team};
use crate::sim::Game;
use crate::ui::match_screen::{ShownMatch, TimelinePlayer};

/// A rival team may play this many times the ticks that the timeline can afford at once, since most
/// turns cost less than their estimate.
const RIVALS_PATIENCE: u32 = 4;

#[derive(Clone)]
pub struct HexView {
    pub playback: TimelinePlayer<Match>,
    pub manual: ManualControl,
    /// The agent that the next tap sends.
    pub active: Agent,
    /// The keyboard's cursor, which is shown once the arrow keys have been used.
    pub cursor: Option<Tile>,
    /// Whether the next tap searches a wall.
    pub is_searching: bool,
    pub refusal: Option<Refusal>,
    /// Whether the level is a shipped one, rather than somebody's own work.
    pub is_shipped_level: bool,
    rivals: OnceCell<Vec<(Team, World)>>,
}

impl ShownMatch for HexView {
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

    fn with_bot(setup: &Setup) -> Option<Setup> {
        (setup.team == Team::Human).then(|| Setup { team: Team::Report, ..setup.clone() })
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

    /// Returns par, which is the fewest turns in which a shipped team wins. Returns `None` if no
    /// such team wins, or if no person is playing.
    pub fn par(&self) -> Option<u32> {
        self.has_human()
            .then(|| self.rivals().iter().filter_map(|(_, world)| turns_to_win(world)).min())?
    }
}
