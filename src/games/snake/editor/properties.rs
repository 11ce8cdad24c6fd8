//! What is typed or chosen in the scene editor, rather than drawn.

use crate::base::language::Translations;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::games::snake::editor::{Lang, SceneEditor};
use crate::games::snake::rules::{SnakeColour, Walls};
use crate::games::snake::scene::{CastTree, Goal, MOST_POINTS, Measure, SIZES};
use crate::games::snake::settings::{SIZE, read_setup_on, write_in_full};
use crate::games::snake::{Scene, Setup};
use crate::sim::keys::{PLAYER, TREE};
use crate::ui::Page;
use crate::{phrase, say};

/// The prefix of a value in an agent's menu that chooses a tree from My work. The tree's id follows it.
pub const SAVED_TREE: &str = "work:";
/// The value of that menu while the agent has a tree that came with the scene.
pub const OWN_TREE: &str = "own";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Title,
    Caption,
    Hint,
    Size,
    /// A setting that the scene gives its match.
    Setting(Key),
    Measure,
    Stars,
    Score(SnakeColour),
    Tree(SnakeColour),
}

impl Property {
    pub fn label(self, lang: Lang) -> String {
        let name = |colour| lang.label("snake-colour", colour);
        match self {
            Self::Title | Self::Caption | Self::Hint | Self::Measure | Self::Stars => {
                lang.label("property", self.name())
            }
            Self::Size | Self::Setting(_) => lang.label("setting", self.name()),
            Self::Score(colour) => say!(lang, "points-of", name = name(colour)),
            Self::Tree(colour) => say!(lang, "who-plays", name = name(colour)),
        }
    }

    /// Returns the name of the form field for this property.
    pub fn name(self) -> Key {
        match self {
            Self::Title => "title",
            Self::Caption => "caption",
            Self::Hint => "hint",
            Self::Size => SIZE,
            Self::Setting(key) => key,
            Self::Measure => "goal",
            Self::Stars => "stars",
            Self::Score(colour) => {
                ["red-score", "yellow-score", "blue-score", "green-score"][colour as usize]
            }
            Self::Tree(colour) => {
                ["red-tree", "yellow-tree", "blue-tree", "green-tree"][colour as usize]
            }
        }
    }
}

impl SceneEditor {
    pub(super) fn set_property(
        &mut self,
        property: Property,
        text: &str,
        page: &mut Page,
    ) -> Result<(), SettingError> {
        let (key, text, mut scene) = (property.name(), text.trim(), self.scene().clone());
        let typed = Settings::default().with(key, text.replace('−', "-"));
        let edited = |before: &Option<Translations>| {
            Translations::edited(before.as_ref(), page.lang(), text)
        };
        match property {
            Property::Title => scene.title = edited(&scene.title),
            Property::Caption => scene.caption = edited(&scene.caption),
            Property::Hint => scene.hint = edited(&scene.hint),
            Property::Size => {
                let largest = if scene.sketch.walls.is_empty() {
                    *SIZES.end()
                } else {
                    Walls::LARGEST_BOARD as u32
                };
                let size = typed
                    .whole(key, *SIZES.start()..=largest)?
                    .map_or(Setup::default().size, |size| size as i32);
                resize(&mut scene, size);
                if scene.sketch != self.scene().sketch {
                    self.bench.draft.seal();
                    page.notice = Some(phrase!("did-not-fit"));
                }
            }
            Property::Setting(key) => {
                // The value is stored as the game writes it, so that a file can hold it: 20, and
                // not "20 %".
                let written = write_in_full(&read_setup_on(None, &typed, 0, true)?);
                scene.settings = scene
                    .settings
                    .with(key, written.get(key).filter(|_| typed.has(key)).unwrap_or_default());
            }
            Property::Measure => {
                // A staged moment may have brought its bot along, but a challenge is for a person.
                if scene.goal.is_none() && typed.has(key) {
                    scene.settings = scene.settings.without(&[PLAYER]);
                }
                scene.goal = typed.choice(key)?.map(Measure::usual_goal);
            }
            Property::Stars => {
                let words = typed
                    .get(key)
                    .unwrap_or_default()
                    .split([',', ';', ' '])
                    .filter(|word| !word.is_empty());
                let stars: Vec<i32> =
                    words.map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
                let goal = scene.goal.map(|goal| Goal::new(goal.measure, &stars)).transpose();
                scene.goal = goal.map_err(|fault| typed.refuse_file(key, &fault))?;
            }
            Property::Score(colour) => {
                let allowed = Allowed::Described(phrase!(
                    "allowed-whole",
                    min = -MOST_POINTS,
                    max = MOST_POINTS
                ));
                let score = typed.read(key, allowed, |text| {
                    text.parse().ok().filter(|score| (-MOST_POINTS..=MOST_POINTS).contains(score))
                })?;
                scene.edit_role(colour, |role| role.score = score.unwrap_or(0));
            }
            Property::Tree(_) if text == OWN_TREE => {}
            Property::Tree(colour) => {
                let saved = text.strip_prefix(SAVED_TREE).and_then(|id| page.library.get(id));
                let source = saved.as_ref().map_or(text, |work| &work.latest().text);
                let tree = (!source.is_empty()).then(|| CastTree::read(source)).transpose();
                let tree = tree.map_err(|fault| typed.refuse_file(TREE, &fault))?;
                scene.edit_role(colour, |role| role.tree = tree);
            }
        }
        self.bench.change_to(scene, page);

        Ok(())
    }
}

/// Changes the size of the board, and keeps whatever still fits on it.
fn resize(scene: &mut Scene, size: i32) {
    scene.size = size;
    let grid = scene.grid();
    scene.sketch.walls.retain(|&cell| grid.contains(cell));
    scene.sketch.food.retain(|&cell, _| grid.contains(cell));
    scene.sketch.bodies.retain(|_, body| {
        body.truncate(body.iter().take_while(|&&cell| grid.contains(cell)).count());
        !body.is_empty()
    });
    let colours = scene.colours();
    scene.roles.retain(|colour, _| colours.contains(colour));
    for colour in colours {
        scene.edit_role(colour, |role| {
            role.start = role.start.filter(|start| grid.contains(start.cell))
        });
    }
}
