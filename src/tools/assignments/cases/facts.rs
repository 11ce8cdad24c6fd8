//! A case that gives a student's rules some facts, and looks at what they conclude.

use std::sync::Arc;
use std::task::Poll;

use itertools::Itertools;
use serde::Deserialize;

use super::{Attempt, Exhibit, Miss, Question};
use crate::ai::logic::{Atom, Fact, LogicError, Model, Program, read_query};
use crate::base::geometry::Cell;
use crate::base::language::{Phrase, Worded};
use crate::games::snake::reasoning::{MOST_STEPS, Rulebook, most_wanted_cell};
use crate::phrase;
use crate::sim::keys::RULES;
use crate::sim::program::{Failure, Launcher};
use crate::sim::{Games, Work};
use crate::tools::assignments::Kind;
use crate::tools::assignments::check::{Table, read_table};

const MOST_FACTS_SHOWN: usize = 8;

struct Facts {
    /// The given facts, as the lecturer wrote them.
    text: String,
    given: Vec<Fact>,
    concludes: Vec<Pattern>,
    never: Vec<Pattern>,
    /// The cell that the rules must want most.
    wants: Option<Cell>,
}

/// A fact in which `_` stands for any value, and its text.
type Pattern = (Atom, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    given: String,
    concludes: Option<Vec<String>>,
    never: Option<Vec<String>>,
    wants: Option<(i32, i32)>,
}

pub(super) fn read(table: Table, _: Kind, _: &Games) -> Result<Vec<Arc<dyn Question>>, Phrase> {
    let written: Written = read_table(table)?;
    let model = Program::read(&written.given)
        .and_then(|program| program.run(Vec::new(), MOST_STEPS))
        .map_err(|error| error.phrase().at("given"))?;
    let patterns = |texts: Option<Vec<String>>, key: &str| {
        let pattern = |text: String| Ok((read_query(&text)?, text.trim().to_owned()));
        let patterns: Result<Vec<Pattern>, _> = texts.into_iter().flatten().map(pattern).collect();
        patterns.map_err(|error: LogicError| error.phrase().at(key))
    };
    let facts = Facts {
        text: written.given.trim().into(),
        given: model.ids().map(|id| model.fact(id).clone()).collect(),
        concludes: patterns(written.concludes, "concludes")?,
        never: patterns(written.never, "never")?,
        wants: written.wants.map(Cell::from),
    };
    if facts.concludes.is_empty() && facts.never.is_empty() && facts.wants.is_none() {
        return Err(phrase!("case-expects-nothing", keys = "concludes, never, wants"));
    }
    Ok(vec![Arc::new(facts)])
}

impl Question for Facts {
    fn begin(self: Arc<Self>, work: &Work, _: &dyn Launcher) -> Result<Attempt, Failure> {
        let rulebook = Rulebook::asked_for(&work.to_setting(RULES)).map_err(|it| it.cause())?;
        let program = rulebook.ok_or(phrase!("work-is-empty"))?.program.clone();
        Ok(Box::new(move |_| {
            let model = program.run(self.given.clone(), MOST_STEPS);
            let model = model.map_err(|error| Failure::from(error.phrase()))?;
            Poll::Ready(Ok(self.miss(&model).into()))
        }))
    }
}

impl Facts {
    fn miss(&self, model: &Model) -> Option<Miss> {
        // Each arm gives the complaint, the predicate that it is about, and the right answer.
        let (complaint, (name, arity), right) = if let Some((atom, fact)) =
            self.concludes.iter().find(|(atom, _)| model.answers(atom).is_empty())
        {
            let right = Exhibit::of_code(fact.clone());
            (phrase!("case-fact-missing", fact), atom.predicate(), right)
        } else if let Some((atom, pattern, id)) = self
            .never
            .iter()
            .find_map(|(atom, pattern)| Some((atom, pattern, *model.answers(atom).first()?)))
        {
            let caption = Some(phrase!("case-no-such-fact", pattern));
            let complaint = phrase!("case-fact-unwanted", fact = model.fact(id).to_string());
            (complaint, atom.predicate(), Exhibit { caption, ..Exhibit::default() })
        } else {
            let cell = self.wants?;
            let complaint = match most_wanted_cell(model, |_| true) {
                Some(own) if own == cell => return None,
                Some(own) => phrase!("case-wants-other", own, cell),
                None => phrase!("case-wants-nothing", cell),
            };
            let caption = Some(phrase!("case-wants-most", cell));
            (complaint, ("want", 3), Exhibit { caption, ..Exhibit::default() })
        };
        let own = model.all(name, arity).take(MOST_FACTS_SHOWN).map(|id| model.fact(id)).join("\n");
        let caption = own.is_empty().then(|| phrase!("case-no-facts", name));
        let own = Exhibit { caption, ..Exhibit::of_code(own) };
        Some(Miss { complaint, tick: None, hint: None, given: self.text.clone(), own, right })
    }
}
