use vivarium::ai::learning::{Correction, weighted_sum};
use vivarium::games::snake::learning::screen::TrainingScreen;
use vivarium::tools::lab::mdp::{Run, Snapshot};

use super::*;
use crate::common::page::screen;
use crate::learning::snake::score_of;
use crate::learning::{mean, run_of, trained};

fn run_with(name: &str, changes: &str) -> Run {
    run_of(&settings_of(name).with_all(Settings::from_query(changes)))
}

fn at_end(run: &Run) -> Snapshot {
    run.at(run.last_frame())
}

fn short(value: f64) -> String {
    Lang::En.rounded(value, 2).replace('−', "-")
}

/// Runs a lesson's code on its own board, where it must give our numbers.
fn is_right(name: &str) {
    let folder = Scratch::new();
    let world = folder.write("w.txt", run_of(&listing(name).board.unwrap()).world.write());
    let flags = flags_of(name, &["algorithm", "epsilon", "episodes"], &folder);
    json(&format!("mdp {world}{flags} --program {}", folder.write("a.py", code(name))));
}

#[test]
fn uncertainty() {
    let policy = |changes| at_end(&run_with("uncertainty", changes)).policy;
    let (up, right, left) = (0, 1, 3);
    assert_eq!((&policy("")[11][..], &policy("reward=-2")[6][..]), (&[left][..], &[right][..]));
    assert!(
        policy("noise=0")[8].contains(&up)
            && at_end(&run_with("uncertainty", "noise=0"))
                .route(&run_with("uncertainty", "").world)
                .0
                .len()
                == 6
    );
    let lazy = run_with("uncertainty", "reward=0.5");
    assert!(
        [(2, right), (6, right), (11, up)]
            .iter()
            .all(|(state, way)| !at_end(&lazy).policy[*state].contains(way))
    );
    assert_eq!(printed_by(&code("uncertainty")), "0.59\n0.33");

    let start = short(run_with("uncertainty", "").start_values().pop().unwrap());
    says(
        "uncertainty",
        &[&start, &0.59, &0.33, &0.1, &"(3,2)", &"8 4 0.5"],
        &[&(0.5 * 0.5 * 8.0), &"A slip"],
    );
}

#[test]
fn value_iteration() {
    let run = run_with("value-iteration", "");
    let rows =
        [("1", 1), ("2", 2), ("3", 3), ("the last", run.last_frame())].map(|(name, frame)| {
            let [a, b, c] = [1, 2, 6].map(|state| short(run.at(frame).values[state]));
            has_row("value-iteration", &[&name, &a, &b, &c]);
            [name, &a, &b, &c].join(" ")
        });
    is_right("value-iteration");
    let first = run.start_values().iter().position(|&it| it > 0.0).unwrap();
    let wrong = [0.9 * 0.52, 0.8 * 0.52].map(short).join(" ");
    says(
        "value-iteration",
        &[&rows.join(" "), &wrong, &"0.8 0.9 0.1", &4, &(first - 1)],
        &[&short(run.at(4).values[0]), &first],
    );
}

#[test]
fn q_learning() {
    let run = run_with("q-learning", "");
    let entries = |q: &[Vec<f64>]| [q[0][1], q[1][1], q[2][0]].map(short);
    let after = |episode: usize| entries(&run.at(run.episode_ends()[episode - 1]).q);
    let solved = entries(&at_end(&run_with("q-learning", "algorithm=value-iteration")).q);
    let rows = [("1", after(1)), ("2", after(2)), ("3", after(3)), ("true values", solved)].map(
        |(name, [a, b, c])| {
            has_row("q-learning", &[&name, &a, &b, &c]);
            [name, &a, &b, &c].join(" ")
        },
    );
    is_right("q-learning");
    let wrong = [0.9 * 8.75, 4.5 + 0.5 * 0.9 * 8.75].map(short).join(" ");
    says(
        "q-learning",
        &[&rows.join(" "), &wrong, &run.method.alpha, &4],
        &[&after(4)[1], &"The actions"],
    );
}

