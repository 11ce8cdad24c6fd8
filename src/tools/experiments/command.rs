//! `vivarium experiment`: plays every condition on every seed, on all cores.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{anyhow, bail};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use indicatif::ProgressBar;

use super::join::join;
use super::words::{difference_words, estimate_words, headings};
use super::{COMPARE, EXPERIMENT, Preset};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::cli::programs::{self, Processes};
use crate::cli::{Output, Subcommand, flags, in_order, interruption, print_table, progress_bar};
use crate::say;
use crate::sim::Games;
use crate::sim::experiment::{CSV_COLUMNS, Experiment, Results, Row, Stopped};
use crate::sim::keys::{PLAYER, PROGRAM};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let names = format!("One of: {}", Preset::NAMES.join(", "));
    Command::new("experiment")
        .about("Compares conditions on paired seeds, with 95% intervals")
        .args([
        Arg::new(EXPERIMENT)
            .value_name("NAME")
            .required_unless_present_any(["compare", "join"])
            .help(names),
        flags::seeds("The seeds, both ends included [default: 1..400]"),
        flags::value(
            "compare",
            "CONDITION",
            "A condition of your own, such as \"team=expert loss=50\"; the first is the baseline",
        )
        .action(ArgAction::Append),
        flags::tree().help(
            "The tree that a condition calls tree=own; cooperation, teams and hex then measure it",
        ),
        flags::rules("The rules that a condition calls rules=own"),
        flags::learnt("The trained snake that a condition calls learnt=own"),
        flags::file("join", "Sums up these CSVs, from other ranges of seeds, instead of playing")
            .num_args(1..)
            .conflicts_with_all(["seeds", "compare", "tree", "rules", "learnt", PROGRAM, PLAYER, "command", "player-command"]),
        flags::value("threads", "N", "Uses this many threads [default: all cores]")
            .value_parser(value_parser!(u8).range(1..)),
        flags::file("csv", "Writes a line for each match"),
        flags::json("Prints a line of JSON for each condition"),
        flags::value(PLAYER, "FILE", "The tree, trained snake or Python file that a condition calls player=own"),
    ])
    .args(programs::program_flags("Plays the conditions that say program=own"))
    .arg(programs::player_command_flag())
}

fn run(arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    let csv = Output::csv(arguments, &CSV_COLUMNS[..2])?;
    let results = match arguments.get_many::<PathBuf>("join") {
        Some(paths) => join(paths, games)?,
        None => play_as_asked(arguments, games)?,
    };
    csv.map_or(Ok(()), |csv| csv.unless_interrupted().write(results.to_csv()))?;
    print(&results, arguments.get_flag("json"))?;
    Ok(interruption::exit_code())
}

fn play_as_asked(arguments: &ArgMatches, games: &Games) -> anyhow::Result<Results> {
    let conditions =
        Vec::from_iter(arguments.get_many::<String>("compare").into_iter().flatten().cloned());
    let (processes, settings) = Processes::of_flags(arguments)?;
    let settings = settings.with(COMPARE, conditions.join(";"));
    let worded = |error| anyhow!(Lang::En.say(&error));
    let preset: Option<Preset> = settings.choice(EXPERIMENT).map_err(worded)?;
    match (preset, settings.get(COMPARE)) {
        (None, None) => bail!("--compare is empty"),
        (Some(preset), Some(_)) if preset != Preset::Custom => {
            bail!("{} has its own conditions. Give it, or --compare.", preset.name())
        }
        _ => {}
    }
    let experiment = super::read(&settings, games).map_err(worded)?;
    for (key, _) in experiment.own_files.pairs() {
        anyhow::ensure!(
            experiment.conditions.iter().any(|it| it.uses_own(key)),
            "--{key} is given, but no condition says {key}=own"
        );
    }
    let threads = arguments.get_one::<u8>("threads").map_or(0, |&count| count.into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    interruption::catch()?;
    let progress = progress_bar(experiment.trials() as u64);
    let results = pool.install(|| play(experiment, &processes, &progress));
    progress.finish_and_clear();
    results.map_err(flags::stopped)
}

/// Measurements are gathered in the order of their trials, whichever thread played them.
/// After Ctrl-C, it gives those that it has.
pub fn play(
    experiment: Experiment,
    processes: &Processes,
    progress: &ProgressBar,
) -> Result<Results, Stopped> {
    let play = |&number: &usize| {
        let (condition, seed) = experiment.trial(number);
        progress.inc(1);
        let trial =
            (!interruption::has_come()).then(|| experiment.conditions[condition].trial(seed));
        // Ctrl-C ends a program in the middle of its match, which is not its fault.
        let measured = trial
            .map(|trial| trial.finish(processes))
            .filter(|it| it.is_ok() || !interruption::has_come());
        Ok(measured.transpose()?.map(|measurement| (condition, measurement)))
    };
    let measurements = in_order(&Vec::from_iter(0..experiment.trials()), play)?;
    let mut results = Results::new(experiment);
    for (condition, measurement) in measurements.into_iter().flatten() {
        results.measurements[condition].push(measurement);
    }
    Ok(results)
}

fn print(results: &Results, is_json: bool) -> anyhow::Result<()> {
    let (lang, rows) = (Lang::En, results.rows());
    if is_json {
        return rows
            .iter()
            .try_for_each(|row| Ok(writeln!(stdout(), "{}", serde_json::to_string(row)?)?));
    }
    let [wins, score] = headings(lang, &results.experiment.conditions);
    let own = results.own_measures();
    let mut headings = vec![
        say!(lang, "condition"),
        "Matches".into(),
        wins,
        "Difference".into(),
        score,
        "Difference".into(),
    ];
    headings.extend(own.iter().map(|measure| lang.say(&measure.heading())));
    headings.push(say!(lang, "in-thesis"));
    let cells = |row: &Row| {
        let whole = |parts: [String; 2]| parts.join(" ").trim().to_owned();
        let mut cells = vec![
            row.condition.clone(),
            row.matches.to_string(),
            whole(estimate_words(lang, row.win_rate, 100.0)),
            whole(difference_words(lang, row.win_rate_difference, 100.0)),
            whole(estimate_words(lang, row.score, 1.0)),
            whole(difference_words(lang, row.score_difference, 1.0)),
        ];
        for measure in &own {
            cells.push(
                row.estimate(measure.name).map_or(String::new(), |it| lang.fixed(it.mean, 2)),
            );
        }
        cells.push(row.thesis.map_or(String::new(), |it| lang.fixed(it, 1)));
        cells
    };
    print_table(&headings, &Vec::from_iter(rows.iter().map(cells)))?;
    let note = "Brackets are 95% intervals. A difference is from the nearest row above that has none, seed by seed.";
    Ok(writeln!(stdout(), "\n{note}")?)
}
