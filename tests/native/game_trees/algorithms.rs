//! The searches agree with each other, with the oracle, and with the theory.

use itertools::{Itertools, iproduct};
use vivarium::ai::game_tree::*;
use vivarium::base::named::Named;
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::games::snake::look_ahead::Model;
use vivarium::sim::Game;

use super::{oracle, random_text, random_tree, started};

/// Returns how many nodes each convention visits.
fn check_alpha_beta<G: GameTree<Move: std::fmt::Debug>>(
    game: &G,
    root: &G::State,
    depth: u32,
) -> Vec<usize> {
    let plain = minimax(game, root, depth, &mut ());
    assert!((plain.value - oracle::value(game, root, depth, false)).abs() < 1e-9);
    let mean = expectimax(game, root, depth, &mut ()).value;
    assert!((mean - oracle::value(game, root, depth, true)).abs() < 1e-9);
    let count = |&prune: &Prune| {
        let mut recording = Recording::default();
        let pruned = alpha_beta(game, root, depth, Window::WIDEST, prune, &mut recording);
        assert!((pruned.value - plain.value).abs() < 1e-9);
        assert_eq!(pruned.best_move, plain.best_move);
        assert_eq!(
            recording.moves_made().collect_vec(),
            oracle::visited(game, root, depth, prune, &[])
        );
        recording.visits.len()
    };
    Prune::ALL.iter().map(count).collect()
}

#[test]
fn alpha_beta_gives_minimaxs_answer_and_visits_the_oracles_nodes_on_random_trees() {
    let counts = iproduct!(0..1000, [2, 9])
        .map(|(seed, depth)| check_alpha_beta(&random_tree(seed), &ExamTree::ROOT, depth));
    assert!(counts.filter(|it| it[0] < it[1]).count() > 300, "the conventions must often differ");
}

#[test]
fn the_same_holds_in_positions_of_snake() {
    let mut with_rivals = [0; 3];
    for seed in 1..=20 {
        let mut game = started(&Settings::from_query(&format!("size=10&snakes=3&seed={seed}")));
        for _ in 0..12 {
            (0..4).for_each(|_| _ = game.step());
            if game.world().snakes()[0].is_on_board() {
                let model = Model::new(game.world(), 0, 3);
                check_alpha_beta(&model, &model.start(), model.levels(3).min(6));
                with_rivals[model.seats.len() - 1] += 1;
            }
        }
    }
    assert!(with_rivals.iter().all(|&count| count >= 20), "{with_rivals:?}");
}

#[test]
fn every_bound_and_every_reason_for_a_cut_is_true() {
    for (seed, &prune) in iproduct!(0..500, Prune::ALL) {
        let (tree, mut recording) = (random_tree(seed), Recording::default());
        alpha_beta(&tree, &ExamTree::ROOT, 9, Window::WIDEST, prune, &mut recording);
        let truth = |visit| oracle::value(&tree, &recording.move_to(visit).unwrap_or(0), 9, false);
        for (place, visit) in recording.visits.iter().enumerate() {
            let excess = truth(place) - visit.decision.value;
            assert!(match recording.bound(place) {
                Bound::Exactly => excess.abs() < 1e-9,
                Bound::AtMost => excess < 1e-9,
                Bound::AtLeast => excess > -1e-9,
            });
            assert_eq!(recording.cut(place).is_some(), visit.tried < visit.moves.len());
            if let Some(cut) = recording.cut(place) {
                let sign = if visit.turn == Turn::Min { 1.0 } else { -1.0 };
                assert_ne!(recording.visits[cut.chooser].turn, visit.turn);
                assert!(sign * (truth(cut.alternative) - cut.bound) > -1e-9, "seed {seed}");
                assert!(sign * (cut.bound - visit.decision.value) > -1e-9, "seed {seed}");
            }
        }
    }
}

/// A uniform game with no ties, in which the first move is always the best. A state is its level and its value.
struct BestFirst(u32);

impl GameTree for BestFirst {
    type State = (u32, f64);
    type Move = u32;

    fn turn(&self, state: &(u32, f64)) -> Turn {
        [Turn::Max, Turn::Min][state.0 as usize % 2]
    }

