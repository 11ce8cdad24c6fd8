//! The Help dialog: what the screen is for, and its keys.

use crate::app::{App, Screen};
use crate::base::language::Lang;
use crate::say;
use crate::view::Element;
use crate::view::html::el;
use crate::view::widgets::facts;

pub fn help(app: &App) -> Element {
    let lang = app.lang();
    let undo = ("Ctrl+Z".into(), say!(lang, "help-undo"));
    let viewport = [
        (say!(lang, "key-arrows"), say!(lang, "help-paint")),
        ("+, −".into(), say!(lang, "help-zoom")),
        undo.clone(),
    ];
    let ([about, credit], keys) = match app.screen {
        Screen::Match | Screen::Lessons(_) => {
            (app.table.view().help(lang), match_keys(lang, app.table.snake().is_some()))
        }
        Screen::Lab(_) => {
            ([say!(lang, "lab-rules"), String::new()], [&viewport[..], &clock_keys(lang)].concat())
        }
        Screen::Study(_) => {
            ([say!(lang, "about-intervals"), say!(lang, "about-conditions")], Vec::new())
        }
        Screen::TreeEditor(_) => (
            [say!(lang, "about-tree-editor"), say!(lang, "about-drafts")],
            vec![undo, (say!(lang, "key-delete"), say!(lang, "remove-node"))],
        ),
        Screen::LevelEditor(_) => (
            [say!(lang, "hex-rules"), say!(lang, "about-drafts")],
            [&viewport[..], &[("F".into(), say!(lang, "help-side"))]].concat(),
        ),
    };
    el("div.body")
        .attr("tabindex", 0)
        .with(el("p").with(about))
        .with(facts(keys))
        .with(el("p.detail").with(credit))
}

fn clock_keys(lang: Lang) -> [(String, String); 2] {
    [
        (say!(lang, "key-space"), say!(lang, "help-pause")),
        (say!(lang, "key-pages"), say!(lang, "help-step")),
    ]
}

fn match_keys(lang: Lang, is_snake: bool) -> Vec<(String, String)> {
    let arrows = (
        say!(lang, "key-arrows"),
        if is_snake { say!(lang, "help-steer") } else { say!(lang, "help-cursor") },
    );
    let others = [
        ("O".into(), say!(lang, "help-overlay")),
        ("1, 2, 3…".into(), say!(lang, "help-overlays")),
        ("N, B".into(), say!(lang, "help-marks")),
        ("F".into(), if is_snake { say!(lang, "help-food") } else { say!(lang, "help-search") }),
        (say!(lang, "key-escape"), say!(lang, "help-escape")),
    ];
    [&[arrows][..], &clock_keys(lang), &others].concat()
}
