//! What a screen adds to the shell around it: the header's buttons, and dialogs.

use crate::base::language::Lang;
use crate::ui::panes::Framing;
use crate::ui::{Action, Element, Page, widgets};

pub trait ShellParts {
    fn help(&self, _lang: Lang) -> Help {
        Help::default()
    }

    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![widgets::share_button(page.lang()), widgets::help_button(page.lang())]
    }

    /// Says what a click on the screen's own tab of the header does.
    fn way_up(&self) -> Option<Action> {
        None
    }

    /// Says how a match or a search inside this screen is to be shown.
    fn framing(&self) -> Framing {
        Framing::Whole
    }

    /// Returns the title and the body of one of the screen's own dialogs.
    fn dialog(&self, _name: &str, _page: &Page) -> Option<(String, Element)> {
        None
    }
}

#[derive(Default)]
pub struct Help {
    pub about: String,
    /// Each key, and what it does.
    pub keys: Vec<(String, String)>,
    pub small_print: String,
}
