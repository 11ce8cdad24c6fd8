//! What the page says of an agent is there, and is true.

use rayon::prelude::*;
use vivarium::base::geometry::Cell;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::games::hex::LEVEL_NAMES;
use vivarium::games::snake::Team;
use vivarium::games::snake::rules::{Cause, Event};
use vivarium::sim::Game;
use vivarium::ui::match_screen::{Inspectable, MatchMessage, ShownMatch};
use vivarium::ui::picture::Shape;

use crate::common::page::*;

#[test]
fn a_head_on_crash_is_explained_before_and_after() {
    let mut app = open("seed=3&player=nearest&tick=44&agent=blue&inspect=why");
    assert!(
        said(&app).contains("head-on: Red enters (4,6) on the same tick. A* saw that cell as free")
    );
    press(&mut app, &["PageDown"; 3]);
    assert!(
        said(&app)
            .contains("crashed on tick 45, head-on: Red entered (4,6) on the same tick. A* saw")
    );
}

/// Returns the causes that it met.
fn check_crashes(team: &str, seed: u32) -> Vec<Cause> {
    let player = ["nearest", "novice"][seed as usize % 2];
    let mut shown =
        snake(&open(&format!("team={team}&player={player}&seed={seed}&tick=0"))).clone();
    let mut causes = Vec::new();
    while !shown.is_over() {
        let events = shown.game().clone().step();
        let crash_of = |seat| {
            events.iter().find_map(|event| match *event {
                Event::Crashed { seat: it, at, cause } if it == seat => Some((at, cause)),
                _ => None,
            })
        };
        // Saying nothing is checked on some ticks only, since every explanation costs a thought.
        let is_checked = |&seat: &usize| {
            crash_of(seat).is_some()
                || (shown.tick().is_multiple_of(16)
                    && shown.game().world().snakes()[seat].is_on_board())
        };
        let before = Vec::from_iter(
            (0..4).filter(is_checked).map(|seat| (seat, shown.crash_in_words(Lang::En, seat))),
        );
        shown.step();
        for (seat, before) in before {
            assert_eq!(before.is_some(), crash_of(seat).is_some(), "{team} {seed}: {before:?}");
            let Some((at, cause)) = crash_of(seat) else { continue };
            let name = |other: usize| ["Red", "Yellow", "Blue", "Green"][other];
            let words = |verb| match cause {
                Cause::Wall => "into the wall".into(),
                Cause::Itself => format!("into its own body at {at}"),
                Cause::Body(other) => format!("into the body of {} at {at}", name(other)),
                Cause::HeadOn(other) => format!("head-on: {} {verb} {at}", name(other)),
            };
            let (before, after) = (before.unwrap(), shown.crash_in_words(Lang::En, seat).unwrap());
            assert!(
                before.contains(&words("enters")) && after.contains(&words("entered")),
                "{team} {seed}: {before} {after}"
            );
            assert!(
                !before.contains("A* saw") || matches!(cause, Cause::HeadOn(_)),
                "{team} {seed}: {before}"
            );
            causes.push(cause);
        }
    }
    causes
}

#[test]
fn every_crash_is_put_down_to_its_true_cause_and_culprit() {
    let matches =
        Vec::from_iter(Team::NAMES.iter().flat_map(|team| (1..=50).map(move |seed| (team, seed))));
    let causes: Vec<Cause> =
        matches.into_par_iter().flat_map(|(team, seed)| check_crashes(team, seed)).collect();
    println!("{} crashes", causes.len());
    assert!(
        [Cause::Wall, Cause::Itself, Cause::Body(1), Cause::HeadOn(0)]
            .iter()
            .all(|cause| causes.contains(cause))
    );
}

#[test]
fn a_persons_crash_is_explained_too() {
    let mut app = open("snakes=1&seed=1&tick=0&inspect=why");
    press(&mut app, &["PageDown"; 17]);
    assert!(said(&app).contains("into the wall. The crash will happen unless you turn."));
    press(&mut app, &["ArrowUp"]);
    assert!(!said(&app).contains("This snake crashes"));
}

#[test]
fn a_mark_names_its_snake_and_jumping_to_it_asks_that_snake_why() {
    let mut app = open("seed=3&player=nearest&tick=47");
    assert!(
        controls(&app).iter().any(|it| it.attribute("title") == Some("Blue: crash after tick 44"))
    );
    press(&mut app, &["KeyB"]);
    assert_eq!((tick(&app), snake_screen(&app).options.selected), (44, Some(2)));
    assert!(said(&app).contains("Red enters (4,6)"));
}

