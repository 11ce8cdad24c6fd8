//! `vivarium snake`: plays matches between agents.

use std::io::{Write, stdout};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::task::Poll;

use anyhow::ensure;
use clap::{ArgGroup, ArgMatches, Command};
use itertools::Itertools;

use super::records::by_name;
use super::settings::{DELAY, FOOD, LOSS, MESSAGES, PLAYER, SCENE, SIZE, SNAKES, TICKS};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::cli::programs::{self, Processes};
use crate::cli::{Output, Subcommand, flags, in_order, progress_bar, warn};
use crate::games::snake::scene::ShippedScene;
use crate::games::snake::settings::{BANDWIDTH, DEPTH, ROLLOUTS, SIGHT};
use crate::games::snake::{Match, Messages, Player, Setup, Summary, Team, write_log};
use crate::sim::experiment::{Stopped, play_tick};
use crate::sim::keys::{PROGRAM, SEED, SEEDS, TEAM};
use crate::sim::program::{Cast, play_out};
use crate::sim::{Configurable, Game, Games, Timeline, replay};

/// How many matches are played before their results are printed.
/// This keeps memory use low for any range of seeds.
const BATCH: usize = 256;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let bots: Vec<_> = Player::NAMES.iter().copied().filter(|&name| name != "human").collect();
    Command::new("snake")
        .about("Plays Snake, with a bot as the player")
        .args([
            flags::number(SEED, "The match to play [default: a random one]"),
            flags::seeds("Plays every seed from A to B, both included").conflicts_with("seed"),
            flags::choice(TEAM, "The agents' tree [default: thesis]", Team::NAMES),
            flags::choice(
                PLAYER,
                "Who plays red [default: nearest]. A tree's file, a trained snake's, a Python file, or one of",
                &bots,
            ),
            flags::choice(MESSAGES, "What agents tell each other [default: on]", Messages::NAMES),
            flags::number(LOSS, "Percent of messages lost [default: 0]"),
            flags::number(DELAY, "Ticks that a message takes [default: 0]"),
            flags::number(
                SIGHT,
                "Steps from its head within which an agent sees, or all [default: all]",
            ),
            flags::number(
                BANDWIDTH,
                "Messages that an agent may send in a tick, or all [default: all]",
            ),
            flags::number(
                DEPTH,
                "Ticks that minimax, expectimax and mcts look ahead, 1 to 8 [default: 3]",
            ),
            flags::number(ROLLOUTS, "Rollouts for each move of mcts, 1 to 10000 [default: 300]"),
            flags::rules(
                "Gives the reasoner team these rules: a file, a link in quotes, or a shipped name",
            ),
            flags::learnt("Has the team play what `vivarium learn` saved: a file, or a link in quotes"),
            flags::number(SIZE, "Cells along a side, 8 to 256 [default: 20]"),
            flags::number(SNAKES, "Snakes, the player included [default: 4, or 3 with no player]"),
            flags::number(FOOD, "Pieces of food [default: 5]"),
            flags::number(TICKS, "Length of a match [default: 360]"),
            flags::value(
                SCENE,
                "SCENE",
                format!(
                    "Plays a scene: a file, a link in quotes, or one of {}",
                    ShippedScene::all().map(|it| it.name).join(", ")
                ),
            ),
            flags::file("log", "Writes every tick of one match as JSON Lines"),
            flags::tree().conflicts_with("team"),
            flags::save(),
            flags::json("Prints a line of JSON for each match"),
        ])
        .args(programs::program_flags("Plays the team"))
        .arg(programs::player_command_flag())
        .group(ArgGroup::new("Agents").args([TEAM, PROGRAM, "command"]))
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let (processes, settings) = Processes::of_flags(arguments)?;
    let settings = flags::with_file_read(settings, SCENE)?;
    let setup = Match::read_setup(&settings, getrandom::u32()?, false).map_err(flags::refused)?;
    if let Some(doubt) = setup.rules.as_ref().and_then(|rules| rules.doubt()) {
        warn(format!("warning: --rules: {}", Lang::En.say(&doubt)));
    }
    let seeds =
        settings.seeds(SEEDS, u32::MAX).map_err(flags::refused)?.unwrap_or(setup.seed..=setup.seed);
    let mut report = Report::new(&setup, arguments.get_flag("json"));
    let first = Setup { seed: *seeds.start(), ..setup.clone() };
    for flag in ["log", "save"].into_iter().filter(|flag| arguments.contains_id(flag)) {
        ensure!(seeds.start() == seeds.end(), "--{flag} takes one seed, not a range");
    }
    let is_watched = seeds.start() == seeds.end() && setup.has_programs();
    let is_kept = is_watched || arguments.contains_id("log") || arguments.contains_id("save");
    match is_kept.then(|| play_and_save(arguments, first, &processes)).transpose()? {
        Some(summary) => report.add(&summary)?,
        None => play_all(&setup, seeds, &processes, &mut report)?,
    }
    report.finish()?;
    Ok(ExitCode::SUCCESS)
}

