//! `vivarium mark` with no assignment: measures each submitted tree on the lecturer's seeds.

use std::io::{Write, stdout};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use clap::{Arg, ArgMatches};
use indicatif::ProgressBar;
use serde_json::json;

use crate::ai::tree::{Document, Leaf};
use crate::base::format::{csv_row, for_spreadsheets, plain_number};
use crate::base::language::Lang;
use crate::base::settings::Settings;
use crate::cli::programs::Processes;
use crate::cli::{Output, files, flags, interruption, print_table, progress_bar, warn};
use crate::say;
use crate::sim::experiment::{Estimate, Row};
use crate::sim::keys::{COMPARE, GAME, SEEDS, TREE};
use crate::sim::{AnyGame, Games};
use crate::tools::experiments;
use crate::tools::experiments::words::estimate_words;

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

pub fn own_flags(games: &Games) -> [Arg; 4] {
    [
        flags::choice(GAME, "The game that the trees are for [default: snake]", &games.names()),
        flags::choice(
            "player",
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
    ]
}

pub fn run(arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    let settings = flags::settings(arguments)?;
    let game = games.of(&settings).map_err(flags::refused)?;
    let settings = settings.with(GAME, game.name());
    let condition = settings.clone().without(&[SEEDS, "without"]);
    let words = String::from_iter(condition.pairs().map(|(key, value)| format!("{key}={value} ")));
    // A mistake in the lecturer's own flags is not the students'.
    let terms = settings.only(&[SEEDS]);
    experiments::read(&terms.clone().with(COMPARE, &words), games).map_err(flags::refused)?;
    let terms = terms.with(COMPARE, words + "tree=own");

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
    if sources.iter().any(|source| source.to_lowercase().ends_with(".zip")) {
        warn("A ZIP is read only with --assignment, which gives a row for each student.");
    }
    let csv = Output::csv(arguments, &COLUMNS[..3])?;
    interruption::catch()?;
    let progress = progress_bar(sources.len() as u64);
    let marked = progress.wrap_iter(sources.into_iter()).map(|source| {
        let row = mark(&source, games, game, &terms, &barred).map_err(|error| format!("{error:#}"));
        (source, row)
    });
    // A mark that Ctrl-C has cut short is left out.
    let marks: Vec<Mark> = marked.take_while(|_| !interruption::has_come()).collect();
    progress.finish_and_clear();
    if let Some(csv) = csv.filter(|_| !marks.is_empty()) {
        let lines = csv_row(&COLUMNS, &[]) + &String::from_iter(marks.iter().map(csv_line));
        csv.unless_interrupted().write(for_spreadsheets(lines))?;
    }
    print(&marks, game, arguments.get_flag("json"))?;
    Ok(interruption::exit_code())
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

/// Measures one student's tree. Only the tree is taken from a link: the board, the opponent and the
/// seeds are the lecturer's.
fn mark(
    source: &str,
    games: &Games,
    game: &'static dyn AnyGame,
    terms: &Settings,
    barred: &[Leaf],
) -> anyhow::Result<Row> {
    let (_, tree) = files::read_part(source, TREE)?;
    anyhow::ensure!(!tree.trim().is_empty(), "it is empty");
    let document = Document::read(&tree).ok();
    // `--game` may have been left out.
    if let Some(meant) = document
        .as_ref()
        .map(|tree| games.of_tree(tree))
        .filter(|&it| it != game && game == games.0[0])
    {
        anyhow::bail!("it is a tree for the {0} game, which needs --game {0}.", meant.name());
    }
    for element in document.iter().flat_map(Document::elements) {
        anyhow::ensure!(
            element.leaf(barred).is_none(),
            "line {}: {} is not allowed in this assignment.",
            element.line,
            element.kind
        );
    }
    let experiment = experiments::read(&terms.clone().with_file(TREE, &tree), games)
        .map_err(|error| anyhow!(Lang::En.say(&error.cause())))?;
    let results =
        experiments::command::play(experiment, &Processes::new(terms)?, &ProgressBar::hidden());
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
            &figures(row.estimate("crashes"))[..1],
        ]
        .concat()
    });
    let numbers: Vec<String> =
        numbers.into_iter().map(|it| it.map_or(String::new(), plain_number)).collect();
    csv_row(&[source, row.as_ref().err().map_or("", |error| error)], &numbers)
}

fn print(marks: &[Mark], game: &dyn AnyGame, is_json: bool) -> anyhow::Result<()> {
    let (lang, mut table) = (Lang::En, Vec::new());
    for (source, row) in marks {
        let (row, error) = (row.as_ref().ok(), row.as_ref().err());
        let (win_rate, score) = (row.and_then(|it| it.win_rate), row.and_then(|it| it.score));
        if is_json {
            let (matches, crashes) =
                (row.map(|it| it.matches), row.and_then(|it| it.estimate("crashes")));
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
                warn(format!("{name}: {}", error.trim_start_matches(&format!("{name}: "))))
            });
            table.push(vec![name, wins, estimate_words(lang, score, 1.0).join(" ").trim().into()]);
        }
    }
    if !is_json {
        print_table(
            &["Submission".into(), say!(lang, "team-wins"), lang.say(&game.score_heading())],
            &table,
        )?;
    }
    Ok(())
}
