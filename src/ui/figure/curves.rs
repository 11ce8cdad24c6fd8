//! Learning curves: how a figure changes from one episode, match or sweep to the next.

use itertools::Itertools;

use super::QUIET;
use crate::base::geometry::{Area, Point};
use crate::base::language::Lang;
use crate::say;
use crate::ui::picture::tag_width;
use crate::ui::{Colour, Element, Picture, el};

const SIZE: Point = Point::new(30.0, 14.0);
const LETTERS: f64 = 1.15;
/// A curve with more values than this is averaged, so that its trend shows through the noise.
const MOST_UNSMOOTHED: usize = 50;
/// It is then drawn through about this many means.
const MEANS: usize = 20;

pub struct Curves {
    /// What is measured, and what is counted along the bottom.
    pub axes: [String; 2],
    /// The number that the first value of each curve has along the bottom.
    pub first: usize,
    /// The bottom axis reaches at least this far, so that it stays still while the curves grow.
    pub last: usize,
    /// The place along the bottom that is marked as the present one.
    pub now: Option<usize>,
    /// Whether the values depend on chance.
    pub is_noisy: bool,
    pub curves: Vec<Curve>,
}

pub struct Curve {
    pub name: String,
    pub colour: Colour,
    pub values: Vec<f64>,
}

impl Curves {
    /// Makes the canvas that the picture is painted on. `summary` says in words what it shows.
    pub fn canvas(summary: String) -> Element {
        el("canvas.curves").attr("role", "img").attr("aria-label", summary)
    }

    pub fn picture(&self, lang: Lang) -> Picture {
        let longest = self.curves.iter().map(|it| it.values.len()).max().unwrap_or(0);
        let window = if self.is_noisy && longest > MOST_UNSMOOTHED { longest / MEANS } else { 1 };
        let lines = self.curves.iter().map(|it| means_of(&it.values, window)).collect_vec();
        let [low, high] = ends_for(lines.iter().flatten().map(|it| it.1).collect(), window > 1);
        let last = self.last.max(self.first + longest.max(2) - 1);

        let labels = [low, high].map(|it| lang.decimal(it));
        let left = labels.iter().map(|it| tag_width(it, LETTERS)).fold(2.0, f64::max);
        let (top, bottom, right) = (4.0, SIZE.y - 2.0, SIZE.x - 1.6);
        let at = |index: f64, value: f64| {
            let down = ((high - value) / (high - low)).clamp(0.0, 1.0);
            Point::new(
                left + (right - left) * index / (last - self.first) as f64,
                top + (bottom - top) * down,
            )
        };

        let mut picture = Picture::black(Area { top_left: Point::default(), size: SIZE });
        let span = (last - self.first) as f64;
        for value in [low, high].into_iter().chain((low < 0.0 && high > 0.0).then_some(0.0)) {
            picture.line([at(0.0, value), at(span, value)], QUIET.faded(0.4).solid(0.06));
        }
        for (value, label) in [low, high].into_iter().zip(labels) {
            picture.text(Point::new(left / 2.0, at(0.0, value).y), LETTERS, label, QUIET);
        }
        for (x, text) in [
            (left, self.first.to_string()),
            ((left + right) / 2.0, self.axes[1].clone()),
            (right, last.to_string()),
        ] {
            picture.text(Point::new(x, bottom + 1.1), LETTERS, text, QUIET);
        }
        let title = match window {
            1 => self.axes[0].clone(),
            count => say!(lang, "curve-of-means", what = self.axes[0], count),
        };
        picture.text_from(Point::new(0.5, 1.0), LETTERS, title, Colour::WHITE);
        if let Some(index) = self.now.map(|now| now.saturating_sub(self.first) as f64) {
            picture.line([at(index, low), at(index, high)], Colour::WHITE.dashed(0.08));
        }

        let mut x = 0.5;
        // The second curve is dashed, so that colour is not all that tells the two apart.
        for (place, (curve, means)) in self.curves.iter().zip(&lines).enumerate() {
            let stroke =
                if place == 0 { curve.colour.solid(0.18) } else { curve.colour.dashed(0.14) };
            picture.line([Point::new(x, 2.5), Point::new(x + 1.8, 2.5)], stroke);
            picture.text_from(Point::new(x + 2.3, 2.5), LETTERS, &curve.name, curve.colour);
            x += 2.3 + tag_width(&curve.name, LETTERS);

            let points = means.iter().map(|&(index, mean)| at(index, mean)).collect_vec();
            points.last().into_iter().for_each(|&end| picture.disc(end, 0.25, curve.colour));
            picture.line(points, stroke);
        }
        picture
    }
}

/// Cuts the values into groups, and returns the middle place and the mean of each.
fn means_of(values: &[f64], window: usize) -> Vec<(f64, f64)> {
    let mean = |(number, group): (usize, &[f64])| {
        let count = group.len() as f64;
        ((number * window) as f64 + (count - 1.0) / 2.0, group.iter().sum::<f64>() / count)
    };
    values.chunks(window).enumerate().map(mean).collect()
}

/// Returns round ends for an axis that holds 0 and these values. A learner's first episodes can be so
/// bad that they would flatten the rest, so the lowest tenth of a long curve may lie below the axis.
fn ends_for(mut values: Vec<f64>, is_long: bool) -> [f64; 2] {
    values.sort_by(f64::total_cmp);
    let low = values.get(if is_long { values.len() / 10 } else { 0 }).map_or(0.0, |it| it.min(0.0));
    let high = values.last().map_or(0.0, |it| it.max(0.0));
    let rounded_up = |size: f64| {
        let mut sizes = std::iter::successors(Some(0.01), |it| Some(it * 10.0))
            .flat_map(|unit| [1.0, 1.5, 2.0, 3.0, 5.0].map(|it| it * unit));
        if size == 0.0 { 0.0 } else { sizes.find(|&it| it >= size).unwrap_or(size) }
    };
    [0.0 - rounded_up(-low), if low == high { 1.0 } else { rounded_up(high) }]
}
