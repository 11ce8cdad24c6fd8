//! Snake against the thesis: its table, its figures, and seeds that course pages link to.

use rayon::prelude::*;
use vivarium::base::geometry::{Cell, Direction};
use vivarium::base::settings::Settings;
use vivarium::games::snake::agents::Message;
use vivarium::games::snake::agents::strategies::GANG_UP;
use vivarium::games::snake::rules::Event;
use vivarium::games::snake::{Match, Setup, Team};
use vivarium::sim::{Configurable, Game};

fn staged(query: &str) -> Match {
    Match::new(Match::read_setup(&Settings::from_query(query), 1, true).unwrap())
}

fn destinations(game: &Match) -> Vec<Option<Cell>> {
    game.thinking().iter().map(|thought| thought.path.last().copied()).collect()
}

#[test]
fn forced_strategies_rank_as_in_table_4_i() {
    let total = |team| -> i32 {
        let points = |seed| {
            let mut game = Match::new(Setup { seed, team, ..Setup::default() });
            game.play_to_end();
            game.summary().scores[1..].iter().sum::<i32>()
        };
        (1..=400).into_par_iter().map(points).sum()
    };
    let totals = [Team::Nearest, Team::Richest, Team::Steal, Team::Isolate, Team::Block].map(total);
    assert!(totals.is_sorted_by(|better, worse| better > worse), "{totals:?}");
}

#[test]
fn figure_4_4_green_yields_the_gold_only_if_it_hears_blue() {
    let (gold, silver) = (Some(Cell::new(16, 3)), Some(Cell::new(11, 10)));
    assert_eq!(destinations(&staged("scene=figure-4.4"))[2..], [gold, silver]);
    assert_eq!(destinations(&staged("scene=figure-4.4&messages=off"))[2..], [gold, gold]);
}

#[test]
fn figure_4_5_all_three_converge_on_the_player() {
    let mut game = staged("scene=figure-4.5");
    let thoughts = game.thinking();
    assert_eq!(thoughts[1].sent.iter().filter(|letter| letter.message == Message::Call).count(), 2);
    for thought in &thoughts[1..] {
        assert_eq!(thought.memory.intent.unwrap().strategy, GANG_UP);
    }
    let approaches: std::collections::BTreeSet<_> =
        destinations(&game).into_iter().flatten().collect();
    assert_eq!(approaches.len(), 3);

    let distances = |game: &Match| {
        let snakes = game.world().snakes();
        [1, 2, 3].map(|seat| snakes[seat].head().manhattan(snakes[0].head()))
    };
    let before = distances(&game);
    (0..4).for_each(|_| drop(game.step()));
    let after = distances(&game);
    assert!(after.iter().zip(before).all(|(&now, then)| now < then), "{before:?} to {after:?}");
}

#[test]
fn figure_4_5_nobody_helps_without_messages() {
    let thoughts = staged("scene=figure-4.5&messages=off").thinking();
    assert!(thoughts[2..].iter().all(|thought| thought.memory.intent.unwrap().strategy != GANG_UP));
}

#[test]
fn figure_4_3_a_path_goes_round_the_red_cells() {
    let game = staged("scene=figure-4.3");
    let path = &game.thinking()[1].path;
    assert_eq!(path.last(), Some(&Cell::new(11, 8)));
    assert!(path.len() as u32 - 1 > path[0].manhattan(Cell::new(11, 8)));
    assert!(path[1..].iter().all(|&cell| game.world().is_free(cell)));
}

#[test]
fn running_alongside_an_agent_traps_it() {
    let mut game = staged("scene=trap");
    let mut crashed = Vec::new();
    for _ in 0..14 {
        let mut orders = game.decide();
        let is_at_wall = game.world().snakes()[0].head().x == 19;
        orders[0] = if is_at_wall { Direction::Down } else { Direction::Right };
        crashed.extend(game.apply(&orders).into_iter().filter_map(|event| match event {
            Event::Crashed { seat, .. } => Some(seat),
            _ => None,
        }));
    }
    assert_eq!(crashed, [1]);
}

/// Course pages link to matches by seed, so these lines may never change.
#[test]
fn golden_seeds_play_as_released() {
    for line in include_str!("../fixtures/v1/golden-seeds.txt").lines() {
        let (query, checksum) = line.split_once(' ').unwrap();
        let mut game =
            Match::new(Match::read_setup(&Settings::from_query(query), 0, false).unwrap());
        game.play_to_end();
        assert_eq!(game.checksum().to_string(), checksum, "{query}");
    }
}
