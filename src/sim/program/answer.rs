//! What a program writes back. It may be anything, so every part of it is checked and limited.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::failure::MOST_LOG;
use super::{Expansions, Failure, Received};
use crate::base::geometry::{Cell, Grid};
use crate::base::language::{Phrase, excerpt};
use crate::phrase;

const MOST_BODY_BYTES: usize = 1024;
const MOST_MESSAGES: usize = 16;
const MOST_SAID: usize = 500;
const MOST_NAME: usize = 200;
const MOST_LABEL: usize = 24;
const MOST_DRAWN: usize = 2000;
/// The most that a match keeps of its programs' answers, measured by [`Answer::weight`]. A replay
/// with more could not be read back.
pub const MOST_RECORD_WEIGHT: usize = 3_000_000;

type Object = BTreeMap<String, Box<RawValue>>;

/// A line that is a JSON object, and reports no error.
pub struct Reply {
    parts: Object,
    pub log: String,
    /// See [`Received`] for these two.
    pub seconds: f64,
    pub expansions: Option<Expansions>,
}

/// One seat's answer on one tick, as the timeline and a replay keep it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    pub tick: u32,
    pub seat: usize,
    /// The orders exactly as the program wrote them, or `None` if it gave none.
    pub orders: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub send: Vec<Outgoing>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub say: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub log: String,
    #[serde(skip_serializing_if = "Drawing::is_empty")]
    pub draw: Drawing,
    /// Whether `say`, `log` and `draw` were dropped, since the match had kept all that it may.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cut: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outgoing {
    /// The message, as JSON text.
    pub body: String,
    pub to: Option<usize>,
}

/// What a program asks to have drawn. Cells are given by their numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Drawing {
    pub paths: Vec<Vec<usize>>,
    pub blocked: Vec<usize>,
    pub labels: Vec<(usize, String)>,
}

impl Reply {
    pub fn read(Received { line, log, seconds, expansions }: Received) -> Result<Self, Failure> {
        let Ok(parts) = serde_json::from_str(&line) else {
            let reason = phrase!("answer-not-json", line = excerpt(line.trim()));
            return Err(Failure::from(reason).showing(&log, ""));
        };
        let mut reply = Self { parts, log, seconds, expansions };
        reply.log = cut(&(reply.text("log") + &reply.log), MOST_LOG);
        if reply.get("error").is_null() { Ok(reply) } else { Err(reply.reported_failure()) }
    }

    /// Returns the value of a key, or null if the key is absent.
    pub fn get(&self, key: &str) -> Value {
        self.read_part(key).unwrap_or_default()
    }

    /// Reads the value of a key as this type, if it is one.
    pub(super) fn read_part<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.parts.get(key)?.get()).ok()
    }

    pub fn has(&self, key: &str) -> bool {
        self.parts.contains_key(key)
    }

    fn text(&self, key: &str) -> String {
        text_of(&self.get(key))
    }

    /// Makes the failure for a reply that is not acceptable. Our Python runner names the line that
    /// raised the error, or that returned the answer.
    pub fn refuse(&self, reason: Phrase) -> Failure {
        let [file, missing] = ["file", "missing"].map(|key| {
            Some(cut(&self.text(key), MOST_NAME).into_boxed_str()).filter(|it| !it.is_empty())
        });
        let line = self.get("line").as_u64().and_then(|line| line.try_into().ok());
        Failure { file, line, missing, ..reason.into() }.showing(&self.log, &self.text("error"))
    }

    fn reported_failure(&self) -> Failure {
        let (traceback, found) = (self.text("error"), excerpt(&self.text("found")));
        self.refuse(match &self.text("cause")[..] {
            "memory" => phrase!("program-out-of-memory"),
            "exit" => phrase!("program-ended"),
            "import" => phrase!("program-lacks-module", found),
            "no-heuristic" => phrase!("program-lacks-heuristic"),
            "no-search" => phrase!("program-lacks-search"),
            "no-memory" => phrase!("program-lacks-memory"),
            "untrained" => phrase!("program-is-untrained"),
            "memory-diverged" => phrase!("memory-diverged", found),
            "memory-not-plain" => phrase!("memory-is-not-plain", found),
            "returned-no-features" => phrase!("returned-no-features", found),
            "returned-no-values" => phrase!("returned-no-values", found),
            "returned-bad-value" => phrase!("returned-bad-value", found),
            "wrote-bad-entry" => phrase!("wrote-bad-entry", found),
            "returned-enum" => phrase!("returned-enum", found),
            "returned-function" => phrase!("returned-function", found),
            "returned-no-pair" => phrase!("returned-no-pair", found),
            "returned-set" => phrase!("returned-set", found),
            "returned-other" => phrase!("returned-other", found),
            _ if self.has("headline") => Phrase::Verbatim(cut(&self.text("headline"), MOST_SAID)),
            _ => Phrase::Verbatim(cut(
                traceback.trim().lines().last().unwrap_or_default(),
                MOST_SAID,
            )),
        })
    }

    /// Checks the reply and makes an answer of it.
    /// `grid` is the grid of the board that the program draws on.
    pub(super) fn answer(&self, tick: u32, seat: usize, grid: Grid) -> Result<Answer, Phrase> {
        Ok(Answer {
            tick,
            seat,
            orders: self.orders()?,
            send: self.messages()?,
            say: cut(&self.text("say"), MOST_SAID),
            log: self.log.clone(),
            draw: Drawing::read(&self.get("draw"), grid).ok_or(phrase!("answer-bad-draw"))?,
            cut: false,
        })
    }

    /// Returns the orders exactly as the program wrote them, or `None` if it gave none.
    pub(super) fn orders(&self) -> Result<Option<Vec<String>>, Phrase> {
        Ok(match [self.get("move"), self.get("orders")] {
            [Value::Null, Value::Null] if self.has("move") || self.has("orders") => None,
            [Value::Null, Value::Null] => return Err(phrase!("answer-has-no-order")),
            [Value::Null, Value::Array(orders)] => Some(orders.iter().map(text_of).collect()),
            [Value::Null, order] | [order, _] => Some(vec![text_of(&order)]),
        })
    }

    /// A body is passed on as it was written, to the last digit.
    fn messages(&self) -> Result<Vec<Outgoing>, Phrase> {
        let malformed = || phrase!("answer-bad-send");
        let list = self.parts.get("send").map_or("null", |raw| raw.get());
        let list: Option<Vec<Object>> = serde_json::from_str(list).map_err(|_| malformed())?;
        let message = |parts: &Object| {
            let body = parts.get("body").ok_or_else(malformed)?.get();
            if body.len() > MOST_BODY_BYTES {
                return Err(phrase!(
                    "answer-long-body",
                    bytes = body.len(),
                    most = MOST_BODY_BYTES
                ));
            }
            let to = parts.get("to").map(|to| to.get()).filter(|&to| to != "null");
            let to = to.map(str::parse).transpose().map_err(|_| malformed())?;
            Ok(Outgoing { body: body.into(), to })
        };
        match list.unwrap_or_default() {
            list if list.len() > MOST_MESSAGES => {
                Err(phrase!("answer-many-messages", most = MOST_MESSAGES))
            }
            list => list.iter().map(message).collect(),
        }
    }
}

