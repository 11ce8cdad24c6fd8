//! Long jobs, such as an experiment or marking a class. One [`Runner`] does them all, a slice of each
//! frame at a time, so that the page never freezes.

use std::task::Poll;

use super::{Element, Page, PlayState, Readout, Running, el};

const WORK_MS_A_FRAME: f64 = 10.0;
/// Figures that changed on every frame could not be read.
const REPORT_EVERY_MS: f64 = 250.0;

/// Work that is made of many pieces, such as matches or students.
pub trait Job {
    fn status(&self) -> JobStatus;

    /// Counts the pieces that are finished.
    fn finished(&self) -> usize;

    /// Does a little of an unfinished job, such as one tick. Returns `Pending` if a student's program
    /// or the browser has yet to answer.
    fn step(&mut self, page: &mut Page) -> Poll<()>;

    /// Drops the piece that is under way, with any program that it runs, since the job has been paused
    /// or has finished. That piece begins again if the job goes on.
    fn rest(&mut self, page: &Page);

    /// Counts real time against the piece that is under way, for a job that has a time limit.
    fn charge(&mut self, _seconds: f64) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobStatus {
    /// The job lacks something that a person must give it, such as files or consent.
    Unprepared,
    Unfinished,
    Finished,
}

pub struct Runner<J> {
    pub job: J,
    /// Whether the job is switched on. If so, it runs whenever it is unfinished.
    is_on: bool,
    is_waiting: bool,
    reported_ms: f64,
}

impl<J: Job> Runner<J> {
    /// The runner does nothing until it is started.
    pub fn new(job: J) -> Self {
        Self { job, is_on: false, is_waiting: false, reported_ms: 0.0 }
    }

    pub fn started(job: J) -> Self {
        Self { is_on: true, ..Self::new(job) }
    }

    pub fn start(&mut self) {
        self.is_on = true;
    }

    pub fn halt(&mut self, page: &Page) {
        self.is_on = false;
        self.is_waiting = false;
        self.job.rest(page);
    }

    pub fn toggle(&mut self, page: &Page) {
        if self.is_on { self.halt(page) } else { self.start() }
    }

    pub fn is_running(&self) -> bool {
        self.is_on && self.job.status() == JobStatus::Unfinished
    }

    /// Says whether the job is held up by a program that has yet to answer.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting && self.is_running()
    }

    /// Works for one slice. Returns whether it is time to show how far the job has come.
    fn work(&mut self, page: &mut Page) -> bool {
        let now_ms = page.host.now_ms;
        let start_ms = now_ms();
        self.is_waiting = false;
        while self.is_running() && !self.is_waiting && now_ms() - start_ms < WORK_MS_A_FRAME {
            self.is_waiting = self.job.step(page).is_pending();
        }
        if !self.is_running() {
            self.job.rest(page);
        }
        let is_due = !self.is_running() || start_ms - self.reported_ms >= REPORT_EVERY_MS;
        if is_due {
            self.reported_ms = start_ms;
        }
        is_due
    }
}

/// A job goes on behind a dialog, so the runner leaves `pause` alone.
impl<J: Job> Running for Runner<J> {
    fn readout(&self) -> Readout {
        let play = match self.job.status() {
            JobStatus::Unprepared => PlayState::Ready,
            JobStatus::Finished => PlayState::Over,
            JobStatus::Unfinished if self.is_on => PlayState::Playing,
            JobStatus::Unfinished if self.job.finished() == 0 => PlayState::Ready,
            JobStatus::Unfinished => PlayState::Paused,
        };
        Readout { play, tick: self.job.finished(), ..Readout::default() }
    }

    fn play(&mut self, _: &mut Page) {
        self.start();
    }

    fn advance(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        if !self.is_running() {
            return false;
        }
        self.job.charge(elapsed_ms / 1000.0);
        self.work(page)
    }

    fn has_unseen_work(&self) -> bool {
        self.is_running() && !self.is_waiting
    }

    fn keep_results(&mut self, page: &Page) {
        self.is_waiting = false;
        self.job.rest(page);
    }

    /// An answer is taken as soon as it comes, since waiting for a frame would be far slower.
    fn consult(&mut self, page: &mut Page) -> bool {
        self.is_waiting() && self.work(page)
    }
}

pub fn progress_bar(label: &str, [done, all]: [usize; 2]) -> Element {
    el("progress").attr("max", all).attr("value", done).attr("aria-label", label)
}

/// Shows how far a job has come, beside the button that pauses or stops it.
pub fn progress_row(text: String, counts: [usize; 2], button: Element) -> Element {
    let bar = progress_bar(&text, counts);
    el("div.running").with(el("p").with(text)).with(bar).with(button)
}
