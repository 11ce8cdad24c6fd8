//! What the team can see.

use super::{Barrier, World};
use crate::base::geometry::{Hex, Ray, Side, Tile};

impl World {
    /// The tiles that some agent sees now, in rising order.
    pub fn in_sight(&self) -> Vec<Tile> {
        let grid = self.level().grid;
        let Some(vision) = self.level().vision else { return grid.tiles().collect() };
        let reach = vision.min(grid.area() as u32) as i32;
        let mut is_seen = vec![false; grid.area()];
        for &agent in self.agents() {
            let (eye, cell) = (grid.hex(agent), grid.0.cell(agent));
            let span =
                |middle: i32, end: i32| (middle - reach).max(0)..(middle + reach + 1).min(end);
            for row in span(cell.y, grid.0.height) {
                for tile in span(cell.x, grid.0.width).map(|x| grid.0.index((x, row).into())) {
                    let hex = grid.hex(tile);
                    is_seen[tile] =
                        is_seen[tile] || (eye.distance(hex) <= vision && self.sees(eye, hex));
                }
            }
        }
        grid.tiles().filter(|&tile| is_seen[tile]).collect()
    }

    /// Says whether `target` can be seen from `eye`. It follows two lines, one slightly to each
    /// side of the true line. Wherever they part, one of them must be clear until they meet again.
    fn sees(&self, eye: Hex, target: Hex) -> bool {
        let ray = Ray::new(eye, target);
        let (mut at, mut is_clear) = ([eye; 2], [true; 2]);
        while at != [target; 2] && is_clear != [false; 2] {
            let behind = usize::from(ray.progress(at[1]) < ray.progress(at[0]));
            let side = ray.exit(at[behind], behind == 0);
            is_clear[behind] &= self.is_transparent(at[behind], side);
            at[behind] = at[behind].step(side);
            if at[0] == at[1] {
                is_clear = [is_clear[0] || is_clear[1]; 2];
            }
        }
        is_clear != [false; 2]
    }

    /// Either hexagon may be off the map.
    fn is_transparent(&self, hex: Hex, side: Side) -> bool {
        let grid = self.level().grid;
        let from_here = grid.tile(hex).map(|tile| (tile, side));
        let from_inside = from_here.or_else(|| Some((grid.tile(hex.step(side))?, side.opposite())));
        from_inside.is_none_or(|(tile, side)| {
            self.is_open(tile, side) || self.barrier(tile, side) == Some(Barrier::Window)
        })
    }
}
