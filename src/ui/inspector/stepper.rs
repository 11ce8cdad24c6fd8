//! Stepping through a recorded search.

use crate::ai::search::{Moment, Recording, Step};
use crate::base::settings::{SettingError, Settings};
use crate::ui::KeyPress;
use crate::ui::keys::STEP;

/// A recorded search, as a list of steps. A stepper pauses before the first expansion, and after each one.
pub trait Stepped {
    /// The number of expansions that a quiz shows before its first question.
    const FIRST_QUESTION: usize;

    fn length(&self) -> usize;

    /// Lists the numbers of steps after which a stepper pauses.
    fn pauses(&self) -> impl Iterator<Item = usize>;

    /// Counts the expansions that have begun within this many steps.
    fn expansions_in(&self, steps: usize) -> usize;
}

impl Stepped for Recording {
    const FIRST_QUESTION: usize = 1;

    fn length(&self) -> usize {
        self.steps().len()
    }

    fn pauses(&self) -> impl Iterator<Item = usize> {
        self.pauses()
    }

    fn expansions_in(&self, steps: usize) -> usize {
        self.steps()[..steps].iter().filter(|step| matches!(step, Step::Expanded(_))).count()
    }
}

/// A run that is shown as a row of *frames*, each of which is one place of a slider.
pub trait Framed {
    /// Returns the number of the last frame. The first is 0.
    fn last(&self) -> usize;
}

/// The stepper counts from 1, and takes each frame after the first for one expansion.
impl<F: Framed> Stepped for F {
    const FIRST_QUESTION: usize = 0;

    fn length(&self) -> usize {
        self.last() + 1
    }

    fn pauses(&self) -> impl Iterator<Item = usize> {
        1..=self.length()
    }

    fn expansions_in(&self, steps: usize) -> usize {
        steps - 1
    }
}

/// A place in a recorded search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stepper {
    /// The number of steps that are shown, or `None` for the end of the search.
    steps: Option<usize>,
    pub is_zoomed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchMove {
    /// Goes back by one expansion.
    Back,
    Forward,
    /// Goes forward by one line of the pseudocode.
    Line,
    ToExpansion(usize),
}

impl SearchMove {
    /// Reads Page Down and Page Up, which are the keys that a presentation remote sends.
    pub fn of_key(key: KeyPress) -> Option<Self> {
        match key.label {
            "PageDown" => Some(Self::Forward),
            "PageUp" => Some(Self::Back),
            _ => None,
        }
    }
}

impl Stepper {
    pub fn steps(self, search: &impl Stepped) -> usize {
        self.steps.unwrap_or(usize::MAX).min(search.length())
    }

    pub fn moment(self, search: &Recording) -> Moment {
        search.after(self.steps(search))
    }

    pub fn expansions(self, search: &impl Stepped) -> usize {
        search.expansions_in(self.steps(search))
    }

    pub fn is_at_end(self, search: &impl Stepped) -> bool {
        self.steps(search) == search.length()
    }

    /// Goes to the place that the setting `step` names, if it is given.
    pub fn follow(&mut self, settings: &Settings) -> Result<(), SettingError> {
        self.steps = settings.whole(STEP, 1..=u32::MAX)?.map(|steps| steps as usize).or(self.steps);
        Ok(())
    }

    pub fn settings(self) -> Settings {
        Settings::default().with(STEP, self.steps.map_or(String::new(), |steps| steps.to_string()))
    }

    /// Whether it stands in the middle of an expansion.
    pub fn is_between_expansions(self, search: &impl Stepped) -> bool {
        let now = self.steps(search);
        now < search.length() && search.pauses().find(|&pause| pause >= now) != Some(now)
    }

    /// Returns the current step of the search or tree that is being stepped through, or `None`
    /// until a step has been taken.
    pub fn place(self) -> Option<usize> {
        self.steps
    }

    pub fn go_to(&mut self, steps: usize) {
        self.steps = Some(steps);
    }

    pub fn rewind(&mut self) {
        self.steps = None;
    }

    /// Moves through the search. A step forward from the end begins the search again.
    pub fn go(&mut self, movement: SearchMove, search: &impl Stepped) {
        let now = self.steps(search);
        self.steps = match movement {
            SearchMove::Forward | SearchMove::Line if self.is_at_end(search) => Some(1),
            SearchMove::Back => search.pauses().take_while(|&steps| steps < now).last().or(Some(1)),
            SearchMove::Forward => search.pauses().find(|&steps| steps > now),
            SearchMove::Line => Some(now + 1),
            SearchMove::ToExpansion(count) => search.pauses().nth(count),
        };
    }
}
