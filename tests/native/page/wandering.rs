//! A seeded walk over every screen, by the controls that each shows, with Back and reload.
//!
//! A new screen joins in once it can be reached from one of [`STARTS`].

use std::collections::BTreeSet;

use rayon::prelude::*;
use vivarium::base::geometry::Point;
use vivarium::base::named::Named;
use vivarium::base::random::{Random, Stream};
use vivarium::games::hex::screen::HexView;
use vivarium::games::snake::screen::SnakeView;
use vivarium::sim::replay::Recordable;
use vivarium::sim::{Configurable, Game};
use vivarium::tools::experiments::ExperimentScreen;
use vivarium::ui::match_screen::{MatchControls, MatchScreen, MatchView};
use vivarium::ui::{Action, App, Dialog, Element, Handler, Screen};

use crate::common::page::*;
use crate::common::window::{STORAGE, Window};

const WALKS: u32 = 96;
const STEPS: usize = 60;

/// A downloaded file's attributes, and an address.
const STARTS: &[(&str, &str)] = &[
    ("", ""),
    ("", "?seed=3&tick=358"),
    ("", "?scene=figure-4.4&inspect=search"),
    ("", "?level=chain&tick=2"),
    ("", "?level=helper&team=human"),
    ("", "?edit=level&level=fog"),
    ("", "?edit=tree&team=nearest"),
    ("", "?board=small&quiz"),
    ("", "?compare=ticks=5;ticks=6&seeds=1..2"),
    ("", "?lesson=fog"),
    ("team=nearest", ""),
    ("edit=tree&tree=<root><BehaviorTree><Isolate/></BehaviorTree></root>", ""),
];

const KEYS: &[&str] =
    &[" ", "PageDown", "PageDown", "PageUp", "ArrowUp", "ArrowLeft", "Enter", "Escape", "o", "f"];
const TYPED: &[&str] = &["", "1", "2", "9", "12", "30", "-1", "x", "1..2", "team=nearest ticks=5"];

struct Walk {
    window: Window,
    random: Random,
    /// What was done, for the message of a failure.
    log: Vec<String>,
}

impl Drop for Walk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\nat {}", self.log.join("; "), self.window.address());
        }
    }
}

#[test]
fn wherever_a_person_wanders_the_page_agrees_with_itself() {
    let walks = std::env::var("VIVARIUM_WALKS").map_or(WALKS, |count| count.parse().unwrap());
    let outcomes: Vec<_> = (0..walks)
        .into_par_iter()
        .map(|seed| std::panic::catch_unwind(|| walk(seed)).ok())
        .collect();
    assert_eq!(outcomes.iter().filter(|it| it.is_none()).count(), 0, "walks failed");
    let visited: BTreeSet<_> = outcomes.into_iter().flatten().flatten().collect();
    let registry = registry();
    for tab in registry.tabs().map(|tab| tab.name) {
        for editor in registry.editors(tab).iter().map(|it| Some(it.key)).chain([None]) {
            assert!(visited.contains(&(tab, editor)), "no walk reached {tab} {editor:?}");
        }
    }
}

fn walk(seed: u32) -> Vec<(&'static str, Option<&'static str>)> {
    STORAGE.take();
    let (attributes, address) = STARTS[seed as usize % STARTS.len()];
    let log = vec![format!("walk {seed}: [{attributes}] {address}")];
    let mut walk = Walk {
        window: Window::on_file(attributes, address),
        random: Random::new(seed, Stream::World),
        log,
    };
    let step = |_| {
        walk.act();
        let place = walk.window.app.place().expect("the game can start");
        walk.check_address();
        walk.check_share();
        check_match::<SnakeView>(&walk.window.app);
        check_match::<HexView>(&walk.window.app);
        (place.tab, place.editor)
    };
    (0..STEPS).map(step).collect()
}

impl Walk {
    fn note(&mut self, deed: impl Into<String>) -> &mut Window {
        self.log.push(deed.into());
        &mut self.window
    }

    fn act(&mut self) {
        match self.random.below(20) {
            0 => _ = self.note("Back").back(),
            1 => _ = self.note("Forward").forward(),
            2 => _ = self.note("reload").reload(),
            3 => self.leave_and_return(),
            4 => _ = self.note("wait").with(|app| wait(app, 1.0, 4.0)),
            5 | 6 => {
                let name = self.random.pick(KEYS).unwrap();
                if let Some(action) = self.window.app.action_of_key(key(name)) {
                    self.note(format!("key {name:?}")).with(|app| app.update(action));
                }
            }
            7 | 8 => self.touch_board(),
            _ => self.use_a_control(),
        }
    }

    fn touch_board(&mut self) {
        let app = &self.window.app;
        let Some(board) = app.pictures().pop().filter(|_| app.page.dialog.is_none()) else {
            return;
        };
        let mut share = || self.random.below(100) as f64 / 100.0;
        let [from, to] = [(); 2]
            .map(|()| board.top_left + Point::new(board.size.x * share(), board.size.y * share()));
        self.note(format!("stroke {from:?} {to:?}")).with(|app| stroke(app, from, to));
    }

