//! The page's state, and what each thing that a person does makes of it.
//!
//! This layer knows nothing of drawing or of the browser. `web` turns events into [`Action`]s and
//! carries out the [`Effect`]s that come back, so the whole interface can be tested natively.

mod action;
mod configure;
mod drafts;
mod files;
mod fork;
mod hex;
mod history;
mod inspector;
mod keys;
mod lab;
mod level_editor;
mod motion;
mod playback;
mod pointing;
mod preferences;
mod screen;
mod share;
mod snake;
mod steering;
mod study;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod timeline_player;
mod tree_editor;
mod viewport;

pub use action::{Action, Dialog, Effect, Field, Notice, Pointer, Touch};
pub use drafts::Earlier;
pub use hex::HexView;
pub use history::History;
pub use inspector::{SearchMove, Stepper};
pub use lab::{Answer, Lab, Quiz, Solution};
pub use level_editor::{LevelEditor, Property, Tool};
pub use motion::{Motion, Popup};
pub use playback::PlayState;
pub use preferences::{Preferences, Slot};
pub use screen::Screen;
pub use share::{Share, Snippet, single_file_with};
pub use snake::SnakeView;
pub use study::Study;
pub use table::{Inspection, Table};
pub use timeline_player::TimelinePlayer;
pub use tree_editor::{TreeEdit, TreeEditor};
pub use viewport::Viewport;

use crate::ai::tree::NodeId;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::settings::{GameName, Given, Key, Overlay, Panel, SettingError, Settings, Setup, Theme};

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
    pub now_ms: fn() -> f64,
    pub recall: fn(Slot) -> Option<String>,
}

pub struct App {
    pub host: Host,
    pub preferences: Preferences,
    pub given: Given,
    pub settings: Settings,
    /// While there is one, the page shows it instead of a game.
    pub problem: Option<SettingError>,
    pub screen: Screen,
    /// The match, which waits while another screen is shown.
    pub table: Table,
    /// The match that `table` was forked from, which runs beside it.
    pub original: Option<Table>,
    /// The match behind the stand-alone page's Play button.
    pub demo: Option<Table>,
    pub phase: PlayState,
    pub overlays: Vec<Overlay>,
    /// The agent that the overlays are narrowed to.
    pub selected: Option<usize>,
    pub breakpoints: Vec<NodeId>,
    pub stepper: Stepper,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// Whether Share gives the match as it stands, rather than its settings.
    pub shares_moment: bool,
    /// Whether the match came from a link or a file, which its settings alone cannot bring back.
    is_replay: bool,
    /// The set-up and the tick that the match was opened for.
    staged: Option<(Setup, Option<u32>)>,
    /// The screens that have been left.
    shelf: Vec<Screen>,
    /// The page that a person set out from, and its settings.
    home: Option<(screen::Place, Given)>,
    /// For each game, the settings that it had last.
    parked: Vec<Given>,
    /// Used when no seed is given. It outlives other settings, so that they can be compared.
    drawn_seed: u32,
    /// What the `O` key brings back.
    hidden_overlays: Vec<Overlay>,
    /// Milliseconds toward the next tick.
    clock: f64,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(host: Host, given: Given) -> Self {
        let preferences = Preferences::read(&(host.recall)(Slot::Preferences).unwrap_or_default());
        let settings = Settings::default();
        let mut app = Self {
            drawn_seed: (host.fresh_seed)(),
            table: Table::opened_at(&settings.setup, 0),
            host,
            preferences,
            given: Given::default(),
            settings,
            problem: None,
            screen: Screen::Match,
            staged: None,
            shelf: Vec::new(),
            home: None,
            parked: vec![Given::default(); GameName::ALL.len()],
            original: None,
            demo: None,
            phase: PlayState::Ready,
            overlays: Vec::new(),
            selected: None,
            breakpoints: Vec::new(),
            stepper: Stepper::default(),
            dialog: None,
            notice: None,
            shares_moment: false,
            is_replay: false,
            hidden_overlays: vec![Overlay::Blocked],
            clock: 0.0,
            effects: Vec::new(),
        };
        app.load(given);
        app
    }

