//! The controls of time.

use super::dialogs::FORK;
use super::{MatchMessage, MatchScreen, MatchView};
use crate::base::language::Lang;
use crate::say;
use crate::sim::Landmark;
use crate::ui::keys::SPEED;
use crate::ui::widgets::{icon_button, slider, toggle};
use crate::ui::{Action, Element, Field, PlayState, el, icons};

const SLOW: &str = "0.5";
/// Places along the slider. Landmarks that fall on one place are drawn once.
const MARK_PLACES: u32 = 400;

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn transport(&self, lang: Lang) -> Element {
        let (path, label) = match self.play {
            PlayState::Countdown(_) | PlayState::Playing => (icons::PAUSE, say!(lang, "pause")),
            PlayState::Ready | PlayState::Paused => (icons::PLAY, say!(lang, "run")),
            PlayState::Over => (icons::AGAIN, say!(lang, "play-again")),
        };
        let jump = |path, label, is_ahead| {
            let tick = self.next_landmark(is_ahead);
            icon_button(path, label, MatchMessage::Seek(tick.unwrap_or(0)))
                .flag("disabled", tick.is_none())
        };
        let track = el("div.track")
            .with(jump(icons::MARK_BEHIND, say!(lang, "previous-mark"), false))
            .with(self.timeline_slider(lang))
            .with(jump(icons::MARK_AHEAD, say!(lang, "next-mark"), true));
        let fork = icon_button(icons::FORK, say!(lang, "fork-here"), Action::Open(FORK));
        let is_slow = self.options.speed.0 < 1.0;
        el("div.transport")
            .with(icon_button(icons::TO_START, say!(lang, "to-start"), MatchMessage::Seek(0)))
            .with(icon_button(icons::LEFT, say!(lang, "step-back"), MatchMessage::StepBack))
            .with(icon_button(path, label, MatchMessage::TogglePause).flag("data-main", true))
            .with(icon_button(icons::RIGHT, say!(lang, "step-forward"), MatchMessage::StepForward))
            .with(track)
            .with(
                fork.flag("disabled", self.current.is_over())
                    .with(el("span.roomy").with(say!(lang, "fork"))),
            )
            .with(toggle(
                say!(lang, "slow"),
                is_slow,
                Action::set(SPEED, if is_slow { "" } else { SLOW }),
            ))
            .with(self.options.speed.menu(lang))
    }

    fn timeline_slider(&self, lang: Lang) -> Element {
        let (timeline, length) = (self.current.timeline(), self.current.length());
        let mut marks = Vec::from_iter(
            timeline.landmarks().iter().map(|&(tick, kind)| (MARK_PLACES * tick / length, kind)),
        );
        marks.dedup_by_key(|&mut (place, _)| place);
        let mark = |(place, Landmark(kind))| {
            el("i")
                .attr("data-mark", kind)
                .attr("style", format!("left:calc({place} * 100% / {MARK_PLACES})"))
        };
        let field = Field::new("timeline", |tick| MatchMessage::Seek(tick.parse().unwrap_or(0)));
        let thumb =
            slider(field, say!(lang, "timeline"), self.current.tick() as usize, length as usize);
        el("div.timeline")
            .with(el("div.marks").with_all(marks.into_iter().map(mark)))
            .with(thumb.attr("style", format!("--played:{}%", 100 * timeline.end() / length)))
    }
}
