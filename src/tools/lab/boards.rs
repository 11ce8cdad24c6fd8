//! The boards that ship, from the files in `www/boards/`.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Board;
use crate::base::geometry::Grid;
use crate::base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardName {
    Cup,
    Small,
    Swamp,
    Rooms,
    Empty,
    Large,
}

impl BoardName {
    /// Returns the name of the shipped board that is equal to this one, if there is one.
    pub fn of(board: &Board) -> Option<Self> {
        Self::ALL.iter().copied().find(|name| name.load() == *board)
    }

    pub fn load(self) -> Board {
        let file = match self {
            Self::Cup => include_str!("../../../www/boards/cup.txt"),
            Self::Small => include_str!("../../../www/boards/small.txt"),
            Self::Swamp => include_str!("../../../www/boards/swamp.txt"),
            Self::Rooms => include_str!("../../../www/boards/rooms.txt"),
            Self::Empty => return Board::open(Grid { width: 20, height: 15 }),
            Self::Large => return Board::open(Grid { width: 60, height: 45 }),
        };
        Board::read(file).expect("what ships is tested")
    }
}
