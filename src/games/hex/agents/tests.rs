//! Tests the basic team on the levels that come with the game, each of which shows one idea.

use super::*;
use crate::games::hex::rules::{Order, Outcome};
use crate::games::hex::{Knowledge, LEVEL_NAMES, Match, Setup, Team, shipped_level};
use crate::sim::Game;

/// Starts a match of the basic team on the level with this name.
fn report_on(level: &str) -> Match {
    Match::new(Setup::new(shipped_level(level).unwrap(), Team::Report))
}

/// Plays the match to its end, and returns the team's thought on every turn.
fn thoughts(mut game: Match) -> Vec<Thought> {
    let mut thoughts = Vec::new();
    while let Some(thought) = game.thinking() {
        thoughts.push(thought);
        game.step();
    }
    thoughts
}

/// Returns the tile of each task, and skips the agents that have none.
fn tiles(tasks: &[Option<Task>]) -> Vec<usize> {
    tasks.iter().flatten().map(|task| task.tile).collect()
}

#[test]
fn the_report_wins_every_shipped_level_but_the_trap() {
    for &name in LEVEL_NAMES {
        let mut game = report_on(name);
        game.play_to_end();
        let level = game.world().level();
        assert_eq!(
            game.world().outcome(),
            Some(if name == "one-way" { Outcome::Stuck } else { Outcome::Won }),
            "{name}"
        );
        assert!(level.name == name && level.title.is_some() && level.idea.is_some(), "{name}");
    }
}

#[test]
fn a_flood_counts_the_turn_that_a_handle_takes() {
    let flood = &report_on("door").thinking().unwrap().floods[0];
    assert_eq!([8, 9, 11].map(|tile| flood.cost(tile)), [2, 4, 6].map(Some));
}

#[test]
fn the_farthest_agent_chooses_its_goal_first() {
    assert_eq!(tiles(&report_on("two-goals").thinking().unwrap().first_choices), [13, 17]);
}

#[test]
fn agents_in_single_file_keep_their_order_and_never_wait() {
    let all = thoughts(report_on("corridor"));
    assert_eq!((tiles(&all[0].tasks), all.len()), (vec![15, 16, 17], 6));
}

#[test]
fn of_two_that_want_one_tile_one_gives_way() {
    let mut times_given_way = 0;
    for thought in thoughts(report_on("bottleneck")) {
        for &interaction in &thought.interactions {
            if let Interaction::GaveWay { agent, .. } = interaction {
                assert_eq!(thought.orders.as_ref().unwrap()[agent], Order::Wait);
                times_given_way += 1;
            }
        }
    }
    assert!(times_given_way > 0);
}

#[test]
fn the_tree_goes_from_branch_to_branch_as_knowledge_grows() {
    let branches = |level| {
        let mut strategies: Vec<_> =
            thoughts(report_on(level)).iter().filter_map(|thought| thought.mode).collect();
        strategies.dedup();
        strategies
    };
    use Mode::*;
    assert_eq!(branches("fog"), [Exploration, Exploitation]);
    assert_eq!(branches("window"), [Expedition, Exploitation]);
    assert_eq!(
        branches("hidden-door")[branches("hidden-door").len() - 2..],
        [HiddenDoors, Exploitation]
    );
}

#[test]
fn a_score_is_the_sum_of_the_reports_terms() {
    let mut game = report_on("window");
    game.step();
    let scores = game.thinking().unwrap().scores.remove(0);
    let terms = vec![
        (Term::Travel, -12, 2.0),
        (Term::Spread, 12, 0.0),
        (Term::Accessible, 2, 1.0),
        (Term::Visible, 1, 0.0),
        (Term::Goals, -12, 2.0),
    ];
    assert_eq!(scores[0], Score { tile: 3, total: -46.0, terms });
}

#[test]
fn a_tile_behind_a_shut_door_is_presumed() {
    let known_map = report_on("closed-rooms").known_map().clone();
    assert_eq!(
        [10, 9].map(|tile| known_map.tiles[tile].knowledge),
        [Knowledge::Presumed, Knowledge::Unknown]
    );
}

#[test]
fn a_needs_b_who_needs_c() {
    let tasks = report_on("chain").thinking().unwrap().tasks;
    let purposes: Vec<_> = tasks.iter().flatten().map(|task| task.purpose).collect();
    assert_eq!(purposes, [Purpose::Goal, Purpose::HoldPlateFor(0), Purpose::HoldPlateFor(1)]);
    assert_eq!(tiles(&tasks), [7, 22, 42]);
}

#[test]
fn a_budget_delays_each_plan_until_it_is_paid_for_and_changes_none() {
    let free = thoughts(report_on("closed-rooms"));
    let slow = thoughts(Match::new(Setup {
        budget: Some(20),
        ..report_on("closed-rooms").setup().clone()
    }));
    let paid_for = slow.iter().filter(|thought| thought.passes == 0);
    assert!(paid_for.map(|thought| &thought.orders).eq(free.iter().map(|thought| &thought.orders)));
    assert_eq!(
        slow.len() as u64,
        free.iter().map(|thought| thought.cost.div_ceil(20)).sum::<u64>()
    );
    assert!(slow.len() > free.len());
}
