//! The hex game.

use vivarium::base::geometry::{HexGrid, Point, Tile};
use vivarium::games::hex::shipped_level;

use crate::common;
use crate::page::Page;
use crate::snake::BLOCKED;

crate::tests![the_team_wins_as_on_the_command_line, clicks_win_a_level];

fn the_team_wins_as_on_the_command_line(page: &Page) {
    let native = common::json("hex maze");
    page.open("level=maze&speed=100&theme=dark");
    page.run("game.addEventListener('vivarium-over', event => window.result = event.detail)");
    assert_eq!(page.pixels_of(BLOCKED), 0);
    page.click("[name=blocked]");
    assert!(page.pixels_of(BLOCKED) > 0);
    page.click(".caption .primary");
    let result = page.wait_for("window.result");
    assert_eq!((&result["outcome"], &result["orders"]), (&"won".into(), &native["orders"]));
    assert_eq!(native["checksum"], page.data("checksum"));
    assert!(page.text(".card h2").starts_with("Won in"));
}

/// Clicks a point of a map that is drawn with a margin of a quarter of a tile.
pub fn click_map(page: &Page, grid: HexGrid, point: Point) {
    page.click_picture(grid.extent() + Point::new(0.5, 0.5), point - grid.extent() * 0.5);
}

fn clicks_win_a_level(page: &Page) {
    let grid = shipped_level("helper").unwrap().grid;
    let click = |tile: Tile| click_map(page, grid, grid.centre(tile));
    page.open("level=helper&speed=4");
    page.click("[name=hands]");
    click(13);
    page.click("[name=go]");
    assert_eq!(page.text(".refusal"), "A cannot move E: the door is shut.");
    for _ in 0..3 {
        page.click("[name=undo]");
    }
    click(13);
    click(33);
    page.wait_for("game.dataset.tick == 4 && game.dataset.state == 'paused'");
    click(28);
    assert_eq!(page.text(".card h2"), "Won in 9 turns");
    assert!(page.text(".result").contains("Classic team10 turns"));
}
