//! A chart of rows, with a panel for each thing that was measured.

use crate::base::geometry::Point;
use crate::ui::figure::{QUIET, floored, with_legend, wrapped};
use crate::ui::picture::tag_width;
use crate::ui::{Colour, Picture};

const LABEL_WIDTH: f64 = 22.0;
const PLOT_WIDTH: f64 = 14.0;
/// The width of the text beside a plot.
const TEXT_WIDTH: f64 = 12.0;

pub struct Chart {
    pub title: String,
    pub rows: Vec<String>,
    pub series: Vec<Series>,
    pub note: String,
}

pub struct Series {
    pub heading: String,
    /// The values at the two ends of its axis.
    pub ends: [f64; 2],
    /// The data of each row, or `None` for a row that has none.
    pub data: Vec<Option<Datum>>,
}

pub struct Datum {
    /// The range of values that a bar covers.
    pub span: Option<[f64; 2]>,
    pub dot: Option<f64>,
    pub text: String,
}

impl Chart {
    pub fn picture(&self) -> Picture {
        let widest =
            self.rows.iter().map(|row| tag_width(row, 1.0)).fold(4.0, f64::max).min(LABEL_WIDTH)
                + 0.5;
        let (width, mut drawn) =
            (widest + (PLOT_WIDTH + TEXT_WIDTH) * self.series.len() as f64, Picture::default());
        let left = |series: usize| widest + (PLOT_WIDTH + TEXT_WIDTH) * series as f64;
        let mut y = paragraph(&mut drawn, 0.0, &self.title, width) + 0.5;
        for (place, Series { heading, ends, .. }) in self.series.iter().enumerate() {
            drawn.text_from(Point::new(left(place), y + 0.6), 0.9, heading, QUIET);
            for (end, x) in ends.iter().zip([0.0, PLOT_WIDTH]) {
                drawn.text(Point::new(left(place) + x, y + 1.9), 0.8, *end as i64, QUIET);
            }
        }
        y += 2.8;
        for (row, label) in self.rows.iter().enumerate() {
            let below = paragraph(&mut drawn, y, label, widest);
            for (place, series) in self.series.iter().enumerate() {
                series.plot(&mut drawn, row, Point::new(left(place), (y + below) / 2.0));
            }
            y = below + 0.4;
        }
        with_legend(floored(drawn, Point::new(width, y)), vec![("none", self.note.clone())])
    }
}

/// Draws a wrapped paragraph, and returns the y at which it ends.
fn paragraph(drawn: &mut Picture, top: f64, text: &str, width: f64) -> f64 {
    wrapped(text, width).iter().fold(top, |y, line| {
        drawn.text_from(Point::new(0.0, y + 0.6), 0.95, line, Colour::WHITE);
        y + 1.25
    })
}

impl Series {
    fn plot(&self, drawn: &mut Picture, row: usize, left: Point) {
        let [low, high] = self.ends;
        let at = |value: f64| {
            left + Point::new(PLOT_WIDTH * ((value - low) / (high - low)).clamp(0.0, 1.0), 0.0)
        };
        drawn.line([at(low), at(high)], QUIET.faded(0.5).solid(0.06));
        let Some(Datum { span, dot, text }) = &self.data[row] else { return };
        if let Some([from, to]) = span.map(|it| it.map(at)) {
            drawn.rect(
                from - Point::new(0.0, 0.25),
                Point::new(to.x - from.x, 0.5),
                Colour::END.faded(0.6),
            );
        }
        dot.iter().for_each(|&value| drawn.disc(at(value), 0.33, Colour::END));
        drawn.text_from(at(high) + Point::new(0.7, 0.0), 0.85, text, Colour::WHITE);
    }
}
