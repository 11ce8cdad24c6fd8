//! What the page needs from each game.

use super::{Element, Picture};
use crate::app::{App, Field, Table};
use crate::base::language::Lang;
use crate::settings::{Key, Overlay};

/// A line of a legend: the name of a swatch in `www/game.css`, and what it means.
pub type Legend = Vec<(&'static str, String)>;

/// Why an agent does what it is about to do.
#[derive(Debug, Default, PartialEq)]
pub struct Why {
    pub sentences: Vec<String>,
    /// What it did not do, and the reason.
    pub rejected: Vec<(String, String)>,
}

pub trait GameView {
    fn picture(&self, app: &App) -> Picture;

    /// For a screen reader.
    fn board_label(&self, lang: Lang) -> String;

    fn scores(&self, app: &App) -> Element;

    /// How the match stands, in a few words.
    fn standing(&self, lang: Lang) -> String;

    fn caption(&self, app: &App) -> Option<Element>;

    /// Lies over the board before a match, and after it.
    fn card(&self, app: &App) -> Option<Element>;

    /// Buttons for a person who is playing.
    fn hands(&self, app: &App) -> Option<Element>;

    /// With no overlay, that of the board itself.
    fn legend(&self, app: &App, overlay: Option<Overlay>) -> Legend;

    /// For a screen reader: the latest events.
    fn news(&self, lang: Lang) -> Vec<String>;

    /// The rules in short, and whose they are.
    fn help(&self, lang: Lang) -> [String; 2];

    /// The controls of the settings that can change mid-match, each made into a field by `field`.
    fn live_settings(&self, app: &App, field: fn(Key) -> Field) -> Vec<(Key, Element)>;

    /// The controls of the other settings.
    fn fixed_settings(&self, app: &App) -> Vec<(Key, Element)>;

    fn name(&self, lang: Lang, agent: usize) -> String;

    fn why(&self, lang: Lang, agent: usize) -> Why;

    fn memory(&self, lang: Lang, agent: usize) -> Vec<(String, String)>;

    fn messages(&self, lang: Lang, agent: usize) -> Element;
}

impl Table {
    pub(super) fn view(&self) -> &dyn GameView {
        match self {
            Self::Snake(table) => table.as_ref(),
            Self::Hex(table) => table.as_ref(),
        }
    }
}
