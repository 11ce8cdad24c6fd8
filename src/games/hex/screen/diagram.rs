//! A whole match as one small, still picture, for feedback on a student's work.

use super::colour_of;
use super::map::Map;
use crate::base::geometry::Point;
use crate::games::hex::agent_letter;
use crate::games::hex::rules::World;
use crate::ui::picture::Palette;
use crate::ui::{Colour, Picture, Theme};

/// Draws the true map as the match left it. `trails` has the tiles that each agent has stood on.
pub fn diagram(world: &World, trails: &[Vec<usize>]) -> Picture {
    let map = Map { world, known_map: None, shows_truth: true, palette: Palette::of(Theme::Dark) };
    let (grid, mut picture) = (world.level().grid, map.ground());
    map.markings(&mut picture);
    map.sides(&mut picture);
    for (agent, trail) in trails.iter().enumerate() {
        // Each trail is shifted a little, so that none hides another.
        let shift = Point::new(0.05, 0.08) * ((agent % 3) as f64 - 1.0);
        let points = trail.iter().map(|&tile| grid.centre(tile) + shift);
        picture.line(points, colour_of(agent).solid(0.06));
    }
    for (agent, &tile) in world.agents().iter().enumerate() {
        picture.disc(grid.centre(tile), 0.28, colour_of(agent));
        picture.text(grid.centre(tile), 0.34, agent_letter(agent), Colour::BLACK);
    }
    picture
}
