//! Running students' programs. Only what a flag has named can be started.
//!
//! Whatever grades a program uses [`Sandboxes`]. [`Processes`] runs the programs that a user names with
//! `--program` or `--command`, which have that user's rights unless `--sandbox` is given too.

pub mod deno;
mod files;
mod own_python;
mod process;
mod sandboxes;
mod watchdog;

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use clap::{Arg, ArgMatches};
pub use sandboxes::{Installation, Sandboxes};
use tempfile::TempDir;

use self::process::{Idle, Running};
use super::files::{is_link, read_part};
use super::{flags, interruption};
use crate::base::language::{Lang, Worded};
use crate::base::settings::{Key, Settings};
use crate::phrase;
use crate::sim::keys::{LEARNT, PLAYER, PROGRAM, TREE};
use crate::sim::program::{
    Answer, Failure, Launcher, NoPrograms, Process, Program, USUAL_TIMEOUT_SECONDS,
};

/// The flag without which no student's program is started.
pub const RUN_PROGRAMS: &str = "run-programs";
pub const TIMEOUT: Key = "timeout";
const COMMAND: Key = "command";
const PLAYER_COMMAND: Key = "player-command";
const SANDBOX: &str = "sandbox";

/// `role` is what the program does, such as "Plays the team".
pub fn program_flags(role: &str) -> [Arg; 4] {
    [
        flags::value(
            PROGRAM,
            "FILE",
            format!(
                "{role} with this Python file, which runs with all your rights unless you add --sandbox"
            ),
        ),
        flags::switch(
            SANDBOX,
            "Runs Python files in the sandbox, exactly as the page and the marker do",
        )
        .conflicts_with(COMMAND),
        flags::value(
            COMMAND,
            "COMMAND",
            format!("{role} with any program that speaks the protocol"),
        )
        .conflicts_with(PROGRAM),
        timeout_flag(),
    ]
}

pub fn timeout_flag() -> Arg {
    flags::value(
        TIMEOUT,
        "SECONDS",
        "How long a program may take to answer, and longer for its first. In the sandbox it \
         sets a budget of steps instead, which is enough for as much work [default: 2]",
    )
}

pub fn timeout_seconds(settings: &Settings) -> anyhow::Result<f64> {
    let seconds = settings.decimal(TIMEOUT, 0.01..=3600.0).map_err(flags::refused)?;
    Ok(seconds.unwrap_or(USUAL_TIMEOUT_SECONDS))
}

pub fn player_command_flag() -> Arg {
    flags::value(PLAYER_COMMAND, "COMMAND", "Plays red with any program that speaks the protocol")
        .conflicts_with_all([PLAYER, SANDBOX])
}

/// Returns the launcher for grading: the sandbox if it is needed, and otherwise one that starts nothing.
pub fn for_grading(
    is_needed: bool,
    settings: &Settings,
) -> anyhow::Result<Box<dyn Launcher + Sync>> {
    timeout_seconds(settings)?;
    Ok(if is_needed { Box::new(Sandboxes::start(settings)?) } else { Box::new(NoPrograms) })
}

/// The programs that may be started, each with its idle processes, which wait for another match.
pub struct Processes {
    allowed: Vec<Allowed>,
    timeout_seconds: f64,
    /// With `--sandbox`, this runs the programs instead.
    sandboxes: Option<Sandboxes>,
}

struct Allowed {
    program: Program,
    words: Vec<String>,
    idle: Idle,
    /// The temporary folder of a Python program, which holds our modules and a copy of the source.
    folder: Option<TempDir>,
}

