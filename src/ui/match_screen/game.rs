//! What the match screen needs of a game. Most of it has a default, which offers nothing.

use super::TimelinePlayer;
use crate::base::geometry::Direction;
use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::base::settings::Key;
use crate::sim::{Configurable, Game, Recordable, Timeline};
use crate::ui::challenges::Attempt;
use crate::ui::inspector::{Inspection, Tab, Why};
use crate::ui::match_screen::ViewState;
use crate::ui::picture::agent_colour;
use crate::ui::sound::Sound;
use crate::ui::widgets::Legend;
use crate::ui::{Colour, Element, Field, Help, Page, Picture, PlayState, Pointer, el};

pub type SetupOf<V> = <<V as MatchControls>::Game as Configurable>::Setup;
pub type ChangeOf<V> = <<V as MatchControls>::Game as Game>::Change;

/// What came of a tap or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Nothing,
    Select(usize),
    /// A person has given their orders, and the match can go on.
    Play,
}

/// A match as the page holds it: its timeline, and a person's hand on it.
pub trait MatchControls: Clone + 'static {
    type Game: Recordable;

    const TICKS_PER_SECOND: u32;
    /// Whether the clock waits for nobody. If not, a tick follows a person's orders at once.
    const IS_REAL_TIME: bool = true;

    fn new(playback: TimelinePlayer<Self::Game>) -> Self;

    fn playback(&self) -> &TimelinePlayer<Self::Game>;

    fn playback_mut(&mut self) -> &mut TimelinePlayer<Self::Game>;

    /// The length of the timeline's slider.
    fn length(&self) -> u32;

    fn agent_count(&self) -> usize;

    /// Besides their numbers, agents may go by names, which come in lower case.
    fn agent_named(&self, _name: &str) -> Option<usize> {
        None
    }

    /// The agent to inspect until one is chosen.
    fn first_agent(&self) -> usize {
        0
    }

    /// With a bot in the person's place. `None` if no person plays.
    fn with_bot(_setup: &SetupOf<Self>) -> Option<SetupOf<Self>> {
        None
    }

    /// The change that lets a person take over, if there is a place for one.
    fn hand_over(&self) -> Option<ChangeOf<Self>> {
        None
    }

    /// A match for agents alone, to play behind the start screen.
    fn demo(_setup: &SetupOf<Self>, _seed: u32) -> Option<SetupOf<Self>> {
        None
    }

    /// Somebody's own board, set up for another person to solve.
    fn puzzle(&self) -> Option<SetupOf<Self>> {
        None
    }

    /// Whether its game's tab leads from it to the usual match.
    fn is_a_detour(&self) -> bool {
        false
    }

    /// Whether it is a position to look at, rather than a match to begin.
    fn opens_paused(&self) -> bool {
        false
    }

    /// The settings that no longer make sense once a person has changed `key`.
    fn outdated_by(_key: Key, _value: &str) -> Vec<Key> {
        Vec::new()
    }

    /// Why a fork cannot make this change, if it cannot.
    fn objection_to(&self, _change: &ChangeOf<Self>) -> Option<Phrase> {
        None
    }

    /// Those of the tick just played.
    fn sounds(&self) -> Vec<Sound> {
        Vec::new()
    }

    /// Once it is over: what it counts for, if a person has played it as it was set.
    fn attempt(&self) -> Option<Attempt> {
        None
    }

    /// Keeps something of the match that a change of `key` has just replaced.
    fn carry_over(&mut self, _before: &Self, _key: Key) {}

    /// Plays a tick if it can. Returns whether the next may follow without a pause.
    fn step(&mut self) -> bool {
        self.playback_mut().step(|_| {});
        true
    }

    fn seek(&mut self, tick: u32) {
        self.playback_mut().seek(tick);
    }

    /// If not, the arrow keys are left to whichever control has the focus.
    fn takes_arrows(&self) -> bool {
        self.has_human()
    }

    fn arrow(&mut self, _direction: Direction) {}

    fn point(&mut self, _pointer: Pointer, _play: PlayState) -> Reaction {
        Reaction::Nothing
    }

    fn confirm(&mut self) -> Reaction {
        Reaction::Nothing
    }

    fn grab(&mut self, _play: PlayState) {}

    /// Returns whether choosing an agent means giving it orders, rather than inspecting it.
    fn take_charge_of(&mut self, _agent: usize) -> bool {
        false
    }

    /// Lets go of whatever is held. Returns whether anything was.
    fn let_go(&mut self) -> bool {
        false
    }

    fn is_dragging(&self) -> bool {
        false
    }

    fn start(setup: SetupOf<Self>) -> Self {
        Self::new(TimelinePlayer::new(Timeline::new(Self::Game::start(setup))))
    }

    fn timeline(&self) -> &Timeline<Self::Game> {
        &self.playback().timeline
    }

    fn setup(&self) -> &SetupOf<Self> {
        self.timeline().now().current_setup()
    }

    fn tick(&self) -> u32 {
        self.timeline().now().tick()
    }

    fn is_over(&self) -> bool {
        self.timeline().now().is_over()
    }

    fn has_human(&self) -> bool {
        Self::with_bot(self.setup()).is_some()
    }

    /// Whether a person must keep up with the clock.
    fn needs_reflexes(&self) -> bool {
        Self::IS_REAL_TIME && self.has_human()
    }
}

