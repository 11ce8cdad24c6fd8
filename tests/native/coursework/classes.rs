//! Marking a class, on the command line and in the page.

use std::process::Command;

use serde_json::{Value, json};
use vivarium::base::settings::Settings;

use super::marking;
use crate::common::class::*;
use crate::common::page::{self, open_file, said};
use crate::common::window::Window;
use crate::common::{Scratch, json_lines, printed, refusal};

fn row_of<'a>(rows: &'a [Value], id: &str) -> &'a Value {
    rows.iter().find(|row| row["id"] == id).unwrap()
}

#[test]
fn each_platforms_class_of_30_gives_30_rows_with_the_same_grades() {
    let mut grades = Vec::new();
    for layout in LAYOUTS {
        let (command, _folder) = marking(layout.class());
        let rows = json_lines(&command);
        let row = |student| row_of(&rows, &layout.id(student));
        let having = |key: &str| Vec::from_iter((0..30).filter(|&it| row(it)[key].is_string()));
        assert_eq!((rows.len(), having("error")), (30, FAULTY.into()), "{layout:?}");
        assert_eq!(
            (having("same_as"), &row(TWINS[1])["same_as"]),
            (vec![TWINS[1]], &json!(layout.id(TWINS[0])))
        );
        for student in [0, 2, 4, 5] {
            assert!(
                row(student)["notes"].as_str().unwrap().contains("Nearer is better."),
                "{layout:?} {student}"
            );
        }
        assert_eq!([&row(13)["grade"], &row(21)["grade"]], [&json!(0.0), &Value::Null]);
        grades.push(Vec::from_iter((0..30).map(|it| row(it)["grade"].clone())));
    }
    assert!(grades.iter().all(|it| *it == grades[0]));
}

#[test]
fn points_follow_the_line_from_an_experiments_figure_on_the_lecturers_seeds() {
    let (command, folder) = marking(zipped([("ada.xml", tree(9))]));
    let check = crate::common::json(&format!("{command} --seeds 51..54"))["checks"][0].take();
    let measured = crate::common::json(&format!(
        "experiment --compare tree=own,loss=50,ticks=40 --seeds 51..54 --tree {}",
        folder.write("a.xml", tree(9))
    ));
    let score = measured["score"]["mean"].as_f64().unwrap();
    assert!(
        (1.0..19.0).contains(&score)
            && (check["points"].as_f64().unwrap() - 8.0 * score / 20.0).abs() < 0.01
    );
}

#[test]
fn the_page_gives_the_same_marks_and_shows_a_students_match() {
    let (command, folder) = marking(Layout::Canvas.class());
    printed(&format!("{command} --seeds 7..9 --csv {}", folder.path("marks.csv")));
    let mut window = Window::open("");
    window.with(|app| open_file(app, "class.zip", Layout::Canvas.class()));
    window
        .with(|app| open_file(app, "hw.toml", ASSIGNMENT))
        .enter("seeds", "7..9")
        .finish()
        .click("save");
    assert_eq!(window.download.1, std::fs::read_to_string(folder.path("marks.csv")).unwrap());

    window.click("sort-1").click("student-4").click("watch");
    let setup = page::snake(&window.app).game().setup();
    assert!(setup.team_tree().source.contains("within='4'") && (7..=9).contains(&setup.seed));
    assert!(said(&window.back().app).contains("Nearer is better."), "the marks are still there");
}