impl Answer {
    /// Estimates the bytes that this answer takes in a replay.
    /// Each list counts for more than its brackets.
    pub fn weight(&self) -> usize {
        const LIST: usize = 16;
        let texts = self.send.iter().map(|it| &it.body).chain([&self.say, &self.log]);
        let texts = texts
            .chain(self.draw.labels.iter().map(|(_, text)| text))
            .chain(self.orders.iter().flatten());
        let text = |text: &String| LIST + text.len() + LIST * text.matches(['[', '{']).count();
        let cells =
            self.draw.paths.iter().chain([&self.draw.blocked]).map(|it| LIST + 4 * it.len());
        4 * LIST + texts.map(text).chain(cells).sum::<usize>()
    }

    /// Returns a copy with only the parts that decide the match, so without `say`, `log` and `draw`.
    pub fn bare(&self) -> Self {
        let cut = !(self.say.is_empty() && self.log.is_empty() && self.draw.is_empty());
        let (say, log, draw) = Default::default();
        Self { say, log, draw, cut, ..self.clone() }
    }
}

impl Drawing {
    /// Whatever lies off the board is left out.
    fn read(draw: &Value, grid: Grid) -> Option<Self> {
        let items = |list: &'_ Value| {
            if list.is_null() { Some(Vec::new()) } else { list.as_array().cloned() }
        };
        let cells = |list: &Value| {
            let places: Option<Vec<_>> = items(list)?.iter().map(|it| place(it, grid)).collect();
            Some(Vec::from_iter(places?.into_iter().flatten().take(MOST_DRAWN)))
        };
        let mut drawing = Self { blocked: cells(&draw["blocked"])?, ..Self::default() };
        let mut room = MOST_DRAWN;
        for path in [draw["path"].clone()].iter().chain(&items(&draw["paths"])?) {
            let path = Vec::from_iter(cells(path)?.into_iter().take(room));
            room -= path.len();
            drawing.paths.extend((!path.is_empty()).then_some(path));
        }
        for label in items(&draw["labels"])?.iter().take(MOST_DRAWN) {
            let (text, at) = label.as_array()?.split_last()?;
            let at = if let [number] = at { place(number, grid) } else { place(&at.into(), grid) };
            drawing.labels.extend(at?.map(|at| (at, cut(&text_of(text), MOST_LABEL))));
        }
        (draw.is_null() || draw.is_object()).then_some(drawing)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Reads `[x, y]`, or a cell's number. Returns `Some(None)` for a cell that is off the board.
pub fn place(value: &Value, grid: Grid) -> Option<Option<usize>> {
    let whole = |value: &Value| i32::try_from(value.as_i64()?).ok();
    if let Some([x, y]) = value.as_array().map(Vec::as_slice) {
        let cell = Cell::new(whole(x)?, whole(y)?);
        return Some(grid.contains(cell).then(|| grid.index(cell)));
    }
    Some(usize::try_from(whole(value)?).ok().filter(|&number| number < grid.area()))
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Cuts a text to this many characters, and marks the cut with an ellipsis.
pub fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
