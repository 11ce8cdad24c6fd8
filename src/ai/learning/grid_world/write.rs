//! Writes a grid world as text.

use itertools::Itertools;

use super::{GridWorld, Tile};
use crate::base::named::Named;

impl GridWorld {
    /// Writes the world, with its columns lined up. [`GridWorld::read`] gives it back exactly.
    pub fn write(&self) -> String {
        let Self { discount, noise, step, cliff, .. } = *self;
        let mut text = format!("discount {discount}\nnoise {noise}\nstep {step}\n");
        if self.tiles.contains(&Tile::Cliff) || cliff != -100.0 {
            text += &format!("cliff {cliff}\n");
        }
        text += &format!("paid {}\n", self.paid.name());

        let sign = |(state, tile): (usize, &Tile)| match *tile {
            _ if state == self.start => "S".into(),
            Tile::Floor => ".".into(),
            Tile::Wall => "#".into(),
            Tile::Cliff => "C".into(),
            Tile::Exit(reward) if reward > 0.0 => format!("+{reward}"),
            Tile::Exit(reward) => reward.to_string(),
        };
        let signs: Vec<String> = self.tiles.iter().enumerate().map(sign).collect();
        let columns = self.grid.width as usize;
        let width =
            |column: usize| signs.iter().skip(column).step_by(columns).map(String::len).max();
        for row in signs.chunks(columns) {
            let padded = |(column, sign)| format!("{sign:<0$}", width(column).unwrap_or(1));
            text += row.iter().enumerate().map(padded).join(" ").trim_end();
            text += "\n";
        }
        text
    }
}
