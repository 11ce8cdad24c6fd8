//! Reading experiments' CSVs back, to join ranges of seeds that were played apart.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};

use super::files;
use crate::experiment::{
    CSV_COLUMNS, Condition, Experiment, MAX_CONDITIONS, Outcome, Preset, Results,
};
use crate::format::without_mark;
use crate::named::Named;

#[derive(Default)]
struct Joined {
    preset: Option<Preset>,
    /// The words of each, and those of its baseline.
    conditions: Vec<[String; 2]>,
    outcomes: Vec<BTreeMap<u32, Outcome>>,
}

pub fn join<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> anyhow::Result<Results> {
    let mut joined = Joined::default();
    for path in paths {
        joined
            .read(without_mark(&files::read(path)?))
            .with_context(|| path.display().to_string())?;
    }
    let preset = joined.preset.context("these files hold no match")?;
    let condition = |(index, [words, baseline]): (usize, &[String; 2])| {
        let baseline = joined.conditions.iter().position(|[other, _]| other == baseline);
        Condition::unplayable(words, baseline.unwrap_or(index))
    };
    let conditions = joined.conditions.iter().enumerate().map(condition).collect();
    let seeds = || joined.outcomes.iter().flat_map(BTreeMap::keys).copied();
    let experiment = Experiment {
        preset,
        conditions,
        seeds: seeds().min().unwrap_or(0)..=seeds().max().unwrap_or(0),
    };
    Ok(Results {
        experiment,
        outcomes: joined.outcomes.iter().map(|it| it.values().copied().collect()).collect(),
    })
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
                self.add(std::array::from_fn(|column| &record[places[column]]))
                    .with_context(|| format!("line {line}"))?;
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        [preset, words, baseline, seed, won, score, crashes]: [&str; 7],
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
        let outcome =
            Outcome { seed, won, score: thousandths(score)?, crashes: thousandths(crashes)? };
        let names = [words, baseline].map(str::to_ascii_lowercase);
        let index = self
            .conditions
            .iter()
            .position(|[known, _]| *known == names[0])
            .unwrap_or(self.conditions.len());
        if index == self.conditions.len() {
            ensure!(index < MAX_CONDITIONS, "there are over {MAX_CONDITIONS} conditions");
            self.conditions.push(names);
            self.outcomes.push(BTreeMap::new());
        }
        // Ranges may overlap, since a match counts once; but it cannot have had two results.
        ensure!(
            *self.outcomes[index].entry(seed).or_insert(outcome) == outcome,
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
