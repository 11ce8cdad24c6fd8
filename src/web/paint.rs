//! Painting a picture on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::{Js, document, window};
use crate::base::geometry::Point;
use crate::ui::picture::{Fit, Lettering, Shape, Stroke};
use crate::ui::{Colour, Picture};

/// Smaller text cannot be read, and would only cost time.
const SMALLEST_TEXT_PIXELS: f64 = 5.0;
/// The smallest size, in CSS pixels, at which optional text is still drawn.
const SMALLEST_DETAIL: f64 = 9.0;
/// Browsers refuse a much taller canvas.
const TALLEST_PNG: f64 = 10_000.0;
const MAX_SPRITES: usize = 128;

#[derive(Default)]
pub struct Painter {
    /// A sphere for each colour and diameter. Copying one is far cheaper than a gradient.
    sprites: Vec<((Colour, u32), HtmlCanvasElement)>,
}

impl Painter {
    pub fn paint(&mut self, canvas: &HtmlCanvasElement, picture: &Picture) -> Js {
        let ratio = window().device_pixel_ratio();
        // Its size on the screen, which a slide deck may have scaled.
        let (area, pixels) =
            (canvas.get_bounding_client_rect(), |css: f64| (css * ratio).round() as u32);
        let (width, height) = (pixels(area.width()), pixels(area.height()));
        self.paint_at_size(canvas, picture, (width, height), SMALLEST_DETAIL * ratio)
    }

    /// Returns the picture as a PNG in a `data:` address.
    /// It is 2400 pixels wide, unless that would be too tall.
    pub fn png(&mut self, picture: &Picture) -> Js<String> {
        let canvas = new_canvas()?;
        let size = picture.size * (2400.0 / picture.size.x).min(TALLEST_PNG / picture.size.y);
        self.paint_at_size(&canvas, picture, (size.x as u32, size.y as u32), 0.0)?;
        canvas.to_data_url()
    }

    fn paint_at_size(
        &mut self,
        canvas: &HtmlCanvasElement,
        picture: &Picture,
        (width, height): (u32, u32),
        smallest_detail: f64,
    ) -> Js {
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        if self.sprites.len() > MAX_SPRITES {
            self.sprites.clear();
        }
        let (context, area) = (context_of(canvas)?, Point::new(width.into(), height.into()));
        context.clear_rect(0.0, 0.0, area.x, area.y);
        context.set_line_cap("round");
        context.set_line_join("round");

        Brush {
            context,
            fit: picture.fit(area),
            sprites: &mut self.sprites,
            font_size: 0.0,
            smallest_detail,
        }
        .picture(picture)
    }
}

fn new_canvas() -> Js<HtmlCanvasElement> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

fn context_of(canvas: &HtmlCanvasElement) -> Js<Context> {
    Ok(canvas.get_context("2d")?.ok_or("no 2D canvas")?.unchecked_into())
}

struct Brush<'a> {
    context: Context,
    fit: Fit,
    sprites: &'a mut Vec<((Colour, u32), HtmlCanvasElement)>,
    font_size: f64,
    smallest_detail: f64,
}

