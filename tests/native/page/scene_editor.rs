//! Drawing a scene.

use vivarium::base::geometry::{Cell, Direction};
use vivarium::games::snake::rules::SnakeColour::{Blue, Red, Yellow};
use vivarium::games::snake::scene::CastTree;
use vivarium::ui::{Action, App, Dialog};

use crate::common::page::*;
use crate::common::window::Window;

fn empty() -> App {
    let mut app = open("edit=scene");
    enter(&mut app, "from", "empty");
    app
}

fn draw(app: &mut App, tool: &str, from: (i32, i32), to: (i32, i32)) {
    click(app, tool);
    if from == to { tap(app, from.into()) } else { drag(app, from.into(), to.into()) }
}

#[test]
fn a_snake_is_traced_from_its_tail_and_keeps_its_last_eleven_cells() {
    let mut app = empty();
    draw(&mut app, "red", (0, 5), (14, 5));
    let body = &scenes(&app).scene().sketch.bodies[&Red];
    assert_eq!(*body, Vec::from_iter((4..=14).rev().map(|x| Cell::new(x, 5))));
    draw(&mut app, "erase", (12, 5), (12, 5));
    assert_eq!(scenes(&app).scene().sketch.bodies[&Red].len(), 2);
    click(&mut app, "Undo");
    assert_eq!(scenes(&app).scene().sketch.bodies[&Red].len(), 11);
}

#[test]
fn a_wall_goes_round_snakes_food_and_starts() {
    let mut app = empty();
    draw(&mut app, "yellow", (4, 2), (4, 2));
    draw(&mut app, "gold", (5, 2), (5, 2));
    draw(&mut app, "block", (1, 2), (6, 2));
    assert_eq!(
        Vec::from_iter(scenes(&app).scene().sketch.walls.iter().map(|cell| cell.x)),
        [1, 3, 6]
    );
}

#[test]
fn the_plans_follow_the_drawing() {
    let mut app = empty();
    draw(&mut app, "yellow", (3, 5), (5, 5));
    enter(&mut app, "yellow-tree", "nearest");
    draw(&mut app, "gold", (9, 5), (9, 5));
    let longest_line = |app: &App| {
        let length = |shape| {
            if let vivarium::ui::picture::Shape::Lines { lines, .. } = shape {
                lines.iter().map(Vec::len).max()
            } else {
                None
            }
        };
        app.pictures().remove(0).shapes.into_iter().filter_map(length).max().unwrap()
    };
    let before = longest_line(&app);
    draw(&mut app, "block", (7, 0), (7, 12));
    assert_eq!(
        (before, longest_line(&app)),
        (11, 22),
        "a body, and then a path of 20 steps from the head"
    );
}

#[test]
fn a_start_is_moved_and_turned() {
    let mut app = empty();
    draw(&mut app, "blue", (9, 9), (9, 9));
    draw(&mut app, "entrance", (4, 4), (4, 4));
    tap(&mut app, Cell::new(4, 4));
    let start = scenes(&app).scene().entrant(Blue).start;
    assert_eq!((start.cell, start.heading), (Cell::new(4, 4), Direction::Up));
}

#[test]
fn a_challenge_is_made_shared_and_played_with_its_goal() {
    let mut app = open("edit=scene");
    for (field, value) in [
        ("caption", "<b>Eat</b>"),
        ("goal", "points"),
        ("stars", "2; 4; 6"),
        ("ticks", "30"),
        ("loss", "20 %"),
        ("red-score", "−4"),
    ] {
        enter(&mut app, field, value);
    }
    enter(&mut app, "stars", "9, 1");
    assert!(notice(&app).contains("three whole numbers"));
    enter(&mut app, "stars", "2 4 6");
    app.update(Action::Open(Dialog::Share(None)));
    let student = follower(&app);
    let setup = snake(&student).game().setup();
    assert_eq!(
        (setup.goal().unwrap().stars, setup.ticks, setup.channel.loss_percent),
        ([2, 4, 6], 30, 20)
    );
    assert!(said(&student).contains("<b>Eat</b>") && said(&student).contains("−4 points"));
}

#[test]
fn an_agent_is_given_a_tree_from_my_work() {
    let mut app = open("edit=tree");
    type_tree(&mut app, "<Isolate/>");
    click(&mut app, "edit-scene");
    let id = app.page.library.works()[0].id.clone();
    enter(&mut app, "yellow-tree", &format!("work:{id}"));
    assert!(matches!(scenes(&app).scene().role(Yellow).tree, Some(CastTree::Own(_))));
    click(&mut app, "try");
    let has_it = |seat| snake(&app).game().agent(seat).unwrap().tree.source.contains("ID='t'");
    assert_eq!((has_it(1), has_it(2)), (true, false));
}

#[test]
fn a_staged_moment_survives_a_reload_and_back_returns_to_its_match() {
    let mut window = Window::open("?seed=3&player=nearest&scene=rooms&tick=40");
    let before = checksum(&window.app);
    window.click("stage").with(|app| draw(app, "block", (0, 0), (0, 0)));
    let drawn = scenes(&window.app).scene().clone();
    assert!(drawn.sketch.walls.contains(&Cell::new(0, 0)) && drawn.sketch.bodies.len() == 4);
    assert_eq!(*scenes(&window.reload().app).scene(), drawn);
    assert_eq!(checksum(&window.back().app), before);
}

#[test]
fn a_draft_with_a_fault_is_kept_and_cannot_be_played() {
    let mut app = open("edit=scene");
    enter(&mut app, "goal", "lead");
    let head = scenes(&app).scene().sketch.bodies[&Red][0].into();
    draw(&mut app, "erase", head, head);
    assert!(said(&app).contains("A goal needs a player"));
    assert!(controls(&app).iter().all(|it| it.attribute("name") != Some("try")));
    click(&mut app, "close");
    assert!(
        notice(&app).contains("cannot use your work yet") && app.page.library.works().len() == 1
    );
}
