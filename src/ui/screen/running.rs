//! The role of a screen on which something goes on in time: a match, a search, or a long job.

use crate::base::checksum::Checksum;
use crate::base::language::Lang;
use crate::ui::Page;
use crate::ui::programs::Console;

pub trait Running {
    fn readout(&self) -> Readout;

    /// Runs from the start.
    fn play(&mut self, _page: &mut Page) {}

    /// Pauses what a person would not want to miss, because a dialog or another screen covers it.
    fn pause(&mut self) {}

    /// Lets real time pass. Returns whether more than the pictures may have changed.
    fn advance(&mut self, _elapsed_ms: f64, _page: &mut Page) -> bool {
        false
    }

    /// Says whether anything is moving. While nothing is, the page needs no frames and does no work.
    fn is_animated(&self, _page: &Page) -> bool {
        self.readout().play.is_running()
    }

    /// Says whether there is work that can be done now, and that should go on in a hidden tab.
    fn has_unseen_work(&self) -> bool {
        false
    }

    /// Puts questions to students' programs, and takes their answers. Returns whether there is news.
    fn consult(&mut self, _page: &mut Page) -> bool {
        false
    }

    /// Stops the programs, even in the middle of a thought.
    fn stop(&mut self, _page: &mut Page) {}

    /// Stores whatever has been worked out so far, because the page is closing.
    fn keep_results(&mut self, _page: &Page) {}

    /// Returns what the programs have printed.
    fn console(&self, _lang: Lang) -> Console {
        Console::default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayState {
    #[default]
    Ready,
    Countdown(u32),
    Playing,
    Paused,
    /// The screen is on its way to a tick that is too far to reach at once.
    Seeking,
    Over,
}

impl PlayState {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Playing)
    }
}

/// How things stand, as the element tells the page around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Readout {
    pub play: PlayState,
    pub tick: usize,
    pub checksum: Option<Checksum>,
    /// Whether a person is steering against the clock, so that losing the focus must pause.
    pub is_steered: bool,
}
