//! What a reasoner carries from one tick to the next: facts, unread letters, and its rules.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::ai::logic::{Fact, LogicError, Program, Rule};
use crate::games::snake::agents::StatementLetter;
use crate::games::snake::reasoning::{Beliefs, Source};
use crate::games::snake::rules::Seat;

/// An agent that is off the board, or does not reason, keeps only the latest so many.
const MOST_UNREAD: usize = 2000;

/// What one reasoner can tell another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Fact(Fact),
    Rule(Arc<Rule>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Knowledge {
    pub kept: Vec<(Fact, Source)>,
    unread: VecDeque<StatementLetter>,
    /// Its own rules and those that it was told. `None` until it first reasons.
    program: Option<Arc<Program>>,
    /// Each rule that it was told, by whom, and on which tick.
    pub learnt: Vec<(Arc<Rule>, Seat, u32)>,
    /// Why its rules once could not be finished. They are not run again.
    pub fault: Option<LogicError>,
}

impl Knowledge {
    pub fn hear(&mut self, letter: StatementLetter) {
        self.unread.push_back(letter);
        if self.unread.len() > MOST_UNREAD {
            self.unread.pop_front();
        }
    }

    pub fn forget_rules(&mut self) {
        (self.program, self.learnt, self.fault) = Default::default();
    }

    /// Runs its rules, which are `own_rules` at first, on these percepts and all that it has kept and heard.
    pub(super) fn think(
        &mut self,
        tick: u32,
        percepts: Vec<Fact>,
        own_rules: impl FnOnce() -> Arc<Program>,
    ) -> Option<Beliefs> {
        if self.fault.is_some() {
            return None;
        }
        let mut program = self.program.take().unwrap_or_else(own_rules);
        let mut given =
            Vec::from_iter(percepts.into_iter().map(|fact| (fact, Source::Perceived(tick))));
        given.append(&mut self.kept);
        for letter in std::mem::take(&mut self.unread) {
            match letter.message {
                Statement::Fact(fact) => given.push((fact, Source::Told(letter.from, letter.sent))),
                Statement::Rule(rule) => {
                    program = self.learn(program, rule, letter.from, letter.sent)
                }
            }
        }
        self.program = Some(program.clone());
        let beliefs =
            Beliefs::infer(tick, program, given).map_err(|fault| self.fault = Some(fault)).ok()?;
        self.kept = beliefs.kept();
        Some(beliefs)
    }

    /// A rule that it has, or that would make a cycle through `not` with its own, is ignored.
    fn learn(
        &mut self,
        program: Arc<Program>,
        rule: Arc<Rule>,
        from: Seat,
        tick: u32,
    ) -> Arc<Program> {
        let is_new = program.rules.iter().all(|known| known.text != rule.text);
        let longer = is_new
            .then(|| Program::new([&program.rules[..], std::slice::from_ref(&rule)].concat()).ok())
            .flatten();
        self.learnt.extend(longer.is_some().then_some((rule, from, tick)));
        longer.map_or(program, Arc::new)
    }
}
