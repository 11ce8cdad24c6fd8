//! The search lab and the experiments.

use fantoccini::key::Key;
use vivarium::base::geometry::Point;

use crate::common;
use crate::common::Scratch;
use crate::hosting::catch_downloads;
use crate::page::Page;
use crate::rewind::{drop_file, shared_link};

crate::tests![
    mouse_finger_and_keys_paint_a_board_that_travels_in_a_link,
    an_experiment_gives_the_command_lines_csv,
    a_paused_game_asks_for_no_frames,
    a_game_tree_is_stepped_reordered_and_quizzed_with_keys_and_clicks,
];

fn mouse_finger_and_keys_paint_a_board_that_travels_in_a_link(page: &Page) {
    page.open("board=...../...../.....&start=0,0&goal=4,0");
    let cell =
        |x: f64, y: f64| page.pixel_in_picture(Point::new(5.9, 3.9), Point::new(x - 1.8, y - 0.8));
    let says = |cost: &str| page.wait_for(&format!("$('.title').textContent.includes('{cost}')"));
    page.drag(&[cell(2.0, 0.0), cell(2.0, 1.0)]);
    says("Cost 8,");
    page.swipe(&[cell(4.0, 0.0), cell(4.0, 1.0), cell(4.0, 2.0)]);
    says("Cost 6,");
    page.press([Key::Down, Key::Down, Key::Enter]);
    says("No path");
    page.visit_game(&shared_link(page));
    says("No path");

    drop_file(page, "a.map", "type octile\r\nheight 2\r\nwidth 200\r\nmap\r\n");
    assert!(page.text(".toast").starts_with("a.map: "));
    drop_file(page, "b.map", "type octile\r\nheight 1\r\nwidth 3\r\nmap\r\n...\r\n");
    says("Cost ");
}

fn an_experiment_gives_the_command_lines_csv(page: &Page) {
    let (conditions, folder) = ("team=expert,ticks=90;game=hex,team=expert", Scratch::new());
    common::printed(&format!(
        "experiment --compare {conditions} --seeds 1..3 --csv {}",
        folder.path("a")
    ));
    page.open(&format!("compare={conditions}&seeds=1..3"));
    catch_downloads(page);
    page.click("[name=run]");
    page.wait_for("$('progress').value == 6");
    page.wait_for("$('.chart thead').textContent.includes('Score, or hex turns')");
    page.click("[name=save]");
    assert_eq!(
        page.wait_for("window.saved?.text"),
        std::fs::read_to_string(folder.path("a")).unwrap()
    );
    page.click(".condition");
    page.click(".chips button");
    page.wait_for("game.dataset.state == 'playing' && $('.board')");
}

fn a_paused_game_asks_for_no_frames(page: &Page) {
    page.open("size=100&snakes=100&food=125&player=nearest&overlay=blocked&autoplay");
    let frames_asked = || {
        page.run(
            "const ask = requestAnimationFrame; let count = 0;
             window.requestAnimationFrame = work => (count++, ask(work));
             return new Promise(done => setTimeout(() => { window.requestAnimationFrame = ask; done(count) }, 700))",
        )
    };
    assert_ne!(frames_asked(), 0);
    page.click("[data-main]");
    page.wait_for_state("paused");
    // The last move may still be gliding.
    assert!((0..10).any(|_| frames_asked() == 0));
}

fn a_game_tree_is_stepped_reordered_and_quizzed_with_keys_and_clicks(page: &Page) {
    page.open("game=game-tree&tick=8");
    let says = |words: &str| page.wait_for(&format!("$('.hands').textContent.includes('{words}')"));
    page.run("$('.board').focus()");
    page.press([Key::PageDown]);
    says("prunes F.2 and F.3");
    page.press([Key::Down, Key::Down]);
    page.click("[name=later]");
    says("visited 19 of the 23 nodes");
    page.click("[name=quiz]");
    page.click("[name=check-guess]");
    says("1 right out of 1");
}
