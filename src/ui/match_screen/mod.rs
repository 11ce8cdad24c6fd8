//! The screen of any game: a match with its timeline, a fork beside it, overlays and the inspector.
//!
//! A game gets all of it by implementing [`MatchView`], and the roles that it builds on.

mod address;
mod attempts;
mod clock;
mod debuggee;
mod dialogs;
mod fork;
mod front_door;
mod input;
mod inspector;
mod machine_tab;
mod motion;
mod opening;
mod options;
mod play_first;
mod programs;
mod roles;
mod search_tab;
mod seeking;
mod timeline_player;
mod transport;
mod tree_tab;
mod view;
mod view_state;
mod why_tab;

pub use inspector::{InspectorTab, tab_body};
pub use motion::{Motion, Popup};
pub use roles::{
    ChangeOf, Consequences, Input, Inspectable, MatchControls, MatchSettings, MatchView, Opening,
    ProgramAnswer, Reaction, SearchRun, SettingsForm, SetupOf, ShownMatch, Slot, TreeRun, Wants,
};
pub use timeline_player::TimelinePlayer;
pub use view_state::ViewState;

use super::keys::{AUTOPLAY, EDIT};
use super::saved_work::WorkIds;
use super::{Element, Picture, Scope};
use crate::ai::tree::NodeId;
use crate::base::geometry::Direction;
use crate::base::language::Lang;
use crate::base::settings::{Key, SettingError, Settings};
use crate::say;
use crate::sim::keys::GAME;
use crate::sim::{Configurable, Game, Landmark, replay};
use crate::ui::challenges::MOST_STARS;
use crate::ui::inspector::{SearchMove, Stepper, Tab};
use crate::ui::keys::STEP;
use crate::ui::programs::Console;
use crate::ui::scorm::Scored;
use crate::ui::widgets::{Legend, button};
use crate::ui::{
    Action, Board, Debuggee, Help, KeyPress, Page, PlayState, Pointer, Readout, Running, Screen,
    ScreenMessage, Shareable, ShellParts,
};

/// The replay of the match that a fork was made from.
pub const ORIGINAL: Key = "original";

