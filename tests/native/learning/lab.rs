//! Grid worlds in the page.

use regex::Regex;
use vivarium::base::geometry::Cell;
use vivarium::base::language::Lang;
use vivarium::tools::lab::mdp::WorldLab;
use vivarium::ui::App;

use super::figure;
use crate::common::page::*;
use crate::common::window::Window;

fn worlds(app: &App) -> &WorldLab {
    screen(app).unwrap()
}

fn map(app: &App) -> String {
    let text = worlds(app).world().write();
    Vec::from_iter(
        text.lines().skip_while(|it| !it.starts_with("paid")).skip(1).map(|it| it.replace(' ', "")),
    )
    .join("/")
}

/// Returns each sum that the page writes out, with its result and with what Python makes of it.
fn sums_in(texts: &str) -> Vec<(String, f64, f64)> {
    let sum = Regex::new(r"[−\d.]+[ \u{a0}][+×][−\d.+×() \u{a0}]+ [=≈] (−?[\d.]+)").unwrap();
    let found =
        Vec::from_iter(sum.captures_iter(texts).map(|it| (it[0].to_owned(), figure(&it[1]))));
    let python = |text: &str| {
        text.split(['=', '≈'])
            .next()
            .unwrap()
            .replace('−', "-")
            .replace('×', "*")
            .replace('\u{a0}', " ")
    };
    let script = String::from_iter(found.iter().map(|it| format!("print({})\n", python(&it.0))));
    let folder = crate::common::Scratch::new();
    let output = std::process::Command::new("python3")
        .arg(folder.write("sums.py", script))
        .output()
        .unwrap();
    let worked = String::from_utf8(output.stdout).unwrap();
    assert_eq!(worked.lines().count(), found.len(), "{found:?}");
    found
        .into_iter()
        .zip(worked.lines())
        .map(|((text, result), it)| (text, result, it.parse().unwrap()))
        .collect()
}

#[test]
fn a_policy_that_ties_its_way_into_a_corner_is_pointed_out() {
    let warns = |rules| said(&open(&format!("world=book&{rules}"))).contains("never arrives");
    assert!(warns("discount=1&noise=0"));
    assert!(!warns("discount=0.99&noise=0") && !warns("discount=1&noise=0&reward=-0.01"));
}

#[test]
fn every_sum_that_is_written_out_is_right() {
    let mut texts = String::new();
    for (world, algorithm) in itertools::iproduct!(
        ["book", "aima-4", "cliff&noise=0.2", "frozen-lake"],
        ["value-iteration", "policy-iteration", "q-learning", "sarsa"]
    ) {
        for (tick, cell) in
            itertools::iproduct!([1, 4, 300, 2500], ["", "0,2", "2,0", "3,0", "1,1"])
        {
            texts += &said(&open(&format!(
                "world={world}&algorithm={algorithm}&episodes=60&tick={tick}&cell={cell}"
            )));
        }
    }
    let sums = sums_in(&texts);
    assert!(sums.len() > 500, "{}", sums.len());
    let number = Regex::new(r"[\d.]+").unwrap();
    for (text, result, worked) in sums {
        // Each number is rounded to three places, and a probability of a third may multiply a large value.
        let largest = number.find_iter(&text).map(|it| figure(it.as_str())).fold(1.0, f64::max);
        assert!((result - worked).abs() < 0.0021 * largest.min(2.0), "{text}, and not {worked}");
        assert!(!text.contains('=') || (result - worked).abs() < 1e-9, "{text}, and not {worked}");
    }
}

#[test]
fn a_chosen_cell_predicts_its_next_sweep_and_stepping_back_returns() {
    let mut window = Window::open("?world=book&tick=2");
    let before = window.with(|app| tap(app, Cell::new(2, 0))).app.pictures();
    assert!(
        said(&window.app)
            .contains("The highest is 0.785, so that is this cell’s value after sweep 3")
    );
    assert!(
        lettering(&window.press(&["PageDown"]).app.pictures()[0]).iter().any(|it| it.0 == "0.78")
    );
    assert_eq!(window.press(&["PageUp"]).reload().app.pictures(), before);
    assert_eq!(window.address(), "?world=book&cell=2,0&tick=2");
}

#[test]
fn the_policy_follows_a_slider_and_the_frame_is_kept() {
    let mut window = Window::open("?game=mdp");
    let below_the_pit = |app: &App| {
        let run = &worlds(app).runs[0];
        run.at(worlds(app).frame_of(run)).policy[11].clone()
    };
    assert_eq!(below_the_pit(&window.app), [3]);
    assert_eq!(below_the_pit(&window.enter("reward-slider", "0").app), [0]);
    assert_eq!(window.address(), "?world=book&reward=-2");
    window.enter("expansion", "3").enter("noise-slider", "35");
    assert_eq!(window.address(), "?world=book&noise=0.35&reward=-2&tick=3");
    assert!(notice(&window.enter("discount", "1,5").app).contains("from 0 to 1"));
}

