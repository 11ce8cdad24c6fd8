//! Random levels that can be won.
//!
//! A maze gets doors and plates. The team then wanders through it at random, by the rules, and the
//! goals are put where it stood at some point. No agent's skill has any part in that proof.

use std::sync::Arc;

use super::rules::{Barrier, Floor, Level, Order, Verb, World};
use crate::base::geometry::{Grid, HexGrid, Side, Tile};
use crate::base::named::Named;
use crate::base::random::{Random, Stream};

pub fn generate(seed: u32) -> Level {
    generate_with_proof(seed).0
}

/// The level, and orders that win it within its limit.
pub fn generate_with_proof(seed: u32) -> (Level, Vec<Vec<Order>>) {
    let random = &mut Random::new(seed, Stream::World);
    let grid =
        HexGrid(Grid { width: 5 + random.below(4) as i32, height: 4 + random.below(4) as i32 });
    let mut level = Level::blank(grid);
    level.name = format!("generated-{seed}");
    level.vision = [None, Some(2), Some(3), Some(4)][random.below(4)];
    let passages = carve_maze(&mut level, random);
    hang_doors(&mut level, passages, random);
    let mut free: Vec<Tile> = grid.tiles().collect();
    level.agents =
        (0..2 + random.below(3)).map(|_| free.swap_remove(random.below(free.len()))).collect();

    let (goals, proof) = wander(&level, random);
    goals.into_iter().for_each(|goal| level.floors[goal] = Floor::Goal);
    (level, proof)
}

/// Builds walls everywhere except along a spanning tree and a few shortcuts. Returns the tree's sides.
fn carve_maze(level: &mut Level, random: &mut Random) -> Vec<(Tile, Side)> {
    let (grid, shortcut_percent) = (level.grid, [0, 0, 5, 15][random.below(4)]);
    for tile in grid.tiles() {
        for (side, _) in grid.neighbours(tile).filter(|&(_, next)| next > tile) {
            if !random.chance(shortcut_percent) {
                let barrier = if random.chance(22) { Barrier::Window } else { Barrier::Wall };
                level.build(tile, side, barrier, Vec::new());
            }
        }
    }
    let (mut trail, mut passages) = (vec![random.below(grid.area())], Vec::new());
    let mut is_joined: Vec<bool> = grid.tiles().map(|tile| tile == trail[0]).collect();
    while !trail.is_empty() {
        let index = if random.chance(60) { trail.len() - 1 } else { random.below(trail.len()) };
        let tile = trail[index];
        match random
            .pick(&Vec::from_iter(grid.neighbours(tile).filter(|&(_, next)| !is_joined[next])))
        {
            Some((side, next)) => {
                level.clear(tile, side);
                passages.push((tile, side));
                trail.push(next);
                is_joined[next] = true;
            }
            None => _ = trail.remove(index),
        }
    }
    passages
}

fn hang_doors(level: &mut Level, mut passages: Vec<(Tile, Side)>, random: &mut Random) {
    let kinds =
        [(Barrier::Door { open: false }, 3), (Barrier::PlateDoor, 5), (Barrier::HiddenDoor, 3)];
    for (barrier, choices) in kinds {
        for _ in 0..random.below(choices) {
            let (tile, side) = passages.swap_remove(random.below(passages.len()));
            let count = if barrier == Barrier::PlateDoor { 1 + random.below(2) } else { 0 };
            let plates = (0..count).map(|_| random.below(level.grid.area())).collect();
            level.build(tile, side, barrier, plates);
        }
    }
}

/// The tiles that the team stood on when it was farthest from its start, and how it got there.
fn wander(level: &Level, random: &mut Random) -> (Vec<Tile>, Vec<Vec<Order>>) {
    let (mut world, mut turns) = (World::new(Arc::new(level.clone())), Vec::new());
    let from_start =
        |&tile: &Tile| level.agents.iter().map(|&start| level.grid.distance(start, tile)).min();
    let (mut farthest, mut goals, mut turns_needed) = (0, level.agents.clone(), 0);
    while world.outcome().is_none() {
        let orders = random_turn(&world, random);
        world.step(&orders);
        turns.push(orders);
        let distance = world.agents().iter().filter_map(from_start).sum();
        if distance > farthest {
            (farthest, goals, turns_needed) = (distance, world.agents().to_vec(), turns.len());
        }
    }
    turns.truncate(turns_needed);
    (goals, turns)
}

/// Each agent in turn tries a few sides, and keeps the first order that the rules allow.
fn random_turn(world: &World, random: &mut Random) -> Vec<Order> {
    let mut orders = vec![Order::Wait; world.agents().len()];
    for (agent, &tile) in world.agents().iter().enumerate() {
        for _ in 0..8 {
            let side = Side::ALL[random.below(6)];
            let verb = match world.barrier(tile, side) {
                Some(Barrier::Door { open: false }) => Verb::Open,
                Some(Barrier::HiddenDoor) => Verb::Search,
                _ => Verb::Move,
            };
            orders[agent] = Order::Do(verb, side);
            if world.judge(&orders).is_ok() {
                break;
            }
            orders[agent] = Order::Wait;
        }
    }
    orders
}
