//! Whatever was edited can be got back.

use vivarium::base::language::Lang;
use vivarium::base::settings::Settings;
use vivarium::games::hex::editor::LevelMessage;
use vivarium::ui::{Action, App, Host, Storage, StorageFault, WorkEditor};

use crate::common::page::*;
use crate::common::window::{Window, storage};

fn edit<'a>(window: &'a mut Window, leaf: &str) -> &'a mut Window {
    window.with(|app| type_tree(app, &format!("<{leaf}/>")))
}

#[track_caller]
fn expect_tree(window: &Window, leaf: &str) {
    assert!(
        trees(&window.app).text().contains(&format!("<{leaf}/>")),
        "{}",
        trees(&window.app).text()
    );
}

/// As a new window lists them.
fn names() -> Vec<String> {
    Window::open("").app.page.library.works().into_iter().map(|work| work.name).collect()
}

fn open_work(name: &str) -> Window {
    let mut window = Window::open("?edit=tree");
    window.click("my-work").click(&format!("Open: {name}"));
    window
}

#[test]
fn homework_outlives_another_edit_and_a_return_to_the_starter() {
    edit(Window::open("?edit=tree").enter("from", "homework"), "StealFood");
    edit(&mut Window::open("?edit=tree&team=thesis"), "Isolate");
    Window::open("?edit=tree").enter("from", "homework").reload().enter("from", "expert");
    assert_eq!(names(), ["My tree", "Homework"]);
    expect_tree(&open_work("Homework"), "StealFood");
}

#[test]
fn two_tabs_on_one_work_each_keep_their_edit() {
    let mut first = Window::open("?edit=tree");
    let mut second = edit(&mut first, "Isolate").duplicate();
    edit(&mut first, "StealFood");
    assert!(notice(&edit(&mut second, "GangUp").app).contains("another tab"));
    expect_tree(first.reload(), "StealFood");
    expect_tree(second.reload(), "GangUp");
}

#[test]
fn a_click_in_a_shared_level_leaves_ones_own_alone() {
    Window::open("?edit=level").enter("name", "Mine");
    let mut window = Window::open("?edit=level&level=fog");
    let at = levels(&window.app).level().grid.centre(0);
    window.with(|app| stroke(app, at, at));
    assert_eq!(names(), ["My level", "Mine"]);
}

#[test]
fn edit_leads_to_the_newest_version_and_closing_takes_it_along() {
    let mut window = Window::open("?edit=tree");
    edit(&mut window, "Isolate").click("measure").click("edit-tree");
    expect_tree(edit(&mut window, "StealFood").back().click("edit-tree"), "StealFood");
    window.click("close");
    assert!(snake(&follower(&window.app)).game().setup().team_tree().source.contains("StealFood"));
}

#[test]
fn closing_on_a_tree_that_cannot_run_says_so() {
    assert!(
        notice(&edit(&mut Window::open("?edit=tree"), "Oops").click("close").app).contains("Oops")
    );
}

#[test]
fn an_opened_level_survives_a_reload() {
    let mut window = Window::open("?edit=level");
    window
        .enter("name", "Mine")
        .with(|app| open_file(app, "a.json", include_str!("../../fixtures/v1/level.json")));
    let opened = levels(&window.app).level().clone();
    assert!(opened.name != "Mine" && levels(&window.reload().app).level() == &opened);
}

#[test]
fn an_earlier_version_opens_as_a_copy() {
    let mut window = Window::open("?edit=tree");
    edit(&mut window, "Isolate").click("try").back();
    edit(&mut window, "StealFood").click("my-work").click("Versions");
    let second =
        controls(&window.app).into_iter().find(|it| it.text().starts_with("Version 2:")).unwrap();
    window.with(|app| activate(app, &second));
    expect_tree(&window, "Isolate");
    edit(&mut window, "GangUp");
    expect_tree(&open_work("My tree"), "StealFood");
}

#[test]
fn an_evenings_versions_are_few_and_reach_back_to_its_start() {
    let mut window = Window::open("?edit=tree");
    for minute in 0..180 {
        DATE_MS.set(DATE_MS.get() + 60_000);
        edit(&mut window, &format!("GangUp ticks='{minute}'"));
    }
    let times = Vec::from_iter(
        window.app.page.library.works()[0].versions.iter().map(|it| it.saved_ms / 60_000),
    );
    assert!(times.len() == 12 && times.windows(2).all(|pair| pair[1] - pair[0] < 60), "{times:?}");
}

#[test]
fn a_part_that_was_replaced_outlives_the_versions_that_follow() {
    let mine =
        "# My own words about this search, which took some time to get right, and to write down.\n";
    let mut window = Window::open("?assignment=search&part=astar");
    let starter = value_of(&window.app, "source");
    window
        .enter("source", &format!("{starter}{mine}"))
        .click("back-to-starter")
        .click("part-cheapest");
    for minute in 0..30 {
        DATE_MS.set(DATE_MS.get() + 60_000);
        window.enter("source", &format!("{starter}# {minute}"));
    }
    let versions = &window.app.page.library.works()[0].versions;
    assert!(versions.len() == 12 && versions.iter().any(|it| it.text.contains(mine.trim())));
}

