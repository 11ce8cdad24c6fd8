//! Pictures as plain data, which the browser paints and which can be written as SVG.

mod palette;
mod search;
mod shapes;
mod svg;
mod swatch;

pub use palette::{Colour, Palette, agent_colour};
pub use search::{SearchPainter, node_name, search_legend};
pub use shapes::{Fit, Lettering, Picture, Shape, Stroke, tag_width};
pub use swatch::{swatch, swatch_icons};