pub struct MatchScreen<V> {
    /// The match. Its set-up is the only copy of the settings.
    pub current: V,
    /// The match that `current` was forked from, which runs beside it.
    pub original: Option<V>,
    other_attempt: Option<attempts::OtherAttempt>,
    /// Whether the card that asks to run a program covers the board, once the match needs that program.
    is_consent_shown: bool,
    /// The match behind the stand-alone page's Play button.
    demo: Option<V>,
    /// Whether the demo shows the agents' thinking, as it does until somebody chooses the overlays.
    demo_shows_thinking: bool,
    pub play: PlayState,
    seeking: Option<seeking::Seek>,
    pub options: options::ViewOptions,
    /// The seed that was drawn, since none was asked for. Play again then draws another.
    drawn_seed: Option<u32>,
    /// The identities of the works that the match came from, so that Edit finds them again.
    works: WorkIds,
    /// Whether the inspector was opened from the result, and closes on the way back to it.
    is_reviewing: bool,
    pub breakpoints: Vec<NodeId>,
    /// The tick on which the match is to pause, until it has done so.
    pauses_on: Option<u32>,
    pub stepper: Stepper,
    /// The tab that the stepper's place is in.
    stepped_tab: Tab,
    pub tree_quiz: tree_tab::TreeQuiz,
    /// Milliseconds toward the next tick.
    clock: f64,
    /// How long the match has been waiting for a program's answer.
    waited_ms: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MatchMessage {
    TogglePause,
    PlayAgain,
    /// Changes a setting, and plays from the beginning.
    Start(Key, &'static str),
    NewSeed,
    StepForward,
    StepBack,
    Seek(u32),
    /// Goes to a landmark's tick, and asks its agent why.
    Jump(u32, Landmark),
    /// Leaves the result card, and opens the inspector on this tick and agent.
    Review(u32, usize),
    /// Goes to a tick, and changes these settings of the view, such as `agent` and `inspect`.
    InspectAt(u32, Settings),
    /// Pauses, and changes these settings of the open tab. `step` may be among them.
    Examine(Settings),
    BackToResult,
    /// Plays back what has been played, from its start.
    Replay,
    CloseLaboratory,
    StopSeeking,
    Arrow(Direction),
    /// Acts at the keyboard's cursor.
    Confirm,
    /// The game's own tool, on the F key.
    Grab,
    ToggleOverlay(&'static str),
    ToggleOverlays,
    /// Selects an agent, or lets go of it if it was selected.
    Select(usize),
    ToggleBreakpoint(NodeId),
    /// Pauses when the match comes to this tick.
    PauseOn(u32),
    /// Shows the open tab's thought as far as this step, counted from 1.
    StepTo(usize),
    /// Answers the tree quiz with the node that runs next. `None` is the guess that the tick is over.
    GuessNode(Option<NodeId>),
    StepSearch(SearchMove),
    ToggleZoom,
    /// Changes a setting from this tick on, in a fork.
    Fork(Key, String),
    /// Forks the match, with a person playing from this tick on.
    TakeOver,
    /// Lets the person play on from a past tick of their own match.
    PlayFromHere,
    SwitchAttempts,
    /// Goes on with the fork alone, or else with the original.
    EndFork {
        keep: bool,
    },
    /// Opens the editor of this setting.
    Edit(Key),
    SaveReplay,
    /// Agrees to the match's programs, starts any that have stopped, and plays.
    RunPrograms,
    ShowConsent(bool),
    StopPrograms,
}

impl ScreenMessage for MatchMessage {}

impl<V: MatchView> Screen for MatchScreen<V> {
    type Message = MatchMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        Self::opened_on(settings, page)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        self.go_to(settings, page)
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        self.change_setting(key, value, page)
    }

    fn update(&mut self, message: MatchMessage, page: &mut Page) {
        // Steps that are asked for while a program thinks add up.
        let adds_a_step =
            message == MatchMessage::StepForward && self.current.timeline().is_waiting();
        if ![MatchMessage::TogglePause, MatchMessage::RunPrograms].contains(&message)
            && !adds_a_step
        {
            self.stop_seeking(page);
        }
        match message {
            MatchMessage::TogglePause => self.toggle_pause(page),
            MatchMessage::PlayAgain => self.play_again(page),
            MatchMessage::Start(key, value) => self.start_with(key, value, page),
            MatchMessage::NewSeed => self.draw_new_seed(page),
            MatchMessage::StepForward => self.step_forward(page),
            MatchMessage::StepBack => self.seek(self.tick().saturating_sub(1), page),
            MatchMessage::Jump(tick, landmark) => self.jump(tick, landmark.agent, page),
            MatchMessage::StopSeeking => {}
            MatchMessage::RunPrograms => self.run_programs(page),
            MatchMessage::StopPrograms => self.stop_programs(page),
            MatchMessage::Review(tick, agent) => self.review(tick, agent, page),
            MatchMessage::InspectAt(tick, view) => self.inspect_at(tick, view, page),
            MatchMessage::Examine(view) => self.examine(view, page),
            MatchMessage::BackToResult => {
                self.end_review();
                self.seek(self.last_tick(), page);
            }
            MatchMessage::Replay => {
                self.seek(0, page);
                self.run(page);
            }
            MatchMessage::CloseLaboratory => self.close_laboratory(page),
            MatchMessage::Seek(tick) => self.seek(tick, page),
            MatchMessage::Arrow(direction) => self.arrow(direction, page),
            MatchMessage::Confirm => self.react(Input::Confirm, page),
            MatchMessage::Grab => self.react(Input::Grab, page),
            MatchMessage::ToggleOverlay(overlay) => {
                self.demo_shows_thinking = false;
                self.options.toggle::<V>(overlay);
            }
            MatchMessage::ToggleOverlays => self.toggle_overlays(page),
            MatchMessage::Select(agent) => self.select(agent),
            MatchMessage::ToggleBreakpoint(node) => self.toggle_breakpoint(node),
            MatchMessage::PauseOn(tick) => self.pause_on(tick),
            MatchMessage::StepSearch(movement) => self.step_search(movement, page),
            MatchMessage::StepTo(step) => self.step_to(step, page),
            MatchMessage::GuessNode(node) => self.guess_node(node, page),
            MatchMessage::ToggleZoom => self.stepper.is_zoomed ^= true,
            MatchMessage::Fork(key, value) => self.fork_with(key, &value, page),
            MatchMessage::TakeOver => self.take_over(page),
            MatchMessage::PlayFromHere => self.play_from_here(page),
            MatchMessage::SwitchAttempts => self.switch_attempts(page),
            MatchMessage::ShowConsent(is_shown) => self.is_consent_shown = is_shown,
            MatchMessage::EndFork { keep } => self.end_fork(keep, page),
            MatchMessage::Edit(key) => {
                page.then(Action::Visit(self.settings().without(&[AUTOPLAY]).with(EDIT, key)))
            }
            MatchMessage::SaveReplay => page.ask(self.replay_file()),
        }
        self.keep_overwritten_match(page);
    }

    fn settings(&self) -> Settings {
        let setup = self.setup_settings(self.drawn_seed.is_none());
        self.works.clone().into_settings(setup.with_all(self.options.settings(&self.current)))
    }

    fn address(&self) -> Settings {
        self.full_address()
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        self.message_of_key(key).map(Action::from)
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        self.frame(page, header)
    }

    fn running(&self) -> Option<&dyn Running> {
        Some(self)
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        Some(self)
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }

    fn debuggee(&self) -> Option<&dyn Debuggee> {
        Some(self)
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }
}

impl<V: MatchView> ShellParts for MatchScreen<V> {
    fn help(&self, lang: Lang) -> Help {
        dialogs::help::<V>(lang)
    }

    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        dialogs::header_buttons::<V>(page)
    }

    fn way_up(&self) -> Option<Action> {
        self.current
            .opening()
            .is_a_detour
            .then(|| Action::Visit(Settings::default().with(GAME, V::Game::NAME)))
    }

    fn dialog(&self, name: &str, page: &Page) -> Option<(String, Element)> {
        self.own_dialog(name, page)
    }
}

impl<V: MatchView> Running for MatchScreen<V> {
    fn readout(&self) -> Readout {
        let game = self.current.playback().game();
        Readout {
            play: self.play,
            tick: game.tick() as usize,
            checksum: Some(game.checksum()),
            is_steered: self.is_steered(),
        }
    }

