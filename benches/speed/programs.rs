//! A trivial Python agent, beside a bare JSON echo of the same messages through a pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use vivarium::base::settings::Settings;
use vivarium::cli::programs::Processes;
use vivarium::games::snake::{Match, Setup};
use vivarium::sim::experiment::Trial;
use vivarium::sim::program::{Program, play_out};
use vivarium::sim::{Programmed, Timeline};

use crate::{median, micros, time};

const AGENT: &str = "def act(view): return ['right', 'down', 'left', 'up'][view.tick // 3 % 4]";
const ECHO: &str =
    "import json, sys\nfor line in sys.stdin: print(json.dumps(json.loads(line)), flush=True)";
const ROUNDS: usize = 7;

pub fn run() {
    let (program, mut processes) =
        (Program::new(AGENT), Processes::new(&Settings::default()).unwrap());
    processes.allow_python(&program, Path::new("agent.py")).unwrap();
    let setup = Setup { seed: 1, ticks: 3000, program: Some(program), ..Setup::default() };
    let mut timeline = Timeline::new(Match::new(setup.clone()));
    play_out(&mut timeline, &processes).unwrap();
    let mut messages = Vec::new();
    for tick in 0..setup.ticks {
        timeline.seek(tick);
        messages.extend(
            timeline
                .now()
                .exchanges()
                .iter()
                .map(|it| timeline.now().question(it.answer.seat) + "\n"),
        );
    }
    let agent = || time(|| Trial::new(Match::new(setup.clone()), 1).finish(&processes).unwrap());
    let (agents, echoes): (Vec<_>, Vec<_>) =
        (0..ROUNDS).map(|_| (agent(), echo(&messages))).unzip();
    let [agent, echo] = [agents, echoes].map(|times| micros(median(times)) / messages.len() as f64);
    println!(
        "µs a message: the agent, with its match, {agent:.1}; the echo {echo:.1}; {:.2} times",
        agent / echo
    );
}

fn echo(messages: &[String]) -> Duration {
    let mut python = Command::new("python3")
        .args(["-c", ECHO])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (python.stdin.take().unwrap(), BufReader::new(python.stdout.take().unwrap()));
    let mut exchange = |message: &String| {
        input.write_all(message.as_bytes()).unwrap();
        output.read_line(&mut String::new()).unwrap();
    };
    // Neither side's time includes starting Python.
    exchange(&messages[0]);
    let taken = time(|| messages.iter().for_each(exchange));
    drop(input);
    python.wait().unwrap();
    taken
}
