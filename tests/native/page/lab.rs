//! Painting, stepping and the quiz, in the search lab.

use vivarium::base::geometry::Cell;
use vivarium::tools::lab::screen::{Answer, LabMessage};
use vivarium::ui::{Action, App, OpenedFile};

use crate::common::page::*;

fn board(app: &App) -> String {
    lab(app).terrain.board.write().trim().replace('\n', "/")
}

fn small(more: &str) -> App {
    open(&format!("board=...../...../.....&start=0,0&goal=4,0&{more}"))
}

#[test]
fn a_stroke_is_searched_at_once_shared_and_undone_whole() {
    let mut app = small("");
    drag(&mut app, Cell::new(2, 0), Cell::new(2, 1));
    assert_eq!((board(&app), length(&app, 0)), ("..#../..#../.....".into(), Some(8.0)));
    drag(&mut app, Cell::new(4, 0), Cell::new(4, 2));
    let other = follower(&app);
    assert_eq!((board(&other), length(&other, 0)), (board(&app), Some(6.0)));
    app.update(LabMessage::Undo { is_redo: false }.into());
    app.update(LabMessage::Undo { is_redo: false }.into());
    assert_eq!((board(&app), length(&app, 0)), ("...../...../.....".into(), Some(4.0)));
}

#[test]
fn keys_paint_terrain_and_carry_the_goal() {
    let mut app = small("");
    app.update(LabMessage::Paint(9).into());
    press(
        &mut app,
        &["ArrowUp", "ArrowUp", "Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Enter"],
    );
    assert_eq!((board(&app), lab(&app).ends), ("..9../...../.....".into(), [0, 9]));
}

#[test]
fn a_miss_is_measured_and_two_searches_keep_pace() {
    let mut app = open("board=191/111&start=0,0&goal=2,0&algorithm=greedy&versus=dijkstra&tick=0");
    assert_eq!(
        Vec::from_iter(lab(&app).solutions.iter().map(|run| lab(&app).excess(run))),
        [6.0, 0.0]
    );
    press(&mut app, &["PageDown"; 4]);
    assert_eq!(Vec::from_iter(lab(&app).moments().iter().map(|it| it.expansions)), [3, 4]);
}

#[test]
fn the_quiz_counts_only_guesses_among_the_open_cells() {
    let mut app = small("quiz");
    let mut guess = |x, y| {
        drag(&mut app, Cell::new(x, y), Cell::new(x, y));
        let quiz = lab(&app).quiz.as_ref().unwrap();
        (quiz.answer.unwrap(), quiz.right, quiz.asked)
    };
    assert!(matches!(guess(3, 2), (Answer::NotOpen(13), 0, 0)));
    assert!(matches!(guess(1, 0), (Answer::Right(_), 1, 1)));
    assert!(matches!(guess(0, 1), (Answer::Wrong { .. }, 1, 2)));
}

#[test]
fn a_snakes_search_is_the_same_in_the_lab() {
    let mut app = open("scene=figure-4.3&agent=yellow&inspect=search");
    let expansions = Vec::from_iter(snake(&app).thoughts()[1].search.expansions());
    click(&mut app, "lab");
    assert_eq!(Vec::from_iter(lab(&app).solutions[0].recording.expansions()), expansions);
}

#[test]
fn a_map_that_claims_to_be_huge_leaves_the_board_alone() {
    let mut app = small("");
    let text = "type octile\nheight 999999\nwidth 999999\nmap\n".into();
    app.update(Action::OpenFile(OpenedFile { name: "huge.map".into(), text }));
    assert!(notice(&app).starts_with("huge.map: "));
    assert_eq!(length(&app, 0), Some(4.0));
}
