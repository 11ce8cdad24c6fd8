//! How the screen of a grid world is laid out.

use super::board::Pane;
use super::painting::Tool;
use super::{SHOW, WorldLab, WorldMessage, panels};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::tools::lab::Quiz;
use crate::tools::lab::controls::{brief_side, stepping_bar};
use crate::tools::lab::mdp::quiz::Answer;
use crate::tools::lab::mdp::story::Narrator;
use crate::tools::lab::mdp::{NAME, Show};
use crate::ui::inspector::{Framed, SearchMove, Tab, tab_panel};
use crate::ui::panes::Framing;
use crate::ui::widgets::{self, button, choice, control, group, icon_button, primary, toast};
use crate::ui::{Action, Board, Element, Field, Page, Panel, el, icons};

pub fn frame(lab: &WorldLab, page: &Page, header: Option<Element>) -> Element {
    let (lang, panes) = (page.lang(), lab.panes());
    let grid = lab.world().grid;
    let is_wide = grid.width >= 2 * grid.height;
    let stage =
        el("div.stage").with_all(panes.iter().map(|it| pane(lab, page, it))).with(toast(page));
    let side = side(lab, page);
    el("div.frame.lab.mdp")
        .flag("data-side", side.as_ref().is_some_and(|it| it.attribute("data-brief").is_none()))
        .flag("data-stacked", is_wide)
        .with(header)
        .with(stage)
        .with(match &lab.walk.quiz {
            Some(quiz) => Some(quiz_panel(lab, lang, quiz)),
            None => hands(lab, page),
        })
        .with(side)
        .with(page.shows(Panel::Controls).then(|| transport(lab, lang)))
}

fn pane(lab: &WorldLab, page: &Page, pane: &Pane) -> Element {
    let [name, standing] = lab.title(page.lang(), pane);
    let title = el("div.title").with(el("b").with(name)).with(el("span").with(standing));
    let board = el("div.fill")
        .with(widgets::board(page.lang().label("game", NAME), lab.holds_touches()))
        .with(
            lab.own
                .as_ref()
                .filter(|_| pane.is_own || lab.compared_program().is_none())
                .and_then(|own| own.cover(page)),
        );
    el("div.pane").with(page.shows(Panel::Scores).then_some(title)).with(board)
}

/// Makes what lies next to the board: what to show, and the present step or the selected cell in words.
fn hands(lab: &WorldLab, page: &Page) -> Option<Element> {
    let lang = page.lang();
    let shows = Show::ALL.iter().map(|&show| {
        choice(lang.label("show", show), show == lab.show, Action::set(SHOW, show.name()))
            .attr("name", format!("show-{}", show.name()))
    });
    let mut zoom = lab.viewport.zoom_buttons(lang, WorldMessage::Viewport);
    if lab.brush.tool == Tool::Inspect {
        zoom.remove(|name| name == "pan");
    }
    let bar = el("div.toolbar")
        .with(group("div.tabs", lang.label("setting", SHOW)).with_all(shows))
        .with(zoom);
    // A figure has no room for two accounts beside its curves.
    let is_crowded = page.is_a_figure() && lab.runs.len() > 1 && lab.selected.is_none();
    let has_account = lab.compared_program().is_none() && !is_crowded;
    let account = lab.findings(lang).or_else(|| has_account.then(|| panels::account(lab, lang)));
    let is_shown = page.shows(Panel::Controls) || page.shows(Panel::Caption);
    is_shown.then(|| {
        el("div.hands").with(bar).with(
            account.map(|it| widgets::scroller("div.account").attr("aria-live", "polite").with(it)),
        )
    })
}

fn quiz_panel(lab: &WorldLab, lang: Lang, quiz: &Quiz<Answer>) -> Element {
    let (narrator, world) = (Narrator { lang, run: &lab.runs[0] }, lab.world());
    let verdict = quiz.answer.map(|it| {
        el(if it.is_right() { "p.fine" } else { "p.warning" }).with(it.in_words(&narrator))
    });
    // In a form, Enter in a field presses the button. This method sends nothing anywhere.
    let form =
        el("form.switches.guesses").attr("method", "dialog").flag("data-single-clicks", true);
    let Some(question) = lab.question() else {
        let again =
            button(say!(lang, "start-again"), WorldMessage::Step(SearchMove::ToExpansion(0)));
        let words = if lab.plot.last() == 0 {
            say!(lang, "nothing-to-ask")
        } else {
            say!(lang, "values-quiz-over")
        };
        return quiz.panel(lang, words, verdict, form.with((lab.plot.last() > 0).then_some(again)));
    };
    let method = narrator.run.method;
    let given = match method.algorithm.is_learner() {
        true => say!(lang, "given-for-learner", alpha = method.alpha, discount = world.discount),
        false => {
            let (discount, noise, step) = (world.discount, world.noise, world.step);
            let paid = lang.label("exit-pays", world.paid);
            say!(lang, "given-for-sweep", discount, noise, step, paid)
        }
    };
    let field = control("input", Field::new("guess", WorldMessage::TypeGuess), &lab.guess)
        .attr("autocomplete", "off");
    let check = primary(say!(lang, "check-answer"), Action::confirm(WorldMessage::Check))
        .attr("name", "check-guess");
    let form = form.with(el("label.inline").with(say!(lang, "leaf-value")).with(field)).with(check);
    quiz.panel(lang, question.in_words(&narrator), verdict, form).with(el("p.detail").with(given))
}

fn side(lab: &WorldLab, page: &Page) -> Option<Element> {
    let (lang, legend) = (page.lang(), lab.legend(page));
    if page.framing == Framing::Whole && page.shows(Panel::Inspector) {
        return Some(
            el("div.side").with(
                tab_panel(Tab::CLOSED)
                    .with_all(panels::choices(lab, page))
                    .with(widgets::legend(legend)),
            ),
        );
    }
    let mut parts = Vec::new();
    if page.framing != Framing::Whole {
        parts.extend([panels::method_fields(lab, lang), panels::sliders(lab, lang)]);
    } else {
        parts.extend(page.shows(Panel::Overlays).then(|| panels::sliders(lab, lang)));
        parts.extend(
            (page.shows(Panel::Tab) && lab.has_curves()).then(|| panels::curves(lab, lang)),
        );
    }
    match (parts.is_empty(), page.shows(Panel::Legend)) {
        (true, is_shown) => is_shown.then(|| brief_side(legend)),
        (false, is_shown) => {
            let body = tab_panel(Tab::CLOSED)
                .with_all(parts)
                .with(is_shown.then(|| widgets::legend(legend)));
            Some(el("div.side").with(body))
        }
    }
}

fn transport(lab: &WorldLab, lang: Lang) -> Element {
    let labels = [say!(lang, "step-back"), say!(lang, "step-forward"), say!(lang, "lab-steps")];
    let bar = stepping_bar(
        lang,
        (lab.place(), lab.plot.last()),
        !lab.walk.is_quiz(),
        WorldMessage::Step,
        labels,
    );
    let episode = |path, label, is_forward| {
        icon_button(path, label, WorldMessage::StepEpisode { is_forward })
    };
    let episodes = [
        episode(icons::OVER_BACK, say!(lang, "previous-episode"), false)
            .attr("name", "previous-episode"),
        episode(icons::OVER, say!(lang, "next-episode"), true).attr("name", "next-episode"),
    ];
    bar.with_all(
        episodes
            .into_iter()
            .filter(|_| lab.lead().method.algorithm.is_learner() && !lab.walk.is_quiz()),
    )
}
