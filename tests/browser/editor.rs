//! The code editor and the debugger, with real keys.

use fantoccini::key::Key;

use crate::common::Scratch;
use crate::page::{EMBED, Page};
use crate::python::{open_editor, wait_long_for};
use crate::server::{STRICT, WATCHED};

crate::tests![
    a_bug_is_typed_found_by_stepping_back_and_mended,
    it_suggests_searches_matches_brackets_and_undoes,
    a_long_line_and_a_file_with_tabs_do_no_harm,
    leaving_it_just_after_a_keystroke_raises_no_error,
    it_works_in_each_form_of_the_game,
    a_visitor_who_only_plays_fetches_neither_it_nor_python,
    without_its_file_a_plain_field_does_the_work,
];

const SOURCE: &str = "[name=source]";

pub fn select_all_code(page: &Page) {
    page.click(".cm-scroller");
    page.press_with(Key::Control, 'a');
}

/// Replaces the text of the open file, as the screen does when a file is opened.
pub fn paste(page: &Page, source: &str) {
    let source = serde_json::json!(source);
    page.run(&format!("const it = $('{SOURCE}'); it.value = {source}; it.dispatchEvent(new Event('input', {{bubbles: true}}))"));
}

/// CodeMirror waits a moment before it looks for suggestions, and another before a key can take one.
fn pause_typing(page: &Page) {
    page.run("return new Promise(go => setTimeout(go, 400))");
}

fn variable(page: &Page, name: &str) -> serde_json::Value {
    page.ask(&format!("[...$('.variables').rows].find(it => it.cells[0].textContent == '{name}')?.cells[1].textContent"))
}

fn a_bug_is_typed_found_by_stepping_back_and_mended(page: &Page) {
    open_editor(page);
    select_all_code(page);
    page.type_text("def act(view):\nmoves = view.legal_moves()\nlast = 2\nlast += view.tick // 5\nreturn moves[last]");
    page.press_with(Key::Control, Key::Return);
    wait_long_for(page, "$('.variables')");
    assert_eq!(page.data("tick"), "5");
    assert_eq!(page.text(".faulty-line.current-line").trim(), "return moves[last]");
    assert!(page.text(".step").contains("IndexError") && variable(page, "last") == "3");

    // Two steps back, `last` is still right, so the line that is about to run is the one that spoils it.
    let checksum = page.data("checksum");
    page.click("[name=line-back]");
    page.press([Key::Left]);
    assert_eq!(page.text(".current-line").trim(), "last += view.tick // 5");
    assert!(variable(page, "last") == "2" && page.data("checksum") == checksum);

    page.click(".current-line");
    page.press([Key::End]);
    page.press([Key::Backspace; 17]);
    page.type_text("= view.tick % 3");
    assert!(page.text(SOURCE).contains("\n    last = view.tick % 3\n"), "{}", page.text(SOURCE));
    page.press_with(Key::Control, Key::Return);
    wait_long_for(page, "game.dataset.state == 'over'");
    assert_eq!(page.ask("!$('.faulty-line') && !$('.debugger')"), true);
}

fn it_suggests_searches_matches_brackets_and_undoes(page: &Page) {
    open_editor(page);
    let starter = page.text(SOURCE);
    select_all_code(page);
    page.type_text("x = len(view.saf");
    assert!(page.text(".cm-completionInfo").contains("legal moves that lead to a free cell"));
    pause_typing(page);
    page.press([Key::Return]);
    assert_eq!(page.text(SOURCE), "x = len(view.safe_moves)");
    page.wait_for("$('.cm-matchingBracket')");

    page.press_with(Key::Control, 'f');
    page.wait_for("$('.cm-search input:focus')");
    page.type_text("len\n");
    assert_eq!(page.text(".cm-searchMatch-selected"), "len");
    page.press([Key::Escape]);
    page.type_text("sum");
    assert_eq!(page.text(SOURCE), "x = sum(view.safe_moves)");

    while page.ask("$('[aria-label=Undo]').disabled") == false {
        page.press_with(Key::Control, 'z');
    }
    assert_eq!(page.text(SOURCE), starter);
    assert!(page.text(".cm-content").contains("def act"));
    page.click("[name=add-file]");
    page.type_text("util\nx = 1");
    assert_eq!(
        (page.text(".files [aria-pressed=true]"), page.text(SOURCE)),
        ("util.py".into(), "x = 1".into())
    );
    pause_typing(page);
    page.press([Key::Escape, Key::Tab]);
    assert_eq!(
        (page.ask("!$('.cm-content:focus')"), page.text(SOURCE)),
        (true.into(), "x = 1".into())
    );
}

