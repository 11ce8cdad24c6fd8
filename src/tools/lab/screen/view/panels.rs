//! The column beside the lab's board: its choices, or its steps.

use itertools::Itertools;

use super::cost_text;
use crate::ai::search::Moment;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::tools::lab::controls::{brief_side, method_fields, quiz_switch};
use crate::tools::lab::screen::program::OwnSearch;
use crate::tools::lab::screen::{Lab, LabMessage, Solution};
use crate::tools::lab::settings::{BOARD, FIRST, GOAL, GRID, START, VERSUS};
use crate::tools::lab::{
    Algorithm, BoardName, Heuristic, Method, Moves, WALL, WATER, graph, walkthrough,
};
use crate::ui::inspector::search::{pseudocode, queue};
use crate::ui::inspector::{Tab, tab_panel};
use crate::ui::picture::{node_name, search_legend};
use crate::ui::widgets::{Legend, button, fields, heading, menu, menu_of};
use crate::ui::{Action, Effect, Element, Field, Page, Panel, el, widgets};

pub fn side(page: &Page, lab: &Lab) -> Option<Element> {
    // The queue would give the quiz away.
    let has_tabs = page.shows(Panel::Inspector) && lab.walk.quiz.is_none();
    let may_inspect = has_tabs || (page.shows(Panel::Tab) && lab.walk.quiz.is_none());
    let tab = if may_inspect && lab.walk.tab == Tab::SEARCH { Tab::SEARCH } else { Tab::CLOSED };
    let (lang, body) = (page.lang(), tab_panel(tab));
    let body = match tab {
        Tab::SEARCH => body.with(steps(lang, lab)),
        _ if has_tabs || page.shows(Panel::Caption) => body.with_all(choices(page, lab)),
        _ => return page.shows(Panel::Legend).then(|| brief_side(legend(page, lab))),
    };
    let tabs = has_tabs.then(|| walkthrough::tabs(lang, tab));
    Some(el("div.side").with(tabs).with(body.with(widgets::legend(legend(page, lab)))))
}

/// Makes an assignment's column, which has only what the lab has found out about the student's search.
pub fn findings_alone(page: &Page, lab: &Lab, own: &OwnSearch) -> Element {
    let body = tab_panel(Tab::CLOSED);
    el("div.side").with(
        body.with(super::program::findings(page, lab, own))
            .with(widgets::legend(legend(page, lab))),
    )
}

fn steps(lang: Lang, lab: &Lab) -> Element {
    let known = if lab.is_opaque(1) { 1 } else { 2 };
    let queues = lab.solutions.iter().zip(lab.moments()).take(known).map(|(solution, moment)| {
        let queue = queue(
            lang,
            &|node| node_name(lab.viewport.lattice, node),
            (solution.method.policy().order, solution.method.estimate_name()),
            moment,
            cost_text,
        );
        el("div")
            .with(
                (lab.solutions.len() > 1)
                    .then(|| heading(super::method_name(lang, lab, solution.method))),
            )
            .with(queue)
    });
    let solution = &lab.solutions[0];
    let code = (lab.solutions.len() == 1).then(|| {
        pseudocode(
            lang,
            (solution.method.policy().order, solution.method.estimate_name()),
            &lab.moments()[0],
            lab.is_at_end(),
            solution.verdict.path().is_some(),
        )
    });
    el("div.columns").with_all(queues).with(code)
}

fn choices(page: &Page, lab: &Lab) -> Vec<Element> {
    let lang = page.lang();
    let search = |index: usize| {
        let solution = lab.solutions.get(index);
        el("div.stack")
            .with(method_fields(lang, [FIRST, VERSUS][index], solution.map(|it| it.method), true))
            .with(solution.and_then(|solution| promise(lang, lab, solution)))
    };
    let shipped = BoardName::of(&lab.terrain.board);
    let own = shipped.is_none().then(|| (String::new(), say!(lang, "own-board")));
    let boards = own
        .into_iter()
        .chain(BoardName::ALL.iter().map(|&name| (name.name().into(), lang.label("board", name))));
    let board = vec![
        (BOARD, menu(Field::setting(BOARD), shipped.map_or("", Named::name), boards)),
        (
            GRID,
            menu_of(Field::setting(GRID), lab.terrain.moves, |moves| lang.label("moves", moves)),
        ),
    ];
    let is_quiz = lab.walk.is_quiz();
    let graphs = button(lang.label("game", graph::NAME), Action::Show(graph::NAME))
        .attr("name", graph::NAME);
    let buttons = el("div.switches")
        .with(quiz_switch(lang, is_quiz))
        .with(graphs)
        .with(button(say!(lang, "open-map"), Action::Ask(Effect::Browse)))
        .with(
            button(say!(lang, "write-a-search"), LabMessage::OpenEditor)
                .attr("name", "edit-program"),
        );
    let findings = lab.own.as_ref().and_then(|own| super::program::findings(page, lab, own));
    findings
        .into_iter()
        .chain((0..if is_quiz || lab.own.is_some() { 1 } else { 2 }).map(search))
        .chain([fields(lang, board), buttons])
        .collect()
}

