//! Taps, strokes and pinches, in the lab and the level editor.

use vivarium::base::geometry::{Cell, Point, Side};
use vivarium::games::hex::editor::{LevelMessage, Tool};
use vivarium::ui::{App, Touch};

use crate::common::page::*;

fn walls(app: &App) -> usize {
    lab(app).terrain.board.write().matches('#').count()
}

fn tap(app: &mut App, tool: Tool, at: Point) {
    app.update(LevelMessage::PickTool(tool).into());
    stroke(app, at, at);
}

#[test]
fn a_stroke_that_starts_on_a_wall_adds_to_it_and_only_a_tap_erases() {
    let mut app = open("board=.#.../.....&start=0,1&goal=4,1");
    drag(&mut app, Cell::new(1, 0), Cell::new(3, 0));
    assert_eq!(walls(&app), 3);
    drag(&mut app, Cell::new(1, 0), Cell::new(1, 0));
    assert_eq!(walls(&app), 2);

    let mut app = open("edit=level");
    let [first, second] = [1, 2].map(|tile| levels(&app).level().grid.middle(tile, Side::East));
    tap(&mut app, Tool::Wall, first);
    stroke(&mut app, first, second);
    assert_eq!(levels(&app).level().edges().len(), 2);
}

#[test]
fn a_stroke_that_becomes_a_pinch_leaves_no_trace_and_zooms() {
    for query in ["board=empty", "edit=level"] {
        let mut app = open(query);
        let (before, at) = (app.pictures(), Point::new(2.5, 0.5));
        touch(&mut app, Touch::Down, at);
        touch(&mut app, Touch::Move, at + Point::new(2.0, 0.0));
        assert_ne!(app.pictures(), before);
        touch(&mut app, Touch::Cancel, at);
        assert!(app.pictures() == before && app.page.library.works().is_empty());
        touch(&mut app, Touch::Zoom { scale: 1.5, from: at }, at);
        assert!(app.pictures()[0].size.x < before[0].size.x * 0.7);
    }
}

#[test]
fn an_embedded_lab_lets_a_swipe_scroll_until_a_tool_is_picked() {
    let mut app = open("board=cup");
    assert!(!app.board().unwrap().holds_touches());
    click(&mut app, "blocked");
    assert!(app.board().unwrap().holds_touches());
}

#[test]
fn on_a_large_map_the_whole_disc_of_the_goal_can_be_dragged() {
    let rows = format!("{}/", ".".repeat(200)).repeat(20);
    let mut app = open(&format!("board={rows}&start=5,10&goal=150,10"));
    drag(&mut app, Cell::new(152, 11), Cell::new(100, 5));
    assert_eq!((walls(&app), lab(&app).ends[1]), (0, 1100));
}

#[test]
fn the_chosen_door_outlives_undo_but_not_its_erasure() {
    let mut app = open("edit=level");
    let grid = levels(&app).level().grid;
    let plates =
        |app: &App| levels(app).level().edge(3, Side::East).map(|edge| edge.plates.clone());
    tap(&mut app, Tool::PlateDoor, grid.middle(3, Side::East));
    tap(&mut app, Tool::Plate, grid.centre(0));
    click(&mut app, "Undo");
    tap(&mut app, Tool::Plate, grid.centre(1));
    assert_eq!(plates(&app), Some(vec![1]));
    tap(&mut app, Tool::Erase, grid.middle(3, Side::East));
    tap(&mut app, Tool::Plate, grid.centre(2));
    assert_eq!(plates(&app), None);
}

#[test]
fn shrinking_a_level_takes_the_sides_that_would_lead_off_it() {
    let mut app = open("edit=level");
    let side = levels(&app).level().grid.middle(3, Side::East);
    tap(&mut app, Tool::Wall, side);
    enter(&mut app, "cols", "4");
    assert_eq!(levels(&app).level().edges(), []);
}
