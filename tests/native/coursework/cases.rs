//! Checks that a lecturer writes: cases with one right answer, hidden checks, and baselines.

use serde_json::{Value, json};
use vivarium::base::settings::Settings;
use vivarium::tools::assignments::Desk;

use crate::common::class::{ASSIGNMENT, tree};
use crate::common::page::{elements, hand_in_link, open_file, said, screen, texts_of};
use crate::common::window::Window;
use crate::common::{Scratch, answers, json, printed, refusal, vivarium};

const WITH_CASES: &str = include_str!("../../fixtures/v1-cases/assignment.toml");

fn one_part(hand_in: &str, checks: &[&str]) -> String {
    let check =
        |(number, keys)| format!("[[part.check]]\nname = 'C{number}'\npoints = 1\n{keys}\n");
    let checks = String::from_iter(checks.iter().enumerate().map(check));
    format!("title = 'T'\n[[part]]\nname = 'p'\nhand_in = '{hand_in}'\n{checks}")
}

fn marked(assignment: &str, file: &str, work: &str) -> Value {
    let folder = Scratch::new();
    let (assignment, work) = (folder.write("hw.toml", assignment), folder.write(file, work));
    json(&format!("mark {work} --assignment {assignment} --run-programs"))
}

fn points(row: &Value) -> Vec<f64> {
    row["checks"].as_array().unwrap().iter().map(|it| it["points"].as_f64().unwrap()).collect()
}

#[test]
fn a_call_is_compared_as_json_within_its_tolerance() {
    let checks = [
        ("call = 'f((1, 2))'\nequals = [1.0, 2]", 1.0),
        ("call = 'f(0.1 + 0.2)'\nequals = 0.3", 1.0),
        ("call = 'f([1.004])'\nequals = [1]\ntolerance = 0.01", 1.0),
        ("call = 'f(1.004)'\nequals = 1", 0.0),
        ("call = 'f(True)'\nequals = 1", 0.0),
        ("call = 'f([1])'\nequals = [1, 2]", 0.0),
        ("call = 'f(dict(Ab=1))'\nequals = { Ab = 1 }", 1.0),
        ("call = 'f(dict(ab=1))'\nequals = { Ab = 1 }", 0.0),
        ("call = 'f(float(\"nan\"))'\nequals = 0", 0.0),
        // An object that claims to equal everything is compared outside Python, as its description.
        ("call = 'Anything()'\nequals = 4", 0.0),
        ("call = 'missing()'\nequals = 4", 0.0),
    ];
    let work = "def f(x): return x\nclass Anything:\n    def __eq__(self, other): return True";
    let row = marked(&one_part("program", &checks.map(|it| it.0)), "a.py", work);
    assert_eq!(points(&row), checks.map(|it| it.1));
}

#[test]
fn a_search_may_break_ties_in_any_way_but_must_expand_what_a_star_does() {
    let board = "board = '''\n....\n.#..\n....'''\nstart = [0, 0]\ngoal = [3, 2]";
    let checks = [
        format!("{board}\nsame_cells = true"),
        format!("{board}\nsame_cells = true\nalgorithm = 'dijkstra'"),
    ];
    let assignment = one_part("search", &[&checks[0], &checks[1]]).replace("[0, 0]", "[2, 0]");
    let a_star = include_str!("../../solutions/search/astar.py");
    for ties in ["h", "-h", "g * 0", "neighbour[1]"] {
        let work = a_star.replace("6), h, neighbour", &format!("6), {ties}, neighbour"));
        assert_eq!(points(&marked(&assignment, "a.py", &work)), [1.0, 0.0], "{ties}");
    }
    assert_eq!(points(&marked(&assignment, "a.py", &a_star.replace("= 1.0", "= 0"))), [0.0, 1.0]);
    let row = marked(&assignment, "a.py", "def heuristic(cell, goal): return 0");
    assert!(row["grade"] == 0.0 && row["error"].to_string().contains("asks for search"), "{row}");
}

#[test]
fn a_turned_scene_is_not_passed_by_a_habit() {
    let scene = "scene = '''\n. . 5 . .\n. . . . .\n. > Y . .\n. . . . .'''\nmoves = ['up']";
    let assignment = one_part("program", &[scene, &format!("{scene}\nturned = true")]);
    assert_eq!(points(&marked(&assignment, "a.py", "def act(view): return 'up'")), [1.0, 0.0]);
    let greedy = include_str!("../../../www/programs/en/team.py");
    assert_eq!(points(&marked(&assignment, "a.py", greedy)), [1.0, 1.0]);
}

