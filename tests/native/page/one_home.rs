//! The address, Settings and Share all show what is running, and no screen disturbs another.

use vivarium::base::named::Named;
use vivarium::games::snake::Messages;
use vivarium::games::snake::agents::strategies::{ISOLATE, NEAREST, RICHEST};
use vivarium::sim::Game;
use vivarium::ui::WorkEditor;
use vivarium::ui::match_screen::{MatchMessage, ShownMatch};

use crate::common::page::*;
use crate::common::window::Window;

#[test]
fn a_kept_fork_of_snake_has_its_own_settings() {
    let mut window = Window::open("?scene=figure-4.4");
    window.click("Fork the match here").enter("messages", "off").press(&["Escape"]);
    window.with(|app| app.update(MatchMessage::EndFork { keep: true }.into()));
    assert!(window.address().contains("messages=off"), "{}", window.address());
    assert_eq!(value_of(&window.click("Settings").app, "messages"), "off");
    window.press(&["Escape"]).click("Agents send messages");
    assert_eq!(snake(&window.app).setup().messages, Messages::On);
}

#[test]
fn a_kept_fork_of_hex_has_its_own_team() {
    let mut window = Window::open("?level=chain&tick=2");
    window.click("Fork the match here").enter("team", "expert").press(&["Escape"]);
    window.with(|app| app.update(MatchMessage::EndFork { keep: true }.into()));
    assert!(window.address().contains("team=expert"), "{}", window.address());
    assert_eq!(value_of(&window.click("Settings").app, "team"), "expert");
    window.enter("team", "report");
    assert_eq!(hex(&window.app).setup().team.name(), "report");
}

#[test]
fn a_match_outlives_a_visit_to_the_lab_or_to_hex() {
    for way_out in ["lab", "hex"] {
        let mut window = Window::open("?seed=3&tick=9&inspect=search");
        window.press(&["ArrowUp", "PageDown", "PageDown"]);
        let before = snake(&window.app).game().clone();
        window.click(way_out).click("section-play").click("snake");
        assert_eq!(snake(&window.app).game(), &before, "{way_out}");
    }
}

#[test]
fn closing_the_level_editor_leads_to_the_level_that_it_was_opened_from() {
    let mut window = Window::open("?level=chain&tick=3");
    window.click("Settings").click("edit-level").click("close");
    assert_eq!((&hex(&window.app).setup().level.name[..], tick(&window.app)), ("chain", 3));
    let mut window = Window::open("?edit=level&level=fog");
    assert_eq!(hex(&window.click("close").app).setup().level.name, "fog");
}

#[test]
fn playing_again_and_sharing_the_settings_both_start_from_the_start() {
    let mut window = Window::open("?seed=3&tick=350");
    window.click("Share").click("The settings, from the start");
    assert_eq!(tick(&follower(&window.app)), 0);
    window.press(&["Escape"]).press(&["PageDown"; 10]).click("Play again");
    assert_eq!((tick(&window.app), window.address()), (0, "?seed=3"));
}

#[test]
fn a_downloaded_files_attributes_are_only_where_it_opens() {
    let mut window = Window::on_file("team=nearest", "");
    assert_eq!(snake(&window.app).setup().team.name(), "nearest");
    window.click("hex").click("Lab").back();
    assert_eq!(
        (hex(&window.app).setup().team.name(), notice(&window.app)),
        ("report", String::new())
    );
    assert_eq!(window.reload().app.place().unwrap().tab, "hex");
    assert_eq!(
        Window::on_file("game=snake&team=nearest", "?lesson=fog").app.place().unwrap().tab,
        "lessons"
    );
}

#[test]
fn a_reload_keeps_the_students_tree_over_the_lecturers() {
    let mut window =
        Window::on_file("edit=tree&tree=<root><BehaviorTree><Isolate/></BehaviorTree></root>", "");
    window.with(|app| type_tree(app, "<StealFood/>")).reload();
    assert!(trees(&window.app).text().contains("StealFood"));
}

#[test]
fn the_start_screens_inspector_explains_the_match_on_the_board() {
    let on_board = |window: &Window| {
        snake_screen(&window.app).on_boards(&window.app.page).last().unwrap().game().checksum()
    };
    let mut window = Window::open("");
    assert_ne!(on_board(&window), checksum(&window.app), "a demo plays");
    window.with(|app| app.update(vivarium::ui::Action::set("panels", "all"))).click("tab-why");
    assert_eq!(on_board(&window), checksum(&window.app));
}

#[test]
fn a_difficulty_does_not_leak_into_a_scene() {
    let mut window = Window::open("");
    window.click("nearest").click("Settings").enter("scene", "figure-4.2");
    let thoughts = &snake(&window.app).thoughts()[1..];
    let strategies = Vec::from_iter(thoughts.iter().map(|it| it.memory.intent.unwrap().strategy));
    assert_eq!(strategies, [ISOLATE, RICHEST, NEAREST]);
}
