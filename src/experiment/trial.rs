//! One condition on one seed. It is played a tick at a time, so that a page never freezes.

use super::Condition;
use crate::ai::tree::TreeError;
use crate::games::hex;
use crate::games::snake::Match;
use crate::games::snake::rules::{Snake, Winner};
use crate::settings::Setup;
use crate::sim::game::Game;

pub enum Trial {
    Snake(Box<Match>),
    Hex(Box<hex::Match>),
}

/// Figures are in thousandths, so that a CSV holds them exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measurement {
    pub seed: u32,
    /// By the team. `None` with nobody to beat.
    pub won: Option<bool>,
    /// The mean points of an agent, or the turns of a hex run that was won.
    pub score: Option<i64>,
    /// The mean crashes of an agent, in Snake.
    pub crashes: Option<i64>,
}

impl Trial {
    pub fn new(condition: &Condition, seed: u32) -> Self {
        match Setup::read(&condition.settings(seed), seed, false)
            .expect("a condition is checked when it is read")
        {
            Setup::Snake(setup) => Self::Snake(Match::new(setup).into()),
            Setup::Hex(setup) => Self::Hex(hex::Match::new(setup).into()),
        }
    }

    pub fn play(condition: &Condition, seed: u32) -> Result<Measurement, TreeError> {
        let mut trial = Self::new(condition, seed);
        loop {
            if let Some(outcome) = trial.step(seed)? {
                return Ok(outcome);
            }
        }
    }

    /// Gives the outcome after the last tick. Fails if the tree loops without end.
    pub fn step(&mut self, seed: u32) -> Result<Option<Measurement>, TreeError> {
        let (endless_loop, outcome) = match self {
            Self::Snake(game) => {
                game.step();
                (game.endless_loop(), game.is_over().then(|| of_match(game, seed)))
            }
            Self::Hex(run) => {
                run.step();
                (run.endless_loop(), run.is_over().then(|| of_run(run, seed)))
            }
        };
        endless_loop.map_or(Ok(outcome), Err)
    }
}

fn of_match(game: &Match, seed: u32) -> Measurement {
    let team = &game.world().snakes()[game.world().team()];
    let mean = |of: fn(&Snake) -> f64| {
        (!team.is_empty())
            .then(|| (1000.0 * team.iter().map(of).sum::<f64>() / team.len() as f64).round() as i64)
    };
    let won = game.world().winner().map(|winner| winner == Winner::Team);
    Measurement {
        seed,
        won,
        score: mean(|it| it.score.into()),
        crashes: mean(|it| it.crashes.into()),
    }
}

fn of_run(run: &hex::Match, seed: u32) -> Measurement {
    let won = run.world().outcome() == Some(hex::rules::Outcome::Won);
    Measurement {
        seed,
        won: Some(won),
        score: won.then(|| 1000 * i64::from(run.world().turn())),
        crashes: None,
    }
}
