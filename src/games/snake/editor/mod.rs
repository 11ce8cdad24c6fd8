//! The scene editor: a Snake position that a person draws, with the agents' plans drawn on it.

mod properties;
mod tools;
mod view;

pub use properties::Property;
pub use tools::Tool;

use crate::base::geometry::Lattice;
use crate::base::language::{Lang, Phrase, Worded};
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::games::snake::rules::SnakeColour;
use crate::games::snake::scene::shipped_scene;
use crate::games::snake::screen::SnakeView;
use crate::games::snake::settings::{SCENE, read_setup_on, scene};
use crate::games::snake::{Match, Overlay, Player, Scene, Setup};
use crate::say;
use crate::sim::keys::{PLAYER, SEED, TREE};
use crate::sim::{Configurable, Game};
use crate::ui::editor::{Editable, Workbench};
use crate::ui::icons;
use crate::ui::keys::AGENT;
use crate::ui::match_screen::ShownMatch;
use crate::ui::viewport::{Viewport, ViewportMessage, viewport_keys};
use crate::ui::{
    Action, Board, Editor, Effect, Element, Help, KeyPress, Page, Picture, Pointer, Scope, Screen,
    ScreenMessage, Shareable, ShellParts, el, opener,
};

pub const EDITOR: Editor = Editor {
    key: SCENE,
    extension: "json",
    icon: icons::EDIT,
    serves: |tab| tab.name == Match::NAME,
    open: opener::<SceneEditor>(),
};

pub struct SceneEditor {
    bench: Workbench<Scene>,
    viewport: Viewport,
    tool: Tool,
    /// The snake that the tool `Start` is for: the one that was chosen last.
    colour: SnakeColour,
    /// The match that the scene would begin, which is used to draw the agents' plans.
    preview: SnakeView,
    /// Why the scene's goal cannot be reached.
    doubt: Option<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SceneMessage {
    Viewport(ViewportMessage),
    PickTool(Tool),
    Enter(Property, String),
    ToggleOverlay(Overlay),
    StartFrom(String),
    Undo {
        is_redo: bool,
    },
    Save,
    Try,
    /// Leaves for the editor of this setting, or for the match if it is `None`.
    Leave(Option<Key>),
}

impl ScreenMessage for SceneMessage {}

impl Editable for Scene {
    const KEY: Key = SCENE;

    /// A usual match, once its snakes have unrolled.
    fn blank(_: &Settings, _: &Page) -> Self {
        let mut game = Match::new(Setup { seed: 1, ..Setup::default() });
        (0..8).for_each(|_| _ = game.step());
        let position = Self::of_moment(&game);
        let settings = Settings::default().with(SEED, game.setup().seed);
        Self {
            sketch: position.sketch,
            settings,
            overlays: vec![Overlay::Paths],
            ..Self::empty(position.size)
        }
    }

    fn asked_for(&self, settings: &Settings, _: Lang) -> Result<Option<Self>, SettingError> {
        Ok(scene(settings, Scene::read_draft)?.map(|scene| as_draft(&scene)))
    }

    fn write(&self) -> String {
        Scene::write(self)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        self.title.as_ref().map(|title| title.get(lang).into())
    }

    fn fault(&self) -> Option<Phrase> {
        self.check().err().map(|fault| fault.phrase())
    }

    fn in_match(&self, settings: Settings) -> Settings {
        settings
            .without(&self.outdates())
            .without(&[AGENT])
            .with_exact_file(Self::KEY, &self.write())
    }
}

/// A shipped scene loses its name, title, caption and hint, which editing would soon make untrue.
fn as_draft(scene: &Scene) -> Scene {
    match scene.name {
        Some(_) => Scene { name: None, title: None, caption: None, hint: None, ..scene.clone() },
        None => scene.clone(),
    }
}

/// Makes the match for the preview. It has only the snakes and food that are drawn, so that a draft
/// with a fault can be shown too.
fn preview(scene: &Scene) -> SnakeView {
    let usual = read_setup_on(None, &scene.settings, 1, true).unwrap_or_default();
    let player = if scene.has_player() && !scene.is_arena() { usual.player } else { Player::None };
    let (size, snakes, food) = (scene.size, scene.sketch.bodies.len(), scene.sketch.food.len());
    SnakeView::start(Setup {
        size,
        snakes,
        food,
        player,
        scene: Some(scene.clone().into()),
        ..usual
    })
}

impl SceneEditor {
    pub fn scene(&self) -> &Scene {
        &self.bench.work
    }

