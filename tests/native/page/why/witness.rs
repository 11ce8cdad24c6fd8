//! What a test can find out about a snake's move without reading its explanation.

use std::collections::VecDeque;

use vivarium::ai::logic::Fact;
use vivarium::ai::tree::{Kind, Status};
use vivarium::base::geometry::{Cell, Direction};
use vivarium::base::named::Named;
use vivarium::games::snake::agents::{Danger, Destination, Letter, Message, Thought};
use vivarium::games::snake::rules::{Food, World};
use vivarium::games::snake::screen::SnakeView;
use vivarium::sim::Game;

const NAMES: [&str; 4] = ["Red", "Yellow", "Blue", "Green"];

/// What is known of one snake on one tick, apart from its explanation.
pub struct Witness<'a> {
    pub seat: usize,
    pub shown: &'a SnakeView,
    /// The board and everybody's thoughts on each tick so far.
    pub past: &'a [(World, Vec<Thought>)],
}

pub fn number(text: &str) -> u32 {
    text.parse().unwrap()
}

pub fn cell(text: &str) -> Cell {
    let (x, y) = text.trim_matches(['(', ')']).split_once(',').unwrap();
    Cell::new(number(x) as i32, number(y) as i32)
}

pub fn way(name: &str) -> Direction {
    Direction::from_name(name).unwrap()
}

pub fn seat_of(name: &str) -> usize {
    NAMES.iter().position(|&it| it == name).unwrap()
}

pub fn has_call(letters: &[Letter]) -> bool {
    letters.iter().any(|it| it.message == Message::Call)
}

