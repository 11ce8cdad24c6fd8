//! State turned into plain data: [`Picture`]s for the canvas, [`Node`]s for the page, and words.
//!
//! Nothing here touches a browser, so all of it is tested natively.

mod easel;
mod editors;
mod game;
mod hex;
mod icons;
mod inspector;
mod lab;
mod lessons;
mod node;
mod page;
mod palette;
mod picture;
mod search;
mod snake;
mod study;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod widgets;

pub use node::{Element, Handler, Node};
pub use page::{page, pictures};
pub use palette::Colour;
pub use picture::{Fit, Picture, Shape, Stroke};

pub const STYLES: &str =
    concat!(include_str!("../../www/game.css"), include_str!("../../www/workshops.css"));
