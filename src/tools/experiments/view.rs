//! The page of experiments: a question, its conditions, and their results as they come in.

use super::chart::chart;
use super::{COMPARE, EXPERIMENT, ExperimentMessage, ExperimentScreen, Preset, SEEDS};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Settings, seeds_text};
use crate::say;
use crate::sim::Work;
use crate::sim::experiment::{Stopped, groups_in};
use crate::sim::keys::{LEARNT, OWN_FILES, PLAYER};
use crate::tools::experiments::builder::builder;
use crate::tools::experiments::chart::about_score;
use crate::tools::experiments::finding::finding;
use crate::ui::job::progress_bar;
use crate::ui::programs::Status;
use crate::ui::widgets::{
    button, choice, control, group, heading, labelled, primary, scroller, toast,
};
use crate::ui::{Action, Element, Field, Page, Panel, el, programs};

pub fn fill(frame: Element, page: &Page, screen: &ExperimentScreen) -> Element {
    let (lang, experiment) = (page.lang(), &screen.results().experiment);
    let preset = |&preset: &Preset| {
        let name = lang.label("preset", preset);
        choice(name, preset == screen.preset(), Action::set(EXPERIMENT, preset.name()))
            .attr("name", preset.name())
    };
    let presets = group("div.switches", lang.label("setting", EXPERIMENT))
        .with_all(Preset::ALL.iter().map(preset));
    let question = lang.label("question", screen.preset());
    let conditions = control("textarea", Field::setting(COMPARE), &experiment.written_conditions());
    let as_text = el("div.stack")
        .with(labelled(
            say!(lang, "conditions-as-text"),
            conditions.attr("rows", 5).attr("spellcheck", false).attr("autocapitalize", "off"),
        ))
        .with(el("p.detail").with(say!(lang, "about-conditions")));
    let (is_whole, is_own) = (page.shows(Panel::Caption), screen.preset() == Preset::Custom);
    let conditions =
        el("div.stack").with(heading(lang.label("setting", COMPARE))).with(match is_own {
            true => builder(lang, experiment),
            false => el("div.switches").with(
                button(
                    say!(lang, "change-conditions"),
                    Action::set(COMPARE, experiment.written_conditions()),
                )
                .attr("name", "change-conditions"),
            ),
        });
    let finding = finding(lang, screen.results(), screen.runner.is_running())
        .map(|it| if screen.is_over() { it } else { say!(lang, "finding-so-far", finding = it) });
    let sheet = el("div.sheet")
        .with(is_whole.then_some(presets))
        .with(is_whole.then(|| el("h2").with(question)))
        .with(el("p.finding").with(finding.unwrap_or_else(|| say!(lang, "finding-none"))))
        .with(screen.runner.job.fault.as_ref().map(|fault| stopped(lang, screen, fault)))
        .with(
            Some(&screen.runner.job.unseen_programs)
                .filter(|it| !it.is_empty())
                .map(|it| programs::view::consent(lang, it, ExperimentMessage::Run, None)),
        )
        .with((screen.runner.is_waiting() && page.python.own().status() != Status::Ready).then(
            || {
                programs::view::progress(
                    lang,
                    page.python.own(),
                    String::new(),
                    ExperimentMessage::Cancel,
                )
            },
        ))
        .with(chart(lang, screen))
        .with(
            el("p.detail")
                .with(format!(
                    "{} {} {}",
                    say!(lang, "about-dots"),
                    about_score(lang, &experiment.conditions),
                    say!(lang, "about-intervals")
                ))
                .with(
                    (screen.preset() == Preset::Strategies)
                        .then(|| format!(" {}", say!(lang, "legend-thesis"))),
                ),
        )
        .with(is_whole.then(|| conditions.with(as_text)))
        .with((is_whole && is_own).then(|| earlier_experiments(lang, screen)).flatten());
    frame
        .with(el("div.stage").with(scroller("div.paper").with(sheet)).with(toast(page)))
        .with(controls(page, screen))
}

/// Lists the person's own experiments, other than the one that is shown.
fn earlier_experiments(lang: Lang, screen: &ExperimentScreen) -> Option<Element> {
    let entry = |settings: Settings| {
        let conditions = groups_in(settings.get(COMPARE).unwrap_or_default()).concat().join(" · ");
        el("button.entry")
            .attr("name", "earlier-experiment")
            .with(el("code").with(conditions))
            .on_click(Action::Visit(settings))
    };
    let entries = Vec::from_iter(screen.runner.job.archive.own_experiments().skip(1).map(entry));
    (!entries.is_empty())
        .then(|| el("div.stack").with(heading(say!(lang, "earlier-experiments"))).with_all(entries))
}

fn stopped(lang: Lang, screen: &ExperimentScreen, stopped: &Stopped) -> Element {
    let alert = el("div.stack").attr("role", "alert");
    let Stopped::Program { seed, fault } = stopped else {
        return alert.with(el("p.warning").with(say!(lang, "tree-stopped", fault = stopped)));
    };
    let (condition, _) = screen.results().experiment.trial(screen.results().trials());
    let watch = button(
        say!(lang, "watch-failed-match"),
        ExperimentMessage::WatchMatch { condition, seed: *seed },
    );
    alert
        .with(el("p.warning").with(lang.say(stopped)))
        .with(programs::view::output(&fault.failure))
        .with(el("div.row").with(watch))
}

fn controls(page: &Page, screen: &ExperimentScreen) -> Element {
    let (lang, experiment) = (page.lang(), &screen.results().experiment);
    let (done, all) = (screen.results().trials(), experiment.trials());
    let verb = match (screen.runner.is_running(), done) {
        (true, _) => say!(lang, "cancel"),
        (false, 1..) if !screen.is_over() => say!(lang, "go-on"),
        _ => say!(lang, "run"),
    };
    let seeds = control("input", Field::setting(SEEDS), &seeds_text(&experiment.seeds));
    let own_file = OWN_FILES
        .into_iter()
        .filter(|&key| key != LEARNT)
        .filter(|&key| key != PLAYER || matches!(experiment.own_work(key), Some(Work::Python(_))))
        .find(|key| experiment.conditions.iter().any(|it| it.uses_own(key)));
    let progress = progress_bar(&say!(lang, "trials-done", done, all), [done, all]);
    el("div.transport")
        .with(
            primary(
                verb,
                if screen.runner.is_running() {
                    ExperimentMessage::Cancel.into()
                } else {
                    Action::confirm(ExperimentMessage::Run)
                },
            )
            .attr("name", "run"),
        )
        .with(el("label.inline").with(lang.label("setting", SEEDS)).with(seeds))
        .with(el("div.track").with(progress).with(el("span.detail").with(say!(
            lang,
            "trials-done",
            done,
            all
        ))))
        .with(own_file.map(|key| {
            button(say!(lang, "edit"), ExperimentMessage::Edit(key))
                .attr("name", format!("edit-{key}"))
        }))
        .with(
            button("CSV".into(), ExperimentMessage::SaveCsv)
                .attr("title", say!(lang, "save-csv"))
                .attr("name", "save")
                .flag("disabled", done == 0),
        )
}
