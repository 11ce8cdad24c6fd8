//! Marking a class on the command line, beside its matches alone; and what each solution earns.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rayon::prelude::*;
use serde_json::Value;
use vivarium::base::format::zip;
use vivarium::base::settings::Settings;
use vivarium::games::snake::{Match, Setup};
use vivarium::sim::Configurable;
use vivarium::sim::experiment::Trial;
use vivarium::sim::program::NoPrograms;
use vivarium::tools::assignments::Assignment;

use crate::{answers, median, time};

const SEEDS: u32 = 100;
const ASSIGNMENT: &str = r#"title = "Speed"
[[part]]
name = "eat"
hand_in = "tree"
check = [{ name = "Score", seeds = "1..100", measure = "score", zero_at = 50, full_at = 130, points = 10 }]"#;

/// No two are the same.
fn tree(student: usize) -> String {
    let choice = format!("<Fallback><NearbyFood within='{}'/><Isolate/></Fallback>", 5 + student);
    format!(
        "<root><BehaviorTree><ReactiveSequence>{choice}<MoveToDestination/></ReactiveSequence></BehaviorTree></root>"
    )
}

fn marker() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
    command.arg("mark");
    command
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("hw.toml"), ASSIGNMENT).unwrap();
    write_class(folder.path(), 120, 2000);
    let (marked, alone): (Vec<_>, Vec<_>) =
        (0..3).map(|_| (time(|| mark(folder.path(), SEEDS)), time(|| play(120)))).unzip();
    let [marked, alone] = [marked, alone].map(|times| median(times).as_secs_f64());
    println!(
        "120 trees: marked in {marked:.2} s; their matches alone {alone:.2} s; {:.2} times",
        marked / alone
    );
    for students in [30, 120, 480] {
        write_class(folder.path(), students, 1_000_000);
        println!(
            "{students:4} students, 1 MB each: {:.1} MB at the peak",
            mark(folder.path(), 10) / 1000.0
        );
    }
}

/// In Moodle's layout, each with a report that has to be read.
fn write_class(folder: &Path, students: usize, report_bytes: usize) {
    let files = (0..students).flat_map(|student| {
        let path = |name| format!("Student {student}_{student}_assignsubmission_file/{name}");
        [
            (path("a.xml"), 0o644, tree(student).into()),
            (path("report.txt"), 0o644, "word ".repeat(report_bytes / 5).into()),
        ]
    });
    std::fs::write(folder.join("class.zip"), zip::write(&Vec::from_iter(files))).unwrap();
}

/// Gives the most kB that it held, where Linux tells that.
fn mark(folder: &Path, seeds: u32) -> f64 {
    let arguments = ["class.zip", "--assignment", "hw.toml", "--seeds", &format!("1..{seeds}")];
    let mut child =
        marker().args(arguments).current_dir(folder).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let held =
            status.split_once("VmHWM:").and_then(|it| it.1.split_whitespace().next()?.parse().ok());
        peak = held.unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(child.wait().unwrap().success());
    peak
}

/// On all cores, with each tree read once.
fn play(students: usize) {
    (0..students).into_par_iter().for_each(|student| {
        let setup =
            Match::read_setup(&Settings::default().with_file("tree", &tree(student)), 0, false)
                .unwrap();
        for seed in 1..=SEEDS {
            Trial::new(Match::new(Setup { seed, ..setup.clone() }), seed)
                .finish(&NoPrograms)
                .unwrap();
        }
    });
}

/// Two right answers and a middling one, on five ranges of seeds that they were not tuned on. Each range
/// has as many seeds as the assignment's own.
pub fn grades() {
    for name in Assignment::shipped_names() {
        let class = tempfile::tempdir().unwrap();
        let seeds = match name {
            "trees" => 100,
            "learning" => 60,
            _ => 30,
        };
        answers::write_right_ones(name, class.path());
        std::fs::write(class.path().join("middling.json"), answers::middling(name)).unwrap();
        let grades_from = |first: u32| {
            let seeds = format!("{first}..{}", first + seeds - 1);
            let arguments = ["--assignment", name, "--seeds", &seeds, "--run-programs", "--json"];
            let output = marker().arg(class.path()).args(arguments).output().unwrap();
            let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
            Vec::from_iter(rows.map(|row| row.unwrap()["grade"].as_f64().unwrap()))
        };
        let ranges = [17001, 27001, 37001, 47001, 57001].map(grades_from);
        for (row, answer) in ["first", "middling", "second"].into_iter().enumerate() {
            let grades = ranges.each_ref().map(|range| range[row]);
            let [low, high] =
                [f64::min, f64::max].map(|pick| grades.into_iter().reduce(pick).unwrap());
            println!("{name:10} {answer:10} {grades:?}: they differ by {:.2}", high - low);
        }
    }
}
