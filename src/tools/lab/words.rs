//! The lab's things, in words.

use super::{Caveat, MAX_SIDE, MAX_TERRAIN_SIDE, MapError, MapFault, Verdict};
use crate::ai::search::{Cost, Entry, Policy, Priority};
use crate::base::format::fixed;
use crate::base::language::{Lang, Phrase, Worded, excerpt};
use crate::tools::lab::{Algorithm, Method, graph};
use crate::{phrase, say};

impl Worded for Caveat {
    fn phrase(&self) -> Phrase {
        let reason = match *self {
            Self::CountsSteps => phrase!("caveat-counts-steps"),
            Self::TakesAnyPath => phrase!("caveat-takes-any-path"),
            Self::IgnoresCostSoFar => phrase!("caveat-ignores-cost-so-far"),
            Self::Overestimates(it) => {
                phrase!("overestimates", heuristic = Phrase::label("heuristic", it))
            }
            Self::Inflates(weight) => phrase!("inflates", weight = f64::from(weight) / 100.0),
            Self::IgnoresTerrain => phrase!("caveat-ignores-terrain"),
        };
        phrase!("can-miss", reason)
    }
}

/// Describes how a search has ended. `length` is the length of its path.
pub fn search_result(lang: Lang, verdict: &Verdict, length: Option<f64>, expanded: u64) -> String {
    match (verdict, length) {
        (_, Some(cost)) => say!(lang, "found-path", cost, expanded),
        (Verdict::Unfinished, _) => say!(lang, "expanded-so-far", count = expanded),
        (Verdict::GoalBlocked, _) => say!(lang, "goal-blocked"),
        (Verdict::NeedsDiagonals, _) => say!(lang, "needs-diagonals"),
        (Verdict::NoPath | Verdict::Found(_), _) => say!(lang, "no-path", expanded),
    }
}

/// Returns how many decimal places a cost is written with. A graph's unit is a power of ten, and its
/// costs are written exactly. A board's costs may hold √2, and are rounded.
pub fn places_of(unit: Cost) -> u32 {
    if unit == graph::UNIT { unit.ilog10() } else { 1 }
}

/// Writes a cost. `unit` is the cost that counts as 1.
pub fn in_units(cost: Cost, unit: Cost) -> String {
    fixed(f64::from(cost) / f64::from(unit), places_of(unit))
        .trim_end_matches('0')
        .trim_end_matches('.')
        .into()
}

/// Writes the figure that this method looks at in an entry, such as "f = 12".
pub fn figure_of(method: Method, Entry { g, h, .. }: Entry, unit: Cost) -> String {
    match method.algorithm {
        Algorithm::Greedy => format!("h = {}", in_units(h, unit)),
        it if it.has_heuristic() => format!("f = {}", in_units(g + h, unit)),
        _ => format!("g = {}", in_units(g, unit)),
    }
}

/// Explains why a cell is or is not first, in a search whose open list is ordered by age.
pub fn by_age(lang: Lang, policy: Policy, is_first: bool) -> String {
    match (policy.order == Priority::Oldest, is_first) {
        (true, true) => say!(lang, "waited-longest"),
        (true, false) => say!(lang, "opened-later"),
        (false, true) => say!(lang, "opened-last"),
        (false, false) => say!(lang, "opened-earlier"),
    }
}

impl Worded for MapError {
    fn phrase(&self) -> Phrase {
        let fault = match &self.fault {
            MapFault::Empty => return phrase!("map-empty"),
            MapFault::OtherType(name) => phrase!("other-map-type", name = excerpt(name)),
            MapFault::Missing(name) => phrase!("missing-header", name),
            MapFault::BadSide(found) => {
                phrase!("bad-side", found = excerpt(found), most = MAX_SIDE)
            }
            MapFault::RowCount { found, wanted } => phrase!("row-count", found, wanted),
            MapFault::RowLength { found, wanted } => phrase!("row-length", found, wanted),
            &MapFault::UnknownSign(sign) => {
                let sign =
                    if sign.is_control() { format!("U+{:04X}", sign as u32) } else { sign.into() };
                phrase!("unknown-sign", sign)
            }
            MapFault::TerrainTooLarge => phrase!("terrain-too-large", most = MAX_TERRAIN_SIDE),
            MapFault::IsScenario => phrase!("map-is-scenario"),
            MapFault::NotAQuery => phrase!("map-not-a-query"),
            MapFault::OtherSize(sizes) => {
                let [given, real] = sizes.map(|it| format!("{}×{}", it.width, it.height));
                phrase!("other-size", given, real)
            }
            MapFault::Outside(cell, grid) => {
                phrase!("outside-map", cell, width = grid.width, height = grid.height)
            }
        };
        phrase!("at-line", line = self.line, fault)
    }
}
