//! An exam tree in the page: its search, a place in that search, and the node that is selected.

mod board;
mod editing;
mod frames;
mod program;
mod quiz_view;
mod view;

use std::any::Any;
use std::cell::OnceCell;

use super::edit::Change;
use super::generate::{EXERCISE, RANDOM, is_a_name};
use super::layout::Layout;
use super::quiz::{Answer, Guess, Question};
use super::worksheet::worksheet;
use super::{GAME_TREE, Limit, Method, NAME, USUAL, Working};
use crate::ai::game_tree::Window;
use crate::ai::game_tree::exam_tree::NodeId;
use crate::base::format::number_in;
use crate::base::geometry::{Direction, Grid, Lattice};
use crate::base::language::{Lang, Phrase, quoted};
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::{DEPTH, GAME, PROGRAM};
use crate::sim::program::Program;
use crate::tools::lab::walkthrough::{Request, Walkthrough};
use crate::ui::inspector::SearchMove;
use crate::ui::keys::QUIZ;
use crate::ui::programs::ProgramMessage;
use crate::ui::saved_work::{WORK, WorkIds, forgetting};
use crate::ui::viewport::{Viewport, ViewportMessage};
use crate::ui::widgets::{button, undo_key};
use crate::ui::{
    Action, Board, Debuggee, Effect, Element, Help, KeyPress, Page, Running, Scope, Screen,
    ScreenMessage, Shareable, ShellParts, UndoStack, el,
};
use crate::{phrase, say};
use frames::Plot;
use program::OwnSearch;

pub struct TreeLab {
    /// The value of `gametree`: its text, or the name of a generated tree.
    source: String,
    /// What was typed and could not be read, which stays in its field, with the reason.
    refused: Option<(String, Phrase)>,
    pub working: Working,
    /// A layout for each language, since the width of a number depends on it.
    layouts: [OnceCell<Layout>; Lang::ALL.len()],
    plot: Plot,
    pub walk: Walkthrough<Answer>,
    /// The bounds and the number that have been entered for the quiz's question, and not yet checked.
    draft: (Window, String),
    own: Option<OwnSearch>,
    /// The identity of the saved work that the program came from, so that the editor finds it again.
    works: WorkIds,
    selected: Option<NodeId>,
    viewport: Viewport,
    undo_stack: UndoStack<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TreeMessage {
    Step(SearchMove),
    Guess(Guess),
    /// Notes the bounds that are chosen in the quiz's two menus.
    DraftBounds(Window),
    DraftValue(String),
    /// Answers with what has been drafted.
    Check,
    /// Selects the parent, the first child or a sibling of the selected node.
    Select(Direction),
    Change(Change),
    SetLimit(Limit),
    Undo {
        is_redo: bool,
    },
    Viewport(ViewportMessage),
    NewExercise,
    /// Makes a random tree of a shape such as `3x4`.
    NewRandomTree(String),
    SaveTree,
    SaveWorksheet,
}

impl ScreenMessage for TreeMessage {}

impl TreeLab {
    /// Shows another search, from its start if this is a quiz, and otherwise at its end.
    fn show(&mut self, working: Working, is_quiz: bool) {
        self.working = working;
        self.layouts = Default::default();
        self.own = self.own.take().map(|own| OwnSearch::unasked(own.program));
        self.selected =
            self.selected.filter(|node| self.layout(Lang::En).shown.contains(node) && !is_quiz);
        self.plot = Plot::of(&self.working, is_quiz);
        self.walk.restart(is_quiz, &self.plot);
        self.draft = (Window::WIDEST, String::new());

        let size = self.layout(Lang::En).size;
        self.viewport.fit(Lattice::Square(Grid {
            width: size.x.ceil() as i32,
            height: size.y.ceil() as i32,
        }));
    }

    fn layout(&self, lang: Lang) -> &Layout {
        self.layouts[lang as usize].get_or_init(|| Layout::new(&self.working, lang))
    }

    fn text(&self) -> String {
        if is_a_name(&self.source) { self.working.tree().write() } else { self.source.clone() }
    }

    fn step(&mut self, movement: SearchMove) {
        self.walk.go(movement, &self.plot);
        self.after_step();
    }

