//! `vivarium search`: runs a search on a map, for one query or for a scenario.

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::task::Poll;

use anyhow::anyhow;
use clap::{Arg, ArgGroup, ArgMatches, Command};
use serde::Serialize;

use super::Setup;
use super::own::{self, Finding, Wanted};
use super::settings::{BOARD, FIRST, GRID};
use crate::ai::search::{Search, Ties};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::cli::programs::{self, Processes};
use crate::cli::{Subcommand, files, flags, in_order, progress_bar, warn};
use crate::phrase;
use crate::sim::Games;
use crate::sim::keys::PROGRAM;
use crate::sim::program::{Conversation, Failure, Program};
use crate::tools::lab::words::search_result;
use crate::tools::lab::{
    Algorithm, Board, BoardName, Heuristic, Moves, Node, Query, Terrain, Verdict, read_scenario,
};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let maps = format!(
        "A Moving AI map, a file of rows such as ..#., or one of: {}",
        BoardName::NAMES.join(", ")
    );
    Command::new("search")
        .about("Finds paths on a map")
        .args([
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
            flags::choice(
                FIRST.heuristic,
                "The estimate [default: the grid's own]",
                Heuristic::NAMES,
            ),
            flags::choice(FIRST.ties, "Which of equals is first [default: low-h]", Ties::NAMES),
            flags::number(FIRST.weight, "What weighted multiplies h by, from 1 to 10 [default: 2]"),
            flags::json("Prints a line of JSON for each search"),
        ])
        .args(programs::program_flags("Searches, or guides our A*,"))
        .group(ArgGroup::new("Program").args([PROGRAM, "command"]).conflicts_with_all([
            FIRST.algorithm,
            FIRST.heuristic,
            FIRST.ties,
            FIRST.weight,
        ]))
}

#[derive(Serialize)]
struct Line {
    length: Option<f64>,
    expanded: u64,
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let (name, lang) = (arguments.get_one::<String>("MAP").expect("it is required"), Lang::En);
    let (processes, settings) = Processes::of_flags(arguments)?;
    let mut settings = settings.with(BOARD, name);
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
    let own = setup.program.as_ref().map(|program| {
        in_order(&queries, |query| {
            search_with(program, &processes, &terrain, query.ends).inspect(|_| progress.inc(1))
        })
    });
    let mut own = own.transpose()?.map(Vec::into_iter);
    for query in progress.wrap_iter(queries.iter()) {
        let (verdict, expanded) = own.as_mut().and_then(Iterator::next).unwrap_or_else(|| {
            let before = search.expansions();
            (method.run(&terrain, query.ends, &mut search, &mut ()), search.expansions() - before)
        });
        anyhow::ensure!(verdict != Verdict::NeedsDiagonals, "jps needs --grid 8");
        let length = verdict.path().map(|path| terrain.length(path));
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

/// Runs a student's search. An invalid path counts as a bad answer.
fn search_with(
    program: &Program,
    processes: &Processes,
    terrain: &Terrain,
    ends: [Node; 2],
) -> anyhow::Result<(Verdict, u64)> {
    let failed = |failure: Failure| {
        let [start, goal] = ends.map(|node| terrain.board.grid.cell(node));
        programs::failed(&phrase!("search-fault", start, goal, failure), &failure)
    };
    let mut conversation = Conversation::new(processes, program, 0).map_err(failed)?;
    let Poll::Ready(answer) = own::ask(&mut conversation, terrain, ends, Wanted::Either) else {
        unreachable!("a process is waited for")
    };
    let (finding, log) = answer.map_err(failed)?;
    conversation.end(&serde_json::json!({}));
    log.lines().for_each(warn);
    match finding {
        Finding::Estimates(estimates) => Ok(own::a_star_with(&estimates, terrain, ends, &mut ())),
        Finding::Search { path, expanded, .. } => {
            match path.as_ref().and_then(|path| own::flaw_in(path, terrain, ends)) {
                Some(flaw) => Err(failed(flaw.into())),
                None => Ok((path.map_or(Verdict::NoPath, Verdict::Found), expanded)),
            }
        }
    }
}
