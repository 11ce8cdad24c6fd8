//! Why a snake does what it is about to do, from the record of its own thinking.

use itertools::Itertools;

use super::SnakeView;
use crate::ai::tree::{Kind, LeafRole, Status};
use crate::base::language::Lang;
use crate::games::snake::agents::{
    BEST_MEAL, Danger, Destination, Drawback, Intent, Message, MoveReason, OPEN_GROUND, Prospect,
    StrategyName, Thought,
};
use crate::games::snake::reasoning::WANTED;
use crate::games::snake::rules::{Food, FoodId, Seat};
use crate::games::snake::words::{food_name, gain, going};
use crate::games::snake::{Change, learning, look_ahead, reasoning};
use crate::say;
use crate::sim::Game;
use crate::ui::inspector::Why;
use crate::ui::match_screen::MatchView;

struct Explainer<'a> {
    lang: Lang,
    shown: &'a SnakeView,
    seat: Seat,
    name: String,
    thought: &'a Thought,
}

pub fn why(lang: Lang, shown: &SnakeView, seat: Seat) -> Why {
    let (name, thought) = (shown.name(lang, seat), &shown.thoughts()[seat]);
    let recorded = shown.playback.recorded().map(|orders| orders[seat]);
    let only = |sentence| Why { sentences: vec![sentence], rejected: Vec::new() };
    match (thought.order, recorded) {
        (None, _) => only(say!(lang, "is-off-board", name)),
        (Some(today), Some(then)) if today != then => {
            only(say!(lang, "differs", name, then = going(lang, then), today = going(lang, today)))
        }
        _ if let (MoveReason::LookAhead, Some(search)) = (thought.reason, &thought.look_ahead) => {
            let mut why = look_ahead::view::explain(lang, shown.game(), seat, search);
            why.sentences.extend(limit_of_sight(lang, shown, seat));
            why.sentences.push(say!(lang, "so-it-goes", going = going(lang, search.best_move())));
            why
        }
        _ if let (MoveReason::Learnt, Some((learnt, valuation))) =
            (thought.reason, &thought.valuation) =>
        {
            let mut why = learning::explain(lang, &name, learnt, valuation);
            why.sentences.extend(limit_of_sight(lang, shown, seat));
            why
        }
        _ => Explainer { lang, shown, seat, name, thought }.explain(),
    }
}

fn limit_of_sight(lang: Lang, shown: &SnakeView, seat: Seat) -> Option<String> {
    let count = shown.game().sight_of(seat)?;
    Some(say!(lang, "sees-only", steps = say!(lang, "steps", count)))
}

/// Says whether a shipped food strategy chose this intent. If not, any record of food in the
/// thought was left by a strategy that failed.
fn is_about_food(intent: Intent) -> bool {
    let is_own = matches!(intent.strategy, StrategyName::Own(_));
    (matches!(intent.destination, Destination::Food(_)) && !is_own)
        || intent.strategy == OPEN_GROUND
}

fn has_called(thought: &Thought) -> bool {
    thought.sent.iter().any(|letter| letter.message == Message::Call)
}

