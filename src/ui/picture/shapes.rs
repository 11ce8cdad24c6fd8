//! A picture as plain data: shapes, painted in order, measured in cells.

use serde::{Deserialize, Serialize};

use super::Colour;
use crate::base::geometry::{Area, Lattice, Point};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub top_left: Point,
    pub size: Point,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// Rectangles of one size, by their top left corners.
    Rects {
        corners: Vec<Point>,
        size: Point,
        fill: Colour,
    },
    Polygons {
        polygons: Vec<Vec<Point>>,
        fill: Colour,
    },
    /// Each line runs through its points, with round ends and corners.
    Lines {
        lines: Vec<Vec<Point>>,
        stroke: Stroke,
    },
    Disc {
        centre: Point,
        radius: f64,
        fill: Colour,
    },
    Ring {
        centre: Point,
        radius: f64,
        stroke: Stroke,
    },
    /// A disc lit from the top left: see [`Colour::sphere_shades`].
    Sphere {
        centre: Point,
        radius: f64,
        colour: Colour,
    },
    /// Another picture, cut to its own area, with its top left corner here.
    Inset {
        at: Point,
        scale: f64,
        picture: Picture,
    },
    /// Bold text, vertically centred on its point.
    Text {
        at: Point,
        size: f64,
        text: String,
        fill: Colour,
        halo: Option<Colour>,
        lettering: Lettering,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lettering {
    Centred,
    FromLeft,
    /// Centred, and left out on a screen that is too small for it to be read from across a room.
    Detail,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Shape {
    /// The position of a sphere's highlight, as a share of its diameter from the top left.
    pub const HIGHLIGHT: f64 = 0.34;
    /// How far a text's baseline lies below its point, as a share of its size.
    pub const BASELINE: f64 = 0.36;
    /// The width of a text's halo, as a share of its size.
    pub const HALO: f64 = 0.25;
}

impl Stroke {
    /// The length of a dash, and of a gap, in widths.
    pub const DASH: f64 = 2.5;
}

impl Colour {
    pub fn solid(self, width: f64) -> Stroke {
        Stroke { colour: self, width, dashed: false }
    }

    pub fn dashed(self, width: f64) -> Stroke {
        Stroke { colour: self, width, dashed: true }
    }
}

impl Picture {
    pub fn black(Area { top_left, size }: Area) -> Self {
        let mut picture = Self { top_left, size, shapes: Vec::new() };
        picture.rect(top_left, size, Colour::BLACK);
        picture
    }

    pub fn on_paper(mut self) -> Self {
        for shape in &mut self.shapes {
            match shape {
                Shape::Rects { fill, .. }
                | Shape::Polygons { fill, .. }
                | Shape::Disc { fill, .. } => *fill = fill.on_paper(),
                Shape::Lines { stroke, .. } | Shape::Ring { stroke, .. } => {
                    stroke.colour = stroke.colour.on_paper()
                }
                Shape::Sphere { colour, .. } => *colour = colour.on_paper(),
                Shape::Inset { picture, .. } => *picture = std::mem::take(picture).on_paper(),
                Shape::Text { fill, halo, .. } => {
                    (*fill, *halo) = (fill.on_paper(), halo.map(Colour::on_paper))
                }
            }
        }
        self
    }

    /// Draws another picture so many times as large, with its top left corner here.
    pub fn inset(&mut self, at: Point, scale: f64, picture: Self) {
        self.shapes.push(Shape::Inset { at, scale, picture });
    }

    pub fn area(&self) -> Area {
        Area { top_left: self.top_left, size: self.size }
    }

    pub fn rect(&mut self, corner: Point, size: Point, fill: Colour) {
        self.shapes.push(Shape::Rects { corners: vec![corner], size, fill });
    }

    /// Squares with sides of `side`, around each centre.
    pub fn squares(&mut self, centres: impl IntoIterator<Item = Point>, side: f64, fill: Colour) {
        let size = Point::new(side, side);
        let corners = centres.into_iter().map(|centre| centre - size * 0.5).collect();
        self.shapes.push(Shape::Rects { corners, size, fill });
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Point>, fill: Colour) {
        self.polygons([points.into_iter().collect()], fill);
    }

    pub fn polygons(&mut self, polygons: impl IntoIterator<Item = Vec<Point>>, fill: Colour) {
        self.shapes.push(Shape::Polygons { polygons: polygons.into_iter().collect(), fill });
    }

    /// Fills whole cells.
    pub fn cells(
        &mut self,
        lattice: Lattice,
        cells: impl IntoIterator<Item = usize>,
        fill: Colour,
    ) {
        match lattice {
            Lattice::Square(_) => {
                self.squares(cells.into_iter().map(|it| lattice.centre(it)), 1.0, fill)
            }
            Lattice::Hex(_) => {
                self.polygons(cells.into_iter().map(|it| lattice.corners(it, 0.95)), fill)
            }
        }
    }

    /// An arrow that stops `gap` short of each of its ends.
    pub fn arrow(&mut self, [from, to]: [Point; 2], gap: f64, stroke: Stroke) {
        let along = (to - from) * (1.0 / (to - from).length().max(0.01));
        let (tip, head) = (to - along * gap, stroke.width * 3.5);
        self.line([from + along * gap, tip - along * head], stroke);
        self.arrowhead(tip, along, head, stroke.colour);
    }

    /// Shows only a square of this side, as near to `centre` as stays inside.
    pub fn zoom(&mut self, centre: Point, side: f64) {
        Area { top_left: self.top_left, size: self.size } = self.area().zoomed(centre, side);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        self.lines([points.into_iter().collect()], stroke);
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Vec<Point>>, stroke: Stroke) {
        self.shapes.push(Shape::Lines { lines: lines.into_iter().collect(), stroke });
    }

    pub fn disc(&mut self, centre: Point, radius: f64, fill: Colour) {
        self.shapes.push(Shape::Disc { centre, radius, fill });
    }

    pub fn ring(&mut self, centre: Point, radius: f64, stroke: Stroke) {
        self.shapes.push(Shape::Ring { centre, radius, stroke });
    }

    pub fn sphere(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.shapes.push(Shape::Sphere { centre, radius, colour });
    }

    pub fn text(&mut self, at: Point, size: f64, text: impl ToString, fill: Colour) {
        self.lettered(Lettering::Centred, at, size, text.to_string(), fill);
    }

    pub fn text_from(&mut self, at: Point, size: f64, text: impl ToString, fill: Colour) {
        self.lettered(Lettering::FromLeft, at, size, text.to_string(), fill);
    }

    fn lettered(&mut self, lettering: Lettering, at: Point, size: f64, text: String, fill: Colour) {
        self.shapes.push(Shape::Text { at, size, text, fill, halo: None, lettering });
    }

    pub fn detail(&mut self, at: Point, size: f64, text: String, fill: Colour) {
        self.shapes.push(Shape::Text {
            at,
            size,
            text,
            fill,
            halo: Some(Colour::BLACK),
            lettering: Lettering::Detail,
        });
    }

    /// A disc about as wide as `size`, with an arrow for a start or a star for a goal.
    pub fn end_mark(&mut self, at: Point, size: f64, is_goal: bool) {
        const STAR: [(f64, f64); 5] =
            [(0.0, -0.33), (0.19, 0.27), (-0.31, -0.1), (0.31, -0.1), (-0.19, 0.27)];
        self.disc(at, 0.46 * size, Colour::BLACK);
        self.disc(at, 0.41 * size, Colour::END);
        if is_goal {
            self.polygon(STAR.map(|(x, y)| at + Point::new(x, y) * size), Colour::BLACK);
        } else {
            self.arrowhead(
                at + Point::new(0.26 * size, 0.0),
                Point::new(1.0, 0.0),
                0.4 * size,
                Colour::BLACK,
            );
        }
    }

    /// Text that can be read over anything.
    pub fn haloed_text(&mut self, at: Point, size: f64, text: String, fill: Colour) {
        let halo = Some(Colour::BLACK.faded(fill.opacity()));
        self.shapes.push(Shape::Text { at, size, text, fill, halo, lettering: Lettering::Centred });
    }

    /// Black words on a rounded plate, moved as needed to stay inside the picture.
    pub fn tag(&mut self, at: Point, size: f64, text: String, plate: Colour) {
        let half = Point::new(tag_width(&text, size) / 2.0 - size * 0.7, 0.0);
        let margin = half + Point::new(size, size) * 0.8;
        let (first, last) = (self.top_left + margin, self.top_left + self.size - margin);
        let at = Point::new(at.x.min(last.x).max(first.x), at.y.min(last.y).max(first.y));
        self.line([at - half, at + half], Colour::BLACK.solid(size * 1.6));
        self.line([at - half, at + half], plate.solid(size * 1.4));
        self.text(at, size, text, Colour::BLACK);
    }

    /// A triangle whose tip is at `tip`, pointing along the unit vector `along`.
    pub fn arrowhead(&mut self, tip: Point, along: Point, length: f64, fill: Colour) {
        let (base, wing) = (tip - along * length, along.turned_right() * (length * 0.65));
        self.polygon([tip, base + wing, base - wing], fill);
    }

    /// Returns the scale and offset that make the picture as large as fits in an area, and centre
    /// it there.
    pub fn fit(&self, area: Point) -> Fit {
        let scale = (area.x / self.size.x).min(area.y / self.size.y);
        Fit { scale, origin: (area - self.size * scale) * 0.5 - self.top_left * scale }
    }
}

/// Estimates the width of a tag. It cannot be measured, since the font is not known here.
pub fn tag_width(text: &str, size: f64) -> f64 {
    (text.chars().count() as f64 * 0.56 + 1.2) * size
}

/// Converts between a picture's units and pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub scale: f64,
    origin: Point,
}

impl Fit {
    /// Returns the conversion for a picture that is drawn inside this one, with its corner
    /// `top_left` at `at`.
    pub fn within(self, at: Point, scale: f64, top_left: Point) -> Self {
        Self { origin: self.to_pixels(at - top_left * scale), scale: self.scale * scale }
    }

    pub fn to_pixels(self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    pub fn to_picture(self, pixel: Point) -> Point {
        (pixel - self.origin) * (1.0 / self.scale)
    }
}
