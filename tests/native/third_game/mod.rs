//! A third game gets the timeline, links, experiments and assignments, and brings an inspector tab and a
//! measure of its own. All of that comes from its own folder, and one line of the registry.

mod game;
mod view;

use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use vivarium::base::language::Lang;
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::sim::program::NoPrograms;
use vivarium::tools::assignments::{Assignment, Grading, report};
use vivarium::ui::shell::Snippet;
use vivarium::ui::{App, Registry};

use crate::common::page::*;

fn registry_with_race() -> Registry {
    let mut features = vivarium::registry::features();
    features.push(view::feature());
    Registry::new(features)
}

fn open_with_race(query: &str) -> App {
    App::new(Rc::new(registry_with_race()), host(), Settings::from_query(query))
}

/// Rolls the race's die without the game, and returns every roll up to the end of the track.
fn rolls(seed: u32, track: u32) -> Vec<u32> {
    let (mut die, mut rolls) = (Random::new(seed, Stream::World), Vec::new());
    while rolls.iter().sum::<u32>() < track {
        rolls.push(1 + die.below(3) as u32);
    }
    rolls
}

fn stumbles(seed: u32, track: u32) -> usize {
    rolls(seed, track).into_iter().filter(|&roll| roll == 1).count()
}

#[test]
fn it_has_a_tab_and_a_timeline() {
    let mut app = open_with_race("");
    click(&mut app, "race");
    press(&mut app, &["PageDown"; 3]);
    let at_3 = checksum(&app);
    press(&mut app, &[" "]);
    wait(&mut app, 30.0, 10.0);
    assert_eq!(app.state(), "over");
    enter(&mut app, "timeline", "3");
    assert_eq!((tick(&app), checksum(&app)), (3, at_3));
}

#[test]
fn its_moments_travel_in_links() {
    let mut app = open_with_race("game=race&seed=4&track=30&tick=5");
    click(&mut app, "Share");
    let link = app.share().snippet(Snippet::Link);
    let opened = open_with_race(link.split_once('#').unwrap().1);
    assert!(link.contains("replay=z."), "{link}");
    assert_eq!((tick(&opened), checksum(&opened)), (5, checksum(&app)));
    assert_eq!(open_with_race("game=race&track=0").state(), "error");
}

#[test]
fn it_can_be_measured() {
    let mut app =
        open_with_race("compare=game=race,track=10;game=race,track=40&seeds=1..30&autoplay");
    app.advance(1.0);
    let longer = &experiment(&app).results().rows()[1];
    assert!(
        longer.matches == 30 && longer.score_difference.unwrap().interval.unwrap()[0] > 5.0,
        "{longer:?}"
    );
}

#[test]
fn its_own_tab_is_stepped_and_travels_in_links_with_its_own_setting() {
    let mut app = open_with_race("game=race&seed=4&tick=3");
    click(&mut app, "The die");
    for control in ["count", "count", "guess-2"] {
        click(&mut app, control);
    }
    let roll = rolls(4, 20)[3];
    let expected = format!("The next roll is {roll}. Counted 2. Is it 2? {}", roll == 2);
    let address = app.address().unwrap().to_link();
    for app in [app, open_with_race(&address)] {
        assert!(said(&app).contains(&expected), "{address}: {}", said(&app));
        assert_eq!(tick(&app), 3);
    }
    assert_eq!(open("inspect=die").state(), "error", "no shipped game has that tab");
}

#[test]
fn its_own_measure_is_a_column_of_an_experiment() {
    let mut app = open_with_race("compare=game=race,track=40&seeds=7..8&autoplay");
    app.advance(1.0);
    let results = experiment(&app).results();
    let line = |seed| {
        format!(
            "custom,game=race track=40,game=race track=40,,{seed},,{},,{}",
            rolls(seed, 40).len(),
            stumbles(seed, 40)
        )
    };
    let heading = "experiment,condition,baseline,tree,seed,won,score,crashes,stumbles".into();
    assert_eq!(Vec::from_iter(results.to_csv().lines()), [heading, line(7), line(8)]);
    let mean = (stumbles(7, 40) + stumbles(8, 40)) as f64 / 2.0;
    assert_eq!(results.rows()[0].estimate("stumbles").unwrap().mean, mean);
}

fn assignment_on(settings: &str, measure: &str) -> Result<Assignment, String> {
    let file = format!(
        "title = 'Run'\n[[part]]\nname = 'run'\nhand_in = 'tree'\n[[part.check]]\nname = 'Steady'\n\
         settings = '{settings}'\nseeds = '1..4'\nmeasure = '{measure}'\nzero_at = 20\nfull_at = 0\npoints = 20"
    );
    Assignment::read(&file, &registry_with_race().games).map_err(|fault| Lang::En.say(&fault))
}

#[test]
fn an_assignment_grades_its_own_measure_and_not_the_score() {
    let assignment = Arc::new(assignment_on("game=race track=40", "stumbles").unwrap());
    let part = &assignment.parts[0];
    let work = part.work("<root><BehaviorTree ID='Run'><AlwaysSuccess/></BehaviorTree></root>");
    let mut grading = Grading::new(assignment.clone(), 0, work, None);
    while grading.step(&NoPrograms) != Poll::Ready(true) {}
    let mean = (1..=4).map(|seed| stumbles(seed, 40)).sum::<usize>() as f64 / 4.0;
    assert_eq!(grading.points(), Some(20.0 - mean));
    let finding = report::finding(Lang::En, &part.checks[0], &grading.outcomes[0]);
    let interval = "The 95% interval is 3.91 to 13.09, so on many other seeds it would probably earn 6.91 to 16.09 points.";
    assert_eq!(finding, Some(format!("Stumbles: {mean} on average. {interval}")));
}

#[test]
fn a_measure_is_refused_for_a_game_that_does_not_take_it() {
    let refusal = |settings, measure| assignment_on(settings, measure).err().unwrap();
    assert!(refusal("game=race", "crashes").contains("score or stumbles"));
    assert!(refusal("game=snake", "stumbles").contains("score, win_rate or crashes"));
}
