//! Students' programs: the protocol, the module, the examples, what goes wrong, and the editor.

mod debugger;
mod editor;
mod examples;
mod faults;
mod files;
mod lab;
mod module;
mod protocol;
mod reference;
mod sandbox;

use crate::common::Scratch;

/// A file of these lines, and the folder that it lasts as long as.
fn written(source: &str) -> (String, Scratch) {
    let folder = Scratch::new();
    (folder.write("agent.py", source), folder)
}
