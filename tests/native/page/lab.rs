//! Painting, stepping and the quiz, in the search lab.

use regex::Regex;
use vivarium::ai::search::{Entry, STRAIGHT};
use vivarium::base::geometry::Cell;
use vivarium::tools::lab::Answer;
use vivarium::tools::lab::screen::LabMessage;
use vivarium::ui::App;
use vivarium::ui::inspector::SearchMove;
use vivarium::ui::picture::Shape;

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
        let quiz = lab(&app).walk.quiz.as_ref().unwrap();
        (quiz.answer.unwrap(), quiz.score.right, quiz.score.asked)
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
    let text = "type octile\nheight 999999\nwidth 999999\nmap\n";
    open_file(&mut app, "huge.map", text);
    assert!(notice(&app).starts_with("huge.map: "));
    assert_eq!(length(&app, 0), Some(4.0));
}

fn tap(app: &mut App, node: usize) {
    let cell = lab(app).terrain.board.grid.cell(node);
    drag(app, cell, cell);
}

fn score(app: &App) -> (u32, u32) {
    lab(app).walk.quiz.as_ref().map(|quiz| (quiz.score.right, quiz.score.asked)).unwrap()
}

fn next_expanded(app: &App) -> usize {
    lab(app).lead().expansions().nth(lab(app).expansions()).unwrap()
}

#[test]
fn the_quiz_marks_right_the_cell_that_is_expanded_however_it_was_stepped() {
    let mut app = open("board=small&quiz&step=4");
    for _ in 0..2 {
        app.update(LabMessage::StepSearch(SearchMove::Line).into());
    }
    let next = next_expanded(&app);
    tap(&mut app, next);
    assert!(
        matches!(lab(&app).walk.quiz.as_ref().unwrap().answer, Some(Answer::Right(entry)) if entry.node == next)
    );
}

#[test]
fn a_double_click_is_one_answer_and_a_restart_clears_the_score() {
    let mut app = small("quiz");
    (0..2).for_each(|_| tap(&mut app, 5));
    assert_eq!(score(&app), (0, 1));
    click(&mut app, "Back to the start");
    assert_eq!(score(&app), (0, 0));
}

#[test]
fn stepping_back_keeps_the_score_and_an_answer_that_was_shown_earns_nothing() {
    let mut app = small("quiz");
    let right = next_expanded(&app);
    tap(&mut app, 5);
    app.update(LabMessage::StepSearch(SearchMove::Back).into());
    tap(&mut app, right);
    assert_eq!(score(&app), (0, 1));
    let next = next_expanded(&app);
    tap(&mut app, next);
    assert_eq!(score(&app), (1, 2));
}

#[test]
fn no_guess_is_wrong_by_less_than_the_board_shows_and_no_sum_is_false() {
    let (mut close, mut rounded, sum) =
        (0, 0, Regex::new(r"([\d.]+) \+ ([\d.]+) ([=≈]) ([\d.]*\d)").unwrap());
    for (tick, grid) in (1..20).flat_map(|tick| [(tick, 4), (tick, 8)]) {
        let start =
            || open(&format!("board=small&quiz&heuristic=euclidean&grid={grid}&tick={tick}"));
        let queue = Vec::from_iter(
            lab(&start()).moments()[0].queue().filter(|_| !lab(&start()).is_at_end()),
        );
        for guess in &queue {
            let mut app = start();
            tap(&mut app, guess.node);
            let shown =
                |entry: &Entry| (f64::from(entry.g + entry.h) / f64::from(STRAIGHT) * 10.0).round();
            assert_eq!(score(&app).0 == 1, shown(guess) == shown(&queue[0]));
            close += usize::from(said(&app).contains("The difference is too small to see"));
            for (_, [g, h, sign, f]) in sum.captures_iter(&said(&app)).map(|it| it.extract()) {
                let [g, h, f] = [g, h, f].map(|it| (it.parse::<f64>().unwrap() * 10.0).round());
                assert_eq!(sign == "=", g + h == f);
                rounded += usize::from(sign == "≈");
            }
        }
    }
    assert!(close > 0 && rounded > 0, "{close} {rounded}");
}

#[test]
fn weighted_a_star_heads_its_estimate_as_what_it_is() {
    assert!(said(&small("algorithm=weighted&inspect=search&tick=2")).contains(" g w·h f "));
}

#[test]
fn both_axes_are_numbered() {
    let is_two = |shape: &&Shape| matches!(shape, Shape::Text { text, at, .. } if text == "2" && at.x.min(at.y) < 0.0);
    assert_eq!(small("").pictures()[0].shapes.iter().filter(is_two).count(), 2);
}
