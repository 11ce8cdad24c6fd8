//! A case that calls a function in the student's file. The right value is compared out here, so the
//! student's interpreter never sees it.

use std::sync::Arc;
use std::task::{Poll, ready};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Attempt, Exhibit, Miss, Question};
use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::{Failure, Launcher, cut};
use crate::sim::{Games, Work};
use crate::tools::assignments::Kind;
use crate::tools::assignments::check::{Table, read_table};
use crate::tools::assignments::interview::Interview;

/// Two sums of the same fractions may differ in their last digit.
const USUAL_TOLERANCE: f64 = 1e-9;
const MOST_SHOWN: usize = 400;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Call {
    call: String,
    equals: Value,
    tolerance: Option<f64>,
}

pub(super) fn read(table: Table, _: Kind, _: &Games) -> Result<Vec<Arc<dyn Question>>, Phrase> {
    let call: Call = read_table(table)?;
    if call.tolerance.is_some_and(|it| it < 0.0) {
        return Err(phrase!("bad-tolerance").at("tolerance"));
    }
    Ok(vec![Arc::new(call)])
}

impl Question for Call {
    fn begin(self: Arc<Self>, work: &Work, launcher: &dyn Launcher) -> Result<Attempt, Failure> {
        let mut interview = Interview::begin(work, launcher)?;
        Ok(Box::new(move |_| {
            let value = ready!(evaluate(&mut interview, self.call.trim()))?;
            Poll::Ready(Ok(self.miss(&value).into()))
        }))
    }
}

/// Asks for the value of a Python expression, which may use whatever the student's file defines.
pub(super) fn evaluate(interview: &mut Interview, call: &str) -> Poll<Result<Value, Failure>> {
    let start = || json!({"game": "call"});
    let question = || json!({"type": "tick", "tick": 0, "call": call}).to_string();
    interview.ask(|it| it.ask(&start, &question)).map_ok(|reply| reply.get("value"))
}

impl Call {
    fn miss(&self, value: &Value) -> Option<Miss> {
        let shown = |value: &Value| Exhibit::of_code(cut(&in_python(value), MOST_SHOWN));
        let tolerance = self.tolerance.unwrap_or(USUAL_TOLERANCE);
        (!is_equal(value, &self.equals, tolerance)).then(|| Miss {
            complaint: phrase!("case-wrong-value"),
            tick: None,
            hint: None,
            given: self.call.trim().into(),
            own: shown(value),
            right: shown(&self.equals),
        })
    }
}

/// Compares two values, in which numbers may differ by the tolerance, however deep they lie.
fn is_equal(own: &Value, right: &Value, tolerance: f64) -> bool {
    match (own, right) {
        (Value::Number(own), Value::Number(right)) => match (own.as_i64(), right.as_i64()) {
            (Some(own), Some(right)) => own.abs_diff(right) as f64 <= tolerance,
            _ => own.as_f64().zip(right.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= tolerance),
        },
        (Value::Array(own), Value::Array(right)) => {
            own.len() == right.len()
                && own.iter().zip(right).all(|(own, right)| is_equal(own, right, tolerance))
        }
        (Value::Object(own), Value::Object(right)) => {
            let is_matched =
                |(key, right)| own.get(key).is_some_and(|own| is_equal(own, right, tolerance));
            own.len() == right.len() && right.iter().all(is_matched)
        }
        _ => own == right,
    }
}

/// Writes a value as a student would in Python.
pub(super) fn in_python(value: &Value) -> String {
    match value {
        Value::Null => "None".into(),
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(in_python)).join(", "))
        }
        Value::Object(entries) => {
            let entry = |(key, value)| format!("{}: {}", json!(key), in_python(value));
            format!("{{{}}}", Vec::from_iter(entries.iter().map(entry)).join(", "))
        }
        Value::Number(_) | Value::String(_) => value.to_string(),
    }
}
