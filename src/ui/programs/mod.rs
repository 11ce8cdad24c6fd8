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

/// The files of Pyodide, in `dist/python/`.
pub const PYTHON_FILES: [&str; 5] = [
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
    "pyodide.mjs",
    "pyodide.asm.mjs",
];
/// Our own script, which lies beside Pyodide's files.
pub const SANDBOX_SCRIPT: &str = "sandbox.js";
