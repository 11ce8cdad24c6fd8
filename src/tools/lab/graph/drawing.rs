//! Changing a graph by hand.

use super::Edge;
use super::labels::name_size;
use crate::ai::search::Node;
use crate::base::geometry::{Area, Point};
use crate::base::language::Phrase;
use crate::phrase;
use crate::tools::lab::graph::layout::bounds;
use crate::tools::lab::graph::network::{MOST_EDGES, MOST_NODES, Vertex};
use crate::tools::lab::graph::picture::RADIUS;
use crate::tools::lab::graph::text::figure;
use crate::tools::lab::graph::{GraphLab, Network, UNIT};
use crate::ui::{Page, Pointer, Touch};

/// A press that strays by less is still a tap.
const TAP_REACH: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Node(Node),
    Edge(usize),
}

/// A change to the selected node or edge.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A node's h, or an edge's cost, as it was typed.
    Figure(String),
    MakeStart,
    /// Makes the node a goal, or an ordinary node again if there is another goal.
    ToggleGoal,
    /// Gives the edge its next direction: from two-way to one-way, then the other way, then two-way
    /// again.
    Direction,
    Remove,
}

pub(super) struct Press {
    from: Point,
    /// The picture keeps still under the finger.
    pub area: Area,
    /// The node that is being carried, and where it is.
    pub carried: Option<(Node, Point)>,
}

