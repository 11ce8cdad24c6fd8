//! Makes trees from a seed: random ones of a given shape, and exercises that are worth doing by hand.

use itertools::Itertools;

use super::working::{Run, is_same};
use super::{Method, Working};
use crate::ai::game_tree::exam_tree::MOST_NODES;
use crate::ai::game_tree::{ExamTree, Turn};
use crate::base::language::Phrase;
use crate::base::random::{Random, Stream};
use crate::phrase;

pub const EXERCISE: &str = "exercise-";
pub const RANDOM: &str = "random-";
/// The leaves of a generated tree are whole numbers below this.
const VALUES: usize = 20;

/// Reads the setting `gametree`: a tree's text, `exercise-SEED`, or `random-BRANCHINGxLEVELS-SEED`.
pub fn tree_of(source: &str) -> Result<ExamTree, Phrase> {
    if !is_a_name(source) {
        return ExamTree::read(source);
    }
    let name = source.trim().to_lowercase();
    let numbers = |list: &str| {
        list.split(['x', '×', '-']).map(str::parse::<u32>).try_collect::<_, Vec<_>, _>().ok()
    };
    match [EXERCISE, RANDOM].map(|prefix| name.strip_prefix(prefix).and_then(numbers)) {
        [Some(numbers), _] if let [seed] = numbers[..] => Ok(exercise(seed)),
        [_, Some(numbers)] if let [branching @ (2..), levels @ (1..), seed] = numbers[..] => {
            uniform(branching, levels, seed)
        }
        _ => Err(phrase!("game-tree-bad-generator")),
    }
}

/// Says whether the setting names a generated tree, rather than holding a tree's text.
pub fn is_a_name(source: &str) -> bool {
    let name = source.trim().to_lowercase();
    !name.contains([':', '=']) && [EXERCISE, RANDOM].iter().any(|prefix| name.starts_with(prefix))
}

/// Names nodes A to Z, then AA, AB and so on, as a spreadsheet names its columns.
pub fn name_number(number: usize) -> String {
    let letter = char::from(b'A' + (number % 26) as u8);
    if number < 26 { letter.into() } else { format!("{}{letter}", name_number(number / 26 - 1)) }
}

/// Makes a tree in which every inner node has the same number of children, and an estimate.
fn uniform(branching: u32, levels: u32, seed: u32) -> Result<ExamTree, Phrase> {
    let widths = (0..=levels.min(20)).map(|level| u64::from(branching).saturating_pow(level));
    if widths.fold(0, u64::saturating_add) > MOST_NODES as u64 {
        return Err(phrase!("game-tree-too-many-nodes", most = MOST_NODES));
    }
    let mut random = Random::new(seed, Stream::World);
    Ok(with_estimates(grown(levels, &mut random, |_, _| branching as usize)))
}

/// Gives each inner node the mean of its children's numbers. Like a real estimate, that is related to the truth.
fn with_estimates(mut tree: ExamTree) -> ExamTree {
    for node in (1..tree.nodes.len()).rev().filter(|&node| !tree.is_leaf(node)).collect_vec() {
        let children = &tree.nodes[node].children;
        let sum: f64 = children.iter().filter_map(|&child| tree.nodes[child].value).sum();
        tree.nodes[node].value = Some((sum / children.len() as f64).round());
    }
    ExamTree::read(&tree.write()).expect("a generated tree is within the limits")
}

/// Makes a tree of three levels with cuts at both kinds of node, and with only one best move.
fn exercise(seed: u32) -> ExamTree {
    let mut random = Random::new(seed, Stream::World);
    let branching = |level, random: &mut Random| match level {
        0 => 3,
        1 => 2,
        _ => 2 + usize::from(random.chance(30)),
    };
    std::iter::repeat_with(|| grown(3, &mut random, branching))
        .find(is_instructive)
        .map(with_estimates)
        .expect("there is no end to them")
}

/// Makes a tree whose levels alternate. `branching` says how many children a node on a level gets.
fn grown(
    levels: u32,
    random: &mut Random,
    branching: impl Fn(u32, &mut Random) -> usize,
) -> ExamTree {
    let (mut text, mut parents) = (String::new(), 0..1);
    for level in 0..levels {
        let (turn, mut named) = (if level % 2 == 0 { "max" } else { "min" }, parents.end);
        for parent in parents.clone() {
            text += &format!("{turn} {}:", name_number(parent));
            for _ in 0..branching(level, random) {
                let child = if level + 1 == levels {
                    random.below(VALUES).to_string()
                } else {
                    name_number(named)
                };
                text += &format!(" {child}");
                named += 1;
            }
            text += "\n";
        }
        parents = parents.end..named;
    }
    ExamTree::read(&text).expect("a generated tree is within the limits")
}

fn is_instructive(tree: &ExamTree) -> bool {
    let working = Working::new(tree.clone(), Method::USUAL).expect("there is no depth limit");
    let Run::DepthFirst(recording, _) = &working.run else { return false };
    let cuts_at =
        |turn: Turn| recording.visits.iter().any(|it| it.turn == turn && it.tried < it.moves.len());
    let value = working.decision().value;
    let best_moves = tree.nodes[ExamTree::ROOT]
        .children
        .iter()
        .filter(|&&it| is_same(working.true_value(it), value));
    cuts_at(Turn::Max) && cuts_at(Turn::Min) && best_moves.count() == 1
}
