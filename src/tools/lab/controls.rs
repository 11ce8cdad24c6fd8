//! The controls that boards, graphs and game trees share.

use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::base::settings::Key;
use crate::say;
use crate::tools::lab::settings::{MethodKeys, VERSUS};
use crate::tools::lab::{Algorithm, Method};
use crate::ui::inspector::{SearchMove, Tab, tab_panel};
use crate::ui::keys::QUIZ;
use crate::ui::widgets::{
    Legend, button, control, fields, icon_button, labelled, menu, menu_of, number, toggle,
};
use crate::ui::{Action, Element, Field, ScreenMessage, el, icons, widgets};

/// Makes the fields for a search method, with only the choices that its algorithm has. A graph
/// offers neither a heuristic, since it has its own h, nor jump point search, which needs a grid.
pub fn method_fields(
    lang: Lang,
    keys: MethodKeys,
    method: Option<Method>,
    is_on_grid: bool,
) -> Element {
    let MethodKeys { algorithm, heuristic, ties, weight } = keys;
    let none = (algorithm == VERSUS.algorithm).then(|| (String::new(), say!(lang, "nothing")));
    let offered = Algorithm::ALL.iter().filter(|&&it| is_on_grid || it != Algorithm::JumpPoints);
    let algorithms =
        none.into_iter().chain(offered.map(|&it| (it.name().into(), lang.label("algorithm", it))));
    let mut controls = vec![(
        algorithm,
        menu(Field::setting(algorithm), method.map_or("", |it| it.algorithm.name()), algorithms),
    )];
    if let Some(method) = method {
        if method.algorithm.has_heuristic() && is_on_grid {
            controls.push((
                heuristic,
                menu_of(Field::setting(heuristic), method.heuristic, |it| {
                    lang.label("heuristic", it)
                }),
            ));
        }
        if method.algorithm.has_ties() {
            controls.push((
                ties,
                menu_of(Field::setting(ties), method.ties, |it| lang.label("ties", it)),
            ));
        }
        if method.algorithm == Algorithm::Weighted {
            controls.push((
                weight,
                number(Field::setting(weight), lang.decimal(f64::from(method.weight) / 100.0)),
            ));
        }
    }
    fields(lang, controls)
}

pub fn quiz_switch(lang: Lang, is_on: bool) -> Element {
    toggle(lang.label("setting", QUIZ), is_on, Action::set(QUIZ, if is_on { "off" } else { "on" }))
        .attr("name", QUIZ)
}

/// A legend alone, which lies under the board however wide the frame is.
pub fn brief_side(legend: Legend) -> Element {
    el("div.side")
        .flag("data-brief", true)
        .with(tab_panel(Tab::CLOSED).with(widgets::legend(legend)))
}

/// Makes the field in which a graph or a tree is typed, with any warning about it and a line of help.
pub fn text_editor(
    lang: Lang,
    key: Key,
    typed: &str,
    warning: Option<Phrase>,
    help: String,
) -> Element {
    let text = control("textarea", Field::setting(key), typed)
        .attr("rows", 9)
        .attr("spellcheck", false)
        .attr("autocapitalize", "off");
    let apply = button(say!(lang, "graph-apply"), Action::confirm(Action::Notify(None)));
    el("div.stack")
        .with(labelled(lang.label("setting", key), text))
        .with(warning.map(|it| el("p.warning").with(lang.say(&it))))
        .with(apply.attr("name", "apply"))
        .with(el("p.detail").with(help))
}

/// Makes the bar of a search that is only stepped, and never played. `is_main` says whether stepping forward
/// is the screen's main action. The labels are those of the two steps and of the slider.
pub fn stepping_bar<M: ScreenMessage>(
    lang: Lang,
    (done, all): (usize, usize),
    is_main: bool,
    step: fn(SearchMove) -> M,
    [back, forward, slider]: [String; 3],
) -> Element {
    let to = |path, label, movement| icon_button(path, label, step(movement));
    let field = Field::new("expansion", move |count| {
        step(SearchMove::ToExpansion(count.parse().unwrap_or(0)))
    });
    el("div.transport")
        .with(to(icons::TO_START, say!(lang, "to-start"), SearchMove::ToExpansion(0)))
        .with(to(icons::LEFT, back, SearchMove::Back))
        .with(
            to(icons::RIGHT, forward, SearchMove::Forward)
                .attr("name", "expand")
                .flag("data-main", is_main),
        )
        .with(to(icons::TO_END, say!(lang, "to-end"), SearchMove::ToExpansion(usize::MAX)))
        .with(el("div.track").with(widgets::slider(field, slider, done, all)))
}
