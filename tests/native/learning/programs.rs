//! Students' updates, features and learners in Python.

use vivarium::base::settings::Settings;
use vivarium::games::snake::learning::screen::TrainingScreen;

use crate::common::page::*;
use crate::common::window::Window;
use crate::common::{Scratch, json, json_lines, printed, refusal, vivarium};
use vivarium::ui::saved_work::SavedWork;

const SWEEP: &str = include_str!("../../solutions/learning/sweep.py");
const UPDATE: &str = include_str!("../../solutions/learning/update.py");
const FEATURES: &str = include_str!("../../../www/programs/en/features.py");
const LEARNER: &str = include_str!("../../../www/programs/en/learner.py");

fn run_in(address: &str, source: &str) -> Window {
    let mut window = Window::open(&format!("?{address}&edit=program"));
    window.enter("source", source).click("try").finish();
    window
}

/// Returns the complaint of a command that ends because a program is at fault.
fn complaint(command: &str) -> String {
    let output = vivarium(command);
    assert!(!output.status.success() && output.status.code() != Some(2), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn right_updates_give_our_numbers_in_the_sandbox_and_outside_it() {
    for (command, file) in
        [("aima-4 --sweeps 30", "sweep"), ("cliff --algorithm q-learning --episodes 3", "update")]
    {
        let ours = json(&format!("mdp {command}"));
        for sandbox in ["", " --sandbox"] {
            let own = json(&format!(
                "mdp {command} --program tests/solutions/learning/{file}.py{sandbox}"
            ));
            assert_eq!([&own["values"], &own["q"]], [&ours["values"], &ours["q"]]);
        }
    }
}

#[test]
fn the_lab_stops_at_the_first_update_that_differs_and_names_its_mistake() {
    assert!(said(&run_in("world=book", SWEEP).app).contains("the same numbers as ours"));
    let in_place = run_in("world=book", &SWEEP.replace("new_values = {}", "new_values = values"));
    let words = said(&in_place.app);
    // The cell (2,1) comes after (2,0), and already sees that cell's new value of 0.72.
    assert!(
        words
            .contains("in sweep 2: your program gives (2,1) the value 0.4284, but it should be 0."),
        "{words}"
    );
    assert!(words.contains("in place") && tick(&in_place.app) == 2);

    let words = said(&run_in("world=cliff&algorithm=sarsa&episodes=2", UPDATE).app);
    assert!(words.contains("These are the numbers of Q-learning"), "{words}");
    let words =
        said(&run_in("world=book", &SWEEP.replace("append(total)", "append(round(total, 2))")).app);
    assert!(words.contains("in sweep 3") && !words.contains("These are the numbers"), "{words}");
}

#[test]
fn an_update_that_returns_nonsense_is_told_what_it_returned() {
    let folder = Scratch::new();
    for (algorithm, source, words) in [
        ("value-iteration", "def value_sweep(mdp, values): pass", "value_sweep returned None"),
        ("value-iteration", "def value_sweep(mdp, values): return {(1, 1): 0}", "holds (1, 1): 0"),
        (
            "value-iteration",
            "def value_sweep(mdp, values): return {mdp.start: float('-inf')}",
            "(0, 2): -inf",
        ),
        ("value-iteration", UPDATE, "must define value_sweep"),
        ("sarsa", "def q_update(mdp, q, it, alpha): q[it.state] = 1", "set q[(0, 2)] = 1"),
    ] {
        let message = complaint(&format!(
            "mdp book --algorithm {algorithm} --program {}",
            folder.write("a.py", source)
        ));
        assert!(message.contains(words), "{message}");
    }
    assert!(said(&run_in("world=book", "print(6 * 7)").app).contains("42"));
}

#[test]
fn our_learner_finds_the_same_weights_from_a_students_features_as_from_its_own() {
    let source = "def move_features(view, move):\n    cell = view.after(move)\n    tails = [it.body[-1] for it in view.snakes if it.body and it.body[-1] != it.body[-2]]\n    \
        return {'constant': 1} if view.is_free(cell) or cell in tails else {'constant': 1, 'blocked': True}\n";
    let folder = Scratch::new();
    let (ours, own) = (folder.path("ours.json"), folder.path("own.py"));
    assert_eq!(
        json_lines(&format!(
            "learn --seeds 1..3 --size 10 --program {} --save {own}",
            folder.write("a.py", source)
        )),
        json_lines(&format!(
            "learn --seeds 1..3 --size 10 --features constant,blocked --save {ours}"
        ))
    );
    assert_eq!(
        json(&format!("snake --seed 8 --player {own}")),
        json(&format!("snake --seed 8 --player {ours}"))
    );
    assert!(
        complaint(&format!("snake --player {}", folder.path("a.py")))
            .contains("has no weights yet")
    );
}

#[test]
fn a_learner_is_told_every_reward_once_and_is_frozen_in_a_real_match() {
    let source = r#"
import collections
memory = collections.Counter()

def act(view):
    memory["moves"] += 1
    if not view.is_training:
        print("frozen with", memory["reward"], memory["moves"] - memory["lessons"])
    return (view.safe_moves() or [view.heading])[view.tick % 2 - 1]

def learn(view, move, reward, next_view):
    assert view.is_training and (next_view is None) == (reward == -3)
    assert next_view is None or (next_view.head, next_view.tick) == (view.after(move), view.tick + 1)
    memory["reward"] += reward
    memory["lessons"] += 1
"#;
    let folder = Scratch::new();
    let (file, saved) = (folder.write("a.py", source), folder.path("b.py"));
    let scores =
        json_lines(&format!("learn --seeds 1..4 --size 10 --program {file} --save {saved}"));
    let total: i64 = scores.iter().map(|it| it["score"].as_i64().unwrap()).sum();
    let output = vivarium(&format!("snake --seed 50 --ticks 3 --player {saved}"));
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(
        log.contains(&format!("frozen with {total} 1\n"))
            && log.contains(&format!("frozen with {total} 3\n")),
        "{log}"
    );
}

#[test]
fn a_program_resumes_exactly_and_the_page_gives_the_command_lines_file() {
    for source in [FEATURES, LEARNER] {
        let folder = Scratch::new();
        let (file, [whole, halves]) =
            (folder.write("a.py", source), ["b.py", "c.py"].map(|it| folder.path(it)));
        printed(&format!(
            "learn --sandbox --ticks 50 --seeds 1..4 --program {file} --save {whole}"
        ));
        printed(&format!(
            "learn --sandbox --ticks 50 --seeds 1..1 --program {file} --save {halves}"
        ));
        printed(&format!("learn --sandbox --seeds 2..4 --program {halves} --save {halves}"));
        let whole = std::fs::read_to_string(whole).unwrap();
        assert_eq!(std::fs::read_to_string(halves).unwrap(), whole);

        let mut window = run_in("game=train&ticks=50&matches=4", source);
        assert_eq!(window.click("save-learnt").download.1, whole);
        assert!(said(&window.click("watch").finish().app).contains("Red"));
        assert_eq!(
            window.app.state(),
            "over",
            "the trained program plays without being approved again"
        );
    }
}

#[test]
fn the_experiment_that_measures_a_program_leads_back_to_its_editor() {
    let mut window = run_in("game=train&ticks=20&matches=1", &format!("{FEATURES}# mine\n"));
    let works = window.app.page.library.works();
    window.click("measure-learnt").finish().click("edit-player");
    assert!(window.address().contains("game=train") && said(&window.app).contains("move_features"));
    window.enter("source", &format!("{FEATURES}# more\n"));
    let ids = |works: Vec<SavedWork>| Vec::from_iter(works.into_iter().map(|it| it.id));
    assert_eq!(ids(window.app.page.library.works()), ids(works));
}

#[test]
fn a_program_in_a_link_waits_for_consent_and_a_reload_keeps_what_it_learnt() {
    let link = Settings::from_query("game=train&ticks=30&matches=2&tick=4&autoplay=on")
        .with_file("program", FEATURES)
        .to_link();
    let mut window = Window::open(&link);
    let matches = |window: &Window| {
        screen::<TrainingScreen>(&window.app).unwrap().training().learnt.scores.len()
    };
    assert!(said(&window.click("forward").finish().app).contains("No tick has been played"));
    assert_eq!(matches(window.click("run-program").finish().reload()), 2);
    assert!(has_control(&window.app, "run-program"));
}

#[test]
fn a_learner_that_goes_wrong_is_told_why_and_its_own_file_is_safe() {
    let folder = Scratch::new();
    let with = |learn: &str| {
        format!("memory = {{}}\ndef act(view): return view.heading\ndef learn(*_):\n    {learn}\n")
    };
    for (source, words) in [
        (FEATURES.replace("\"food\": 1 /", "\"food\": 500 /"), "diverged"),
        (
            FEATURES.replace("\"blocked\": 1", "\"blocked\": None"),
            "returned {'constant': 1, 'blocked': None}",
        ),
        (FEATURES.replace("\"food\"", "str(view.tick)"), "at most 50 different features"),
        (with("memory['a'] = {1, 2}"), "memory holds set"),
        (with("memory['a'] = float('nan')"), "the number nan"),
        (with("memory[len(memory)] = 'x' * 5000"), "beyond 100 kB"),
        (with("pass").replace("memory = {}", ""), "a dict called memory"),
        (with("1 / 0"), "line 4"),
        ("def act(view): return 'up'".into(), "must define learn("),
    ] {
        let message = complaint(&format!(
            "learn --program {} --save {}",
            folder.write("a.py", source),
            folder.path("b.py")
        ));
        assert!(message.contains(words) && message.contains("in match 1"), "{message}");
    }
    let [file, other] =
        [("a.py", FEATURES), ("other.py", LEARNER)].map(|(name, text)| folder.write(name, text));
    assert!(
        refusal(&format!("learn --program {file} --save {other}")).contains("holds other code")
    );
    let formatted =
        folder.write("c.py", format!("{FEATURES}LEARNT = {{\n    \"version\": 1,\n}}\n"));
    assert!(
        refusal(&format!("learn --program {formatted} --save {formatted}")).contains("formatter")
    );
}

#[test]
fn a_check_trains_from_nothing_and_judges_on_other_seeds() {
    let folder = Scratch::new();
    let assignment = |kind: &str, seeds: &str| {
        let check = format!(
            r#"{{ name = "Learns", settings = "team=nearest ticks=80", train = "1..3", seeds = "{seeds}", measure = "score", zero_at = 0, full_at = 99, points = 1 }}"#
        );
        folder.write(
            "a.toml",
            format!("title = 'T'\n[[part]]\nname = 'a'\nhand_in = '{kind}'\ncheck = [{check}]"),
        )
    };
    let checked =
        crate::common::vivarium(&format!("assignment check {}", assignment("learner", "3..9")));
    assert!(!checked.status.success());
    assert!(String::from_utf8_lossy(&checked.stdout).contains("has not seen"));

    let (file, saved) = (folder.write("a.py", LEARNER), folder.path("saved.py"));
    printed(&format!("learn --sandbox --ticks 80 --seeds 1..3 --program {file} --save {saved}"));
    let played =
        json(&format!("snake --sandbox --team nearest --ticks 80 --seed 11 --player {saved}"));
    for work in [&file, &saved] {
        let row = json(&format!(
            "mark {work} --run-programs --assignment {}",
            assignment("learner", "11..11")
        ));
        assert_eq!(row["checks"][0]["figure"].as_f64(), played["scores"][0].as_f64(), "{row}");
    }
    let row = json(&format!(
        "mark {file} --run-programs --assignment {}",
        assignment("features", "11..11")
    ));
    assert!(row.to_string().contains("with no function act"), "{row}");
}
