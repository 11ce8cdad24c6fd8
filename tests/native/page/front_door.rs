//! The first screen, and the header's places.

use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::ui::picture::Shape;
use vivarium::ui::{App, Colour, PlayState};

use crate::common::page::*;
use crate::common::window::Window;

fn has_red_cells(app: &App) -> bool {
    let is_red = |shape: &Shape| matches!(shape, Shape::Rects { fill, corners, .. } if *fill == Colour::BLOCKED && !corners.is_empty());
    app.pictures()[0].shapes.iter().any(is_red)
}

#[test]
fn it_says_what_this_is_beside_a_demo_that_shows_the_agents_thinking() {
    let mut window = Window::open("");
    let words = said(&window.app);
    assert!(
        ["Learn game AI", "Planned path", "Easy", "Hardest"].iter().all(|it| words.contains(it)),
        "{words}"
    );
    assert!(has_red_cells(&window.app) && has_red_cells(&window.click("expert").app));
    // The match itself starts plain, with one key.
    assert_eq!(window.press(&[" "]).app.readout().play, PlayState::Countdown(3));
    assert!(!has_red_cells(&window.app) && has_red_cells(&window.click("overlay").app));
}

#[test]
fn its_overlay_switch_is_true_to_the_demo() {
    let mut window = Window::open("");
    for is_on in [true, false, true] {
        assert_eq!(
            control(&window.app, "overlay").attribute("aria-pressed"),
            Some(&is_on.to_string()[..])
        );
        assert_eq!(has_red_cells(&window.app), is_on);
        window.click("overlay");
    }
}

#[test]
fn an_address_or_an_embed_shows_only_the_overlays_that_it_asks_for() {
    for address in ["?overlay=none", "?overlay=paths", "?player=nearest&autoplay", "?seed=1&tick=5"]
    {
        assert!(!has_red_cells(&Window::open(address).app), "{address}");
    }
    assert!(!has_red_cells(&open("")) && !said(&open("")).contains("Learn game AI"));
    assert_eq!(hex_screen(&Window::open("?game=hex").app).options.overlays, [""; 0]);
}

#[test]
fn watching_shows_the_thinking_until_a_person_plays_again() {
    let mut window = Window::open("?ticks=6");
    assert_eq!(snake_screen(&window.click("watch").app).options.overlays, ["blocked", "paths"]);
    assert!(has_red_cells(&window.app) && window.app.readout().play.is_running());
    // The switch stays in sight on every tab of the inspector.
    assert!(has_control(&window.click("Why").app, "overlay"));
    assert!(!has_red_cells(&window.finish().click("Play it yourself").app));
    assert_eq!(
        hex_screen(&window.press(&[" "]).click("hex").app).options.overlays,
        ["blocked", "paths"]
    );
}

#[test]
fn the_first_lesson_is_one_click_away_and_running_python_two() {
    let first = vivarium::tools::lessons::Course::shipped(Lang::En)
        .unwrap()
        .chapters
        .remove(0)
        .lessons
        .remove(0);
    assert!(
        Window::open("").click("course").address().ends_with(&format!("lesson={}", first.name))
    );
    let mut window = Window::open("");
    window.click("python").click("try").with(|app| wait(app, 1.0, 4.0));
    assert!(said(&window.app).contains("I am going for"));
}

#[test]
fn each_screen_is_two_clicks_away_and_the_header_marks_its_place() {
    let ways = [
        ("play", "hex"),
        ("play", "challenges"),
        ("learn", "assignment.rules.remember"),
        ("lab", "search"),
        ("lab", "graph"),
        ("lab", "experiments"),
        ("lab", "snake-rules"),
        ("lab", "hex-level"),
        ("lab", "search-program"),
        ("teach", "mark"),
        ("teach", "tournament"),
    ];
    for (section, screen) in ways {
        let (mut window, section) = (Window::open("?game=lab"), &format!("section-{section}"));
        let before = window.click(section).app.place();
        assert_ne!(window.click(screen).app.place(), before, "{screen}");
        assert_eq!(
            control(&window.app, section).attribute("aria-pressed"),
            Some("true"),
            "{screen}"
        );
        assert_eq!(window.back().app.place(), before);
    }
}

#[test]
fn students_meet_neither_a_lecturers_tools_nor_the_publications() {
    let forbidden =
        regex::Regex::new(r"(?i)thesis|the report\b|thèse|du mémoire|figure[ -]\d|Mark a class")
            .unwrap();
    let addresses = [
        "",
        "?game=lessons",
        "?game=lab",
        "?game=hex",
        "?game=challenges",
        "?scene=figure-4.4&inspect=tree",
        "?edit=tree",
        "?game=hex&edit=tree",
        "?experiment=strategies&seeds=1",
    ];
    for (address, lang) in itertools::iproduct!(addresses, Lang::NAMES) {
        let words = said(&open(&format!("{address}&lang={lang}")));
        assert_eq!(forbidden.find(&words).map(|it| it.as_str()), None, "{address} {lang}");
    }
}

#[test]
fn only_snakes_floor_stays_black_on_a_light_page() {
    for (address, follows) in [
        ("", false),
        ("game=search", true),
        ("game=graph", true),
        ("game=hex", true),
        ("game=search&edit=program", true),
        ("assignment=python", false),
    ] {
        assert_eq!(open(&format!("{address}&theme=light")).has_light_board(), follows, "{address}");
        assert!(!open(&format!("{address}&theme=dark")).has_light_board());
    }
}
