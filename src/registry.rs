//! The one list of games and tools.

use crate::games::{hex, snake};
use crate::tools::{challenges, experiments, lab, lessons, marking, trees};
use crate::ui::Feature;

/// In the order of the header's tabs, and of the command line's help.
pub fn features() -> Vec<Feature> {
    vec![
        snake::feature(),
        snake::reasoning::feature(),
        hex::feature(),
        challenges::feature(),
        // Before the lab, which would take any text file for a board.
        lab::graph::feature(),
        lab::feature(),
        crate::tools::code::feature(),
        trees::feature(),
        #[cfg(not(target_arch = "wasm32"))]
        crate::tools::reason::feature(),
        experiments::feature(),
        lessons::feature(),
        crate::tools::assignments::list(),
        crate::tools::assignments::feature(),
        marking::feature(),
        crate::tools::tournament::feature(),
    ]
}
