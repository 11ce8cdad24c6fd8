//! The controls that boards and graphs share.

use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::tools::lab::settings::{MethodKeys, VERSUS};
use crate::tools::lab::{Algorithm, Method};
use crate::ui::inspector::{Tab, tab_panel};
use crate::ui::keys::QUIZ;
use crate::ui::widgets::{Legend, fields, menu, menu_of, number, toggle};
use crate::ui::{Action, Element, Field, el, widgets};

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
