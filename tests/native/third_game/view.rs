//! The race in the page, with an inspector tab of its own.

use vivarium::base::geometry::{Area, Point};
use vivarium::base::language::{Lang, Worded};
use vivarium::base::settings::Key;
use vivarium::ui::inspector::Tab;
use vivarium::ui::match_screen::{
    Inspectable, InspectorTab, MatchControls, MatchMessage, MatchScreen, MatchSettings, MatchView,
    ShownMatch, TimelinePlayer, ViewState, tab_body,
};
use vivarium::ui::widgets::button;
use vivarium::ui::{Action, Colour, Element, Feature, Page, Picture};

use super::game::Race;

const GUESS: Key = "guess";

pub fn feature() -> Feature {
    Feature { title: "Race".phrase(), ..Feature::game::<RaceView>() }
}

#[derive(Clone)]
pub struct RaceView(TimelinePlayer<Race>);

impl ShownMatch for RaceView {
    type Game = Race;
    const TICKS_PER_SECOND: u32 = 4;

    fn new(playback: TimelinePlayer<Race>) -> Self {
        Self(playback)
    }

    fn playback(&self) -> &TimelinePlayer<Race> {
        &self.0
    }

    fn playback_mut(&mut self) -> &mut TimelinePlayer<Race> {
        &mut self.0
    }

    fn length(&self) -> u32 {
        self.setup().track
    }

    fn agent_count(&self) -> usize {
        1
    }
}

#[derive(
    Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    Paths,
}

impl MatchControls for RaceView {}

impl MatchSettings for RaceView {}

impl Inspectable for RaceView {
    fn tabs() -> Vec<InspectorTab<Self>> {
        let title = "The die".phrase();
        vec![InspectorTab {
            title,
            keys: &[GUESS],
            is_stepped: true,
            ..InspectorTab::new(Tab("die"), die_tab)
        }]
    }
}

/// Counts the coming roll out, step by step, and checks a guess at it.
fn die_tab(screen: &MatchScreen<RaceView>, page: &Page) -> Element {
    let (roll, state) = (*screen.current.0.thinking(), screen.view_state(page));
    let counted = state.stepper.place().unwrap_or(0);
    let verdict = state
        .tab_settings
        .get(GUESS)
        .map(|guess| format!("Is it {guess}? {}", guess == roll.to_string()));
    tab_body()
        .with(format!("The next roll is {roll}. Counted {counted}."))
        .with(verdict)
        .with(button("count".into(), MatchMessage::StepTo(counted + 1)))
        .with(button("guess-2".into(), Action::set(GUESS, "2")))
}

impl MatchView for RaceView {
    type Overlay = Overlay;

    fn picture(&self, state: &ViewState) -> Picture {
        let (runner, end) = (
            Point::new(self.0.game().place.into(), 0.0),
            Point::new(self.setup().track.into(), 0.0),
        );
        let mut picture = Picture::black(Area::around(end, 3.0));
        if state.shows(Overlay::Paths) {
            picture.line([runner, end], Colour::WHITE.dashed(0.1));
        }
        picture.sphere(runner, 0.5, Colour::WHITE);
        picture
    }

    fn board_label(&self, _: Lang) -> String {
        "Race".into()
    }

    fn standing(&self, _: Lang) -> String {
        format!("{} / {}", self.0.game().place, self.setup().track)
    }
}
