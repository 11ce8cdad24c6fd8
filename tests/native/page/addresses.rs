//! Every address in the README and the docs opens, and does what the text beside it says.

use std::collections::BTreeSet;
use std::path::PathBuf;

use regex::Regex;
use vivarium::base::geometry::Cell;
use vivarium::ui::Theme;
use vivarium::ui::match_screen::{MatchMessage, ShownMatch};

use crate::common::class::{ASSIGNMENT, tree, zipped};
use crate::common::page::*;
use crate::common::window::{STORAGE, Window};

#[track_caller]
fn says(window: &Window, words: &[&str]) {
    let page = said(&window.app);
    words.iter().for_each(|words| assert!(page.contains(words), "no “{words}” in: {page}"));
}

fn overlays(window: &Window) -> &[&str] {
    &snake_screen(&window.app).options.overlays
}

fn drop_class(window: &mut Window) -> &mut Window {
    let class = zipped([("ada/eat.xml", tree(1)), ("bob/eat.xml", tree(9))]);
    window
        .with(|app| open_file(app, "hw.toml", ASSIGNMENT))
        .with(|app| open_file(app, "class.zip", class))
}

fn runs_python(window: &mut Window) {
    assert_eq!(window.click("try").finish().app.state(), "over");
    assert!(window.sandboxes.opened > 0);
}

fn plays_the_whole_game(window: &mut Window) {
    assert_eq!(window.press(&[" "]).finish().app.state(), "over");
}

