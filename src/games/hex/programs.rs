//! The hex game's side of the protocol. One program plays the whole team, and is told only what
//! the [`KnownMap`] holds.

use serde_json::{Map, Value, json};

use super::rules::{Floor, Order, Outcome};
use super::{Border, Knowledge, KnownMap, Match, Orders};
use crate::base::geometry::{Lattice, Tile};
use crate::base::language::{Phrase, quoted};
use crate::base::named::Named;
use crate::phrase;
use crate::sim::program::{Answer, Program};
use crate::sim::{Configurable, Game, Programmed};

/// Reads the team's orders from a program's answer. If the answer has none, the team gives up.
pub fn orders_in(answer: &Answer, agents: usize) -> Result<Orders, Phrase> {
    let order = |text: &String| {
        Order::read(text).ok_or_else(|| phrase!("answer-bad-order", found = quoted(text)))
    };
    match &answer.orders {
        Some(orders) if orders.len() != agents => {
            Err(phrase!("answer-order-count", found = orders.len(), agents))
        }
        orders => orders.as_ref().map(|orders| orders.iter().map(order).collect()).transpose(),
    }
}

impl Programmed for Match {
    fn program_of(&self, _: usize) -> Option<&Program> {
        self.setup().program.as_ref()
    }

    fn plays_whole_team(&self) -> bool {
        true
    }

    fn unanswered(&self) -> Option<usize> {
        self.answer().is_none().then_some(0)
    }

    fn answer_of(&self, _: usize) -> Option<&Answer> {
        self.answer()
    }

    fn briefing(&self, _: usize) -> Value {
        let (level, agents) = (self.world().level(), self.known_map().agents.len());
        json!({
            "game": Self::NAME, "team": Vec::from_iter(0..agents), "rows": level.grid.0.height,
            "columns": level.grid.0.width, "ticks": level.max_turns, "sight": level.vision,
        })
    }

    fn question(&self, _: usize) -> String {
        let known = self.known_map();
        let tiles = known
            .grid
            .tiles()
            .filter(|&tile| known.is_seen(tile))
            .map(|tile| described(known, tile));
        let doors = known
            .doors
            .iter()
            .map(|it| json!({"tile": it.tile, "side": it.side.name(), "plates": it.plates}));
        let message = json!({
            "type": "tick", "tick": self.tick(), "agents": known.agents,
            "tiles": Vec::from_iter(tiles), "doors": Vec::from_iter(doors),
        });
        message.to_string()
    }

    fn result(&self) -> Value {
        json!({"outcome": self.world().outcome().map(Outcome::name), "turns": self.world().turn()})
    }

    fn lattice(&self) -> Lattice {
        Lattice::Hex(self.known_map().grid)
    }
}

fn described(known: &KnownMap, tile: Tile) -> Value {
    let ground = &known.tiles[tile];
    let floor = match ground.floor {
        Floor::Plain => "plain",
        Floor::Goal => "goal",
        Floor::Forbidden => "forbidden",
    };
    let sides = known
        .around(tile)
        .map(|(side, border, _)| (side.name().into(), name_of(known, border).into()));
    json!({
        "tile": tile, "floor": floor, "plate": ground.has_plate,
        "visited": ground.knowledge == Knowledge::Visited, "sides": sides.collect::<Map<_, _>>(),
    })
}

fn name_of(known: &KnownMap, border: Border) -> &'static str {
    match border {
        Border::Unseen => "unseen",
        Border::Clear => "clear",
        Border::Wall { searched: false } => "wall",
        Border::Wall { searched: true } => "searched-wall",
        Border::Window => "window",
        Border::Door { open: false } => "door",
        Border::Door { open: true } => "open-door",
        Border::PlateDoor(_) if known.is_open_now(border) => "open-plate-door",
        Border::PlateDoor(_) => "plate-door",
    }
}
