//! Finishing the marking in the page.

use vivarium::base::language::Lang;
use vivarium::base::settings::Settings;
use vivarium::tools::marking::{MarkingScreen, Row};
use vivarium::ui::{Action, Storage, StorageFault, Upload};

use crate::common::class::{ASSIGNMENT, Layout, tree, zipped};
use crate::common::page::{controls, open_file, said, screen};
use crate::common::vault::VAULT;
use crate::common::window::{Window, storage};

fn with_class(class: Vec<u8>) -> Window {
    let mut window = Window::open(
        &Settings::from_query("game=mark").with_file("assignment", ASSIGNMENT).to_link(),
    );
    drop_file(&mut window, "class.zip", class);
    window
}

fn drop_file<'a>(window: &'a mut Window, name: &str, bytes: impl AsRef<[u8]>) -> &'a mut Window {
    window.with(|app| open_file(app, name, bytes)).finish()
}

fn rows(window: &Window) -> Vec<Row> {
    screen::<MarkingScreen>(&window.app).unwrap().rows(Lang::En)
}

fn grades(window: &Window) -> Vec<Option<f64>> {
    rows(window).iter().map(Row::grade).collect()
}

fn has(window: &Window, name: &str) -> bool {
    controls(&window.app).iter().any(|it| it.attribute("name") == Some(name))
}

fn adjust<'a>(window: &'a mut Window, student: usize, grade: &str, reason: &str) -> &'a mut Window {
    window
        .click(&format!("student-{student}"))
        .enter("grade", grade)
        .enter("reason", reason)
        .click("adjust")
        .finish()
}

#[test]
fn the_paper_that_needs_a_look_comes_first_and_a_version_can_be_chosen() {
    let mut window = with_class(Layout::Moodle.class());
    let students = controls(&window.app)
        .into_iter()
        .filter_map(|it| Some(it.attribute("name")?.strip_prefix("student-")?.to_owned()));
    assert_eq!(Vec::from_iter(students.take(2)), ["21", "0"]);
    assert!(said(&window.app).contains("Checks most often failed"));
    assert!(said(&window.click("student-21").app).contains("within='99'"), "its files can be read");

    window.enter("version", "0").finish();
    let chosen = screen::<MarkingScreen>(&window.app).unwrap().papers()[21]
        .work(0)
        .unwrap()
        .text()
        .to_owned();
    assert!(
        chosen == tree(99)
            && grades(&window)[21].is_some()
            && rows(&window)[21].remarks.contains("marker chose")
    );
    assert_eq!(grades(window.enter("version", "missing").finish())[21], Some(0.0));
    assert_eq!(grades(window.enter("version", "").finish())[21], None);
}

#[test]
fn a_grade_is_adjusted_only_with_a_reason_which_goes_everywhere_with_it() {
    let mut window = with_class(zipped([("Ada_7_assignsubmission_file/a.pdf", "")]));
    for (grade, reason, refusal) in [
        ("11", "Read.", "from 0 to 10"),
        ("nan", "Read.", "from 0 to 10"),
        ("7", " ", "Give a reason"),
    ] {
        assert!(said(&adjust(&mut window, 0, grade, reason).app).contains(refusal));
        assert_eq!(grades(window.click("student-0")), [None]);
    }
    assert_eq!(grades(adjust(&mut window, 0, "7,5", "I read the PDF.")), [Some(7.5)]);
    drop_file(
        &mut window,
        "grades.csv",
        "Identifier,Grade,Maximum grade,Feedback comments\nParticipant 7,,20,\n",
    );
    for (button, grade) in
        [("save", ",7.5,"), ("save-gradebook", ",15.00,"), ("save-feedback", "7.5 / 10")]
    {
        let file = &window.click(button).download.1;
        assert!(file.contains(grade) && file.contains("I read the PDF."), "{file}");
    }
    assert_eq!(grades(window.click("remove-adjustment").finish()), [None]);
}

