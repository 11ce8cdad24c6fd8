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
