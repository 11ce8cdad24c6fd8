//! A check on a search: one start and one goal, on a board of the lab.

use std::task::{Poll, ready};

use crate::ai::search::{Node, Search};
use crate::base::language::{Phrase, Worded};
use crate::base::random::{Random, Stream};
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::experiment::Measure;
use crate::sim::program::{Conversation, Failure};
use crate::tools::lab::own::{Finding, Wanted};
use crate::tools::lab::settings::{GOAL, START};
use crate::tools::lab::{Algorithm, Method, Setup, Terrain, own};

/// The most cells that a board may have, since a heuristic is asked about every cell.
const MOST_CELLS: usize = 256 * 256;
const MOST_DRAWS: usize = 50;

/// The number of cells that a search expands.
pub const EXPANDED: Measure = Measure::cost("expanded");
/// Whether a search finds a path that is cheap enough.
pub const OPTIMAL: Measure = Measure::rate("optimal");

pub(super) struct Query {
    terrain: Terrain,
    ends: [Node; 2],
}

/// How a student's search has done.
pub(super) struct Searched {
    pub expanded: u64,
    /// The cost of its path over the least. `None` if it gave no path, or a false one.
    pub ratio: Option<f64>,
}

impl Query {
    pub fn read(settings: &Settings) -> Result<Self, Phrase> {
        let Setup { board, moves, ends, .. } =
            Setup::read(settings).map_err(|error| error.phrase())?;
        if board.grid.area() > MOST_CELLS {
            return Err(phrase!("board-too-large-for-program", most = MOST_CELLS));
        }
        Ok(Self { terrain: Terrain::new(board, moves), ends })
    }

    /// The seed draws two cells that are far apart, and joined by a path. Ends that are given stay.
    pub fn with_ends(settings: Settings, seed: u32) -> Settings {
        let mut query = Self::read(&settings).expect("a check is tried when it is read");
        let (grid, mut random) = (query.terrain.board.grid, Random::new(seed, Stream::World));
        let given = [(START, query.ends[0]), (GOAL, query.ends[1])]
            .map(|(key, end)| settings.has(key).then_some(end));
        for _ in 0..MOST_DRAWS {
            query.ends = given.map(|end| end.unwrap_or_else(|| random.below(grid.area())));
            let [start, goal] = query.ends.map(|end| grid.cell(end));
            let is_far = start.manhattan(goal) as i32 >= (grid.width + grid.height) / 3;
            if is_far
                && query.terrain.board.is_open(query.ends[0], false)
                && query.least_cost().is_some()
            {
                let [start, goal] = [start, goal].map(|cell| format!("{},{}", cell.x, cell.y));
                return settings.with(START, start).with(GOAL, goal);
            }
        }
        settings
    }

    pub fn cells(&self) -> usize {
        self.terrain.board.grid.area()
    }

    fn least_cost(&self) -> Option<f64> {
        let a_star = Method::new(Algorithm::AStar, self.terrain.moves);
        Some(
            self.terrain.length(
                a_star.run(&self.terrain, self.ends, &mut Search::default(), &mut ()).path()?,
            ),
        )
    }

    pub fn ask(
        &self,
        conversation: &mut Conversation,
        wanted: Wanted,
    ) -> Poll<Result<Searched, Failure>> {
        let (path, expanded) =
            match ready!(own::ask(conversation, &self.terrain, self.ends, wanted))?.0 {
                Finding::Search { path, expanded, .. } => (path, expanded),
                Finding::Estimates(estimates) => {
                    let (verdict, expanded) =
                        own::a_star_with(&estimates, &self.terrain, self.ends, &mut ());
                    (verdict.path().map(Vec::from), expanded)
                }
            };
        let ratio = match (path, self.least_cost()) {
            (None, None) => Some(1.0),
            (Some(path), Some(least))
                if own::flaw_in(&path, &self.terrain, self.ends).is_none() =>
            {
                Some(if least > 0.0 {
                    self.terrain.length(&path) / least
                } else {
                    path.len() as f64
                })
            }
            _ => None,
        };
        Poll::Ready(Ok(Searched { expanded, ratio }))
    }
}
