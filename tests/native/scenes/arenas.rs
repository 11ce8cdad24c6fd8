//! Walls, and how the teams play around them.

use rayon::prelude::*;
use vivarium::base::geometry::{Cell, Direction};
use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::games::snake::Team;
use vivarium::games::snake::agents::Destination;
use vivarium::games::snake::rules::{Cause, Event, Winner};
use vivarium::games::snake::scene::ARENAS;
use vivarium::sim::Game;

use super::{playing, scene_file, started};

fn seeds() -> u32 {
    std::env::var("VIVARIUM_SEEDS").map_or(10, |count| count.parse().unwrap())
}

#[test]
fn a_head_that_enters_a_wall_has_crashed_and_the_wall_stays() {
    let mut game = playing(&scene_file(&[">R#....."], ""), "");
    let wall = Cell::new(2, 0);
    assert_eq!(game.step(), [Event::Crashed { seat: 0, at: wall, cause: Cause::Wall }]);
    assert!(!game.world().is_free(wall) && game.world().is_free(Cell::new(1, 0)));
}

#[test]
fn a_crashed_snake_comes_back_where_the_scene_says() {
    let mut game = playing(
        &scene_file(&[">R#....."], r#""starts": [{"at": [6, 1], "heading": "down"}],"#),
        "",
    );
    (0..9).for_each(|_| _ = game.step());
    let snake = &game.world().snakes()[0];
    assert_eq!((snake.body()[0], snake.heading), (Cell::new(6, 1), Direction::Down));
}

#[test]
fn no_food_falls_on_a_wall_or_in_a_sealed_room() {
    let file = scene_file(&["...#....", "...#####"], "");
    for seed in 1..=20 {
        let mut game =
            playing(&file, &format!("seed={seed}&snakes=2&food=9&player=nearest&ticks=60"));
        while !game.is_over() {
            assert!(game.world().food().iter().all(|food| food.at.x < 3 || food.at.y > 1));
            game.step();
        }
    }
}

#[test]
fn the_nearest_food_is_the_one_with_the_shortest_walk() {
    let file = scene_file(
        &["Y#5.....", ".#......", ".#......", ".#......", "1......."],
        r#""trees": {"yellow": "nearest"},"#,
    );
    let game = playing(&file, "");
    let Destination::Food(id) = game.thinking()[0].memory.intent.unwrap().destination else {
        panic!()
    };
    assert_eq!(game.world().food_by_id(id).unwrap().value, 1);
}

#[test]
fn an_expert_keeps_out_of_a_dead_end_that_a_greedy_agent_enters() {
    let file = scene_file(&[">Y.....5", "...#####"], "");
    let crashes = |team| {
        let mut game = playing(&file, &format!("team={team}&ticks=40"));
        game.play_to_end();
        game.world().snakes()[0].crashes
    };
    assert_eq!((crashes("expert"), crashes("nearest") > 0), (0, true));
}

#[test]
fn distances_agree_with_the_pathfinding_crate() {
    for arena in &ARENAS {
        let game = started(&Settings::default().with("scene", arena.name));
        let (world, from) = (game.world(), Cell::new(2, 2));
        let beside = |&cell: &Cell| {
            Direction::CLOCKWISE
                .map(|way| (cell.step(way), 1))
                .into_iter()
                .filter(|&(next, _)| world.is_floor(next))
        };
        let reached = pathfinding::prelude::dijkstra_all(&(2, 2), |&at| {
            beside(&at.into()).map(|(cell, cost)| (<(i32, i32)>::from(cell), cost))
        });
        for cell in world.grid().cells().filter(|&cell| world.is_floor(cell) && cell != from) {
            assert_eq!(world.distance(from, cell), reached[&cell.into()].1, "{}", arena.name);
            assert!(!world.is_dead_end(cell));
        }
    }
}

#[test]
fn no_agent_runs_into_a_wall_with_a_free_cell_beside_it() {
    for (arena, team) in itertools::iproduct!(&ARENAS, Team::NAMES) {
        (1..=seeds()).into_par_iter().for_each(|seed| {
            let mut game = started(&Settings::from_query(&format!(
                "scene={}&team={team}&seed={seed}&player=nearest",
                arena.name
            )));
            while !game.is_over() {
                let before = game.world().clone();
                for event in game.step() {
                    let Event::Crashed { seat, cause: Cause::Wall, .. } = event else { continue };
                    let snake = &before.snakes()[seat];
                    assert!(
                        !snake.choices().iter().any(|&way| before.is_free(snake.head().step(way))),
                        "{} {team} {seed}",
                        arena.name
                    );
                }
            }
        });
    }
}

#[test]
fn the_expert_wins_nine_in_ten_on_every_arena() {
    for arena in &ARENAS {
        let is_won = |seed: &u32| {
            let mut game = started(&Settings::from_query(&format!(
                "scene={}&team=expert&seed={seed}&player=nearest",
                arena.name
            )));
            game.play_to_end();
            game.world().winner() == Some(Winner::Team)
        };
        let wins = (1..=seeds()).into_par_iter().filter(is_won).count() as u32;
        assert!(10 * wins >= 9 * seeds(), "{}: {wins}", arena.name);
    }
}
