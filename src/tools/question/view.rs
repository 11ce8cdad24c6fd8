//! The parts of a question on the page, which are the same in a lesson and in an assignment.

use crate::base::language::Lang;
use crate::say;
use crate::ui::prose::prose;
use crate::ui::widgets::{control, group};
use crate::ui::{Element, Field, el};

const LONGEST_ANSWER: usize = 200;

/// Makes the box of a question, to which its options or its field are then added.
pub fn question_box(title: &str, prompt: &str) -> Element {
    group("div.question", title.into())
        .with(el("p.detail").attr("aria-hidden", true).with(title))
        .with(prose(prompt))
}

/// Makes the button of the option at this place, in the question of this number.
pub fn option_button(number: usize, place: usize, text: &str, is_chosen: bool) -> Element {
    el("button")
        .attr("name", format!("option-{number}-{place}"))
        .attr("aria-pressed", is_chosen)
        .with(prose(text))
}

pub fn answer_field(field: Field, typed: &str, label: &str, lang: Lang) -> Element {
    control("input", field, typed)
        .attr("aria-label", label)
        .attr("placeholder", say!(lang, "your-answer"))
        .attr("maxlength", LONGEST_ANSWER)
        .attr("autocomplete", "off")
        .attr("autocapitalize", "off")
}
