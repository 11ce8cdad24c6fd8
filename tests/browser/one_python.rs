//! A program gives the same checksums, grades and errors in each browser as on the command line.

use std::sync::LazyLock;

use vivarium::base::settings::Settings;
use vivarium::sim::program::{Program, SourceFile, python_text};

use crate::common::class::zipped;
use crate::common::programs::{ASSIGNMENT, cases, files_in};
use crate::common::{self, Scratch};
use crate::coursework::{drop_zip, open};
use crate::hosting::catch_downloads;
use crate::page::Page;
use crate::python::wait_long_for;

crate::tests![
    each_case_and_solution_gets_the_command_lines_marks,
    each_case_and_solution_plays_the_command_lines_match
];

/// The recursions that come closest to overflowing an engine's own stack.
const RECURSIONS: [(&str, &str); 4] = [
    ("generator.py", "def act(view): return max(act(view) for _ in 'a')"),
    ("key.py", "def act(view): return sorted([view], key=act)"),
    ("compare.py", "def act(view): a = []; a.append(a); b = []; b.append(b); a == b"),
    (
        "hash.py",
        "from functools import reduce\ndef act(view): hash(reduce(lambda a, _: (a,), range(9999)))",
    ),
];

/// A class, and the CSV that the command line writes for it.
struct Marked {
    assignment: String,
    class: Vec<u8>,
    csv: String,
}

/// The command line's side is worked out once, for all three engines.
static MARKED: LazyLock<Vec<Marked>> = LazyLock::new(|| {
    let (searches, mut teams): (Vec<_>, Vec<_>) =
        cases().into_iter().partition(|(_, bytes)| python_text(bytes).contains("def search"));
    teams.extend(RECURSIONS.map(|(name, source)| (name.into(), source.into())));
    let mut classes = vec![(ASSIGNMENT, teams), ("search", searches)];
    for name in ["python", "protocol", "hex", "search", "game-trees", "learning"] {
        let files = files_in(format!("tests/solutions/{name}")).into_iter();
        let mut files =
            Vec::from_iter(files.map(|(path, bytes)| (format!("solution/{path}"), bytes)));
        // With only one folder in the ZIP, its files would be taken for the students.
        files.push(("nobody.txt".into(), "No work.".into()));
        classes.push((name, files));
    }
    let mark = |(assignment, files): (&str, Vec<(String, Vec<u8>)>)| {
        let (folder, class) = (Scratch::new(), zipped(files));
        let file = if assignment == ASSIGNMENT {
            folder.write("hw.toml", assignment)
        } else {
            assignment.into()
        };
        let (zip, csv) = (folder.write("class.zip", &class), folder.path("marks.csv"));
        common::printed(&format!(
            "mark {zip} --assignment {file} --run-programs --seeds 43..43 --csv {csv}"
        ));
        Marked { assignment: assignment.into(), class, csv: std::fs::read_to_string(csv).unwrap() }
    };
    classes.into_iter().map(mark).collect()
});

fn each_case_and_solution_gets_the_command_lines_marks(page: &Page) {
    for Marked { assignment, class, csv } in &*MARKED {
        open(page, "game=mark&seeds=43..43", assignment);
        drop_zip(page, class);
        wait_long_for(page, "game.dataset.state == 'over'");
        catch_downloads(page);
        page.click("[name=save]");
        assert_eq!(page.wait_for("window.saved?.text").as_str(), Some(&csv[..]));
        assert!(!csv.contains("machine"), "{csv}");
    }
}

/// The settings of each program's match, and its checksum on the command line. A program that fails
/// has none, and the test above compares its error.
static PLAYED: LazyLock<Vec<(Settings, String)>> = LazyLock::new(|| {
    let files = [cases(), files_in("tests/solutions")].concat();
    let files = files.iter().filter(|(path, _)| path.ends_with(".py"));
    let sources = Vec::from_iter(files.map(|(path, bytes)| (path, python_text(bytes))));
    let helper = sources.iter().find(|it| it.0.ends_with("memory.py")).unwrap();
    let helpers = [SourceFile { path: "memory.py".into(), text: helper.1.to_string() }];
    let mut played = Vec::new();
    for (path, source) in sources.iter().filter(|it| it.1.contains("def act")) {
        let (folder, program) = (Scratch::new(), Program::with_helpers(source, &helpers));
        let (query, command) = match path.starts_with("hex") {
            true => ("game=hex&level=helper", "hex helper"),
            false => ("seed=43&ticks=30&player=nearest", "snake --seed 43 --ticks 30"),
        };
        let file = folder.write("agent.py", program.source());
        let output =
            common::vivarium(&format!("{command} --sandbox --timeout 0.1 --json --program {file}"));
        if let Ok(result) = serde_json::from_slice::<serde_json::Value>(&output.stdout) {
            let settings =
                Settings::from_query(query).with("speed", 100).with_all(program.setting());
            played.push((settings, result["checksum"].as_str().unwrap().to_owned()));
        }
    }
    played
});

fn each_case_and_solution_plays_the_command_lines_match(page: &Page) {
    assert_eq!(PLAYED.len(), 18);
    for (settings, checksum) in &*PLAYED {
        page.open(&settings.to_link()[1..]);
        page.click("[name=run-program]");
        wait_long_for(page, "game.dataset.state == 'over'");
        assert_eq!(&page.data("checksum"), checksum);
    }
}
