//! Writing a program: the code editor, and the command that prints a starter.

#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod editor;
mod program_text;
mod starters;
mod view;

pub use editor::{CodeEditor, CodeMessage};
pub use starters::Starter;

use crate::sim::Games;
use crate::sim::keys::PROGRAM;
use crate::ui::{Claim, Editor, Evidence, Feature, FileKind, OpenedFile, opener};

const EXTENSION: &str = "py";

pub fn feature() -> Feature {
    let claim = |file: &OpenedFile, tab, _: &Games| {
        file.ends_with(".py")
            .then(|| Claim::new(Evidence::Ending, Starter::like(&file.text, tab).tab()))
    };
    Feature {
        editor: Some(Editor {
            key: PROGRAM,
            extension: EXTENSION,
            serves: |tab| Starter::usual(tab.name).is_some(),
            open: opener::<CodeEditor>(),
        }),
        file: Some(FileKind { key: PROGRAM, claim }),
        ..Feature::named("starter")
    }
}
