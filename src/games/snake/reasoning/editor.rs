//! The rules editor: their text, beside a paused board on which an agent thinks by them.

use super::preview::{Preview, USUAL_TICK};
use super::view::{BELIEF, BELIEFS};
use crate::ai::logic::LogicError;
use crate::base::language::{Lang, Phrase, Worded};
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::games::snake::reasoning::rulebook::MOST_BYTES;
use crate::games::snake::reasoning::rules_text::reasoning_team;
use crate::games::snake::reasoning::{Rulebook, RulesText, view};
use crate::games::snake::rules::Seat;
use crate::games::snake::settings::{MESSAGES, SIGHT};
use crate::games::snake::{Match, Team};
use crate::sim::Configurable;
use crate::sim::keys::{RULES, SEEDS, TEAM};
use crate::sim::program::Failure;
use crate::ui::editor::{
    Assistance, CodeField, Measuring, Syntax, Workbench, bottom_bar, sources, trial_buttons,
};
use crate::ui::icons;
use crate::ui::inspector::tab_panel;
use crate::ui::keys::{AGENT, TICK};
use crate::ui::match_screen::{MatchView, ViewState};
use crate::ui::panes::{Content, Framing, Panes};
use crate::ui::saved_work::WORK;
use crate::ui::widgets::{choice, group, slider};
use crate::ui::{
    Action, Board, Editor, Effect, Element, Field, Help, KeyPress, Page, Picture, Running, Scope,
    Screen, ScreenMessage, Shareable, ShellParts, WorkEditor, el, opener,
};
use crate::{phrase, say};

pub const EDITOR: Editor = Editor {
    key: RULES,
    extension: "lp",
    icon: icons::RULES,
    serves: |tab| tab.name == Match::NAME,
    open: opener::<RulesEditor>(),
};

pub struct RulesEditor {
    bench: Workbench<RulesText>,
    /// The match that is played by the last edited rules that could be read.
    preview: Preview,
    /// Why the text cannot be read.
    misreading: Option<LogicError>,
    agent: Seat,
    belief: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RulesMessage {
    Type(String),
    /// Asks about a fact, on a tick and of an agent.
    Ask(u32, Seat, String),
    StartFrom(String),
    Undo {
        is_redo: bool,
    },
    Save,
    Try,
    Measure,
    /// Leaves for the editor of this setting, or for the match if it is `None`.
    Leave(Option<Key>),
}

impl ScreenMessage for RulesMessage {}

impl RulesEditor {
    fn fault(&self) -> Option<LogicError> {
        self.misreading.clone().or_else(|| self.preview.fault())
    }

    fn look_at(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let tick = settings.whole(TICK, 0..=u32::MAX)?.unwrap_or(USUAL_TICK);
        self.preview = Preview::of(&self.bench.origin.settings, tick);
        let world = self.preview.shown.game().world();
        self.agent = settings
            .get(AGENT)
            .and_then(|name| world.seat_named(name))
            .unwrap_or(0)
            .max(world.team().start);
        self.note_starting_point(page);
        self.read_text(page);
        Ok(())
    }

    /// Keeps with the work which shipped rules it began as, since Measure compares it with those.
    fn note_starting_point(&mut self, page: &mut Page) {
        if let Some(name) = self.bench.work.shipped_name() {
            self.bench.draft.keep_setting(RULES, name, page);
        }
    }

    fn read_text(&mut self, page: &Page) {
        self.misreading =
            Rulebook::read(self.text()).map(|rules| self.preview.play_by(rules, page)).err();
    }

    fn measuring(&self, page: &Page) -> Settings {
        let team = reasoning_team(&self.bench.origin.settings).unwrap_or(Team::Reasoner);
        let began_as = self.bench.draft.settings().get(RULES).unwrap_or(team.name());
        let shipped = |name: &str| {
            format!("{}={name}", if Team::from_name(name).is_some() { TEAM } else { RULES })
        };
        let other = if began_as == Team::Reasoner.name() { Team::Gossip } else { Team::Reasoner };
        let mut conditions = vec![shipped(began_as), "rules=own".into(), shipped(other.name())];
        if !self.bench.origin.settings.has(MESSAGES) {
            conditions.push("rules=own messages=off".into());
        }
        let sight = self.preview.setup().sight.map_or("all".into(), |steps| steps.to_string());
        let editor = self.bench.carrying(self.settings());
        let game = page.registry.games.named(Match::NAME).expect("this editor serves that game");
        let measuring = Measuring {
            game,
            role: RULES,
            file: self.text(),
            board: editor.clone().with(SIGHT, sight),
            editor,
        };
        measuring.comparing(&conditions).with(SEEDS, "1..40")
    }

