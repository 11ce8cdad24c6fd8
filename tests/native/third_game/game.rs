//! The smallest game that the page can show: a runner rolls a die until the end of the track.

use serde_json::{Value, json};
use vivarium::base::checksum::Checksum;
use vivarium::base::format::JsonError;
use vivarium::base::language::{Phrase, Worded};
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::{Key, SettingError, Settings};
use vivarium::sim::experiment::{Measure, Measurement};
use vivarium::sim::keys::{SEED, TREE};
use vivarium::sim::replay::SavedChange;
use vivarium::sim::{Configurable, Game, Measurable, Recordable, Timeline};

const TRACK: Key = "track";

#[derive(Clone, PartialEq)]
pub struct Setup {
    seed: u32,
    pub track: u32,
}

#[derive(Clone)]
pub struct Race {
    setup: Setup,
    die: Random,
    tick: u32,
    pub place: u32,
    /// The rolls of 1 so far.
    stumbles: u32,
}

impl Game for Race {
    type Orders = u32;
    type Event = ();
    type Change = ();
    /// The roll that is about to come.
    type Thinking = u32;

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
        self.stumbles += u32::from(*steps == 1);
        Vec::new()
    }

    fn change(&mut self, (): &()) {}

    fn thinking(&self) -> u32 {
        self.clone().decide()
    }

    fn checksum(&self) -> Checksum {
        Checksum::of([self.tick as i32, self.place as i32])
    }
}

impl Configurable for Race {
    type Setup = Setup;
    const NAME: &str = "race";
    /// It takes a tree, so that an assignment can be set on it, but the die decides everything.
    const KEYS: &[Key] = &[SEED, TRACK, TREE];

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
        Self { die: Random::new(setup.seed, Stream::World), setup, tick: 0, place: 0, stumbles: 0 }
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

fn stumbles() -> Measure {
    Measure { title: Some("Stumbles".phrase()), ..Measure::cost("stumbles") }
}

impl Measurable for Race {
    fn measures(_: &Settings) -> Vec<Measure> {
        vec![Measure::SCORE, stumbles()]
    }

    fn measure(&self, seed: u32) -> Measurement {
        Measurement { seed, score: Some(1000 * i64::from(self.tick)), ..Measurement::default() }
            .with(&stumbles(), Some(self.stumbles.into()))
    }

    fn score_heading() -> Phrase {
        "Ticks".phrase()
    }
}
