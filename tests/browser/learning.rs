//! Grid worlds, and training a snake.

use fantoccini::key::Key;
use vivarium::base::geometry::Point;

use crate::common::{self, Scratch};
use crate::hosting::catch_downloads;
use crate::page::Page;
use crate::rewind::shared_link;

crate::tests![
    a_grid_world_is_painted_and_stepped_with_mouse_finger_and_keys,
    training_gives_the_command_lines_weights_across_a_reload,
    beside_the_code_no_control_is_covered,
];

fn a_grid_world_is_painted_and_stepped_with_mouse_finger_and_keys(page: &Page) {
    page.open("world=book&noise=0&tick=1");
    let cell =
        |x: f64, y: f64| page.pixel_in_picture(Point::new(4.5, 3.5), Point::new(x - 1.5, y - 1.0));
    let says = |words: &str| page.wait_for(&format!("$('.hands').textContent.includes('{words}')"));
    page.swipe(&[cell(2.0, 0.0)]);
    says("The highest is 0.9, so that is this cell’s value after sweep 2");
    // A control keeps the arrow keys only once a person has used Tab.
    page.press([Key::Tab]);
    page.run("$('[name=discount-slider]').focus()");
    page.press([Key::Left]);
    says("The highest is 0.89,");

    page.click("[name=block]");
    page.drag(&[cell(2.0, 0.0), cell(2.0, 1.0)]);
    page.visit_game(&shared_link(page));
    says("(2,0) is a wall");
}

fn training_gives_the_command_lines_weights_across_a_reload(page: &Page) {
    let folder = Scratch::new();
    common::printed(&format!("learn --seeds 1..6 --save {}", folder.path("a.json")));
    page.open("game=train&pace=full&matches=3");
    page.click("[name=train]");
    page.wait_for_state("over");
    page.wait_for("location.hash.includes('matches=3') && location.hash.includes('learnt=')");
    page.reload();
    page.run("const field = $('[name=matches]'); field.focus(); field.select()");
    page.type_text("6");
    page.press([Key::Enter]);
    page.click("[name=train]");
    page.wait_for("game.dataset.state == 'over' && game.dataset.tick == 6");

    catch_downloads(page);
    page.click("[name=save-learnt]");
    assert_eq!(
        page.wait_for("window.saved?.text"),
        std::fs::read_to_string(folder.path("a.json")).unwrap()
    );
}

fn beside_the_code_no_control_is_covered(page: &Page) {
    for (part, names) in [("features", ["check", "train"]), ("rewards", ["check", "reward-slider"])]
    {
        page.open(&format!("assignment=learning&part={part}"));
        // In a narrow window, the board is in a tab of its own.
        page.run("$('[name=show-board]')?.click()");
        for name in names {
            page.wait_for(&format!(
                "(it => {{
                    const {{ x, y, width, height }} = it.getBoundingClientRect();
                    return it.contains(game.shadowRoot.elementFromPoint(x + width / 2, y + height / 2));
                }})($('[name={name}]'))"
            ));
        }
    }
}
