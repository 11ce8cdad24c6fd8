//! SCORM packages, played by `scorm-again`, which is an independent run-time.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use fantoccini::key::Key;
use serde_json::{Value, json};
use vivarium::base::checksum::Checksum;
use vivarium::base::format::zip;
use vivarium::base::settings::Settings;

use crate::page::Page;
use crate::results::CHAPTER;
use crate::server::PLAIN;

crate::tests![
    a_chapter_reports_its_score_and_status_and_is_resumed_on_another_computer,
    an_assignment_keeps_its_best_score_and_survives_a_refused_save,
    a_challenge_reports_its_stars,
];

/// Downloads the package of what these settings open, and publishes the page that its manifest names.
fn upload(page: &Page, settings: Settings) -> String {
    page.visit_game(&page.server.url(PLAIN, &format!("index.html{}", settings.to_link())));
    page.run(
        "HTMLAnchorElement.prototype.click = async function () {
           const reader = new FileReader();
           reader.onload = () => window.saved = reader.result.split(',')[1];
           reader.readAsDataURL(await (await fetch(this.href)).blob());
         }",
    );
    page.click("[aria-label=Share]");
    assert!(page.text(".dialog").contains("student’s own browser"));
    page.click("[name=scorm]");
    let bytes = BASE64_STANDARD.decode(page.wait_for("window.saved").as_str().unwrap()).unwrap();
    let files = zip::entries(Cursor::new(bytes)).unwrap();
    let read = |path: &str| {
        let file = files.iter().find(|it| it.path == path).unwrap();
        String::from_utf8((file.read)(usize::MAX / 2).unwrap()).unwrap()
    };
    let manifest = read("imsmanifest.xml");
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    let resource = manifest.descendants().find(|it| it.has_tag_name("resource")).unwrap();
    page.server.publish(read(resource.attribute("href").unwrap()))
}

/// Plays the package for a student who has this record, in a browser that has stored nothing.
fn launch(page: &Page, package: &str, record: &Value) {
    let runtime =
        std::fs::read_to_string(std::env::var("VIVARIUM_SCORM").expect("./dev test sets it"))
            .unwrap();
    page.host(PLAIN, "");
    page.run("localStorage.clear()");
    page.host(
        PLAIN,
        &format!(
            "<script>{runtime}</script>
             <script>window.API = new Scorm12API({{ logLevel: 5 }}); API.loadFromJSON({record}, 'cmi');
               window.refused = [];
               const set = API.LMSSetValue.bind(API);
               API.LMSSetValue = (name, value) => {{
                 const answer = set(name, value);
                 if (answer != 'true') refused.push(name);
                 return answer;
               }}</script>
             <iframe src='{package}' width=714 height=666></iframe>"
        ),
    );
    page.enter_frame();
    page.wait_for("game.dataset.state");
}

fn new_student() -> Value {
    json!({"core": {"student_id": "ada", "lesson_status": "not attempted"}})
}

/// Leaves the package, and returns what a platform would store for the next visit.
fn leave(page: &Page) -> Value {
    page.leave_frame();
    page.run("$('iframe').src = 'about:blank'");
    page.wait_for("API.isTerminated()");
    let cmi = page.ask("API.renderCMIToJSONObject().cmi");
    assert_eq!(cmi["core"]["exit"], "suspend");
    let (status, score) = (&cmi["core"]["lesson_status"], &cmi["core"]["score"]["raw"]);
    json!({
        "suspend_data": cmi["suspend_data"],
        "core": {"student_id": "ada", "entry": "resume", "lesson_status": status, "score": {"raw": score}},
    })
}

fn standing(record: &Value) -> [&str; 2] {
    [&record["core"]["score"]["raw"], &record["core"]["lesson_status"]]
        .map(|it| it.as_str().unwrap())
}

fn a_chapter_reports_its_score_and_status_and_is_resumed_on_another_computer(page: &Page) {
    let package = upload(page, Settings::default().with_file("chapter", CHAPTER));
    launch(page, &package, &new_student());
    assert_eq!(standing(&leave(page)), ["", "incomplete"], "looking at it does not complete it");

    launch(page, &package, &new_student());
    page.click("[name=option-1-1]");
    page.wait_for("parent.API.cmi.core.score.raw == '50'");
    let record = leave(page);
    assert_eq!(standing(&record), ["50", "incomplete"]);

    launch(page, &package, &record);
    assert!(page.text(".question").contains("Answered"));
    page.click("[name=answer]");
    page.type_text("8");
    page.press([Key::Return]);
    assert_eq!(standing(&leave(page)), ["100", "completed"]);
    assert_eq!(page.ask("refused"), json!([]));

    // A browser may keep a page that has been left, and show it again after Back.
    launch(page, &package, &record);
    page.run("window.dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))");
    page.wait_for("$('.toast').textContent.includes('no longer recording')");
    page.leave_frame();

    page.visit_game(&page.server.url(PLAIN, &package));
    assert!(page.text(".toast").contains("will not be recorded"));
}

fn an_assignment_keeps_its_best_score_and_survives_a_refused_save(page: &Page) {
    let file = include_str!("../fixtures/v1-chapters/questions.toml")
        .replace("hand_in =", "practice = true\nhand_in =");
    let package = upload(page, Settings::default().with_file("assignment", &file));
    let check = |option: &str, total: &str| {
        page.click("[name=show-code]");
        page.click(option);
        page.click("[name=check]");
        page.wait_for(&format!("$('.total').textContent == '{total} / 10'"));
    };
    launch(page, &package, &new_student());
    check("[name=option-1-0]", "1");
    check("[name=option-1-1]", "0");
    let record = leave(page);
    assert_eq!(standing(&record), ["10", "incomplete"], "the worse check was the later one");

    launch(page, &package, &record);
    assert_eq!(page.ask("$('[name=option-1-1]').getAttribute('aria-pressed')"), "true");
    // SCORM 1.2 promises room for only 4,096 characters.
    page.run(
        "const set = parent.API.LMSSetValue;
         parent.API.LMSSetValue = (name, value) => value.length > 4096 ? 'false' : set(name, value)",
    );
    page.click("[name=hand-in]");
    assert_eq!(page.ask("!$('textarea[name=link]')"), true, "a link into a package opens nothing");
    let notes = String::from_iter((0..600).map(|it| Checksum::of([it]).to_string()));
    page.run(&format!(
        "$('[name=notes]').value = '{notes}'; $('[name=notes]').dispatchEvent(new Event('input', {{ bubbles: true }}))"
    ));
    page.wait_for("$('.notice').textContent.includes('no room for your latest work')");
    let record = leave(page);
    assert_eq!(standing(&record), ["10", "incomplete"]);

    launch(page, &package, &record);
    assert_eq!(
        page.ask("$('[name=option-1-1]').getAttribute('aria-pressed')"),
        "true",
        "the earlier save is whole"
    );
    leave(page);
}

fn a_challenge_reports_its_stars(page: &Page) {
    let scene = r#"{"ticks": 3, "seed": 1, "goal": {"measure": "points", "stars": [1, 5, 50]},
        "board": ["........", "........", "........", "........", ">R5.....", "........", "........", "........"]}"#;
    let package = upload(page, Settings::default().with_file("scene", scene));
    launch(page, &package, &new_student());
    page.click(".board");
    page.press([Key::PageDown; 3]);
    page.wait_for_state("over");
    assert_eq!(standing(&leave(page)), ["66.67", "incomplete"]);
}
