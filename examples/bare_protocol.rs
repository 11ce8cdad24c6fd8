//! A Snake agent that speaks the protocol itself, as one in any language would. It uses nothing of
//! Vivarium's.
//!
//! ```sh
//! cargo build --example bare_protocol
//! vivarium snake --command target/debug/examples/bare_protocol
//! ```

use std::io::stdin;

use serde_json::{Value, json};

const MOVES: [(&str, i64, i64); 4] =
    [("up", 0, -1), ("right", 1, 0), ("down", 0, 1), ("left", -1, 0)];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut start = Value::Null;
    for line in stdin().lines() {
        let message: Value = serde_json::from_str(&line?)?;
        match message["type"].as_str() {
            Some("start") => start = message,
            // One line, flushed at once, as `println!` does.
            Some("tick") => println!(
                "{}",
                json!({"move": choose(&start, &message), "say": "The nearest food."})
            ),
            _ => eprintln!("The match is over: {}", message["scores"]),
        }
    }
    Ok(())
}

/// The move onto a free cell that is nearest to any food.
fn choose(start: &Value, tick: &Value) -> &'static str {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let cell = |value: &Value| (value[0].as_i64().unwrap_or(0), value[1].as_i64().unwrap_or(0));
    let (snakes, size) = (list(&tick["snakes"]), start["size"].as_i64().unwrap_or(0));
    let bodies = snakes.iter().flat_map(|snake| list(&snake["body"]));
    let blocked = Vec::from_iter(bodies.chain(list(&start["walls"])).map(|it| cell(&it)));
    let food = Vec::from_iter(list(&tick["food"]).iter().map(|it| cell(&it["at"])));
    let head = cell(&snakes[start["seat"].as_u64().unwrap_or(0) as usize]["body"][0]);

    let steps = MOVES.map(|(name, dx, dy)| (name, head.0 + dx, head.1 + dy));
    let free = steps
        .into_iter()
        .filter(|&(_, x, y)| x.min(y) >= 0 && x.max(y) < size && !blocked.contains(&(x, y)));
    let best = free
        .min_by_key(|&(_, x, y)| food.iter().map(|it| (it.0 - x).abs() + (it.1 - y).abs()).min());
    best.map_or("up", |(name, ..)| name)
}
