//! `vivarium hex`: runs a level, with a team or with recorded orders.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{anyhow, ensure};
use clap::{Arg, ArgMatches, Command};
use serde_json::json;

use super::profile::Profiler;
use super::{files, flags, replay};
use crate::base::format::{Field, parse_json};
use crate::base::language::Lang;
use crate::games::hex::rules::{Level, Outcome, read_turns};
use crate::games::hex::words::hex_ending;
use crate::games::hex::{LEVEL_NAMES, Match, Orders, Setup, shipped_level};
use crate::settings::{Key, hex_setup};
use crate::sim::game::Game;
use crate::timeline::{Replay, Timeline};

pub fn command() -> Command {
    let levels = format!(
        "A level file, a link in quotes, generated-SEED, or one of: {}",
        LEVEL_NAMES.join(", ")
    );
    Command::new("hex").about("Runs a team through a hex level").args([
        Arg::new("LEVEL").required(true).help(levels),
        flags::choice(Key::Team, "Who plays [default: report]", &["report", "expert"]),
        flags::number(Key::Budget, "Nodes that the team may expand in a turn [default: no limit]"),
        flags::file("orders", "Plays the orders of a run that --json printed, instead of a team")
            .conflicts_with_all(["team", "budget", "profile", "tree"]),
        flags::tree().conflicts_with("team"),
        flags::save(),
        flags::file("profile", "Writes the time of each phase as a Chrome trace"),
        flags::json("Prints the run as JSON, with its orders"),
    ])
}

/// A shipped level's name, or else a file.
pub fn level(name: &str) -> anyhow::Result<Level> {
    if let Some(level) = shipped_level(name) {
        return Ok(level);
    }
    ensure!(
        Path::new(name).exists() || name.contains("://"),
        "{name} is neither a file nor one of: {}",
        LEVEL_NAMES.join(", ")
    );
    let (name, text) = files::read_part(name, Key::Level)?;
    let level = shipped_level(&text).map_or_else(|| Level::read(&text), Ok);
    level.map_err(|error| anyhow!("{name}: {}", Lang::En.say(&error)))
}

pub fn run(arguments: &ArgMatches) -> anyhow::Result<ExitCode> {
    let level = level(arguments.get_one::<String>("LEVEL").expect("it is required"))?;
    let setup = hex_setup(&flags::given(arguments)?, false).map_err(flags::refused)?;
    let agents = level.agents.len();
    let start = Match::new(Setup { level: level.into(), ..setup });
    let mut run = start.clone();
    let recorded = arguments.get_one::<PathBuf>("orders").map(|path| recorded(path, agents));
    let mut recorded = recorded.transpose()?.map(Vec::into_iter);

    let (mut profiler, mut history) = (Profiler::start(), Vec::new());
    while !run.is_over() {
        history.push(match &mut recorded {
            None => profiler.play_turn(&mut run),
            Some(turns) => {
                let orders = turns.next().flatten();
                run.apply(&orders);
                orders
            }
        });
    }
    flags::check_ended(run.endless_loop())?;
    replay::save(arguments, || {
        let mut timeline = Timeline::new(start);
        history.iter().for_each(|played| drop(timeline.step(|orders| orders.clone_from(played))));
        Replay::Hex(timeline)
    })?;
    if let Some(path) = arguments.get_one::<PathBuf>("profile") {
        files::write(path, profiler.chrome_trace().to_string())?;
    }
    print(&run, &history, profiler.slowest_turn().as_micros(), arguments.get_flag("json"))?;
    Ok(ExitCode::SUCCESS)
}

fn recorded(path: &Path, agents: usize) -> anyhow::Result<Vec<Orders>> {
    let turns = parse_json(&files::read(path)?)
        .and_then(|file| read_turns(&Field::root(&file).get("orders"), agents));
    turns.map_err(|error| anyhow!("{}: {}", path.display(), Lang::En.say(&error)))
}

pub fn print(
    run: &Match,
    history: &[Orders],
    slowest_us: u128,
    is_json: bool,
) -> std::io::Result<()> {
    if !is_json {
        let timing = if slowest_us > 0 {
            format!(" The slowest turn took {slowest_us} µs.")
        } else {
            String::new()
        };
        return writeln!(stdout(), "{}{timing}", hex_ending(Lang::En, run.world()));
    }
    let mut result = json!(run.summary(history));
    result["slowest_turn_us"] = json!(slowest_us);
    if let Some(Outcome::Illegal(illegal)) = run.world().outcome() {
        result["reason"] = json!(Lang::En.say(&illegal));
    }
    writeln!(stdout(), "{result}")
}
