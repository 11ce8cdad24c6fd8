//! How an exam tree's screen looks.

use itertools::Itertools;

use super::{TreeLab, TreeMessage, quiz_view};
use crate::ai::game_tree::{ExamTree, GameTree, Turn};
use crate::base::language::Lang;
use crate::base::settings::Settings;
use crate::say;
use crate::sim::keys::{PROGRAM, ROLLOUTS, SEED};
use crate::tools::lab::controls::{brief_side, quiz_switch, stepping_bar, text_editor};
use crate::tools::lab::game_tree::edit::Change;
use crate::tools::lab::game_tree::method::{ALGORITHM, PRUNE};
use crate::tools::lab::game_tree::{Algorithm, GAME_TREE, Limit, Method, NAME};
use crate::ui::inspector::{Framed, Tab, phases, tab_panel};
use crate::ui::keys::{EDIT, QUIZ};
use crate::ui::panes::Framing;
use crate::ui::widgets::{button, fields, menu, menu_of, number, toast};
use crate::ui::{Action, Board, Element, Field, Page, Panel, Screen, el, widgets};

/// The shapes of random tree that are offered, each as its branching factor and its levels.
const SHAPES: [(u32, u32); 6] = [(3, 2), (2, 3), (2, 4), (3, 3), (2, 6), (3, 4)];
/// The depth limits that are offered go up to this many levels or rounds.
const DEEPEST_OFFERED: u32 = 8;

pub fn has_tools(page: &Page) -> bool {
    page.shows(Panel::Overlays) && page.framing == Framing::Whole
}

pub fn fill(frame: Element, page: &Page, lab: &TreeLab) -> Element {
    let lang = page.lang();
    let [name, standing] = title(lang, lab);
    let title = el("div.title").with(el("b").with(name)).with(el("span").with(standing));
    let mut zoom = lab.viewport.zoom_buttons(lang, TreeMessage::Viewport);
    zoom.remove(|name| name == "pan");
    let board = el("div.fill")
        .with(widgets::board(lang.label("game", NAME), lab.holds_touches()))
        .with(lab.own.as_ref().and_then(|own| own.cover(page)));
    let top = el("div.above-tree")
        .with((page.shows(Panel::Scores) && !lab.is_bare(page)).then_some(title))
        .with(zoom);
    let frame =
        frame.with(el("div.stage").with(el("div.pane").with(top).with(board)).with(toast(page)));
    if lab.is_bare(page) {
        return frame.with(widgets::unrun_board(lang));
    }

    let side = side(page, lab);
    let bar = || {
        stepping_bar(
            lang,
            (lab.frame(), lab.plot.last()),
            !lab.walk.is_quiz(),
            TreeMessage::Step,
            [say!(lang, "step-back"), say!(lang, "step-forward"), say!(lang, "lab-steps")],
        )
    };
    frame
        .flag("data-side", side.as_ref().is_some_and(|it| it.attribute("data-brief").is_none()))
        .flag("data-wide", lab.layout(lang).is_wide())
        .with(hands(page, lab))
        .with(side)
        .with((page.shows(Panel::Controls) && lab.has_frames(page)).then(bar))
}

/// Returns the search's name, and how it stands in the frame that is shown.
pub fn title(lang: Lang, lab: &TreeLab) -> [String; 2] {
    if let Some(own) = &lab.own {
        return [say!(lang, "own-search"), own.summary(lang, &lab.working)];
    }
    let (number, all) = (lab.frame(), lab.plot.last());
    let standing = match lab.phase() {
        _ if lab.is_at_end() => say!(lang, "search-finished"),
        Some((rollout, _)) => {
            say!(lang, "in-rollout", number = rollout + 1, all = lab.working.method.rollouts)
        }
        // The number of questions would give away how much is pruned.
        None if lab.walk.is_quiz() => say!(lang, "question-number", number = number + 1),
        None => say!(lang, "step-number-of", number, all),
    };
    [lang.label("algorithm", lab.working.method.algorithm), standing]
}

/// Makes what lies under the tree: the quiz, or else the present step in words, and the tools.
fn hands(page: &Page, lab: &TreeLab) -> Option<Element> {
    let lang = page.lang();
    if let Some(quiz) = &lab.walk.quiz {
        return quiz_view::panel(lang, lab, quiz);
    }
    let account = match &lab.own {
        Some(own) => own.findings(lang, &lab.working),
        None => Some(
            el("div.stack")
                .with(lab.phase().map(|it| phases(lang, it.1)))
                .with(el("p").with(lab.account(lang))),
        ),
    };
    let tools = lab.selected.filter(|_| has_tools(page)).map(|node| lab.node_tools(lang, node));
    let is_shown = page.shows(Panel::Controls) || page.shows(Panel::Caption) || tools.is_some();
    is_shown.then(|| {
        el("div.hands")
            .with(tools)
            .with(el("div.account").attr("aria-live", "polite").with(account))
    })
}

