//! Marking a class's Python in the sandbox, beside the same marking on the machine's own Python.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rayon::prelude::*;
use serde_json::Value;
use vivarium::base::format::zip::LazyFile;
use vivarium::base::settings::Settings;
use vivarium::cli::programs::Processes;
use vivarium::tools::assignments::Assignment;
use vivarium::tools::class::Student;
use vivarium::tools::marking::{Paper, Sitting, Terms};
use vivarium::ui::Registry;

use crate::time;

const STUDENTS: usize = 30;
/// With fewer seeds than the assignment's own 30, starting Python counts for more on both sides.
const SEEDS: u32 = 3;
const PARTS: [&str; 3] = ["eat", "race", "ahead"];
const WITH_A_TABLE: &str =
    "table = bytearray(20_000_000)\ndef act(view): return (view.safe_moves() or ['up'])[0]\n";

type Files = Vec<(String, String)>;

pub fn run() {
    let solution = |part| fs::read_to_string(format!("tests/solutions/python/{part}.py")).unwrap();
    let class = class_of(STUDENTS, solution);
    let (mut own_grades, mut grades) = (Vec::new(), Vec::new());
    let own =
        time(|| own_grades = class.par_iter().map(mark_on_own_python).collect()).as_secs_f64();
    let sandboxed = time(|| grades = mark(&class, SEEDS).0).as_secs_f64();
    println!(
        "{STUDENTS} students on {SEEDS} seeds: {sandboxed:.0} s in the sandbox, {own:.0} s on python3; {:.2} times",
        sandboxed / own
    );
    println!("each earns {} in the sandbox, and {} on python3", grades[0], own_grades[0]);
    assert!(grades.iter().all(|grade| *grade == grades[0]));

    for (students, seeds) in [(20, 1), (80, 1), (20, 4)] {
        let peak = mark(&class_of(students, |_| WITH_A_TABLE.into()), seeds).1;
        println!(
            "{students} students on {seeds} seeds, with a 20 MB table: {peak:.0} MB at the peak"
        );
    }
}

/// No two students' files are the same, so that nothing compiled for one can serve another.
fn class_of(students: usize, source: impl Fn(&'static str) -> String) -> Vec<Files> {
    let file =
        |student, part| (format!("{part}.py"), format!("{}STUDENT = {student}\n", source(part)));
    (0..students).map(|student| PARTS.map(|part| file(student, part)).into()).collect()
}

fn mark_on_own_python(files: &Files) -> f64 {
    let games = Registry::new(vivarium::registry::features()).games;
    let assignment = Assignment::shipped("python", &games).unwrap().into();
    let file =
        |(name, text): &(String, String)| LazyFile::in_memory(name.clone(), text.as_bytes().into());
    let student = Student { files: files.iter().map(file).collect(), ..Student::default() };
    let terms = Terms { assignment, seeds: Some(1..=SEEDS), runs_programs: true };
    let mut paper = Paper::new(student, terms, Default::default(), Default::default());
    let mut processes = Processes::new(&Settings::default()).unwrap();
    for program in (0..PARTS.len()).filter_map(|part| paper.work(part)?.program()) {
        processes.allow_python(program, Path::new("agent.py")).unwrap();
    }
    let mut sitting = Sitting::default();
    while !paper.is_done() {
        let _ = sitting.step(&mut paper, &processes);
    }
    paper.verdict().grade().unwrap()
}

/// Returns the grades, and the most MB that the marker and its sandboxes held together.
fn mark(class: &[Files], seeds: u32) -> (Vec<f64>, f64) {
    let (folder, rows) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    for (student, files) in class.iter().enumerate() {
        let own = folder.path().join(student.to_string());
        fs::create_dir(&own).unwrap();
        files.iter().for_each(|(name, text)| fs::write(own.join(name), text).unwrap());
    }
    let mut marker = Command::new(env!("CARGO_BIN_EXE_vivarium"))
        .arg("mark")
        .arg(folder.path())
        .args([
            "--assignment",
            "python",
            "--run-programs",
            "--json",
            "--seeds",
            &format!("1..{seeds}"),
        ])
        .stdout(Stdio::from(rows.reopen().unwrap()))
        .spawn()
        .unwrap();
    let mut peak: f64 = 0.0;
    while marker.try_wait().unwrap().is_none() {
        peak = peak.max(megabytes_of_family(marker.id()));
        std::thread::sleep(Duration::from_millis(100));
    }
    assert!(marker.wait().unwrap().success());
    let grade = |row: &str| serde_json::from_str::<Value>(row).unwrap()["grade"].as_f64().unwrap();
    (fs::read_to_string(rows).unwrap().lines().map(grade).collect(), peak)
}

/// Adds up the resident memory of a process and its children, where Linux tells that.
fn megabytes_of_family(parent: u32) -> f64 {
    let held = |process: fs::DirEntry| {
        let status = fs::read_to_string(process.path().join("status")).ok()?;
        let field =
            |name| status.split_once(name)?.1.split_whitespace().next()?.parse::<u32>().ok();
        [field("\nPid:")?, field("\nPPid:")?].contains(&parent).then_some(field("\nVmRSS:")?)
    };
    f64::from(fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(held).sum::<u32>())
        / 1000.0
}