    fn moves(&self, _: &(u32, f64)) -> Vec<u32> {
        (0..self.0).collect()
    }

    fn result(&self, &(level, value): &(u32, f64), action: u32) -> (u32, f64) {
        let loss = f64::from(action * self.0.pow(8 - level));
        (level + 1, if level % 2 == 0 { value - loss } else { value + loss })
    }

    fn evaluate(&self, state: &(u32, f64)) -> f64 {
        state.1
    }
}

#[test]
fn with_perfect_ordering_the_leaves_are_knuth_and_moores_count() {
    for (b, d, &prune) in iproduct!(2..=5_u32, 1..=6_u32, Prune::ALL) {
        let mut recording = Recording::default();
        alpha_beta(&BestFirst(b), &(0, 0.0), d, Window::WIDEST, prune, &mut recording);
        let leaves = recording.visits.iter().filter(|it| it.moves.is_empty()).count() as u32;
        assert_eq!(leaves, b.pow(d.div_ceil(2)) + b.pow(d / 2) - 1, "b = {b}, d = {d}");
    }
}

#[test]
fn iterative_deepening_keeps_the_value_prunes_more_and_obeys_its_limit() {
    let (search, mut nodes) = (DepthFirst::AlphaBeta(Prune::Equal), [0, 0]);
    for seed in 1..=40 {
        let mut game = started(&Settings::from_query(&format!("size=8&snakes=2&seed={seed}")));
        (0..9).for_each(|_| _ = game.step());
        let Some(seat) = game.world().snakes().iter().position(|it| it.is_on_board()) else {
            continue;
        };
        let (model, mut once) = (Model::new(game.world(), seat, 5), Recording::default());
        let depths = || (1..=5).map(|ticks| model.levels(ticks));
        let value = search.search(&model, &model.start(), model.levels(5), &mut once).value;
        let deepened = iterative_deepening(&model, model.start(), search, depths(), u64::MAX);
        assert!((deepened.recording.decision().value - value).abs() < 1e-9);
        nodes = [nodes[0] + once.visits.len(), nodes[1] + deepened.recording.visits.len()];

        let limited = iterative_deepening(&model, model.start(), search, depths(), 40);
        let value = minimax(&model, &model.start(), limited.depth, &mut ()).value;
        assert!(limited.states < 70 && (limited.recording.decision().value - value).abs() < 1e-9);
    }
    assert!(nodes[1] < nodes[0], "{nodes:?}");
}

#[test]
fn monte_carlo_search_converges_to_a_minimax_move() {
    let wrong = |rollouts| {
        let is_wrong = |&seed: &u32| {
            let tree = ExamTree::read(&random_text(seed, &["max", "min"])).unwrap();
            let grown = monte_carlo(
                &tree,
                ExamTree::ROOT,
                9,
                rollouts,
                8.0,
                &mut Random::new(seed, Stream::Agent(0)),
            );
            oracle::value(&tree, &grown.best_move().unwrap(), 9, false)
                != oracle::value(&tree, &ExamTree::ROOT, 9, false)
        };
        (0..200).filter(is_wrong).count()
    };
    let errors = [10, 100, 5000].map(wrong);
    assert!(errors[0] > errors[1] && errors[1] > 0 && errors[2] == 0, "{errors:?}");
}

#[test]
fn a_monte_carlo_search_can_be_wound_back_to_any_rollout() {
    let grown = |rollouts| {
        monte_carlo(
            &random_tree(3),
            ExamTree::ROOT,
            9,
            rollouts,
            5.0,
            &mut Random::new(1, Stream::Agent(0)),
        )
    };
    for rollouts in 1..40 {
        let tallies = grown(rollouts).nodes.iter().map(|node| node.tally).collect_vec();
        assert_eq!(grown(40).tallies_at(rollouts as usize - 1, Phase::BackingUp), tallies);
        assert_eq!(grown(40).tallies_at(rollouts as usize, Phase::Selection), tallies);
    }
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the library's logarithm is the oracle for ours")]
fn our_logarithm_is_as_good_as_the_librarys() {
    for number in (1..30_000).chain([u32::MAX]) {
        assert!((ln(number) - f64::from(number).ln()).abs() < 1e-14, "{number}");
    }
}
