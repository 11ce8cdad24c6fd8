//! Rewinding, inspecting and keeping a match.

use fantoccini::key::Key;

use crate::common;
use crate::common::Scratch;
use crate::engine::Engine;
use crate::hosting::catch_downloads;
use crate::page::Page;

crate::tests![
    a_match_played_by_hand_opens_from_its_link_in_another_engine,
    a_moment_is_found_explained_and_forked,
    files_are_saved_and_dropped,
];

pub fn scores(page: &Page) -> serde_json::Value {
    page.ask("[...game.shadowRoot.querySelectorAll('.points')].map(it => +it.textContent.replace('−', '-'))")
}

/// The link that Share gives for what the page shows.
pub fn shared_link(page: &Page) -> String {
    page.click("[aria-label=Share]");
    let link = page.text("textarea[name=link]");
    page.press([Key::Escape]);
    link
}

/// A browser that has never seen the game: another engine, if one is installed.
pub fn stranger(page: &Page) -> Page {
    let mut others = Engine::ALL.into_iter().cycle().skip(page.engine as usize + 1);
    Page::start(others.find(|engine| engine.lack().is_none()).unwrap(), page.server.dist.clone())
}

fn a_match_played_by_hand_opens_from_its_link_in_another_engine(page: &Page) {
    page.open("seed=6&tick=0&overlay=blocked");
    page.click(".board");
    for turn in [Key::Up, Key::Right, Key::Up, Key::Left, Key::Down] {
        page.press([turn, Key::PageDown, Key::PageDown, Key::PageDown, Key::PageDown]);
    }
    page.run("game.setAttribute('speed', 100)");
    page.press([' ']);
    page.wait_for_state("over");
    let final_scores = scores(page);
    page.press([Key::PageUp; 3]);
    page.click(".score:last-of-type");
    let link = shared_link(page);
    assert!(link.len() < 2000, "{}", link.len());
    assert_eq!(common::json(&format!("replay {link}"))["scores"], final_scores);

    let other = stranger(page);
    other.visit_game(&link);
    assert_eq!((other.data("tick"), other.data("checksum")), ("357".into(), page.data("checksum")));
    assert_eq!(other.text(".why"), page.text(".why"));
    assert_eq!(other.ask("$('[name=blocked]').getAttribute('aria-pressed')"), "true");
}

fn a_moment_is_found_explained_and_forked(page: &Page) {
    page.open("seed=6&player=nearest&tick=200&inspect=search");
    page.click(".timeline .slider");
    assert!((170..190).contains(&page.data("tick").parse::<u32>().unwrap()));
    page.click(".transport > button");
    page.click(".step-buttons button");
    page.click("[name=expand]");
    assert!(page.text(".stepper p").contains("expansion 1 of"));
    page.click("[name=tab-tree]");
    page.click(".node");
    page.click("[data-main]");
    assert!(page.text(".toast").contains("breakpoint"));

    page.click(".transport [title^=Fork]");
    page.click("[name=take-over]");
    page.wait_for("$('.twin') && $('.count')");
    page.click(".title button");
    page.wait_for("!$('.twin')");
}

pub fn drop_file(page: &Page, name: &str, text: &str) {
    drop_file_on(page, "$('.app')", name, text);
}

/// WebDriver cannot drag a file from the desktop, so the event is made in the page.
pub fn drop_file_on(page: &Page, element: &str, name: &str, text: &str) {
    page.run(&format!(
        "const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([{}], '{name}'));
         {element}.dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true, cancelable: true, composed: true}}))",
        serde_json::json!(text)
    ));
}

fn files_are_saved_and_dropped(page: &Page) {
    page.open("level=chain&tick=6");
    let checksum = page.data("checksum");
    catch_downloads(page);
    page.click("[aria-label=Share]");
    let saved = |button: &str, ending: &str| {
        page.click(button);
        page.wait_for(&format!("window.saved?.name.endsWith('{ending}') && saved.text"))
            .as_str()
            .unwrap()
            .to_owned()
    };
    let svg = saved("[name=svg]", ".svg");
    let picture = roxmltree::Document::parse(&svg).unwrap();
    assert!(picture.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    assert!(saved("[name=png]", ".png").starts_with("data:image/png;base64,iVBOR"));
    let (replay, folder) = (saved("[name=save]", ".json"), Scratch::new());
    assert_eq!(
        common::json(&format!("replay {}", folder.write("saved.json", &replay)))["checksum"],
        checksum
    );

    page.open("seed=1&tick=9");
    drop_file(page, "cut.json", &replay[..99]);
    assert!(page.text(".toast").starts_with("cut.json: the JSON is cut off"));
    assert_eq!(page.data("tick"), "9");
    drop_file(page, "whole.json", &replay);
    page.wait_for("$('.team')");
    assert_eq!(page.data("checksum"), checksum, "a saved replay opens at its moment");
}
