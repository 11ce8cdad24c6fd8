//! `vivarium mdp`: solves a grid world, or learns in it.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::task::Poll;

use anyhow::{anyhow, bail, ensure};
use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use serde_json::{Value, json};

use super::method::{ALGORITHM, EPISODES};
use super::own::{self, Steps};
use super::run::MOST_SWEEPS;
use super::story::{Narrator, action_name};
use super::worlds::{DISCOUNT, NOISE, PAID, REWARD};
use super::{Algorithm, Method, Record, Run, SHIPPED, Snapshot, WORLD, read_world};
use crate::ai::learning::grid_world::{Paid, Tile};
use crate::ai::learning::{GridWorld, State};
use crate::base::format::{fixed, rounded};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, Settings};
use crate::cli::programs::{self, Processes};
use crate::cli::{Subcommand, files, flags, warn};
use crate::received::Envelope;
use crate::say;
use crate::sim::Games;
use crate::sim::keys::{ALPHA, EPSILON, PROGRAM, SEED};
use crate::sim::program::{Conversation, Failure, Program};

const SWEEPS: Key = "sweeps";

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let names = SHIPPED.map(|it| it.0).join(", ");
    Command::new(super::NAME)
        .about("Solves a grid world, or learns in it")
        .args([
            Arg::new("FILE").required(true).help(format!("A world as text, a link in quotes, or one of {names}")),
            flags::choice(ALGORITHM, "The algorithm [default: value-iteration]", Algorithm::NAMES),
            flags::number(SWEEPS, "Sweeps of value iteration, or evaluations of policy iteration [default: until the values settle]"),
            flags::number(EPISODES, "A learner's episodes, 1 to 20000 [default: 500]"),
            flags::number(ALPHA, "A learner's learning rate [default: 0.5]"),
            flags::number(EPSILON, "A learner's probability of a random action [default: 0.1]"),
            flags::number(SEED, "A learner's random numbers [default: 1]"),
            flags::number(DISCOUNT, "Replaces the world's discount"),
            flags::number(NOISE, "Replaces the world's noise"),
            flags::number(REWARD, "Replaces the world's step reward"),
            flags::choice(PAID, "Replaces the world's rule for when an exit pays", Paid::NAMES),
            flags::json("Prints the values and the policy as JSON"),
        ])
        .args(programs::program_flags("Makes the updates, which are compared with ours,"))
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let (source, lang) = (arguments.get_one::<String>("FILE").expect("it is required"), Lang::En);
    let (processes, settings) = Processes::of_flags(arguments)?;
    let method = Method::read(&settings).map_err(flags::refused)?;
    let sweeps = settings.whole(SWEEPS, 0..=MOST_SWEEPS as u32).map_err(flags::refused)?;
    let unused: &[Key] =
        if method.algorithm.is_learner() { &[SWEEPS] } else { &[EPISODES, ALPHA, EPSILON, SEED] };
    if let Some(flag) = unused.iter().find(|key| settings.has(key)) {
        bail!("--{flag} has no effect on {}", method.algorithm.name());
    }
    let run = Run::new(&world_in(source, &settings)?, method);

    let steps_in_sweep = if method.algorithm == Algorithm::PolicyIteration { 2 } else { 1 };
    let frame = sweeps.map_or(usize::MAX, |it| steps_in_sweep * it as usize).min(run.last_frame());
    let shortfall =
        run.shortfall().filter(|_| frame == run.last_frame() && sweeps != Some(frame as u32));
    let program = Program::asked_for(&settings, PROGRAM).map_err(flags::refused)?;
    let count = frame.min(own::steps_compared(&run));
    let own = program.map(|program| steps_of(&program, &processes, &run, count)).transpose()?;
    if let Some(shortfall) =
        shortfall.as_ref().filter(|_| own.is_none() && !method.algorithm.is_learner())
    {
        warn(lang.say(shortfall));
        return Ok(ExitCode::FAILURE);
    }

    let snapshot = match &own {
        Some(own) => own.at(&run, count),
        // Policy iteration keeps a tied action, but what is printed always takes the first.
        None if let Record::Evaluations(_) = run.record => {
            Snapshot::of_values(&run.mdp, run.at(frame).values)
        }
        None => run.at(frame),
    };
    if arguments.get_flag("json") {
        writeln!(stdout(), "{}", as_json(&run, &snapshot, own.is_none()))?;
    } else {
        let standing =
            Narrator { lang, run: &run }.standing(if own.is_some() { count } else { frame });
        let name = if own.is_some() {
            "Your program".into()
        } else {
            lang.label("algorithm", method.algorithm)
        };
        writeln!(stdout(), "{name}: {standing}\n\n{}", as_text(&run.world, &snapshot))?;
    }

    let Some(own) = own else {
        shortfall.iter().for_each(|it| warn(lang.say(it)));
        Narrator { lang, run: &run }.warning_of_ties().into_iter().for_each(warn);
        return Ok(ExitCode::SUCCESS);
    };
    let Some(difference) = own.difference(&run) else {
        warn(say!(lang, "same-updates-as-ours", count));
        return Ok(ExitCode::SUCCESS);
    };
    [difference.complaint(&run)]
        .into_iter()
        .chain(difference.mistake.map(|it| it.hint()))
        .for_each(|it| warn(lang.say(&it)));
    Ok(ExitCode::FAILURE)
}

