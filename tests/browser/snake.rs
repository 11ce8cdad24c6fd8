//! Playing Snake.

use fantoccini::key::Key;
use itertools::Itertools;
use serde_json::json;
use vivarium::base::geometry::Direction;
use vivarium::games::snake::{Match, Setup};
use vivarium::sim::Game;

use crate::common;
use crate::page::Page;

crate::tests![
    keys_eat_crash_and_reach_the_result,
    a_match_runs_by_itself_after_the_countdown,
    cells_are_red_only_while_the_overlay_is_on,
    the_checksum_is_the_command_lines,
    a_bad_setting_is_named_with_what_is_allowed,
    swipes_steer_on_a_phone,
];

pub const BLOCKED: [u8; 3] = [0xc8, 0x14, 0x14];

pub fn arrow(direction: Direction) -> Key {
    [Key::Up, Key::Right, Key::Down, Key::Left][direction as usize]
}

/// A native twin shows the way to food; the page gets only keys, and must keep up with it.
fn keys_eat_crash_and_reach_the_result(page: &Page) {
    page.open("seed=3&ticks=60&tick=0");
    page.click(".board");
    let mut twin = Match::new(Setup { seed: 3, ticks: 60, ..Setup::default() });
    let player = |twin: &Match| twin.world().snakes()[0].clone();
    while player(&twin).score <= 0 {
        let orders = twin.decide();
        twin.apply(&orders);
        page.press([arrow(orders[0]), Key::PageDown]);
    }
    assert_eq!(page.data("checksum"), twin.checksum().to_string());
    assert_eq!(page.text(".score .points"), player(&twin).score.to_string());
    assert!(page.text("[role=status]").contains("You: +"));

    page.press([' ']);
    page.wait_for("$('[role=status]').textContent.includes('You: crash')");
    page.wait_for_state("over");
    assert!(page.text(".moments").contains("You crashed"));
    page.click(".cover .primary");
    page.wait_for("game.dataset.tick == 0");
}

fn a_match_runs_by_itself_after_the_countdown(page: &Page) {
    page.open("seed=3");
    assert_eq!((page.data("state"), page.data("tick")), ("ready".into(), "0".into()));
    page.click(":is(.door, .welcome) .primary");
    page.wait_for("$('.count')");
    page.wait_for("game.dataset.tick > 2");
    page.press([' ']);
    assert_eq!(page.data("state"), "paused");
}

fn cells_are_red_only_while_the_overlay_is_on(page: &Page) {
    page.open("seed=3&tick=40");
    page.click(".board");
    assert_eq!(page.pixels_of(BLOCKED), 0);
    page.press(['o']);
    assert!(page.pixels_of(BLOCKED) > 2000);
    page.click(".switches [name=blocked]");
    assert_eq!(page.pixels_of(BLOCKED), 0);
    page.open("seed=3&tick=40&overlay=blocked");
    assert!(page.pixels_of(BLOCKED) > 2000);
}

fn the_checksum_is_the_command_lines(page: &Page) {
    for query in [
        "seed=7&player=nearest",
        "seed=5&player=nearest&team=reasoner&sight=5&bandwidth=3&loss=20&delay=1&rules=taught",
        "seed=4000000000&player=novice&loss=30&delay=2&size=31&snakes=9",
        "seed=2&player=mcts&team=minimax&size=12&ticks=120",
        "seed=3&player=expectimax&team=mcts&depth=2&rollouts=77&sight=4&ticks=120",
    ] {
        let native = common::json(&format!("snake --{}", query.replace('&', " --")));
        page.open(&format!("{query}&speed=100"));
        page.run("game.addEventListener('vivarium-over', event => window.result = event.detail)");
        page.click(":is(.door, .welcome) .primary");
        assert_eq!(
            page.wait_for("window.result && JSON.stringify(result)")
                .as_str()
                .map(|text| text.parse::<serde_json::Value>().unwrap()),
            Some(native.clone())
        );
        assert_eq!(json!(page.data("checksum")), native["checksum"]);
    }
}

fn a_bad_setting_is_named_with_what_is_allowed(page: &Page) {
    page.open("size=0");
    assert_eq!(page.data("state"), "error");
    assert!(
        page.text(".card").contains("size cannot be “0”. Allowed: a whole number from 8 to 256.")
    );
    page.open("team=nope");
    assert!(page.text(".card").contains("team cannot be “nope”. Allowed: thesis, nearest,"));
    page.click(".card .primary");
    page.wait_for_state("ready");
}

/// One swipe is on the board, and one on the scores above it.
fn swipes_steer_on_a_phone(page: &Page) {
    page.open_sized((360, 640), "seed=3 snakes=1 size=100 speed=0.5");
    page.swipe(&[page.middle_of("$(':is(.door, .welcome) .primary')")]);
    page.wait_for_state("playing");
    let let_it_turn = || page.wait_for(&format!("game.dataset.tick > {} + 1", page.data("tick")));
    let ((x, y), (left, top)) = (page.middle_of("$('.board')"), page.middle_of("$('.score')"));
    page.swipe(&[(x, y), (x, y - 30.0), (x, y - 60.0)]);
    let_it_turn();
    page.swipe(&[(left, top), (left + 30.0, top), (left + 60.0, top)]);
    let_it_turn();
    page.press([' ']);
    page.click("[aria-label=Share]");
    let link = page.text("textarea[name=link]");
    let app = crate::common::page::open(link.split_once('#').unwrap().1);
    let orders = crate::common::page::snake(&app).playback.timeline.orders();
    let ways = Vec::from_iter(
        orders.iter().map(|tick| tick[0]).skip_while(|&way| way == Direction::Right).dedup(),
    );
    assert_eq!(ways, [Direction::Up, Direction::Right]);
}
