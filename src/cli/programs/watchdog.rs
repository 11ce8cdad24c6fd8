//! Ends a process that takes too long or writes too much, with any that it has started. Whoever
//! is waiting on its pipes then finds them closed.

use std::fs::File;
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread::sleep;
use std::time::Duration;

use command_group::GroupChild;

use crate::cli::{Deadline, interruption};

const INTERVAL: Duration = Duration::from_millis(20);
/// The time that a program is given to end by itself, or to print where it was interrupted.
const GRACE: Duration = Duration::from_millis(300);
const MOST_UNREAD_LOG_BYTES: u64 = 16_000_000;

#[derive(Clone, Copy)]
pub enum Verdict {
    /// No answer came in this many seconds.
    TooSlow(f64),
    Flooded,
    Interrupted,
}

pub struct Watchdog(Arc<Mutex<Watched>>);

struct Watched {
    child: GroupChild,
    log: File,
    is_python: bool,
    /// When the answer is due, or `None` if none is awaited.
    waiting: Option<Deadline>,
    verdict: Option<Verdict>,
    is_stopped: bool,
}

impl Watchdog {
    pub fn new(child: GroupChild, log: File, is_python: bool) -> Self {
        let watched =
            Watched { child, log, is_python, waiting: None, verdict: None, is_stopped: false };
        let watched = Arc::new(Mutex::new(watched));
        let weak = Arc::downgrade(&watched);
        std::thread::spawn(move || watch(&weak));
        Self(watched)
    }

    fn lock(&self) -> MutexGuard<'_, Watched> {
        self.0.lock().expect("nothing panics with it")
    }

    pub fn allow(&self, seconds: f64) {
        self.lock().waiting = Some(Deadline::after(seconds));
    }

    /// Stops timing the answer. If the watchdog has ended the process, returns the reason.
    pub fn rest(&self) -> Option<Verdict> {
        let mut watched = self.lock();
        watched.waiting = None;
        watched.verdict
    }

    /// Ends the process. Returns its exit status if it ended by itself.
    pub fn stop(&self) -> Option<ExitStatus> {
        self.lock().stop()
    }
}

fn watch(weak: &Weak<Mutex<Watched>>) {
    while let Some(watched) = weak.upgrade() {
        watched.lock().expect("nothing panics with it").look();
        drop(watched);
        sleep(INTERVAL);
    }
}

impl Watched {
    fn look(&mut self) {
        let verdict = match self.waiting {
            _ if self.is_stopped => return,
            _ if interruption::has_come() => Verdict::Interrupted,
            _ if self.log.metadata().is_ok_and(|it| it.len() > MOST_UNREAD_LOG_BYTES) => {
                Verdict::Flooded
            }
            Some(deadline) if deadline.has_passed() => Verdict::TooSlow(deadline.seconds),
            _ => return,
        };
        self.verdict = Some(verdict);
        if self.is_python && matches!(verdict, Verdict::TooSlow(_)) {
            #[cfg(unix)]
            let _ = command_group::UnixChildExt::signal(&self.child, command_group::Signal::SIGINT);
            sleep(GRACE);
        }
        self.kill();
    }

    fn stop(&mut self) -> Option<ExitStatus> {
        let deadline = Deadline::after(GRACE.as_secs_f64());
        while !self.is_stopped && self.status().is_none() && !deadline.has_passed() {
            sleep(Duration::from_millis(1));
        }
        let status = self.status();
        self.kill();
        status
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.inner().try_wait().ok().flatten()
    }

    fn kill(&mut self) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            let _ = self.child.kill();
            let _ = self.child.inner().wait();
        }
    }
}
