//! The messages `start` and `tick`, which hold nothing that the seat cannot see.

use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::base::geometry::{Cell, Direction};
use crate::games::snake::Match;
use crate::games::snake::rules::Seat;
use crate::sim::{Configurable, Game};

pub fn briefing(game: &Match, seat: Seat) -> Value {
    let world = game.world();
    let team = if world.team().contains(&seat) { world.team() } else { seat..seat + 1 };
    let starts =
        world.snakes().iter().map(|it| json!({"at": it.start.cell, "heading": it.start.heading}));
    let mut briefing = json!({
        "game": Match::NAME, "team": Vec::from_iter(team), "size": world.rules().size,
        "ticks": world.rules().ticks, "walls": Vec::from_iter(world.walls()),
        "starts": Vec::from_iter(starts), "sight": game.sight_of(seat),
    });
    if let Some(depth) = game.setup().effort.depth {
        briefing["depth"] = depth.into();
    }
    briefing
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "tick")]
struct Tick<'a> {
    tick: u32,
    snakes: Vec<SeenSnake<'a>>,
    food: Vec<SeenFood>,
    inbox: Vec<Received<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sight: Option<u32>,
    /// Cells in sight, under a part of a snake that is cut off from its head.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glimpsed: Vec<Cell>,
    /// Each snake that is off the board, and the tick of its crash.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<(Seat, u32)>,
}

#[derive(Serialize)]
struct SeenSnake<'a> {
    body: &'a [Cell],
    heading: Option<Direction>,
    score: i32,
}

#[derive(Serialize)]
struct SeenFood {
    at: Cell,
    value: i32,
}

#[derive(Serialize)]
struct Received<'a> {
    from: Seat,
    sent: u32,
    body: Option<&'a RawValue>,
}

pub fn question(game: &Match, seat: Seat) -> String {
    let (world, sight, inbox) = (game.world(), game.sight_of(seat), game.inbox_of(seat));
    let is_seen = |cell: &&Cell| game.sees(seat, **cell);
    let (mut snakes, mut glimpsed, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
    for (other, snake) in world.snakes().iter().enumerate() {
        let is_known = other == seat || sight.is_none();
        let seen = if is_known {
            snake.body().len()
        } else {
            snake.body().iter().take_while(is_seen).count()
        };
        let (body, rest) = snake.body().split_at(seen);
        // Only its neck tells which way a snake is going.
        snakes.push(SeenSnake {
            body,
            heading: (is_known || seen > 1).then_some(snake.heading),
            score: snake.score,
        });
        glimpsed.extend(rest.iter().filter(is_seen));
        waiting.extend(snake.crashed_on.filter(|_| is_known).map(|tick| (other, tick)));
    }
    // The cells are sorted by position, so that their order does not tell which snake they belong to.
    let glimpsed = Vec::<Cell>::into_iter(glimpsed).sorted().dedup().collect();
    let food = world.food().iter().filter(|food| is_seen(&&food.at));
    let tick = Tick {
        tick: game.tick(),
        snakes,
        food: food.map(|food| SeenFood { at: food.at, value: food.value }).collect(),
        inbox: inbox
            .iter()
            .map(|it| Received {
                from: it.from,
                sent: it.sent,
                body: serde_json::from_str(&it.message).ok(),
            })
            .collect(),
        sight,
        glimpsed,
        waiting,
    };
    serde_json::to_string(&tick).expect("it is plain data")
}
