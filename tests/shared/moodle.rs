//! Exports from a real Moodle. Their README says which parts of `trees` each participant has solved.

use std::collections::BTreeMap;
use std::fs;

use regex::Regex;
use vivarium::base::language::Lang;

use crate::Shared;
use crate::common::page::open_file;
use crate::common::window::Window;
use crate::common::{Scratch, answers, json, printed};

crate::tests![each_student_of_each_export_gets_the_right_outcome];

const TERMS: &str = "--assignment trees --seeds 5001..5010";

/// Marks the reference solutions for the parts whose initials are given, and the starter for the rest.
fn grade_for(initials: &str) -> f64 {
    let parts = answers::shipped("trees").parts.into_iter().map(|part| {
        let solution =
            fs::read_to_string(format!("tests/solutions/trees/{}.xml", part.name)).unwrap();
        let is_solved = initials.contains(&part.name[..1].to_uppercase());
        (part.name.clone(), if is_solved { solution } else { part.starter(Lang::En) })
    });
    let folder = Scratch::new();
    let hand_in = folder.write("a.json", answers::hand_in("trees", parts));
    json(&format!("mark {hand_in} {TERMS}"))["grade"].as_f64().unwrap()
}

/// Reads the grade of each participant who is to have one from the README's table for an export.
fn right_grades(readme: &str, export: &str) -> BTreeMap<String, f64> {
    let section = readme.split("\n## ").find(|it| it.starts_with(export)).unwrap();
    let (row, initials) =
        (Regex::new(r"\| (\d+) \|(.*)\|(.*)\|").unwrap(), Regex::new(r"\b[RSBC]+\b").unwrap());
    let rows = row
        .captures_iter(section)
        .map(|it| it.extract().1)
        .filter(|[_, _, outcome]| !outcome.contains("left empty"));
    let grade = |[participant, work, _]: [&str; 3]| {
        // One student handed in the same link as the one before, which has R and C.
        let solved = initials.find_iter(work).last().map_or("RC", |it| it.as_str());
        (participant.to_owned(), grade_for(solved))
    };
    rows.map(grade).collect()
}

fn lines_of(sheet: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(sheet.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn each_student_of_each_export_gets_the_right_outcome(shared: &Shared) {
    let data = shared.0.join("data/moodle");
    let readme = fs::read_to_string(data.join("README.md")).unwrap();
    let usual = ["individual", "group", "anonymous", "max20", "scale", "no-comments"]
        .map(|it| (it, "folders.zip", "worksheet.csv"));
    let others = [
        ("individual", "flat.zip", "worksheet.csv"),
        ("individual", "folders.zip", "worksheet-after-import.csv"),
    ];
    for (export, zip, sheet) in usual.into_iter().chain(others) {
        let (folder, right) = (Scratch::new(), right_grades(&readme, export));
        let (zip, sheet) = (
            data.join(export).join(zip),
            fs::read_to_string(data.join(export).join(sheet)).unwrap(),
        );
        let copy = folder.write("sheet.csv", &sheet);
        printed(&format!(
            "mark {} {TERMS} --gradebook {copy} --csv {}",
            zip.display(),
            folder.path("marks.csv")
        ));
        let [filled, marks] = ["sheet-filled.csv", "marks.csv"]
            .map(|it| fs::read_to_string(folder.path(it)).unwrap());

        for (mut before, mut after) in lines_of(&sheet).into_iter().zip(lines_of(&filled)) {
            if let Some(grade) = right.get(&after["Identifier"]["Participant ".len()..]) {
                let written = after.remove("Grade").unwrap().parse::<f64>().ok();
                let most = after.get("Maximum grade").map(|it| it.parse::<f64>().unwrap());
                assert_eq!(written.is_some(), most.is_some(), "{export}: a scale takes no number");
                assert!(
                    written
                        .zip(most)
                        .is_none_or(|(it, most)| (it - grade * most / 100.0).abs() < 0.0051),
                    "{export} {after:?}"
                );
                let ours = format!("[Vivarium: Grade: {grade} / 100.");
                assert!(
                    after.remove("Feedback comments").is_none_or(|it| it.starts_with(&ours)),
                    "{export} {filled}"
                );
                before.retain(|heading, _| !["Grade", "Feedback comments"].contains(&&heading[..]));
            }
            assert_eq!(after, before, "{export}");
        }
        if export == "individual" {
            let having = |words: &str| {
                let rows = lines_of(&marks)
                    .into_iter()
                    .filter(|row| row["remarks"].contains(words) || row["same_as"] == words);
                Vec::from_iter(rows.map(|row| row["id"].clone()))
            };
            assert_eq!(
                [having("Draft"), having("1 day late"), having("31")],
                [&["24"][..], &["31", "23", "27"], &["23"]]
            );
        }

        let mut window = Window::open("?game=mark&assignment=trees&seeds=5001..5010");
        window.with(|app| open_file(app, "class.zip", fs::read(&zip).unwrap())).finish();
        window.with(|app| open_file(app, "sheet.csv", &sheet)).finish();
        assert_eq!(window.click("save-gradebook").download.1, filled, "{export}");
        assert_eq!(window.click("save").download.1, marks, "{export}");
    }
}
