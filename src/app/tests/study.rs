//! Experiments in the page.

use std::cell::Cell;

use super::*;
use crate::app::study::Study;

pub(super) fn study(app: &App) -> &Study {
    let Screen::Study(study) = &app.screen else { panic!("not an experiment: {:?}", app.problem) };
    study
}

/// Every look at this clock takes a millisecond.
fn slow_clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}

#[test]
fn an_experiment_takes_a_slice_of_each_frame_and_can_be_cancelled_and_resumed() {
    let given = Given::from_query("compare=team=nearest,ticks=30&seeds=1..3&autoplay");
    let mut app = App::new(Host { now_ms: slow_clock, ..host() }, given.clone());
    wait(&mut app, 4.0, 1.0);
    app.update(Action::TogglePause);
    assert_eq!((study(&app).results.trials(), app.is_animated()), (1, false));
    app.update(Action::TogglePause);
    wait(&mut app, 1.0, 60.0);

    let mut at_once = App::new(host(), given);
    at_once.advance(1.0);
    assert!(study(&app).is_over());
    assert_eq!(study(&app).results.to_csv(), study(&at_once).results.to_csv());
}

#[test]
fn a_row_leads_to_its_very_match_and_back() {
    let mut app = open("compare=team=steal,ticks=40,loss=50&seeds=8..9&autoplay");
    app.advance(1.0);
    let outcome = study(&app).results.outcomes[0][1];
    app.update(Action::WatchMatch { condition: 0, seed: 9 });
    wait(&mut app, 10.0, 10.0);
    let total: i32 = snake(&app).game().world().snakes()[1..].iter().map(|it| it.score).sum();
    assert_eq!(outcome.score, Some((f64::from(total) / 0.003).round() as i64));
    app.update(Action::Set(Key::Game, "experiments".into()));
    assert_eq!(study(&app).results.trials(), 2);
}

#[test]
fn a_match_leads_back_to_the_results_that_it_was_opened_from() {
    let mut app = open("compare=ticks=5&seeds=1..2&autoplay&panels=controls");
    app.advance(1.0);
    assert!(app.way_home().is_none());
    app.update(Action::WatchMatch { condition: 0, seed: 2 });
    app.update(Action::Set(Key::Speed, "4".into()));
    app.update(Action::GoBack(app.way_home().unwrap().clone()));
    assert_eq!((study(&app).results.trials(), app.way_home()), (2, None));
}
