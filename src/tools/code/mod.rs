//! Writing a program: the code editor, and the command that prints a starter.

#[cfg(not(target_arch = "wasm32"))]
mod command;
mod editor;
mod starters;
mod view;

pub use editor::{CodeEditor, CodeMessage};
pub use starters::Starter;

use crate::sim::Games;
use crate::sim::keys::PROGRAM;
use crate::ui::{Editor, Feature, FileKind, OpenedFile, opener};

const EXTENSION: &str = "py";

pub fn feature() -> Feature {
    let recognise = |file: &OpenedFile, tab, _: &Games| {
        file.name.to_lowercase().ends_with(".py").then(|| Ok(Starter::like(&file.text, tab).tab()))
    };
    Feature {
        editor: Some(Editor {
            key: PROGRAM,
            extension: EXTENSION,
            serves: |tab| Starter::usual(tab.name).is_some(),
            open: opener::<CodeEditor>(),
        }),
        file: Some(FileKind { key: PROGRAM, recognise }),
        #[cfg(not(target_arch = "wasm32"))]
        command: Some(command::COMMAND),
        ..Feature::named("starter")
    }
}
