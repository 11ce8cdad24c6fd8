//! A seeded walk over every screen, by the controls that each shows, with Back, reload and a second tab.
//!
//! A new screen joins in once it can be reached from one of [`STARTS`].

use std::collections::BTreeSet;
use std::sync::Arc;
use vivarium::base::settings::Settings;
use vivarium::games::hex::editor::LevelEditor;
use vivarium::games::hex::rules::Level;
use vivarium::tools::trees::TreeEditor;
use vivarium::ui::saved_work::Library;

use rayon::prelude::*;
use vivarium::base::geometry::Point;
use vivarium::base::named::Named;
use vivarium::base::random::{Random, Stream};
use vivarium::games::hex::screen::HexView;
use vivarium::games::snake::editor::SceneEditor;
use vivarium::games::snake::reasoning::{RulesText, editor::RulesEditor};
use vivarium::games::snake::screen::SnakeView;
use vivarium::sim::replay::Recordable;
use vivarium::sim::{Configurable, Game};
use vivarium::tools::code::CodeEditor;
use vivarium::tools::experiments::ExperimentScreen;
use vivarium::ui::editor::Editable;
use vivarium::ui::match_screen::MatchMessage;
use vivarium::ui::match_screen::{MatchControls, MatchScreen, MatchView};
use vivarium::ui::{Action, App, Dialog, Element, Handler, Place, Scope, Screen};

use crate::common::page::*;
use crate::common::window::{STORAGE, Window, storage};

const WALKS: u32 = 96;
const STEPS: usize = 60;

/// A downloaded file's attributes, and an address.
const STARTS: &[(&str, &str)] = &[
    ("", ""),
    ("", "?seed=3&tick=358"),
    ("", "?scene=figure-4.4&inspect=search"),
    ("", "?level=chain&tick=2"),
    ("", "?seed=3&ticks=20&tick=20"),
    ("", "?level=helper&team=human"),
    ("", "?edit=level&level=fog"),
    ("", "?edit=tree&team=nearest"),
    ("", "?board=small&quiz"),
    ("", "?compare=ticks=5;ticks=6&seeds=1..2"),
    ("", "?lesson=fog"),
    ("", "?edit=scene&scene=rooms"),
    ("", "?scene=box-it-in&ticks=6"),
    ("", "?game=challenges"),
    ("", "?scene=hearsay&tick=5&inspect=beliefs"),
    ("", "?edit=rules&tick=3"),
    ("", "?edit=program&ticks=8"),
    ("", "?game=hex&edit=program"),
    ("", "?board=small&edit=program"),
    ("", "?assignment=trees&part=share"),
    ("", "?game=coursework"),
    ("", "?game=graph"),
    ("", "?graph=exercise-2&quiz"),
    ("", "?seed=3&tick=4&inspect=tree&step=2"),
    ("", "?lesson=search"),
    ("", "?game=mark"),
    ("", "?game=tournament"),
    ("team=nearest", ""),
    ("edit=tree&tree=<root><BehaviorTree><Isolate/></BehaviorTree></root>", ""),
];

const KEYS: &[&str] =
    &[" ", "PageDown", "PageDown", "PageUp", "ArrowUp", "ArrowLeft", "Enter", "Escape", "o", "f"];
const TYPED: &[&str] = &["", "1", "2", "9", "12", "30", "-1", "x", "1..2", "team=nearest ticks=5"];