    fn view_state<'a>(&'a self, page: &'a Page) -> ViewState<'a> {
        let overlays = const { &["paths", "sight", "beliefs"] };
        ViewState {
            selected: Some(self.agent),
            inspected: self.agent,
            tab_settings: Settings::default().with(BELIEF, &self.belief),
            ..ViewState::still(page, overlays)
        }
    }

    fn source_pane(&self, page: &Page) -> Element {
        let lang = page.lang();
        let doubt = self.preview.setup().rules.as_ref().and_then(|rules| rules.doubt());
        let status = match self.fault().as_ref().map(Worded::phrase).or(doubt) {
            Some(fault) => el("p.status.warning").with(lang.say(&fault)),
            None => el("p.status.fine").with(say!(
                lang,
                "rules-run",
                count = self.preview.setup().rules.as_ref().map_or(0, |it| it.program.rules.len())
            )),
        };
        let starts =
            Rulebook::names().map(|name| (name.into(), lang.label("rules-of", name))).into();
        let source = CodeField {
            syntax: Syntax::Rules,
            label: lang.label("setting", RULES),
            document: RULES,
            text: self.text(),
            typing: Field::new("source", RulesMessage::Type),
            assistance: Assistance::with_undo(|is_redo| RulesMessage::Undo { is_redo }.into()),
            faulty_line: self.fault().as_ref().map(|it| it.line),
            fault: String::new(),
            current_line: None,
        };
        let editors =
            self.bench.origin.tabs(page, RULES, |key| RulesMessage::Leave(Some(key)).into());
        let toolbar = el("div.toolbar").with(el("div").with(editors)).with(sources(
            lang,
            starts,
            RulesMessage::StartFrom,
        ));
        el("div.code-pane")
            .with((page.framing != Framing::InAssignment).then_some(toolbar))
            .with(source.view())
            .with(el("div").attr("role", "status").with(status).with(self.bench.draft.status(page)))
    }

    fn board_pane(&self, page: &Page) -> Element {
        let (lang, tick, agent, belief) =
            (page.lang(), self.preview.tick, self.agent, self.belief.clone());
        let ticks = Field::new(TICK, move |tick| {
            RulesMessage::Ask(tick.parse().unwrap_or(0), agent, belief.clone())
        });
        let pick = |seat| {
            choice(
                self.preview.shown.name(lang, seat),
                seat == agent,
                RulesMessage::Ask(tick, seat, self.belief.clone()),
            )
        };
        let agents = group("div.switches", lang.label("setting", AGENT))
            .with_all(self.preview.shown.game().world().team().take(4).map(pick));
        let board = el("canvas").attr("role", "img").attr("aria-label", say!(lang, "rules-board"));
        tab_panel(BELIEFS)
            .with(el("div.fill.square").with(board))
            .with(el("label.inline").with(say!(lang, "tick-label", tick)).with(slider(
                ticks,
                say!(lang, "timeline"),
                tick as usize,
                self.preview.last_tick() as usize,
            )))
            .with(agents)
            .with(view::panel(&self.view_state(page), &self.preview.shown, |tick, seat, fact| {
                RulesMessage::Ask(tick, seat, fact).into()
            }))
            .with(el("p.detail").with(say!(lang, "about-rules-board")))
    }
}

impl Screen for RulesEditor {
    type Message = RulesMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let bench: Workbench<RulesText> = Workbench::open(settings, page)?;
        let preview = Preview::of(&bench.origin.settings, 0);
        let mut editor = Self { bench, preview, misreading: None, agent: 0, belief: String::new() };
        editor.look_at(settings, page).map(|()| editor)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        settings.whole(TICK, 0..=u32::MAX)?;
        self.bench.follow(settings, page)?;
        self.look_at(settings, page)
    }

