//! The column beside the lab's board: its choices, or its steps.

use super::cost_text;
use crate::app::{Action, App, Effect, Field, Lab, Solution};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::settings::{Key, METHOD_KEYS, Panel, Tab};
use crate::tools::lab::{Algorithm, BoardName, Method};
use crate::view::html::el;
use crate::view::inspector::search::{pseudocode, queue};
use crate::view::widgets::{button, fields, heading, menu, menu_of, number, tabs, toggle};
use crate::view::{Element, search, widgets};

pub fn side(app: &App, lab: &Lab) -> Option<Element> {
    // The queue would give the quiz away.
    let has_tabs = app.shows(Panel::Inspector) && lab.quiz.is_none();
    let tab =
        if has_tabs && app.settings.display.tab == Tab::Search { Tab::Search } else { Tab::Closed };
    let (lang, notes) = (app.lang(), widgets::tab_panel(tab));
    let notes = match tab {
        Tab::Search => notes.with(steps(lang, lab)),
        _ if has_tabs || app.shows(Panel::Caption) => notes.with_all(choices(app, lab)),
        _ => return None,
    };
    let tabs = has_tabs.then(|| {
        tabs(lang, &[Tab::Closed, Tab::Search], tab, |lang, tab| {
            if tab == Tab::Search { say!(lang, "lab-steps") } else { say!(lang, "lab-choices") }
        })
    });
    Some(el("div.side").with(tabs).with(notes.with(legend(lang, lab))))
}

fn steps(lang: Lang, lab: &Lab) -> Element {
    let queues = lab.runs.iter().zip(lab.moments()).map(|(run, moment)| {
        let queue = queue(lang, lab.viewport.lattice, run.method.policy().order, moment, cost_text);
        el("div")
            .with(
                (lab.runs.len() > 1)
                    .then(|| heading(lang.label("algorithm", run.method.algorithm))),
            )
            .with(queue)
    });
    let run = &lab.runs[0];
    let code = (lab.runs.len() == 1).then(|| {
        pseudocode(
            lang,
            run.method.policy().order,
            &lab.moments()[0],
            lab.is_at_end(),
            run.verdict.path().is_some(),
        )
    });
    el("div.columns").with_all(queues).with(code)
}

fn choices(app: &App, lab: &Lab) -> Vec<Element> {
    let lang = app.lang();
    let search = |index: usize| {
        let run = lab.runs.get(index);
        el("div.stack")
            .with(method(lang, METHOD_KEYS[index], run.map(|run| run.method)))
            .with(run.and_then(|run| promise(lang, lab, run)))
    };
    let shipped = BoardName::from_name(app.given.get(Key::Board).unwrap_or(BoardName::Cup.name()));
    let own = shipped.is_none().then(|| (String::new(), say!(lang, "own-board")));
    let boards = own
        .into_iter()
        .chain(BoardName::ALL.iter().map(|&name| (name.name().into(), lang.label("board", name))));
    let board = vec![
        (Key::Board, menu(Field::Setting(Key::Board), shipped.map_or("", Named::name), boards)),
        (
            Key::Grid,
            menu_of(Field::Setting(Key::Grid), lab.terrain.moves, |moves| {
                lang.label("moves", moves)
            }),
        ),
    ];
    let is_quiz = lab.quiz.is_some();
    let quiz = toggle(
        lang.label("setting", Key::Quiz),
        is_quiz,
        Action::Set(Key::Quiz, if is_quiz { "off" } else { "on" }.into()),
    );
    let buttons = el("div.switches")
        .with(quiz.attr("name", "quiz"))
        .with(button(say!(lang, "open-map"), Action::Ask(Effect::Browse)));
    (0..if is_quiz { 1 } else { 2 }).map(search).chain([fields(lang, board), buttons]).collect()
}

/// Only the choices that the algorithm has.
fn method(
    lang: Lang,
    [algorithm, heuristic, ties, weight]: [Key; 4],
    method: Option<Method>,
) -> Element {
    let none = (algorithm == Key::Versus).then(|| (String::new(), say!(lang, "nothing")));
    let algorithms = none
        .into_iter()
        .chain(Algorithm::ALL.iter().map(|&it| (it.name().into(), lang.label("algorithm", it))));
    let mut controls = vec![(
        algorithm,
        menu(Field::Setting(algorithm), method.map_or("", |it| it.algorithm.name()), algorithms),
    )];
    if let Some(method) = method {
        if method.algorithm.has_heuristic() {
            controls.push((
                heuristic,
                menu_of(Field::Setting(heuristic), method.heuristic, |it| {
                    lang.label("heuristic", it)
                }),
            ));
        }
        if method.algorithm.has_ties() {
            controls.push((
                ties,
                menu_of(Field::Setting(ties), method.ties, |it| lang.label("ties", it)),
            ));
        }
        if method.algorithm == Algorithm::Weighted {
            controls.push((
                weight,
                number(Field::Setting(weight), lang.decimal(f64::from(method.weight) / 100.0)),
            ));
        }
    }
    fields(lang, controls)
}

/// Whether the search can miss the shortest path, and whether it did.
fn promise(lang: Lang, lab: &Lab, run: &Solution) -> Option<Element> {
    let length = lab.terrain.length(run.verdict.path()?);
    let (excess, number) = (lab.excess(run), |number| lang.rounded(number, 3));
    let (selector, text) = match run.method.caveat(&lab.terrain) {
        None => ("p.detail", say!(lang, "always-shortest")),
        Some(caveat) if excess > 0.0 => {
            let miss = say!(
                lang,
                "missed-by",
                extra = number(excess),
                percent = lang.rounded(100.0 * excess / (length - excess), 1),
                best = number(length - excess)
            );
            ("p.warning", format!("{} {miss}", lang.say(&caveat)))
        }
        Some(caveat) => {
            ("p.detail", format!("{} {}", lang.say(&caveat), say!(lang, "did-not-miss")))
        }
    };
    Some(
        el(selector)
            .with(text)
            .with(run.recording.is_cut_short().then(|| format!(" {}", say!(lang, "cut-short")))),
    )
}

fn legend(lang: Lang, lab: &Lab) -> Element {
    let mut entries = vec![
        ("start", lang.label("setting", Key::Start)),
        ("goal", lang.label("setting", Key::Goal)),
        ("blocked", say!(lang, "legend-wall")),
    ];
    entries.extend(search::legend(lang));
    entries
        .extend(lab.terrain.board.has_terrain().then(|| ("cost-9", say!(lang, "legend-terrain"))));
    entries.extend(
        lab.runs
            .iter()
            .any(|run| lab.excess(run) > 0.0)
            .then(|| ("none", say!(lang, "legend-best"))),
    );
    entries.push(("hint", say!(lang, "legend-numbers")));
    widgets::legend(entries)
}
