//! A small assignment, and a made-up class of 30 for it, as each course platform exports one.

use vivarium::base::format::{escape, zip};
use vivarium::base::settings::Settings;

pub const ASSIGNMENT: &str = r#"version = 1
title = "A hungry team"

[[part]]
name = "eat"
hand_in = "tree"
text = "Eat **more**."
starter = '<root><BehaviorTree><Isolate/></BehaviorTree></root>'
without = ["BestMeal"]

[[part.check]]
name = "Scores"
settings = "player=nearest loss=50 ticks=40"
seeds = "1..3"
measure = "score"
zero_at = 0
full_at = 20
points = 8

[[part.check]]
name = "Stays alive"
settings = "ticks=20"
seeds = "1..2"
measure = "crashes"
zero_at = 2
full_at = 0
points = 2
"#;

/// Their work is malformed, uses a barred leaf, comes in two versions, and is missing.
pub const FAULTY: [usize; 4] = [7, 13, 21, 26];
/// The second has copied the first.
pub const TWINS: [usize; 2] = [2, 19];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Moodle,
    FlatMoodle,
    AnonymousMoodle,
    Canvas,
    Blackboard,
    Folder,
}

pub const LAYOUTS: [Layout; 6] = [
    Layout::Moodle,
    Layout::FlatMoodle,
    Layout::AnonymousMoodle,
    Layout::Canvas,
    Layout::Blackboard,
    Layout::Folder,
];

pub fn tree(student: usize) -> String {
    let within = if student == TWINS[1] { TWINS[0] } else { student };
    let choice = format!("<Fallback>\n<NearbyFood within='{within}'/><Isolate/></Fallback>");
    format!(
        "<root><BehaviorTree><ReactiveSequence>{choice}<MoveToDestination/></ReactiveSequence></BehaviorTree></root>"
    )
}

pub fn zipped<N: ToString, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, B)>) -> Vec<u8> {
    let file = |(name, bytes): (N, B)| (name.to_string(), 0o644, bytes.as_ref().to_vec());
    zip::write(&Vec::from_iter(files.into_iter().map(file)))
}

/// A file with no name stands for what was typed into the platform.
fn handed_in(student: usize) -> Vec<(&'static str, Vec<u8>)> {
    let tree = tree(student);
    let hand_in = serde_json::json!({"version": 1, "assignment": "a hungry team", "parts": {"eat": tree}, "notes": "Nearer is better."}).to_string();
    let link = format!(
        "https://example.org/{}",
        Settings::default().with_file("handin", &hand_in).to_link()
    );
    let (start, end) = link.split_at(40);
    const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
    let word = format!(
        "<w:body xmlns:w='{WORD}'><w:p><w:t>Nearer is better.</w:t></w:p><w:p><w:r><w:t>{start}</w:t></w:r><w:r><w:t>{end}</w:t></w:r></w:p></w:body>"
    );
    match (student, student % 6) {
        (7, _) => vec![("a.xml", tree.replace("</Fallback>", "").into())],
        (13, _) => vec![("a.xml", tree.replace("Isolate", "BestMeal").into())],
        (21, _) => vec![("a.xml", tree.into()), ("a-1.xml", self::tree(99).into())],
        (26, _) => vec![("", "Sorry, I ran out of time.".into())],
        (_, 0) => vec![("", format!("Nearer is better. See {link}.").into())],
        (_, 1) => {
            vec![("My Tree.XML", tree.replace('\n', "\r\n").into()), ("shot.png", vec![0x89, 0, 1])]
        }
        (_, 2) => vec![("hw.json", hand_in.into()), ("copy.xml", tree.into())],
        (_, 3) => {
            vec![("work.zip", zipped([("hw/a.xml", &tree[..]), ("__MACOSX/hw/._a.xml", "\0\0")]))]
        }
        (_, 4) => vec![("report.docx", zipped([("word/document.xml", word)]))],
        _ => vec![("a.xml", tree.into()), ("", "Nearer is better.".into())],
    }
}

impl Layout {
    pub fn id(self, student: usize) -> String {
        match self {
            Self::Blackboard | Self::Folder => format!("user_{student}"),
            _ => (100 + student).to_string(),
        }
    }

    fn entries(self, student: usize) -> Vec<(String, Vec<u8>)> {
        let (id, stem) =
            (self.id(student), format!("HW_1_user_{student}_attempt_2026-04-21-06-34-13"));
        let (mut entries, mut typed) = (
            Vec::new(),
            String::from("There is no student submission text data for this assignment."),
        );
        for (name, mut bytes) in handed_in(student) {
            if name.is_empty() {
                typed = String::from_utf8(bytes).unwrap();
                bytes = format!("<html><body><p>{}</p></body></html>", escape(&typed)).into();
            }
            let (plugin, file) =
                if name.is_empty() { ("onlinetext", "onlinetext.html") } else { ("file", name) };
            let late = if student.is_multiple_of(5) { "LATE_" } else { "" };
            let path = match self {
                Self::Moodle => format!("Zoé N{student}_{id}_assignsubmission_{plugin}/{file}"),
                Self::FlatMoodle => format!("Zoé N{student}_{id}_assignsubmission_{plugin}_{file}"),
                Self::AnonymousMoodle => {
                    format!("Participant_{id}_assignsubmission_{plugin}_/{file}")
                }
                Self::Canvas if name.is_empty() => format!("nzoe_{late}{id}_text.html"),
                Self::Canvas => format!("nzoe_{late}{id}_6789_{name}"),
                Self::Blackboard if name.is_empty() => continue,
                Self::Blackboard => format!("{stem}_{name}"),
                Self::Folder => format!("class/{id}/{file}"),
            };
            entries.push((path, bytes));
        }
        if self == Self::Blackboard {
            let receipt = format!(
                "Name: Zoé N{student} ({id})\nAssignment: HW_1\n\nSubmission Field:\n{typed}\n\nFiles:\nNone"
            );
            entries.push((format!("{stem}.txt"), receipt.into()));
            entries.push((stem.replace("04-21", "04-20") + "_first.xml", tree(98).into()));
        }
        entries
    }

    pub fn class(self) -> Vec<u8> {
        zipped((0..30).flat_map(|student| self.entries(student)))
    }
}
