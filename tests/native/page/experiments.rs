//! Experiments in the page.

use vivarium::base::settings::Settings;
use vivarium::tools::experiments::ExperimentMessage;
use vivarium::ui::{Action, App, Host};

use crate::common::page::*;
use crate::common::window::Window;

#[test]
fn an_experiment_takes_a_slice_of_each_frame_and_can_be_cancelled_and_resumed() {
    let given = Settings::from_query("compare=team=nearest,ticks=30&seeds=1..3&autoplay");
    let mut app = App::new(registry(), Host { now_ms: slow_clock, ..host() }, given.clone());
    wait(&mut app, 4.0, 1.0);
    app.update(ExperimentMessage::Cancel.into());
    assert_eq!((experiment(&app).results().trials(), app.is_animated()), (1, false));
    app.update(ExperimentMessage::Run.into());
    wait(&mut app, 1.0, 60.0);

    let mut at_once = App::new(registry(), host(), given);
    at_once.advance(1.0);
    assert!(experiment(&app).is_over());
    assert_eq!(experiment(&app).results().to_csv(), experiment(&at_once).results().to_csv());
}

#[test]
fn a_row_leads_to_its_very_match_and_back() {
    let mut app = open("compare=team=steal,ticks=40,loss=50&seeds=8..9&autoplay");
    app.advance(1.0);
    let outcome = experiment(&app).results().measurements[0][1].clone();
    app.update(ExperimentMessage::WatchMatch { condition: 0, seed: 9 }.into());
    wait(&mut app, 10.0, 10.0);
    let total: i32 = snake(&app).game().world().snakes()[1..].iter().map(|it| it.score).sum();
    assert_eq!(outcome.score, Some((f64::from(total) / 0.003).round() as i64));
    click(&mut app, "Lab");
    click(&mut app, "experiments");
    assert_eq!(experiment(&app).results().trials(), 2);
}

#[test]
fn a_match_leads_back_to_the_results_that_it_was_opened_from() {
    let mut app = open("compare=ticks=5&seeds=1..2&autoplay&panels=controls");
    app.advance(1.0);
    assert!(app.way_back().is_none());
    app.update(ExperimentMessage::WatchMatch { condition: 0, seed: 2 }.into());
    app.update(Action::Set("speed", "4".into()));
    app.update(Action::GoBack(app.way_back().unwrap().clone()));
    assert_eq!((experiment(&app).results().trials(), app.way_back()), (2, None));
}

#[test]
fn conditions_and_results_outlive_another_preset_a_reload_and_one_more_seed() {
    let mut window = Window::open("?compare=ticks=5;ticks=6&seeds=1..3");
    window.click("run").with(|app| _ = app.advance(1.0));
    let played = |window: &Window| {
        (experiment(&window.app).results().trials(), value_of(&window.app, "compare"))
    };
    let finished = (6, "ticks=5\nticks=6".to_owned());
    assert_eq!(played(window.click("custom")), finished);
    assert_eq!(played(window.click("teams").click("custom")), finished);
    assert_eq!(played(window.reload()), finished);
    assert_eq!(played(window.enter("seeds", "1..4")), finished);
}

#[test]
fn a_fixed_level_is_one_match_with_no_interval() {
    let mut app = open("compare=level=wall;level=fog&autoplay");
    app.advance(1.0);
    let rows = experiment(&app).results().rows();
    assert_eq!(
        (
            rows[1].matches,
            rows[1].score.unwrap().interval,
            rows[1].score_difference.unwrap().interval
        ),
        (1, None, None)
    );
}
