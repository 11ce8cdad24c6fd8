//! Snake's rules, as the independent referee judges them.

use rayon::prelude::*;
use vivarium::base::geometry::Direction;
use vivarium::base::named::Named;
use vivarium::games::snake::scene::{ARENAS, POSITIONS, ShippedScene};
use vivarium::games::snake::{Match, Setup, Team, write_log};
use vivarium::sim::Game;

use crate::Shared;
use crate::common::{Scratch, printed};

crate::tests![
    the_referee_accepts_50_seeds_of_every_team,
    the_referee_accepts_other_boards,
    the_referee_accepts_every_team_on_every_arena,
    the_referee_accepts_every_position_and_challenge,
    the_referee_accepts_snakes_that_chase_tails,
    the_referee_refuses_a_forged_score,
];

fn judge(shared: &Shared, flags: &str) {
    let scratch = Scratch::new();
    let log = scratch.path("log");
    printed(&format!("snake {flags} --log {log}"));
    assert_eq!(
        shared.referee("snake_referee.py", log, ""),
        "360 ticks follow the rules",
        "{flags}"
    );
}

fn the_referee_accepts_50_seeds_of_every_team(shared: &Shared) {
    for team in Team::NAMES {
        (1..=50)
            .into_par_iter()
            .for_each(|seed| judge(shared, &format!("--team {team} --seed {seed}")));
    }
}

fn the_referee_accepts_every_team_on_every_arena(shared: &Shared) {
    for (arena, team) in itertools::iproduct!(&ARENAS, Team::NAMES) {
        (1..=2).into_par_iter().for_each(|seed| {
            judge(shared, &format!("--scene {} --team {team} --seed {seed}", arena.name))
        });
    }
}

fn the_referee_accepts_every_position_and_challenge(shared: &Shared) {
    for scene in POSITIONS.iter().chain(ShippedScene::challenges()) {
        judge(shared, &format!("--scene {} --ticks 360 --seed 1", scene.name));
    }
}

fn the_referee_accepts_other_boards(shared: &Shared) {
    for flags in ["--size 8", "--snakes 1", "--player none", "--size 30 --snakes 20 --food 40"] {
        (1..=3).for_each(|seed| judge(shared, &format!("{flags} --seed {seed}")));
    }
}

/// Agents seldom enter a cell that a tail leaves, so this driver makes for the nearest tail.
fn chase_tails(game: &Match, onto_tails: &mut usize) -> Vec<Direction> {
    let (world, snakes) = (game.world(), game.world().snakes());
    let tails: Vec<_> = snakes.iter().filter_map(|snake| snake.body().last()).collect();
    let orders = snakes.iter().map(|snake| {
        let rank = |&way: &Direction| {
            let cell = snake.head().step(way);
            let distance = tails.iter().map(|tail| tail.manhattan(cell)).min();
            (!world.is_free(cell) && distance != Some(0), distance)
        };
        let way = snake.choices().into_iter().min_by_key(rank).unwrap();
        *onto_tails += usize::from(snake.is_on_board() && rank(&way).1 == Some(0));
        way
    });
    orders.collect()
}

fn the_referee_accepts_snakes_that_chase_tails(shared: &Shared) {
    (1..=50).into_par_iter().for_each(|seed| {
        let (mut log, mut onto_tails) = (Vec::new(), 0);
        let mut game = Match::new(Setup { seed, size: 10 + seed as i32 % 11, ..Setup::default() });
        // The agents play the opening, so that each seed brings other positions.
        let decide = |game: &mut Match| match game.tick() % 90 {
            0..30 => game.decide(),
            _ => chase_tails(game, &mut onto_tails),
        };
        write_log(&mut game, decide, &mut log).unwrap();
        assert!(onto_tails > 0, "seed {seed} never reached a tail");
        let verdict = shared.referee("snake_referee.py", Scratch::new().write("log", log), "");
        assert_eq!(verdict, "360 ticks follow the rules", "seed {seed}");
    });
}

fn the_referee_refuses_a_forged_score(shared: &Shared) {
    let mut log = Vec::new();
    write_log(&mut Match::new(Setup::default()), Match::decide, &mut log).unwrap();
    let forged = String::from_utf8(log).unwrap().replace("\"score\":5", "\"score\":6");
    let verdict = shared.referee("snake_referee.py", Scratch::new().write("log", forged), "");
    assert!(verdict.starts_with("broken: tick"), "{verdict}");
}
