//! Holds the code that strategies share: taking a destination, and giving it up again.
//!
//! Teammates share out the food with a simple reservation scheme. An agent that chooses a piece of
//! food *claims* it, and its teammates then skip that piece. If the agent changes its mind or
//! crashes, it *releases* the claim, so that the food is not left lying there for ever.

use super::{Destination, Drawback, Intent, Message, Mind, StrategyName};
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::rules::Food;

/// The inspector is told about lower-ranked food only until its list has this many pieces.
const MOST_EXPLAINED: usize = 5;
/// A search for a random cell gives up after this many draws.
pub(super) const MOST_DRAWS: usize = 100;

impl Mind<'_> {
    /// Takes a new destination in place of the old one, and claims it if it is food. Fails if A*
    /// has already found in this tick that the destination cannot be reached.
    pub(crate) fn choose(&mut self, strategy: StrategyName, destination: Destination) -> Status {
        if self.unreachable.contains(&destination) {
            return Status::Failure;
        }
        self.give_up();
        self.memory.intent = Some(Intent { strategy, destination, since: self.world.tick() });
        if let Destination::Food(id) = destination
            && let Some(food) = self.world.food_by_id(id)
        {
            self.memory.claimed = Some(food);
            self.tell_team(Message::Claim(food));
        }
        Status::Success
    }

    /// Works like [`Self::choose`], but does nothing if this strategy has already chosen this
    /// destination. A strategy that runs on every tick would otherwise repeat its claim each time.
    pub(crate) fn keep_or_choose(
        &mut self,
        strategy: StrategyName,
        destination: Destination,
    ) -> Status {
        if let Some(intent) = self.memory.intent
            && intent.strategy == strategy
            && intent.destination == destination
        {
            return Status::Success;
        }
        self.choose(strategy, destination)
    }

    /// Drops the destination. If the agent had claimed food, it releases the claim, unless it can
    /// see that the food is gone.
    pub(super) fn give_up(&mut self) {
        self.memory.intent = None;
        let Some(claimed) = self.memory.claimed.take() else { return };
        if let Some(food) = self.world.food_by_id(claimed.id) {
            self.tell_team(Message::Release(food));
        } else if let Some(sight) = self.sight
            && !self.world.sees(self.seat, sight, claimed.at)
        {
            // The food is out of sight, so it may still be there.
            self.tell_team(Message::Release(claimed));
        }
    }

    /// Chooses the available food to which `rank` gives the lowest number. A tie goes to the
    /// oldest piece. Fails if every piece is claimed or cannot be reached.
    pub(super) fn choose_food(
        &mut self,
        strategy: StrategyName,
        rank: &dyn Fn(&Food) -> i32,
    ) -> Status {
        self.choose_food_among(self.world.food().to_vec(), strategy, rank)
    }

    /// Works like [`Self::choose_food`], but considers only the given pieces.
    pub(super) fn choose_food_among(
        &mut self,
        mut pieces: Vec<Food>,
        strategy: StrategyName,
        rank: &dyn Fn(&Food) -> i32,
    ) -> Status {
        pieces.sort_by_key(rank);
        let chosen = pieces.iter().copied().find(|food| self.why_unavailable(food).is_none());
        if self.thought.is_some() {
            self.record_passed_over(&pieces, chosen, strategy, rank);
        }
        match chosen {
            Some(food) => self.choose(strategy, Destination::Food(food.id)),
            None => Status::Failure,
        }
    }

    /// Returns the reason why the agent may not choose this food, or `None` if it may.
    fn why_unavailable(&self, food: &Food) -> Option<Drawback> {
        if let Some(&letter) = self.memory.claim_on(food.id) {
            return Some(Drawback::Claimed(letter));
        }
        let has_no_path = self.unreachable.contains(&Destination::Food(food.id));
        if has_no_path || !self.world.is_within_reach(food.at) {
            return Some(Drawback::Unreachable);
        }
        None
    }

    /// Tells the inspector why the other pieces were not chosen. The pieces ranked before the
    /// chosen one were unavailable, and the pieces after it were simply worse.
    fn record_passed_over(
        &mut self,
        ranked: &[Food],
        chosen: Option<Food>,
        strategy: StrategyName,
        rank: &dyn Fn(&Food) -> i32,
    ) {
        let mut passed_over = Vec::new();
        let mut is_after_chosen = false;
        for &food in ranked {
            if Some(food) == chosen {
                is_after_chosen = true;
            } else if is_after_chosen {
                if passed_over.len() < MOST_EXPLAINED {
                    passed_over.push((food, Drawback::Outranked(strategy, rank(&food))));
                }
            } else if let Some(drawback) = self.why_unavailable(&food) {
                passed_over.push((food, drawback));
            }
        }
        self.record(|thought| thought.passed_over = passed_over);
    }

    /// Starts to chase the player for `ticks` ticks. `approach` says which of the cells in the
    /// player's way to head for. Fails if the agent sees no player on the board.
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

    /// Draws random cells until one is free and passes the test `is_suitable`. This is called
    /// rejection sampling. Unlike listing every suitable cell, it costs no more on a large board.
    pub(super) fn random_free_cell(&mut self, is_suitable: impl Fn(Cell) -> bool) -> Option<Cell> {
        let grid = self.world.grid();
        for _ in 0..MOST_DRAWS {
            let cell = grid.cell(self.random.below(grid.area()));
            if is_suitable(cell) && self.world.is_free(cell) && self.world.is_within_reach(cell) {
                return Some(cell);
            }
        }
        None
    }
}
