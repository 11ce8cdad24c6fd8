//! Figures for slides and handouts: whatever the screen shows, as one picture with its legend.
//!
//! A figure is measured in the height of its ordinary letters.

mod chart;
mod curves;
mod outline;

pub use chart::{Chart, Datum, Series};
pub use curves::{Curve, Curves};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::geometry::{Area, Point};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::ui::picture::{swatch, tag_width};
use crate::ui::widgets::{Legend, button, toggle};
use crate::ui::{Action, AnyScreen, Colour, Effect, Element, Page, Picture, el};

const QUIET: Colour = Colour::rgb(0xa9b0c0);
const LINE: f64 = 1.5;
const MARGIN: f64 = 0.8;
/// One board is this wide.
const BOARD_WIDTH: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Subject {
    Board,
    Tree,
    Proof,
    Chart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Svg,
    Png,
}

impl Subject {
    /// Draws this figure, or returns `None` if the screen does not show it. Trees and proofs are
    /// copied from the page, so that the two agree.
    pub fn picture(self, screen: &dyn AnyScreen, page: &Page) -> Option<Picture> {
        let lang = page.lang();
        let picture = match self {
            Self::Board => with_legend(
                side_by_side(screen.pictures(page), screen.board()?.picture_titles(page))?,
                screen.board()?.legend(page),
            ),
            Self::Tree => outline::trees(lang, &screen.view(page, None))?,
            Self::Proof => outline::proof(&screen.view(page, None))?,
            Self::Chart => screen.shareable()?.chart(lang)?.picture(),
        };
        Some(if page.has_light_floor { picture.on_paper() } else { picture })
    }

    pub fn buttons(self, lang: Lang) -> Element {
        let save = |format: Format| {
            let name = <&str>::from(format);
            let name_in_page =
                if self == Self::Board { name.into() } else { format!("{}-{name}", self.name()) };
            let text = say!(
                lang,
                "figure-as",
                subject = lang.label("subject", self),
                format = name.to_uppercase()
            );
            button(text, Action::Ask(Effect::DownloadFigure(self, format)))
                .attr("name", name_in_page)
        };
        el("div.switches").with_all([Format::Svg, Format::Png].map(save))
    }
}

pub fn light_floor_switch(page: &Page) -> Element {
    toggle(say!(page.lang(), "light-floor"), page.has_light_floor, Action::ToggleLightFloor)
        .attr("name", "light-floor")
}

/// Lays a floor under what has been drawn, from the origin to here.
fn floored(drawn: Picture, extent: Point) -> Picture {
    let mut picture = Picture::black(Area::around(extent, MARGIN));
    picture.shapes.extend(drawn.shapes);
    picture
}

/// Puts the boards side by side. Each has its title above it, if it has one.
pub fn side_by_side(boards: Vec<Picture>, titles: Vec<String>) -> Option<Picture> {
    let scale = |board: &Picture| BOARD_WIDTH / board.size.x;
    let height = boards.iter().map(|board| board.size.y * scale(board)).reduce(f64::max)?;
    let (count, mut drawn) = (boards.len(), Picture::default());
    let top = if titles.is_empty() { 0.0 } else { 2.0 };
    for (place, board) in boards.into_iter().enumerate() {
        let at = Point::new((BOARD_WIDTH + 1.0) * place as f64, top);
        if let Some(title) = titles.get(place) {
            let letters = (BOARD_WIDTH / tag_width(title, 1.0)).min(1.3);
            drawn.text(at + Point::new(BOARD_WIDTH / 2.0, -1.2), letters, title, Colour::WHITE);
        }
        drawn.inset(at, scale(&board), board);
    }
    Some(floored(drawn, Point::new((BOARD_WIDTH + 1.0) * count as f64 - 1.0, top + height)))
}

/// Adds the legend below a figure, in lines as wide as the figure.
/// Hints are left out, since they are about the page.
pub fn with_legend(figure: Picture, legend: Legend) -> Picture {
    let Point { x: width, y: height } = figure.size - Point::new(MARGIN, MARGIN) * 2.0;
    let (mut drawn, mut next) = (figure, Point::new(f64::INFINITY, height - 0.2));
    for (name, text) in legend.into_iter().filter(|it| it.0 != "hint") {
        let (icon, indent) = swatch(name).map_or((None, 0.0), |it| (Some(it), 1.6));
        for (place, line) in wrapped(&text, width - indent).into_iter().enumerate() {
            let length = indent + tag_width(&line, 0.95);
            if place > 0 || next.x + length > width {
                next = Point::new(0.0, next.y + LINE);
            }
            icon.iter()
                .filter(|_| place == 0)
                .for_each(|it| drawn.inset(next - Point::new(0.0, 0.6), 1.2, it.clone()));
            drawn.text_from(next + Point::new(indent, 0.0), 0.9, line, Colour::WHITE);
            next.x += length;
        }
    }
    floored(drawn, Point::new(width, next.y + 0.5))
}

/// Splits a text into lines that are at most about this wide.
fn wrapped(text: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut().filter(|line| tag_width(&format!("{line} {word}"), 1.0) <= width) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    lines
}
