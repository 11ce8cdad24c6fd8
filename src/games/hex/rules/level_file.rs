//! Reading, checking and writing a level's JSON.

use serde::Deserialize;
use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Barrier, Edge, Floor, Level};
use crate::base::format::{ByName, Json, JsonError, VERSION, within};
use crate::base::geometry::{Grid, HexGrid, Side, Tile};
use crate::base::language::{Phrase, Translations, Worded};
use crate::base::named::Named;
use crate::phrase;

pub const MAX_SIDE: u32 = 128;
pub const MAX_AGENTS: usize = 64;
pub const MAX_TURNS: u32 = 100_000;

/// A misspelt key is refused, since ignoring it would change what its author meant.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    name: Option<String>,
    title: Option<Translations>,
    idea: Option<Translations>,
    rows: u32,
    cols: u32,
    /// The range of sight. A file may set it to `null`, but may not leave it out.
    #[serde(deserialize_with = "Option::deserialize")]
    vision: Option<u32>,
    max_turns: u32,
    agents: Vec<u32>,
    goals: Vec<u32>,
    forbidden: Option<Vec<u32>>,
    edges: Option<Vec<EdgeEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EdgeEntry {
    tile: u32,
    side: ByName<Side>,
    kind: ByName<Kind>,
    plates: Option<Vec<u32>>,
    open: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Kind {
    Wall,
    Window,
    Door,
    HiddenDoor,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelError {
    Json(JsonError),
    Rule { place: String, fault: LevelFault },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelFault {
    AgentCount(usize),
    OnForbidden(Tile),
    SharedTile(Tile),
    TooFewGoals {
        goals: usize,
        agents: usize,
    },
    /// The file has already given this side another kind of barrier.
    TwoKinds {
        tile: Tile,
        side: Side,
    },
    NotADoor,
    OpenWithPlates,
}

impl From<JsonError> for LevelError {
    fn from(error: JsonError) -> Self {
        Self::Json(error)
    }
}

impl Worded for LevelError {
    fn phrase(&self) -> Phrase {
        let (place, fault) = match self {
            Self::Json(error) => return error.phrase(),
            Self::Rule { place, fault } => (place, *fault),
        };
        let fault = match fault {
            LevelFault::AgentCount(count) => phrase!("agent-count", count, most = MAX_AGENTS),
            LevelFault::OnForbidden(tile) => phrase!("on-forbidden", tile),
            LevelFault::SharedTile(tile) => phrase!("shared-tile", tile),
            LevelFault::TooFewGoals { goals, agents } => phrase!("too-few-goals", goals, agents),
            LevelFault::TwoKinds { tile, side } => phrase!("two-kinds", tile, side = side.name()),
            LevelFault::NotADoor => phrase!("level-not-a-door"),
            LevelFault::OpenWithPlates => phrase!("level-open-with-plates"),
        };
        fault.at(place)
    }
}

fn ensure(holds: bool, place: &str, fault: LevelFault) -> Result<(), LevelError> {
    if holds { Ok(()) } else { Err(LevelError::Rule { place: place.into(), fault }) }
}

/// Each item of a list, with its place in the file.
fn placed<T>(list: &str, items: Vec<T>) -> impl Iterator<Item = (String, T)> {
    items.into_iter().enumerate().map(move |(index, item)| (format!("{list}[{index}]"), item))
}

impl Level {
    pub fn read(text: &str) -> Result<Self, LevelError> {
        let level = Self::read_draft(text)?;
        level.check()?;
        Ok(level)
    }

    /// Reads a level that may not have its agents and goals yet.
    pub fn read_draft(text: &str) -> Result<Self, LevelError> {
        let file: LevelFile = Json::parse_versioned(text)?.read()?;
        let height = within(1..=MAX_SIDE, file.rows, "rows")? as i32;
        let width = within(1..=MAX_SIDE, file.cols, "cols")? as i32;
        let mut level = Self::blank(HexGrid(Grid { width, height }));
        level.name = file.name.unwrap_or_default();
        (level.title, level.idea, level.vision) = (file.title, file.idea, file.vision);
        level.max_turns = within(1..=MAX_TURNS, file.max_turns, "max_turns")?;

        for (place, tile) in placed("forbidden", file.forbidden.unwrap_or_default()) {
            let tile = level.tile(tile, &place)?;
            level.floors[tile] = Floor::Forbidden;
        }
        for (place, tile) in placed("goals", file.goals) {
            let tile = level.free_tile(tile, &place)?;
            level.floors[tile] = Floor::Goal;
        }
        let count = file.agents.len();
        ensure(count <= MAX_AGENTS, "agents", LevelFault::AgentCount(count))?;
        for (place, tile) in placed("agents", file.agents) {
            let tile = level.free_tile(tile, &place)?;
            ensure(!level.agents.contains(&tile), &place, LevelFault::SharedTile(tile))?;
            level.agents.push(tile);
        }
        for (place, edge) in placed("edges", file.edges.unwrap_or_default()) {
            level.add_edge(edge, &place)?;
        }
        Ok(level)
    }

    /// Whether there is a team, and a goal for each of its agents.
    pub fn check(&self) -> Result<(), LevelError> {
        let (goals, agents) = (self.tiles_of(Floor::Goal).count(), self.agents.len());
        ensure(agents > 0, "agents", LevelFault::AgentCount(agents))?;
        ensure(goals >= agents, "goals", LevelFault::TooFewGoals { goals, agents })
    }

    fn tile(&self, number: u32, place: &str) -> Result<Tile, JsonError> {
        Ok(within(0..=self.grid.area() as u32 - 1, number, place)? as Tile)
    }

    fn free_tile(&self, number: u32, place: &str) -> Result<Tile, LevelError> {
        let tile = self.tile(number, place)?;
        ensure(self.floors[tile] != Floor::Forbidden, place, LevelFault::OnForbidden(tile))?;
        Ok(tile)
    }

    fn add_edge(&mut self, edge: EdgeEntry, place: &str) -> Result<(), LevelError> {
        let (tile, side) = (self.tile(edge.tile, &format!("{place}.tile"))?, edge.side.0);
        let plates: Vec<Tile> = placed(&format!("{place}.plates"), edge.plates.unwrap_or_default())
            .map(|(place, plate)| self.free_tile(plate, &place))
            .collect::<Result<_, _>>()?;
        let (kind, open) = (edge.kind.0, edge.open.unwrap_or(false));
        ensure(kind == Kind::Door || (plates.is_empty() && !open), place, LevelFault::NotADoor)?;
        ensure(plates.is_empty() || !open, place, LevelFault::OpenWithPlates)?;
        let barrier = match kind {
            Kind::Wall => Barrier::Wall,
            Kind::Window => Barrier::Window,
            Kind::HiddenDoor => Barrier::HiddenDoor,
            Kind::Door if plates.is_empty() => Barrier::Door { open },
            Kind::Door => Barrier::PlateDoor,
        };
        let content =
            |level: &Self| level.edge(tile, side).map(|edge| (edge.barrier, edge.plates.clone()));
        let before = content(self);
        self.build(tile, side, barrier, plates);
        let agrees = before.is_none() || before == content(self);
        ensure(agrees, place, LevelFault::TwoKinds { tile, side })
    }

    /// Writes the level as JSON with one key or edge on each line, so that it can be edited by hand.
    pub fn write(&self) -> String {
        let tiles = |floor| json!(Vec::from_iter(self.tiles_of(floor)));
        let entries = [
            ("version", json!(VERSION)),
            ("name", json!(self.name)),
            ("title", json!(self.title)),
            ("idea", json!(self.idea)),
            ("rows", json!(self.grid.0.height)),
            ("cols", json!(self.grid.0.width)),
            ("vision", json!(self.vision)),
            ("max_turns", json!(self.max_turns)),
            ("agents", json!(self.agents)),
            ("goals", tiles(Floor::Goal)),
            ("forbidden", tiles(Floor::Forbidden)),
        ];
        let is_written = |(key, value): &(&str, Value)| !value.is_null() || *key == "vision";
        let lines = entries.into_iter().filter(is_written);
        let head: String = lines.map(|(key, value)| format!(" \"{key}\":{value},\n")).collect();
        let edges: Vec<String> = self.edges().iter().map(write_edge).collect();
        format!("{{\n{head} \"edges\":[{}]\n}}\n", edges.join(","))
    }
}

fn write_edge(Edge { tile, side, barrier, plates }: &Edge) -> String {
    let (kind, rest) = match barrier {
        Barrier::Wall => (Kind::Wall, String::new()),
        Barrier::Window => (Kind::Window, String::new()),
        Barrier::HiddenDoor => (Kind::HiddenDoor, String::new()),
        Barrier::Door { open } => (Kind::Door, if *open { r#","open":true"# } else { "" }.into()),
        Barrier::PlateDoor => (Kind::Door, format!(r#","plates":{}"#, json!(plates))),
    };
    format!(
        "\n  {{\"tile\":{tile},\"side\":\"{}\",\"kind\":\"{}\"{rest}}}",
        side.name(),
        kind.name()
    )
}
