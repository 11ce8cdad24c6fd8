//! The panes in which a student works, and what an assignment keeps out of them.

use vivarium::ui::panes::Slot;
use vivarium::ui::{App, Preferences};

use crate::common::page::*;
use crate::common::window::Window;

fn front(app: &App) -> String {
    elements(&app.view()).iter().find_map(|it| it.attribute("data-front")).unwrap().into()
}

#[test]
fn sizes_and_folds_are_remembered_on_another_screen_and_after_a_reload() {
    Window::open("?assignment=python")
        .enter("board-size", "41.26")
        .enter("guide-size", "-3")
        .click("fold-console");
    let mut window = Window::open("?edit=program");
    let size = |window: &Window, name| {
        control(&window.app, name).attribute("aria-valuenow").unwrap().to_owned()
    };
    assert_eq!([size(&window, "board-size"), size(&window, "guide-size")], ["41.3", "12"]);
    assert!(has_control(&window.app, "unfold-console"));
    assert_eq!(size(window.enter("board-size", "").reload(), "board-size"), "30.5");
    // A failure must not be hidden in a folded console.
    assert!(!has_control(
        &window.enter("source", "oops(").click("try").finish().app,
        "unfold-console"
    ));
}

#[test]
fn a_stored_layout_opens_whole() {
    let layout = Preferences::read(include_str!("../../fixtures/v1-panes/preferences.json")).layout;
    assert_eq!(
        (layout.size(Slot::Board), layout.is_folded(Slot::Guide), layout.is_folded(Slot::Code)),
        (41.3, true, false)
    );
}

#[test]
fn running_brings_the_board_to_the_front_and_checking_the_task() {
    let mut window = Window::open("?assignment=search");
    assert_eq!(front(&window.app), "task");
    assert_eq!(front(&window.click("try").finish().app), "board");
    assert_eq!(
        front(&window.click("show-reference").click("fold-guide").click("check").finish().app),
        "task"
    );
    assert!(!has_control(&window.app, "unfold-guide"));
}

#[test]
fn an_assignment_shows_our_search_only_once_the_student_has_run_theirs() {
    let has_figures =
        |window: &Window| lettering(&window.app.pictures()[0]).iter().any(|it| it.0 == "27");
    let mut window = Window::open("?assignment=search");
    for source in [None, Some("def search(problem): 1 / 0")] {
        source.inspect(|source| _ = window.enter("source", source).click("try").finish());
        assert!(!has_figures(&window) && !has_control(&window.app, "our-search"));
        assert!(!said(&window.app).contains("Cost 27"), "{}", said(&window.app));
    }
    window.click("back-to-starter").click("try").finish();
    assert!(!has_figures(&window) && !said(&window.app).contains("a cell shows"));
    assert!(has_figures(window.click("our-search")) && said(&window.app).contains("a cell shows"));
    assert!(
        ["Wall", "algorithm", "board", "measure", "close", "from"]
            .iter()
            .all(|it| !has_control(&window.app, it))
    );
}

#[test]
fn an_assignment_never_shows_the_team_that_stands_in_for_the_program() {
    for address in ["?assignment=python", "?assignment=hex", "?assignment=protocol"] {
        let mut window = Window::open(address);
        let bare = window.app.pictures();
        assert_eq!(window.press(&["o"]).app.pictures(), bare, "{address}");
        assert!(!has_control(&window.app, "timeline") && !said(&window.app).contains("expanded"));
        let labels = Vec::from_iter(
            controls(&window.click("debug").finish().app).iter().map(|it| it.text()),
        );
        assert!(
            labels.iter().any(|it| it == "Why")
                && labels.iter().all(|it| !["Tree", "A*", "Fork"].contains(&&it[..])),
            "{address}"
        );
    }
}

#[test]
fn a_failed_case_can_be_left_for_the_usual_board() {
    let mut window = Window::open("?assignment=search");
    let size = |window: &Window| window.app.pictures()[0].size;
    let usual = size(&window);
    assert_ne!(size(window.click("check").finish().click("watch").finish()), usual);
    assert!(!said(&window.app).contains("first differ"));
    assert_eq!(size(window.click("leave-case").click("try").finish()), usual);
    assert!(!has_control(&window.app, "leave-case"));
}