#[test]
fn a_mistake_in_a_case_is_named_with_its_place() {
    let scene = "scene = '''\n. . . . .\n. > Y . 5\n. . . . .\n. . . . .'''";
    for (kind, keys, message) in [
        ("tree", "call = 'f()'\nequals = 1".into(), "scene or level"),
        ("program", "call = 'f()'".into(), "equals"),
        ("program", "call = 'f()'\nequals = 1\nticks = 2".into(), "ticks"),
        ("tree", scene.to_owned(), "exactly one aim"),
        ("tree", format!("{scene}\nmoves = ['north']"), "north"),
        ("tree", format!("{scene}\neats = [[4, 1]]\nticks = 1"), "no moves were found"),
        ("tree", format!("{scene}\nmoves = ['up']\nsnake = 'blue'"), "must show a snake"),
        ("tree", format!("{}\nmoves = ['up']", scene.replace('5', "")), "same length"),
        ("search", "board = '...'\nstart = [0, 0]\ngoal = [5, 0]".into(), "goal"),
        (
            "search",
            "board = '....'\nstart = [0, 0]\ngoal = [3, 0]\nmost_expanded = 1".into(),
            "our own search",
        ),
        (
            "rules",
            "[[part.check.case]]\ngiven = 'me(X).'\nwants = [1, 1]".into(),
            "check 1: case 1: given",
        ),
        ("rules", "given = 'me(a).'".into(), "expects nothing"),
        ("rules", "given = 'me(a).'\nwants = [1, 1]\nhidden = true".into(), "must not be hidden"),
    ] {
        let folder = Scratch::new();
        let output = vivarium(&format!(
            "assignment check {}",
            folder.write("hw.toml", one_part(kind, &[&keys]))
        ));
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(message), "{keys}: {said}");
    }
}

#[test]
fn a_failed_case_shows_its_hint_and_both_runs_and_opens_on_its_board() {
    let mut window = Window::open("?assignment=trees");
    let page = said(&window.click("check").finish().app);
    assert!(
        page.contains("Yellow had not eaten the food at (0,1)")
            && page.contains("richest food, or"),
        "{page}"
    );
    let view = window.app.view();
    let comparison = elements(&view)
        .into_iter()
        .find(|it| it.attribute("class") == Some("side-by-side"))
        .unwrap();
    assert_eq!(elements(&comparison.clone().into()).iter().filter(|it| it.tag == "svg").count(), 2);
    window.click("watch").finish();
    assert_eq!(window.app.readout().tick, 0);
    assert!(
        texts_of(&window.app, "on-a-case")[0]
            .contains("(0,1). The wrong choice is made on tick 0.")
    );
    window.press(&[" "]).finish();
    assert_eq!(window.app.readout().tick, 14, "the case lasts 2 ticks, and its match 12 more");
}

#[test]
fn a_missed_meal_pauses_on_the_last_tick_that_could_have_saved_it() {
    // The food is three steps right and one step down, and the case allows four ticks.
    for (moves, tick) in [
        ("'up'", 0),
        ("'right', 'up'", 1),
        ("'down', 'right', 'down'", 2),
        ("'right', 'right', 'right', 'right'", 3),
    ] {
        let source =
            format!("def act(view):\n    return ([{moves}] + ['right'] * 99)[view.tick]\n");
        let mut window = Window::open("?assignment=python");
        window.enter("source", &source).click("check").finish().click("watch").finish();
        assert_eq!(window.app.readout().tick, tick, "{moves}");
    }
}

#[test]
fn rules_that_remember_nothing_earn_no_points_for_forgetting() {
    assert_eq!(
        texts_of(&Window::open("?assignment=rules").click("check").finish().app, "total"),
        ["0 / 30"]
    );
}

#[test]
fn a_hint_gives_way_to_an_earlier_check_that_fails() {
    let advice = |about: &str| {
        let mistake = answers::mistakes("python").into_iter().find(|it| it.about == about).unwrap();
        let mut window = Window::open("?assignment=python");
        window.enter("source", &mistake.text("python")).click("check").finish();
        texts_of(&window.app, "misconception")
    };
    let depth_first = advice("searches depth first");
    assert!(depth_first[0].starts_with("Your snake does not take a shortest path"));
    assert!(
        depth_first[1].starts_with("An earlier check fails too")
            && depth_first[1].contains("nearest food")
    );
    assert!(
        advice("goes for the richest food")[0]
            .starts_with("Your snake probably goes for the richest")
    );
}

