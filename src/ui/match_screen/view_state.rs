//! How the screen is showing its match.

use crate::ai::search::{Moment, Recording};
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::ui::inspector::Tab;
use crate::ui::match_screen::{Lang, Stepper};
use crate::ui::{Page, PlayState};

pub struct ViewState<'a> {
    pub page: &'a Page,
    pub play: PlayState,
    pub overlays: Vec<&'static str>,
    /// The agent that the overlays are narrowed to.
    pub selected: Option<usize>,
    /// The agent that the inspector speaks of.
    pub inspected: usize,
    pub tab: Tab,
    pub stepper: Stepper,
    /// The settings that the inspector's tabs have of their own.
    pub tab_settings: Settings,
}

impl<'a> ViewState<'a> {
    /// Makes the state for a still picture of a board that is not being played.
    pub fn still(page: &'a Page, overlays: &[&'static str]) -> Self {
        Self {
            page,
            play: PlayState::Over,
            overlays: overlays.into(),
            selected: None,
            inspected: 0,
            tab: Tab::CLOSED,
            stepper: Stepper::default(),
            tab_settings: Settings::default(),
        }
    }

    pub fn lang(&self) -> Lang {
        self.page.lang()
    }

    pub fn shows(&self, overlay: impl Named) -> bool {
        self.overlays.contains(&overlay.name())
    }

    /// The inspected agent's search as far as it has been stepped, while that tab is open.
    pub fn stepped_search<'s>(
        &self,
        search_of: impl FnOnce(usize) -> Option<&'s Recording>,
    ) -> Option<Moment> {
        let search = (self.tab == Tab::SEARCH).then(|| search_of(self.inspected))??;
        Some(self.stepper.moment(search))
    }
}
