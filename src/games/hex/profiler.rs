//! The report's profiler (4.1): real time for each phase, measured from outside the game.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::base::named::Named;
use crate::games::hex::{Match, Orders, Phase};

struct Span {
    turn: u32,
    /// The phase that was timed, or `None` for the whole turn.
    phase: Option<Phase>,
    start: Duration,
    length: Duration,
}

pub struct Profiler {
    epoch: Instant,
    spans: Vec<Span>,
}

impl Profiler {
    #[expect(clippy::disallowed_methods, reason = "native only, and it decides nothing")]
    pub fn start() -> Self {
        Self { epoch: Instant::now(), spans: Vec::new() }
    }

    pub fn play_turn(&mut self, game: &mut Match) -> Orders {
        let (turn, start) = (game.world().turn() + 1, self.epoch.elapsed());
        let mut starts = Vec::with_capacity(Phase::ALL.len());
        let orders = game.step_in_phases(&mut |phase| starts.push((phase, self.epoch.elapsed())));
        let end = self.epoch.elapsed();
        self.spans.push(Span { turn, phase: None, start, length: end - start });
        for (index, &(phase, start)) in starts.iter().enumerate() {
            let end = starts.get(index + 1).map_or(end, |&(_, next)| next);
            self.spans.push(Span { turn, phase: Some(phase), start, length: end - start });
        }
        orders
    }

    pub fn slowest_turn(&self) -> Duration {
        self.spans.iter().map(|span| span.length).max().unwrap_or_default()
    }

    /// The Trace Event format, which Chrome's Performance panel and Perfetto open.
    pub fn chrome_trace(&self) -> Value {
        // Times are in eighths of a microsecond, which are exact in binary. Otherwise rounding
        // makes neighbouring spans overlap, and Perfetto drops them.
        let micros = |time: Duration| (time.as_nanos() / 125) as f64 / 8.0;
        let event = |span: &Span| {
            json!({
                "name": span.phase.map_or("turn", Named::name), "ph": "X", "pid": 1, "tid": 1,
                "ts": micros(span.start), "dur": micros(span.start + span.length) - micros(span.start), "args": {"turn": span.turn},
            })
        };
        json!({"traceEvents": Vec::from_iter(self.spans.iter().map(event))})
    }
}