#[test]
fn hidden_checks_reach_no_student_and_count_in_the_grade() {
    const SECRET: &str = "987654";
    let folder = Scratch::new();
    let path = folder.write("hw.toml", WITH_CASES);
    let link = printed(&format!("assignment link {path} --site https://example.org/"));
    let from_link = Window::open(link.trim().trim_start_matches("https://example.org/"));
    let mut from_file = Window::open("");
    from_file.with(|app| open_file(app, "hw.toml", WITH_CASES));
    for mut window in [from_link, from_file] {
        let copy = screen::<Desk>(&window.app).unwrap().assignment.source.clone();
        let address = Settings::from_query(window.address())
            .file("assignment")
            .unwrap()
            .unwrap()
            .into_owned();
        assert!(
            said(&window.app).contains("hidden checks on this part. Points for those checks: 3")
        );
        window.with(|app| open_file(app, "double.py", "def double(x): return 2 * x"));
        let link = hand_in_link(&window.click("hand-in").app);
        let hand_in = window.click("save-hand-in").download.1.clone();
        assert!(
            WITH_CASES.contains(SECRET)
                && [&copy, &address, &hand_in].iter().all(|it| !it.contains(SECRET))
        );

        let work = folder.write("ada.txt", link);
        let row = json(&format!("mark {work} --assignment {path} --run-programs"));
        assert_eq!((&points(&row)[..2], &row["remarks"]), (&[2.0, 3.0][..], &json!("")));
        let refused =
            refusal(&format!("mark {work} --assignment {}", folder.write("copy.toml", copy)));
        assert!(refused.contains("students’ copy"));
    }

    let work = folder.write("double.py", "def double(x):\n    assert x < 99, x\n    return 2 * x");
    printed(&format!(
        "mark {work} --assignment {path} --run-programs --results {}",
        folder.path("results.json")
    ));
    let mut results: Value =
        serde_json::from_slice(&std::fs::read(folder.path("results.json")).unwrap()).unwrap();
    let hidden = results["tests"][1].take();
    assert!(hidden["visibility"] == "after_published" && hidden.to_string().contains(SECRET));
    assert!(!results.to_string().contains(SECRET) && results["leaderboard"].is_null());
}

#[test]
fn a_baseline_plays_the_same_seeds_and_the_difference_earns_the_points() {
    let keys = "settings = 'ticks=60'\nseeds = '1..8'\nmeasure = 'score'\nbaseline = 'team=nearest'\nzero_at = -50\nfull_at = 50";
    let assignment = one_part("tree", &[keys]).replace("points = 1", "points = 100");
    let nearest = include_str!("../../../www/trees/nearest.xml");
    assert_eq!(marked(&assignment, "a.xml", nearest)["grade"], 50.0);

    let folder = Scratch::new();
    let rows = crate::common::json_lines(&format!(
        "experiment --compare team=nearest,ticks=60 --compare tree=own,ticks=60 --seeds 1..8 --tree {}",
        folder.write("a.xml", tree(4))
    ));
    let difference =
        rows[1]["score"]["mean"].as_f64().unwrap() - rows[0]["score"]["mean"].as_f64().unwrap();
    let grade = marked(&assignment, "a.xml", &tree(4))["grade"].as_f64().unwrap();
    assert!(
        difference.abs() > 1.0 && (grade - 50.0 - difference).abs() < 0.01,
        "{grade} {difference}"
    );

    let mut window =
        Window::open(&Settings::default().with_file("assignment", &assignment).to_link());
    let page =
        said(&window.with(|app| open_file(app, "a.xml", tree(4))).click("check").finish().app);
    assert!(
        page.contains("the baseline’s figure") && page.contains("The 95% interval is"),
        "{page}"
    );
}

#[test]
fn a_lecturer_is_warned_of_too_few_seeds() {
    let folder = Scratch::new();
    let command = format!(
        "mark {} --assignment {}",
        folder.write("a.xml", tree(9)),
        folder.write("hw.toml", ASSIGNMENT)
    );
    let warns = |seeds| {
        String::from_utf8_lossy(&vivarium(&format!("{command} --seeds {seeds}")).stderr)
            .contains("too few seeds")
    };
    assert_eq!(["5..5", "5..9", "1..600"].map(warns), [true, true, false]);
}
