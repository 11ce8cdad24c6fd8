//! Measure plays the board that is in the editor, and loses no experiment of one's own.

use vivarium::base::settings::Settings;
use vivarium::games::snake::reasoning::editor::RulesEditor;
use vivarium::ui::{Action, App, Host, WorkEditor};

use crate::common::page::*;
use crate::common::window::Window;

fn conditions(window: &Window) -> Vec<String> {
    experiment(&window.app)
        .results()
        .experiment
        .conditions
        .iter()
        .map(|it| it.words.clone())
        .collect()
}

fn board(window: &Window) -> Settings {
    window.app.screen().unwrap().settings().without(&["work", "program", "tree"])
}

#[test]
fn measure_keeps_the_board_and_edit_brings_it_back() {
    for (address, kept, edit) in [
        (
            "?edit=program&sight=4&scene=rooms&player=expert&seed=7",
            "sight=4 scene=rooms player=expert",
            "edit-program",
        ),
        (
            "?edit=program&role=player&team=expert&loss=20",
            "side=player team=expert loss=20",
            "edit-player",
        ),
        ("?edit=tree&sight=4&player=novice", "sight=4 player=novice", "edit-tree"),
        ("?edit=program&level=fog", "level=fog", "edit-program"),
    ] {
        for reloads in [false, true] {
            let mut window = Window::open(address);
            let before = board(&window);
            window.with(|app| click(app, "measure")).click("Cancel");
            for word in kept.split(' ') {
                assert!(
                    conditions(&window)[..3].iter().all(|it| it.split(' ').any(|it| it == word)),
                    "{:?}",
                    conditions(&window)
                );
            }
            if reloads {
                window.reload();
            }
            assert_eq!(board(window.click(edit)), before, "{address}");
        }
    }
}

#[test]
fn a_level_of_ones_own_is_measured_beside_generated_ones() {
    let mut window = Window::open("?edit=level");
    let level = levels(&window.app).level().clone();
    window.click("report").click("build").click("measure").click("Cancel");
    let page = said(&window.app);
    assert!(
        page.contains("Classic team,")
            && page.contains("your own level")
            && !page.contains("team team"),
        "{page}"
    );
    let all = &experiment(&window.app).results().experiment.conditions;
    assert_eq!(
        Vec::from_iter(all.iter().map(|it| it.is_fixed())),
        [true, true, true, false, false, false]
    );
    assert_eq!(**hex(&open(&all[0].settings(1).to_link())).game().world().level(), level);
}

#[test]
fn the_rules_editor_shows_the_beliefs_that_its_rules_lead_to() {
    let mut window = Window::open("?scene=hearsay&tick=8&agent=blue&inspect=beliefs");
    let false_beliefs = |window: &Window| said(&window.app).matches("False: it is gone").count();
    let in_match = false_beliefs(&window);
    assert!(in_match > 0);
    assert_eq!(false_beliefs(window.click("edit-rules")), in_match);
    window
        .click("try")
        .press(&[" "])
        .press(&["PageDown"; 8])
        .with(|app| app.update(Action::set("agent", "blue")));
    window.with(|app| app.update(Action::set("inspect", "beliefs")));
    assert_eq!(false_beliefs(window.click("edit-rules")), in_match);

    let gossip = screen::<RulesEditor>(&window.app).unwrap().text().to_owned();
    let cure = "tell_empty(X,Y,T) :- missing(X,Y), now(T).\nold(X,Y,T) :- food(X,Y,_,T), empty(X,Y,U), U > T.";
    assert_eq!(false_beliefs(window.enter("source", &format!("{gossip}\n{cure}"))), 0);
    assert_eq!(
        conditions(window.click("measure"))[..2],
        ["team=gossip scene=hearsay sight=4", "rules=own scene=hearsay sight=4"]
    );
}

#[test]
fn rules_are_measured_against_those_that_they_began_as() {
    Window::open("?edit=rules").enter("from", "gossip").enter("source", "want(1,1,1).");
    assert_eq!(conditions(Window::open("?edit=rules").click("measure"))[0], "team=gossip sight=5");
    assert_eq!(
        conditions(Window::open("?edit=rules&team=reasoner&sight=5").click("measure"))[0],
        "team=reasoner sight=5"
    );
}

#[test]
fn slow_rules_reach_their_tick_over_several_frames() {
    let mut app = App::new(
        registry(),
        Host { now_ms: slow_clock, ..host() },
        Settings::from_query("edit=rules&tick=200"),
    );
    assert_eq!(app.state(), "loading");
    wait(&mut app, 2.0, 10.0);
    assert_eq!(said(&app), said(&open("edit=rules&tick=200")));
}

#[test]
fn changing_a_presets_conditions_keeps_ones_own_experiment() {
    let mut window = Window::open("?experiment=custom");
    window.enter("compare", "ticks=5").enter("compare", "ticks=5\nticks=6");
    window.click("cooperation").click("change-conditions").enter("compare", "ticks=9").reload();
    assert_eq!(
        said(&window.app).matches("ticks=5").count(),
        1,
        "each change replaces the one before"
    );
    assert_eq!(conditions(window.click("earlier-experiment")), ["ticks=5", "ticks=6"]);
    assert_eq!(conditions(window.click("teams").click("custom")), ["ticks=5", "ticks=6"]);
    assert_eq!(conditions(window.click("earlier-experiment")), ["ticks=9"]);
}

/// Plays until there are this many matches, and leaves the experiment running.
fn running(query: &str, host: &Host, matches: u32) -> App {
    let mut app = App::new(
        registry(),
        Host { now_ms: slow_clock, ..host.clone() },
        Settings::from_query(query),
    );
    while tick(&app) < matches {
        app.advance(16.0);
    }
    app
}

#[test]
fn a_reload_keeps_the_matches_of_a_running_experiment() {
    let (query, host) = ("compare=ticks=5;ticks=6&autoplay", host());
    let mut app = running(query, &host, 7);
    app.update(Action::Unload(None));
    assert_eq!(tick(&running(query, &host, 0)), tick(&app));
}

#[test]
fn luck_is_not_ruled_out_early() {
    let query = "compare=team=nearest,ticks=40;team=isolate,ticks=40&autoplay";
    let page = said(&running(query, &host(), 60));
    assert!(page.contains("too early") && !page.contains("This is unlikely to be luck"), "{page}");
    assert!(said(&running(&format!("{query}&seeds=1..2"), &host(), 4)).contains("too few matches"));
    assert!(
        said(&running(&format!("{query}&seeds=1..30"), &host(), 60))
            .contains("This is unlikely to be luck")
    );
}

#[test]
fn many_settings_that_all_the_conditions_share_are_said_once() {
    let duels = open("experiment=look-ahead");
    assert_eq!(texts_of(&duels, "condition")[0], "red, as the minimax bot, depth 1");
    assert!(
        said(&duels).contains("also has these settings: Nearest team, 2 snakes, 12 × 12 board.")
    );
    assert!(!said(&open("experiment=hex")).contains("also has these settings"));
}
