//! A button opens the very work that was on the screen, whatever other work has the same text.

use itertools::Itertools;
use vivarium::base::settings::Settings;
use vivarium::games::hex::rules::Level;
use vivarium::tools::assignments::Desk;
use vivarium::ui::{Action, App, Effect, WorkEditor};

use crate::common::class::{ASSIGNMENT, tree};
use crate::common::page::*;
use crate::common::window::Window;

fn paint<'a>(window: &'a mut Window, tool: &str, tile: usize) -> &'a mut Window {
    let at = levels(&window.app).level().grid.centre(tile);
    window.click(tool).with(|app| stroke(app, at, at))
}

fn level(window: &Window) -> Level {
    levels(&window.app).level().clone()
}

/// Lists the name and the latest text of every saved work.
fn works(window: &Window) -> Vec<(String, String)> {
    window
        .app
        .page
        .library
        .works()
        .iter()
        .map(|it| (it.name.clone(), it.latest().text.clone()))
        .collect()
}

#[test]
fn a_level_that_cannot_be_played_is_still_there_after_the_tree_tab() {
    let mut window = Window::open("?edit=level");
    let tested = level(paint(&mut window, "goal", 5).click("report").click("edit-level"));
    paint(paint(&mut window, "agent", 0), "agent", 1);
    let unfinished = level(&window);
    assert!(unfinished.check().is_err());
    assert_eq!(level(window.click("edit-tree").click("edit-level")), unfinished);
    assert_eq!(level(window.click("Undo").click("Undo")), tested);
    window.click("Redo").click("Redo").click("edit-tree").reload();
    assert_eq!(level(window.click("edit-level")), unfinished);
}

#[test]
fn a_tree_that_cannot_run_is_still_there_after_another_editor_or_the_match() {
    let mut window = Window::open("?edit=tree");
    window.with(|app| type_tree(app, "<Isolate/>")).click("try").press(&[" "]).click("edit-tree");
    window.with(|app| type_tree(app, "<Oops/>"));
    for (away, back) in
        [("edit-scene", "edit-tree"), ("edit-rules", "edit-tree"), ("close", "build")]
    {
        assert!(trees(&window.click(away).click(back).app).text().contains("Oops"), "{away}");
    }
}

#[test]
fn a_blank_start_and_an_earlier_version_never_turn_into_a_saved_work() {
    let starts: [fn(&mut Window) -> &mut Window; 2] = [
        |window| window.enter("from", "blank"),
        |window| {
            window.click("my-work").click("Versions");
            let oldest = controls(&window.app)
                .into_iter()
                .rfind(|it| it.attribute("name") == Some("open-version"));
            window.with(|app| activate(app, &oldest.unwrap()))
        },
    ];
    let mut window = Window::open("?edit=level");
    let blank = level(&window);
    paint(&mut window, "goal", 5);
    for (start, reloads) in itertools::iproduct!(starts, [false, true]) {
        let before = works(&window);
        start(&mut window).click("report");
        if reloads {
            window.reload();
        }
        assert_eq!(level(window.click("edit-level")), blank);
        paint(paint(&mut window, "goal", 5), "goal", 6);
        assert_eq!(works(&window)[1..], before);
    }
}

#[test]
fn edit_goes_on_with_the_same_work_after_a_reload_but_not_after_another_team_is_chosen() {
    let mut window = Window::open("?edit=tree&player=nearest");
    window
        .with(|app| type_tree(app, "<Isolate/>"))
        .click("try")
        .press(&[" "])
        .reload()
        .click("edit-tree");
    window.with(|app| type_tree(app, "<StealFood/>"));
    assert_eq!(works(&window).len(), 1);
    assert!(
        !window
            .click("try")
            .app
            .share()
            .snippet(vivarium::ui::shell::Snippet::Link)
            .contains("work=")
    );
    window.with(|app| app.update(Action::set("team", "expert"))).click("build");
    assert!(trees(&window.app).text().contains("BestMeal"));
}