/// Writes the files before the report, since whoever reads the report may stop early. A match in
/// which a program fails is saved up to that tick.
fn play_and_save(
    arguments: &ArgMatches,
    setup: Setup,
    processes: &Processes,
) -> anyhow::Result<Summary> {
    let (log, save) =
        (Output::json(arguments, "log", "respawn")?, flags::replay_output(arguments)?);

    let mut timeline = Timeline::new(Match::new(setup.clone()));
    let played = play_out(&mut timeline, processes);
    programs::print_logs(timeline.answers());
    flags::check_ended(timeline.now().endless_loop())?;
    if played.is_ok() || timeline.has_history() {
        save.map_or(Ok(()), |save| save.write(replay::write(&timeline)))?;
    }
    played.map_err(|fault| flags::stopped(Stopped::Program { seed: setup.seed, fault }))?;
    let recorded = |game: &mut Match| timeline.orders()[game.tick() as usize].clone();
    log.map_or(Ok(()), |log| {
        log.write_with(|out| write_log(&mut Match::new(setup), recorded, out))
    })?;
    Ok(timeline.now().summary())
}

fn play_all(
    setup: &Setup,
    mut seeds: RangeInclusive<u32>,
    processes: &Processes,
    report: &mut Report,
) -> anyhow::Result<()> {
    let progress = progress_bar(u64::from(seeds.end() - seeds.start()) + 1);
    let play = |&seed: &u32| {
        let mut game = Match::new(Setup { seed, ..setup.clone() });
        let mut cast = Cast::default();
        while let Poll::Pending | Poll::Ready(false) =
            play_tick(&mut game, &mut cast, processes, seed)?
        {}
        progress.inc(1);
        Ok(game.summary())
    };
    while !seeds.is_empty() {
        let batch: Vec<u32> = seeds.by_ref().take(BATCH).collect();
        let summaries = in_order(&batch, play).map_err(flags::stopped)?;
        progress.suspend(|| summaries.iter().try_for_each(|summary| report.add(summary)))?;
    }
    progress.finish_and_clear();
    Ok(())
}

/// Prints each match as it comes and, for people, the totals.
struct Report {
    is_json: bool,
    has_player: bool,
    names: Vec<String>,
    matches: u64,
    wins: [u64; 3],
    points: Vec<i64>,
}

impl Report {
    fn new(setup: &Setup, is_json: bool) -> Self {
        let game = Match::new(setup.clone());
        let names = game.english_names();
        let has_player = game.world().player().is_some();
        Self { is_json, has_player, points: vec![0; names.len()], names, matches: 0, wins: [0; 3] }
    }

    fn add(&mut self, summary: &Summary) -> std::io::Result<()> {
        self.matches += 1;
        self.points
            .iter_mut()
            .zip(&summary.scores)
            .for_each(|(sum, &score)| *sum += i64::from(score));
        summary.winner.inspect(|&winner| self.wins[winner as usize] += 1);
        writeln!(stdout(), "{}", summary.line(&self.names, self.is_json))
    }

    fn finish(self) -> std::io::Result<()> {
        if self.matches > 1 && !self.is_json {
            let means =
                self.points.iter().map(|&sum| format!("{:.1}", sum as f64 / self.matches as f64));
            writeln!(
                stdout(),
                "\nMean of {} matches: {}",
                self.matches,
                by_name(&self.names, means)
            )?;
            if let team @ [_, _, ..] = &self.points[usize::from(self.has_player)..] {
                let mean =
                    team.iter().sum::<i64>() as f64 / (self.matches as f64 * team.len() as f64);
                writeln!(stdout(), "Mean of an agent: {mean:.1}")?;
            }
            if let [player, team, draws] = self.wins
                && player + team + draws > 0
            {
                writeln!(stdout(), "Wins: player {player}, team {team}, draws {draws}")?;
            }
        }
        Ok(())
    }
}
