//! Exam trees in the page: stepping, the quiz, editing, exercises and pictures.

use itertools::{Itertools, iproduct};
use vivarium::ai::game_tree::{ExamTree, Prune};
use vivarium::base::geometry::{Area, Point};
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::tools::lab::game_tree::{TreeLab, Working};
use vivarium::ui::picture::{Lettering, Shape};
use vivarium::ui::{App, Touch};

use super::{MIXED, TWO_PLY, oracle, random_text};
use crate::common::page::*;
use crate::common::window::Window;

fn link(text: &str, query: &str) -> String {
    Settings::from_query(query).with_file("gametree", text).to_link()
}

fn lab_of(app: &App) -> &TreeLab {
    screen(app).unwrap()
}

fn working(app: &App) -> &Working {
    &lab_of(app).working
}

fn place_of(app: &App, text: &str) -> Point {
    lettering(&app.pictures()[0]).into_iter().find(|it| it.0 == text).unwrap().1
}

fn tap_on(app: &mut App, text: &str) {
    let at = place_of(app, text);
    [Touch::Down, Touch::Up].into_iter().for_each(|kind| touch(app, kind, at));
}

#[test]
fn a_value_that_has_no_rival_answer_is_typed() {
    let link = Settings::from_query("quiz=on&algorithm=minimax")
        .with_file("gametree", "max A: B 1\nmin B: 4 4");
    let mut window = Window::open(&link.to_link());
    assert!(!has_control(&window.app, "guess-4"));
    assert!(
        said(&window.enter("guess", "4").click("check-guess").app).contains("1 right out of 1")
    );
}

#[test]
fn each_step_is_told_and_can_be_taken_back() {
    let mut window = Window::open(&link(TWO_PLY, "tick=0"));
    let seen = |app: &App| (lab_of(app).account(Lang::En), app.pictures());
    let mut frames = vec![seen(&window.app)];
    while !lab_of(&window.app).is_at_end() {
        frames.push(seen(&window.click("expand").app));
    }
    assert_eq!(
        frames[9].0,
        "Min can already hold C to 2, but Max can make sure of α\u{a0}=\u{a0}3 by choosing B at A, and so has no reason to \
         come to C. The search therefore prunes C.2 and C.3, which cannot change that."
    );
    assert!(
        ["≤\u{a0}2", "α 3", "β 2"]
            .iter()
            .all(|text| lettering(&frames[9].1[0]).iter().any(|it| it.0 == *text))
    );
    for frame in frames.iter().rev().skip(1) {
        assert_eq!(seen(&window.with(|app| press(app, &["PageUp"])).reload().app), *frame);
    }
}

#[test]
fn the_quiz_marks_bounds_values_a_wrong_cut_and_a_missed_one() {
    let mut window = Window::open(&link(TWO_PLY, "quiz=on"));
    let verdict =
        |window: &mut Window, name: &str| texts_of(&window.click(name).app, "quiz").concat();
    assert!(
        verdict(&mut window, "check-guess")
            .contains("Right. B receives α\u{a0}=\u{a0}−∞ and β\u{a0}=\u{a0}+∞")
    );
    assert!(
        verdict(&mut window, "guess-cut").contains("there is no cut here. At B, α is still −∞")
    );
    assert!(verdict(&mut window, "guess-go-on").contains("Right."));
    assert!(verdict(&mut window, "guess-12").contains("No. B returns 3"));
    assert!(
        verdict(window.enter("beta", "3"), "check-guess")
            .contains("No. C receives α\u{a0}=\u{a0}3 and β\u{a0}=\u{a0}+∞")
    );
    assert!(
        verdict(window.reload(), "guess-go-on")
            .contains("you missed a cut. Min can already hold C to 2")
    );
    assert!(verdict(&mut window, "guess-2").contains("3 right out of 7"));

    // An answer that has been seen does not score again.
    window.with(|app| press(app, &["PageUp"]));
    assert!(verdict(&mut window, "guess-2").contains("3 right out of 7"));
}

/// Answers every question about a cut from the oracle, and skips the others.
#[test]
fn the_quiz_agrees_with_the_oracle_about_every_cut() {
    let asked = regex::Regex::new(r"(N[\d.]+) has returned").unwrap();
    let mut cuts = [0; 2];
    for (seed, &prune) in iproduct!(0..40, Prune::ALL) {
        let text = random_text(seed, &["max", "min", "min", "chance"]);
        let (tree, mut app) = (
            ExamTree::read(&text).unwrap(),
            open(&link(&text, &format!("quiz=on&prune={}", prune.name()))),
        );
        let visited = oracle::visited(&tree, &ExamTree::ROOT, 9, prune, &[]);
        while !lab_of(&app).is_at_end() {
            let Some(child) = asked
                .captures(&said(&app))
                .and_then(|it| tree.nodes.iter().position(|node| node.name == it[1]))
            else {
                click(&mut app, "expand");
                continue;
            };
            let siblings = &tree.nodes[tree.nodes[child].parent.unwrap()].children;
            let is_cut = !visited.contains(siblings.iter().find(|&&it| it > child).unwrap());
            click(&mut app, if is_cut { "guess-cut" } else { "guess-go-on" });
            assert!(texts_of(&app, "fine")[0].starts_with("Right."), "{text}");
            cuts[usize::from(is_cut)] += 1;
        }
    }
    assert!(cuts.iter().all(|&count| count > 50), "{cuts:?}");
}

