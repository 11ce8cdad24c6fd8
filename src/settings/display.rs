//! The settings that change how a match is shown, and never how it goes.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::snake::MAX_TICKS;
use super::{Allowed, Given, Key, SettingError};
use crate::base::language::Lang;
use crate::base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    Blocked,
    Paths,
    Search,
    Messages,
    Times,
    Scores,
    Plates,
    Truth,
}

/// The pages of the inspector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[strum(serialize = "none")]
    Closed,
    Why,
    Tree,
    Search,
    Messages,
    Time,
}

/// The parts of the page around the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Header,
    Scores,
    Caption,
    Overlays,
    Inspector,
    Controls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Dark,
    Light,
    Projector,
}

/// An agent's colour or number, in lower case. Only its game can tell which agent that is.
pub type AgentName = String;

#[derive(Clone, Debug, PartialEq)]
pub struct Display {
    /// `None` leaves the choice to the scene.
    pub overlays: Option<Vec<Overlay>>,
    pub tick: Option<u32>,
    pub agent: Option<AgentName>,
    pub tab: Tab,
    pub autoplay: bool,
    pub speed: f64,
    pub panels: Vec<Panel>,
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
}

impl Display {
    pub fn read(given: &Given) -> Result<Self, SettingError> {
        Ok(Self {
            overlays: given.list(Key::Overlay)?,
            tick: given.whole(Key::Tick, 0..=MAX_TICKS)?,
            agent: given.get(Key::Agent).map(str::to_ascii_lowercase),
            tab: given.choice(Key::Inspect)?.unwrap_or(Tab::Closed),
            autoplay: given.flag(Key::Autoplay)?,
            speed: given.decimal(Key::Speed, 0.05..=100.0)?.unwrap_or(1.0),
            panels: given.list(Key::Panels)?.unwrap_or(Panel::ALL.to_vec()),
            lang: given.read(Key::Lang, Allowed::OneOf(Lang::NAMES.to_vec()), Lang::from_tag)?,
            theme: given.choice(Key::Theme)?,
        })
    }
}
