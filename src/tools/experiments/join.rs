//! Reading experiments' CSVs back, to join ranges of seeds that were played apart.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use itertools::Itertools;

use super::Preset;
use crate::base::named::Named;
use crate::cli::{files, warn};
use crate::sim::Games;
use crate::sim::experiment::{
    CSV_COLUMNS, Condition, Experiment, FIRST_OWN_COLUMN, MAX_CONDITIONS, Measurement, Results,
};
use crate::tools::experiments::Settings;

/// The largest CSV that is read, which is far more than the largest experiment writes.
const MOST_BYTES: usize = 256_000_000;

#[derive(Default)]
struct Joined {
    preset: Option<Preset>,
    /// The name of every measure that some game reports in a column of its own.
    own_columns: Vec<&'static str>,
    series: Vec<Series>,
}

/// The matches of one condition.
struct Series {
    words: String,
    baseline: String,
    tree: String,
    measurements: BTreeMap<u32, Measurement>,
}

pub fn join<'a>(
    paths: impl Iterator<Item = &'a PathBuf>,
    games: &Games,
) -> anyhow::Result<Results> {
    let measures = games.0.iter().flat_map(|game| game.measures(&Settings::default()));
    let own_columns = measures.filter(|it| it.has_column).map(|it| it.name).unique().collect();
    let mut joined = Joined { own_columns, ..Joined::default() };
    for path in paths {
        // The CSV reader's line numbers are one short after a CRLF.
        let text = files::read_up_to(path, MOST_BYTES)?.replace("\r\n", "\n");
        joined
            .read(text.trim_start_matches(['\u{feff}', '\n', ' ']).trim_end_matches([' ', '\t']))
            .with_context(|| path.display().to_string())?;
    }
    let (preset, mut series) = (joined.preset.context("these files hold no match")?, joined.series);
    // Each baseline heads its group, even if a spreadsheet has sorted the lines.
    let groups = Vec::from_iter(series.iter().map(|it| it.baseline.clone()));
    series.sort_by_key(|it| {
        (groups.iter().position(|group| *group == it.baseline), it.words != it.baseline)
    });
    let condition = |(index, it): (usize, &Series)| {
        let baseline = series.iter().position(|other| other.words == it.baseline);
        let mut condition =
            Condition::unplayable(&it.words, &it.tree, baseline.unwrap_or(index), games);
        condition.published = preset.published(&it.words);
        condition
    };
    let seeds = || series.iter().flat_map(|it| it.measurements.keys()).copied();
    let experiment = Experiment {
        name: preset.name(),
        own_files: Settings::default(),
        conditions: series.iter().enumerate().map(condition).collect(),
        seeds: seeds().min().unwrap_or(0)..=seeds().max().unwrap_or(0),
    };
    let measurements =
        series.into_iter().map(|it| it.measurements.into_values().collect()).collect();
    Ok(Results { experiment, measurements })
}

impl Joined {
    /// A spreadsheet may have saved it with semicolons or tabs, and decimal commas.
    fn read(&mut self, text: &str) -> anyhow::Result<()> {
        let separator = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .trim(csv::Trim::All)
            .flexible(true)
            .from_reader(text.as_bytes());
        let header = reader.headers()?.clone();
        let place = |name| {
            header
                .iter()
                .position(|it| it.eq_ignore_ascii_case(name))
                .with_context(|| format!("it has no column “{name}”"))
        };
        let places: Vec<usize> = CSV_COLUMNS.into_iter().map(place).collect::<Result<_, _>>()?;
        let own_places: Vec<(&str, usize)> =
            self.own_columns.iter().filter_map(|&name| Some((name, place(name).ok()?))).collect();
        for record in reader.records() {
            let record = record?;
            let line = record.position().map_or(0, csv::Position::line);
            if record.iter().any(|cell| !cell.is_empty()) {
                ensure!(
                    record.len() == header.len(),
                    "line {line} has {} cells, and the header {}",
                    record.len(),
                    header.len()
                );
                let own = own_places.iter().map(|&(name, place)| (name, &record[place]));
                self.add(std::array::from_fn(|column| &record[places[column]]), own)
                    .with_context(|| format!("line {line}"))?;
            }
        }
        if !text.ends_with(['\n', '\r']) {
            // By now, only the last cell can be cut short.
            // Some programs save whole files with no final line break.
            let is_empty =
                |line: Option<&str>| line.is_some_and(|line| line.ends_with(char::from(separator)));
            let is_lacking = is_empty(text.lines().last()) && !is_empty(text.lines().nth_back(1));
            ensure!(!is_lacking && !text.ends_with('.'), "its last line is cut off");
            warn(
                "A file ends without a line break. If it was cut off, its very last figure may be short.",
            );
        }
        Ok(())
    }

    fn add<'a>(
        &mut self,
        [preset, words, baseline, tree, seed, won, score]: [&str; FIRST_OWN_COLUMN],
        own: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> anyhow::Result<()> {
        let preset = Preset::from_name(preset)
            .with_context(|| format!("there is no experiment “{preset}”"))?;
        let first = *self.preset.get_or_insert(preset);
        ensure!(first == preset, "{} cannot be joined to {}", preset.name(), first.name());
        let won = match thousandths(won)? {
            won @ (None | Some(0 | 1000)) => won.map(|won| won > 0),
            _ => bail!("won must be 0 or 1"),
        };
        let seed = seed.parse().ok().with_context(|| format!("“{seed}” is not a seed"))?;
        let mut measurement =
            Measurement { seed, won, score: thousandths(score)?, own: Vec::new() };
        for (name, cell) in own {
            measurement.own.extend(thousandths(cell)?.map(|figure| (name.into(), figure)));
        }
        let [words, baseline, tree] = [words, baseline, tree]
            .map(|cell| Vec::from_iter(cell.split_whitespace()).join(" ").to_ascii_lowercase());
        let count = self.series.len();
        let index = self.series.iter().position(|it| it.words == words).unwrap_or(count);
        if index == count {
            ensure!(index < MAX_CONDITIONS, "there are over {MAX_CONDITIONS} conditions");
            let (words, tree, measurements) = (words.clone(), tree.clone(), BTreeMap::new());
            self.series.push(Series { words, baseline, tree, measurements });
        }
        let series = &mut self.series[index];
        ensure!(series.tree == tree, "“{words}” was played with another tree elsewhere");
        // Ranges may overlap, since a match counts once; but it cannot have had two results.
        ensure!(
            *series.measurements.entry(seed).or_insert(measurement.clone()) == measurement,
            "seed {seed} of “{words}” has another result elsewhere"
        );
        Ok(())
    }
}

fn thousandths(cell: &str) -> anyhow::Result<Option<i64>> {
    if cell.is_empty() {
        return Ok(None);
    }
    let number = cell.replace(',', ".").parse::<f64>().ok().filter(|number| number.abs() < 1e9);
    Ok(Some((1000.0 * number.with_context(|| format!("“{cell}” is not a number"))?).round() as i64))
}
