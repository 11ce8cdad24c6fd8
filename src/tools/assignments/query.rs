//! One search that a check asks for: a start and a goal, on a board of the lab.

use std::task::{Poll, ready};

use crate::ai::search::{Node, Recording, Search};
use crate::base::format::rounded;
use crate::base::language::{Phrase, Worded};
use crate::base::random::{Random, Stream};
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::program::{Conversation, Failure};
use crate::tools::lab::own::{Finding, Wanted};
use crate::tools::lab::settings::{GOAL, START};
use crate::tools::lab::{Algorithm, Method, Setup, Terrain, own};

/// The most cells that a board may have, since a heuristic is asked about every cell.
const MOST_CELLS: usize = 256 * 256;
const MOST_DRAWS: usize = 50;
/// Our A* counts in whole units, so its path may be very slightly longer than the best.
const ROUNDING: f64 = 1e-4;

pub struct Query {
    pub terrain: Terrain,
    pub ends: [Node; 2],
    /// The shipped search that the settings name.
    pub method: Method,
}

/// What a search has done.
pub struct Searched {
    pub path: Option<Vec<Node>>,
    pub expanded: u64,
    /// The cells that it expanded, in order. A very long list is cut short.
    pub order: Vec<Node>,
}

impl Query {
    pub fn read(settings: &Settings) -> Result<Self, Phrase> {
        let Setup { board, moves, ends, methods, .. } =
            Setup::read(settings).map_err(|error| error.phrase())?;
        if board.grid.area() > MOST_CELLS {
            return Err(phrase!("board-too-large-for-program", most = MOST_CELLS));
        }
        Ok(Self { terrain: Terrain::new(board, moves), ends, method: methods[0] })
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

    /// Returns the cost of a cheapest path, or `None` if there is no path.
    pub fn least_cost(&self) -> Option<f64> {
        let a_star = Method::new(Algorithm::AStar, self.terrain.moves);
        let verdict = a_star.run(&self.terrain, self.ends, &mut Search::default(), &mut ());
        Some(self.terrain.length(verdict.path()?))
    }

    /// Runs the shipped search.
    pub fn run(&self) -> Searched {
        let (mut search, mut recording) = (Search::default(), Recording::default());
        let verdict = self.method.run(&self.terrain, self.ends, &mut search, &mut recording);
        let order = recording.expansions().collect();
        Searched { path: verdict.path().map(Vec::from), expanded: search.expansions(), order }
    }

    /// Runs a student's search, or our A* with a student's heuristic.
    pub fn ask(
        &self,
        conversation: &mut Conversation,
        wanted: Wanted,
    ) -> Poll<Result<Searched, Failure>> {
        let (finding, _) = ready!(own::ask(conversation, &self.terrain, self.ends, wanted))?;
        Poll::Ready(Ok(match finding {
            Finding::Search { path, expanded, order } => Searched { path, expanded, order },
            Finding::Estimates(estimates) => {
                let mut recording = Recording::default();
                let (verdict, expanded) =
                    own::a_star_with(&estimates, &self.terrain, self.ends, &mut recording);
                let order = recording.expansions().collect();
                Searched { path: verdict.path().map(Vec::from), expanded, order }
            }
        }))
    }

    /// Says what is wrong with a search's answer, unless it is a path that costs at most `within`
    /// times the least, or rightly says that there is none.
    pub fn fault_in(&self, path: Option<&[Node]>, within: f64) -> Option<Phrase> {
        let Some(path) = path else {
            return self.least_cost().map(|_| phrase!("path-missed"));
        };
        if let Some(flaw) = own::flaw_in(path, &self.terrain, self.ends) {
            return Some(flaw);
        }
        let (cost, least) = (self.terrain.length(path), self.least_cost()?);
        let is_too_dear = cost > (within + ROUNDING) * least;
        let (cost, least) = (rounded(cost, 2), rounded(least, 2));
        is_too_dear.then(|| match within > 1.0 {
            true => phrase!("case-path-beyond", cost, least, within),
            false => phrase!("case-path-costs", cost, least),
        })
    }
}