struct Walk {
    window: Window,
    random: Random,
    other_tab: Window,
    /// Every edited text that has not been edited further, nor deleted.
    owed: BTreeSet<String>,
    /// The level of the match that the level editor was opened from, while nothing has changed it.
    level_left: Option<Arc<Level>>,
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
        other_tab: Window::on_file(attributes, address),
        owed: BTreeSet::new(),
        level_left: None,
        random: Random::new(seed, Stream::World),
        log,
    };
    let step = |_| {
        let before = (
            edited_text(&walk.window.app),
            screen::<MatchScreen<HexView>>(&walk.window.app)
                .map(|it| it.current.setup().level.clone()),
        );
        let deed = walk.act();
        walk.check_work(before.0.clone(), &deed);
        walk.check_way_back(before, &deed);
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

    /// Returns what it did.
    fn act(&mut self) -> String {
        match self.random.below(24) {
            0 => _ = self.note("Back").back(),
            1 => _ = self.note("Forward").forward(),
            2 => _ = self.note("reload").reload(),
            3 => self.leave_and_return(),
            4 => _ = self.note("wait").with(|app| wait(app, 1.0, 4.0)),
            5 | 6 => {
                let name = self.random.pick(KEYS).unwrap();
                let action = self.window.app.action_of_key(key(name));
                self.note(format!("key {name:?}"))
                    .with(|app| action.into_iter().for_each(|it| app.update(it)));
            }
            7..=9 => self.touch_board(),
            13 if screen::<MatchScreen<HexView>>(&self.window.app).is_some() => {
                self.open_and_close_editor()
            }
            10 => self.other_tab = self.note("duplicate").duplicate(),
            11 | 12 => {
                std::mem::swap(&mut self.window, &mut self.other_tab);
                self.note("other tab");
            }
            _ => self.use_a_control(),
        }
        self.log.last().unwrap().clone()
    }

    /// Whatever was edited can be got back, from a window that has seen none of it.
    fn check_work(&mut self, before: Option<(Place, String)>, deed: &str) {
        let opens_other_work =
            ["Back", "Forward", "reload", "other tab", "from", "generate", "open-"]
                .iter()
                .any(|it| deed.starts_with(it))
                || (deed.starts_with("seed") && screen::<LevelEditor>(&self.window.app).is_some());
        if let Some(((left, before), (place, after))) = before.zip(edited_text(&self.window.app))
            && left == place
            && before != after
            && !opens_other_work
        {
            self.owed.remove(&before);
            self.owed.insert(after);
        }
        let works = Library::new(storage()).works();
        let is_kept = |text: &String| works.iter().any(|work| work.has_been(text));
        if deed.starts_with("delete") {
            self.owed.retain(is_kept);
        }
        assert_eq!(self.owed.iter().find(|text| !is_kept(text)), None, "this work is lost");
    }

    fn check_way_back(
        &mut self,
        (text, level): (Option<(Place, String)>, Option<Arc<Level>>),
        deed: &str,
    ) {
        let app = &self.window.app;
        if deed.starts_with("edit-level") && level.is_some() {
            self.level_left = level.filter(|level| levels(app).level().floors == level.floors);
        } else if let Some(level) = self.level_left.take() {
            if deed.starts_with("close") && screen::<LevelEditor>(app).is_none() {
                assert_eq!(
                    hex(app).setup().level.floors,
                    level.floors,
                    "closing the editor leads to another level"
                );
            } else if edited_text(app) == text && !["other tab", "Back", "Forward"].contains(&deed)
            {
                self.level_left = Some(level);
            }
        }
    }

    fn touch_board(&mut self) {
        let app = &self.window.app;
        let Some(board) = app.pictures().pop().filter(|_| app.page.dialog.is_none()) else {
            return self.use_a_control();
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
                || [
                    "close",
                    "lab",
                    "scene",
                    "team",
                    "nearest",
                    "edit-level",
                    "my-work",
                    "stage",
                    "edit-scene",
                    "moment",
                    "from",
                    "remove",
                    "try",
                ]
                .contains(&it.attribute("name").unwrap_or_default())
        };
        if self.random.chance(35) && controls.iter().any(is_weighty) {
            controls.retain(is_weighty);
        }
        let control = controls.swap_remove(self.random.below(controls.len()));
        let label = ["name", "aria-label"]
            .iter()
            .find_map(|key| control.attribute(key))
            .map_or_else(|| words(&control.clone().into()), String::from);
        let options = Vec::from_iter(
            control.children.iter().filter_map(|it| it.as_element()?.attribute("value")),
        );
        let value =
            self.random.pick(if control.tag == "select" { &options } else { TYPED }).unwrap();
        // The clock stands still here, and a whole check would take most of a minute.
        if ["check", "check-all"].contains(&&label[..]) {
            self.note("nothing");
            return;
        }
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
            "Play again" | "Another match" => assert_eq!(tick(app), 0),
            "scene"
                if (value.starts_with("figure") || value == "trap") && notice(app).is_empty() =>
            {
                assert_eq!(snake(app).setup().team.name(), "thesis")
            }
            _ => {}
        }
    }

    /// By chance, a walk would seldom do just this.
    fn open_and_close_editor(&mut self) {
        let floors = |window: &Window| hex(&window.app).setup().level.floors.clone();
        let window = self.note("to the level editor and back");
        let before = floors(window);
        window.with(|app| app.update(MatchMessage::Edit("level").into())).click("close");
        assert_eq!(floors(window), before, "closing the editor leads to another level");
    }

    fn leave_and_return(&mut self) {
        let (registry, here) =
            (registry(), registry().heading_of(self.window.app.place().unwrap().tab));
        let others = Vec::from_iter(
            registry
                .tabs()
                .filter(|tab| tab.under.is_none() && tab.name != here)
                .map(|tab| tab.name),
        );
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
        // The other tab may have chosen another language, in which shipped rules have other comments.
        if app.readout().play.is_running() || reopened.page.lang() != app.page.lang() {
            return;
        }
        let settings = |app: &App| {
            app.screen().unwrap().shared(Scope::Settings).without(&["autoplay"]).packed()
        };
        // The other tab may have gone on with this work, or deleted it.
        let work = Settings::from_query(self.window.address())
            .get("work")
            .map(|id| app.page.library.get(id));
        if work.flatten().is_some_and(|work| {
            Some(&work.latest().text) != edited_text(app).map(|it| it.1).as_ref()
        }) {
            return;
        }
        // Where there is work to run, a reload keeps the work. Its match or search comes back with Run.
        if screen::<CodeEditor>(app).is_some()
            || screen::<vivarium::tools::lab::screen::Lab>(app).is_some_and(|it| it.own.is_some())
            || screen::<vivarium::tools::assignments::Desk>(app).is_some()
        {
            return assert_eq!(
                settings(&reopened).without(&["overlay"]),
                settings(app).without(&["overlay"])
            );
        }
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

fn edited_text(app: &App) -> Option<(Place, String)> {
    let tree = screen::<TreeEditor>(app).map(|editor| editor.text.clone());
    let scene = screen::<SceneEditor>(app).map(|editor| editor.scene().write());
    let rules = screen::<RulesEditor>(app).map(|editor| RulesText(editor.text().into()).write());
    let code = screen::<CodeEditor>(app)
        .and_then(|editor| Some(editor.shared(Scope::Editor).file("program").ok()??.into()));
    app.place().zip(
        tree.or(scene)
            .or(rules)
            .or(code)
            .or_else(|| Some(screen::<LevelEditor>(app)?.level().write())),
    )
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
            && (name, value) != ("scene", "own")
        {
            assert_eq!(Some(value), running.get(name), "Settings shows another {name}");
        }
    }
    let shared = V::Game::read_setup(&screen.shared(Scope::Settings), 0, true).unwrap();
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
