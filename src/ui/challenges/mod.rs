//! Challenges and best scores, for any game.

mod progress;

pub use progress::{Attempt, Best, Progress};

use crate::base::language::{Lang, Phrase, Translations, signed};
use crate::base::settings::Settings;
use crate::say;
use crate::ui::icons::icon;
use crate::ui::widgets::button;
use crate::ui::{Action, Element, Page, el, icons};

pub const MOST_STARS: u8 = 3;

/// The value of the setting `game` that shows the map of them all.
pub const MAP: &str = "challenges";

/// Challenges that belong together, in the order in which they teach.
pub struct ChallengeArc {
    /// The arc's name. Its texts in the catalogues are `arc-NAME` and `about-arc-NAME`.
    pub name: &'static str,
    pub challenges: Vec<Challenge>,
}

pub struct Challenge {
    /// The id that every [`Attempt`] at this challenge has.
    pub id: String,
    pub title: Translations,
    /// What its score counts. Its words are `figure-MEASURE`.
    pub measure: &'static str,
    /// The settings that open the challenge, ready to play.
    pub settings: Settings,
}

/// Writes a score with what it counts, such as "3 steals".
pub fn figure(lang: Lang, measure: &'static str, count: i32) -> String {
    // A lead below zero is said another way.
    let measure = if measure == "lead" && count < 0 { "lag" } else { measure };
    let count = if measure == "lag" { -count } else { count };
    lang.say(&Phrase::label("figure", measure).with("count", &count))
        .replace(&count.to_string(), &signed(count))
}

pub fn stars(lang: Lang, earned: u8) -> Element {
    let star = |place| el("i").flag("data-earned", place < earned).with(icon(icons::STAR));
    el("span.stars")
        .attr("role", "img")
        .attr("aria-label", say!(lang, "stars-of", earned, most = MOST_STARS))
        .with_all((0..MOST_STARS).map(star))
}

/// Says that this attempt is the best so far, or else what is.
pub fn standing(page: &Page, attempt: &Attempt, measure: &'static str) -> Option<Element> {
    let (lang, best) = (page.lang(), page.progress.best(&attempt.id)?);
    if page.progress.has_just_improved(attempt) {
        return Some(el("p.fine").with(say!(lang, "new-best")));
    }
    (best != attempt.result).then(|| {
        el("p.detail").with(say!(lang, "your-best", figure = figure(lang, measure, best.score)))
    })
}

pub fn map_button(lang: Lang) -> Element {
    button(lang.label("game", MAP), Action::Show(MAP)).attr("name", "map")
}
