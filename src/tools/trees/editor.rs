//! The tree editor. Its text is the one truth: the diagram is read from it, and changes by rewriting it.

use super::tree_text::TreeText;
use super::{barred_by, barred_leaf_in, view};
use crate::ai::tree::{Document, Element, Move, NodeId, TreeError};
use crate::base::language::{Lang, Phrase};
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::AnyGame;
use crate::sim::keys::{TEAM, TREE};
use crate::sim::program::Failure;
use crate::tools::experiments::against_shipped;
use crate::ui::editor::{Measuring, Workbench};
use crate::ui::panes::{Content, Panes};
use crate::ui::saved_work::{WORK, WorkIds};
use crate::ui::widgets::undo_key;
use crate::ui::{
    Action, Effect, Help, KeyPress, Page, Scope, Screen, ScreenMessage, Shareable, ShellParts,
    WorkEditor, el,
};
use crate::{phrase, say};

pub(super) const HOMEWORK: &str = include_str!("../../../www/homework/starter.xml");

pub struct TreeEditor {
    pub(super) bench: Workbench<TreeText>,
    /// The leaves that an assignment does not allow.
    pub(super) barred: Vec<&'static str>,
    pub(super) selected: NodeId,
    pub(super) shows_xml: bool,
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
    /// Leaves for the editor of this setting, or for the match if it is `None`.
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
    pub fn game(&self) -> &'static dyn AnyGame {
        self.bench.work.game
    }

    /// Returns `None` while the text is not a tree at all.
    pub fn document(&self) -> Option<&Document> {
        self.bench.work.document()
    }

    /// Says why the game cannot run the tree.
    pub fn fault(&self) -> Option<&TreeError> {
        self.bench.work.error()
    }

    /// Finds the first use of a leaf that is barred, and its line.
    pub(super) fn trespass(&self) -> Option<(u32, Phrase)> {
        barred_leaf_in(self.document()?, self.game(), &self.barred)
    }

    pub(super) fn node(&self) -> Option<&Element> {
        self.document()?.elements().get(self.selected).copied()
    }

    /// The document after an edit, and the node to select. `None` if it cannot be made.
    pub(super) fn edited(&self, edit: &TreeEdit) -> Option<(Document, NodeId)> {
        let (mut document, id, leaves) =
            (self.document()?.clone(), self.selected, self.game().leaves());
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

    fn start_from(&mut self, name: &str, page: &Page) {
        let start = match self.game().teams().into_iter().find(|&(team, _)| team == name) {
            Some((team, title)) => {
                let text = self.game().tree_source(&Settings::default().with(TEAM, team));
                text.ok().flatten().map(|text| (text, title))
            }
            None => (name == "homework").then(|| (HOMEWORK.into(), phrase!("homework"))),
        };
        if let Some((text, title)) = start {
            self.bench.begin_with(self.bench.work.with_text(text), page.lang().say(&title), page);
            self.selected = 0;
        }
    }

    /// Keeps the selection inside the tree, and shows the text when there is no diagram to show.
    fn fit_view(&mut self) {
        let nodes = self.document().map(|document| document.elements().len());
        self.shows_xml |= nodes.is_none();
        self.selected = self.selected.min(nodes.map_or(0, |nodes| nodes - 1));
    }

    fn play(&mut self, settings: Settings, page: &mut Page) {
        self.bench.draft.seal();
        page.then(Action::Play(settings));
    }

    fn leave(&mut self, editor: Option<Key>, page: &mut Page) {
        // A match that runs this very tree already, as its team's, goes on as it was left.
        let running = self.game().tree_source(&self.bench.origin.settings);
        if running.is_ok_and(|running| running.as_deref() == Some(self.text())) {
            self.bench.origin.takes_work = false;
        }
        self.bench.leave(editor, page);
    }
}

impl Screen for TreeEditor {
    type Message = TreeMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let bench: Workbench<TreeText> = Workbench::open(settings, page)?;
        let barred = barred_by(settings, bench.work.game)?;
        let mut editor = Self { bench, barred, selected: 0, shows_xml: false };
        editor.fit_view();
        Ok(editor)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let barred = barred_by(settings, self.game())?;
        let before = self.bench.work.clone();
        self.bench.follow(settings, page)?;
        self.barred = barred;
        if self.bench.work != before {
            self.selected = 0;
        }
        self.fit_view();
        Ok(())
    }

    fn update(&mut self, message: TreeMessage, page: &mut Page) {
        match message {
            TreeMessage::Select(node) => self.selected = node,
            TreeMessage::ShowXml(shows_xml) => self.shows_xml = shows_xml,
            TreeMessage::Edit(edit) => {
                if let Some((document, selected)) = self.edited(&edit) {
                    self.selected = selected;
                    let text = document.write(&self.game().leaves());
                    self.bench.change_to(self.bench.work.with_text(text), page);
                }
            }
            TreeMessage::Type(text) => self.bench.type_over(self.bench.work.with_text(text), page),
            TreeMessage::StartFrom(name) => self.start_from(&name, page),
            TreeMessage::Undo { is_redo } => self.bench.undo(is_redo, page),
            TreeMessage::Save => {
                let tidied = self.document().map(|document| document.write(&self.game().leaves()));
                page.ask(Effect::Download {
                    name: self.bench.draft.file_name(super::EXTENSION, page),
                    text: tidied.unwrap_or_else(|| self.text().into()),
                });
            }
            TreeMessage::Try => self.play(self.bench.trial(), page),
            TreeMessage::Measure => {
                let editor = self.bench.carrying(self.settings());
                let measuring = Measuring {
                    game: self.game(),
                    role: TREE,
                    file: self.text(),
                    board: editor.clone(),
                    editor,
                };
                self.play(against_shipped(&measuring), page)
            }
            TreeMessage::Leave(editor) => self.leave(editor, page),
        }
        self.fit_view();
    }

    fn settings(&self) -> Settings {
        let settings = self.bench.settings();
        // A team's name stands for its tree, so it goes once the tree is somebody's own.
        let is_own = settings.has(TREE) || WorkIds::read(&settings).has_bare_id();
        if is_own && self.bench.work.is_team_named(&settings) {
            settings.without(&[TEAM])
        } else {
            settings
        }
    }

    fn view(&self, page: &Page, header: Option<crate::ui::Element>) -> crate::ui::Element {
        view::frame(page, self, header).with(view::buttons(page, self))
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let undo = key.is_redo().map(|is_redo| TreeMessage::Undo { is_redo });
        undo.or((key.label == "Delete").then_some(TreeMessage::Edit(TreeEdit::Remove)))
            .map(Action::from)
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

impl ShellParts for TreeEditor {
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

impl Shareable for TreeEditor {
    fn shared(&self, _: Scope) -> Settings {
        self.settings().without(&[WORK]).with_exact_file(TREE, self.text())
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        self.bench.share_warning(lang)
    }
}

impl WorkEditor for TreeEditor {
    fn text(&self) -> &str {
        &self.bench.work.text
    }

    fn type_text(&mut self, text: String, page: &mut Page) {
        self.update(TreeMessage::Type(text), page);
    }

    fn try_out(&mut self, page: &mut Page) {
        self.update(TreeMessage::Try, page);
    }

    fn panes(&self, page: &Page, _: Option<&Failure>) -> Panes {
        let tree = Content::new(
            page.lang().label("setting", TREE),
            el("div.running-pane").with(view::frame(page, self, None)),
        );
        Panes::of(tree, view::buttons(page, self))
    }
}
