//! One condition on one seed. It is played a tick at a time, so that a page never freezes.

use crate::ai::tree::TreeError;
use crate::base::language::Phrase;
use crate::base::settings::Settings;
use crate::sim::Configurable;
use crate::sim::keys::SEED;

/// What an experiment needs of a game.
pub trait Measurable: Configurable {
    /// The settings of a condition's match on this seed.
    fn on_seed(condition: Settings, seed: u32) -> Settings {
        condition.with(SEED, seed)
    }

    /// Once the match is over.
    fn measure(&self, seed: u32) -> Measurement;

    /// What its [`Measurement::score`] is.
    fn score_heading() -> Phrase;
}

/// Figures are in thousandths, so that a CSV holds them exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Measurement {
    pub seed: u32,
    /// By the team. `None` with nobody to beat.
    pub won: Option<bool>,
    pub score: Option<i64>,
    pub crashes: Option<i64>,
}

type Progress = Result<Option<Measurement>, TreeError>;

pub struct Trial(Box<dyn FnMut() -> Progress>);

impl Trial {
    pub fn new<G: Measurable>(mut game: G, seed: u32) -> Self {
        Self(Box::new(move || {
            game.step();
            game.endless_loop().map_or_else(|| Ok(game.is_over().then(|| game.measure(seed))), Err)
        }))
    }

    /// Gives the measurement after the last tick. Fails if the tree loops without end.
    pub fn step(&mut self) -> Progress {
        self.0()
    }

    pub fn finish(mut self) -> Result<Measurement, TreeError> {
        loop {
            if let Some(measurement) = self.step()? {
                return Ok(measurement);
            }
        }
    }
}
