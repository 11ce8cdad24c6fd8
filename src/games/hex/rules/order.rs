//! What an agent can be told to do in a turn.

use std::fmt;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::format::{JsonError, JsonFault};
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

impl<'de> serde::Deserialize<'de> for Order {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const EXAMPLES: &[&str] = &["wait", "move NE", "open E", "close SW", "search W…"];
        let text = String::deserialize(deserializer)?;
        Self::read(&text).ok_or_else(|| serde::de::Error::unknown_variant(&text, EXAMPLES))
    }
}

/// Refuses a file's `orders`, unless each turn has one for every agent or is `null` for giving up.
pub fn check_turns(turns: &[Option<Vec<Order>>], agents: usize) -> Result<(), JsonError> {
    let counts = turns.iter().map(|turn| turn.as_ref().map_or(agents, Vec::len));
    match counts.enumerate().find(|&(_, found)| found != agents) {
        Some((turn, found)) => {
            Err(JsonFault::WrongLength { found, wanted: agents }.at(format!("orders[{turn}]")))
        }
        None => Ok(()),
    }
}
