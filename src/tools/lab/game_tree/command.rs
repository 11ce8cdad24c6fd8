//! `vivarium game-tree`: searches an exam tree.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::task::Poll;

use anyhow::{Context, anyhow};
use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use serde_json::{Value, json};

use super::generate::is_a_name;
use super::method::{ALGORITHM, PRUNE, ROUNDS};
use super::own::{self, Found};
use super::story::{Narrator, steps_of};
use super::worksheet::worksheet;
use super::{Algorithm, GAME_TREE, Method, Working, tree_of};
use crate::ai::game_tree::Prune;
use crate::base::format::rounded;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::cli::programs::{self, Processes};
use crate::cli::{Output, Subcommand, files, flags, warn};
use crate::sim::Games;
use crate::sim::keys::{DEPTH, PROGRAM, ROLLOUTS, SEED};
use crate::sim::program::{Conversation, Failure, Program};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    Command::new(super::NAME)
        .about("Searches a game tree, as in an exam")
        .args([
            Arg::new("FILE")
                .required(true)
                .help("A tree as text, or a name such as exercise-7 or random-3x4-7"),
            flags::choice(ALGORITHM, "The search [default: alpha-beta]", Algorithm::NAMES),
            flags::choice(
                PRUNE,
                "Whether a value that equals its bound cuts [default: equal]",
                Prune::NAMES,
            ),
            flags::number(DEPTH, "Levels to search, below which estimates are used [default: all]"),
            flags::number(ROUNDS, "Rounds to search instead. A round starts at each max node"),
            flags::number(ROLLOUTS, "Rollouts of mcts, 1 to 20000 [default: 1000]"),
            flags::number(SEED, "The random numbers of mcts [default: 1]"),
            flags::switch("explain", "Prints each step of the search")
                .conflicts_with_all(["json", PROGRAM]),
            flags::file(
                "exercise",
                "Writes a page to print, with the question and its worked answer",
            ),
            flags::json("Prints the value, the move and the visited nodes as JSON"),
        ])
        .args(programs::program_flags("Searches, and is compared with our search,"))
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let (source, lang) = (arguments.get_one::<String>("FILE").expect("it is required"), Lang::En);
    let (processes, settings) = Processes::of_flags(arguments)?;
    let method = Method::read(&settings).map_err(flags::refused)?;
    let (name, text) = match source {
        _ if is_a_name(source) && !flags::is_path(source) => (source.clone(), source.clone()),
        _ if files::is_link(source) => files::read_part(source, GAME_TREE)?,
        _ => (source.clone(), files::read(source)?),
    };
    let working = tree_of(&text).and_then(|tree| Working::new(tree, method));
    let working = working.map_err(|fault| anyhow!("{name}: {}", lang.say(&fault)))?;

    if let Some(output) = Output::html(arguments, "exercise")? {
        output.write(
            worksheet(lang, &working)
                .context("--exercise: mcts depends on chance, so it cannot be set as one")?,
        )?;
    }
    let program = Program::asked_for(&settings, PROGRAM).map_err(flags::refused)?;
    let own = program.map(|program| search_with(&program, &processes, &working)).transpose()?;
    let found = own.clone().unwrap_or_else(|| Found::by(&working));
    let verdict = own.as_ref().and_then(|own| own::verdict(&working, own));
    let names = found.order.iter().map(|&node| working.tree().name(node)).collect_vec();

    let mut out = stdout().lock();
    if arguments.get_flag("json") {
        let best = found.best_move.map(|node| working.tree().name(node));
        writeln!(
            out,
            r#"{{"value":{},"move":{},"visited":{}}}"#,
            number(found.value),
            json!(best),
            json!(names)
        )?;
    } else if let Some(own) = &own {
        writeln!(out, "{}\nVisited: {}", lang.say(&own.summary(&working)), names.join(" "))?;
    } else if arguments.get_flag("explain") {
        let narrator =
            Narrator::new(lang, &working).context("--explain: step through mcts in the page")?;
        for event in steps_of(narrator.recording) {
            writeln!(out, "{}", narrator.tell(event))?;
        }
    } else {
        writeln!(out, "{}\nVisited: {}", working.result(lang), names.join(" "))?;
    }

    let Some(complaint) = verdict else { return Ok(ExitCode::SUCCESS) };
    let hint = complaint.mistake.map(|it| lang.say(&it.hint()));
    [lang.say(&complaint.fault)].into_iter().chain(hint).for_each(warn);
    Ok(ExitCode::FAILURE)
}

/// Writes a whole number without a decimal point, and any other without its rounding error.
fn number(value: f64) -> Value {
    let value = rounded(value, 9);
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

fn search_with(
    program: &Program,
    processes: &Processes,
    working: &Working,
) -> anyhow::Result<Found> {
    let failed = |failure: Failure| programs::failed(&failure, &failure);
    let mut conversation = Conversation::new(processes, program, 0).map_err(failed)?;
    let Poll::Ready(answer) = own::ask(&mut conversation, working) else {
        unreachable!("a process is waited for")
    };
    let (found, log) = answer.map_err(failed)?;
    conversation.end(&json!({}));
    log.lines().for_each(warn);
    Ok(found)
}
