//! What each lesson says of its match. The figures are worked out here, and sought in its text.

use itertools::Itertools;
use std::collections::BTreeSet;
use vivarium::ai::tree::Status;
use vivarium::base::geometry::Side;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::games::hex::agents::Interaction;
use vivarium::games::hex::rules::{Barrier, World};
use vivarium::games::hex::rules::{Order, Verb};
use vivarium::games::snake::Setup;
use vivarium::games::snake::agents::strategies::GANG_UP;
use vivarium::games::snake::agents::{Drawback, Message};
use vivarium::games::snake::rules::Event;
use vivarium::sim::Game;
use vivarium::sim::experiment::Row;
use vivarium::tools::experiments::ExperimentMessage;
use vivarium::tools::lessons::Lesson;
use vivarium::ui::match_screen::MatchMessage;
use vivarium::ui::{Action, App};

use crate::common::page::*;

fn article(lesson: Lesson, lang: Lang) -> roxmltree::Document<'static> {
    let file = lesson.file(lang);
    let (start, end) = (file.find("<article>").unwrap(), file.find("</body>").unwrap());
    roxmltree::Document::parse(&file[start..end]).unwrap()
}

fn settings(lesson: Lesson, lang: Lang) -> Settings {
    let article = article(lesson, lang);
    let game = article.descendants().find(|node| node.has_tag_name("vivarium-game")).unwrap();
    game.attributes().fold(Settings::default(), |given, it| given.with(it.name(), it.value()))
}

fn game_of(lesson: Lesson) -> App {
    App::new(registry(), host(), settings(lesson, Lang::En))
}

/// In both languages, these figures come in this order.
#[track_caller]
fn says(lesson: Lesson, figures: &[&dyn ToString]) {
    for &lang in Lang::ALL {
        let article = article(lesson, lang);
        let prose = Vec::from_iter(
            article.descendants().filter(|it| it.is_text()).filter_map(|it| it.text()),
        )
        .join(" ");
        let words = prose.split(|sign: char| !sign.is_ascii_digit() && !".,".contains(sign));
        let mut numbers = words.map(|word| word.trim_matches(['.', ',']).replace(',', "."));
        for figure in figures.iter().map(|figure| figure.to_string()) {
            let sought = figure.trim_matches(['(', ')']).replace(',', ".");
            assert!(
                numbers.any(|number| number == sought),
                "{lesson:?} in {lang:?} lacks {figure}"
            );
        }
    }
}

fn finish(app: &mut App) -> &App {
    while app.state() != "over" {
        app.update(MatchMessage::StepForward.into());
    }
    app
}

fn measured(mut app: App) -> Vec<Row> {
    app.update(ExperimentMessage::Run.into());
    app.advance(1.0);
    experiment(&app).results.rows()
}

fn wins(row: &Row) -> f64 {
    (row.win_rate.unwrap().mean * row.matches as f64).round()
}

#[test]
fn both_languages_show_the_same_game() {
    for &lesson in Lesson::ALL {
        let [english, french] = [Lang::En, Lang::Fr].map(|lang| settings(lesson, lang));
        assert_eq!((english.get("lang"), french.get("lang")), (Some("en"), Some("fr")));
        assert_eq!(english.without(&["lang"]), french.without(&["lang"]));
        assert_ne!(game_of(lesson).state(), "error");
    }
}

#[test]
fn the_page_gives_a_lessons_game_its_settings_and_the_theme() {
    let page = open("lesson=fog&theme=light").view();
    let game = elements(&page).into_iter().find(|it| it.tag == "vivarium-game").unwrap();
    let given = Settings::from_iter(game.attributes.clone());
    assert_eq!(given, settings(Lesson::Fog, Lang::En).with("theme", "light"));
}

#[test]
fn one_snake() {
    let mut app = game_of(Lesson::Snake);
    app.update(MatchMessage::Start("player", "nearest").into());
    says(Lesson::Snake, &[&snake(finish(&mut app)).game().world().snakes()[0].score]);
}

#[test]
fn environment() {
    let yellow =
        || snake(finish(&mut game_of(Lesson::Environment))).game().world().snakes()[1].score;
    says(Lesson::Environment, &[&yellow(), &yellow()]);
}

