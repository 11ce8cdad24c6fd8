//! The model of Snake is true to the rules, knows only what the agent sees, and plays well.

use itertools::{Itertools, iproduct};
use vivarium::ai::game_tree::GameTree;
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::games::snake::look_ahead::{LookAhead, Model};
use vivarium::games::snake::rules::{CRASH_PENALTY, RESPAWN};
use vivarium::sim::Game;

use super::started;
use crate::common::json;
use crate::scenes::scene_file;

const SEARCHERS: [&str; 3] = ["minimax", "expectimax", "mcts"];

#[test]
fn a_tick_in_the_model_is_a_tick_of_the_real_rules() {
    let (mut random, mut seen) = (Random::new(1, Stream::World), [0; 2]);
    for (seed, board) in iproduct!(0..400, ["size=8&snakes=3", "scene=pillars&snakes=2"]) {
        let mut game = started(&Settings::from_query(&format!("{board}&seed={seed}")));
        (0..seed % 30).for_each(|_| _ = game.step());
        if !game.world().snakes().iter().all(|it| it.is_on_board()) {
            continue;
        }
        let (model, mut world) = (Model::new(game.world(), 0, 40), game.world().clone());
        let mut position = model.start();
        // The two part once a snake comes back, or new food is eaten, since the model foresees neither.
        while !model.is_over(&position) && position.ticks < RESPAWN {
            let mut orders = world.snakes().iter().map(|it| it.heading).collect_vec();
            for &seat in &model.seats {
                let any = random.chance(10).then(|| world.snakes()[seat].choices().to_vec());
                orders[seat] = random.pick(&any.unwrap_or(model.moves(&position))).unwrap();
                position = model.result(&position, orders[seat]);
            }
            world.step(&orders);
            if world
                .snakes()
                .iter()
                .any(|it| it.last_meal > game.world().food().last().map(|food| food.id))
            {
                break;
            }
            for (mover, &seat) in model.movers(&position).iter().zip(&model.seats) {
                let (snake, before) = (&world.snakes()[seat], game.world().snakes()[seat].score);
                assert_eq!(mover.has_crashed, !snake.is_on_board(), "{board} {seed}");
                assert!(mover.has_crashed || mover.body == snake.body());
                assert_eq!(
                    snake.score - before,
                    mover.eaten - CRASH_PENALTY * i32::from(mover.has_crashed)
                );
                seen = [
                    seen[0] + usize::from(mover.has_crashed),
                    seen[1] + usize::from(mover.eaten > 0),
                ];
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

/// Returns the search that Yellow makes on the first tick.
fn search_in(rows: &[&str], query: &str) -> LookAhead {
    let game = started(&Settings::from_query(query).with_file("scene", &scene_file(rows, "")));
    (*game.thinking().swap_remove(1).look_ahead.unwrap()).clone()
}

#[test]
fn neither_what_is_out_of_sight_nor_the_food_to_come_changes_a_search() {
    let one = [
        ">Y.3....", "..R<....", "........", "........", "........", "......5.", "....>B..",
        "........",
    ];
    let other = [
        ">Y.3....", "..R<....", "........", "........", "B<......", "........", "........",
        "1.......",
    ];
    for team in SEARCHERS {
        let [near, far] = ["sight=3", "sight=all"].map(|sight| format!("team={team}&{sight}"));
        assert_eq!(
            search_in(&one, &format!("{near}&seed=1")),
            search_in(&other, &format!("{near}&seed=2"))
        );
        assert_eq!(
            search_in(&one, &format!("{far}&seed=1")),
            search_in(&one, &format!("{far}&seed=2"))
        );
        assert_ne!(
            search_in(&one, &format!("{far}&seed=1")),
            search_in(&other, &format!("{far}&seed=1"))
        );
    }
}

#[test]
fn minimax_shuns_a_coin_that_a_rival_could_contest_and_expectimax_risks_it() {
    let rows = ["........", "........", "........", ">Y5R<...", "........"];
    let moves = ["minimax", "expectimax"]
        .map(|team| search_in(&rows, &format!("team={team}&depth=1")).best_move());
    assert_eq!(moves.map(|it| it == vivarium::base::geometry::Direction::Right), [false, true]);
}

#[test]
fn the_largest_settings_stay_within_the_limit_of_a_tick() {
    for team in SEARCHERS {
        let query =
            format!("team={team}&player={team}&depth=8&rollouts=10000&size=12&snakes=4&seed=1");
        let thoughts = started(&Settings::from_query(&query)).thinking();
        let positions: u64 =
            thoughts.iter().map(|it| it.look_ahead.as_ref().unwrap().positions()).sum();
        assert!((60_000..121_000).contains(&positions), "{team}: {positions}");
    }
}

/// Replays and challenges name these agents, so they must go on playing as they do.
#[test]
fn each_search_plays_the_match_that_it_was_released_with() {
    let checksums = SEARCHERS.map(|it| {
        json(&format!("snake --seed 1 --ticks 60 --size 12 --team {it}"))["checksum"].clone()
    });
    assert_eq!(checksums, ["a28c647eba062dc8", "08f8d9576b98a4ea", "0ae05b7aadeb5d6e"]);
}

/// The manual's figures come from 400 seeds. These are enough to notice an agent that has been broken.
#[test]
fn each_search_beats_the_nearest_bot_in_a_duel() {
    for player in SEARCHERS {
        let row = json(&format!(
            "experiment --seeds 20001..20030 --compare side=player,snakes=2,size=12,team=nearest,player={player}"
        ));
        assert!(row["win_rate"]["mean"].as_f64() >= Some(0.75), "{row}");
    }
}
