//! A grade is written only when it is certain.

use base64::prelude::*;
use serde_json::{Value, json};

use crate::common::class::{ASSIGNMENT, tree, zipped};
use crate::common::{Scratch, answers, json_lines};

type Files<'a> = &'a [(&'a str, Vec<u8>)];

/// Marks a class in which each student has these files. The rows come in the same order.
fn marked(assignment: &str, students: &[Files]) -> Vec<Value> {
    let folder = Scratch::new();
    let files = students.iter().enumerate().flat_map(|(student, files)| {
        files
            .iter()
            .map(move |(name, bytes)| (format!("S_{student}_assignsubmission_file/{name}"), bytes))
    });
    let assignment = if assignment.contains('=') {
        folder.write("hw.toml", assignment)
    } else {
        assignment.into()
    };
    let class = folder.write("class.zip", zipped(files));
    json_lines(&format!("mark {class} --assignment {assignment} --seeds 1..2 --run-programs"))
}

fn solution(path: &str) -> String {
    std::fs::read_to_string(format!("tests/solutions/{path}")).unwrap()
}

fn word(body: &str) -> Vec<u8> {
    zipped([("word/document.xml", format!("<w:body xmlns:w='word'><w:p>{body}</w:p></w:body>"))])
}

fn in_a_run(text: &str) -> String {
    format!("<w:r><w:t>{}</w:t></w:r>", vivarium::base::format::escape(text))
}

fn notebook(cells: &[(&str, &str)]) -> Vec<u8> {
    let cell = |(kind, text): &(&str, &str)| json!({"cell_type": kind, "source": Vec::from_iter(text.split_inclusive('\n'))});
    json!({"nbformat": 4, "cells": Vec::from_iter(cells.iter().map(cell))}).to_string().into()
}

#[test]
fn a_missing_part_scores_nothing_only_if_every_file_was_understood() {
    let (first, program) =
        (("cheapest.py", solution("search/cheapest.py").into()), solution("search/astar.py"));
    let doubtful: [(&str, Vec<u8>); 11] = [
        ("astar.txt", program.clone().into()),
        ("astar.docx", word(&in_a_run(&program))),
        ("astar.rtf", format!("{{\\rtf1 {program}}}").into()),
        ("astar.pdf", b"%PDF-1.7".into()),
        ("rest.tar.gz", vec![0x1f, 0x8b, 8]),
        ("rest.7z", b"7z\xbc\xaf".into()),
        ("screen.png", vec![0x89, 0]),
        ("astar.pages", zipped([("Index/Document.iwa", [0, 1])])),
        ("astar.java", b"class AStar {}".into()),
        ("notes.txt", b"The rest is at https://example.org/ada".into()),
        (
            "report.docx",
            zipped([("word/document.xml", "<p>See below.</p>"), ("word/media/1.png", "")]),
        ),
    ];
    let papers = Vec::from_iter(doubtful.iter().map(|file| [first.clone(), file.clone()]));
    for (row, (name, _)) in
        marked("search", &Vec::from_iter(papers.iter().map(|it| &it[..]))).iter().zip(&doubtful)
    {
        assert!(row["grade"].is_null() && row["status"] == "needs a look", "{row}");
        assert!(row["error"].as_str().unwrap().contains(name), "{row}");
    }

    let sorry = ("notes.txt", b"Sorry, I had no time for the rest :-)".to_vec());
    let mut whole = Vec::from_iter(
        ["astar.py", "hexagons.py", "hurry.py"]
            .map(|it| (it, solution(&format!("search/{it}")).into())),
    );
    whole.extend([first.clone(), doubtful[3].clone()]);
    let rows = marked("search", &[&[first, sorry.clone()], &whole, &[sorry]]);
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row["grade"].as_f64())),
        [Some(24.0), Some(100.0), None]
    );
    assert!(
        rows[1]["remarks"].as_str().unwrap().contains("astar.pdf")
            && rows[2]["status"] == "nothing handed in"
    );
}

#[test]
fn a_file_that_names_several_parts_is_marked_for_each() {
    let work = || Vec::from(solution("trees/share.xml"));
    let rows = marked(
        "trees",
        &[&[("share and react.xml", work())], &[("share.xml", work()), ("react.xml", work())]],
    );
    assert!(
        rows[0]["grade"].as_f64() > Some(25.0) && rows[0]["checks"] == rows[1]["checks"],
        "{rows:?}"
    );
}

#[test]
fn a_student_whose_name_holds_a_parts_is_not_marked_for_that_part_by_chance() {
    let folder = Scratch::new();
    let files = [
        "Al Crowd_1_assignsubmission_file/Al_Crowd_homework.xml",
        "Bo Crowd_2_assignsubmission_file/crowd.xml",
        "Cy Lee_3_assignsubmission_file/Cy_Lee_crowd.xml",
    ];
    let class =
        folder.write("class.zip", zipped(files.map(|it| (it, solution("trees/crowd.xml")))));
    let rows = json_lines(&format!("mark {class} --assignment trees --seeds 1..2"));
    assert!(rows[0]["grade"].is_null() && rows[0]["error"].to_string().contains("student’s name"));
    assert!(rows[1]["grade"].as_f64() >= Some(26.0) && rows[1]["grade"] == rows[2]["grade"]);
}

