use vivarium::base::geometry::{Cell, Direction};
use vivarium::games::snake::rules::Event;
use vivarium::sim::Game;

use super::*;
use crate::common::page::{player_head, snake, tick};

/// Each with its seat, its tick and its cell.
fn crashes(app: &App, ticks: u32) -> Vec<(usize, u32, Cell)> {
    let (mut game, mut crashes) = (snake(app).game().clone(), Vec::new());
    for _ in 0..ticks {
        for event in game.step() {
            if let Event::Crashed { seat, at, .. } = event {
                crashes.push((seat, game.tick(), at));
            }
        }
    }
    crashes
}

/// With the lesson's code, and without its precaution.
fn crashes_with_and_without(name: &str, flags: &str, precaution: &str) -> [f64; 2] {
    let source = code(name, "python");
    [source.clone(), source.replace(precaution, "return 0,")].map(|source| {
        run_with(
            &format!("experiment --seeds 1..3 --program FILE --compare program=own{flags}"),
            "a.py",
            &source,
        )["crashes"]["mean"]
            .as_f64()
            .unwrap()
    })
}

#[test]
fn safety() {
    let [(1, when, cell), (3, same_tick, same_cell)] = crashes(&figure("safety"), 3)[..] else {
        panic!()
    };
    let [careful, careless] = crashes_with_and_without("safety", "", "return is_contested,");
    assert!((when, cell) == (same_tick, same_cell) && careful < careless);
    says("safety", &[&when, &cell], "time");
}

#[test]
fn pockets() {
    let at =
        |tick: u32| snake(&figure_with("pockets", &format!("tick={tick}"))).game().world().clone();
    let eats = (1..12).find(|&tick| at(tick).snakes()[1].score == 5).unwrap();
    let (_, crash, _) = crashes(&figure("pockets"), 12).into_iter().find(|it| it.0 == 1).unwrap();
    let (world, mouth) = (at(eats - 2), Cell::new(6, 3));
    let room = (0..3).map(|y| Cell::new(6, y)).filter(|&cell| world.is_free(cell)).count();
    assert!(
        world.snakes()[1].head() == mouth
            && (0..3).all(|y| !world.is_free(Cell::new(5, y)) && !world.is_free(Cell::new(7, y)))
    );
    let [careful, careless] = crashes_with_and_without(
        "pockets",
        ",snakes=1,player=none,scene=rooms",
        "return not has_room(view, cell),",
    );
    assert!(careful <= careless);
    says("pockets", &[&eats, &crash, &mouth, &room], &room.to_string());
}

#[test]
fn minimax() {
    let mut app = figure("minimax");
    while player_head(&app).x < 19 {
        app.update(MatchMessage::StepForward.into());
    }
    let turned = tick(&app);
    app.update(MatchMessage::Arrow(Direction::Down).into());
    while tick(&app) < turned + 4 {
        app.update(MatchMessage::StepForward.into());
    }
    assert_eq!(
        Vec::from_iter(snake(&app).game().world().snakes().iter().map(|it| it.crashes)),
        [0, 1]
    );
    let moves = [("Left", [9, 0]), ("Straight", [4, 3]), ("Right", [5, 2])];
    let (best, _) = moves.iter().max_by_key(|it| it.1.iter().min()).unwrap();
    says("minimax", &[&format!("{moves:?}")], best);
}
