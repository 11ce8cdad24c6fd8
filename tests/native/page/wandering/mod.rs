//! A seeded walk over every screen, by the controls that each shows, with Back, reload and a second tab.
//!
//! A new screen joins in once it can be reached from one of [`STARTS`].

mod checks;
mod deeds;
mod editing;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use vivarium::base::random::{Random, Stream};
use vivarium::games::hex::rules::Level;
use vivarium::games::hex::screen::HexView;
use vivarium::games::snake::screen::SnakeView;
use vivarium::ui::match_screen::{MatchScreen, ShownMatch};

use self::checks::{check_match, edited_text};
use crate::common::class::ASSIGNMENT;
use crate::common::page::*;
use crate::common::window::{STORAGE, Window};
use vivarium::base::settings::Settings;
use vivarium::ui::Place;

const WALKS: u32 = 184;
const STEPS: usize = 60;

/// Stands for the address of an assignment that is quick to check.
const SHORT_ASSIGNMENT: &str = "short";
/// Stands for the address of an assignment whose work is answers.
const QUESTIONS: &str = "questions";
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
    ("", SHORT_ASSIGNMENT),
    ("", "?game=graph"),
    ("", "?game=game-tree&tick=3"),
    ("", "?gametree=exercise-2&quiz"),
    ("", "?game=game-tree&edit=program"),
    (
        "",
        "?snakes=2&size=8&ticks=9&player=mcts&team=minimax&rollouts=20&seed=1&tick=2&inspect=look-ahead",
    ),
    ("", "?world=book&tick=2&cell=2,0"),
    ("", "?world=corridor&algorithm=q-learning&versus=sarsa&episodes=9"),
    ("", "?world=aima-4&quiz"),
    ("", "?game=mdp&edit=program"),
    ("", "?game=train&size=8&ticks=9&matches=2&pace=full"),
    ("", "?game=train&size=8&ticks=9&matches=2&edit=program"),
    ("", "?game=lab"),
    ("", "?game=lessons"),
    ("", "?assignment=search"),
    ("", "?graph=exercise-2&quiz"),
    ("", "?seed=3&tick=4&inspect=tree&step=2"),
    ("", "?lesson=search"),
    ("", "?game=mark"),
    ("", "?edit=chapter"),
    ("", "?game=plan"),
    ("", QUESTIONS),
    ("", "?game=tournament"),
    ("team=nearest", ""),
    ("edit=tree&tree=<root><BehaviorTree><Isolate/></BehaviorTree></root>", ""),
];

struct Walk {
    window: Window,
    /// The address at which both tabs were opened.
    start: String,
    random: Random,
    other_tab: Window,
    /// Each record of a class that was stored before the last change of tab, and whether the other tab wrote it.
    class_records: BTreeMap<String, bool>,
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
    let (visited, deeds): (Vec<Place>, Vec<String>) =
        outcomes.into_iter().flatten().flatten().unzip();
    for deed in editing::DEEDS {
        let count = deeds.iter().filter(|&it| it == deed).count();
        println!("{deed}: {count}");
        assert!(count > 0, "no walk did this: {deed}");
    }
    let registry = registry();
    for tab in registry.tabs().map(|tab| tab.name) {
        for editor in registry.editors(tab).iter().map(|it| Some(it.key)).chain([None]) {
            assert!(visited.contains(&Place { tab, editor }), "no walk reached {tab} {editor:?}");
        }
    }
}

fn walk(seed: u32) -> Vec<(Place, String)> {
    STORAGE.take();
    crate::common::vault::VAULT.take();
    let (attributes, address) = STARTS[seed as usize % STARTS.len()];
    let link = |file| Settings::default().with_file("assignment", file).to_link();
    let address = &match address {
        SHORT_ASSIGNMENT => link(ASSIGNMENT),
        QUESTIONS => link(include_str!("../../../fixtures/v1-chapters/questions.toml")),
        _ => address.into(),
    };
    let log = vec![format!("walk {seed}: [{attributes}] {address}")];
    let mut walk = Walk {
        window: Window::on_file(attributes, address),
        other_tab: Window::on_file(attributes, address),
        start: address.into(),
        class_records: BTreeMap::new(),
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
        (place, deed)
    };
    (0..STEPS).map(step).collect()
}