#[test]
fn a_late_hand_in_and_a_stray_file_join_the_class() {
    let files = [
        ("Ada_7_assignsubmission_file/a.xml", tree(9)),
        ("Bob_8_assignsubmission_file/a.txt", "Sorry.".into()),
        ("b.xml", tree(9)),
    ];
    let mut window = with_class(zipped(files));
    let grade = grades(&window)[0];
    assert!(
        grade.is_some()
            && grades(&window)[1].is_none()
            && said(&window.app).contains("belongs to no student")
    );
    assert_eq!(grades(window.enter("give-stray", "1").finish()), [grade; 2]);

    drop_file(&mut window, "late.zip", zipped([("a.xml", tree(9))]));
    assert_eq!(grades(&window), [grade; 3]);
    let sheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Ada,,10\nParticipant 8,Bob,,10\nParticipant 9,Cy,,10\n";
    assert_eq!(grades(drop_file(&mut window, "grades.csv", sheet)), [grade, grade, None]);
    window.click("student-2").enter("give-paper", "2").finish().click("save-gradebook");
    assert_eq!(window.download.1, sheet.replace(",,", &format!(",{:.2},", grade.unwrap())));
    assert_eq!(grades(window.click("take-back").finish()), [grade, None, grade]);
}

#[test]
fn a_settled_paper_needs_another_look_when_late_work_joins_it() {
    let (ada, bob) = ("Ada_7_assignsubmission_file/a.pdf", "Bob_8_assignsubmission_file/a.xml");
    let mut window = with_class(zipped([(ada, String::new()), (bob, tree(2))]));
    adjust(&mut window, 0, "7", "I read the PDF.")
        .click("student-1")
        .enter("version", "0")
        .finish();
    let settled = grades(&window);
    assert!(settled.iter().all(Option::is_some));
    drop_file(
        &mut window,
        "late.zip",
        zipped([(ada.replace("pdf", "xml"), tree(9)), (bob.into(), tree(9))]),
    );
    assert_eq!(grades(window.reload().finish()), [None, None]);
    assert!(said(&window.app).contains("changed since you made your decisions"));
    assert_eq!(
        grades(window.click("student-0").click("keep-decisions").finish()),
        [settled[0], None]
    );
}

#[test]
fn a_helper_that_is_handed_in_again_makes_a_second_version_of_its_program() {
    let assignment = "version = 1\ntitle = 'Sums'\n[[part]]\nname = 'sum'\nhand_in = 'program'\n\
        text = 'Add.'\n[[part.check]]\nname = 'Adds'\ncall = 'TOTAL'\nequals = 2\npoints = 10";
    let export = |total: u32| {
        let files = [
            ("sum.py", "from sums import TOTAL\ndef act(view): return 'up'".into()),
            ("sums.py", format!("TOTAL = {total}")),
        ];
        zipped(files.map(|(name, text)| (format!("Ada_7_assignsubmission_file/{name}"), text)))
    };
    let mut window = Window::open("?game=mark");
    drop_file(&mut window, "hw.toml", assignment);
    assert_eq!(grades(drop_file(&mut window, "class.zip", export(1))), [Some(0.0)]);
    assert_eq!(grades(drop_file(&mut window, "again.zip", export(1))), [Some(0.0)]);
    assert_eq!(grades(drop_file(&mut window, "late.zip", export(2))), [None]);
    assert!(said(&window.click("student-0").app).contains("in the order in which you added them"));
    assert_eq!(grades(window.enter("version", "0").finish()), [Some(0.0)]);
    assert_eq!(grades(window.enter("version", "1").finish()), [Some(10.0)]);
}

#[test]
fn a_reload_keeps_the_class_and_runs_nothing_again() {
    let assignment = ASSIGNMENT.replace("\"tree\"", "\"program\"").replace("without =", "#");
    let mut window = Window::open("?game=mark");
    drop_file(
        &mut window,
        "class.zip",
        zipped([("a.py", "def act(view): return 'up'"), ("b.pdf", "")]),
    );
    drop_file(&mut window, "hw.toml", assignment).enter("seeds", "7..8").finish();
    let before = rows(adjust(&mut window, 1, "4", "Seen."));
    let opened = window.sandboxes.opened;
    assert_eq!((rows(window.reload().finish()), window.sandboxes.opened), (before.clone(), opened));

    let mut later = Window::open("?game=mark");
    assert_eq!(rows(later.click("open-class").finish()), before);
    later.click("another-class").click("forget-class").click("forget-for-good");
    assert!(storage().names().is_empty() && VAULT.take().is_empty());
}

