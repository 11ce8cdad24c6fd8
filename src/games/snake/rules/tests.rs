use std::collections::BTreeSet;

use super::*;
use crate::base::geometry::Cell;
use crate::base::geometry::Direction::{Down, Left, Right, Up};

fn board(drawing: &str) -> World {
    World::sketched(drawing, 20, &[], 360, 1)
}

fn crash(seat: Seat, x: i32, y: i32, cause: Cause) -> Event {
    Event::Crashed { seat, at: Cell::new(x, y), cause }
}

fn scores(world: &World) -> Vec<i32> {
    world.snakes().iter().map(|snake| snake.score).collect()
}

#[test]
fn eating_scores_and_serves_a_new_piece() {
    let mut world = board("> R 5");
    let food = world.food()[0];
    assert_eq!(world.step(&[Right]), [Event::Ate { seat: 0, food }]);
    assert_eq!(scores(&world), [5]);
    assert_eq!(world.food().iter().map(|food| food.id).collect::<Vec<_>>(), [FoodId(1)]);
}

#[test]
fn an_order_to_reverse_is_ignored() {
    let mut world = board("> R");
    assert_eq!(world.step(&[Left]), []);
    assert_eq!(world.snakes()[0].head(), Cell::new(2, 0));
}

#[test]
fn a_crash_names_its_cause() {
    assert_eq!(board("> R").step(&[Up]), [crash(0, 1, -1, Cause::Wall)]);
    let looped = "> > v
                  . R <";
    assert_eq!(board(looped).step(&[Up]), [crash(0, 1, 0, Cause::Itself)]);
    let beside = "> R . .
                  > > > Y";
    assert_eq!(board(beside).step(&[Down, Right]), [crash(0, 1, 1, Cause::Body(1))]);
}

#[test]
fn a_head_on_crash_costs_both_and_feeds_neither() {
    let mut world = board("> R 5 Y <");
    let crashes = [crash(0, 2, 0, Cause::HeadOn(1)), crash(1, 2, 0, Cause::HeadOn(0))];
    assert_eq!(world.step(&[Right, Left]), crashes);
    assert_eq!(scores(&world), [-3, -3]);
    assert_eq!(world.food()[0].id, FoodId(0));
    assert!(world.grid().cells().all(|cell| world.is_free(cell)));
}

#[test]
fn heads_cannot_pass_through_each_other() {
    let crashes = [crash(0, 2, 0, Cause::Body(1)), crash(1, 1, 0, Cause::Body(0))];
    assert_eq!(board("> R Y <").step(&[Right, Left]), crashes);
}

#[test]
fn a_cell_that_a_tail_leaves_is_free_at_once() {
    assert_eq!(board("> R > > > > > > > > > > Y").step(&[Right, Right]), []);
    let still_coiled = "> R > > > > > > > > > Y";
    assert_eq!(board(still_coiled).step(&[Right, Right]), [crash(0, 2, 0, Cause::Body(1))]);
}

#[test]
fn a_crashed_snake_returns_after_eight_ticks_if_its_start_is_clear() {
    let tick_of_return = |mut world: World, orders: &[_]| {
        while !world.step(orders).contains(&Event::Entered { seat: 0 }) {}
        (world.tick(), world.snakes()[0].body() == [Cell::new(2, 17); LENGTH])
    };
    assert_eq!(tick_of_return(board("> R"), &[Up]), (9, true));
    // Yellow's head reaches red's start on tick 8, and its tail leaves on tick 19.
    let crossing = format!("> R\n{}{}Y <", "\n".repeat(16), ". ".repeat(10));
    let mut world = board(&crossing);
    (0..8).for_each(|_| drop(world.step(&[Up, Left])));
    assert_eq!(tick_of_return(world, &[Up, Up]), (19, true));
}

#[test]
fn one_agent_ahead_is_enough_for_the_team() {
    let winner = |drawing, scores| World::sketched(drawing, 20, scores, 0, 1).winner();
    assert_eq!(winner("R Y B", &[4, -9, 5]), Some(Winner::Team));
    assert_eq!(winner("R Y B", &[4, 4, 0]), Some(Winner::Draw));
    assert_eq!(winner("R Y B", &[-1, -2, -3]), Some(Winner::Player));
    assert_eq!(winner("Y B", &[1, 2]), None);
}

#[test]
fn food_is_even_over_values_and_cells() {
    let rules = Rules { size: 8, snakes: 4, food: 1, ticks: 1, has_player: true };
    let food: Vec<Food> = (0..6000).map(|seed| World::new(rules, seed).food()[0]).collect();
    for value in FOOD_VALUES {
        let count = food.iter().filter(|food| food.value == value).count();
        assert!((1880..2120).contains(&count), "{count} pieces of value {value}");
    }
    let world = World::new(Rules { food: 0, ..rules }, 0);
    for cell in world.grid().cells() {
        let count = food.iter().filter(|food| food.at == cell).count();
        let expected = if world.is_free(cell) { 60..140 } else { 0..1 };
        assert!(expected.contains(&count), "{count} pieces on {cell}");
    }
}

#[test]
fn every_count_that_fits_gets_distinct_starts_facing_the_board() {
    for size in (8..=64).chain([256]) {
        for snakes in 1..=Rules::room_for_snakes(size, 1).min(256) {
            let rules = Rules { size, snakes, food: 1, ticks: 1, has_player: true };
            let starts = starts::starts(&rules);
            assert_eq!(
                starts.iter().map(|start| start.cell).collect::<BTreeSet<_>>().len(),
                snakes
            );
            let grid = crate::base::geometry::Grid::square(size);
            assert!(starts.iter().all(|start| grid.contains(start.cell.step(start.heading))));
        }
    }
}
