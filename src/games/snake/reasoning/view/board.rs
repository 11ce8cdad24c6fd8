//! What one agent believes, drawn over what is true.

use crate::base::geometry::{Lattice, Point};
use crate::games::snake::Match;
use crate::games::snake::reasoning::view::{Truth, age};
use crate::games::snake::reasoning::{Beliefs, Source};
use crate::games::snake::rules::Seat;
use crate::ui::picture::agent_colour;
use crate::ui::{Colour, Picture};

const FALSE: Colour = Colour::rgb(0xff9d8a);

pub fn draw_beliefs(picture: &mut Picture, game: &Match, seat: Seat, beliefs: &Beliefs) {
    let world = game.world();
    let colour = agent_colour(world.snakes()[seat].colour);
    for (id, cell, value) in beliefs.food().filter(|&(_, cell, _)| world.grid().contains(cell)) {
        let (centre, truth) = (cell.centre(), Truth::of(game, seat, cell, value));
        let stroke = match truth {
            Truth::Seen => colour.solid(0.08),
            Truth::Stale => colour.dashed(0.06),
            Truth::False => FALSE.dashed(0.06),
        };
        picture.line(Lattice::Square(world.grid()).outline(world.grid().index(cell), 1.15), stroke);
        if truth == Truth::False {
            picture.haloed_text(centre, 0.62, value.to_string(), FALSE);
            picture.line(
                [centre + Point::new(-0.42, 0.42), centre + Point::new(0.42, -0.42)],
                FALSE.solid(0.08),
            );
        }
        if truth != Truth::Seen {
            picture.haloed_text(
                centre + Point::new(0.66, -0.62),
                0.5,
                age(beliefs, id).to_string(),
                Colour::WHITE,
            );
        }
    }
    for id in beliefs.model.all("head", 3) {
        let other = world
            .seat_named(&beliefs.model.fact(id).values[0].to_string())
            .map(|other| &world.snakes()[other]);
        let Some((other, cell)) = other
            .zip(beliefs.cell_in(id, 1))
            .filter(|_| !matches!(beliefs.source(id), Some(Source::Perceived(_))))
        else {
            continue;
        };
        picture.ring(cell.centre(), 0.62, agent_colour(other.colour).dashed(0.06));
    }
}
