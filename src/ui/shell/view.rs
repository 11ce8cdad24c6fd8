//! The page around a screen.

use super::{App, dialogs, header};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::SettingError;
use crate::say;
use crate::ui::figure::Subject;
use crate::ui::widgets::primary;
use crate::ui::{Action, Element, Html, Panel, Picture, Theme, el};

impl App {
    pub fn view(&self) -> Html {
        let mut page = self.unmarked_view();
        self.mark_mistakes(&mut page);
        page
    }

    pub(super) fn unmarked_view(&self) -> Html {
        let page = &self.page;
        let header =
            if page.shows(Panel::Header) { header::header(self) } else { header::way_back(self) };
        let frame = match (self.screen(), &self.refused) {
            (Some(screen), _) => screen.view(page, header),
            (None, refused) => {
                el("div.cover").with(refused.as_ref().map(|(_, error)| refusal(page.lang(), error)))
            }
        };
        let dialog = page.dialog.and_then(|dialog| dialogs::dialog(self, dialog));
        el("div.app")
            .attr("lang", page.lang().name())
            .attr("data-theme", page.theme().name())
            .flag("data-light-board", self.has_light_board())
            .flag("data-figure", page.is_a_figure())
            // A press anywhere keeps the focus inside the game.
            .attr("tabindex", -1)
            .with(frame.flag("inert", dialog.is_some()))
            .with(dialog)
            .with(el("input").attr("type", "file").flag("multiple", true).flag("hidden", true))
            .with(
                el("p.unseen")
                    .attr("role", "status")
                    .with(self.board().map(|board| board.news(page))),
            )
            .into()
    }

    pub fn figure(&self, subject: Subject) -> Option<Picture> {
        subject.picture(self.screen()?, &self.page)
    }

    /// Says whether the pictures are to be recoloured for a light page, as they are for paper.
    pub fn has_light_board(&self) -> bool {
        self.page.theme() != Theme::Dark && self.board().is_some_and(|board| board.follows_theme())
    }

    /// Returns one picture for each canvas of the page, in order.
    pub fn pictures(&self) -> Vec<Picture> {
        self.screen().map(|screen| screen.pictures(&self.page)).unwrap_or_default()
    }
}

fn refusal(lang: Lang, error: &SettingError) -> Element {
    let ignore = primary(say!(lang, "ignore-setting"), Action::set(error.key, ""));
    el("div.card")
        .attr("role", "alert")
        .with(el("h2").with(say!(lang, "cannot-start")))
        .with(el("p").with(lang.say(error)))
        .with((!error.value.is_empty()).then_some(ignore))
}
