//! One lesson, or a whole chapter to read through and print.

use super::{Chapter, LessonMessage, Lessons};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::ui::keys::{CHAPTER, EDIT};
use crate::ui::saved_work::WORK;
use crate::ui::widgets::{button, icon_button, scroller, toast};
use crate::ui::{Action, Effect, Element, Page, Panel, Screen, el, icons};

/// Makes the screen of the textbook's lesson or chapter of this name.
pub fn of_textbook(page: &Page, header: Option<Element>, screen: &Lessons, shown: &str) -> Element {
    let (course, reader) = (screen.course(page.lang()), &screen.reader);
    let number = course.place_of(shown).expect("its name has been checked");
    let chapter = &course.chapters[number];
    let title = format!("{}. {}", number + 1, chapter.title);
    let (article, pages) = match chapter.lessons.iter().position(|it| it.name == *shown) {
        Some(place) => {
            let lesson = &chapter.lessons[place];
            let opening = (place == 0).then(|| {
                el("div.chapter-opening").with(reader.lesson(chapter, &chapter.opening, page))
            });
            let article = el("article.one")
                .with(el("p.detail").with(format!(
                    "{title} · {}/{}",
                    place + 1,
                    chapter.lessons.len()
                )))
                .with(opening)
                .with(el("h1").with(&lesson.title[..]))
                .with(reader.lesson(chapter, lesson, page));
            (article, Vec::from_iter(course.pages().skip(course.chapters.len())))
        }
        None => (
            reader.chapter(chapter, whole_title(title, page, screen), page),
            Vec::from_iter(course.pages().take(course.chapters.len())),
        ),
    };
    frame(page, header, shown, article).with(turning(page.lang(), &pages, shown))
}

/// Makes the screen of a lecturer's own chapter. `id` tells it from any other.
pub fn of_own(
    page: &Page,
    header: Option<Element>,
    screen: &Lessons,
    chapter: &Chapter,
    id: &str,
) -> Element {
    let heading = whole_title(chapter.title.clone(), page, screen);
    frame(page, header, id, screen.reader.chapter(chapter, heading, page))
}

/// Each page gets a different class, so that it does not inherit another's figures or scroll position.
pub(super) fn frame(page: &Page, header: Option<Element>, id: &str, article: Element) -> Element {
    let paper = scroller("div").attr("class", format!("paper lesson-{id}-{}", page.lang().name()));
    el("div.frame.lessons")
        .with(header)
        .with(el("div.stage").with(paper.with(article)).with(toast(page)))
}

/// Makes the title of a whole chapter, with the buttons that print it and edit it. Anyone but its author gets
/// a copy to edit.
fn whole_title(title: String, page: &Page, screen: &Lessons) -> Element {
    let (settings, lang) = (screen.settings(), page.lang());
    let label = if settings.has(WORK) { say!(lang, "edit") } else { say!(lang, "edit-chapter") };
    let edit =
        button(label, Action::Visit(settings.with(EDIT, CHAPTER))).attr("name", "edit-chapter");
    printable(title, page.lang()).with(page.shows(Panel::Header).then_some(edit))
}

pub(super) fn printable(title: String, lang: Lang) -> Element {
    let print = button(say!(lang, "print"), Action::Ask(Effect::Print)).attr("name", "print");
    el("div.toolbar").with(el("h1").with(title)).with(print)
}

fn turn_to(name: &str) -> LessonMessage {
    LessonMessage::TurnTo(Some(name.into()))
}

/// Makes the buttons for the previous and next page. `pages` has the name and the title of each page.
fn turning(lang: Lang, pages: &[(&str, &str)], shown: &str) -> Element {
    let place = pages.iter().position(|it| it.0 == shown).unwrap_or(0);
    let turn = |path, offset| {
        let to = place.checked_add_signed(offset).and_then(|place| pages.get(place));
        let &(name, title) = to.unwrap_or(&pages[place]);
        icon_button(path, title.into(), turn_to(name))
            .flag("disabled", to.is_none())
            .with(to.map(|_| el("span.roomy").with(title)))
    };
    el("div.transport")
        .with(turn(icons::LEFT, -1))
        .with(button(say!(lang, "all-lessons"), LessonMessage::TurnTo(None)))
        .with(turn(icons::RIGHT, 1).attr("name", "next"))
}
