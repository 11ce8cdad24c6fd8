//! Everything that decides a match, apart from what a person does in it.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Scene;
use super::agents::{SnakeTree, shipped_tree};
use super::rules::Rules;
use crate::ai::messaging::Channel;
use crate::games::snake::learning::Learnt;
use crate::games::snake::look_ahead::Effort;
use crate::games::snake::reasoning::Rulebook;
use crate::games::snake::scene::Goal;
use crate::sim::program::Program;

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
    Gossip,
    Reasoner,
    Minimax,
    Expectimax,
    Mcts,
    Learner,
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
    Minimax,
    Expectimax,
    Mcts,
    Learner,
}

impl Player {
    pub const BOTS: [Self; 7] = [
        Self::Novice,
        Self::Nearest,
        Self::Expert,
        Self::Minimax,
        Self::Expectimax,
        Self::Mcts,
        Self::Learner,
    ];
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

/// Somebody's own work, which steers the red snake in place of a bot.
#[derive(Clone, Debug, PartialEq)]
pub enum OwnPlayer {
    Tree(Arc<SnakeTree>),
    Program(Program),
    Learnt(Arc<Learnt>),
}

impl OwnPlayer {
    pub fn source(&self) -> String {
        match self {
            Self::Tree(tree) => tree.source.clone(),
            Self::Program(program) => program.source().into(),
            Self::Learnt(learnt) => learnt.write(),
        }
    }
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
    /// A program to run in place of any tree.
    pub program: Option<Program>,
    pub player: Player,
    pub own_player: Option<OwnPlayer>,
    /// Whether an experiment measures the red snake, rather than the team.
    pub measures_player: bool,
    pub messages: Messages,
    pub channel: Channel,
    /// The steps from its head within which an agent sees. `None` is the whole board.
    pub sight: Option<u32>,
    /// The messages that an agent may send in a tick.
    pub bandwidth: Option<u32>,
    /// How much the agents that look ahead search.
    pub effort: Effort,
    /// Rules for agents that reason, in place of their own.
    pub rules: Option<Arc<Rulebook>>,
    /// What the team plays with if its tree has the leaf `LearntMove`, in place of what ships.
    pub learnt: Option<Arc<Learnt>>,
    /// Walls, and perhaps a position with its own snakes and food.
    pub scene: Option<Arc<Scene>>,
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
            program: None,
            player: Player::Nearest,
            own_player: None,
            measures_player: false,
            messages: Messages::On,
            channel: Channel::default(),
            sight: None,
            bandwidth: None,
            effort: Effort::default(),
            rules: None,
            learnt: None,
            scene: None,
        }
    }
}

impl Setup {
    pub fn team_tree(&self) -> Arc<SnakeTree> {
        self.tree.clone().unwrap_or_else(|| shipped_tree(self.team))
    }

    /// Returns the scene, if it gives the agents their own trees. Those trees apply only with the
    /// default team, so that any other team can be tried on the scene.
    pub fn cast(&self) -> Option<&Scene> {
        self.scene.as_deref().filter(|scene| {
            scene.has_cast()
                && self.team == Team::Thesis
                && self.tree.is_none()
                && self.program.is_none()
        })
    }

    pub fn player_program(&self) -> Option<&Program> {
        if let Some(OwnPlayer::Program(program)) = &self.own_player { Some(program) } else { None }
    }

    pub fn player_learnt(&self) -> Option<&Arc<Learnt>> {
        if let Some(OwnPlayer::Learnt(learnt)) = &self.own_player { Some(learnt) } else { None }
    }

    pub fn has_programs(&self) -> bool {
        self.program.is_some() || self.player_program().is_some()
    }

    pub fn goal(&self) -> Option<Goal> {
        self.scene.as_ref()?.goal.filter(|_| self.player != Player::None)
    }

    pub(super) fn board_rules(&self) -> Rules {
        let &Self { size, snakes, food, ticks, .. } = self;
        Rules { size, snakes, food, ticks, has_player: self.player != Player::None }
    }
}
