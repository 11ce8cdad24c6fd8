//! Parts whose work is answers: written questions, and an exercise that differs for each student.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use vivarium::base::language::Lang;
use vivarium::base::settings::Settings;
use vivarium::tools::assignments::{Answers, Assignment, Desk};
use vivarium::tools::lab::graph::{Network, UNIT};

use crate::common::page::*;
use crate::common::window::Window;
use crate::common::{Scratch, json_lines, refusal};

const FILE: &str = include_str!("../../fixtures/v1-chapters/questions.toml");

fn at_desk(file: &str) -> Window {
    Window::open(&Settings::default().with_file("assignment", file).to_link())
}

fn hand_in(exercise: Option<u32>, answers: &[(&str, &str)]) -> String {
    let answers = answers.iter().map(|&(name, it)| (name.into(), it.into())).collect();
    let theory = Answers { exercise, answers }.write();
    json!({"version": 1, "assignment": "search on paper", "parts": {"theory": theory}}).to_string()
}

fn mark(file: &str, hand_ins: &[String]) -> Vec<Value> {
    let folder = Scratch::new();
    std::fs::create_dir(folder.path("class")).unwrap();
    for (place, text) in hand_ins.iter().enumerate() {
        folder.write(&format!("class/student{place:02}.json"), text);
    }
    json_lines(&format!(
        "mark {} --assignment {}",
        folder.path("class"),
        folder.write("hw.toml", file)
    ))
}

/// Searches as a student would by hand. Returns the order of expansion, and the cost of the path.
fn by_hand(network: &Network, from: usize, priority: fn(u32, u32) -> u32) -> (String, u32) {
    let (mut open, mut closed) = (BTreeMap::from([(from, 0)]), Vec::new());
    loop {
        let rank = |&(&node, &g): &(&usize, &u32)| {
            (priority(g, network.nodes[node].h), network.name(node))
        };
        let (&node, &g) = open.iter().min_by_key(rank).unwrap();
        open.remove(&node);
        closed.push(node);
        if network.name(node) == "G" {
            return (closed.iter().map(|&it| network.name(it)).collect(), g);
        }
        for edge in network.edges.iter().filter(|it| it.from == node || it.to == node) {
            let next = edge.from + edge.to - node;
            if !closed.contains(&next) {
                let known = open.entry(next).or_insert(u32::MAX);
                *known = (*known).min(g + edge.cost);
            }
        }
    }
}

fn right_answers(seed: u32) -> String {
    let network = Network::exercise(seed);
    let order = by_hand(&network, network.start, |g, h| g + h).0.to_lowercase();
    let cost = (by_hand(&network, network.start, |_, h| h).1 / UNIT).to_string();
    let is_admissible =
        (0..network.nodes.len()).all(|it| network.nodes[it].h <= by_hand(&network, it, |g, _| g).1);
    let admissible = if is_admissible { "Yes" } else { "No" };
    let written = [("The open list", "A queue"), ("States", "240")];
    hand_in(
        Some(seed),
        &[&written[..], &[("Order", &order), ("Cost", &cost), ("Admissible", admissible)]].concat(),
    )
}

