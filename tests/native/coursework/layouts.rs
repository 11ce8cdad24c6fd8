//! Classes in every layout, with odd names and unreadable files. Each student gets their own grade or
//! none, and no file goes unmentioned.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use vivarium::base::format::zip::{LazyFile, entries};
use vivarium::base::language::Lang;
use vivarium::sim::program::NoPrograms;
use vivarium::tools::assignments::Assignment;
use vivarium::tools::class::{Clues, Roster};
use vivarium::tools::marking::{Gradebook, Listing, Paper, Row, Sitting, Terms};

use crate::common::class::zipped;
use crate::common::page::registry;

const NAMES: [&str; 14] = [
    "Ada Lovelace",
    "Zoé Brontë",
    "Zoè Brontë",
    "O'Neil_Sam",
    ".Dot Com",
    "李 明",
    "Team 2",
    "Team 21",
    "late night",
    "anon imous",
    "R2 D2",
    "van der Berg, Jo",
    "A-B 1",
    "Question 7",
];
const FILE_NAMES: [&str; 5] =
    ["PART.lp", "tp_1_2026_PART.lp", "2026_PART.lp", "PART-1.lp", "my PART (2).lp"];
const PARTS: [&str; 2] = ["first", "second"];
const BITS: usize = 4;

/// Each check is worth a power of two, and asks for one fact. So a grade spells out whose work earned it.
static TERMS: LazyLock<Terms> = LazyLock::new(|| {
    let check = |power: usize| {
        format!(
            "{{name = 'b{power}', points = {}, given = 'a.', concludes = ['bit({})']}},",
            1 << power,
            power % BITS
        )
    };
    let part = |(place, name): (usize, &str)| {
        let checks = String::from_iter((place * BITS..(place + 1) * BITS).map(check));
        format!("[[part]]\nname = '{name}'\nhand_in = 'rules'\ncheck = [{checks}]\n")
    };
    let file =
        format!("title = 'Bits'\n{}", String::from_iter(PARTS.into_iter().enumerate().map(part)));
    Terms {
        assignment: Assignment::read(&file, &registry().games).unwrap().into(),
        seeds: None,
        runs_programs: false,
    }
});

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Layout {
    Moodle,
    FlatMoodle,
    AnonymousMoodle,
    MoodleGroups,
    Canvas,
    CanvasGroups,
    AnonymousCanvas,
    CanvasQuiz,
    Blackboard,
    FrenchBlackboard,
    Brightspace,
    FlatBrightspace,
    Folders,
    LooseFiles,
}

use Layout::*;

/// What a student has done about their second part.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Second {
    HandedIn,
    Zipped,
    WithAPicture,
    Missing,
    InAPdf,
    InADamagedZip,
    InTwoVersions,
}

#[derive(Clone, Debug)]
struct Pupil {
    /// From 1 up. Their work has the facts of this number's bits.
    number: usize,
    name: &'static str,
    file_name: &'static str,
    second: Second,
}

impl Pupil {
    fn files(&self) -> Vec<(String, Vec<u8>)> {
        let rules = |number: usize| {
            Vec::from(String::from_iter(
                (0..BITS).filter(|bit| number >> bit & 1 == 1).map(|bit| format!("bit({bit}). ")),
            ))
        };
        let file = |part: usize| (self.file_name.replace("PART", PARTS[part]), rules(self.number));
        let others = match self.second {
            Second::HandedIn => vec![file(1)],
            Second::Zipped => vec![("second.zip".into(), zipped([file(1)]))],
            Second::WithAPicture => vec![file(1), ("second.png".into(), vec![0x89])],
            Second::Missing => vec![],
            Second::InAPdf => vec![("second.pdf".into(), b"%PDF".into())],
            Second::InADamagedZip => vec![("second.zip".into(), zipped([file(1)])[..40].into())],
            Second::InTwoVersions => vec![
                file(1),
                ("second.zip".into(), zipped([("second.lp", rules(self.number + 1))])),
            ],
        };
        [file(0)].into_iter().chain(others).collect()
    }

    fn grade(&self) -> Option<f64> {
        match self.second {
            Second::HandedIn | Second::Zipped | Second::WithAPicture => {
                Some((self.number + (self.number << BITS)) as f64)
            }
            Second::Missing => Some(self.number as f64),
            Second::InAPdf | Second::InADamagedZip | Second::InTwoVersions => None,
        }
    }

    fn id(&self, layout: Layout) -> String {
        match layout {
            Moodle | FlatMoodle | AnonymousMoodle | MoodleGroups => self.number.to_string(),
            AnonymousCanvas => format!("A{}bdE", self.number),
            Blackboard | FrenchBlackboard => format!("user_{}", self.number),
            Folders | LooseFiles => self.name.into(),
            _ => (340 + self.number).to_string(),
        }
    }

