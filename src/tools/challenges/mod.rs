//! The map of every game's challenges, with the stars that a person has won. Nothing is locked.

use crate::base::settings::{SettingError, Settings};
use crate::say;
use crate::sim::keys::GAME;
use crate::ui::Section;
use crate::ui::challenges::{self, Challenge, ChallengeArc, MAP, MOST_STARS};
use crate::ui::widgets::{scroller, share_button, toast};
use crate::ui::{
    Action, Board, Element, Feature, Page, Picture, Screen, ScreenMessage, ShellParts, el, opener,
};

pub fn feature() -> Feature {
    Feature {
        screen: Some(opener::<ChallengeMap>()),
        section: Section::Play,
        ..Feature::named(MAP)
    }
}

pub struct ChallengeMap {
    arcs: Vec<ChallengeArc>,
}

/// Opens a challenge.
#[derive(Clone, Debug)]
pub struct Take(Settings);

impl ScreenMessage for Take {}

impl Screen for ChallengeMap {
    type Message = Take;

    fn open(_: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        Ok(Self {
            arcs: page
                .registry
                .features
                .iter()
                .flat_map(|feature| (feature.challenges)())
                .collect(),
        })
    }

    fn follow(&mut self, _: &Settings, _: &mut Page) -> Result<(), SettingError> {
        Ok(())
    }

    fn update(&mut self, Take(settings): Take, page: &mut Page) {
        page.then(Action::Visit(settings));
    }

    fn settings(&self) -> Settings {
        Settings::default().with(GAME, MAP)
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        let lang = page.lang();
        let sheet = el("div.sheet")
            .with(title(page, "h2", lang.label("game", MAP), self.challenges()))
            .with(el("p").with(say!(lang, "about-challenges")))
            .with(
                page.progress
                    .has_unsaved()
                    .then(|| el("p.warning").with(say!(lang, "progress-not-saved"))),
            )
            .with_all(self.arcs.iter().map(|arc| section(page, arc)));
        el("div.frame.challenges")
            .with(header)
            .with(el("div.stage").with(scroller("div.paper").with(sheet)).with(toast(page)))
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl ShellParts for ChallengeMap {
    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![share_button(page.lang())]
    }
}

impl Board for ChallengeMap {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        let preview = |it: &Challenge| {
            (page.registry.tab(it.settings.get(GAME)?)?.preview)(&it.settings, page)
        };
        self.challenges().map(|it| preview(it).unwrap_or_default()).collect()
    }

    fn holds_touches(&self) -> bool {
        false
    }
}

impl ChallengeMap {
    fn challenges(&self) -> impl Iterator<Item = &Challenge> {
        self.arcs.iter().flat_map(|arc| &arc.challenges)
    }
}

/// Makes a heading that shows how many stars have been won in these challenges, out of how many.
fn title<'a>(
    page: &Page,
    tag: &'static str,
    text: String,
    all: impl Iterator<Item = &'a Challenge>,
) -> Element {
    let stars = Vec::from_iter(
        all.map(|it| page.progress.best(&it.id).map_or(0, |best| usize::from(best.stars))),
    );
    let count = say!(
        page.lang(),
        "stars-of",
        earned = stars.iter().sum::<usize>(),
        most = stars.len() * usize::from(MOST_STARS)
    );
    el(tag).with(text).with(el("span.detail").with(count))
}

fn section(page: &Page, arc: &ChallengeArc) -> Element {
    let lang = page.lang();
    el("section")
        .with(title(page, "h3", lang.label("arc", arc.name), arc.challenges.iter()))
        .with(el("p.detail").with(lang.label("about-arc", arc.name)))
        .with(el("ol").with_all(arc.challenges.iter().map(|it| el("li").with(entry(page, it)))))
}

fn entry(page: &Page, challenge: &Challenge) -> Element {
    let (lang, best) = (page.lang(), page.progress.best(&challenge.id));
    let game = challenge.settings.get(GAME).and_then(|game| page.registry.tab(game));
    let follows_theme = game.is_some_and(|it| it.follows_theme);
    el("button.challenge")
        .attr("name", &challenge.id)
        .on_click(Take(challenge.settings.clone()))
        .with(el("canvas").attr("aria-hidden", true).flag("data-follows-theme", follows_theme))
        .with(el("b").with(challenge.title.get(lang)))
        .with(challenges::stars(lang, best.map_or(0, |best| best.stars)))
        .with(
            el("span.detail")
                .with(best.map(|best| challenges::figure(lang, challenge.measure, best.score))),
        )
}
