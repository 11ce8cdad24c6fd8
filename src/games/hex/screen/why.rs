//! Why an agent does what it is about to do, from the record of the team's thinking.

use itertools::Itertools;

use super::HexView;
use crate::ai::search::Cost;
use crate::base::language::Lang;
use crate::games::hex::agent_letter;
use crate::games::hex::agents::{Interaction, Mode, Purpose, Task, Thought};
use crate::games::hex::rules::{Agent, Order};
use crate::games::hex::words::score_sum;
use crate::say;
use crate::ui::inspector::Why;
use crate::ui::widgets::{heading, list};
use crate::ui::{Element, el, inspector};

const MOST_REJECTED: usize = 4;
/// The log is rebuilt by thinking past turns again, so it goes back only this far.
const LOG_TURNS: u32 = 10;

pub fn why(lang: Lang, shown: &HexView, agent: Agent) -> Why {
    let Some(thought) = shown.playback.thinking() else { return Why::default() };
    let (name, order_in) =
        (agent_letter(agent), |orders: &Option<Vec<_>>| orders.as_ref().map(|it| it[agent]));
    let only = |sentence| Why { sentences: vec![sentence], rejected: Vec::new() };
    let words =
        |order: Option<_>| order.map_or_else(|| say!(lang, "give-up"), |order| lang.say(&order));
    let today = order_in(&thought.orders);
    match (shown.playback.recorded().map(order_in), today) {
        (Some(then), _) if then != today => {
            only(say!(lang, "order-differs", name, then = words(then), today = words(today)))
        }
        (_, None) => only(say!(lang, "nothing-left")),
        _ if thought.passes > 0 => only(say!(
            lang,
            "still-paying",
            nodes = thought.cost,
            turns = say!(lang, "turns", count = thought.passes as u32)
        )),
        _ => {
            let mut sentences = vec![aim(lang, shown, thought, agent)];
            let mut interactions = thought.interactions.iter().filter(|interaction| {
                interaction.concerns(agent) && !matches!(interaction, Interaction::Drafted { .. })
            });
            let last = interactions.next_back();
            sentences.extend(last.map(|interaction| lang.say(interaction)));
            let is_explained = matches!(
                last,
                Some(
                    Interaction::GaveWay { .. }
                        | Interaction::WaitsAtDoor(_)
                        | Interaction::PlannedAround { .. }
                )
            );
            if today == Some(Order::Wait) && !is_explained {
                sentences.extend(reason_to_wait(lang, shown, thought, agent));
            }
            sentences.push(say!(lang, "its-order", order = words(today)));
            Why { sentences, rejected: rejected(lang, shown, thought, agent) }
        }
    }
}

fn aim(lang: Lang, shown: &HexView, thought: &Thought, agent: Agent) -> String {
    let name = agent_letter(agent);
    let reason = thought.mode.map_or(String::new(), |mode| lang.label("mode-reason", mode));
    let Some(Task { tile, purpose }) = thought.tasks[agent] else {
        return say!(lang, "has-no-task", reason, name);
    };
    let place = match thought.floods[agent].cost(tile) {
        _ if shown.game().world().agents()[agent] == tile => say!(lang, "tile-here", tile),
        Some(turns) => say!(lang, "tile-away", tile, turns = say!(lang, "turns", count = turns)),
        None => say!(lang, "tile", tile),
    };
    match purpose {
        Purpose::Goal => say!(lang, "takes-goal", reason, name, place),
        Purpose::CrossDoor => say!(lang, "crosses-at", reason, name, place),
        Purpose::GetReady => say!(lang, "gets-ready", reason, name, place),
        Purpose::Look | Purpose::LookThroughDoor => say!(lang, "looks-from", reason, name, place),
        Purpose::SearchWalls => say!(lang, "searches-at", reason, name, place),
        Purpose::HoldPlateFor(asker) => {
            say!(lang, "must-hold", asker = agent_letter(asker), name, place)
        }
    }
}

/// Explains why an agent waits.
/// Returns `None` for an agent with no task, since `aim` has explained that.
fn reason_to_wait(lang: Lang, shown: &HexView, thought: &Thought, agent: Agent) -> Option<String> {
    let (Task { tile, purpose }, places) = (thought.tasks[agent]?, shown.game().world().agents());
    let is_late = |&other: &Agent| {
        thought.tasks[other]
            .is_some_and(|task| task.tile != places[other] && task.purpose != Purpose::GetReady)
    };
    let late = Vec::from_iter((0..places.len()).filter(is_late).map(agent_letter));
    Some(match purpose {
        _ if places[agent] != tile && thought.is_crossing => say!(lang, "waits-for-crossing"),
        _ if places[agent] != tile => say!(lang, "waits-without-way"),
        Purpose::Goal => say!(lang, "waits-on-goal"),
        Purpose::HoldPlateFor(_) => say!(lang, "waits-on-plate"),
        Purpose::GetReady => say!(lang, "waits-for-stage"),
        Purpose::CrossDoor | Purpose::LookThroughDoor if thought.is_crossing => {
            say!(lang, "waits-for-crossing")
        }
        Purpose::CrossDoor | Purpose::LookThroughDoor if !late.is_empty() => {
            say!(lang, "waits-for-posts", names = lang.all_of(&late))
        }
        Purpose::CrossDoor | Purpose::LookThroughDoor | Purpose::Look | Purpose::SearchWalls => {
            say!(lang, "waits-with-nothing-to-do")
        }
    })
}

