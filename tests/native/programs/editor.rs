//! The code editor, and a program's match in the page.

use vivarium::base::settings::Settings;
use vivarium::ui::shell::Snippet;
use vivarium::ui::{Action, Scope};

use super::written;
use crate::common::json;
use crate::common::page::{checksum, control, experiment, open_file, said, snake, tick, value_of};
use crate::common::window::Window;

const TALKS: &str = "import random
def act(view):
    print('hello', view.tick)
    view.say('so I think on', view.tick)
    view.send([view.tick])
    return random.choice(view.safe_moves() or ['up'])
";

fn having_run(source: &str) -> Window {
    let mut window = Window::open("?edit=program&seed=4&ticks=30");
    window.enter("source", source).click("try").finish();
    window
}

fn link_of(window: &mut Window, scope: Scope) -> String {
    let link =
        window.with(|app| app.update(Action::ShareAs(scope))).app.share().snippet(Snippet::Link);
    window.press(&["Escape"]);
    link[link.find('#').unwrap()..].into()
}

#[test]
fn a_program_plays_as_on_the_command_line_and_is_rewound() {
    let (mut window, (file, _folder)) = (having_run(TALKS), written(TALKS));
    assert_eq!(
        json(&format!("snake --seed 4 --ticks 30 --program {file}"))["checksum"],
        checksum(&window.app).to_string()
    );
    let words = said(&window.enter("timeline", "7").app);
    assert!(
        words.contains("so I think on 7")
            && words.contains("hello 7")
            && !words.contains("hello 8")
            && words.contains("[7]"),
        "{words}"
    );
}

#[test]
fn a_shared_moment_opens_without_python() {
    let mut window = having_run(TALKS);
    let other =
        Window::open(&link_of(window.enter("timeline", "7"), Scope::Moment)).finish().duplicate();
    assert_eq!((checksum(&other.app), other.sandboxes.opened), (checksum(&window.app), 0));
    assert!(said(&other.app).contains("so I think on 7"));
}

#[test]
fn code_from_a_link_is_shown_and_waits_for_run() {
    let link = Settings::from_query("seed=4&ticks=30&player=nearest&autoplay=on&tick=5")
        .with_file("program", TALKS)
        .to_link();
    let mut window = Window::open(&link);
    assert!(said(&window.finish().app).contains("so I think on"));
    assert_eq!((tick(&window.app), window.sandboxes.opened), (0, 0));
    assert_eq!(
        tick(&window.click("run-program").finish().app),
        30,
        "it goes to its tick, and plays"
    );

    for address in [
        "?edit=program&autoplay=on&tick=5",
        "?compare=program=own&seeds=1&autoplay=on",
        "?game=search&autoplay=on",
    ] {
        let link = Settings::from_query(address).with_file("program", TALKS).to_link();
        assert_eq!(Window::open(&link).finish().sandboxes.opened, 0, "{address}");
    }
}

#[test]
fn an_exception_stops_at_its_tick_and_marks_its_line() {
    let source =
        "def act(view):\n    if view.tick == 3:\n        view.nothing\n    return view.heading\n";
    let mut window = having_run(source);
    let field = control(&window.app, "source");
    assert_eq!((tick(&window.app), field.attribute("data-faulty-line")), (3, Some("3")));
    assert!(said(&window.app).contains("AttributeError"));
    assert_eq!(value_of(&window.reload().app, "source"), source);
}

#[test]
fn a_fork_feeds_the_program_its_past_again() {
    let counts = "calls = 0\ndef act(view):\n    global calls\n    calls += 1\n    view.say('call', calls)\n    return view.safe_moves()[0]\n";
    let mut window = having_run(counts);
    window.click("close").enter("timeline", "0").press(&["PageDown"; 5]).finish();
    window.with(|app| {
        app.update(vivarium::ui::match_screen::MatchMessage::Fork("loss", "50".into()).into())
    });
    window.press(&["PageDown"]).press(&["PageDown"]).finish();
    assert_eq!(tick(&window.app), 7);
    assert_eq!(snake(&window.app).game().exchange_of(1).unwrap().answer.say, "call 8");
}

#[test]
fn measuring_plays_the_program_beside_the_shipped_teams() {
    let mut window = Window::open("?edit=program");
    window.click("measure").enter("seeds", "1..2").click("run").finish();
    let own =
        json("experiment --compare program=own --seeds 1..2 --program www/programs/en/team.py");
    assert_eq!(serde_json::json!(experiment(&window.app).results().rows()[0].score), own["score"]);
}

#[test]
fn a_file_opens_in_the_editor_of_its_game_and_is_saved_as_it_is() {
    for (job, tab) in [("team", "snake"), ("hex", "hex"), ("heuristic", "search")] {
        let (mut window, source) = (
            Window::open(""),
            std::fs::read_to_string(format!("www/programs/fr/{job}.py")).unwrap(),
        );
        window.with(|app| open_file(app, "Mine.PY", source.replace('\n', "\r\n"))).click("save");
        assert_eq!(
            (window.app.place().unwrap().tab, &window.download.1, window.sandboxes.opened),
            (tab, &source, 0)
        );
    }
}

#[test]
fn the_boards_own_buttons_run_the_code_that_is_in_the_editor() {
    for key in [" ", "PageDown"] {
        let mut window = Window::open("?edit=program&ticks=5");
        assert!(
            said(&window.enter("source", TALKS).press(&[key]).finish().app).contains("hello 1"),
            "{key:?}"
        );
    }
    let mut window = having_run("def act(view): return 1 / 0");
    assert_eq!(tick(&window.enter("source", TALKS).click("retry").finish().app), 30);
    let mut window = Window::open("?game=search&edit=program&board=..&start=0,0&goal=1,0");
    window.enter("source", "def search(problem): 1 / 0").click("try").finish();
    window.enter("source", "def search(problem): return [(0, 0), (1, 0)]").click("retry").finish();
    assert!(said(&window.app).contains("a shortest"));
}

#[test]
fn a_shared_crash_is_not_covered_and_its_download_has_python() {
    let mut window = having_run("def act(view): return ['up'][view.tick // 3]");
    let mut reader = Window::open(&link_of(&mut window, Scope::Moment));
    let has_card =
        |window: &Window| said(&window.app).contains("This Python code has not been run");
    assert!(tick(&reader.app) == 3 && !has_card(&reader));
    assert!(reader.click("Share").app.share().needs_python());
    assert!(has_card(reader.press(&["Escape"]).click("see-code")));
    assert!(!has_card(reader.click("not-now")));
    assert!(has_card(reader.press(&[" "])) && !has_card(reader.press(&["Escape"])));
    assert_eq!(reader.sandboxes.opened, 0);
}

#[test]
fn a_starter_is_in_the_language_that_the_address_names() {
    let source = value_of(&Window::open("?edit=program&lang=fr").app, "source");
    assert_eq!(source, include_str!("../../../www/programs/fr/team.py"));
}

#[test]
fn a_program_that_is_still_thinking_is_not_said_to_have_no_answer() {
    let mut window = Window::open("?edit=program");
    crate::common::page::click(&mut window.app, "try");
    assert!(
        said(&window.app).contains("still working out") && !said(&window.app).contains("no answer")
    );
}
