//! A match's own dialogs: Settings, Fork, and its part of Help.

use super::{MatchMessage, MatchScreen, MatchView};
use crate::base::language::Lang;
use crate::base::settings::Key;
use crate::say;
use crate::sim::Configurable;
use crate::ui::saved_work::my_work_button;
use crate::ui::widgets::{
    button, clock_keys, fields, help_button, primary, share_button, toggle, worded_button,
};
use crate::ui::{Action, Dialog, Editor, Effect, Element, Field, Help, Page, el, icons};

pub const SETTINGS: Dialog = Dialog::Own("settings");
pub const FORK: Dialog = Dialog::Own("fork");

pub fn edit_button(lang: Lang, key: Key) -> Element {
    button(lang.label("edit", key), MatchMessage::Edit(key)).attr("name", format!("edit-{key}"))
}

pub fn header_buttons<V: MatchView>(page: &Page) -> Vec<Element> {
    let (lang, editors) = (page.lang(), page.registry.editors(V::Game::NAME));
    let build = |editor: &Editor| {
        worded_button(icons::EDIT, say!(lang, "build"), MatchMessage::Edit(editor.key))
            .attr("name", "build")
    };
    let settings = worded_button(icons::SETUP, say!(lang, "setup"), Action::Open(SETTINGS));
    editors
        .first()
        .map(build)
        .into_iter()
        .chain([settings, share_button(lang), help_button(lang)])
        .collect()
}

pub fn help<V: MatchView>(lang: Lang) -> Help {
    let mut help = V::help(lang);
    let overlays = [
        ("O".into(), say!(lang, "help-overlay")),
        ("1, 2, 3…".into(), say!(lang, "help-overlays")),
    ];
    let common = clock_keys(lang)
        .into_iter()
        .chain(overlays)
        .chain([("N, B".into(), say!(lang, "help-marks"))]);
    let after_arrows = help.keys.len().min(1);
    help.keys.splice(after_arrows..after_arrows, common);
    help.keys.push((say!(lang, "key-escape"), say!(lang, "help-escape")));
    help
}

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn own_dialog(&self, name: &str, page: &Page) -> Option<(String, Element)> {
        let lang = page.lang();
        match name {
            "settings" => Some((say!(lang, "setup"), self.settings_dialog(page))),
            "fork" => {
                Some((say!(lang, "fork-at", tick = self.current.tick()), self.fork_dialog(page)))
            }
            _ => None,
        }
    }

    fn settings_dialog(&self, page: &Page) -> Element {
        let (lang, editors) = (page.lang(), page.registry.editors(V::Game::NAME));
        let form = self.current.form(page, Field::setting);
        let buttons = el("div.switches")
            .with_all(form.buttons)
            .with(toggle(say!(lang, "sound"), page.has_sound(), Action::ToggleSound))
            .with_all(editors.iter().map(|editor| edit_button(lang, editor.key)))
            .with(button(say!(lang, "open-file"), Action::Ask(Effect::Browse)))
            .with((!editors.is_empty()).then(|| my_work_button(lang)));
        el("div.body")
            .with(el("p.detail").with(say!(lang, "restarts")))
            .with(fields(lang, [form.live, form.fixed].concat()))
            .with(buttons)
            .with(primary(say!(lang, "done"), Action::confirm(Action::Escape)))
    }

    fn fork_dialog(&self, page: &Page) -> Element {
        let lang = page.lang();
        let (take_over, leave) =
            (Action::confirm(MatchMessage::TakeOver), Action::confirm(Action::Escape));
        let (take_over, leave) = match self.original {
            Some(_) => {
                (button(say!(lang, "take-over"), take_over), primary(say!(lang, "see-both"), leave))
            }
            None => {
                (primary(say!(lang, "take-over"), take_over), button(say!(lang, "close"), leave))
            }
        };
        let take_over = self.current.hand_over().map(|_| take_over.attr("name", "take-over"));
        let buttons = el("div.row").with(take_over).with(leave);
        let stand_in =
            V::stand_in().filter(|_| self.original.is_none() && self.current.has_human());
        let form = self
            .current
            .form(page, |key| Field::new(key, move |value| MatchMessage::Fork(key, value)));
        el("div.body")
            .with(el("p.detail").with(say!(lang, "about-forks")))
            .with(stand_in.map(|_| el("p.detail").with(say!(lang, "stand-in-in-both"))))
            .with(fields(lang, form.live))
            .with(buttons)
    }
}