#[test]
fn painting_is_undone_by_the_stroke_and_survives_a_reload() {
    let mut window = Window::open("?world=book");
    window.click("block").with(|app| drag(app, Cell::new(0, 0), Cell::new(0, 2)));
    assert_eq!(map(&window.app), "#..+1/##.-1/S...");
    window.click("exit").enter("exit-reward", "−2,5").with(|app| tap(app, Cell::new(3, 2)));
    window
        .click("cliff")
        .with(|app| tap(app, Cell::new(1, 2)))
        .click("start")
        .with(|app| tap(app, Cell::new(2, 0)));
    assert_eq!(map(&window.enter("columns", "5").duplicate().app), "#.S+1./##.-1./.C.-2.5.");
    assert!(notice(&window.enter("rows", "81").app).contains("from 1 to 80"));
    for _ in 0..5 {
        window.click("Undo");
    }
    assert_eq!(window.address(), "?world=book");
}

#[test]
fn a_bad_text_or_file_leaves_the_world_alone() {
    let mut window = Window::open("?world=cliff");
    let before = map(&window.app);
    assert!(
        said(&window.enter("world", "S . +1\n. .").app)
            .contains("the number of cells in this row is 2")
    );
    assert_eq!(
        (map(&window.app), value_of(&window.app, "world")),
        (before.clone(), "S . +1\n. .".into())
    );
    window.with(|app| open_file(app, "big.txt", format!("noise 0\nS{}", " .".repeat(500))));
    assert!(notice(&window.app).contains("at most 400 cells") && map(&window.app) == before);

    let mut app = open("seed=1");
    open_file(&mut app, "mine.txt", "Noise 0\r\nS . +3\r\n");
    assert_eq!(map(&app), "S.+3");
    assert!(said(&open("world=book&discount=1&reward=0.2")).contains("have not settled"));
}

#[test]
fn two_learners_keep_to_the_same_episode() {
    let mut window = Window::open("?world=cliff&algorithm=q-learning&versus=sarsa&tick=0");
    window
        .click("next-episode")
        .click("next-episode")
        .click("next-episode")
        .click("previous-episode");
    let lab = worlds(&window.app);
    assert!(lab.runs.iter().all(|run| lab.frame_of(run) == run.episode_ends()[1]));
    let curves = lettering(&window.app.pictures()[2]);
    assert!(["Q-learning", "Sarsa"].iter().all(|name| curves.iter().any(|it| it.0 == *name)));

    let beside = open("world=book&versus=q-learning&tick=5");
    let [planner, learner] = [0, 1].map(|it| &worlds(&beside).runs[it]);
    assert_eq!(
        [worlds(&beside).frame_of(planner), worlds(&beside).frame_of(learner)],
        [planner.last_frame(), 5]
    );
}

/// Answers each question as a student would, from the rounded numbers on the board.
#[test]
fn a_quiz_accepts_what_the_board_lets_a_student_work_out_and_never_the_old_value() {
    let round = |value: f64| (value * 100.0).round() / 100.0;
    let asked_cell = Regex::new(r"value of \((\d+),(\d+)\)").unwrap();
    for (world, algorithm) in itertools::iproduct!(
        ["book", "aima-3", "aima-4", "cliff", "ledge"],
        ["value-iteration", "q-learning", "sarsa"]
    ) {
        let mut window = Window::open(&format!("?world={world}&algorithm={algorithm}&quiz"));
        let mut asked = 0;
        while !worlds(&window.app).is_at_end() {
            let lab = worlds(&window.app);
            let (run, frame) = (&lab.runs[0], lab.frame_of(&lab.runs[0]));
            let (old, new) = match run.updates().get(frame) {
                Some(it) => {
                    let (old, target) = (
                        round(it.correction.estimate),
                        it.experience.reward + run.mdp.discount * round(it.correction.future),
                    );
                    (old, old + 0.5 * (target - old))
                }
                None => {
                    let cell = asked_cell
                        .captures(&said(&window.app))
                        .map(|it| [1, 2].map(|n| it[n].parse().unwrap()))
                        .unwrap();
                    let (state, shown) = (
                        run.world.grid.index(Cell::new(cell[0], cell[1])),
                        Vec::from_iter(run.at(frame).values.into_iter().map(round)),
                    );
                    (
                        shown[state],
                        run.mdp.q_values(&shown, state).into_iter().fold(f64::MIN, f64::max),
                    )
                }
            };
            let mut lazy = window.duplicate();
            assert!(
                said(&lazy.enter("guess", &old.to_string()).click("check-guess").app)
                    .contains("No, it is not")
            );
            window.enter("guess", &Lang::Fr.fixed(new, 2)).click("check-guess").reload();
            asked += 1;
        }
        assert!(
            asked >= 4 && said(&window.app).contains(&format!("{asked} right out of {asked}")),
            "{world} {algorithm}"
        );
    }
    let mut window = Window::open("?world=book&quiz");
    assert!(notice(&window.enter("guess", "much").click("check-guess").app).contains("much"));
    assert!(said(&window.app).contains("0 right out of 0"));
}
