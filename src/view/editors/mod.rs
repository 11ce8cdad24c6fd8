//! How the two editors look, and the ways in and out of them.

mod level;
mod tree;

pub use level::{fill as fill_level, news as level_news, picture as level_picture};
pub use tree::fill as fill_tree;

use super::html::el;
use super::viewport::undo_and_redo;
use super::widgets::{button, choice, group, menu, worded_button};
use super::{Element, icons};
use crate::app::{Action, App, Effect, Field};
use crate::base::format::is_packed;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::settings::{Editor, Key};

pub fn edit_button(lang: Lang, editor: Editor) -> Element {
    button(lang.label("edit", editor), Action::Set(Key::Edit, editor.name().into()))
        .attr("name", format!("edit-{}", editor.name()))
}

/// From a match with a tree or a level of one's own, back to its editor.
pub fn way_back(app: &App) -> Option<Element> {
    let has_own = |editor: &&Editor| match editor {
        Editor::Tree => app.given.get(Key::Tree).is_some(),
        Editor::Level => {
            app.given.get(Key::Level).is_some_and(|level| is_packed(level) || level.contains('{'))
        }
    };
    let buttons = Vec::from_iter(
        app.settings
            .game
            .editors()
            .iter()
            .filter(has_own)
            .map(|&editor| edit_button(app.lang(), editor)),
    );
    (!buttons.is_empty()).then(|| el("div.switches").with_all(buttons))
}

/// A tab for each editor of the game, if it has several.
fn tabs(app: &App, current: Editor) -> Option<Element> {
    let (lang, editors) = (app.lang(), app.settings.game.editors());
    let tab = |&editor: &Editor| {
        let name =
            lang.label("setting", if editor == Editor::Tree { Key::Tree } else { Key::Level });
        choice(name, editor == current, Action::Set(Key::Edit, editor.name().into()))
            .attr("name", format!("edit-{}", editor.name()))
    };
    (editors.len() > 1).then(|| {
        group("div.tabs", lang.label("setting", Key::Edit)).with_all(editors.iter().map(tab))
    })
}

fn start_menu(lang: Lang, has_earlier: bool, mut options: Vec<(String, String)>) -> Element {
    let earlier = has_earlier.then(|| ("draft".into(), say!(lang, "earlier-draft")));
    options.splice(..0, [(String::new(), say!(lang, "start-from"))].into_iter().chain(earlier));
    menu(Field::StartFrom, "", options).label(say!(lang, "start-from"))
}

/// `trials` are the buttons that try the draft.
fn bottom_bar(lang: Lang, can_go: &dyn Fn(bool) -> bool, trials: Vec<Element>) -> Element {
    el("div.transport")
        .with(el("div.trials").with_all(trials))
        .with_all(undo_and_redo(lang, can_go))
        .with(worded_button(icons::OPEN, say!(lang, "open-file"), Action::Ask(Effect::Browse)))
        .with(
            worded_button(icons::SAVE, say!(lang, "save-file"), Action::Save).attr("name", "save"),
        )
        .with(worded_button(
            icons::CLOSE,
            say!(lang, "close"),
            Action::Set(Key::Edit, String::new()),
        ))
}
