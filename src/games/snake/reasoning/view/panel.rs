//! The Beliefs tab: ask about a fact, or choose one from all that an agent believes.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::BELIEF;
use super::proof::Prover;
use super::words::{failure, motive, origin};
use crate::ai::logic::{Atom, FactId, Failure, Rule, read_query};
use crate::base::geometry::Cell;
use crate::base::language::{Lang, Phrase};
use crate::games::snake::Match;
use crate::games::snake::reasoning::beliefs::{KEEP, TELL};
use crate::games::snake::reasoning::percepts::PREDICATES;
use crate::games::snake::reasoning::rulebook::MOST_STEPS;
use crate::games::snake::reasoning::view::{Truth, age};
use crate::games::snake::reasoning::{Beliefs, WANTED};
use crate::games::snake::rules::Seat;
use crate::games::snake::screen::SnakeView;
use crate::say;
use crate::ui::match_screen::{MatchView, ShownMatch, ViewState};
use crate::ui::widgets::{control, heading, labelled};
use crate::ui::{Action, Element, Field, el};

const MOST_LISTED: usize = 40;

/// Makes the Beliefs tab.
/// `visit` makes the action for a click that asks about a fact of some tick and agent.
pub fn panel(
    state: &ViewState,
    shown: &SnakeView,
    visit: fn(u32, Seat, String) -> Action,
) -> Element {
    let (lang, seat, tick) = (state.lang(), state.inspected, shown.tick());
    let Some(beliefs) = &shown.thoughts()[seat].beliefs else {
        return el("p").with(say!(lang, "no-beliefs", name = shown.name(lang, seat)));
    };
    let question =
        control("input", Field::new(BELIEF, move |text| visit(tick, seat, text)), question(state));
    let question = question
        .attr("placeholder", "want(_,_,_)")
        .attr("autocapitalize", "off")
        .attr("spellcheck", false);
    let ask = |id: FactId| visit(tick, seat, beliefs.model.fact(id).to_string());
    el("div.beliefs")
        .with(heading(say!(lang, "believes", name = shown.name(lang, seat))))
        .with(food(lang, shown.game(), seat, beliefs, &ask))
        .with(labelled(say!(lang, "ask-about"), question))
        // A proof that changed on every tick could not be read.
        .with((!state.play.is_running()).then(|| answer(state, shown, beliefs, visit)))
        .with((!state.play.is_running()).then(|| every_belief(lang, beliefs, &ask)))
}

fn food(
    lang: Lang,
    game: &Match,
    seat: Seat,
    beliefs: &Beliefs,
    ask: &dyn Fn(FactId) -> Action,
) -> Element {
    let entry = |(id, cell, value): (FactId, Cell, i32)| {
        let truth = Truth::of(game, seat, cell, value);
        let source = beliefs
            .source(id)
            .map(|source| origin(lang, game, seat, beliefs.model.fact(id), source));
        let standing =
            lang.say(&Phrase::label("truth", truth).with("age", &(age(beliefs, id) as i32)));
        let title = el("b").with(say!(lang, "food-at", value, cell));
        let detail = el("span.detail").with([standing].into_iter().chain(source).join(" "));
        el("button.entry")
            .attr("data-truth", <&str>::from(truth))
            .on_click(ask(id))
            .with(title)
            .with(detail)
    };
    let entries = Vec::from_iter(beliefs.food().take(MOST_LISTED).map(entry));
    el("div.stack")
        .with(entries.is_empty().then(|| el("p.detail").with(say!(lang, "knows-of-no-food"))))
        .with_all(entries)
}

