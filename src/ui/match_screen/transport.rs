//! The playback controls of a match.

use super::dialogs::FORK;
use super::{MatchMessage, MatchScreen, MatchView};
use crate::base::language::{Lang, Phrase};
use crate::say;
use crate::sim::Landmark;
use crate::ui::keys::SPEED;
use crate::ui::panes::Framing;
use crate::ui::widgets::{icon_button, slider, toggle};
use crate::ui::{Action, Element, Field, Page, Panel, PlayState, el, icons};

const SLOW: &str = "0.5";
/// Places along the slider. Landmarks that fall on one place are drawn once.
const MARK_PLACES: u32 = 400;

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn main_button(&self, lang: Lang) -> Element {
        let (path, label) = match self.play {
            PlayState::Countdown(_) | PlayState::Playing | PlayState::Seeking => {
                (icons::PAUSE, say!(lang, "pause"))
            }
            PlayState::Ready | PlayState::Paused => (icons::PLAY, say!(lang, "run")),
            PlayState::Over if self.original.is_some() => {
                (icons::AGAIN, say!(lang, "watch-both-again"))
            }
            PlayState::Over => (icons::AGAIN, say!(lang, "play-again")),
        };
        icon_button(path, label, MatchMessage::TogglePause).flag("data-main", true)
    }

    pub(super) fn transport(&self, page: &Page) -> Element {
        let lang = page.lang();
        let jump = |path, label: String, is_ahead| match self.next_landmark(is_ahead) {
            Some((tick, landmark)) => {
                let label = format!("{label} · {}", self.landmark_in_words(lang, tick, landmark));
                icon_button(path, label, MatchMessage::Jump(tick, landmark))
            }
            None => icon_button(path, label, MatchMessage::Seek(0)).flag("disabled", true),
        };
        let track = el("div.track")
            .with(jump(icons::MARK_BEHIND, say!(lang, "previous-mark"), false))
            .with(self.timeline_slider(lang))
            .with(jump(icons::MARK_AHEAD, say!(lang, "next-mark"), true));
        let fork = icon_button(icons::FORK, say!(lang, "fork-here"), Action::Open(FORK));
        let fork = fork
            .flag("disabled", self.current.is_over())
            .with(el("span.word").with(say!(lang, "fork")));
        let is_slow = self.options.speed.0 < 1.0;
        let slow = toggle(
            say!(lang, "slow"),
            is_slow,
            Action::set(SPEED, if is_slow { "" } else { SLOW }),
        );
        el("div.transport")
            .with(icon_button(icons::TO_START, say!(lang, "to-start"), MatchMessage::Seek(0)))
            .with(icon_button(icons::LEFT, say!(lang, "step-back"), MatchMessage::StepBack))
            .with(self.main_button(lang))
            .with(icon_button(icons::RIGHT, say!(lang, "step-forward"), MatchMessage::StepForward))
            .with(track)
            .with((page.framing != Framing::InAssignment).then_some(fork))
            .with((page.framing == Framing::Whole).then_some(slow.attr("name", "slow")))
            .with(page.shows(Panel::Overlays).then(|| self.overlay_switch(page)))
            .with(self.options.speed.menu(lang))
            .with(self.big_board_button(page))
    }

    fn landmark_in_words(
        &self,
        lang: Lang,
        tick: u32,
        Landmark { kind, agent }: Landmark,
    ) -> String {
        lang.say(
            &Phrase::label("mark", kind)
                .with("name", &self.current.name(lang, agent))
                .with("tick", &tick),
        )
    }

    fn timeline_slider(&self, lang: Lang) -> Element {
        let length = self.length();
        let place = |tick: u32| MARK_PLACES * tick / length;
        let marks = self
            .current
            .timeline()
            .landmarks()
            .chunk_by(|a, b| place(a.0) == place(b.0))
            .map(|marks| marks[0]);
        let mark = |(tick, landmark): (u32, Landmark)| {
            let style = format!(
                "left:calc({} * 100% / {MARK_PLACES});background:{}",
                place(tick),
                self.current.colour(landmark.agent)
            );
            el("i")
                .attr("data-mark", landmark.kind)
                .attr("style", style)
                .attr("title", self.landmark_in_words(lang, tick, landmark))
                .on_click(MatchMessage::Jump(tick, landmark))
        };
        let field = Field::new("timeline", |tick| MatchMessage::Seek(tick.parse().unwrap_or(0)));
        let thumb =
            slider(field, say!(lang, "timeline"), self.named_tick() as usize, length as usize);
        el("div.timeline")
            .with(el("div.marks").with_all(marks.filter(|_| self.seeking.is_none()).map(mark)))
            .with(thumb.attr("style", format!("--played:{}%", 100 * self.last_tick() / length)))
    }
}
