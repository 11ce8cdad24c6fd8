//! A match: the board, and the minds that play on it.

use serde::Serialize;

use super::agents::{Agent, Radio, Thought, shipped_tree};
use super::rules::{Event, FoodId, Seat, Winner, World};
use super::{Player, SceneName, Setup};
use crate::checksum::Checksum;
use crate::game::Game;
use crate::geometry::{Cell, Direction};
use crate::search::Search;

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    setup: Setup,
    world: World,
    /// By seat. A person's seat has none.
    agents: Vec<Option<Agent>>,
    radio: Radio,
    search: Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    MoveFood {
        food: FoodId,
        to: Cell,
    },
    /// Hands the red snake to a person or a stand-in.
    Player(Player),
}

/// The result, as `--json` prints it and the `vivarium-over` event carries it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub seed: u32,
    pub scores: Vec<i32>,
    pub crashes: Vec<u32>,
    pub winner: Option<Winner>,
    pub checksum: Checksum,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let Some(scene) = setup.scene.map(SceneName::load) else {
            return Self::on(World::new(setup.rules(), setup.seed), setup);
        };
        let mut staged = Self::on(scene.world(&setup), setup);
        for (seat, team) in scene.trees {
            staged.agents[seat] = Some(Agent::new(seat, shipped_tree(team), staged.setup.seed));
        }
        staged
    }

    /// A match from a given position, which overrides the board that `setup` describes.
    pub fn on(world: World, setup: Setup) -> Self {
        let tree = shipped_tree(setup.team);
        let agent = |seat| {
            if world.team().contains(&seat) {
                Some(Agent::new(seat, tree.clone(), setup.seed))
            } else {
                Agent::stand_in(setup.player, setup.seed)
            }
        };
        let agents = (0..world.snakes().len()).map(agent).collect();
        let radio = Radio::new(&setup, world.team());
        Self { setup, world, agents, radio, search: Search::default() }
    }

    /// As it now stands, after any [`Change`].
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn agent(&self, seat: Seat) -> Option<&Agent> {
        self.agents.get(seat)?.as_ref()
    }

    /// What each seat is about to think, found by letting a copy of the match think it.
    pub fn thoughts(&self) -> Vec<Thought> {
        let mut thoughts = vec![Thought::default(); self.agents.len()];
        self.clone().think(&mut thoughts);
        thoughts
    }

    pub fn summary(&self) -> Summary {
        let snakes = self.world.snakes();
        Summary {
            seed: self.setup.seed,
            scores: snakes.iter().map(|snake| snake.score).collect(),
            crashes: snakes.iter().map(|snake| snake.crashes).collect(),
            winner: self.world.winner(),
            checksum: self.checksum(),
        }
    }

    /// Agents think in the order of their seats. A seat is recorded if `thoughts` has room for it.
    fn think(&mut self, thoughts: &mut [Thought]) -> Vec<Direction> {
        let Self { world, agents, radio, search, .. } = self;
        let order = |(seat, agent): (Seat, &mut Option<Agent>)| match agent {
            Some(agent) => agent.think(world, radio, search, thoughts.get_mut(seat)),
            None => world.snakes()[seat].heading,
        };
        agents.iter_mut().enumerate().map(order).collect()
    }
}

impl Game for Match {
    type Orders = Vec<Direction>;
    type Event = Event;
    type Change = Change;

    fn tick(&self) -> u32 {
        self.world.tick()
    }

    fn is_over(&self) -> bool {
        self.world.is_over()
    }

    fn decide(&mut self) -> Vec<Direction> {
        self.think(&mut [])
    }

    fn apply(&mut self, orders: &Vec<Direction>) -> Vec<Event> {
        self.world.step(orders)
    }

    fn change(&mut self, change: &Change) {
        match *change {
            Change::MoveFood { food, to } => self.world.move_food(food, to),
            // Nobody joins or leaves in the middle of a match.
            Change::Player(player) if [player, self.setup.player].contains(&Player::None) => {}
            Change::Player(player) => {
                self.setup.player = player;
                self.agents[0] = Agent::stand_in(player, self.setup.seed);
            }
        }
    }

    fn checksum(&self) -> Checksum {
        self.world.checksum()
    }
}
