mod editors;
mod hex;
mod lab;
mod lessons;
mod rewind;
mod study;

use super::*;
use crate::base::geometry::{Cell, Direction, Point};
use crate::games::snake::{Match, Setup};
use crate::sim::game::Game;

fn host() -> Host {
    Host {
        standalone: false,
        address: "https://example.org/~ada/snake/".into(),
        lang: Lang::En,
        theme: Theme::Dark,
        reduced_motion: false,
        can_fill_screen: true,
        fresh_seed: || 99,
        now_ms: || 0.0,
        recall: |_| None,
    }
}

pub(crate) fn open(query: &str) -> App {
    App::new(host(), Given::from_query(query))
}

pub(crate) fn press(app: &mut App, keys: &[&str]) {
    for key in keys {
        app.update(app.action_of_key(key, key).unwrap());
    }
}

pub(crate) fn wait(app: &mut App, seconds: f64, frames_a_second: f64) {
    for _ in 0..(seconds * frames_a_second) as u32 {
        app.advance(1000.0 / frames_a_second);
    }
}

fn drag(app: &mut App, from: Cell, to: Cell) {
    stroke(app, from.centre(), to.centre());
}

fn stroke(app: &mut App, from: Point, to: Point) {
    for (touch, on_board) in [(Touch::Down, from), (Touch::Move, to), (Touch::Up, to)] {
        app.update(Action::Pointer(Pointer { touch, on_board, on_screen: on_board * 30.0 }));
    }
}

/// What somebody sees who opens the link from Share.
fn follower(app: &App) -> App {
    open(app.share().snippet(Snippet::Link).split_once(['?', '#']).unwrap().1)
}

pub(crate) fn snake(app: &App) -> &SnakeView {
    app.table.snake().unwrap()
}

fn player_head(app: &App) -> Cell {
    snake(app).game().world().snakes()[0].head()
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    for frames_a_second in [24.0, 60.0, 144.0] {
        let mut app = open("player=nearest&autoplay&speed=2");
        wait(&mut app, 5.05, frames_a_second);
        assert_eq!(app.table.tick(), 60);
    }
}

#[test]
fn quick_keys_queue_three_turns_and_never_reverse() {
    let mut app = open("snakes=1&tick=0");
    press(&mut app, &["ArrowLeft", "KeyW", "ArrowDown", "KeyA", "KeyW", "KeyD"]);
    let mut step = || {
        press(&mut app, &["PageDown"]);
        snake(&app).game().world().snakes()[0].heading
    };
    let headings = [step(), step(), step(), step()];
    assert_eq!(headings, [Direction::Up, Direction::Left, Direction::Up, Direction::Up]);
}

#[test]
fn a_match_counts_down_ends_and_announces_itself_once() {
    let mut app = open("seed=4&ticks=6");
    assert!(!app.is_animated());
    press(&mut app, &[" "]);
    wait(&mut app, 1.7, 60.0);
    assert_eq!((app.phase, app.table.tick()), (PlayState::Countdown(1), 0));
    wait(&mut app, 3.0, 60.0);
    press(&mut app, &["PageUp", "PageDown"]);
    assert_eq!(app.state(), "over");
    assert_eq!(app.take_effects(), [Effect::Announce(app.table.result_json())]);
}

#[test]
fn stepping_back_and_forth_keeps_what_a_person_played() {
    let mut app = open("seed=4&tick=0");
    press(
        &mut app,
        &["PageDown", "ArrowUp", "PageDown", "PageUp", "PageUp", "PageDown", "PageDown"],
    );
    assert_eq!(player_head(&app), Cell::new(3, 16));
}

#[test]
fn only_a_match_with_a_person_pauses_without_focus() {
    for (query, state) in [("autoplay", "paused"), ("autoplay&player=novice", "playing")] {
        let mut app = open(query);
        app.update(Action::LoseFocus);
        assert_eq!(app.state(), state);
        app.update(Action::Suspend);
        assert!(!app.is_animated());
    }
}

