//! Running programs as the page does, in the sandbox. Whatever grades a program uses this.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::Poll;

use anyhow::anyhow;

use super::deno::{Deno, find_deno, own_folder};
use crate::base::language::Lang;
use crate::base::settings::Settings;
use crate::cli::interruption;
use crate::phrase;
use crate::sim::program::sandbox::{Budget, FILES, Outcome, Question, SessionId, edition};
use crate::sim::program::{Failure, Launcher, Process, Program, Received};

const PYTHON_VARIABLE: &str = "VIVARIUM_PYTHON";
const STARTING_SECONDS: f64 = 300.0;

/// The two things that a sandbox is started from.
#[derive(Clone)]
pub struct Installation {
    pub deno: PathBuf,
    /// The folder that holds the sandbox's [`FILES`].
    pub python: PathBuf,
}

impl Installation {
    pub fn find() -> Result<Self, Failure> {
        let usual = own_folder()
            .into_iter()
            .flat_map(|it| [it.join("python"), it.join("../../dist/python")]);
        let folders = match env::var_os(PYTHON_VARIABLE) {
            Some(folder) => vec![folder.into()],
            None => {
                usual.chain([Path::new(env!("CARGO_MANIFEST_DIR")).join("dist/python")]).collect()
            }
        };
        let is_whole = |folder: &PathBuf| FILES.iter().all(|name| folder.join(name).is_file());
        let python = folders.into_iter().find(is_whole);
        let python = python.ok_or(Failure::of_the_machine(phrase!("no-python-folder")))?;
        Ok(Self { deno: find_deno()?, python })
    }

    /// Starts a sandbox, and waits until it is ready for questions.
    pub fn start(&self) -> Result<Deno, Failure> {
        let deno = Deno::start(&self.deno, &self.python)?;
        let folder = self.python.display().to_string();
        let unloaded =
            |failure: Failure| Failure { reason: phrase!("python-not-loaded", folder), ..failure };
        if deno.receive(STARTING_SECONDS).map_err(unloaded)? != edition().as_bytes() {
            return Err(Failure::of_the_machine(phrase!("python-of-another-release", folder)));
        }
        Ok(deno)
    }
}

/// A sandbox for each thread. One process serves many students in turn, since every seat has an
/// interpreter of its own that can reach nothing else in that process.
pub struct Sandboxes {
    pub installation: Installation,
    budget: Budget,
    running: Mutex<Running>,
}

#[derive(Default)]
struct Running {
    /// The main thread has no number.
    of_threads: BTreeMap<Option<usize>, Shared>,
    /// The sandbox that was started to check the installation, until a thread takes it.
    spare: Option<Deno>,
}

type Shared = Arc<Mutex<Sandbox>>;

struct Sandbox {
    /// The process, or the reason why it was ended.
    deno: Result<Deno, Failure>,
    latest_session: SessionId,
    ended: Vec<SessionId>,
    is_bloated: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics with it")
}

impl Sandboxes {
    /// Starts the first sandbox, so that a missing one is reported before anybody is marked.
    pub fn start(settings: &Settings) -> anyhow::Result<Self> {
        let budget = Budget::like(super::timeout_seconds(settings)?);
        let in_words = |failure: Failure| {
            let message = Lang::En.say(&phrase!("sandbox-unavailable", failure));
            anyhow!(format!("{message}\n{}", failure.output).trim_end().to_owned())
        };
        interruption::catch()?;
        let installation = Installation::find().map_err(in_words)?;
        let spare = Some(installation.start().map_err(in_words)?);
        Ok(Self {
            installation,
            budget,
            running: Mutex::new(Running { spare, ..Running::default() }),
        })
    }

    /// Returns this thread's sandbox. A new one replaces one that has failed, or that is idle and bloated.
    fn of_this_thread(&self) -> Result<Shared, Failure> {
        let thread = rayon::current_thread_index();
        let (old, spare) = {
            let mut running = lock(&self.running);
            (running.of_threads.remove(&thread), running.spare.take())
        };
        let is_usable = |shared: &Shared| {
            let (is_idle, sandbox) = (Arc::strong_count(shared) == 1, lock(shared));
            sandbox.deno.is_ok() && !(is_idle && sandbox.is_bloated)
        };
        let shared = match old.filter(is_usable) {
            Some(shared) => shared,
            None => {
                let deno = Ok(spare.map_or_else(|| self.installation.start(), Ok)?);
                Arc::new(
                    Sandbox { deno, latest_session: 0, ended: Vec::new(), is_bloated: false }
                        .into(),
                )
            }
        };
        lock(&self.running).of_threads.insert(thread, shared.clone());
        Ok(shared)
    }
}

impl Launcher for Sandboxes {
    fn launch(&self, program: &Program, _: usize) -> Result<Box<dyn Process>, Failure> {
        let sandbox = self.of_this_thread()?;
        lock(&sandbox).latest_session += 1;
        let id = lock(&sandbox).latest_session;
        Ok(Box::new(Session {
            sandbox,
            id,
            program: program.clone(),
            budget: self.budget,
            unsent: None,
        }))
    }
}

struct Session {
    sandbox: Shared,
    id: SessionId,
    program: Program,
    budget: Budget,
    /// The lines to ask next, and whether they are the first.
    unsent: Option<(String, bool)>,
}

impl Process for Session {
    fn send(&mut self, lines: String, is_first: bool) {
        self.unsent = Some((lines, is_first));
    }

    fn receive(&mut self) -> Poll<Result<Received, Failure>> {
        let (lines, is_first) = self.unsent.take().expect("a question comes before its answer");
        let (sandbox, budget) = (&mut *lock(&self.sandbox), self.budget.for_answer(is_first));
        let ended = std::mem::take(&mut sandbox.ended);
        let question =
            Question::new(self.id, ended, is_first.then_some(&self.program), lines, budget);
        let outcome = sandbox.deno.as_ref().map_err(Failure::clone).and_then(|deno| {
            deno.send(question.write().as_bytes());
            Outcome::read(&deno.receive(budget.backstop_seconds())?)
        });
        sandbox.is_bloated = outcome.as_ref().is_ok_and(|outcome| outcome.is_bloated);
        let received = outcome.and_then(Outcome::received);
        if let Err(failure @ Failure { is_of_the_machine: true, .. }) = &received {
            sandbox.deno = Err(failure.clone());
        }
        Poll::Ready(received)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        lock(&self.sandbox).ended.push(self.id);
    }
}
