//! A filled sheet differs from its original only in the grade and feedback cells.

use super::marking;
use crate::common::class::Layout;
use crate::common::{json_lines, refusal};

struct Case {
    layout: Layout,
    top: &'static str,
    /// With `ID` for the student's, and `GRADE` and `COMMENT` for the cells to fill.
    line: &'static str,
    out_of: f64,
}

const CASES: [Case; 5] = [
    Case {
        layout: Layout::Moodle,
        top: "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\n",
        line: "\"Participant ID\",\"N, Zoé\",Submitted,GRADE,100.00,-,COMMENT\n",
        out_of: 100.0,
    },
    Case {
        layout: Layout::FlatMoodle,
        top: "Kennung;Name;Status;Bewertung;Bestwertung;\"Zuletzt geändert (Bewertung)\";Feedback\r\n",
        line: "Teilnehmer/inID;Zoé;Abgegeben;GRADE;20,00;-;COMMENT\r\n",
        out_of: 20.0,
    },
    Case {
        layout: Layout::Canvas,
        top: "Student,ID,Section,Quiz (11),A hungry team (12),Final Score\n    Points Possible,,,5.00,50.00,(read only)\n",
        line: "\"N, Zoé\",ID,A,4.00,GRADE,80.00\n",
        out_of: 50.0,
    },
    Case {
        layout: Layout::Canvas,
        top: "Student;ID;Section;Devoir (12)\r\n    Points Possible;;;20,00\r\n",
        line: "N, Zoé;ID;A;GRADE\r\n",
        out_of: 20.0,
    },
    Case {
        layout: Layout::Blackboard,
        top: "\"Last Name\",\"First Name\",\"Username\",\"HW [Total Pts: 10 Score] |123456\"\r\n",
        line: "\"N\",\"Zoé\",\"ID\",\"GRADE\"\r\n",
        out_of: 10.0,
    },
];

#[test]
fn only_the_grades_and_the_comments_change() {
    for Case { layout, top, line, out_of } in CASES {
        let (command, folder) = marking(layout.class());
        // Two of its students have handed in nothing.
        let lines = Vec::from_iter((0..32).map(|student| line.replace("ID", &layout.id(student))));
        let blank = |line: &str| line.replace("GRADE", "").replace("COMMENT", "");
        let sheet = folder.write("grades.csv", format!("{top}{}", blank(&lines.concat())));
        let rows = json_lines(&format!("{command} --gradebook {sheet}"));

        let expected = |(student, line): (usize, &String)| {
            let row = rows.iter().find(|row| row["id"] == layout.id(student));
            let Some(grade) = row.and_then(|row| row["grade"].as_f64()) else {
                return regex::escape(&blank(line));
            };
            let grade = format!("{:.2}", grade * out_of / 10.0)
                .replace('.', if top.contains(';') { "," } else { "[.]" });
            regex::escape(line).replace("GRADE", &grade).replace("COMMENT", "\"?Scores: [^\r\n]+")
        };
        let pattern = format!(
            "^{}{}$",
            regex::escape(top),
            String::from_iter(lines.iter().enumerate().map(expected))
        );
        let filled = std::fs::read_to_string(folder.path("grades-filled.csv")).unwrap();
        assert!(regex::Regex::new(&pattern).unwrap().is_match(&filled), "{filled}");
    }
}

#[test]
fn a_sheet_that_is_unclear_is_refused_with_the_cause() {
    let (command, folder) = marking(Layout::Canvas.class());
    for (sheet, cause) in [
        ("Student,ID,Quiz (11),Essay (12)\nZoé,100,,\n", "Use --column"),
        ("Student,ID,\"Quiz (11)\nZoé,100,\n", "never closed"),
        ("a,b,c\nx,y,z\n", "not Moodle"),
        ("Student,ID,Quiz (11)\nPoints Possible,,n/a\nZoé,100,\n", "not a number"),
        ("Identifier,Name,Grade,Maximum Grade\nParticipant 100,Zoé,,#REF!\n", "not a number"),
    ] {
        assert!(
            refusal(&format!("{command} --gradebook {}", folder.write("grades.csv", sheet)))
                .contains(cause)
        );
    }
}

#[test]
fn what_a_person_has_entered_is_kept_or_else_named() {
    let (command, folder) = marking(Layout::Moodle.class());
    let top = "Identifier,Grade,Maximum Grade,Feedback comments\n";
    let mut sheet =
        format!("{top}Participant 104,9.99,10,Extension granted.\nParticipant 105,EX,10,\n");
    for is_first in [true, false] {
        let output = crate::common::vivarium(&format!(
            "{command} --gradebook {}",
            folder.write("grades.csv", &sheet)
        ));
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).contains("replaces: 1 (Zoé N4)"),
            is_first
        );
        sheet = std::fs::read_to_string(folder.path("grades-filled.csv")).unwrap();
        assert!(
            sheet.contains("Extension granted. Scores: ")
                && sheet.matches("Scores").count() == 1
                && sheet.ends_with("105,EX,10,\n"),
            "{sheet}"
        );
    }
}
