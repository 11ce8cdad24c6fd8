//! The page of experiments: a question, its conditions, and their results as they come in.

mod chart;

use super::html::el;
use super::page::toast;
use super::widgets::{button, choice, control, group, labelled, primary, scroller};
use super::{Element, Html};
use crate::app::{Action, App, Field, Study};
use crate::base::named::Named;
use crate::experiment::Preset;
use crate::settings::{Editor, Given, Key, Panel};

pub fn fill(frame: Element, app: &App, study: &Study) -> Element {
    let (lang, experiment) = (app.lang(), &study.results.experiment);
    let preset = |&preset: &Preset| {
        let [name, _] = lang.preset(preset);
        choice(
            name,
            preset == experiment.preset,
            Action::Set(Key::Experiment, preset.name().into()),
        )
        .attr("name", preset.name())
    };
    let presets = group("div.switches", lang.setting(Key::Experiment))
        .with_all(Preset::ALL.iter().map(preset));
    let [_, question] = lang.preset(experiment.preset);
    let conditions =
        control("textarea", Field::Setting(Key::Compare), &experiment.written_conditions());
    let conditions = el("div.stack")
        .with(labelled(
            lang.setting(Key::Compare),
            conditions.attr("rows", 5).attr("spellcheck", false).attr("autocapitalize", "off"),
        ))
        .with(el("p.detail").with(lang.about_conditions()));
    let (is_whole, is_own) = (app.shows(Panel::Caption), experiment.preset == Preset::Custom);
    let sheet = el("div.sheet")
        .with(is_whole.then_some(presets))
        .with(is_whole.then(|| el("h2").with(question)))
        .with((is_whole && is_own).then(|| conditions.clone()))
        .with(study.fault.as_ref().map(|fault| {
            el("p.warning").attr("role", "alert").with(lang.tree_stopped(&lang.tree_error(fault)))
        }))
        .with(chart::chart(lang, study))
        .with(el("p.detail").with(lang.about_intervals()).with(
            (experiment.preset == Preset::Strategies).then(|| format!(" {}", lang.legend_thesis())),
        ))
        .with((is_whole && !is_own).then_some(conditions));
    frame
        .with(el("div.stage").with(scroller("div.paper").with(sheet)).with(toast(app)))
        .with(controls(app, study))
}

fn controls(app: &App, study: &Study) -> Element {
    let (lang, experiment) = (app.lang(), &study.results.experiment);
    let (done, all) = (study.results.trials(), experiment.trials());
    let verb = match (study.is_running, done) {
        (true, _) => lang.cancel(),
        (false, 1..) if !study.is_over() => lang.go_on(),
        _ => lang.run(),
    };
    let seeds = control(
        "input",
        Field::Setting(Key::Seeds),
        &format!("{}..{}", experiment.seeds.start(), experiment.seeds.end()),
    );
    let progress = el("progress")
        .attr("max", all)
        .attr("value", done)
        .attr("aria-label", lang.trials_done(done, all));
    el("div.transport")
        .with(
            primary(verb, Action::TogglePause)
                .attr("name", "run")
                .flag("disabled", study.is_over()),
        )
        .with(el("label.inline").with(lang.setting(Key::Seeds)).with(seeds))
        .with(
            el("div.track")
                .with(progress)
                .with(el("span.detail").with(lang.trials_done(done, all))),
        )
        .with(way_back(app, study))
        .with(
            button("CSV".into(), Action::Save)
                .attr("title", lang.save_csv())
                .attr("name", "save")
                .flag("disabled", done == 0),
        )
}

/// To the editor, with the tree that is being measured.
fn way_back(app: &App, study: &Study) -> Html {
    let own = study.results.experiment.conditions.iter().find(|condition| condition.has_own_tree());
    let editor = own.map(|own| {
        Given::default()
            .with(Key::Game, own.game.name())
            .with(Key::Edit, Editor::Tree.name())
            .with_those(&[Key::Tree], &app.given)
    });
    editor
        .map(|given| button(app.lang().edit(), Action::Visit(given)).attr("name", "edit-tree"))
        .into()
}
