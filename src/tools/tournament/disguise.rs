//! Work without any trace of its author, for a match that is shown under pseudonyms.

use itertools::Itertools;

use crate::ai::tree::{Document, Element};
use crate::games::snake::Match;
use crate::games::snake::learning::Learnt;
use crate::sim::program::Program;
use crate::sim::{Configurable, Work};

/// Returns work that plays this match in the same way. `moves` has the first letter of each move that
/// each seat made.
///
/// A tree keeps only its structure. A name can be anywhere in a program, even in a variable or in what
/// it prints, so a program is replaced by one that repeats its moves.
pub fn disguised(work: &Work, moves: &[String]) -> Work {
    match work {
        Work::Tree(text) => Work::Tree(bare_tree(text).unwrap_or_default()),
        Work::Learnt(text) => Work::Learnt(bare_learnt(text).unwrap_or_default()),
        Work::Python(_) | Work::Rules(_) | Work::Answers(_) => Work::Python(repeating(moves)),
    }
}

fn repeating(moves: &[String]) -> Program {
    let rows = moves.iter().map(|letters| format!("    \"{letters}\",\n")).join("");
    Program::new(&format!(
        "# This program only repeats an entrant's moves, so that nothing gives its author away.\n\
         MOVES = [\n{rows}]\n\
         NAMES = {{\"u\": \"up\", \"r\": \"right\", \"d\": \"down\", \"l\": \"left\"}}\n\n\n\
         def act(view):\n    return NAMES[MOVES[view.seat][view.tick]]\n"
    ))
}

/// Writes a trained snake without the settings of its training, which may hold its author's own scene.
fn bare_learnt(text: &str) -> Option<String> {
    Some(Learnt { against: Default::default(), ..Learnt::read(text).ok()? }.write())
}

/// Writes a tree without its comments and its labels, and with numbers for the names of its subtrees.
fn bare_tree(text: &str) -> Option<String> {
    let document = Document::read(text).ok()?;
    let ids = Vec::from_iter(document.definitions.iter().map(|it| &it.id[..]));
    let definitions = document.definitions.iter().enumerate().map(|(number, definition)| {
        format!(
            "<BehaviorTree ID=\"{number}\">{}</BehaviorTree>",
            bare_node(&definition.root, &ids)
        )
    });
    let bare = format!(
        "<root main_tree_to_execute=\"{}\">{}</root>",
        document.main,
        String::from_iter(definitions)
    );
    Some(Document::read(&bare).ok()?.write(&Match::leaves()))
}

fn bare_node(node: &Element, ids: &[&str]) -> String {
    // A parameter that matters is a number or a truth value. Editors add others, such as descriptions.
    let is_plain = |value: &str| {
        value.trim().parse::<f64>().is_ok()
            || ["true", "false"].contains(&&value.to_lowercase()[..])
    };
    let parameters = node.parameters().filter(|(_, value)| is_plain(value)).cloned();
    let subtree =
        ids.iter().position(|&id| node.kind == "SubTree" && node.attribute("ID") == Some(id));
    let attributes = parameters.chain(subtree.map(|number| ("ID".into(), number.to_string())));
    let attributes = attributes.map(|(name, value)| format!(" {name}=\"{value}\"")).join("");
    let children = node.children.iter().map(|child| bare_node(child, ids)).join("");
    format!("<{0}{attributes}>{children}</{0}>", node.kind)
}
