//! The tree editor. Its text is the one truth: the diagram is read from it, and changes by rewriting it.

use super::{WITHOUT, barred_leaf_in, view};
use crate::ai::tree::{Document, Element, Move, NodeId, TreeError};
use crate::base::language::{Lang, Phrase, Worded};
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::AnyGame;
use crate::sim::keys::{PLAYER, PROGRAM, RULES, SIDE, TEAM, TREE};
use crate::tools::experiments;
use crate::ui::editor::{Origin, TYPING_MS, leave};
use crate::ui::keys::EDIT;
use crate::ui::saved_work::{Draft, WORK};
use crate::ui::widgets::undo_key;
use crate::ui::{
    Action, Effect, Help, KeyPress, Page, Scope, Screen, ScreenMessage, UndoStack, el,
};
use crate::{phrase, say};

/// An endless loop shows only when it is reached, so each new text plays a match this far.
const TRIAL_TICKS: u32 = 40;

/// Several times the largest tree. A browser is slow to lay out a longer text.
const MOST_BYTES: usize = 500_000;
pub(super) const HOMEWORK: &str = include_str!("../../../www/homework/starter.xml");

pub struct TreeEditor {
    pub game: &'static dyn AnyGame,
    pub text: String,
    /// `None` while the text is not a tree at all.
    pub document: Option<Document>,
    /// Why the game cannot run it.
    pub fault: Option<TreeError>,
    /// The leaves that an assignment does not allow.
    pub(super) barred: Vec<&'static str>,
    pub(super) selected: NodeId,
    pub(super) shows_xml: bool,
    pub(super) undo_stack: UndoStack<String>,
    pub(super) draft: Draft,
    pub(super) origin: Origin,
    typed_ms: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TreeMessage {
    Select(NodeId),
    ShowXml(bool),
    Edit(TreeEdit),
    Type(String),
    StartFrom(String),
    Undo {
        is_redo: bool,
    },
    Save,
    Try,
    Measure,
    /// To the match, or to another of its editors.
    Leave(Option<Key>),
}

impl ScreenMessage for TreeMessage {}

/// A change to the diagram, at the selected node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeEdit {
    Add(&'static str),
    Shift(Move),
    Remove,
    Recast(String),
    SetAttribute(&'static str, String),
}

impl TreeEditor {
    /// The first use of a leaf that is barred, and its line.
    pub(super) fn trespass(&self) -> Option<(u32, Phrase)> {
        barred_leaf_in(self.document.as_ref()?, self.game, &self.barred)
    }

    pub(super) fn node(&self) -> Option<&Element> {
        self.document.as_ref()?.elements().get(self.selected).copied()
    }

    /// The document after an edit, and the node to select. `None` if it cannot be made.
    pub(super) fn edited(&self, edit: &TreeEdit) -> Option<(Document, NodeId)> {
        let (mut document, id, leaves) =
            (self.document.clone()?, self.selected, self.game.leaves());
        let next = match edit {
            TreeEdit::Add(kind) => match Element::new(kind, &leaves) {
                decorator if decorator.control().is_some_and(|it| it.most_children() == 1) => {
                    document.wrap(id, decorator)
                }
                new => document.add(id, new),
            },
            &TreeEdit::Shift(way) => document.shift(id, way),
            TreeEdit::Remove => document.remove(id),
            TreeEdit::Recast(kind) => document.recast(id, Element::new(kind, &leaves)),
            TreeEdit::SetAttribute(name, value) => document.set(id, name, value),
        };
        Some((document, next?))
    }

    /// Undo must not lead into another work.
    fn open_afresh(&mut self, text: String) {
        if text != self.text {
            (self.undo_stack, self.selected) = Default::default();
            self.show(text);
        }
    }

    fn replace(&mut self, text: String) {
        if text != self.text {
            let bytes = self.text.len();
            self.undo_stack.record(self.text.clone(), bytes);
            self.show(text);
        }
    }

    fn show(&mut self, text: String) {
        (self.document, self.fault) = match Document::read(&text) {
            Ok(document) => (Some(document), self.game.fault_in(&text, 1, TRIAL_TICKS)),
            Err(fault) => (None, Some(fault)),
        };
        (self.text, self.typed_ms) = (text, f64::MIN);
        self.shows_xml |= self.document.is_none();
        self.selected =
            self.selected.min(self.document.as_ref().map_or(0, |it| it.elements().len() - 1));
    }

    fn type_text(&mut self, text: String, now_ms: f64) {
        if now_ms - self.typed_ms < TYPING_MS {
            self.show(text)
        } else {
            self.replace(text)
        }
        self.typed_ms = now_ms;
    }

    fn start_from(&mut self, name: &str, lang: Lang) {
        let start = match self.game.teams().into_iter().find(|&(team, _)| team == name) {
            Some((team, title)) => self
                .game
                .tree_source(&Settings::default().with(TEAM, team))
                .ok()
                .flatten()
                .map(|text| (text, title)),
            None => (name == "homework").then(|| (HOMEWORK.into(), phrase!("homework"))),
        };
        if let Some((text, title)) = start {
            self.draft.start_from(&text, Some(lang.say(&title)));
            self.open_afresh(text);
            self.origin.takes_work = true;
        }
    }

    fn hand_on(&mut self, action: Action, page: &mut Page) {
        self.draft.seal();
        page.then(action);
    }

    /// A file, or the tree of a team that is named.
    fn tree_asked_for(&self, settings: &Settings) -> Result<Option<String>, SettingError> {
        match settings.file(TREE)? {
            None if self.names_team(settings) => self.game.tree_source(settings),
            None => self.game.check(&settings.only(&[TEAM])).map(|()| None),
            Some(file) if file.len() > MOST_BYTES => {
                Err(settings
                    .refuse_file(TREE, &phrase!("too-long-to-edit", most = MOST_BYTES / 1000)))
            }
            file => Ok(file.map(String::from)),
        }
    }

    /// As opposed to a person, who has no tree.
    fn names_team(&self, settings: &Settings) -> bool {
        let team = settings.get(TEAM).unwrap_or_default();
        self.game.teams().iter().any(|(name, _)| name.eq_ignore_ascii_case(team))
    }

    /// It plays red in an assignment that measures the player.
    fn in_match(&self) -> Settings {
        if self.origin.settings.get(SIDE) == Some(PLAYER) {
            return self.origin.settings.clone().without(&[TREE]).with_file(PLAYER, &self.text);
        }
        self.origin.settings.clone().without(&[TEAM, RULES, PROGRAM]).with_file(TREE, &self.text)
    }

    /// The settings of the match that closing the editor leads to.
    fn way_out(&self) -> Settings {
        let origin = self.origin.settings.clone();
        match self.game.tree_source(&origin) {
            Ok(running) if running.as_ref() == Some(&self.text) => origin,
            _ if self.origin.takes_work && self.fault.is_none() => self.in_match(),
            Ok(_) => origin,
            Err(_) => origin.without(&[TREE]),
        }
    }
}

impl Screen for TreeEditor {
    type Message = TreeMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let game = page.registry.games.of(settings)?;
        let draft = Draft::new(game.name(), TREE);
        let mut editor = Self {
            game,
            text: String::new(),
            document: None,
            fault: None,
            barred: Vec::new(),
            selected: 0,
            shows_xml: false,
            undo_stack: UndoStack::default(),
            draft,
            origin: Origin::default(),
            typed_ms: f64::MIN,
        };
        editor.show(game.tree_source(&Settings::default())?.unwrap_or_default());
        editor.follow(settings, page)?;
        editor.draft.or_start_from(&editor.text);
        Ok(editor)
    }

    /// Given no tree, it keeps what it has.
    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let file = self.tree_asked_for(settings)?;
        let names = Vec::from_iter(self.game.leaves().iter().map(|leaf| leaf.name));
        self.barred = settings.list_among(WITHOUT, &names)?.unwrap_or_default();
        self.draft.follow(settings, file, page).into_iter().for_each(|text| self.open_afresh(text));
        self.origin = Origin::new(settings, TREE, page);
        Ok(())
    }

