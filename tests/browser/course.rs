//! A student's work: trees and levels.

use fantoccini::key::Key;
use vivarium::base::geometry::{Grid, HexGrid, Side};

use crate::common;
use crate::hex::click_map;
use crate::page::Page;
use crate::rewind::{drop_file, scores, shared_link, stranger};

crate::tests![
    an_edited_tree_is_played_shared_and_replayed,
    a_drawn_level_is_played_shared_and_replayed,
    a_students_words_stay_text,
    a_reload_at_once_after_the_first_edit_keeps_it,
    the_back_button_returns_to_the_match_that_was_left,
];

/// Drafts outlive a test, as they outlive a visit.
fn open_afresh(page: &Page, query: &str) {
    page.open("");
    page.run("localStorage.clear()");
    page.open(query);
}

fn an_edited_tree_is_played_shared_and_replayed(page: &Page) {
    open_afresh(page, "seed=6&ticks=60");
    page.click("[name=build]");
    let node = |kind: &str| {
        let found = format!(
            "[...game.shadowRoot.querySelectorAll('.node')].find(it => it.textContent == '{kind}')"
        );
        page.drag(&[page.middle_of(&found)]);
    };
    node("Isolate");
    page.click("[name=remove]");
    node("NearestFood");
    page.click("[name=BestMeal]");
    page.reload();
    page.click("[name=show-xml]");
    let xml = page.text("[name=xml]");
    assert!(xml.contains("<BestMeal/>") && !xml.contains("<Isolate/>"), "{xml}");

    page.click("[name=try]");
    page.wait_for("game.dataset.tick > 0");
    page.press([Key::Up, Key::Right]);
    page.run("game.setAttribute('speed', 100)");
    page.wait_for_state("over");
    let (link, played) = (shared_link(page), scores(page));
    assert_eq!(common::json(&format!("replay {link}"))["scores"], played);
    assert!(common::printed(&format!("tree show {link}")).contains("BestMeal"));

    let other = stranger(page);
    other.visit_game(&link);
    assert_eq!((scores(&other), other.data("checksum")), (played, page.data("checksum")));
}

fn a_drawn_level_is_played_shared_and_replayed(page: &Page) {
    open_afresh(page, "edit=level&speed=100");
    let grid = HexGrid(Grid { width: 8, height: 6 });
    click_map(page, grid, grid.middle(17, Side::East));
    for (tool, tile) in [("agent", 40), ("goal", 7), ("forbidden", 20)] {
        page.click(&format!("[name={tool}]"));
        click_map(page, grid, grid.centre(tile));
    }
    page.reload();
    page.click("[name=expert]");
    page.wait_for_state("over");
    page.click("[aria-label=Share]");
    page.click("[name=moment]");
    let link = page.text("textarea[name=link]");
    let replayed = common::json(&format!("replay {link}"));
    assert_eq!(
        (&replayed["outcome"], &replayed["checksum"]),
        (&"won".into(), &page.data("checksum").into())
    );
    assert_eq!(replayed["orders"][0].as_array().unwrap().len(), 2);

    let other = stranger(page);
    other.visit_game(&link);
    assert_eq!(other.data("checksum"), page.data("checksum"));
}

fn a_students_words_stay_text(page: &Page) {
    const ATTACK: &str = "<img src=x onerror=window.hacked=1>";
    let is_text = |part: &str, words: &str| {
        page.wait_for(&format!("$('{part}').textContent.includes('{words}')"));
        assert_eq!(page.ask("!$('img') && !window.hacked"), true);
    };
    open_afresh(page, "edit=tree&inspect=tree&player=nearest");
    let escaped = vivarium::base::format::escape(ATTACK);
    let tree = |node: String| format!("<root><BehaviorTree ID='a'>{node}</BehaviorTree></root>");
    drop_file(page, "a.xml", &tree(format!("<Action ID='{escaped}'/>")));
    is_text(".diagram", ATTACK);
    is_text(".status", ATTACK);
    drop_file(page, "b.xml", &tree(format!("<Isolate name='{escaped}'/>")));
    page.wait_for("$('.status.fine')");
    page.click("[name=try]");
    page.wait_for("$('.board')");
    is_text(".diagram", ATTACK);

    let level =
        include_str!("../fixtures/v1/vivarium.level").replace("\"agents\": []", "\"agents\": [1]");
    for name in ["=1+1", ATTACK] {
        page.open("game=hex");
        drop_file(page, "a.json", &level.replace("unfinished", name));
        is_text(".caption", name);
    }
}

fn the_back_button_returns_to_the_match_that_was_left(page: &Page) {
    page.open("seed=6&player=nearest&tick=3");
    page.press([Key::PageDown]);
    page.click("[name=build]");
    page.wait_for_state("ready");
    page.run("history.back()");
    page.wait_for_state("paused");
    assert_eq!(page.data("tick"), "4");
}

/// The first click uses up the address's turn, so the edit that follows is not in it when the page goes.
fn a_reload_at_once_after_the_first_edit_keeps_it(page: &Page) {
    open_afresh(page, "edit=tree&team=nearest");
    let address = page.run(
        "window.isOld = true;
         $('.node').click();
         $('[name=BestMeal]').click();
         location.reload();
         return location.href",
    );
    assert!(!address.as_str().unwrap().contains("work="), "{address}");
    page.wait_for("!window.isOld && game.dataset.state");
    assert!(page.text(".diagram").contains("BestMeal"));
    page.wait_for("location.hash.includes('work=')");
}