#[test]
fn a_program_for_red_reopens_as_reds() {
    let mut window = Window::open("?edit=program&sight=4");
    window
        .enter("role", "player")
        .enter("source", "def act(view): return 'up'")
        .with(|app| app.update(Action::set("loss", "30")));
    window.click("edit-tree").click("edit-program");
    assert_eq!(value_of(&window.app, "role"), "player");
    assert_eq!(
        window.app.screen().unwrap().settings().only(&["sight", "loss"]).to_query(),
        "loss=30&sight=4"
    );
    assert_eq!(value_of(&Window::open("?edit=program").app, "role"), "player");
    assert_eq!(
        value_of(&Window::open("?edit=tree").click("my-work").click("open-work").app, "role"),
        "player"
    );
}

#[test]
fn an_old_hand_in_is_only_looked_at() {
    let assignment = Settings::default().with_file("assignment", ASSIGNMENT).to_link();
    let work = |window: &Window| screen::<Desk>(&window.app).unwrap().text_of(0).to_owned();
    let mut window = Window::open(&assignment);
    let link =
        hand_in_link(&window.with(|app| open_file(app, "a.xml", tree(1))).click("hand-in").app);
    let (name, file) = window.click("save-hand-in").download.clone();
    window.press(&["Escape"]).with(|app| open_file(app, "a.xml", tree(2)));
    let before = works(&window);

    let mut old = Window::open(&link[link.find('#').unwrap()..]);
    window.with(|app| open_file(app, &name, &file));
    for old in [&mut old, &mut window] {
        assert_eq!(work(old.click("check").finish().reload()), tree(1));
        assert_eq!(works(old), before);
        assert_eq!(work(&Window::open(&assignment)), tree(2));
    }

    let mut old = Window::open(&link[link.find('#').unwrap()..]);
    assert!(said(&old.app).contains("You opened a hand-in, which differs"));
    old.with(|app| open_file(app, "a.xml", tree(3)));
    assert!(works(&old).iter().any(|it| it.0 == format!("{} (from a hand-in)", before[0].0)));
    assert_eq!(work(old.click("own-work")), tree(2));
    assert!(!said(&old.app).contains("You opened a hand-in"));
}

#[test]
fn a_title_names_its_work_and_versions_can_be_told_apart() {
    let mut window = Window::open("?edit=level");
    paint(&mut window, "goal", 5).enter("title", "Two doors").click("report").click("edit-level");
    assert_eq!(works(&window)[0].0, "Two doors");
    DATE_MS.set(DATE_MS.get() + 30_000);
    paint(&mut window, "goal", 6).click("my-work").click("Versions");
    let versions =
        controls(&window.app).into_iter().filter(|it| it.attribute("name") == Some("open-version"));
    let labels = Vec::from_iter(versions.map(|it| it.text()[3..].to_owned()));
    assert!(labels.len() == 3 && labels.iter().all_unique(), "{labels:?}");
    assert!(labels[0].ends_with("1 line changed"), "{labels:?}");
}

#[test]
fn storage_is_asked_to_last_and_until_it_does_the_file_is_offered() {
    let mut app: App = open("edit=tree");
    let asks = |app: &mut App| app.take_effects().contains(&Effect::KeepStorage);
    assert!(!asks(&mut app));
    type_tree(&mut app, "<Isolate/>");
    assert!(asks(&mut app) && said(&app).contains("this browser may erase it"));
    type_tree(&mut app, "<StealFood/>");
    assert!(!asks(&mut app));
    click(&mut app, "save-copy");
    assert_eq!(download(&mut app), ("my-tree.xml".into(), trees(&app).text().into()));
    app.update(Action::StorageAssured);
    assert!(said(&app).contains("Kept in My work as “My tree”.") && !said(&app).contains("erase"));
}
