//! What a reader has answered. Right answers are stored, and the rest lasts as long as the page.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Chapter, Lesson};
use crate::base::checksum::Checksum;
use crate::base::settings::Settings;
use crate::tools::question::{Question, Verdict};
use crate::ui::challenges::ANSWERED;
use crate::ui::scorm::Scored;
use crate::ui::{Announcement, Page};

#[derive(Default)]
pub struct Answers {
    attempts: BTreeMap<String, Attempt>,
    /// Whether nothing is stored, as in the preview of a chapter that is being written.
    pub is_trial: bool,
}

#[derive(Clone, Default)]
pub struct Attempt {
    /// What was typed last, or the text of the option that was chosen last.
    pub answer: String,
    pub count: u32,
    pub has_been_right: bool,
    pub is_revealed: bool,
}

/// One question, with the place where it is asked.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub chapter: &'a Chapter,
    pub lesson: &'a Lesson,
    /// Its place among the lesson's questions, counted from 1.
    pub number: usize,
    pub question: &'a Question,
}

impl Asked<'_> {
    /// The textbook's questions are known by their place, which is the same in every language. A
    /// lecturer's are known by their words, since the rest of that chapter may change at any time.
    pub fn id(&self) -> String {
        if self.chapter.name.is_empty() {
            let options = self.question.options.iter().map(|it| &it.text[..]);
            let words = String::from_iter([&self.question.prompt[..]].into_iter().chain(options));
            format!("own.{}", Checksum::of_text(&words))
        } else {
            format!("{}.{}", self.lesson.name, self.number)
        }
    }
}

impl Chapter {
    pub fn questions(&self) -> impl Iterator<Item = Asked<'_>> {
        self.sections().flat_map(move |lesson| self.questions_of(lesson))
    }

    pub fn questions_of<'a>(&'a self, lesson: &'a Lesson) -> impl Iterator<Item = Asked<'a>> {
        let asked = move |(question, number)| Asked { chapter: self, lesson, number, question };
        lesson.questions().zip(1..).map(asked)
    }
}

impl Answers {
    pub fn attempt(&self, asked: Asked) -> Option<&Attempt> {
        self.attempts.get(&asked.id())
    }

    fn is_stored(&self, id: &str, page: &Page) -> bool {
        !self.is_trial && page.host.storage.get(&format!("{ANSWERED}{id}")).is_some()
    }

    /// If storage is blocked, a right answer is still remembered while the page is open.
    fn store(&self, id: &str, page: &Page) {
        if !self.is_trial {
            let _ = page.host.storage.set(&format!("{ANSWERED}{id}"), "1");
        }
    }

    pub fn is_right(&self, asked: Asked, page: &Page) -> bool {
        self.attempt(asked).is_some_and(|it| it.has_been_right) || self.is_stored(&asked.id(), page)
    }

    /// Says whether all the questions of one of the textbook's lessons have been answered correctly.
    pub fn is_done(&self, chapter: &Chapter, lesson: &Lesson, page: &Page) -> bool {
        self.is_stored(&lesson.name, page)
            || chapter.questions_of(lesson).all(|asked| self.is_right(asked, page))
    }

    pub fn reveal(&mut self, asked: Asked) {
        self.attempts.entry(asked.id()).or_default().is_revealed = true;
    }

    pub fn give(&mut self, asked: Asked, answer: String, page: &mut Page) {
        let verdict = asked.question.mark(&answer);
        let attempt = self.attempts.entry(asked.id()).or_default();
        let is_repeated = attempt.answer == answer;
        (attempt.answer, attempt.is_revealed) = (answer, false);
        if is_repeated || attempt.answer.trim().is_empty() || verdict == Verdict::NotANumber {
            return;
        }
        let is_right = matches!(verdict, Verdict::Right(_));
        attempt.count += 1;
        attempt.has_been_right |= is_right;
        if is_right {
            self.store(&asked.id(), page);
            if !asked.chapter.name.is_empty() && self.is_done(asked.chapter, asked.lesson, page) {
                self.store(&asked.lesson.name, page);
            }
        }
        if !self.is_trial {
            self.announce(asked, is_right, page);
        }
    }

    /// Counts the chapter's questions that have been answered correctly, and all its questions.
    fn tally(&self, chapter: &Chapter, page: &Page) -> (usize, usize) {
        let right = chapter.questions().filter(|&asked| self.is_right(asked, page));
        (right.count(), chapter.questions().count())
    }

    fn announce(&self, asked: Asked, is_right: bool, page: &mut Page) {
        let (attempt, (right, all)) =
            (&self.attempts[&asked.id()], self.tally(asked.chapter, page));
        let chapter =
            if asked.chapter.name.is_empty() { &asked.chapter.title } else { &asked.chapter.name };
        let detail = json!({
            "source": "lesson", "chapter": chapter, "lesson": asked.lesson.name,
            "question": asked.number, "answer": attempt.answer, "attempt": attempt.count,
            "correct": is_right, "right": right, "asked": all,
        });
        page.announce(Announcement::Answer, detail);
    }

    /// A chapter with no questions is complete as soon as it has been opened.
    pub fn score(&self, chapter: &Chapter, settings: Settings, page: &Page) -> Scored {
        let (right, all) = self.tally(chapter, page);
        let share = if all == 0 { 1.0 } else { right as f64 / all as f64 };
        Scored {
            id: format!("chapter.{}", chapter.name),
            title: chapter.title.clone(),
            settings,
            share,
        }
    }
}
