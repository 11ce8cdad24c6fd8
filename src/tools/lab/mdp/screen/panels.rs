//! The words and the controls beside a grid world.

use itertools::Itertools;

use super::painting::Tool;
use super::{WorldLab, WorldMessage};
use crate::base::format::rounded;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::Key;
use crate::say;
use crate::sim::keys::{ALPHA, EPSILON, PROGRAM, SEED};
use crate::tools::lab::controls::{quiz_switch, text_editor};
use crate::tools::lab::mdp::method::{ALGORITHM, EPISODES, VERSUS};
use crate::tools::lab::mdp::story::{Narrator, Worked};
use crate::tools::lab::mdp::worlds::{DISCOUNT, NOISE, PAID, REWARD};
use crate::tools::lab::mdp::{Algorithm, Run, SHIPPED, WORLD, world_settings};
use crate::ui::figure::Curves;
use crate::ui::keys::{EDIT, QUIZ};
use crate::ui::viewport::tool;
use crate::ui::widgets::{
    button, control, facts, fields, group, labelled, menu, menu_of, number, slider,
};
use crate::ui::{Action, Element, Field, Page, Screen, el};

/// Writes out the selected cell's update, or else says what the present step did.
pub fn account(lab: &WorldLab, lang: Lang) -> Element {
    let of_run = |run: &Run| {
        let (narrator, frame) = (Narrator { lang, run }, lab.frame_of(run));
        let name = (lab.runs.len() > 1).then(|| {
            el("b").with(
                say!(lang, "algorithm-says", name = lang.label("algorithm", run.method.algorithm))
                    + " ",
            )
        });
        let is_cut_short = frame == run.last_frame() && run.shortfall().is_some();
        let step = el(if is_cut_short { "p.warning" } else { "p" })
            .with(name.clone())
            .with(narrator.account(frame));
        let Some(state) = lab.selected else { return el("div").with(step) };
        let Worked { heading, lines, conclusion } = narrator.worked(frame, &run.at(frame), state);
        el("div.stack.worked")
            .with(is_cut_short.then_some(step))
            .with(el("p").with(name).with(heading))
            .with((!lines.is_empty()).then(|| facts(lines)))
            .with(el("p").with(conclusion))
    };
    el("div.stack").with_all(lab.runs.iter().map(of_run))
}

pub fn choices(lab: &WorldLab, page: &Page) -> Vec<Element> {
    let (lang, is_quiz) = (page.lang(), lab.walk.is_quiz());
    let can_ask = lab.runs[0].method.algorithm != Algorithm::PolicyIteration && lab.own.is_none();
    let own = button(
        say!(lang, "write-own-update"),
        Action::Visit(lab.settings().without(&[QUIZ, VERSUS]).with(EDIT, PROGRAM)),
    );
    let typed = lab.refused.as_ref().map_or_else(|| lab.world().write(), |it| it.0.clone());
    let warning = lab.refused.as_ref().map(|it| it.1.clone());
    // The curves come first when they are what is being compared.
    let (curves, is_compared) = (lab.has_curves().then(|| curves(lab, lang)), lab.runs.len() > 1);
    [
        curves.clone().filter(|_| is_compared),
        Some(sliders(lab, lang)),
        Some(method_fields(lab, lang)),
        (!is_quiz).then(|| tools(lab, lang)),
        curves.filter(|_| !is_compared),
        Some(
            el("div.switches")
                .with(can_ask.then(|| quiz_switch(lang, is_quiz)))
                .with(own.attr("name", "edit-program")),
        ),
        Some(map_fields(lab, lang)),
        Some(text_editor(lang, WORLD, &typed, warning, say!(lang, "about-world-text"))),
    ]
    .into_iter()
    .map(|part| el("div").with(part))
    .collect()
}

/// Makes a slider for each rule, with a field for the values that the slider cannot reach.
pub fn sliders(lab: &WorldLab, lang: Lang) -> Element {
    let world = lab.world();
    let row = |key: Key, name, value: f64, [low, high]: [f64; 2]| {
        let label = lang.label("setting", key);
        let field = Field::new(name, move |place| {
            Action::set(key, rounded(low + place.parse().unwrap_or(0.0) / 100.0, 2).to_string())
        });
        let hundredths = |value: f64| (100.0 * (value.clamp(low, high) - low)).round() as usize;
        el("div.rule")
            .with(el("span").with(&label[..]))
            .with(
                slider(field, label.clone(), hundredths(value), hundredths(high))
                    .attr("aria-valuetext", lang.decimal(value)),
            )
            .with(
                control("input", Field::setting(key), &lang.rounded(value, 4))
                    .attr("aria-label", label),
            )
    };
    el("div.rules")
        .with(row(DISCOUNT, "discount-slider", world.discount, [0.0, 1.0]))
        .with(row(NOISE, "noise-slider", world.noise, [0.0, 1.0]))
        .with(row(REWARD, "reward-slider", world.step, [-2.0, 0.5]))
}