impl GraphLab {
    pub(super) fn node_at(&self, point: Point) -> Option<Node> {
        let distance = |node: Node| {
            let (offset, stretch) = (
                self.places[node] - point,
                name_size(&self.working.network.nodes[node].name).x / 2.0 - RADIUS,
            );
            Point::new((offset.x.abs() - stretch).max(0.0), offset.y).length()
        };
        (0..self.places.len())
            .filter(|&it| distance(it) < RADIUS + 0.3)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    pub(super) fn touch(&mut self, Pointer { touch, on_board, .. }: Pointer, page: &mut Page) {
        let held = self
            .press
            .as_ref()
            .filter(|_| self.is_drawing)
            .and_then(|press| self.node_at(press.from));
        match (touch, &mut self.press) {
            (Touch::Down, _) => {
                self.press = Some(Press { from: on_board, area: self.scene().area, carried: None })
            }
            (Touch::Move, Some(press))
                if press.carried.is_some() || (on_board - press.from).length() > TAP_REACH =>
            {
                press.carried = held.map(|node| {
                    (
                        node,
                        press.area.holding(Area::centred(on_board, Point::new(1.0, 1.0))).centre(),
                    )
                });
            }
            (Touch::Up, _) => match self.press.take() {
                Some(Press { carried: Some((node, to)), .. }) => {
                    self.draw(|network| network.nodes[node].at = Some(to))
                }
                Some(Press { from, .. }) if (on_board - from).length() <= 2.0 * TAP_REACH => {
                    self.tap(from, page)
                }
                _ => {}
            },
            (Touch::Cancel, _) => self.press = None,
            (Touch::Move | Touch::Zoom { .. }, _) => {}
        }
    }

    fn tap(&mut self, point: Point, page: &mut Page) {
        let node = self.node_at(point);
        if !self.is_drawing {
            return node.into_iter().for_each(|node| self.guess(node, page));
        }
        let is_joining = std::mem::take(&mut self.is_joining);
        let scene = self.scene();
        let costs = scene.labels().costs;
        let is_near = |&cost: &Point| (cost - point).length() < 0.6;
        match (self.selection, node, costs.iter().position(is_near)) {
            (Some(Selection::Node(from)), Some(to), _) if is_joining && from != to => {
                self.join(from, to, page)
            }
            (selection, Some(node), _) => {
                self.selection = Some(Selection::Node(node)).filter(|&it| Some(it) != selection)
            }
            (_, None, Some(edge)) => self.selection = Some(Selection::Edge(edge)),
            (Some(_), None, None) => self.selection = None,
            (None, None, None) => self.add_node(point, page),
        }
    }

    fn add_node(&mut self, at: Point, page: &mut Page) {
        let nodes = &self.working.network.nodes;
        let free = ('A'..='Z')
            .map(String::from)
            .find(|name| nodes.iter().all(|it| !it.name.eq_ignore_ascii_case(name)));
        match free.filter(|_| nodes.len() < MOST_NODES) {
            Some(name) => {
                self.draw(|network| network.nodes.push(Vertex { name, h: 0, at: Some(at) }))
            }
            None => {
                page.notice =
                    Some(phrase!("graph-too-large", nodes = MOST_NODES, edges = MOST_EDGES))
            }
        }
    }

    /// Selects the edge between two nodes, and makes it first if there is none.
    fn join(&mut self, from: Node, to: Node, page: &mut Page) {
        let edges = &self.working.network.edges;
        let known = edges
            .iter()
            .position(|it| it.leads(from, to))
            .or_else(|| edges.iter().position(|it| it.leads(to, from)));
        let edge = known.unwrap_or(edges.len());
        if edge == MOST_EDGES {
            return page.notice =
                Some(phrase!("graph-too-large", nodes = MOST_NODES, edges = MOST_EDGES));
        }
        if known.is_none() {
            self.draw(|network| {
                network.edges.push(Edge { from, to, cost: UNIT, is_one_way: false })
            });
        }
        self.selection = Some(Selection::Edge(edge));
    }

    pub(super) fn change(&mut self, change: Change) -> Result<(), Phrase> {
        let Some(selection) = self.selection else { return Ok(()) };
        let typed = if let Change::Figure(text) = &change { figure(text)? } else { 0 };
        self.draw(|network| match (selection, &change) {
            (Selection::Node(node), Change::Figure(_)) => network.nodes[node].h = typed,
            (Selection::Node(node), Change::MakeStart) => network.start = node,
            (Selection::Node(node), Change::ToggleGoal) if !network.goals.contains(&node) => {
                network.goals.push(node)
            }
            (Selection::Node(node), Change::ToggleGoal) if network.goals.len() > 1 => {
                network.goals.retain(|&goal| goal != node)
            }
            (Selection::Node(node), Change::Remove) if !network.is_an_end(node) => {
                network
                    .renumber(&Vec::from_iter((0..network.nodes.len()).filter(|&it| it != node)));
            }
            (Selection::Edge(edge), Change::Figure(_)) => network.edges[edge].cost = typed,
            (Selection::Edge(edge), Change::Remove) => _ = network.edges.remove(edge),
            (Selection::Edge(edge), Change::Direction) => turn(network, edge),
            _ => {}
        });
        self.selection = Some(selection).filter(|_| change != Change::Remove);
        Ok(())
    }

    /// Applies a change made by hand.
    /// It also fixes every node's position, so that the layout stops moving them.
    fn draw(&mut self, change: impl FnOnce(&mut Network)) {
        let mut network = self.working.network.clone();
        network.nodes.iter_mut().zip(&self.places).for_each(|(node, &at)| node.at = Some(at));
        change(&mut network);
        let corner =
            bounds(&Vec::from_iter(network.nodes.iter().filter_map(|it| it.at)), 0.0).top_left;
        let tidy = |length: f64| (10.0 * length).round().clamp(0.0, 9999.0) / 10.0 + 0.0;
        for at in network.nodes.iter_mut().filter_map(|it| it.at.as_mut()) {
            *at = Point::new(tidy(at.x - corner.x), tidy(at.y - corner.y));
        }
        network.sort();
        self.remember();
        self.source = network.write();
        self.show(network, self.working.method);
    }
}

/// Gives an edge its next direction.
/// A one-way edge stays as it is if another edge goes the opposite way.
fn turn(network: &mut Network, index: usize) {
    let edge @ Edge { from, to, is_one_way, .. } = network.edges[index];
    network.edges[index] = match is_one_way {
        true if network.cost(to, from).is_some() => edge,
        true if from < to => Edge { from: to, to: from, ..edge },
        true => Edge { is_one_way: false, ..edge },
        false => Edge { from: from.min(to), to: from.max(to), is_one_way: true, ..edge },
    };
}
