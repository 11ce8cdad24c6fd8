//! Reading a board: a Moving AI map, or bare rows such as `..#./.9..`.

use super::{Board, MAX_SIDE, WALL, WATER};
use crate::base::geometry::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapError {
    pub line: usize,
    pub fault: MapFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapFault {
    Empty,
    /// A format of Moving AI's other than `octile`.
    OtherType(String),
    /// The header lacks this line.
    Missing(&'static str),
    BadSide(String),
    RowCount {
        found: usize,
        wanted: usize,
    },
    RowLength {
        found: usize,
        wanted: usize,
    },
    UnknownSign(char),
    TerrainTooLarge,
    /// The queries for a map, rather than the map.
    IsScenario,
    /// A scenario's line is not its nine fields.
    NotAQuery,
    /// A scenario's line gives the first size, and the map has the second.
    OtherSize([Grid; 2]),
    Outside(crate::base::geometry::Cell, Grid),
}

impl MapFault {
    pub(super) fn at(self, line: usize) -> MapError {
        MapError { line, fault: self }
    }
}

/// The lines that hold anything, each with its number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..)
        .zip(text.trim_start_matches('\u{feff}').split(end).map(str::trim))
        .filter(|(_, line)| !line.is_empty())
}

type Row<'a> = (usize, &'a str);

impl Board {
    pub fn is_moving_ai(text: &str) -> bool {
        let first = lines(text).next().map(|(_, line)| key_and_value(line).0);
        first.is_some_and(|key| ["type", "height", "width"].contains(&&key[..]))
    }

    pub fn read(text: &str) -> Result<Self, MapError> {
        if let Some((line, _)) = lines(text).next().filter(|it| key_and_value(it.1).0 == "version")
        {
            return Err(MapFault::IsScenario.at(line));
        }
        let mut lines = lines(text);
        let header = Self::is_moving_ai(text).then(|| read_header(&mut lines)).transpose()?;
        let rows = lines.flat_map(|(number, line)| {
            line.split_terminator('/').map(move |row| (number, row.trim()))
        });
        let (first, height) = (rows.clone().next(), rows.clone().count());
        let grid = match (header, first) {
            (Some(grid), _) => grid,
            (None, Some((line, row))) => Grid {
                width: side(&row.chars().count().to_string(), line)?,
                height: side(&height.to_string(), line)?,
            },
            (None, None) => return Err(MapFault::Empty.at(1)),
        };
        if height != grid.height as usize {
            let last = rows.last().map_or(1, |(line, _)| line);
            return Err(MapFault::RowCount { found: height, wanted: grid.height as usize }.at(last));
        }
        let mut board = Self { grid, costs: Vec::new() };
        rows.into_iter().try_for_each(|row| board.read_row(row))?;
        Ok(board)
    }

    fn read_row(&mut self, (line, row): Row) -> Result<(), MapError> {
        let (found, wanted) = (row.chars().count(), self.grid.width as usize);
        if found != wanted {
            return Err(MapFault::RowLength { found, wanted }.at(line));
        }
        for sign in row.chars() {
            self.costs.push(match sign.to_ascii_uppercase() {
                '.' | '1' | 'G' | 'S' => 1,
                '#' | '@' | 'O' | 'T' => WALL,
                'W' => WATER,
                '2'..='9' if self.can_have_terrain() => sign as u8 - b'0',
                '2'..='9' => return Err(MapFault::TerrainTooLarge.at(line)),
                _ => return Err(MapFault::UnknownSign(sign).at(line)),
            });
        }
        Ok(())
    }

    pub fn write(&self) -> String {
        let sign = |&cost: &u8| {
            if cost == WATER { 'W' } else { char::from(b"#.23456789"[usize::from(cost)]) }
        };
        self.costs
            .chunks(self.grid.width as usize)
            .flat_map(|row| row.iter().map(sign).chain(['\n']))
            .collect()
    }
}

fn key_and_value(line: &str) -> (String, &str) {
    let (key, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    (key.to_ascii_lowercase(), value.trim())
}

fn side(value: &str, line: usize) -> Result<i32, MapError> {
    let side = value.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side.ok_or_else(|| MapFault::BadSide(value.into()).at(line))
}

fn read_header<'a>(lines: &mut impl Iterator<Item = Row<'a>>) -> Result<Grid, MapError> {
    let (mut width, mut height, mut last) = (None, None, 1);
    for (number, line) in lines {
        let (key, value) = key_and_value(line);
        last = number;
        match &key[..] {
            "type" if value.eq_ignore_ascii_case("octile") => {}
            "type" => return Err(MapFault::OtherType(value.into()).at(number)),
            "width" => width = Some(side(value, number)?),
            "height" => height = Some(side(value, number)?),
            "map" => {
                let missing = |name| MapFault::Missing(name).at(number);
                return Ok(Grid {
                    width: width.ok_or(missing("width"))?,
                    height: height.ok_or(missing("height"))?,
                });
            }
            _ => break,
        }
    }
    Err(MapFault::Missing("map").at(last))
}
