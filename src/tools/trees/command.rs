//! `vivarium tree`: draws any behaviour tree, or says whether a game can run it.

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Arg, ArgMatches, Command};
use serde_json::{Map, Value, json};

use super::TREE;
use crate::ai::tree::{Document, Element, TreeError};
use crate::base::language::Lang;
use crate::cli::{Subcommand, files, flags};
use crate::sim::keys::GAME;
use crate::sim::{AnyGame, Games};

/// An endless loop shows only when it is reached, so a check plays this many matches.
const TRIALS: u32 = 3;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(games: &Games) -> Command {
    let file = Arg::new("FILE").required(true).help("A tree, a link in quotes, or a replay");
    Command::new("tree")
        .about("Draws or checks a behaviour tree")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            Command::new("show")
                .about("Draws any tree, even with nodes that no game has")
                .args([file.clone(), flags::json("Prints the trees as JSON")]),
            Command::new("check")
                .about("Says whether a game can run a tree; exits with 1 if not")
                .args([
                    file,
                    flags::choice(
                        GAME,
                        "The game [default: the one whose leaves it uses]",
                        &games.names(),
                    ),
                    flags::json("Prints the verdict as JSON"),
                ]),
        ])
}

fn run(arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    let (task, arguments) = arguments.subcommand().expect("one is required");
    let (name, text) =
        files::read_part(arguments.get_one::<String>("FILE").expect("it is required"), TREE)?;
    let document = Document::read(&text);
    if task == "check" {
        let settings = flags::settings(arguments)?;
        let game = match &document {
            Ok(tree) if !settings.has(GAME) => games.of_tree(tree),
            _ => games.of(&settings).map_err(flags::refused)?,
        };
        let fault = document.err().or_else(|| game.fault_in(&text, TRIALS, u32::MAX)).map(worded);
        return report(&name, game, fault, arguments.get_flag("json"));
    }
    let document = document.map_err(|error| anyhow!("{name}: {}", worded(error)))?;
    if arguments.get_flag("json") {
        let trees = Map::from_iter(
            document.definitions.iter().map(|it| (it.id.clone(), to_json(&it.root))),
        );
        writeln!(
            stdout(),
            "{}",
            json!({"main": document.definitions[document.main].id, "trees": trees})
        )?;
    } else {
        for (index, definition) in document.definitions.iter().enumerate() {
            let mark = if index == document.main && document.definitions.len() > 1 {
                " (main)"
            } else {
                ""
            };
            write!(
                stdout(),
                "{}{mark}\n{}",
                definition.id.escape_debug(),
                drawn(&definition.root, "", true)
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn worded(error: TreeError) -> String {
    Lang::En.say(&error)
}

fn report(
    name: &str,
    game: &dyn AnyGame,
    fault: Option<String>,
    is_json: bool,
) -> anyhow::Result<ExitCode> {
    match &fault {
        _ if is_json => {
            writeln!(
                stdout(),
                "{}",
                json!({"game": game.name(), "runs": fault.is_none(), "error": fault})
            )
        }
        Some(fault) => writeln!(stdout(), "{name}: {fault}"),
        None => writeln!(stdout(), "{name}: the {} game can run it.", game.name()),
    }?;
    Ok(if fault.is_none() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn drawn(element: &Element, indent: &str, is_last: bool) -> String {
    let (twig, stem) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
    let attributes = String::from_iter(
        element.attributes.iter().map(|(name, value)| format!(" {name}={value:?}")),
    );
    let child = |(index, child)| {
        drawn(child, &format!("{indent}{stem}"), index + 1 == element.children.len())
    };
    format!(
        "{indent}{twig}{}{attributes}\n{}",
        element.kind.escape_debug(),
        String::from_iter(element.children.iter().enumerate().map(child))
    )
}

fn to_json(element: &Element) -> Value {
    let attributes =
        Map::from_iter(element.attributes.iter().map(|(name, value)| (name.clone(), json!(value))));
    let children = Vec::from_iter(element.children.iter().map(to_json));
    json!({"node": element.kind, "line": element.line, "attributes": attributes, "children": children})
}
