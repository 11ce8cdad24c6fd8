//! What holds of every lesson, and the reader's way through them.

use itertools::Itertools;
use rayon::prelude::*;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::tools::assignments::Assignment;
use vivarium::tools::lessons::{Course, Lesson, shipped_file, shipped_plan};
use vivarium::ui::{App, Storage};

use super::{course, settings_of, text_of};
use crate::common::page::*;
use crate::common::window::{Window, storage};

#[test]
fn each_lesson_has_a_figure_code_questions_and_a_test_of_its_claims() {
    let mut lengths = Vec::new();
    for chapter in course(Lang::En).chapters {
        let tests =
            std::fs::read_to_string(format!("tests/native/chapters/{}.rs", chapter.name)).unwrap();
        let tests = String::from_iter(tests.split_whitespace());
        let (last, ideas) = chapter.lessons.split_last().unwrap();
        assert!(last.name.ends_with("-next") && last.questions().count() == 0);
        for lesson in ideas {
            let (name, questions) = (&lesson.name, lesson.questions().count());
            assert!(
                lesson.figures().count() > 0
                    && lesson.listings().count() > 0
                    && (2..=3).contains(&questions),
                "{name}"
            );
            assert!(tests.contains(&format!("says(\"{name}\"")), "{name}");
            assert!(
                lesson.questions().flat_map(|it| &it.options).all(|it| !it.feedback.is_empty()),
                "{name}"
            );
            assert!(lesson.questions().all(|it| !it.is_typed || !it.hint.is_empty()), "{name}");
            let words = lesson.prose().map(text_of).join(" ");
            lengths.push(
                words.split_whitespace().filter(|it| it.contains(char::is_alphanumeric)).count(),
            );
        }
    }
    lengths.sort();
    println!("{} lessons have {lengths:?} words of prose", lengths.len());
}

