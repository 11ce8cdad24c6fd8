//! Reading, checking and writing a level's JSON.

use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Barrier, Edge, Floor, Level};
use crate::base::format::{Field, JsonError, VERSION, parse_json};
use crate::base::geometry::{Grid, HexGrid, Side, Tile};
use crate::base::language::{Phrase, Worded};
use crate::base::named::Named;
use crate::phrase;

pub const MAX_SIDE: u32 = 128;
pub const MAX_AGENTS: usize = 64;
pub const MAX_TURNS: u32 = 100_000;

const KEYS: &[&str] = &[
    "version",
    "name",
    "title",
    "idea",
    "rows",
    "cols",
    "vision",
    "max_turns",
    "agents",
    "goals",
    "forbidden",
    "edges",
];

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
    /// This side was given before, as something else.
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

fn ensure(holds: bool, place: &str, fault: LevelFault) -> Result<(), LevelError> {
    if holds { Ok(()) } else { Err(LevelError::Rule { place: place.into(), fault }) }
}

impl Level {
    pub fn read(text: &str) -> Result<Self, LevelError> {
        let level = Self::read_draft(text)?;
        level.check()?;
        Ok(level)
    }

    /// Reads a level that may not have its agents and goals yet.
    pub fn read_draft(text: &str) -> Result<Self, LevelError> {
        let value = parse_json(text)?;
        let file = Field::root(&value);
        file.check_version()?;
        file.has_only(KEYS)?;
        let side = |key| file.get(key).whole(1..=MAX_SIDE).map(|side| side as i32);
        let mut level = Self::blank(HexGrid(Grid { height: side("rows")?, width: side("cols")? }));
        level.name = file.get("name").given().map_or(Ok(""), Field::text)?.into();
        level.title = file.get("title").given().map(Field::bilingual).transpose()?;
        level.idea = file.get("idea").given().map(Field::bilingual).transpose()?;
        let vision = file.get("vision");
        level.vision =
            (!vision.value()?.is_null()).then(|| vision.whole(0..=u32::MAX)).transpose()?;
        level.max_turns = file.get("max_turns").whole(1..=MAX_TURNS)?;

        for field in file.get("forbidden").items_if_any()? {
            let tile = level.read_tile(&field)?;
            level.floors[tile] = Floor::Forbidden;
        }
        for field in file.get("goals").items()? {
            let tile = level.read_free_tile(&field)?;
            level.floors[tile] = Floor::Goal;
        }
        let agents = file.get("agents").items()?;
        ensure(agents.len() <= MAX_AGENTS, "agents", LevelFault::AgentCount(agents.len()))?;
        for field in agents {
            let tile = level.read_free_tile(&field)?;
            ensure(!level.agents.contains(&tile), &field.place, LevelFault::SharedTile(tile))?;
            level.agents.push(tile);
        }
        file.get("edges").items_if_any()?.iter().try_for_each(|edge| level.read_edge(edge))?;
        Ok(level)
    }

    /// Whether there is a team, and a goal for each of its agents.
    pub fn check(&self) -> Result<(), LevelError> {
        let (goals, agents) = (self.tiles_of(Floor::Goal).count(), self.agents.len());
        ensure(agents > 0, "agents", LevelFault::AgentCount(agents))?;
        ensure(goals >= agents, "goals", LevelFault::TooFewGoals { goals, agents })
    }

    fn read_tile(&self, field: &Field) -> Result<Tile, JsonError> {
        Ok(field.whole(0..=self.grid.area() as u32 - 1)? as Tile)
    }

    fn read_free_tile(&self, field: &Field) -> Result<Tile, LevelError> {
        let tile = self.read_tile(field)?;
        ensure(self.floors[tile] != Floor::Forbidden, &field.place, LevelFault::OnForbidden(tile))?;
        Ok(tile)
    }

    fn read_edge(&mut self, edge: &Field) -> Result<(), LevelError> {
        edge.has_only(&["tile", "side", "kind", "plates", "open"])?;
        let (tile, side) = (self.read_tile(&edge.get("tile"))?, edge.get("side").choice()?);
        let plates = edge.get("plates").items_if_any()?;
        let plates: Vec<Tile> =
            plates.iter().map(|plate| self.read_free_tile(plate)).collect::<Result<_, _>>()?;
        let open = edge.get("open").given().map_or(Ok(false), Field::flag)?;
        let kind = edge.get("kind").choice()?;
        ensure(
            kind == Kind::Door || (plates.is_empty() && !open),
            &edge.place,
            LevelFault::NotADoor,
        )?;
        ensure(plates.is_empty() || !open, &edge.place, LevelFault::OpenWithPlates)?;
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
        ensure(agrees, &edge.place, LevelFault::TwoKinds { tile, side })
    }

    /// A key or an edge to a line, so that the file can be read and edited by hand.
    pub fn write(&self) -> String {
        let tiles = |floor| json!(Vec::from_iter(self.tiles_of(floor)));
        let Grid { width, height } = self.grid.0;
        let values = [
            json!(VERSION),
            json!(self.name),
            json!(self.title),
            json!(self.idea),
            json!(height),
            json!(width),
            json!(self.vision),
            json!(self.max_turns),
            json!(self.agents),
            tiles(Floor::Goal),
            tiles(Floor::Forbidden),
        ];
        let is_written = |(key, value): &(&&str, Value)| !value.is_null() || **key == "vision";
        let lines = KEYS.iter().zip(values).filter(is_written);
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
        "\n  {{\"tile\":{tile},\"side\":{},\"kind\":{}{rest}}}",
        json!(side.name()),
        json!(kind.name())
    )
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
