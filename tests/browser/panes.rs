//! The room that an assignment gives its code and its board, and the dividers between them.

use fantoccini::key::Key;

use crate::editor::paste;
use crate::page::Page;
use crate::python::wait_long_for;

crate::tests![
    an_assignment_has_room_for_its_code_and_its_board,
    a_game_trees_menus_stay_in_view_beside_the_code,
    a_divider_is_dragged_and_remembered
];

fn open_fresh(page: &Page, size: (u32, u32), attributes: &str) {
    page.open("");
    page.run("localStorage.clear()");
    page.open_sized(size, attributes);
    page.wait_for("$('.cm-editor')");
}

fn board_side(page: &Page) -> u64 {
    page.ask("Math.min($('.board').offsetWidth, $('.board').offsetHeight)").as_u64().unwrap()
}

/// Says whether a hundred lines of this many columns can be read without scrolling sideways.
fn shows_columns(page: &Page, columns: usize) -> bool {
    paste(page, &format!("{}\n", "#".repeat(columns)).repeat(100));
    page.frames(3);
    page.ask("$('.cm-scroller').scrollWidth <= $('.cm-scroller').clientWidth") == true
}

fn an_assignment_has_room_for_its_code_and_its_board(page: &Page) {
    for name in ["search", "python", "hex"] {
        open_fresh(page, (1366, 768), &format!("assignment={name}"));
        assert!(shows_columns(page, 80) && !shows_columns(page, 100), "{name}");
        assert!(board_side(page) >= 400, "{name}");
        // With a program on it, the board has its controls too.
        page.run("$('[name=back-to-starter]').click(); $('[name=try]').click()");
        wait_long_for(
            page,
            "$('.running-pane .transport') && game.dataset.tick > 0 && !$('.running')",
        );
        assert!(board_side(page) >= 400, "{name}: {}", board_side(page));
    }
    // This is the size of Moodle's player.
    open_fresh(page, (714, 666), "assignment=python");
    assert_eq!(
        page.ask(
            "['.task', '.cm-editor', '[name=try]', '[name=check]'].every(it => $(it).offsetWidth)"
        ),
        true
    );
    page.click("[name=show-code]");
    assert!(shows_columns(page, 80));
    page.click("[name=try]");
    assert!(board_side(page) >= 300 && page.ask("$('.cm-editor').offsetWidth > 350") == true);
}

fn a_game_trees_menus_stay_in_view_beside_the_code(page: &Page) {
    open_fresh(page, (1366, 768), "gametree=exercise-1 edit=program");
    // This size overflows WebKit's window, at whose edge a real click misses the button.
    page.run("$('[name=try]').click()");
    wait_long_for(page, "$('.findings') !== null");
    assert_eq!(page.ask("$('[name=algorithm]').offsetHeight > 0"), true);
    assert_eq!(
        page.ask("$('.game-tree .side').scrollHeight - $('.game-tree .side').clientHeight"),
        0
    );
}

fn a_divider_is_dragged_and_remembered(page: &Page) {
    open_fresh(page, (1220, 560), "assignment=python");
    let width =
        |slot: &str| page.ask(&format!("$('[data-slot={slot}]').offsetWidth")).as_i64().unwrap();
    let (before, (x, y)) = (width("guide"), page.middle_of("$('[name=guide-size]')"));
    page.drag(&[(x, y), (x + 40.0, y), (x + 100.0, y + 30.0)]);
    assert!((width("guide") - before - 100).abs() <= 2, "{before} {}", width("guide"));
    page.press([Key::Left]);
    assert!((width("guide") - before - 76).abs() <= 3);
    page.run("$('[name=fold-board]').click()");
    let widths = ["guide", "code", "board"].map(width);
    assert!(widths[2] < 40);
    page.reload();
    assert_eq!(["guide", "code", "board"].map(width), widths);
    page.run("localStorage.clear()");
}
