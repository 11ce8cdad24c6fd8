//! The two tabs of the training screen: how the training goes, and why the learner made one move.

use itertools::Itertools;

use super::{MATCHES, TrainingMessage, TrainingScreen};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::snake::learning::settings::{FEATURES, GAMMA, LEARNER};
use crate::games::snake::learning::why::{
    choice_in_words, feature_labels, method, update_in_words,
};
use crate::games::snake::learning::{Learner, Model, Move, MoveFeature, Valuation, Viewed};
use crate::say;
use crate::sim::keys::{ALPHA, EPSILON, TEAM};
use crate::ui::figure::Curves;
use crate::ui::icons::{icon, long_arrow};
use crate::ui::panes::Framing;
use crate::ui::saved_work::my_work_button;
use crate::ui::widgets::{
    button, control, facts, fields, group, heading, list, menu, menu_of, number, toggle,
};
use crate::ui::{Action, Element, Field, Page, el};

pub fn progress(screen: &TrainingScreen, page: &Page) -> Vec<Element> {
    let (lang, learnt) = (page.lang(), &screen.training().learnt);
    let summary = match learnt.scores.last() {
        Some(&score) => say!(lang, "trained-so-far", count = learnt.scores.len(), score),
        None => say!(lang, "not-trained-yet"),
    };
    let mut parts = vec![
        el("div.columns")
            .with(Curves::canvas(summary))
            .with(what_is_known(lang, screen.training().model())),
    ];
    if page.is_a_figure() {
        return parts;
    }
    parts.push(settings(screen, lang));
    if let Model::Linear { features, .. } = &learnt.model {
        parts.push(feature_switches(lang, features));
    }
    parts.push(el("p.detail").with(say!(lang, "about-training-scores")));
    let again = button(say!(lang, "train-from-nothing"), TrainingMessage::StartAgain)
        .attr("name", "start-again");
    let save = button(say!(lang, "save-learnt"), TrainingMessage::Save).attr("name", "save-learnt");
    let own = button(say!(lang, "write-own-learner"), Action::Visit(screen.editor()));
    let is_ours = page.framing == Framing::Whole && screen.origin.is_none();
    parts.push(
        el("div.switches")
            .with(again)
            .with(save.flag("disabled", screen.matches() == 0))
            .with(is_ours.then(|| my_work_button(lang)))
            .with(is_ours.then(|| own.attr("name", "edit-program"))),
    );
    parts.extend((is_ours && screen.matches() > 0).then(|| screen.draft.status(page)));
    parts
}

/// Shows each weight as a bar, or else says how much of a table is filled in.
fn what_is_known(lang: Lang, model: &Model) -> Element {
    match model {
        Model::Table(q) => {
            let known = q.iter().flatten().filter(|&&value| value != 0.0).count();
            el("p").with(say!(lang, "table-filled", known, all = 3 * q.len(), states = q.len()))
        }
        Model::OwnMemory(_) => el("p").with(say!(lang, "about-own-memory")),
        Model::Linear { weights, .. } | Model::OwnFeatures { weights, .. } => {
            let largest = weights.iter().fold(4.0, |most: f64, it| most.max(it.abs()));
            let row = |(label, &weight): (String, &f64)| {
                let [from, to] =
                    [weight.min(0.0), weight.max(0.0)].map(|it| 50.0 + 50.0 * it / largest);
                let style = format!("left:{from:.0}%;right:{:.0}%", 100.0 - to);
                let bar = el("i").attr("style", style).flag("data-negative", weight < 0.0);
                el("tr")
                    .with(el("th").attr("scope", "row").with(label))
                    .with(el("td").with(lang.fixed(weight, 2)))
                    .with(el("td.bar").with(bar))
            };
            let rows = feature_labels(lang, model).into_iter().zip(weights).map(row);
            let caption = el("caption.detail").with(say!(lang, "weights"));
            el("table.terms.weights").with(caption).with(el("tbody").with_all(rows))
        }
    }
}

fn settings(screen: &TrainingScreen, lang: Lang) -> Element {
    let learnt = &screen.training().learnt;
    let (learner, mut controls) = (learnt.learner(), Vec::new());
    if Learner::OURS.contains(&learner) {
        let learners = Learner::OURS.map(|it| (it.name().into(), lang.label("learner", it)));
        controls.push((LEARNER, menu(Field::setting(LEARNER), learner.name(), learners)));
    }
    if learner != Learner::OwnMemory {
        let rates = [
            (ALPHA, learnt.rates.alpha),
            (GAMMA, learnt.rates.gamma),
            (EPSILON, learnt.rates.epsilon),
        ];
        controls.extend(rates.map(|(key, rate)| {
            (
                key,
                control("input", Field::setting(key), &lang.rounded(rate, 6))
                    .attr("inputmode", "decimal"),
            )
        }));
    }
    let team = screen.training().game().setup().team;
    controls.push((TEAM, menu_of(Field::setting(TEAM), team, |it| lang.label("team", it))));
    controls.push((MATCHES, number(Field::setting(MATCHES), screen.runner.job.goal)));
    fields(lang, controls)
}

