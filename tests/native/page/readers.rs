//! What is shared or saved is ready for somebody else to read.

use itertools::Itertools;
use vivarium::base::geometry::{Area, Point};
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::ui::figure::Subject;
use vivarium::ui::match_screen::ShownMatch;
use vivarium::ui::shell::Snippet;
use vivarium::ui::{Action, App};

use crate::common::page::*;
use crate::common::window::Window;
use vivarium::games::snake::editor::{Property, SceneMessage};

fn figure_words(app: &App) -> String {
    Vec::from_iter(lettering(&app.figure(Subject::Board).unwrap()).into_iter().map(|it| it.0))
        .join("\n")
}

#[test]
fn a_quiz_keeps_its_score_over_a_reload_and_is_shared_unanswered() {
    for address in [
        "?graph=exercise-1&quiz",
        "?seed=3&player=nearest&tick=4&inspect=tree&quiz",
        "?board=small&quiz",
    ] {
        let mut window = Window::open(address);
        let unanswered = said(&window.app);
        window.with(|app| {
            match controls(app).iter().find(|it| {
                it.attribute("name").is_some_and(|it| it.starts_with("guess-") || it == "no-node")
            }) {
                Some(guess) => activate(app, guess),
                None => tap_next_expansion(app),
            }
        });
        assert!(said(&window.reload().app).contains("right out of 1"), "{address}");
        let shared = Window::open(
            &window
                .click("Share")
                .app
                .share()
                .snippet(Snippet::Link)
                .replace("https://example.org/~ada/snake/", ""),
        );
        assert_eq!(said(&shared.app), unanswered, "{address}");
    }
}

#[test]
fn a_downloaded_lesson_has_python_and_a_plain_match_does_not() {
    assert!(open("lesson=astar").share().needs_python() && !open("seed=1").share().needs_python());
}

#[test]
fn a_staged_moment_with_a_goal_is_played_by_its_reader() {
    let mut window = Window::open("?seed=3&player=nearest&tick=20");
    window.click("stage").enter("goal", "points");
    assert!(snake(&follower(&window.click("Share").app)).has_human());
    window.press(&["Escape"]).enter("player", "expert");
    assert!(snake(&follower(&window.click("Share").app)).has_human());
}

#[test]
fn a_goal_that_cannot_be_reached_gets_a_warning() {
    let mut window = Window::open("?edit=scene&scene=hearsay");
    window.enter("goal", "points");
    assert!(!said(&window.app).contains("cannot be"));
    assert!(
        said(&window.enter("ticks", "4").app)
            .contains("it needs 30, and no play on this board could do better than 15")
    );
    assert!(said(&window.click("Share").app).contains("third star cannot be earned"));
    window.press(&["Escape"]).enter("ticks", "").enter("goal", "stealth");
    window.with(|app| {
        app.update(SceneMessage::Enter(Property::Setting("sight"), String::new()).into())
    });
    assert!(said(&window.app).contains("Give them a limited sight"));
    for challenge in vivarium::games::snake::scene::ShippedScene::challenges() {
        assert_eq!(challenge.load().unreachable_goal(), None, "{}", challenge.name);
    }
}

#[test]
fn a_legend_lists_nothing_that_the_fog_hides() {
    let level = r#"{"rows":1,"cols":6,"vision":1,"max_turns":9,"agents":[0],"goals":[5],"edges":[{"tile":3,"side":"E","kind":"window"},{"tile":4,"side":"E","kind":"door","plates":[3]}]}"#;
    let legend = |overlay| {
        let app = open(&format!("team=human&overlay={overlay}&level={level}"));
        Vec::from_iter(app.board().unwrap().legend(&app.page).into_iter().map(|it| it.0))
    };
    assert_eq!(legend("none"), ["visited"]);
    assert_eq!(legend("truth"), ["none", "goal", "visited", "window", "plate"]);
}

#[test]
fn no_link_holds_one_of_moodles_smileys() {
    let (mut random, mut risky) = (Random::new(1, Stream::World), 0);
    for _ in 0..60 {
        let text =
            String::from_iter((0..20_000).map(|_| char::from(b' ' + random.below(90) as u8)));
        let settings =
            Settings::default().with_file("program", &text).with("heading", "8-o xx-P V-");
        risky += settings.clone().packed().get("program").unwrap().matches("8-o").count();
        let link = settings.to_link() + ".";
        assert!(!["8-o", "xx-P", "8-.", "V-."].iter().any(|smiley| link.contains(smiley)));
        assert_eq!(Settings::from_query(&settings.to_link()), settings);
    }
    assert!(risky > 0, "no packed text had a smiley to avoid");
    let mut app = open("seed=1");
    click(&mut app, "Share");
    assert!(said(&app).contains("Moodle needs the frame"));
}

#[test]
fn a_saved_figure_has_the_title_of_the_step_that_it_shows() {
    let part_way = figure_words(&open("game=search&versus=dijkstra&tick=5"));
    assert!(
        part_way.contains("A* · 5 expanded so far")
            && part_way.contains("Dijkstra · 5 expanded so far"),
        "{part_way}"
    );
    let twins = figure_words(&open("game=search&versus=astar&versus-heuristic=euclidean"));
    assert!(
        twins.contains("A*, Manhattan · Cost") && twins.contains("A*, Euclidean · Cost"),
        "{twins}"
    );
    for (query, title) in [
        ("board=small", "A* · Cost"),
        ("game=graph&tick=2", "A* · 2 expanded so far"),
        ("seed=3&tick=9", "Snake · Tick 9"),
        ("level=wall&tick=2", "Hex · Turn 2"),
    ] {
        assert!(figure_words(&open(query)).contains(title), "{query}");
    }
}

/// Returns two texts of the board that lie over each other. Letters are about 0.6 as wide as they are high.
fn overlap(app: &App) -> Option<(String, String)> {
    let area = |(text, at, size): &(String, _, f64)| {
        Area::centred(*at, Point::new(0.55 * text.chars().count() as f64, 0.9) * *size)
    };
    let texts = lettering(&app.pictures()[0]);
    texts
        .iter()
        .array_combinations()
        .find(|[a, b]| area(a).overlaps(area(b)))
        .map(|[a, b]| (a.0.clone(), b.0.clone()))
}

#[test]
fn no_label_of_a_graph_hides_another() {
    let files =
        [include_str!("../../cases/romania.txt"), include_str!("../../cases/long-names.txt")]
            .map(String::from);
    for graph in files.into_iter().chain((1..=20).map(|seed| format!("exercise-{seed}"))) {
        let mut app = open("game=graph");
        app.update(Action::set("graph", &graph));
        for algorithm in ["astar", "dijkstra"] {
            app.update(Action::set("algorithm", algorithm));
            assert_eq!(overlap(&app), None, "{graph}");
        }
    }
}

#[test]
fn the_goals_figure_hides_no_neighbour() {
    for board in ["small", "cup", "swamp"] {
        let app = open(&format!("board={board}&algorithm=dijkstra"));
        let goal = lab(&app).terrain.board.grid.cell(lab(&app).ends[1]);
        let texts = lettering(&app.pictures()[0]);
        assert!(
            texts.iter().any(|it| it.1.cell() == goal)
                && texts.iter().all(|it| !it.0.contains('=')),
            "{board}"
        );
    }
}
