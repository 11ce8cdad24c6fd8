//! Scenes: a board with walls and, if it has snakes, a position to start from.
//!
//! One with no snake is an *arena*, on which a usual match is played. One with a [`Goal`] is a
//! *challenge*.

mod error;
mod file;
mod goal;
mod reach;
mod shipped;
mod staging;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub use error::SceneError;
pub use goal::{Feats, Goal, Measure};
pub use shipped::{ARENAS, CHALLENGES, POSITIONS, ShippedScene, shipped_scene};

use super::agents::{SnakeTree, shipped_tree};
use super::rules::{Entrant, LENGTH, Sketch, SnakeColour, Start, World};
use super::settings::{DELAY, FOOD, LOSS, MAX_FOOD, MESSAGES, PLAYER, SIZE, SNAKES, TICKS};
use super::{Setup, Team};
use crate::base::geometry::Grid;
use crate::base::language::Translations;
use crate::base::named::Named;
use crate::base::settings::{Key, Settings};
use crate::games::snake::settings::{BANDWIDTH, DEPTH, ROLLOUTS, SIGHT};
use crate::games::snake::{Match, Overlay, Player};
use crate::sim::Configurable;
use crate::sim::keys::{LEARNT, RULES, TEAM, TREE};
use crate::ui::keys::{AGENT, OVERLAY};

pub const SIZES: RangeInclusive<u32> = 8..=256;
pub const MOST_POINTS: i32 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The name of a shipped scene. Somebody's own scene has none.
    pub name: Option<&'static str>,
    pub title: Option<Translations>,
    pub caption: Option<Translations>,
    /// The overlays that show what the scene is about. A challenge offers them as its hint.
    pub overlays: Vec<Overlay>,
    pub hint: Option<Translations>,
    /// The name of the lesson that explains it.
    pub lesson: Option<String>,
    pub goal: Option<Goal>,
    /// The settings of the scene's match. The page's own settings override them.
    pub settings: Settings,
    pub size: i32,
    pub sketch: Sketch,
    /// The role of each snake. A snake that is not listed has the default role.
    pub roles: BTreeMap<SnakeColour, Role>,
}

/// What a scene says of a snake, besides where it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Role {
    pub score: i32,
    pub tree: Option<CastTree>,
    pub start: Option<Start>,
}

/// The tree that one agent runs, in place of the team's.
#[derive(Clone, Debug, PartialEq)]
pub enum CastTree {
    Shipped(Team),
    Own(Arc<SnakeTree>),
}

impl Scene {
    pub fn empty(size: i32) -> Self {
        let (name, title, caption, overlays, hint, lesson, goal, settings, sketch, roles) =
            Default::default();
        Self { name, title, caption, overlays, hint, lesson, goal, settings, size, sketch, roles }
    }

    pub fn grid(&self) -> Grid {
        Grid::square(self.size)
    }

    pub fn is_arena(&self) -> bool {
        self.sketch.bodies.is_empty()
    }

    /// Returns the colours of the scene's snakes, in the order of their seats.
    pub fn colours(&self) -> Vec<SnakeColour> {
        if self.is_arena() {
            SnakeColour::ALL.into()
        } else {
            self.sketch.bodies.keys().copied().collect()
        }
    }

    pub fn has_player(&self) -> bool {
        self.colours()[0] == SnakeColour::Red
    }

    /// Whether it says how much food there is.
    pub fn sets_food(&self) -> bool {
        !self.is_arena() || !self.sketch.food.is_empty()
    }

    /// Whether its start is to be studied, with its caption, before it is played.
    pub fn needs_briefing(&self) -> bool {
        !self.is_arena() || self.goal.is_some()
    }

