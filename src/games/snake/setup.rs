//! Everything that decides a match, apart from what a person does in it.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::SceneName;
use super::agents::{SnakeTree, shipped_tree};
use super::rules::Rules;
use crate::ai::messaging::Channel;

/// The tree that the agents run: the thesis's, one strategy forced as in its table 4.I, or ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Team {
    Thesis,
    Nearest,
    Richest,
    Steal,
    Isolate,
    Block,
    GangUp,
    Adaptive,
    Expert,
}

/// Who steers the red snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Player {
    Human,
    None,
    Novice,
    Nearest,
    Expert,
}

/// The kinds of message that agents send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Messages {
    On,
    Off,
    Claims,
    Calls,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub seed: u32,
    pub size: i32,
    pub snakes: usize,
    pub food: usize,
    pub ticks: u32,
    pub team: Team,
    /// A tree to run in place of the team's own.
    pub tree: Option<Arc<SnakeTree>>,
    pub player: Player,
    pub messages: Messages,
    pub channel: Channel,
    /// A staged position, which brings its own snakes and food.
    pub scene: Option<SceneName>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 0,
            size: 20,
            snakes: 4,
            food: 5,
            ticks: 360,
            team: Team::Thesis,
            tree: None,
            player: Player::Nearest,
            messages: Messages::On,
            channel: Channel::default(),
            scene: None,
        }
    }
}

impl Setup {
    pub fn team_tree(&self) -> Arc<SnakeTree> {
        self.tree.clone().unwrap_or_else(|| shipped_tree(self.team))
    }

    pub(super) fn rules(&self) -> Rules {
        let &Self { size, snakes, food, ticks, .. } = self;
        Rules { size, snakes, food, ticks, has_player: self.player != Player::None }
    }
}