/// How a match looks.
pub trait MatchView: MatchControls {
    type Overlay: Named;

    /// With [`Tab::Closed`] first.
    fn tabs(&self) -> Vec<Tab> {
        vec![Tab::Closed]
    }

    /// Whether this overlay has anything to show in this match.
    fn offers(&self, _overlay: Self::Overlay) -> bool {
        true
    }

    fn picture(&self, state: &ViewState) -> Picture;

    /// For a screen reader.
    fn board_label(&self, lang: Lang) -> String;

    /// How the match stands, in a few words.
    fn standing(&self, lang: Lang) -> String;

    fn name(&self, _lang: Lang, agent: usize) -> String {
        agent.to_string()
    }

    fn colour(&self, agent: usize) -> Colour {
        agent_colour(agent)
    }

    /// What a fork has changed, in a few words.
    fn change_in_words(&self, _lang: Lang, _change: &ChangeOf<Self>) -> String {
        String::new()
    }

    /// How well the team has done: a figure that rises with that, and the same in words.
    fn merit(&self, _lang: Lang) -> Option<(i64, String)> {
        None
    }

    fn scores(&self, state: &ViewState) -> Element {
        el("div.scores").with(self.standing(state.lang()))
    }

    /// The overlays that are on unless the settings say otherwise.
    fn usual_overlays(&self) -> Vec<Self::Overlay> {
        Vec::new()
    }

    fn caption(&self, _state: &ViewState) -> Option<Element> {
        None
    }

    /// Lies over the board before a match, and after it.
    fn card(&self, _state: &ViewState) -> Option<Element> {
        None
    }

    /// Buttons for a person who is playing.
    fn hands(&self, _state: &ViewState) -> Option<Element> {
        None
    }

    /// What the laboratory offers to do with a paused match.
    fn paused_buttons(&self, _lang: Lang) -> Vec<Element> {
        Vec::new()
    }

    /// With no overlay, that of the board itself.
    fn legend(&self, _state: &ViewState, _overlay: Option<Self::Overlay>) -> Legend {
        Vec::new()
    }

    /// For a screen reader: the latest events.
    fn news(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    /// Its rules, and its own keys: the arrows, and then any others.
    fn help(_lang: Lang) -> Help {
        Help::default()
    }

    /// The controls of the settings that can change mid-match, each made into a field by `field`.
    fn live_settings(&self, _lang: Lang, _field: fn(Key) -> Field) -> Vec<(Key, Element)> {
        Vec::new()
    }

    /// The controls of the other settings.
    fn fixed_settings(&self, _lang: Lang) -> Vec<(Key, Element)> {
        Vec::new()
    }

    /// Further buttons for the Settings dialog.
    fn settings_buttons(&self, _page: &Page) -> Vec<Element> {
        Vec::new()
    }

    /// Whether this setting holds a file of somebody's own, which its editor can open.
    fn has_own(&self, _key: Key) -> bool {
        false
    }

    /// `None` for a person, and once the match is over.
    fn inspection(&self, _agent: usize) -> Option<Inspection<'_>> {
        None
    }

    /// A mishap that this agent is about to have, or has just had. A person has them too.
    fn incident(&self, _lang: Lang, _agent: usize) -> Option<String> {
        None
    }

    fn why(&self, _lang: Lang, _agent: usize) -> Why {
        Why::default()
    }

    fn memory(&self, _lang: Lang, _agent: usize) -> Vec<(String, String)> {
        Vec::new()
    }

    /// What to call the program that plays this agent.
    fn program_name(&self, lang: Lang, agent: usize) -> String {
        self.name(lang, agent)
    }

    /// What a program has told this agent to do in the coming tick, once that is known.
    fn answer_in_words(&self, _lang: Lang, _agent: usize) -> Option<String> {
        None
    }

    /// What that program reads and sends in the coming tick.
    fn program_mail(&self, _lang: Lang, _agent: usize) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The whole of the tabs `messages`, `beliefs` and `time`, and what it adds below the others.
    fn tab_content(&self, _state: &ViewState) -> Option<Element> {
        None
    }
}
