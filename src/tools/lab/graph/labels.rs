//! Where to write a graph's costs and figures, so that none hides another.
//!
//! The labels are placed greedily: each takes the first of its candidate places that is clear of what
//! has been placed before. Room is kept for every node's g, so nothing moves as a search is stepped through.

use super::layout::bounds;
use super::picture::RADIUS;
use super::{Edge, Network, UNIT};
use crate::ai::search::Node;
use crate::base::geometry::{Area, Point};
use crate::tools::lab::words::in_units;

pub const COST_LETTERS: f64 = 0.46;
pub const FIGURE_LETTERS: f64 = 0.4;
pub const MARK_SIZE: f64 = 0.6;
/// The width of an ordinary bold letter, as a share of its height.
const LETTER_WIDTH: f64 = 0.64;
/// A label may lie across an edge if it must, but that is as bad as covering this much of a label.
const CROSSING: f64 = 0.01;

/// The centre of each label.
pub struct Labels {
    /// The cost of each edge.
    pub costs: Vec<Point>,
    /// The mark of the start, and that of each goal, with whether it is a goal's.
    pub marks: Vec<(Point, bool)>,
    /// The h and the g of each node.
    pub figures: Vec<[Point; 2]>,
    /// The smallest rectangle that holds them all, and the nodes.
    area: Area,
}

pub fn name_letters(name: &str) -> f64 {
    if name.chars().count() > 2 { 0.42 } else { 0.56 }
}

/// Returns the size of a node. It is a disc, which is stretched sideways to hold a long name.
pub fn name_size(name: &str) -> Point {
    Point::new((text_size(name, name_letters(name)).x + 0.4).max(2.0 * RADIUS), 2.0 * RADIUS)
}

fn text_size(text: &str, letters: f64) -> Point {
    Point::new(text.chars().count() as f64 * LETTER_WIDTH, 1.1) * letters
}

/// Returns the part of the plane that a picture of this graph must show.
pub fn extent(network: &Network, places: &[Point]) -> Area {
    Labels::of(network, places).area
}

/// Returns the two ends of an edge. Two edges that go opposite ways lie side by side.
pub fn ends_of(
    network: &Network,
    places: &[Point],
    Edge { from, to, is_one_way, .. }: Edge,
) -> [Point; 2] {
    let along = places[to] - places[from];
    let has_twin = is_one_way && network.cost(to, from).is_some();
    let aside =
        along.turned_right() * (if has_twin { 0.3 } else { 0.0 } / along.length().max(0.01));
    [places[from] + aside, places[to] + aside]
}

impl Labels {
    pub fn of(network: &Network, places: &[Point]) -> Self {
        let node_area =
            |node: Node| Area::centred(places[node], name_size(&network.nodes[node].name));
        let lines =
            Vec::from_iter(network.edges.iter().map(|&edge| ends_of(network, places, edge)));
        let mut sheet = Sheet { taken: (0..places.len()).map(node_area).collect(), lines: &[] };

        let mut costs = Vec::new();
        for (edge, &[from, to]) in network.edges.iter().zip(&lines) {
            let along =
                [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map(|share| from.toward(to, share));
            costs.push(sheet.place(
                text_size(&in_units(edge.cost, UNIT), COST_LETTERS) + Point::new(0.2, 0.1),
                along,
            ));
        }
        sheet.lines = &lines;
        let mut beside = |node: Node, size: Point, way: Point| {
            sheet.place(size, around(node_area(node), size, way))
        };
        let ends = [(network.start, false)]
            .into_iter()
            .chain(network.goals.iter().map(|&goal| (goal, true)));
        let mark = |(node, is_goal): (Node, bool)| {
            (
                beside(
                    node,
                    Point::new(MARK_SIZE, MARK_SIZE),
                    Point::new(if is_goal { 1.0 } else { -1.0 }, 0.0),
                ),
                is_goal,
            )
        };
        let marks = ends.map(mark).collect();
        let widest_g =
            network.edges.iter().map(|edge| in_units(edge.cost, UNIT).len()).max().unwrap_or(0) + 1;
        let figure = |digits: usize| {
            text_size(&"0".repeat("h = ".len() + digits), FIGURE_LETTERS) - Point::new(0.25, 0.0)
        };
        let for_h = Vec::from_iter((0..places.len()).map(|node| {
            beside(node, figure(in_units(network.nodes[node].h, UNIT).len()), Point::new(0.0, -1.0))
        }));
        let figures = for_h
            .into_iter()
            .enumerate()
            .map(|(node, for_h)| [for_h, beside(node, figure(widest_g), Point::new(0.0, 1.0))])
            .collect();

        let corners =
            Vec::from_iter(sheet.taken.iter().flat_map(|it| [it.top_left, it.top_left + it.size]));
        Self { costs, marks, figures, area: bounds(&corners, 0.4) }
    }
}

/// Lists places all around a node for a label of this size. The closest ring comes first, and in each
/// ring the places that lie nearest to the direction `preferred`.
fn around(node: Area, size: Point, preferred: Point) -> Vec<Point> {
    const STEPS: [f64; 5] = [0.0, -0.5, 0.5, -1.0, 1.0];
    let mut ways = Vec::from_iter(
        itertools::iproduct!(STEPS, STEPS)
            .filter(|(x, y)| x.abs().max(y.abs()) == 1.0)
            .map(|(x, y)| Point::new(x, y)),
    );
    ways.sort_by(|&a, &b| (a - preferred).length().total_cmp(&(b - preferred).length()));
    let rings = [0.08, 0.4, 0.8].map(|gap| (node.size + size) * 0.5 + Point::new(gap, gap));
    let places = itertools::iproduct!(rings, ways)
        .map(|(reach, way)| node.centre() + Point::new(way.x * reach.x, way.y * reach.y));
    places.collect()
}

/// What a new label should keep clear of.
struct Sheet<'a> {
    taken: Vec<Area>,
    lines: &'a [[Point; 2]],
}

impl Sheet<'_> {
    /// Puts a label on the first of these places that hides the least.
    fn place(&mut self, size: Point, candidates: impl IntoIterator<Item = Point>) -> Point {
        let scored = candidates.into_iter().map(|at| (self.harm(Area::centred(at, size)), at));
        let (_, best) = scored.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are candidates");
        self.taken.push(Area::centred(best, size));
        best
    }

    fn harm(&self, label: Area) -> f64 {
        let hidden = |other: &Area| {
            let (apart, reach) = (other.centre() - label.centre(), (other.size + label.size) * 0.5);
            (reach.x - apart.x.abs()).max(0.0) * (reach.y - apart.y.abs()).max(0.0)
        };
        let crossings = self.lines.iter().filter(|&&line| crosses(line, label)).count();
        self.taken.iter().map(hidden).sum::<f64>() + CROSSING * crossings as f64
    }
}

/// A segment meets a rectangle unless they are apart across, down, or at right angles to the segment.
fn crosses(line @ [from, to]: [Point; 2], area: Area) -> bool {
    let (normal, offset) = ((to - from).turned_right(), area.centre() - from);
    let reach = (normal.x.abs() * area.size.x + normal.y.abs() * area.size.y) / 2.0;
    (normal.x * offset.x + normal.y * offset.y).abs() < reach && bounds(&line, 0.01).overlaps(area)
}
