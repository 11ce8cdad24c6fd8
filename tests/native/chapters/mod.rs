//! What each lesson says is worked out here, and sought in its text, in every language.

mod adversarial;
mod agents;
mod behaviour;
mod beliefs;
mod exploring;
mod foresight;
mod learning;
mod measuring;
mod reading;
mod search;
mod teamwork;

use std::collections::BTreeSet;

use itertools::Itertools;
use pulldown_cmark::{Event, Tag, TagEnd};
use regex::Regex;
use serde_json::Value;
use vivarium::base::geometry::Cell;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::games::snake::rules::World;
use vivarium::sim::experiment::Row;
use vivarium::tools::experiments::ExperimentMessage;
use vivarium::tools::lessons::{Course, Lesson, Listing};
use vivarium::ui::App;
use vivarium::ui::match_screen::MatchMessage;

use crate::common::page::{experiment, host, open, registry, said, snake};
use crate::common::{Scratch, json, vivarium};

fn course(lang: Lang) -> Course {
    Course::shipped(lang).unwrap()
}

fn lesson_in(lang: Lang, name: &str) -> Lesson {
    course(lang).chapters.into_iter().flat_map(|it| it.lessons).find(|it| it.name == name).unwrap()
}

/// A figure or a listing is called by its lesson's name, with `/2` for the second of its kind.
fn block(name: &str) -> (Lesson, usize) {
    let (lesson, number) = name.split_once('/').unwrap_or((name, "1"));
    (lesson_in(Lang::En, lesson), number.parse::<usize>().unwrap() - 1)
}

fn settings_of(name: &str) -> Settings {
    let (lesson, place) = block(name);
    lesson.figures().nth(place).unwrap().clone()
}

fn figure_with(name: &str, changes: &str) -> App {
    App::new(registry(), host(), settings_of(name).with_all(Settings::from_query(changes)))
}

fn figure(name: &str) -> App {
    figure_with(name, "")
}

/// Opens a figure with one piece of one of its files replaced.
fn edited_figure(name: &str, key: &str, old: &str, new: &str) -> App {
    let settings = settings_of(name);
    App::new(
        registry(),
        host(),
        settings.clone().with(key, replaced(settings.get(key).unwrap(), old, new)),
    )
}

#[track_caller]
fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old} in {text}");
    text.replace(old, new)
}

fn world_at(name: &str, tick: u32) -> World {
    snake(&figure_with(
        name,
        &format!("tick={tick}&player={}", settings_of(name).get("player").unwrap_or("nearest")),
    ))
    .game()
    .world()
    .clone()
}

/// Returns where an agent is heading on the coming tick.
fn goal_of(app: &App, seat: usize) -> Cell {
    *snake(app).thoughts()[seat].path.last().unwrap()
}

fn listing(name: &str) -> Listing {
    let (lesson, place) = block(name);
    lesson.listings().nth(place).unwrap().clone()
}

fn code(name: &str) -> String {
    listing(name).text
}

/// Runs a Python script, and returns what it prints.
fn printed_by(script: &str) -> String {
    let output = std::process::Command::new("python3")
        .env("PYTHONPATH", "www/python")
        .env("PYTHONDONTWRITEBYTECODE", "1")
        .args(["-c", script])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

/// What a command prints, where `FILE` stands for a file of this text.
fn run_with(command: &str, name: &str, text: &str) -> Value {
    let folder = Scratch::new();
    json(&command.replace("FILE", &folder.write(name, text)))
}

/// Writes the settings of a listing's board as flags, with any scene in a file of this folder.
fn flags_of(name: &str, keys: &[&str], folder: &Scratch) -> String {
    let board = listing(name).board.unwrap().only(keys);
    let flag = |(key, value): (&str, &str)| match value.contains(['{', '/']) {
        true => format!(" --{key} {}", folder.write(&format!("{key}.txt"), value)),
        false => format!(" --{key} {value}"),
    };
    board.pairs().map(flag).collect()
}

/// A match of Snake that a program has played.
struct Played {
    /// The log's line for each tick.
    ticks: Vec<Value>,
    /// Each thing that the program said, after its tick and its seat.
    said: String,
}

impl Played {
    /// Plays this source on the board of a lesson's listing.
    fn on_board_of(name: &str, source: &str, ticks: u32) -> Self {
        let (folder, board) = (Scratch::new(), listing(name).board.unwrap());
        let spy = "\nimport vivarium\nvivarium.Voice.say = lambda view, *words: print(f'[{view.tick} {view.seat}]', *words)\n";
        let (program, log) = (folder.write("a.py", format!("{source}{spy}")), folder.path("log"));
        let role = if board.has("role") { "player" } else { "program" };
        let flags = flags_of(
            name,
            &["scene", "seed", "player", "sight", "loss", "delay", "depth"],
            &folder,
        );
        let output =
            vivarium(&format!("snake{flags} --ticks {ticks} --{role} {program} --log {log}"));
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success(), "{said}");
        let log = std::fs::read_to_string(log).unwrap();
        Self {
            ticks: log.lines().skip(1).map(|it| serde_json::from_str(it).unwrap()).collect(),
            said,
        }
    }

    fn by(name: &str, ticks: u32) -> Self {
        Self::on_board_of(name, &code(name), ticks)
    }

    /// Returns `None` if the snake has crashed.
    fn head(&self, tick: usize, seat: usize) -> Option<Cell> {
        let at = serde_json::from_value::<(i32, i32)>(
            self.ticks[tick]["snakes"][seat]["body"][0].clone(),
        );
        at.ok().map(Cell::from)
    }

    fn first_tick_with(&self, seat: usize, score: i32) -> usize {
        self.ticks.iter().position(|it| it["snakes"][seat]["score"] == score).unwrap()
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.said.contains(words), "no {words} in {}", self.said);
    }
}

fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn text_of(event: &Event) -> String {
    match event {
        Event::Text(it)
        | Event::Code(it)
        | Event::InlineHtml(it)
        | Event::InlineMath(it)
        | Event::DisplayMath(it) => it.to_string(),
        _ => String::new(),
    }
}

/// Lists the cells of each row in the lesson's tables, without their headings.
fn rows_of(name: &str) -> Vec<Vec<String>> {
    let (mut rows, mut row, mut text) = (Vec::new(), Vec::new(), String::new());
    for event in lesson_in(Lang::En, name).prose() {
        match event {
            Event::Start(Tag::TableRow) => row.clear(),
            Event::Start(Tag::TableCell) => text.clear(),
            Event::End(TagEnd::TableCell) => row.push(text.clone()),
            Event::End(TagEnd::TableRow) => rows.push(row.clone()),
            _ => text += &text_of(event),
        }
    }
    rows
}

/// Asserts that the lesson's tables have a row with these cells, side by side.
#[track_caller]
fn has_row(name: &str, cells: &[&dyn ToString]) {
    let tidy = |text: String| text.replace('−', "-").replace(' ', "");
    let cells = cells.iter().map(|it| tidy(it.to_string())).collect_vec();
    let rows =
        rows_of(name).into_iter().map(|row| row.into_iter().map(tidy).collect_vec()).collect_vec();
    assert!(
        rows.iter().any(|row| row.windows(cells.len()).any(|it| it == cells)),
        "{name} has no row {cells:?}"
    );
}

/// French writes a decimal comma, but code has commas between its numbers in every language.
fn numbers_in(text: &str, lang: Lang) -> BTreeSet<String> {
    let (number, code) = (Regex::new(r"\d+(\.\d+)?").unwrap(), Regex::new(r"\([\w,]+\)").unwrap());
    let text = code.replace_all(text, |it: &regex::Captures| it[0].replace(',', " "));
    let text = match lang {
        Lang::Fr => Regex::new(r"(\d)(,|\{,\})(\d)").unwrap().replace_all(&text, "$1.$3"),
        Lang::En => text,
    };
    number.find_iter(&text).map(|it| it.as_str().into()).collect()
}

/// Asserts that the lesson has each of these numbers, and no other but those that its own figures and
/// code give. The right answer to each of its questions must be the one in `answers`, or hold those words.
#[track_caller]
fn says(name: &str, numbers: &[&dyn ToString], answers: &[&dyn ToString]) {
    let questions = lesson_in(Lang::En, name).questions().cloned().collect_vec();
    assert_eq!(questions.len(), answers.len(), "{name}");
    for (question, answer) in questions.iter().zip(answers) {
        let (right, answer) = (&question.solution().unwrap().text, answer.to_string());
        assert!(
            if question.is_typed { *right == answer } else { right.contains(&answer) },
            "{name}: the answer is {answer}"
        );
    }
    let checked =
        numbers_in(&numbers.iter().chain(answers).map(|it| it.to_string()).join(" "), Lang::En);
    for &lang in Lang::ALL {
        let lesson = lesson_in(lang, name);
        let asked = lesson.questions().flat_map(|it| {
            let options = it.options.iter().flat_map(|it| [it.text.clone(), it.feedback.clone()]);
            options.chain([it.prompt.clone(), it.hint.clone()])
        });
        let said = numbers_in(&lesson.prose().map(text_of).chain(asked).join(" "), lang);
        let figures = lesson.figures().flat_map(|it| it.pairs()).map(|it| it.1);
        let given = numbers_in(
            &figures.chain(lesson.listings().map(|it| &it.text[..])).join(" "),
            Lang::En,
        );
        let unchecked =
            said.iter().filter(|it| !checked.contains(*it) && !given.contains(*it)).collect_vec();
        let missing = checked.difference(&said).collect_vec();
        assert!(
            unchecked.is_empty() && missing.is_empty(),
            "{name} in {lang:?} has {unchecked:?} unchecked, and lacks {missing:?}"
        );
    }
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

/// Writes the ends of the interval around a row's difference from its baseline.
fn interval(row: &Row) -> [String; 2] {
    row.score_difference.unwrap().interval.unwrap().map(tenths)
}
