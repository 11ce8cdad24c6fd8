//! Why a snake does what it is about to do, from the record of its own thinking.

use crate::ai::tree::{Kind, LeafRole, Status};
use crate::app::SnakeView;
use crate::base::language::Lang;
use crate::games::snake::agents::{
    Danger, Destination, Drawback, Intent, Message, MoveReason, StrategyName, Thought,
};
use crate::games::snake::rules::{Food, Seat};
use crate::sim::game::Game;
use crate::view::game::{GameView, Why};

struct Explainer<'a> {
    lang: Lang,
    table: &'a SnakeView,
    seat: Seat,
    name: String,
    thought: &'a Thought,
}

pub fn why(lang: Lang, table: &SnakeView, seat: Seat) -> Why {
    let (name, thought) = (table.name(lang, seat), &table.thoughts()[seat]);
    let recorded = table.playback.recorded().map(|orders| orders[seat]);
    let only = |sentence| Why { sentences: vec![sentence], rejected: Vec::new() };
    match (thought.order, recorded) {
        (None, _) => only(lang.is_off_board(&name)),
        (Some(today), Some(then)) if today != then => {
            only(lang.differs(&name, &lang.going(then), &lang.going(today)))
        }
        _ => Explainer { lang, table, seat, name, thought }.explain(),
    }
}

/// A food strategy that failed may have left a record too, which is not this intent's.
fn is_about_food(intent: Intent) -> bool {
    matches!(intent.destination, Destination::Food(_))
        || intent.strategy == StrategyName::OpenGround
}

