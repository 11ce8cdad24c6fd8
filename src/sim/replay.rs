//! Replay files. They hold everybody's orders, so they play by the rules alone, whatever the
//! agents would choose today.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::keys::GAME;
use super::{Configurable, Timeline};
use crate::base::format::{Json, JsonError, VERSION, within};
use crate::base::language::{Phrase, Worded};
use crate::base::settings::{Key, SettingError, Settings};
use crate::phrase;
use crate::sim::program::{Answer, MOST_RECORD_WEIGHT};

/// What a replay holds of a game.
pub trait Recordable: Configurable {
    /// Every tick's orders, as the file has them.
    type SavedOrders: Serialize + DeserializeOwned;

    fn save_orders(&self, orders: &[Self::Orders]) -> Self::SavedOrders;

    fn load_orders(&self, saved: Self::SavedOrders) -> Result<Vec<Self::Orders>, JsonError>;

    fn save_change(change: &Self::Change) -> SavedChange;

    /// Reads a saved change that is described by numbers, rather than by a setting's new value.
    fn load_change(_numbers: &BTreeMap<String, u32>) -> Option<Self::Change> {
        None
    }

    /// Writes the set-up for a replay. Defaults and files should be written in full, so that the
    /// replay means the same to any later release.
    fn save_setup(setup: &Self::Setup) -> Settings {
        Self::write_setup(setup)
    }

    /// Reads the settings of a replay, which an earlier release may have written.
    fn load_setup(settings: &Settings) -> Result<Self::Setup, SettingError> {
        Self::read_setup(settings, 0, true)
    }

    /// Returns the result of the match, as the event `vivarium-over` carries it.
    fn result(timeline: &Timeline<Self>) -> Value;

    /// Returns the result of the match, as `vivarium replay` prints it.
    fn report(timeline: &Timeline<Self>, _is_json: bool) -> String {
        Self::result(timeline).to_string()
    }
}

/// A setting that took another value, or else some numbers that only the game understands.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct SavedChange {
    tick: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<String>,
    #[serde(flatten)]
    numbers: BTreeMap<String, u32>,
}

impl SavedChange {
    pub fn setting(key: Key, value: impl ToString) -> Self {
        Self { set: Some(key.into()), to: Some(value.to_string()), ..Self::default() }
    }

    pub fn numbers(numbers: &[(&str, u32)]) -> Self {
        let numbers = numbers.iter().map(|&(name, number)| (name.to_owned(), number)).collect();
        Self { numbers, ..Self::default() }
    }

