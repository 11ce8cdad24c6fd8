//! What each lesson says is worked out here, and sought in its text, in every language.

mod agents;
mod behaviour;
mod beliefs;
mod exploring;
mod foresight;
mod measuring;
mod reading;
mod search;
mod teamwork;

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag};
use regex::Regex;
use serde_json::Value;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::sim::experiment::Row;
use vivarium::tools::experiments::ExperimentMessage;
use vivarium::tools::lessons::{Course, Lesson};
use vivarium::ui::App;
use vivarium::ui::match_screen::MatchMessage;
use vivarium::ui::prose::fence_of;

use crate::common::page::{experiment, host, registry};
use crate::common::{Scratch, json};

fn course(lang: Lang) -> Course {
    Course::shipped(lang).unwrap()
}

fn lesson_in(lang: Lang, name: &str) -> Lesson {
    course(lang).chapters.into_iter().flat_map(|it| it.lessons).find(|it| it.name == name).unwrap()
}

fn settings_of(name: &str) -> Settings {
    lesson_in(Lang::En, name).figure().unwrap()
}

fn figure_with(name: &str, changes: &str) -> App {
    App::new(registry(), host(), settings_of(name).with_all(Settings::from_query(changes)))
}

fn figure(name: &str) -> App {
    figure_with(name, "")
}

fn code(name: &str, language: &str) -> String {
    lesson_in(Lang::En, name).blocks().find(|it| it.0.starts_with(language)).unwrap().1
}

/// What a command prints, where `FILE` stands for a file of this text.
fn run_with(command: &str, name: &str, text: &str) -> Value {
    let folder = Scratch::new();
    json(&command.replace("FILE", &folder.write(name, text)))
}

/// The value of a Python expression, after the lesson's code.
fn evaluate(name: &str, expression: &str) -> String {
    let source = format!("{}\nprint({expression})", code(name, "python"));
    let output = std::process::Command::new("python3").args(["-c", &source]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

fn numbers_in(text: &str) -> BTreeSet<String> {
    Regex::new(r"\d+([.,]\d+)?")
        .unwrap()
        .find_iter(text)
        .map(|it| it.as_str().replace(',', "."))
        .collect()
}

/// The lesson has each of these figures, and no other but those that its own blocks give. Its one
/// right answer holds the words `answer`.
#[track_caller]
fn says(name: &str, figures: &[&dyn ToString], answer: &str) {
    let checked = numbers_in(&Vec::from_iter(figures.iter().map(|it| it.to_string())).join(" "));
    for &lang in Lang::ALL {
        let lesson = lesson_in(lang, name);
        let prose = Vec::from_iter(lesson.markdown.windows(2).filter_map(|pair| match pair {
            [Event::Start(Tag::CodeBlock(kind)), _] if fence_of(kind) != "question" => None,
            [_, Event::Text(text) | Event::Code(text) | Event::InlineHtml(text)] => Some(&text[..]),
            _ => None,
        }));
        let blocks = Vec::from_iter(lesson.blocks().filter(|it| it.0 != "question").map(|it| it.1));
        let (said, given) = (numbers_in(&prose.join(" ")), numbers_in(&blocks.join(" ")));
        let unchecked =
            Vec::from_iter(said.iter().filter(|it| !checked.contains(*it) && !given.contains(*it)));
        assert!(
            checked.is_subset(&said) && unchecked.is_empty(),
            "{name} in {lang:?} has {unchecked:?} unchecked, and should have {checked:?}"
        );
    }
    let right = Vec::from_iter(
        lesson_in(Lang::En, name).question().unwrap().options.into_iter().filter(|it| it.is_right),
    );
    assert!(right.len() == 1 && right[0].text.contains(answer), "{name}: the answer is {answer}");
}

fn finish(app: &mut App) -> &App {
    while app.state() != "over" {
        app.update(MatchMessage::StepForward.into());
    }
    app
}

fn measured(mut app: App) -> Vec<Row> {
    app.update(ExperimentMessage::Run.into());
    app.advance(1.0);
    experiment(&app).results().rows()
}

fn score(row: &Row) -> f64 {
    row.score.unwrap().mean
}

fn gain(row: &Row) -> f64 {
    row.score_difference.unwrap().mean
}

/// As the page writes it.
fn tenths(figure: f64) -> String {
    Lang::En.fixed(figure, 1)
}
