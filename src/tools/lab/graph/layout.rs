//! Where to draw the nodes of a graph that says nothing of it.

use super::labels::name_size;
use super::picture::RADIUS;
use crate::ai::search::Node;
use crate::base::geometry::{Area, Point};
use crate::tools::lab::graph::Network;

const ROUNDS: usize = 300;
/// The length of an edge between two nodes with short names.
const EDGE_LENGTH: f64 = 3.0;

impl Network {
    /// Springs draw each pair of nodes to a distance that follows the number of edges between them.
    /// Nodes that have a place keep it.
    pub fn places(&self) -> Vec<Point> {
        let (count, hops) = (self.nodes.len(), self.hops());
        let widest = self.nodes.iter().map(|it| name_size(&it.name).x).fold(0.0, f64::max);
        let edge_length = EDGE_LENGTH + (widest - 2.0 * RADIUS).max(0.0);
        let column = |node: Node| hops[self.start][node];
        let first_place = |node: Node| {
            let row = (0..node).filter(|&it| column(it) == column(node)).count();
            Point::new(column(node), row as f64 - 0.3 * column(node) * (node % 2) as f64)
                * edge_length
        };
        let mut places = Vec::from_iter(
            (0..count).map(|node| self.nodes[node].at.unwrap_or_else(|| first_place(node))),
        );
        for node in (0..ROUNDS)
            .flat_map(|_| 0..count)
            .filter(|&node| self.nodes[node].at.is_none() && count > 1)
        {
            let (mut sum, mut weights) = (Point::default(), 0.0);
            for other in (0..count).filter(|&other| other != node) {
                let (away, wanted) =
                    (places[node] - places[other], hops[node][other] * edge_length);
                let weight = 1.0 / (wanted * wanted);
                sum = sum + (places[other] + away * (wanted / away.length().max(0.01))) * weight;
                weights += weight;
            }
            places[node] = sum * (1.0 / weights);
        }
        if self.nodes.iter().all(|it| it.at.is_none()) { self.levelled(places) } else { places }
    }

    /// Rotates the positions so that the goal lies to the right of the start.
    fn levelled(&self, places: Vec<Point>) -> Vec<Point> {
        let way = places[self.goals[0]] - places[self.start];
        let along =
            if way.length() > 0.01 { way * (1.0 / way.length()) } else { Point::new(1.0, 0.0) };
        places
            .iter()
            .map(|at| Point::new(at.x * along.x + at.y * along.y, at.y * along.x - at.x * along.y))
            .collect()
    }

    /// Returns the number of edges between each two nodes, ignoring the edges' directions.
    fn hops(&self) -> Vec<Vec<f64>> {
        let count = self.nodes.len();
        let mut hops = vec![vec![f64::INFINITY; count]; count];
        (0..count).for_each(|node| hops[node][node] = 0.0);
        self.edges
            .iter()
            .for_each(|edge| (hops[edge.from][edge.to], hops[edge.to][edge.from]) = (1.0, 1.0));
        for (via, from, to) in itertools::iproduct!(0..count, 0..count, 0..count) {
            hops[from][to] = hops[from][to].min(hops[from][via] + hops[via][to]);
        }
        let apart = hops.iter().flatten().copied().filter(|it| it.is_finite()).fold(1.0, f64::max);
        hops.iter().map(|row| row.iter().map(|it| it.min(apart)).collect()).collect()
    }
}

/// Returns the smallest rectangle that holds all these points, with a margin.
pub fn bounds(places: &[Point], margin: f64) -> Area {
    let corner = |pick: fn(f64, f64) -> f64| {
        places
            .iter()
            .copied()
            .reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
            .unwrap_or_default()
    };
    let (first, last) = (corner(f64::min), corner(f64::max));
    Area::centred(first.toward(last, 0.5), last - first + Point::new(margin, margin) * 2.0)
}
