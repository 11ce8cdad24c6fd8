//! The settings of the search lab.

use super::{Algorithm, Board, BoardName, Method, Moves, Setup};
use crate::ai::search::Node;
use crate::base::geometry::{Cell, Grid};
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::phrase;
use crate::sim::keys::PROGRAM;
use crate::sim::program::Program;
use crate::ui::keys::QUIZ;

pub const BOARD: Key = "board";
pub const GRID: Key = "grid";
pub const START: Key = "start";
pub const GOAL: Key = "goal";

/// The settings of one search.
#[derive(Clone, Copy)]
pub struct MethodKeys {
    pub algorithm: Key,
    pub heuristic: Key,
    pub ties: Key,
    pub weight: Key,
}

pub const FIRST: MethodKeys =
    MethodKeys { algorithm: "algorithm", heuristic: "heuristic", ties: "ties", weight: "weight" };
pub const VERSUS: MethodKeys = MethodKeys {
    algorithm: "versus",
    heuristic: "versus-heuristic",
    ties: "versus-ties",
    weight: "versus-weight",
};

pub const KEYS: &[Key] = &[
    BOARD,
    GRID,
    START,
    GOAL,
    FIRST.algorithm,
    FIRST.heuristic,
    FIRST.ties,
    FIRST.weight,
    VERSUS.algorithm,
    VERSUS.heuristic,
    VERSUS.ties,
    VERSUS.weight,
    QUIZ,
    PROGRAM,
];

const USUAL_BOARD: BoardName = BoardName::Cup;

impl Setup {
    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        let text = settings.file(BOARD)?.unwrap_or(USUAL_BOARD.name().into());
        let is_a_name =
            text.len() < 20 && text.chars().all(|sign| sign.is_ascii_alphabetic() || sign == '-');
        let board = match BoardName::from_name(&text) {
            Some(name) => name.load(),
            None if is_a_name => {
                return Err(settings.refuse(BOARD, Allowed::OneOf(BoardName::NAMES.to_vec())));
            }
            None => Board::read(&text).map_err(|error| settings.refuse_file(BOARD, &error))?,
        };
        let has_rival =
            settings.get(VERSUS.algorithm).is_some_and(|name| !name.eq_ignore_ascii_case("none"));
        let program = Program::asked_for(settings, PROGRAM)?
            .filter(|_| !settings.flag(QUIZ).unwrap_or(false));
        let rival = if has_rival && !settings.flag(QUIZ)? && program.is_none() {
            settings.choice(VERSUS.algorithm)?
        } else {
            None
        };
        let algorithms = [settings.choice(FIRST.algorithm)?.or(Some(Algorithm::AStar)), rival];
        let wants_diagonals =
            Board::is_moving_ai(&text) || algorithms.contains(&Some(Algorithm::JumpPoints));
        let moves = settings.choice(GRID)?.unwrap_or(if wants_diagonals {
            Moves::Eight
        } else {
            Moves::Four
        });
        let ends = match [cell(settings, START, board.grid)?, cell(settings, GOAL, board.grid)?] {
            [Some(start), Some(goal)] => [start, goal],
            [start, goal] => {
                let usual = board.usual_ends();
                [start.unwrap_or(usual[0]), goal.unwrap_or(usual[1])]
            }
        };
        let searches = algorithms.into_iter().flatten().zip([FIRST, VERSUS]);
        let methods = searches
            .map(|(algorithm, keys)| read_method(settings, keys, Method::new(algorithm, moves)));
        Ok(Self { methods: methods.collect::<Result<_, _>>()?, board, moves, ends, program })
    }
}

pub(super) fn read_method(
    settings: &Settings,
    keys: MethodKeys,
    usual: Method,
) -> Result<Method, SettingError> {
    let weight = settings.decimal(keys.weight, 1.0..=10.0)?;
    Ok(Method {
        heuristic: settings.choice(keys.heuristic)?.unwrap_or(usual.heuristic),
        ties: settings.choice(keys.ties)?.unwrap_or(usual.ties),
        weight: weight.map_or(usual.weight, |weight| (100.0 * weight).round() as u32),
        ..usual
    })
}

fn cell(settings: &Settings, key: Key, grid: Grid) -> Result<Option<Node>, SettingError> {
    let allowed = phrase!("allowed-cell", width = grid.width, height = grid.height);
    settings.read(key, Allowed::Described(allowed), |text| {
        let (x, y) = text.trim_matches(['(', ')', ' ']).split_once([',', ';', ' '])?;
        let cell = Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?);
        grid.contains(cell).then(|| grid.index(cell))
    })
}

/// The board, by its name or already packed, and its two ends.
pub(super) fn write_board(board: &Board, ends: [Node; 2]) -> Settings {
    let settings = match BoardName::of(board) {
        Some(name) => Settings::default().with_unless(BOARD, name.name(), USUAL_BOARD.name()),
        None => Settings::default().with_file(BOARD, &board.write()).packed(),
    };
    let [start, goal] =
        ends.map(|node| board.grid.cell(node)).map(|cell| format!("{},{}", cell.x, cell.y));
    if ends == board.usual_ends() { settings } else { settings.with(START, start).with(GOAL, goal) }
}

pub(super) fn write_methods(methods: &[Method], moves: Moves) -> Settings {
    let has_jumps = methods.iter().any(|method| method.algorithm == Algorithm::JumpPoints);
    let grid = Settings::default()
        .with(GRID, if moves == Moves::Four && !has_jumps { "" } else { moves.name() });
    methods.iter().zip([FIRST, VERSUS]).fold(grid, |settings, (method, keys)| {
        settings.with_all(write_method(keys, *method, Method::new(Algorithm::AStar, moves)))
    })
}

/// Leaves out whatever is as in the `usual` method. The second search always names its algorithm.
pub(super) fn write_method(keys: MethodKeys, method: Method, usual: Method) -> Settings {
    let is_usual = keys.algorithm == FIRST.algorithm && method.algorithm == usual.algorithm;
    let weight = |method: Method| f64::from(method.weight) / 100.0;
    Settings::default()
        .with(keys.algorithm, if is_usual { "" } else { method.algorithm.name() })
        .with_unless(keys.heuristic, method.heuristic.name(), usual.heuristic.name())
        .with_unless(keys.ties, method.ties.name(), usual.ties.name())
        .with_unless(keys.weight, weight(method), weight(usual))
}
