//! A field for a file's text, with its lines numbered.

use crate::ui::editor::highlighted;
use crate::ui::widgets::control;
use crate::ui::{Element, Field, Handler, el};

/// A longer text is no file that could run, and its line numbers would only slow the page.
const MOST_NUMBERED_LINES: usize = 10_000;

/// The field is as large as its text and scrolls with the numbers, so that they stay in line.
pub fn source_field(typing: Field, label: &str, text: &str, faulty_line: Option<u32>) -> Element {
    let (numbers, field) = numbered(typing, label, text, faulty_line);
    el("div.paper.source").with(numbers).with(field)
}

/// Makes a field for Python. The field's own text is invisible, and lies exactly over a coloured copy.
pub fn code_field(typing: Field, label: &str, text: &str, faulty_line: Option<u32>) -> Element {
    let (numbers, field) = numbered(typing, label, text, faulty_line);
    let lines = (1..)
        .zip(highlighted(text))
        .map(|(number, line)| line.flag("data-faulty", Some(number) == faulty_line));
    let coloured = el("pre").attr("aria-hidden", true).with_all(lines);
    let field =
        field.flag("data-indents", true).attr("autocomplete", "off").attr("autocorrect", "off");
    el("div.paper.source.python").with(numbers).with(el("div.layers").with(coloured).with(field))
}

fn numbered(
    typing: Field,
    label: &str,
    text: &str,
    faulty_line: Option<u32>,
) -> (Element, Element) {
    let lines = text.split('\n').count();
    let longest =
        text.lines().map(|line| line.len() + 3 * line.matches('\t').count()).max().unwrap_or(0);
    let number = |line: usize| {
        el("div").flag("data-faulty", Some(line as u32) == faulty_line).with(line.to_string())
    };
    let field = control("textarea", typing.clone(), text)
        .attr("aria-label", label)
        .attr("rows", lines + 1)
        .attr("style", format!("min-width:{}ch", longest + 4))
        .attr("wrap", "off")
        .attr("spellcheck", false)
        .attr("autocapitalize", "off");
    let numbers = el("div.numbers")
        .attr("aria-hidden", true)
        .with_all((1..=lines.min(MOST_NUMBERED_LINES)).map(number));
    (numbers, field.on(Handler::Input(typing)))
}
