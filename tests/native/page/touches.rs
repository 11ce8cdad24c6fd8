//! A touch or a key does what was meant, and nothing else.

use vivarium::base::geometry::{Cell, Point, Side};
use vivarium::ui::match_screen::{MatchMessage, ShownMatch};
use vivarium::ui::{App, Touch};

use crate::common::page::*;
use crate::common::window::Window;

fn swipe(app: &mut App, from: Cell, to: Cell, end: Touch) {
    for (kind, at) in [(Touch::Down, from), (Touch::Move, to), (end, to)] {
        finger(app, kind, at.centre());
    }
}

#[test]
fn a_finger_carries_only_food_that_it_has_tapped() {
    let mut app = open("scene=figure-4.4");
    let food = |app: &App| snake(app).game().world().food()[0].at;
    let (from, to) = (food(&app), Cell::new(0, 0));
    swipe(&mut app, from, to, Touch::Up);
    assert!(food(&app) == from && snake(&app).timeline().changes().is_empty());
    swipe(&mut app, from, from, Touch::Up);
    assert!(snake(&app).held_food.is_some());
    swipe(&mut app, from, to, Touch::Up);
    assert_eq!(food(&app), to);
}

#[test]
fn a_finger_that_scrolls_over_a_figure_of_the_lab_leaves_it_as_it_was() {
    let mut app = open("board=small&start=0,0&tick=3");
    let before = (app.address(), app.pictures());
    for (from, end) in
        itertools::iproduct!([Cell::new(0, 0), Cell::new(1, 1)], [Touch::Up, Touch::Cancel])
    {
        swipe(&mut app, from, Cell::new(1, 3), end);
        assert!((app.address(), app.pictures()) == before, "{from} {end:?}");
    }
    // With a tool in hand the finger paints, but a stroke that becomes a pinch still leaves no trace.
    click(&mut app, "blocked");
    swipe(&mut app, Cell::new(1, 1), Cell::new(1, 3), Touch::Cancel);
    assert_eq!(app.address(), before.0);
}

#[test]
fn digits_switch_the_overlays_that_are_offered_and_o_always_does_something() {
    let mut app = open("seed=1&tick=3");
    assert!(app.action_of_key(key("Digit5")).is_none());
    press(&mut app, &["KeyO"]);
    assert_eq!(snake_screen(&app).options.overlays, ["blocked"]);
    let mut app = open("seed=1&tick=3&overlay=sight");
    press(&mut app, &["KeyO"]);
    assert_eq!(snake_screen(&app).options.overlays, ["blocked"]);
}

#[test]
fn the_phones_menu_leads_out_of_a_challenge_an_editor_and_a_lesson() {
    for (address, tab) in [
        ("?scene=pile-up", "snake"),
        ("?edit=tree", "snake"),
        ("?lesson=fog", "learn"),
        ("?game=graph", "lab"),
    ] {
        let mut window = Window::open(address);
        assert_ne!(value_of(&window.app, "game"), tab, "a menu reports only a change");
        assert_eq!(value_of(&window.enter("game", tab).app, "game"), tab, "{address}");
    }
}

#[test]
fn a_wall_is_searched_from_either_of_its_sides() {
    let level = r#"{"rows":1,"cols":3,"vision":2,"max_turns":9,"agents":[1],"goals":[2],"edges":[{"tile":1,"side":"E","kind":"hidden-door"},{"tile":1,"side":"W","kind":"wall"}]}"#;
    for offset in [-0.1, 0.1] {
        let mut app = open(&format!("team=human&level={level}"));
        let at = hex(&app).game().known_map().grid.middle(1, Side::East) + Point::new(offset, 0.0);
        app.update(MatchMessage::Grab.into());
        stroke(&mut app, at, at);
        wait(&mut app, 1.0, 10.0);
        assert!(said(&app).contains("finds a hidden door"), "{}", said(&app));
    }
}
