//! Time on the command line. It may end a run, but never changes a result.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// Measures real time.
#[derive(Clone, Copy)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    #[expect(clippy::disallowed_methods, reason = "the command line is native")]
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn seconds(self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }
}

const BEAT: Duration = Duration::from_millis(10);

/// A thread counts these. It cannot count while the process is suspended or the machine is asleep.
static BEATS: AtomicU64 = AtomicU64::new(0);
static COUNTER: LazyLock<()> = LazyLock::new(|| {
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(BEAT);
            BEATS.fetch_add(1, Ordering::Relaxed);
        }
    });
});

/// A time limit that leaves out any time for which this process was suspended, as by Ctrl-Z.
#[derive(Clone, Copy)]
pub struct Deadline {
    pub seconds: f64,
    first_beat: u64,
}

impl Deadline {
    pub fn after(seconds: f64) -> Self {
        LazyLock::force(&COUNTER);
        Self { seconds, first_beat: BEATS.load(Ordering::Relaxed) }
    }

    pub fn has_passed(self) -> bool {
        let beats = BEATS.load(Ordering::Relaxed) - self.first_beat;
        beats as f64 * BEAT.as_secs_f64() > self.seconds
    }
}
