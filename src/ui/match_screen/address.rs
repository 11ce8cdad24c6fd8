//! From a match back to settings.

use super::attempts::OtherAttempt;
use super::{MatchScreen, MatchView, ORIGINAL};
use crate::base::format::file_name;
use crate::base::settings::Settings;
use crate::sim::keys::{GAME, PROGRAM, REPLAY, SEED, TREE};
use crate::sim::{Configurable, Game, replay};
use crate::ui::keys::{AUTOPLAY, STEP, TICK};
use crate::ui::screen::Screen;
use crate::ui::{Effect, PlayState, Scope};

/// A replay of more orders than this is left to Share, since the address is rewritten often.
const MOST_ORDERS_IN_ADDRESS: usize = 100_000;
const BYTES_LIKE_AN_ORDER: usize = 8;

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn setup_settings(&self, with_seed: bool) -> Settings {
        let setup = V::Game::write_setup(self.current.setup());
        let setup = if with_seed { setup } else { setup.without(&[SEED]) };
        Settings::default().with(GAME, V::Game::NAME).with_all(setup)
    }

    /// Adds what only a reload needs: the score of a quiz, and the other attempt.
    pub(super) fn full_address(&self) -> Settings {
        let is_short =
            self.current.length() as usize * self.current.agent_count() <= MOST_ORDERS_IN_ADDRESS;
        let other = self.other_attempt.as_ref().filter(|_| is_short).map(OtherAttempt::setting);
        self.shortest_address()
            .with_all(other.unwrap_or_default())
            .with_all(self.tree_quiz.score.setting())
    }

    /// A match that has stopped is reopened where it stands. One that is running has no place to name.
    fn shortest_address(&self) -> Settings {
        let (settings, timeline) = (self.settings(), self.current.timeline());
        let orders = timeline.end() as usize * self.current.agent_count()
            + timeline.answers_weight() / BYTES_LIKE_AN_ORDER;
        let stepped = settings.clone().without(&[AUTOPLAY]).with_all(self.search_step());
        match self.play {
            PlayState::Ready | PlayState::Countdown(_) | PlayState::Playing => settings,
            _ if !timeline.has_history() && self.current.opening().is_paused => stepped,
            _ if self.follows_from_settings() => stepped.with(TICK, self.named_tick()),
            _ if orders <= MOST_ORDERS_IN_ADDRESS => self.with_replay(settings),
            PlayState::Paused | PlayState::Seeking | PlayState::Over => settings,
        }
    }

    pub(super) fn named_tick(&self) -> u32 {
        self.seeking.map_or(self.tick(), |seek| seek.tick)
    }

    pub(super) fn search_step(&self) -> Settings {
        if self.is_on_stepped_tab() { self.stepper.settings() } else { Settings::default() }
    }

    /// What a replay alone does not say of this moment.
    fn moment(&self) -> Settings {
        let original =
            self.original.as_ref().map_or(String::new(), |it| replay::write(it.timeline()));
        Settings::default()
            .with(TICK, self.named_tick())
            .with_all(self.search_step())
            .with_file(ORIGINAL, &original)
    }

    pub(super) fn replay_file(&self) -> Effect {
        let view = self
            .options
            .settings(&self.current)
            .without(&[AUTOPLAY])
            .with_all(self.moment())
            .packed();
        let name = format!(
            "vivarium {} {}",
            V::Game::NAME,
            self.setup_settings(true).get(SEED).unwrap_or_default()
        );
        Effect::Download {
            name: file_name(&name, "json"),
            text: replay::write_with_view(self.current.timeline(), &view),
        }
    }

    pub(super) fn shared_as(&self, scope: Scope) -> Settings {
        let settings = self.setup_settings(true).with_all(self.options.settings(&self.current));
        match (scope, self.current.puzzle()) {
            (Scope::Moment, _) => self.with_replay(settings),
            (Scope::Play, Some(puzzle)) => Settings::default()
                .with(GAME, V::Game::NAME)
                .with_all(V::Game::write_setup(&puzzle)),
            (Scope::Settings | Scope::Play | Scope::Editor, _) => settings,
        }
    }

    /// Lists the ways to share the match. Somebody's own board is offered first as a puzzle, unless
    /// the match also has their own tree or program.
    pub(super) fn offered_scopes(&self) -> Vec<Scope> {
        let has_moment = self.current.timeline().has_history() || self.search_step().has(STEP);
        let mut scopes = Vec::from_iter(
            has_moment.then_some(Scope::Moment).into_iter().chain([Scope::Settings]),
        );
        if self.current.puzzle().is_some() {
            scopes.insert(
                if self.current.has_own(TREE) || self.current.has_own(PROGRAM) {
                    scopes.len()
                } else {
                    0
                },
                Scope::Play,
            );
        }
        scopes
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
        let is_plain = played_by_agents
            && timeline.start().programs().is_none()
            && !timeline.is_amended()
            && self.drawn_seed.is_none();
        self.original.is_none() && (is_plain || !timeline.has_history())
    }

    /// The replay decides. The set-up stays beside it for people to read, all but its files.
    fn with_replay(&self, settings: Settings) -> Settings {
        settings
            .without_files()
            .without(&[AUTOPLAY])
            .with_all(self.moment())
            .with_file(REPLAY, &replay::write(self.current.timeline()))
    }
}
