//! `vivarium reason`: runs files of rules, and prints what follows or why.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::anyhow;
use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use serde_json::json;

use crate::ai::logic::{
    FactId, Failure, Literal, LogicError, Model, Program, Rule, Value, read_query, sentence,
};
use crate::base::language::Lang;
use crate::cli::{Subcommand, files, flags};
use crate::say;
use crate::sim::Games;

/// The most inference steps that the command allows, which is about a second's work.
const MOST_STEPS: u64 = 10_000_000;
const MOST_BYTES: usize = 4_000_000;
/// Deeper steps are indented no further.
const DEEPEST_INDENT: usize = 30;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    Command::new("reason").about("Derives every fact that follows from some rules").args([
        Arg::new("FILE")
            .required(true)
            .num_args(1..)
            .help("Facts and rules, which are read as one program"),
        flags::value(
            "why",
            "FACT",
            "Prints this fact's proof, or else which condition failed; _ stands for any value",
        ),
        flags::json("Prints the facts, or the proof, as JSON"),
    ])
}

/// The files as one text, in which each keeps the line that it begins on.
struct Source {
    text: String,
    first_lines: Vec<(String, u32)>,
}

impl Source {
    fn read<'a>(names: impl Iterator<Item = &'a String>) -> anyhow::Result<Self> {
        let mut source = Self { text: String::new(), first_lines: Vec::new() };
        for name in names {
            let text =
                files::read_up_to(name, MOST_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
            source.first_lines.push((name.clone(), source.text.lines().count() as u32 + 1));
            source.text.extend([text.trim_start_matches('\u{feff}'), "\n"]);
        }
        Ok(source)
    }

    fn place_of(&self, line: u32) -> String {
        let (name, first) =
            self.first_lines.iter().rfind(|(_, first)| *first <= line).expect("lines count from 1");
        format!("{name}: line {}", line - first + 1)
    }
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let (source, is_json) = (
        Source::read(arguments.get_many("FILE").expect("it is required"))?,
        arguments.get_flag("json"),
    );
    let refused =
        |LogicError { line, fault }| anyhow!("{}: {}", source.place_of(line), Lang::En.say(&fault));
    let program = Program::read(&source.text).map_err(refused)?;
    let model = program.run(Vec::new(), MOST_STEPS).map_err(refused)?;
    let Some(question) = arguments.get_one::<String>("why") else {
        let facts =
            Vec::from_iter(model.ids().map(|id| model.fact(id)).sorted().map(ToString::to_string));
        let text = if is_json {
            json!({"facts": facts}).to_string()
        } else {
            facts.iter().map(|fact| format!("{fact}.")).join("\n")
        };
        writeln!(stdout(), "{text}")?;
        return Ok(ExitCode::SUCCESS);
    };
    let query =
        read_query(question).map_err(|error| anyhow!("--why: {}", Lang::En.say(&error.fault)))?;
    let Some(&answer) = model.answers(&query).first() else {
        print_failures(question, &program.why_not(&query, &model, MOST_STEPS), &source, is_json)?;
        return Ok(ExitCode::FAILURE);
    };
    let text = if is_json {
        proof_as_json(&model, answer).to_string()
    } else {
        proof_as_text(&model, answer, &source)
    };
    writeln!(stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

/// Lists the facts of a proof from the top down, each with its depth and whether it has been listed
/// before.
fn steps(model: &Model, top: FactId) -> Vec<(FactId, usize, bool)> {
    let (mut steps, mut open, mut is_met) =
        (Vec::new(), vec![(top, 0)], vec![false; model.ids().len()]);
    while let Some((id, depth)) = open.pop() {
        let is_repeat = std::mem::replace(&mut is_met[id], true);
        steps.push((id, depth, is_repeat));
        let premises = model
            .derivation(id)
            .filter(|_| !is_repeat)
            .into_iter()
            .flat_map(|step| step.premises.iter().rev());
        open.extend(premises.map(|&premise| (premise, depth + 1)));
    }
    steps
}

fn proof_as_text(model: &Model, top: FactId, source: &Source) -> String {
    let lines = |(id, depth, is_repeat): (FactId, usize, bool)| {
        let (indent, step) = (
            "  ".repeat(depth.min(DEEPEST_INDENT)),
            model.derivation(id).expect("every fact is from a file"),
        );
        let (fact, rule, place) = (model.fact(id), &step.rule, source.place_of(step.rule.line));
        let tests = rule
            .body
            .iter()
            .filter(|it| !matches!(it, Literal::Holds(_)))
            .map(|it| format!("\n{indent}  {}", rule.written(it, &step.bindings)));
        let comment = Some(sentence(&rule.comment, rule, &step.bindings, Value::to_string))
            .filter(|it| !it.is_empty());
        match rule.body[..] {
            [] => format!("{indent}{fact}  is given, at {place}"),
            _ if is_repeat => format!("{indent}{fact}  as above"),
            _ => format!(
                "{indent}{fact}  by {place}: {}{}{}",
                rule.text,
                comment.map_or(String::new(), |it| format!("  % {it}")),
                String::from_iter(tests)
            ),
        }
    };
    steps(model, top).into_iter().map(lines).join("\n")
}

fn proof_as_json(model: &Model, top: FactId) -> serde_json::Value {
    let step = |(id, ..): (FactId, usize, bool)| {
        let step = model.derivation(id).expect("every fact is from a file");
        let premises =
            Vec::from_iter(step.premises.iter().map(|&premise| model.fact(premise).to_string()));
        json!({"fact": model.fact(id).to_string(), "rule": step.rule.text, "premises": premises})
    };
    json!({"proof": Vec::from_iter(steps(model, top).into_iter().filter(|&(.., is_repeat)| !is_repeat).map(step))})
}

fn print_failures(
    question: &str,
    failures: &[(Arc<Rule>, Failure)],
    source: &Source,
    is_json: bool,
) -> std::io::Result<()> {
    let reason = |failure: &Failure| Lang::En.say(failure);
    if is_json {
        let failures = failures
            .iter()
            .map(|(rule, failure)| json!({"rule": rule.text, "reason": reason(failure)}));
        return writeln!(
            stdout(),
            "{}",
            json!({"proof": null, "failures": Vec::from_iter(failures)})
        );
    }
    writeln!(
        stdout(),
        "{}",
        if failures.is_empty() {
            say!(Lang::En, "no-rule-concludes", fact = question)
        } else {
            say!(Lang::En, "does-not-follow", fact = question)
        }
    )?;
    failures.iter().try_for_each(|(rule, failure)| {
        writeln!(
            stdout(),
            "  {}: {}\n    {}",
            source.place_of(rule.line),
            rule.text,
            reason(failure)
        )
    })
}
