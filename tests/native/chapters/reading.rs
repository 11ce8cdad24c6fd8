//! What holds of every lesson, and the reader's way through them.

use pulldown_cmark::{Event, Tag};
use rayon::prelude::*;
use vivarium::base::language::Lang;
use vivarium::base::settings::Settings;
use vivarium::tools::lessons::{Course, Lesson, Listing, shipped_file};
use vivarium::ui::{App, Storage};

use super::{course, lesson_in};
use crate::common::page::*;
use crate::common::window::{Window, storage};

#[test]
fn each_lesson_with_a_question_has_a_test_of_its_claims() {
    for chapter in course(Lang::En).chapters {
        let tests =
            std::fs::read_to_string(format!("tests/native/chapters/{}.rs", chapter.name)).unwrap();
        let tests = String::from_iter(tests.split_whitespace());
        let (last, ideas) = chapter.lessons.split_last().unwrap();
        assert!(last.name.ends_with("-next") && last.question().is_none());
        for lesson in ideas {
            assert!(
                lesson.figure().is_some() && tests.contains(&format!("says(\"{}\"", lesson.name)),
                "{}",
                lesson.name
            );
        }
    }
}

fn links_in(lesson: &Lesson) -> impl Iterator<Item = &str> {
    lesson.markdown.iter().filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => Some(&dest_url[..]),
        _ => None,
    })
}

#[test]
fn a_translation_has_the_same_blocks_links_and_right_answers() {
    let skeleton = |lesson: &Lesson| {
        let options = lesson.question().into_iter().flat_map(|it| it.options);
        let blocks = lesson.blocks().filter(|it| it.0 != "question").map(|it| it.1);
        let links = links_in(lesson).map(String::from);
        Vec::from_iter(
            blocks
                .chain(links)
                .chain(options.map(|it| format!("{} {}", it.is_right, it.feedback.is_empty()))),
        )
    };
    for (english, french) in course(Lang::En).lessons().zip(course(Lang::Fr).lessons()) {
        assert_eq!(skeleton(english), skeleton(french), "{}", english.name);
        assert!(
            !skeleton(english).iter().any(|it| it.ends_with(" true")),
            "{} has an answer with no feedback",
            english.name
        );
    }
}

#[test]
fn every_figure_and_link_opens() {
    for lesson in course(Lang::En).lessons() {
        let links = links_in(lesson).filter(|link| link.starts_with('?')).map(Settings::from_query);
        for settings in links.chain(lesson.figure()) {
            assert!(settings.pairs().all(|it| registry().keys().contains(&it.0)), "{settings:?}");
            let app = App::new(registry(), host(), settings);
            assert_ne!(app.state(), "error", "{}: {}", lesson.name, said(&app));
        }
    }
}

#[test]
fn every_listing_runs_in_its_editor() {
    let course = course(Lang::En);
    let listings = course.lessons().flat_map(|lesson| {
        lesson
            .blocks()
            .filter_map(move |(info, text)| Some((&lesson.name, Listing::read(info, &text)?)))
    });
    Vec::from_iter(listings).into_par_iter().for_each(|(name, listing)| {
        let mut window =
            Window::open(&listing.settings.with("ticks", 60).with("player", "nearest").to_link());
        let app = &window.click("try").finish().app;
        let failure =
            app.screen().unwrap().running().unwrap().console(Lang::En).failure.map(|it| it.0);
        assert!(
            failure.is_none() && tick(app) > 0 && notice(app).is_empty(),
            "{name}: {failure:?} {}",
            notice(app)
        );
    });
}

#[test]
fn every_released_lesson_opens_on_its_topic() {
    let topics = [
        ("snake", "One snake"),
        ("environment", "environment"),
        ("astar", "f = g + h"),
        ("safety", "not safest"),
        ("heuristics", "heuristic"),
        ("trees", "CalledForHelp"),
        ("claims", "Claims"),
        ("ganging-up", "Ganging up"),
        ("cooperation", "cooperation pay"),
        ("fog", "under fog"),
        ("plates", "Plates"),
        ("homework", "Check my work"),
    ];
    for (name, topic) in topics {
        assert!(said(&open(&format!("lesson={name}"))).contains(topic), "{name}");
    }
}

#[test]
fn an_answer_gets_its_own_feedback_and_a_right_one_is_remembered() {
    let mut window = Window::open("?game=lessons");
    assert!(said(&window.click("continue").click("option-0").app).contains("all food is the same"));
    assert!(said(&Window::open("?game=lessons").app).contains("0 of 81 done"));
    let page = said(&window.click("option-1").app);
    assert!(page.contains("Right.") && !page.contains("all food is the same"));
    window.click("open-code").back().reload().click("Course map");
    assert!(said(&window.app).contains("1 of 81 done"));
    assert_eq!(window.click("continue").address(), "?lesson=environment");
}

#[test]
fn a_lessons_code_reopens_as_the_reader_left_it() {
    let mut window = Window::open("?lesson=heuristics");
    let edited =
        value_of(&window.click("open-code").app, "source").replace("across + down", "across");
    window.enter("source", &edited).back();
    assert!(control(&window.app, "open-code").attribute("data-current").is_some());
    assert_eq!(value_of(&window.reload().click("open-code").app, "source"), edited);
}

#[test]
fn a_stored_answer_still_counts() {
    storage()
        .set(
            "vivarium.answered.costs",
            include_str!("../../fixtures/v1-coursework/vivarium.answered.costs"),
        )
        .unwrap();
    let is_done =
        |name| control(&Window::open("?game=lessons").app, name).attribute("data-done").is_some();
    assert!(is_done("lesson-costs") && !is_done("lesson-greedy"));
}

#[test]
fn the_page_gives_a_figure_its_settings_the_language_and_the_theme() {
    let page = open("lesson=admissible&theme=light&lang=fr").view();
    let game = elements(&page).into_iter().find(|it| it.tag == "vivarium-game").unwrap();
    let expected = lesson_in(Lang::En, "admissible")
        .figure()
        .unwrap()
        .with("theme", "light")
        .with("lang", "fr");
    assert_eq!(Settings::from_iter(game.attributes.clone()).without(&["class"]), expected);
}

#[test]
fn a_lecturers_own_chapter_is_read_from_the_index_and_its_mistakes_are_named() {
    let files = |path: &str| match path {
        "index.txt" => Some("\u{feff}mine\r\n\r\nagents\r\n"),
        "en/mine.md" => Some("# Mine\r\n\r\n## First {#first}\r\nWords."),
        "fr/mine.md" => Some("# Le mien\n## Premier\nMots."),
        _ => shipped_file(path),
    };
    let course = Course::read(files, Lang::En).unwrap();
    assert_eq!(Vec::from_iter(course.pages().take(3).map(|it| it.0)), ["mine", "agents", "first"]);
    assert!(Course::read(files, Lang::Fr).is_err_and(|it| it.contains("fr/mine.md: “Premier”")));
}
