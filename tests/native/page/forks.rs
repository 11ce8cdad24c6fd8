//! A fork says what differs and what came of it, and nobody's match is lost to one.

use vivarium::base::geometry::Cell;
use vivarium::ui::App;
use vivarium::ui::match_screen::{MatchMessage, ShownMatch};

use crate::common::page::*;

fn original_end(app: &App) -> Option<u32> {
    snake_screen(app).original.as_ref().map(|it| it.timeline().end())
}

#[test]
fn moving_food_in_the_past_of_a_finished_match_of_agents_forks_it() {
    let mut app = open("seed=3&ticks=12&player=nearest&tick=12");
    let ending = checksum(&app);
    press(&mut app, &["PageUp"; 6]);
    let world = snake(&app).game().world();
    let (from, to): (Cell, Cell) =
        (world.food()[0].at, world.grid().cells().find(|&cell| world.can_hold_food(cell)).unwrap());
    drag(&mut app, from, to);
    assert_eq!((original_end(&app), snake(&app).timeline().end()), (Some(12), 6));
    app.update(MatchMessage::EndFork { keep: false }.into());
    press(&mut app, &["PageDown"; 6]);
    assert_eq!(checksum(&app), ending);
}

#[test]
fn undoing_a_move_of_an_unsolved_level_makes_no_fork() {
    let mut app = open("level=wall&team=human");
    let go = |app: &mut App| {
        press(app, &["ArrowUp", "Enter"]);
        wait(app, 2.0, 10.0);
    };
    go(&mut app);
    assert!(tick(&app) > 0);
    app.update(MatchMessage::Seek(0).into());
    go(&mut app);
    assert!(tick(&app) > 0 && hex_screen(&app).original.is_none());
}

#[test]
fn a_finished_fork_gives_its_verdict_and_space_plays_it_again() {
    let mut app = open("seed=3&player=nearest&team=nearest&ticks=120&tick=20&speed=100");
    for team in ["steal", "block"] {
        app.update(MatchMessage::Fork("team", team.into()).into());
    }
    assert!(said(&app).contains("From tick 20, the fork differs: Team → Block."));
    press(&mut app, &[" "]);
    wait(&mut app, 1.0, 10.0);
    let mean = |shown: &vivarium::games::snake::screen::SnakeView| {
        f64::from(shown.game().summary().scores[1..].iter().sum::<i32>()) / 3.0
    };
    let (fork, original) = (mean(snake(&app)), mean(snake_screen(&app).original.as_ref().unwrap()));
    assert!(
        said(&app).contains(
            &format!("did worse in the fork: no win, with {fork:.1} points per agent, against no win, with {original:.1}")
                .replace('-', "−")
        )
    );
    press(&mut app, &[" "]);
    assert_eq!((app.state(), tick(&app), original_end(&app)), ("playing", 20, Some(120)));
}

#[test]
fn the_clock_runs_until_both_sides_have_ended() {
    let mut app = open("level=closed-rooms&budget=20&tick=0&speed=100");
    app.update(MatchMessage::Fork("budget", "none".into()).into());
    press(&mut app, &[" "]);
    wait(&mut app, 5.0, 10.0);
    let original = hex_screen(&app).original.as_ref().unwrap();
    assert!(
        original.is_over() && original.tick() > tick(&app) && said(&app).contains("did better")
    );
    click(&mut app, "Share");
    assert_eq!(
        hex_screen(&follower(&app)).original.as_ref().map(ShownMatch::tick),
        hex_screen(&app).original.as_ref().map(ShownMatch::tick)
    );
}

#[test]
fn a_fork_in_which_the_team_no_longer_wins_is_no_better_for_its_points() {
    let mut app = open("seed=10&player=novice&tick=60");
    app.update(MatchMessage::Fork("player", "expert".into()).into());
    (0..300).for_each(|_| app.update(MatchMessage::StepForward.into()));
    assert!(said(&app).contains(
        "did worse in the fork: no win, with 35.7 points per agent, against a win, with 33.3"
    ));
}

#[test]
fn a_fork_cannot_take_the_player_away() {
    let mut app = open("seed=3&player=nearest&tick=60");
    app.update(MatchMessage::Fork("player", "none".into()).into());
    assert!(
        notice(&app).starts_with("No snake can join or leave")
            && snake_screen(&app).original.is_none()
    );
}
