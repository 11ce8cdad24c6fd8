use vivarium::ai::tree::Status;
use vivarium::games::snake::agents::Message;

use super::*;
use crate::common::page::{click, said, snake, snake_screen};

/// The leaves of the coming tick, in order.
fn leaves(app: &App) -> Vec<(String, Status)> {
    let inspection = snake_screen(app).tree_run().unwrap();
    let nodes = inspection.tree.pre_order();
    let visits = inspection.trace.0.iter().filter(|visit| nodes[visit.node].children.is_empty());
    visits.map(|visit| (nodes[visit.node].kind.clone(), visit.status.unwrap())).collect()
}

fn names(app: &App) -> String {
    Vec::from_iter(leaves(app).into_iter().map(|it| it.0)).join(" ")
}

fn a_tick_later(mut app: App) -> App {
    app.update(MatchMessage::StepForward.into());
    app
}

fn with_tree(name: &str, tree: &str) -> App {
    App::new(registry(), host(), settings_of(name).with("tree", tree))
}

#[test]
fn three_nodes() {
    let mut app = figure("three-nodes");
    click(&mut app, "next-node");
    assert!(said(&app).contains("NearestFood returns “success”"));
    assert_eq!(names(&app), "NearestFood MoveToDestination");
    says("three-nodes", &[], &format!("`{}`", names(&a_tick_later(app))));
}

#[test]
fn fallback() {
    assert_eq!(names(&figure("fallback")), "NearbyFood Isolate MoveToDestination");
    let swapped = code("fallback", "xml")
        .replace("<Isolate/>", "")
        .replace("<Fallback>", "<Fallback><Isolate/>");
    assert_eq!(names(&with_tree("fallback", &swapped)), "Isolate MoveToDestination");
    says("fallback", &[], "Only when");
}

#[test]
fn reactive() {
    assert_eq!(names(&a_tick_later(figure("reactive"))), "NearestFood MoveToDestination");
    let tree = code("reactive", "xml");
    let mean = |tree: &str| {
        run_with("experiment --compare tree=own --seeds 1..100 --tree FILE", "a.xml", tree)["score"]
            ["mean"]
            .as_f64()
            .unwrap()
    };
    let (mut app, mut goals) =
        (with_tree("reactive", &tree.replace("<NearestFood/>", "")), BTreeSet::new());
    for _ in 0..8 {
        goals.insert(snake(&app).thoughts()[1].path.last().copied());
        app = a_tick_later(app);
    }
    assert!(goals.len() > 5, "Isolate chooses anew on each tick");
    says(
        "reactive",
        &[&100, &tenths(mean(&tree.replace("ReactiveSequence", "Sequence"))), &tenths(mean(&tree))],
        "kept",
    );
}

#[test]
fn state_machines() {
    let (mut app, mut seen) = (figure("state-machines"), BTreeSet::new());
    for _ in 0..60 {
        seen.extend(snake_screen(&app).tree_run().map(|_| names(&app)));
        app = a_tick_later(app);
    }
    assert!(
        seen.contains("HeadWithin KeepClear")
            && seen.contains("HeadWithin NearestFood MoveToDestination")
    );
    let transitions = |states: u32| states * (states - 1);
    says(
        "state-machines",
        &[&4, &transitions(4), &(transitions(4) / 2), &(transitions(5) - transitions(4))],
        &transitions(4).to_string(),
    );
}

#[test]
fn the_thesiss_tree() {
    let first = leaves(&figure("trees"));
    for (kind, status) in [
        ("CalledForHelp", Status::Failure),
        ("NearestFood", Status::Success),
        ("MoveToDestination", Status::Running),
    ] {
        assert!(first.contains(&(kind.into(), status)));
    }
    let share_answered = |root: &str| {
        let (tree, mut heard, mut answered) =
            (include_str!("../../../www/trees/thesis.xml").replace("ReactiveFallback", root), 0, 0);
        for seed in 1..=20 {
            let mut app = App::new(
                registry(),
                host(),
                settings_of("trees").with("tree", &tree).with("seed", seed),
            );
            while app.state() != "over" {
                let green = &snake(&app).thoughts()[3];
                if green.order.is_some()
                    && green.received.iter().any(|it| it.message == Message::Call)
                {
                    heard += 1;
                    answered += u32::from(names(&app).contains("AnswerCall"));
                }
                app = a_tick_later(app);
            }
        }
        f64::from(answered) / f64::from(heard)
    };
    assert!(share_answered("Fallback") < 0.5 && share_answered("ReactiveFallback") > 0.5);
    says("trees", &[], "miss most calls");
}
