//! The lessons. Each is a plain HTML file that stands alone; here its `<article>` becomes the page.

use super::{Lesson, TurnTo};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::ui::keys::THEME;
use crate::ui::widgets::{button, icon_button, scroller, toast};
use crate::ui::{Element, Html, Page, el, icons};

const TAGS: &[&str] =
    &["h1", "h2", "p", "b", "i", "code", "ol", "ul", "li", "details", "summary", "vivarium-game"];

pub fn fill(frame: Element, page: &Page, lesson: Option<Lesson>) -> Element {
    let lang = page.lang();
    let Some(lesson) = lesson else {
        return frame.with(el("div.stage").with(list(lang)).with(toast(page)));
    };
    // Another class for each, so that none inherits another's game or scroll position.
    let paper =
        scroller("div").attr("class", format!("paper lesson-{}-{}", lesson.name(), lang.name()));
    let neighbour = |offset| {
        (lesson as usize)
            .checked_add_signed(offset)
            .and_then(|place| Lesson::ALL.get(place).copied())
    };
    let turn = |path, to: Option<Lesson>| {
        let title = title(lang, to.unwrap_or(lesson));
        icon_button(path, title.clone(), TurnTo(to))
            .flag("disabled", to.is_none())
            .with(to.map(|_| el("span.roomy").with(title)))
    };
    let bar = el("div.transport")
        .with(turn(icons::LEFT, neighbour(-1)))
        .with(button(say!(lang, "all-lessons"), TurnTo(None)))
        .with(turn(icons::RIGHT, neighbour(1)).attr("name", "next"));
    frame.with(el("div.stage").with(paper.with(article(page, lesson))).with(toast(page))).with(bar)
}

fn list(lang: Lang) -> Element {
    let card = |&lesson: &Lesson| {
        let card = el("button.entry").attr("name", lesson.name()).on_click(TurnTo(Some(lesson)));
        el("li").with(card.with(el("b").with(title(lang, lesson))).with(
            el("span.detail").with(between(
                lesson.file(lang),
                "<meta name=\"description\" content=\"",
                '"',
            )),
        ))
    };
    let sheet = el("div.sheet")
        .with(el("h2").with(lang.label("game", super::NAME)))
        .with(el("p").with(say!(lang, "about-lessons")));
    scroller("div.paper").with(sheet.with(el("ol.contents").with_all(Lesson::ALL.iter().map(card))))
}

fn title(lang: Lang, lesson: Lesson) -> String {
    format!("{}. {}", lesson as usize + 1, between(lesson.file(lang), "<h1>", '<'))
}

fn between<'a>(file: &'a str, opening: &str, closing: char) -> &'a str {
    file.split_once(opening).and_then(|(_, rest)| rest.split(closing).next()).unwrap_or_default()
}

fn article(page: &Page, lesson: Lesson) -> Element {
    let file = lesson.file(page.lang());
    let xml = file
        .find("<article>")
        .zip(file.find("</body>"))
        .and_then(|(start, end)| roxmltree::Document::parse(&file[start..end]).ok());
    el("article").with_all(
        xml.expect("shipped lessons are tested")
            .root_element()
            .children()
            .map(|node| convert(page, node)),
    )
}

fn convert(page: &Page, xml: roxmltree::Node) -> Html {
    let Some(&tag) = TAGS.iter().find(|&&tag| xml.has_tag_name(tag)) else {
        return xml.text().filter(|_| xml.is_text()).into();
    };
    let keys = page.registry.keys();
    let settings = keys.into_iter().filter_map(|key| Some((key, xml.attribute(key)?)));
    let theme = (tag == "vivarium-game").then(|| (THEME, page.theme().name()));
    let element =
        settings.chain(theme).fold(el(tag), |element, (key, value)| element.attr(key, value));
    element.with_all(xml.children().map(|child| convert(page, child))).into()
}
