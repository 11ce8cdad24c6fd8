//! `vivarium search`: runs a search on a map, for one query or for a scenario.

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Arg, ArgMatches, Command};
use serde::Serialize;

use super::Setup;
use super::settings::{BOARD, FIRST, GRID};
use crate::ai::search::{Search, Ties};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::sim::Games;
use crate::tools::lab::words::search_result;
use crate::tools::lab::{
    Algorithm, Board, BoardName, Heuristic, Moves, Query, Terrain, Verdict, read_scenario,
};
use crate::ui::terminal::{Subcommand, files, flags, progress_bar, warn};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let maps = format!(
        "A Moving AI map, a file of rows such as ..#., or one of: {}",
        BoardName::NAMES.join(", ")
    );
    Command::new("search").about("Finds paths on a map").args([
        Arg::new("MAP").required(true).help(maps),
        flags::file("scen", "Runs each row of a Moving AI scenario, and checks its length")
            .conflicts_with_all(["start", "goal"]),
        flags::value("start", "X,Y", "Where one search starts, counted from 0"),
        flags::value("goal", "X,Y", "Where it ends"),
        flags::choice(FIRST.algorithm, "The search [default: astar]", Algorithm::NAMES),
        flags::choice(
            GRID,
            "The neighbours [default: 8 for Moving AI files and jps, else 4]",
            Moves::NAMES,
        ),
        flags::choice(FIRST.heuristic, "The estimate [default: the grid's own]", Heuristic::NAMES),
        flags::choice(FIRST.ties, "Which of equals is first [default: low-h]", Ties::NAMES),
        flags::number(FIRST.weight, "What weighted multiplies h by, from 1 to 10 [default: 2]"),
        flags::json("Prints a line of JSON for each search"),
    ])
}

#[derive(Serialize)]
struct Line {
    length: Option<f64>,
    expanded: u64,
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let (name, lang) = (arguments.get_one::<String>("MAP").expect("it is required"), Lang::En);
    let mut settings = flags::settings(arguments)?.with(BOARD, name);
    if BoardName::from_name(name).is_none() {
        let text = files::read(name)?;
        Board::read(&text).map_err(|error| anyhow!("{name}: {}", lang.say(&error)))?;
        settings = settings.with_file(BOARD, &text);
    }
    let scenario = arguments.get_one::<PathBuf>("scen");
    if scenario.is_some() && settings.get(GRID).is_none() {
        settings = settings.with(GRID, Moves::Eight.name());
    }
    let setup = Setup::read(&settings).map_err(flags::refused)?;
    let queries = match scenario {
        Some(path) => read_scenario(&files::read(path)?, setup.board.grid)
            .map_err(|error| anyhow!("{}: {}", path.display(), lang.say(&error)))?,
        None => vec![Query { ends: setup.ends, length: None }],
    };

    let (terrain, method, is_json) =
        (Terrain::new(setup.board, setup.moves), setup.methods[0], arguments.get_flag("json"));
    let (mut search, mut out, mut differing) = (Search::default(), BufWriter::new(stdout()), 0);
    let progress = progress_bar(queries.len() as u64);
    for query in progress.wrap_iter(queries.iter()) {
        let before = search.expansions();
        let verdict = method.run(&terrain, query.ends, &mut search, &mut ());
        anyhow::ensure!(verdict != Verdict::NeedsDiagonals, "jps needs --grid 8");
        let (length, expanded) =
            (verdict.path().map(|path| terrain.length(path)), search.expansions() - before);
        let differs = scenario.is_some() && !query.agrees_with(length);
        differing += usize::from(differs);
        if is_json {
            let length = length.map(|length| (length * 1e5).round() / 1e5);
            writeln!(out, "{}", serde_json::to_string(&Line { length, expanded })?)?;
        } else {
            let [start, goal] = query.ends.map(|node| terrain.board.grid.cell(node));
            let result = search_result(lang, &verdict, length, expanded);
            let expected = match query.length {
                _ if !differs => String::new(),
                Some(length) => format!("; the scenario has {length:.3}"),
                None => "; the scenario has no path".into(),
            };
            writeln!(out, "{start} to {goal}: {result}{expected}")?;
        }
    }
    progress.finish_and_clear();

    let caveat = method.caveat(&terrain);
    if !is_json {
        caveat.map_or(Ok(()), |caveat| writeln!(out, "{}", lang.say(&caveat)))?;
        scenario.map_or(Ok(()), |_| {
            writeln!(
                out,
                "{} of {} lengths match the scenario's, which are for eight neighbours.",
                queries.len() - differing,
                queries.len()
            )
        })?;
    }
    out.flush()?;
    // A scenario's lengths bind only a search that is sure to find the shortest, with its moves.
    let has_failed = differing > 0 && caveat.is_none() && terrain.moves == Moves::Eight;
    if has_failed && is_json {
        warn(format!("{differing} of {} lengths differ from the scenario's.", queries.len()));
    }
    Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