#[test]
fn a_notebook_is_read_with_a_program_for_each_section() {
    let [cheapest, astar, hexagons, hurry] =
        ["cheapest", "astar", "hexagons", "hurry"].map(|it| solution(&format!("search/{it}.py")));
    let (weight, rest) = hurry.split_once("def estimate").unwrap();
    let rest = format!("def estimate{rest}");
    let whole = notebook(&[
        ("code", "%load_ext autoreload\n!pip list"),
        ("markdown", "## 1. cheapest\nIt took me an evening."),
        ("code", &cheapest),
        ("markdown", "## 2. astar"),
        ("code", &astar),
        ("markdown", "## Hurry"),
        ("code", weight),
        ("code", &rest),
        ("code", &format!("%%writefile hexagons.py\n{hexagons}")),
    ]);
    let unnamed = notebook(&[("code", &cheapest), ("code", &astar)]);
    let with_a_plot = notebook(&[("code", "import matplotlib"), ("code", &astar)]);
    let rows = marked(
        "search",
        &[&[("lab.ipynb", whole)], &[("lab.ipynb", unnamed)], &[("astar.ipynb", with_a_plot)]],
    );
    assert!(
        rows[0]["grade"] == 100.0 && rows[0]["notes"].to_string().contains("an evening"),
        "{}",
        rows[0]
    );
    assert!(
        rows[1]["grade"].is_null() && rows[1]["error"].to_string().contains("2 different versions")
    );
    assert!(rows[2]["grade"].is_null() && rows[2]["error"].to_string().contains("taken out of"));
}

#[test]
fn work_is_read_from_a_mail_a_folder_utf_16_or_tracked_changes_and_withheld_if_word_has_broken_it()
{
    let (plain, hand_in) = (tree(9), answers::hand_in("a hungry team", [("eat".into(), tree(9))]));
    let mail = format!(
        "From: a@example.org\nContent-Type: multipart/mixed; boundary=B\n\n--B\nContent-Type: text/plain\n\nAttached.\n--B\n\
         Content-Type: application/octet-stream\nContent-Disposition: attachment; filename=hw.json\n\
         Content-Transfer-Encoding: base64\n\n{}\n--B--\n",
        BASE64_STANDARD.encode(hand_in)
    );
    let (start, end) = plain.split_once("<Isolate/>").unwrap();
    let tracked = format!(
        "{}<w:del><w:r><w:delText>&lt;Middle</w:delText></w:r></w:del><w:moveFrom>{}</w:moveFrom>{}",
        in_a_run(start),
        in_a_run("<BestMeal/>"),
        in_a_run(&format!("<Isolate/>{end}"))
    );
    let utf_16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let curled = word(&in_a_run(&plain.replace('\'', "’")));
    let papers = [
        ("a.xml", plain.into()),
        ("a.eml", mail.into()),
        ("a.docx", word(&tracked)),
        ("a.xml", utf_16),
        ("a.docx", curled),
    ];
    let rows = marked(ASSIGNMENT, &Vec::from_iter(papers.chunks(1)));
    assert!(
        rows[0]["grade"].as_f64() > Some(2.0)
            && rows[..4].iter().all(|row| row["grade"] == rows[0]["grade"]),
        "{rows:?}"
    );
    assert!(rows[4]["grade"].is_null(), "{}", rows[4]);

    let in_folders = [
        ("cheapest/agent.py", solution("search/cheapest.py").into()),
        ("astar/agent.py", solution("search/astar.py").into()),
    ];
    assert_eq!(marked("search", &[&in_folders])[0]["grade"], 60.0);
}

#[test]
fn a_hand_in_for_a_changed_assignment_is_not_graded_in_silence() {
    let changed = answers::shipped("trees").source.replace("points = 8", "points = 9");
    let for_changed =
        json!({"assignment": "behaviour trees", "source": changed, "parts": {"react": tree(9)}});
    let for_shipped = answers::hand_in("trees", [("react".into(), tree(9))]);
    let papers = [("a.json", for_changed.to_string().into()), ("a.json", for_shipped.into())];
    let [by_shipped, by_own, by_mended] =
        ["trees", &changed, &changed.replace("points = 9", "points = 7")]
            .map(|assignment| marked(assignment, &Vec::from_iter(papers.chunks(1))));
    let remarks = |row: &Value| row["remarks"].as_str().unwrap().to_owned();
    assert!(
        by_shipped[0]["grade"].is_null()
            && by_shipped[0]["error"].to_string().contains("lecturer’s own assignment")
    );
    assert!(by_own[0]["grade"].is_number() && !remarks(&by_own[0]).contains("written for"));
    assert!(by_own[1]["grade"].is_number() && remarks(&by_own[1]).contains("built-in assignment"));
    assert!(remarks(&by_mended[0]).contains("another version"));
    assert!(by_shipped[0]["assignment"] != by_own[0]["assignment"] && by_own[0]["seeds"] == "1..2");
}

#[test]
fn copies_are_found_whatever_their_comments_and_empty_files_are_no_copies() {
    let program = solution("search/cheapest.py");
    let copy = program
        .replace("return path\n", "return  path  # Mine.\n")
        .replace("    ", "\t")
        .replace(" + ", "+");
    let papers = [program, copy, String::new(), "# To do\n".into(), String::new()]
        .map(|text| ("cheapest.py", text.into()));
    let rows = marked("search", &Vec::from_iter(papers.chunks(1)));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row["same_as"].as_str())),
        [None, Some("0"), None, None, None]
    );
}

#[test]
fn notes_keep_long_addresses_and_sentences_without_spaces() {
    let notes = format!(
        "See https://example.org/{} {}",
        "chapter/".repeat(12),
        "我用了最近的食物，因为它更快。".repeat(4)
    );
    assert_eq!(
        marked(ASSIGNMENT, &[&[("a.xml", tree(9).into()), ("a.txt", notes.clone().into())]])[0]["notes"],
        notes
    );
}
