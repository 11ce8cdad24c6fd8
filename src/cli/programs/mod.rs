//! Running programs as processes. Only what a flag has named can be started.

mod process;
mod watchdog;

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::{Arg, ArgMatches};
use tempfile::TempDir;

use self::process::{Idle, Running};
use super::{files, flags, interruption};
use crate::base::language::{Lang, Worded};
use crate::base::settings::{Key, Settings};
use crate::phrase;
use crate::sim::Work;
use crate::sim::keys::{PLAYER, PROGRAM};
use crate::sim::program::{
    Answer, Failure, Launcher, NoPrograms, Process, Program, USUAL_TIMEOUT_SECONDS,
};

pub const MODULE: &str = include_str!("../../../www/python/vivarium.py");
/// The flag without which no student's program is started.
pub const RUN_PROGRAMS: &str = "run-programs";
const COMMAND: Key = "command";
const PLAYER_COMMAND: Key = "player-command";
const TIMEOUT: Key = "timeout";
const START_PYTHON: &str = "import sys, vivarium; vivarium._serve_pipes(*sys.argv[1:])";

/// `role` is what the program does, such as "Plays the team".
pub fn program_flags(role: &str) -> [Arg; 3] {
    [
        flags::value(
            PROGRAM,
            "FILE",
            format!("{role} with this Python file, which runs with all your rights"),
        ),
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
        "How long a program may take to answer, and ten times that for its first [default: 2]",
    )
}

pub fn player_command_flag() -> Arg {
    flags::value(PLAYER_COMMAND, "COMMAND", "Plays red with any program that speaks the protocol")
        .conflicts_with(PLAYER)
}

/// The programs that may be started, each with its idle processes, which wait for another match.
pub struct Processes {
    allowed: Vec<Allowed>,
    timeout: Duration,
}

struct Allowed {
    program: Program,
    words: Vec<String>,
    idle: Idle,
    /// The temporary folder of a Python program, which holds our module and a copy of the source.
    folder: Option<Arc<TempDir>>,
}

impl Processes {
    /// Makes a launcher that does not allow any program yet.
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let seconds = settings.decimal(TIMEOUT, 0.01..=3600.0).map_err(flags::refused)?;
        Ok(Self {
            allowed: Vec::new(),
            timeout: Duration::from_secs_f64(seconds.unwrap_or(USUAL_TIMEOUT_SECONDS)),
        })
    }

    /// Makes a launcher that allows the programs among these works, which have no file of their own.
    pub fn for_works<'a>(
        settings: &Settings,
        works: impl IntoIterator<Item = &'a Work>,
    ) -> anyhow::Result<Self> {
        let mut processes = Self::new(settings)?;
        for program in works.into_iter().filter_map(Work::program) {
            processes.allow_python(program, Path::new("agent.py"))?;
        }
        Ok(processes)
    }

    /// Returns a launcher for the programs that the flags name, and the command's settings with
    /// their files read.
    pub fn of_flags(arguments: &ArgMatches) -> anyhow::Result<(Self, Settings)> {
        let mut settings = flags::settings(arguments)?;
        let mut processes = Self::new(&settings)?;
        for (key, command_key) in [(PROGRAM, COMMAND), (PLAYER, PLAYER_COMMAND)] {
            let path = settings
                .get(key)
                .filter(|&it| key == PROGRAM || flags::is_path(it) || files::is_link(it));
            let text = match (settings.get(command_key), path) {
                (Some(command), _) => processes.allow_command(command_key, command)?,
                (None, Some(path)) => processes.read(key, path)?,
                (None, None) => continue,
            };
            settings = settings.with_exact_file(key, &text);
        }
        Ok((processes, settings.without(&[COMMAND, PLAYER_COMMAND, TIMEOUT])))
    }

    /// Reads a program's file, allows the program and returns its text. A player may be a tree
    /// instead, which needs no process.
    fn read(&mut self, key: Key, path: &str) -> anyhow::Result<String> {
        let is_python = key == PROGRAM || path.to_lowercase().ends_with(".py");
        ensure!(
            !is_python || !files::is_link(path),
            "--{key} takes a file. A link never starts a program."
        );
        let tree = (!is_python).then(|| files::read_part(path, crate::sim::keys::TREE)).transpose();
        if let Some((_, tree)) =
            tree.with_context(|| format!("--{key} takes a tree, or a file whose name ends in .py"))?
        {
            ensure!(!tree.trim().is_empty(), "{path} is empty");
            return Ok(tree);
        }
        let source = files::read(path)?;
        ensure!(!source.trim().is_empty(), "{path} is empty");
        let program = Program::new(&format!("{}\n", source.trim_end()));
        self.allow_python(&program, Path::new(path))?;
        Ok(program.source().into())
    }

    /// Allows a Python program to be started. `path` is the file name that its tracebacks show.
    pub fn allow_python(&mut self, program: &Program, path: &Path) -> anyhow::Result<()> {
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join("source.txt");
        std::fs::write(folder.path().join("vivarium.py"), MODULE)?;
        std::fs::write(&copy, program.source())?;
        let start = format!("import sys; sys.path[0] = sys.argv.pop(1); {START_PYTHON}");
        let paths = [folder.path(), &copy, path].map(|it| it.display().to_string());
        let words =
            ["python3".into(), "-B".into(), "-c".into(), start].into_iter().chain(paths).collect();
        self.allow(program.clone(), words, Some(folder.into()))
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
        folder: Option<Arc<TempDir>>,
    ) -> anyhow::Result<()> {
        // Each process is in a group of its own, which Ctrl-C does not reach.
        interruption::catch()?;
        self.allowed.push(Allowed { program, words, idle: Idle::default(), folder });
        Ok(())
    }
}

impl Launcher for Processes {
    fn launch(&self, program: &Program, seat: usize) -> Result<Box<dyn Process>, Failure> {
        let Some(Allowed { words, idle, folder, .. }) =
            self.allowed.iter().find(|it| it.program == *program)
        else {
            return NoPrograms.launch(program, seat);
        };
        let start = || {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]).env("PYTHONHASHSEED", "0");
            Running::start(command, self.timeout, folder.is_some()).map_err(|error| {
                match error.kind() {
                    std::io::ErrorKind::NotFound if folder.is_some() => {
                        phrase!("no-python-on-path")
                    }
                    _ => {
                        phrase!("program-cannot-start", name = words[0], cause = error.to_string())
                    }
                }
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