#[test]
fn a_mean_is_typed_and_a_move_that_ties_is_right() {
    let mut app =
        open(&link("max A: B C\nchance B: 1 1 2\nchance C: 2 1 1", "algorithm=minimax&quiz=on"));
    let answer = |app: &mut App, text| {
        enter(app, "guess", text);
        click(app, "check-guess");
        said(app)
    };
    assert!(
        answer(&mut app, "one").contains("0 right out of 0")
            && notice(&app).contains("not a number")
    );
    assert!(answer(&mut app, "1,33").contains("1 right out of 1"));
    assert!(answer(&mut app, "1.3").contains("1 right out of 2"));
    ["expand", "guess-C"].into_iter().for_each(|name| click(&mut app, name));
    assert!(said(&app).contains("Right. That move is also worth 1.333"));
}

#[test]
fn reordering_children_changes_the_cuts_and_can_be_undone() {
    let mut window = Window::open(&link(TWO_PLY, ""));
    let visited = |window: &Window| working(&window.app).visited().len();
    window.with(|app| tap_on(app, "14")).click("later").click("later");
    assert!(value_of(&window.app, "gametree").contains("min D: 5 2 14") && visited(&window) == 10);
    assert_eq!(
        [visited(window.click("best-first")), visited(window.click("worst-first"))],
        [9, 13]
    );
    (0..4).for_each(|_| _ = window.click("Undo"));
    assert_eq!(value_of(&window.app, "gametree"), TWO_PLY);
}

#[test]
fn sorting_a_tree_gives_knuth_and_moores_count() {
    let mut app = open("gametree=random-3x4-7");
    click(&mut app, "best-first");
    assert_eq!(
        working(&app).visited().iter().filter(|&&it| working(&app).tree().is_leaf(it)).count(),
        17
    );
}

#[test]
fn a_node_is_changed_with_the_keyboard_and_comments_are_kept() {
    let mut app = open(&link("# Mine\nmax A: 1 2 # the root\n", ""));
    press(&mut app, &["ArrowDown", "ArrowDown", "ArrowRight"]);
    ["add-child", "add-child"].into_iter().for_each(|name| click(&mut app, name));
    enter(&mut app, "turn", "chance");
    press(&mut app, &["ArrowDown"]);
    enter(&mut app, "value", "-7,5");
    press(&mut app, &["ArrowUp", "ArrowLeft", "Delete"]);
    assert_eq!(
        value_of(&app, "gametree"),
        "# Mine\nmax A: B  # the root\nchance B: -7.5 2\nB = 2\n"
    );
}

#[test]
fn a_text_with_a_mistake_stays_in_its_field_and_the_tree_stays_too() {
    let mut app = open(&link(MIXED, ""));
    enter(&mut app, "gametree", "max A: B\nmin B: X");
    assert!(
        texts_of(&app, "warning")[0].starts_with("line 2:")
            && value_of(&app, "gametree").ends_with('X')
    );
    assert_eq!(working(&app).decision().value, 4.25);
}

#[test]
fn a_dropped_file_opens_or_is_refused_with_its_line() {
    let mut app = open("");
    open_file(&mut app, "exam.txt", "max A: B\r\nmin B: X\r\n");
    assert!(notice(&app).contains("line 2"), "{}", notice(&app));
    open_file(&mut app, "exam.txt", MIXED);
    assert_eq!(working(&app).decision().value, 4.25);
}

#[test]
fn an_exercise_has_both_kinds_of_cut_and_a_worked_answer() {
    for seed in 0..20 {
        let mut app = open(&format!("gametree=exercise-{seed}"));
        click(&mut app, "save-worksheet");
        let page = download(&mut app).1;
        let (question, answer) = page.split_once("class=\"answer\"").unwrap();
        assert!(
            question.contains("Cross out each branch") && !question.contains("The best move is")
        );
        assert!(
            ["Min can already hold", "Max can already get", "The best move is"]
                .iter()
                .all(|it| answer.contains(it))
        );
    }
}

#[test]
fn no_two_figures_of_a_large_tree_overlap_and_a_tap_zooms_in_on_it() {
    for query in [
        "random-3x4-7",
        "random-2x6-1",
        "random-3x4-7&algorithm=expectimax",
        "random-3x4-7&depth=3",
    ] {
        let picture = open(&format!("gametree={query}")).pictures().remove(0);
        let room = |shape: &Shape| {
            let Shape::Text { text, at, size, lettering, .. } = shape else { return None };
            let size = Point::new(0.55 * size * text.chars().count() as f64, 0.7 * size);
            let shift = if *lettering == Lettering::FromLeft { size.x / 2.0 } else { 0.0 };
            Some(Area::centred(*at + Point::new(shift, 0.0), size))
        };
        let rooms = picture.shapes.iter().filter_map(room).collect_vec();
        assert!(
            rooms.len() > 50 && rooms.iter().array_combinations().all(|[a, b]| !a.overlaps(*b)),
            "{query}"
        );
    }

    let mut app = open("gametree=random-3x4-7&tick=1");
    // On a screen 1,280 pixels wide, each leaf's number is then at least 18 pixels high.
    assert!(
        lettering(&app.pictures()[0])
            .iter()
            .filter(|it| it.0.parse::<u8>().is_ok())
            .all(|it| 1280.0 * it.2 / app.pictures()[0].size.x >= 18.0)
    );
    [Touch::Down, Touch::Up]
        .into_iter()
        .for_each(|kind| finger(&mut app, kind, Point::new(30.0, 5.0)));
    (0..3).for_each(|_| click(&mut app, "expand"));
    assert!(
        app.pictures()[0].size.x == 11.0 && app.pictures()[0].area().is_near(place_of(&app, "N"))
    );
}
