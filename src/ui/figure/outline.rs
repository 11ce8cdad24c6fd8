//! The page's trees and proofs, drawn as pictures.

use itertools::Itertools;

use crate::base::geometry::Point;
use crate::base::language::Lang;
use crate::say;
use crate::ui::figure::{LINE, QUIET, floored, with_legend, wrapped};
use crate::ui::picture::{agent_colour, tag_width};
use crate::ui::{Colour, Element, Html, Picture};

const PROOF_WIDTH: f64 = 44.0;
const ROW: f64 = 2.2;
/// The gap between a node and its children.
const GAP: f64 = 1.6;

fn children(element: &Element) -> impl Iterator<Item = &Element> {
    element.children.iter().filter_map(Html::as_element)
}

fn of_class<'a>(element: &'a Element, class: &str) -> Vec<&'a Element> {
    if element.attribute("class").is_some_and(|it| it.split(' ').any(|it| it == class)) {
        return vec![element];
    }
    children(element).flat_map(|child| of_class(child, class)).collect()
}

fn words(element: &Element) -> String {
    let text = |child: &Html| match child {
        Html::Text(text) => text.trim().to_owned(),
        Html::Element(visit) if visit.attribute("class") == Some("visit") => {
            format!("[{}]", visit.text())
        }
        Html::Element(element) => element.text(),
    };
    element.children.iter().map(text).filter(|it| !it.is_empty()).join(" ")
}

/// Draws the page's behaviour trees, each with its root on the left and children in order from the top.
pub fn trees(lang: Lang, page: &Element) -> Option<Picture> {
    let (diagrams, mut drawn, mut extent) =
        (of_class(page, "diagram"), Picture::default(), Point::new(20.0, 0.0));
    for root in diagrams.iter().flat_map(|it| children(it)).flat_map(children) {
        branch(root, 0.0, &mut drawn, &mut extent);
    }
    let is_traced = !of_class(diagrams.first()?, "visit").is_empty();
    let key =
        [say!(lang, "tree-shapes")].into_iter().chain(is_traced.then(|| say!(lang, "tree-key")));
    Some(with_legend(floored(drawn, extent), key.map(|it| ("none", it)).collect()))
}

/// Draws an item below all that `extent` holds so far. Returns the height of its node.
fn branch(item: &Element, left: f64, drawn: &mut Picture, extent: &mut Point) -> f64 {
    let node = children(item).next().expect("an item begins with its node");
    let text = words(node);
    let right = left + tag_width(&text, 1.0) + 0.4;
    let below = children(item).skip(1).flat_map(children);
    let heights = Vec::from_iter(below.map(|child| branch(child, right + GAP, drawn, extent)));
    let y = match heights[..] {
        [] => {
            extent.y += ROW;
            extent.y - ROW / 2.0
        }
        [first, ..] => (first + heights[heights.len() - 1]) / 2.0,
    };
    extent.x = extent.x.max(right);
    let twig = |&to: &f64| {
        [(0.0, y), (0.5, y), (0.5, to), (1.0, to)]
            .map(|(x, y)| Point::new(right + x * GAP, y))
            .into()
    };
    drawn.lines(heights.iter().map(twig), QUIET.solid(0.08));
    let colour = match node.attribute("data-status") {
        Some("success") => Colour::END,
        Some("failure") => Colour::rgb(0xff9d8a),
        Some("running") => agent_colour(1),
        _ => QUIET,
    };
    for (half, colour) in [(0.9, colour), (0.78, Colour::BLACK)] {
        if node.attribute("data-role") == Some("condition") {
            drawn.line(
                [Point::new(left + 0.9, y), Point::new(right - 0.9, y)],
                colour.solid(2.0 * half),
            );
        } else {
            drawn.rect(
                Point::new(left + 0.9 - half, y - half),
                Point::new(right - left - 1.8, 0.0) + Point::new(half, half) * 2.0,
                colour,
            );
        }
    }
    drawn.text(Point::new((left + right) / 2.0, y), 0.9, text, Colour::WHITE);
    y
}

/// Draws the page's proof with every step unfolded. Returns `None` if the page shows no proof.
pub fn proof(page: &Element) -> Option<Picture> {
    let (mut drawn, mut extent) = (Picture::default(), Point::new(PROOF_WIDTH, 0.0));
    steps(of_class(page, "proof").first()?, -1.2, &mut drawn, &mut extent);
    Some(floored(drawn, extent))
}

fn steps(element: &Element, left: f64, drawn: &mut Picture, extent: &mut Point) {
    let is_a_line =
        children(element).all(|it| !["ul", "li", "details", "summary", "p"].contains(&it.tag));
    let (top, left) = (extent.y, if element.tag == "ul" { left + 1.2 } else { left });
    if !is_a_line {
        children(element).for_each(|child| steps(child, left, drawn, extent));
    } else if children(element).all(|it| it.tag != "button") {
        for line in wrapped(&words(element), PROOF_WIDTH) {
            let colour = if element.tag == "li" { QUIET } else { Colour::WHITE };
            drawn.text_from(Point::new(left, extent.y + LINE / 2.0), 0.95, &line, colour);
            *extent = Point::new(extent.x.max(left + tag_width(&line, 1.0)), extent.y + LINE);
        }
    }
    if element.tag == "ul" && left > 0.0 {
        drawn.line([top, extent.y - 0.2].map(|y| Point::new(left - 0.7, y)), QUIET.solid(0.06));
    }
}
