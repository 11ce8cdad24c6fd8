//! Looking inside an agent: which one, how far into its search, and where to stop.

use super::{App, Inspection, Notice, PlayState};
use crate::ai::search::{Moment, Recording, Step};
use crate::ai::tree::NodeId;
use crate::settings::{Panel, Tab};

/// A place in a recorded search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stepper {
    /// `None` is the end.
    steps: Option<usize>,
    pub is_zoomed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchMove {
    /// By one expansion.
    Back,
    Forward,
    /// By one line of the pseudocode.
    Line,
    ToExpansion(usize),
}

impl Stepper {
    pub fn steps(self, search: &Recording) -> usize {
        self.steps.unwrap_or(usize::MAX).min(search.steps().len())
    }

    pub fn moment(self, search: &Recording) -> Moment {
        search.after(self.steps(search))
    }

    pub fn expansions(self, search: &Recording) -> usize {
        search.steps()[..self.steps(search)]
            .iter()
            .filter(|step| matches!(step, Step::Expanded(_)))
            .count()
    }

    pub fn is_at_end(self, search: &Recording) -> bool {
        self.steps(search) == search.steps().len()
    }

    pub(super) fn rewind(&mut self) {
        self.steps = None;
    }

    /// From the end, a step forward begins again.
    pub(super) fn go(&mut self, movement: SearchMove, search: &Recording) {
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

impl App {
    pub fn tab(&self) -> Tab {
        let tab = self.settings.display.tab;
        if self.shows(Panel::Inspector) && self.table.tabs().contains(&tab) {
            tab
        } else {
            Tab::Closed
        }
    }

    pub fn inspected(&self) -> usize {
        self.selected.unwrap_or_else(|| self.table.first_agent())
    }

    pub fn inspection(&self) -> Option<Inspection<'_>> {
        self.table.inspection(self.inspected())
    }

    pub(super) fn step_search(&mut self, movement: SearchMove) {
        if self.phase != PlayState::Over {
            (self.phase, self.demo) = (PlayState::Paused, None);
        }
        if let Some(inspection) = self.table.inspection(self.inspected()) {
            self.stepper.go(movement, inspection.search);
        }
    }

    pub(super) fn toggle_breakpoint(&mut self, node: NodeId) {
        if self.breakpoints.contains(&node) {
            self.breakpoints.retain(|&set| set != node);
        } else {
            self.breakpoints.push(node);
        }
    }

    /// Stops before the tick in which the inspected agent visits a marked node.
    pub(super) fn stop_at_breakpoint(&mut self) {
        let is_hit = |inspection: Inspection| {
            inspection.trace.0.iter().any(|visit| self.breakpoints.contains(&visit.node))
        };
        if !self.breakpoints.is_empty() && self.inspection().is_some_and(is_hit) {
            self.pause();
            self.notice = Some(Notice::Breakpoint);
        }
    }
}
