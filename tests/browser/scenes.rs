//! Drawing a scene, and playing challenges.

use fantoccini::key::Key;
use vivarium::base::geometry::{Cell, Point};

use crate::common::solutions::solution;
use crate::page::{Page, Pixel};
use crate::server::PLAIN;
use crate::snake::{BLOCKED, arrow};

crate::tests![
    a_drawn_scene_is_embedded_with_exactly_its_walls_and_bodies_red,
    a_challenge_is_won_by_keys_and_its_stars_are_kept,
    sound_is_made_unless_it_is_muted
];

/// The board of 20 cells, with the wall round it.
const SIDE: f64 = 21.2;

fn pixel_of(page: &Page, cell: (i32, i32)) -> Pixel {
    page.pixel_in_picture(
        Point::new(SIDE, SIDE),
        Cell::from(cell).centre() - Point::new(10.0, 10.0),
    )
}

/// A snake's spheres leave the corners of its cells in view.
fn red_cells(page: &Page) -> Vec<(i32, i32)> {
    page.frames(3);
    let cells = page.run(&format!(
        "const board = $('.board'), scale = Math.min(board.width, board.height) / {SIDE}, cells = [];
         const pixel = (x, y) => board.getContext('2d').getImageData(board.width / 2 + (x - 10) * scale, board.height / 2 + (y - 10) * scale, 1, 1).data;
         for (let y = 0; y < 20; y++) for (let x = 0; x < 20; x++)
           if ([0.09, 0.91].some(dx => [0.09, 0.91].some(dy => {BLOCKED:?}.every((value, at) => pixel(x + dx, y + dy)[at] == value)))) cells.push([x, y]);
         return cells"
    ));
    serde_json::from_value(cells).unwrap()
}

fn a_drawn_scene_is_embedded_with_exactly_its_walls_and_bodies_red(page: &Page) {
    page.open("edit=scene");
    page.run("const menu = $('[name=from]'); menu.value = 'empty'; menu.dispatchEvent(new Event('change', {bubbles: true}))");
    for (tool, from, to) in [
        ("block", (9, 4), (9, 7)),
        ("red", (3, 10), (5, 10)),
        ("blue", (15, 12), (13, 12)),
        ("gold", (12, 5), (12, 5)),
    ] {
        page.click(&format!(".tools [name={tool}]"));
        page.drag(&[pixel_of(page, from), pixel_of(page, to)]);
    }
    page.click("[name=blocked]");
    page.click("[aria-label=Share]");
    let element = page.text("textarea[name=element]");
    page.host(PLAIN, &element);
    page.wait_for_state("paused");
    assert_eq!(
        red_cells(page),
        [(9, 4), (9, 5), (9, 6), (9, 7), (3, 10), (4, 10), (5, 10), (13, 12), (14, 12), (15, 12)]
    );
}

fn a_challenge_is_won_by_keys_and_its_stars_are_kept(page: &Page) {
    page.open("game=challenges");
    page.click("[name='snake.shut-the-door']");
    page.wait_for("$('.targets')");
    let turns = solution("shut-the-door");
    page.press((0..60).flat_map(|tick| {
        turns.get(&tick).map(|&way| arrow(way)).into_iter().chain([Key::PageDown])
    }));
    page.wait_for("$('.card .stars').ariaLabel == '3 of 3 stars'");
    page.open("game=challenges");
    assert_eq!(page.ask("$(`[name='snake.shut-the-door'] .stars`).ariaLabel"), "3 of 3 stars");
}

fn sound_is_made_unless_it_is_muted(page: &Page) {
    let asks_for_audio = || {
        page.open("seed=3");

        // A machine with no speakers never gets as far as a note, but is asked to start.
        page.run(
            "window.asked = 0; for (const name of ['resume', 'createOscillator']) {
            const real = AudioContext.prototype[name];
            AudioContext.prototype[name] = function () { window.asked++; return real.call(this) } }",
        );
        page.click(":is(.door, .welcome) .primary");
        page.wait_for("game.dataset.tick > 0");
        page.ask("asked") != 0
    };
    assert!(asks_for_audio());
    page.click("[name=sound]");
    assert!(!asks_for_audio());
    page.click("[name=sound]");
}