impl Witness<'_> {
    pub fn world(&self) -> &World {
        self.shown.game().world()
    }

    pub fn thought(&self) -> &Thought {
        &self.shown.thoughts()[self.seat]
    }

    pub fn head(&self) -> Cell {
        self.world().snakes()[self.seat].head()
    }

    pub fn beside(&self, name: &str) -> Cell {
        self.head().step(way(name))
    }

    /// The tick on which the snake chose its destination.
    pub fn decision(&self) -> &(World, Vec<Thought>) {
        &self.past[self.thought().memory.intent.unwrap().since as usize]
    }

    /// The tick on which the snake last weighed its choice.
    pub fn decision_now(&self) -> &(World, Vec<Thought>) {
        if self.thought().has_reconsidered { self.past.last().unwrap() } else { self.decision() }
    }

    pub fn chose(&self, when: &str) -> bool {
        let tick =
            when.strip_prefix("chosen on tick ").map_or(self.world().tick(), number) as usize;
        let intent = |tick: usize| self.past[tick].1[self.seat].memory.intent;
        intent(tick) == self.thought().memory.intent
            && (tick == 0 || intent(tick - 1) != intent(tick))
    }

    /// Compares with the order that the match really gives.
    pub fn goes(&self, name: &str) -> bool {
        self.shown.game().clone().decide()[self.seat] == way(name)
    }

    pub fn heads_for(&self, place: &str) -> bool {
        match (self.thought().path.last(), self.thought().memory.intent.unwrap().destination) {
            (Some(&end), _) | (None, Destination::Cell(end)) => end == cell(place),
            (None, _) => place.contains("no path"),
        }
    }

    pub fn heads_for_food(&self, metal: &str, place: &str) -> bool {
        let food = self.world().food_at(cell(place)).unwrap();
        ["bronze", "silver", "gold"][food.value as usize / 2] == metal
            && food.id == self.chosen_food().id
            && self.thought().path.last().is_none_or(|&end| end == food.at)
    }

    pub fn chosen_food(&self) -> Food {
        let Destination::Food(id) = self.thought().memory.intent.unwrap().destination else {
            panic!("it is not after food")
        };
        self.decision().0.food_by_id(id).unwrap()
    }

    /// Every piece of a lower rank must have been claimed, or out of reach.
    pub fn chose_best(&self, said: &[&str], rank: fn(&Self, &World, &Food) -> i32) -> bool {
        let (world, thoughts) = self.decision();
        let mut better = world
            .food()
            .iter()
            .filter(|it| rank(self, world, it) < rank(self, world, &self.chosen_food()));
        self.heads_for_food(said[1], said[2])
            && self.chose(said[3])
            && better.all(|it| {
                thoughts[self.seat].memory.claim_on(it.id).is_some() || self.had_no_path(it.at)
            })
    }

    /// Takes a utility, a number of steps, their unit and a percentage. A path is no shorter than the
    /// distance, and on a square grid each detour adds an even number of steps.
    pub fn is_plausible(&self, food: Cell, said: &[&str]) -> bool {
        let world = &self.decision_now().0;
        let detour = number(said[1]).checked_sub(world.snakes()[self.seat].head().manhattan(food));
        world.food_at(food).is_some()
            && detour.is_some_and(|it| it % 2 == 0)
            && number(said[3]) <= 100
    }

    pub fn is_no_nearer(&self, seat: usize, food: Cell, distance: u32) -> bool {
        let head = self.decision().0.snakes()[seat].head();
        head.manhattan(food) == distance && head.manhattan(self.chosen_food().at) <= distance
    }

    pub fn is_chasing(&self) -> bool {
        matches!(self.thought().memory.intent.unwrap().destination, Destination::Player { .. })
    }

    pub fn is_in_quietest_quarter(&self) -> bool {
        let Destination::Cell(place) = self.thought().memory.intent.unwrap().destination else {
            return false;
        };
        let (world, quarter) = (&self.decision().0, |cell: Cell| (cell.x / 10, cell.y / 10));
        let is_seen = |head: Cell| {
            self.shown
                .game()
                .sight_of(self.seat)
                .is_none_or(|sight| world.sees(self.seat, sight, head))
        };
        let others = world
            .snakes()
            .iter()
            .enumerate()
            .filter(|&(seat, it)| seat != self.seat && it.is_on_board() && is_seen(it.head()));
        let heads_in =
            |wanted| others.clone().filter(|(_, it)| quarter(it.head()) == wanted).count();
        itertools::iproduct!(0..2, 0..2).all(|other| heads_in(quarter(place)) <= heads_in(other))
    }

    /// Finds the latest claim on this cell that the teammate has sent to this snake.
    fn claim_of(&self, food: Cell, name: &str) -> Option<&Letter> {
        let until = &self.past[..=self.decision_now().0.tick() as usize];
        let mut sent = until.iter().flat_map(|it| &it.1[seat_of(name)].sent);
        sent.rfind(|it| {
            it.to == self.seat
                && matches!(it.message, Message::Claim(it) if it.at == food)
                && until.iter().any(|past| past.1[self.seat].received.contains(it))
        })
    }

    pub fn was_claimed(&self, food: Cell, name: &str, tick: &str) -> bool {
        self.claim_of(food, name).is_some_and(|it| it.sent == number(tick))
    }

    /// An expert's search has its own idea of what is blocked, so only a plain agent's is repeated here.
    pub fn had_no_path(&self, food: Cell) -> bool {
        let (world, thoughts) = self.decision_now();
        thoughts[self.seat].has_forecast()
            || steps_between(world, self.seat, world.snakes()[self.seat].head(), food).is_none()
    }

    pub fn has_failed_to_move(&self) -> bool {
        let tree = &self.shown.game().agent(self.seat).unwrap().tree;
        let is_move = |node: usize| matches!(tree.nodes[node].kind, Kind::Leaf(leaf) if leaf.name == "MoveToDestination");
        self.thought()
            .trace
            .0
            .iter()
            .any(|visit| is_move(visit.node) && visit.status == Some(Status::Failure))
    }

    pub fn steps_from(&self, from: Cell) -> Option<u32> {
        steps_between(
            &self.shown.game().view_of(self.seat),
            self.seat,
            from,
            *self.thought().path.last().unwrap(),
        )
    }

    pub fn needs_at_least(&self, name: &str, steps: u32) -> bool {
        let (first, goal) = (self.beside(name), *self.thought().path.last().unwrap());
        let rest = if self.thought().has_forecast() {
            Some(first.manhattan(goal))
        } else {
            self.steps_from(first)
        };
        rest.is_none_or(|rest| 1 + rest >= steps)
    }

    pub fn free_ways(&self) -> Vec<Direction> {
        self.world().snakes()[self.seat]
            .choices()
            .into_iter()
            .filter(|&it| self.world().is_free(self.head().step(it)))
            .collect()
    }

    pub fn is_as_free(&self, name: &str, state: &str) -> bool {
        let cell = self.beside(name);
        match self.world().seat_at(cell) {
            None => state == "free" && self.world().is_free(cell),
            Some(seat) => {
                state.contains("tail") && self.world().snakes()[seat].body().last() == Some(&cell)
            }
        }
    }

    pub fn has_danger(&self, name: &str, danger: Danger) -> bool {
        self.thought().dangers.contains(&(way(name), Some(danger)))
    }

    pub fn believes(&self, fact: &str) -> bool {
        self.thought().beliefs.as_ref().unwrap().model.find(&Fact::read(fact).unwrap()).is_some()
    }

    pub fn believes_in_food(&self, cell: Cell) -> bool {
        self.thought().beliefs.as_ref().unwrap().food().any(|it| it.1 == cell)
    }

    pub fn wants_most(&self, chosen: Cell) -> bool {
        let (wants, world) = (
            Vec::from_iter(self.thought().beliefs.as_ref().unwrap().wants()),
            self.shown.game().view_of(self.seat),
        );
        let strength = wants.iter().filter(|it| it.1 == chosen).map(|it| it.2).max().unwrap();
        wants.iter().all(|&(_, cell, other)| {
            other <= strength
                || !world.is_free(cell)
                || steps_between(&world, self.seat, self.head(), cell).is_none()
        })
    }
}

/// Counts steps over free cells by breadth-first search. A snake cannot begin by turning back.
fn steps_between(world: &World, seat: usize, from: Cell, to: Cell) -> Option<u32> {
    let me = &world.snakes()[seat];
    let (mut queue, mut seen) = (VecDeque::from([(from, 0)]), vec![false; world.grid().area()]);
    while let Some((cell, steps)) = queue.pop_front() {
        if cell == to {
            return Some(steps);
        }
        for way in Direction::CLOCKWISE
            .into_iter()
            .filter(|&way| cell != me.head() || way != me.heading.opposite())
        {
            let next = cell.step(way);
            if world.is_free(next) && !std::mem::replace(&mut seen[world.grid().index(next)], true)
            {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}