#[test]
fn a_work_is_renamed_saved_and_deleted_only_when_asked_twice() {
    let mut window = Window::open("?edit=tree");
    edit(&mut window, "Isolate").click("my-work").enter("work-name", "Plan B / été");
    click(&mut window.app, "Save");
    assert_eq!(download(&mut window.app).0, "plan-b-été.xml");
    window.click("Delete");
    assert_eq!(names().len(), 1);
    window.click("Delete permanently, with its versions");
    assert_eq!(names().len(), 0);
}

#[test]
fn full_or_blocked_storage_is_admitted_and_the_address_holds_the_work() {
    for (fault, words) in
        [(StorageFault::Full, "storage is full"), (StorageFault::Blocked, "is not allowed to use")]
    {
        let mut window = Window::open("?edit=tree");
        storage().fault.set(None);
        edit(&mut window, "Isolate");
        storage().fault.set(Some(fault));
        let page = said(&edit(&mut window, "StealFood").app);
        assert!(page.contains(words) && !page.contains("Kept in"));
        expect_tree(window.reload(), "StealFood");
    }
}

#[test]
fn a_levels_title_and_idea_are_edited_one_language_at_a_time() {
    let level = r#"{"rows":1,"cols":2,"vision":1,"max_turns":9,"agents":[0],"goals":[1],"idea":{"en":"Go","fr":"Va"}}"#;
    let mut app = open(&format!("edit=level&level={level}"));
    enter(&mut app, "idea", "Run");
    enter(&mut app, "title", "Dash");
    let (idea, title) =
        (levels(&app).level().idea.clone().unwrap(), levels(&app).level().title.clone().unwrap());
    assert_eq!(
        [idea.get(Lang::En), idea.get(Lang::Fr), title.get(Lang::Fr)],
        ["Run", "Va", "Dash"]
    );
    enter(&mut app, "name", "Two tiles");
    app.update(LevelMessage::Save.into());
    assert_eq!(download(&mut app).0, "two-tiles.json");
}

fn store_fixtures(folder: &str) {
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        if name.starts_with("vivarium.") {
            storage().set(&name, &std::fs::read_to_string(file.path()).unwrap()).unwrap();
        }
    }
}

#[test]
fn drafts_that_release_one_stored_become_works_once() {
    store_fixtures("tests/fixtures/v1");
    let fixture = |name: &str| storage().get(&format!("vivarium.{name}")).unwrap();
    assert_eq!(trees(&Window::open("?edit=tree").app).text(), fixture("snake-tree"));
    assert_eq!(trees(&open_work("My tree").app).text(), fixture("earlier-snake-tree"));
    assert_eq!(trees(&Window::open("?game=hex&edit=tree").app).text(), fixture("hex-tree"));
    let mut window = Window::open("?edit=level");
    assert_eq!(
        (&levels(&window.app).level().name[..], levels(&window.app).level().edges().len()),
        ("unfinished", 2)
    );
    window.click("my-work").click("Delete").click("Delete permanently, with its versions");
    assert_eq!(names().len(), 3);
}

#[test]
fn a_stored_work_opens_whole() {
    store_fixtures("tests/fixtures/saved-work");
    let mut window = open_work("Homework");
    expect_tree(&window, "StealFood");
    assert_eq!(window.click("my-work").app.page.library.works()[0].versions.len(), 2);
}

#[test]
fn an_embed_can_reopen_on_what_the_student_made_of_its_tree() {
    let attributes = Settings::from_query("edit=tree&team=richest&work=latest");
    let embed = || App::new(registry(), Host { storage: storage(), ..host() }, attributes.clone());
    let mut app = embed();
    type_tree(&mut app, "<StealFood/>");
    app.update(Action::Unload(None));
    assert!(trees(&embed()).text().contains("StealFood"));
}

#[test]
fn a_reload_keeps_an_edit_that_the_address_does_not_name_yet() {
    let mut window = Window::open("?edit=tree&team=nearest");
    // Going round the window leaves its address as it was.
    type_tree(&mut window.app, "<StealFood/>");
    assert_eq!(window.address(), "?edit=tree&team=nearest");
    let edited = trees(&window.app).text().to_owned();
    assert_eq!(trees(&window.reload().app).text(), edited);
    assert!(window.address().contains("work="), "{}", window.address());
}

#[test]
fn a_link_opens_what_it_says_even_just_after_an_edit_at_that_address() {
    let mut window = Window::open("?edit=tree&team=nearest");
    let starter = trees(&window.app).text().to_owned();
    type_tree(&mut window.app, "<StealFood/>");
    window.app.update(vivarium::ui::Action::Unload(None));
    let settings = vivarium::base::settings::Settings::from_query(window.address());
    let followed = vivarium::ui::App::new(registry(), window.app.page.host.clone(), settings);
    assert_eq!(trees(&followed).text(), starter);
}

#[test]
fn an_editor_keeps_an_empty_or_one_word_text_exactly() {
    for (address, field) in [
        ("?edit=program", "source"),
        ("?edit=program&role=player", "source"),
        ("?edit=rules", "source"),
        ("?assignment=python", "source"),
    ] {
        for text in ["", "pass", "gossip", "z.x = 1"] {
            let mut window = Window::open(address);
            window.enter(field, text).reload();
            let shown =
                window.app.view().text_field(field).unwrap().attribute("value").map(String::from);
            assert_eq!(shown.as_deref(), Some(text), "{address}");
        }
    }
}