fn world_in(source: &str, flags: &Settings) -> anyhow::Result<GridWorld> {
    let (name, given) = match source {
        _ if files::is_link(source) => {
            let link = Envelope::open(source)
                .map(|it| it.settings(&[WORLD, DISCOUNT, NOISE, REWARD, PAID]))
                .transpose();
            let link = link.map_err(|fault| anyhow!("the link: {}", Lang::En.say(&fault)))?;
            ("the link", link.filter(|it| it.has(WORLD)).ok_or(anyhow!("the link holds no world"))?)
        }
        _ if flags::is_path(source) => {
            let text = files::read(source)?;
            GridWorld::read(&text)
                .map_err(|fault| anyhow!("{source}: {}", Lang::En.say(&fault)))?;
            (source, Settings::default().with_file(WORLD, &format!("{text}\n")))
        }
        _ => (source, Settings::default().with(WORLD, source)),
    };
    read_world(&given.with_all(flags.clone())).map_err(|error| match error.key {
        WORLD => anyhow!("{name}: {}", Lang::En.say(&error.cause())),
        _ => flags::refused(error),
    })
}

fn steps_of(
    program: &Program,
    processes: &Processes,
    run: &Run,
    count: usize,
) -> anyhow::Result<Steps> {
    ensure!(
        run.method.algorithm != Algorithm::PolicyIteration,
        "a program is compared with value-iteration, q-learning or sarsa"
    );
    let failed = |failure: Failure| programs::failed(&failure, &failure);
    let mut conversation = Conversation::new(processes, program, 0).map_err(failed)?;
    let Poll::Ready(answer) = own::ask(&mut conversation, run, count) else {
        unreachable!("a process is waited for")
    };
    let (steps, log) = answer.map_err(failed)?;
    conversation.end(&json!({}));
    log.lines().for_each(warn);
    Ok(steps)
}

fn rows<T>(world: &GridWorld, cell: impl Fn(State) -> T) -> Vec<Vec<T>> {
    (0..world.tiles.len())
        .map(cell)
        .chunks(world.grid.width as usize)
        .into_iter()
        .map(Vec::from_iter)
        .collect()
}

/// Only a floor cell has a choice to make.
fn action_in(world: &GridWorld, snapshot: &Snapshot, state: State) -> Option<&'static str> {
    (world.tiles[state] == Tile::Floor)
        .then(|| action_name(world, state, snapshot.policy[state][0]))
}

fn as_json(run: &Run, snapshot: &Snapshot, is_ours: bool) -> String {
    // Nine places hide the rounding error of a sum, and nothing else.
    let (world, tidy) = (&run.world, |value: &f64| rounded(*value, 9));
    let values = rows(world, |state| world.has_value(state).then(|| tidy(&snapshot.values[state])));
    let policy = rows(world, |state| action_in(world, snapshot, state));
    let q = rows(world, |state| {
        world.has_value(state).then(|| snapshot.q[state].iter().map(tidy).collect_vec())
    });
    let mut parts: Vec<(&str, Value)> = vec![("values", json!(values)), ("policy", json!(policy))];
    if run.method.algorithm.is_learner() {
        parts.push(("q", json!(q)));
        parts.extend(
            is_ours.then(|| ("returns", json!(run.returns().iter().map(tidy).collect_vec()))),
        );
    }
    format!("{{{}}}", parts.iter().map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}

fn as_text(world: &GridWorld, snapshot: &Snapshot) -> String {
    let sign = |state: State| match world.tiles[state] {
        Tile::Wall => "#",
        Tile::Cliff => "C",
        Tile::Exit(_) => "exit",
        Tile::Floor => action_in(world, snapshot, state).unwrap_or_default(),
    };
    let value = |state| {
        if world.has_value(state) { fixed(snapshot.values[state], 4) } else { sign(state).into() }
    };
    let table = |rows: Vec<Vec<String>>| {
        let width = rows.iter().flatten().map(String::len).max().unwrap_or(0);
        rows.iter()
            .map(|row| row.iter().map(|cell| format!("{cell:>width$}")).join("  "))
            .join("\n")
    };
    format!(
        "Values\n{}\n\nPolicy\n{}",
        table(rows(world, value)),
        table(rows(world, |it| sign(it).into()))
    )
}
