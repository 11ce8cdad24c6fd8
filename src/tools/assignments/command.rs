//! `vivarium assignment`: finds the mistakes in an assignment, prints one, or makes its link.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::sync::Arc;
use std::task::Poll;

use anyhow::anyhow;
use clap::{Arg, ArgMatches, Command};
use serde_json::json;

use super::{Assignment, CheckResult, Grading, report};
use crate::base::format::plain_number;
use crate::base::language::{Lang, Phrase, Worded};
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::cli::programs::{self, RUN_PROGRAMS};
use crate::cli::{Subcommand, files, flags};
use crate::sim::Games;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let names = Assignment::shipped_names().join(", ");
    let file = Arg::new("FILE").required(true).help(format!("A TOML file, or one of: {names}"));
    Command::new("assignment").about("Checks an assignment, prints one, or makes its link").subcommand_required(true).arg_required_else_help(true).subcommands([
        Command::new("check").about("Finds its mistakes, and says what its starters earn; exits with 1 if it has any").args([
            file.clone(),
            flags::switch(RUN_PROGRAMS, "Runs its Python starters too, in the sandbox"),
            flags::json("Prints the verdict as JSON"),
        ]),
        Command::new("show").about("Prints it, to begin your own from").arg(file.clone()),
        Command::new("link").about("Prints the link that opens it for your students, without its hidden checks").args([file, flags::site().required(true)]),
    ])
}

fn run(arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    let (task, arguments) = arguments.subcommand().expect("one is required");
    let name = arguments.get_one::<String>("FILE").expect("it is required");
    let text = match task {
        "check" => return check(name, arguments, games),
        "show" => load(name, games)?.source.trim_end().into(),
        _ => flags::link(arguments, load(name, games)?.for_students(games).setting()),
    };
    writeln!(stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

/// Reads an assignment from a shipped name or a file. The inner error is a mistake in the file.
fn read(name: &str, games: &Games) -> anyhow::Result<Result<Assignment, Phrase>> {
    if flags::is_path(name) {
        return Ok(Assignment::read(&files::read(name)?, games));
    }
    let shipped = Assignment::shipped(name, games);
    let names = || Assignment::shipped_names().join(", ");
    shipped.map(Ok).ok_or_else(|| {
        anyhow!("there is no assignment “{name}”. Give a file, or one of: {}", names())
    })
}

pub fn load(name: &str, games: &Games) -> anyhow::Result<Assignment> {
    read(name, games)?.map_err(|fault| anyhow!("{name}: {}", Lang::En.say(&fault)))
}

fn check(name: &str, arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    let (lang, mut errors, mut lines) = (Lang::En, Vec::new(), Vec::new());
    let assignment =
        read(name, games)?.map_err(|fault| errors.push(lang.say(&fault))).ok().map(Arc::new);
    let mut parts = Vec::new();
    let has_programs = assignment.as_ref().is_some_and(|it| it.has_programs());
    let launcher = programs::for_grading(
        has_programs && arguments.get_flag(RUN_PROGRAMS),
        &Settings::default(),
    )?;
    for (place, part) in assignment.iter().flat_map(|it| it.parts.iter().enumerate()) {
        let is_run = !part.kind.is_python() || arguments.get_flag(RUN_PROGRAMS);
        let mut grading = Grading::new(
            assignment.clone().expect("it has parts"),
            place,
            part.work(&part.starter(lang)),
            None,
        );
        while is_run && grading.step(&*launcher) != Poll::Ready(true) {}
        // A program's starter may well be left unfinished.
        let fault = grading
            .outcomes
            .iter()
            .find_map(CheckResult::failure)
            .filter(|it| !part.kind.is_python() || it.is_of_the_machine);
        let faults = fault.map(|it| it.phrase().at("starter")).into_iter().chain(part.flaws());
        errors.extend(faults.map(|it| lang.say(&it.at(&format!("part {}", place + 1)))));
        let earned = grading.points().filter(|_| is_run);
        let starter = earned.map_or("its starter runs only with --run-programs".into(), |it| {
            format!("its starter earns {}", plain_number(it))
        });
        lines.push(format!(
            "{}: {}, {} points; {starter}",
            part.name,
            part.kind.name(),
            plain_number(part.points())
        ));
        for (check, outcome) in part.checks.iter().zip(&grading.outcomes) {
            let finding =
                report::finding(lang, check, outcome).or(outcome.failure().map(|it| lang.say(it)));
            lines.push(format!(
                "  {}: {}. {}",
                check.name.get(lang),
                report::out_of(lang, outcome.earned(), check.points),
                finding.unwrap_or_default()
            ));
        }
        parts.push(json!({"name": part.name, "points": part.points(), "starter": earned}));
    }
    if arguments.get_flag("json") {
        writeln!(
            stdout(),
            "{}",
            json!({"errors": errors, "points": assignment.map(|it| it.points()), "parts": parts})
        )?;
    } else {
        lines.extend(errors.iter().map(|error| format!("{name}: {error}")));
        lines.extend(errors.is_empty().then(|| format!("{name} has no mistakes.")));
        writeln!(stdout(), "{}", lines.join("\n"))?;
    }
    Ok(if errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
