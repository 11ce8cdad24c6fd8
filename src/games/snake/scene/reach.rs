//! Finds goals that no play could reach, so that the editor can warn their author.
//!
//! Each limit assumes the best of luck, such as gold appearing just ahead of the player on every tick.
//! So a goal beyond its limit is impossible, while one within it may still be.

use super::{Measure, Scene};
use crate::base::language::Phrase;
use crate::base::settings::Settings;
use crate::games::snake::rules::{CRASH_PENALTY, FOOD_VALUES, RESPAWN};
use crate::games::snake::settings::read_setup_on;
use crate::games::snake::{Match, Setup};
use crate::phrase;

impl Scene {
    /// Says why the goal's third star cannot be earned, if it cannot.
    pub fn unreachable_goal(&self) -> Option<Phrase> {
        let goal = self.goal.filter(|_| self.check().is_ok())?;
        let game = Match::new(
            read_setup_on(Some(self.clone().into()), &Settings::default(), 0, true).ok()?,
        );
        let agents = game.world().team().len();
        match goal.measure {
            Measure::Collisions if agents < 2 => Some(phrase!("goal-needs-agents", count = 2)),
            Measure::Steals | Measure::Traps if agents == 0 => {
                Some(phrase!("goal-needs-agents", count = 1))
            }
            Measure::Stealth if agents > 0 && game.setup().sight.is_none() => {
                Some(phrase!("goal-needs-sight"))
            }
            measure => {
                let best = self.best_figure(measure, &game);
                (goal.stars_for(best) < 3)
                    .then(|| phrase!("goal-out-of-reach", target = goal.stars[2], best))
            }
        }
    }

    fn best_figure(&self, measure: Measure, game: &Match) -> i32 {
        let (world, &Setup { ticks, .. }) = (game.world(), game.setup());
        // No new food appears until a snake has reached some, from where it is or from its start.
        let places = world
            .snakes()
            .iter()
            .flat_map(|snake| snake.body().first().copied().into_iter().chain([snake.start.cell]));
        let trips = places
            .flat_map(|place| world.food().iter().map(move |food| world.distance(place, food.at)));
        let first_meal = if self.sets_food() { trips.min().unwrap_or(u32::MAX) } else { 1 };
        let meals = (ticks + 1).saturating_sub(first_meal) as i32;
        let points = meals * FOOD_VALUES[FOOD_VALUES.len() - 1];
        let (crashes_of_one, agents) = (ticks.div_ceil(RESPAWN) as i32, world.team().len() as i32);
        match measure {
            Measure::Points => measure.of(game) + points,
            Measure::Lead => {
                measure.of(game) + points + agents.min(1) * crashes_of_one * CRASH_PENALTY
            }
            Measure::Stealth => points,
            Measure::Steals => meals,
            Measure::Collisions | Measure::Traps => agents * crashes_of_one,
            Measure::Crashes => 0,
        }
    }
}
