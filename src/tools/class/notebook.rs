//! Taking the programs out of a Jupyter notebook.
//!
//! A notebook often answers several parts, by defining the same function again under each heading.
//! So each section that defines one of the functions that we call gives a program of its own, which
//! has all the code up to the end of that section.

use itertools::Itertools;
use serde_json::Value;

use crate::sim::program::{SourceFile, entry_points_in};

pub struct Notebook {
    pub programs: Vec<SourceFile>,
    /// The text of the Markdown cells.
    pub prose: String,
}

#[derive(Default)]
struct Section {
    heading: String,
    /// All the notebook's code, up to the end of this section.
    code: String,
    entry_points: Vec<&'static str>,
}

/// Returns `None` if the text is not a notebook. Each program's path is made from the notebook's and
/// from its heading, so that either may name a part.
pub fn read(path: &str, text: &str) -> Option<Notebook> {
    let json: Value = serde_json::from_str(text).ok()?;
    let stem = path.rsplit_once('.').map_or(path, |it| it.0);
    let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    let mut notebook = Notebook { programs: Vec::new(), prose: String::new() };
    let (mut sections, mut heading) = (vec![Section::default()], None);
    for cell in json["cells"].as_array()? {
        let source = source_of(cell);
        if cell["cell_type"] != "code" {
            notebook.prose += &format!("{source}\n");
            heading = source.lines().rfind(|line| line.starts_with('#')).map(words_of).or(heading);
        } else if let Some((line, text)) =
            source.strip_prefix("%%writefile ").and_then(|it| it.split_once('\n'))
        {
            notebook
                .programs
                .push(SourceFile { path: format!("{folder}{}", line.trim()), text: text.into() });
        } else {
            add_code(&mut sections, &mut heading, &source);
        }
    }
    sections.retain(|section| !section.entry_points.is_empty());
    let is_alone = sections.len() == 1;
    for (number, Section { heading, code, .. }) in (1..).zip(sections) {
        let path = if is_alone {
            format!("{stem} [notebook].py")
        } else {
            format!("{stem} [{number} {heading}].py")
        };
        notebook.programs.push(SourceFile { path, text: code });
    }
    Some(notebook)
}

/// Adds a cell of code. It begins a new section if it defines an entry point under a new heading, or
/// defines one again.
fn add_code(sections: &mut Vec<Section>, heading: &mut Option<String>, source: &str) {
    let defined = entry_points_in(source);
    let last = sections.last().expect("there is always a section");
    let is_again = defined.iter().any(|name| last.entry_points.contains(name));
    if !defined.is_empty() && (is_again || heading.is_some()) {
        let heading = heading.take().unwrap_or_else(|| last.heading.clone());
        sections.push(Section { heading, code: last.code.clone(), entry_points: Vec::new() });
    }
    // Code under a new heading belongs to the next program, and must not change the last one.
    if defined.is_empty() && heading.is_some() && is_in_use(sections) {
        let code = sections.last().map(|it| it.code.clone()).unwrap_or_default();
        sections.push(Section { code, ..Section::default() });
    }
    let section = sections.last_mut().expect("there is always a section");
    // Lines that start with % or ! are commands to Jupyter, and not Python.
    let line =
        |line: &str| format!("{}{line}\n", if line.starts_with(['%', '!']) { "# " } else { "" });
    section.code.extend(source.lines().map(line));
    section.entry_points.extend(defined);
}

fn is_in_use(sections: &[Section]) -> bool {
    sections.last().is_some_and(|section| !section.entry_points.is_empty())
}

fn source_of(cell: &Value) -> String {
    match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

fn words_of(heading: &str) -> String {
    heading
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .join(" ")
}
