//! Reads a grid world from text.

use std::ops::RangeInclusive;

use super::{GridWorld, LARGEST_REWARD, MOST_CELLS, Paid, Tile};
use crate::base::format::{number_in, with_plain_lines};
use crate::base::geometry::Grid;
use crate::base::language::{Phrase, quoted};
use crate::base::named::Named;
use crate::phrase;

const RULES: [&str; 5] = ["discount", "noise", "step", "cliff", "paid"];
/// The largest world needs about a tenth of this.
const MOST_BYTES: usize = 50_000;

impl GridWorld {
    /// Reads a world. The error names the line of the first mistake. A rule that is left out is as in
    /// the example at the top of this module, and a cliff then pays −100.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        if text.len() > MOST_BYTES {
            return Err(too_large());
        }
        let mut reader = Reader::default();
        for (line, written) in (1_usize..).zip(with_plain_lines(text).lines()) {
            reader.take(written.trim()).map_err(|fault| phrase!("at-line", line, fault))?;
        }
        match (reader.world.tiles.is_empty(), reader.has_start) {
            (true, _) => Err(phrase!("world-is-empty")),
            (_, false) => Err(phrase!("world-has-no-start")),
            _ => Ok(reader.world),
        }
    }

    /// Says whether a text looks like a grid world, even if it has mistakes.
    pub fn is_one(text: &str) -> bool {
        with_plain_lines(text).lines().take(100).any(|line| rule_in(line.trim()).is_some())
    }
}

struct Reader {
    world: GridWorld,
    has_start: bool,
    rules_seen: Vec<&'static str>,
}

impl Default for Reader {
    fn default() -> Self {
        let world = GridWorld {
            grid: Grid::square(0),
            tiles: Vec::new(),
            start: 0,
            discount: 0.9,
            noise: 0.2,
            step: 0.0,
            cliff: -100.0,
            paid: Paid::Leaving,
        };
        Self { world, has_start: false, rules_seen: Vec::new() }
    }
}

impl Reader {
    fn take(&mut self, line: &str) -> Result<(), Phrase> {
        let word = first_word(line);
        let is_a_word = word.chars().any(|sign| !"sScC".contains(sign)) && word.len() > 1;
        match rule_in(line) {
            _ if line.is_empty() => Ok(()),
            Some((rule, value)) => self.take_rule(rule, value),
            None if is_a_word => Err(phrase!(
                "world-unknown-rule",
                word = quoted(word),
                rules = Phrase::either(&RULES)
            )),
            None => self.take_row(&cells_in(line)),
        }
    }

    fn take_rule(&mut self, rule: &'static str, value: &str) -> Result<(), Phrase> {
        if self.rules_seen.contains(&rule) {
            return Err(phrase!("world-rule-twice", rule));
        }
        self.rules_seen.push(rule);

        let refuse =
            |allowed: Phrase| phrase!("not-allowed", found = quoted(value), allowed).at(rule);
        let number = |range: RangeInclusive<f64>| {
            let allowed = phrase!("allowed-decimal", min = range.start(), max = range.end());
            number_in(value).filter(|it| range.contains(it)).ok_or_else(|| refuse(allowed))
        };
        let world = &mut self.world;
        match rule {
            "discount" => world.discount = number(0.0..=1.0)?,
            "noise" => world.noise = number(0.0..=1.0)?,
            "step" => world.step = number(-LARGEST_REWARD..=LARGEST_REWARD)?,
            "cliff" => world.cliff = number(-LARGEST_REWARD..=LARGEST_REWARD)?,
            _ => {
                world.paid =
                    Paid::from_name(value).ok_or_else(|| refuse(Phrase::either(Paid::NAMES)))?
            }
        }
        Ok(())
    }

    fn take_row(&mut self, cells: &[&str]) -> Result<(), Phrase> {
        let world = &mut self.world;
        let (found, wanted) = (cells.len(), world.grid.width as usize);
        if world.tiles.len() + found > MOST_CELLS {
            return Err(too_large());
        }
        if world.grid.height > 0 && found != wanted {
            return Err(phrase!("world-row-length", found, wanted));
        }
        world.grid = Grid { width: found as i32, height: world.grid.height + 1 };
        for &cell in cells {
            world.tiles.push(match cell {
                "S" | "s" if self.has_start => return Err(phrase!("world-has-two-starts")),
                "S" | "s" => {
                    (world.start, self.has_start) = (world.tiles.len(), true);
                    Tile::Floor
                }
                "." => Tile::Floor,
                "#" => Tile::Wall,
                "C" | "c" => Tile::Cliff,
                _ => Tile::Exit(
                    number_in(cell).filter(|it| it.abs() <= LARGEST_REWARD).ok_or_else(|| {
                        phrase!("world-unknown-cell", cell = quoted(cell), most = LARGEST_REWARD)
                    })?,
                ),
            });
        }
        Ok(())
    }
}

fn too_large() -> Phrase {
    phrase!("world-too-large", most = MOST_CELLS)
}

fn first_word(line: &str) -> &str {
    line.split(|sign: char| !sign.is_alphabetic()).next().unwrap_or_default()
}

/// Splits a line such as `discount 0.9` or `Discount: 0.9` into the rule and its value.
fn rule_in(line: &str) -> Option<(&'static str, &str)> {
    let word = first_word(line);
    let rule = RULES.into_iter().find(|rule| rule.eq_ignore_ascii_case(word))?;
    Some((
        rule,
        line[word.len()..].trim_matches(|sign: char| sign.is_whitespace() || ":=,;".contains(sign)),
    ))
}

/// Splits a row into its cells. A comma separates cells only in a row that has no other separator,
/// since it may also be a decimal comma. A row with no exit needs no separators at all.
fn cells_in(row: &str) -> Vec<&str> {
    let is_separator = |sign: char| sign.is_whitespace() || sign == ';';
    let cells: Vec<&str> = if row.contains(is_separator) {
        row.split(is_separator).map(|cell| cell.trim_matches(',')).collect()
    } else if row.chars().all(|sign| ".#SsCc".contains(sign)) {
        row.matches(|_| true).collect()
    } else {
        row.split(',').collect()
    };
    cells.into_iter().filter(|cell| !cell.is_empty()).collect()
}
