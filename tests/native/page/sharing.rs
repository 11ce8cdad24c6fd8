//! What is shared is what was meant, and what is handed in can be opened.

use vivarium::base::settings::Settings;
use vivarium::games::hex::{Team, generate};
use vivarium::ui::figure::Subject;
use vivarium::ui::match_screen::{MatchMessage, ShownMatch};
use vivarium::ui::shell::{Snippet, single_file_with};
use vivarium::ui::{App, Scope, WorkEditor};

use crate::common::page::*;
use crate::common::window::Window;

fn shared(app: &mut App) -> App {
    click(app, "Share");
    let other = follower(app);
    press(app, &["Escape"]);
    other
}

#[test]
fn a_level_of_ones_own_is_shared_ready_to_play() {
    let mut window = Window::open("?edit=level&overlay=truth");
    window.enter("seed", "7").enter("name", "Mine");
    let from_editor = shared(&mut window.app);
    window.click("expert").with(|app| wait(app, 2.0, 10.0));
    for app in [from_editor, shared(&mut window.app)] {
        let (shown, overlays) = (hex(&app), &hex_screen(&app).options.overlays);
        assert_eq!(
            (shown.setup().team, shown.timeline().end(), overlays.len()),
            (Team::Human, 0, 0)
        );
        assert_eq!(shown.setup().level.agents, generate(7).agents);
    }
}

#[test]
fn a_saved_replay_and_a_link_keep_the_moment_the_step_and_the_original() {
    let mut app = open("seed=2&player=nearest&tick=30&inspect=search&agent=blue&overlay=paths");
    app.update(MatchMessage::Fork("team", "nearest".into()).into());
    press(&mut app, &["PageDown"; 9]);
    press(&mut app, &["PageUp"; 2]);
    ["expand", "expand", "Line"].into_iter().for_each(|name| click(&mut app, name));
    let mut from_file = open("game=hex&overlay=blocked");
    app.update(MatchMessage::SaveReplay.into());
    open_file(&mut from_file, "a.json", &download(&mut app).1);
    for other in [shared(&mut app), from_file] {
        assert_eq!((other.pictures().len(), other.readout()), (2, app.readout()));
        assert_eq!(
            (snake_screen(&other).stepper, &snake_screen(&other).options),
            (snake_screen(&app).stepper, &snake_screen(&app).options)
        );
    }
}

#[test]
fn a_link_keeps_the_line_of_a_scenes_search_and_of_the_labs() {
    for query in ["scene=figure-4.3&inspect=search", "board=small&inspect=search"] {
        let mut app = open(query);
        ["expand", "expand", "Line", "Line"].into_iter().for_each(|name| click(&mut app, name));
        assert_eq!(shared(&mut app).pictures(), app.pictures(), "{query}");
    }
}

#[test]
fn share_warns_of_work_that_cannot_run() {
    let mut app = open("edit=tree");
    for (body, is_faulty) in [("<Isolate/>", false), ("<Isolat/>", true)] {
        type_tree(&mut app, body);
        click(&mut app, "Share");
        assert_eq!(said(&app).contains("cannot be played as it is"), is_faulty);
        assert!(!app.screen().unwrap().shared(Scope::Settings).has("work"));
        press(&mut app, &["Escape"]);
    }
}

#[test]
fn a_comparisons_figure_holds_both_boards_under_their_names() {
    let svg = open("board=small&versus=dijkstra").figure(Subject::Board).unwrap().to_svg();
    let parsed = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        parsed.root_element().children().filter(|it| it.attribute("width") == Some("3000")).count(),
        2
    );
    assert!(svg.contains(">A* · Cost") && svg.contains(">Dijkstra · Cost"));
}

#[test]
fn a_public_address_keeps_its_own_query_and_drops_ours() {
    let mut app = open("seed=5");
    click(&mut app, "Share");
    for (typed, link) in [
        ("https://x.edu/index.php?id=3", "https://x.edu/index.php?id=3#seed=5"),
        ("x.edu/game/index.php", "https://x.edu/game/index.php?seed=5"),
        ("https://x.edu/game?seed=9&team=expert#tick=4", "https://x.edu/game/?seed=5"),
    ] {
        enter(&mut app, "address", typed);
        assert_eq!(app.share().snippet(Snippet::Link), link);
    }
    assert!(
        app.share().snippet(Snippet::Iframe).contains("clipboard-write")
            && said(&app).contains("Allow-Origin")
    );
}

#[test]
fn open_takes_our_downloaded_page_a_mail_and_a_pasted_tree() {
    let mut editor = open("edit=tree");
    type_tree(&mut editor, "<StealFood/>");
    let page = single_file_with(include_str!("../../../www/index.html"), &editor.share()).unwrap();
    let mail = format!("Here it is: {}!\nThanks", editor.share().snippet(Snippet::Link));
    let pasted = format!("<p>{}</p>", vivarium::base::format::escape(trees(&editor).text()));
    for text in [page, mail, pasted] {
        let mut app = open("edit=tree");
        open_file(&mut app, "work.html", &text);
        assert_eq!(trees(&app).text(), trees(&editor).text());
    }
}

#[test]
fn a_file_that_is_not_text_is_named_as_such() {
    let utf_16 = "def act(view): pass".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [("a.png", b"\x89PNG\0\0:-\xff".to_vec()), ("a.py", utf_16)] {
        let mut app = open("seed=1");
        open_file(&mut app, name, bytes);
        assert_eq!(notice(&app), format!("{name}: it is not plain text in UTF-8."));
    }
}

#[test]
fn a_file_of_an_unknown_kind_is_named_as_such() {
    let link = format!("https://example.org/{}", Settings::from_query("id=3").to_link());
    for text in ["%PDF-1.7", "<!doctype html><p>Hello", "{\"name\":\"npm\"}", "a,b\n1,2", &link] {
        let mut app = open("seed=1");
        open_file(&mut app, "thing", text);
        assert!(notice(&app).starts_with("thing: it is not a tree"), "{text}: {}", notice(&app));
    }
}
