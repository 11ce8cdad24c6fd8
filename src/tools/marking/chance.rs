//! How far the choice of seeds could move a grade, and whether there are too few of them.

use super::{Paper, Row, Terms};
use crate::base::format::rounded;
use crate::base::language::Phrase;
use crate::phrase;

/// Seeds are too few if chance could move some grade by more than this share of the whole.
const MOST_CHANCE: f64 = 0.03;
/// The number of seeds that is advised brings it down to this share.
const ADVISED_CHANCE: f64 = 0.02;

impl Paper {
    /// Returns half the width of the grade's 95% interval, in points. The checks are taken to be
    /// independent, so their widths add up as the sides of a right triangle do.
    pub fn chance(&self) -> f64 {
        let squares = self.checks().filter_map(|(_, check, result)| {
            let [fewest, most] = check.measured()?.span_of_points(result?.figures()?, check.points);
            Some((most - fewest) * (most - fewest) / 4.0)
        });
        squares.sum::<f64>().sqrt()
    }
}

impl Terms {
    /// Warns of too few seeds. Before any of the rows shows otherwise,
    /// the assignment's own number of seeds is taken to be enough.
    pub fn warning_about_seeds(&self, rows: &[Row]) -> Option<Phrase> {
        let chance = rows.iter().map(|row| row.chance).fold(0.0, f64::max);
        let most_seeds = |own| self.seeds_played(own).into_iter().map(Iterator::count).max();
        let (count, usual) = (most_seeds(self.seeds.as_ref())?, most_seeds(None)?);
        let share = chance / self.assignment.points();
        if share > MOST_CHANCE {
            // An interval narrows with the square root of the number of seeds.
            let factor = share / ADVISED_CHANCE;
            let advised =
                ((count as f64 * factor * factor) as usize).next_multiple_of(10).max(usual);
            let points = rounded(chance, 1);
            return Some(phrase!("seeds-move-grades", count, points, advised));
        }
        (count < usual).then(|| phrase!("seeds-fewer-than-own", count, usual))
    }
}
