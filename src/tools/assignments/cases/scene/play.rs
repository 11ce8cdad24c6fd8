//! Following one snake through a staged case, and finding moves that would have been right.

use std::collections::BTreeSet;

use super::board::Turn;
use crate::base::geometry::{Cell, Direction};
use crate::base::language::Phrase;
use crate::games::snake::Match;
use crate::games::snake::agents::Destination;
use crate::games::snake::rules::{Food, Seat, World};
use crate::games::snake::screen::diagram;
use crate::phrase;
use crate::sim::Game;
use crate::ui::Picture;

/// What the snake must do. It must also not crash first.
#[derive(Clone)]
pub enum Aim {
    /// Make one of these moves on this tick, where the first tick is 0.
    Move { tick: u32, moves: Vec<Direction> },
    /// Eat the food on these cells, in this order, within so many ticks.
    Eat { cells: Vec<Cell>, ticks: u32 },
    /// Have a destination on each of these ticks, and keep to it for as long as it is worth reaching.
    KeepDestination { ticks: u32 },
}

impl Aim {
    /// Returns the number of ticks after which the case is settled.
    pub fn ticks(&self) -> u32 {
        match *self {
            Self::Move { tick, .. } => tick + 1,
            Self::Eat { ticks, .. } | Self::KeepDestination { ticks } => ticks,
        }
    }

    pub fn turned(&self, turn: Turn, size: i32) -> Self {
        let mut aim = self.clone();
        match &mut aim {
            Self::Move { moves, .. } => {
                moves.iter_mut().for_each(|it| *it = turn.of_direction(*it))
            }
            Self::Eat { cells, .. } => {
                cells.iter_mut().for_each(|it| *it = turn.of_cell(*it, size))
            }
            Self::KeepDestination { .. } => {}
        }
        aim
    }

    pub fn in_words(&self, snake: Phrase) -> Phrase {
        match self {
            &Self::Move { tick, ref moves } => {
                let ways = moves.iter().map(|&it| Phrase::label("direction", it));
                let way = ways.reduce(|items, last| phrase!("list-or", items, last));
                phrase!("case-aim-move", snake, tick, way = way.expect("a case has a move"))
            }
            &Self::Eat { ref cells, ticks } => {
                let cells = Phrase::all_of(&Vec::from_iter(cells.iter().map(Cell::to_string)));
                phrase!("case-aim-eat", snake, cells, ticks)
            }
            Self::KeepDestination { .. } => phrase!("case-aim-keep", snake),
        }
    }
}

/// A match, with what has been seen of the snake that is judged.
#[derive(Clone)]
pub struct Play {
    pub game: Match,
    seat: Seat,
    /// The cells that each snake's head has been on, until its first crash.
    trails: Vec<Vec<Cell>>,
    new_food: Vec<Food>,
    /// How many of the aim's pieces have been eaten.
    eaten: usize,
    destination: Option<Destination>,
}

impl Play {
    pub fn new(game: Match, seat: Seat) -> Self {
        let trails = game.world().snakes().iter().map(|snake| vec![snake.head()]).collect();
        Self { game, seat, trails, new_food: Vec::new(), eaten: 0, destination: None }
    }

    pub fn name(&self) -> Phrase {
        let colour = self.game.world().colour_of(self.seat).expect("a drawn snake has a colour");
        Phrase::label("snake-colour", colour)
    }

    pub fn diagram(&self, start: &World) -> Picture {
        diagram(start, &self.trails, self.seat, &self.new_food)
    }

