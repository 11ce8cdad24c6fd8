//! The Look-ahead tab shows the tree that was searched, and the board shows the node that is chosen.

use vivarium::base::settings::Settings;
use vivarium::ui::App;
use vivarium::ui::match_screen::MatchMessage;

use crate::common::page::*;
use crate::common::window::Window;
use crate::scenes::scene_file;

/// Yellow and Red are each one step from the gold.
fn link(query: &str) -> String {
    let scene =
        scene_file(&["........", "........", "........", ">Y5R<...", "........", ".......1"], "");
    Settings::from_query(&format!("player=nearest&seed=1&inspect=look-ahead&{query}"))
        .with_file("scene", &scene)
        .to_link()
}

fn is_drawn(app: &App, words: &str) -> bool {
    lettering(&app.pictures()[0]).iter().any(|it| it.0.contains(words))
}

#[test]
fn choosing_a_node_draws_its_position_and_adds_up_its_evaluation() {
    let mut window = Window::open(&link("team=minimax&depth=1"));
    assert!(
        said(&window.app).contains("it moves first, Red replies")
            && !is_drawn(&window.app, "Imagined")
    );
    assert!(is_drawn(&window.click("future-r").app, "before the tick is applied"));

    // Both heads enter the gold's cell: −10 for its own crash, and 3 for Red's.
    let app = &window.click("future-rl").app;
    assert!(
        is_drawn(app, "1 tick from now") && texts_of(app, "terms")[0].ends_with("Evaluation−7.00")
    );
    assert!(
        window.address().contains("future=0%3Arl")
            && is_drawn(&window.reload().app, "1 tick from now")
    );

    assert!(!is_drawn(&window.click("future-rl").app, "Imagined"), "a second click lets go");
    window.click("future-r").with(|app| press(app, &["PageDown"]));
    assert!(!is_drawn(&window.app, "Imagined"), "the choice was about another tick");
}

#[test]
fn a_pruned_move_says_why_it_cannot_matter() {
    let mut window = Window::open(&link("team=minimax&depth=2"));
    let pruned = controls(&window.click("future-r").app)
        .into_iter()
        .find(|it| it.attribute("data-pruned").is_some())
        .unwrap();
    let said = said(&window.with(|app| activate(app, &pruned)).app);
    assert!(said.contains("already worth −7.00 or less, and Yellow can make sure of"), "{said}");
}

#[test]
fn a_link_to_a_node_that_is_not_there_says_so() {
    for future in ["0:lllx", "r", "now:r"] {
        let app = Window::open(&link(&format!("team=minimax&future={future}"))).app;
        assert!(
            said(&app).contains("is not in the tree") && !is_drawn(&app, "Imagined"),
            "{future}"
        );
    }
}

#[test]
fn a_search_on_the_last_tick_is_made_only_once() {
    let mut window = Window::open(
        "?snakes=2&size=12&player=nearest&seed=4&team=minimax&ticks=1&inspect=look-ahead",
    );
    let summary = said(&window.app);
    assert!(summary.contains("searched 3 positions. The match ends there."), "{summary}");
    assert!(!summary.contains("its limit") && !summary.contains("is worth nothing"));
    let first =
        controls(&window.app).into_iter().find(|it| it.attribute("data-open").is_some()).unwrap();
    assert!(said(&window.with(|app| activate(app, &first)).app).contains("is worth nothing"));
}

#[test]
fn a_rollout_is_stepped_through_its_four_phases() {
    let mut window = Window::open(&link("team=mcts&rollouts=5"));
    let first_move = |window: &Window| texts_of(&window.app, "branch").remove(0);
    let phases = [(); 4].map(|()| first_move(window.click("next-phase")));
    assert_eq!(phases[..3], ["rightnot tried", "rightnew", "rightnew"]);
    assert!(
        phases[3].ends_with("1 visit")
            && said(&window.reload().app).contains("counts one more visit")
    );
    assert!(said(&window.enter("rollout", "3").app).contains("UCT\u{a0}"));
    assert!(said(&window.click("all-rollouts").app).contains("played 5 rollouts"));
}

#[test]
fn the_tab_and_the_settings_are_offered_only_where_an_agent_searches() {
    let offers = |query: &str| {
        let mut app = open(query);
        let has_tab = has_control(&app, "tab-look-ahead");
        click(&mut app, "Settings");
        [has_tab, has_control(&app, "depth"), has_control(&app, "rollouts")]
    };
    assert_eq!(
        ["", "player=minimax", "team=mcts"].map(offers),
        [[false; 3], [true, true, false], [true; 3]]
    );
}

#[test]
fn a_fork_can_change_the_depth_and_its_link_keeps_the_change() {
    let mut window = Window::open("?player=minimax&seed=1&tick=5&agent=red&inspect=look-ahead");
    window.with(|app| app.update(MatchMessage::Fork("depth", "1".into()).into())).reload();
    assert!(said(&window.app).contains("Red looked 1 tick ahead"));
}

#[test]
fn why_says_when_the_limit_has_stopped_a_search() {
    let why = |depth| {
        said(&open(&format!("team=expectimax&size=10&seed=1&tick=2&inspect=why&depth={depth}")))
    };
    assert!(
        why(8).contains("its limit in this match is 30000 positions")
            && !why(2).contains("its limit")
    );
}
