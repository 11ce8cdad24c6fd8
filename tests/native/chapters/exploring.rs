use itertools::Itertools;
use vivarium::base::geometry::Side;
use vivarium::games::hex::agents::Interaction;
use vivarium::games::hex::rules::{Barrier, Order, Verb, World};
use vivarium::sim::Game;

use super::*;
use crate::common::page::{hex, open, tick};

#[test]
fn fog() {
    let mut app = figure("fog");

    let rows = measured(open("compare=level=spread-out;level=spread-out,spread=0&seeds=1"));
    assert_eq!(
        run_with("hex fog --program FILE", "a.py", &code("fog", "python"))["outcome"],
        "won"
    );
    says("fog", &[&tick(finish(&mut app)), &score(&rows[0]), &score(&rows[1])], "Very little");
}

#[test]
fn plates() {
    let mut app = figure("plates");
    let interactions = hex(&app).game().thinking().unwrap().interactions;
    let plate = |who, for_whom| {
        let held = |note: &Interaction| match *note {
            Interaction::Drafted { helper, plate, asker } => {
                ((helper, asker) == (who, for_whom)).then_some(plate)
            }
            _ => None,
        };
        let (tile, edges) =
            (interactions.iter().find_map(held).unwrap(), hex(&app).game().world().level().edges());
        1 + edges
            .iter()
            .filter(|it| it.barrier == Barrier::PlateDoor)
            .position(|it| it.plates.contains(&tile))
            .unwrap()
    };
    assert_eq!(
        evaluate("plates", "errands('A', 'goal')"),
        format!("[('C', 'plate {}'), ('B', 'plate {}'), ('A', 'goal')]", plate(2, 1), plate(1, 0))
    );
    let (fewest, plates) = (fewest_turns(hex(&app).game().world()), [plate(1, 0), plate(2, 1)]);
    says("plates", &[&plates[0], &plates[1], &tick(finish(&mut app)), &fewest], "C");
}

/// By trying every joint move.
fn fewest_turns(start: &World) -> u32 {
    let moves =
        Vec::from_iter(Side::all().map(|side| Order::Do(Verb::Move, side)).chain([Order::Wait]));
    let (mut front, mut seen) = (vec![start.clone()], BTreeSet::new());
    assert!(
        start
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
    front[0].turn()
}

#[test]
fn joint() {
    let (expert, listed) = (
        json("hex one-way --team expert"),
        run_with("hex one-way --tree FILE", "a.xml", &code("joint", "xml")),
    );
    assert!(
        expert["outcome"] == "won"
            && json("hex one-way")["outcome"] != "won"
            && listed["checksum"] == expert["checksum"]
    );
    assert_eq!(json("hex after-you")["outcome"], "won", "the chapter sets it as a challenge");
    says(
        "joint",
        &[&tick(finish(&mut figure("joint"))), &50, &(3 * 50), &(50 * 50), &(50 * 49 * 48)],
        "hundred thousand",
    );
}