/// Whether the search can miss the shortest path, and whether it did.
fn promise(lang: Lang, lab: &Lab, solution: &Solution) -> Option<Element> {
    let length = lab.terrain.length(solution.verdict.path()?);
    let (excess, number) = (lab.excess(solution), |number| lang.rounded(number, 3));
    let (selector, text) = match solution.method.caveat(&lab.terrain) {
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
        Some(caveat) if lab.shortest().is_none() => ("p.detail", lang.say(&caveat)),
        Some(caveat) => {
            ("p.detail", format!("{} {}", lang.say(&caveat), say!(lang, "did-not-miss")))
        }
    };
    Some(
        el(selector).with(text).with(
            solution.recording.is_cut_short().then(|| format!(" {}", say!(lang, "cut-short"))),
        ),
    )
}

/// Returns a legend of only the things that are on the board.
pub fn legend(page: &Page, lab: &Lab) -> Legend {
    let lang = page.lang();
    let mut entries =
        vec![("start", lang.label("setting", START)), ("finish", lang.label("setting", GOAL))];
    entries.extend(
        lab.terrain.board.costs.contains(&WALL).then(|| ("blocked", say!(lang, "legend-wall"))),
    );
    entries.extend(search_legend(lang));
    let searches = || lab.solutions.iter().zip(lab.moments());
    let has_ended = |(solution, moment): (&Solution, &Moment)| {
        lab.is_at_end() || moment.expansions as u64 == solution.expanded
    };
    entries.extend(
        searches()
            .any(|it| !has_ended(it) && it.1.current.is_some())
            .then(|| ("current", say!(lang, "legend-current"))),
    );
    entries.extend(
        searches()
            .any(|it| has_ended(it) && it.0.verdict.path().is_some())
            .then(|| ("found", say!(lang, "legend-found"))),
    );
    entries.extend(super::program::legend(lang, lab));
    entries
        .extend(lab.terrain.board.has_terrain().then(|| ("cost-9", say!(lang, "legend-terrain"))));
    entries.extend(
        searches()
            .any(|it| has_ended(it) && lab.excess(it.0) > 0.0)
            .then(|| ("best", say!(lang, "legend-best"))),
    );
    entries.extend(
        lab.terrain.board.costs.contains(&WATER).then(|| ("water", say!(lang, "legend-water"))),
    );
    // The student's own search has no figures in its cells.
    if lab.shown_solutions(page).into_iter().all(|it| lab.is_opaque(it)) {
        return entries;
    }
    let has =
        |is_so: fn(Method) -> bool| lab.solutions.iter().any(|solution| is_so(solution.method));
    let is_weighted = has(|it| it.algorithm == Algorithm::Weighted);
    let is_rounded = is_weighted
        || lab.terrain.moves == Moves::Eight
        || has(|it| [Heuristic::Octile, Heuristic::Euclidean].contains(&it.heuristic));
    let methods =
        lab.solutions.iter().take(if lab.is_opaque(1) { 1 } else { 2 }).map(|it| it.method);
    let is_alike = methods.clone().map(Method::figure_name).all_equal();
    let figures = methods.map(|it| match is_alike {
        true => it.figure_name().into(),
        false => format!("{} ({})", it.figure_name(), lang.label("algorithm", it.algorithm)),
    });
    entries.push((
        "none",
        say!(lang, "legend-numbers", figures = lang.all_of(&Vec::from_iter(figures.dedup()))),
    ));
    entries.extend(is_rounded.then(|| ("none", say!(lang, "legend-rounded"))));
    entries
}
