//! The tree editor. Its text is the one truth: the diagram is read from it, and changes by rewriting it.

use super::{Action, App, Earlier, Effect, Field, History, Screen, Slot, drafts};
use crate::ai::tree::{Document, Element, Move, NodeId, TreeError};
use crate::base::named::Named;
use crate::experiment::{Preset, fault_in};
use crate::settings::{GameName, Given, Key, Setup};

/// An endless loop shows only when it is reached, so each new text plays a match this far.
const TRIAL_TICKS: u32 = 40;
/// Keystrokes that follow each other this closely are undone together.
const TYPING_MS: f64 = 1000.0;
pub const HOMEWORK: &str = include_str!("../../www/homework/starter.xml");

pub struct TreeEditor {
    pub game: GameName,
    pub text: String,
    /// `None` while the text is not a tree at all.
    pub document: Option<Document>,
    /// Why the game cannot run it.
    pub fault: Option<TreeError>,
    pub selected: NodeId,
    pub shows_xml: bool,
    pub history: History<String>,
    pub earlier: Earlier,
    typed_ms: f64,
}

/// A change to the diagram, at the selected node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeEdit {
    Add(&'static str),
    Shift(Move),
    Remove,
}

fn team_tree(game: GameName, team: &str) -> Option<String> {
    let given = Given::default().with(Key::Game, game.name()).with(Key::Team, team);
    Some(Setup::read(&given, 0, false).ok()?.tree_source())
}

impl TreeEditor {
    pub(super) fn new(game: GameName, recall: fn(Slot) -> Option<String>) -> Self {
        let (earlier, stored) = Earlier::recall(Slot::tree(game), recall);
        let text = stored.or_else(|| team_tree(game, "")).unwrap_or_default();
        let (document, fault, history) = Default::default();
        let mut editor = Self {
            game,
            text,
            document,
            fault,
            selected: 0,
            shows_xml: false,
            history,
            earlier,
            typed_ms: f64::MIN,
        };
        editor.read();
        editor
    }

    pub(super) fn begin_with(&mut self, text: String) {
        if text != self.text {
            self.earlier.put_aside(self.text.clone());
            self.replace(text);
        }
    }

    fn replace(&mut self, text: String) {
        if text != self.text {
            let bytes = self.text.len();
            self.history.record(std::mem::replace(&mut self.text, text), bytes);
            self.typed_ms = f64::MIN;
            self.read();
        }
    }

    fn read(&mut self) {
        (self.document, self.fault) = match Document::read(&self.text) {
            Ok(document) => (Some(document), fault_in(&self.text, self.game, 1, TRIAL_TICKS)),
            Err(fault) => (None, Some(fault)),
        };
        self.shows_xml |= self.document.is_none();
        self.selected =
            self.selected.min(self.document.as_ref().map_or(0, |it| it.elements().len() - 1));
    }

    pub fn node(&self) -> Option<&Element> {
        self.document.as_ref()?.elements().get(self.selected).copied()
    }

    /// The document after an edit, and the node to select. `None` if it cannot be made.
    pub fn edited(&self, edit: TreeEdit) -> Option<(Document, NodeId)> {
        self.changed_by(&|document, id| match edit {
            TreeEdit::Add(kind) => match Element::new(kind, &self.game.leaves()) {
                decorator if decorator.control().is_some_and(|it| it.most_children() == 1) => {
                    document.wrap(id, decorator)
                }
                new => document.add(id, new),
            },
            TreeEdit::Shift(way) => document.shift(id, way),
            TreeEdit::Remove => document.remove(id),
        })
    }

    fn changed_by(
        &self,
        change: &dyn Fn(&mut Document, NodeId) -> Option<NodeId>,
    ) -> Option<(Document, NodeId)> {
        let mut document = self.document.clone()?;
        let next = change(&mut document, self.selected)?;
        Some((document, next))
    }

    fn adopt(&mut self, edited: Option<(Document, NodeId)>) {
        if let Some((document, selected)) = edited {
            self.selected = selected;
            self.replace(document.write(&self.game.leaves()));
        }
    }

    fn type_text(&mut self, text: String, now_ms: f64) {
        if now_ms - self.typed_ms < TYPING_MS {
            self.text = text;
            self.read();
        } else {
            self.replace(text);
        }
        self.typed_ms = now_ms;
    }

    fn start_from(&mut self, name: &str) {
        let text = match name {
            "" => None,
            "draft" => self.earlier.text.clone(),
            "homework" => Some(HOMEWORK.into()),
            team => team_tree(self.game, team),
        };
        self.selected = 0;
        text.into_iter().for_each(|text| self.begin_with(text));
    }
}

impl App {
    pub(super) fn update_tree_editor(&mut self, action: Action) -> Option<Action> {
        let Screen::TreeEditor(editor) = &mut self.screen else { return Some(action) };
        let (before, game) = (editor.text.clone(), editor.game);
        let is_a_start = drafts::is_a_start(&action);
        match action {
            Action::Select(node) => editor.selected = node,
            Action::ShowXml(shows_xml) => editor.shows_xml = shows_xml,
            Action::EditTree(edit) => editor.adopt(editor.edited(edit)),
            Action::Enter(Field::TreeText, text) => editor.type_text(text, (self.host.now_ms)()),
            Action::Enter(Field::StartFrom, name) => editor.start_from(&name),
            Action::Enter(Field::NodeAttribute(name), value) => {
                editor.adopt(editor.changed_by(&|document, id| document.set(id, name, &value)))
            }
            Action::Enter(Field::NodeKind, kind) => {
                let new = Element::new(&kind, &game.leaves());
                editor.adopt(editor.changed_by(&|document, id| document.recast(id, new.clone())))
            }
            Action::Undo { is_redo } => {
                (editor.text, editor.typed_ms) =
                    (editor.history.go(is_redo, before.clone())?, f64::MIN);
                editor.read();
            }
            Action::Save => {
                let text =
                    editor.document.as_ref().map_or(before.clone(), |it| it.write(&game.leaves()));
                self.effects
                    .push(Effect::Download { name: format!("{}-tree.xml", game.name()), text });
            }
            Action::TryDraft(_) => {
                self.try_draft(self.given.clone().without(&[Key::Team]).with(Key::Tree, before));
                return None;
            }
            Action::MeasureDraft => {
                let preset = if game == GameName::Hex { Preset::Hex } else { Preset::Teams };
                let given = Given::default()
                    .with(Key::Experiment, preset.name())
                    .with(Key::Seeds, "1..100");
                self.visit(given.with(Key::Tree, before).with(Key::Autoplay, "on"));
                return None;
            }
            other => return Some(other),
        }
        if editor.text != before {
            let (text, earlier) = (editor.text.clone(), editor.earlier.after_change(is_a_start));
            self.keep_draft(Slot::tree(game), text, earlier, &[Key::Tree, Key::Team]);
        }
        None
    }
}
