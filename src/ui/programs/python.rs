//! The page's sandboxes, and which programs a person has agreed to run.

use std::rc::Rc;

use super::{Report, Request, Sandbox, SandboxId};
use crate::sim::program::Program;

pub struct Python {
    /// The one for the person's own programs comes first.
    sandboxes: Vec<Rc<Sandbox>>,
    approved: Vec<Program>,
    next_id: SandboxId,
}

impl Default for Python {
    fn default() -> Self {
        Self { sandboxes: vec![Sandbox::new(0)], approved: Vec::new(), next_id: 1 }
    }
}

impl Python {
    pub fn own(&self) -> &Rc<Sandbox> {
        &self.sandboxes[0]
    }

    /// Returns a sandbox for a long job, so that stopping another program cannot disturb that job.
    /// It is closed once it is dropped.
    pub fn fresh(&mut self) -> Rc<Sandbox> {
        self.next_id += 1;
        self.sandboxes.push_mut(Sandbox::new(self.next_id - 1)).clone()
    }

    /// Code that came in a link runs only once a person has seen it and pressed Run.
    pub fn is_approved(&self, program: &Program) -> bool {
        self.approved.contains(program)
    }

    pub fn approve(&mut self, program: &Program) {
        if !self.is_approved(program) {
            self.approved.push(program.clone());
        }
    }

    pub fn hear(&mut self, id: SandboxId, report: Report) {
        self.sandboxes
            .iter()
            .filter(|it| it.id == id)
            .take(1)
            .for_each(|it| it.hear(report.clone()));
    }

    pub fn take_requests(&mut self) -> Vec<(SandboxId, Request)> {
        let dropped = self.sandboxes.extract_if(1.., |it| Rc::strong_count(it) == 1);
        let mut requests = Vec::from_iter(dropped.map(|it| (it.id, Request::Close)));
        for sandbox in &self.sandboxes {
            // A sandbox that is closed may have to open again at once.
            requests
                .extend(std::iter::from_fn(|| sandbox.next_request()).map(|it| (sandbox.id, it)));
        }
        requests
    }
}
