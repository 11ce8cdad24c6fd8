//! The JSON Lines log of a match: a header, then the state after each tick.

use std::io;
use std::io::Write;

use serde_json::{Value, json};

use super::Match;
use super::rules::{LENGTH, RESPAWN, World};
use crate::sim::Game;

/// Plays `game` to its end, with the orders that `decide` gives, and logs every tick.
pub fn write_log(
    game: &mut Match,
    mut decide: impl FnMut(&mut Match) -> <Match as Game>::Orders,
    mut out: impl Write,
) -> io::Result<()> {
    let rules = game.world().rules();
    let mut header = json!({
        "size": rules.size, "length": LENGTH, "food": rules.food, "ticks": rules.ticks,
        "respawn": RESPAWN, "seed": game.setup().seed,
    });
    if game.setup().scene.is_some() {
        header["walls"] = json!(Vec::from_iter(game.world().walls()));
        header["starts"] =
            json!(Vec::from_iter(game.world().snakes().iter().map(|snake| snake.start)));
    }
    writeln!(out, "{header}")?;
    writeln!(out, "{}", line(game.world(), &[]))?;
    while !game.is_over() {
        let moves: Vec<bool> =
            game.world().snakes().iter().map(|snake| snake.is_on_board()).collect();
        let orders = decide(game);
        game.apply(&orders);
        writeln!(out, "{}", line(game.world(), &moves))?;
    }
    out.flush()
}

fn line(world: &World, moved: &[bool]) -> Value {
    let snakes = world.snakes().iter().enumerate().map(|(seat, snake)| {
        let mut entry =
            json!({"body": snake.body(), "heading": snake.heading, "score": snake.score});
        if moved.get(seat) == Some(&true) {
            entry["move"] = json!(snake.heading);
        }
        entry
    });
    let food = world.food().iter().map(|food| json!({"at": food.at, "value": food.value}));
    json!({"tick": world.tick(), "snakes": Vec::from_iter(snakes), "food": Vec::from_iter(food)})
}