    fn path(&self, layout: Layout, file: &str, upload: usize) -> String {
        let (id, name) = (self.id(layout), self.name);
        let in_moodle = name.replace('_', " ").replace('\'', "");
        let in_canvas = name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
        let late = if self.number.is_multiple_of(3) { "LATE_" } else { "" };
        match layout {
            Moodle | MoodleGroups => format!("{in_moodle}_{id}_assignsubmission_file/{file}"),
            FlatMoodle => format!("{in_moodle}_{id}_assignsubmission_file_{file}"),
            AnonymousMoodle => format!("Participant_{id}_assignsubmission_file_/{file}"),
            Canvas => format!("{in_canvas}_{late}{id}_{upload}_{file}"),
            CanvasGroups => format!("team_{}_{late}{id}_{upload}_{file}", self.number),
            AnonymousCanvas => format!("anon_{id}_{upload}_{file}"),
            CanvasQuiz => format!("{in_canvas}_x{id}_question_77_{upload}_{file}"),
            Blackboard => format!("HW_1_{id}_attempt_2026-04-21-06-34-13_{file}"),
            FrenchBlackboard => format!("TP 1_{id}_tentative_2026-04-21-06-34-13_{file}"),
            Brightspace => format!("{id}-98765 - {name} - Apr 21, 2026 634 AM/{file}"),
            FlatBrightspace => format!("{id}-98765 - {name} - 21 avr. 2026 06h34 - {file}"),
            Folders => format!("{name}/{file}"),
            LooseFiles => format!("{name}_{file}"),
        }
    }
}

fn export(layout: Layout, class: &[Pupil], wrapper: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = vec![("__MACOSX/._x".into(), vec![0]), (".DS_Store".into(), vec![0])];
    for pupil in class {
        for (name, bytes) in pupil.files() {
            files.push((pupil.path(layout, &name, 6000 + files.len()), bytes));
        }
        if [Blackboard, FrenchBlackboard].contains(&layout) {
            let receipt = format!("Nom : {} ({})\nDevoir : TP 1", pupil.name, pupil.id(layout));
            files.push((
                pupil.path(layout, "", 0).trim_end_matches('_').to_owned() + ".txt",
                receipt.into(),
            ));
        }
    }
    files.extend(
        (![Folders, LooseFiles].contains(&layout)).then(|| ("index.html".into(), Vec::new())),
    );
    files.into_iter().map(|(path, bytes)| (format!("{wrapper}{path}"), bytes)).collect()
}

/// Returns the platform's sheet, and whose grade each line is to get. In a sheet of groups, each
/// student has the number of another group than their own.
fn sheet(layout: Layout, class: &[Pupil]) -> Option<(String, Vec<Option<f64>>)> {
    let mut text = String::from(match layout {
        MoodleGroups => "Identifier,Full name,Status,Group,Maximum grade,Grade\n",
        AnonymousMoodle => "Identifier,Status,Maximum grade,Grade\n",
        Moodle | FlatMoodle | Folders | LooseFiles => {
            "Identifier,Full name,Status,Maximum grade,Grade\n"
        }
        Canvas | CanvasGroups | CanvasQuiz => "Student,ID,Section,Bits (12)\n",
        Blackboard | FrenchBlackboard => {
            "Last Name,First Name,Username,Bits [Total Pts: 255 Score] |1\n"
        }
        AnonymousCanvas | Brightspace | FlatBrightspace => return None,
    });
    let mut grades = Vec::new();
    for (place, pupil) in class.iter().enumerate().rev() {
        let (id, name, number) = (pupil.id(layout), pupil.name, pupil.number);
        let lines =
            match layout {
                MoodleGroups => {
                    let numbers = [class[(place + 1) % class.len()].number, 100 + number];
                    Vec::from(numbers.map(|it| {
                        format!("Participant {it},Member {it},Submitted,\"{name}\",255,\n")
                    }))
                }
                AnonymousMoodle => vec![format!("Participant {id},Submitted,255,\n")],
                Canvas | CanvasGroups | CanvasQuiz => vec![format!("\"{name}\",{id},A,\n")],
                Blackboard | FrenchBlackboard => vec![format!("\"{name}\",,{id},\n")],
                _ => vec![format!("Participant {number},\"{name}\",Submitted,255,\n")],
            };
        grades.extend(lines.iter().map(|_| pupil.grade()));
        text += &lines.concat();
    }
    Some((text, grades))
}