    /// Clears the quiz's fields, and brings the present node into view if the tree is zoomed.
    fn after_step(&mut self) {
        self.draft = (Window::WIDEST, String::new());
        if let Some(node) = self.marks(Lang::En).iter().position(|mark| mark.is_current) {
            self.look_at(node);
        }
    }

    fn look_at(&mut self, node: NodeId) {
        self.viewport.follow(self.layout(Lang::En).places[node]);
    }

    fn guess(&mut self, guess: Guess, page: &mut Page) {
        let asked = self.question().zip(self.working.recording());
        if let Some(answer) =
            asked.and_then(|(question, recording)| question.mark(guess, &self.working, recording))
        {
            self.walk.answer(answer, answer.is_right, &self.plot, NAME, page);
            page.notice = None;
            self.after_step();
        }
    }

    fn check(&mut self, page: &mut Page) {
        match number_in(&self.draft.1) {
            _ if let Some(Question::Bounds(_)) = self.question() => {
                self.guess(Guess::Bounds(self.draft.0), page)
            }
            Some(value) => self.guess(Guess::Value(value), page),
            None => page.notice = Some(phrase!("guess-is-no-number", text = quoted(&self.draft.1))),
        }
    }

    /// Goes to a generated tree. A depth limit is dropped, since the new tree may not be that deep.
    fn generate(&self, prefix: &str, page: &mut Page) {
        let name = format!("{prefix}{}", (page.host.fresh_seed)() % 10_000);
        let is_quiz = prefix == EXERCISE || self.walk.is_quiz();
        let algorithm = Some(self.working.method)
            .filter(|it| !is_quiz || it.depth_first().is_some())
            .unwrap_or(Method::USUAL);
        let settings =
            Settings::default().with(GAME, NAME).with(GAME_TREE, name).with_flag(QUIZ, is_quiz);
        page.then(Action::Visit(
            settings.with_all(Method { limit: Limit::None, ..algorithm }.write()),
        ));
    }
}

impl Screen for TreeLab {
    type Message = TreeMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let working = Working::read(&Settings::default()).expect("what ships is tested");
        let mut lab = Self {
            source: String::new(),
            refused: None,
            plot: Plot::of(&working, false),
            working,
            layouts: Default::default(),
            walk: Walkthrough::default(),
            draft: (Window::WIDEST, String::new()),
            own: None,
            works: WorkIds::default(),
            selected: None,
            viewport: Viewport::new(Lattice::Square(Grid::square(1))),
            undo_stack: UndoStack::default(),
        };
        lab.follow(settings, page).map(|()| lab)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let source = settings.file(GAME_TREE)?.map_or(USUAL.into(), String::from);
        let (working, program) = (Working::read(settings)?, Program::asked_for(settings, PROGRAM)?);
        let (method, request) = (working.method, Request::read(settings, page)?);
        let is_quiz = request.is_quiz && method.depth_first().is_some() && program.is_none();

        let is_new_program = program.as_ref() != self.own.as_ref().map(|own| &own.program);
        if source != self.source
            || method != self.working.method
            || is_quiz != self.walk.is_quiz()
            || is_new_program
        {
            if source != self.source && !self.source.is_empty() {
                self.remember();
                self.selected = None;
            }
            (self.source, self.own) = (source, program.map(OwnSearch::unasked));
            self.show(working, is_quiz);
        }
        self.works = WorkIds::carried_by(settings);
        if self.walk.follow(&request, &self.plot) {
            self.after_step();
        }
        Ok(())
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        let outcome = self.follow(&forgetting(self.settings(), &[key]).with(key, value), page);
        if key == GAME_TREE {
            self.refused = outcome.as_ref().err().map(|error| (value.into(), error.cause()));
        }
        outcome
    }

