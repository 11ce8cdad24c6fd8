//! The level editor: a hex level that a person draws.

use super::rules::{Floor, Level};
use super::settings::{LEVEL, level};
use super::{Match, Team, generate, level_titles, shipped_level};
use crate::base::format::file_name;
use crate::base::geometry::{Grid, HexGrid, Lattice, Side, Tile};
use crate::base::language::{Lang, Phrase, Worded};
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::say;
use crate::sim::Configurable;
use crate::sim::keys::{PROGRAM, TEAM, TREE};
use crate::ui::editor::{Editable, Workbench};
use crate::ui::icons;
use crate::ui::saved_work::forgetting;
use crate::ui::viewport::{Viewport, ViewportMessage, viewport_keys};
use crate::ui::{
    Action, Board, Editor, Effect, Element, Help, KeyPress, Page, Picture, Pointer, Scope, Screen,
    ScreenMessage, Shareable, ShellParts, el, opener,
};

mod properties;
mod tools;
mod view;

pub use properties::Property;
pub use tools::Tool;

pub const EDITOR: Editor = Editor {
    key: LEVEL,
    extension: "json",
    icon: icons::HEXAGON,
    serves: |tab| tab.name == Match::NAME,
    open: opener::<LevelEditor>(),
};

pub struct LevelEditor {
    bench: Workbench<Level>,
    viewport: Viewport,
    pub tool: Tool,
    /// The door that plates are linked to, on the grid that it was chosen on.
    door: Option<(HexGrid, Tile, Side)>,
    /// The side of the cursor's tile that the keyboard draws on.
    side: Side,
    seed: u32,
    /// Whether Generate has already used the seed, so that the next press moves on to the next seed.
    is_seed_spent: bool,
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
    /// Leaves for the editor of this setting, or for the match if it is `None`.
    Leave(Option<Key>),
}

impl ScreenMessage for LevelMessage {}

impl Editable for Level {
    const KEY: Key = LEVEL;

    fn blank(_: &Settings, _: &Page) -> Self {
        let mut level = Level::blank(HexGrid(Grid { width: 8, height: 6 }));
        (level.agents, level.floors[30], level.max_turns) = (vec![17], Floor::Goal, 200);
        level
    }

    fn asked_for(&self, settings: &Settings, _: Lang) -> Result<Option<Self>, SettingError> {
        settings.has(LEVEL).then(|| level(settings, Level::read_draft).map(as_draft)).transpose()
    }

    fn write(&self) -> String {
        Level::write(self)
    }

    fn footprint(&self) -> usize {
        64 * (self.grid.area() + self.edges().len())
    }

    fn title(&self, lang: Lang) -> Option<String> {
        self.title.as_ref().map(|title| title.get(lang).into())
    }

    fn fault(&self) -> Option<Phrase> {
        self.check().err().map(|fault| fault.phrase())
    }
}

/// A shipped level loses its title and idea, which would soon be untrue.
fn as_draft(mut level: Level) -> Level {
    if level.title.as_ref().is_some_and(|title| level_titles().contains(title)) {
        (level.title, level.idea) = (None, None);
    }
    level
}

impl LevelEditor {
    pub fn level(&self) -> &Level {
        &self.bench.work
    }

    fn start_from(&mut self, name: &str, page: &Page) {
        let lang = page.lang();
        if let Some(level) = if name == "blank" {
            Some(Editable::blank(&Settings::default(), page))
        } else {
            shipped_level(name)
        } {
            let title = level
                .title
                .as_ref()
                .map_or_else(|| lang.label("untitled", LEVEL), |title| title.get(lang).into());
            self.bench.begin_with(as_draft(level), title, page);
        }
    }

    fn generate(&mut self, page: &Page) {
        let level = generate(self.seed);
        self.bench.begin_with(level.clone(), level.name, page);
    }

    fn file_name(&self, page: &Page) -> String {
        match &self.level().name[..] {
            "" => self.bench.draft.file_name(EDITOR.extension, page),
            name => file_name(name, EDITOR.extension),
        }
    }
}

impl Screen for LevelEditor {
    type Message = LevelMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let bench = Workbench::<Level>::open(settings, page)?;
        Ok(Self {
            viewport: Viewport::new(Lattice::Hex(bench.work.grid)),
            bench,
            tool: Tool::Wall,
            door: None,
            side: Side::East,
            seed: 1,
            is_seed_spent: false,
        })
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        self.bench
            .follow(settings, page)
            .map(|()| self.viewport.fit(Lattice::Hex(self.level().grid)))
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
            LevelMessage::StartFrom(name) => self.start_from(&name, page),
            LevelMessage::Generate => {
                self.seed =
                    self.seed.wrapping_add(std::mem::replace(&mut self.is_seed_spent, true).into());
                self.generate(page);
            }
            LevelMessage::Undo { is_redo } => self.bench.undo(is_redo, page),
            LevelMessage::Save => page.ask(Effect::Download {
                name: self.file_name(page),
                text: self.bench.work.write(),
            }),
            LevelMessage::Try(team) => {
                self.bench.draft.seal();
                page.then(Action::Play(
                    forgetting(self.bench.trial(), &[TREE, PROGRAM])
                        .without(&[TREE, PROGRAM])
                        .with(TEAM, team.name()),
                ));
            }
            LevelMessage::Leave(editor) => self.bench.leave(editor, page),
        }
        self.viewport.fit(Lattice::Hex(self.level().grid));
    }

    fn settings(&self) -> Settings {
        self.bench.settings()
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.editor.of-level").with(header), page, self)
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let message = match key.is_redo() {
            Some(is_redo) => LevelMessage::Undo { is_redo },
            None if key.label.eq_ignore_ascii_case("f") => LevelMessage::NextSide,
            None => LevelMessage::Viewport(ViewportMessage::of_key(key)?),
        };
        Some(message.into())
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
}

impl ShellParts for LevelEditor {
    fn help(&self, lang: Lang) -> Help {
        let keys = [viewport_keys(lang), vec![("F".into(), say!(lang, "help-side"))]].concat();
        Help { about: say!(lang, "hex-rules"), keys, small_print: say!(lang, "about-drafts") }
    }

    fn way_up(&self) -> Option<Action> {
        Some(LevelMessage::Leave(None).into())
    }
}

impl Board for LevelEditor {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        vec![view::picture(page, self)]
    }

    fn news(&self, page: &Page) -> String {
        self.viewport.cursor.map_or(String::new(), |tile| {
            format!("{} {}", say!(page.lang(), "cursor-on", tile), self.side.name())
        })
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

    fn follows_theme(&self) -> bool {
        true
    }

    fn holds_touches(&self) -> bool {
        true
    }
}

impl Shareable for LevelEditor {
    fn shared(&self, scope: Scope) -> Settings {
        self.bench.shared(scope, Settings::default().with(TEAM, Team::Human.name()))
    }

    fn scopes(&self) -> Vec<Scope> {
        self.bench.scopes()
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        self.bench.share_warning(lang)
    }
}
