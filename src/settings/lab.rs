//! The settings of the search lab.

use super::{Allowed, FileError, Given, Key, SettingError};
use crate::ai::search::Node;
use crate::base::geometry::{Cell, Grid};
use crate::base::named::Named;
use crate::tools::lab::{Algorithm, Board, BoardName, Method, Moves, Setup};

/// For each of two searches: its algorithm, heuristic, tie-break and weight.
pub const METHOD_KEYS: [[Key; 4]; 2] = [
    [Key::Algorithm, Key::Heuristic, Key::Ties, Key::Weight],
    [Key::Versus, Key::VersusHeuristic, Key::VersusTies, Key::VersusWeight],
];

pub fn lab_setup(given: &Given) -> Result<Setup, SettingError> {
    let text = given.file(Key::Board)?.unwrap_or(BoardName::Cup.name().into());
    let is_a_name =
        text.len() < 20 && text.chars().all(|sign| sign.is_ascii_alphabetic() || sign == '-');
    let board = match BoardName::from_name(&text) {
        Some(name) => name.load(),
        None if is_a_name => {
            return Err(given.refuse(Key::Board, Allowed::OneOf(BoardName::NAMES.to_vec())));
        }
        None => Board::read(&text)
            .map_err(|error| given.refuse_file(Key::Board, FileError::Map(error)))?,
    };
    let mut algorithms = [given.choice(Key::Algorithm)?.or(Some(Algorithm::AStar)), None];
    if given.get(Key::Versus).is_some_and(|name| !name.eq_ignore_ascii_case("none"))
        && !given.flag(Key::Quiz)?
    {
        algorithms[1] = given.choice(Key::Versus)?;
    }
    let wants_diagonals =
        Board::is_moving_ai(&text) || algorithms.contains(&Some(Algorithm::JumpPoints));
    let moves = given.choice(Key::Grid)?.unwrap_or(if wants_diagonals {
        Moves::Eight
    } else {
        Moves::Four
    });
    let ends = match [cell(given, Key::Start, board.grid)?, cell(given, Key::Goal, board.grid)?] {
        [Some(start), Some(goal)] => [start, goal],
        [start, goal] => {
            let usual = board.usual_ends();
            [start.unwrap_or(usual[0]), goal.unwrap_or(usual[1])]
        }
    };
    let methods = algorithms
        .into_iter()
        .flatten()
        .zip(METHOD_KEYS)
        .map(|(algorithm, keys)| method(given, keys, Method::new(algorithm, moves)));
    Ok(Setup { methods: methods.collect::<Result<_, _>>()?, board, moves, ends })
}

fn method(
    given: &Given,
    [_, heuristic, ties, weight]: [Key; 4],
    usual: Method,
) -> Result<Method, SettingError> {
    Ok(Method {
        heuristic: given.choice(heuristic)?.unwrap_or(usual.heuristic),
        ties: given.choice(ties)?.unwrap_or(usual.ties),
        weight: given
            .decimal(weight, 1.0..=10.0)?
            .map_or(usual.weight, |weight| (100.0 * weight).round() as u32),
        ..usual
    })
}

fn cell(given: &Given, key: Key, grid: Grid) -> Result<Option<Node>, SettingError> {
    given.read(key, Allowed::Cell(grid), |text| {
        let (x, y) = text.trim_matches(['(', ')', ' ']).split_once([',', ';', ' '])?;
        let cell = Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?);
        grid.contains(cell).then(|| grid.index(cell))
    })
}
