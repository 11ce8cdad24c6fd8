//! What an agent can be told to do in a turn.

use std::fmt;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::format::{Field, JsonError, JsonFault};
use crate::base::geometry::Side;
use crate::base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Verb {
    Move,
    Open,
    Close,
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Wait,
    Do(Verb, Side),
}

impl Order {
    /// Reads `wait`, or a verb and a side such as `move NE`.
    pub fn read(text: &str) -> Option<Self> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [wait] if wait.eq_ignore_ascii_case("wait") => Some(Self::Wait),
            [verb, side] => Some(Self::Do(Verb::from_name(verb)?, Side::from_name(side)?)),
            _ => None,
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait => formatter.write_str("wait"),
            Self::Do(verb, side) => write!(formatter, "{} {}", verb.name(), side.name()),
        }
    }
}

impl serde::Serialize for Order {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads a list of turns, each a list with an order for every agent, or `null` for giving up.
pub fn read_turns(turns: &Field, agents: usize) -> Result<Vec<Option<Vec<Order>>>, JsonError> {
    let order = |field: &Field| {
        let (found, names) =
            (field.text()?.into(), vec!["wait", "move NE", "open E", "close SW", "search W…"]);
        Order::read(field.text()?).ok_or(field.refuse(JsonFault::NotOneOf { found, names }))
    };
    let turn = |turn: &Field| turn.exactly(agents)?.iter().map(order).collect();
    turns.items()?.iter().map(|field| field.given().map(turn).transpose()).collect()
}
