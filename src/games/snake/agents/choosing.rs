//! What strategies have in common: taking a destination, and telling the team of it.

use super::{Destination, Drawback, Intent, Message, Mind, StrategyName};
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::rules::Food;

/// Worse pieces of food than this many are not worth a line in the inspector.
const MOST_EXPLAINED: usize = 5;
/// Drawing until a cell fits costs the same on any size of board. Listing the cells would not.
pub(super) const MOST_DRAWS: usize = 100;

impl Mind<'_> {
    /// Takes a new destination, and claims it if it is food. Fails if it is known to be out of reach.
    pub(crate) fn choose(&mut self, strategy: StrategyName, destination: Destination) -> Status {
        if self.unreachable.contains(&destination) {
            return Status::Failure;
        }
        self.give_up();
        self.memory.intent = Some(Intent { strategy, destination, since: self.world.tick() });
        self.memory.claimed =
            if let Destination::Food(id) = destination { self.world.food_by_id(id) } else { None };
        self.memory.claimed.into_iter().for_each(|food| self.tell_team(Message::Claim(food)));
        Status::Success
    }

    /// The same, but a destination that it already has is not claimed again.
    pub(crate) fn keep_or_choose(
        &mut self,
        strategy: StrategyName,
        destination: Destination,
    ) -> Status {
        let is_kept = self
            .memory
            .intent
            .is_some_and(|it| (it.strategy, it.destination) == (strategy, destination));
        if is_kept { Status::Success } else { self.choose(strategy, destination) }
    }

    /// Takes the food of lowest rank that is on offer; of equals, the oldest.
    pub(super) fn choose_food(
        &mut self,
        strategy: StrategyName,
        rank: &dyn Fn(&Food) -> i32,
    ) -> Status {
        self.choose_food_among(self.world.food().to_vec(), strategy, rank)
    }

    pub(super) fn choose_food_among(
        &mut self,
        mut ranked: Vec<Food>,
        strategy: StrategyName,
        rank: &dyn Fn(&Food) -> i32,
    ) -> Status {
        ranked.sort_by_key(rank);
        let chosen = ranked.iter().position(|food| self.obstacle(food).is_none());
        if self.thought.is_some() {
            let (better, worse) = ranked.split_at(chosen.unwrap_or(ranked.len()));
            let barred = better.iter().filter_map(|food| Some((*food, self.obstacle(food)?)));
            let worse = worse.iter().skip(1).take(MOST_EXPLAINED.saturating_sub(better.len()));
            let outranked = worse.map(|food| (*food, Drawback::Outranked(strategy, rank(food))));
            let passed_over = barred.chain(outranked).collect();
            self.record(|thought| thought.passed_over = passed_over);
        }
        chosen.map_or(Status::Failure, |place| {
            self.choose(strategy, Destination::Food(ranked[place].id))
        })
    }

    /// Why a piece of food is not on offer.
    fn obstacle(&self, food: &Food) -> Option<Drawback> {
        let is_unreachable = self.unreachable.contains(&Destination::Food(food.id))
            || !self.world.is_within_reach(food.at);
        let claim = self.memory.claim_on(food.id).copied().map(Drawback::Claimed);
        claim.or(is_unreachable.then_some(Drawback::Unreachable))
    }

    /// Heads for one of the cells across the player's way, for so many ticks.
    pub(super) fn chase_player(
        &mut self,
        strategy: StrategyName,
        approach: usize,
        ticks: u32,
    ) -> Status {
        if self.opponent().is_none() {
            return Status::Failure;
        }
        self.choose(strategy, Destination::Player { approach, until: self.world.tick() + ticks })
    }

    pub(super) fn random_free_cell(&mut self, fits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let (world, grid) = (self.world, self.world.grid());
        let mut draws = (0..MOST_DRAWS).map(|_| grid.cell(self.random.below(grid.area())));
        draws.find(|&cell| fits(cell) && world.is_free(cell) && world.is_within_reach(cell))
    }

    /// Releases its claim, unless it can see that the food is gone.
    pub(super) fn give_up(&mut self) {
        if let Some((_, claimed)) = self.memory.intent.take().zip(self.memory.claimed.take()) {
            let is_out_of_sight =
                self.sight.is_some_and(|sight| !self.world.sees(self.seat, sight, claimed.at));
            let food = self.world.food_by_id(claimed.id).or(is_out_of_sight.then_some(claimed));
            food.into_iter().for_each(|food| self.tell_team(Message::Release(food)));
        }
    }
}
