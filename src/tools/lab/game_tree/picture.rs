//! Draws an exam tree. A max node is a triangle that points up, a min node one that points down, a
//! chance node a circle, and a leaf a box.

use itertools::{Itertools, izip};

use super::layout::{LETTERS, LINE, Layout};
use super::marks::{self, Light, Mark};
use super::story::chance_text;
use super::{Algorithm, Method, Working, figure};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::ai::game_tree::{ExamTree, GameTree, Turn};
use crate::base::geometry::{Area, Point};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::{OVERESTIMATE, PATH, SEARCHED};
use crate::ui::widgets::Legend;
use crate::ui::{Colour, Picture};

const EDGE: Colour = Colour::rgb(0xa9b0c0);
const DIM: Colour = Colour::rgb(0x7d8598);
const CUT: Colour = Colour::rgb(0xff7a66);
const BOUNDS: Colour = Colour::rgb(0xa8d1ff);
const SMALL_LETTERS: f64 = 0.44;
/// With more nodes than this in view, no text could be read, so none is drawn.
const MOST_LETTERED: usize = 700;

pub struct TreePicture<'a> {
    pub lang: Lang,
    pub working: &'a Working,
    pub layout: &'a Layout,
    pub marks: Vec<Mark>,
    pub selected: Option<NodeId>,
    /// The part of the tree that is in view.
    pub area: Area,
}

/// Draws a whole tree, with the nodes that a search has generated. The others are crossed out.
pub fn diagram(tree: &ExamTree, order: &[NodeId]) -> Picture {
    // A wrong search may go below its depth limit, so the picture has none.
    let method = Method { algorithm: Algorithm::Minimax, ..Method::USUAL };
    let working = &Working::new(tree.clone(), method).expect("there is no depth limit");
    let layout = Layout::new(working, Lang::En);
    TreePicture::whole(Lang::En, working, &layout, marks::generated(working, order)).picture()
}

impl<'a> TreePicture<'a> {
    pub fn whole(lang: Lang, working: &'a Working, layout: &'a Layout, marks: Vec<Mark>) -> Self {
        Self { lang, working, layout, marks, selected: None, area: Area::around(layout.size, 0.0) }
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::black(self.area);
        let near = Area::centred(self.area.centre(), self.area.size + Point::new(6.0, 4.0));
        let in_view = self
            .layout
            .shown
            .iter()
            .copied()
            .filter(|&it| near.is_near(self.layout.places[it]))
            .collect_vec();
        let is_lettered = in_view.len() <= MOST_LETTERED;

        // Edges of one kind are drawn together, and the most important last, since siblings share a stretch.
        let edges =
            self.layout.shown.iter().filter_map(|&node| Some((self.rank(node), self.edge(node)?)));
        for (rank, lines) in &edges.sorted_by_key(|it| it.0).chunk_by(|it| it.0) {
            let strokes = [
                DIM.dashed(0.04),
                EDGE.solid(0.04),
                SEARCHED.solid(0.06),
                Colour::WHITE.solid(0.11),
                PATH.solid(0.13),
            ];
            picture.lines(lines.map(|it| it.1), strokes[rank]);
        }
        for &node in &in_view {
            self.node(&mut picture, node);
            if is_lettered {
                self.lettering(&mut picture, node);
            }
        }
        in_view.iter().filter(|_| is_lettered).for_each(|&node| self.badges(&mut picture, node));
        picture
    }

    fn rank(&self, node: NodeId) -> usize {
        match self.marks[node].light {
            _ if self.marks[node].is_best => 4,
            Light::Pruned => 0,
            Light::Unseen => 1,
            Light::Done => 2,
            Light::Open => 3,
        }
    }

    fn is_leaf(&self, node: NodeId) -> bool {
        self.working.game.children(node).is_empty()
    }

    fn is_stacked(&self, node: NodeId) -> bool {
        self.working.tree().nodes[node].parent.is_some_and(|parent| self.layout.is_column[parent])
    }

