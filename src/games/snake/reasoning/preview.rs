//! The paused board of the rules editor. The edited rules play it from the first tick, so it shows what
//! Play would show on the same tick, memories included.

use std::sync::Arc;

use super::Rulebook;
use super::rules_text::{USUAL_SIGHT, for_rules};
use crate::ai::logic::LogicError;
use crate::base::settings::Settings;
use crate::games::snake::screen::SnakeView;
use crate::games::snake::{Match, Setup, Team};
use crate::sim::keys::RULES;
use crate::sim::{Configurable, Game, Timeline};
use crate::ui::match_screen::{ShownMatch, TimelinePlayer};
use crate::ui::{Page, PlayState, Readout, Running};

pub(super) const USUAL_TICK: u32 = 40;
const LAST_TICK: u32 = 360;
/// Slow rules reach their tick over several frames, so that typing is not held up.
const WORK_MS_A_FRAME: f64 = 20.0;

pub(super) struct Preview {
    /// The match, on its way to `tick`.
    played: Timeline<Match>,
    pub tick: u32,
    /// The last match that arrived at its tick.
    pub shown: SnakeView,
}

impl Preview {
    /// Prepares the match that these settings describe, with a bot in place of a person. A match that is
    /// too large to play at every keystroke, or that needs Python, gives way to the usual one.
    pub fn of(origin: &Settings, tick: u32) -> Self {
        let setup = Match::read_setup(&for_rules(origin.clone()).without(&[RULES]), 1, true).ok();
        let asked_for = setup
            .map(|setup| Timeline::new(Match::new(SnakeView::with_bot(&setup).unwrap_or(setup))));
        let is_fit = |it: &Timeline<Match>| {
            it.affordable_ticks() > USUAL_TICK
                && !it.now().world().team().is_empty()
                && it.now().programs().is_none()
        };
        let usual = || Setup {
            team: Team::Reasoner,
            sight: Some(USUAL_SIGHT),
            seed: 1,
            ..Setup::default()
        };
        let played = asked_for.filter(is_fit).unwrap_or_else(|| Timeline::new(Match::new(usual())));
        let mut preview =
            Self { shown: SnakeView::new(TimelinePlayer::new(played.clone())), played, tick };
        preview.tick = tick.min(preview.last_tick());
        preview
    }

    pub fn setup(&self) -> &Setup {
        self.played.start().setup()
    }

    pub fn last_tick(&self) -> u32 {
        LAST_TICK.min(self.setup().ticks - 1)
    }

    pub fn play_by(&mut self, rules: Rulebook, page: &Page) {
        if self.setup().rules.as_deref() != Some(&rules) {
            self.played = Timeline::new(Match::new(Setup {
                rules: Some(Arc::new(rules)),
                ..self.setup().clone()
            }));
        }
        self.play_a_little(page);
    }

    pub fn go_to(&mut self, tick: u32, page: &Page) {
        self.tick = tick.min(self.last_tick());
        self.play_a_little(page);
    }

    /// Returns the error that has stopped some agent's rules, if there is one.
    pub fn fault(&self) -> Option<LogicError> {
        let is_current = self.shown.setup().rules == self.setup().rules;
        self.shown
            .thoughts()
            .iter()
            .find_map(|thought| thought.memory.knowledge.fault.clone())
            .filter(|_| is_current)
    }

    fn has_arrived(&self) -> bool {
        self.shown.tick() == self.tick && self.shown.setup() == self.setup()
    }

    fn play_a_little(&mut self, page: &Page) {
        let start_ms = (page.host.now_ms)();
        while !self.has_arrived() && (page.host.now_ms)() - start_ms < WORK_MS_A_FRAME {
            if self.played.seek_toward(self.tick, 1) {
                self.shown = SnakeView::new(TimelinePlayer::new(self.played.clone()));
            }
        }
    }
}

impl Running for Preview {
    fn readout(&self) -> Readout {
        let play = if self.has_arrived() { PlayState::Ready } else { PlayState::Seeking };
        Readout { play, ..Readout::default() }
    }

    fn advance(&mut self, _: f64, page: &mut Page) -> bool {
        let was_on_its_way = !self.has_arrived();
        self.play_a_little(page);
        was_on_its_way && self.has_arrived()
    }

    fn is_animated(&self, _: &Page) -> bool {
        !self.has_arrived()
    }
}
