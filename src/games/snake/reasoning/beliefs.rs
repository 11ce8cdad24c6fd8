//! What an agent believes on one tick, and where it has each belief from.

use std::sync::Arc;

use super::rulebook::MOST_STEPS;
use crate::ai::logic::{Fact, FactId, LogicError, Model, Program, Value};
use crate::base::geometry::Cell;
use crate::games::snake::rules::Seat;

pub const KEEP: &str = "keep_";
pub const TELL: &str = "tell_";

/// Where a fact is from, if no rule concluded it on this tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The game gave it, on this tick.
    Perceived(u32),
    /// It concluded it on that tick, and has kept it since.
    Concluded(u32),
    /// This teammate sent it on that tick.
    Told(Seat, u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beliefs {
    pub tick: u32,
    pub model: Model,
    /// The rules that it had.
    pub program: Arc<Program>,
    /// Of each fact that it began with, in the model's order.
    sources: Vec<Source>,
}

impl Source {
    pub fn tick(self) -> u32 {
        let (Self::Perceived(tick) | Self::Concluded(tick) | Self::Told(_, tick)) = self;
        tick
    }
}

impl Beliefs {
    /// Of two sources of one fact, the first counts.
    pub(super) fn infer(
        tick: u32,
        program: Arc<Program>,
        given: Vec<(Fact, Source)>,
    ) -> Result<Self, LogicError> {
        let model =
            program.run(given.iter().map(|(fact, _)| fact.clone()).collect(), MOST_STEPS)?;
        let mut sources = Vec::new();
        for (fact, source) in &given {
            sources.extend((model.find(fact) == Some(sources.len())).then_some(*source));
        }
        Ok(Self { tick, model, program, sources })
    }

    /// `None` for what a rule concluded on this tick.
    pub fn source(&self, id: FactId) -> Option<Source> {
        self.sources.get(id).copied()
    }

    /// `p(…)`, for each `PREFIXp(…)` that it believes.
    pub(super) fn marked(&self, prefix: &str) -> impl Iterator<Item = (FactId, Fact)> {
        let plain = move |id| {
            Some((
                id,
                Fact::new(
                    self.model.fact(id).name.strip_prefix(prefix)?,
                    self.model.fact(id).values.clone(),
                ),
            ))
        };
        self.model.ids().filter_map(plain)
    }

    /// What it begins the next tick with. A fact that is only passed along keeps its source.
    pub(super) fn kept(&self) -> Vec<(Fact, Source)> {
        let source_of = |fact: &Fact| {
            self.model
                .find(fact)
                .and_then(|id| self.source(id))
                .unwrap_or(Source::Concluded(self.tick))
        };
        self.marked(KEEP).map(|(_, fact)| (fact.clone(), source_of(&fact))).collect()
    }

    /// The cell that a fact's values name, from this place on.
    pub fn cell_in(&self, id: FactId, place: usize) -> Option<Cell> {
        let number = |place| self.model.fact(id).values.get(place).and_then(Value::number);
        Some(Cell::new(number(place)?, number(place + 1)?))
    }

    /// Each cell that it wants, and how much, in the order of the cells.
    pub fn wants(&self) -> impl Iterator<Item = (FactId, Cell, i32)> {
        self.model.all("want", 3).filter_map(|id| {
            Some((id, self.cell_in(id, 0)?, self.model.fact(id).values[2].number()?))
        })
    }

    /// The food that it goes on believing in, with its value.
    pub fn food(&self) -> impl Iterator<Item = (FactId, Cell, i32)> {
        let piece = |kept: FactId| {
            let fact = self.model.fact(kept);
            let id = self.model.find(&Fact::new("food", fact.values.clone())).unwrap_or(kept);
            Some((id, self.cell_in(id, 0)?, fact.values[2].number()?))
        };
        self.model.all("keep_food", 4).filter_map(piece)
    }
}