    /// Returns the line from a node's parent to the node.
    fn edge(&self, node: NodeId) -> Option<Vec<Point>> {
        let parent = self.working.tree().nodes[node].parent?;
        let (from, to) = (self.layout.places[parent], self.layout.places[node]);
        if self.is_stacked(node) {
            // The boxes of a column hang from one line at their side, which shows that they are siblings.
            let leaves = self.working.game.children(parent);
            let widest = leaves.iter().map(|&it| self.layout.boxes[it].1).fold(0.0, f64::max);
            let (side, top) = (to.x - widest / 2.0 - 0.22, self.layout.places[leaves[0]].y - 0.56);
            return Some(vec![
                Point::new(to.x, top),
                Point::new(side, top),
                Point::new(side, to.y),
                to,
            ]);
        }
        let bend = from.y + 1.0;
        Some(vec![from, Point::new(from.x, bend), Point::new(to.x, bend), to])
    }

    fn outline(&self, node: NodeId) -> Option<Vec<Point>> {
        let half = self.layout.boxes[node].1 / 2.0;
        let corners = match self.working.game.turn(&node) {
            _ if self.is_leaf(node) => {
                vec![(-half, -0.38), (half, -0.38), (half, 0.38), (-half, 0.38)]
            }
            Turn::Max => vec![(0.0, -0.62), (0.6, 0.4), (-0.6, 0.4)],
            Turn::Min => vec![(0.0, 0.56), (0.6, -0.46), (-0.6, -0.46)],
            Turn::Chance => return None,
        };
        Some(
            corners
                .iter()
                .chain(&corners[..1])
                .map(|&(x, y)| self.layout.places[node] + Point::new(x, y))
                .collect(),
        )
    }

    fn node(&self, picture: &mut Picture, node: NodeId) {
        let (at, mark) = (self.layout.places[node], &self.marks[node]);
        let rim = match mark.light {
            _ if mark.is_best => PATH.solid(0.09),
            Light::Unseen => EDGE.solid(0.05),
            Light::Open => Colour::WHITE.solid(0.09),
            Light::Done => SEARCHED.solid(0.06),
            Light::Pruned => DIM.dashed(0.04),
        };
        let fill =
            Colour::BLACK.mixed(SEARCHED, if mark.light == Light::Done { 0.35 } else { 0.0 });
        let radius = (self.layout.boxes[node].1 / 2.0 + 0.25).max(0.85);
        if mark.is_current {
            picture.disc(at, radius, PATH.faded(0.4));
        }
        if self.selected == Some(node) {
            picture.ring(
                at,
                if self.is_leaf(node) { radius } else { 0.7 },
                Colour::WHITE.dashed(0.06),
            );
        }
        match self.outline(node) {
            Some(outline) => {
                picture.polygon(outline.clone(), fill);
                picture.line(outline, rim);
            }
            None => {
                picture.disc(at, 0.48, fill);
                picture.ring(at, 0.48, rim);
            }
        }

        if mark.is_cut && self.is_stacked(node) {
            let reach = Point::new(self.layout.boxes[node].1 / 2.0, -0.38);
            picture.line([at - reach, at + reach], CUT.solid(0.07));
        } else if mark.is_cut {
            let (middle, arms) =
                (at - Point::new(0.0, 0.95), [Point::new(0.2, 0.2), Point::new(0.2, -0.2)]);
            picture.lines(arms.map(|arm| vec![middle - arm, middle + arm]), CUT.solid(0.11));
        }
    }