fn a_long_line_and_a_file_with_tabs_do_no_harm(page: &Page) {
    open_editor(page);
    paste(page, &format!("def act(view):\n\tx = {}", "1 + ".repeat(60)));
    page.click(".cm-scroller");
    page.press_with(Key::Control, Key::End);
    page.type_text("1");
    let [scroller, gutter] =
        ["cm-scroller", "cm-gutters"].map(|it| format!("$('.{it}').getBoundingClientRect()"));
    let last_line = "(range => (range.selectNodeContents($('.cm-line:last-child')), range.getBoundingClientRect()))(new Range)";
    page.wait_for(&format!(
        "$('.cm-scroller').scrollLeft > 0 && {last_line}.right <= {scroller}.right"
    ));
    page.type_text("\nif x: pass\n");
    page.press([Key::Tab]);
    page.type_text("y");
    assert!(page.text(SOURCE).ends_with("1\n\tif x: pass\n\t\ty"), "{}", page.text(SOURCE));
    page.press([Key::Home, Key::Home]);
    page.wait_for(&format!("{last_line}.left >= {gutter}.right"));
}

fn leaving_it_just_after_a_keystroke_raises_no_error(page: &Page) {
    page.visit_game(&page.server.url(WATCHED, "index.html?edit=chapter"));
    page.click(".cm-scroller");
    // WebDriver's own click would come too late, after the editor had looked for suggestions.
    page.run("game.shadowRoot.addEventListener('keyup', () => $('[name=try]').click())");
    page.type_text("x");
    page.wait_for("!$('.cm-editor')");
    pause_typing(page);
    assert_eq!(page.ask("errors"), serde_json::json!([]));
}

fn it_works_in_each_form_of_the_game(page: &Page) {
    let type_in = |field: &str, text: &str| {
        select_all_code(page);
        page.type_text(text);
        assert_eq!(page.text(field), text);
        page.wait_for(
            "[...$('.cm-line').children].some(it => getComputedStyle(it).color != getComputedStyle($('.cm-line')).color)",
        );
        assert_eq!(page.ask("getComputedStyle($('.cm-scroller')).display"), "flex");
    };
    let folder = Scratch::new();
    for name in ["vivarium.html", "vivarium-python.html"] {
        let path = folder.write(name, std::fs::read(page.server.dist.join(name)).unwrap());
        page.visit_game(&format!("file://{path}?edit=program"));
        type_in(SOURCE, "import math");
    }
    page.visit_game(&page.server.url(STRICT, "?edit=rules"));
    type_in(SOURCE, "% a comment");
    page.host(STRICT, &format!("{EMBED}<vivarium-game edit=tree></vivarium-game>"));
    page.click("[name=show-xml]");
    type_in("[name=xml]", "<root/>");
    page.open("lesson=astar");
    page.wait_for("$('.listing .tok-keyword')");
}

fn a_visitor_who_only_plays_fetches_neither_it_nor_python(page: &Page) {
    let fetched = || {
        page.ask(
            "performance.getEntriesByType('resource').some(it => /editor|python/.test(it.name))",
        )
    };
    page.open("ticks=6");
    page.click("[name=watch]");
    page.wait_for_state("over");
    page.run("$('[name=hex]').click()");
    page.click("[data-main]");
    page.wait_for_state("over");
    assert_eq!(fetched(), false);
    assert_eq!(page.ask("[...document.fonts].map(it => it.status) + ''"), "loaded,loaded");
    page.open("edit=program");
    page.wait_for("$('.cm-editor')");
    assert_eq!(fetched(), true);
}

fn without_its_file_a_plain_field_does_the_work(page: &Page) {
    let file = std::fs::read_to_string(page.server.dist.join("vivarium.html")).unwrap();
    let without = file.replace("id=\"vivarium-editor.js\"", "");
    assert_ne!(file, without);
    let folder = Scratch::new();
    page.visit_game(&format!("file://{}?edit=rules", folder.write("game.html", without)));
    page.click(SOURCE);
    page.press_with(Key::Control, 'a');
    page.type_text("want(1,1,1).");
    page.wait_for("$('.status.fine').textContent.includes('1 rule')");
    assert_eq!(page.ask("!$('.cm-editor')"), true);
}
