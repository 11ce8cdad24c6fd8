//! Behaviour trees of one's own: their editor, and the command that draws and checks them.

#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod editor;
mod tree_text;
mod view;

pub use editor::{TreeEdit, TreeEditor, TreeMessage};

use crate::ai::tree::Document;
use crate::base::language::Phrase;
use crate::base::settings::{Key, SettingError, Settings};
use crate::phrase;
use crate::received::is_tree_file;
use crate::sim::keys::TREE;
use crate::sim::{AnyGame, Games};
use crate::ui::icons;
use crate::ui::{Claim, Editor, Evidence, Feature, FileKind, OpenedFile, opener};

/// The leaves that the editor marks as not allowed.
pub const WITHOUT: Key = "without";
const EXTENSION: &str = "xml";

pub fn feature() -> Feature {
    Feature {
        keys: &[WITHOUT],
        editor: Some(Editor {
            key: TREE,
            extension: EXTENSION,
            icon: icons::TREE,
            serves: |tab| tab.game.is_some_and(|game| !game.leaves().is_empty()),
            open: opener::<TreeEditor>(),
        }),
        file: Some(FileKind { key: TREE, claim }),
        ..Feature::named("tree")
    }
}

/// A tree stays with the present game if that can run it, and otherwise goes to the one that it is for.
fn claim(file: &OpenedFile, tab: &'static str, games: &Games) -> Option<Claim> {
    let present = games.named(tab).filter(|game| !game.leaves().is_empty());
    is_tree_file(&file.text).then(|| {
        let game = match Document::read(&file.text) {
            Ok(tree) => present
                .filter(|game| game.fault_in(&file.text, 0, 0).is_none())
                .unwrap_or(games.of_tree(&tree)),
            Err(_) => present.unwrap_or(games.0[0]),
        };
        Claim::new(Evidence::Content, game.name())
    })
}

/// Reads the setting `without`, which lists the leaves that are not allowed.
pub fn barred_by(
    settings: &Settings,
    game: &dyn AnyGame,
) -> Result<Vec<&'static str>, SettingError> {
    let names: Vec<&str> = game.leaves().iter().map(|leaf| leaf.name).collect();
    Ok(settings.list_among(WITHOUT, &names)?.unwrap_or_default())
}

/// Finds the first leaf that is not allowed, and returns its line and what to say about it.
pub fn barred_leaf_in(
    document: &Document,
    game: &dyn AnyGame,
    barred: &[&str],
) -> Option<(u32, Phrase)> {
    let leaves = game.leaves();
    document.elements().into_iter().find_map(|element| {
        let (line, leaf) =
            (element.line, element.leaf(&leaves).filter(|leaf| barred.contains(&leaf.name))?.name);
        Some((line, phrase!("at-line", line, fault = phrase!("leaf-barred", leaf))))
    })
}