#[test]
fn a_translation_has_the_same_figures_code_links_and_right_answers() {
    let comments = regex::Regex::new(r"(?m)\s*(#|%) .*$|\s*<!--.*?-->").unwrap();
    let texts = regex::Regex::new(r#""[^"\n]*""#).unwrap();
    // Comments are translated, and so is whatever the code says to its reader.
    let without_words = |code: &str| {
        let line = |line: &str| {
            let is_said =
                |text: &str| text.contains(' ') || line.contains("say(") || line.contains("print(");
            texts
                .replace_all(
                    line,
                    |it: &regex::Captures| {
                        if is_said(&it[0]) { String::new() } else { it[0].into() }
                    },
                )
                .into_owned()
        };
        comments.replace_all(code, "").trim().lines().map(line).join("\n")
    };
    let skeleton = |lesson: &Lesson| {
        let figures = lesson.figures().map(|it| it.clone().without(&["tree", "rules"]).to_query());
        let code =
            lesson.listings().map(|it| format!("{:?} {}", it.board, without_words(&it.text)));
        let options = lesson.questions().flat_map(|it| {
            it.options.iter().map(|option| {
                format!("{} {} {}", it.is_typed, option.is_right, option.feedback.is_empty())
            })
        });
        let typed = lesson
            .questions()
            .filter(|it| it.is_typed)
            .flat_map(|it| &it.options)
            .map(|it| it.text.replace(',', ".").replace("\u{a0}%", "%"));
        figures
            .chain(code)
            .chain(lesson.links().map(String::from))
            .chain(options)
            .chain(typed)
            .collect_vec()
    };
    let chapters = |lang| course(lang).chapters.into_iter().chain([shipped_plan(lang)]);
    for (english, french) in chapters(Lang::En).zip(chapters(Lang::Fr)) {
        assert_ne!(english.summary, french.summary, "{} is not translated", english.name);
        for (english, french) in english.lessons.iter().zip(&french.lessons) {
            assert_eq!(skeleton(english), skeleton(french), "{}", english.name);
        }
    }
}

#[test]
fn every_figure_listing_and_link_opens() {
    for &lang in Lang::ALL {
        for chapter in course(lang).chapters.into_iter().chain([shipped_plan(lang)]) {
            assert_eq!(chapter.mistakes, []);
            for (line, settings) in chapter.destinations {
                assert!(
                    settings.pairs().all(|it| registry().keys().contains(&it.0)),
                    "{settings:?}"
                );
                let app = App::new(registry(), host(), settings);
                assert_ne!(app.state(), "error", "{}:{line}: {}", chapter.name, said(&app));
            }
        }
    }
}

#[test]
fn every_listing_runs_in_its_editor() {
    let lessons = Lang::ALL
        .iter()
        .flat_map(|&lang| course(lang).chapters)
        .flat_map(|it| it.lessons)
        .collect_vec();
    let listings = lessons
        .iter()
        .flat_map(|lesson| lesson.listings().filter_map(|it| Some((&lesson.name, it.settings()?))));
    listings.collect_vec().into_par_iter().for_each(|(name, settings)| {
        let player = settings.get("player").unwrap_or("nearest").to_owned();
        let mut window = Window::open(&settings.with("ticks", 60).with("player", player).to_link());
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
fn the_teaching_plan_sets_every_lesson_and_assignment() {
    let (plan, course) = (shipped_plan(Lang::En), course(Lang::En));
    let links = plan.lessons.iter().flat_map(Lesson::links).collect_vec();
    let is_set = |name: &str| links.contains(&&format!("?lesson={name}")[..]);
    for chapter in &course.chapters {
        let lessons = chapter.lessons.iter().filter(|it| it.questions().count() > 0);
        assert!(
            is_set(&chapter.name) || lessons.clone().all(|it| is_set(&it.name)),
            "{}",
            chapter.name
        );
    }
    assert!(
        Assignment::shipped_names()
            .iter()
            .all(|name| links.contains(&&format!("?assignment={name}")[..]))
    );
    assert!(plan.lessons.len() == 12 && plan.summary.contains("twelve weeks"));
    for week in &plan.lessons {
        let text = week.prose().map(text_of).join(" ");
        assert!(
            ["Reading.", "Demonstration.", "Lab.", "Homework."].iter().all(|it| text.contains(it))
        );
    }
}

#[test]
fn every_released_lesson_opens_on_its_topic() {
    let topics = [
        ("snake", "One snake"),
        ("environment", "environment"),
        ("astar", "A star"),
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
    assert!(
        said(&window.click("continue").click("option-2-0").app).contains("all food is the same")
    );
    let page = said(&window.click("option-2-1").app);
    assert!(page.contains("Right.") && !page.contains("all food is the same"));
    assert!(
        said(&Window::open("?game=lessons").app).contains("0 of 109 done"),
        "it has another question"
    );
    window.reload().enter("answer", "4");
    window.click("open-code").back().reload().click("Course map");
    assert!(said(&window.app).contains("1 of 109 done"));
    assert_eq!(window.click("continue").address(), "?lesson=environment");
}

#[test]
fn a_lessons_code_reopens_as_the_reader_left_it() {
    let mut window = Window::open("?lesson=heuristics");
    let edited = value_of(&window.click("open-code").app, "source").replace("+ straight", "");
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
    let expected = settings_of("admissible")
        .with("panels", "scores,legend,controls")
        .with("theme", "light")
        .with("lang", "fr");
    assert_eq!(Settings::from_iter(game.attributes.clone()).without(&["class"]), expected);
}

#[test]
fn a_lecturers_own_chapter_is_read_from_the_index_and_its_mistakes_are_named() {
    let files = |path: &str| match path {
        "index.txt" => Some("\u{feff}mine\r\n\r\nagents\r\n"),
        "en/mine.md" => Some("# Mine\r\n\r\n## First {#first}\r\nWords."),
        "fr/mine.md" => Some("# Le mien\n## Premier {#premier}\nMots."),
        _ => shipped_file(path),
    };
    let course = Course::read(files, Lang::En).unwrap();
    assert_eq!(Vec::from_iter(course.pages().take(3).map(|it| it.0)), ["mine", "agents", "first"]);
    assert!(
        Course::read(files, Lang::Fr)
            .is_err_and(|it| it.contains("fr/mine.md: it must have the same lessons"))
    );
}