impl Brush<'_> {
    fn picture(&mut self, picture: &Picture) -> Js {
        self.context.save();
        self.context.begin_path();
        self.trace_rect(picture.top_left, picture.size);
        self.context.clip();
        let painted = picture.shapes.iter().try_for_each(|shape| self.shape(shape));
        self.context.restore();
        self.font_size = 0.0;
        painted
    }

    fn shape(&mut self, shape: &Shape) -> Js {
        self.context.begin_path();
        match shape {
            Shape::Rects { corners, size, fill } => {
                corners.iter().for_each(|&corner| self.trace_rect(corner, *size));
                self.fill(*fill);
            }
            Shape::Polygons { polygons, fill } => {
                polygons.iter().for_each(|polygon| self.trace(polygon));
                self.fill(*fill);
            }
            Shape::Lines { lines, stroke } => {
                lines.iter().for_each(|line| self.trace(line));
                self.stroke(*stroke)?;
            }
            &Shape::Disc { centre, radius, fill } => {
                self.trace_circle(centre, radius)?;
                self.fill(fill);
            }
            &Shape::Ring { centre, radius, stroke } => {
                self.trace_circle(centre, radius)?;
                self.stroke(stroke)?;
            }
            &Shape::Sphere { centre, radius, colour } => self.sphere(centre, radius, colour)?,
            Shape::Inset { at, scale, picture } => {
                let outer = self.fit;
                self.fit = outer.within(*at, *scale, picture.top_left);
                self.picture(picture)?;
                self.fit = outer;
            }
            Shape::Text { size, lettering: Lettering::Detail, .. }
                if (size * self.fit.scale).round() < self.smallest_detail => {}
            Shape::Text { at, size, text, fill, halo, lettering } => {
                self.context.set_text_align(if *lettering == Lettering::FromLeft {
                    "left"
                } else {
                    "center"
                });
                self.text(*at, *size, text, *fill, *halo)?
            }
        }
        Ok(())
    }

    fn trace(&self, points: &[Point]) {
        for (index, &point) in points.iter().enumerate() {
            let Point { x, y } = self.fit.to_pixels(point);
            if index == 0 { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
        }
    }

    /// Adds a rectangle to the path, rounded to whole pixels so that edges are sharp and neighbours
    /// leave no gap.
    fn trace_rect(&self, corner: Point, size: Point) {
        let (from, to) = (self.fit.to_pixels(corner), self.fit.to_pixels(corner + size));
        let (x, y) = (from.x.round(), from.y.round());
        self.context.rect(x, y, to.x.round() - x, to.y.round() - y);
    }

    fn trace_circle(&self, centre: Point, radius: f64) -> Js {
        let Point { x, y } = self.fit.to_pixels(centre);
        self.context.arc(x, y, radius * self.fit.scale, 0.0, TAU)
    }

    fn fill(&self, colour: Colour) {
        self.context.set_fill_style_str(&colour.to_string());
        self.context.fill();
    }

    fn stroke(&self, stroke: Stroke) -> Js {
        let width = stroke.width * self.fit.scale;
        self.context.set_stroke_style_str(&stroke.colour.to_string());
        self.context.set_line_width(width);
        if stroke.dashed {
            self.context.set_line_dash(&Array::of1(&(width * Stroke::DASH).into()))?;
        }
        self.context.stroke();
        if stroke.dashed { self.context.set_line_dash(&Array::new()) } else { Ok(()) }
    }

    fn sphere(&mut self, centre: Point, radius: f64, colour: Colour) -> Js {
        let diameter = 2.0 * radius * self.fit.scale;
        // Sprites come in doubling sizes, and are only ever scaled down, by less than half.
        let key = (colour, (diameter.ceil() as u32).next_power_of_two());
        let known = self.sprites.iter().position(|(known, _)| *known == key);
        let index = known.unwrap_or(self.sprites.len());
        if known.is_none() {
            self.sprites.push((key, sprite(colour, key.1)?));
        }
        let sprite = &self.sprites[index].1;
        let Point { x, y } = self.fit.to_pixels(centre - Point::new(radius, radius));
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(sprite, x, y, diameter, diameter)
    }

    fn text(&mut self, at: Point, size: f64, text: &str, fill: Colour, halo: Option<Colour>) -> Js {
        let size = (size * self.fit.scale).round();
        if size < SMALLEST_TEXT_PIXELS {
            return Ok(());
        }
        if std::mem::replace(&mut self.font_size, size) != size {
            self.context.set_font(&format!("700 {}px 'Vivarium Sans', sans-serif", size as u32));
        }
        let Point { x, y } = self.fit.to_pixels(at) + Point::new(0.0, size * Shape::BASELINE);
        if let Some(halo) = halo {
            self.context.set_stroke_style_str(&halo.to_string());
            self.context.set_line_width(size * Shape::HALO);
            self.context.stroke_text(text, x, y)?;
        }
        self.context.set_fill_style_str(&fill.to_string());
        self.context.fill_text(text, x, y)
    }
}

fn sprite(colour: Colour, diameter: u32) -> Js<HtmlCanvasElement> {
    let canvas = new_canvas()?;
    canvas.set_width(diameter);
    canvas.set_height(diameter);
    let (context, radius) = (context_of(&canvas)?, f64::from(diameter) / 2.0);
    let highlight = 2.0 * radius * Shape::HIGHLIGHT;
    let gradient =
        context.create_radial_gradient(highlight, highlight, 0.0, radius, radius, radius)?;
    for (offset, shade) in colour.sphere_shades() {
        gradient.add_color_stop(offset, &shade.to_string())?;
    }
    context.set_fill_style_canvas_gradient(&gradient);
    context.arc(radius, radius, radius, 0.0, TAU)?;
    context.fill();
    Ok(canvas)
}
