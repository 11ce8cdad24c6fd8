//! The keys that indent and comment Python.

use std::ops::Range;

use crate::ui::KeyPress;

const INDENT: &str = "    ";

/// An edit to a text. Its ranges are measured in bytes.
#[derive(Debug, PartialEq)]
pub struct Replacement {
    pub range: Range<usize>,
    pub text: String,
    /// What is selected afterwards.
    pub selection: Range<usize>,
}

/// Returns the edit that a key makes, or `None` if the key should do what it usually does.
pub fn replacement_for(key: KeyPress, text: &str, selection: Range<usize>) -> Option<Replacement> {
    let start = text[..selection.start].rfind('\n').map_or(0, |end| end + 1);
    let (before, column) = (&text[start..selection.start], selection.start - start);
    let typed = |range: Range<usize>, text: String| {
        let caret = range.start + text.len();
        Some(Replacement { range, text, selection: caret..caret })
    };
    match (key.label, key.has_control, key.has_shift) {
        ("Enter", false, _) => typed(selection, format!("\n{}", next_indent(before))),
        ("Backspace", false, _)
            if selection.is_empty() && column > 0 && before.bytes().all(|it| it == b' ') =>
        {
            typed(selection.start - (column - 1) % INDENT.len() - 1..selection.end, String::new())
        }
        ("Tab", false, false) if selection.is_empty() => {
            typed(selection, INDENT[column % INDENT.len()..].into())
        }
        ("Tab", false, false) => {
            Some(each_line(text, start, selection, |line| format!("{INDENT}{line}")))
        }
        ("Tab", false, true) => Some(each_line(text, start, selection, dedented)),
        ("/", true, _) if text[start..].trim_start().starts_with('#') => {
            Some(each_line(text, start, selection, uncommented))
        }
        ("/", true, _) => Some(each_line(text, start, selection, |line| {
            format!("{}# {}", indent_of(line), line.trim_start())
        })),
        _ => None,
    }
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// Returns the indentation for the next line. It is deeper after a line that opens a block, and
/// shallower after one that leaves a block.
fn next_indent(line: &str) -> String {
    let code = line.split('#').next().unwrap_or_default().trim();
    let leaves = ["return", "pass", "break", "continue", "raise"]
        .contains(&code.split(' ').next().unwrap_or_default());
    match indent_of(line) {
        indent if code.ends_with([':', '(', '[', '{']) => {
            format!("{indent}{}", if indent.contains('\t') { "\t" } else { INDENT })
        }
        indent if leaves => dedented(indent),
        indent => indent.into(),
    }
}

fn dedented(line: &str) -> String {
    let spaces = line.bytes().take(INDENT.len()).take_while(|&it| it == b' ').count();
    line.strip_prefix('\t').unwrap_or(&line[spaces..]).into()
}

fn uncommented(line: &str) -> String {
    let code = line.trim_start();
    format!(
        "{}{}",
        indent_of(line),
        code.strip_prefix("# ").or(code.strip_prefix('#')).unwrap_or(code)
    )
}

/// Changes every line that the selection touches, of which the first begins at `start`.
fn each_line(
    text: &str,
    start: usize,
    selection: Range<usize>,
    change: fn(&str) -> String,
) -> Replacement {
    let last =
        selection.end - usize::from(!selection.is_empty() && text[..selection.end].ends_with('\n'));
    let end = text[last..].find('\n').map_or(text.len(), |at| last + at);
    let lines = text[start..end]
        .split('\n')
        .map(|line| if line.is_empty() { String::new() } else { change(line) });
    let changed = Vec::from_iter(lines).join("\n");
    let caret = start + changed.floor_char_boundary(changed.len().saturating_sub(end - last));
    let selection = if selection.is_empty() { caret..caret } else { start..start + changed.len() };
    Replacement { range: start..end, text: changed, selection }
}