    fn update(&mut self, message: TreeMessage, page: &mut Page) {
        let before = self.text.clone();

        match message {
            TreeMessage::Select(node) => self.selected = node,
            TreeMessage::ShowXml(shows_xml) => self.shows_xml = shows_xml,
            TreeMessage::Edit(edit) => {
                if let Some((document, selected)) = self.edited(&edit) {
                    self.selected = selected;
                    self.replace(document.write(&self.game.leaves()));
                }
            }
            TreeMessage::Type(text) => self.type_text(text, (page.host.now_ms)()),
            TreeMessage::StartFrom(name) => self.start_from(&name, page.lang()),
            TreeMessage::Undo { is_redo } => self
                .undo_stack
                .go(is_redo, before.clone())
                .into_iter()
                .for_each(|text| self.show(text)),
            TreeMessage::Save => {
                let text = self
                    .document
                    .as_ref()
                    .map_or(before.clone(), |it| it.write(&self.game.leaves()));
                page.ask(Effect::Download {
                    name: self.draft.file_name(super::EXTENSION, page),
                    text,
                });
            }
            TreeMessage::Try => self.hand_on(Action::Play(self.in_match()), page),
            TreeMessage::Measure => self
                .hand_on(Action::Play(experiments::measuring(self.game, TREE, &self.text)), page),
            TreeMessage::Leave(editor) => {
                self.draft.seal();
                let fault =
                    self.fault.as_ref().filter(|_| self.origin.takes_work).map(Worded::phrase);
                leave(self.way_out().with(EDIT, editor.unwrap_or_default()), fault, page);
            }
        }
        if self.text != before {
            self.draft.store(self.text.clone(), page);
            self.origin.takes_work = true;
        }
    }

    fn settings(&self) -> Settings {
        let origin = self.origin.settings.clone().with(EDIT, TREE);
        let sources: &[Key] = if self.names_team(&origin) { &[TREE, TEAM] } else { &[TREE] };
        match self.draft.address() {
            Some(work) => origin.without(sources).with_all(work),
            None if self
                .tree_asked_for(&origin)
                .is_ok_and(|it| it.as_ref() == Some(&self.text)) =>
            {
                origin
            }
            None => origin.without(sources).with_file(TREE, &self.text),
        }
    }

    fn shared(&self, _: Scope) -> Settings {
        self.settings().without(&[WORK]).with_file(TREE, &self.text)
    }

    fn work(&self) -> Option<String> {
        Some(self.text.clone())
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        self.fault.as_ref().map(|fault| say!(lang, "cannot-run", fault))
    }

    fn view(&self, page: &Page, header: Option<crate::ui::Element>) -> crate::ui::Element {
        view::fill(el("div.frame.editor.of-tree").with(header), page, self)
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let undo = key.is_redo().map(|is_redo| TreeMessage::Undo { is_redo });
        undo.or((key.label == "Delete").then_some(TreeMessage::Edit(TreeEdit::Remove)))
            .map(Action::from)
    }

    fn help(&self, lang: Lang) -> Help {
        let keys = vec![undo_key(lang), (say!(lang, "key-delete"), say!(lang, "remove-node"))];
        Help {
            about: say!(lang, "about-tree-editor"),
            keys,
            small_print: say!(lang, "about-drafts"),
        }
    }

    fn way_up(&self) -> Option<Action> {
        Some(TreeMessage::Leave(None).into())
    }
}
