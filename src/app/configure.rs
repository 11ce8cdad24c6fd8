//! Following the settings, whoever changes them.

use super::screen::Request;
use super::table::agent_named;
use super::{App, Effect, Field, Notice, PlayState, SearchMove, Table};
use crate::base::named::Named;
use crate::settings::{Allowed, Display, GameName, Given, Key, Overlay, SettingError, Settings};
use crate::timeline::Replay;

/// Settings that have been checked, against each other too.
pub(super) struct Checked {
    given: Given,
    settings: Settings,
    selected: Option<usize>,
    replay: Option<Replay>,
    request: Request,
}

impl App {
    pub(super) fn load(&mut self, given: Given) {
        self.adopt_or_stop(given, true);
    }

    /// To a page that was left, whose match or results are still there.
    pub(super) fn go_back(&mut self, given: Given) {
        self.adopt_or_stop(given.with_those(&Key::PERSONAL, &self.given), false);
    }

    pub(super) fn follow_attribute(&mut self, key: Key, value: Option<&str>) {
        let mut given = self.given.clone();
        given.set(key, value);
        self.adopt_or_stop(given, false);
    }

    pub(super) fn set(&mut self, key: Key, value: &str) {
        if self.problem.is_some() {
            return self.load(self.given.clone().with(key, value));
        }
        // Dragged food stays, so that a layout can be tried with messages and without.
        let layout = [Key::Messages, Key::Loss, Key::Delay, Key::Team].contains(&key);
        let before = layout.then(|| self.table.clone());
        let given = if key == Key::Game { self.parked_settings(value) } else { self.given.clone() };
        if !self.change_to(given.without(outdated_by(key)).with(key, value)) {
            return;
        }
        if let (Table::Snake(table), Some(Table::Snake(before))) = (&mut self.table, before) {
            table.lay_food_as(&before);
        }
        let (lang, theme) = (self.settings.display.lang, self.settings.display.theme);
        match key {
            Key::Lang => self.prefer(|chosen| chosen.lang = lang),
            Key::Theme => self.prefer(|chosen| chosen.theme = theme),
            _ => {}
        }
    }

    /// Adopts a person's settings, or else says why not. Returns whether it did.
    pub(super) fn change_to(&mut self, given: Given) -> bool {
        self.try_settings(given)
            .map_err(|error| self.notice = Some(Notice::BadSetting(error)))
            .is_ok()
    }

    pub(super) fn try_settings(&mut self, given: Given) -> Result<(), SettingError> {
        let (checked, place) = (self.check(given)?, self.place());
        if self.way_home().is_none() {
            self.home = Some((place, self.given.clone()));
        }
        self.adopt(checked, false);
        self.publish_address(place != self.place());
        Ok(())
    }

    pub(super) fn publish_address(&mut self, is_new_page: bool) {
        if self.host.standalone && !(self.is_replay && self.shows_match()) {
            // Kept packed, since packing a large map again at every change would be felt.
            self.given = self.given.clone().packed();
            self.effects.push(Effect::Address { ending: self.given.to_link(), is_new_page });
        }
    }

    pub(super) fn enter(&mut self, field: Field, text: &str) {
        match field {
            Field::Setting(key) => self.set(key, text),
            Field::Fork(key) => self.fork(|table| table.change(key, text)),
            Field::Timeline => self.seek(text.parse().unwrap_or(0)),
            Field::SearchStep => {
                self.step_search(SearchMove::ToExpansion(text.parse().unwrap_or(0)))
            }
            Field::PublicAddress => {
                self.prefer(|chosen| chosen.public_address = text.trim().into())
            }
            // The rest belong to the editors.
            _ => {}
        }
    }

    pub(super) fn start_with(&mut self, key: Key, value: &str) {
        self.given.set(Key::Tick, None);
        self.set(key, value);
        self.restart(None);
        self.play();
    }

    /// With another seed, unless the page asked for this one.
    pub(super) fn play_again(&mut self) {
        self.drawn_seed = (self.host.fresh_seed)();
        self.load(self.given.clone());
        if self.phase == PlayState::Ready {
            self.play();
        }
    }

    pub(super) fn new_seed(&mut self) {
        self.drawn_seed = (self.host.fresh_seed)();
        self.set(Key::Seed, "");
    }

    pub(super) fn toggle_overlay(&mut self, toggled: Overlay) {
        let stays = |overlay: &Overlay| self.overlays.contains(overlay) != (*overlay == toggled);
        self.show_overlays(&Overlay::ALL.iter().copied().filter(stays).collect::<Vec<_>>());
    }

