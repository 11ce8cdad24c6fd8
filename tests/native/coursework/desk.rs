//! The student's screen.

use vivarium::base::settings::Settings;
use vivarium::tools::assignments::Desk;
use vivarium::ui::{Action, Upload};

use super::marking;
use crate::common::class::{ASSIGNMENT, tree, zipped};
use crate::common::json;
use crate::common::page::*;
use crate::common::window::Window;

fn at_desk(assignment: &str) -> Window {
    Window::open(&Settings::default().with_file("assignment", assignment).to_link())
}

fn work(window: &Window, part: usize) -> &str {
    screen::<Desk>(&window.app).unwrap().text_of(part)
}

fn write<'a>(window: &'a mut Window, text: &str) -> &'a mut Window {
    window.with(|app| open_file(app, "a.xml", text))
}

#[test]
fn what_is_checked_is_what_is_marked_from_the_link_and_from_the_file() {
    let mut window = at_desk(ASSIGNMENT);
    write(&mut window, &tree(9))
        .click("check")
        .finish()
        .click("hand-in")
        .enter("notes", "Nearer is better.");
    let (link, page) = (hand_in_link(&window.app), said(&window.app));
    let (command, _folder) =
        marking(zipped([("a.txt", &link), ("b.json", &window.click("save-hand-in").download.1)]));
    for row in crate::common::json_lines(&command) {
        assert!(
            page.contains(&format!("Total: {} / 10", row["grade"].as_f64().unwrap())),
            "{page}"
        );
        assert_eq!(row["notes"], "Nearer is better.");
    }
}

#[test]
fn the_worst_match_opens_and_is_the_one_that_was_measured() {
    let mut window = at_desk(ASSIGNMENT);
    write(&mut window, &tree(3)).click("check").finish();
    let label = control(&window.app, "watch").text();
    window.click("watch").finish();
    let (_, folder) = marking(Vec::new());
    let seed = &label[label.find('#').unwrap() + 1..][..1];
    let played = json(&format!(
        "snake --seed {seed} --loss 50 --ticks 40 --tree {}",
        folder.write("a.xml", tree(3))
    ));
    assert_eq!(played["checksum"], checksum(&window.app).to_string());
    assert_eq!(work(window.click("to-editor"), 0), tree(3));
}

#[test]
fn a_barred_leaf_earns_nothing_and_an_edit_outdates_a_check() {
    let mut window = at_desk(ASSIGNMENT);
    let page = said(
        &write(&mut window, &tree(9).replace("Isolate", "BestMeal")).click("check").finish().app,
    );
    assert!(page.contains("BestMeal is not allowed") && page.contains("0 / 10"));
    assert!(said(&write(&mut window, &tree(9)).app).contains("earlier version"));
}

#[test]
fn work_outlives_a_reload_another_part_another_screen_and_a_mended_file() {
    let mut window = Window::open("?lesson=homework");
    write(&mut window, &tree(1)).click("part-share");
    write(&mut window, &tree(2)).click("section-play").back().reload();
    assert_eq!([work(&window, 0), work(&window, 1)], [tree(1), tree(2)]);
    assert_eq!(work(&Window::open("?assignment=trees"), 1), tree(2));

    write(&mut at_desk(ASSIGNMENT), &tree(3));
    assert_eq!(work(&at_desk(&ASSIGNMENT.replace("full_at = 20", "full_at = 25")), 0), tree(3));
}

#[test]
fn two_tabs_each_keep_their_work() {
    let mut first = Window::open("?assignment=trees");
    let mut second = write(&mut first, &tree(1)).duplicate();
    write(&mut first, &tree(2));
    write(&mut second, &tree(3));
    assert_eq!([work(first.reload(), 0), work(second.reload(), 0)], [tree(2), tree(3)]);
}

#[test]
fn a_failing_search_opens_on_its_board() {
    let mut window = Window::open("?assignment=search");
    let page = said(&window.click("check").finish().click("watch").finish().app);
    assert!(
        page.contains("The path costs 10, but the cheapest costs 4.")
            && !window.app.pictures().is_empty(),
        "{page}"
    );
}

#[test]
fn a_stored_hand_in_opens_whole_and_is_marked() {
    let text = include_str!("../../fixtures/v1-coursework/hand-in.json");
    let mut window = Window::open("");
    window.with(|app| open_file(app, "hand-in.json", text));
    assert_eq!(work(&window, 0), tree(9));
    assert_eq!(value_of(&window.click("hand-in").app, "notes"), "Nearer is better.");
    let folder = "tests/fixtures/v1-coursework";
    assert_eq!(
        json(&format!("mark {folder}/hand-in.json --assignment {folder}/assignment.toml"))["error"],
        serde_json::Value::Null
    );
}

#[test]
fn parts_that_are_saved_one_by_one_are_marked_as_the_hand_in_is() {
    let mut window = Window::open("?assignment=trees");
    let first = write(&mut window, &tree(9)).click("save").download.clone();
    let second = write(window.click("part-share"), &tree(3)).click("save").download.clone();
    let whole = window.click("hand-in").click("save-hand-in").download.1.clone();
    let files = [
        ("a.json".into(), whole),
        (format!("b/{}", first.0), first.1),
        (format!("b/{}", second.0), second.1),
    ];
    let folder = crate::common::Scratch::new();
    let rows = crate::common::json_lines(&format!(
        "mark {} --assignment trees --seeds 1..2",
        folder.write("class.zip", zipped(files))
    ));
    assert_eq!((&rows[1]["same_as"], &rows[1]["error"]), (&"a".into(), &serde_json::Value::Null));
}

#[test]
fn several_dropped_files_go_each_to_its_part() {
    let drop = |window: &mut Window, files: &[(&str, &str)]| {
        let upload = |(name, text): &(&str, &str)| Upload {
            name: (*name).into(),
            bytes: text.as_bytes().into(),
        };
        window.with(|app| app.update(Action::OpenFiles(files.iter().map(upload).collect())));
    };
    let mut window = Window::open("?assignment=trees");
    let starter = work(&window, 0).to_owned();
    drop(
        &mut window,
        &[("crowd.xml", &tree(4)), ("ada_Share.xml", &tree(2)), ("other.xml", &tree(1))],
    );
    assert!(notice(&window.app).contains("not used: other.xml"));
    window.reload();
    assert_eq!([0, 1, 3].map(|part| work(&window, part)), [starter, tree(2), tree(4)]);

    let mut window = Window::open("?assignment=python");
    drop(
        &mut window,
        &[
            ("util.py", "WAY = 'up'\n"),
            ("race.py", "from util import WAY\ndef act(view): return WAY\n"),
        ],
    );
    assert!(work(&window, 1).contains("# vivarium-file: util.py"));
}
