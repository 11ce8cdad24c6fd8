//! The smallest game that the page can show: a runner rolls a die until the end of the track.

use serde_json::{Value, json};
use vivarium::base::checksum::Checksum;
use vivarium::base::format::JsonError;
use vivarium::base::geometry::{Area, Point};
use vivarium::base::language::{Lang, Phrase, Worded};
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::{Key, SettingError, Settings};
use vivarium::sim::experiment::Measurement;
use vivarium::sim::keys::SEED;
use vivarium::sim::replay::SavedChange;
use vivarium::sim::{Configurable, Game, Measurable, Recordable, Timeline};
use vivarium::ui::match_screen::{MatchControls, MatchView, TimelinePlayer, ViewState};
use vivarium::ui::{Colour, Feature, Picture};

const TRACK: Key = "track";

pub fn feature() -> Feature {
    Feature { title: "Race".phrase(), ..Feature::game::<RaceView>() }
}

#[derive(Clone, PartialEq)]
pub struct Setup {
    seed: u32,
    track: u32,
}

#[derive(Clone)]
pub struct Race {
    setup: Setup,
    die: Random,
    tick: u32,
    place: u32,
}

impl Game for Race {
    type Orders = u32;
    type Event = ();
    type Change = ();
    type Thinking = ();

    fn tick(&self) -> u32 {
        self.tick
    }

    fn is_over(&self) -> bool {
        self.place >= self.setup.track
    }

    fn decide(&mut self) -> u32 {
        1 + self.die.below(3) as u32
    }

    fn apply(&mut self, steps: &u32) -> Vec<()> {
        (self.tick, self.place) = (self.tick + 1, self.place.saturating_add(*steps));
        Vec::new()
    }

    fn change(&mut self, (): &()) {}

    fn thinking(&self) {}

    fn checksum(&self) -> Checksum {
        Checksum::of([self.tick as i32, self.place as i32])
    }
}

impl Configurable for Race {
    type Setup = Setup;
    const NAME: &str = "race";
    const KEYS: &[Key] = &[SEED, TRACK];

    fn read_setup(settings: &Settings, seed: u32, _: bool) -> Result<Setup, SettingError> {
        Ok(Setup {
            seed: settings.whole(SEED, 0..=u32::MAX)?.unwrap_or(seed),
            track: settings.whole(TRACK, 1..=99)?.unwrap_or(20),
        })
    }

    fn write_setup(setup: &Setup) -> Settings {
        Settings::default().with(SEED, setup.seed).with(TRACK, setup.track)
    }

    fn start(setup: Setup) -> Self {
        Self { die: Random::new(setup.seed, Stream::World), setup, tick: 0, place: 0 }
    }

    fn current_setup(&self) -> &Setup {
        &self.setup
    }
}

impl Recordable for Race {
    type SavedOrders = Vec<u32>;

    fn save_orders(&self, orders: &[u32]) -> Vec<u32> {
        orders.to_vec()
    }

    fn load_orders(&self, saved: Vec<u32>) -> Result<Vec<u32>, JsonError> {
        Ok(saved)
    }

    fn save_change((): &()) -> SavedChange {
        SavedChange::default()
    }

    fn result(timeline: &Timeline<Self>) -> Value {
        json!({"ticks": timeline.end()})
    }
}

impl Measurable for Race {
    fn measure(&self, seed: u32) -> Measurement {
        Measurement { seed, won: None, score: Some(1000 * i64::from(self.tick)), crashes: None }
    }

    fn score_heading() -> Phrase {
        "Ticks".phrase()
    }
}

#[derive(Clone)]
pub struct RaceView(TimelinePlayer<Race>);

impl MatchControls for RaceView {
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
