//! From a match back to settings.

use super::{MatchScreen, MatchView, ORIGINAL};
use crate::base::settings::Settings;
use crate::sim::Configurable;
use crate::sim::keys::{GAME, REPLAY, SEED};
use crate::sim::replay;
use crate::ui::PlayState;
use crate::ui::keys::{AUTOPLAY, TICK};
use crate::ui::screen::Screen;

/// A replay of more orders than this is left to Share, since the address is rewritten often.
const MOST_ORDERS_IN_ADDRESS: usize = 100_000;

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn setup_settings(&self, with_seed: bool) -> Settings {
        let setup = V::Game::write_setup(self.current.setup());
        let setup = if with_seed { setup } else { setup.without(&[SEED]) };
        Settings::default().with(GAME, V::Game::NAME).with_all(setup)
    }

    /// A match that has stopped is reopened where it stands. One that is running has no place to name.
    pub(super) fn shortest_address(&self) -> Settings {
        let (settings, timeline) = (self.settings(), self.current.timeline());
        let orders = timeline.end() as usize * self.current.agent_count();
        match self.play {
            PlayState::Ready | PlayState::Countdown(_) | PlayState::Playing => settings,
            _ if !timeline.has_history() && self.current.opens_paused() => {
                settings.without(&[AUTOPLAY])
            }
            _ if self.follows_from_settings() => {
                settings.without(&[AUTOPLAY]).with(TICK, self.current.tick())
            }
            _ if orders <= MOST_ORDERS_IN_ADDRESS => self.with_replay(settings),
            PlayState::Paused | PlayState::Over => settings,
        }
    }

    /// Whether its settings and its tick are enough to bring the match back.
    fn follows_from_settings(&self) -> bool {
        let (timeline, tick) = (self.current.timeline(), self.current.tick());
        let played_by_agents = match timeline.changes() {
            [] => !self.current.has_human(),
            // As when `tick` opens a person's match: a bot has just handed it over.
            [(at, _)] => {
                let first_setup = timeline.start().current_setup();
                (*at, timeline.end()) == (tick, tick)
                    && tick > 0
                    && V::with_bot(self.current.setup()).as_ref() == Some(first_setup)
            }
            _ => false,
        };
        let is_plain = played_by_agents && !timeline.is_amended() && !self.is_seed_drawn;
        self.original.is_none() && (is_plain || !timeline.has_history())
    }

    /// The replay decides. The set-up stays beside it for people to read, all but its files.
    pub(super) fn with_replay(&self, settings: Settings) -> Settings {
        let original =
            self.original.as_ref().map_or(String::new(), |it| replay::write(it.timeline()));
        settings
            .without_files()
            .without(&[AUTOPLAY])
            .with(TICK, self.current.tick())
            .with_file(ORIGINAL, &original)
            .with_file(REPLAY, &replay::write(self.current.timeline()))
    }
}
