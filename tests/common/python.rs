//! Stands in for the page's sandboxes, with the same module under `python3`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use vivarium::ui::programs::{Report, Request, SandboxId};
use vivarium::ui::{Action, App, Effect};

const SERVE: &str = "import os, sys, vivarium
for line in os.fdopen(os.dup(0)): print(vivarium._serve_page(line), flush=True)";

#[derive(Default)]
pub struct Sandboxes {
    running: BTreeMap<SandboxId, Interpreter>,
    /// How many have been started.
    pub opened: usize,
}

struct Interpreter(Child, BufReader<ChildStdout>);

impl Interpreter {
    fn start() -> Self {
        let mut command = Command::new("python3");
        command
            .args(["-B", "-c", SERVE])
            .env("PYTHONPATH", "www/python")
            .env("PYTHONHASHSEED", "0");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    fn answer(&mut self, question: &str) -> String {
        let mut line = String::new();
        writeln!(self.0.stdin.as_ref().unwrap(), "{question}").unwrap();
        self.1.read_line(&mut line).unwrap();
        line
    }
}

impl Drop for Interpreter {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Sandboxes {
    /// Answers until the app asks no more. Returns its other effects.
    pub fn serve(&mut self, app: &mut App) -> Vec<Effect> {
        let mut others = Vec::new();
        while let effects @ [_, ..] = &app.take_effects()[..] {
            for effect in effects {
                match effect {
                    Effect::Python(id, request) => self
                        .carry_out(*id, request)
                        .into_iter()
                        .for_each(|it| app.update(Action::Python(*id, it))),
                    other => others.push(other.clone()),
                }
            }
        }
        others
    }

    fn carry_out(&mut self, id: SandboxId, request: &Request) -> Option<Report> {
        match request {
            Request::Open => {
                self.running.insert(id, Interpreter::start());
                self.opened += 1;
                Some(Report::Ready)
            }
            Request::Ask { text, .. } => {
                Some(Report::Answer(self.running.get_mut(&id)?.answer(text)))
            }
            Request::Hurry => None,
            Request::Close => self.running.remove(&id).and(None),
        }
    }
}
