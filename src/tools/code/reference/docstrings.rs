//! Reads the reference out of `vivarium.py`, so that the two cannot drift apart.
//!
//! This is no parser of Python. It relies on the way in which Ruff formats that one file.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::sim::program::MODULE;

const QUOTES: &str = "\"\"\"";

/// A class, a function or an attribute whose docstring has an example.
#[derive(Debug)]
pub struct Entry {
    /// The module's heading above it, such as `Snake`.
    pub section: &'static str,
    pub class: Option<&'static str>,
    pub name: &'static str,
    /// A function's parameters, in their brackets and without their types.
    pub parameters: String,
    /// The docstring's first paragraph, as Markdown.
    pub description: String,
    /// The rest of the docstring, in the form of a doctest.
    pub example: String,
}

pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| read(MODULE));
    &ENTRIES
}

fn read(module: &'static str) -> Vec<Entry> {
    let lines = Vec::from_iter(module.lines());
    let (mut entries, mut section, mut class) = (Vec::new(), "", "");
    for (place, &line) in lines.iter().enumerate() {
        section = line.strip_prefix("# ").unwrap_or(section);
        if line.starts_with("class ") {
            class = name_in(line);
        }
        let Some((description, example)) = docstring_at(&lines[place + 1..]) else { continue };
        let is_call =
            line.trim_start().starts_with("def ") && !lines[place - 1].ends_with("property");
        entries.push(Entry {
            section,
            class: line.starts_with(' ').then_some(class),
            name: name_in(line),
            parameters: if is_call { parameters_in(line) } else { String::new() },
            description,
            example,
        });
    }
    entries
}

/// Returns the name that a line defines.
fn name_in(line: &str) -> &str {
    let mut words = line.split([' ', '(', ':']);
    words.find(|word| !["", "class", "def"].contains(word)).unwrap_or_default()
}

/// Returns the description and the example, if these lines begin with a docstring that has both.
fn docstring_at(lines: &[&str]) -> Option<(String, String)> {
    let first = lines
        .first()?
        .trim()
        .strip_prefix(QUOTES)
        .filter(|it| !it.is_empty() && !it.ends_with(QUOTES))?;
    let rest = lines[1..].iter().map(|line| line.trim()).take_while(|&line| line != QUOTES);
    let text = [first].into_iter().chain(rest).join("\n");
    let (description, example) = text.split_once("\n\n>>>")?;
    Some((description.replace('\n', " "), format!(">>>{example}")))
}

/// Turns `def send(self, body: Any, to: int | None = None) -> None:` into `(body, to=None)`.
fn parameters_in(line: &str) -> String {
    let inside =
        line.split_once('(').and_then(|(_, rest)| rest.rsplit_once(") ->")).unwrap_or_default().0;
    // A comma inside a type's brackets leaves a piece with no colon, as does `self`.
    let parameter = |piece: &str| {
        let (name, rest) = piece.split_once(':')?;
        Some(rest.split_once(" = ").map_or(name.into(), |(_, default)| format!("{name}={default}")))
    };
    format!("({})", inside.split(", ").filter_map(parameter).join(", "))
}
