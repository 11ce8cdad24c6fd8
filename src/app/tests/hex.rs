//! Solving a level by hand.

use super::*;
use crate::games::hex::Refusal;
use crate::games::hex::rules::Offence;

pub(super) fn hex(app: &App) -> &HexView {
    let Table::Hex(table) = &app.table else { panic!("not a hex level") };
    table
}

/// Taps each tile, and lets the turns that follow play out.
fn tap(app: &mut App, tiles: &[usize]) {
    for &tile in tiles {
        let on_board = hex(app).game().known_map().grid.centre(tile);
        app.update(Action::Pointer(Pointer { touch: Touch::Up, on_board, on_screen: on_board }));
        wait(app, 8.0, 20.0);
    }
}

fn offence(app: &App) -> Option<Offence> {
    if let Refusal::Illegal(illegal) = hex(app).refusal? { Some(illegal.offence) } else { None }
}

#[test]
fn a_person_sends_a_helper_first_and_is_compared_with_the_team() {
    let mut app = open("level=helper&team=human");
    tap(&mut app, &[13]);
    assert_eq!((app.table.tick(), hex(&app).active), (0, 1), "B has yet to be told");
    tap(&mut app, &[33]);
    assert_eq!(hex(&app).game().world().agents(), [10, 33]);
    tap(&mut app, &[28]);
    assert_eq!((app.state(), app.table.tick(), hex(&app).rivals()[0].1.turn()), ("over", 9, 10));
}

#[test]
fn an_impossible_order_is_stopped_with_its_reason_and_costs_no_turn() {
    let mut app = open("level=hidden-door&team=human");
    tap(&mut app, &[14, 15]);
    assert_eq!((offence(&app), app.table.tick()), (Some(Offence::Wall), 2));
    for order in [Action::Grab, Action::Arrow(Direction::Right), Action::Confirm] {
        app.update(order);
    }
    wait(&mut app, 1.0, 20.0);
    tap(&mut app, &[15]);
    assert_eq!((hex(&app).game().world().agents(), app.table.tick()), (&[15][..], 5));
}

#[test]
fn undo_takes_a_turn_back_for_good_once_another_is_played() {
    let mut app = open("level=wall&team=human");
    tap(&mut app, &[14]);
    press(&mut app, &["PageUp"]);
    tap(&mut app, &[19]);
    assert_eq!((hex(&app).game().world().agents(), app.table.end()), (&[19][..], 2));
}
