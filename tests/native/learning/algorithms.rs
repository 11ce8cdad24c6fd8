//! The algorithms against published tables, against an independent solver, and against each other.

use rayon::prelude::*;
use vivarium::ai::learning::grid_world::Tile;
use vivarium::ai::learning::{
    GridWorld, Rates, epsilon_greedy, largest_change, q_learning_episode,
};
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::tools::lab::mdp::{Run, Snapshot};

use super::oracle::Sample;
use super::{mean, run, run_of};

fn at_end(run: &Run) -> Snapshot {
    run.at(run.last_frame())
}

#[test]
fn the_published_tables_are_reproduced_to_their_last_digit() {
    let tables = [
        ("aima-3", ".812 .868 .918 .762 .660 .705 .655 .611 .388"),
        ("aima-4", ".8516 .9078 .9578 .8016 .7003 .7453 .6953 .6514 .4279"),
        ("book", ".6450 .7444 .8478 .5663 .5719 .4907 .4308 .4755 .2773"),
    ];
    for algorithm in ["value-iteration", "policy-iteration"] {
        for (world, table) in tables {
            let (run, places) = (
                run(&format!("world={world}&algorithm={algorithm}")),
                table.find(' ').unwrap() - 1,
            );
            let floor = at_end(&run)
                .values
                .into_iter()
                .zip(&run.world.tiles)
                .filter(|it| *it.1 == Tile::Floor);
            let written =
                Vec::from_iter(floor.map(|(value, _)| format!("{value:.places$}")[1..].to_owned()));
            assert_eq!((written.join(" "), run.shortfall()), (table.into(), None), "{algorithm}");
        }
        let start = |world| {
            run(&format!("world={world}&algorithm={algorithm}")).start_values().pop().unwrap()
        };
        assert_eq!(start("cliff"), -13.0);
        // With no discount, the best chance of crossing the lake is known to be 14/17.
        assert!((start("frozen-lake&discount=1") - 14.0 / 17.0).abs() < 1e-7, "{algorithm}");
    }
}

#[test]
fn both_planners_agree_with_a_solver_that_tries_every_policy() {
    (0..150).into_par_iter().for_each(|seed| {
        let (sample, text) = (Sample::new(seed), Sample::new(seed).text());
        let right = sample.values();
        for algorithm in ["value-iteration", "policy-iteration"] {
            let run =
                run_of(&Settings::default().with("algorithm", algorithm).with_file("world", &text));
            assert!(largest_change(&at_end(&run).values, &right) < 1e-7, "{algorithm}:\n{text}");
            assert_eq!(run.shortfall(), None);
        }
    });
}

#[test]
fn q_learning_approaches_the_solution_as_its_steps_shrink() {
    let errors: Vec<[f64; 2]> = (0..40)
        .into_par_iter()
        .map(|seed| {
            let (right, mdp) = (
                Sample::new(seed).values(),
                GridWorld::read(&Sample::new(seed).text()).unwrap().mdp(),
            );
            let (mut q, mut random, mut errors) =
                (mdp.zero_table(), Random::new(seed, Stream::Agent(0)), Vec::new());
            for alpha in [0.3, 0.1, 0.03, 0.01, 0.003, 0.001] {
                let (rates, mut steps) = (Rates { alpha, gamma: mdp.discount, epsilon: 1.0 }, 0);
                while steps < 300_000 {
                    steps += q_learning_episode(&mdp, &mut q, rates, &mut random).len();
                }
                errors.push(
                    (Snapshot::of_table(q.clone()).values[mdp.start] - right[mdp.start]).abs(),
                );
            }
            [errors[0], errors[5]]
        })
        .collect();
    let [early, late] = [0, 1].map(|it| mean(errors.iter().map(|errors| errors[it])));
    let worst = errors.iter().map(|it| it[1]).fold(0.0, f64::max);
    println!("mean error {early:.3} and then {late:.3}, the worst {worst:.3}");
    assert!(late < early / 5.0 && worst < 0.15, "{errors:?}");
}

#[test]
fn on_the_cliff_sarsa_earns_more_and_q_learning_finds_the_shortest_route() {
    let [q_learning, sarsa] = ["q-learning", "sarsa"].map(|algorithm| {
        let result = |seed| {
            let run = run(&format!("world=cliff&algorithm={algorithm}&seed={seed}"));
            let (route, has_ended) = at_end(&run).route(&run.world);
            (mean(run.returns().split_off(400)), has_ended.then_some(route.len() - 1))
        };
        (1..=200).into_par_iter().map(result).collect::<Vec<_>>()
    });
    let rewards = [&q_learning, &sarsa].map(|runs| mean(runs.iter().map(|it| it.0)));
    let with_route = |steps| sarsa.iter().filter(|it| it.1 == steps).count();
    let wins = sarsa.iter().zip(&q_learning).filter(|(sarsa, other)| sarsa.0 > other.0).count();
    println!(
        "{rewards:?}; Sarsa ahead in {wins}, with 17 steps in {} and a loop in {}",
        with_route(Some(17)),
        with_route(None)
    );

    // Independent runs gave −51 and −28.
    assert!((rewards[0] + 51.0).abs() < 3.0 && (rewards[1] + 28.0).abs() < 3.0);
    assert!(q_learning.iter().all(|it| it.1 == Some(13)));
    assert!(
        wins > 180
            && with_route(Some(17)) > 100
            && with_route(None) > 0
            && with_route(Some(13)) == 0
    );
}

#[test]
fn exploring_draws_every_action_and_a_tie_is_drawn_evenly() {
    let mut random = Random::new(1, Stream::Agent(0));
    let mut shares = |q_values: [f64; 4], epsilon| {
        let choices = Vec::from_iter(
            (0..20_000).map(|_| epsilon_greedy(&q_values, epsilon, &mut random).action),
        );
        [0, 1, 2, 3].map(|action| mean(choices.iter().map(|&it| f64::from(it == action))))
    };
    assert!(largest_change(&shares([-3.0, -1.0, -2.0, -9.0], 0.4), &[0.1, 0.7, 0.1, 0.1]) < 0.015);
    assert!(largest_change(&shares([0.0, -1.0, 0.0, -9.0], 0.0), &[0.5, 0.0, 0.5, 0.0]) < 0.015);
}

#[test]
fn a_world_that_cannot_settle_says_so_with_either_planner() {
    for algorithm in ["value-iteration", "policy-iteration"] {
        let shortfall = |text: &str| {
            let run =
                run_of(&Settings::default().with("algorithm", algorithm).with_file("world", text));
            run.shortfall()
                .map(|it| vivarium::base::language::Lang::En.say(&it))
                .unwrap_or_default()
        };
        assert!(shortfall("discount 1\nstep 0.1\nS . +1").contains("grow without limit"));
        assert!(shortfall("discount 1\nstep -1\n. # S +1").contains("can reach no exit"));
        assert!(shortfall("discount 0.999999\nstep 1\nS .").contains("so near to 1"));
        assert_eq!(shortfall("discount 1\nstep 0\n. # S +1"), "");
    }
}
