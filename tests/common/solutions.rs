//! The recorded solutions of the challenges.

use std::collections::BTreeMap;

use vivarium::base::geometry::Direction;

/// The turn to make on each tick that has one.
pub fn solution(challenge: &str) -> BTreeMap<u32, Direction> {
    let lines = include_str!("../cases/solutions.txt").lines();
    let (_, turns) = lines
        .filter_map(|line| line.split_once(": "))
        .find(|&(name, _)| name == challenge)
        .unwrap();
    let turn = |turn: &str| {
        let (tick, letter) = turn.split_at(turn.len() - 1);
        (tick.parse().unwrap(), Direction::CLOCKWISE["URDL".find(letter).unwrap()])
    };
    turns.split(' ').map(turn).collect()
}
