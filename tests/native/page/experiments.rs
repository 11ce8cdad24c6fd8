//! Experiments in the page.

use vivarium::base::settings::Settings;
use vivarium::tools::experiments::ExperimentMessage;
use vivarium::ui::{Action, App, Host};

use crate::common::page::*;

/// Every look at this clock takes a millisecond.
fn slow_clock() -> f64 {
    use std::cell::Cell;
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}

#[test]
fn an_experiment_takes_a_slice_of_each_frame_and_can_be_cancelled_and_resumed() {
    let given = Settings::from_query("compare=team=nearest,ticks=30&seeds=1..3&autoplay");
    let mut app = App::new(registry(), Host { now_ms: slow_clock, ..host() }, given.clone());
    wait(&mut app, 4.0, 1.0);
    app.update(ExperimentMessage::TogglePause.into());
    assert_eq!((experiment(&app).results.trials(), app.is_animated()), (1, false));
    app.update(ExperimentMessage::TogglePause.into());
    wait(&mut app, 1.0, 60.0);

    let mut at_once = App::new(registry(), host(), given);
    at_once.advance(1.0);
    assert!(experiment(&app).is_over());
    assert_eq!(experiment(&app).results.to_csv(), experiment(&at_once).results.to_csv());
}

#[test]
fn a_row_leads_to_its_very_match_and_back() {
    let mut app = open("compare=team=steal,ticks=40,loss=50&seeds=8..9&autoplay");
    app.advance(1.0);
    let outcome = experiment(&app).results.measurements[0][1];
    app.update(ExperimentMessage::WatchMatch { condition: 0, seed: 9 }.into());
    wait(&mut app, 10.0, 10.0);
    let total: i32 = snake(&app).game().world().snakes()[1..].iter().map(|it| it.score).sum();
    assert_eq!(outcome.score, Some((f64::from(total) / 0.003).round() as i64));
    click(&mut app, "experiments");
    assert_eq!(experiment(&app).results.trials(), 2);
}

#[test]
fn a_match_leads_back_to_the_results_that_it_was_opened_from() {
    let mut app = open("compare=ticks=5&seeds=1..2&autoplay&panels=controls");
    app.advance(1.0);
    assert!(app.way_back().is_none());
    app.update(ExperimentMessage::WatchMatch { condition: 0, seed: 2 }.into());
    app.update(Action::Set("speed", "4".into()));
    app.update(Action::GoBack(app.way_back().unwrap().clone()));
    assert_eq!((experiment(&app).results.trials(), app.way_back()), (2, None));
}
