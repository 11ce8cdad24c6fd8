//! A student's own search or heuristic: asking it, and checking what it gives.

use std::task::{Poll, ready};

use serde::Serialize;
use serde_json::{Value, json};

use super::board::entry_cost;
use super::{Terrain, Verdict, WALL, WATER};
use crate::ai::search::{Cost, Graph, Node, Observer, Policy, STRAIGHT, Search};
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::phrase;
use crate::sim::program::{Conversation, Expansions, Failure, Reply, place};
use crate::tools::lab::Audit;

/// What one call of the program gave.
pub enum Finding {
    /// The result of the program's `search`.
    /// `order` lists the expanded nodes, and is cut short if it is very long.
    Search { path: Option<Vec<Node>>, expanded: u64, order: Vec<Node> },
    /// The result of the program's `heuristic` for every cell.
    Estimates(Vec<f64>),
}

/// What a program is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    /// Its search if it has one, and otherwise its heuristic.
    Either,
    Search,
    Heuristic,
}

/// Asks the program about this board. Returns its result, and what it printed.
pub fn ask(
    conversation: &mut Conversation,
    terrain: &Terrain,
    ends: [Node; 2],
    wanted: Wanted,
) -> Poll<Result<(Finding, String), Failure>> {
    let reply =
        ready!(conversation.ask(&|| briefing(terrain, wanted), &|| question(terrain, ends)))?;
    Poll::Ready(
        read(&reply, terrain, wanted)
            .map(|finding| (finding, reply.log.clone()))
            .map_err(|reason| reply.refuse(reason)),
    )
}

/// Makes what the message `start` says of the board.
pub fn briefing(terrain: &Terrain, wanted: Wanted) -> Value {
    let (grid, rows) = (terrain.board.grid, terrain.board.write());
    json!({
        "game": super::NAME, "moves": terrain.moves.name(), "wanted": wanted,
        "width": grid.width, "height": grid.height, "rows": Vec::from_iter(rows.lines()),
    })
}

pub fn question(terrain: &Terrain, ends: [Node; 2]) -> String {
    let [start, goal] = ends.map(|node| terrain.board.grid.cell(node));
    json!({"type": "tick", "tick": 0, "start": start, "goal": goal}).to_string()
}

fn read(reply: &Reply, terrain: &Terrain, wanted: Wanted) -> Result<Finding, Phrase> {
    let grid = terrain.board.grid;
    if reply.has("heuristic") {
        if wanted == Wanted::Search {
            return Err(phrase!("program-lacks-search"));
        }
        // A program that had explored the board could pass off the true costs as its estimates.
        if reply.expansions.as_ref().is_some_and(|it| it.count > 0) {
            return Err(phrase!("heuristic-has-searched"));
        }
        let values = reply.get("heuristic");
        let estimates: Option<Vec<f64>> =
            values.as_array().and_then(|it| it.iter().map(Value::as_f64).collect());
        let is_whole = |it: &Vec<f64>| it.len() == grid.area() && it.iter().all(|&h| h >= 0.0);
        return estimates
            .filter(is_whole)
            .map(Finding::Estimates)
            .ok_or(phrase!("answer-bad-heuristic"));
    }
    if wanted == Wanted::Heuristic {
        return Err(phrase!("program-lacks-heuristic"));
    }
    let cells = |key| match reply.get(key) {
        Value::Null => Ok(None),
        list => {
            let cells: Option<Vec<Node>> = list
                .as_array()
                .and_then(|list| list.iter().map(|cell| place(cell, grid)?).collect());
            cells.map(Some).ok_or(phrase!("answer-bad-cells", key))
        }
    };
    // Only outside the sandbox is a program's own count believed.
    let (expanded, order) = match reply.expansions.clone() {
        Some(Expansions { count, order }) => (count, order),
        None => {
            let order = cells("order")?.unwrap_or_default();
            (reply.get("expanded").as_u64().unwrap_or(order.len() as u64), order)
        }
    };
    let path = cells("path")?;
    reply
        .has("path")
        .then_some(Finding::Search { path, expanded, order })
        .ok_or(phrase!("answer-bad-cells", key = "path"))
}

/// Says why this is not a valid path from the start to the goal, if it is not.
pub fn flaw_in(path: &[Node], terrain: &Terrain, [start, goal]: [Node; 2]) -> Option<Phrase> {
    let cell = |node| terrain.board.grid.cell(node);
    let is_step = |pair: &[Node]| steps(terrain, pair[0]).iter().any(|&(next, _)| next == pair[1]);
    match path.windows(2).find(|pair| !is_step(pair)) {
        _ if path.first() != Some(&start) => Some(phrase!("path-misses-start", cell = cell(start))),
        _ if path.last() != Some(&goal) => Some(phrase!("path-misses-goal", cell = cell(goal))),
        leap => leap.map(|pair| phrase!("path-leaps", from = cell(pair[0]), to = cell(pair[1]))),
    }
}

pub fn steps(graph: &impl Graph, from: Node) -> Vec<(Node, Cost)> {
    let mut steps = Vec::new();
    graph.steps_from(from, 0, |next, cost| steps.push((next, cost)));
    steps
}

/// Our A*, with a student's estimates.
pub fn a_star_with(
    estimates: &[f64],
    terrain: &Terrain,
    [start, goal]: [Node; 2],
    observer: &mut impl Observer,
) -> (Verdict, u64) {
    // The estimate is capped, so that `g + h` cannot overflow.
    let estimate = |node: Node| {
        (estimates[node] * f64::from(STRAIGHT)).min(f64::from(Cost::MAX / 2)).round() as Cost
    };
    let mut search = Search::default();
    if start != goal && !terrain.board.is_open(goal, terrain.board.costs[start] == WATER) {
        return (Verdict::GoalBlocked, 0);
    }
    let path = search.best_first(terrain, start, Some(goal), estimate, Policy::A_STAR, observer);
    (path.map_or(Verdict::NoPath, |path| Verdict::Found(path.nodes)), search.expansions())
}

/// Every step turned round, so that a flood from the goal gives each cell's cost to it.
struct Reversed<'a>(&'a Terrain);

impl Graph for Reversed<'_> {
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let entering = |node: Node| entry_cost(self.0.board.costs[node]);
        self.0.steps_from(node, 0, |next, cost| step(next, cost / entering(next) * entering(node)));
    }
}

pub fn audit(estimates: &[f64], terrain: &Terrain, goal: Node) -> Audit {
    let is_open = |node: &Node| terrain.board.costs[*node] != WALL;
    let to_goal = Search::default().flood(&Reversed(terrain), goal);
    let truth = |node| to_goal.cost(node).filter(|_| is_open(&goal));
    Audit::of(terrain, STRAIGHT, (0..estimates.len()).filter(is_open), estimates, &truth)
}
