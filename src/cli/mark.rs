//! `vivarium mark`: measures each submitted tree on the lecturer's seeds.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use clap::{Arg, ArgMatches, Command};
use indicatif::ProgressBar;
use serde_json::json;

use super::{experiment, files, flags, print_table, progress_bar};
use crate::ai::tree::{Document, Leaf};
use crate::base::format::{csv_row, plain_number};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::experiment::{Estimate, Experiment, Row};
use crate::say;
use crate::settings::{GameName, Given, Key};
use crate::view::words::{estimate_words, score_heading};

const COLUMNS: [&str; 10] = [
    "submission",
    "error",
    "matches",
    "win_rate",
    "win_rate_low",
    "win_rate_high",
    "score",
    "score_low",
    "score_high",
    "crashes",
];

pub fn command() -> Command {
    Command::new("mark").about("Measures each submitted tree on your own seeds").args([
        Arg::new("SUBMISSION").required(true).num_args(1..).help(
            "A tree, a link in quotes, a file that holds a link, a replay, or a folder of those",
        ),
        flags::seeds("The seeds, both ends included; keep them to yourself").required(true),
        flags::choice(
            Key::Game,
            "The game that the trees are for [default: snake]",
            &["snake", "hex"],
        ),
        flags::choice(
            Key::Player,
            "Who plays red [default: nearest]",
            &["novice", "nearest", "expert", "none"],
        ),
        flags::value(
            "level",
            "NAME",
            "Hex: this shipped level, instead of one made from each seed",
        ),
        flags::value(
            "without",
            "LEAF,…",
            "Gives an error row to a tree that uses one of these leaves",
        )
        .value_delimiter(','),
        flags::file("csv", "Writes a line for each submission"),
        flags::json("Prints a line of JSON for each submission"),
    ])
}

pub fn run(arguments: &ArgMatches) -> anyhow::Result<ExitCode> {
    let given = flags::given(arguments)?;
    let game = GameName::of(&given).map_err(flags::refused)?;
    let given = given.with(Key::Game, game.name());
    let words = given
        .pairs()
        .filter(|&(key, _)| key != Key::Seeds)
        .map(|(key, value)| format!("{}={value} ", key.name()));
    let words = String::from_iter(words);
    // A mistake in the lecturer's own flags is not the students'.
    let terms = Given::default().with(Key::Seeds, given.get(Key::Seeds).unwrap_or_default());
    Experiment::read(&terms.clone().with(Key::Compare, &words)).map_err(flags::refused)?;
    let terms = terms.with(Key::Compare, words + "tree=own");

    let leaves = game.leaves();
    let leaf_named = |name: &String| {
        let leaf = leaves.iter().find(|leaf| leaf.name.eq_ignore_ascii_case(name.trim()));
        leaf.copied().with_context(|| format!("--without: this game has no leaf “{name}”"))
    };
    let barred = arguments
        .get_many("without")
        .into_iter()
        .flatten()
        .map(leaf_named)
        .collect::<anyhow::Result<Vec<_>>>()?;
    let mut sources = Vec::new();
    for argument in arguments.get_many::<String>("SUBMISSION").into_iter().flatten() {
        gather(argument, &mut sources)?;
    }
    anyhow::ensure!(
        sources.iter().any(|source| files::is_link(source) || Path::new(source).exists()),
        "found no submission. Check the name of the file or folder."
    );
    let progress = progress_bar(sources.len() as u64);
    let marks: Vec<Mark> = progress
        .wrap_iter(sources.into_iter())
        .map(|source| {
            (
                source.clone(),
                mark(&source, game, &terms, &barred).map_err(|error| format!("{error:#}")),
            )
        })
        .collect();
    progress.finish_and_clear();

    let printed = print(&marks, game, arguments.get_flag("json"));
    if let Some(path) = arguments.get_one::<PathBuf>("csv") {
        files::write(
            path,
            csv_row(&COLUMNS, &[]) + &String::from_iter(marks.iter().map(csv_line)),
        )?;
    }
    printed.map(|()| ExitCode::SUCCESS)
}

