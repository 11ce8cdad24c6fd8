//! The page of experiments: a question, its conditions, and their results as they come in.

mod chart;

use super::html::el;
use super::page::toast;
use super::widgets::{button, choice, control, group, labelled, primary, scroller};
use super::{Element, Html};
use crate::app::{Action, App, Field, Study};
use crate::base::named::Named;
use crate::experiment::Preset;
use crate::say;
use crate::settings::{Editor, Given, Key, Panel};
use crate::view::words::preset_words;

pub fn fill(frame: Element, app: &App, study: &Study) -> Element {
    let (lang, experiment) = (app.lang(), &study.results.experiment);
    let preset = |&preset: &Preset| {
        let [name, _] = preset_words(lang, preset);
        choice(
            name,
            preset == experiment.preset,
            Action::Set(Key::Experiment, preset.name().into()),
        )
        .attr("name", preset.name())
    };
    let presets = group("div.switches", lang.label("setting", Key::Experiment))
        .with_all(Preset::ALL.iter().map(preset));
    let [_, question] = preset_words(lang, experiment.preset);
    let conditions =
        control("textarea", Field::Setting(Key::Compare), &experiment.written_conditions());
    let conditions = el("div.stack")
        .with(labelled(
            lang.label("setting", Key::Compare),
            conditions.attr("rows", 5).attr("spellcheck", false).attr("autocapitalize", "off"),
        ))
        .with(el("p.detail").with(say!(lang, "about-conditions")));
    let (is_whole, is_own) = (app.shows(Panel::Caption), experiment.preset == Preset::Custom);
    let sheet = el("div.sheet")
        .with(is_whole.then_some(presets))
        .with(is_whole.then(|| el("h2").with(question)))
        .with((is_whole && is_own).then(|| conditions.clone()))
        .with(study.fault.as_ref().map(|fault| {
            el("p.warning").attr("role", "alert").with(say!(
                lang,
                "tree-stopped",
                fault = lang.say(fault)
            ))
        }))
        .with(chart::chart(lang, study))
        .with(
            el("p.detail").with(say!(lang, "about-intervals")).with(
                (experiment.preset == Preset::Strategies)
                    .then(|| format!(" {}", say!(lang, "legend-thesis"))),
            ),
        )
        .with((is_whole && !is_own).then_some(conditions));
    frame
        .with(el("div.stage").with(scroller("div.paper").with(sheet)).with(toast(app)))
        .with(controls(app, study))
}

fn controls(app: &App, study: &Study) -> Element {
    let (lang, experiment) = (app.lang(), &study.results.experiment);
    let (done, all) = (study.results.trials(), experiment.trials());
    let verb = match (study.is_running, done) {
        (true, _) => say!(lang, "cancel"),
        (false, 1..) if !study.is_over() => say!(lang, "go-on"),
        _ => say!(lang, "run"),
    };
    let seeds = control(
        "input",
        Field::Setting(Key::Seeds),
        &format!("{}..{}", experiment.seeds.start(), experiment.seeds.end()),
    );
    let progress = el("progress")
        .attr("max", all)
        .attr("value", done)
        .attr("aria-label", say!(lang, "trials-done", done, all));
    el("div.transport")
        .with(
            primary(verb, Action::TogglePause)
                .attr("name", "run")
                .flag("disabled", study.is_over()),
        )
        .with(el("label.inline").with(lang.label("setting", Key::Seeds)).with(seeds))
        .with(el("div.track").with(progress).with(el("span.detail").with(say!(
            lang,
            "trials-done",
            done,
            all
        ))))
        .with(way_back(app, study))
        .with(
            button("CSV".into(), Action::Save)
                .attr("title", say!(lang, "save-csv"))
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
        .map(|given| {
            button(say!(app.lang(), "edit"), Action::Visit(given)).attr("name", "edit-tree")
        })
        .into()
}
