//! Students' trees on the command line: `vivarium tree` and `vivarium mark`.

use vivarium::base::settings::Settings;

use crate::common::{Scratch, json, json_lines, printed, refusal, vivarium};

const STARTER: &str = "www/homework/starter.xml";
const SOLUTION: &str = "docs/homework/solution.xml";

fn tree(body: &str) -> String {
    format!(
        "<root BTCPP_format=\"4\">\n<BehaviorTree ID=\"main\">\n{body}\n</BehaviorTree>\n</root>"
    )
}

/// Each has its fault on line 3.
fn broken_trees() -> [(String, &'static str); 3] {
    [
        (tree("<NearestFod/>"), "NearestFood"),
        (tree("<SubTree ID=\"main\"/>"), "itself"),
        (tree("<Repeat num_cycles=\"-1\"><AlwaysSuccess/></Repeat>"), "Repeat"),
    ]
}

#[test]
fn a_broken_tree_is_drawn_but_fails_its_check_with_the_line_and_cause() {
    let folder = Scratch::new();
    for (text, cause) in broken_trees() {
        let path = folder.write("broken.xml", text);
        assert!(printed(&format!("tree show {path}")).starts_with("main\n└─ "));
        let check = vivarium(&format!("tree check {path}"));
        let said = String::from_utf8(check.stdout).unwrap();
        assert!(
            check.status.code() == Some(1) && said.contains("line 3") && said.contains(cause),
            "{said}"
        );
    }
}

#[test]
fn a_check_knows_each_shipped_tree_and_its_game() {
    for entry in std::fs::read_dir("www/trees").unwrap() {
        let path = entry.unwrap().path().display().to_string();
        let game = if path.contains("hex") || path.contains("report") { "hex" } else { "snake" };
        assert_eq!(json(&format!("tree check {path}"))["game"], game);
    }
}

#[test]
fn a_class_is_marked_whatever_it_hands_in() {
    let (class, solution) = (Scratch::new(), std::fs::read_to_string(SOLUTION).unwrap());
    // The seed and the opponent in a link are the student's, and count for nothing.
    let given = Settings::from_query("seed=5&player=novice").with("tree", &solution);
    let link = format!("https://example.org/{}", given.to_link());
    class.write("a.xml", solution.replace('\n', "\r\n"));
    class.write("b.txt", format!("{link}\n"));
    for (index, (text, _)) in broken_trees().into_iter().enumerate() {
        class.write(&format!("c{index}.xml"), text);
    }
    class.write("d.docx", [0x50, 0x4b, 0xff, 0xfe]);
    class.write("e.xml", tree("<Sequence><BestMeal/><MoveSafely/></Sequence>"));

    let arguments =
        format!("mark {} {link} =1+1 --seeds 11..14 --without BestMeal", class.path(""));
    let marks = json_lines(&arguments);
    let has_error = Vec::from_iter(marks.iter().map(|mark| mark["error"].is_string()));
    assert_eq!(has_error, [false, false, true, true, true, true, true, false, true]);
    let measured = json(&format!("experiment --compare tree=own --tree {SOLUTION} --seeds 11..14"));
    assert_eq!([0, 1, 7].map(|row| &marks[row]["score"]), [&measured["score"]; 3]);

    let folder = Scratch::new();
    printed(&format!("{arguments} --csv {}", folder.path("marks.csv")));
    let rows = Vec::from_iter(
        csv::Reader::from_path(folder.path("marks.csv"))
            .unwrap()
            .into_records()
            .map(Result::unwrap),
    );
    assert_eq!((rows.len(), &rows[0][2], &rows[8][0]), (9, "4", "'=1+1"));
}

#[test]
fn a_link_is_found_in_whatever_a_student_wrote_around_it() {
    let given =
        Settings::from_query("seed=5").with("tree", std::fs::read_to_string(SOLUTION).unwrap());
    let link = format!("https://example.org/{}", given.to_link());
    let (class, (start, end)) = (Scratch::new(), link.split_at(72));
    let texts = [
        format!("{link}\n\nThanks"),
        format!("With ticks=9 it lost, so see {link}. It chooses again."),
        format!("My link:\r\n{start}\r\n{end}\r\nIt wins more (see https://example.org/?a=b)."),
        format!("<p>Mine: <a href=\"{}\">here</a></p>", link.replace('&', "&amp;")),
    ];
    for (index, text) in texts.iter().enumerate() {
        class.write(&format!("{index}.txt"), text);
    }
    let marks = json_lines(&format!("mark {SOLUTION} {} --seeds 1..2", class.path("")));
    assert_eq!(Vec::from_iter(marks.iter().map(|mark| &mark["score"])), [&marks[0]["score"]; 5]);
}

#[test]
fn the_lecturers_own_mistakes_are_not_blamed_on_students() {
    let empty = Scratch::new();
    for folder in [empty.path(""), empty.path("misspelt")] {
        assert!(refusal(&format!("mark {folder} --seeds 1..2")).contains("no submission"));
    }
    let mark = json("mark www/trees/report.xml --seeds 1..2");
    assert!(mark["error"].as_str().unwrap().contains("--game hex"));
}

#[test]
fn the_solution_meets_the_homeworks_target_on_other_seeds_and_the_starter_does_not() {
    let marks = json_lines(&format!("mark {STARTER} {SOLUTION} --seeds 5001..5200"));
    let passes = |row: usize| marks[row]["win_rate"]["mean"].as_f64().unwrap() >= 0.85;
    assert_eq!([passes(0), passes(1)], [false, true], "{marks:?}");
}

#[test]
fn a_saved_mail_is_decoded_and_a_copy_without_comments_is_the_same_tree() {
    let (folder, tree) = (Scratch::new(), include_str!("../../www/trees/nearest.xml"));
    let link =
        format!("https://example.org/#edit=3Dtree&tree=3D{}", vivarium::base::format::pack(tree));
    let pasted = tree[tree.find("<root").unwrap()..].replace('=', "=3D");
    let mail = folder.write("a.eml", format!("Subject: Homework\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n{link}\r\n\r\n{pasted}"));
    let checksum =
        |flags: &str| crate::common::json(&format!("snake --seed 1 {flags}"))["checksum"].clone();
    assert_eq!(checksum(&format!("--tree {mail}")), checksum("--team nearest"));
}
