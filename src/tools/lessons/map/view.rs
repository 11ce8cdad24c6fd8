//! How the course map looks.

use itertools::Itertools;

use super::Step;
use crate::base::language::Lang;
use crate::say;
use crate::tools::assignments::report;
use crate::tools::lessons::{Chapter, LessonMessage, Lessons};
use crate::ui::icons::icon;
use crate::ui::widgets::{button, heading, primary, sheet_screen, tile};
use crate::ui::{Action, Element, Page, challenges, el, icons};

pub fn view(page: &Page, header: Option<Element>, screen: &Lessons) -> Element {
    let map = Map { page, screen, lang: page.lang(), next: screen.next_step(page) };
    let chapters = screen.course(map.lang).chapters.iter().zip(screen.steps(page));
    let chapters = chapters
        .enumerate()
        .map(|(place, (chapter, steps))| map.chapter(place + 1, chapter, steps));
    let words = [say!(map.lang, "course-title"), say!(map.lang, "about-lessons")];
    sheet_screen(page, header, words, vec![map.onward(), el("ol.course").with_all(chapters)])
}

struct Map<'a> {
    page: &'a Page,
    screen: &'a Lessons,
    lang: Lang,
    next: Option<&'a Step>,
}

impl Map<'_> {
    fn title(&self, step: &Step) -> String {
        match step {
            Step::Lesson(name) => {
                let mut pages = self.screen.course(self.lang).pages();
                pages.find(|it| it.0 == name).map_or("", |it| it.1).into()
            }
            Step::Challenge(challenge) => challenge.title.get(self.lang).into(),
            Step::Assignment(assignment, _) => assignment.title.get(self.lang).into(),
        }
    }

    /// Makes the button that continues the course, beside the progress through all of it.
    fn onward(&self) -> Element {
        let (lang, steps) =
            (self.lang, Vec::from_iter(self.screen.steps(self.page).iter().flatten()));
        let has_begun = steps
            .iter()
            .any(|it| it.last_visit(self.page).is_some() || self.screen.is_done(it, self.page));
        let onward = self.next.map(|step| {
            let title = self.title(step);
            let text = if has_begun {
                say!(lang, "go-on-with", title)
            } else {
                say!(lang, "begin-with", title)
            };
            primary(text, Action::Visit(step.settings(self.page))).attr("name", "continue")
        });
        let unsaved = self
            .page
            .progress
            .has_unsaved()
            .then(|| el("p.warning").with(say!(lang, "progress-not-saved")));
        el("div.onward").with(onward).with(self.progress(&steps)).with(unsaved)
    }

    fn progress(&self, steps: &[&Step]) -> Element {
        let (done, all) =
            (steps.iter().filter(|it| self.screen.is_done(it, self.page)).count(), steps.len());
        let words = say!(self.lang, "steps-done", done, all);
        let bar = el("span.meter-bar")
            .with(el("i").attr("style", format!("width:{}%", 100 * done / all.max(1))));
        el("p.progress").with(bar).with(el("span.detail").with(words))
    }

    fn chapter(&self, number: usize, chapter: &Chapter, steps: &[Step]) -> Element {
        let whole = button(
            say!(self.lang, "whole-chapter"),
            LessonMessage::TurnTo(Some(chapter.name.clone())),
        );
        let about = el("div.about")
            .with(
                el("h2").with(el("span.number").with(number.to_string())).with(&chapter.title[..]),
            )
            .with(el("p").with(&chapter.summary[..]))
            .with(self.progress(&Vec::from_iter(steps)))
            .with(whole.attr("class", "link").attr("name", format!("chapter-{}", chapter.name)));
        let list = |selector, is_wanted: fn(&&Step) -> bool| {
            let entries = Vec::from_iter(
                steps.iter().filter(is_wanted).map(|it| el("li").with(self.entry(it))),
            );
            (!entries.is_empty()).then(|| el(selector).with_all(entries))
        };
        let titled = |title, list: Option<Element>| {
            list.map(|list| el("div").with(heading(title)).with(list))
        };
        let challenges = list("ol.challenge-list", |it| matches!(it, Step::Challenge(_)));
        let steps = el("div.steps")
            .with(list("ol.lesson-list", |it| matches!(it, Step::Lesson(_))))
            .with(titled(self.lang.label("game", challenges::MAP), challenges))
            .with(titled(
                say!(self.lang, "game-assignment"),
                list("ol", |it| matches!(it, Step::Assignment(..))),
            ));
        el("li.chapter").with(about).with(steps)
    }

    fn entry(&self, step: &Step) -> Element {
        let (lang, page, title) = (self.lang, self.page, self.title(step));
        let (open, is_done) = (Action::Visit(step.settings(page)), self.screen.is_done(step, page));
        let entry = match step {
            Step::Lesson(name) => {
                let mark = el("span.mark").with(is_done.then(|| {
                    el("span")
                        .attr("role", "img")
                        .label(say!(lang, "step-done"))
                        .with(icon(icons::DONE))
                }));
                el("button")
                    .attr("name", format!("lesson-{name}"))
                    .on_click(open)
                    .with(mark)
                    .with(title)
            }
            Step::Challenge(challenge) => {
                let stars = page.progress.best(&challenge.id).map_or(0, |best| best.stars);
                button(title, open).attr("name", &challenge.id).with(challenges::stars(lang, stars))
            }
            Step::Assignment(assignment, parts) => {
                let names =
                    assignment.parts[parts.clone()].iter().map(|it| it.title.get(lang)).join(" · ");
                let most = assignment.parts[parts.clone()].iter().map(|it| it.points()).sum();
                let best = parts
                    .clone()
                    .filter_map(|part| assignment.best_points(part, page))
                    .reduce(|a, b| a + b);
                let points = report::out_of(lang, best, most);
                let points = el("b.total").with(if best.is_some() {
                    say!(lang, "best-points", points)
                } else {
                    points
                });
                tile(&step.pages()[0].0, icons::TASK, [title, names], open).with(points)
            }
        };
        entry
            .flag("data-done", is_done)
            .flag("data-next", self.next.is_some_and(|next| std::ptr::eq(next, step)))
    }
}
