//! From settings to a match.

use super::attempts::OtherAttempt;
use super::options::ViewOptions;
use super::seeking::{LAST_TICK, Seek};
use super::{AUTOPLAY, Consequences, MatchScreen, MatchView, ORIGINAL, TimelinePlayer};
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::{PLAYER, PROGRAM, REPLAY, SEED, TEAM, TREE};
use crate::sim::{Configurable, replay};
use crate::ui::inspector::{Score, Stepper, Tab};
use crate::ui::keys::{AGENT, HEADING, INSPECT, OVERLAY, SPEED, STEP, TICK};
use crate::ui::match_screen::tree_tab::TreeQuiz;
use crate::ui::saved_work::{WORK, WorkIds, forgetting};
use crate::ui::screen::Screen;
use crate::ui::{Page, PlayState, Running};

fn replayed<V: MatchView>(settings: &Settings, key: Key) -> Result<Option<V>, SettingError> {
    let playback = settings.file(key)?.map(|text| TimelinePlayer::of_replay(&text)).transpose();
    Ok(playback.map_err(|error| settings.refuse_file(key, &error))?.map(V::new))
}

/// A saved replay opens as it was being looked at, unless the settings say otherwise.
fn with_saved_view(settings: &Settings, page: &Page) -> Result<Settings, SettingError> {
    let saved = settings.file(REPLAY)?.map(|text| replay::view_in(&text)).unwrap_or_default();
    Ok(saved
        .only(&[&page.registry.view_keys()[..], &[TICK, STEP, ORIGINAL]].concat())
        .with_all(settings.clone()))
}

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn opened_on(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        Self::with_seed(settings, (page.host.fresh_seed)(), page)
    }

    /// `seed` is used if the settings give none. A replay brings all its own settings.
    fn with_seed(settings: &Settings, seed: u32, page: &mut Page) -> Result<Self, SettingError> {
        let settings = &with_saved_view(settings, page)?;
        let tick = settings.whole(TICK, 0..=LAST_TICK)?;
        let (current, hands_over) = match replayed::<V>(settings, REPLAY)? {
            Some(replay) => (replay, false),
            None => {
                let setup = V::Game::read_setup(settings, seed, true)?;
                // A person who joins late takes over from a bot, which plays until `tick`.
                let with_bot = V::with_bot(&setup).filter(|_| tick > Some(0));
                (V::start(with_bot.clone().unwrap_or(setup)), with_bot.is_some())
            }
        };
        let is_paused = tick.is_some() || settings.has(REPLAY) || current.opening().is_paused;
        let mut screen = Self {
            options: ViewOptions::read(settings, &current, page)?,
            original: replayed(settings, ORIGINAL)?,
            other_attempt: OtherAttempt::read(settings)?,
            is_consent_shown: !current.timeline().has_history(),
            current,
            demo: None,
            demo_shows_thinking: !settings.mentions(OVERLAY),
            stepped_tab: Tab::CLOSED,
            play: PlayState::Ready,
            seeking: None,
            drawn_seed: (!settings.has(SEED) && V::Game::KEYS.contains(&SEED)).then_some(seed),
            works: WorkIds::carried_by(settings),
            is_reviewing: false,
            breakpoints: Vec::new(),
            pauses_on: None,
            stepper: Stepper::default(),
            tree_quiz: TreeQuiz::scoring(Score::read(settings)),
            clock: 0.0,
            waited_ms: 0.0,
        };
        screen.hand_stepper_to_tab();
        screen.stepper.follow(settings)?;
        let seek = Seek {
            tick: tick.unwrap_or(0),
            is_opening: true,
            hands_over,
            plays_on: !settings.has(REPLAY),
        };
        screen
            .begin_seeking(seek, page)
            .map_err(|(key, error)| settings.refuse_file(key, &error))?;
        if !is_paused && screen.play == PlayState::Paused {
            (screen.play, screen.demo) =
                (PlayState::Ready, page.host.standalone.then(|| screen.new_demo(page)).flatten());
        }
        Ok(screen)
    }

    /// The match goes on, unless the settings describe another or name a moment.
    pub(super) fn go_to(
        &mut self,
        settings: &Settings,
        page: &mut Page,
    ) -> Result<(), SettingError> {
        // A drawn seed outlives other settings, so that they can be compared.
        let seed = self.drawn_seed.unwrap_or_else(page.host.fresh_seed);
        let names_moment = settings.has(TICK) || settings.has(REPLAY);
        if names_moment || V::Game::read_setup(settings, seed, true)? != *self.current.setup() {
            return self.replace_with(settings, seed, page);
        }
        self.look_as(settings, page)?;
        self.drawn_seed.take_if(|_| settings.has(SEED));
        self.works = WorkIds::carried_by(settings);
        self.stepper.follow(settings)
    }

    fn replace_with(
        &mut self,
        settings: &Settings,
        seed: u32,
        page: &mut Page,
    ) -> Result<(), SettingError> {
        let before = std::mem::replace(self, Self::with_seed(settings, seed, page)?);
        self.options.hidden_overlays = before.options.hidden_overlays;
        self.stepper.is_zoomed = before.stepper.is_zoomed;
        self.demo_shows_thinking &= before.demo_shows_thinking;
        // Somebody who has slowed one challenge down needs the next one slow too.
        let needs_time = before.options.speed.0 < 1.0 && self.current.needs_reflexes();
        if needs_time && !settings.has(SPEED) && !page.is_reached_by_link {
            self.options.speed = before.options.speed;
        }
        Ok(())
    }

    pub(super) fn look_as(
        &mut self,
        settings: &Settings,
        page: &mut Page,
    ) -> Result<(), SettingError> {
        let before =
            std::mem::replace(&mut self.options, ViewOptions::read(settings, &self.current, page)?);
        self.options.hidden_overlays = before.hidden_overlays;
        if self.options.selected != before.selected || self.options.is_quiz != before.is_quiz {
            self.tree_quiz = TreeQuiz::default();
            self.stepper.rewind();
        }
        self.hand_stepper_to_tab();
        if self.options.autoplay && !before.autoplay && page.dialog.is_none() {
            self.run(page);
        }
        Ok(())
    }

    pub(super) fn change_setting(
        &mut self,
        key: Key,
        value: &str,
        page: &mut Page,
    ) -> Result<(), SettingError> {
        if page.registry.view_keys().contains(&key) {
            return self.look_as(&self.options.settings(&self.current).with(key, value), page);
        }
        let Consequences { outdated, keeps } = if key == REPLAY {
            Consequences::outdating(vec![AGENT, AUTOPLAY, INSPECT, OVERLAY, SEED])
        } else {
            V::consequences_of(key, value)
        };
        // A heading may name whoever is being replaced.
        let stale: &[Key] =
            if [TEAM, PLAYER, TREE, PROGRAM, REPLAY].contains(&key) { &[HEADING] } else { &[] };
        let before = self.current.clone();
        let settings = self.settings().without(&outdated).without(stale).with(key, value);
        let settings = if key == REPLAY {
            settings.without(&[WORK])
        } else {
            forgetting(settings, &[&outdated[..], &[key]].concat())
        };
        self.go_to(&settings, page)?;
        if self.current.setup() != before.setup() {
            for (tick, change) in before.timeline().changes() {
                if *tick == 0 && keeps(change) {
                    self.current.playback_mut().change(change.clone());
                }
            }
            if self.current.timeline().has_history() && self.play == PlayState::Ready {
                self.play = PlayState::Paused;
            }
        }
        Ok(())
    }

    /// Starts the same match again from its beginning.
    pub(super) fn restart(&mut self, page: &mut Page) {
        if self.current.timeline().has_history() {
            let drawn_seed = self.drawn_seed;
            let outcome =
                self.replace_with(&self.settings().with_all(self.setup_settings(true)), 0, page);
            page.report(outcome);
            self.drawn_seed = drawn_seed;
        }
    }

    /// Plays with one setting changed. Somebody who hands the match to the agents has come to see them
    /// think, so their overlays are turned on, until a person plays again.
    pub(super) fn start_with(&mut self, key: Key, value: &str, page: &mut Page) {
        let had_human = self.current.has_human();
        let outcome = self.change_setting(key, value, page);
        let (overlays, thinking) = (&mut self.options.overlays, Self::thinking_overlays());
        match (had_human, self.current.has_human()) {
            (true, false) if overlays.is_empty() => *overlays = thinking,
            (false, true) if *overlays == thinking => overlays.clear(),
            _ => {}
        }
        self.play(page);
        page.report(outcome);
    }

    /// Plays a new match with another seed, unless the settings asked for this seed.
    pub(super) fn play_again(&mut self, page: &mut Page) {
        self.end_review();
        let outcome = self.replace_with(&self.settings(), (page.host.fresh_seed)(), page);
        page.report(outcome);
        if self.play == PlayState::Ready {
            self.run(page);
        }
    }

    pub(super) fn draw_new_seed(&mut self, page: &mut Page) {
        let outcome =
            self.replace_with(&self.settings().without(&[SEED]), (page.host.fresh_seed)(), page);
        page.report(outcome);
    }
}
