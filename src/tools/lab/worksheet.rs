//! The frame of a printable exercise, which graphs and game trees share.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::base::language::Lang;
use crate::say;
use crate::ui::markup::web_page;
use crate::ui::{Element, Picture, el};

/// Makes an image for paper. `text` stands in for it if it cannot be seen.
pub fn illustration(picture: Picture, text: String) -> Element {
    let image = format!(
        "data:image/svg+xml;base64,{}",
        BASE64_STANDARD.encode(picture.on_paper().to_svg())
    );
    el("img").attr("src", image).attr("alt", text)
}

/// Makes a page with the question, and its answer on a sheet of its own.
pub fn worksheet(
    lang: Lang,
    figure: Element,
    tasks: Vec<String>,
    conventions: String,
    answer: Vec<Element>,
) -> String {
    let body = el("main")
        .with(el("h1").with(say!(lang, "exercise")))
        .with(figure)
        .with(el("ol").with_all(tasks.into_iter().map(|it| el("li").with(it))))
        .with(el("p").with(conventions))
        .with(
            el("section.answer").with(el("h2").with(say!(lang, "worked-answer"))).with_all(answer),
        );
    web_page(lang, &say!(lang, "exercise"), body)
}
