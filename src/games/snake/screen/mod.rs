//! Snake in the page.

mod board;
mod caption;
mod cards;
mod controls;
mod crashes;
mod crowd;
mod diagram;
mod effects;
mod floor;
mod front_door;
mod future;
mod labels;
mod messages;
mod overlays;
mod panels;
mod settings;
mod shown;
mod sight;
mod sounds;
mod steering;
mod tabs;
pub mod turning_points;
mod why;

pub use diagram::diagram;
pub use floor::draw_start;
use itertools::Itertools;
pub(super) use messages::with_fate;
pub(super) use panels::snake_badge;
pub use shown::SnakeView;

use super::rules::{Seat, World};
use super::words::{snake_event, snake_name, verdict};
use super::{Overlay, Scene, Setup};
use crate::base::language::Lang;
use crate::say;
use crate::sim::experiment::{Measurable, Measurement};
use crate::ui::challenges::Attempt;
use crate::ui::match_screen::{MatchView, Opening, ShownMatch, Slot, ViewState};
use crate::ui::picture::agent_colour;
use crate::ui::sound::Sound;
use crate::ui::widgets::Legend;
use crate::ui::{Colour, Element, Help, Picture, el};

fn colour_of(seat: Seat, world: &World) -> Colour {
    agent_colour(world.snakes()[seat].colour)
}

impl MatchView for SnakeView {
    type Overlay = Overlay;

    const THINKING: &'static [Overlay] = &[Overlay::Blocked, Overlay::Paths];
    const FOLLOWS_THEME: bool = false;

    fn offers(&self, overlay: Overlay) -> bool {
        match overlay {
            Overlay::Sight => self.setup().sight.is_some(),
            Overlay::LookAhead => self.game().looks_ahead(),
            Overlay::Beliefs => self.game().has_reasoners(),
            Overlay::Blocked | Overlay::Paths | Overlay::Search | Overlay::Messages => true,
        }
    }

    fn picture(&self, state: &ViewState) -> Picture {
        board::picture(state, self)
    }

    fn board_label(&self, lang: Lang) -> String {
        say!(lang, "snake-board")
    }

    fn standing(&self, lang: Lang) -> String {
        let game = self.game();
        let score =
            |seat| format!("{}\u{a0}{}", self.name(lang, seat), game.world().snakes()[seat].score);
        panels::listed_seats(game, None).into_iter().map(score).join(", ")
    }

    fn moment_in_words(&self, lang: Lang) -> String {
        format!("{} · {}", say!(lang, "tick-label", tick = self.tick()), self.standing(lang))
    }

    fn name(&self, lang: Lang, seat: Seat) -> String {
        snake_name(lang, self.game(), seat)
    }

    fn colour(&self, seat: Seat) -> Colour {
        colour_of(seat, self.game().world())
    }

    /// A win ranks above any number of points.
    fn merit(&self, lang: Lang) -> Option<(i64, String)> {
        let Measurement { won, score, .. } = self.game().measure(0);
        let points = say!(lang, "points-an-agent", points = lang.fixed(score? as f64 / 1000.0, 1));
        let words = match won {
            Some(true) => say!(lang, "win-with", points),
            Some(false) => say!(lang, "no-win-with", points),
            None => points,
        };
        Some((score? + if won == Some(true) { i64::MAX / 2 } else { 0 }, words))
    }

    fn opening(&self) -> Opening<Self> {
        let needs_briefing = self.scene().is_some_and(Scene::needs_briefing);
        Opening {
            overlays: self.usual_overlays(),
            agent: self.first_agent(),
            is_paused: self.scene().is_some_and(|scene| !scene.is_arena() && scene.goal.is_none()),
            is_a_detour: needs_briefing,
            demo: if needs_briefing { None } else { Some(demo) },
        }
    }

    fn panel(&self, slot: Slot, state: &ViewState) -> Option<Element> {
        match slot {
            Slot::Scores => Some(panels::scores(state, self)),
            Slot::Caption => caption::caption(state, self),
            Slot::FrontDoor => Some(front_door::front_door(state, self)),
            Slot::Card => cards::card(state, self),
            Slot::Hands => (state.page.preferences.turn_buttons && self.has_human())
                .then(|| panels::turn_buttons(state.lang())),
            Slot::WhilePaused => {
                Some(el("div.switches").with(caption::stage_button(state.lang(), self)))
            }
        }
    }

    fn agent_named(&self, name: &str) -> Option<Seat> {
        self.game().world().seat_named(name)
    }

    fn challenge(&self, lang: Lang) -> Option<(String, String)> {
        super::challenges::id_and_title(self.timeline(), lang)
    }

    fn attempt(&self) -> Option<Attempt> {
        super::challenges::attempt(self.timeline())
    }

    fn sounds(&self) -> Vec<Sound> {
        sounds::of_tick(self)
    }

    fn legend(&self, state: &ViewState, overlay: Option<Overlay>) -> Legend {
        panels::legend(state, self, overlay)
    }

    fn news(&self, lang: Lang) -> Vec<String> {
        let verdict = self.is_over().then(|| verdict(lang, self.game()));
        self.news
            .iter()
            .map(|&event| snake_event(lang, self.game(), event))
            .chain(verdict)
            .collect()
    }

    fn help(lang: Lang) -> Help {
        let keys = vec![
            (say!(lang, "key-arrows"), say!(lang, "help-steer")),
            ("F".into(), say!(lang, "help-food")),
        ];
        Help { about: say!(lang, "snake-rules"), keys, small_print: say!(lang, "credit-thesis") }
    }
}

impl SnakeView {
    fn usual_overlays(&self) -> Vec<Overlay> {
        if self.setup().has_programs() {
            return Self::THINKING.into();
        }
        self.scene()
            .filter(|scene| scene.goal.is_none())
            .map(|scene| scene.overlays.clone())
            .unwrap_or_default()
    }

    fn first_agent(&self) -> Seat {
        let is_red_of_interest =
            self.setup().own_player.is_some() && self.setup().program.is_none();
        self.game().world().team().next().filter(|_| !is_red_of_interest).unwrap_or(0)
    }
}

fn demo(setup: &Setup, seed: u32) -> Setup {
    Setup { seed, ticks: 1000, ..SnakeView::with_bot(setup).unwrap_or(setup.clone()) }
}
