//! What a replay file holds of each game.

use serde_json::{Value, json};

use crate::base::format::{Field, JsonError, JsonFault};
use crate::base::geometry::{Cell, Direction};
use crate::base::named::Named;
use crate::games::hex::rules::read_turns;
use crate::games::snake::rules::FoodId;
use crate::games::{hex, snake};
use crate::settings::{
    FileError, Given, Key, SettingError, hex_change, hex_settings, snake_change, snake_settings,
};
use crate::sim::game::Game;

pub(super) trait Saved: Game {
    fn settings(&self) -> Given;

    fn write_orders(&self, orders: &[Self::Orders]) -> Value;

    fn read_orders(&self, field: &Field) -> Result<Vec<Self::Orders>, JsonError>;

    fn write_change(change: &Self::Change) -> Value;

    fn read_change(field: &Field) -> Result<Self::Change, FileError>;
}

/// One for each [`Direction`], clockwise.
const LETTERS: &str = "URDL";

impl Saved for snake::Match {
    fn settings(&self) -> Given {
        snake_settings(self.setup())
    }

    /// A string for each snake, since runs of one letter pack well.
    fn write_orders(&self, orders: &[Vec<Direction>]) -> Value {
        let letters = |seat: usize| -> String {
            orders.iter().map(|tick| char::from(LETTERS.as_bytes()[tick[seat] as usize])).collect()
        };
        (0..self.world().snakes().len()).map(letters).collect()
    }

    fn read_orders(&self, field: &Field) -> Result<Vec<Vec<Direction>>, JsonError> {
        let snakes = field.exactly(self.world().snakes().len())?;
        let wanted = snakes[0].text()?.len().min(self.setup().ticks as usize);
        let mut orders = vec![Vec::new(); wanted];
        for snake in snakes {
            let letters = snake.text()?;
            if letters.len() != wanted {
                return Err(snake.refuse(JsonFault::WrongLength { found: letters.len(), wanted }));
            }
            for (tick, letter) in orders.iter_mut().zip(letters.chars()) {
                let fault = || JsonFault::NotOneOf {
                    found: letter.into(),
                    names: vec!["U", "R", "D", "L"],
                };
                let index = LETTERS
                    .find(letter.to_ascii_uppercase())
                    .ok_or_else(|| snake.refuse(fault()))?;
                tick.push(Direction::CLOCKWISE[index]);
            }
        }
        Ok(orders)
    }

    fn write_change(change: &snake::Change) -> Value {
        match *change {
            snake::Change::MoveFood { food, to } => json!({"food": food.0, "x": to.x, "y": to.y}),
            snake::Change::Player(player) => setting(Key::Player, player.name()),
            snake::Change::Team(team) => setting(Key::Team, team.name()),
            snake::Change::Messages(kinds) => setting(Key::Messages, kinds.name()),
            snake::Change::Loss(percent) => setting(Key::Loss, &percent.to_string()),
            snake::Change::Delay(ticks) => setting(Key::Delay, &ticks.to_string()),
        }
    }

    fn read_change(field: &Field) -> Result<snake::Change, FileError> {
        if field.get("food").given().is_none() {
            return read_setting(field, snake_change);
        }
        let axis = |name| field.get(name).whole(0..=255).map(|number| number as i32);
        let food = FoodId(field.get("food").whole(0..=u32::MAX)?);
        Ok(snake::Change::MoveFood { food, to: Cell::new(axis("x")?, axis("y")?) })
    }
}

impl Saved for hex::Match {
    fn settings(&self) -> Given {
        hex_settings(self.setup())
    }

    fn write_orders(&self, orders: &[hex::Orders]) -> Value {
        json!(orders)
    }

    fn read_orders(&self, field: &Field) -> Result<Vec<hex::Orders>, JsonError> {
        read_turns(field, self.world().agents().len())
    }

    fn write_change(change: &hex::Change) -> Value {
        match *change {
            hex::Change::Team(team) => setting(Key::Team, team.name()),
            hex::Change::Budget(nodes) => {
                setting(Key::Budget, &nodes.map_or("none".into(), |n| n.to_string()))
            }
        }
    }

    fn read_change(field: &Field) -> Result<hex::Change, FileError> {
        read_setting(field, hex_change)
    }
}

fn setting(key: Key, value: &str) -> Value {
    json!({"set": key.name(), "to": value})
}

fn read_setting<C>(
    field: &Field,
    parse: fn(Key, &str) -> Result<Option<C>, SettingError>,
) -> Result<C, FileError> {
    parse(field.get("set").choice()?, field.get("to").text()?)?.ok_or(FileError::WrongResult)
}