fn feature_switches(lang: Lang, chosen: &[MoveFeature]) -> Element {
    let switch = |&feature: &MoveFeature| {
        let others = MoveFeature::ALL.iter().filter(|&it| chosen.contains(it) != (*it == feature));
        let list = Settings::default().with_list(FEATURES, &others.copied().collect_vec());
        toggle(
            lang.label("feature", feature),
            chosen.contains(&feature),
            Action::set(FEATURES, list.get(FEATURES).unwrap_or_default()),
        )
        .attr("name", format!("feature-{}", feature.name()))
        .attr("title", lang.label("about-feature", feature))
    };
    let switches = group("div.switches", lang.label("setting", FEATURES));
    el("div.stack")
        .with(heading(say!(lang, "features-to-use")))
        .with(switches.with_all(MoveFeature::ALL.iter().map(switch)))
}

pub fn why(screen: &TrainingScreen, lang: Lang) -> Vec<Element> {
    let Some(moment) = screen.moment() else {
        return vec![el("p").with(say!(lang, "no-tick-trained"))];
    };
    let Some(made) = &moment.made else {
        return vec![el("p").with(say!(lang, "learner-is-off-board"))];
    };
    let (rates, model) = (screen.training().learnt.rates, screen.training().model());
    let mut parts = vec![el("p.choice").with(choice_in_words(lang, made, rates.epsilon))];
    parts.extend((!made.said.is_empty()).then(|| el("blockquote").with(&made.said[..])));
    if let Some((valuation, _)) = &made.chosen {
        parts.push(el("p.detail").with(method(lang, valuation)));
        parts.push(sums(lang, model, made, valuation));
    }
    let mut sentences = update_in_words(lang, made, rates);
    sentences.extend(made.chosen.is_none().then(|| say!(lang, "own-learner-is-told")));
    parts.push(el("div.stack").with(heading(say!(lang, "the-update"))).with(list(sentences)));

    if let Model::Linear { features, .. } = model {
        let about =
            |&it: &MoveFeature| (lang.label("feature", it), lang.label("about-feature", it));
        let meanings = facts(features.iter().map(about));
        parts.push(el("div.stack").with(heading(lang.label("setting", FEATURES))).with(meanings));
    }
    parts
}

/// Makes the table of the three moves, with a row for each feature and a last row for the sums.
fn sums(lang: Lang, model: &Model, made: &Move, valuation: &Valuation) -> Element {
    let has_weights = matches!(valuation.viewed, Viewed::Features(_));
    let head = |text: String| el("th").attr("scope", "col").with(text);
    let of_move =
        |action: usize, cell: Element| cell.flag("data-taken", valuation.ways[action] == made.way);
    let ways = (0..3).map(|action| {
        let way = valuation.ways[action];
        of_move(
            action,
            el("th")
                .attr("scope", "col")
                .with(icon(long_arrow(way)))
                .label(lang.label("direction", way)),
        )
    });
    let heading = el("tr")
        .with(el("td"))
        .with(has_weights.then(|| head(say!(lang, "weight"))))
        .with_all(ways)
        .with(has_weights.then(|| head(say!(lang, "weight-after"))));

    let mut body = el("tbody");
    let weight = |weights: &[f64], index| {
        el("td").with(lang.fixed(weights.get(index).copied().unwrap_or(0.0), 3))
    };
    if let Viewed::Features(moves) = &valuation.viewed {
        for (index, label) in feature_labels(lang, model).into_iter().enumerate() {
            let feature = |action: usize| moves[action].get(index).copied().unwrap_or(0.0);
            body = body.with(
                el("tr")
                    .with(el("th").attr("scope", "row").with(label))
                    .with(weight(&valuation.weights, index))
                    .with_all(
                        (0..3).map(|it| of_move(it, el("td").with(lang.rounded(feature(it), 2)))),
                    )
                    .with(weight(made.update.as_ref().map_or(&[], |it| &it.1), index)),
            );
        }
    }
    let total = el("tr")
        .with(el("th").attr("scope", "row").with(say!(lang, "q-value")))
        .with(has_weights.then(|| el("td")))
        .with_all((0..3).map(|it| {
            of_move(it, el("td").with(el("b").with(lang.fixed(valuation.values[it], 3))))
        }))
        .with(has_weights.then(|| el("td")));
    el("table.terms.sums").with(el("thead").with(heading)).with(body.with(total))
}
