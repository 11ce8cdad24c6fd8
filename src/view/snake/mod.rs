//! How Snake looks.

mod board;
mod overlays;
mod panels;

pub use board::picture;
pub use panels::{caption, legend, news, result, scores};

use super::Colour;
use super::palette::agent_colour;
use crate::snake::rules::{Seat, World};

fn colour_of(seat: Seat, world: &World) -> Colour {
    agent_colour(seat + usize::from(!world.rules().has_player))
}