    /// Looks at the tick that has just been played from the position `before`. Returns `None` while
    /// the case is open, and otherwise whether the snake did right, or what it did wrong.
    pub fn judge(&mut self, before: &World, aim: &Aim) -> Option<Result<(), Phrase>> {
        self.note_tick(before);
        let (snake, tick) = (self.name(), before.tick());
        let me = self.game.world().snakes()[self.seat].clone();
        let is_last = tick + 1 == aim.ticks();
        let complaint = match aim {
            Aim::Move { moves, .. } if is_last && moves.contains(&me.heading) => {
                return Some(Ok(()));
            }
            Aim::Move { .. } if is_last => {
                phrase!(
                    "case-wrong-move",
                    snake,
                    tick,
                    way = Phrase::label("direction", me.heading)
                )
            }
            _ if !me.is_on_board() => phrase!("case-crashed", snake, tick),
            Aim::Move { .. } => return None,
            &Aim::Eat { ref cells, ticks } => {
                let is_meal = me.head() == cells[self.eaten] && before.food_at(me.head()).is_some();
                self.eaten += usize::from(is_meal);
                match cells.get(self.eaten) {
                    None => return Some(Ok(())),
                    Some(cell) if is_last => phrase!("case-not-eaten", snake, cell, ticks),
                    Some(_) => return None,
                }
            }
            Aim::KeepDestination { .. } => match self.fault_in_destination(before) {
                Some(complaint) => complaint,
                None => return is_last.then_some(Ok(())),
            },
        };
        Some(Err(complaint))
    }

    /// Replays a failed play, given every snake's move on each tick, and finds the last tick on which other
    /// moves could still have met the aim. This play must be unplayed, and of shipped agents, since the
    /// student's work cannot be steered.
    pub fn tick_of_mistake(mut self, moves: &[Vec<Direction>], aim: &Aim) -> u32 {
        let last = moves.len() - 1;
        if matches!(aim, Aim::KeepDestination { .. }) {
            return last as u32;
        }
        let after = |moves| {
            let before = self.game.world().clone();
            self.game.decide();
            self.game.apply(moves);
            self.judge(&before, aim);
            self.clone()
        };
        let later = Vec::from_iter(moves[..last].iter().map(after));
        later.partition_point(|play| play.clone().steered_to(aim).is_some()) as u32
    }

    fn note_tick(&mut self, before: &World) {
        let snakes = before.snakes().iter().zip(self.game.world().snakes());
        for (trail, (was, now)) in self.trails.iter_mut().zip(snakes) {
            trail.extend((was.crashes == 0).then(|| now.head()));
        }
        // Only the food that a snake could have seen before its move helps to explain that move.
        let is_new = |food: &&Food| food.id.0 as usize >= before.rules().food;
        for &food in before.food().iter().filter(is_new) {
            self.new_food.extend((!self.new_food.contains(&food)).then_some(food));
        }
    }

    fn fault_in_destination(&mut self, before: &World) -> Option<Phrase> {
        let (snake, tick) = (self.name(), before.tick());
        let Some(intent) = self.game.agent(self.seat).and_then(|agent| agent.memory().intent)
        else {
            return Some(phrase!("case-no-destination", snake, tick));
        };
        // A cell is no longer free once the snake has arrived there, or any body covers it.
        let is_worth_reaching = |destination| match destination {
            Destination::Cell(cell) => before.is_free(cell),
            Destination::Food(id) => before.food_by_id(id).is_some(),
            Destination::Player { until, .. } => tick < until,
        };
        let earlier = self.destination.replace(intent.destination)?;
        (earlier != intent.destination && is_worth_reaching(earlier))
            .then(|| phrase!("case-dithers", snake, tick))
    }

    /// Finds moves that meet the aim, by a breadth-first search in which the other snakes play as
    /// usual. Two plays count as the same if the head is in the same place, facing the same way.
    pub fn steered_to(self, aim: &Aim) -> Option<Self> {
        let mut layer = vec![self];
        let mut seen = BTreeSet::new();
        while !layer.is_empty() && !matches!(aim, Aim::KeepDestination { .. }) {
            for mut play in std::mem::take(&mut layer) {
                let (before, mut orders) = (play.game.world().clone(), play.game.decide());
                for direction in before.snakes()[play.seat].choices() {
                    let mut next = play.clone();
                    orders[play.seat] = direction;
                    next.game.apply(&orders);
                    let head = next.game.world().snakes()[play.seat].head();
                    // Only for a move on a given tick is it any use to reach a cell later.
                    let tick = matches!(aim, Aim::Move { .. }).then(|| before.tick());
                    match next.judge(&before, aim) {
                        Some(Ok(())) => return Some(next),
                        None if seen.insert((head, direction as u8, next.eaten, tick)) => {
                            layer.push(next)
                        }
                        _ => {}
                    }
                }
            }
        }
        None
    }
}
