//! What the inspector can learn about a game's agents.

use super::ShownMatch;
use crate::ai::search::Recording;
use crate::ai::tree::{Element, Trace};
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::ui::inspector::Why;
use crate::ui::match_screen::InspectorTab;

/// What a game tells the inspector. Only [`Self::tabs`] matters to every game. Each other method
/// serves one of the ready-made tabs, and is about the coming tick. It returns `None` if the agent
/// has no such thought, for example because a person plays it.
pub trait Inspectable: ShownMatch {
    /// Lists the inspector's tabs, in order: ready-made ones, and the game's own.
    fn tabs() -> Vec<InspectorTab<Self>> {
        Vec::new()
    }

    fn why(&self, _lang: Lang, _agent: usize) -> Option<Why> {
        None
    }

    fn tree_run(&self, _agent: usize) -> Option<TreeRun<'_>> {
        None
    }

    /// Lists what the agent remembers, to be shown below its tree.
    fn memory(&self, _lang: Lang, _agent: usize) -> Vec<(String, String)> {
        Vec::new()
    }

    fn search_run(&self, _agent: usize) -> Option<SearchRun<'_>> {
        None
    }

    /// Describes what a student's program has answered for this agent.
    fn program_answer(&self, _lang: Lang, _agent: usize) -> ProgramAnswer {
        ProgramAnswer::default()
    }
}

/// A behaviour tree, and the nodes that one tick of it visits.
pub struct TreeRun<'a> {
    pub tree: Element,
    pub trace: &'a Trace,
}

/// A recorded search, and the kind of board that it was made on.
pub struct SearchRun<'a> {
    pub search: &'a Recording,
    pub lattice: Lattice,
}

#[derive(Default)]
pub struct ProgramAnswer {
    /// What the program has told the agent to do, once that is known.
    pub order: Option<String>,
    /// The messages that the program reads and sends.
    pub mail: Vec<(String, String)>,
}
