//! The role of a screen that has more to offer in the Share dialog than its address.

use strum::IntoStaticStr;

use crate::base::language::Lang;
use crate::base::settings::Settings;
use crate::ui::figure::Chart;
use crate::ui::scorm::Scored;
use crate::ui::{Element, Page};

pub trait Shareable {
    /// Returns the settings for somebody else, who has none of this browser's saved work.
    fn shared(&self, scope: Scope) -> Settings;

    /// Lists the ways in which the screen can be shared, the usual one first.
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::Settings]
    }

    /// Says what somebody should know before they share it.
    fn share_warning(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// Returns a button for each file that the screen offers to save.
    fn downloads(&self, _lang: Lang) -> Vec<Element> {
        Vec::new()
    }

    /// Returns a chart that can be saved as a figure.
    fn chart(&self, _lang: Lang) -> Option<Chart> {
        None
    }

    /// Describes the chapter, challenge or assignment that this screen shows, for a course platform to score.
    fn scored(&self, _page: &Page) -> Option<Scored> {
        None
    }

    /// Says whether a downloaded page will need Python, even if its settings hold no program.
    fn uses_python(&self) -> bool {
        false
    }
}

/// What a shared link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    Moment,
    Settings,
    /// A puzzle for a person to solve with nothing given away, or a chapter as its readers see it.
    Play,
    Editor,
}
