//! What the debugger needs of the lab.

use super::Lab;
use super::program::OwnState;
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::say;
use crate::sim::program::{Ending, Program, Script};
use crate::tools::lab::own::{self, Wanted};
use crate::ui::{Debuggee, Thought};

impl Debuggee for Lab {
    fn thought(&self, program: &Program) -> Option<Thought> {
        let ending = match &self.own.as_ref().filter(|it| it.program == *program)?.state {
            OwnState::Unasked | OwnState::Asking(_) => return None,
            OwnState::Failed(failure) => Ending::Failed(failure.clone()),
            OwnState::Searched { .. } => Ending::Expanded(self.solutions[1].expanded),
            OwnState::Estimated => Ending::Expanded(0),
        };
        Some(Thought { tick: 0, seat: 0, checksum: None, ending })
    }

    fn script(&self, program: &Program, _: &Thought) -> Script {
        let questions = Box::new([own::question(&self.terrain, self.ends)].into_iter());
        Script {
            program: program.clone(),
            seat: 0,
            briefing: own::briefing(&self.terrain, Wanted::Either),
            questions,
        }
    }

    fn thought_in_words(&self, lang: Lang, _: &Thought) -> String {
        match self.own.as_ref().map(|it| &it.state) {
            Some(OwnState::Estimated) => say!(lang, "own-heuristic"),
            _ => say!(lang, "own-search"),
        }
    }

    fn lattice(&self) -> Option<Lattice> {
        (!self.shows_ours).then_some(self.viewport.lattice)
    }

    fn expansion(&self) -> Option<usize> {
        (!self.is_at_end()).then(|| self.expansions())
    }

    fn expanded_cell(&self) -> Option<usize> {
        self.moments().last()?.current.filter(|_| !self.is_at_end())
    }
}
