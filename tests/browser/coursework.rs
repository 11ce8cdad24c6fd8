//! An assignment from the student's first look to the lecturer's table.

use base64::prelude::*;
use fantoccini::key::Key;
use vivarium::base::settings::Settings;

use crate::common::class::{ASSIGNMENT, Layout, tree, zipped};
use crate::common::{self, Scratch};
use crate::page::Page;
use crate::python::wait_long_for;
use crate::rewind::drop_file;

crate::tests![
    an_assignment_is_checked_and_handed_in,
    a_class_gets_the_command_lines_grades,
    seeds_that_are_still_being_typed_count_for_a_dropped_class,
    a_marked_class_and_its_adjustments_survive_a_reload,
    marking_goes_on_in_a_tab_that_gets_no_frames,
    the_tournaments_menu_shows_the_part_that_plays
];

pub fn open(page: &Page, query: &str, assignment: &str) {
    let link = Settings::from_query(query).with_file("assignment", assignment).to_link();
    page.open(&link[1..]);
    page.wait_for_state("ready");
}

pub fn drop_zip(page: &Page, bytes: &[u8]) {
    page.run(&format!(
        "const dataTransfer = new DataTransfer();
         dataTransfer.items.add(new File([Uint8Array.from(atob('{}'), it => it.charCodeAt(0))], 'class.zip'));
         $('.app').dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true, cancelable: true}}))",
        BASE64_STANDARD.encode(bytes)
    ));
}

fn marked(assignment: &str, class: &[u8]) -> Vec<serde_json::Value> {
    let folder = Scratch::new();
    let (class, assignment) =
        (folder.write("class.zip", class), folder.write("hw.toml", assignment));
    common::json_lines(&format!("mark {class} --assignment {assignment} --run-programs"))
}

fn an_assignment_is_checked_and_handed_in(page: &Page) {
    open(page, "", ASSIGNMENT);
    page.wait_for("$('.barred').textContent == 'BestMealMinimaxExpectimaxMonteCarloLearntMove'");
    drop_file(page, "a.xml", &tree(9));
    page.wait_for("$('.diagram').textContent.includes('NearbyFood')");
    page.reload();
    page.click("[name=check]");
    page.wait_for("!$('.total').textContent.includes('–')");
    let points = page.text(".total");
    page.click("[name=hand-in]");
    let rows = marked(ASSIGNMENT, &zipped([("ada.txt", page.text("textarea[name=link]"))]));
    assert_eq!(points, format!("{} / 10", rows[0]["grade"].as_f64().unwrap()));
}

fn a_class_gets_the_command_lines_grades(page: &Page) {
    let in_python = ASSIGNMENT.replace("\"tree\"", "\"program\"").replace("without =", "#");
    let program = include_str!("../../www/programs/en/team.py");
    let programs = zipped([
        ("<img src=x onerror=window.hacked=1>.py", "def act(view): return 1 / 0"),
        ("b.py", program),
    ]);
    for (assignment, class) in [(ASSIGNMENT, Layout::Moodle.class()), (&in_python, programs)] {
        open(page, "game=mark", assignment);
        drop_zip(page, &class);
        wait_long_for(page, "game.dataset.state == 'over'");
        page.click("[name=sort-0]");
        let shown = page.ask("[...game.shadowRoot.querySelectorAll('.marks-table tbody td')].map(it => it.textContent)");
        let grades = marked(assignment, &class)
            .into_iter()
            .map(|row| row["grade"].as_f64().map_or("–".into(), |it| it.to_string()));
        assert_eq!(shown, serde_json::Value::from_iter(grades));
        assert_eq!(page.ask("!$('img') && !window.hacked"), true);
    }
}

fn seeds_that_are_still_being_typed_count_for_a_dropped_class(page: &Page) {
    let class = zipped([("ada.xml", tree(9))]);
    let grade_after_typing = |typed: &str| {
        open(page, "game=mark", ASSIGNMENT);
        page.click("[name=seeds]");
        page.press(typed.chars());
        drop_zip(page, &class);
        wait_long_for(page, "game.dataset.state == 'over'");
        page.text(".marks-table tbody td")
    };
    let confirmed = grade_after_typing(&format!("7..8{}", char::from(Key::Enter)));
    assert_ne!(grade_after_typing(""), confirmed);
    assert_eq!(grade_after_typing("7..8"), confirmed);
}

fn a_marked_class_and_its_adjustments_survive_a_reload(page: &Page) {
    open(page, "game=mark", ASSIGNMENT);
    drop_zip(page, &zipped([("ada.xml", tree(9)), ("bob.pdf", String::new())]));
    wait_long_for(page, "game.dataset.state == 'over'");
    for (control, typed) in [("student-1", ""), ("reason", "Seen."), ("adjust", "")] {
        page.run(&format!("$('[name={control}]').scrollIntoView({{block: 'center'}})"));
        page.click(&format!("[name={control}]"));
        page.press(typed.chars());
    }
    let grades = "[...game.shadowRoot.querySelectorAll('.marks-table td:nth-child(2)')].map(it => it.textContent).join()";
    let before = page.wait_for(&format!("{grades}.endsWith(',0') && {grades}"));
    page.reload();
    wait_long_for(page, "game.dataset.state == 'over'");
    assert_eq!(page.ask(grades), before);
    assert!(page.text(".marks-table").contains("Seen."));
}

/// A driver cannot hide a tab in every engine, so this takes away what a hidden tab lacks.
fn marking_goes_on_in_a_tab_that_gets_no_frames(page: &Page) {
    open(page, "game=mark", ASSIGNMENT);
    page.run(
        "Object.defineProperty(document, 'hidden', {value: true});
         window.requestAnimationFrame = () => 0;
         document.dispatchEvent(new Event('visibilitychange'))",
    );
    drop_zip(page, &Layout::Moodle.class());
    wait_long_for(page, "game.dataset.state == 'over'");
    assert_eq!(page.ask("game.dataset.tick"), "30");
}

fn the_tournaments_menu_shows_the_part_that_plays(page: &Page) {
    let hand_in = |within| {
        common::answers::hand_in(
            "trees",
            ["react", "share"].map(|part| (part.into(), tree(within))),
        )
    };
    for (query, part) in [("", ""), ("&part=share", "share")] {
        page.open(&format!("game=tournament&seeds=1..1{query}"));
        drop_zip(page, &zipped([("a.json", hand_in(3)), ("b.json", hand_in(9))]));
        page.wait_for("$('[name=part]')?.options.length == 3");
        assert_eq!(page.ask("$('[name=part]').value"), part);
    }
}