#[test]
fn a_person_who_joins_late_takes_over_from_the_bot() {
    let app = open("seed=5&tick=40");
    let mut game = Match::new(Setup { seed: 5, ..Setup::default() });
    (0..40).for_each(|_| drop(game.step()));
    assert_eq!((app.state(), app.table.checksum()), ("paused", game.checksum()));
    assert!(app.table.has_human());
}

#[test]
fn the_demo_leaves_the_real_match_alone() {
    let host = Host { standalone: true, ..host() };
    let mut app = App::new(host, Given::default());
    let first = app.demo.as_ref().unwrap().tick();
    wait(&mut app, 1.05, 60.0);
    assert_eq!(
        (app.state(), app.table.tick(), app.demo.as_ref().unwrap().tick()),
        ("ready", 0, first + 6)
    );
}

#[test]
fn paths_follow_food_that_is_dragged_or_moved_by_key() {
    let mut app = open("scene=figure-4.4");
    let blue_goal = |app: &App| *snake(app).thoughts()[2].path.last().unwrap();
    assert_eq!(blue_goal(&app), Cell::new(16, 3));
    drag(&mut app, Cell::new(16, 3), Cell::new(13, 0));
    assert_eq!(blue_goal(&app), Cell::new(13, 0));
    press(&mut app, &["f", "ArrowDown", "Escape", "ArrowDown"]);
    assert_eq!(blue_goal(&app), Cell::new(13, 1));
}

#[test]
fn a_swipe_steers_and_a_tap_selects() {
    let mut app = open("seed=1&autoplay");
    drag(&mut app, Cell::new(9, 9), Cell::new(9, 7));
    assert_eq!(snake(&app).next_turn(), Some(Direction::Up));
    drag(&mut app, Cell::new(17, 2), Cell::new(17, 2));
    assert_eq!((app.selected, app.state()), (Some(2), "playing"));
}

#[test]
fn the_overlay_key_brings_back_what_it_hid() {
    let mut app = open("");
    press(&mut app, &["o"]);
    assert_eq!(app.overlays, [Overlay::Blocked]);
    press(&mut app, &["Digit2", "o"]);
    assert_eq!(app.overlays, []);
    press(&mut app, &["o"]);
    assert_eq!(app.overlays, [Overlay::Blocked, Overlay::Paths]);
}

#[test]
fn a_bad_value_from_a_person_keeps_the_match_and_one_from_the_page_stops_it() {
    let mut app = open("tick=9");
    app.update(Action::Set(Key::Size, "3".into()));
    assert!(matches!(app.notice, Some(Notice::BadSetting(_))));
    assert_eq!((app.state(), app.table.tick()), ("paused", 9));
    app.update(Action::Attribute(Key::Agent, Some("purple".into())));
    assert_eq!(app.state(), "error");
    app.update(Action::Attribute(Key::Agent, Some("Green".into())));
    assert_eq!((app.state(), app.table.tick(), app.selected), ("paused", 9, Some(3)));
}

#[test]
fn snippets_pin_the_seed_and_use_the_public_address() {
    let mut app = open("overlay=blocked");
    let link = |app: &App| app.share().snippet(Snippet::Link);
    assert_eq!(link(&app), "https://example.org/~ada/snake/?seed=99&overlay=blocked");
    app.update(Action::Enter(Field::PublicAddress, " example.edu/ai ".into()));
    assert_eq!(link(&app), "https://example.edu/ai/?seed=99&overlay=blocked");
    app.update(Action::Enter(
        Field::PublicAddress,
        "http://example.edu/\"><b>/index.html?x".into(),
    ));
    assert_eq!(
        app.share().snippet(Snippet::Element),
        "<script type=\"module\" src=\"http://example.edu/&quot;&gt;&lt;b&gt;/embed.js\"></script>\n\
         <vivarium-game seed=\"99\" overlay=\"blocked\"></vivarium-game>"
    );
}

#[test]
fn preferences_of_version_1_open_whole() {
    let stored = include_str!("../../../tests/fixtures/v1/preferences.json");
    let expected = Preferences {
        lang: Some(Lang::Fr),
        theme: Some(Theme::Projector),
        turn_buttons: true,
        public_address: "https://example.edu/ai/".into(),
    };
    assert_eq!(Preferences::read(stored), expected);
    assert_eq!(Preferences::read(&expected.write()), expected);
}
