//! Figures that are saved, and what an experiment says that it has found.

use vivarium::ui::Action;
use vivarium::ui::figure::Subject;

use crate::common::page::*;
use crate::common::window::Window;

/// The text of its SVG, and the colour of its floor.
fn saved(app: &vivarium::ui::App, subject: Subject) -> (String, String) {
    let svg = app.figure(subject).unwrap().to_svg();
    let parsed = roxmltree::Document::parse(&svg).unwrap();
    let floor = parsed.descendants().find_map(|it| it.attribute("fill")).unwrap().into();
    (
        Vec::from_iter(parsed.descendants().filter(|it| it.is_text()).filter_map(|it| it.text()))
            .join(" "),
        floor,
    )
}

#[test]
fn each_kind_is_saved_with_its_legend_on_either_floor() {
    for (query, subject, words) in [
        ("scene=figure-4.3&overlay=blocked&panels=header", Subject::Board, "A*"),
        ("level=chain", Subject::Board, "Goal"),
        ("board=swamp", Subject::Board, "Terrain cost"),
        ("game=game-tree", Subject::Board, "Pruned"),
        ("world=cliff&algorithm=sarsa", Subject::Board, "Reward of an episode"),
        ("game=train", Subject::Board, "Mean of its opponents"),
        ("game=graph", Subject::Board, "Closed: already expanded"),
        ("seed=3&tick=1&player=nearest&inspect=tree", Subject::Tree, "ReactiveFallback"),
        ("edit=tree&team=block", Subject::Tree, "round ends"),
        (
            "scene=inference&tick=0&agent=blue&inspect=beliefs&belief=theirs(6,3)",
            Subject::Proof,
            "see(6,3,5)",
        ),
        ("compare=team=nearest;team=richest&seeds=1..3&autoplay", Subject::Chart, "95% intervals"),
    ] {
        let mut app = open(query);
        app.advance(1.0);
        let (text, floor) = saved(&app, subject);
        app.update(Action::ToggleLightFloor);
        assert!(text.contains(words), "{query}: {text}");
        assert_eq!((&floor[..], saved(&app, subject)), ("#000000", (text, "#ffffff".into())));
    }
    assert!(
        [Subject::Tree, Subject::Proof, Subject::Chart]
            .iter()
            .all(|&it| open("seed=1").figure(it).is_none())
    );
}

#[test]
fn the_lab_keeps_terrain_costs_and_the_goals_figure_and_lists_only_what_it_shows() {
    let (text, _) =
        saved(&open("board=19./...&start=0,0&goal=2,0&versus=dijkstra"), Subject::Board);
    assert!(
        ["×9", "4+0", "The path found"].iter().all(|it| text.contains(it))
            && !text.contains("Blocked"),
        "{text}"
    );
    assert!(!saved(&open("board=small&tick=2"), Subject::Board).0.contains("The path found"));
}

#[test]
fn the_finding_follows_from_the_results() {
    for (query, sentence) in [
        (
            "team=richest;team=nearest&seeds=1..10",
            "more with “Nearest team” than with “Richest team”. This is unlikely to be luck: over 10 seeds",
        ),
        (
            "team=nearest;team=richest;team=nearest,loss=1&seeds=1..10",
            "less with “Richest team” than with “Nearest team”. This is unlikely to be luck",
        ),
        (
            "team=nearest,messages=off;team=nearest&seeds=1..10",
            "5.2 more with “Nearest team” than with “Nearest team, no messages”. This could be luck: over 10 seeds, the difference’s 95% interval [−8.1, 18.5]",
        ),
        ("team=nearest;team=richest&seeds=1", "too few matches"),
        (
            "level=spread-out;level=spread-out,spread=0&seeds=1..3",
            "1.0 less with “level spread-out, spread=0” than with “level spread-out”. This result is exact",
        ),
        ("team=nearest&seeds=1..3", "as the mean of 3 matches"),
    ] {
        let page = said(&Window::open(&format!("?autoplay&compare={query}")).finish().app);
        assert!(page.contains(sentence), "{page}");
    }
}

#[test]
fn conditions_are_built_from_menus() {
    let mut window = Window::open("?experiment=custom");
    window
        .enter("team", "richest")
        .enter("loss", "50")
        .enter("messages", "")
        .click("add-condition");
    assert_eq!(
        value_of(&window.reload().app, "compare"),
        "team=richest loss=50\nteam=nearest messages=on\nteam=thesis messages=on"
    );
    assert_eq!(value_of(&window.click("Remove this condition").app, "compare").lines().count(), 2);
}
