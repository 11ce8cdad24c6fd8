use vivarium::games::snake::agents::strategies::GANG_UP;
use vivarium::games::snake::agents::{Drawback, Message};

use super::*;
use crate::common::page::{open, snake};

#[test]
fn claims() {
    let (app, silent) = (figure("claims"), figure_with("claims", "messages=off"));
    let goal = |app: &App, seat: usize| *snake(app).thoughts()[seat].path.last().unwrap();
    let (gold, Drawback::Claimed(claim)) = snake(&app).decision(3).unwrap().passed_over[0] else {
        panic!()
    };
    assert_eq!((gold.value, claim.from, goal(&app, 2)), (5, 2, gold.at));
    assert_eq!([goal(&silent, 2), goal(&silent, 3)], [gold.at; 2]);
    says("claims", &[&gold.at, &goal(&app, 3)], "far away");
}

#[test]
fn ganging_up() {
    let app = figure("ganging-up");
    let attacks = snake(&app).thoughts()[1..]
        .iter()
        .filter(|it| it.memory.intent.is_some_and(|it| it.strategy == GANG_UP));
    assert_eq!(BTreeSet::from_iter(attacks.map(|it| it.path.last().copied())).len(), 3);
    assert!(snake(&app).thoughts()[1].sent.iter().any(|letter| letter.message == Message::Call));
    let rows = measured(open("compare=team=gang-up;team=nearest&seeds=1..100"));
    let wins = |row: usize| (rows[row].win_rate.unwrap().mean * 100.0).round();
    says("ganging-up", &[&100, &wins(0), &wins(1)], "Hardly any");
}

#[test]
fn lossy() {
    let rows = measured(figure("lossy"));
    let worse = if gain(&rows[3]) < gain(&rows[2]) { "late" } else { "Losing" };
    says(
        "lossy",
        &[&tenths(gain(&rows[1])), &tenths(gain(&rows[2])), &tenths(gain(&rows[3]))],
        worse,
    );
}
