//! The role of a screen on which a student's program can be stepped through.

use crate::base::checksum::Checksum;
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::sim::program::{Ending, Program, Script};

pub trait Debuggee {
    /// Returns the call of this program that the board stands at. There is none while the program is
    /// still being waited for, or once the match is over.
    fn thought(&self, program: &Program) -> Option<Thought>;

    /// Lists what the program was told, up to and including that call.
    fn script(&self, program: &Program, thought: &Thought) -> Script;

    /// Says when that call was made, and for whom.
    fn thought_in_words(&self, lang: Lang, thought: &Thought) -> String;

    /// Returns the board that the program's cells are on.
    fn lattice(&self) -> Option<Lattice>;

    /// Returns how many of its own expansions a search is shown after, unless it is shown whole.
    fn expansion(&self) -> Option<usize> {
        None
    }

    /// Returns the number of the cell that the search on the board has just expanded.
    fn expanded_cell(&self) -> Option<usize> {
        None
    }
}

/// One call of a program: a seat's tick, or a whole search.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    pub tick: u32,
    pub seat: usize,
    /// The state of the match, which tells this tick from the same tick of a fork.
    pub checksum: Option<Checksum>,
    pub ending: Ending,
}
