//! Beliefs as sentences.

use itertools::Itertools;

use crate::ai::logic::{Fact, FactId, Failure, Value, read_query, sentence};
use crate::base::geometry::Cell;
use crate::base::language::{Lang, signed};
use crate::base::named::Named;
use crate::games::snake::Match;
use crate::games::snake::reasoning::rulebook::MOST_STEPS;
use crate::games::snake::reasoning::view::Truth;
use crate::games::snake::reasoning::{Beliefs, Rulebook, Source, Statement};
use crate::games::snake::rules::{Seat, SnakeColour};
use crate::games::snake::words::snake_name;
use crate::say;
use crate::ui::inspector::Why;

/// The Why tab explains about this many pieces of food that the agent believes in but is not
/// heading for.
const MOST_REJECTED: usize = 5;

/// What the rule that concluded a fact says of it, if that rule has a comment.
pub(super) fn sentence_of(lang: Lang, beliefs: &Beliefs, id: FactId) -> Option<String> {
    let step = beliefs.model.derivation(id)?;
    let name = |value: &Value| match value {
        Value::Symbol(symbol) => SnakeColour::from_name(symbol)
            .map_or(symbol.to_string(), |colour| lang.label("snake-colour", colour)),
        &Value::Number(number) => signed(number),
    };

    Some(sentence(&Rulebook::comment_on(&step.rule, lang), &step.rule, &step.bindings, name))
        .filter(|it| !it.is_empty())
}

/// Says in a sentence where the agent got a fact that it began the tick with.
pub(super) fn origin(lang: Lang, game: &Match, seat: Seat, fact: &Fact, source: Source) -> String {
    let name = snake_name(lang, game, seat);
    match source {
        Source::Perceived(tick) if ["see", "head"].contains(&&*fact.name) => {
            say!(lang, "saw-it", name, tick)
        }
        Source::Perceived(_) => say!(lang, "knows-it", name),
        Source::Concluded(tick) => say!(lang, "remembers-it", name, tick),
        Source::Told(from, tick) => {
            say!(lang, "was-told-it", name, teller = snake_name(lang, game, from), tick)
        }
    }
}

pub(super) fn failure(lang: Lang, beliefs: &Beliefs, failure: &Failure) -> String {
    let obstacle = if let &Failure::Condition(_, obstacle) = failure { obstacle } else { None };
    let because = obstacle.map(|id| {
        sentence_of(lang, beliefs, id).unwrap_or_else(|| {
            say!(lang, "believes-that", fact = beliefs.model.fact(id).to_string())
        })
    });
    [lang.say(failure)].into_iter().chain(because).join(" ")
}

/// Returns the belief that made the agent want this cell most.
pub(super) fn motive(beliefs: &Beliefs, cell: Cell) -> Option<FactId> {
    beliefs
        .wants()
        .filter(|&(_, wanted, _)| wanted == cell)
        .max_by_key(|&(.., strength)| strength)
        .map(|(id, ..)| id)
}

/// Explains a move toward this cell for the Why tab: the belief behind the move, and the food that
/// the agent did not want.
pub fn explain(lang: Lang, game: &Match, seat: Seat, beliefs: &Beliefs, destination: Cell) -> Why {
    let (model, mut why) = (&beliefs.model, Why::default());
    if let Some(want) = motive(beliefs, destination) {
        why.sentences.push(say!(lang, "believes-that", fact = model.fact(want).to_string()));
        why.sentences.extend(sentence_of(lang, beliefs, want));
    }
    for (id, cell, value) in
        beliefs.food().sorted_by_key(|&(_, cell, _)| cell != destination).take(MOST_REJECTED + 1)
    {
        let truth = Truth::of(game, seat, cell, value);
        if cell == destination {
            why.sentences.extend(beliefs.source(id).map(|source| {
                format!(
                    "{} {}",
                    say!(lang, "rests-on", fact = model.fact(id).to_string()),
                    origin(lang, game, seat, model.fact(id), source)
                )
            }));
            why.sentences.extend((truth == Truth::False).then(|| say!(lang, "belief-is-false")));
        } else {
            why.rejected
                .push((say!(lang, "food-at", value, cell), why_not_wanted(lang, beliefs, cell)));
        }
    }
    why
}

fn why_not_wanted(lang: Lang, beliefs: &Beliefs, cell: Cell) -> String {
    if let Some(want) = motive(beliefs, cell) {
        return say!(lang, "wanted-too", fact = beliefs.model.fact(want).to_string());
    }
    let query = read_query(&format!("want({},{},_)", cell.x, cell.y));
    let failures = query
        .map(|query| beliefs.program.why_not(&query, &beliefs.model, MOST_STEPS))
        .unwrap_or_default();
    failures.first().map_or_else(
        || say!(lang, "no-rule-concludes", fact = "want"),
        |(_, it)| failure(lang, beliefs, it),
    )
}

/// Describes a fact or rule that an agent has sent, as a line for the log of messages.
pub fn statement_line(lang: Lang, name: String, statement: &Statement) -> String {
    match statement {
        Statement::Fact(fact) => say!(lang, "tells-fact", name, fact = fact.to_string()),
        Statement::Rule(rule) => say!(lang, "tells-rule", name, rule = rule.text),
    }
}