/// Shows the answer to the question that was typed.
/// If there is no question, it shows the belief behind the coming move.
fn answer(
    state: &ViewState,
    shown: &SnakeView,
    beliefs: &Beliefs,
    visit: fn(u32, Seat, String) -> Action,
) -> Element {
    let (lang, seat) = (state.lang(), state.inspected);
    let proof = |title: String, id| {
        // Each fact gets a different class, so that its proof does not inherit the unfolded steps
        // of another.
        let class = format!("proof of-{seat}-{}-{id}", beliefs.tick);
        el("div.stack").with(heading(title)).with(
            el("ul")
                .attr("class", class)
                .with(Prover::new(lang, shown, visit).step(seat, beliefs, id, true)),
        )
    };
    if question(state).is_empty() {
        let cell = shown.thoughts()[seat]
            .memory
            .intent
            .filter(|it| it.strategy == WANTED)
            .and_then(|_| shown.thoughts()[seat].path.last());
        return cell
            .and_then(|&cell| motive(beliefs, cell))
            .map_or(el("div.stack"), |id| proof(say!(lang, "behind-its-move"), id));
    }
    let query = match read_query(question(state)) {
        Ok(query) => query,
        Err(error) => return el("p.warning").with(say!(lang, "bad-question", fault = error.fault)),
    };
    match beliefs.model.answers(&query)[..] {
        [] => why_not(lang, &shown.name(lang, seat), (question(state), &query), beliefs),
        [id] => proof(say!(lang, "why-it-believes"), id),
        ref answers => chips(beliefs, answers, &|id| {
            visit(beliefs.tick, seat, beliefs.model.fact(id).to_string())
        }),
    }
}

/// Explains why a question, which is given as it was typed and as it was read, has no answer.
fn why_not(lang: Lang, name: &str, (fact, query): (&str, &Atom), beliefs: &Beliefs) -> Element {
    let failures = beliefs.program.why_not(query, &beliefs.model, MOST_STEPS);
    let concludes = |prefix: &str| {
        let mut heads = beliefs.program.rules.iter().map(|rule| rule.head.predicate());
        heads.any(|(name, count)| {
            name.strip_prefix(prefix).map(|name| (name, count)) == Some(query.predicate())
        })
    };
    let verdict = if !failures.is_empty() || concludes("") {
        say!(lang, "does-not-follow", fact)
    } else if PREDICATES.contains(&query.predicate()) {
        say!(lang, "is-not-perceived", name, fact)
    } else if concludes(KEEP) || concludes(TELL) {
        say!(lang, "is-not-remembered", name, fact)
    } else {
        say!(lang, "no-rule-concludes", fact)
    };
    let reason = |(rule, it): &(Arc<Rule>, Failure)| {
        el("li")
            .with(el("p.rule").with(el("code").with(&rule.text[..])))
            .with(el("p").with(failure(lang, beliefs, it)))
    };
    el("div.stack")
        .with(heading(verdict))
        .with(el("ul.proof").with_all(failures.iter().take(MOST_LISTED).map(reason)))
}

fn chips(beliefs: &Beliefs, ids: &[FactId], ask: &dyn Fn(FactId) -> Action) -> Element {
    let chip = |&id: &FactId| {
        el("button").on_click(ask(id)).with(el("code").with(beliefs.model.fact(id).to_string()))
    };
    el("div.facts-of")
        .with_all(ids.iter().take(MOST_LISTED).map(chip))
        .with((ids.len() > MOST_LISTED).then_some("…"))
}

fn every_belief(lang: Lang, beliefs: &Beliefs, ask: &dyn Fn(FactId) -> Action) -> Element {
    let mut by_name = BTreeMap::<&str, Vec<FactId>>::new();
    beliefs
        .model
        .ids()
        .for_each(|id| by_name.entry(&beliefs.model.fact(id).name).or_default().push(id));
    let title = el("summary").with(say!(lang, "every-belief", count = beliefs.model.ids().len()));
    el("details")
        .with(title)
        .with_all(by_name.values().take(MOST_LISTED).map(|ids| chips(beliefs, ids, ask)))
}

/// Lists the rules that teammates have taught this agent, for the Tree tab.
pub fn memory(lang: Lang, shown: &SnakeView, seat: Seat) -> impl Iterator<Item = (String, String)> {
    let learnt = shown.thoughts()[seat].memory.knowledge.learnt.iter();
    learnt.map(move |(rule, from, tick)| {
        (say!(lang, "rule-from", name = shown.name(lang, *from), tick), rule.text.clone())
    })
}

fn question<'a>(state: &'a ViewState) -> &'a str {
    state.tab_settings.get(BELIEF).unwrap_or_default()
}
