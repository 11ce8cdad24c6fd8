//! Training in the page: pausing, saving, resuming, and what is done with the result.

use regex::Regex;
use vivarium::games::snake::learning::screen::TrainingScreen;
use vivarium::games::snake::learning::{Learnt, Training};
use vivarium::ui::match_screen::ShownMatch;
use vivarium::ui::{Action, App};

use super::{figure, trained};
use crate::common::page::*;
use crate::common::window::Window;

const SHORT: &str = "game=train&ticks=60&pace=full";

fn training(app: &App) -> &Training {
    screen::<TrainingScreen>(app).unwrap().training()
}

fn after(matches: usize) -> Window {
    let mut window = Window::open(&format!("?{SHORT}&matches={matches}"));
    window.click("train").finish();
    window
}

fn saved(window: &Window) -> Vec<Learnt> {
    window
        .app
        .page
        .library
        .works()
        .iter()
        .map(|it| Learnt::read(&it.latest().text).unwrap())
        .collect()
}

#[test]
fn pauses_reloads_and_other_screens_change_nothing_that_is_learnt() {
    let mut window = Window::open("?game=train&ticks=60&matches=4");
    window.click("train").with(|app| wait(app, 3.0, 60.0)).click("train");
    assert!(
        said(&window.app).contains("Match 2 of 4, tick 2"),
        "it plays 30 ticks a second: {}",
        said(&window.app)
    );
    let paused = said(&window.click("back").click("forward").click("forward").finish().app);
    assert_eq!(said(&window.reload().finish().app), paused);

    window.click("train").with(|app| wait(app, 1.5, 20.0)).click("section-play").back();
    window.reload().finish().enter("pace", "full").click("train").finish();
    assert_eq!(training(&window.app).learnt, trained("ticks=60", 4).learnt);
    assert_eq!(saved(&window), [trained("ticks=60", 4).learnt]);
}

#[test]
fn a_link_and_a_file_carry_the_learner_to_another_browser() {
    let mut window = after(3);
    let (mut linked, mut dropped) = (follower(&window.app), open("seed=1"));
    open_file(&mut dropped, "mine.json", &window.click("save-learnt").download.1);
    for app in [&mut linked, &mut dropped] {
        enter(app, "pace", "full");
        enter(app, "matches", "5");
        click(app, "train");
        app.advance(1.0);
        assert_eq!(training(app).learnt, trained("ticks=60", 5).learnt);
    }
    let afresh = window.app.screen().unwrap().shared(vivarium::ui::Scope::Settings);
    assert_eq!(training(&open(&afresh.to_query())).learnt, trained("ticks=60", 0).learnt);

    open_file(&mut dropped, "cut.json", &window.download.1[..90]);
    assert!(
        notice(&dropped).starts_with("cut.json") && training(&dropped).learnt.scores.len() == 5
    );
}

#[test]
fn starting_again_or_another_kind_of_learner_keeps_the_earlier_one() {
    let mut window = after(2);
    let first = saved(&window).remove(0);
    window.enter("learner", "table").enter("matches", "1").click("train").finish();
    window
        .enter("learner", "linear")
        .click("feature-pocket")
        .enter("matches", "1")
        .click("train")
        .finish();
    window.click("start-again").enter("matches", "1").click("train").finish();
    let works = saved(&window);
    assert_eq!(Vec::from_iter(works.iter().map(|it| it.model.weights().len())), [5, 5, 0, 6]);
    assert_eq!(works[3], first);

    window.click("my-work");
    let oldest = controls(&window.app)
        .into_iter()
        .rfind(|it| it.attribute("name") == Some("open-work"))
        .unwrap();
    assert_eq!(training(&window.with(|app| activate(app, &oldest)).app).learnt, first);
}

#[test]
fn a_second_tab_that_trains_on_makes_a_copy() {
    let mut window = after(2);
    window.enter("matches", "3").duplicate().enter("matches", "4").click("train").finish();
    window.click("train").finish();
    let mut counts = Vec::from_iter(saved(&window).iter().map(|it| it.scores.len()));
    counts.sort();
    assert_eq!(counts, [3, 4]);
}