#[test]
fn answers_worked_out_independently_earn_every_point_and_a_friends_answers_do_not() {
    let rows = mark(FILE, &Vec::from_iter((0..40).map(right_answers)));
    assert!(rows.iter().all(|row| row["grade"] == 10.0 && row["same_as"].is_null()), "{rows:?}");

    let copied =
        Vec::from_iter((1..40).map(|seed| {
            right_answers(0).replace(r#"exercise\":0"#, &format!(r#"exercise\":{seed}"#))
        }));
    let full = mark(FILE, &copied).iter().filter(|row| row["grade"] == 10.0).count();
    assert!(full <= 1, "{full} of 39 students got every point with another's answers");
}

#[test]
fn only_a_shared_exercise_counts_as_the_same_work() {
    let written = hand_in(None, &[("The open list", "A queue"), ("States", "240")]);
    let rows = mark(FILE, &[written.clone(), written, right_answers(7), right_answers(7)]);
    assert_eq!(Vec::from_iter(rows.iter().map(|it| it["grade"].clone())), [3.0, 3.0, 10.0, 10.0]);
    assert_eq!(
        Vec::from_iter(rows.iter().map(|it| it["same_as"].is_null())),
        [true, true, true, false]
    );
}

#[test]
fn an_answer_that_a_person_might_accept_needs_a_look() {
    let doubtful = [
        (hand_in(None, &[("States", "240 states")]), "must be just a number"),
        (hand_in(None, &[("The open list", "A FIFO queue")]), "no longer one of the options"),
        (hand_in(None, &[("Number of states", "240")]), "may have been renamed"),
        (hand_in(None, &[]).replace("{}", "{oops"), "cannot be read"),
    ];
    for (text, reason) in doubtful {
        let row = mark(FILE, &[text]).remove(0);
        assert!(row["grade"].is_null() && row["error"].to_string().contains(reason), "{row}");
    }
    let wrong = hand_in(None, &[("The open list", "A stack"), ("States", "90"), ("Order", "SAG")]);
    assert_eq!(mark(FILE, &[wrong])[0]["grade"], 0.0);
}

#[test]
fn the_right_nodes_with_remarks_need_a_look_and_one_node_too_many_is_wrong() {
    let network = Network::exercise(7);
    let order = by_hand(&network, network.start, |g, h| g + h).0;
    let with = |between| Vec::from_iter(order.chars().map(String::from)).join(between);
    let answers = [with(" - "), with(" then "), with(" (3), "), with(", ") + ", S"];
    let rows = mark(FILE, &answers.map(|it| hand_in(Some(7), &[("Order", &it)])));
    let grades = Value::from_iter(rows.iter().map(|it| it["grade"].clone()));
    assert_eq!(grades, json!([4.0, null, null, 0.0]));
}

#[test]
fn a_typed_answer_earns_its_points_or_zero_only_where_that_is_certain() {
    // Each key, with the answers that are right, wrong, and left to a person.
    let cases: [(&str, [&[&str]; 3]); 17] = [
        ("1200", [&["1,200", "1 200"], &["1.2", "12.00"], &["1.200"]]),
        ("'p(X, bob)'", [&["p(X,bob)."], &[], &["p(x, Bob)"]]),
        (
            "'g+h'\nwrong = ['g-h', 'g']",
            [&["G + H"], &["g - h", "g"], &["h+g", "g(n)+h(n)", "g*h"]],
        ),
        ("'n!'", [&["n !"], &[], &["n", "O(n!)"]]),
        ("'infinity'", [&["Infinity."], &[], &["-infinity", "∞", "inf"]]),
        (
            "'S, A, G'",
            [&["sag", "[S; A; G]"], &["S G A", "SG"], &["S, A and G", "S/A/G", "S-A, A-G"]],
        ),
        ("'{A, B}'", [&["a b"], &[], &["{B, A}"]]),
        ("'(3, 4)'", [&["3,4"], &["(4, 3)", "3 -4"], &["x=3, y=4", "[3, 4]"]]),
        ("1.41", [&["1,410"], &["1.5", "141"], &["1.414", "1.41%", "√2"]]),
        ("'25%'", [&["25", "25 %"], &["26%", "0.5"], &["0.25", "1/4"]]),
        ("240", [&["240.0"], &["239", "-240"], &["240%"]]),
        ("'33%'", [&[], &["34%", "0.3"], &["33.3%", "0.333"]]),
        ("'12.5%'", [&[], &["14%", "12.6%"], &["13%", "12", "0.13"]]),
        ("8.25", [&[], &["8.4", "9"], &["8.3", "8.2", "8"]]),
        ("0.667", [&[], &["0.6", "66"], &["0.7", "0.66", "66.7", "67"]]),
        ("-3", [&["–3"], &["3", "-4"], &["-3.2"]]),
        ("'S, A, C, G'", [&[], &["S C G", "C G"], &["A C G", "S A C", "A C", "{G, S, A, C}"]]),
    ];
    for (key, answers) in cases {
        let file = FILE.replace("answer = 240", &format!("answer = {key}"));
        let due = answers.iter().zip([json!(2.0), json!(0.0), Value::Null]);
        let due = Vec::from_iter(
            due.flat_map(|(all, grade)| all.iter().map(move |it| (*it, grade.clone()))),
        );
        let class = Vec::from_iter(due.iter().map(|it| hand_in(None, &[("States", it.0)])));
        let rows = mark(&file, &class);
        let given = due.iter().zip(rows).map(|(it, row)| (it.0, row["grade"].clone()));
        assert_eq!(Vec::from_iter(given), due, "{key}");
    }
}

#[test]
fn in_practice_an_unforeseen_answer_is_shown_the_expected_one() {
    let file = FILE.replace("hand_in =", "practice = true\nhand_in =").replace("240", "'g + h'");
    let mut window = at_desk(&file);
    let page = said(&window.click("A queue").enter("answer", "h+g").click("check").finish().app);
    assert!(["1 / 10", "in another way", "g + h"].iter().all(|it| page.contains(it)), "{page}");
}

#[test]
fn undoing_does_not_let_a_student_draw_another_graph() {
    let mut window = at_desk(FILE);
    window.click("draw-exercise").click("Undo");
    assert!(!has_control(&window.app, "draw-exercise"));
}

#[test]
fn the_address_of_marking_holds_no_answers_and_the_class_still_outlasts_a_reload() {
    let mut window = Window::open("?game=mark");
    window.with(|app| open_file(app, "hw.toml", FILE));
    assert!(!window.address().contains("assignment"), "{}", window.address());
    window.with(|app| app.update(vivarium::ui::Action::Show("snake"))).back();
    window.with(|app| open_file(app, "ada.json", right_answers(7))).finish();
    let page = said(&window.reload().finish().app);
    assert!(page.contains("Search on paper") && page.contains("ada"), "{page}");
    assert!(!window.address().contains("assignment"), "{}", window.address());
}

#[test]
fn the_student_answers_in_the_page_and_is_given_no_answers() {
    let mut window = at_desk(&FILE.replace("240", "240\nwrong = 'ninety'"));
    assert!(!has_control(&window.app, "check") && !said(&window.app).contains("Is the heuristic"));
    window.with(|app| app.update(vivarium::ui::Action::set("lang", "fr")));
    window.click("Une file").enter("answer", "240").click("draw-exercise").reload();
    assert!(said(&window.app).contains("2 sur 5") && !has_control(&window.app, "draw-exercise"));

    let copy = screen::<Desk>(&window.app).unwrap().assignment.source.clone();
    assert!(
        ["240", "ninety", "answer =", "oldest", "fall for"]
            .iter()
            .all(|secret| !copy.contains(secret)),
        "{copy}"
    );
    let handed_in = window.click("hand-in").click("save-hand-in").download.1.clone();
    let row = mark(FILE, std::slice::from_ref(&handed_in)).remove(0);
    assert_eq!((&row["grade"], &row["error"]), (&json!(3.0), &Value::Null), "{row}");

    let folder = Scratch::new();
    let (class, copy) = (folder.write("a.json", handed_in), folder.write("copy.toml", copy));
    assert!(refusal(&format!("mark {class} --assignment {copy}")).contains("students’ copy"));
}

#[test]
fn a_practice_part_is_checked_in_the_page_as_the_marker_would() {
    let mut window = at_desk(&FILE.replace("hand_in =", "practice = true\nhand_in ="));
    let page = said(&window.click("A stack").enter("answer", "240").click("check").finish().app);
    assert!(page.contains("2 / 10") && page.contains("The oldest node goes first."), "{page}");
    // Only the wrong answer is corrected. The three questions that are still blank stay unspoilt.
    assert_eq!(page.matches("A right answer").count(), 1, "{page}");
}

#[test]
fn a_question_that_could_not_be_marked_is_refused() {
    let faults = [
        (FILE.replace("answer = 240\n", ""), "check 2"),
        (FILE.replace("answer = \"A queue\"", "answer = \"Queue\""), "could never be given"),
        (FILE.replace("answer = 240", "answer = 240\nhidden = true"), "cannot be hidden"),
        (FILE.replace("\"greedy\"", "\"jps\""), "dijkstra"),
        (FILE.replace("A stack", "A queue"), "different text"),
        (FILE.replace("answer = 240", "anser = 240"), "anser"),
        (FILE.replace("240", "240\nwrong = '240.0'"), "also given as a right answer"),
        (FILE.replace("240", "\"1,200\""), "could be read in more than one way"),
        (FILE.replace("240", "[240, \"3,1\"]"), "could be read in more than one way"),
    ];
    for (file, reason) in faults {
        let fault = Lang::En.say(&Assignment::read(&file, &registry().games).err().unwrap());
        assert!(fault.contains(reason), "{fault}");
    }
}

#[test]
fn a_stored_hand_in_keeps_its_exercise_and_its_grade() {
    let stored = include_str!("../../fixtures/v1-chapters/hand-in.json");
    assert_eq!(mark(FILE, &[stored.into()])[0]["grade"], 10.0);
    let graphs = BTreeSet::from_iter((0..100).map(|seed| Network::exercise(seed).write()));
    assert_eq!(graphs.len(), 100);
}
