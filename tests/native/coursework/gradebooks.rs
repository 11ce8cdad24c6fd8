//! A filled sheet differs from its original only in the grade and feedback cells.

use super::marking;
use crate::common::class::Layout;
use crate::common::{json_lines, refusal, vivarium};

struct Case {
    layout: Layout,
    top: &'static str,
    /// With `ID` and `NAME` for the student's, and `GRADE` and `COMMENT` for the cells to fill.
    line: &'static str,
    out_of: f64,
}

const CASES: [Case; 5] = [
    Case {
        layout: Layout::Moodle,
        top: "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\n",
        line: "\"Participant ID\",\"NAME, Zoé\",Submitted,GRADE,100.00,-,COMMENT\n",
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
        top: "Student;ID;Section;A hungry team (12)\r\n    Points Possible;;;20,00\r\n",
        line: "N, Zoé;ID;A;GRADE\r\n",
        out_of: 20.0,
    },
    Case {
        layout: Layout::Blackboard,
        top: "\"Last Name\",\"First Name\",\"Username\",\"A hungry team [Total Pts: 10 Score] |123456\"\r\n",
        line: "\"N\",\"Zoé\",\"ID\",\"GRADE\"\r\n",
        out_of: 10.0,
    },
];

#[test]
fn only_the_grades_and_the_comments_change() {
    for Case { layout, top, line, out_of } in CASES {
        let (command, folder) = marking(layout.class());
        // Two of its students have handed in nothing.
        let lines = Vec::from_iter((0..32).map(|student| {
            line.replace("ID", &layout.id(student)).replace("NAME", &format!("N{student}"))
        }));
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
            regex::escape(line)
                .replace("GRADE", &grade)
                .replace("COMMENT", "\"?\\[Vivarium: Grade: [^\r\n]+ Scores: [^\r\n]+")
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
        ("Student,ID,Midterm (11)\nZoé,100,\n", "Use --column"),
        ("Student,ID,A hungry team (11)\nPoints Possible,,n/a\nZoé,100,\n", "not a number"),
        ("Student,ID,A hungry team (11)\nPoints Possible,,0.00\nZoé,100,\n", "is 0"),
        ("Student,ID,A hungry team (11)\nZoé,999,\n", "No submission fits"),
        ("Identifier,Name,Grade,Maximum Grade\nParticipant 100,Zoé,,#REF!\n", "not a number"),
    ] {
        assert!(
            refusal(&format!("{command} --gradebook {}", folder.write("grades.csv", sheet)))
                .contains(cause)
        );
    }
}

/// Fills a sheet, and returns the copy and what was said about it.
fn filled(layout: Layout, sheet: impl AsRef<[u8]>, flags: &str) -> (Vec<u8>, String) {
    let (command, folder) = marking(layout.class());
    let output =
        vivarium(&format!("{command} --gradebook {}{flags}", folder.write("grades.csv", sheet)));
    (
        std::fs::read(folder.path("grades-filled.csv")).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn what_a_person_has_entered_is_kept_or_else_named() {
    let kept = "Participant 105,EX,10,Yes,\nParticipant 106,N/A,10,Yes,\nParticipant 108,B+,10,Yes,\nParticipant 109,3,10,No,\n";
    let sheet = format!(
        "Identifier,Grade,Maximum Grade,Grade can be changed,Feedback comments\n\
        Participant 104,9.99,10,Yes,Extension granted. Style: 1 / 2.\n{kept}"
    );
    let (copy, said) = filled(Layout::Moodle, sheet, "");
    let copy = String::from_utf8(copy).unwrap();
    assert!(
        copy.contains("Extension granted. Style: 1 / 2. [Vivarium: ") && copy.ends_with(kept),
        "{copy}"
    );
    for words in
        ["earlier grades: Zoé N4 (9.99)", "Zoé N6 (N/A), Zoé N8 (B+)", "as they were: Zoé N9."]
    {
        assert!(said.contains(words), "{said}");
    }

    let (again, said) = filled(Layout::Moodle, copy.replace("]\"", "] See me.\""), " --seeds 5..6");
    let again = String::from_utf8(again).unwrap();
    assert!(
        again.contains("2. [Vivarium: ") && again.contains("seeds 5..6.] See me.\""),
        "{again}"
    );
    assert!(again.matches("Scores").count() == 1 && !said.contains("(9.99)"), "{again}");
}

#[test]
fn a_sheet_is_written_back_in_its_own_encoding() {
    let sheet = "Identifier;Full name;Grade;Maximum Grade;Feedback comments\r\nParticipant 104;Zoé N4;;10;Déjà vu.\r\n";
    let copy = filled(Layout::Moodle, encoding_rs::WINDOWS_1252.encode(sheet).0, " --lang fr").0;
    let copy = encoding_rs::WINDOWS_1252.decode(&copy).0;
    assert!(
        copy.contains(";Zoé N4;")
            && copy.contains("Déjà vu. [")
            && copy.contains("Corrigé d’après"),
        "{copy}"
    );

    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let sheet = "\u{feff}\"Last Name\"\t\"First Name\"\t\"Username\"\t\"HW [Total Pts: 10 Score] |1\"\r\n\"N\"\t\"Zoé\"\t\"user_13\"\t\"Needs Grading\"\r\n";
    assert_eq!(
        filled(Layout::Blackboard, utf_16(sheet), " --column HW").0,
        utf_16(&sheet.replace("Needs Grading", "0.00"))
    );
}