#[test]
fn two_tabs_keep_each_others_decisions() {
    let mut first = with_class(zipped([("a.pdf", ""), ("b.pdf", "")]));
    let mut second = first.duplicate();
    adjust(&mut first, 0, "1", "One.");
    assert_eq!(grades(adjust(second.finish(), 1, "2", "Two.")), [Some(1.0), Some(2.0)]);
    assert_eq!(grades(first.reload().finish()), [Some(1.0), Some(2.0)]);
}

#[test]
fn what_the_browser_will_not_keep_is_said_and_decisions_outlive_lost_files() {
    let class = zipped([("a.pdf", ""), ("b.pdf", "")]);
    let mut window = with_class(class.clone());
    adjust(&mut window, 0, "1", "One.");
    VAULT.take();
    assert!(
        said(&window.reload().finish().app).contains("no longer has class.zip")
            && !has(&window, "save")
    );
    assert_eq!(grades(drop_file(&mut window, "class.zip", class)), [Some(1.0), None]);

    storage().fault.set(Some(StorageFault::Full));
    assert_eq!(grades(adjust(&mut window, 1, "2", "Two.")), [Some(1.0), Some(2.0)]);
    assert!(said(&window.app).contains("refused to keep the class"));
}

#[test]
fn nothing_is_marked_after_refused_seeds_or_a_broken_assignment() {
    let mut window = with_class(zipped([("a.xml", tree(9))]));
    assert!(!has(window.enter("seeds", "9..x").finish(), "save"));
    assert!(!has(drop_file(&mut window, "b.xml", tree(3)), "save"));
    assert!(window.enter("seeds", "7..9").finish().click("save").download.1.contains(",7..9\n"));

    let upload =
        |name: &str, text: String| Upload { name: name.into(), bytes: text.into_bytes().into() };
    let files = vec![
        upload("hw.toml", ASSIGNMENT.replace("points = 8", "points =")),
        upload("c.xml", tree(4)),
    ];
    window.with(|app| app.update(Action::OpenFiles(files))).finish();
    assert!(said(&window.app).contains("hw.toml: line 18") && !has(&window, "save"));
    assert!(has(window.click("withdraw").finish(), "save"));
}

#[test]
fn a_shipped_assignments_file_can_be_saved() {
    let mut window = Window::open("?game=mark&assignment=hex");
    let (name, text) = &window.click("save-assignment").download;
    assert_eq!(
        (&name[..], &text[..]),
        ("hex.toml", include_str!("../../../www/course/assignments/hex.toml"))
    );
}

#[test]
fn a_stored_class_opens_with_its_decisions() {
    let folder = "tests/fixtures/v1-cases";
    let read = |name: &str| std::fs::read(format!("{folder}/{name}")).unwrap();
    storage()
        .set("vivarium.class.c1", &String::from_utf8(read("vivarium.class.c1")).unwrap())
        .unwrap();
    let class = [
        ("Ada_7_assignsubmission_file/a.pdf", String::new()),
        ("Bob_8_assignsubmission_file/a.xml", tree(8)),
        ("b.xml", tree(9)),
    ];
    VAULT.set(
        [
            ("c1/files/d1/0".into(), zipped(class).into()),
            ("c1/files/d2/0".into(), read("grades.csv").into()),
        ]
        .into(),
    );
    let mut window = Window::open("?game=mark&class=c1");
    let rows = rows(window.finish());
    assert_eq!(rows[0].grade(), Some(7.5));
    assert!(
        rows[1].grade().is_some() && rows[1].remarks.contains("b.xml, which the marker chose"),
        "{rows:?}"
    );
    assert!(
        window.click("save-gradebook").download.1.contains("Ada,15.00,")
            && said(&window.app).contains("seeds 7..9")
    );
}
