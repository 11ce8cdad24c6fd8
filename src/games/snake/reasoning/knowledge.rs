//! Holds an agent's knowledge base: the facts and rules that it carries from one tick to the next.
//!
//! On each tick the agent gathers facts from three places, and runs its rules on them:
//!
//! ```text
//! what it sees now   ─┐
//! what it remembered ─┼─> rules ─> beliefs ─> what it remembers for the next tick
//! what it was told   ─┘
//! ```
//!
//! The agent forgets every fact that its rules do not ask it to keep. Rules can therefore drop a
//! belief that is out of date simply by not keeping it. Teammates can also send each other rules,
//! which the agent adds to its own.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::ai::logic::{Fact, LogicError, Program, Rule};
use crate::games::snake::agents::StatementLetter;
use crate::games::snake::reasoning::{Beliefs, Source};
use crate::games::snake::rules::Seat;

/// The agent keeps at most this many unread letters, and drops the oldest. Letters pile up while
/// the agent is off the board, or if its tree never runs the rules.
const MOST_UNREAD: usize = 2000;

/// Something that one reasoning agent can tell another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    /// A fact, such as `food(4,9,5,12)`, which the recipient has the next time that it reasons.
    Fact(Fact),
    /// A rule, which the recipient uses from then on.
    Rule(Arc<Rule>),
}

/// The knowledge base of one agent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Knowledge {
    /// The facts that the agent remembers from the last time that it reasoned, with their sources.
    pub kept: Vec<(Fact, Source)>,
    /// The letters that have arrived since the agent last reasoned, the oldest first.
    unread: VecDeque<StatementLetter>,
    /// The agent's own rules, followed by any that it has learnt. This is `None` until the agent
    /// first reasons.
    program: Option<Arc<Program>>,
    /// Each rule that the agent has learnt, with the teammate who sent it and the tick of sending.
    pub learnt: Vec<(Arc<Rule>, Seat, u32)>,
    /// The error that stopped the rules, if any. Once this is set, the rules are no longer run.
    pub fault: Option<LogicError>,
}

impl Knowledge {
    /// Stores a letter until the agent next reasons.
    pub fn hear(&mut self, letter: StatementLetter) {
        self.unread.push_back(letter);
        if self.unread.len() > MOST_UNREAD {
            self.unread.pop_front();
        }
    }

    /// Forgets all the rules, and any error that they caused. The facts are kept.
    pub fn forget_rules(&mut self) {
        self.program = None;
        self.learnt.clear();
        self.fault = None;
    }

    /// Runs the rules on the percepts (what the agent senses now) and on all that it has remembered
    /// and been told. Returns `None` if the rules fail now or have failed before.
    ///
    /// `own_rules` gives the rules that the agent starts with, and is called only if it has none
    /// yet.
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

        let mut given = Vec::with_capacity(percepts.len() + self.kept.len() + self.unread.len());
        for fact in percepts {
            given.push((fact, Source::Perceived(tick)));
        }
        given.append(&mut self.kept);
        for letter in std::mem::take(&mut self.unread) {
            match letter.message {
                Statement::Fact(fact) => given.push((fact, Source::Told(letter.from, letter.sent))),
                Statement::Rule(rule) => {
                    if let Some(extended) = with_new_rule(&program, &rule) {
                        program = Arc::new(extended);
                        self.learnt.push((rule, letter.from, letter.sent));
                    }
                }
            }
        }
        self.program = Some(Arc::clone(&program));

        match Beliefs::infer(tick, program, given) {
            Ok(beliefs) => {
                self.kept = beliefs.kept();
                Some(beliefs)
            }
            Err(fault) => {
                self.fault = Some(fault);
                None
            }
        }
    }
}

/// Returns the program with one more rule. Returns `None` if the program already has the rule, or
/// cannot accept it. A rule is refused if it would make a fact depend on its own absence, as
/// `p :- not q` does when the program has `q :- not p`.
fn with_new_rule(program: &Program, rule: &Arc<Rule>) -> Option<Program> {
    if program.rules.iter().any(|known| known.text == rule.text) {
        return None;
    }
    let mut rules = program.rules.to_vec();
    rules.push(Arc::clone(rule));
    Program::new(rules).ok()
}
