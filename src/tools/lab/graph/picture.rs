//! A graph, with a search upon it.

use super::Edge;
use crate::ai::search::{Moment, Node};
use crate::base::geometry::{Area, Point};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::graph::drawing::Selection;
use crate::tools::lab::graph::layout::bounds;
use crate::tools::lab::graph::network::Vertex;
use crate::tools::lab::graph::{Network, UNIT};
use crate::tools::lab::settings::{GOAL, START};
use crate::tools::lab::words::in_units;
use crate::tools::lab::{Audit, INCONSISTENT, Method, OVERESTIMATE, PATH, SEARCHED};
use crate::ui::widgets::Legend;
use crate::ui::{Colour, Picture};

const EDGE: Colour = Colour::rgb(0x8890a2);
pub const RADIUS: f64 = 0.52;

pub struct GraphPicture<'a> {
    pub network: &'a Network,
    pub places: Vec<Point>,
    pub area: Area,
    pub shows_h: bool,
    pub search: Option<(Method, Moment)>,
    pub path: &'a [Node],
    pub audit: Option<&'a Audit>,
    pub selection: Option<Selection>,
}

impl<'a> GraphPicture<'a> {
    /// Makes a picture of the graph with no search on it, as an exam would print it.
    pub fn bare(network: &'a Network) -> Self {
        let places = network.places();
        Self {
            network,
            area: bounds(&places, 2.0),
            places,
            shows_h: true,
            search: None,
            path: &[],
            audit: None,
            selection: None,
        }
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::black(self.area);
        (0..self.network.edges.len()).for_each(|edge| self.edge(&mut picture, edge));
        (0..self.places.len()).for_each(|node| self.node(&mut picture, node));
        picture
    }

    /// Two edges that go opposite ways lie side by side.
    fn ends_of(&self, Edge { from, to, is_one_way, .. }: Edge) -> [Point; 2] {
        let along = self.places[to] - self.places[from];
        let has_twin = is_one_way && self.network.cost(to, from).is_some();
        let aside =
            along.turned_right() * (if has_twin { 0.3 } else { 0.0 } / along.length().max(0.01));
        [self.places[from] + aside, self.places[to] + aside]
    }

    /// Two edges that lie side by side each have their cost nearer their own start.
    pub fn place_for_cost(&self, edge: Edge) -> Point {
        let [from, to] = self.ends_of(edge);
        from.toward(to, if from == self.places[edge.from] { 0.5 } else { 0.34 })
    }

    fn edge(&self, picture: &mut Picture, index: usize) {
        let edge = self.network.edges[index];
        let [from, to] = self.ends_of(edge);
        let is_steep =
            self.audit.is_some_and(|it| it.inconsistencies.iter().any(|it| edge.leads(it.0, it.1)));
        let routes = self
            .search
            .iter()
            .flat_map(|it| &it.1.marks)
            .filter_map(|mark| Some((mark.entry.parent?, mark.entry.node)));
        let stroke = match routes.clone().any(|(parent, node)| edge.leads(parent, node)) {
            _ if self.path.windows(2).any(|step| edge.leads(step[0], step[1])) => PATH.solid(0.15),
            true => SEARCHED.solid(0.11),
            false => EDGE.solid(0.06),
        };
        if is_steep {
            picture.line([from, to], INCONSISTENT.faded(0.75).solid(0.3));
        }
        if edge.is_one_way {
            let along = (to - from) * (1.0 / (to - from).length().max(0.01));
            picture.line([from, to - along * (RADIUS + 0.3)], stroke);
            picture.arrowhead(to - along * RADIUS, along, 0.36, stroke.colour);
        } else {
            picture.line([from, to], stroke);
        }
        let (middle, cost) = (self.place_for_cost(edge), in_units(edge.cost, UNIT));
        picture.disc(middle, 0.33, Colour::BLACK);
        if self.selection == Some(Selection::Edge(index)) {
            picture.ring(middle, 0.46, Colour::WHITE.dashed(0.06));
        }
        picture.haloed_text(middle, 0.46, cost, Colour::WHITE);
    }

