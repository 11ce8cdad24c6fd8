//! The course: its map, and the textbook's chapters of short lessons, read from the Markdown in `www/course/chapters/`.

mod blocks;
mod course;
mod map;
mod view;

pub use blocks::{Listing, Question};
pub use course::{Chapter, Course, Lesson, shipped_file};

use std::cell::OnceCell;

use crate::base::language::{Lang, Phrase};
use crate::base::named::{Named, place_of};
use crate::base::settings::{Allowed, SettingError, Settings};
use crate::ui::Section;
use crate::ui::challenges::{COURSE, LESSON, lesson_address};
use crate::ui::widgets::share_button;
use crate::ui::{
    Action, Element, Feature, Page, Scope, Screen, ScreenMessage, Shareable, ShellParts, el, opener,
};

/// The prefix of the storage entry that records a right answer to a lesson's question.
/// The lesson's name follows it.
const ANSWERED: &str = "vivarium.answered.";

pub fn feature() -> Feature {
    Feature {
        keys: &[LESSON],
        implied_by: &[LESSON],
        screen: Some(opener::<Lessons>()),
        is_document: true,
        section: Section::Learn,
        ..Feature::named(COURSE)
    }
}

pub struct Lessons {
    /// The course in each language.
    courses: Vec<Course>,
    /// The steps of each chapter. They are read when the map is first shown, since that takes a moment.
    steps: OnceCell<Vec<Vec<map::Step>>>,
    /// The name of the lesson or chapter that is shown, or `None` for the course map.
    shown: Option<String>,
    /// Lessons, each with the option that was chosen last.
    chosen: Vec<(String, usize)>,
    /// What the reader has opened from this page, so that Back finds its block.
    opened: Option<Settings>,
    /// The lessons whose figure has been reset, once for each time.
    resets: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum LessonMessage {
    TurnTo(Option<String>),
    /// Opens a lesson's figure or code with these settings.
    Open(Settings),
    /// Puts this lesson's figure back as its text describes it.
    Reset(String),
    Answer {
        lesson: String,
        option: usize,
        is_right: bool,
    },
}

impl ScreenMessage for LessonMessage {}

impl Lessons {
    fn course(&self, lang: Lang) -> &Course {
        &self.courses[lang as usize]
    }

    fn chosen(&self, lesson: &str) -> Option<usize> {
        self.chosen.iter().find(|(name, _)| name == lesson).map(|&(_, option)| option)
    }

    /// Says whether the lesson's question has been answered correctly. If storage is blocked, that
    /// is remembered only while the page is open.
    fn is_answered(&self, lesson: &Lesson, page: &Page) -> bool {
        let chosen = || Some(lesson.question()?.options.get(self.chosen(&lesson.name)?)?.is_right);
        page.host.storage.get(&format!("{ANSWERED}{}", lesson.name)).is_some()
            || chosen() == Some(true)
    }
}

impl Screen for Lessons {
    type Message = LessonMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let courses = Lang::ALL
            .iter()
            .map(|&lang| Course::shipped(lang).expect("the build checks it"))
            .collect();
        let mut lessons = Self {
            courses,
            steps: OnceCell::new(),
            shown: None,
            chosen: Vec::new(),
            opened: None,
            resets: Vec::new(),
        };
        lessons.follow(settings, page).map(|()| lessons)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let names = Vec::from_iter(self.courses[0].pages().map(|it| it.0));
        let allowed = Allowed::Described(Phrase::either(&names));
        let shown =
            settings.read(LESSON, allowed, |name| Some(names[place_of(name, &names)?].into()))?;
        self.opened.take_if(|_| shown != self.shown);
        shown.iter().for_each(|name: &String| page.note_visit(&map::lesson_id(name)));
        self.shown = shown;
        Ok(())
    }

    fn update(&mut self, message: LessonMessage, page: &mut Page) {
        match message {
            LessonMessage::TurnTo(shown) => {
                page.then(Action::Visit(lesson_address(&shown.unwrap_or_default())))
            }
            LessonMessage::Open(settings) => {
                page.then(Action::Visit(self.opened.insert(settings).clone()))
            }
            LessonMessage::Reset(lesson) => self.resets.push(lesson),
            LessonMessage::Answer { lesson, option, is_right } => {
                if is_right {
                    let _ = page.host.storage.set(&format!("{ANSWERED}{lesson}"), "1");
                }
                self.chosen.retain(|(other, _)| *other != lesson);
                self.chosen.push((lesson, option));
            }
        }
    }

    fn settings(&self) -> Settings {
        lesson_address(self.shown.as_deref().unwrap_or_default())
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        match &self.shown {
            Some(shown) => view::fill(el("div.frame.lessons").with(header), page, self, shown),
            None => map::view(page, header, self),
        }
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }
}

impl Shareable for Lessons {
    fn shared(&self, _: Scope) -> Settings {
        self.address()
    }

    /// Every lesson leads on to the others, and some of them run Python.
    fn uses_python(&self) -> bool {
        true
    }
}

impl ShellParts for Lessons {
    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![share_button(page.lang())]
    }

    fn way_up(&self) -> Option<Action> {
        self.shown.as_ref().map(|_| LessonMessage::TurnTo(None).into())
    }
}
