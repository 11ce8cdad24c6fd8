//! The course: its map, the textbook's chapters, and chapters that lecturers write themselves.

mod answers;
mod blocks;
mod chapter;
mod course;
mod editor;
mod map;
mod plan;
mod reader;
mod view;

pub use blocks::{Listing, Part};
pub use chapter::{Chapter, Lesson, Mistake};
pub use course::{Course, shipped_file};
pub use editor::ChapterEditor;
pub use plan::{feature as plan, shipped_plan};

use std::any::Any;
use std::cell::OnceCell;

use reader::Reader;

use crate::base::checksum::Checksum;
use crate::base::format::with_plain_lines;
use crate::base::language::{Lang, Phrase};
use crate::base::named::{Named, place_of};
use crate::base::settings::{Allowed, SettingError, Settings};
use crate::phrase;
use crate::sim::Games;
use crate::ui::challenges::{COURSE, LESSON, lesson_address};
use crate::ui::keys::CHAPTER;
use crate::ui::saved_work::WORK;
use crate::ui::scorm::Scored;
use crate::ui::widgets::share_button;
use crate::ui::{
    Action, Effect, Element, Feature, Page, Scope, Screen, ScreenMessage, Section, Shareable,
    ShellParts, opener,
};
use crate::ui::{Claim, Evidence, FileKind, OpenedFile};

/// The most bytes in a lecturer's chapter.
const MOST_BYTES: usize = 200_000;

pub fn feature() -> Feature {
    let claim = |file: &OpenedFile, _, _: &Games| {
        let is_markdown = file.ends_with(".md") || file.ends_with(".markdown");
        let tab = if file.text.trim().is_empty() { Err(phrase!("map-empty")) } else { Ok(COURSE) };
        is_markdown.then_some(Claim { evidence: Evidence::Ending, tab })
    };
    Feature {
        keys: &[LESSON, CHAPTER],
        implied_by: &[LESSON, CHAPTER],
        screen: Some(opener::<Lessons>()),
        is_document: true,
        editor: Some(editor::EDITOR),
        file: Some(FileKind { key: CHAPTER, claim }),
        section: Section::Learn,
        ..Feature::named(COURSE)
    }
}

#[derive(Default)]
pub struct Lessons {
    /// The course in each language, read when it is first needed.
    courses: [OnceCell<Course>; Lang::ALL.len()],
    /// The steps of each chapter. They are read when the map is first shown, since that takes a moment.
    steps: OnceCell<Vec<Vec<map::Step>>>,
    shown: Shown,
    reader: Reader,
    /// The page that was left by a link to another lesson, and that link, so that Back finds it.
    way_back: Option<(Settings, Settings)>,
}

#[derive(Default)]
enum Shown {
    #[default]
    Map,
    /// The textbook's lesson or chapter of this name.
    Textbook(String),
    /// A lecturer's own chapter. `works` names its saved work, if its author has come from the editor.
    Own { text: String, chapter: Box<Chapter>, works: Settings },
}

#[derive(Clone, Debug)]
pub enum LessonMessage {
    TurnTo(Option<String>),
}

impl ScreenMessage for LessonMessage {}

fn chapter_text(settings: &Settings) -> Result<Option<String>, SettingError> {
    match settings.file(CHAPTER)? {
        Some(text) if text.len() > MOST_BYTES => {
            Err(settings
                .refuse_file(CHAPTER, &phrase!("chapter-too-long", most = MOST_BYTES / 1000)))
        }
        text => Ok(text.map(|it| with_plain_lines(&it))),
    }
}

fn course_in(courses: &[OnceCell<Course>], lang: Lang) -> &Course {
    courses[lang as usize].get_or_init(|| Course::shipped(lang).expect("the build checks it"))
}

impl Lessons {
    fn course(&self, lang: Lang) -> &Course {
        course_in(&self.courses, lang)
    }

    fn asked_for(&self, settings: &Settings, page: &Page) -> Result<Shown, SettingError> {
        if let Some(text) = chapter_text(settings)? {
            let (chapter, works) = (Chapter::read("", &text).into(), settings.only(&[WORK]));
            return Ok(Shown::Own { text, chapter, works });
        }
        let names = Vec::from_iter(self.course(page.lang()).pages().map(|it| it.0));
        let allowed = Allowed::Described(Phrase::either(&names));
        let name = settings.read(LESSON, allowed, |name| Some(names[place_of(name, &names)?]))?;
        Ok(name.map_or(Shown::Map, |name| Shown::Textbook(name.into())))
    }
}

impl Screen for Lessons {
    type Message = LessonMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let mut lessons = Self::default();
        lessons.follow(settings, page).map(|()| lessons)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let before = self.settings();
        self.shown = self.asked_for(settings, page)?;
        if self.settings() != before {
            let left = self.reader.opened.take().map(|link| (before, link));
            let way_back = std::mem::replace(&mut self.way_back, left);
            self.reader.opened = way_back.filter(|it| it.0 == self.settings()).map(|it| it.1);
            if self.reader.opened.is_some() {
                page.ask(Effect::Reveal);
            }
        }
        if let Shown::Textbook(name) = &self.shown {
            page.note_visit(&map::lesson_id(name));
        }
        Ok(())
    }

    fn update(&mut self, LessonMessage::TurnTo(shown): LessonMessage, page: &mut Page) {
        page.then(Action::Visit(lesson_address(&shown.unwrap_or_default())));
    }

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        let chapter = match &self.shown {
            Shown::Map => None,
            Shown::Textbook(name) => {
                let course = course_in(&self.courses, page.lang());
                course.place_of(name).map(|place| &course.chapters[place])
            }
            Shown::Own { chapter, .. } => Some(&**chapter),
        };
        if let Some((message, chapter)) = message.downcast_ref().zip(chapter) {
            self.reader.update(message, chapter, page);
        }
    }

    fn settings(&self) -> Settings {
        match &self.shown {
            Shown::Map => lesson_address(""),
            Shown::Textbook(name) => lesson_address(name),
            Shown::Own { text, works, .. } => {
                lesson_address("").with_exact_file(CHAPTER, text).with_all(works.clone())
            }
        }
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        match &self.shown {
            Shown::Map => map::view(page, header, self),
            Shown::Textbook(name) => view::of_textbook(page, header, self, name),
            Shown::Own { text, chapter, .. } => {
                view::of_own(page, header, self, chapter, &Checksum::of_text(text).to_string())
            }
        }
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }
}

impl Shareable for Lessons {
    fn shared(&self, _: Scope) -> Settings {
        self.address().without(&[WORK])
    }

    /// A lesson of the textbook stands for its whole chapter.
    fn scored(&self, page: &Page) -> Option<Scored> {
        let (chapter, settings) = match &self.shown {
            Shown::Map => return None,
            Shown::Textbook(name) => {
                let course = self.course(page.lang());
                let chapter = &course.chapters[course.place_of(name)?];
                (chapter, lesson_address(&chapter.name))
            }
            Shown::Own { chapter, .. } => (&**chapter, self.shared(Scope::Settings)),
        };
        Some(self.reader.answers.score(chapter, settings, page))
    }

    /// Every lesson of the textbook leads on to the others, and some of them run Python.
    fn uses_python(&self) -> bool {
        match &self.shown {
            Shown::Own { chapter, .. } => chapter.uses_python(),
            Shown::Map | Shown::Textbook(_) => true,
        }
    }
}

impl ShellParts for Lessons {
    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![share_button(page.lang())]
    }

    fn way_up(&self) -> Option<Action> {
        (!matches!(self.shown, Shown::Map)).then(|| LessonMessage::TurnTo(None).into())
    }
}
