//! Writing a program: the code editor, and the command that prints a starter.

mod casting;
#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod debugger;
mod editor;
mod files;
mod program_text;
pub mod reference;
mod running;
mod starters;
mod view;

pub use editor::{CodeEditor, CodeMessage};
pub use starters::Starter;

use crate::sim::Games;
use crate::sim::keys::PROGRAM;
use crate::ui::icons;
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
            icon: icons::CODE,
            serves: |tab| Starter::usual(tab.name).is_some(),
            open: opener::<CodeEditor>(),
        }),
        file: Some(FileKind { key: PROGRAM, claim }),
        ..Feature::named("starter")
    }
}