fn mark(files: &[(String, Vec<u8>)], book: Option<&Gradebook>) -> (Vec<Row>, Vec<String>) {
    let zip: Arc<[u8]> = zipped(files.iter().cloned()).into();
    let picked =
        (LazyFile::in_memory("class.zip".into(), zip.clone()), Some(entries(Cursor::new(zip))));
    let clues = Clues {
        parts: PARTS.map(String::from).into(),
        ids: book.iter().flat_map(|it| it.ids()).collect(),
    };
    let Roster { students, strays } = Roster::of(vec![picked], true, &clues).unwrap();
    let listings = Listing::of_each(&students, book);
    let row = |(student, listing)| {
        let (mut paper, mut sitting) =
            (Paper::new(student, TERMS.clone(), listing, Default::default()), Sitting::default());
        while !paper.is_done() {
            let _ = sitting.step(&mut paper, &NoPrograms);
        }
        Row::of(&paper, Lang::En)
    };
    (
        students.into_iter().zip(listings).map(row).collect(),
        strays.into_iter().map(|it| it.path).collect(),
    )
}

fn pupils() -> impl Strategy<Value = Vec<Pupil>> {
    use Second::*;
    let habits = (
        select(&FILE_NAMES[..]),
        select(vec![HandedIn, Zipped, WithAPicture, Missing, InAPdf, InADamagedZip, InTwoVersions]),
    );
    let names = subsequence(&NAMES[..], 2..=NAMES.len()).prop_shuffle();
    (names, proptest::collection::vec(habits, NAMES.len())).prop_map(|(names, habits)| {
        let pupil =
            |(number, (name, (file_name, second)))| Pupil { number, name, file_name, second };
        (1..).zip(names.into_iter().zip(habits)).map(pupil).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_student_gets_their_own_grade_or_none_and_no_file_goes_unmentioned(
        layout in select(Layout::VARIANTS),
        mut class in pupils(),
        wrapper in select(&["", "Homework 1/"][..]),
    ) {
        if layout == LooseFiles {
            // With no folder, a name can only be what comes before the part.
            class.iter_mut().for_each(|pupil| pupil.file_name = FILE_NAMES[0]);
        } else if ![Folders, MoodleGroups].contains(&layout) {
            // A platform tells namesakes apart.
            class[1].name = class[0].name;
        }
        let files = export(layout, &class, wrapper);
        let (rows, strays) = mark(&files, None);
        prop_assert_eq!(rows.len(), class.len());
        for pupil in &class {
            let row = rows.iter().find(|row| row.id == pupil.id(layout));
            prop_assert_eq!(row.map(Row::grade), Some(pupil.grade()), "{:?} in {:?}", pupil, rows);
            let mentioned = row.unwrap().files.join("\n");
            prop_assert!(pupil.files().iter().all(|(name, _)| mentioned.contains(name)), "{}", mentioned);
        }
        let expected = files.iter().map(|it| it.0.clone()).filter(|path| path.ends_with("index.html"));
        prop_assert_eq!(BTreeSet::from_iter(strays), BTreeSet::from_iter(expected));

        if let Some((text, grades)) = sheet(layout, &class) {
            let book = Gradebook::read(text.as_bytes()).unwrap();
            let column = book.choose(None, &TERMS.assignment).unwrap();
            let filled = book.fill(column, &mark(&files, Some(&book)).0, &TERMS, Lang::En).unwrap();
            let filled = String::from_utf8(filled.bytes).unwrap();
            let cells = filled.lines().skip(1).map(|line| line.rsplit(',').next().unwrap().parse().ok());
            prop_assert_eq!(Vec::from_iter(cells), grades, "{}", filled);
        }
    }
}

#[test]
fn loose_files_that_only_look_like_canvass_are_not_merged() {
    let files = ["ada", "bob"].map(|name| (format!("{name}_1_2026_first.lp"), b"bit(0).".to_vec()));
    assert_eq!(
        Vec::from_iter(mark(&files, None).0.iter().map(|row| &row.id)),
        ["ada_1_2026", "bob_1_2026"]
    );
}

#[test]
fn a_paper_that_fits_no_line_or_shares_one_has_no_grade() {
    let sheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ada L,,255\nParticipant 2,Bob K,,255\n\
        Participant 3,Bob K,,255\nParticipant 4,Cy M,,255\n";
    let book = Gradebook::read(sheet.as_bytes()).unwrap();
    let grades = |paths: &[&str]| {
        let files = Vec::from_iter(
            paths.iter().map(|path| (format!("{path}/first.lp"), b"bit(0).".to_vec())),
        );
        Vec::from_iter(mark(&files, Some(&book)).0.iter().map(Row::grade))
    };
    assert_eq!(
        grades(&["1", "Ada L", "Bob K", "M, Cy", "Nobody"]),
        [None, None, None, Some(1.0), None]
    );
    // A group's number is not a student's.
    assert_eq!(
        grades(&["Cy M_4_assignsubmission_file", "Team A_1_assignsubmission_file"]),
        [Some(1.0), None]
    );
}