impl Explainer<'_> {
    fn explain(&self) -> Why {
        let mut why = Why::default();
        match self.thought.memory.intent.zip(self.table.decision(self.seat)) {
            None => why.sentences.push(self.lang.has_no_destination(&self.name)),
            Some((intent, decision)) => {
                why.sentences.push(self.aim(intent, &decision));
                let learnt = decision
                    .wanted_gain
                    .map(|wanted| self.lang.wants_gain(&self.lang.gain(wanted)));
                why.sentences.extend(learnt.or_else(|| self.best_passed_over(&decision)));
                why.rejected.extend(self.failed_conditions(&decision));
                let food = decision.passed_over.iter().filter(|_| is_about_food(intent));
                why.rejected.extend(food.map(|&(food, drawback)| {
                    (self.lang.food(food), self.drawback(intent, food, drawback))
                }));
            }
        }
        why.sentences.push(self.movement());
        why.rejected.extend(self.other_moves());
        why
    }

    fn aim(&self, intent: Intent, decision: &Thought) -> String {
        let (lang, world) = (self.lang, self.table.game().world());
        let place = self.thought.path.last().map_or(String::new(), |cell| cell.to_string());
        let call = decision.received.iter().rfind(|letter| letter.message == Message::Call);
        let aim = match (intent.destination, call) {
            (Destination::Food(id), _) => {
                let food = world.food_by_id(id).map_or(place, |food| lang.food(food));
                lang.goes_for(&self.name, &food, &lang.food_rule(intent.strategy))
            }
            (Destination::Cell(cell), _) => match intent.strategy {
                StrategyName::OpenGround => lang.takes_open_ground(&self.name, &cell.to_string()),
                StrategyName::CutOff => lang.cuts_off(&self.name, &cell.to_string()),
                _ => lang.heads_for_quiet(&self.name, &cell.to_string()),
            },
            (Destination::Player { approach: 1.., .. }, Some(call)) => {
                lang.answers_call(&self.name, &self.table.name(lang, call.from), &place)
            }
            (Destination::Player { .. }, _)
                if decision.sent.iter().any(|letter| letter.message == Message::Call) =>
            {
                lang.calls_and_blocks(&self.name, &place)
            }
            (Destination::Player { .. }, _) => lang.blocks(&self.name, &place),
        };
        let when = if intent.since == self.table.game().tick() {
            lang.chosen_now()
        } else {
            lang.chosen_on(intent.since)
        };
        format!("{aim} {when}.")
    }

    /// The piece that it would have taken, had something not stood in the way.
    fn best_passed_over(&self, decision: &Thought) -> Option<String> {
        let intent = decision.memory.intent.filter(|&intent| is_about_food(intent))?;
        let &(food, drawback) = decision.passed_over.first()?;
        let sentence =
            self.lang.preferred_but(&self.lang.food(food), &self.drawback(intent, food, drawback));
        (!matches!(drawback, Drawback::Outranked(_))).then_some(sentence)
    }

    fn drawback(&self, intent: Intent, food: Food, drawback: Drawback) -> String {
        let lang = self.lang;
        match (drawback, intent.strategy) {
            (Drawback::Claimed(letter), _) => {
                lang.claimed_by(&self.table.name(lang, letter.from), letter.sent)
            }
            (Drawback::Unreachable, _) => lang.no_path_to_it(),
            (Drawback::TooLate, _) => lang.too_late(),
            (Drawback::LeftTo(seat), _) => lang.left_to(&self.table.name(lang, seat)),
            (Drawback::BeatenBy(seat), _) => lang.beaten_by(&self.table.name(lang, seat)),
            (Drawback::Outranked(worth), StrategyName::BestMeal | StrategyName::OpenGround) => {
                lang.promises(&lang.fixed(f64::from(worth) / 100.0, 2))
            }
            (Drawback::Outranked(_), StrategyName::Richest) => lang.worth_no_more(food.value),
            (Drawback::Outranked(cells), StrategyName::Steal) => lang.no_nearer_player(cells),
            (Drawback::Outranked(cells), _) => lang.no_nearer(cells),
        }
    }

    /// The branches that a condition closed, on the tick when it chose.
    fn failed_conditions(&self, decision: &Thought) -> Vec<(String, String)> {
        let Some(agent) = self.table.game().agent(self.seat) else { return Vec::new() };
        let (tree, mut failed) = (&agent.tree, Vec::new());
        for visit in decision.trace.0.iter().filter(|visit| visit.status == Some(Status::Failure)) {
            let Some(Kind::Leaf(leaf)) = tree.nodes.get(visit.node).map(|node| node.kind) else {
                continue;
            };
            let branch = tree.nodes.iter().find(|node| node.children.contains(&visit.node));
            let label = branch.and_then(|branch| branch.label()).unwrap_or(leaf.name);
            let entry = (self.lang.branch(label), self.lang.condition_failed(leaf.name));
            if leaf.role == LeafRole::Condition && !failed.contains(&entry) {
                failed.push(entry);
            }
        }
        failed
    }

    fn movement(&self) -> String {
        let (lang, thought) = (self.lang, self.thought);
        let going = thought.order.map_or(String::new(), |order| lang.going(order));
        match thought.reason {
            MoveReason::Path => {
                let cells = lang.cells(thought.search.expansions().count());
                lang.follows_path(&cells, &lang.steps(thought.path.len().saturating_sub(1)), &going)
            }
            MoveReason::FreeCell => lang.takes_free_cell(&going),
            MoveReason::SafeCell => lang.takes_safe_cell(&going),
            MoveReason::Cornered => lang.is_cornered(&going),
            MoveReason::Lapse => lang.lapses(&going),
        }
    }

    fn other_moves(&self) -> Vec<(String, String)> {
        let (lang, world, marks) =
            (self.lang, self.table.game().world(), self.thought.search.at_end());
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
            match (world.seat_at(cell), mark, danger) {
                _ if !world.grid().contains(cell) => lang.is_wall(),
                (Some(seat), None, None | Some(Danger::Pocket(0))) => {
                    lang.blocked_by(&self.table.name(lang, seat))
                }
                (_, _, Some(danger)) => lang.danger(danger),
                (_, Some(mark), _) if self.thought.reason == MoveReason::Path => {
                    lang.no_shorter(mark.entry.g + mark.entry.h)
                }
                _ => lang.free_but_not_taken(),
            }
        };
        let others = me.choices().into_iter().filter(|&way| Some(way) != self.thought.order);
        others.map(|way| (lang.to_go(way), reason(way))).collect()
    }
}