    /// Lists the settings to drop when this scene is opened, because values left from another match
    /// would change how it plays.
    pub fn outdates(&self) -> Vec<Key> {
        let own = Match::KEYS.iter().copied().filter(|key| self.settings.has(key));
        let cast =
            if self.needs_briefing() { &[PLAYER, TEAM, RULES, LEARNT, OVERLAY][..] } else { &[] };
        let conditions = if self.goal.is_some() {
            &[TREE, TICKS, MESSAGES, LOSS, DELAY, SIGHT, BANDWIDTH, DEPTH, ROLLOUTS][..]
        } else {
            &[]
        };
        [&[SIZE, SNAKES, FOOD, AGENT], cast, conditions].concat().into_iter().chain(own).collect()
    }

    pub fn role(&self, colour: SnakeColour) -> Role {
        self.roles.get(&colour).cloned().unwrap_or_default()
    }

    /// Changes a snake's role.
    /// A role with only default values is dropped, so that scenes which play alike are equal.
    pub fn edit_role(&mut self, colour: SnakeColour, edit: impl FnOnce(&mut Role)) {
        let mut role = self.role(colour);
        edit(&mut role);
        role.start.take_if(|start| *start == Start::usual(colour, self.size));
        if role == Role::default() {
            self.roles.remove(&colour)
        } else {
            self.roles.insert(colour, role)
        };
    }

    pub fn entrant(&self, colour: SnakeColour) -> Entrant {
        let Role { score, start, .. } = self.role(colour);
        Entrant { colour, score, start: start.unwrap_or(Start::usual(colour, self.size)) }
    }

    pub fn entrants(&self) -> Vec<Entrant> {
        self.colours().into_iter().map(|colour| self.entrant(colour)).collect()
    }

    pub fn has_cast(&self) -> bool {
        self.roles.values().any(|role| role.tree.is_some())
    }

    pub fn tree_of(&self, colour: SnakeColour) -> Option<Arc<SnakeTree>> {
        Some(match self.role(colour).tree? {
            CastTree::Shipped(team) => shipped_tree(team),
            CastTree::Own(tree) => tree,
        })
    }

    /// Returns the snakes that take part in this match.
    /// In an arena, the settings decide how many there are.
    fn entrants_in(&self, setup: &Setup) -> Vec<Entrant> {
        let plays = |it: &Entrant| it.colour != SnakeColour::Red || setup.player != Player::None;
        self.entrants().into_iter().filter(plays).take(setup.snakes).collect()
    }

    /// The most food that always has a cell within reach, clear of every snake and start.
    pub fn room_for_food(&self, setup: &Setup) -> usize {
        let (grid, entrants) = (self.grid(), self.entrants_in(setup));
        let walls = self.sketch.walls_for(grid, &entrants);
        let floor = walls.map_or(grid.area(), |walls| {
            grid.cells().filter(|&cell| walls.is_within_reach(cell)).count()
        });
        floor.saturating_sub(entrants.len() * (LENGTH + 1))
    }

    pub(super) fn world(&self, setup: &Setup) -> World {
        World::staged(setup.board_rules(), &self.sketch, &self.entrants_in(setup), setup.seed)
    }

    /// Looks for the faults that are allowed in a draft, but not in a scene that is played.
    pub fn check(&self) -> Result<(), SceneError> {
        let entrants = self.entrants();
        for (seat, &Entrant { colour, start: Start { cell, .. }, .. }) in
            entrants.iter().enumerate()
        {
            if self.sketch.walls.contains(&cell) {
                return Err(SceneError::WallOnStart(cell, colour));
            } else if self.sketch.food.contains_key(&cell) {
                return Err(SceneError::FoodOnStart(cell, colour));
            } else if entrants[..seat].iter().any(|other| other.start.cell == cell) {
                return Err(SceneError::SharedStart(cell));
            }
        }
        let usual = Setup { snakes: entrants.len(), ..Setup::default() };
        let food = if self.sets_food() { self.sketch.food.len() } else { usual.food };
        if food > self.room_for_food(&usual).min(MAX_FOOD as usize) {
            return Err(SceneError::NoRoom {
                food,
                room: self.room_for_food(&usual).min(MAX_FOOD as usize),
            });
        }
        if self.goal.is_some() && !self.has_player() {
            Err(SceneError::GoalWithoutPlayer)
        } else {
            Ok(())
        }
    }
}
