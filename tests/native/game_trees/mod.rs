//! Game trees: the searches, their files, the lab, Snake's agents and students' programs.

mod algorithms;
mod files;
mod lab;
mod look_ahead_tab;
pub mod oracle;
mod programs;
mod snake;

use vivarium::ai::game_tree::ExamTree;
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::games::snake::Match;
use vivarium::sim::Configurable;

/// The example of the manual.
const MIXED: &str = include_str!("../../cases/game-tree.txt");
const TWO_PLY: &str = "max A: B C D\nmin B: 3 12 8\nmin C: 2 4 6\nmin D: 14 5 2\n";

/// Makes a ragged tree, whose turns do not alternate and whose few values make many ties.
fn random_text(seed: u32, turns: &[&str]) -> String {
    let mut random = Random::new(seed, Stream::World);
    let (mut text, mut waiting, mut named) = (String::new(), vec![(0, 0)], 0);
    while let Some((name, level)) = waiting.pop() {
        let turn = if name == 0 { "max" } else { random.pick(turns).unwrap() };
        text += &format!("{turn} N{name}:");
        for _ in 0..1 + random.below(3) + usize::from(level == 0) {
            if level < 4 && random.chance(75) {
                named += 1;
                text += &format!(" N{named}");
                waiting.push((named, level + 1));
            } else {
                text += &format!(" {}", random.below(9) as i32 - 4);
            }
        }
        text += &format!("\nN{name} = {}\n", random.below(9) as i32 - 4);
    }
    text
}

fn random_tree(seed: u32) -> ExamTree {
    ExamTree::read(&random_text(seed, &["max", "max", "min", "min", "min", "chance"])).unwrap()
}

fn started(settings: &Settings) -> Match {
    Match::new(Match::read_setup(settings, 1, false).unwrap())
}
