//! The boards that ship, from the files in `www/boards/`.

use super::Board;
use crate::geometry::Grid;
use crate::named::named_enum;
use crate::tested::tested;

named_enum! {
    pub enum BoardName {
        Cup = "cup",
        Small = "small",
        Swamp = "swamp",
        Rooms = "rooms",
        Empty = "empty",
        Large = "large",
    }
}

impl BoardName {
    pub fn load(self) -> Board {
        let file = match self {
            Self::Cup => include_str!("../../www/boards/cup.txt"),
            Self::Small => include_str!("../../www/boards/small.txt"),
            Self::Swamp => include_str!("../../www/boards/swamp.txt"),
            Self::Rooms => include_str!("../../www/boards/rooms.txt"),
            Self::Empty => return Board::open(Grid { width: 20, height: 15 }),
            Self::Large => return Board::open(Grid { width: 60, height: 45 }),
        };
        tested(Board::read(file))
    }
}
