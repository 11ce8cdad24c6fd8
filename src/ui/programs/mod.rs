//! Students' Python in the page: the sandbox that runs it, and what every screen says of it.

mod console;
mod drawing;
mod python;
mod sandbox;
pub mod view;

pub use console::Console;
pub use drawing::{draw_beneath, draw_over};
pub use python::Python;
pub use sandbox::{Report, Request, Sandbox, SandboxId, Status};

use crate::ui::ScreenMessage;

/// What the code editor, or a card over the board, asks of a lab that runs a student's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramMessage {
    Run,
    Stop,
    /// Shows the search after this many expansions.
    ShowExpansion(usize),
}

impl ScreenMessage for ProgramMessage {}
