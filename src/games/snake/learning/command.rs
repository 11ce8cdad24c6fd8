//! `vivarium learn`: trains a snake.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::task::Poll;

use anyhow::{anyhow, ensure};
use clap::{ArgMatches, Command};
use itertools::Itertools;
use serde_json::json;

use super::learnt::MOST_MATCHES;
use super::own::split;
use super::settings::{FEATURES, GAMMA, LEARNER};
use super::{Halt, Learner, MoveFeature, Stride, Training, USUAL_MATCHES};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::cli::programs::{self, Processes};
use crate::cli::{Output, Subcommand, flags, interruption, warn};
use crate::games::snake::Team;
use crate::games::snake::settings::{FOOD, SCENE, SIZE, SNAKES, TICKS};
use crate::sim::Games;
use crate::sim::keys::{ALPHA, EPSILON, LEARNT, PROGRAM, SEED, SEEDS, TEAM};
use crate::sim::program::Program;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let [program, sandbox, command, timeout] = programs::program_flags("Learns");
    Command::new("learn").about("Trains the red snake by Q-learning").args([
        flags::seeds("Trains for one match on each seed [default: the next 20, starting from 1]"),
        flags::file("save", "Writes what was learnt, which --player and --learnt take")
            .required(true),
        flags::value(LEARNT, "FILE", "Goes on training this file, or this link in quotes"),
        flags::choice(LEARNER, "What is learnt [default: linear]", &Learner::OURS.map(Named::name)),
        flags::value(
            FEATURES,
            "LIST",
            format!("The linear learner's features [default: {}]", MoveFeature::NAMES.join(",")),
        ),
        flags::number(ALPHA, "The learning rate [default: 0.02, or 0.1 for a table]"),
        flags::number(GAMMA, "The discount [default: 0.9]"),
        flags::number(EPSILON, "The probability of a random move [default: 0.05]"),
        flags::choice(TEAM, "The opponents [default: nearest]", Team::NAMES),
        flags::value(SCENE, "SCENE", "Trains in a scene: a file, a link in quotes, or a name"),
        flags::number(SIZE, "Cells along a side, 8 to 256 [default: 20]"),
        flags::number(SNAKES, "Snakes, the learner included [default: 4]"),
        flags::number(FOOD, "Pieces of food [default: 5]"),
        flags::number(TICKS, "Length of a match [default: 360]"),
        flags::json("Prints a line of JSON for each match"),
        program,
        sandbox,
        command.hide(true),
        timeout,
    ])
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    ensure!(!arguments.contains_id("command"), "--command: only a Python file can be trained");
    let (mut processes, settings) = Processes::of_flags(arguments)?;
    let settings = flags::with_file_read(settings, SCENE)?;
    let seeds = settings.seeds(SEEDS, MOST_MATCHES as u32).map_err(flags::refused)?;
    let settings = seeds.iter().fold(settings, |it, seeds| it.with(SEED, seeds.start()));
    let mut training = Training::read(&settings).map_err(flags::refused)?;

    // What runs is the program without its `LEARNT` line, which is another text than the one that was named.
    let path = arguments.get_one::<String>(PROGRAM).filter(|_| !arguments.get_flag("sandbox"));
    if let Some((program, path)) = training.program.as_ref().zip(path) {
        processes.allow_python(program, path.as_ref())?;
    }
    let output = output(arguments, &training)?;
    interruption::catch()?;

    let before = training.learnt.scores.len();
    let goal = before + seeds.map_or(USUAL_MATCHES, Iterator::count);
    let (mut printed, mut halt) = (Ok(()), None);
    while training.learnt.scores.len() < goal && halt.is_none() && !interruption::has_come() {
        match play_match(&mut training, &processes) {
            Ok(true) => {
                printed = printed.and_then(|()| report(&training, arguments.get_flag("json")))
            }
            Ok(false) => {}
            Err(it) => halt = Some(it).filter(|_| !interruption::has_come()),
        }
    }

    let count = training.learnt.scores.len();
    if count > before {
        output.write(training.work().text())?;
        warn(format!("Saved {}. Matches of training: {count}.", output.path().display()));
    }
    if let Some(halt) = halt {
        return Err(match training.program {
            Some(_) => programs::failed(&halt, &halt.failure),
            None => anyhow!(Lang::En.say(&halt)),
        });
    }
    printed?;
    Ok(interruption::exit_code())
}

/// Checks the file that `--save` names. It may replace only an earlier result of training.
fn output(arguments: &ArgMatches, training: &Training) -> anyhow::Result<Output> {
    let path = arguments.get_one::<PathBuf>("save").expect("it is required");
    let is_python = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("py"));
    if training.program.is_none() {
        ensure!(!is_python, "--save: this learner is saved as JSON, so do not end its name in .py");
        return Ok(Output::holding(arguments, "save", "\"learner\"")?.expect("it is required"));
    }
    ensure!(is_python, "--save: a trained program is a Python file, so end its name in .py");
    // The student may have typed anything into an earlier one, so it must be the one that is resumed,
    // or differ from it only in what it has learnt.
    let bare = |text: String| split(&Program::new(&text)).ok();
    let earlier = std::fs::read_to_string(path).ok().filter(|it| !it.trim().is_empty());
    let is_same = |(it, _): (Program, _)| {
        training.program.as_ref().is_some_and(|own| own.files().0 == it.files().0)
    };
    ensure!(
        earlier.is_none_or(|text| bare(text).is_some_and(is_same)),
        "--save would overwrite {}, which holds other code. Name another file, or remove that one.",
        path.display()
    );
    Output::at(path.clone())
}

/// Plays the next match, and returns whether it came to its end before Ctrl-C.
fn play_match(training: &mut Training, processes: &Processes) -> Result<bool, Halt> {
    while !interruption::has_come() {
        if let Poll::Ready(Stride::Match) = training.step(processes)? {
            return Ok(true);
        }
        for (tick, log) in training.printed.drain(..) {
            log.lines().for_each(|line| warn(format!("tick {tick}: {line}")));
        }
    }
    Ok(false)
}

fn report(training: &Training, is_json: bool) -> std::io::Result<()> {
    let learnt = &training.learnt;
    let (number, seed) = (learnt.scores.len(), learnt.next_seed.wrapping_sub(1));
    let score = learnt.scores[number - 1];
    let weights = learnt.feature_names().into_iter().zip(learnt.model.weights());
    if is_json {
        let weights = serde_json::Map::from_iter(weights.map(|(name, it)| (name, json!(it))));
        return writeln!(
            stdout(),
            "{}",
            json!({"match": number, "seed": seed, "score": score, "weights": weights})
        );
    }
    let weights = weights.map(|(name, weight)| format!("{name} {weight:.2}")).join(", ");
    let line = format!("Match {number}, seed {seed}: score {score}; {weights}");
    writeln!(stdout(), "{}", line.trim_end_matches("; "))
}