    fn start_from(&mut self, name: &str, page: &Page) {
        let lang = page.lang();
        let (scene, title) = match shipped_scene(name) {
            Some(scene) => (as_draft(&scene), scene.title.clone()),
            None if name == "empty" => (Scene::empty(Setup::default().size), None),
            None => return,
        };
        self.bench.begin_with(
            scene,
            title.map_or_else(|| lang.label("untitled", SCENE), |title| title.get(lang).into()),
            page,
        );
    }

    fn toggle_overlay(&mut self, toggled: Overlay, page: &mut Page) {
        let stays =
            |overlay: &Overlay| self.scene().overlays.contains(overlay) != (*overlay == toggled);
        let overlays = Overlay::ALL.iter().copied().filter(stays).collect();
        self.bench.change_to(Scene { overlays, ..self.scene().clone() }, page);
    }

    fn refresh_preview(&mut self) {
        if self.preview.scene() != Some(self.scene()) {
            self.preview = preview(self.scene());
            self.doubt = self.scene().unreachable_goal();
            self.viewport.fit(Lattice::Square(self.scene().grid()));
        }
    }
}

impl Screen for SceneEditor {
    type Message = SceneMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let bench = Workbench::<Scene>::open(settings, page)?;
        Ok(Self {
            viewport: Viewport::new(Lattice::Square(bench.work.grid())),
            preview: preview(&bench.work),
            doubt: bench.work.unreachable_goal(),
            bench,
            tool: Tool::Wall,
            colour: SnakeColour::Red,
        })
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        self.bench.follow(settings, page).map(|()| self.refresh_preview())
    }

    fn update(&mut self, message: SceneMessage, page: &mut Page) {
        match message {
            SceneMessage::Viewport(message) => self
                .viewport
                .update(message)
                .into_iter()
                .for_each(|gesture| self.touch(gesture, page)),
            SceneMessage::PickTool(tool) => self.pick(tool),
            SceneMessage::Enter(property, text) => {
                page.report(Ok(()));
                if let Err(error) = self.set_property(property, &text, page) {
                    page.report(Err(error.of_field(property.label(page.lang()))));
                }
            }
            SceneMessage::ToggleOverlay(overlay) => self.toggle_overlay(overlay, page),
            SceneMessage::StartFrom(name) => self.start_from(&name, page),
            SceneMessage::Undo { is_redo } => self.bench.undo(is_redo, page),
            SceneMessage::Save => page.ask(Effect::Download {
                name: self.bench.draft.file_name(EDITOR.extension, page),
                text: self.scene().write(),
            }),
            SceneMessage::Try => {
                self.bench.draft.seal();
                page.then(Action::Play(self.bench.trial().without(&[TREE])));
            }
            SceneMessage::Leave(editor) => self.bench.leave(editor, page),
        }
        self.refresh_preview();
    }

    fn settings(&self) -> Settings {
        self.bench.settings()
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.editor.of-scene").with(header), page, self)
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let undo = key.is_redo().map(|is_redo| SceneMessage::Undo { is_redo });
        undo.or_else(|| ViewportMessage::of_key(key).map(SceneMessage::Viewport)).map(Action::from)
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

impl ShellParts for SceneEditor {
    fn help(&self, lang: Lang) -> Help {
        Help {
            about: say!(lang, "about-scene-editor"),
            keys: viewport_keys(lang),
            small_print: say!(lang, "about-drafts"),
        }
    }

    fn way_up(&self) -> Option<Action> {
        Some(SceneMessage::Leave(None).into())
    }
}

impl Board for SceneEditor {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        vec![view::picture(page, self)]
    }

    fn news(&self, page: &Page) -> String {
        self.viewport.cursor.map_or(String::new(), |index| {
            say!(page.lang(), "cursor-at", cell = self.scene().grid().cell(index))
        })
    }

    fn point(&mut self, pointer: Pointer, page: &mut Page) {
        self.update(SceneMessage::Viewport(ViewportMessage::Pointer(pointer)), page);
    }

    fn escape(&mut self) {
        self.viewport.cursor = None;
    }

    fn zooms(&self) -> bool {
        true
    }

    fn holds_touches(&self) -> bool {
        true
    }
}

impl Shareable for SceneEditor {
    fn shared(&self, scope: Scope) -> Settings {
        // A challenge is for a person to play, even if its author has been watching a bot try it.
        let player = self.scene().goal.map_or("", |_| Player::Human.name());
        self.bench.shared(scope, Settings::default().with(PLAYER, player))
    }

    fn scopes(&self) -> Vec<Scope> {
        self.bench.scopes()
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        self.bench.share_warning(lang).or_else(|| Some(lang.say(self.doubt.as_ref()?)))
    }
}
