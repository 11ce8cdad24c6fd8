//! The marker's files never take the place of anything better.

use std::io::Cursor;

use vivarium::base::format::zip::entries;

use super::marking;
use crate::common::class::{ASSIGNMENT, Layout, tree, zipped};
use crate::common::{printed, refusal, vivarium};

#[test]
fn the_csv_replaces_only_earlier_marks_and_tells_excel_its_encoding() {
    let (command, folder) = marking(Layout::Moodle.class());
    for other in ["\u{feff}Identifier,Grade\n", "Student,ID\n", "student,id,pseudonym,error\n"] {
        assert!(
            refusal(&format!("{command} --csv {}", folder.write("a.csv", other)))
                .contains("would overwrite")
        );
    }
    for _ in 0..2 {
        printed(&format!("{command} --csv {}", folder.path("marks.csv")));
        assert!(
            std::fs::read_to_string(folder.path("marks.csv"))
                .unwrap()
                .starts_with("\u{feff}student,id,grade,")
        );
    }
}

#[test]
fn a_grade_that_was_typed_into_the_filled_sheet_outlives_a_second_marking() {
    let (command, folder) = marking(zipped([
        ("Ada_7_assignsubmission_file/a.xml", tree(9)),
        ("Bob_8_assignsubmission_file/a.pdf", String::new()),
    ]));
    let sheet = "Identifier,Maximum grade,Grade\nParticipant 7,10,\nParticipant 8,10,\n";
    let command = format!("{command} --gradebook {}", folder.write("g.csv", sheet));
    let read = |name| std::fs::read_to_string(folder.path(name)).unwrap();
    printed(&command);
    let typed = read("g-filled.csv").replace("8,10,", "8,10,7");
    folder.write("g-filled.csv", &typed);
    assert!(
        String::from_utf8(vivarium(&command).stderr).unwrap().contains("g-filled-earlier-1.csv")
    );
    assert_eq!(read("g-filled-earlier-1.csv"), typed);
}

#[test]
fn marks_without_the_programs_do_not_replace_marks_with_them() {
    let (command, folder) = marking(zipped([("a.py", "def act(view): return 'up'")]));
    folder
        .write("hw.toml", ASSIGNMENT.replace("\"tree\"", "\"program\"").replace("without =", "#"));
    let command = format!("{command} --csv {}", folder.path("marks.csv"));
    printed(&format!("{command} --run-programs"));
    let marks = std::fs::read_to_string(folder.path("marks.csv")).unwrap();
    printed(&command);
    assert_eq!(std::fs::read_to_string(folder.path("marks.csv")).unwrap(), marks);
    assert!(
        std::fs::read_to_string(folder.path("marks-partial.csv")).unwrap().contains("needs a look")
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_a_second_marking_leaves_the_first_alone() {
    use std::process::{Command, Stdio};

    let (command, folder) = marking(Layout::Moodle.class());
    let lines = String::from_iter((100..130).map(|id| format!("Participant {id},,10\n")));
    let sheet = folder.write("grades.csv", format!("Identifier,Grade,Maximum Grade\n{lines}"));
    let command = format!("{command} --csv {} --gradebook {sheet}", folder.path("marks.csv"));
    printed(&command);
    let files =
        || ["marks.csv", "grades-filled.csv"].map(|name| std::fs::read(folder.path(name)).unwrap());
    let before = files();

    let mut second = Command::new(assert_cmd::cargo::cargo_bin!("vivarium"));
    second.args(format!("{command} --seeds 1..2000 --feedback {}", folder.path("out")).split(' '));
    let mut second = second.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while std::fs::read_dir(folder.path("out")).map_or(0, Iterator::count) < 2 {
        assert!(second.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("kill").args(["-INT", &second.id().to_string()]).status().unwrap();
    assert_eq!(second.wait().unwrap().code(), Some(130));
    assert!(files() == before && std::fs::exists(folder.path("marks-partial.csv")).unwrap());
}

#[test]
fn a_feedback_page_that_cannot_be_written_costs_nothing_else() {
    let (command, folder) = marking(zipped([("ada.xml", tree(3)), ("bob.xml", tree(4))]));
    std::fs::create_dir_all(folder.path("out/001-ada.html")).unwrap();
    let output = vivarium(&format!(
        "{command} --feedback {} --csv {}",
        folder.path("out"),
        folder.path("marks.csv")
    ));
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("001-ada.html")
    );
    assert!(
        std::fs::read_to_string(folder.path("out/002-bob.html"))
            .unwrap()
            .contains("on the seeds 1..3, 1..2")
    );
    assert_eq!(
        std::fs::read_to_string(folder.path("marks.csv")).unwrap().matches(",graded,").count(),
        2
    );
}

#[test]
fn feedback_for_moodle_is_a_zip_with_a_page_for_each_graded_participant() {
    let (command, folder) = marking(Layout::Moodle.class());
    for _ in 0..2 {
        printed(&format!("{command} --feedback {}", folder.path("feedback.zip")));
    }
    let pages = entries(Cursor::new(std::fs::read(folder.path("feedback.zip")).unwrap())).unwrap();
    let name = regex::Regex::new(r"^[^_/]+_(\d+)_assignfeedback_file_feedback\.html$").unwrap();
    let numbers = Vec::from_iter(
        pages.iter().map(|page| name.captures(&page.path).unwrap()[1].parse::<usize>().unwrap()),
    );
    assert_eq!(numbers, Vec::from_iter((100..130).filter(|id| ![121, 126].contains(id))));
    assert!(String::from_utf8((pages[4].read)(1 << 20).unwrap()).unwrap().contains("Zoé N4"));
    assert!(
        refusal(&format!("{command} --feedback {}", folder.path("class.zip")))
            .contains("would overwrite")
    );
}
