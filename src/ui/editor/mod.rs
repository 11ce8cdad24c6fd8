//! What editors have in common: the match that their work is for, and their controls.

mod measuring;
mod source;
mod workbench;

pub use measuring::{EXPERIMENTS, Measuring};
pub use source::{Assistance, CodeField, EDITOR_FILE, Suggestion, Syntax, indent_unit, listing};
pub use workbench::{Editable, Workbench};

/// The name of the menu of starting points.
pub const START_FROM: &str = "from";

use super::keys::{AGENT, AUTOPLAY, EDIT, STEP, TICK};
use super::saved_work::{WORK, WorkIds, my_work_button};
use super::widgets::{button, choice, group, menu, primary, undo_key, worded_button};
use super::{Action, Editor, Effect, Element, Field, Page, ScreenMessage, el, icons};
use crate::base::language::Lang;
use crate::base::settings::{Key, Settings};
use crate::say;
use crate::sim::keys::GAME;
use crate::ui::keys::ROLE;
use crate::ui::panes::Framing;

/// The match that an editor's work is for, and that closing it leads back to.
#[derive(Default)]
pub struct Origin {
    pub settings: Settings,
    /// Whether closing takes the work into the match. If not, the match is found as it was left.
    pub takes_work: bool,
    /// The ids of the match's other works, such as its level while its tree is edited.
    pub other_works: WorkIds,
}

impl Origin {
    /// `edited` is the setting that the editor edits.
    pub fn new(settings: &Settings, edited: Key, page: &Page) -> Self {
        let mut own = page.registry.keys();
        let of_inspector = page.registry.inspector_keys();
        own.retain(|key| {
            ![EDIT, TICK, STEP, WORK, AUTOPLAY, ROLE].contains(key) && !of_inspector.contains(key)
        });
        let works = WorkIds::read(settings);
        let takes_work = page.is_reached_by_link || settings.has(edited) || works.has_bare_id();
        Self { settings: settings.only(&own), takes_work, other_works: works.without(&[edited]) }
    }

    /// Returns the settings without the selected agent, for a match with other agents or on another
    /// board.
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
        (editors.len() > 1 && page.framing != Framing::InAssignment).then(|| {
            group("div.tabs", lang.label("setting", EDIT)).with_all(editors.iter().map(tab))
        })
    }
}

/// Makes the controls that open other work: the starting points, and what has been saved.
pub fn sources<M: ScreenMessage>(
    lang: Lang,
    starts: Vec<(String, String)>,
    start_from: fn(String) -> M,
) -> Element {
    let options = [(String::new(), say!(lang, "start-from"))].into_iter().chain(starts);
    el("div.sources")
        .with(menu(Field::new(START_FROM, start_from), "", options).label(say!(lang, "start-from")))
        .with(my_work_button(lang))
}

/// Makes the buttons that play a work and measure it. An assignment has its own checks instead of Measure.
pub fn trial_buttons<M: ScreenMessage>(
    page: &Page,
    verb: String,
    [play, measure]: [M; 2],
    can_run: bool,
) -> Vec<Element> {
    let measure = (page.framing != Framing::InAssignment)
        .then(|| button(say!(page.lang(), "measure"), measure).attr("name", "measure"));
    let buttons = [primary(verb, play).attr("name", "try")].into_iter().chain(measure);
    buttons.map(|it| it.flag("disabled", !can_run)).collect()
}

/// `trials` are the buttons that try the draft. An assignment's editor cannot be closed.
pub fn bottom_bar<M: ScreenMessage>(
    page: &Page,
    trials: Vec<Element>,
    undo_buttons: [Element; 2],
    [save, close]: [M; 2],
) -> Element {
    let lang = page.lang();
    let close = worded_button(icons::CLOSE, say!(lang, "close"), close).attr("name", "close");
    el("div.transport")
        .with(el("div.trials").with_all(trials))
        .with_all(undo_buttons)
        .with(
            worded_button(icons::OPEN, say!(lang, "open"), Action::Ask(Effect::Browse))
                .attr("name", "open"),
        )
        .with(
            worded_button(icons::SAVE, say!(lang, "save-file"), Action::confirm(save))
                .attr("name", "save"),
        )
        .with((page.framing != Framing::InAssignment).then_some(close))
}

/// Lists the keys of a field for code, for the Help dialog.
pub fn code_keys(lang: Lang) -> [(String, String); 4] {
    [
        (say!(lang, "key-indent"), say!(lang, "help-indent")),
        ("Ctrl+/".into(), say!(lang, "help-comment")),
        ("Ctrl+F".into(), say!(lang, "help-find")),
        undo_key(lang),
    ]
}