#[test]
fn a_feedback_page_links_to_the_matches_that_cost_points() {
    let (command, folder) = marking(zipped([("ada.xml", tree(3))]));
    printed(&format!("{command} --feedback {} --site https://example.org/", folder.path("out")));
    let text = std::fs::read_to_string(folder.path("out/001-ada.html")).unwrap();
    let link =
        regex::Regex::new(r#"href="https://example.org/([^"]+)">▸ Watch #(\d) · Score ([\d.]+)"#)
            .unwrap();
    let (_, [address, seed, score]) = link.captures(&text).unwrap().extract();
    let settings = Settings::from_query(&address.replace("&amp;", "&")).with("tick", 40);
    let app = page::open(&settings.to_link());
    let game = page::snake(&app).game();
    let mean = game.world().snakes()[1..].iter().map(|it| f64::from(it.score)).sum::<f64>() / 3.0;
    assert!(
        game.setup().seed.to_string() == seed
            && (mean - score.parse::<f64>().unwrap()).abs() < 0.06
    );
}

/// 40 MB of spaces, in some 40 kB.
fn bomb() -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let deflated = zip::write::SimpleFileOptions::default()
        .compression_method(zip::CompressionMethod::Deflated);
    archive.start_file("a.xml", deflated).unwrap();
    std::io::Write::write_all(&mut archive, &vec![b' '; 40_000_000]).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn hostile_names_and_sizes_are_harmless() {
    const MARKUP: &str = "<img src=x onerror=alert(1)>";
    let files = [
        ("=1+1.xml", tree(3).into()),
        (&format!("{MARKUP}.xml")[..], tree(4).into()),
        ("..-x.xml", tree(5).into()),
        ("big.zip", bomb()),
    ]
    .map(|(name, bytes)| (name.to_owned(), bytes));
    // No writer of ZIPs would make such a name.
    let class = regex::bytes::Regex::new(r"\.\.-x")
        .unwrap()
        .replace_all(&zipped(files), b"../x")
        .into_owned();
    let (command, folder) = marking(class);
    let rows = json_lines(&format!(
        "{command} --csv {} --feedback {}",
        folder.path("marks.csv"),
        folder.path("out")
    ));
    assert!(row_of(&rows, "big")["error"].as_str().unwrap().contains("32 MB"));
    assert!(["=1+1", MARKUP, "x"].iter().all(|id| row_of(&rows, id)["grade"].is_number()));
    assert!(std::fs::read_to_string(folder.path("marks.csv")).unwrap().contains("\n'=1+1,'=1+1,"));
    let listing = |name| {
        Vec::from_iter(std::fs::read_dir(folder.path(name)).unwrap().map(|it| it.unwrap().path()))
    };
    assert_eq!((listing("").len(), listing("out").len()), (4, 4));
    assert!(
        listing("out").iter().all(|path| !std::fs::read_to_string(path).unwrap().contains("<img"))
    );
}

#[test]
fn programs_run_only_when_asked_and_none_can_spoil_another() {
    let assignment = ASSIGNMENT
        .replace("\"tree\"", "\"program\"")
        .replace("without =", "#")
        .replace("starter =", "#");
    let good = include_str!("../../../www/programs/en/team.py");
    let saboteur = "import vivarium\nvivarium.distance = None\ndef act(view):\n    return 'up'";
    let class = zipped([
        ("a.py", good),
        ("b.py", "def act(view):\n    while True: pass"),
        ("c.py", saboteur),
        ("d.py", good),
    ]);
    let (command, folder) = marking(class.clone());
    folder.write("hw.toml", &assignment);
    assert!(
        json_lines(&command).iter().all(
            |row| row["grade"].is_null() && row["error"].to_string().contains("--run-programs")
        )
    );

    let rows = json_lines(&format!("{command} --run-programs --timeout 0.05"));
    assert!(rows[1]["error"].to_string().contains("budget of steps"), "{}", rows[1]);
    assert!(rows[0]["grade"].as_f64().unwrap() > 2.0 && rows[3]["grade"] == rows[0]["grade"]);

    let mut window = Window::open(
        &Settings::from_query("game=mark").with_file("assignment", &assignment).to_link(),
    );
    window
        .with(|app| open_file(app, "class.zip", zipped([("c.py", saboteur), ("d.py", good)])))
        .finish()
        .click("save");
    let grade = rows[0]["grade"].as_f64().unwrap();
    assert!(window.download.1.contains(&format!("\nd,d,{grade},,")), "{}", window.download.1);

    // A sandbox that dies leaves one student without a grade, and the next gets a new sandbox.
    window.sandboxes.answers_left = Some(5);
    window
        .click("another-class")
        .with(|app| open_file(app, "class.zip", zipped([("a.py", good), ("d.py", good)])))
        .finish()
        .click("save");
    let csv = &window.download.1;
    assert!(csv.contains("\na,a,,") && csv.contains(&format!("\nd,d,{grade},,")), "{csv}");
}

#[test]
fn the_lecturers_own_mistakes_show_before_any_marking() {
    let (command, folder) = marking(b"not a ZIP".into());
    assert!(refusal(&command).contains("damaged"));
    folder.write("hw.toml", ASSIGNMENT.replace("loss=50", "loss=500"));
    assert!(refusal(&command).contains("part 1: check 1"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_autograder_runs_as_gradescope_would_run_it() {
    let (command, folder) = marking(zipped([("ada.xml", tree(9))]));
    let (root, zip) = (Scratch::new(), folder.path("autograder.zip"));
    printed(&format!(
        "mark --assignment {} --seeds 7..9 --gradescope {zip}",
        folder.path("hw.toml")
    ));
    let unpack = "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); z.extractall('source'); assert z.getinfo('run_autograder').external_attr >> 16 & 0o100";
    let script = format!(
        "mkdir submission results; python3 -c \"{unpack}\" {zip}; cp a.xml submission; chmod +x source/vivarium; AUTOGRADER=$PWD bash source/run_autograder"
    );
    root.write("a.xml", tree(9));
    assert!(
        Command::new("bash")
            .args(["-ec", &script])
            .current_dir(root.path(""))
            .status()
            .unwrap()
            .success()
    );
    let results: Value =
        serde_json::from_slice(&std::fs::read(root.path("results/results.json")).unwrap()).unwrap();
    let marked = crate::common::json(&format!("{command} --seeds 7..9"));
    for check in 0..2 {
        let (test, check) = (&results["tests"][check], &marked["checks"][check]);
        assert_eq!([&test["score"], &test["max_score"]], [&check["points"], &check["out_of"]]);
    }
}
