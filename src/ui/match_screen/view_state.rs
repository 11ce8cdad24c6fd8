//! How the screen is showing its match.

use crate::ai::search::{Moment, Recording};
use crate::base::named::Named;
use crate::ui::inspector::Tab;
use crate::ui::match_screen::{Lang, Stepper};
use crate::ui::{Page, PlayState};

pub struct ViewState<'a> {
    pub page: &'a Page,
    pub play: PlayState,
    pub overlays: &'a [&'static str],
    /// The agent that the overlays are narrowed to.
    pub selected: Option<usize>,
    /// The agent that the inspector speaks of.
    pub inspected: usize,
    pub tab: Tab,
    pub stepper: Stepper,
    /// The fact that the inspector is asked about, as it was typed.
    pub belief: &'a str,
}

impl<'a> ViewState<'a> {
    /// For a picture of a board that is not being played.
    pub fn still(page: &'a Page, overlays: &'a [&'static str]) -> Self {
        Self {
            page,
            play: PlayState::Over,
            overlays,
            selected: None,
            inspected: 0,
            tab: Tab::Closed,
            stepper: Stepper::default(),
            belief: "",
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
        let search = (self.tab == Tab::Search).then(|| search_of(self.inspected))??;
        Some(self.stepper.moment(search))
    }
}
