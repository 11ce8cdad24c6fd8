//! Following the settings, whoever changes them.

use super::{App, Field, Notice};
use crate::named::Named;
use crate::settings::{Allowed, Given, Key, Overlay, SettingError, Settings};
use crate::snake::{Match, Player, SceneName, seat_named};

/// Settings that have been checked, against each other too.
struct Checked {
    settings: Settings,
    overlays: Vec<Overlay>,
    selected: Option<usize>,
}

impl App {
    pub(super) fn load(&mut self, given: Given) {
        self.adopt_or_stop(given, true);
    }

    pub(super) fn follow_attribute(&mut self, key: Key, value: Option<&str>) {
        let mut given = self.given.clone();
        given.set(key, value);
        self.adopt_or_stop(given, false);
    }

    pub(super) fn set(&mut self, key: Key, value: &str) {
        let mut given = self.given.clone();
        given.set(key, Some(value));
        if self.problem.is_some() {
            return self.load(given);
        }
        for &outdated in outdated_by(key) {
            given.set(outdated, None);
        }
        match self.check(&given) {
            Ok(checked) => self.adopt(given, checked, false),
            Err(error) => return self.notice = Some(Notice::BadSetting(error)),
        }
        let (lang, theme) = (self.settings.display.lang, self.settings.display.theme);
        match key {
            Key::Lang => self.prefer(|chosen| chosen.lang = lang),
            Key::Theme => self.prefer(|chosen| chosen.theme = theme),
            _ => {}
        }
    }

    pub(super) fn enter(&mut self, field: Field, text: &str) {
        match field {
            Field::Setting(key) => self.set(key, text),
            Field::Timeline => self.seek(text.parse().unwrap_or(0)),
            Field::PublicAddress => {
                self.prefer(|chosen| chosen.public_address = text.trim().into())
            }
        }
    }

    pub(super) fn play_as(&mut self, player: Player) {
        self.set(Key::Player, player.name());
        self.restart();
        self.play();
    }

    /// With another seed, unless the page asked for this one.
    pub(super) fn play_again(&mut self) {
        self.drawn_seed = (self.host.fresh_seed)();
        self.load(self.given.clone());
        if self.settings.setup.scene.is_none() && self.settings.display.tick.is_none() {
            self.play();
        }
    }

    pub(super) fn new_seed(&mut self) {
        self.drawn_seed = (self.host.fresh_seed)();
        self.set(Key::Seed, "");
    }

    pub(super) fn select(&mut self, agent: usize) {
        let is_new = self.selected != Some(agent);
        self.set(Key::Agent, &if is_new { agent.to_string() } else { String::new() });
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

    fn check(&self, given: &Given) -> Result<Checked, SettingError> {
        let settings = Settings::read(given, self.drawn_seed)?;
        let overlays = match (&settings.display.overlays, settings.setup.scene.map(SceneName::load))
        {
            (Some(overlays), _) => overlays.clone(),
            (None, Some(scene)) => {
                scene.overlay.split(',').filter_map(Overlay::from_name).collect()
            }
            (None, None) => Vec::new(),
        };
        let selected = settings.display.agent.as_ref().map(|name| {
            let rules = *Match::new(settings.setup.clone()).world().rules();
            seat_named(name, &rules).ok_or(given.refuse(Key::Agent, Allowed::Agent(rules.snakes)))
        });
        Ok(Checked { overlays, selected: selected.transpose()?, settings })
    }

    fn adopt_or_stop(&mut self, given: Given, afresh: bool) {
        match self.check(&given) {
            Ok(checked) => self.adopt(given, checked, afresh),
            Err(problem) => {
                self.pause();
                (self.given, self.problem, self.dialog) = (given, Some(problem), None);
            }
        }
    }

    /// The match goes on, unless the settings now describe another.
    fn adopt(&mut self, given: Given, checked: Checked, afresh: bool) {
        let old = std::mem::replace(&mut self.settings, checked.settings);
        (self.given, self.overlays, self.selected) = (given, checked.overlays, checked.selected);
        (self.problem, self.notice) = (None, None);
        let Settings { setup, display } = &self.settings;
        let is_new = afresh || *setup != old.setup || display.tick != old.display.tick;
        let starts = display.autoplay && (is_new || !old.display.autoplay);
        if is_new {
            self.restart();
        }
        if starts && self.dialog.is_none() {
            self.play();
        }
    }
}

/// The settings that no longer make sense once a person has changed `key`.
fn outdated_by(key: Key) -> &'static [Key] {
    match key {
        Key::Scene => {
            &[Key::Size, Key::Snakes, Key::Food, Key::Player, Key::Overlay, Key::Agent, Key::Tick]
        }
        Key::Snakes | Key::Player => &[Key::Agent, Key::Tick],
        _ => &[],
    }
}
