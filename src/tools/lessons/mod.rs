//! The lessons, and their list.

mod files;
mod view;

pub use files::Lesson;

use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::GAME;
use crate::ui::widgets::share_button;
use crate::ui::{Action, Element, Feature, Page, Screen, ScreenMessage, el, opener};

pub const LESSON: Key = "lesson";
const NAME: &str = "lessons";

pub fn feature() -> Feature {
    Feature {
        keys: &[LESSON],
        implied_by: &[LESSON],
        screen: Some(opener::<Lessons>()),
        ..Feature::named(NAME)
    }
}

/// `None` is their list.
pub struct Lessons(Option<Lesson>);

/// Turns to a lesson, or to the list.
#[derive(Clone, Copy, Debug)]
pub struct TurnTo(Option<Lesson>);

impl ScreenMessage for TurnTo {}

impl Screen for Lessons {
    type Message = TurnTo;

    fn open(settings: &Settings, _: &mut Page) -> Result<Self, SettingError> {
        settings.choice(LESSON).map(Self)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        Self::open(settings, page).map(|opened| *self = opened)
    }

    fn update(&mut self, TurnTo(lesson): TurnTo, page: &mut Page) {
        page.then(Action::Visit(Self(lesson).settings()));
    }

    fn settings(&self) -> Settings {
        Settings::default().with(GAME, NAME).with(LESSON, self.0.map_or("", Named::name))
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.lessons").with(header), page, self.0)
    }

    /// The homework's editor has its own Share, and that link is the one with the work in it.
    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        Vec::from_iter((self.0 != Some(Lesson::Homework)).then(|| share_button(page.lang())))
    }

    fn way_up(&self) -> Option<Action> {
        Some(TurnTo(None).into())
    }
}
