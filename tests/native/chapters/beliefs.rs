use vivarium::base::geometry::Cell;

use super::*;
use crate::common::page::{open, said, snake};

/// What the lesson's rules conclude from these facts.
fn conclusions(rules: &str, facts: &str) -> String {
    run_with("reason FILE", "a.lp", &format!("{rules}\n{facts}"))["facts"].to_string()
}

#[test]
fn sight() {
    let (rules, facts) = (
        code("sight", "prolog"),
        "me(blue). head(blue,0,0). sight(4). now(9). food(9,9,5,1). food(1,1,3,1).",
    );
    let kept = |rules: &str| {
        ["keep_food(9,9", "keep_food(1,1"].map(|it| conclusions(rules, facts).contains(it))
    };
    assert_eq!(
        [kept(&rules), kept(&rules.replace("D <= S,", ""))],
        [[true, false], [false, false]]
    );
    let size = snake(&figure("sight")).game().world().rules().size;
    let in_sight = (0..size * size)
        .filter(|it| Cell::new(it % size, it / size).manhattan(Cell::new(10, 10)) <= 4)
        .count();
    says("sight", &[&in_sight, &(size * size)], "forget");
}

#[test]
fn proofs() {
    let (app, gold) = (figure("proofs"), Cell::new(6, 3));
    let [yellow, blue] =
        [1, 2].map(|seat| snake(&app).game().world().snakes()[seat].head().manhattan(gold));
    assert!(
        said(&app).contains(&format!("a distance of {yellow} against {blue}")),
        "{}",
        said(&app)
    );
    let facts = "me(blue). teammate(yellow). head(blue,13,12). food(6,3).";
    let wants = |more: &str| {
        conclusions(&code("proofs", "prolog"), &format!("{facts} {more}")).contains("want(6,3")
    };
    assert_eq!([wants("head(yellow,4,3)."), wants("")], [false, true]);
    says("proofs", &[&gold, &yellow, &blue], "wants the gold");
}

#[test]
fn hearsay() {
    let app = figure("hearsay");
    let goal = *snake(&app).thoughts()[2].path.last().unwrap();
    let world = snake(&app).game().world();
    assert!(world.food_at(goal).is_none() && world.snakes()[1].score >= 8);
    assert_eq!(
        snake(&figure_with("hearsay", "tick=0")).game().world().food_at(goal).unwrap().value,
        5
    );
    let rows =
        measured(open("compare=team=gossip sight=5 messages=off;team=gossip sight=5&seeds=1..20"));
    says("hearsay", &[&goal], if gain(&rows[1]) < 0.0 { "With none" } else { "With them" });
}
