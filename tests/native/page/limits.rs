//! Long work is done in slices, with progress and Cancel. `./dev bench limits` times them.

use vivarium::base::settings::Settings;
use vivarium::sim::{Game, replay};
use vivarium::ui::match_screen::ShownMatch;
use vivarium::ui::{App, Host};

use crate::common::page::*;

const CROWD: &str = "seed=1&size=64&snakes=64&food=50&ticks=400";

fn open_slowly(settings: Settings) -> App {
    App::new(registry(), Host { now_ms: slow_clock, ..host() }, settings)
}

#[test]
fn a_far_tick_is_reached_in_slices_and_is_the_same_tick() {
    let mut app = open_slowly(Settings::from_query(&format!("{CROWD}&player=nearest&tick=300")));
    let mut game = snake(&app).timeline().start().clone();
    assert!(app.state() == "loading" && said(&app).contains("Playing to tick 300"));
    let frames = (1..).find(|_| app.advance(16.0) && app.state() == "paused").unwrap();
    (0..300).for_each(|_| drop(game.step()));
    assert!(frames > 1 && checksum(&app) == game.checksum());
}

#[test]
fn cancel_pauses_where_it_has_got_to_and_hands_the_match_over() {
    let mut app = open_slowly(Settings::from_query(&format!("{CROWD}&tick=400")));
    click(&mut app, "cancel");
    assert!(app.state() == "paused" && (1..400).contains(&tick(&app)) && snake(&app).has_human());
}

#[test]
fn a_long_replay_is_checked_in_slices() {
    let mut app = open(&format!("{CROWD}&player=nearest&tick=200"));
    app.advance(1.0);
    let whole = replay::write(snake(&app).timeline());
    for (text, is_damaged) in
        [(whole.replace(&checksum(&app).to_string(), "0"), true), (whole, false)]
    {
        let mut app = open_slowly(Settings::default().with_file("replay", &text));
        assert!(said(&app).contains("Checking the replay"));
        wait(&mut app, 1.0, 10.0);
        assert_eq!((app.state(), notice(&app).contains("damaged")), ("paused", is_damaged));
    }
}

#[test]
fn a_match_that_cannot_keep_up_with_its_speed_gives_the_frame_back() {
    let mut app = open_slowly(Settings::from_query("seed=1&player=nearest&speed=100&autoplay"));
    app.advance(250.0);
    assert!((1..50).contains(&tick(&app)));
}

#[test]
fn a_tree_that_does_too_much_is_stopped_at_its_loop() {
    let mut app = open("edit=tree");
    open_file(&mut app, "slow-tree.xml", include_str!("../../cases/slow-tree.xml"));
    assert!(said(&app).contains("Repeat was still looping"));
}

#[test]
fn a_small_link_to_a_vast_nest_of_json_is_refused() {
    let link = Settings::default()
        .with_file("replay", &format!("{{\"a\":[{}[]]}}", "[[]],".repeat(3_000_000)))
        .to_link();
    assert!(said(&open(&link[1..])).contains("more than any Vivarium file needs"));
}

#[test]
fn a_long_search_goes_on_in_slices_and_can_be_cancelled() {
    let query = format!(
        "board={}&start=0,0&goal=399,399&algorithm=dijkstra",
        format!("{}/", ".".repeat(400)).repeat(400)
    );
    let mut app = open(&query);
    assert_eq!((app.state(), length(&app, 0)), ("loading", None));
    wait(&mut app, 1.0, 5.0);
    assert_eq!(
        (app.state(), length(&app, 0), lab(&app).solutions[0].expanded),
        ("ready", Some(798.0), 160_000)
    );
    let mut app = open(&query);
    click(&mut app, "cancel");
    assert!(!app.is_animated() && said(&app).contains("60000 expanded so far"));
}
