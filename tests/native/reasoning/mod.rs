//! Limited sight, the teams that reason, their page and their command.

mod command;
mod page;
mod sight;
mod team;

use vivarium::base::settings::Settings;
use vivarium::games::snake::Match;
use vivarium::sim::{Configurable, Game};

fn played(settings: &Settings, ticks: u32) -> Match {
    let mut game = Match::new(Match::read_setup(settings, 1, false).unwrap());
    (0..ticks).for_each(|_| _ = game.step());
    game
}