#[test]
fn red_cells_and_a_star() {
    let app = game_of(Lesson::AStar);
    let (world, thought) = (snake(&app).game().world(), &snake(&app).thoughts()[1]);
    let (head, goal) = (world.snakes()[1].head(), *thought.path.last().unwrap());
    assert_eq!(world.food_at(goal).unwrap().value, 5);
    let steps = thought.path.iter().filter(|&&cell| cell != head).count();
    says(Lesson::AStar, &[&head.manhattan(goal), &steps, &thought.search.expansions().count()]);
}

#[test]
fn shortest_is_not_safest() {
    let crashes = |app: &App| {
        let mut game = snake(app).game().clone();
        let mut crashes = Vec::new();
        for _ in 0..3 {
            for event in game.step() {
                if let Event::Crashed { seat, at, .. } = event {
                    crashes.push((seat, game.tick(), at));
                }
            }
        }
        crashes
    };
    let mut app = game_of(Lesson::Safety);
    let [(1, when, cell), (3, same_tick, same_cell)] = crashes(&app)[..] else { panic!() };
    assert_eq!((when, cell), (same_tick, same_cell));
    says(Lesson::Safety, &[&when, &cell, &tick(&app)]);
    app.update(MatchMessage::Fork("team", "expert".into()).into());
    assert_eq!(crashes(&app), []);
}

#[test]
fn heuristics() {
    let mut app = game_of(Lesson::Heuristics);
    let expanded = |app: &App, run: usize| lab(app).solutions[run].expanded;
    assert_eq!(length(&app, 0), length(&app, 1));
    says(Lesson::Heuristics, &[&length(&app, 0).unwrap(), &expanded(&app, 1), &expanded(&app, 0)]);
    app.update(Action::Set("versus", "greedy".into()));
    says(Lesson::Heuristics, &[&expanded(&app, 1), &length(&app, 1).unwrap()]);
    for (key, value) in [("grid", "8"), ("heuristic", "manhattan"), ("versus", "dijkstra")] {
        app.update(Action::Set(key, value.into()));
    }
    let [missed, best] = [0, 1].map(|run| format!("{:.3}", length(&app, run).unwrap()));
    says(Lesson::Heuristics, &[&missed, &best]);
}

#[test]
fn behaviour_trees() {
    let statuses = |app: &App, kind: &str| {
        let inspection = snake_screen(app).inspection().unwrap();
        let nodes = inspection.tree.in_order();
        let visits = inspection.trace.0.iter().filter(|visit| nodes[visit.node].kind == kind);
        Vec::from_iter(visits.filter_map(|visit| visit.status))
    };
    let mut app = game_of(Lesson::Trees);
    let kinds = ["CalledForHelp", "NearestFood", "MoveToDestination"];
    assert_eq!(
        kinds.map(|kind| statuses(&app, kind)),
        [[Status::Failure], [Status::Success], [Status::Running]]
    );
    app.update(MatchMessage::StepForward.into());
    assert_eq!(statuses(&app, "NeedsDestination"), []);

    let share_answered = |root: &str| {
        let tree = Setup::default().team_tree().source.replace("ReactiveFallback", root);
        let (mut heard, mut answered) = (0, 0);
        for seed in 1..=20 {
            let mut app = App::new(
                registry(),
                host(),
                settings(Lesson::Trees, Lang::En).with("tree", &tree).with("seed", seed),
            );
            while app.state() != "over" {
                let green = &snake(&app).thoughts()[3];
                if green.order.is_some()
                    && green.received.iter().any(|it| it.message == Message::Call)
                {
                    heard += 1;
                    answered += statuses(&app, "AnswerCall").len().min(1);
                }
                app.update(MatchMessage::StepForward.into());
            }
        }
        answered as f64 / f64::from(heard)
    };
    let [plain, reactive] = ["Fallback", "ReactiveFallback"].map(share_answered);
    assert!(plain < 0.5 && reactive > 0.5, "{plain} and {reactive}");
}

#[test]
fn claims() {
    let mut app = game_of(Lesson::Claims);
    let goal = |app: &App, seat: usize| *snake(app).thoughts()[seat].path.last().unwrap();
    let (gold, Drawback::Claimed(claim)) = snake(&app).decision(3).unwrap().passed_over[0] else {
        panic!()
    };
    assert_eq!((gold.value, claim.from, goal(&app, 2)), (5, 2, gold.at));
    says(Lesson::Claims, &[&gold.at, &goal(&app, 3)]);
    app.update(Action::Set("messages", "off".into()));
    assert_eq!([goal(&app, 2), goal(&app, 3)], [gold.at; 2]);
}

