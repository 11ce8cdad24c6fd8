//! A graph, with a search upon it.

use super::Edge;
use super::labels::{
    COST_LETTERS, FIGURE_LETTERS, Labels, MARK_SIZE, ends_of, extent, name_letters, name_size,
};
use crate::ai::search::{Mark, Moment, Node};
use crate::base::geometry::{Area, Point};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::graph::drawing::Selection;
use crate::tools::lab::graph::{Network, UNIT};
use crate::tools::lab::settings::{GOAL, START};
use crate::tools::lab::words::in_units;
use crate::tools::lab::{Audit, INCONSISTENT, OVERESTIMATE, PATH, SEARCHED};
use crate::ui::widgets::Legend;
use crate::ui::{Colour, Picture};

const EDGE: Colour = Colour::rgb(0x8890a2);
pub const RADIUS: f64 = 0.52;

pub struct GraphPicture<'a> {
    pub network: &'a Network,
    pub places: Vec<Point>,
    pub area: Area,
    pub shows_h: bool,
    pub search: Option<Moment>,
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
            area: extent(network, &places),
            places,
            shows_h: true,
            search: None,
            path: &[],
            audit: None,
            selection: None,
        }
    }

    pub fn labels(&self) -> Labels {
        Labels::of(self.network, &self.places)
    }

    pub fn picture(&self) -> Picture {
        let (mut picture, labels) = (Picture::black(self.area), self.labels());
        self.network.edges.iter().for_each(|&edge| self.edge(&mut picture, edge));
        labels.costs.iter().enumerate().for_each(|(edge, &at)| self.cost(&mut picture, edge, at));
        (0..self.places.len()).for_each(|node| self.node(&mut picture, node));
        labels.marks.iter().for_each(|&(at, is_goal)| picture.end_mark(at, MARK_SIZE, is_goal));
        labels
            .figures
            .iter()
            .enumerate()
            .for_each(|(node, &at)| self.figures(&mut picture, node, at));
        picture
    }

    fn edge(&self, picture: &mut Picture, edge: Edge) {
        let [from, to] = ends_of(self.network, &self.places, edge);
        let is_steep =
            self.audit.is_some_and(|it| it.inconsistencies.iter().any(|it| edge.leads(it.0, it.1)));
        let routes = self
            .search
            .iter()
            .flat_map(|it| &it.marks)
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
            // The arrow stops at the rim of its node, which may be stretched sideways.
            let half_width = name_size(&self.network.nodes[edge.to].name).x / 2.0;
            let rim = (RADIUS / along.y.abs())
                .min(RADIUS + (half_width - RADIUS) / along.x.abs().max(0.01));
            picture.line([from, to - along * (rim + 0.3)], stroke);
            picture.arrowhead(to - along * rim, along, 0.36, stroke.colour);
        } else {
            picture.line([from, to], stroke);
        }
    }

    fn cost(&self, picture: &mut Picture, edge: usize, at: Point) {
        picture.disc(at, 0.33, Colour::BLACK);
        if self.selection == Some(Selection::Edge(edge)) {
            picture.ring(at, 0.46, Colour::WHITE.dashed(0.06));
        }
        picture.haloed_text(
            at,
            COST_LETTERS,
            in_units(self.network.edges[edge].cost, UNIT),
            Colour::WHITE,
        );
    }

    fn mark_of(&self, node: Node) -> Option<&Mark> {
        self.search.as_ref()?.mark(node)
    }

    fn node(&self, picture: &mut Picture, node: Node) {
        let (at, name, mark) =
            (self.places[node], &self.network.nodes[node].name, self.mark_of(node));
        let (rim, rim_width) = match mark {
            _ if self.search.as_ref().is_some_and(|it| it.current == Some(node)) => {
                (Colour::WHITE, 0.12)
            }
            Some(mark) if !mark.closed => (SEARCHED, 0.14),
            _ => (EDGE, 0.05),
        };
        let inside = if mark.is_some_and(|it| it.closed) {
            Colour::BLACK.mixed(SEARCHED, 0.45)
        } else {
            Colour::BLACK
        };
        let stretch = Point::new(name_size(name).x / 2.0 - RADIUS, 0.0);
        let mut plate = |radius: f64, colour: Colour| match stretch.x > 0.0 {
            true => picture.line([at - stretch, at + stretch], colour.solid(2.0 * radius)),
            false => picture.disc(at, radius, colour),
        };
        if self.selection == Some(Selection::Node(node)) {
            plate(RADIUS + 0.23, Colour::WHITE);
            plate(RADIUS + 0.17, Colour::BLACK);
        }
        plate(RADIUS + rim_width / 2.0, rim);
        plate(RADIUS - rim_width / 2.0, inside);
        picture.haloed_text(at, name_letters(name), name.clone(), Colour::WHITE);
    }

    fn figures(&self, picture: &mut Picture, node: Node, [for_h, for_g]: [Point; 2]) {
        let estimate = format!("h = {}", in_units(self.network.nodes[node].h, UNIT));
        match self.audit.is_some_and(|it| it.overestimates.iter().any(|it| it.0 == node)) {
            true => picture.tag(for_h, 0.34, estimate, OVERESTIMATE),
            false if self.shows_h => {
                picture.haloed_text(for_h, FIGURE_LETTERS, estimate, Colour::END)
            }
            false => {}
        }
        // In a quiz the sum is the reader's to work out, so this is always the cost so far.
        if let Some(mark) = self.mark_of(node) {
            let cost = format!("g = {}", in_units(mark.entry.g, UNIT));
            picture.haloed_text(for_g, FIGURE_LETTERS, cost, SEARCHED.mixed(Colour::WHITE, 0.4));
        }
    }

    /// Returns a legend of only the things that are in the picture.
    pub fn legend(&self, lang: Lang) -> Legend {
        let moment = self.search.as_ref();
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
