//! State turned into plain data: [`Picture`]s for the canvas, [`Html`]s for the page, and words.
//!
//! Nothing here touches a browser, so all of it is tested natively.

mod editors;
pub mod game;
mod hex;
mod html;
mod icons;
mod inspector;
mod lab;
mod lessons;
mod page;
mod palette;
mod picture;
mod search;
mod snake;
mod study;
mod svg;
#[cfg(test)]
mod tests;

mod viewport;
mod widgets;
pub mod words;

pub use html::{Element, Handler, Html};
pub use page::{page, pictures};
pub use palette::Colour;
pub use picture::{Fit, Picture, Shape, Stroke};

pub const STYLES: &str =
    concat!(include_str!("../../www/game.css"), include_str!("../../www/workshops.css"));
