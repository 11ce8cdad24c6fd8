//! The search lab: a board that a person paints, and the searches that can be tried on it.

mod audit;
mod board;
mod board_file;
mod boards;
#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod consultation;
mod controls;
mod diagram;
pub mod game_tree;
pub mod graph;
mod heuristic;
pub mod mdp;
mod method;
pub mod own;
mod quiz;
mod scenario;
pub mod screen;
pub mod settings;
mod terrain;
#[cfg(test)]
mod tests;
mod walkthrough;
mod words;
mod worksheet;

pub use audit::Audit;
pub use board::{Board, MAX_SIDE, MAX_TERRAIN_SIDE, WALL, WATER};
pub use board_file::{MapError, MapFault};
pub use boards::BoardName;
pub use diagram::diagram;
pub use heuristic::Heuristic;
pub use method::{Algorithm, Caveat, Method, Verdict};
pub use quiz::{Answer, Quiz};
pub use scenario::{Query, read_scenario};
pub use terrain::{Moves, Terrain};

use crate::ai::search::Node;
use crate::base::format::without_mark;
use crate::base::language::Worded;
use crate::sim::Games;
use crate::sim::program::Program;
use crate::ui::{Claim, Colour, Evidence, Feature, FileKind, OpenedFile, opener};

pub const NAME: &str = "search";
const SEARCHED: Colour = Colour::rgb(0x4aa3ff);
const PATH: Colour = Colour::rgb(0xffd60a);
const LAKE: Colour = Colour::rgb(0x14507a);
const MUD: Colour = Colour::rgb(0xb07a35);
const OVERESTIMATE: Colour = Colour::rgb(0xff9f43);
const INCONSISTENT: Colour = Colour::rgb(0x3fe0e0);

pub fn feature() -> Feature {
    Feature {
        keys: settings::KEYS,
        implied_by: &[settings::BOARD],
        screen: Some(opener::<screen::Lab>()),
        file: Some(FileKind { key: settings::BOARD, claim }),
        ..Feature::named(NAME)
    }
}

fn claim(file: &OpenedFile, _: &str, _: &Games) -> Option<Claim> {
    let evidence = if without_mark(&file.text).starts_with(['{', '<']) {
        return None;
    } else if file.ends_with(".map") || file.ends_with(".scen") {
        Evidence::Ending
    } else if Board::is_moving_ai(&file.text) {
        Evidence::Content
    } else if file.ends_with(".txt") {
        Evidence::Possible
    } else {
        return None;
    };
    let tab = Board::read(&file.text).map(|_| NAME).map_err(|error| error.phrase());
    Some(Claim { evidence, tab })
}

/// Everything that decides what the lab shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub board: Board,
    pub moves: Moves,
    /// The start and the goal.
    pub ends: [Node; 2],
    /// The search methods: one, or two to be shown side by side.
    pub methods: Vec<Method>,
    /// A student's program, which takes the place of the second method.
    pub program: Option<Program>,
}