type Mark = (String, Result<Row, String>);

/// A folder stands for its files, at any depth, as course platforms export them.
fn gather(argument: &str, sources: &mut Vec<String>) -> anyhow::Result<()> {
    if !Path::new(argument).is_dir() {
        sources.push(argument.into());
        return Ok(());
    }
    let walk = walkdir::WalkDir::new(argument).min_depth(1).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let entry = entry.with_context(|| format!("cannot read {argument}"))?;
        sources.extend((!entry.file_type().is_dir()).then(|| entry.path().display().to_string()));
    }
    Ok(())
}

/// Only the tree is taken from a link: the board, the opponent and the seeds are the lecturer's.
fn mark(source: &str, game: GameName, terms: &Given, barred: &[Leaf]) -> anyhow::Result<Row> {
    let (_, tree) = files::read_part(source, Key::Tree)?;
    anyhow::ensure!(!tree.trim().is_empty(), "it is empty");
    let document = Document::read(&tree).ok();
    if game == GameName::Snake && document.as_ref().map(GameName::of_tree) == Some(GameName::Hex) {
        anyhow::bail!("it is a tree for the hex game, which needs --game hex.");
    }
    for element in document.iter().flat_map(Document::elements) {
        anyhow::ensure!(
            element.leaf(barred).is_none(),
            "line {}: {} is not allowed in this assignment.",
            element.line,
            element.kind
        );
    }
    let experiment = Experiment::read(&terms.clone().with(Key::Tree, tree))
        .map_err(|error| anyhow!(Lang::En.fault_of(&error)))?;
    let results = experiment::play(experiment, &ProgressBar::hidden());
    Ok(results.map_err(|error| anyhow!(Lang::En.say(&error)))?.rows().remove(0))
}

fn csv_line((source, row): &Mark) -> String {
    let figures = |estimate: Option<Estimate>| {
        let ends = estimate.and_then(|it| it.interval);
        [estimate.map(|it| it.mean), ends.map(|it| it[0]), ends.map(|it| it[1])]
    };
    let numbers = row.as_ref().map_or(vec![None; COLUMNS.len() - 2], |row| {
        [
            &[Some(row.matches as f64)][..],
            &figures(row.win_rate),
            &figures(row.score),
            &figures(row.crashes)[..1],
        ]
        .concat()
    });
    let numbers: Vec<String> =
        numbers.into_iter().map(|it| it.map_or(String::new(), plain_number)).collect();
    csv_row(&[source, row.as_ref().err().map_or("", |error| error)], &numbers)
}

fn print(marks: &[Mark], game: GameName, is_json: bool) -> anyhow::Result<()> {
    let (lang, mut table) = (Lang::En, Vec::new());
    for (source, row) in marks {
        let (row, error) = (row.as_ref().ok(), row.as_ref().err());
        let (win_rate, score) = (row.and_then(|it| it.win_rate), row.and_then(|it| it.score));
        if is_json {
            let (matches, crashes) = (row.map(|it| it.matches), row.and_then(|it| it.crashes));
            writeln!(
                stdout(),
                "{}",
                json!({"submission": source, "error": error, "matches": matches, "win_rate": win_rate, "score": score, "crashes": crashes})
            )?;
        } else {
            let name = if files::is_link(source) {
                format!("link {}", table.len() + 1)
            } else {
                source.clone()
            };
            let wins =
                error.map_or(estimate_words(lang, win_rate, 100.0).join(" "), |_| "error".into());
            error.inspect(|error| {
                eprintln!("{name}: {}", error.trim_start_matches(&format!("{name}: ")))
            });
            table.push(vec![name, wins, estimate_words(lang, score, 1.0).join(" ").trim().into()]);
        }
    }
    if !is_json {
        print_table(
            &[
                "Submission".into(),
                say!(lang, "team-wins"),
                score_heading(lang, [game].into_iter()),
            ],
            &table,
        )?;
    }
    Ok(())
}
