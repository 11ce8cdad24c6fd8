//! A match: the board, and the minds that play on it.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;

use super::agents::{Agent, Letter, TeamMail, Thought, shipped_tree};
use super::rules::{Event, FoodId, Seat, Winner, World};
use super::{Messages, Player, Setup, Team};
use crate::ai::search::Search;
use crate::ai::tree::{TreeError, TreeFault};
use crate::base::checksum::Checksum;
use crate::base::geometry::{Cell, Direction};
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::games::snake::OwnPlayer;
use crate::games::snake::agents::{Destination, Intent, Note, Senses};
use crate::games::snake::look_ahead::{Method, methods_in};
use crate::games::snake::programs::Exchange;
use crate::games::snake::reasoning::{WANTED, reasons};
use crate::games::snake::rules::Food;
use crate::games::snake::scene::Feats;
use crate::sim::program::Answer;
use crate::sim::{Game, Landmark, Programmed};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    setup: Setup,
    world: World,
    /// The agent in each seat. It is `None` for a seat that a person or a program plays.
    agents: Vec<Option<Agent>>,
    mail: TeamMail,
    search: Search,
    feats: Feats,
    /// The exchanges with the programs that have already answered for the coming tick.
    exchanges: Vec<Exchange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    MoveFood {
        food: FoodId,
        to: Cell,
    },
    /// Hands the red snake to a person or a bot.
    Player(Player),
    Team(Team),
    Messages(Messages),
    Loss(u32),
    Delay(u32),
    Sight(Option<u32>),
    Bandwidth(Option<u32>),
    Depth(u32),
    Rollouts(u32),
}

/// The result, as `--json` prints it and the `vivarium-over` event carries it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub seed: u32,
    pub scores: Vec<i32>,
    pub crashes: Vec<u32>,
    pub winner: Option<Winner>,
    pub checksum: Checksum,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalResult>,
}

