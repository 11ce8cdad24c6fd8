//! The level editor: a hex level that a person draws.

use super::rules::{Floor, Level};
use super::settings::{LEVEL, level};
use super::{Match, Team, level_titles, shipped_level};
use crate::base::geometry::{Grid, HexGrid, Lattice, Side, Tile};
use crate::base::language::Lang;
use crate::base::language::Worded;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::say;
use crate::sim::Configurable;
use crate::sim::keys::{TEAM, TREE};
use crate::ui::editor::{Draft, EARLIER_DRAFT, Origin};
use crate::ui::keys::EDIT;
use crate::ui::viewport::{Viewport, ViewportMessage, viewport_keys};
use crate::ui::widgets::picture_buttons;
use crate::ui::{
    Action, Editor, Effect, Element, Help, KeyPress, Page, Picture, Pointer, Screen, ScreenMessage,
    UndoStack, el, opener,
};

mod properties;
mod tools;
mod view;

pub use properties::Property;
pub use tools::Tool;

pub const EDITOR: Editor =
    Editor { key: LEVEL, serves: |game| game.name() == Match::NAME, open: opener::<LevelEditor>() };

pub struct LevelEditor {
    pub level: Level,
    pub tool: Tool,
    /// The door that plates are linked to.
    door: Option<(Tile, Side)>,
    /// The side of the cursor's tile that the keyboard draws on.
    side: Side,
    /// That of the level that was generated last.
    seed: u32,
    viewport: Viewport,
    undo_stack: UndoStack<Level>,
    draft: Draft,
    origin: Origin,
    stroke: tools::StrokeState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LevelMessage {
    Viewport(ViewportMessage),
    PickTool(Tool),
    NextSide,
    Enter(Property, String),
    StartFrom(String),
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
    fn begin_with(&mut self, level: Level) {
        let before = self.level.write();
        if self.replace(as_draft(level)) {
            self.draft.put_aside(before);
        }
    }

    /// Returns whether it is another level than the one before.
    fn replace(&mut self, level: Level) -> bool {
        let is_new = level != self.level;
        if is_new {
            self.remember(self.level.clone());
            self.show(level);
        }
        is_new
    }

    fn remember(&mut self, level: Level) {
        let bytes = 64 * (level.grid.area() + level.edges().len());
        self.undo_stack.record(level, bytes);
    }

    fn show(&mut self, level: Level) {
        self.viewport.fit(Lattice::Hex(level.grid));
        (self.level, self.door) = (level, None);
    }

    fn start_from(&mut self, name: &str) {
        let level = match name {
            EARLIER_DRAFT => {
                self.draft.earlier.as_ref().and_then(|text| Level::read_draft(text).ok())
            }
            "blank" => Some(blank()),
            name => shipped_level(name),
        };
        level.into_iter().for_each(|level| self.begin_with(level));
    }

    /// Stores the level if `change` changed it. `is_own` is false for a starting point.
    fn edit(&mut self, page: &mut Page, is_own: bool, change: impl FnOnce(&mut Self, &mut Page)) {
        let before = self.level.clone();
        change(self, page);
        if self.level != before {
            self.draft.store(self.level.write(), is_own, page);
            self.origin.takes_work = true;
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
        let (draft, stored) = Draft::recall(LEVEL.into(), page);
        let level = stored.and_then(|text| Level::read_draft(&text).ok()).unwrap_or_else(blank);
        let mut editor = Self {
            viewport: Viewport::new(Lattice::Hex(level.grid)),
            level,
            tool: Tool::Wall,
            door: None,
            side: Side::East,
            seed: 0,
            undo_stack: UndoStack::default(),
            draft,
            origin: Origin::default(),
            stroke: tools::StrokeState::default(),
        };
        editor.follow(settings, page).map(|()| editor)
    }

    /// Given no level, it keeps its draft.
    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        level_asked_for(settings)?.into_iter().for_each(|level| self.begin_with(level));
        self.origin = Origin::new(settings, page);
        Ok(())
    }

    fn update(&mut self, message: LevelMessage, page: &mut Page) {
        match message {
            LevelMessage::Viewport(message) => {
                let drag = self.viewport.update(message);
                self.edit(page, true, |editor, _| {
                    drag.into_iter().for_each(|drag| editor.touch(drag))
                });
            }
            LevelMessage::PickTool(tool) => (self.tool, self.viewport.is_panning) = (tool, false),
            LevelMessage::NextSide => self.side = self.side.next(),
            LevelMessage::Enter(property, text) => {
                self.edit(page, property != Property::Seed, |editor, page| {
                    page.notice =
                        editor.set_property(property, &text).err().map(|error| error.phrase());
                })
            }
            LevelMessage::StartFrom(name) => {
                self.edit(page, name == EARLIER_DRAFT, |editor, _| editor.start_from(&name))
            }
            LevelMessage::Undo { is_redo } => self.edit(page, true, |editor, _| {
                editor
                    .undo_stack
                    .go(is_redo, editor.level.clone())
                    .into_iter()
                    .for_each(|level| editor.show(level));
            }),
            LevelMessage::Save => {
                page.ask(Effect::Download { name: "level.json".into(), text: self.level.write() })
            }
            LevelMessage::Try(team) => {
                let settings = self.origin.for_trial().without(&[TREE]).with(TEAM, team.name());
                page.then(Action::Play(settings.with_file(LEVEL, &self.level.write())));
            }
            LevelMessage::Leave(editor) => {
                page.then(Action::Visit(self.way_out().with(EDIT, editor.unwrap_or_default())))
            }
        }
    }

    /// A stored draft is left out, so that an old address does not bring an old version back.
    fn settings(&self) -> Settings {
        let settings = self.origin.settings.clone().with(EDIT, LEVEL);
        match self.draft.is_stored {
            true => settings.without(&[LEVEL]),
            false if self.is_level_of_origin() => settings,
            false => settings.with_file(LEVEL, &self.level.write()),
        }
    }

    fn shared(&self, _: bool) -> Settings {
        self.settings().with_file(LEVEL, &self.level.write())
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
