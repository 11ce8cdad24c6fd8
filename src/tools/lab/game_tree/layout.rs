//! Decides where each node of a tree is drawn.
//!
//! Most of a tree's nodes are leaves. In a wide tree, sibling leaves are therefore stacked in a column
//! under their parent, which keeps a hundred nodes readable on one screen.

use super::story::chance_text;
use super::{Working, figure};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::ai::game_tree::{ExamTree, GameTree, Turn};
use crate::base::geometry::Point;
use crate::base::language::Lang;

/// A tree that would be wider than this has its leaves stacked.
const WIDEST_UNSTACKED: f64 = 26.0;
const MOST_STACKED: usize = 10;
const LEVEL: f64 = 2.3;
/// The distance between two leaves of a column.
const ROW: f64 = 0.95;
/// The size of the letters of a value, and the width of one such letter.
pub const LETTERS: f64 = 0.58;
const LETTER_WIDTH: f64 = 0.6 * LETTERS;
/// The height of a line of figures beside a node.
pub const LINE: f64 = 0.5;

pub struct Layout {
    /// The nodes that are drawn, with each parent before its children.
    pub shown: Vec<NodeId>,
    /// The centre of each node.
    pub places: Vec<Point>,
    /// For each node, whether its children are stacked in a column.
    pub is_column: Vec<bool>,
    /// For each leaf, the text in its box and the width of that box.
    pub boxes: Vec<(String, f64)>,
    pub size: Point,
}

impl Layout {
    pub fn new(working: &Working, lang: Lang) -> Self {
        let spread = Self::with(working, lang, false);
        if spread.is_wide() { Self::with(working, lang, true) } else { spread }
    }

    fn with(working: &Working, lang: Lang, stacks: bool) -> Self {
        let (game, count) = (&working.game, working.tree().nodes.len());
        let is_leaf = |node: &NodeId| game.children(*node).is_empty();
        let is_column = (0..count).map(|node| {
            stacks
                && (1..=MOST_STACKED).contains(&game.children(node).len())
                && game.children(node).iter().all(is_leaf)
        });
        let mut layout = Self {
            shown: game.within(ExamTree::ROOT),
            places: vec![Point::default(); count],
            is_column: is_column.collect(),
            boxes: vec![Default::default(); count],
            size: Point::default(),
        };

        let mut longest_value = 2;
        for leaf in layout.shown.clone().into_iter().filter(is_leaf) {
            let (node, mut text) = (&game.tree.nodes[leaf], figure(lang, game.evaluate(&leaf)));
            longest_value = longest_value.max(text.chars().count());
            if node.parent.is_some_and(|parent| layout.is_column[parent]) {
                if game.tree.is_named(leaf) {
                    text = format!("{}: {text}", node.name);
                }
                if let Some(chance) = game.tree.chance_of(leaf) {
                    text = format!("({}) {text}", chance_text(lang, chance));
                }
            }
            let width = (LETTER_WIDTH * text.chars().count() as f64 + 0.25).max(0.95);
            layout.boxes[leaf] = (text, width);
        }

        // A mean has more digits than the leaves that it comes from.
        let has_means = working.method.depth_first().is_none()
            || layout.shown.iter().any(|&it| working.turn(it) == Turn::Chance);
        let figures = LETTER_WIDTH * (longest_value + if has_means { 4 } else { 2 }) as f64;
        let right = layout.place(working, ExamTree::ROOT, Point::new(0.3, 1.3), figures);
        layout.size = Point::new(right + 0.5, layout.size.y + 1.1);
        layout
    }

    /// Places a subtree whose left edge and root level are at `corner`, and returns its right edge.
    /// `figures` is the width to leave for a node's value and bounds.
    fn place(&mut self, working: &Working, node: NodeId, corner: Point, figures: f64) -> f64 {
        let (tree, children) = (working.tree(), working.game.children(node));
        let name =
            if tree.is_named(node) { 0.27 * tree.name(node).chars().count() as f64 } else { 0.0 };
        self.size.y = self.size.y.max(corner.y);

        let (x, right) = if children.is_empty() {
            let has_chance = tree.chance_of(node).is_some();
            let width = self.boxes[node].1.max(name).max(if has_chance { 1.3 } else { 0.0 }) + 0.2;
            (corner.x + width / 2.0, corner.x + width)
        } else if self.is_column[node] {
            let widest = children
                .iter()
                .map(|&leaf| self.boxes[leaf].1 + 0.3)
                .fold(figures - 0.2, f64::max)
                .max(name);
            let lines = if working.method.has_bounds() { 3.0 } else { 1.0 };
            let x = corner.x + widest / 2.0 + 0.1;
            for (row, &leaf) in children.iter().enumerate() {
                self.places[leaf] =
                    Point::new(x, corner.y + 1.25 + lines * LINE + ROW * row as f64);
                self.size.y = self.size.y.max(self.places[leaf].y);
            }
            (x, corner.x + widest + 0.15)
        } else {
            let start = corner.x + (name / 2.0 - 0.6).max(0.0);
            let below = |left, &child| {
                self.place(working, child, Point::new(left, corner.y + LEVEL), figures)
            };
            let right = children.iter().fold(start, below);
            let x =
                (self.places[children[0]].x + self.places[children[children.len() - 1]].x) / 2.0;
            (x, right.max(x + (0.55 + figures).max(name / 2.0)))
        };
        self.places[node] = Point::new(x, corner.y);
        right
    }

    /// Says whether the tree needs the whole width of a screen, and is too small to read on a phone.
    pub fn is_wide(&self) -> bool {
        self.size.x > WIDEST_UNSTACKED
    }

    /// Returns the node that is drawn nearest to a point, if any is within reach of a finger.
    pub fn node_at(&self, point: Point) -> Option<NodeId> {
        let away = |node: &NodeId| (self.places[*node] - point).length();
        self.shown
            .iter()
            .copied()
            .filter(|node| away(node) < 1.1)
            .min_by(|a, b| away(a).total_cmp(&away(b)))
    }
}
