//! The column beside the lab's board: its choices, or its steps.

use super::cost_text;
use crate::app::{Action, App, Effect, Field, Lab, Solution};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::settings::{Key, METHOD_KEYS, Panel, Tab};
use crate::tools::lab::{Algorithm, BoardName, Method};
use crate::view::html::el;
use crate::view::inspector::search::{pseudocode, queue};
use crate::view::widgets::{
    button, fields, heading, menu, menu_of, number, tabs, toggle, {self},
};
use crate::view::{Element, search};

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
    let tabs = has_tabs.then(|| tabs(lang, &[Tab::Closed, Tab::Search], tab, Lang::lab_tab));
    Some(el("div.side").with(tabs).with(notes.with(legend(lang, lab))))
}

fn steps(lang: Lang, lab: &Lab) -> Element {
    let queues = lab.runs.iter().zip(lab.moments()).map(|(run, moment)| {
        let queue = queue(lang, lab.viewport.lattice, run.method.policy().order, moment, cost_text);
        el("div")
            .with((lab.runs.len() > 1).then(|| heading(lang.algorithm(run.method.algorithm))))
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
    let own = shipped.is_none().then(|| (String::new(), lang.own_board()));
    let boards = own
        .into_iter()
        .chain(BoardName::ALL.iter().map(|&name| (name.name().into(), lang.board_name(name))));
    let board = vec![
        (Key::Board, menu(Field::Setting(Key::Board), shipped.map_or("", Named::name), boards)),
        (
            Key::Grid,
            menu_of(Field::Setting(Key::Grid), lab.terrain.moves, |moves| lang.moves(moves)),
        ),
    ];
    let is_quiz = lab.quiz.is_some();
    let quiz = toggle(
        lang.setting(Key::Quiz),
        is_quiz,
        Action::Set(Key::Quiz, if is_quiz { "off" } else { "on" }.into()),
    );
    let buttons = el("div.switches")
        .with(quiz.attr("name", "quiz"))
        .with(button(lang.open_map(), Action::Ask(Effect::Browse)));
    (0..if is_quiz { 1 } else { 2 }).map(search).chain([fields(lang, board), buttons]).collect()
}

/// Only the choices that the algorithm has.
fn method(
    lang: Lang,
    [algorithm, heuristic, ties, weight]: [Key; 4],
    method: Option<Method>,
) -> Element {
    let none = (algorithm == Key::Versus).then(|| (String::new(), lang.nothing()));
    let algorithms = none
        .into_iter()
        .chain(Algorithm::ALL.iter().map(|&it| (it.name().into(), lang.algorithm(it))));
    let mut controls = vec![(
        algorithm,
        menu(Field::Setting(algorithm), method.map_or("", |it| it.algorithm.name()), algorithms),
    )];
    if let Some(method) = method {
        if method.algorithm.has_heuristic() {
            controls.push((
                heuristic,
                menu_of(Field::Setting(heuristic), method.heuristic, |it| lang.heuristic(it)),
            ));
        }
        if method.algorithm.has_ties() {
            controls.push((ties, menu_of(Field::Setting(ties), method.ties, |it| lang.ties(it))));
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
        None => ("p.detail", lang.always_shortest()),
        Some(caveat) if excess > 0.0 => {
            let miss = lang.missed_by(
                &number(excess),
                &lang.rounded(100.0 * excess / (length - excess), 1),
                &number(length - excess),
            );
            ("p.warning", format!("{} {miss}", lang.caveat(caveat)))
        }
        Some(caveat) => ("p.detail", format!("{} {}", lang.caveat(caveat), lang.did_not_miss())),
    };
    Some(
        el(selector)
            .with(text)
            .with(run.recording.is_cut_short().then(|| format!(" {}", lang.cut_short()))),
    )
}

fn legend(lang: Lang, lab: &Lab) -> Element {
    let mut entries = vec![
        ("start", lang.setting(Key::Start)),
        ("goal", lang.setting(Key::Goal)),
        ("blocked", lang.legend_wall()),
    ];
    entries.extend(search::legend(lang));
    entries.extend(lab.terrain.board.has_terrain().then(|| ("cost-9", lang.legend_terrain())));
    entries.extend(
        lab.runs.iter().any(|run| lab.excess(run) > 0.0).then(|| ("none", lang.legend_best())),
    );
    entries.push(("hint", lang.legend_numbers()));
    widgets::legend(entries)
}
