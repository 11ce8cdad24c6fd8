//! A chapter's text on the page, with its figures, code and questions. The textbook, a lecturer's own
//! chapter and the editor's preview are all read through this.

use super::answers::{Answers, Asked};
use super::blocks::{Listing, Part};
use super::{Chapter, Lesson};
use crate::base::checksum::Checksum;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::say;
use crate::sim::keys::COMPARE;
use crate::tools::lab::settings::VERSUS;
use crate::tools::question::Verdict;
use crate::tools::question::view::{answer_field, option_button, question_box};
use crate::ui::challenges::COURSE;
use crate::ui::keys::{INSPECT, LANG, LOOK, PANELS, THEME};
use crate::ui::prose::{listing, prose, prose_of};
use crate::ui::saved_work::{LATEST, WORK};
use crate::ui::widgets::button;
use crate::ui::{Action, Element, Field, Page, ScreenMessage, el};

/// The panels of a figure that names none.
const USUAL_PANELS: &str = "scores,legend,controls";

#[derive(Default)]
pub struct Reader {
    pub answers: Answers,
    /// What the reader has opened from this page, so that Back finds its block.
    pub opened: Option<Settings>,
    /// The line of the part to bring into view, in a chapter that is being written.
    pub current_line: Option<u32>,
    /// The figures that have been reset, each once for every time.
    resets: Vec<Checksum>,
}

#[derive(Clone, Debug)]
pub enum ReaderMessage {
    /// Opens a figure, a listing or a link with these settings.
    Open(Settings),
    /// Puts a figure back as its text describes it.
    Reset(Checksum),
    /// Gives the question of this id an answer.
    Answer(String, String),
    /// Shows the right answer to the question of this id.
    Reveal(String),
}

impl ScreenMessage for ReaderMessage {}

impl Reader {
    pub fn update(&mut self, message: &ReaderMessage, chapter: &Chapter, page: &mut Page) {
        let find = |id: &str| chapter.questions().find(|it| it.id() == id);
        match message.clone() {
            ReaderMessage::Open(settings) => {
                page.then(Action::Visit(self.opened.insert(settings).clone()))
            }
            ReaderMessage::Reset(figure) => self.resets.push(figure),
            ReaderMessage::Answer(id, answer) => {
                if let Some(asked) = find(&id) {
                    self.answers.give(asked, answer, page);
                }
            }
            ReaderMessage::Reveal(id) => {
                find(&id).into_iter().for_each(|it| self.answers.reveal(it))
            }
        }
    }

    /// Makes a whole chapter, under a heading that the caller has made.
    pub fn chapter(&self, chapter: &Chapter, heading: Element, page: &Page) -> Element {
        let section = |it: &Lesson| {
            el("section").with(el("h2").with(&it.title[..])).with(self.lesson(chapter, it, page))
        };
        el("article.whole")
            .with(heading)
            .with(self.lesson(chapter, &chapter.opening, page))
            .with_all(chapter.lessons.iter().map(section))
    }

    pub fn lesson(&self, chapter: &Chapter, lesson: &Lesson, page: &Page) -> Element {
        let mut questions = chapter.questions_of(lesson);
        let passages = lesson.parts.iter().zip(&lesson.lines).map(|(part, &line)| {
            let passage = match part {
                Part::Prose(events) => prose_of(events, &|link, to| self.opening(link, to)),
                Part::Figure(settings) => self.figure(settings, page)?,
                Part::Code(listing) => self.code(listing, page),
                Part::Question(_) => self.question(questions.next()?, page),
            };
            Some(passage.flag("data-current", self.current_line == Some(line)))
        });
        el("div.passages").with_all(passages)
    }

    fn figure(&self, settings: &Settings, page: &Page) -> Option<Element> {
        // A lesson inside a lesson could contain itself.
        if page.registry.place_of(settings).is_ok_and(|place| place.tab == COURSE) {
            return None;
        }
        let (lang, id) = (page.lang(), Checksum::of_text(&settings.to_query()));
        let shown = Settings::default()
            .with(PANELS, USUAL_PANELS)
            .with_all(settings.clone())
            .with(LANG, lang.name())
            .with(THEME, page.theme().name());
        // A new class makes a new element, which starts afresh.
        let resets = self.resets.iter().filter(|&&it| it == id).count();
        let mut game = el("vivarium-game").attr("class", format!("figure-{id}-{resets}"));
        for key in page.registry.keys() {
            if let Some(value) = shown.get(key) {
                game = game.attr(key, value);
            }
        }
        let is_tall = [VERSUS.algorithm, INSPECT, COMPARE].iter().any(|key| settings.has(key));
        let open = self
            .opening(el("button").with(say!(lang, "open-figure")), settings.clone().without(&LOOK));
        let reset = button(say!(lang, "reset-figure"), ReaderMessage::Reset(id));
        let buttons = el("div.figure-buttons")
            .with(open.attr("name", "open-figure"))
            .with(reset.attr("name", "reset-figure"));
        Some(el("figure").flag("data-tall", is_tall).with(game).with(buttons))
    }

