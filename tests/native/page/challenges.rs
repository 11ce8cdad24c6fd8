//! Stars, best scores and their map.

use vivarium::base::geometry::Direction;
use vivarium::games::hex::LEVEL_NAMES;
use vivarium::ui::challenges::Best;
use vivarium::ui::match_screen::{MatchMessage, ShownMatch};
use vivarium::ui::{App, Scope, StorageFault};

use crate::common::page::*;
use crate::common::solutions::solution;
use crate::common::window::{Window, storage};

fn play(app: &mut App, turn_on: impl Fn(u32) -> Option<Direction>) {
    while app.state() != "over" {
        turn_on(tick(app)).into_iter().for_each(|way| app.update(MatchMessage::Arrow(way).into()));
        app.update(MatchMessage::StepForward.into());
    }
}

fn solve(app: &mut App) {
    let turns = solution("pile-up");
    play(app, |tick| turns.get(&tick).copied());
}

fn stars(app: &App, id: &str) -> Option<u8> {
    app.page.progress.best(id).map(|best| best.stars)
}

#[test]
fn stars_are_kept_through_a_worse_try_a_reload_and_another_tab() {
    let mut window = Window::open("?game=challenges");
    let other_tab = window.duplicate();
    window.click("snake.pile-up").with(|app| play(app, |_| None));
    window.click("Play again").with(solve);
    assert!(said(&window.app).contains("Your best yet!"));
    window.click("Play again").with(|app| play(app, |_| None));
    assert!(said(&window.app).contains("Your best: 4 collisions."));
    assert!(said(&other_tab.app).contains("3 of 108 stars"));
    assert_eq!(stars(&window.reload().app, "snake.pile-up"), Some(3));
    window.click("next");
    assert_eq!(snake(&window.app).scene().unwrap().name, Some("big-eyes"));
}

#[test]
fn a_changed_challenge_a_bot_and_a_finished_replay_keep_no_stars() {
    for query in ["ticks=200", "player=expert", "team=isolate", "seed=9", "tick=80"] {
        let mut app = open(&format!("scene=pile-up&{query}"));
        play(&mut app, |_| None);
        assert_eq!(stars(&app, "snake.pile-up"), None, "{query}");
        assert!(said(&app).contains("Stars are kept only when"), "{query}");
    }
    let mut app = open("scene=pile-up");
    solve(&mut app);
    let mut watcher = open(&app.screen().unwrap().shared(Scope::Moment).to_link());
    watcher.update(MatchMessage::Seek(0).into());
    play(&mut watcher, |_| None);
    assert_eq!((stars(&app, "snake.pile-up"), stars(&watcher, "snake.pile-up")), (Some(3), None));
}

#[test]
fn without_storage_stars_last_as_long_as_the_page_which_says_so() {
    storage().fault.set(Some(StorageFault::Blocked));
    let mut window = Window::open("?scene=pile-up");
    window.with(solve).click("map");
    assert!(
        said(&window.app).contains("3 of 108 stars")
            && said(&window.app).contains("not keeping your stars")
    );
}

#[test]
fn the_hint_is_the_overlay_and_the_lesson_opens() {
    let mut app = open("scene=manhunt");
    assert!(
        snake_screen(&app).options.overlays.is_empty()
            && !said(&app).contains("spoils their plans")
    );
    click(&mut app, "hint");
    assert_eq!(snake_screen(&app).options.overlays, ["paths", "messages"]);
    assert!(said(&app).contains("spoils their plans"));
    click(&mut app, "lesson");
    assert!(said(&app).contains("Ganging up"));
}

#[test]
fn a_plain_match_keeps_a_best_score_for_each_team_and_arena() {
    let mut app = open("scene=ring&team=nearest");
    play(&mut app, |_| None);
    let score = snake(&app).game().world().snakes()[0].score;
    assert_eq!(app.page.progress.best("snake.ring.nearest"), Some(Best { stars: 0, score }));
    assert_eq!(app.page.progress.best("snake.ring.thesis"), None);
}

#[test]
fn a_hex_level_won_in_par_has_three_stars() {
    assert!(
        LEVEL_NAMES
            .iter()
            .all(|name| hex(&open(&format!("level={name}&team=human"))).par().is_some())
    );
    let mut app = open("level=door&team=human");
    let goal = hex(&app).game().known_map().grid.centre(11);
    touch(&mut app, vivarium::ui::Touch::Up, goal);
    wait(&mut app, 5.0, 10.0);
    assert_eq!(
        app.page.progress.best("hex.door"),
        Some(Best { stars: 3, score: hex(&app).par().unwrap() as i32 })
    );
    assert!(hex(&app).is_over());
}
