//! Tests the basic agents, mostly on small boards that are drawn as text.
//!
//! In a drawing, a letter is the head of a snake (`R` is Red, the player), an arrow is a segment
//! that points toward its head, and a digit is food of that value.

use std::collections::BTreeSet;

use super::strategies::{BLOCK, GANG_UP, ISOLATE, NEAREST, RICHEST, STEAL};
use super::*;
use crate::ai::messaging::Channel;
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::rules::World;
use crate::games::snake::{Match, Messages, Player, Setup, Team};
use crate::sim::Game;

/// Starts a match from a drawing. No bot steers the player.
fn staged(drawing: &str, scores: &[i32], setup: Setup) -> Match {
    let world = World::sketched(drawing, 20, scores, 360, setup.seed);
    Match::on(world, Setup { player: Player::Human, ..setup })
}

/// Returns the default setup with another team.
fn forced(team: Team) -> Setup {
    Setup { team, ..Setup::default() }
}

/// Returns the cell where each path ends on the coming tick, and skips the snakes with no path.
fn goals(game: &Match) -> Vec<(i32, i32)> {
    game.thinking().iter().filter_map(|thought| Some((*thought.path.last()?).into())).collect()
}

/// A board on which each strategy sends Yellow to a different cell.
const MENU: &str = "> R . . 3 . . . .
                    . . . . . . . . 5
                    . . . . . . . . .
                    . . . . . . . . 5
                    . . . > Y . 1 . .";

#[test]
fn each_food_strategy_picks_its_piece() {
    let goal = |team| goals(&staged(MENU, &[], forced(team)));
    assert_eq!(goal(Team::Nearest), [(6, 4)]);
    assert_eq!(goal(Team::Richest), [(8, 1)], "of equals, the oldest");
    assert_eq!(goal(Team::Steal), [(4, 0)]);
    assert_eq!(goal(Team::Block), [(2, 0)]);
}

#[test]
fn the_thesis_tree_draws_among_the_strategies_whose_conditions_hold() {
    let drawn = |drawing, scores| -> Vec<StrategyName> {
        let strategy = |seed| {
            let game = staged(drawing, scores, Setup { seed, ..Setup::default() });
            game.thinking()[1].memory.intent.unwrap().strategy
        };
        Vec::from_iter((0..100).map(strategy).collect::<BTreeSet<_>>())
    };

    let near = "> R . . . . . . . Y 1\n\n\nB";
    let far = "> R . . . . . . . . Y 1\n\n\nB";
    assert_eq!(drawn(far, &[0, 0, 0]), [ISOLATE, NEAREST, RICHEST]);
    assert_eq!(drawn(near, &[0, 0, 0]), [ISOLATE, NEAREST, RICHEST, STEAL]);
    assert_eq!(drawn(far, &[5, 0, 5]), [BLOCK, ISOLATE, NEAREST, RICHEST]);
    assert_eq!(drawn(far, &[6, 5, 0]), [ISOLATE, NEAREST, RICHEST]);
    assert_eq!(drawn(far, &[6, 0, 5]), [BLOCK, GANG_UP, ISOLATE, NEAREST, RICHEST]);
}

#[test]
fn a_forced_strategy_isolates_while_the_player_is_off_the_board() {
    for team in [Team::Steal, Team::Block, Team::GangUp] {
        let mut game = staged(MENU, &[], forced(team));
        game.apply(&vec![Direction::Up, Direction::Right]);
        assert_eq!(game.thinking()[1].memory.intent.unwrap().strategy, ISOLATE);
    }
}

#[test]
fn a_path_never_starts_by_reversing() {
    // Yellow is coiled and heads down, with food just behind it.
    let thought = &staged(". 5\n. Y", &[], forced(Team::Nearest)).thinking()[0];
    assert_eq!(thought.path, [(1, 1), (0, 1), (0, 0), (1, 0)].map(Cell::from));
}

#[test]
fn ties_go_to_the_lower_h_then_to_the_newest() {
    let game = staged("> Y . .\n. . . .\n. . . 1", &[], forced(Team::Nearest));
    let grid = game.world().grid();
    let order: Vec<Cell> =
        game.thinking()[0].search.expansions().map(|node| grid.cell(node)).collect();
    assert_eq!(order, [(1, 0), (1, 1), (1, 2), (2, 2), (3, 2)].map(Cell::from));
}