    fn update(&mut self, message: TreeMessage, page: &mut Page) {
        let download = |name: &str, text| Effect::Download { name: name.into(), text };
        match message {
            TreeMessage::Step(movement) => self.step(movement),
            TreeMessage::Guess(guess) => self.guess(guess, page),
            TreeMessage::DraftBounds(window) => self.draft.0 = window,
            TreeMessage::DraftValue(text) => self.draft.1 = text,
            TreeMessage::Check => self.check(page),
            TreeMessage::Select(direction) => self.select_toward(direction),
            TreeMessage::Change(change) => page.notice = self.change(&change).err(),
            TreeMessage::SetLimit(limit) => {
                let settings =
                    self.settings().without(&[DEPTH, super::ROUNDS]).with_all(limit.setting());
                let outcome = self.follow(&settings, page);
                page.report(outcome);
            }
            TreeMessage::Undo { is_redo } => self.undo(is_redo),
            TreeMessage::Viewport(message) => {
                self.viewport.update(message);
                self.after_step();
                self.selected.into_iter().for_each(|node| self.look_at(node));
            }
            TreeMessage::NewExercise => self.generate(EXERCISE, page),
            TreeMessage::NewRandomTree(shape) if shape.is_empty() => {}
            TreeMessage::NewRandomTree(shape) => self.generate(&format!("{RANDOM}{shape}-"), page),
            TreeMessage::SaveTree => page.ask(download("game-tree.txt", self.text())),
            TreeMessage::SaveWorksheet => worksheet(page.lang(), &self.working)
                .into_iter()
                .for_each(|it| page.ask(download("exercise.html", it))),
        }
    }

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        match message.downcast_ref() {
            Some(ProgramMessage::Run) => self.play(page),
            Some(ProgramMessage::Stop) => self.stop(page),
            Some(&ProgramMessage::ShowExpansion(count)) => {
                self.step(SearchMove::ToExpansion(count))
            }
            None => {}
        }
    }

    fn settings(&self) -> Settings {
        let settings = self.works.clone().into_settings(Settings::default().with(GAME, NAME));
        let settings = match &self.source[..] {
            USUAL => settings,
            name if is_a_name(name) => settings.with(GAME_TREE, name),
            text => settings.with_file(GAME_TREE, text),
        };
        let program = self.own.as_ref().map(|own| own.program.setting()).unwrap_or_default();
        settings
            .with_all(self.working.method.write())
            .with_all(program)
            .with_all(self.walk.settings())
    }

    fn address(&self) -> Settings {
        self.settings().with_all(self.walk.progress(&self.plot))
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let message = match (key.is_redo(), ViewportMessage::of_key(key)) {
            (Some(is_redo), _) => TreeMessage::Undo { is_redo },
            _ if key.has_control => return None,
            _ if let Some(movement) = SearchMove::of_key(key) => TreeMessage::Step(movement),
            (_, Some(zoom @ ViewportMessage::Zoom { .. })) => TreeMessage::Viewport(zoom),
            (_, Some(ViewportMessage::Arrow(way))) if self.can_edit() => TreeMessage::Select(way),
            _ if key.label == "Delete" && self.selected.is_some() => {
                TreeMessage::Change(Change::Remove)
            }
            _ => return None,
        };
        Some(message.into())
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.lab.game-tree").with(header), page, self)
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

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }

    fn debuggee(&self) -> Option<&dyn Debuggee> {
        Some(self)
    }
}

impl ShellParts for TreeLab {
    fn help(&self, lang: Lang) -> Help {
        let keys = vec![
            (say!(lang, "key-pages"), say!(lang, "help-step")),
            (say!(lang, "key-arrows"), say!(lang, "help-select-node")),
            ("+, −".into(), say!(lang, "help-zoom")),
            undo_key(lang),
        ];
        let about =
            format!("{} {}", say!(lang, "about-game-tree-text"), say!(lang, "about-selecting"));
        Help { about, keys, small_print: self.working.conventions(lang) }
    }
}

impl Shareable for TreeLab {
    fn downloads(&self, lang: Lang) -> Vec<Element> {
        let tree = button(say!(lang, "save-game-tree"), TreeMessage::SaveTree).attr("name", "save");
        [tree].into_iter().chain(view::worksheet_button(lang, self)).collect()
    }

    fn shared(&self, _: Scope) -> Settings {
        self.settings().without(&[WORK]).with_all(self.walk.shared_place(&self.plot))
    }
}
