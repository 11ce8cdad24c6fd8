//! Why a scene is refused.

use crate::base::format::JsonError;
use crate::base::geometry::Cell;
use crate::base::language::{Phrase, Worded};
use crate::base::settings::SettingError;
use crate::games::snake::rules::{SketchFault, Walls};
use crate::games::snake::scene::{LENGTH, SIZES, SnakeColour};
use crate::phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum SceneError {
    Json(JsonError),
    RowCount(usize),
    RowLength {
        row: i32,
        found: usize,
        wanted: usize,
    },
    Sketch(Cell, SketchFault),
    TooLargeForWalls,
    WallOnStart(Cell, SnakeColour),
    FoodOnStart(Cell, SnakeColour),
    SharedStart(Cell),
    NoRoom {
        food: usize,
        room: usize,
    },
    GoalWithoutPlayer,
    Setting(SettingError),
    /// The value at this place in the file.
    Value(String, Phrase),
}

impl SceneError {
    /// The cell at fault, if one is.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Sketch(cell, _)
            | Self::WallOnStart(cell, _)
            | Self::FoodOnStart(cell, _)
            | Self::SharedStart(cell) => Some(cell),
            Self::Json(_)
            | Self::Setting(_)
            | Self::RowCount(_)
            | Self::RowLength { .. }
            | Self::TooLargeForWalls
            | Self::NoRoom { .. }
            | Self::GoalWithoutPlayer
            | Self::Value(..) => None,
        }
    }
}

impl From<JsonError> for SceneError {
    fn from(error: JsonError) -> Self {
        Self::Json(error)
    }
}

/// Rows and columns are counted from 1, as a person reading the file would.
impl Worded for SceneError {
    fn phrase(&self) -> Phrase {
        let name = |&colour: &SnakeColour| Phrase::label("snake-colour", colour);
        let fault = match self {
            Self::Json(error) => error.phrase(),
            Self::Setting(error) => error.phrase(),
            Self::RowCount(found) => {
                phrase!("scene-rows", found, min = SIZES.start(), max = SIZES.end())
            }
            Self::RowLength { row, found, wanted } => {
                let fault = phrase!("scene-row-length", found, wanted);
                phrase!("at-row-and-column", row = row + 1, column = found.min(wanted) + 1, fault)
            }
            Self::Sketch(_, SketchFault::UnknownSign(sign)) => {
                phrase!("scene-sign", sign = sign.to_string())
            }
            Self::Sketch(_, SketchFault::SecondHead(sign)) => {
                phrase!("scene-second-head", sign = sign.to_string())
            }
            Self::Sketch(_, SketchFault::StraySegment) => {
                phrase!("scene-stray-segment", most = LENGTH)
            }
            Self::TooLargeForWalls => {
                phrase!("scene-too-large-for-walls", most = Walls::LARGEST_BOARD)
            }
            Self::WallOnStart(_, colour) => phrase!("scene-wall-on-start", name = name(colour)),
            Self::FoodOnStart(_, colour) => phrase!("scene-food-on-start", name = name(colour)),
            Self::SharedStart(_) => phrase!("scene-shared-start"),
            Self::NoRoom { food, room } => phrase!("scene-no-room", food, room, cells = LENGTH + 1),
            Self::GoalWithoutPlayer => phrase!("scene-goal-without-player"),
            Self::Value(place, fault) => fault.clone().at(place),
        };
        match self.cell() {
            Some(cell) => {
                phrase!("at-row-and-column", row = cell.y + 1, column = cell.x + 1, fault)
            }
            None => fault,
        }
    }
}