/// How a challenge has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct GoalResult {
    pub measure: &'static str,
    pub figure: i32,
    pub stars: u8,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let usual = || World::new(setup.board_rules(), setup.seed);
        Self::on(setup.scene.as_ref().map_or_else(usual, |scene| scene.world(&setup)), setup)
    }

    /// A match from a given position, which overrides the board that `setup` describes.
    pub fn on(world: World, setup: Setup) -> Self {
        let tree = setup.team_tree();
        let agent = |seat| match (world.team().contains(&seat), &setup.own_player) {
            (true, _) if setup.program.is_some() => None,
            (true, _) => {
                let cast = setup.cast().and_then(|scene| scene.tree_of(world.colour_of(seat)?));
                Some(Agent::new(seat, cast.unwrap_or_else(|| tree.clone()), setup.seed))
            }
            (false, Some(OwnPlayer::Tree(tree))) => {
                Some(Agent::new(seat, tree.clone(), setup.seed))
            }
            (false, Some(OwnPlayer::Learnt(_))) => Agent::bot(Player::Learner, setup.seed),
            (false, Some(OwnPlayer::Program(_))) => None,
            (false, None) => Agent::bot(setup.player, setup.seed),
        };
        let agents = (0..world.snakes().len()).map(agent).collect();
        let mail = TeamMail::new(&setup, world.team());
        Self {
            setup,
            world,
            agents,
            mail,
            search: Search::default(),
            feats: Feats::default(),
            exchanges: Vec::new(),
        }
    }

    /// Returns the current set-up, which includes the effect of any [`Change`].
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn agent(&self, seat: Seat) -> Option<&Agent> {
        self.agents.get(seat)?.as_ref()
    }

    pub fn exchanges(&self) -> &[Exchange] {
        &self.exchanges
    }

    pub fn exchange_of(&self, seat: Seat) -> Option<&Exchange> {
        self.exchanges.iter().find(|exchange| exchange.answer.seat == seat)
    }

    /// What a seat's program is given to read in the coming tick.
    pub fn inbox_of(&self, seat: Seat) -> Vec<Note> {
        self.exchange_of(seat)
            .map_or_else(|| self.mail.notes_for(seat, self.tick()), |it| it.received.clone())
    }

    /// Returns the player's feats, which are counted only in a challenge.
    pub fn feats(&self) -> Feats {
        self.feats
    }

    /// The first agent of the team that is heading for this piece of food.
    pub fn agent_after(&self, food: Food) -> Option<Seat> {
        let is_after = |it: Intent| {
            it.destination
                == if it.strategy == WANTED {
                    Destination::Cell(food.at)
                } else {
                    Destination::Food(food.id)
                }
        };
        self.world.team().find(|&seat| {
            self.agent(seat).and_then(|agent| agent.memory().intent).is_some_and(is_after)
        })
    }

    /// Returns how far this seat can see, or `None` if it sees the whole board, as the player
    /// always does.
    pub fn sight_of(&self, seat: Seat) -> Option<u32> {
        self.setup.sight.filter(|_| self.world.team().contains(&seat))
    }

    pub fn sees(&self, seat: Seat, cell: Cell) -> bool {
        self.world.sees(seat, self.sight_of(seat).unwrap_or(u32::MAX), cell)
    }

    /// The board as this seat is handed it.
    pub fn view_of(&self, seat: Seat) -> Cow<'_, World> {
        view(&self.world, seat, self.sight_of(seat))
    }

    pub fn has_reasoners(&self) -> bool {
        self.agents.iter().flatten().any(|agent| reasons(&agent.tree))
    }

    /// Says whether any agent's tree has a leaf that searches the game tree.
    pub fn looks_ahead(&self) -> bool {
        self.look_ahead_methods().next().is_some()
    }

    /// Lists the game tree searches that the agents can run, once for each leaf that runs one.
    pub fn look_ahead_methods(&self) -> impl Iterator<Item = Method> {
        self.agents.iter().flatten().flat_map(|agent| methods_in(&agent.tree))
    }

    /// Returns how many cells the agents' searches have expanded since the match was made or copied.
    pub fn expansions(&self) -> u64 {
        self.search.expansions()
    }

    pub fn summary(&self) -> Summary {
        let snakes = self.world.snakes();
        Summary {
            seed: self.setup.seed,
            scores: snakes.iter().map(|snake| snake.score).collect(),
            crashes: snakes.iter().map(|snake| snake.crashes).collect(),
            winner: self.world.winner(),
            checksum: self.checksum(),
            goal: self.setup.goal().map(|goal| {
                let figure = goal.measure.of(self);
                GoalResult { measure: goal.measure.name(), figure, stars: goal.stars_for(figure) }
            }),
        }
    }

    /// Agents think in the order of their seats. A seat is recorded if `thoughts` has room for it.
    fn think(&mut self, thoughts: &mut [Thought]) -> Vec<Direction> {
        let Self { setup, world, agents, mail, search, .. } = self;
        let order = |(seat, agent): (Seat, &mut Option<Agent>)| match agent {
            Some(agent) => {
                let senses = Senses {
                    sight: setup.sight.filter(|_| world.team().contains(&seat)),
                    rules: setup.rules.as_ref(),
                    effort: setup.effort,
                    learnt: if world.team().contains(&seat) {
                        setup.learnt.as_ref()
                    } else {
                        setup.player_learnt()
                    },
                };
                agent.think(
                    &view(world, seat, senses.sight),
                    senses,
                    mail,
                    search,
                    thoughts.get_mut(seat),
                )
            }
            None => world.snakes()[seat].heading,
        };
        let mut orders: Vec<Direction> = agents.iter_mut().enumerate().map(order).collect();
        self.exchanges.iter().for_each(|exchange| orders[exchange.answer.seat] = exchange.order);
        orders
    }
}

fn view(world: &World, seat: Seat, sight: Option<u32>) -> Cow<'_, World> {
    sight.map_or(Cow::Borrowed(world), |sight| Cow::Owned(world.as_seen_by(seat, sight)))
}

