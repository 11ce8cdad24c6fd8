//! Every challenge can be won, and not by idling or by greed.

use itertools::Itertools;
use vivarium::base::geometry::Direction;
use vivarium::base::settings::Settings;
use vivarium::games::snake::Match;
use vivarium::games::snake::scene::{Measure, ShippedScene};
use vivarium::sim::Game;

use super::{playing, scene_file, started};
use crate::common::solutions::solution;

fn stars(challenge: &str, player: &str, turn_on: impl Fn(u32) -> Option<Direction>) -> u8 {
    let mut game = started(&Settings::default().with("scene", challenge).with("player", player));
    while !game.is_over() {
        let mut orders = game.decide();
        orders[0] = turn_on(game.tick()).unwrap_or(orders[0]);
        game.apply(&orders);
    }
    let goal = game.setup().goal().unwrap();
    goal.stars_for(goal.measure.of(&game))
}

#[test]
fn each_has_a_three_star_solution_at_three_turns_a_second_at_most() {
    for challenge in ShippedScene::challenges() {
        let turns = solution(challenge.name);
        assert!(
            turns.keys().tuple_windows().all(|(one, next)| next - one >= 2),
            "{}",
            challenge.name
        );
        assert_eq!(
            stars(challenge.name, "human", |tick| turns.get(&tick).copied()),
            3,
            "{}",
            challenge.name
        );
    }
}

#[test]
fn doing_nothing_earns_no_star_and_the_nearest_bot_misses_three() {
    for challenge in ShippedScene::challenges() {
        assert_eq!(stars(challenge.name, "human", |_| None), 0, "{}", challenge.name);
        assert!(stars(challenge.name, "nearest", |_| None) < 3, "{}", challenge.name);
    }
}

#[test]
fn each_has_a_seed_a_hint_and_a_lesson_that_exists() {
    for scene in ShippedScene::challenges().map(ShippedScene::load) {
        assert!(scene.settings.has("seed") && scene.hint.is_some() && !scene.overlays.is_empty());
        assert_eq!(
            crate::common::page::open(&format!("lesson={}", scene.lesson.as_ref().unwrap()))
                .state(),
            "ready"
        );
    }
}

fn after(ticks: u32, rows: &[&str]) -> Match {
    let mut game = playing(
        &scene_file(rows, r#""goal": {"measure": "points", "stars": [1, 2, 3]},"#),
        "team=nearest&messages=off",
    );
    (0..ticks).for_each(|_| _ = game.step());
    game
}

#[test]
fn a_steal_is_a_meal_that_an_agent_was_heading_for() {
    assert_eq!(Measure::Steals.of(&after(1, &[">R5...Y<"])), 1);
    assert_eq!(Measure::Steals.of(&after(1, &[">R5.1.Y<"])), 0);
}

#[test]
fn a_head_on_crash_is_one_collision_and_no_trap() {
    let game = after(1, &["..>Y5B<.", "........", "........", ">R......"]);
    assert_eq!((Measure::Collisions.of(&game), Measure::Traps.of(&game)), (1, 0));
    let game = after(1, &[">Y#.....", "##......", "........", ">R......"]);
    assert_eq!((Measure::Collisions.of(&game), Measure::Traps.of(&game)), (0, 1));
}
