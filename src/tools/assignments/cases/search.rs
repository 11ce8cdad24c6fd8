//! A case that runs a student's search on a small board. It judges the path, and may judge which
//! cells are expanded, in a way that allows for any rule of tie-breaking.

use std::sync::Arc;
use std::task::{Poll, ready};

use itertools::Itertools;
use serde::Deserialize;

use super::{Attempt, Exhibit, Miss, Question};
use crate::ai::search::{Node, Search};
use crate::base::format::{ByName, rounded};
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::program::{Failure, Launcher};
use crate::sim::{Games, Work};
use crate::tools::assignments::check::{Table, read_table};
use crate::tools::assignments::interview::Interview;
use crate::tools::assignments::query::{Query, Searched};
use crate::tools::assignments::{Kind, Stage};
use crate::tools::lab::own::Wanted;
use crate::tools::lab::settings::{BOARD, FIRST, GOAL, GRID, START};
use crate::tools::lab::{Algorithm, Heuristic, diagram};

/// A larger board would be a blur in a small picture.
const MOST_CELLS_DRAWN: usize = 1200;
const RIGHT_ALGORITHMS: [Algorithm; 3] =
    [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Weighted];

struct SearchCase {
    stage: Stage,
    /// The board and its ends, with the algorithm whose run is shown as the right one.
    query: Query,
    wanted: Wanted,
    /// The path may cost at most this many times the least.
    within: f64,
    /// Whether the search must expand the cells that the algorithm does, apart from ties.
    same_cells: bool,
    most_expanded: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    board: String,
    /// This is `4`, `8` or `"hex"`.
    grid: Option<serde_json::Value>,
    start: (i32, i32),
    goal: (i32, i32),
    algorithm: Option<ByName<Algorithm>>,
    within: Option<f64>,
    same_cells: Option<bool>,
    most_expanded: Option<u64>,
}

pub(super) fn read(
    table: Table,
    kind: Kind,
    games: &Games,
) -> Result<Vec<Arc<dyn Question>>, Phrase> {
    let written: Written = read_table(table)?;
    let (within, same_cells) = (written.within.unwrap_or(1.0), written.same_cells == Some(true));
    let usual = if within > 1.0 { Algorithm::Weighted } else { Algorithm::AStar };
    let algorithm = written.algorithm.map_or(usual, |it| it.0);
    if !(1.0..=10.0).contains(&within) {
        return Err(phrase!("bad-within").at("within"));
    }
    // Which cells weighted A* expands depends on more than its ties.
    let allowed = &RIGHT_ALGORITHMS[..if same_cells { 2 } else { 3 }];
    if !allowed.contains(&algorithm) {
        let allowed = Phrase::either(&Vec::from_iter(allowed.iter().map(|it| it.name())));
        return Err(phrase!("not-allowed", found = algorithm.name(), allowed).at("algorithm"));
    }
    let [start, goal] = [written.start, written.goal].map(|(x, y)| format!("{x},{y}"));
    let grid = written.grid.map(|grid| grid.to_string().replace('"', "")).unwrap_or_default();
    let settings = Settings::default()
        .with(BOARD, written.board.split_whitespace().join("/"))
        .with(GRID, grid)
        .with(START, start)
        .with(GOAL, goal);
    let mut stage = Stage::new(settings, kind, games)?;
    stage.settings =
        stage.settings.with(FIRST.algorithm, algorithm.name()).with(FIRST.weight, within);
    Ok(vec![Arc::new(SearchCase {
        query: Query::read(&stage.settings)?,
        stage,
        wanted: if kind == Kind::Heuristic { Wanted::Heuristic } else { Wanted::Search },
        within,
        same_cells,
        most_expanded: written.most_expanded,
    })])
}

impl Question for SearchCase {
    fn stage(&self) -> Option<Stage> {
        Some(self.stage.clone())
    }

    fn begin(self: Arc<Self>, work: &Work, launcher: &dyn Launcher) -> Result<Attempt, Failure> {
        let mut interview = Interview::begin(work, launcher)?;
        Ok(Box::new(move |_| {
            let searched = ready!(interview.ask(|it| self.query.ask(it, self.wanted)))?;
            let miss = self.complaint(&searched).map(|complaint| Miss {
                complaint,
                tick: None,
                hint: self.is_malformed(&searched).then(|| phrase!("hint-about-paths")),
                given: String::new(),
                own: self.exhibit(&searched),
                right: self.exhibit(&self.query.run()),
            });
            Poll::Ready(Ok(miss.into()))
        }))
    }

