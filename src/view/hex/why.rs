//! Why an agent does what it is about to do, from the record of the team's thinking.

use itertools::Itertools;

use crate::ai::search::Cost;
use crate::app::HexView;
use crate::base::language::Lang;
use crate::games::hex::agent_letter;
use crate::games::hex::agents::{Interaction, Mode, Purpose, Task, Thought};
use crate::games::hex::rules::Agent;
use crate::view::Element;
use crate::view::game::Why;
use crate::view::html::el;
use crate::view::widgets::{facts, heading, list};

const MOST_REJECTED: usize = 4;
/// The log is rebuilt by thinking past turns again, so it goes back only this far.
const LOG_TURNS: u32 = 10;

pub fn why(lang: Lang, table: &HexView, agent: Agent) -> Why {
    let Some(thought) = table.playback.thinking() else { return Why::default() };
    let (name, order_in) =
        (agent_letter(agent), |orders: &Option<Vec<_>>| orders.as_ref().map(|it| it[agent]));
    let only = |sentence| Why { sentences: vec![sentence], rejected: Vec::new() };
    let words = |order: Option<_>| order.map_or_else(|| lang.give_up(), |order| lang.order(order));
    let today = order_in(&thought.orders);
    match (table.playback.recorded().map(order_in), today) {
        (Some(then), _) if then != today => {
            only(lang.order_differs(&name, &words(then), &words(today)))
        }
        (_, None) => only(lang.nothing_left()),
        _ if thought.passes > 0 => {
            only(lang.still_paying(thought.cost, &lang.turns(thought.passes as u32)))
        }
        _ => {
            let mut sentences = vec![aim(lang, table, thought, agent)];
            let mut interactions = thought.interactions.iter().filter(|interaction| {
                interaction.concerns(agent) && !matches!(interaction, Interaction::Drafted { .. })
            });
            sentences.extend(interactions.next_back().map(|&interaction| lang.note(interaction)));
            sentences.push(lang.its_order(&words(today)));
            Why { sentences, rejected: rejected(lang, table, thought, agent) }
        }
    }
}

fn aim(lang: Lang, table: &HexView, thought: &Thought, agent: Agent) -> String {
    let name = agent_letter(agent);
    let reason = thought.mode.map_or(String::new(), |mode| lang.strategy_reason(mode));
    let Some(Task { tile, purpose }) = thought.tasks[agent] else {
        return lang.has_no_task(&reason, &name);
    };
    let place = match thought.floods[agent].cost(tile) {
        _ if table.game().world().agents()[agent] == tile => lang.tile_here(tile),
        Some(turns) => lang.tile_away(tile, &lang.turns(turns)),
        None => lang.tile(tile),
    };
    match purpose {
        Purpose::Goal => lang.takes_goal(&reason, &name, &place),
        Purpose::CrossDoor => lang.crosses_at(&reason, &name, &place),
        Purpose::GetReady => lang.gets_ready(&reason, &name, &place),
        Purpose::Look | Purpose::LookThroughDoor => lang.looks_from(&reason, &name, &place),
        Purpose::SearchWalls => lang.searches_at(&reason, &name, &place),
        Purpose::HoldPlateFor(asker) => lang.must_hold(&agent_letter(asker), &name, &place),
    }
}

fn rejected(lang: Lang, table: &HexView, thought: &Thought, agent: Agent) -> Vec<(String, String)> {
    let own = thought.tasks[agent].map(|task| task.tile);
    let taker = |tile| thought.tasks.iter().position(|task| task.is_some_and(|it| it.tile == tile));
    let turns_to = |tile| thought.floods[agent].cost(tile);
    let reason = |tile, otherwise| match (taker(tile), turns_to(tile)) {
        (_, None) => lang.no_path_to_it(),
        (Some(other), _) => lang.goes_to(&agent_letter(other)),
        (None, _) if thought.first_choices[agent].is_some_and(|it| it.tile == tile) => {
            lang.its_first_choice()
        }
        (None, Some(turns)) => {
            Option::unwrap_or_else(otherwise, || lang.turns_away(&lang.turns(turns)))
        }
    };
    let options: Vec<_> = if thought.mode == Some(Mode::Exploitation) {
        let goals = table.game().known_map().goals.iter().copied();
        goals
            .sorted_by_key(|&goal| turns_to(goal).unwrap_or(Cost::MAX))
            .map(|goal| (goal, None))
            .collect()
    } else {
        thought.scores[agent]
            .iter()
            .sorted_by(|a, b| b.total.total_cmp(&a.total))
            .take(MOST_REJECTED + 1)
            .map(|score| (score.tile, Some(lang.score(score))))
            .collect()
    };
    let others = options.into_iter().filter(|&(tile, _)| Some(tile) != own).take(MOST_REJECTED);
    others.map(|(tile, score)| (lang.tile(tile), reason(tile, score))).collect()
}

pub fn memory(lang: Lang, table: &HexView, agent: Agent) -> Vec<(String, String)> {
    let (known_map, Some(coordinator)) = (table.game().known_map(), table.game().coordinator())
    else {
        return Vec::new();
    };
    let seen = known_map.grid.tiles().filter(|&tile| known_map.is_seen(tile)).count();
    let mut rows = vec![
        (lang.tiles_seen(), format!("{seen} / {}", known_map.grid.area())),
        (lang.goals_known(), known_map.goals.len().to_string()),
    ];
    rows.extend(
        coordinator.memory.goals.get(agent).map(|&goal| (lang.last_goal(), lang.tile(goal))),
    );
    rows.extend(
        coordinator.memory.helped.map(|(helped, _)| (lang.being_helped(), agent_letter(helped))),
    );
    for (stage, number) in coordinator.memory.plan.iter().flat_map(|plan| &plan.stages).zip(1..) {
        let posts: Vec<String> = stage.posts.iter().map(|(tile, _)| tile.to_string()).collect();
        let crossings = stage.crossings.iter().map(|&(from, to)| lang.stage_crossing(from, to));
        rows.push((
            lang.stage_label(number),
            lang.stage_posts(&lang.all_of(&posts)) + &String::from_iter(crossings),
        ));
    }
    rows
}

/// Constraints and swaps: this turn's, then those of the last few.
pub fn teamwork(lang: Lang, table: &HexView) -> Element {
    let is_constraint =
        |interaction: &&Interaction| matches!(interaction, Interaction::Drafted { .. });
    let interactions = table.playback.thinking().iter().flat_map(|thought| &thought.interactions);
    let constraints: Vec<String> =
        interactions.filter(is_constraint).map(|&interaction| lang.note(interaction)).collect();
    let mut log = Vec::new();
    for (turn, thought) in table.playback.recent_thinking(LOG_TURNS) {
        let trades = thought
            .iter()
            .flat_map(|thought| &thought.interactions)
            .filter(|interaction| !is_constraint(interaction));
        log.extend(trades.map(|&interaction| (lang.turn_of(turn), lang.note(interaction))));
    }
    el("div.stack")
        .with(heading(lang.constraints()))
        .with(constraints.is_empty().then(|| el("p.detail").with(lang.no_constraints())))
        .with(list(constraints))
        .with(heading(lang.swaps()))
        .with(log.is_empty().then(|| el("p.detail").with(lang.no_swaps())))
        .with(facts(log))
}