impl Processes {
    /// Makes a launcher that does not allow any program yet.
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        Ok(Self {
            allowed: Vec::new(),
            timeout_seconds: timeout_seconds(settings)?,
            sandboxes: None,
        })
    }

    /// Returns a launcher for the programs that the flags name, and the command's settings with
    /// their files read.
    pub fn of_flags(arguments: &ArgMatches) -> anyhow::Result<(Self, Settings)> {
        let mut settings = flags::settings(arguments)?;
        let mut processes = Self::new(&settings)?;
        if arguments.get_flag(SANDBOX) {
            processes.sandboxes = Some(Sandboxes::start(&settings)?);
        }
        for (key, command_key) in [(PROGRAM, COMMAND), (PLAYER, PLAYER_COMMAND)] {
            let path =
                settings.get(key).filter(|&it| key == PROGRAM || flags::is_path(it) || is_link(it));
            let text = match (settings.get(command_key), path) {
                (Some(command), _) => processes.allow_command(command_key, command)?,
                (None, Some(path)) => processes.read(key, path)?,
                (None, None) => continue,
            };
            settings = settings.with_exact_file(key, &text);
        }
        Ok((processes, settings.without(&[COMMAND, PLAYER_COMMAND, TIMEOUT])))
    }

    /// Reads a program's file, allows the program and returns its text. A player may be a tree or a
    /// trained agent instead, which needs no process.
    fn read(&mut self, key: Key, path: &str) -> anyhow::Result<String> {
        if key != PROGRAM && !path.to_lowercase().ends_with(".py") {
            let found =
                read_part(path, TREE).or_else(|error| read_part(path, LEARNT).or(Err(error)));
            let (_, tree) = found.with_context(|| {
                format!("--{key} takes a tree, a trained agent, or a file whose name ends in .py")
            })?;
            ensure!(!tree.trim().is_empty(), "{path} is empty");
            return Ok(tree);
        }
        ensure!(!is_link(path), "--{key} takes a file. A link never starts a program.");
        if self.sandboxes.is_some() {
            return Ok(files::read_with_helpers(path.as_ref())?.source().into());
        }
        let program = files::read(path.as_ref())?;
        self.allow_python(&program, path.as_ref())?;
        Ok(program.source().into())
    }

    /// Allows a program to be started on the user's own Python. `path` is the file that it came from.
    pub fn allow_python(&mut self, program: &Program, path: &Path) -> anyhow::Result<()> {
        let python =
            own_python::find().with_context(|| Lang::En.say(&phrase!("no-python-on-path")))?;
        let (words, folder) = own_python::command(python, program, path)?;
        self.allow(program.clone(), words, Some(folder))
    }

    /// Allows a command to be started, and returns the text that stands for it in a replay.
    fn allow_command(&mut self, flag: Key, command: &str) -> anyhow::Result<String> {
        let command = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
        let words = shlex::split(&command).filter(|words| !words.is_empty());
        let stand_in = format!("# This was played through --{flag}, so its code is not here.\n");
        self.allow(
            Program::new(&stand_in),
            words.with_context(|| format!("--{flag} has a quote that is not closed"))?,
            None,
        )?;
        Ok(stand_in)
    }

    fn allow(
        &mut self,
        program: Program,
        words: Vec<String>,
        folder: Option<TempDir>,
    ) -> anyhow::Result<()> {
        // Each process is in a group of its own, which Ctrl-C does not reach.
        interruption::catch()?;
        self.allowed.push(Allowed { program, words, idle: Idle::default(), folder });
        Ok(())
    }
}

impl Launcher for Processes {
    fn launch(&self, program: &Program, seat: usize) -> Result<Box<dyn Process>, Failure> {
        if let Some(sandboxes) = &self.sandboxes {
            return sandboxes.launch(program, seat);
        }
        let Some(Allowed { words, idle, folder, .. }) =
            self.allowed.iter().find(|it| it.program == *program)
        else {
            return NoPrograms.launch(program, seat);
        };
        let start = || {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]).env("PYTHONHASHSEED", "0");
            Running::start(command, self.timeout_seconds, folder.is_some()).map_err(|error| {
                phrase!("program-cannot-start", name = words[0], cause = error.to_string())
            })
        };
        Ok(idle.lend(seat, start)?)
    }
}

/// An error that is a program's fault rather than bad input, and so has another exit status.
#[derive(Debug)]
pub struct ProgramFailed(String);

impl std::fmt::Display for ProgramFailed {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// `fault` says where and why, and `failure` has the output that goes below.
pub fn failed(fault: &impl Worded, failure: &Failure) -> anyhow::Error {
    anyhow!(ProgramFailed(format!("{}\n{}", Lang::En.say(fault), failure.output).trim_end().into()))
}

/// Prints what the programs of one match have logged.
pub fn print_logs(answers: &[Arc<Answer>]) {
    for answer in answers {
        answer.log.lines().for_each(|line| {
            super::warn(format!("tick {}, seat {}: {line}", answer.tick, answer.seat))
        });
    }
}
