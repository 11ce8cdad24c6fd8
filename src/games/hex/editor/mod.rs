//! The level editor: a hex level that a person draws.

use super::rules::{Floor, Level};
use super::settings::{LEVEL, level};
use super::{Match, Team, generate, level_titles, shipped_level};
use crate::base::format::file_name;
use crate::base::geometry::{Grid, HexGrid, Lattice, Side, Tile};
use crate::base::language::Lang;
use crate::base::language::Worded;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::say;
use crate::sim::Configurable;
use crate::sim::keys::{GAME, TEAM, TREE};
use crate::ui::editor::{Origin, leave};
use crate::ui::keys::EDIT;
use crate::ui::saved_work::{Draft, WORK};
use crate::ui::viewport::{Viewport, ViewportMessage, viewport_keys};
use crate::ui::widgets::picture_buttons;
use crate::ui::{
    Action, Editor, Effect, Element, Help, KeyPress, Page, Picture, Pointer, Scope, Screen,
    ScreenMessage, UndoStack, el, opener,
};

mod properties;
mod tools;
mod view;

pub use properties::Property;
pub use tools::Tool;

pub const EDITOR: Editor = Editor {
    key: LEVEL,
    extension: "json",
    serves: |game| game.name() == Match::NAME,
    open: opener::<LevelEditor>(),
};

pub struct LevelEditor {
    pub level: Level,
    pub tool: Tool,
    /// The door that plates are linked to.
    door: Option<(Tile, Side)>,
    /// The side of the cursor's tile that the keyboard draws on.
    side: Side,
    seed: u32,
    /// Whether Generate has used the seed, and so goes on to the next.
    is_seed_spent: bool,
    viewport: Viewport,
    undo_stack: UndoStack<Level>,
    draft: Draft,
    origin: Origin,
    /// The level as it was, while a stroke is changing it.
    before_stroke: Option<Level>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LevelMessage {
    Viewport(ViewportMessage),
    PickTool(Tool),
    NextSide,
    Enter(Property, String),
    StartFrom(String),
    Generate,
    Undo {
        is_redo: bool,
    },
    Save,
    Try(Team),
    /// To the match, or to another of its editors.
    Leave(Option<Key>),
}

impl ScreenMessage for LevelMessage {}

fn blank() -> Level {
    let mut level = Level::blank(HexGrid(Grid { width: 8, height: 6 }));
    (level.agents, level.floors[30], level.max_turns) = (vec![17], Floor::Goal, 200);
    level
}

/// A shipped level loses its title and idea, which would soon be untrue.
fn as_draft(mut level: Level) -> Level {
    if level.title.as_ref().is_some_and(|title| level_titles().contains(title)) {
        (level.title, level.idea) = (None, None);
    }
    level
}

fn level_asked_for(settings: &Settings) -> Result<Option<Level>, SettingError> {
    settings.has(LEVEL).then(|| level(settings, Level::read_draft).map(as_draft)).transpose()
}

impl LevelEditor {
    fn begin_with(&mut self, level: Level, name: String) {
        let level = as_draft(level);
        self.draft.start_from(&level.write(), Some(name));
        self.open_afresh(level);
    }

    /// Undo must not lead into another work.
    fn open_afresh(&mut self, level: Level) {
        if level != self.level {
            (self.undo_stack, self.door) = Default::default();
            self.show(level);
        }
        self.origin.takes_work = true;
    }

    /// Makes one step to undo of whatever has changed since, and stores it.
    fn commit(&mut self, before: Level, page: &mut Page) {
        if before != self.level {
            let bytes = 64 * (before.grid.area() + before.edges().len());
            self.undo_stack.record(before, bytes);
            self.store(page);
        }
    }

    fn store(&mut self, page: &mut Page) {
        self.draft.store(self.level.write(), page);
        self.origin.takes_work = true;
    }

    fn show(&mut self, level: Level) {
        self.door.take_if(|_| level.grid != self.level.grid);
        self.viewport.fit(Lattice::Hex(level.grid));
        self.level = level;
    }

    fn start_from(&mut self, name: &str, lang: Lang) {
        if let Some(level) = if name == "blank" { Some(blank()) } else { shipped_level(name) } {
            let title = level
                .title
                .as_ref()
                .map_or_else(|| lang.label("untitled", LEVEL), |title| title.get(lang).into());
            self.begin_with(level, title);
        }
    }

    fn generate(&mut self) {
        let level = generate(self.seed);
        self.begin_with(level.clone(), level.name);
    }

    fn leave(&mut self, editor: Option<Key>, page: &mut Page) {
        self.draft.seal();
        let fault =
            self.level.check().err().filter(|_| self.origin.takes_work).map(|fault| fault.phrase());
        leave(self.way_out().with(EDIT, editor.unwrap_or_default()), fault, page);
    }

    fn file_name(&self, page: &Page) -> String {
        match &self.level.name[..] {
            "" => self.draft.file_name(EDITOR.extension, page),
            name => file_name(name, EDITOR.extension),
        }
    }

    fn is_level_of_origin(&self) -> bool {
        level_asked_for(&self.origin.settings)
            .is_ok_and(|level| level.as_ref() == Some(&self.level))
    }

