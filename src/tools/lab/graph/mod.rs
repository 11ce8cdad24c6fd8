//! The small weighted graph of an exam question: typed or drawn, searched, and set as an exercise.

mod drawing;
mod exercise;
mod layout;
mod network;
mod picture;
mod screen;
mod text;
mod view;
mod working;

use crate::base::settings::Key;
use crate::sim::Games;
use crate::tools::lab::settings::FIRST;
use crate::ui::keys::QUIZ;
use crate::ui::{Feature, FileKind, OpenedFile, opener};

pub use network::{Edge, Network, UNIT};
pub use screen::{GraphLab, GraphMessage};
pub use working::Working;

pub const NAME: &str = "graph";
pub const GRAPH: Key = "graph";

pub fn feature() -> Feature {
    let recognise = |file: &OpenedFile, present, _: &Games| {
        let is_named_so =
            [".graph", ".txt", ".csv"].iter().any(|it| file.name.to_lowercase().ends_with(it));
        let read = is_named_so.then(|| Network::read(&file.text).map(|_| NAME))?;
        (read.is_ok() || present == NAME).then_some(read)
    };
    Feature {
        keys: &[GRAPH, FIRST.algorithm, FIRST.ties, FIRST.weight, QUIZ],
        implied_by: &[GRAPH],
        screen: Some(opener::<GraphLab>()),
        under: Some(super::NAME),
        file: Some(FileKind { key: GRAPH, recognise }),
        ..Feature::named(NAME)
    }
}
