//! `vivarium hex`: runs a level, with a team or with recorded orders.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{anyhow, ensure};
use clap::{Arg, ArgGroup, ArgMatches, Command};
use serde::Deserialize;

use super::Json;
use super::profiler::Profiler;
use super::rules::check_turns;
use super::settings::{BUDGET, LEVEL};
use crate::base::language::Lang;
use crate::cli::programs::{self, Processes};
use crate::cli::{Output, Subcommand, files, flags};
use crate::games::hex::rules::Level;
use crate::games::hex::{LEVEL_NAMES, Match, Orders, Setup, shipped_level};
use crate::sim::keys::{PROGRAM, TEAM};
use crate::sim::program::play_out;
use crate::sim::{Configurable, Game, Games, Recordable, Timeline, replay};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let levels = format!(
        "A level file, a link in quotes, generated-SEED, or one of: {}",
        LEVEL_NAMES.join(", ")
    );
    Command::new("hex")
        .about("Runs a team through a hex level")
        .args([
            Arg::new("LEVEL").required(true).help(levels),
            flags::choice(TEAM, "Who plays [default: report]", &["report", "expert"]),
            flags::number(BUDGET, "Nodes that the team may expand in a turn [default: no limit]"),
            flags::file(
                "orders",
                "Plays the orders of a run that --json printed, instead of a team",
            )
            .conflicts_with_all(["team", "budget", "profile", "tree", PROGRAM, "command"]),
            flags::tree().conflicts_with("team"),
            flags::save(),
            flags::file("profile", "Writes the time of each phase as a Chrome trace"),
            flags::json("Prints the run as JSON, with its orders"),
        ])
        .args(programs::program_flags("Plays the team"))
        .group(
            ArgGroup::new("Program")
                .args([PROGRAM, "command"])
                .conflicts_with_all([TEAM, BUDGET, "profile"]),
        )
}

/// Loads the shipped level of this name, or else the file at this path.
fn level(name: &str) -> anyhow::Result<Level> {
    if let Some(level) = shipped_level(name) {
        return Ok(level);
    }
    ensure!(
        Path::new(name).exists() || name.contains("://"),
        "{name} is neither a file nor one of: {}",
        LEVEL_NAMES.join(", ")
    );
    let (name, text) = files::read_part(name, LEVEL)?;
    let level = shipped_level(&text).map_or_else(|| Level::read(&text), Ok);
    level.map_err(|error| anyhow!("{name}: {}", Lang::En.say(&error)))
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let level = level(arguments.get_one::<String>("LEVEL").expect("it is required"))?;
    let (processes, settings) = Processes::of_flags(arguments)?;
    let setup = Match::read_setup(&settings, 0, false).map_err(flags::refused)?;
    let (save, profile) =
        (flags::replay_output(arguments)?, Output::json(arguments, "profile", "traceEvents")?);
    let agents = level.agents.len();
    let start = Match::new(Setup { level: level.into(), ..setup });
    if start.programs().is_some() {
        return play_program(start, &processes, save, arguments.get_flag("json"));
    }
    let mut game = start.clone();
    let recorded = arguments.get_one::<PathBuf>("orders").map(|path| recorded(path, agents));
    let mut recorded = recorded.transpose()?.map(Vec::into_iter);

    let (mut profiler, mut history) = (Profiler::start(), Vec::new());
    while !game.is_over() {
        history.push(match &mut recorded {
            None => profiler.play_turn(&mut game),
            Some(turns) => {
                let orders = turns.next().flatten();
                game.apply(&orders);
                orders
            }
        });
    }
    flags::check_ended(game.endless_loop())?;
    if let Some(save) = save {
        save.write(replay::write(&Timeline::recorded(
            start,
            history.clone(),
            Vec::new(),
            game.checksum().to_string(),
        )))?;
    }
    profile.map_or(Ok(()), |profile| profile.write(profiler.chrome_trace().to_string()))?;
    let slowest_us = profiler.slowest_turn().as_micros();
    writeln!(stdout(), "{}", game.printed(&history, slowest_us, arguments.get_flag("json")))?;
    Ok(ExitCode::SUCCESS)
}

/// A run in which the program fails is saved up to that turn.
fn play_program(
    start: Match,
    processes: &Processes,
    save: Option<Output>,
    is_json: bool,
) -> anyhow::Result<ExitCode> {
    let mut timeline = Timeline::new(start);
    let played = play_out(&mut timeline, processes);
    programs::print_logs(timeline.answers());
    if played.is_ok() || timeline.has_history() {
        save.map_or(Ok(()), |save| save.write(replay::write(&timeline)))?;
    }
    played.map_err(|fault| programs::failed(&fault, &fault.failure))?;
    writeln!(stdout(), "{}", Match::report(&timeline, is_json))?;
    Ok(ExitCode::SUCCESS)
}

fn recorded(path: &Path, agents: usize) -> anyhow::Result<Vec<Orders>> {
    #[derive(Deserialize)]
    struct Printed {
        orders: Vec<Orders>,
    }
    let turns = Json::parse(&files::read(path)?)
        .and_then(Json::read)
        .and_then(|Printed { orders }| check_turns(&orders, agents).map(|()| orders));
    turns.map_err(|error| anyhow!("{}: {}", path.display(), Lang::En.say(&error)))
}
