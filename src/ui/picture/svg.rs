//! A picture as an SVG file, for slides.

use super::{Colour, Picture, Shape, Stroke};
use crate::base::format::escape;
use crate::base::geometry::Point;
use crate::base::language::Lang;

/// SVG units in a cell. Renderers round tiny font sizes, and whole numbers keep the file short.
const SCALE: f64 = 100.0;

fn units(length: f64) -> i64 {
    (length * SCALE).round() as i64
}

impl Picture {
    pub fn to_svg(&self) -> String {
        let mut colours: Vec<Colour> = Vec::new();
        let body: String =
            self.shapes.iter().map(|shape| element(shape, &mut colours) + "\n").collect();
        let gradients: String =
            colours.iter().enumerate().map(|(id, &colour)| gradient(id, colour)).collect();
        let [x, y, width, height] =
            [self.top_left.x, self.top_left.y, self.size.x, self.size.y].map(units);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\" \
             font-family=\"system-ui, sans-serif\" font-weight=\"700\" text-anchor=\"middle\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<defs>{gradients}</defs>\n{body}</svg>\n"
        )
    }
}

/// `colours` gathers the spheres' colours, each of which needs a gradient.
fn element(shape: &Shape, colours: &mut Vec<Colour>) -> String {
    let circle = |centre: &Point, radius: &f64, paint: String| {
        format!(
            r#"<circle cx="{}" cy="{}" r="{}" {paint}/>"#,
            units(centre.x),
            units(centre.y),
            units(*radius)
        )
    };
    match shape {
        Shape::Rects { corners, size, fill } => {
            let (width, height) = (units(size.x), units(size.y));
            let rect =
                |at: &Point| format!("M{} {}h{width}v{height}h-{width}z", units(at.x), units(at.y));
            format!(
                r#"<path d="{}" {}/>"#,
                corners.iter().map(rect).collect::<String>(),
                paint("fill", *fill)
            )
        }
        Shape::Polygons { polygons, fill } => path(polygons, paint("fill", *fill)),
        Shape::Lines { lines, stroke } => path(lines, pen(*stroke)),
        Shape::Disc { centre, radius, fill } => circle(centre, radius, paint("fill", *fill)),
        Shape::Ring { centre, radius, stroke } => circle(centre, radius, pen(*stroke)),
        Shape::Sphere { centre, radius, colour } => {
            let id = colours.iter().position(|known| known == colour).unwrap_or(colours.len());
            colours.extend((id == colours.len()).then_some(colour));
            circle(centre, radius, format!(r#"fill="url(#sphere{id})""#))
        }
        Shape::Inset { at, picture: Picture { top_left, size, shapes } } => {
            let [x, y, left, top, width, height] =
                [at.x, at.y, top_left.x, top_left.y, size.x, size.y].map(units);
            let body = String::from_iter(shapes.iter().map(|shape| element(shape, colours) + "\n"));
            format!(
                r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}">{body}</svg>"#
            )
        }
        Shape::Text { at, size, text, fill, halo } => {
            let (x, y) = (units(at.x), units(at.y + size * Shape::BASELINE));
            let layer = |paint| {
                format!(
                    r#"<text x="{x}" y="{y}" font-size="{}" {paint}>{}</text>"#,
                    units(*size),
                    escape(text)
                )
            };
            let halo = halo.map(|halo| layer(pen(halo.solid(size * Shape::HALO))));
            halo.unwrap_or_default() + &layer(paint("fill", *fill))
        }
    }
}

fn path(lines: &[Vec<Point>], paint: String) -> String {
    let points = lines.iter().flat_map(|line| line.iter().enumerate());
    let steps = points.map(|(index, at)| {
        format!("{}{} {}", if index == 0 { 'M' } else { 'L' }, units(at.x), units(at.y))
    });
    format!(r#"<path d="{}" {paint}/>"#, steps.collect::<String>())
}

/// Slide programs do not all read a colour with its opacity in it.
fn paint(property: &str, colour: Colour) -> String {
    let opacity = Lang::En.rounded(colour.opacity(), 2);
    format!(r#"{property}="{}" {property}-opacity="{opacity}""#, colour.faded(1.0))
}

fn pen(Stroke { colour, width, dashed }: Stroke) -> String {
    let dashes = if dashed {
        format!(r#" stroke-dasharray="{}""#, units(width * Stroke::DASH))
    } else {
        String::new()
    };
    format!(r#"fill="none" {} stroke-width="{}"{dashes}"#, paint("stroke", colour), units(width))
}

fn gradient(id: usize, colour: Colour) -> String {
    let stop = |(offset, shade): (f32, Colour)| {
        format!(r#"<stop offset="{}%" stop-color="{shade}"/>"#, (offset * 100.0) as u32)
    };
    let (stops, focus) =
        (colour.sphere_shades().map(stop).concat(), Lang::En.decimal(Shape::HIGHLIGHT));
    format!(r#"<radialGradient id="sphere{id}" fx="{focus}" fy="{focus}">{stops}</radialGradient>"#)
}
