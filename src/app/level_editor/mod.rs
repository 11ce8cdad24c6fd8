//! The level editor: a hex level that a person draws.

use strum::{IntoStaticStr, VariantArray, VariantNames};
mod tools;

pub use tools::Tool;

use super::{Action, App, Earlier, Effect, Field, History, Notice, Screen, Slot, Viewport, drafts};
use crate::base::format::{JsonError, JsonFault};
use crate::base::geometry::{Grid, HexGrid, Lattice, Side, Tile};
use crate::base::language::Translations;
use crate::base::named::Named;
use crate::games::hex::rules::{Floor, Level, LevelError, MAX_SIDE, MAX_TURNS};
use crate::games::hex::{generate, level_titles, shipped_level};
use crate::settings::{FileError, Key};

pub struct LevelEditor {
    pub level: Level,
    pub tool: Tool,
    /// The door that plates are linked to.
    pub door: Option<(Tile, Side)>,
    /// The side of the cursor's tile that the keyboard draws on.
    pub side: Side,
    /// That of the level that was generated last.
    pub seed: u32,
    pub viewport: Viewport,
    pub history: History<Level>,
    pub earlier: Earlier,
    hand: tools::Hand,
}

/// What is typed rather than drawn, named as in a level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Property {
    Name,
    Idea,
    #[strum(serialize = "cols")]
    Columns,
    Rows,
    Vision,
    #[strum(serialize = "max_turns")]
    MaxTurns,
    Seed,
}

fn blank() -> Level {
    let mut level = Level::blank(HexGrid(Grid { width: 8, height: 6 }));
    (level.agents, level.floors[30], level.max_turns) = (vec![17], Floor::Goal, 200);
    level
}

impl LevelEditor {
    pub(super) fn new(recall: fn(Slot) -> Option<String>) -> Self {
        let (earlier, stored) = Earlier::recall(Slot::Level, recall);
        let level = stored.and_then(|text| Level::read_draft(&text).ok()).unwrap_or_else(blank);
        let (viewport, (history, hand)) =
            (Viewport::new(Lattice::Hex(level.grid)), Default::default());
        Self {
            level,
            tool: Tool::Wall,
            door: None,
            side: Side::East,
            seed: 0,
            viewport,
            history,
            earlier,
            hand,
        }
    }

    /// A shipped level loses its title and idea, which would soon be untrue.
    pub(super) fn begin_with(&mut self, mut level: Level) {
        if level.title.as_ref().is_some_and(|title| level_titles().contains(title)) {
            (level.title, level.idea) = (None, None);
        }
        self.replace(level).into_iter().for_each(|before| self.earlier.put_aside(before));
    }

    /// Returns the file of the level before, if that was another.
    fn replace(&mut self, level: Level) -> Option<String> {
        let before = Some(self.level.write()).filter(|before| *before != level.write())?;
        self.remember(self.level.clone());
        self.show(level);
        Some(before)
    }

    fn remember(&mut self, level: Level) {
        let bytes = 64 * (level.grid.area() + level.edges().len());
        self.history.record(level, bytes);
    }

    fn show(&mut self, level: Level) {
        self.viewport.fit(Lattice::Hex(level.grid));
        (self.level, self.door) = (level, None);
    }

    fn set(&mut self, property: Property, text: &str) -> Result<(), JsonFault> {
        let (mut level, Grid { width, height }, text) =
            (self.level.clone(), self.level.grid.0, text.trim());
        let whole = |range: std::ops::RangeInclusive<u32>| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            number.ok_or(JsonFault::NotWhole { found: format!("“{text}”"), range })
        };
        match property {
            Property::Name => level.name = text.into(),
            Property::Idea => level.idea = (!text.is_empty()).then(|| Translations::for_all(text)),
            Property::Columns => {
                level = level.resized(HexGrid(Grid { width: whole(1..=MAX_SIDE)? as i32, height }))
            }
            Property::Rows => {
                level = level.resized(HexGrid(Grid { width, height: whole(1..=MAX_SIDE)? as i32 }))
            }
            Property::Vision => {
                level.vision = (!text.is_empty()).then(|| whole(0..=2 * MAX_SIDE)).transpose()?
            }
            Property::MaxTurns => level.max_turns = whole(1..=MAX_TURNS)?,
            Property::Seed => {
                self.seed = whole(0..=u32::MAX)?;
                self.begin_with(generate(self.seed));
                return Ok(());
            }
        }
        self.replace(level);
        Ok(())
    }

    fn start_from(&mut self, name: &str) {
        let level = match name {
            "draft" => self.earlier.text.as_ref().and_then(|text| Level::read_draft(text).ok()),
            "blank" => Some(blank()),
            name => shipped_level(name),
        };
        level.into_iter().for_each(|level| self.begin_with(level));
    }
}

impl App {
    pub(super) fn update_level_editor(&mut self, action: Action) -> Option<Action> {
        let Screen::LevelEditor(editor) = &mut self.screen else { return Some(action) };
        let before = editor.level.clone();
        editor.viewport.update(&action).into_iter().for_each(|stroke| editor.touch(stroke));
        let is_a_start = drafts::is_a_start(&action);
        match action {
            Action::Pointer(_) | Action::Arrow(_) | Action::Confirm => {}
            Action::PickTool(tool) => (editor.tool, editor.viewport.is_panning) = (tool, false),
            Action::Grab => editor.side = editor.side.next(),
            Action::Enter(Field::StartFrom, name) => editor.start_from(&name),
            Action::Enter(Field::Level(property), text) => {
                let error = editor
                    .set(property, &text)
                    .err()
                    .map(|fault| JsonError { place: String::new(), fault });
                self.notice = error.map(|error| Notice::BadFile {
                    name: property.name().into(),
                    error: FileError::Level(LevelError::Json(error)),
                });
            }
            Action::Undo { is_redo } => {
                let level = editor.history.go(is_redo, before.clone())?;
                editor.show(level);
            }
            Action::Save => self
                .effects
                .push(Effect::Download { name: "level.json".into(), text: before.write() }),
            Action::TryDraft(team) => {
                self.try_draft(
                    self.given
                        .clone()
                        .without(&[Key::Tree])
                        .with(Key::Team, team)
                        .with(Key::Level, before.write()),
                );
                return None;
            }
            other => return Some(other),
        }
        if editor.level != before {
            let (text, earlier) = (editor.level.write(), editor.earlier.after_change(is_a_start));
            self.keep_draft(Slot::Level, text, earlier, &[Key::Level]);
        }
        None
    }
}