    fn play(&mut self, page: &mut Page) {
        self.restart(page);
        self.run(page);
    }

    fn pause(&mut self) {
        if self.play.is_running() {
            self.play = PlayState::Paused;
        }
    }

    fn advance(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        self.run_clock(elapsed_ms, page)
    }

    fn is_animated(&self, page: &Page) -> bool {
        self.is_waiting()
            || (!self.current.timeline().is_waiting()
                && (self.seeking.is_some() || self.beat_ms(page).is_some()))
            || self.on_boards(page).any(|shown| shown.playback().motion.is_moving())
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        self.consult_programs(page)
    }

    fn stop(&mut self, page: &mut Page) {
        self.stop_programs(page);
    }

    fn console(&self, lang: Lang) -> Console {
        self.program_console(lang)
    }
}

impl<V: MatchView> Board for MatchScreen<V> {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        self.on_boards(page).map(|shown| shown.picture(&self.view_state(page))).collect()
    }

    fn picture_titles(&self, page: &Page) -> Vec<String> {
        let lang = page.lang();
        let names = match &self.options.heading[..] {
            _ if self.original.is_some() => vec![say!(lang, "original"), say!(lang, "the-fork")],
            "" => vec![lang.label("game", V::Game::NAME)],
            heading => vec![heading.into()],
        };
        names
            .iter()
            .zip(self.on_boards(page))
            .map(|(name, shown)| format!("{name} · {}", shown.moment_in_words(lang)))
            .collect()
    }

    fn legend(&self, page: &Page) -> Legend {
        self.legend_in(&self.view_state(page))
    }

    fn news(&self, page: &Page) -> String {
        self.announcement(page.lang())
    }

    fn point(&mut self, pointer: Pointer, page: &mut Page) {
        if self.shown_demo(page).is_none() && self.seeking.is_none() {
            self.react(Input::Pointer(pointer), page);
            self.keep_overwritten_match(page);
        }
    }

    fn escape(&mut self) {
        self.is_consent_shown &= !self.current.timeline().is_waiting();
        if !self.current.let_go() && self.options.selected.take().is_some() {
            self.stepper.rewind();
        }
    }

    fn holds_touches(&self) -> bool {
        self.is_steered() || self.current.wants().touches
    }

    fn follows_theme(&self) -> bool {
        V::FOLLOWS_THEME
    }
}

impl<V: MatchView> Shareable for MatchScreen<V> {
    /// A quiz is shared at its first question, however far it has been answered here.
    fn shared(&self, scope: Scope) -> Settings {
        self.shared_as(scope).without(if self.options.is_quiz { &[STEP] } else { &[] })
    }

    fn scored(&self, page: &Page) -> Option<Scored> {
        let (id, title) = self.current.challenge(page.lang())?;
        let stars = page.progress.best(&id).map_or(0, |best| best.stars);
        let share = f64::from(stars) / f64::from(MOST_STARS);
        Some(Scored { id, title, settings: self.shared(Scope::Settings), share })
    }

    fn uses_python(&self) -> bool {
        self.sides().any(|side| side.timeline().start().programs().is_some())
    }

    fn scopes(&self) -> Vec<Scope> {
        self.offered_scopes()
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        self.current.timeline().now().endless_loop().map(|fault| say!(lang, "cannot-run", fault))
    }

    fn downloads(&self, lang: Lang) -> Vec<Element> {
        vec![button(say!(lang, "save-replay"), MatchMessage::SaveReplay).attr("name", "save")]
    }
}
