//! Reading a Moving AI scenario: queries on one map, each with its known length.

use super::board_file::lines;
use super::{MapError, MapFault};
use crate::ai::search::Node;
use crate::base::geometry::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub ends: [Node; 2],
    /// The length of the shortest path. It is `None` if there is no path, which the files write as 0.
    pub length: Option<f64>,
}

impl Query {
    /// Says whether this length matches the known one, allowing for the rounding in the files.
    pub fn agrees_with(&self, length: Option<f64>) -> bool {
        self.length
            .zip(length)
            .map_or(self.length == length, |(known, found)| (known - found).abs() <= 0.0051)
    }
}

/// The name of the map in each line is ignored, since it is often wrong; its size is checked.
pub fn read_scenario(text: &str, grid: Grid) -> Result<Vec<Query>, MapError> {
    let rows = lines(text).skip_while(|(_, line)| line.to_ascii_lowercase().starts_with("version"));
    // Version 0 has no first line, or says so, and does not give the map's size.
    let version = lines(text).next().and_then(|(_, line)| {
        Some(
            line.to_ascii_lowercase()
                .strip_prefix("version")?
                .trim_start_matches([' ', '\t', ',', ';'])
                .starts_with('0'),
        )
    });
    let queries =
        rows.map(|(number, line)| query(line, grid, version).map_err(|fault| fault.at(number)));
    let queries: Vec<Query> = queries.collect::<Result<_, _>>()?;
    if queries.is_empty() { Err(MapFault::Empty.at(1)) } else { Ok(queries) }
}

/// `is_version_0` is `None` if the file does not say.
fn query(line: &str, grid: Grid, is_version_0: Option<bool>) -> Result<Query, MapFault> {
    // A comma is a decimal one, unless nothing else parts the fields.
    let is_csv = line.matches(',').count() >= 6;
    let fields =
        line.split(|sign: char| sign.is_whitespace() || sign == ';' || (is_csv && sign == ','));
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
    // Counted from the end, because the map's name may hold spaces.
    let [_, _, ref size @ .., x, y, goal_x, goal_y, length] = fields[..] else {
        return Err(MapFault::NotAQuery);
    };
    let cell = |x: &str, y: &str| {
        x.parse().ok().zip(y.parse().ok()).map(Cell::from).ok_or(MapFault::NotAQuery)
    };
    if !is_version_0.unwrap_or(size.len() < 2) {
        let [.., width, height] = size else { return Err(MapFault::NotAQuery) };
        let Cell { x: width, y: height } = cell(width, height)?;
        if (Grid { width, height }) != grid {
            return Err(MapFault::OtherSize([Grid { width, height }, grid]));
        }
    }
    let node = |cell| {
        if grid.contains(cell) { Ok(grid.index(cell)) } else { Err(MapFault::Outside(cell, grid)) }
    };
    let ends = [node(cell(x, y)?)?, node(cell(goal_x, goal_y)?)?];
    let length: f64 = length
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite() && *it >= 0.0)
        .ok_or(MapFault::NotAQuery)?;
    Ok(Query { ends, length: (length > 0.0 || ends[0] == ends[1]).then_some(length) })
}