    fn node(&self, picture: &mut Picture, node: Node) {
        let (at, Vertex { name, h, .. }) = (self.places[node], &self.network.nodes[node]);
        let mark = self.search.as_ref().and_then(|(method, moment)| {
            Some((*method, *moment.mark(node)?, moment.current == Some(node)))
        });
        picture.disc(at, RADIUS, Colour::BLACK);
        let rim = match mark {
            Some((_, _, true)) => Colour::WHITE.solid(0.12),
            Some((_, mark, _)) if !mark.closed => SEARCHED.solid(0.14),
            _ => EDGE.solid(0.05),
        };
        if mark.is_some_and(|it| it.1.closed) {
            picture.disc(at, RADIUS, SEARCHED.faded(0.45));
        }
        picture.ring(at, RADIUS, rim);
        if self.selection == Some(Selection::Node(node)) {
            picture.ring(at, RADIUS + 0.2, Colour::WHITE.dashed(0.06));
        }
        for end in (0..2).filter(|&end| self.network.ends[end] == node) {
            picture.end_mark(at + Point::new([-0.85, 0.85][end], 0.0), 0.6, end == 1);
        }
        picture.haloed_text(
            at,
            if name.chars().count() > 2 { 0.38 } else { 0.56 },
            name.clone(),
            Colour::WHITE,
        );
        let (estimate, [for_h, for_g]) =
            (format!("h = {}", in_units(*h, UNIT)), self.places_for_figures(node));
        match self.audit.is_some_and(|it| it.overestimates.iter().any(|it| it.0 == node)) {
            true => picture.tag(for_h, 0.38, estimate, OVERESTIMATE),
            false if self.shows_h => picture.haloed_text(for_h, 0.4, estimate, Colour::END),
            false => {}
        }
        // In a quiz the sum is the reader's to work out, so this is always the cost so far.
        if let Some((_, mark, _)) = mark {
            picture.haloed_text(
                for_g,
                0.4,
                format!("g = {}", in_units(mark.entry.g, UNIT)),
                SEARCHED.mixed(Colour::WHITE, 0.4),
            );
        }
    }

    /// Returns where to write a node's h and g: above and below it, unless an edge or a mark is in
    /// the way.
    fn places_for_figures(&self, node: Node) -> [Point; 2] {
        const SLANT: f64 = std::f64::consts::FRAC_1_SQRT_2;
        let (at, unit) = (self.places[node], |way: Point| way * (1.0 / way.length().max(0.01)));
        let others = self
            .network
            .edges
            .iter()
            .filter(|it| it.from == node || it.to == node)
            .map(|it| it.from + it.to - node);
        let marks = (0..2)
            .filter(|&end| self.network.ends[end] == node)
            .map(|end| Point::new([-1.0, 1.0][end], 0.0));
        let mut taken =
            Vec::from_iter(others.map(|other| unit(self.places[other] - at)).chain(marks));
        [-1.0, 1.0].map(|side| {
            let ways = [
                (0.0, 1.0),
                (-SLANT, SLANT),
                (SLANT, SLANT),
                (-1.0, 0.0),
                (1.0, 0.0),
                (-SLANT, -SLANT),
                (SLANT, -SLANT),
                (0.0, -1.0),
            ];
            let room =
                |way: Point| taken.iter().map(|&it| (it - way).length()).fold(0.72, f64::min);
            let way = ways
                .into_iter()
                .map(|(x, y)| Point::new(x, y * side))
                .min_by(|&a, &b| room(b).total_cmp(&room(a)))
                .unwrap_or_default();
            taken.extend(
                [-0.5, 0.5]
                    .map(|aside| unit(way + way.turned_right() * aside))
                    .into_iter()
                    .chain([way]),
            );
            at + Point::new(1.35 * way.x, 0.9 * way.y)
        })
    }

    /// Returns a legend of only the things that are in the picture.
    pub fn legend(&self, lang: Lang) -> Legend {
        let moment = self.search.as_ref().map(|it| &it.1);
        let has =
            |closed| moment.is_some_and(|it| it.marks.iter().any(|mark| mark.closed == closed));
        let lines = [
            (true, "start", lang.label("setting", START)),
            (true, "finish", lang.label("setting", GOAL)),
            (has(false), "open-node", say!(lang, "legend-open")),
            (has(true), "closed-node", say!(lang, "legend-closed")),
            (has(true), "current-node", say!(lang, "legend-current")),
            (
                moment.is_some_and(|it| it.marks.len() > self.path.len().max(1)),
                "path",
                say!(lang, "legend-routes"),
            ),
            (self.path.len() > 1, "found", say!(lang, "legend-found")),
            (
                self.audit.is_some_and(|it| !it.overestimates.is_empty()),
                "too-high",
                say!(lang, "legend-overestimate"),
            ),
            (
                self.audit.is_some_and(|it| !it.inconsistencies.is_empty()),
                "steep",
                say!(lang, "legend-inconsistent"),
            ),
        ];
        lines.into_iter().filter(|line| line.0).map(|(_, swatch, text)| (swatch, text)).collect()
    }
}
