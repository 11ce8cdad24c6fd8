//! Replay files. They hold everybody's orders, so they play by the rules alone, whatever the
//! agents would choose today.

use serde_json::{Value, json};

use super::Timeline;
use super::saved::Saved;
use crate::base::format::{Field, JsonFault, VERSION, parse_json};
use crate::base::named::Named;
use crate::games::hex;
use crate::games::snake::Match;
use crate::settings::{FileError, Given, Key, Setup};

#[derive(Clone)]
pub enum Replay {
    Snake(Timeline<Match>),
    Hex(Timeline<hex::Match>),
}

impl Replay {
    /// Plays the file through, and checks that it ends where it says.
    pub fn read(text: &str) -> Result<Self, FileError> {
        let value = parse_json(text)?;
        let file = Field::root(&value);
        file.check_version()?;
        file.has_only(&["version", "settings", "changes", "orders", "checksum"])?;
        Ok(match Setup::read(&read_settings(&file.get("settings"))?, 0, true)? {
            Setup::Snake(setup) => Self::Snake(play(Match::new(setup), &file)?),
            Setup::Hex(setup) => Self::Hex(play(hex::Match::new(setup), &file)?),
        })
    }

    /// The settings of a text that is a replay, without playing it.
    pub fn settings_in(text: &str) -> Option<Given> {
        read_settings(&Field::root(&parse_json(text).ok()?).get("settings")).ok()
    }

    pub fn write(&self) -> String {
        match self {
            Self::Snake(timeline) => write(timeline),
            Self::Hex(timeline) => write(timeline),
        }
    }

    /// Those of its start.
    pub fn settings(&self) -> Given {
        match self {
            Self::Snake(timeline) => timeline.start().settings(),
            Self::Hex(timeline) => timeline.start().settings(),
        }
    }
}

fn read_settings(field: &Field) -> Result<Given, FileError> {
    field.value()?.as_object().ok_or_else(|| field.refuse(JsonFault::NotObject))?;
    let mut given = Given::default();
    for &key in Key::of_a_match() {
        given.set(key, field.get(key.name()).given().map(Field::text).transpose()?);
    }
    Ok(given)
}

fn play<G: Saved>(game: G, file: &Field) -> Result<Timeline<G>, FileError> {
    let (orders, checksum) = (game.read_orders(&file.get("orders"))?, file.get("checksum").text()?);
    let (end, mut orders) = (orders.len() as u32, orders.into_iter());
    let mut timeline = Timeline::new(game);
    let mut play_until = |timeline: &mut Timeline<G>, tick: u32| {
        for recorded in orders.by_ref().take((tick - timeline.end()) as usize) {
            timeline.step(|orders| *orders = recorded);
        }
        if timeline.end() == tick { Ok(()) } else { Err(FileError::WrongResult) }
    };
    for change in file.get("changes").items_if_any()? {
        let tick = change.get("tick").whole(timeline.end()..=end)?;
        play_until(&mut timeline, tick)?;
        timeline.change(G::read_change(&change)?);
    }
    play_until(&mut timeline, end)?;
    let is_faithful = timeline.now().checksum().to_string().eq_ignore_ascii_case(checksum);
    if is_faithful { Ok(timeline) } else { Err(FileError::WrongResult) }
}

fn write<G: Saved>(timeline: &Timeline<G>) -> String {
    let given = timeline.start().settings();
    let mut settings = json!({});
    for (key, value) in given.pairs() {
        settings[key.name()] = value.into();
    }
    let change = |(tick, change): &(u32, G::Change)| {
        let mut entry = G::write_change(change);
        entry["tick"] = json!(tick);
        entry
    };
    let mut checksum = None;
    timeline.revisit(timeline.end()..=timeline.end(), |game| checksum = Some(game.checksum()));
    format!(
        "{{\"version\":{VERSION},\n \"settings\":{},\n \"changes\":{},\n \"orders\":{},\n \"checksum\":{}}}\n",
        settings,
        Value::from_iter(timeline.changes().iter().map(change)),
        timeline.start().write_orders(timeline.orders()),
        json!(checksum),
    )
}
