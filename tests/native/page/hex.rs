//! Solving a level by hand.

use vivarium::base::geometry::Direction;
use vivarium::games::hex::Refusal;
use vivarium::games::hex::rules::Offence;
use vivarium::ui::match_screen::{MatchMessage, ShownMatch};
use vivarium::ui::{Action, App, Pointer, Touch};

use crate::common::page::*;

/// Taps each tile, and lets the turns that follow play out.
fn tap(app: &mut App, tiles: &[usize]) {
    for &tile in tiles {
        let on_board = hex(app).game().known_map().grid.centre(tile);
        app.update(Action::Pointer(Pointer {
            is_finger: false,
            touch: Touch::Up,
            on_board,
            on_screen: on_board,
        }));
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
    assert_eq!((tick(&app), hex(&app).active), (0, 1), "B has yet to be told");
    tap(&mut app, &[33]);
    assert_eq!(hex(&app).game().world().agents(), [10, 33]);
    tap(&mut app, &[28]);
    assert_eq!((app.state(), tick(&app), hex(&app).rivals()[0].1.turn()), ("over", 9, 10));
}

#[test]
fn an_impossible_order_is_stopped_with_its_reason_and_costs_no_turn() {
    let mut app = open("level=hidden-door&team=human");
    tap(&mut app, &[14, 15]);
    assert_eq!((offence(&app), tick(&app)), (Some(Offence::Wall), 2));
    for order in [MatchMessage::Grab, MatchMessage::Arrow(Direction::Right), MatchMessage::Confirm]
    {
        app.update(order.into());
    }
    wait(&mut app, 1.0, 20.0);
    tap(&mut app, &[15]);
    assert_eq!((hex(&app).game().world().agents(), tick(&app)), (&[15][..], 5));
}

#[test]
fn undo_takes_a_turn_back_for_good_once_another_is_played() {
    let mut app = open("level=wall&team=human");
    tap(&mut app, &[14]);
    press(&mut app, &["PageUp"]);
    tap(&mut app, &[19]);
    assert_eq!((hex(&app).game().world().agents(), hex(&app).timeline().end()), (&[19][..], 2));
}
