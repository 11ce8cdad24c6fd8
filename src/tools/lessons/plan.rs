//! The teaching plan: for each week, the reading, a demonstration, a lab and the homework.

use std::any::Any;
use std::convert::Infallible;

use super::view::{frame, printable};
use super::{Chapter, Reader, shipped_file};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{SettingError, Settings};
use crate::sim::keys::GAME;
use crate::ui::widgets::share_button;
use crate::ui::{Element, Feature, Page, Screen, Section, ShellParts, icons, opener};

const NAME: &str = "plan";

pub fn feature() -> Feature {
    Feature {
        screen: Some(opener::<Plan>()),
        section: Section::Teach,
        icon: icons::BOOK,
        is_document: true,
        ..Feature::named(NAME)
    }
}

/// Reads the plan. It is written like a chapter, with a week in place of each lesson.
pub fn shipped_plan(lang: Lang) -> Chapter {
    Chapter::read(NAME, &super::course::text_in(lang, NAME, &shipped_file).expect("it ships"))
}

struct Plan {
    /// The plan in each language.
    texts: Vec<Chapter>,
    reader: Reader,
}

impl Screen for Plan {
    type Message = Infallible;

    fn open(_: &Settings, _: &mut Page) -> Result<Self, SettingError> {
        Ok(Self {
            texts: Lang::ALL.iter().copied().map(shipped_plan).collect(),
            reader: Reader::default(),
        })
    }

    fn follow(&mut self, _: &Settings, _: &mut Page) -> Result<(), SettingError> {
        Ok(())
    }

    fn update(&mut self, _: Infallible, _: &mut Page) {}

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        if let Some(message) = message.downcast_ref() {
            self.reader.update(message, &self.texts[page.lang() as usize], page);
        }
    }

    fn settings(&self) -> Settings {
        Settings::default().with(GAME, NAME)
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        let plan = &self.texts[page.lang() as usize];
        let title = printable(plan.title.clone(), page.lang());
        frame(page, header, NAME, self.reader.chapter(plan, title, page))
    }
}

impl ShellParts for Plan {
    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![share_button(page.lang())]
    }
}