fn side(page: &Page, lab: &TreeLab) -> Option<Element> {
    let legend = lab.legend(page);
    if page.framing != Framing::Whole
        || !(page.shows(Panel::Inspector) || page.shows(Panel::Caption))
    {
        let is_wanted = page.shows(Panel::Legend) || page.framing != Framing::Whole;
        let choices =
            (page.framing == Framing::BesideCode).then(|| method_fields(page.lang(), lab));
        return is_wanted.then(|| brief_side(legend).with(choices));
    }
    let body = tab_panel(Tab::CLOSED).with_all(choices(page, lab)).with(widgets::legend(legend));
    Some(el("div.side").with(body))
}

fn choices(page: &Page, lab: &TreeLab) -> Vec<Element> {
    let (lang, is_depth_first) = (page.lang(), lab.working.method.depth_first().is_some());
    let shapes = SHAPES.map(|(branching, levels)| {
        (format!("{branching}x{levels}"), say!(lang, "tree-shape", branching, levels))
    });
    let random = menu(
        Field::new("shape", TreeMessage::NewRandomTree),
        "",
        [(String::new(), say!(lang, "random-tree"))].into_iter().chain(shapes),
    );
    let sources = el("div.switches")
        .with((is_depth_first && lab.own.is_none()).then(|| quiz_switch(lang, lab.walk.is_quiz())))
        .with(button(say!(lang, "new-exercise"), TreeMessage::NewExercise).attr("name", "exercise"))
        .with(random.label(say!(lang, "random-tree")));

    let sort = |is_best_first, name, text| {
        button(text, TreeMessage::Change(Change::Sort { is_best_first })).attr("name", name)
    };
    let order = el("div.switches")
        .with(sort(true, "best-first", say!(lang, "best-moves-first")))
        .with(sort(false, "worst-first", say!(lang, "worst-moves-first")))
        .with_all(lab.undo_stack.buttons(lang, |is_redo| TreeMessage::Undo { is_redo }));
    let editing =
        el("div.stack").with(order).with(el("p.detail").with(say!(lang, "about-selecting")));

    let typed = lab.refused.as_ref().map_or_else(|| lab.text(), |it| it.0.clone());
    let warning = lab.refused.as_ref().map(|it| it.1.clone());
    let typing = text_editor(lang, GAME_TREE, &typed, warning, say!(lang, "about-game-tree-text"));
    let own = button(
        say!(lang, "write-own-search"),
        Action::Visit(lab.settings().without(&[QUIZ]).with(EDIT, PROGRAM)),
    );
    vec![
        method_fields(lang, lab),
        sources,
        el("div").with(lab.can_edit().then_some(editing)),
        el("p.detail").with(lab.working.conventions(lang)),
        typing,
        el("div.switches").with(worksheet_button(lang, lab)).with(own.attr("name", "edit-program")),
    ]
}

pub fn worksheet_button(lang: Lang, lab: &TreeLab) -> Option<Element> {
    let save = button(say!(lang, "save-worksheet"), TreeMessage::SaveWorksheet)
        .attr("name", "save-worksheet");
    lab.working.method.depth_first().map(|_| save)
}

fn method_fields(lang: Lang, lab: &TreeLab) -> Element {
    let method = lab.working.method;
    let mut controls = vec![(
        ALGORITHM,
        menu_of(Field::setting(ALGORITHM), method.algorithm, |it| lang.label("algorithm", it)),
    )];
    match method.algorithm {
        Algorithm::AlphaBeta => controls.push((
            PRUNE,
            menu_of(Field::setting(PRUNE), method.prune, |it| lang.label("prune", it)),
        )),
        Algorithm::Mcts => controls.extend(
            [(ROLLOUTS, method.rollouts), (SEED, method.seed)]
                .map(|(key, it)| (key, number(Field::setting(key), it))),
        ),
        Algorithm::Minimax | Algorithm::Expectimax => {}
    }
    controls.push(("limit", limit_menu(lang, lab.working.tree(), method.limit)));
    fields(lang, controls)
}

/// Makes the menu of the depth limits that stop the search somewhere in this tree.
fn limit_menu(lang: Lang, tree: &ExamTree, current: Limit) -> Element {
    let inner = (0..tree.nodes.len()).filter(|&node| !tree.is_leaf(node));
    let limits_at = |node: usize| {
        let above = tree.ancestors(node).take(DEEPEST_OFFERED as usize + 1).collect_vec();
        let rounds = above.iter().filter(|it| tree.turn(it) == Turn::Max).count() as u32;
        let is_offered = (1..=DEEPEST_OFFERED).contains(&(above.len() as u32));
        [
            is_offered.then_some(Limit::Levels(above.len() as u32)),
            (is_offered && rounds > 0 && tree.turn(&node) == Turn::Max)
                .then_some(Limit::Rounds(rounds)),
        ]
    };
    let limits = inner.flat_map(limits_at).flatten().chain([Limit::None, current]).sorted().dedup();
    let option = |limit: Limit| {
        let text = match limit {
            Limit::None => say!(lang, "whole-tree"),
            Limit::Levels(count) => say!(lang, "count-of-levels", count),
            Limit::Rounds(count) => say!(lang, "count-of-rounds", count),
        };
        (limit.setting().to_query(), text)
    };
    let field = Field::new("limit", |query| {
        TreeMessage::SetLimit(
            Method::read(&Settings::from_query(&query)).map_or(Limit::None, |it| it.limit),
        )
    });
    menu(field, &option(current).0, limits.map(option))
}