    /// The header's tabs are few among many controls, and would be chosen too seldom.
    fn use_a_control(&mut self) {
        let mut controls = controls(&self.window.app);
        let is_weighty = |it: &Element| {
            ["Settings", "Fork", "Play again", "Keep"]
                .iter()
                .any(|word| it.attribute("aria-label").is_some_and(|label| label.starts_with(word)))
                || ["close", "lab", "scene", "team", "nearest", "edit-level"]
                    .contains(&it.attribute("name").unwrap_or_default())
        };
        if self.random.chance(35) && controls.iter().any(is_weighty) {
            controls.retain(is_weighty);
        }
        let control = controls.swap_remove(self.random.below(controls.len()));
        let label = ["aria-label", "name"]
            .iter()
            .find_map(|key| control.attribute(key))
            .map_or_else(|| words(&control.clone().into()), String::from);
        let options = Vec::from_iter(
            control.children.iter().filter_map(|it| it.as_element()?.attribute("value")),
        );
        let value =
            self.random.pick(if control.tag == "select" { &options } else { TYPED }).unwrap();
        let action = match control.handler.clone().unwrap() {
            Handler::Click(action) => action,
            Handler::Change(field) | Handler::Input(field) => field.enter(value.into()),
        };
        // The clock stands still here, so a long experiment would be played in a single frame.
        let is_long = |app: &App| {
            screen::<ExperimentScreen>(app).is_some_and(|it| it.results.experiment.trials() > 8)
        };
        self.note(format!("{label} ({value})")).with(|app| {
            app.update(action);
            if is_long(app) {
                app.update(Action::set("seeds", "1"));
                app.update(Action::set("compare", "ticks=5"));
            }
        });
        self.check_promise_of(&label, value);
    }

    fn check_promise_of(&self, label: &str, value: &str) {
        let app = &self.window.app;
        match label {
            "Play again" => assert_eq!(tick(app), 0),
            "scene" if !value.is_empty() && notice(app).is_empty() => {
                assert_eq!(snake(app).setup().team.name(), "thesis")
            }
            _ => {}
        }
    }

    fn leave_and_return(&mut self) {
        let here = self.window.app.place().unwrap().tab;
        let others =
            Vec::from_iter(registry().tabs().map(|tab| tab.name).filter(|&tab| tab != here));
        let (there, is_by_back) = (self.random.pick(&others).unwrap(), self.random.chance(50));
        let window = self.note(format!("to {there} and back, by Back: {is_by_back}"));
        window.with(|app| {
            app.update(Action::Suspend);
            app.page.close_dialog();
            app.update(Action::Notify(None));
        });
        let shown = |app: &App| (app.place(), app.readout(), words(&app.view()));
        let before = shown(&window.app);
        window.with(|app| app.update(Action::Show(there)));
        if is_by_back {
            window.back()
        } else {
            window.with(|app| app.update(Action::Show(here)))
        };
        assert_eq!(shown(&window.app), before);
    }

    /// A match that is running has no one moment, and an experiment's results are played again.
    fn check_address(&self) {
        let (app, reopened) = (&self.window.app, self.window.duplicate().app);
        assert_eq!(reopened.place(), app.place(), "{}", words(&reopened.view()));
        if app.readout().play.is_running() {
            return;
        }
        let settings =
            |app: &App| app.screen().unwrap().shared(false).without(&["autoplay"]).packed();
        assert_eq!(settings(&reopened), settings(app));
        if screen::<ExperimentScreen>(app).is_none() {
            assert_eq!(
                (tick(&reopened), reopened.readout().checksum),
                (tick(app), app.readout().checksum)
            );
            assert_eq!(reopened.pictures().len(), app.pictures().len());
        }
    }

    fn check_share(&self) {
        let app = &self.window.app;
        if app.readout().checksum.is_some() && app.page.dialog == Some(Dialog::Own("settings")) {
            assert_eq!(tick(&follower(app)), 0, "the settings alone are shared from the start");
        }
    }
}

fn check_match<V: MatchView>(app: &App) {
    let Some(screen) = screen::<MatchScreen<V>>(app) else { return };
    // A replay's own record of the set-up is the witness.
    let running = V::Game::save_setup(screen.current.timeline().now().current_setup());
    let dialog = screen.dialog("settings", &app.page).unwrap().1.into();
    for field in elements(&dialog) {
        if let Some((name, value)) =
            field.attribute("name").zip(field.attribute("value").filter(|it| !it.is_empty()))
            && name != "level"
        {
            assert_eq!(Some(value), running.get(name), "Settings shows another {name}");
        }
    }
    let shared = V::Game::read_setup(&screen.shared(false), 0, true).unwrap();
    assert!(shared == *screen.current.setup(), "Share has other settings");
    if elements(&app.view()).iter().any(|it| it.attribute("class") == Some("inspector")) {
        let on_board = screen.on_boards(&app.page).last().unwrap();
        assert_eq!(
            on_board.timeline().now().checksum(),
            checksum(app),
            "the inspector explains another match"
        );
    }
}