#[test]
fn ganging_up() {
    let mut app = game_of(Lesson::GangingUp);
    let attackers = |app: &App| {
        let thoughts = &snake(app).thoughts()[1..];
        let attacks =
            thoughts.iter().filter(|it| it.memory.intent.is_some_and(|it| it.strategy == GANG_UP));
        std::collections::BTreeSet::from_iter(attacks.map(|it| it.path.last().copied())).len()
    };
    assert!(snake(&app).thoughts()[1].sent.iter().any(|letter| letter.message == Message::Call));
    assert_eq!(attackers(&app), 3);
    app.update(Action::Set("messages", "off".into()));
    assert_eq!(attackers(&app), 1);
    let rows = measured(open("compare=team=gang-up;team=nearest&seeds=1..100"));
    says(Lesson::GangingUp, &[&100, &wins(&rows[0]), &wins(&rows[1])]);
}

#[test]
fn cooperation() {
    let rows = measured(game_of(Lesson::Cooperation));
    let gain =
        |row: usize, sign: f64| format!("{:.1}", sign * rows[row].score_difference.unwrap().mean);
    says(Lesson::Cooperation, &[&gain(1, 1.0), &gain(2, -1.0), &gain(4, 1.0)]);
}

#[test]
fn fog() {
    let mut app = game_of(Lesson::Fog);
    let first = hex(&app).game().thinking().unwrap().tasks[0].unwrap().tile;
    let rows = measured(open("compare=level=spread-out;level=spread-out,spread=0&seeds=1"));
    let (turns, huddled) = (tick(finish(&mut app)), rows[1].score.unwrap().mean);
    assert_eq!(wins(&rows[0]), 1.0);
    says(Lesson::Fog, &[&first, &turns, &0, &huddled]);
}

#[test]
fn plates() {
    let mut app = game_of(Lesson::Plates);
    let interactions = hex(&app).game().thinking().unwrap().interactions;
    let plate = |who, for_whom| {
        let held = |note: &Interaction| match *note {
            Interaction::Drafted { helper, plate, asker } => {
                ((helper, asker) == (who, for_whom)).then_some(plate)
            }
            _ => None,
        };
        interactions.iter().find_map(held).unwrap()
    };
    says(Lesson::Plates, &[&plate(1, 0), &plate(2, 1), &tick(finish(&mut app))]);
}

#[test]
fn homework() {
    let mut app = game_of(Lesson::Homework);
    type_tree(&mut app, "<Isolate/>");
    enter(&mut app, "from", "homework");
    click(&mut app, "measure");
    app.advance(1.0);
    let own = &experiment(&app).results.rows()[0];
    assert_eq!(own.condition, "tree=own");
    says(Lesson::Homework, &[&own.matches, &wins(own)]);
}

/// The lesson says that nobody can beat the team. This tries every joint move.
#[test]
fn the_level_on_plates_cannot_be_won_sooner() {
    let mut app = game_of(Lesson::Plates);
    let moves =
        Vec::from_iter(Side::all().map(|side| Order::Do(Verb::Move, side)).chain([Order::Wait]));
    let (mut front, mut seen) = (vec![hex(&app).game().world().clone()], BTreeSet::new());
    assert!(
        front[0]
            .level()
            .edges()
            .iter()
            .all(|edge| !matches!(edge.barrier, Barrier::Door { .. } | Barrier::HiddenDoor))
    );
    while front.iter().all(|world| world.outcome().is_none()) {
        let turns = || std::iter::repeat_n(moves.iter().copied(), 3).multi_cartesian_product();
        let after = |world: &World, orders: Vec<Order>| {
            world.judge(&orders).is_ok().then(|| {
                let mut next = world.clone();
                next.step(&orders);
                next
            })
        };
        let next =
            front.iter().flat_map(|world| turns().filter_map(move |orders| after(world, orders)));
        front = next.filter(|world| seen.insert(world.agents().to_vec())).collect();
    }
    assert_eq!((front[0].turn(), tick(finish(&mut app))), (10, 10));
}