    fn flaw(&self) -> Option<Phrase> {
        let complaint = self.complaint(&self.query.run())?;
        Some(phrase!("case-fails-our-search", complaint))
    }
}

impl SearchCase {
    fn complaint(&self, searched: &Searched) -> Option<Phrase> {
        if let Some(fault) = self.query.fault_in(searched.path.as_deref(), self.within) {
            return Some(fault);
        }
        let (count, order) = (self.count_of(searched), self.order_of(searched));
        let is_over = self.most_expanded.filter(|&most| count > most);
        if (self.same_cells || is_over.is_some())
            && let Some(&node) = order.iter().duplicates().next()
        {
            return Some(phrase!("case-expands-twice", cell = self.cell(node)));
        }
        let wrong_cell = self.same_cells.then(|| self.wrong_cell(&order)).flatten();
        wrong_cell.or(is_over.map(|most| phrase!("case-expands-many", count, most)))
    }

    /// Returns the answer if it is a path from the start to the goal, at any cost.
    fn valid_path<'a>(&self, searched: &'a Searched) -> Option<&'a [Node]> {
        searched.path.as_deref().filter(|path| self.query.fault_in(Some(path), f64::MAX).is_none())
    }

    /// Says whether the board has a path, and the answer is not one.
    fn is_malformed(&self, searched: &Searched) -> bool {
        self.valid_path(searched).is_none() && self.query.least_cost().is_some()
    }

    /// Lists the expanded cells. A search may or may not ask for the successors of the goal, so the
    /// goal is left out.
    fn order_of(&self, searched: &Searched) -> Vec<Node> {
        searched.order.iter().copied().filter(|&node| node != self.query.ends[1]).collect()
    }

    fn count_of(&self, searched: &Searched) -> u64 {
        searched.expanded - (searched.order.len() - self.order_of(searched).len()) as u64
    }

    /// With a consistent heuristic, A* expands every cell whose f = g + h is below the cost of the
    /// cheapest path, and no cell whose f is above it. Only the cells whose f equals that cost depend
    /// on how ties are broken. Dijkstra's algorithm is the case in which h is 0.
    fn wrong_cell(&self, order: &[Node]) -> Option<Phrase> {
        let Query { terrain, ends: [start, goal], method } = &self.query;
        let heuristic =
            if method.algorithm.has_heuristic() { method.heuristic } else { Heuristic::Zero };
        let estimate = heuristic.toward(*goal, terrain.board.grid, terrain.moves);
        let from_start = Search::default().flood(terrain, *start);
        let f = |node: Node| Some(from_start.cost(node)? + estimate(node));
        let least = from_start.cost(*goal).unwrap_or(u32::MAX);
        let algorithm = Phrase::label("case-algorithm", method.algorithm);

        if let Some(&node) = order.iter().find(|&&node| f(node).is_none_or(|f| f > least)) {
            return Some(phrase!("case-expands-needless", cell = self.cell(node), algorithm));
        }
        let mut is_expanded = vec![false; self.query.cells()];
        order.iter().for_each(|&node| is_expanded[node] = true);
        let is_skipped = |&node: &Node| !is_expanded[node] && f(node).is_some_and(|f| f < least);
        let skipped = (0..self.query.cells()).find(is_skipped)?;
        Some(phrase!("case-skips-cell", cell = self.cell(skipped), algorithm))
    }

    fn cell(&self, node: Node) -> String {
        self.query.terrain.board.grid.cell(node).to_string()
    }

    fn exhibit(&self, searched: &Searched) -> Exhibit {
        let Query { terrain, ends, .. } = &self.query;
        let (count, path) = (self.count_of(searched), searched.path.as_deref());
        let caption = match self.valid_path(searched) {
            Some(path) => {
                phrase!("case-search-summary", cost = rounded(terrain.length(path), 2), count)
            }
            None => phrase!("case-search-pathless", count),
        };
        let expanded = Vec::from_iter(self.order_of(searched).into_iter().unique());
        let path = path.map_or(&[][..], |path| &path[..path.len().min(MOST_CELLS_DRAWN)]);
        let picture = (self.query.cells() <= MOST_CELLS_DRAWN)
            .then(|| diagram(terrain, *ends, &expanded, path));
        Exhibit { caption: Some(caption), picture, code: String::new() }
    }
}