    fn load<G: Recordable>(&self) -> Result<G::Change, ReplayError> {
        let change = match self.set.as_ref().zip(self.to.as_ref()) {
            Some((key, value)) => G::read_change(&key.trim().to_ascii_lowercase(), value)?,
            None => G::load_change(&self.numbers),
        };
        change.ok_or(ReplayError::WrongResult)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayFile<Orders> {
    #[serde(rename = "version")]
    _version: Option<u32>,
    settings: SavedSettings,
    changes: Option<Vec<SavedChange>>,
    orders: Orders,
    answers: Option<Vec<Answer>>,
    checksum: String,
    #[serde(rename = "view")]
    _view: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(transparent)]
struct SavedSettings(BTreeMap<String, Option<String>>);

impl From<SavedSettings> for Settings {
    fn from(saved: SavedSettings) -> Self {
        saved.0.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayError {
    Json(JsonError),
    Setting(SettingError),
    /// The replay's orders do not lead to the result that it records.
    WrongResult,
}

impl From<JsonError> for ReplayError {
    fn from(error: JsonError) -> Self {
        Self::Json(error)
    }
}

impl From<SettingError> for ReplayError {
    fn from(error: SettingError) -> Self {
        Self::Setting(error)
    }
}

impl Worded for ReplayError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Json(error) => error.phrase(),
            Self::Setting(error) => error.phrase(),
            Self::WrongResult => phrase!("wrong-result"),
        }
    }
}

/// Returns the settings that a replay starts from, without playing it.
/// They say which game it belongs to.
pub fn settings_in(text: &str) -> Result<Settings, JsonError> {
    Ok(Json::parse_versioned(text)?.read::<Head>()?.settings.into())
}

/// Returns the view that was saved with a replay: the tick, the overlays and so on.
pub fn view_in(text: &str) -> Settings {
    Json::parse(text).and_then(Json::read::<Head>).map(|head| head.view.into()).unwrap_or_default()
}

#[derive(Deserialize)]
struct Head {
    settings: SavedSettings,
    #[serde(default)]
    view: SavedSettings,
}

/// Plays the file through, and checks that it ends where it says.
pub fn read<G: Recordable>(text: &str) -> Result<Timeline<G>, ReplayError> {
    let (mut timeline, checksum) = open(text)?;
    timeline.seek(timeline.end());
    verify(&timeline, &checksum).map(|()| timeline)
}

/// Reads a replay without playing or checking it. Returns its timeline at the first tick, and the
/// checksum that the file claims to end on.
pub fn open<G: Recordable>(text: &str) -> Result<(Timeline<G>, String), ReplayError> {
    let file: ReplayFile<G::SavedOrders> = Json::parse_versioned(text)?.read()?;
    let game = G::start(G::load_setup(&file.settings.into())?);
    let (orders, mut changes) = (game.load_orders(file.orders)?, Vec::new());
    for (index, change) in file.changes.unwrap_or_default().iter().enumerate() {
        let ticks = changes.last().map_or(0, |&(tick, _)| tick)..=orders.len() as u32;
        changes.push((
            within(ticks, change.tick, &format!("changes[{index}].tick"))?,
            change.load::<G>()?,
        ));
    }
    let timeline = Timeline::recorded(game, orders, changes, file.checksum.clone());
    Ok((timeline.with_answers(file.answers.unwrap_or_default()), file.checksum))
}

/// Checks that a replay ends on this checksum. The timeline must have been played as far as it goes.
pub fn verify<G: Recordable>(timeline: &Timeline<G>, checksum: &str) -> Result<(), ReplayError> {
    let is_faithful =
        !timeline.is_in_the_past() && timeline.last_checksum().eq_ignore_ascii_case(checksum);
    is_faithful.then_some(()).ok_or(ReplayError::WrongResult)
}

pub fn write<G: Recordable>(timeline: &Timeline<G>) -> String {
    write_with_view(timeline, &Settings::default())
}

pub fn write_with_view<G: Recordable>(timeline: &Timeline<G>, view: &Settings) -> String {
    let object = |settings: &Settings| {
        Value::Object(settings.pairs().map(|(key, value)| (key.into(), value.into())).collect())
    };
    let view =
        view.pairs().next().map_or(String::new(), |_| format!(",\n \"view\":{}", object(view)));
    let settings = G::save_setup(timeline.start().current_setup()).with(GAME, G::NAME);
    let change =
        |(tick, change): &(u32, G::Change)| SavedChange { tick: *tick, ..G::save_change(change) };

    format!(
        "{{\"version\":{VERSION},\n \"settings\":{},\n \"changes\":{},\n \"orders\":{},\n \"checksum\":{}{view}{}}}\n",
        object(&settings),
        json!(Vec::from_iter(timeline.changes().iter().map(change))),
        json!(timeline.start().save_orders(timeline.orders())),
        json!(timeline.last_checksum()),
        written_answers(timeline.answers()),
    )
}

/// Writes one line for each answer, for as many answers as a replay can hold.
fn written_answers(answers: &[Arc<Answer>]) -> String {
    let mut weight = 0;
    let kept = answers.iter().take_while(|answer| {
        weight += answer.weight();
        weight <= MOST_RECORD_WEIGHT
    });
    let lines = kept
        .map(|answer| serde_json::to_string(&**answer).expect("it is plain data"))
        .join(",\n  ");
    if lines.is_empty() { lines } else { format!(",\n \"answers\":[\n  {lines}]") }
}
