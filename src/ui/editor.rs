//! What editors have in common: a draft that is kept, the match that it is for, and their controls.

use super::keys::{AGENT, AUTOPLAY, EDIT, TICK};
use super::widgets::{choice, group, menu, worded_button};
use super::{Action, Editor, Effect, Element, Field, Page, ScreenMessage, el, icons};
use crate::base::language::Lang;
use crate::base::settings::{Key, Settings};
use crate::say;
use crate::sim::keys::GAME;

/// An editor has one draft. When it starts from something else, the work before is put aside.
pub struct Draft {
    /// Each is stored apart, so that one tab does not undo another's work.
    name: String,
    pub earlier: Option<String>,
    /// Whether it is somebody's work, rather than a starting point.
    is_own: bool,
    /// Whether the editor would open on it again, if it were given no file.
    pub is_stored: bool,
}

impl Draft {
    /// With its text, if one is stored.
    pub fn recall(name: String, page: &Page) -> (Self, Option<String>) {
        let recall = page.host.recall;
        let (text, earlier) =
            (recall(&format!("vivarium.{name}")), recall(&format!("vivarium.earlier-{name}")));
        (Self { name, earlier, is_own: text.is_some(), is_stored: true }, text)
    }

    /// The editor is about to show something else than `text`.
    pub fn put_aside(&mut self, text: String) {
        if std::mem::take(&mut self.is_own) {
            self.earlier = Some(text);
        }
        self.is_stored = false;
    }

    /// `is_own` is false for a starting point, which is nobody's work yet.
    pub fn store(&mut self, text: String, is_own: bool, page: &mut Page) {
        // Storage may not have the earlier one yet.
        if let Some(text) = self.earlier.clone().filter(|_| !self.is_own) {
            page.ask(Effect::Remember { name: format!("vivarium.earlier-{}", self.name), text });
        }
        page.ask(Effect::Remember { name: format!("vivarium.{}", self.name), text });
        (self.is_own, self.is_stored) = (is_own, true);
    }
}

/// The match that an editor's work is for, and that closing it leads back to.
#[derive(Default)]
pub struct Origin {
    pub settings: Settings,
    /// Whether closing takes the work into the match. If not, the match is found as it was left.
    pub takes_work: bool,
}

impl Origin {
    pub fn new(settings: &Settings, page: &Page) -> Self {
        let mut own = page.registry.keys();
        own.retain(|key| ![EDIT, TICK, AUTOPLAY].contains(key));
        Self { settings: settings.only(&own), takes_work: page.is_reached_by_link }
    }

    /// For a match with other agents, or on another board.
    pub fn for_trial(&self) -> Settings {
        self.settings.clone().without(&[AGENT])
    }

    /// A tab for each editor of the game, if it has several.
    pub fn tabs(&self, page: &Page, current: Key, switch_to: fn(Key) -> Action) -> Option<Element> {
        let (lang, editors) = (page.lang(), page.registry.editors(self.settings.get(GAME)?));
        let tab = |&Editor { key, .. }: &Editor| {
            choice(lang.label("setting", key), key == current, switch_to(key))
                .attr("name", format!("edit-{key}"))
        };
        (editors.len() > 1).then(|| {
            group("div.tabs", lang.label("setting", EDIT)).with_all(editors.iter().map(tab))
        })
    }
}

/// The value of [`start_menu`] that brings the earlier draft back.
pub const EARLIER_DRAFT: &str = "draft";

pub fn start_menu<M: ScreenMessage>(
    lang: Lang,
    draft: &Draft,
    sources: Vec<(String, String)>,
    start_from: fn(String) -> M,
) -> Element {
    let earlier =
        draft.earlier.is_some().then(|| (EARLIER_DRAFT.into(), say!(lang, "earlier-draft")));
    let options =
        [(String::new(), say!(lang, "start-from"))].into_iter().chain(earlier).chain(sources);
    menu(Field::new("from", start_from), "", options).label(say!(lang, "start-from"))
}

/// `trials` are the buttons that try the draft.
pub fn bottom_bar<M: ScreenMessage>(
    lang: Lang,
    trials: Vec<Element>,
    undo_buttons: [Element; 2],
    [save, close]: [M; 2],
) -> Element {
    el("div.transport")
        .with(el("div.trials").with_all(trials))
        .with_all(undo_buttons)
        .with(worded_button(icons::OPEN, say!(lang, "open-file"), Action::Ask(Effect::Browse)))
        .with(worded_button(icons::SAVE, say!(lang, "save-file"), save).attr("name", "save"))
        .with(worded_button(icons::CLOSE, say!(lang, "close"), close).attr("name", "close"))
}
