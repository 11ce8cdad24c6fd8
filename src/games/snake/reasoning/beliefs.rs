//! Holds what an agent believes on one tick, and where each belief came from.
//!
//! The agent starts from the facts that it sees, remembers or was told. The agent then applies its
//! rules until no new fact follows, which is called forward chaining. All the facts together are
//! its *beliefs*. A belief can be false, because the board may have changed since it was formed.
//!
//! ```text
//! given:      see(4,9,5)   now(12)
//! rule:       food(X,Y,V,T) :- see(X,Y,V), now(T).
//! concluded:  food(4,9,5,12)
//! ```
//!
//! Each given fact has a [`Source`], so that the inspector can follow a proof back to the moment
//! when some agent saw the food.

use std::cmp::Reverse;
use std::sync::Arc;

use super::rulebook::MOST_STEPS;
use crate::ai::logic::{Fact, FactId, LogicError, Model, Program};
use crate::base::geometry::Cell;
use crate::games::snake::rules::Seat;

/// The prefix of facts to remember. After `keep_p(1)`, the agent starts its next tick with `p(1)`.
pub const KEEP: &str = "keep_";
/// The prefix of facts to send. After `tell_p(1)`, the agent sends `p(1)` to its teammates.
pub const TELL: &str = "tell_";

/// The origin of a fact that the agent had before it ran its rules on this tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The game gave the agent the fact on the given tick.
    Perceived(u32),
    /// The agent concluded the fact on the given tick, and has remembered it since.
    Concluded(u32),
    /// The teammate in the given seat sent the fact on the given tick.
    Told(Seat, u32),
}

impl Source {
    /// Returns the tick on which the fact was perceived, concluded or sent.
    pub fn tick(self) -> u32 {
        match self {
            Self::Perceived(tick) | Self::Concluded(tick) | Self::Told(_, tick) => tick,
        }
    }
}

/// Everything that one agent believes on one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beliefs {
    /// The tick on which the agent formed these beliefs.
    pub tick: u32,
    /// All the facts, both given and concluded. Each conclusion comes with its proof.
    pub model: Model,
    /// The rules that the agent used.
    pub program: Arc<Program>,
    /// The source of each given fact. The model numbers the given facts first, so a fact's id is
    /// also its index in this list.
    sources: Vec<Source>,
}

impl Beliefs {
    /// Runs the rules on the given facts. If a fact is given twice, its first source is kept.
    /// Fails if the rules need too many steps, or compute a number that is too large.
    pub(super) fn infer(
        tick: u32,
        program: Arc<Program>,
        given: Vec<(Fact, Source)>,
    ) -> Result<Self, LogicError> {
        let facts = given.iter().map(|(fact, _)| fact.clone()).collect();
        let model = program.run(facts, MOST_STEPS)?;

        let mut sources = Vec::new();
        for (fact, source) in &given {
            // A new fact has the next unused id. A repeated fact has the id of its first copy.
            let is_first_copy = model.find(fact) == Some(sources.len());
            if is_first_copy {
                sources.push(*source);
            }
        }
        Ok(Self { tick, model, program, sources })
    }

    /// Returns where a given fact came from, or `None` if a rule concluded the fact on this tick.
    pub fn source(&self, id: FactId) -> Option<Source> {
        self.sources.get(id).copied()
    }

    /// Lists the facts whose names start with `prefix`. Each comes with its id, and has the prefix
    /// removed. The prefix `tell_`, for example, turns `tell_head(blue,3,4)` into `head(blue,3,4)`.
    pub(super) fn marked(&self, prefix: &str) -> impl Iterator<Item = (FactId, Fact)> {
        self.model.ids().filter_map(move |id| {
            let fact = self.model.fact(id);
            let name = fact.name.strip_prefix(prefix)?;
            Some((id, Fact::new(name, fact.values.clone())))
        })
    }

    /// Lists the facts that the agent remembers for its next tick. A fact that the agent was given
    /// keeps its source, so the agent still knows who told it and when.
    pub(super) fn kept(&self) -> Vec<(Fact, Source)> {
        let mut kept = Vec::new();
        for (_, fact) in self.marked(KEEP) {
            let earlier_source = self.model.find(&fact).and_then(|id| self.source(id));
            kept.push((fact, earlier_source.unwrap_or(Source::Concluded(self.tick))));
        }
        kept
    }

    /// Reads a cell from two neighbouring values of a fact, where `place` is the index of x. The
    /// fact `head(blue,3,4)` has the cell (3,4) at place 1.
    pub fn cell_in(&self, id: FactId, place: usize) -> Option<Cell> {
        let x = self.number_in(id, place)?;
        let y = self.number_in(id, place + 1)?;
        Some(Cell::new(x, y))
    }

    /// Reads one value of a fact. Returns `None` if the value is missing or is not a number.
    fn number_in(&self, id: FactId, place: usize) -> Option<i32> {
        self.model.fact(id).values.get(place)?.number()
    }

    /// Lists each fact `want(X,Y,W)` as its id, the cell (X,Y), and how much the agent wants to go
    /// there. The list is sorted by X and then by Y.
    pub fn wants(&self) -> impl Iterator<Item = (FactId, Cell, i32)> {
        wants_in(&self.model)
    }

    /// Lists the food that the agent still believes in, from its facts `keep_food(X,Y,V,T)`. Each
    /// piece comes as the id of a fact to explain it, its cell and its value.
    pub fn food(&self) -> impl Iterator<Item = (FactId, Cell, i32)> {
        self.model.all("keep_food", 4).filter_map(|kept_id| {
            // The matching fact `food(X,Y,V,T)` is preferred, since it says who saw the food.
            let sighting = Fact::new("food", self.model.fact(kept_id).values.clone());
            let id = self.model.find(&sighting).unwrap_or(kept_id);
            let cell = self.cell_in(id, 0)?;
            let value = self.number_in(id, 2)?;
            Some((id, cell, value))
        })
    }
}

fn wants_in(model: &Model) -> impl Iterator<Item = (FactId, Cell, i32)> {
    model.all("want", 3).filter_map(|id| {
        let [x, y, strength] = &model.fact(id).values[..] else { return None };
        Some((id, Cell::new(x.number()?, y.number()?), strength.number()?))
    })
}

/// Returns the cell that the rules want most, among those that are possible. A tie goes to the
/// leftmost cell.
pub fn most_wanted_cell(model: &Model, is_possible: impl Fn(Cell) -> bool) -> Option<Cell> {
    let possible = wants_in(model).filter(|&(_, cell, _)| is_possible(cell));
    // `max_by_key` would give a tie to the last cell, so this takes the minimum in reverse order.
    let (_, cell, _) = possible.min_by_key(|&(_, _, strength)| Reverse(strength))?;
    Some(cell)
}
