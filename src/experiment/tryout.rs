//! Whether a game can run a tree. An endless loop shows only when it is reached, so the tree plays.

use super::{Condition, Trial};
use crate::ai::tree::TreeError;
use crate::base::named::Named;
use crate::settings::{Allowed, FileError, GameName};

/// The first fault that reading `tree` finds, or playing it for `ticks` on each of `matches` seeds.
pub fn fault_in(tree: &str, game: GameName, matches: u32, ticks: u32) -> Option<TreeError> {
    let condition = Condition::read(format!("game={} tree=own", game.name()), 0, Some(tree));
    match condition.map_err(|error| error.allowed) {
        Ok(condition) => (1..=matches).find_map(|seed| {
            let mut trial = Trial::new(&condition, seed);
            (0..ticks).find_map(|_| trial.step(seed).transpose())?.err()
        }),
        Err(Allowed::File(error)) => match *error {
            FileError::Tree(error) => Some(error),
            _ => None,
        },
        Err(_) => None,
    }
}