#[test]
fn walled_in_food_is_passed_over() {
    let drawing = "5 v . Y <
                   R < . . .
                   . . . . .
                   . . . . 1";
    assert_eq!(goals(&staged(drawing, &[], forced(Team::Nearest))), [(4, 3)]);
}

#[test]
fn with_no_path_it_takes_a_free_cell() {
    let drawing = ". v . . 5
                   Y v
                   ^ v
                   R <";
    let thought = &staged(drawing, &[], forced(Team::Nearest)).thinking()[1];
    assert_eq!((thought.path.len(), thought.order), (0, Some(Direction::Up)));
}

#[test]
fn it_keeps_its_destination_and_chooses_anew_on_the_tick_it_arrives() {
    let mut game = staged("> Y . 1\n\n\n\n. . . 3", &[], forced(Team::Nearest));
    let mut chosen_on = Vec::new();
    for _ in 0..3 {
        chosen_on.push(game.thinking()[0].memory.intent.unwrap().since);
        game.step();
    }
    assert_eq!(chosen_on, [0, 0, 2]);
}

/// A board on which the gold is the nearest food for both Yellow and Blue.
const RACE: &str = "> Y . . . 5 . . B <
                    . . . . . . . . . .
                    . . . . . . . . . .
                    . . . . . . . . . .
                    . . . . . . . . . 1";

#[test]
fn a_claim_works_only_through_the_mailbox() {
    let goals_with = |messages, loss_percent, delay| {
        let channel = Channel { loss_percent, delay };
        goals(&staged(RACE, &[], Setup { messages, channel, ..forced(Team::Nearest) }))
    };
    let shared = [(5, 0), (9, 4)];
    let contested = [(5, 0), (5, 0)];
    assert_eq!(goals_with(Messages::On, 0, 0), shared);
    assert_eq!(goals_with(Messages::Claims, 0, 0), shared);
    assert_eq!(goals_with(Messages::Calls, 0, 0), contested);
    assert_eq!(goals_with(Messages::Off, 0, 0), contested);
    assert_eq!(goals_with(Messages::On, 100, 0), contested);
    assert_eq!(goals_with(Messages::On, 0, 1), contested);
}

#[test]
fn a_crash_ends_a_claim() {
    let mut game = staged(RACE, &[], forced(Team::Nearest));
    let gold = game.world().food()[0].id;
    game.decide();
    assert!(game.agent(1).unwrap().memory().claim_on(gold).is_some());
    game.apply(&vec![Direction::Up, Direction::Down]);
    game.decide();
    assert!(game.agent(1).unwrap().memory().claim_on(gold).is_none());
}

#[test]
fn a_call_interrupts_every_teammate_within_a_tick() {
    let mut calls = 0;
    for seed in 0..40 {
        let mut game = Match::new(Setup { seed, ..Setup::default() });
        while !game.is_over() {
            for thought in game.thinking() {
                let is_called =
                    thought.received.iter().any(|letter| letter.message == Message::Call);
                let was_busy =
                    thought.sent.iter().any(|letter| matches!(letter.message, Message::Release(_)));
                let joins = thought.memory.intent.is_some_and(|intent| intent.strategy == GANG_UP);
                calls += usize::from(is_called && was_busy && joins);
                let can_join = thought.order.is_some() && game.world().snakes()[0].is_on_board();
                let found_no_way =
                    thought.memory.intent.is_none_or(|intent| intent.since == game.tick());
                assert!(!is_called || !can_join || joins || found_no_way, "seed {seed}");
            }
            game.step();
        }
    }
    assert!(calls > 50, "only {calls} agents dropped their food for a call");
}

#[test]
fn bots_neither_send_nor_hear_and_the_novice_lapses_in_a_fifth_of_its_turns() {
    let mut turns = 0;
    let mut lapses = 0;
    for seed in 0..30 {
        let mut game = Match::new(Setup { seed, player: Player::Novice, ..Setup::default() });
        while !game.is_over() {
            let thought = &game.thinking()[0];
            assert_eq!((thought.sent.len(), thought.received.len()), (0, 0));
            let me = &game.world().snakes()[0];
            if thought.path.get(1).is_some_and(|&next| next != me.head().step(me.heading)) {
                turns += 1;
                lapses += usize::from(thought.order == Some(me.heading));
            }
            game.step();
        }
    }
    assert!((17..=22).contains(&(100 * lapses / turns)), "{lapses} of {turns}");
}
