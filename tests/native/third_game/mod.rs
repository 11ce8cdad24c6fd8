//! A third game gets the timeline, links and experiments from its own folder, and one line of
//! the registry.

mod race;

use std::rc::Rc;

use vivarium::base::settings::Settings;
use vivarium::ui::shell::Snippet;
use vivarium::ui::{App, Registry};

use crate::common::page::*;

fn open_with_race(query: &str) -> App {
    let mut features = vivarium::registry::features();
    features.push(race::feature());
    App::new(Rc::new(Registry::new(features)), host(), Settings::from_query(query))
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
    let longer = &experiment(&app).results.rows()[1];
    assert!(
        longer.matches == 30 && longer.score_difference.unwrap().interval.unwrap()[0] > 5.0,
        "{longer:?}"
    );
}