    /// The settings of the match that closing the editor leads to.
    fn way_out(&self) -> Settings {
        let origin = self.origin.settings.clone();
        if self.origin.takes_work && self.level.check().is_ok() && !self.is_level_of_origin() {
            self.origin.for_trial().with_file(LEVEL, &self.level.write())
        } else if level(&origin, Level::read).is_ok() {
            origin
        } else {
            self.origin.for_trial().without(&[LEVEL])
        }
    }
}

impl Screen for LevelEditor {
    type Message = LevelMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let level = blank();
        let mut editor = Self {
            viewport: Viewport::new(Lattice::Hex(level.grid)),
            level,
            tool: Tool::Wall,
            door: None,
            side: Side::East,
            seed: 1,
            is_seed_spent: false,
            undo_stack: UndoStack::default(),
            draft: Draft::new(Match::NAME, LEVEL),
            origin: Origin::default(),
            before_stroke: None,
        };
        editor.follow(settings, page)?;
        editor.draft.or_start_from(&editor.level.write());
        Ok(editor)
    }

    /// Given no level, it keeps what it has.
    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let file = level_asked_for(settings)?.map(|level| level.write());
        if let Some(level) =
            self.draft.follow(settings, file, page).and_then(|text| Level::read_draft(&text).ok())
        {
            self.open_afresh(level);
        }
        self.origin = Origin::new(settings, LEVEL, page);
        Ok(())
    }

    fn update(&mut self, message: LevelMessage, page: &mut Page) {
        match message {
            LevelMessage::Viewport(message) => self
                .viewport
                .update(message)
                .into_iter()
                .for_each(|gesture| self.touch(gesture, page)),
            LevelMessage::PickTool(tool) => (self.tool, self.viewport.is_panning) = (tool, false),
            LevelMessage::NextSide => self.side = self.side.next(),
            LevelMessage::Enter(property, text) => {
                page.notice = None;
                let outcome = self.set_property(property, &text, page);
                if outcome.is_err() {
                    page.report(outcome);
                }
            }
            LevelMessage::StartFrom(name) => self.start_from(&name, page.lang()),
            LevelMessage::Generate => {
                self.seed =
                    self.seed.wrapping_add(std::mem::replace(&mut self.is_seed_spent, true).into());
                self.generate();
            }
            LevelMessage::Undo { is_redo } => {
                if let Some(level) = self.undo_stack.go(is_redo, self.level.clone()) {
                    self.show(level);
                    self.store(page);
                }
            }
            LevelMessage::Save => {
                page.ask(Effect::Download { name: self.file_name(page), text: self.level.write() })
            }
            LevelMessage::Try(team) => {
                self.draft.seal();
                let settings = self.origin.for_trial().without(&[TREE]).with(TEAM, team.name());
                page.then(Action::Play(settings.with_file(LEVEL, &self.level.write())));
            }
            LevelMessage::Leave(editor) => self.leave(editor, page),
        }
    }

    fn settings(&self) -> Settings {
        let settings = self.origin.settings.clone().with(EDIT, LEVEL);
        match self.draft.address() {
            Some(work) => settings.without(&[LEVEL]).with_all(work),
            None if self.is_level_of_origin() => settings,
            None => settings.with_file(LEVEL, &self.level.write()),
        }
    }

    /// The editor shows the true map, so a level that can be played goes as a puzzle.
    fn scopes(&self) -> Vec<Scope> {
        self.level
            .check()
            .is_ok()
            .then_some(Scope::Play)
            .into_iter()
            .chain([Scope::Editor])
            .collect()
    }

    fn shared(&self, scope: Scope) -> Settings {
        let puzzle = Settings::default().with(GAME, Match::NAME).with(TEAM, Team::Human.name());
        if scope == Scope::Play { puzzle } else { self.settings().without(&[WORK]) }
            .with_file(LEVEL, &self.level.write())
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        self.level.check().err().map(|fault| say!(lang, "cannot-run", fault))
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.editor.of-level").with(header), page, self)
    }

    fn pictures(&self, page: &Page) -> Vec<Picture> {
        vec![view::picture(page, self)]
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let message = match key.is_redo() {
            Some(is_redo) => LevelMessage::Undo { is_redo },
            None if key.label.eq_ignore_ascii_case("f") => LevelMessage::NextSide,
            None => LevelMessage::Viewport(ViewportMessage::of_key(key)?),
        };
        Some(message.into())
    }

    fn point(&mut self, pointer: Pointer, page: &mut Page) {
        self.update(LevelMessage::Viewport(ViewportMessage::Pointer(pointer)), page);
    }

    fn escape(&mut self) {
        self.viewport.cursor = None;
    }

    fn zooms(&self) -> bool {
        true
    }

    fn news(&self, lang: Lang) -> String {
        self.viewport.cursor.map_or(String::new(), |tile| {
            format!("{} {}", say!(lang, "cursor-on", tile), self.side.name())
        })
    }

    fn help(&self, lang: Lang) -> Help {
        let keys = [viewport_keys(lang), vec![("F".into(), say!(lang, "help-side"))]].concat();
        Help { about: say!(lang, "hex-rules"), keys, small_print: say!(lang, "about-drafts") }
    }

    fn way_up(&self) -> Option<Action> {
        Some(LevelMessage::Leave(None).into())
    }

    fn downloads(&self, lang: Lang) -> Vec<Element> {
        picture_buttons(lang).into()
    }
}
