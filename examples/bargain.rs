//! A new Snake strategy: the food with the most points for each step. `cargo run --example bargain`

use vivarium::strategy::{Food, Strategy, View, play};

struct Bargain;

impl Strategy for Bargain {
    const NAME: &'static str = "Bargain";

    fn choose(view: &View) -> Option<(i32, i32)> {
        let steps = |food: &Food| (food.at.0 - view.head.0).abs() + (food.at.1 - view.head.1).abs();
        let free = view.food.iter().filter(|food| !food.is_claimed);
        Some(free.max_by_key(|food| 1000 * food.value / (steps(food) + 1))?.at)
    }
}

/// What an agent scores with this leaf, on average over 100 matches.
fn mean_score(leaf: &str) -> f64 {
    let tree = format!(
        "<root><BehaviorTree ID='mine'>
           <Sequence> <{leaf}/> <MoveToDestination/> </Sequence>
         </BehaviorTree></root>"
    );
    let team_total = |seed| play::<Bargain>(&tree, seed).unwrap()[1..].iter().sum::<i32>();
    f64::from((1..=100).map(team_total).sum::<i32>()) / 300.0
}

fn main() {
    for leaf in ["RichestFood", "NearestFood", "Bargain"] {
        println!("{leaf}: {:.1}", mean_score(leaf));
    }
}

#[test]
fn bargains_beat_the_richest_food() {
    assert!(mean_score("Bargain") > mean_score("RichestFood"));
}