impl Game for Match {
    type Orders = Vec<Direction>;
    type Event = Event;
    type Change = Change;
    /// One thought for each seat.
    type Thinking = Vec<Thought>;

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
        let (events, mut feats) = (self.world.step(orders), self.feats);
        if self.setup.goal().is_some() {
            feats.count(&events, self);
        }
        self.feats = feats;
        self.exchanges.clear();
        events
    }

    fn change(&mut self, change: &Change) {
        match *change {
            Change::MoveFood { food, to } => self.world.move_food(food, to),
            // Nobody joins or leaves in the middle of a match.
            Change::Player(player) if [player, self.setup.player].contains(&Player::None) => {}
            Change::Player(player) => {
                (self.setup.player, self.setup.own_player) = (player, None);
                self.agents[0] = Agent::bot(player, self.setup.seed);
            }
            Change::Team(team) => {
                (self.setup.team, self.setup.tree, self.setup.rules) = (team, None, None);
                (self.setup.program, self.setup.learnt) = (None, None);
                for seat in self.world.team() {
                    match &mut self.agents[seat] {
                        Some(agent) => agent.retrain(shipped_tree(team)),
                        none => *none = Some(Agent::new(seat, shipped_tree(team), self.setup.seed)),
                    }
                }
            }
            Change::Messages(kinds) => self.setup.messages = kinds,
            Change::Loss(percent) => self.setup.channel.loss_percent = percent,
            Change::Delay(ticks) => self.setup.channel.delay = ticks,
            Change::Sight(steps) => self.setup.sight = steps,
            Change::Bandwidth(messages) => self.setup.bandwidth = messages,
            Change::Depth(ticks) => self.setup.effort.depth = Some(ticks),
            Change::Rollouts(count) => self.setup.effort.rollouts = Some(count),
        }
        self.mail.tune(&self.setup);
    }

    fn thinking(&self) -> Vec<Thought> {
        let mut thoughts = vec![Thought::default(); self.agents.len()];
        if !self.is_over() {
            self.clone().think(&mut thoughts);
        }
        thoughts
    }

    /// Finds a crash or a call in the last tick. If the player and an agent both crash, the
    /// landmark is the agent's, since only an agent has reasons to show.
    fn landmark(&self, events: &[Event]) -> Option<Landmark> {
        let crashed = events.iter().filter_map(|event| {
            if let Event::Crashed { seat, .. } = *event { Some(seat) } else { None }
        });
        let crash = crashed
            .min_by_key(|seat| !self.world.team().contains(seat))
            .map(|agent| Landmark { kind: "crash", agent });
        let call = self.mail.last_call.filter(|&(tick, _)| tick + 1 == self.tick());
        crash.or(call.map(|(_, agent)| Landmark { kind: "call", agent }))
    }

    fn tick_cost(&self) -> u64 {
        let Setup { team, player, ref tree, .. } = self.setup;
        let forecasts = matches!(team, Team::Adaptive | Team::Expert | Team::Learner)
            || matches!(player, Player::Expert | Player::Learner)
            || tree.is_some()
            || self.setup.own_player.is_some()
            || self.setup.cast().is_some();
        let snakes = self.agents.len() as u64;
        let reasoning = if self.has_reasoners() {
            150 * snakes + 40 * self.world.food().len() as u64
        } else {
            0
        };
        let looking =
            self.setup.sight.map_or(0, |_| self.world.grid().area() as u64 / 64 + 4 * snakes);
        let searching: u64 =
            self.look_ahead_methods().map(|it| self.setup.effort.cost(it, self.agents.len())).sum();
        let planning = (self.world.rules().size as u64 + snakes) * if forecasts { 8 } else { 1 };
        snakes * (planning + reasoning + looking) + searching
    }

    /// Each agent remembers two letters from every other.
    fn footprint(&self) -> usize {
        let (snakes, letter) = (self.agents.len(), size_of::<Letter>());
        self.world.grid().area()
            + snakes * (1000 + 2 * snakes * letter)
            + self.mail.unread() * letter
    }

    fn endless_loop(&self) -> Option<TreeError> {
        self.agents.iter().flatten().find_map(|agent| {
            let in_rules = agent
                .memory()
                .knowledge
                .fault
                .clone()
                .map(|it| TreeError { line: it.line, fault: TreeFault::InRules(it.fault) });
            in_rules.or_else(|| Some(agent.tree.blame(agent.endless_loop?)))
        })
    }

    fn programs(&self) -> Option<&dyn Programmed> {
        self.setup.has_programs().then_some(self)
    }

    fn hear(&mut self, answer: &Arc<Answer>) -> Result<(), Phrase> {
        Exchange::carry_out(answer, &mut self.mail).map(|exchange| self.exchanges.push(exchange))
    }

    fn checksum(&self) -> Checksum {
        self.world.checksum()
    }
}