#[test]
fn epsilon_greedy() {
    let stuck = run_with("epsilon-greedy", "");
    assert_eq!((at_end(&stuck).q[1][1], &at_end(&stuck).policy[1][..]), (0.0, &[3][..]));
    let rows = ["0", "0.1", "0.3", "1"].map(|epsilon| {
        let runs = (1..=100)
            .map(|seed| run_with("epsilon-greedy", &format!("epsilon={epsilon}&seed={seed}")))
            .collect_vec();
        let right = runs.iter().filter(|run| at_end(run).policy[1] == [1]).count();
        let reward = tenths(mean(runs.iter().flat_map(|run| run.returns().split_off(400))));
        has_row("epsilon-greedy", &[&epsilon, &right, &reward]);
        format!("{epsilon} {right} {reward}")
    });
    let shares = printed_by(&format!("import random\nrandom.seed(1)\n{}", code("epsilon-greedy")));
    let shares = shares.lines().map(|it| it.split(' ').nth(1).unwrap().parse::<f64>().unwrap());
    assert!(
        shares.zip([0.05, 0.05, 0.05, 0.85]).all(|(share, right)| (share - right).abs() < 0.011)
    );
    says(
        "epsilon-greedy",
        &[&rows.join(" "), &stuck.method.episodes, &"10 4 0.05 0.85 0.7"],
        &[&short(0.7 + 0.3 / 3.0), &"still goes left"],
    );
}

#[test]
fn cliff() {
    let mut loops = 0;
    let rows = ["Q-learning", "Sarsa"].map(|name| {
        let runs = (1..=100)
            .map(|seed| run_with("cliff", &format!("algorithm={name}&seed={seed}")))
            .collect_vec();
        let routes = runs.iter().map(|run| at_end(run).route(&run.world)).collect_vec();
        let shortest =
            routes.iter().filter(|(cells, has_ended)| *has_ended && cells.len() == 14).count();
        let reward = mean(runs.iter().flat_map(|run| run.returns().split_off(400))).round();
        has_row("cliff", &[&reward, &shortest]);
        loops += routes.iter().filter(|it| !it.1).count();
        format!("{reward} {shortest}")
    });
    let target = |future| Correction::new(0.0, -1.0, future, 1.0).target;
    is_right("cliff");
    let method = run_with("cliff", "").method;
    let given = format!("{} {} {} 13 1 8 4 20", method.epsilon, method.alpha, method.episodes);
    says(
        "cliff",
        &[&rows.join(" "), &loops, &given, &target(-8.0), &target(-100.0), &target(-4.0)],
        &[&target(-20.0), &"The shortest"],
    );
}

#[test]
fn features() {
    let mut app = figure("features");
    app.advance(1.0);
    let training = screen::<TrainingScreen>(&app).unwrap().training();
    let crash = training.moments.back().unwrap().made.clone().unwrap();
    assert!(crash.has_crashed && crash.chosen.unwrap().0.weights == [0.0; 6]);
    assert_eq!(crash.update.unwrap().1, [-0.06, -0.06, 0.0, 0.0, 0.0, 0.0]);

    let players = [trained("learner=table", 20).learnt.write(), "nearest".into(), "learner".into()];
    let scores = players.map(|player| score_of(&player).round());
    scores.iter().for_each(|score| has_row("features", &[score]));
    let weights = [0.5, -2.0, 3.0];
    let [right, no_constant, blocked] = [[1.0, 0.0, 0.4], [0.0, 0.0, 0.4], [1.0, 1.0, 0.4]]
        .map(|it| short(weighted_sum(&weights, &it)));
    let given = "0.02 0.06 20 400 64 0.5 2 0.4";
    says(
        "features",
        &[&scores.iter().join(" "), &given, &no_constant, &blocked],
        &[&right, &"Nothing directly"],
    );
}
