//! The tab Coursework: the assignments that ship, and the ways to a lecturer's tools.

use itertools::Itertools;

use super::{ASSIGNMENT, Assignment, COURSEWORK};
use crate::base::settings::{SettingError, Settings};
use crate::say;
use crate::sim::keys::GAME;
use crate::ui::saved_work::my_work_button;
use crate::ui::widgets::{scroller, toast};
use crate::ui::{Action, Effect, Element, Page, Screen, ScreenMessage, ShellParts, el};

pub struct List(Vec<Assignment>);

#[derive(Clone, Debug)]
pub struct Open(Settings);

impl ScreenMessage for Open {}

impl Screen for List {
    type Message = Open;

    fn open(_: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        Ok(Self(Assignment::all_shipped(&page.registry.games)))
    }

    fn follow(&mut self, _: &Settings, _: &mut Page) -> Result<(), SettingError> {
        Ok(())
    }

    fn update(&mut self, Open(settings): Open, page: &mut Page) {
        page.then(Action::Visit(settings));
    }

    fn settings(&self) -> Settings {
        Settings::default().with(GAME, COURSEWORK)
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        let lang = page.lang();
        let card = |name: &str, title: &str, about: String, action: Action| {
            let button = el("button.entry").attr("name", name).on_click(action);
            el("li").with(button.with(el("b").with(title)).with(el("span.detail").with(about)))
        };
        let assignment = |it: &Assignment| {
            let parts = it.parts.iter().map(|part| part.title.get(lang)).join(" · ");
            card(&it.id(), it.title.get(lang), parts, Open(it.setting()).into())
        };
        let tool = |name: &'static str| {
            card(
                name,
                &lang.label("game", name),
                lang.label("about-tool", name),
                Action::Return(name),
            )
        };
        let tools =
            page.registry.tabs().filter(|it| it.under == Some(COURSEWORK) && it.name != ASSIGNMENT);
        let own = card(
            "open",
            &say!(lang, "own-assignment"),
            say!(lang, "about-own-assignment"),
            Action::Ask(Effect::Browse),
        );
        let sheet = el("div.sheet")
            .with(el("h2").with(say!(lang, "assignments")))
            .with(el("p").with(say!(lang, "about-assignments")))
            .with(el("ol.contents").with_all(self.0.iter().map(assignment)))
            .with(el("h2").with(say!(lang, "for-lecturers")))
            .with(el("ul.contents").with(own).with_all(tools.map(|it| tool(it.name))));
        el("div.frame.coursework")
            .with(header)
            .with(el("div.stage").with(scroller("div.paper").with(sheet)).with(toast(page)))
    }
}

impl ShellParts for List {
    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![my_work_button(page.lang())]
    }
}