impl Explainer<'_> {
    fn explain(&self) -> Why {
        let mut why = Why::default();
        match self.thought.memory.intent {
            None => why.sentences.push(say!(self.lang, "has-no-destination", name = self.name)),
            Some(intent) => {
                let decision = self.shown.decision(self.seat).unwrap_or_default();
                why.sentences.push(self.aim(intent, &decision));
                if let Some(prospect) = decision.prospect.filter(|_| intent.strategy == BEST_MEAL) {
                    why.sentences.push(say!(
                        self.lang,
                        "chosen-promises",
                        prospect = self.prospect(prospect)
                    ));
                    why.sentences.push(say!(self.lang, "about-utility"));
                }
                why.sentences.extend(
                    self.moved_since(intent).next().map(|_| say!(self.lang, "food-moved-since")),
                );
                let learnt = decision
                    .wanted_gain
                    .map(|wanted| say!(self.lang, "wants-gain", gain = gain(self.lang, wanted)));
                why.sentences.extend(learnt.or_else(|| self.best_passed_over(&decision)));
                if let (Some(beliefs), Destination::Cell(cell)) = (
                    self.thought.beliefs.as_ref().filter(|_| intent.strategy == WANTED),
                    intent.destination,
                ) {
                    let grounds = reasoning::view::explain(
                        self.lang,
                        self.shown.game(),
                        self.seat,
                        beliefs,
                        cell,
                    );
                    why.sentences.extend(grounds.sentences);
                    why.rejected.extend(grounds.rejected);
                }
                why.rejected.extend(self.failed_conditions(&decision));
                let food = decision.passed_over.iter().filter(|_| is_about_food(intent));
                why.rejected.extend(food.map(|&(food, drawback)| {
                    (food_name(self.lang, food), self.drawback(food, drawback))
                }));
            }
        }
        why.sentences.extend(self.changes_of_mind());
        why.sentences.extend(limit_of_sight(self.lang, self.shown, self.seat));
        why.sentences.push(self.movement());
        why.rejected.extend(self.other_moves());
        why
    }

    fn aim(&self, intent: Intent, decision: &Thought) -> String {
        let (lang, world) = (self.lang, self.shown.game().world());
        let place = self
            .thought
            .path
            .last()
            .map_or_else(|| say!(lang, "place-without-path"), |cell| cell.to_string());
        let call = decision.received.iter().rfind(|letter| letter.message == Message::Call);

        let name = &self.name;
        let aim = match (intent.destination, call) {
            (Destination::Food(id), _) => {
                let food = world.food_by_id(id).map_or(place, |food| food_name(lang, food));
                if self.moved_since(intent).any(|moved| moved == id) {
                    return say!(
                        lang,
                        "follows-moved-food",
                        name,
                        food,
                        strategy = intent.strategy,
                        tick = intent.since
                    );
                }
                lang.say(&intent.strategy.aim(name, &food))
            }
            (Destination::Cell(cell), _) => lang.say(&intent.strategy.aim(name, &cell.to_string())),
            (Destination::Player { approach: 1.., .. }, Some(call)) => {
                say!(
                    lang,
                    "answers-call",
                    name,
                    caller = self.shown.name(lang, call.from),
                    cell = place
                )
            }
            (Destination::Player { approach: 0, .. }, _) if has_called(decision) => {
                say!(lang, "calls-and-blocks", name, cell = place)
            }
            (Destination::Player { .. }, _) => lang.say(&intent.strategy.aim(name, &place)),
        };
        let when = if intent.since == self.shown.game().tick() {
            say!(lang, "chosen-now")
        } else {
            say!(lang, "chosen-on", tick = intent.since)
        };
        format!("{aim} {when}.")
    }

    /// Tells of what the agent began in this tick and then gave up, since its messages are still sent.
    fn changes_of_mind(&self) -> Vec<String> {
        let (lang, thought) = (self.lang, self.thought);
        let is_kept = |strategy| thought.memory.intent.is_some_and(|it| it.strategy == strategy);
        let given_up = thought
            .abandoned
            .iter()
            .map(|intent| intent.strategy)
            .filter(|&it| !is_kept(it))
            .dedup();
        let is_blocking = thought
            .memory
            .intent
            .is_some_and(|it| matches!(it.destination, Destination::Player { approach: 0, .. }));
        let call = (has_called(thought) && !is_blocking).then(|| say!(lang, "called-all-the-same"));
        given_up.map(|strategy| say!(lang, "gave-up-strategy", strategy)).chain(call).collect()
    }

    /// The food that a person has moved, since the agent last weighed its choice.
    fn moved_since(&self, intent: Intent) -> impl Iterator<Item = FoodId> {
        let is_stale = is_about_food(intent) && !self.thought.has_reconsidered;
        let ticks = intent.since + 1..=self.shown.game().tick();
        self.shown.playback.timeline.changes().iter().filter_map(
            move |(tick, change)| match *change {
                Change::MoveFood { food, .. } if is_stale && ticks.contains(tick) => Some(food),
                _ => None,
            },
        )
    }

    /// Describes the piece of food that the agent would have chosen, if nothing had stood in the way.
    /// The expert gives no score to food that it rules out, so nothing can be said of that.
    fn best_passed_over(&self, decision: &Thought) -> Option<String> {
        decision
            .memory
            .intent
            .filter(|&it| is_about_food(it) && ![BEST_MEAL, OPEN_GROUND].contains(&it.strategy))?;
        let &(food, drawback) = decision.passed_over.first()?;
        let sentence = say!(
            self.lang,
            "preferred-but",
            food = food_name(self.lang, food),
            drawback = self.drawback(food, drawback)
        );
        (!matches!(drawback, Drawback::Outranked(..))).then_some(sentence)
    }

    fn drawback(&self, food: Food, drawback: Drawback) -> String {
        let lang = self.lang;
        match drawback {
            Drawback::Claimed(letter) => say!(
                lang,
                "claimed-by",
                name = self.shown.name(lang, letter.from),
                tick = letter.sent
            ),
            Drawback::Unreachable => say!(lang, "no-path-to-it"),
            Drawback::InDeadEnd => say!(lang, "in-dead-end"),
            Drawback::TooLate => say!(lang, "too-late"),
            Drawback::LeftTo(seat) => say!(lang, "left-to", name = self.shown.name(lang, seat)),
            Drawback::BeatenBy(seat) => say!(lang, "beaten-by", name = self.shown.name(lang, seat)),
            Drawback::Outranked(strategy, rank) => lang.say(&strategy.outranked(food, rank)),
            Drawback::PromisesOnly(prospect) => {
                say!(lang, "promises", prospect = self.prospect(prospect))
            }
        }
    }

    fn prospect(&self, Prospect { steps, chance, utility }: Prospect) -> String {
        let lang = self.lang;
        say!(
            lang,
            "prospect",
            utility = lang.fixed(utility, 2),
            steps = say!(lang, "steps", count = steps),
            percent = (100.0 * chance).round()
        )
    }

    /// Lists the branches of the tree that a failed condition closed, on the tick when the agent chose.
    fn failed_conditions(&self, decision: &Thought) -> Vec<(String, String)> {
        let Some(agent) = self.shown.game().agent(self.seat) else { return Vec::new() };
        let (tree, mut failed) = (&agent.tree, Vec::new());
        for visit in decision.trace.0.iter().filter(|visit| visit.status == Some(Status::Failure)) {
            let Some(Kind::Leaf(leaf)) = tree.nodes.get(visit.node).map(|node| node.kind) else {
                continue;
            };
            let branch = tree.nodes.iter().find(|node| node.children.contains(&visit.node));
            let label = branch.and_then(|branch| branch.label()).unwrap_or(leaf.name);
            let entry = (
                say!(self.lang, "branch", label),
                say!(self.lang, "condition-failed", condition = leaf.name),
            );
            if leaf.role == LeafRole::Condition && !failed.contains(&entry) {
                failed.push(entry);
            }
        }
        failed
    }

    fn movement(&self) -> String {
        let (lang, thought) = (self.lang, self.thought);
        let going = thought.order.map_or(String::new(), |order| going(lang, order));
        match thought.reason {
            MoveReason::Path => {
                let cells = say!(lang, "cells", count = thought.search.expansions().count());
                say!(
                    lang,
                    "follows-path",
                    cells,
                    steps = say!(lang, "steps", count = thought.path.len().saturating_sub(1)),
                    going
                )
            }
            MoveReason::FreeCell => say!(lang, "takes-free-cell", going),
            MoveReason::SafeCell => say!(lang, "takes-safe-cell", going),
            MoveReason::ClearCell => say!(lang, "keeps-clear", going),
            MoveReason::LookAhead | MoveReason::Learnt => {
                unreachable!("it has its own explanation")
            }
            MoveReason::Cornered => say!(lang, "is-cornered", going),
            MoveReason::Lapse => say!(lang, "lapses", going),
        }
    }

    fn other_moves(&self) -> Vec<(String, String)> {
        let (lang, world, marks) =
            (self.lang, self.shown.game().world(), self.thought.search.at_end());
        let me = &world.snakes()[self.seat];
        let reason = |way| {
            let cell = me.head().step(way);
            let mark =
                world.grid().contains(cell).then(|| marks.mark(world.grid().index(cell))).flatten();
            let danger = self
                .thought
                .dangers
                .iter()
                .find(|&&(it, _)| it == way)
                .and_then(|&(_, danger)| danger);
            let is_planned = self.thought.path.get(1) == Some(&cell);
            // The expert may enter a cell that a tail is about to leave.
            let is_open = danger.is_none() && (mark.is_some() || self.thought.has_forecast());
            match (world.seat_at(cell), danger) {
                _ if !world.is_floor(cell) => say!(lang, "is-wall"),
                _ if is_planned => say!(lang, "planned-but-not-taken"),
                (Some(seat), None | Some(Danger::Pocket(0))) if !is_open => {
                    say!(lang, "blocked-by", name = self.shown.name(lang, seat))
                }
                (_, Some(danger)) => lang.say(&danger),
                (under, None) => {
                    let state = if under.is_some() {
                        say!(lang, "cell-is-clearing")
                    } else {
                        say!(lang, "cell-is-free")
                    };
                    let steps = self.thought.path.len().saturating_sub(1) as u32;
                    match mark.map(|it| it.entry.g + it.entry.h).filter(|_| steps > 0) {
                        Some(f) if f > steps => say!(lang, "way-is-longer", state, f),
                        Some(_) => say!(
                            lang,
                            "no-shorter",
                            state,
                            steps = say!(lang, "steps", count = steps)
                        ),
                        None if steps > 0 => say!(lang, "free-but-not-taken", state),
                        None => say!(lang, "free-but-not-first", state),
                    }
                }
            }
        };
        let others = me.choices().into_iter().filter(|&way| Some(way) != self.thought.order);
        others
            .map(|way| (say!(lang, "going", way = lang.label("direction", way)), reason(way)))
            .collect()
    }
}