    pub fn update(&mut self, action: Action) {
        let Some(action) = self.offer_to_screen(action) else { return };
        match action {
            Action::Load(given) => self.load(given),
            Action::Attribute(key, value) => self.follow_attribute(key, value.as_deref()),
            Action::Set(key, value) => self.set(key, &value),
            Action::Enter(field, text) => self.enter(field, &text),
            Action::Start(key, value) => self.start_with(key, &value),
            Action::PlayAgain => self.play_again(),
            Action::NewSeed => self.new_seed(),
            Action::TogglePause => self.toggle_pause(),
            Action::StepForward => self.step_forward(),
            Action::StepBack => self.seek(self.table.tick().saturating_sub(1)),
            Action::Seek(tick) => self.seek(tick),
            Action::Suspend => self.pause(),
            Action::LoseFocus if self.table.needs_reflexes() => self.pause(),
            Action::LoseFocus => {}
            Action::Arrow(direction) => self.arrow(direction),
            Action::Pointer(pointer) => self.point(pointer),
            Action::Confirm => self.confirm(),
            Action::Grab => self.grab(),
            Action::Escape => self.escape(),
            Action::ToggleOverlay(overlay) => self.toggle_overlay(overlay),
            Action::ToggleOverlays => self.toggle_overlays(),
            Action::Select(agent) => self.select(agent),
            Action::ToggleBreakpoint(node) => self.toggle_breakpoint(node),
            Action::StepSearch(movement) => self.step_search(movement),
            Action::ToggleZoom => self.stepper.is_zoomed ^= true,
            Action::TakeOver => self.take_over(),
            Action::EndFork { keep } => self.end_fork(keep),
            Action::Open(dialog) => self.open(dialog),
            Action::ShareMoment(is_moment) => self.shares_moment = is_moment,
            Action::Save => self.save_replay(),
            Action::Visit(given) => self.visit(given),
            Action::GoBack(given) => self.go_back(given),
            Action::SendToLab => self.send_to_lab(),
            Action::OpenFile { name, text } => self.open_file(name, text),
            Action::ToggleTurnButtons => self.prefer(|chosen| chosen.turn_buttons ^= true),
            Action::Ask(effect) => self.effects.push(effect),
            Action::Notify(notice) => self.notice = notice,
            Action::SystemTheme(theme) => self.host.theme = theme,
            // The rest belong to other screens.
            _ => {}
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

    pub fn shows(&self, panel: Panel) -> bool {
        self.settings.display.panels.contains(&panel)
    }

    /// The element's `data-state`.
    pub fn state(&self) -> &'static str {
        let phase = match &self.screen {
            _ if self.problem.is_some() => return "error",
            Screen::Match => self.phase,
            Screen::Lab(lab) if lab.playing.is_some() => PlayState::Playing,
            Screen::Lab(lab) if !lab.is_at_end() => PlayState::Paused,
            Screen::Study(study) if study.is_running => PlayState::Playing,
            Screen::Study(study) if study.is_over() => PlayState::Over,
            Screen::Study(study) if study.results.trials() > 0 => PlayState::Paused,
            _ => PlayState::Ready,
        };
        match phase {
            PlayState::Ready => "ready",
            PlayState::Countdown(_) | PlayState::Playing => "playing",
            PlayState::Paused => "paused",
            PlayState::Over => "over",
        }
    }

    /// The element's `data-tick`.
    pub fn tick(&self) -> usize {
        match &self.screen {
            Screen::Match => self.table.tick() as usize,
            Screen::Lab(lab) => lab.expansions(),
            Screen::Study(study) => study.results.trials(),
            _ => 0,
        }
    }

    fn open(&mut self, dialog: Dialog) {
        self.pause();
        (self.dialog, self.notice) = (Some(dialog), None);
        self.shares_moment = self.shows_match() && self.table.has_history();
        self.effects.push(Effect::FocusDialog);
    }

    fn close_dialog(&mut self) {
        if self.dialog.take().is_some() {
            self.effects.push(Effect::FocusBoard);
        }
    }

    /// Backs out of whatever was entered last.
    fn escape(&mut self) {
        let had_notice = self.notice.take().is_some();
        if self.dialog.is_some() {
            self.close_dialog();
        } else if !had_notice && self.shows_match() && !self.table.let_go() {
            self.set(Key::Agent, "");
        }
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.effects.push(Effect::Remember(Slot::Preferences, self.preferences.write()));
    }
}