#[test]
fn diverging_says_so_and_a_smaller_rate_goes_on_from_the_sound_weights() {
    let mut window = Window::open("?game=train&pace=full&matches=2");
    window.click("train").finish().enter("alpha", "1").enter("gamma", "1").click("train").finish();
    assert!(said(&window.app).contains("in match 7") && said(&window.app).contains("diverged"));
    assert_eq!(saved(&window)[0].model, trained("", 2).learnt.model);
    window
        .enter("alpha", "0,02")
        .enter("gamma", "0.9")
        .enter("matches", "3")
        .click("train")
        .finish();
    assert!(!said(&window.app).contains("diverged"));
    assert_eq!(saved(&window), [trained("", 3).learnt]);
}

#[test]
fn why_adds_up_and_tells_exploration_from_choice_on_every_tick() {
    let (number, mut app) =
        (Regex::new(r"−?\d+(\.\d+)?").unwrap(), open("game=train&size=10&epsilon=0.3"));
    let error_sum = Regex::new(r"move’s Q-value: \S+ − \S+ ≈ (\S+)").unwrap();
    let mut kinds = std::collections::BTreeSet::new();
    for _ in 0..300 {
        click(&mut app, "forward");
        app.advance(1.0);
        let (words, moment) = (said(&app), training(&app).moments.back().unwrap());
        let Some(made) = &moment.made else {
            assert!(words.contains("is off the board"));
            continue;
        };
        let choice = made.chosen.as_ref().unwrap().1;
        assert_eq!(words.contains("This is exploration"), choice.is_exploration);
        assert_eq!(words.contains("It crashes"), made.has_crashed);

        let page = app.view();
        let rows = elements(&page).into_iter().filter(|it| it.tag == "tr").skip(1);
        let rows = Vec::from_iter(rows.map(|it| {
            Vec::from_iter(
                number
                    .find_iter(&crate::common::page::words(&it.clone().into()))
                    .map(|it| figure(it.as_str())),
            )
        }));
        let (values, features) = rows.split_last().unwrap();
        let error = figure(&error_sum.captures(&words).unwrap()[1]);
        for action in 0..3 {
            assert!(
                (features.iter().map(|row| row[0] * row[1 + action]).sum::<f64>() - values[action])
                    .abs()
                    < 0.03
            );
        }
        assert!(
            features
                .iter()
                .all(|row| (row[0] + 0.02 * error * row[1 + choice.action] - row[4]).abs() < 0.002)
        );
        let is_best = values.iter().all(|&it| it <= values[choice.action]);
        assert!(is_best || words.contains("has a higher Q-value"));
        kinds.insert((choice.is_exploration, is_best, made.has_crashed));
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
}

#[test]
fn the_trained_snake_is_watched_played_against_and_measured_on_unseen_seeds() {
    let mut window = after(3);
    let learnt = training(&window.app).learnt.clone();
    let setup = snake(&window.click("watch").app).setup().clone();
    assert_eq!((&**setup.player_learnt().unwrap(), setup.seed), (&learnt, 1001));
    assert!(
        said(&window.with(|app| app.update(Action::Suspend)).app).contains("learnt in 3 matches")
    );

    let shown = snake(&window.back().click("play-against").reload().app).clone();
    assert!(shown.has_human() && shown.setup().learnt.as_deref() == Some(&learnt));

    let results = experiment(&window.back().click("measure-learnt").finish().app).results().clone();
    assert_eq!((results.rows().len(), results.experiment.seeds.clone()), (2, 1001..=1100));
    assert!(!said(&window.app).contains("Edit"), "weights have no editor");
    assert_eq!(training(&window.back().app).learnt, learnt);
}

#[test]
fn a_figure_in_a_lesson_saves_no_work() {
    let mut window = Window::open(&format!("?{SHORT}&matches=1&panels=scores,tab,controls"));
    assert_eq!(training(&window.click("Train").finish().app).learnt.scores.len(), 1);
    assert_eq!(saved(&window), []);
}