type Promise = (&'static str, fn(&mut Window));

const PROMISES: &[Promise] = &[
    ("?player=nearest&overlay=blocked,paths&autoplay", |it| {
        assert!(overlays(it) == ["blocked", "paths"] && tick(&it.finish().app) == 360)
    }),
    ("?scene=figure-4.4", |it| {
        says(
            it.click("Why").with(|app| app.update(MatchMessage::Select(3).into())),
            &["would have taken the gold", "Blue claimed it"],
        );
        let (before, silver) = (
            snake(&it.app).thoughts()[3].path.clone(),
            *snake(&it.app).thoughts()[3].path.last().unwrap(),
        );
        it.with(|app| drag(app, silver, Cell::new(0, 0)));
        assert_ne!(snake(&it.app).thoughts()[3].path, before);
    }),
    ("?game=challenges", |it| {
        let count = |game| {
            controls(&it.app)
                .iter()
                .filter(|it| it.attribute("name").is_some_and(|it| it.starts_with(game)))
                .count()
        };
        assert_eq!((count("snake."), count("hex.")), (18, vivarium::games::hex::LEVEL_NAMES.len()));
    }),
    ("?edit=scene", |it| {
        let before = it.app.pictures();
        it.with(|app| tap(app, Cell::new(9, 9)));
        assert!(
            it.app.pictures() != before
                && !snake(&follower(&it.click("Share").app))
                    .game()
                    .world()
                    .is_floor(Cell::new(9, 9))
        );
    }),
    ("?seed=3&tick=60&agent=green&inspect=why", |it| {
        says(it, &["Green", "A* expanded"]);
        it.enter("timeline", "40")
            .click("Fork the match here")
            .enter("messages", "off")
            .click("See both");
        says(
            it.press(&[" "]).finish(),
            &["From tick 40, the fork differs", "This time the team did"],
        );
    }),
    ("?level=chain&overlay=paths,plates", |it| {
        says(
            it.click("Messages"),
            &["B must hold the plate", "for A", "C must hold the plate", "for B"],
        );
        plays_the_whole_game(it);
    }),
    ("?game=search&versus=dijkstra", |it| {
        let expanded = |it: &Window| [0, 1].map(|search| lab(&it.app).solutions[search].expanded);
        let before = expanded(it);
        assert!(before[0] < before[1] && length(&it.app, 0) == length(&it.app, 1));
        assert_ne!(expanded(it.with(|app| drag(app, Cell::new(0, 0), Cell::new(0, 8)))), before);
    }),
    ("?scene=hearsay&tick=8&agent=blue&inspect=beliefs", |it| {
        says(it, &["False: it is gone", "The belief behind its move", "Yellow told Blue"])
    }),
    ("?edit=program", |it| {
        runs_python(it);
        says(it.enter("timeline", "7"), &["Tick 7", "Yellow says: “I am going for"]);
    }),
    ("?edit=tree", |it| {
        it.with(|app| type_tree(app, "<StealFood/>")).click("try");
        assert!(
            snake(&it.app).has_human()
                && snake(&it.app).setup().team_tree().source.contains("StealFood")
        );
        it.back().click("measure").enter("seeds", "1..2").click("run");
        says(it.finish(), &["your tree", "Expert team", "10 of 10 matches"]);
    }),
    ("?experiment=cooperation", |it| {
        says(
            it.enter("seeds", "1..2").click("run").finish(),
            &["Do messages help?", "95%", "28 of 28 matches"],
        )
    }),
    ("?game=lessons", |it| {
        assert_eq!(texts_of(&it.app, "chapter").len(), 10);
        it.click("lesson-astar");
        ["open-figure", "open-code", "option-2-0"]
            .iter()
            .for_each(|name| _ = control(&it.app, name));
    }),
    ("?graph=exercise-1&quiz", |it| {
        says(it.click("guess-A"), &["Which node is expanded next?", "right out of 1"])
    }),
    ("?game=coursework", |it| {
        assert_eq!(texts_of(&it.app, "tile").len(), 8 + 5);
        assert_eq!(it.click("mark").app.place().unwrap().tab, "mark");
        assert_eq!(it.back().click("tournament").app.place().unwrap().tab, "tournament");
    }),
    ("?lang=fr&theme=projector", |it| {
        assert!(said(&it.app).contains("Jouer") && it.app.page.theme() == Theme::Projector)
    }),
    ("?game=mark", |it| says(drop_class(it).finish(), &["ada", "bob", "2 students", "out of 10"])),
    ("?game=tournament", |it| says(drop_class(it).enter("seeds", "1").finish(), &["ada", "bob"])),
    ("?game=plan", |it| says(it, &["Week 1", "Reading", "Demonstration", "Lab", "Homework"])),
    ("?edit=chapter", |it| says(it.click("try"), &["My chapter", "Question 1"])),
    ("?lesson=search", |it| says(it, &["Breadth-first", "Print"])),
    ("?lesson=fog", |it| {
        assert!(controls(&it.app).iter().any(|it| it.attribute("name") == Some("open-figure")))
    }),
    ("?assignment=trees", |it| says(it, &["Check my work", "Hand in"])),
    ("?edit=level", |it| says(it.click("generate").click("expert").finish(), &["Won in"])),
    ("?game=hex&edit=tree", |it| assert_eq!(trees(&it.app).game().name(), "hex")),
    ("?speed=2", |it| assert_eq!(snake_screen(&it.app).options.speed.0, 2.0)),
    ("?overlay=blocked", |it| assert_eq!(overlays(it), ["blocked"])),
    ("?seed=7", |it| {
        assert_eq!(
            (snake(&it.app).setup().seed, snake(&Window::open("#seed=7").app).setup().seed),
            (7, 7)
        )
    }),
    ("?scene=trap", |it| assert_eq!(snake(&it.app).scene().unwrap().name, Some("trap"))),
    ("?game=experiments", |it| says(it, &["Which strategy earns the most points?", "Your own"])),
    ("?game=hex", plays_the_whole_game),
    ("?edit=program&role=player", |it| {
        runs_python(it);
        assert_eq!(value_of(&it.app, "role"), "player");
    }),
    ("?game=hex&edit=program", runs_python),
    ("?game=search&edit=program", |it| {
        says(it.click("try").finish(), &["Your search", "a shortest"])
    }),
    ("?edit=rules", |it| {
        says(it.enter("tick", "1").enter("source", "want(9,9,1)."), &["1 rule", "want(9,9,1)"])
    }),
    ("?game=search", |it| says(it.click("Steps"), &["Open:", "close the lowest f"])),
    ("?board=swamp&algorithm=bfs", |it| {
        says(it, &["This algorithm can miss the shortest path", "Here its path costs"])
    }),
    ("?board=rooms&algorithm=jps&versus=astar", |it| {
        assert!(lab(&it.app).solutions[0].expanded < lab(&it.app).solutions[1].expanded);
        assert!((length(&it.app, 0).unwrap() - length(&it.app, 1).unwrap()).abs() < 1e-9);
    }),
    ("?board=small&quiz", |it| {
        says(it.with(tap_next_expansion), &["Right:", "has the lowest f"]);
    }),
    ("?board=..@./.9..", |it| assert_eq!(lab(&it.app).terrain.board.write().trim(), "..#.\n.9..")),
    ("?game=game-tree", |it| {
        says(it.enter("gametree", "max A: 1 B\nmin B: 0 5"), &["visited 4 of the 5 nodes"])
    }),
    ("?gametree=exercise-1&quiz", |it| says(it.click("check-guess"), &["1 right out of 1"])),
    ("?game=game-tree&edit=program", |it| {
        says(it.click("try").finish(), &["Your search returns the value"])
    }),
    ("?snakes=2&size=12&team=minimax", plays_the_whole_game),
    ("?snakes=2&size=12&player=nearest&team=minimax&seed=4&tick=36&inspect=look-ahead", |it| {
        says(it, &["replies", "Evaluation"])
    }),
    ("?game=mdp", |it| says(it.enter("world", "noise 0\nS . +1"), &["the start is worth 0.81"])),
    ("?world=book&tick=2&cell=2,0", |it| says(it, &["The highest is 0.785"])),
    ("?world=book&quiz", |it| {
        says(it.enter("guess", "0.72").click("check-guess"), &["1 right out of 1"])
    }),
    ("?world=cliff&algorithm=q-learning&versus=sarsa&show=policy", |it| {
        assert_eq!(it.app.pictures().len(), 3)
    }),
    ("?game=mdp&edit=program", |it| {
        says(it.click("try").finish(), &["The first difference is in sweep 2"])
    }),
    ("?game=train", |it| says(it.enter("matches", "1").click("train").finish(), &["Train more"])),
    ("?game=train&edit=program", |it| {
        says(it.enter("matches", "1").click("try").finish(), &["Train more"])
    }),
    ("?team=learner", plays_the_whole_game),
    ("?game=graph", |it| says(it.enter("graph", "S - A 1\nA > G 2.5"), &["S–A–G costs 3.5"])),
];

fn manual() -> Vec<PathBuf> {
    let docs = walkdir::WalkDir::new("docs").into_iter().map(|it| it.unwrap().into_path());
    docs.chain(["README.md".into()])
        .filter(|it| it.extension().is_some_and(|it| it == "md"))
        .collect()
}

/// Finds the addresses in the README and the docs. One with a placeholder in capitals is not an address.
fn documented() -> BTreeSet<String> {
    let text =
        String::from_iter(manual().into_iter().map(|it| std::fs::read_to_string(it).unwrap()));
    let address = Regex::new(r#"\?[a-z]+=[^`")\s]*"#).unwrap();
    address
        .find_iter(&text)
        .map(|it| it.as_str().to_owned())
        .filter(|it| !it.contains(char::is_uppercase))
        .collect()
}

#[test]
fn every_documented_address_does_what_its_text_says() {
    // An address that an earlier release showed must keep working, so the list may be the longer.
    let is_unchecked = |address: &String| PROMISES.iter().all(|it| it.0 != address);
    assert_eq!(Vec::from_iter(documented().into_iter().filter(is_unchecked)), [""; 0]);
    let is_broken = |(address, promise): &&Promise| {
        STORAGE.take();
        crate::common::vault::VAULT.take();
        std::panic::catch_unwind(|| promise(&mut Window::open(address))).is_err()
    };
    assert_eq!(Vec::from_iter(PROMISES.iter().filter(is_broken).map(|it| it.0)), [""; 0]);
}

#[test]
fn every_link_in_the_docs_leads_to_a_file_and_a_heading_that_exist() {
    let link = Regex::new(r"\]\(([\w./-]*)(?:#([\w-]+))?\)").unwrap();
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|sign: char| !sign.is_alphanumeric() && sign != '-', "")
    };
    for page in manual().into_iter().chain(["CHANGELOG.md".into()]) {
        for found in link.captures_iter(&std::fs::read_to_string(&page).unwrap()) {
            let target =
                if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_heading = |wanted: regex::Match| {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted.as_str())
            };
            assert!(
                target.exists() && found.get(2).is_none_or(has_heading),
                "{page:?}: {}",
                &found[0]
            );
        }
    }
}