    fn update(&mut self, message: RulesMessage, page: &mut Page) {
        match message {
            RulesMessage::Type(text) if text.len() > MOST_BYTES => {
                page.notice = Some(phrase!("rules-too-long", most = MOST_BYTES / 1000))
            }
            RulesMessage::Type(text) => self.bench.type_over(RulesText(text), page),
            RulesMessage::Ask(tick, agent, belief) => {
                self.preview.go_to(tick, page);
                (self.agent, self.belief) = (agent, belief);
            }
            RulesMessage::StartFrom(name) => {
                if let Some(text) = RulesText::shipped(&name, page.lang()) {
                    self.bench.begin_with(
                        text,
                        page.lang().say(&Phrase::new(format!("rules-of-{name}"))),
                        page,
                    );
                    self.note_starting_point(page);
                }
            }
            RulesMessage::Undo { is_redo } => self.bench.undo(is_redo, page),
            RulesMessage::Save => page.ask(Effect::Download {
                name: self.bench.draft.file_name(EDITOR.extension, page),
                text: self.text().into(),
            }),
            RulesMessage::Try => {
                self.bench.draft.seal();
                page.then(Action::Play(self.bench.trial()));
            }
            RulesMessage::Measure => {
                self.bench.draft.seal();
                page.then(Action::Play(self.measuring(page)));
            }
            RulesMessage::Leave(editor) => self.bench.leave(editor, page),
        }
        self.read_text(page);
    }

    fn settings(&self) -> Settings {
        let first_agent = self.preview.shown.opening().agent;
        self.bench
            .settings()
            .without(&[AGENT])
            .with_unless(TICK, self.preview.tick, USUAL_TICK)
            .with_unless(AGENT, self.agent, first_agent)
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        self.panes(page, None).view(page, header)
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        key.is_redo().map(|is_redo| RulesMessage::Undo { is_redo }.into())
    }

    fn running(&self) -> Option<&dyn Running> {
        Some(&self.preview)
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        Some(&mut self.preview)
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }

    fn editor(&self) -> Option<&dyn WorkEditor> {
        Some(self)
    }

    fn editor_mut(&mut self) -> Option<&mut dyn WorkEditor> {
        Some(self)
    }
}

impl ShellParts for RulesEditor {
    fn help(&self, lang: Lang) -> Help {
        let terms = [
            ("me(A), teammate(A), score(A,S)", say!(lang, "term-snakes")),
            ("now(T), sight(N)", say!(lang, "term-now")),
            ("see(X,Y,V), head(A,X,Y)", say!(lang, "term-see")),
            ("spot(X,Y)", say!(lang, "term-spot")),
            ("keep_p(…)", say!(lang, "term-keep")),
            ("tell_p(…), teach(p)", say!(lang, "term-tell")),
            ("want(X,Y,W)", say!(lang, "term-want")),
        ];
        Help {
            about: say!(lang, "about-rules-editor"),
            keys: terms.map(|(term, words)| (term.into(), words)).into(),
            small_print: say!(lang, "about-drafts"),
        }
    }

    fn way_up(&self) -> Option<Action> {
        Some(RulesMessage::Leave(None).into())
    }
}

impl Board for RulesEditor {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        vec![self.preview.shown.picture(&self.view_state(page))]
    }

    fn holds_touches(&self) -> bool {
        false
    }
}

impl Shareable for RulesEditor {
    fn shared(&self, _: Scope) -> Settings {
        self.settings().without(&[WORK]).with_exact_file(RULES, &self.bench.work.0)
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        self.fault().as_ref().map(|fault| say!(lang, "cannot-run", fault))
    }
}

impl WorkEditor for RulesEditor {
    fn text(&self) -> &str {
        &self.bench.work.0
    }

    fn type_text(&mut self, text: String, page: &mut Page) {
        self.update(RulesMessage::Type(text), page);
    }

    fn try_out(&mut self, page: &mut Page) {
        self.update(RulesMessage::Try, page);
    }

    fn panes(&self, page: &Page, _: Option<&Failure>) -> Panes {
        let lang = page.lang();
        let trials = trial_buttons(
            page,
            say!(lang, "play"),
            [RulesMessage::Try, RulesMessage::Measure],
            self.fault().is_none(),
        );
        let undo_buttons =
            self.bench.undo_stack.buttons(lang, |is_redo| RulesMessage::Undo { is_redo });
        let buttons =
            bottom_bar(page, trials, undo_buttons, [RulesMessage::Save, RulesMessage::Leave(None)]);
        let board = el("div.running-pane.of-rules").with(self.board_pane(page));
        Panes {
            board: Some(Content::new(lang.label("tab", BELIEFS.name()), board)),
            ..Panes::of(Content::new(lang.label("setting", RULES), self.source_pane(page)), buttons)
        }
    }
}
