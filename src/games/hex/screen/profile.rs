//! The report's profiler (4.1), as bars.

use super::HexView;
use crate::base::named::Named;
use crate::games::hex::{Match, Phase};
use crate::say;
use crate::ui::{Element, Page, el};

/// Browsers blur their clocks, so a turn is timed over and over, for about this long.
const PROFILE_MS: f64 = 5.0;
const MOST_REPEATS: u32 = 200;

pub fn panel(page: &Page, shown: &HexView) -> Option<Element> {
    let (lang, nodes) = (page.lang(), shown.playback.thinking().as_ref()?.cost);
    let milliseconds = measure(shown.game(), page.host.now_ms);
    let longest = milliseconds.into_iter().fold(f64::MIN_POSITIVE, f64::max);
    let bar = |(&phase, time): (&Phase, f64)| {
        let fill = el("i").attr("style", format!("width:{}%", (100.0 * time / longest) as u32));
        let figure = say!(lang, "microseconds", count = (time * 1000.0).round() as u32);
        [
            el("span").with(lang.label("phase", phase)),
            el("span.bar").with(fill),
            el("b").with(figure),
        ]
    };
    let bars = el("div.bars").with_all(Phase::ALL.iter().zip(milliseconds).flat_map(bar));
    Some(el("div.stack").with(bars).with(el("p.detail").with(say!(lang, "about-profile", nodes))))
}

/// Mean milliseconds in each [`Phase`] of the coming turn.
fn measure(game: &Match, now_ms: fn() -> f64) -> [f64; 4] {
    let (mut totals, mut repeats, start) = ([0.0; 4], 0, now_ms());
    while repeats == 0 || (repeats < MOST_REPEATS && now_ms() - start < PROFILE_MS) {
        let mut last = None;
        let mut lap = |next: Option<Phase>| {
            let now = now_ms();
            if let Some((phase, since)) = std::mem::replace(&mut last, next.map(|next| (next, now)))
            {
                totals[phase as usize] += now - since;
            }
        };
        game.clone().step_in_phases(&mut |phase| lap(Some(phase)));
        lap(None);
        repeats += 1;
    }
    totals.map(|total| total / f64::from(repeats))
}
