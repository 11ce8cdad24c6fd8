//! The Help dialog: what the screen is for, and its keys.

use crate::app::{App, Screen};
use crate::base::language::Lang;
use crate::view::Element;
use crate::view::html::el;
use crate::view::widgets::facts;

pub fn help(app: &App) -> Element {
    let lang = app.lang();
    let undo = ("Ctrl+Z".into(), lang.help_undo());
    let viewport =
        [(lang.key_arrows(), lang.help_paint()), ("+, −".into(), lang.help_zoom()), undo.clone()];
    let ([about, credit], keys) = match app.screen {
        Screen::Match | Screen::Lessons(_) => {
            (app.table.view().help(lang), match_keys(lang, app.table.snake().is_some()))
        }
        Screen::Lab(_) => {
            ([lang.lab_rules(), String::new()], [&viewport[..], &clock_keys(lang)].concat())
        }
        Screen::Study(_) => ([lang.about_intervals(), lang.about_conditions()], Vec::new()),
        Screen::TreeEditor(_) => (
            [lang.about_tree_editor(), lang.about_drafts()],
            vec![undo, (lang.key_delete(), lang.remove_node())],
        ),
        Screen::LevelEditor(_) => (
            [lang.hex_rules(), lang.about_drafts()],
            [&viewport[..], &[("F".into(), lang.help_side())]].concat(),
        ),
    };
    el("div.body")
        .attr("tabindex", 0)
        .with(el("p").with(about))
        .with(facts(keys))
        .with(el("p.detail").with(credit))
}

fn clock_keys(lang: Lang) -> [(String, String); 2] {
    [(lang.key_space(), lang.help_pause()), (lang.key_pages(), lang.help_step())]
}

fn match_keys(lang: Lang, is_snake: bool) -> Vec<(String, String)> {
    let arrows = (lang.key_arrows(), if is_snake { lang.help_steer() } else { lang.help_cursor() });
    let others = [
        ("O".into(), lang.help_overlay()),
        ("1, 2, 3…".into(), lang.help_overlays()),
        ("N, B".into(), lang.help_marks()),
        ("F".into(), if is_snake { lang.help_food() } else { lang.help_search() }),
        (lang.key_escape(), lang.help_escape()),
    ];
    [&[arrows][..], &clock_keys(lang), &others].concat()
}
