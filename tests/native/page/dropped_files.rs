//! Which screen gets a file that is opened or dropped.

use std::rc::Rc;

use vivarium::base::settings::Settings;
use vivarium::ui::{App, Registry};

use crate::common::page::*;

/// Opens a file with the tools in their usual order and in reverse, and returns the setting that took it.
fn taken_by(query: &str, name: &str, text: &str) -> Result<&'static str, String> {
    let [usual, reversed] = [false, true].map(|is_reversed| {
        let mut features = vivarium::registry::features();
        if is_reversed {
            features[1..].reverse();
        }
        let mut app =
            App::new(Rc::new(Registry::new(features)), host(), Settings::from_query(query));
        open_file(&mut app, name, text);
        let settings = app.screen().unwrap().settings();
        let keys = ["program", "rules", "tree", "graph", "board", "level", "scene", "assignment"];
        let taker = keys.into_iter().find(|key| settings.has(key));
        taker.filter(|_| notice(&app).is_empty()).ok_or(notice(&app))
    });
    assert_eq!(usual, reversed, "{name}");
    usual
}

const GRAPH: &str = include_str!("../../../www/boards/graph.txt");
const BOARD: &str = "S...\n.##.\n...G\n";

#[test]
fn each_kind_goes_to_its_own_screen_in_any_order_of_the_registry() {
    let files = [
        ("a.txt", format!("{GRAPH}\n# mine")[..].to_owned(), "graph"),
        ("a.txt", BOARD.into(), "board"),
        ("a.txt", "want(X,Y,1) :- see(X,Y,_).".into(), "rules"),
        ("a.xml", include_str!("../../../www/trees/steal.xml").into(), "tree"),
        ("a.json", include_str!("../../fixtures/v1/level.json").into(), "level"),
        ("a.json", include_str!("../../fixtures/v1-scenes-and-rules/scene.json").into(), "scene"),
        (
            "a.toml",
            include_str!("../../fixtures/v1-coursework/assignment.toml").into(),
            "assignment",
        ),
    ];
    for (name, text, key) in files {
        assert_eq!(taken_by("seed=1", name, &text), Ok(key));
    }
}

#[test]
fn an_ending_outweighs_whatever_the_file_quotes() {
    let link = "https://example.org/?seed=3&tick=4";
    for line in ["body = view.body[:-1]", &format!("# See {link}"), "# <root></root>"] {
        let program = format!("def act(view):\n    {line}\n    return 'up'\n");
        assert_eq!(taken_by("seed=1", "agent.py", &program), Ok("program"), "{line}");
    }
    let rules = format!("% See {link}\nwant(X,Y,1) :- see(X,Y,_).");
    assert_eq!(taken_by("seed=1", "team.lp", &rules), Ok("rules"));
}

#[test]
fn an_ambiguous_file_is_refused_unless_the_open_screen_settles_it() {
    let both = format!("{GRAPH}\n# a :- b");
    assert!(taken_by("seed=1", "a.txt", &both).unwrap_err().contains("graph or rules"));
    assert_eq!(taken_by("game=graph", "a.txt", &both), Ok("graph"));
}