#[test]
fn each_blocked_cell_on_an_experts_path_says_that_it_is_free_by_then() {
    let app = open("seed=3&team=expert&player=nearest&tick=16&agent=yellow&overlay=blocked,search");
    assert!(
        said(&app).contains("the step at which the cell becomes free")
            && !said(&app).contains("Blocked for A*")
    );
    let shapes = app.pictures().remove(0).shapes;
    let number_on = |cell: Cell| {
        shapes.iter().rev().find_map(|shape| match shape {
            Shape::Text { at, text, .. } if at.cell() == cell => text.parse::<usize>().ok(),
            _ => None,
        })
    };
    let marks = snake(&app).thoughts()[1].search.at_end().marks;
    let world = snake(&app).game().world();
    let entered = marks
        .iter()
        .skip(1)
        .map(|mark| (world.grid().cell(mark.entry.node), mark.entry.g as usize));
    let crossed = Vec::from_iter(entered.filter(|&(cell, _)| !world.is_free(cell)));
    assert!(
        !crossed.is_empty() && crossed.iter().all(|&(cell, step)| number_on(cell).unwrap() <= step)
    );
}

#[test]
fn food_that_was_moved_after_it_was_chosen_is_not_called_the_nearest() {
    let mut app = open("scene=figure-4.4&agent=green&inspect=why&seed=1&player=nearest&tick=2");
    drag(&mut app, Cell::new(11, 10), Cell::new(0, 0));
    let why = snake(&app).why(Lang::En, 3).unwrap().sentences.join(" ");
    assert!(
        why.starts_with(
            "Green goes for the silver at (0,0), which it chose on tick 0 with the strategy"
        ) && why.contains("before that food was moved"),
        "{why}"
    );
}

#[test]
fn every_hex_agent_that_waits_says_why_and_the_legend_follows_the_mode() {
    for (level, team) in LEVEL_NAMES
        .iter()
        .filter(|&&it| it != "maze")
        .flat_map(|level| [(level, "report"), (level, "expert")])
    {
        let mut app = open(&format!("level={level}&team={team}&overlay=scores&tick=0"));
        while let Some(thought) =
            hex(&app).playback.thinking().clone().filter(|it| it.orders.is_some())
        {
            for agent in 0..hex(&app).agent_count() {
                let why = hex(&app).why(Lang::En, agent).unwrap().sentences;
                assert!(
                    why.last().unwrap() != "Its order is to wait."
                        || why.len() > 2
                        || why[0].contains("no task"),
                    "{level} {why:?}"
                );
                assert!(
                    !why.concat().contains("nothing more to do")
                        && !why.concat().contains("does not know a way"),
                    "{level} {team} {why:?}"
                );
            }
            let is_exploiting = thought.mode.is_some_and(|mode| mode.name() == "exploitation");
            assert_eq!(said(&app).contains("heads for its goals"), is_exploiting, "{level} {team}");
            press(&mut app, &["PageDown"]);
        }
    }
}

#[test]
fn the_hex_screen_says_who_plays_and_what_a_search_found() {
    assert!(said(&open("level=wall&team=expert&panels=scores")).contains("Expert team"));
    let mut app = open(
        "level={\"rows\":1,\"cols\":2,\"vision\":2,\"max_turns\":9,\"agents\":[0],\"goals\":[1],\"edges\":[{\"tile\":0,\"side\":\"E\",\"kind\":\"wall\"}]}&team=human&panels=overlays",
    );
    app.update(MatchMessage::Grab.into());
    press(&mut app, &["ArrowRight", "Enter"]);
    wait(&mut app, 1.0, 10.0);
    assert_eq!(
        said(&app).matches("finds nothing").count(),
        2,
        "on the screen, and for a screen reader"
    );
    assert!(said(&app).contains("Searched: no door"));
}

#[test]
fn a_person_is_compared_with_both_teams_on_every_shipped_level() {
    for level in LEVEL_NAMES {
        assert_eq!(hex(&open(&format!("level={level}&team=human"))).rivals().len(), 2, "{level}");
    }
}

#[test]
fn a_hex_tree_that_draws_at_random_is_not_stuck_on_an_idle_draw() {
    let tree = "<root><BehaviorTree><RandomFallback><AlwaysSuccess/><Exploitation/></RandomFallback></BehaviorTree></root>";
    let app = open(&format!("level=wall&tree={tree}&tick=999"));
    assert!(said(&app).contains("Won in") && tick(&app) > tick(&open("level=wall&tick=999")));
}