    /// Makes a button or a link open these settings.
    fn opening(&self, control: Element, settings: Settings) -> Element {
        let was_used = self.opened.as_ref() == Some(&settings);
        control.on_click(ReaderMessage::Open(settings)).flag("data-current", was_used)
    }

    fn code(&self, code: &Listing, page: &Page) -> Element {
        let open = code.settings().map(|settings| {
            self.opening(
                el("button").with(say!(page.lang(), "open-code")),
                settings.with(WORK, LATEST),
            )
            .attr("name", "open-code")
        });
        let shown = |text: &str| listing(&code.language, text.trim_end());
        let (first, rest) = code.folded();
        let rest = rest
            .map(|(label, text)| el("details").with(el("summary").with(label)).with(shown(text)));
        el("div.runnable.prose").with(shown(first)).with(rest).with(open)
    }

    fn question(&self, asked: Asked, page: &Page) -> Element {
        let lang = page.lang();
        let is_untouched = self.answers.attempt(asked).is_none();
        let answered = (is_untouched && self.answers.is_right(asked, page))
            .then(|| el("p.fine").with(format!("✓ {}", say!(lang, "answered"))));
        let title = say!(lang, "question-number", number = asked.number);
        question_box(&title, &asked.question.prompt)
            .with(if asked.question.is_typed {
                self.blank(asked, page)
            } else {
                self.options(asked, page)
            })
            .with(answered)
    }

    fn options(&self, asked: Asked, page: &Page) -> Element {
        let chosen = self.answers.attempt(asked).map(|it| &it.answer);
        let options = asked.question.options.iter().enumerate().map(|(place, option)| {
            let is_chosen = chosen == Some(&option.text);
            let button = option_button(asked.number, place, &option.text, is_chosen)
                .on_click(ReaderMessage::Answer(asked.id(), option.text.clone()));
            let feedback = is_chosen.then(|| feedback(asked.question.mark(&option.text), page));
            el("li").with(button).with(el("div").attr("aria-live", "polite").with(feedback))
        });
        el("ol").with_all(options)
    }

    /// Makes the field of a question whose answer is typed.
    fn blank(&self, asked: Asked, page: &Page) -> Element {
        let (lang, id) = (page.lang(), asked.id());
        let attempt = self.answers.attempt(asked).cloned().unwrap_or_default();
        let field = Field::new("answer", move |typed| ReaderMessage::Answer(id.clone(), typed));
        let input = answer_field(field, &attempt.answer, &say!(lang, "your-answer"), lang);
        // The field reports its text as soon as it loses the focus, so the button has nothing to add.
        let check =
            button(say!(lang, "check-answer"), Action::Notify(None)).attr("name", "check-answer");
        let verdict =
            (!attempt.answer.trim().is_empty()).then(|| asked.question.mark(&attempt.answer));
        let reveal =
            matches!(verdict, Some(Verdict::Wrong(_) | Verdict::Unforeseen(_))).then(|| {
                button(say!(lang, "show-answer"), ReaderMessage::Reveal(asked.id()))
                    .attr("name", "show-answer")
            });
        let outcome = match asked.question.solution().filter(|_| attempt.is_revealed) {
            Some(it) => {
                Some(remark(el("b").with(say!(lang, "answer-is", answer = it.text)), &it.feedback))
            }
            None => verdict.map(|verdict| feedback(verdict, page)),
        };
        el("div")
            .with(el("div.blank").with(input).with(check).with(reveal))
            .with(el("div").attr("aria-live", "polite").with(outcome))
    }
}

fn feedback(verdict: Verdict, page: &Page) -> Element {
    let lang = page.lang();
    match verdict {
        Verdict::Right(why) => remark(el("b.fine").with(say!(lang, "answer-right")), why),
        Verdict::Wrong(why) => remark(el("b.warning").with(say!(lang, "answer-wrong")), why),
        Verdict::Unforeseen(hint) => remark(el("span").with(say!(lang, "answer-unforeseen")), hint),
        Verdict::NotANumber => remark(el("span").with(say!(lang, "type-a-number")), ""),
    }
}

fn remark(lead: Element, markdown: &str) -> Element {
    el("div.feedback").with(lead).with(prose(markdown))
}