    fn lettering(&self, picture: &mut Picture, node: NodeId) {
        let (tree, at, mark) = (self.working.tree(), self.layout.places[node], &self.marks[node]);
        let (name, ink) = (
            tree.name(node).to_owned(),
            if mark.light == Light::Pruned { DIM } else { Colour::WHITE },
        );
        if let Some(chance) = tree.chance_of(node).filter(|_| !self.is_stacked(node)) {
            let chance = chance_text(self.lang, chance);
            picture.haloed_text(at - Point::new(0.0, 0.95), SMALL_LETTERS, chance, Colour::END);
        }

        if self.is_leaf(node) {
            picture.text(at, LETTERS, &self.layout.boxes[node].0, ink);
            if tree.is_named(node) && !self.is_stacked(node) {
                picture.text(at + Point::new(0.0, 0.72), SMALL_LETTERS, name, EDGE);
            }
            return;
        }
        let drop = match tree.turn(&node) {
            Turn::Max => 0.1,
            Turn::Min => -0.16,
            Turn::Chance => 0.0,
        };
        match name.chars().count() {
            1 => picture.text(at + Point::new(0.0, drop), 0.52, name, ink),
            2 => picture.text(at + Point::new(0.0, 1.6 * drop), 0.38, name, ink),
            _ => picture.haloed_text(at + Point::new(0.0, drop), SMALL_LETTERS, name, ink),
        }

        let value = mark.value.clone().map(|value| (0, value, LETTERS, Colour::WHITE));
        let bounds = mark.window.into_iter().flat_map(|it| [(1, "α", it.alpha), (2, "β", it.beta)]);
        let bounds = bounds.map(|(line, letter, it)| {
            (line, format!("{letter} {}", figure(self.lang, it)), SMALL_LETTERS, BOUNDS)
        });
        let aside = (0.135 * tree.name(node).chars().count() as f64 + 0.1).max(0.72);
        for (line, text, size, colour) in value.into_iter().chain(bounds) {
            let down = LINE * f64::from(line);
            match self.layout.is_column[node] {
                true => picture.text(at + Point::new(0.0, 0.88 + down * 0.94), size, text, colour),
                false => picture.text_from(at + Point::new(aside, down - 0.45), size, text, colour),
            }
        }
    }

    fn badges(&self, picture: &mut Picture, node: NodeId) {
        // Neighbouring leaves leave no room for two badges side by side, but the space above them is
        // free, unless it holds a probability or another leaf.
        let has_chance = self.working.tree().chance_of(node).is_some();
        let offsets = match self.is_leaf(node) && !self.is_stacked(node) && !has_chance {
            true => [Point::new(0.0, -0.56), Point::new(0.0, -1.0)],
            false => [Point::new(-0.32, -0.56), Point::new(0.32, -0.56)],
        };
        for (badge, offset, colour) in
            izip!(self.marks[node].badges, offsets, [BOUNDS, OVERESTIMATE])
        {
            if let Some(number) = badge {
                picture.tag(self.layout.places[node] + offset, 0.3, number.to_string(), colour);
            }
        }
    }

    /// Returns a legend of only the things that are in the picture.
    pub fn legend(&self) -> Legend {
        let (lang, game, shown) = (self.lang, &self.working.game, &self.layout.shown);
        let has_turn = |turn| shown.iter().any(|it| !self.is_leaf(*it) && game.turn(it) == turn);
        let has = |is_it: fn(&Mark) -> bool| self.marks.iter().any(is_it);
        let compares = has(|it| it.badges[1].is_some());
        let lines = [
            (has_turn(Turn::Max), "max", say!(lang, "legend-max")),
            (has_turn(Turn::Min), "min", say!(lang, "legend-min")),
            (has_turn(Turn::Chance), "chance", say!(lang, "legend-chance")),
            (has(|it| it.is_cut), "cut", say!(lang, "legend-cut")),
            (has(|it| it.is_best), "found", say!(lang, "legend-best-play")),
            (
                !compares && has(|it| it.badges[0].is_some()),
                "our-badge",
                say!(lang, "legend-visits"),
            ),
            (compares, "our-badge", say!(lang, "legend-our-order")),
            (compares, "own-badge", say!(lang, "legend-own-order")),
            (
                has(|it| it.keeps_window && it.window.is_some()),
                "none",
                say!(lang, "legend-received"),
            ),
            (self.layout.is_column.contains(&true), "none", say!(lang, "legend-columns")),
        ];
        lines.into_iter().filter(|line| line.0).map(|(_, swatch, text)| (swatch, text)).collect()
    }
}
