//! The match on the page, whichever game it is.

use super::{HexView, Motion, SnakeView};
use crate::ai::search::Recording;
use crate::ai::tree::{Element, Trace, TreeError};
use crate::base::checksum::Checksum;
use crate::base::geometry::{Direction, Lattice};
use crate::games::hex::agent_letter;
use crate::games::snake::seat_named;
use crate::games::{hex, snake};
use crate::settings::{Key, Overlay, SettingError, Setup, Tab, hex_change, snake_change};
use crate::sim::game::{Game, Landmark};
use crate::timeline::{Replay, Timeline};

#[derive(Clone)]
pub enum Table {
    Snake(Box<SnakeView>),
    Hex(Box<HexView>),
}

/// The same code for both games.
macro_rules! either {
    ($table:expr, $it:ident => $body:expr) => {
        match $table {
            Table::Snake($it) => $body,
            Table::Hex($it) => $body,
        }
    };
}

/// What the inspector shows of one agent's coming tick, in any game.
pub struct Inspection<'a> {
    pub tree: Element,
    pub trace: &'a Trace,
    pub search: &'a Recording,
    pub lattice: Lattice,
}

impl From<Replay> for Table {
    fn from(replay: Replay) -> Self {
        match replay {
            Replay::Snake(timeline) => Self::Snake(SnakeView::new(timeline).into()),
            Replay::Hex(timeline) => Self::Hex(HexView::new(timeline).into()),
        }
    }
}

impl Table {
    /// A person who joins late takes over from an agent, who plays until `tick`.
    pub fn opened_at(setup: &Setup, tick: u32) -> Self {
        let mut table = Self::from(match setup.clone() {
            Setup::Snake(mut setup) => {
                if tick > 0 && setup.player == snake::Player::Human {
                    setup.player = snake::Player::Nearest;
                }
                Replay::Snake(Timeline::new(snake::Match::new(setup)))
            }
            Setup::Hex(mut setup) => {
                if tick > 0 && setup.team == hex::Team::Human {
                    setup.team = hex::Team::Report;
                }
                Replay::Hex(Timeline::new(hex::Match::new(setup)))
            }
        });
        table.seek(tick);
        let wants_human = match setup {
            Setup::Snake(setup) => setup.player == snake::Player::Human,
            Setup::Hex(setup) => setup.team == hex::Team::Human,
        };
        if wants_human && !table.has_human() && !table.is_over() {
            table.hand_over();
        }
        table
    }

    pub fn snake(&self) -> Option<&SnakeView> {
        if let Self::Snake(table) = self { Some(table) } else { None }
    }

    pub fn replay(&self) -> Replay {
        match self {
            Self::Snake(table) => Replay::Snake(table.playback.timeline.clone()),
            Self::Hex(table) => Replay::Hex(table.playback.timeline.clone()),
        }
    }

    pub fn tick(&self) -> u32 {
        either!(self, it => it.playback.game().tick())
    }

    /// The last tick that has been played.
    pub fn end(&self) -> u32 {
        either!(self, it => it.playback.timeline.end())
    }

    /// The length of the timeline's slider.
    pub fn length(&self) -> u32 {
        either!(self, it => it.length())
    }

    /// Whether anything has happened that its settings do not say.
    pub fn has_history(&self) -> bool {
        self.end() > 0 || either!(self, it => !it.playback.timeline.changes().is_empty())
    }

    pub fn landmarks(&self) -> &[(u32, Landmark)] {
        either!(self, it => it.playback.timeline.landmarks())
    }

    pub fn is_over(&self) -> bool {
        either!(self, it => it.playback.game().is_over())
    }

    pub fn checksum(&self) -> Checksum {
        either!(self, it => it.playback.game().checksum())
    }

    pub fn endless_loop(&self) -> Option<TreeError> {
        either!(self, it => it.playback.game().endless_loop())
    }

    pub fn has_human(&self) -> bool {
        either!(self, it => it.has_human())
    }

    /// Whether a person must keep up with the clock.
    pub fn needs_reflexes(&self) -> bool {
        self.snake().is_some_and(SnakeView::has_human)
    }

    pub fn ticks_per_second(&self) -> f64 {
        if self.snake().is_some() { SnakeView::TICKS_PER_SECOND.into() } else { 3.0 }
    }

    pub fn result_json(&self) -> String {
        either!(self, it => it.result_json())
    }

    pub fn motion(&self) -> &Motion {
        either!(self, it => &it.playback.motion)
    }

    pub fn overlays(&self) -> &'static [Overlay] {
        use Overlay::*;
        match self {
            Self::Snake(_) => &[Blocked, Paths, Search, Messages],
            Self::Hex(_) => &[Blocked, Paths, Search, Times, Scores, Plates, Truth],
        }
    }

    pub fn tabs(&self) -> &'static [Tab] {
        use Tab::*;
        let all = &[Closed, Why, Tree, Search, Messages, Time];
        if self.snake().is_some() { &all[..5] } else { all }
    }

    /// The agent to inspect until one is chosen.
    pub fn first_agent(&self) -> usize {
        let world = self.snake().map(|table| table.game().world());
        world.and_then(|world| world.team().next()).unwrap_or(0)
    }

    /// `None` for a person, and once the match is over.
    pub fn inspection(&self, agent: usize) -> Option<Inspection<'_>> {
        either!(self, it => it.inspection(agent)).filter(|_| !self.is_over())
    }

    pub(super) fn motion_mut(&mut self) -> &mut Motion {
        either!(self, it => &mut it.playback.motion)
    }

    /// Plays a tick if it can. Returns whether the next may follow without a pause.
    pub(super) fn step(&mut self) -> bool {
        either!(self, it => it.step())
    }

    pub(super) fn seek(&mut self, tick: u32) {
        either!(self, it => it.seek(tick))
    }

    pub(super) fn arrow(&mut self, direction: Direction) {
        either!(self, it => it.arrow(direction))
    }

    /// Lets go of whatever is held. Returns whether anything was.
    pub(super) fn let_go(&mut self) -> bool {
        either!(self, it => it.let_go())
    }

    /// Changes a setting from this tick on.
    pub(super) fn change(&mut self, key: Key, value: &str) -> Result<(), SettingError> {
        match self {
            Self::Snake(table) => {
                snake_change(key, value)?.into_iter().for_each(|it| table.playback.change(it))
            }
            Self::Hex(table) => {
                hex_change(key, value)?.into_iter().for_each(|it| table.playback.change(it))
            }
        }
        Ok(())
    }

    pub(super) fn hand_over(&mut self) {
        match self {
            Self::Snake(table) => {
                table.playback.change(snake::Change::Player(snake::Player::Human))
            }
            Self::Hex(table) => table.playback.change(hex::Change::Team(hex::Team::Human)),
        }
    }
}

/// The agent that has this colour, letter or number; or else how many there are.
pub(super) fn agent_named(name: &str, setup: &Setup) -> Result<usize, usize> {
    match setup {
        Setup::Snake(setup) => {
            let rules = *snake::Match::new(setup.clone()).world().rules();
            seat_named(name, &rules).ok_or(rules.snakes)
        }
        Setup::Hex(setup) => {
            let is_named = |&agent: &usize| {
                name.parse() == Ok(agent) || agent_letter(agent).eq_ignore_ascii_case(name)
            };
            (0..setup.level.agents.len()).find(is_named).ok_or(setup.level.agents.len())
        }
    }
}
