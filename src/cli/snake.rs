//! `vivarium snake`: plays matches between agents.

use std::fs::File;
use std::io::{BufWriter, Write, stdout};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{ArgMatches, Command};
use rayon::prelude::*;

use super::{flags, progress_bar};
use crate::game::Game;
use crate::language::Lang;
use crate::named::Named;
use crate::settings::{Key, snake_setup};
use crate::snake::rules::Winner;
use crate::snake::{Match, Messages, Player, SceneName, Setup, Summary, Team, write_log};

/// Matches played between two prints, so that any range of seeds needs little memory.
const BATCH: usize = 256;

pub fn command() -> Command {
    let stand_ins: Vec<_> = Player::names().into_iter().filter(|&name| name != "human").collect();
    Command::new("snake").about("Plays Snake, with a stand-in for the player").args([
        flags::number(Key::Seed, "The match to play [default: a random one]"),
        flags::value("seeds", "A..B", "Plays every seed from A to B, both included")
            .conflicts_with("seed"),
        flags::choice(Key::Team, "The agents' tree [default: thesis]", &Team::names()),
        flags::choice(Key::Player, "Who plays red [default: nearest]", &stand_ins),
        flags::choice(
            Key::Messages,
            "What agents tell each other [default: on]",
            &Messages::names(),
        ),
        flags::number(Key::Loss, "Percent of messages lost [default: 0]"),
        flags::number(Key::Delay, "Ticks that a message takes [default: 0]"),
        flags::number(Key::Size, "Cells along a side, 8 to 256 [default: 20]"),
        flags::number(Key::Snakes, "Snakes, the player included [default: 4, or 3 with no player]"),
        flags::number(Key::Food, "Pieces of food [default: 5]"),
        flags::number(Key::Ticks, "Length of a match [default: 360]"),
        flags::choice(Key::Scene, "Starts from a staged position", &SceneName::names()),
        flags::file("log", "Writes every tick of one match as JSON Lines"),
        flags::json("Prints a line of JSON for each match"),
    ])
}

pub fn run(arguments: &ArgMatches) -> anyhow::Result<ExitCode> {
    let setup =
        snake_setup(&flags::given(arguments), getrandom::u32()?, false).map_err(flags::refused)?;
    let seeds = flags::seeds(arguments)?.unwrap_or(setup.seed..=setup.seed);
    let mut report = Report::new(&setup, arguments.get_flag("json"));
    if let Some(path) = arguments.get_one::<PathBuf>("log") {
        ensure!(seeds.start() == seeds.end(), "--log takes one seed, not a range");
        let mut game = Match::new(Setup { seed: *seeds.start(), ..setup });
        File::create(path)
            .and_then(|file| write_log(&mut game, Match::decide, BufWriter::new(file)))
            .with_context(|| format!("cannot write {}", path.display()))?;
        report.add(&game.summary())?;
    } else {
        play_all(&setup, seeds, &mut report)?;
    }
    report.finish()?;
    Ok(ExitCode::SUCCESS)
}

fn play_all(
    setup: &Setup,
    mut seeds: RangeInclusive<u32>,
    report: &mut Report,
) -> anyhow::Result<()> {
    let progress = progress_bar(u64::from(seeds.end() - seeds.start()) + 1);
    let play = |&seed: &u32| {
        let mut game = Match::new(Setup { seed, ..setup.clone() });
        game.play_to_end();
        progress.inc(1);
        game.summary()
    };
    while !seeds.is_empty() {
        let batch: Vec<u32> = seeds.by_ref().take(BATCH).collect();
        let summaries: Vec<Summary> = batch.par_iter().map(play).collect();
        progress.suspend(|| summaries.iter().try_for_each(|summary| report.add(summary)))?;
    }
    progress.finish_and_clear();
    Ok(())
}

/// Prints each match as it comes and, for people, the totals.
struct Report {
    is_json: bool,
    names: Vec<String>,
    matches: u64,
    wins: [u64; 3],
    points: Vec<i64>,
}

impl Report {
    fn new(setup: &Setup, is_json: bool) -> Self {
        let game = Match::new(setup.clone());
        let seats = 0..game.world().snakes().len();
        let names: Vec<String> = seats.map(|seat| Lang::En.snake_name(&game, seat)).collect();
        Self { is_json, points: vec![0; names.len()], names, matches: 0, wins: [0; 3] }
    }

    fn add(&mut self, summary: &Summary) -> std::io::Result<()> {
        if self.is_json {
            return writeln!(stdout(), "{}", serde_json::to_string(summary)?);
        }
        self.matches += 1;
        self.points
            .iter_mut()
            .zip(&summary.scores)
            .for_each(|(sum, &score)| *sum += i64::from(score));
        summary.winner.inspect(|&winner| self.wins[winner as usize] += 1);
        let verdict = match summary.winner {
            Some(Winner::Player) => "; the player wins",
            Some(Winner::Team) => "; the team wins",
            Some(Winner::Draw) => "; a draw",
            None => "",
        };
        let scores = self.by_name(summary.scores.iter().map(i32::to_string));
        writeln!(stdout(), "Seed {}: {scores}{verdict}", summary.seed)
    }

    fn finish(self) -> std::io::Result<()> {
        if self.matches > 1 {
            let means =
                self.points.iter().map(|&sum| format!("{:.1}", sum as f64 / self.matches as f64));
            writeln!(stdout(), "\nMean of {} matches: {}", self.matches, self.by_name(means))?;
            if let [player, team, draws] = self.wins
                && player + team + draws > 0
            {
                writeln!(stdout(), "Wins: player {player}, team {team}, draws {draws}")?;
            }
        }
        Ok(())
    }

    fn by_name(&self, values: impl Iterator<Item = String>) -> String {
        let pairs = self.names.iter().zip(values).map(|(name, value)| format!("{name} {value}"));
        pairs.collect::<Vec<_>>().join(", ")
    }
}
