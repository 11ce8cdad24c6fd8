//! A picture as SVG, for slides and for the page's own small pictures.

use super::Colour;
use crate::base::geometry::Point;
use crate::base::language::Lang;
use crate::ui::picture::{Lettering, Shape, Stroke};
use crate::ui::{Element, Picture, el, markup};

/// SVG units in a cell. Renderers round tiny font sizes, and whole numbers keep the file short.
const SCALE: f64 = 100.0;

fn units(length: f64) -> i64 {
    (length * SCALE).round() as i64
}

impl Picture {
    pub fn to_svg(&self) -> String {
        let (mut spheres, height) = (Vec::new(), 800.0 * self.size.y / self.size.x);
        let mut svg = self
            .element(&mut spheres)
            .attr("xmlns", "http://www.w3.org/2000/svg")
            .attr("width", 800)
            .attr("height", height as u32)
            .attr("font-family", "system-ui, sans-serif")
            .attr("font-weight", 700);
        svg.children
            .insert(0, el("defs").with_all(spheres.into_iter().enumerate().map(gradient)).into());
        markup::written(svg) + "\n"
    }

    /// Returns the picture as a small SVG element for the page. The picture must have no spheres.
    pub fn to_icon(&self) -> Element {
        self.element(&mut Vec::new()).attr("aria-hidden", true)
    }

    /// `spheres` gathers their colours, each of which needs a gradient.
    fn element(&self, spheres: &mut Vec<Colour>) -> Element {
        let [x, y, width, height] =
            [self.top_left.x, self.top_left.y, self.size.x, self.size.y].map(units);
        el("svg")
            .attr("viewBox", format!("{x} {y} {width} {height}"))
            .attr("stroke-linecap", "round")
            .attr("stroke-linejoin", "round")
            .with_all(self.shapes.iter().map(|shape| element(shape, spheres)))
    }
}

fn element(shape: &Shape, spheres: &mut Vec<Colour>) -> Element {
    let circle = |centre: &Point, radius: &f64| {
        el("circle")
            .attr("cx", units(centre.x))
            .attr("cy", units(centre.y))
            .attr("r", units(*radius))
    };
    match shape {
        Shape::Rects { corners, size, fill } => {
            let (width, height) = (units(size.x), units(size.y));
            let rect =
                |at: &Point| format!("M{} {}h{width}v{height}h-{width}z", units(at.x), units(at.y));
            filled(el("path").attr("d", String::from_iter(corners.iter().map(rect))), *fill)
        }
        Shape::Polygons { polygons, fill } => filled(path(polygons), *fill),
        Shape::Lines { lines, stroke } => stroked(path(lines), *stroke),
        Shape::Disc { centre, radius, fill } => filled(circle(centre, radius), *fill),
        Shape::Ring { centre, radius, stroke } => stroked(circle(centre, radius), *stroke),
        Shape::Sphere { centre, radius, colour } => {
            let id = spheres.iter().position(|known| known == colour).unwrap_or(spheres.len());
            spheres.extend((id == spheres.len()).then_some(colour));
            circle(centre, radius).attr("fill", format!("url(#sphere{id})"))
        }
        Shape::Inset { at, scale, picture } => picture
            .element(spheres)
            .attr("x", units(at.x))
            .attr("y", units(at.y))
            .attr("width", units(picture.size.x * scale))
            .attr("height", units(picture.size.y * scale)),
        Shape::Text { at, size, text, fill, halo, lettering } => {
            let layer = el("text")
                .attr("x", units(at.x))
                .attr("y", units(at.y + size * Shape::BASELINE))
                .attr("font-size", units(*size))
                .attr(
                    "text-anchor",
                    if *lettering == Lettering::FromLeft { "start" } else { "middle" },
                )
                .with(&text[..]);
            match halo {
                Some(halo) => el("g")
                    .with(stroked(layer.clone(), halo.solid(size * Shape::HALO)))
                    .with(filled(layer, *fill)),
                None => filled(layer, *fill),
            }
        }
    }
}

fn path(lines: &[Vec<Point>]) -> Element {
    let points = lines.iter().flat_map(|line| line.iter().enumerate());
    let steps = points.map(|(index, at)| {
        format!("{}{} {}", if index == 0 { 'M' } else { 'L' }, units(at.x), units(at.y))
    });
    el("path").attr("d", String::from_iter(steps))
}

/// Slide programs do not all read a colour with its opacity in it.
fn filled(shape: Element, colour: Colour) -> Element {
    shape
        .attr("fill", colour.faded(1.0))
        .attr("fill-opacity", Lang::En.rounded(colour.opacity(), 2))
}

fn stroked(shape: Element, Stroke { colour, width, dashed }: Stroke) -> Element {
    let shape = shape
        .attr("fill", "none")
        .attr("stroke", colour.faded(1.0))
        .attr("stroke-opacity", Lang::En.rounded(colour.opacity(), 2))
        .attr("stroke-width", units(width));
    if dashed { shape.attr("stroke-dasharray", units(width * Stroke::DASH)) } else { shape }
}

fn gradient((id, colour): (usize, Colour)) -> Element {
    let stop = |(offset, shade): (f32, Colour)| {
        el("stop").attr("offset", format!("{}%", (offset * 100.0) as u32)).attr("stop-color", shade)
    };
    let focus = Lang::En.decimal(Shape::HIGHLIGHT);
    el("radialGradient")
        .attr("id", format!("sphere{id}"))
        .attr("fx", &focus)
        .attr("fy", focus)
        .with_all(colour.sphere_shades().map(stop))
}