fn rejected(lang: Lang, shown: &HexView, thought: &Thought, agent: Agent) -> Vec<(String, String)> {
    let own = thought.tasks[agent].map(|task| task.tile);
    let taker = |tile| thought.tasks.iter().position(|task| task.is_some_and(|it| it.tile == tile));
    let turns_to = |tile| thought.floods[agent].cost(tile);
    let reason = |tile, otherwise| match (taker(tile), turns_to(tile)) {
        (_, None) => say!(lang, "no-path-to-it"),
        (Some(other), _) => say!(lang, "goes-to", other = agent_letter(other)),
        (None, _) if thought.first_choices[agent].is_some_and(|it| it.tile == tile) => {
            say!(lang, "its-first-choice")
        }
        (None, Some(turns)) => Option::unwrap_or_else(otherwise, || {
            say!(lang, "turns-away", turns = say!(lang, "turns", count = turns))
        }),
    };
    let options: Vec<_> = if thought.mode == Some(Mode::Exploitation) {
        let goals = shown.game().known_map().goals.iter().copied();
        goals
            .sorted_by_key(|&goal| turns_to(goal).unwrap_or(Cost::MAX))
            .map(|goal| (goal, None))
            .collect()
    } else {
        thought.scores[agent]
            .iter()
            .sorted_by(|a, b| b.total.total_cmp(&a.total))
            .take(MOST_REJECTED + 1)
            .map(|score| (score.tile, Some(score_sum(lang, score))))
            .collect()
    };
    let others = options.into_iter().filter(|&(tile, _)| Some(tile) != own).take(MOST_REJECTED);
    others.map(|(tile, score)| (say!(lang, "tile", tile), reason(tile, score))).collect()
}

pub fn memory(lang: Lang, shown: &HexView, agent: Agent) -> Vec<(String, String)> {
    let (known_map, Some(coordinator)) = (shown.game().known_map(), shown.game().coordinator())
    else {
        return Vec::new();
    };
    let seen = known_map.grid.tiles().filter(|&tile| known_map.is_seen(tile)).count();
    let mut rows = vec![
        (say!(lang, "tiles-seen"), format!("{seen} / {}", known_map.grid.area())),
        (say!(lang, "goals-known"), known_map.goals.len().to_string()),
    ];
    rows.extend(
        coordinator
            .memory
            .goals
            .get(agent)
            .map(|&goal| (say!(lang, "last-goal"), say!(lang, "tile", tile = goal))),
    );
    rows.extend(
        coordinator
            .memory
            .helped
            .map(|(helped, _)| (say!(lang, "being-helped"), agent_letter(helped))),
    );
    for (stage, number) in coordinator.memory.plan.iter().flat_map(|plan| &plan.stages).zip(1..) {
        let posts: Vec<String> = stage.posts.iter().map(|(tile, _)| tile.to_string()).collect();
        let crossings = stage.crossings().map(|(from, to)| say!(lang, "stage-crossing", from, to));
        rows.push((
            say!(lang, "stage-label", number),
            say!(lang, "stage-posts", tiles = lang.all_of(&posts)) + &String::from_iter(crossings),
        ));
    }
    rows
}

/// Lists the team's constraints and swaps, first for this turn and then for the last few turns.
pub fn teamwork(lang: Lang, shown: &HexView) -> Element {
    let is_constraint =
        |interaction: &&Interaction| matches!(interaction, Interaction::Drafted { .. });
    let interactions = shown.playback.thinking().iter().flat_map(|thought| &thought.interactions);
    let constraints: Vec<String> =
        interactions.filter(is_constraint).map(|&interaction| lang.say(&interaction)).collect();
    let (recent, mut log) = (shown.playback.recent_thinking(LOG_TURNS), Vec::new());
    for (turn, thought) in recent.iter().flatten() {
        let trades = thought
            .iter()
            .flat_map(|thought| &thought.interactions)
            .filter(|interaction| !is_constraint(interaction));
        log.extend(
            trades.map(|&interaction| (say!(lang, "turn-of", turn), lang.say(&interaction))),
        );
    }
    el("div.stack")
        .with(heading(say!(lang, "constraints")))
        .with(constraints.is_empty().then(|| el("p.detail").with(say!(lang, "no-constraints"))))
        .with(list(constraints))
        .with(heading(say!(lang, "swaps")))
        .with(inspector::log(lang, recent.map(|_| log), say!(lang, "no-swaps")))
}
