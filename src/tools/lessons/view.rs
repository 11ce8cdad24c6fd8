//! One lesson beside its figure, or a whole chapter to read through and print.

use super::blocks::{FIGURE, QUESTION, Reply};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::say;
use crate::sim::keys::COMPARE;
use crate::tools::lessons::course::kind_of;
use crate::tools::lessons::{Chapter, Lesson, LessonMessage, Lessons, Listing, Question};
use crate::ui::keys::{INSPECT, LANG, LOOK, THEME};
use crate::ui::prose::{listing, prose, prose_with};
use crate::ui::saved_work::{LATEST, WORK};
use crate::ui::widgets::{button, group, icon_button, scroller, toast};
use crate::ui::{Action, Effect, Element, Page, el, icons};

pub fn fill(frame: Element, page: &Page, screen: &Lessons, shown: &str) -> Element {
    let (lang, course) = (page.lang(), screen.course(page.lang()));
    let stage = |paper: Element| el("div.stage").with(paper).with(toast(page));

    let holds_it =
        |it: &Chapter| it.name == *shown || it.lessons.iter().any(|it| it.name == *shown);
    let number = course.chapters.iter().position(holds_it).expect("its name has been checked");
    let (chapter, reader) = (&course.chapters[number], Reader { page, screen });
    let title = format!("{}. {}", number + 1, chapter.title);
    let (article, pages) = match chapter.lessons.iter().position(|it| it.name == *shown) {
        Some(place) => {
            let lesson = &chapter.lessons[place];
            let place =
                el("p.detail").with(format!("{title} · {}/{}", place + 1, chapter.lessons.len()));
            let article = el("article.one")
                .with(place)
                .with(el("h1").with(&lesson.title[..]))
                .with(reader.lesson(lesson));
            (article, Vec::from_iter(course.pages().skip(course.chapters.len())))
        }
        None => {
            let section = |it: &Lesson| {
                el("section").with(el("h2").with(&it.title[..])).with(reader.lesson(it))
            };
            let print =
                button(say!(lang, "print"), Action::Ask(Effect::Print)).attr("name", "print");
            let opening = el("article.whole")
                .with(el("div.toolbar").with(el("h1").with(title)).with(print))
                .with(el("p").with(&chapter.summary[..]));
            (
                opening.with_all(chapter.lessons.iter().map(section)),
                Vec::from_iter(course.pages().take(course.chapters.len())),
            )
        }
    };
    // Each lesson gets a different class, so that it does not inherit another's figure or scroll
    // position.
    let paper = scroller("div").attr("class", format!("paper lesson-{shown}-{}", lang.name()));
    frame.with(stage(paper.with(article))).with(turning(lang, &pages, shown))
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

struct Reader<'a> {
    page: &'a Page,
    screen: &'a Lessons,
}

impl Reader<'_> {
    fn lesson(&self, lesson: &Lesson) -> Element {
        prose_with(&lesson.markdown, &mut |info, text| match info {
            FIGURE => lesson.figure().map(|settings| self.figure(lesson, settings)),
            QUESTION => lesson.question().map(|question| self.question(lesson, &question)),
            _ => Listing::read(info, text).map(|it| self.code(kind_of(info), it)),
        })
    }

    fn figure(&self, lesson: &Lesson, settings: Settings) -> Element {
        let (lang, keys) = (self.page.lang(), self.page.registry.keys());
        let settings = settings.with(LANG, lang.name()).with(THEME, self.page.theme().name());
        let is_wide = settings.has(crate::tools::lab::settings::VERSUS.algorithm);
        let attributes = keys.into_iter().filter_map(|key| Some((key, settings.get(key)?)));
        // A new class makes a new element, which starts afresh.
        let resets = self.screen.resets.iter().filter(|&it| *it == lesson.name).count();
        let game = attributes.fold(
            el("vivarium-game").attr("class", format!("reset-{resets}")),
            |game, (key, value)| game.attr(key, value),
        );
        let is_tall = is_wide || [INSPECT, COMPARE].iter().any(|key| settings.has(key));
        let open = self
            .opener(say!(lang, "open-figure"), settings.without(&LOOK))
            .attr("name", "open-figure");
        let reset = button(say!(lang, "reset-figure"), LessonMessage::Reset(lesson.name.clone()))
            .attr("name", "reset-figure");
        el("figure")
            .flag("data-wide", is_wide)
            .flag("data-tall", is_tall)
            .with(game)
            .with(el("div.figure-buttons").with(open).with(reset))
    }

    fn opener(&self, text: String, settings: Settings) -> Element {
        let was_used = self.screen.opened.as_ref() == Some(&settings);
        button(text, LessonMessage::Open(settings)).flag("data-current", was_used)
    }

    fn code(&self, language: &str, Listing { text, settings, .. }: Listing) -> Element {
        let open = self
            .opener(say!(self.page.lang(), "open-code"), settings.with(WORK, LATEST))
            .attr("name", "open-code");
        el("div.runnable").with(listing(language, text.trim_end())).with(open)
    }

    fn question(&self, lesson: &Lesson, Question { prompt, options }: &Question) -> Element {
        let (was_answered, lesson) = (self.screen.is_answered(lesson, self.page), &lesson.name);
        let (lang, chosen) = (self.page.lang(), self.screen.chosen(lesson));

        let option = |(option, Reply { text, feedback, is_right }): (usize, &Reply)| {
            let answer =
                LessonMessage::Answer { lesson: lesson.into(), option, is_right: *is_right };
            let verdict = if *is_right {
                el("b.fine").with(say!(lang, "answer-right"))
            } else {
                el("b.warning").with(say!(lang, "answer-wrong"))
            };
            let feedback = (chosen == Some(option))
                .then(|| el("div.feedback").with(verdict).with(prose(feedback)));
            let button = el("button")
                .attr("name", format!("option-{option}"))
                .attr("aria-pressed", chosen == Some(option));
            el("li")
                .with(button.on_click(answer).with(prose(text)))
                .with(el("div").attr("aria-live", "polite").with(feedback))
        };
        group("div.question", say!(lang, "question"))
            .with(prose(prompt))
            .with(el("ol").with_all(options.iter().enumerate().map(option)))
            .with(
                (was_answered && chosen.is_none())
                    .then(|| el("p.fine").with(format!("✓ {}", say!(lang, "answered")))),
            )
    }
}
