//! The page's state, and what each thing that a person does makes of it.
//!
//! This layer knows nothing of drawing or of the browser. `web` turns events into [`Action`]s and
//! carries out the [`Effect`]s that come back, so the whole interface can be tested natively.

mod action;
mod configure;
mod keys;
mod motion;
mod playback;
mod preferences;
mod share;
mod snake;
mod steering;
#[cfg(test)]
mod tests;

pub use action::{Action, Dialog, Effect, Field, Pointer, Touch};
pub use motion::{Motion, Popup};
pub use playback::Phase;
pub use preferences::Preferences;
pub use share::{Share, Snippet, single_file_with};
pub use snake::SnakeTable;
#[cfg(test)]
pub(crate) use tests::open as test_app;

use crate::language::Lang;
use crate::named::Named;
use crate::settings::{Given, Key, Overlay, SettingError, Settings, Theme};

/// What the surroundings tell the page.
#[derive(Clone, Debug)]
pub struct Host {
    /// The game is the whole page, rather than a part of somebody's.
    pub standalone: bool,
    /// The address of the stand-alone page.
    pub address: String,
    pub lang: Lang,
    pub theme: Theme,
    pub reduced_motion: bool,
    pub can_fill_screen: bool,
    pub fresh_seed: fn() -> u32,
}

/// A line that answers the last action.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadSetting(SettingError),
    Copied,
    CopyByHand,
    DownloadFailed,
}

pub struct App {
    pub host: Host,
    pub preferences: Preferences,
    pub given: Given,
    pub settings: Settings,
    /// While there is one, the page shows it instead of a game.
    pub problem: Option<SettingError>,
    pub table: SnakeTable,
    /// The match behind the stand-alone page's Play button.
    pub demo: Option<SnakeTable>,
    pub phase: Phase,
    pub overlays: Vec<Overlay>,
    /// The agent that the overlays are narrowed to.
    pub selected: Option<usize>,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// Used when no seed is given. It outlives other settings, so that they can be compared.
    drawn_seed: u32,
    /// What the `O` key brings back.
    hidden_overlays: Vec<Overlay>,
    /// Milliseconds toward the next tick.
    clock: f64,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(host: Host, preferences: Preferences, given: Given) -> Self {
        let settings = Settings::default();
        let mut app = Self {
            drawn_seed: (host.fresh_seed)(),
            table: SnakeTable::new(settings.setup.clone()),
            host,
            preferences,
            given: Given::default(),
            settings,
            problem: None,
            demo: None,
            phase: Phase::Ready,
            overlays: Vec::new(),
            selected: None,
            dialog: None,
            notice: None,
            hidden_overlays: vec![Overlay::Blocked],
            clock: 0.0,
            effects: Vec::new(),
        };
        app.load(given);
        app
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Load(given) => self.load(given),
            Action::Attribute(key, value) => self.follow_attribute(key, value.as_deref()),
            Action::Set(key, value) => self.set(key, &value),
            Action::Enter(field, text) => self.enter(field, &text),
            Action::PlayAs(player) => self.play_as(player),
            Action::PlayAgain => self.play_again(),
            Action::NewSeed => self.new_seed(),
            Action::TogglePause => self.toggle_pause(),
            Action::StepForward => self.step_forward(),
            Action::StepBack => self.seek(self.table.tick().saturating_sub(1)),
            Action::Seek(tick) => self.seek(tick),
            Action::Suspend => self.pause(),
            Action::LoseFocus if self.table.has_human() => self.pause(),
            Action::LoseFocus => {}
            Action::Arrow(direction) => self.arrow(direction),
            Action::Pointer(pointer) => self.point(pointer),
            Action::GrabNextFood if self.phase == Phase::Paused => self.table.grab_next_food(),
            Action::GrabNextFood => {}
            Action::Escape => self.escape(),
            Action::ToggleOverlay(overlay) => self.toggle_overlay(overlay),
            Action::ToggleOverlays => self.toggle_overlays(),
            Action::Select(agent) => self.select(agent),
            Action::Open(dialog) => self.open(dialog),
            Action::ToggleTurnButtons => self.prefer(|chosen| chosen.turn_buttons ^= true),
            Action::Ask(effect) => self.effects.push(effect),
            Action::Notify(notice) => self.notice = Some(notice),
            Action::SystemTheme(theme) => self.host.theme = theme,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Read from what was given, so that a mistake in another setting is reported in it too.
    pub fn lang(&self) -> Lang {
        let given = self.given.get(Key::Lang).and_then(Lang::from_tag);
        given.or(self.preferences.lang).unwrap_or(self.host.lang)
    }

    pub fn theme(&self) -> Theme {
        let given = self.given.get(Key::Theme).and_then(Theme::from_name);
        given.or(self.preferences.theme).unwrap_or(self.host.theme)
    }

    /// The match on the board.
    pub fn shown(&self) -> &SnakeTable {
        self.demo.as_ref().unwrap_or(&self.table)
    }

    /// The element's `data-state`.
    pub fn state(&self) -> &'static str {
        match self.phase {
            _ if self.problem.is_some() => "error",
            Phase::Ready => "ready",
            Phase::Countdown(_) | Phase::Playing => "playing",
            Phase::Paused => "paused",
            Phase::Over => "over",
        }
    }

    fn open(&mut self, dialog: Dialog) {
        self.pause();
        (self.dialog, self.notice) = (Some(dialog), None);
        self.effects.push(Effect::FocusDialog);
    }

    /// Backs out of whatever was entered last.
    fn escape(&mut self) {
        self.notice = None;
        if self.dialog.take().is_some() {
            self.effects.push(Effect::FocusBoard);
        } else if self.table.held_food.take().is_none() {
            self.set(Key::Agent, "");
        }
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.effects.push(Effect::Remember(self.preferences.write()));
    }
}