pub fn method_fields(lab: &WorldLab, lang: Lang) -> Element {
    let (method, versus) = (lab.runs[0].method, lab.runs.get(1).map(|run| run.method.algorithm));
    let offered =
        Algorithm::ALL.iter().filter(|&&it| lab.own.is_none() || it != Algorithm::PolicyIteration);
    let algorithms = offered.map(|&it| (it.name().to_owned(), lang.label("algorithm", it)));
    let mut controls = vec![
        (WORLD, world_menu(lab, lang)),
        (ALGORITHM, menu(Field::setting(ALGORITHM), method.algorithm.name(), algorithms.clone())),
    ];
    if lab.has_curves() {
        let options = [(String::new(), say!(lang, "nothing"))].into_iter().chain(algorithms);
        controls
            .push((VERSUS, menu(Field::setting(VERSUS), versus.map_or("", Named::name), options)));
    }
    if lab.lead().method.algorithm.is_learner() {
        let rate = |key, rate| (key, control("input", Field::setting(key), &lang.rounded(rate, 6)));
        controls.extend([rate(ALPHA, method.alpha), rate(EPSILON, method.epsilon)]);
        controls.extend(
            [(EPISODES, method.episodes), (SEED, method.seed)]
                .map(|(key, it)| (key, number(Field::setting(key), it))),
        );
    }
    fields(lang, controls)
}

fn world_menu(lab: &WorldLab, lang: Lang) -> Element {
    let settings = world_settings(lab.world());
    let name = settings.get(WORLD).filter(|_| settings.pairs().count() == 1);
    let name = name.filter(|name| SHIPPED.iter().any(|it| it.0 == *name));
    let own = name.is_none().then(|| (String::new(), say!(lang, "own-world")));
    let shipped = SHIPPED.map(|(name, _)| (name.to_owned(), lang.label("world-named", name)));
    let field = Field::new("shipped-world", |name| {
        if name.is_empty() { Action::Notify(None) } else { Action::set(WORLD, name) }
    });
    menu(field, name.unwrap_or_default(), own.into_iter().chain(shipped))
}

fn map_fields(lab: &WorldLab, lang: Lang) -> Element {
    let world = lab.world();
    let side = |name, is_width, cells: i32| {
        number(Field::new(name, move |text| WorldMessage::Resize { is_width, text }), cells)
    };
    el("div.fields")
        .with(labelled(say!(lang, "world-columns"), side("columns", true, world.grid.width)))
        .with(labelled(say!(lang, "world-rows"), side("rows", false, world.grid.height)))
        .with(labelled(
            lang.label("setting", PAID),
            menu_of(Field::setting(PAID), world.paid, |it| lang.label("paid", it)),
        ))
}

fn tools(lab: &WorldLab, lang: Lang) -> Element {
    let button = |&it: &Tool| {
        let swatch = match it {
            Tool::Inspect => "none",
            Tool::Wall => "block",
            other => other.name(),
        };
        tool(
            swatch,
            lang.label("world-tool", it),
            it == lab.brush.tool && !lab.viewport.is_panning,
            WorldMessage::Choose(it),
        )
    };
    let reward = control(
        "input",
        Field::new("exit-reward", WorldMessage::TypeExit),
        &lang.decimal(lab.brush.exit),
    );
    group("div.switches.tools", say!(lang, "tools"))
        .with_all(Tool::ALL.iter().map(button))
        .with(
            (lab.brush.tool == Tool::Exit)
                .then(|| el("label.inline").with(say!(lang, "exit-reward")).with(reward)),
        )
        .with_all(lab.undo_stack.buttons(lang, |is_redo| WorldMessage::Undo { is_redo }))
}

pub fn curves(lab: &WorldLab, lang: Lang) -> Element {
    let Curves { axes: [what, _], curves, .. } = lab.curves(lang);
    let ends = curves
        .iter()
        .filter_map(|it| Some(format!("{} {}", it.name, lang.decimal(*it.values.last()?))));
    Curves::canvas(say!(lang, "curves-end-at", what, ends = ends.into_iter().join(", ")))
}
