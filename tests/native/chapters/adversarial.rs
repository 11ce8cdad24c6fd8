use vivarium::ai::game_tree::{ExamTree, GameTree, Phase, Turn, ln, upper_bound};
use vivarium::games::snake::look_ahead::{Model, Term};
use vivarium::tools::lab::game_tree::{Run, Working};

use super::*;

fn searched(text: &str, query: &str) -> Working {
    Working::read(&Settings::from_query(query).with_file("gametree", text)).unwrap()
}

fn tree_in(name: &str) -> String {
    settings_of(name).get("gametree").unwrap().into()
}

fn node(working: &Working, name: &str) -> usize {
    working.tree().nodes.iter().position(|it| it.name == name).unwrap()
}

fn best_move(working: &Working) -> &str {
    working.tree().name(working.decision().best_move.unwrap())
}

fn leaves_visited(working: &Working) -> Vec<usize> {
    working.visited().into_iter().filter(|&it| working.tree().is_leaf(it)).collect()
}

/// Runs a lesson's code on its figure's tree, which must be judged right. Returns what it prints.
fn printed_on_tree(name: &str) -> String {
    let (folder, algorithm) =
        (Scratch::new(), settings_of(name).get("algorithm").unwrap().to_owned());
    let (tree, program) =
        (folder.write("tree.txt", tree_in(name)), folder.write("a.py", code(name)));
    let output = vivarium(&format!("game-tree {tree} --algorithm {algorithm} --program {program}"));
    assert!(output.status.success(), "{output:?}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn max_and_min() {
    let (text, printed) = (tree_in("max-and-min"), printed_on_tree("max-and-min"));
    let working = searched(&text, "algorithm=minimax");
    for name in ["A", "B", "C", "D"] {
        let (id, value) = (node(&working, name), working.true_value(node(&working, name)));
        let children =
            working.tree().nodes[id].children.iter().map(|&it| working.true_value(it)).join(",");
        has_row("max-and-min", &[&name, &if id == 0 { "Max" } else { "Min" }, &children, &value]);
        assert!(printed.contains(&format!("{name} is worth {value}\n")));
    }
    assert_eq!(
        (best_move(&working), searched(&replaced(&text, "12", "100"), "").decision().value),
        ("B", 3.0)
    );
    let answer = searched("max A: B C\nmin B: 7 1\nmin C: 4 5", "").decision().value;
    says("max-and-min", &[&"7 1 100"], &[&answer, &"stays the same"]);
}

#[test]
fn evaluation() {
    let (world, played) = (world_at("evaluation", 0), Played::by("evaluation", 3));
    let model = Model::new(&world, 0, 1);
    assert_eq!(model.seats, [0]);
    let mut values = Vec::new();
    for way in model.moves(&model.start()) {
        let position = model.result(&model.start(), way);
        let (steps, value) =
            (position.me().head().manhattan(cell(3, 1)), model.evaluate(&position));
        has_row(
            "evaluation",
            &[&way.name(), &position.me().eaten, &steps, &format!("5 ÷ {}", steps + 1), &value],
        );
        played.says(&format!("{} is worth {value}", way.name()));
        values.push(format!("{steps} {value}"));
    }
    let weights = rows_of("evaluation").into_iter().take(5).map(|row| row[2].replace('−', "-"));
    assert!(weights.eq(Term::ALL.map(|it| it.weight().to_string())));
    let answer = 3.0 * Term::Eaten.weight() + 5.0 * Term::RivalsEaten.weight();
    says(
        "evaluation",
        &[&values.join(" "), &Term::Crashed.weight(), &(3 + 5)],
        &[&answer, &(2 * 3)],
    );
}

#[test]
fn alpha_beta() {
    let (text, printed) = (tree_in("alpha-beta"), printed_on_tree("alpha-beta"));
    let working = searched(&text, "");
    let (recording, value_of) =
        (working.recording().unwrap(), |leaf: &usize| working.true_value(*leaf));
    for child in recording.children(0) {
        let (visit, name) =
            (&recording.visits[child], working.tree().name(recording.move_to(child).unwrap()));
        let (alpha, value) =
            (visit.window.alpha.to_string().replace("inf", "∞"), visit.decision.value);
        let pruned = Some(recording.pruned(child).iter().map(value_of).join(","))
            .filter(|it| !it.is_empty());
        let looked_at = visit.moves[..visit.tried].iter().map(value_of).join(",");
        has_row(
            "alpha-beta",
            &[&name, &alpha, &looked_at, &value, &pruned.unwrap_or("none".into())],
        );
        assert!(printed.contains(&format!("{name} returns {value}\n")));
    }
    assert_eq!(leaves_visited(&searched(&replaced(&text, "14 5 2", "2 14 5"), "")).len(), 5);
    let answer = leaves_visited(&searched("max A: 5 B\nmin B: 8 6 4 9", "")).len() - 1;
    says("alpha-beta", &[&3u32.pow(4), &(9 + 9 - 1), &"9 1"], &[&answer, &"at least 7"]);
}

#[test]
fn expectimax() {
    let (text, printed) = (tree_in("expectimax"), printed_on_tree("expectimax"));
    let [wary, hopeful] =
        ["minimax", "expectimax"].map(|it| searched(&text, &format!("algorithm={it}")));
    for name in ["B", "C", "D"] {
        let [worst, mean] = [&wary, &hopeful].map(|it| it.true_value(node(it, name)));
        has_row("expectimax", &[&worst, &mean]);
        assert!(printed.contains(&format!("{name} is worth {mean}")));
    }
    assert_eq!([best_move(&wary), best_move(&hopeful)], ["D", "C"]);
    let changed = searched(&replaced(&text, "-9", "-90"), "algorithm=expectimax");
    let answer = searched("chance A: 0.2*10 0.8*-5", "").decision().value;
    let fallen = changed.true_value(node(&changed, "C"));
    assert_eq!(best_move(&changed), "B");
    says("expectimax", &[&fallen, &"90 0.2 0.8 1", &((10.0 - 5.0) / 2.0)], &[&answer, &"B and D"]);
}

#[test]
fn monte_carlo() {
    let working = Working::read(&settings_of("monte-carlo")).unwrap();
    let Run::MonteCarlo(grown) = &working.run else { panic!() };
    assert_eq!([grown.rollouts[0].value, grown.rollouts[1].value], [0.5, 0.0]);
    let mut figures = Vec::new();
    for rollout in 2..5 {
        let tallies = grown.tallies_at(rollout, Phase::Selection);
        let of = |child: usize| {
            let score = upper_bound(
                Turn::Max,
                tallies[child],
                ln(rollout as u32),
                std::f64::consts::SQRT_2,
            );
            [f64::from(tallies[child].visits), tallies[child].mean(), score]
                .map(|it| Lang::En.rounded(it, 2))
        };
        let choice = working.tree().name(grown.moves_at(rollout, Phase::Selection)[0]).to_owned();
        let row = [&[(rollout + 1).to_string()][..], &of(1), &of(2), &[choice]].concat();
        has_row("monte-carlo", &row.iter().map(|it| it as &dyn ToString).collect_vec());
        figures.extend(row);
    }
    assert!(best_move(&working) == "B" && working.true_value(ExamTree::ROOT) == 0.4);
    assert!(printed_on_tree("monte-carlo").contains("move B"));
    let [bonus, squared] = [(4.6_f64 / 4.0).sqrt(), 4.6 / 4.0];
    let [answer, unrooted, alone] =
        [0.5 + bonus, 0.5 + squared, bonus].map(|it| Lang::En.fixed(it, 2));
    says(
        "monte-carlo",
        &[&figures.join(" "), &100, &Lang::En.fixed(ln(100), 1), &unrooted, &alone],
        &[&answer, &"may be luck"],
    );
}