    pub(super) fn toggle_overlays(&mut self) {
        if self.overlays.is_empty() {
            self.show_overlays(&self.hidden_overlays.clone());
        } else {
            self.hidden_overlays = self.overlays.clone();
            self.show_overlays(&[]);
        }
    }

    fn show_overlays(&mut self, overlays: &[Overlay]) {
        let names: Vec<_> = overlays.iter().map(|overlay| overlay.name()).collect();
        self.set(Key::Overlay, &if names.is_empty() { "none".into() } else { names.join(",") });
    }

    /// A replay is taken out of the settings, and leaves those of its own match in its place.
    fn check(&self, mut given: Given) -> Result<Checked, SettingError> {
        let replay = given.file(Key::Replay)?.map(|text| Replay::read(&text));
        let replay = replay.transpose().map_err(|error| given.refuse_file(Key::Replay, error))?;
        if let Some(own) = replay.as_ref().map(Replay::settings) {
            given = given.with_those(Key::of_a_match(), &own).without(&[Key::Edit]);
        }
        let request = Request::read(&given)?;
        if !matches!(request, Request::Match) {
            let (game, setup) = (GameName::of(&given)?, self.settings.setup.clone());
            let settings = Settings { game, setup, display: Display::read(&given)? };
            return Ok(Checked { given, settings, selected: self.selected, replay, request });
        }
        let settings = Settings::read(&given, self.drawn_seed)?;
        let selected = settings.display.agent.as_ref().map(|name| {
            agent_named(name, &settings.setup)
                .map_err(|count| given.refuse(Key::Agent, Allowed::Agent(count)))
        });
        Ok(Checked { selected: selected.transpose()?, settings, given, replay, request })
    }

    fn adopt_or_stop(&mut self, given: Given, afresh: bool) {
        self.home = None;
        match self.check(given.clone()) {
            Ok(checked) => self.adopt(checked, afresh),
            // A bad link must not cost somebody the match that they were in, or their work.
            Err(error)
                if afresh
                    && self.problem.is_none()
                    && (self.table.has_history() || !self.shows_match()) =>
            {
                self.pause();
                self.notice = Some(Notice::BadSetting(error));
            }
            Err(problem) => {
                self.pause();
                (self.given, self.problem, self.dialog) = (given, Some(problem), None);
            }
        }
    }

    /// The match goes on, unless the settings now describe another.
    fn adopt(&mut self, checked: Checked, afresh: bool) {
        let old = std::mem::replace(&mut self.settings, checked.settings);
        self.parked[old.game as usize] = self.given.clone().without(&[Key::Autoplay]);
        if checked.selected != self.selected {
            self.stepper.rewind();
        }
        (self.given, self.selected) = (checked.given, checked.selected);
        (self.problem, self.notice) = (None, None);
        self.show(checked.request);
        if !self.shows_match() {
            return self.pause();
        }
        let staging = |settings: &Settings| Some((settings.setup.clone(), settings.display.tick));
        let is_new = afresh || checked.replay.is_some() || self.staged != staging(&self.settings);
        let starts = self.settings.display.autoplay && (is_new || !old.display.autoplay);
        if is_new {
            self.restart(checked.replay);
            self.staged = staging(&self.settings);
        }
        self.overlays = self.overlays_asked_for();
        if starts && self.dialog.is_none() {
            self.play();
        }
    }

    fn overlays_asked_for(&self) -> Vec<Overlay> {
        let scene = self.table.snake().and_then(|table| table.scene.as_ref());
        let usual = scene
            .map_or("", |scene| &scene.overlay)
            .split(',')
            .filter_map(Overlay::from_name)
            .collect();
        let asked = self.settings.display.overlays.as_ref().unwrap_or(&usual);
        self.table.overlays().iter().copied().filter(|overlay| asked.contains(overlay)).collect()
    }
}

/// The settings that no longer make sense once a person has changed `key`.
fn outdated_by(key: Key) -> &'static [Key] {
    use Key::*;
    match key {
        Board => &[Start, Goal, Tick],
        Grid => &[Heuristic, VersusHeuristic],
        Edit => &[Autoplay],
        Scene => &[Size, Snakes, Food, Player, Overlay, Agent, Tick],
        Snakes | Player | Level => &[Agent, Tick],
        Team => &[Tree],
        _ => &[],
    }
}
