//! The hex teams on generated levels: fair, legal, and measured against a second sight rule.

use vivarium::base::geometry::{Hex, Point, Side, Tile};
use vivarium::base::named::Named;
use vivarium::base::random::{Random, Stream};
use vivarium::games::hex::rules::{Barrier, Floor, Level, Outcome, World};
use vivarium::games::hex::{Border, Match, Setup, Team, generate, generate_with_proof};
use vivarium::sim::Game;

use crate::common::{Scratch, json, printed, refusal};

fn teams() -> impl Iterator<Item = Team> {
    Team::ALL.iter().copied().filter(|&team| team != Team::Human)
}

#[test]
fn a_generated_level_is_won_by_its_proof_and_survives_its_file() {
    for seed in 0..100 {
        let (level, proof) = generate_with_proof(seed);
        assert_eq!(Level::read(&level.write()).as_ref(), Ok(&level));
        let mut world = World::new(level.into());
        proof.iter().for_each(|orders| drop(world.step(orders)));
        assert_eq!(world.outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

#[test]
fn no_team_gives_an_illegal_order() {
    for (seed, team) in (0..150).flat_map(|seed| teams().map(move |team| (seed, team))) {
        let mut run = Match::new(Setup::new(generate(seed), team));
        run.play_to_end();
        assert_ne!(
            run.world().outcome().map(Outcome::name),
            Some("illegal"),
            "seed {seed}, {team:?}"
        );
    }
}

/// The level with everything that the team has not seen drawn again.
fn redrawn(run: &Match, random: &mut Random) -> Level {
    let (known_map, mut level) = (run.known_map(), Level::clone(run.world().level()));
    let unseen: Vec<Tile> =
        known_map.grid.tiles().filter(|&tile| !known_map.is_seen(tile)).collect();
    let kinds =
        [Barrier::Wall, Barrier::Window, Barrier::HiddenDoor, Barrier::Door { open: false }];
    for (tile, side) in
        known_map.grid.tiles().flat_map(|tile| Side::all().map(move |side| (tile, side)))
    {
        let barrier = match known_map.border(tile, side) {
            Border::Unseen => random.pick(&kinds).unwrap(),
            Border::Wall { searched: false } => {
                random.pick(&[Barrier::Wall, Barrier::HiddenDoor]).unwrap()
            }
            Border::PlateDoor(door) => {
                let plates = known_map
                    .plates_of(door)
                    .iter()
                    .copied()
                    .chain(random.pick(&unseen))
                    .collect::<Vec<_>>();
                if !plates.is_empty() {
                    level.build(tile, side, Barrier::PlateDoor, plates);
                }
                continue;
            }
            _ => continue,
        };
        // A door whose plate has been seen must stay, or that plate would go.
        if level.edge(tile, side).is_none_or(|edge| edge.plates.is_empty()) {
            level.build(tile, side, barrier, Vec::new());
        }
    }
    for tile in unseen {
        level.floors[tile] = random.pick(&[Floor::Plain, Floor::Goal, Floor::Forbidden]).unwrap();
    }
    level
}

#[test]
fn changing_what_a_team_has_not_seen_does_not_change_its_orders() {
    let (random, mut later_differences) = (&mut Random::new(1, Stream::World), 0);
    for (seed, team) in (0..200).flat_map(|seed| teams().map(move |team| (seed, team))) {
        let start = Match::new(Setup::new(generate(seed), team));
        let orders_of = |mut run: Match, turns| {
            let play = |_| (!run.is_over()).then(|| run.step_in_phases(&mut |_| {}));
            Vec::from_iter((0..turns).map_while(play))
        };
        let (mut run, turns) = (start.clone(), random.below(12));
        for _ in 0..turns {
            if !run.is_over() {
                run.step();
            }
        }
        let twin = Match::new(Setup::new(redrawn(&run, random), team));
        assert_eq!(
            orders_of(twin.clone(), turns + 1),
            orders_of(start.clone(), turns + 1),
            "seed {seed}, {team:?}"
        );
        later_differences += usize::from(orders_of(twin, 60) != orders_of(start, 60));
    }
    assert!(later_differences > 50, "the changes do matter, once they are seen");
}

/// The rule as it is worded: sample two nudged lines, and look for a chain of their clear sides.
fn sees_by_sampling(world: &World, from: Tile, to: Tile) -> bool {
    let grid = world.level().grid;
    let place = |hex: Hex| {
        Point::new(f64::from(hex.q) + f64::from(hex.r) / 2.0, f64::from(hex.r) * 0.75_f64.sqrt())
    };
    let (start, end) = (grid.hex(from), grid.hex(to));
    let mut clear = Vec::new();
    for hair in [-0.002, 0.002] {
        let along = place(end) - place(start);
        let (nudge, mut at) = (along.turned_right() * (hair / along.length().max(1.0)), start);
        for step in 0..=20_000 {
            let point = place(start).toward(place(end), f64::from(step) / 20_000.0) + nudge;
            let distance = |hex| (place(hex) - point).length();
            let Some(side) = Side::all().find(|&side| distance(at.step(side)) < distance(at))
            else {
                continue;
            };
            let sides = [(at, side), (at.step(side), side.opposite())];
            let is_opaque = |(hex, side)| {
                grid.tile(hex).is_some_and(|tile| {
                    !world.is_open(tile, side) && world.barrier(tile, side) != Some(Barrier::Window)
                })
            };
            clear.extend((!sides.into_iter().any(is_opaque)).then_some([at, at.step(side)]));
            at = at.step(side);
        }
    }
    let mut reached = vec![start];
    while let Some(side) = clear.iter().find(|[a, b]| reached.contains(a) != reached.contains(b)) {
        reached.extend(side);
    }
    reached.contains(&end)
}

#[test]
fn sight_agrees_with_sampled_lines() {
    for seed in 0..12 {
        let mut level = generate(seed);
        // A maze hides nearly everything, so most of it is taken down.
        for edge in level
            .edges()
            .to_vec()
            .into_iter()
            .step_by(2)
            .chain(level.edges().to_vec().into_iter().step_by(3))
        {
            level.clear(edge.tile, edge.side);
        }
        level.agents.truncate(1);
        level.vision = Some(5);
        let world = World::new(level.into());
        let (grid, eye) = (world.level().grid, world.agents()[0]);
        let sampled = grid
            .tiles()
            .filter(|&tile| grid.distance(eye, tile) <= 5 && sees_by_sampling(&world, eye, tile));
        assert_eq!(world.in_sight(), Vec::from_iter(sampled), "seed {seed}");
    }
}

#[test]
fn a_printed_run_replays_with_its_orders() {
    let scratch = Scratch::new();
    let run = json("hex chain");
    let again = json(&format!("hex chain --orders {}", scratch.write("run.json", run.to_string())));
    assert_eq!(
        (&again["outcome"], &again["turns"], &again["orders"]),
        (&"won".into(), &run["turns"], &run["orders"])
    );
    let short = scratch.write("short.json", r#"{"orders":[["wait","wait"]]}"#);
    assert!(
        refusal(&format!("hex chain --orders {short}"))
            .contains("orders[0]: it has 2 entries, and needs 3.")
    );
}

#[test]
fn an_unwinnable_level_ends_stuck_or_out_of_turns() {
    let scratch = Scratch::new();
    let walled = |max_turns| {
        let level = format!(
            r#"{{"rows":1,"cols":4,"vision":1,"max_turns":{max_turns},"agents":[0],"goals":[3],"edges":[{{"tile":2,"side":"E","kind":"wall"}}]}}"#
        );
        printed(&format!("hex {}", scratch.write("level.json", level)))
    };
    assert!(walled(99).starts_with("Stuck after 3 turns"));
    assert!(walled(2).starts_with("Out of turns, after 2 turns."));
    assert!(refusal("hex nowhere").contains("neither a file nor one of: wall,"));
}

#[test]
fn the_profile_is_a_chrome_trace_of_every_phase() {
    let scratch = Scratch::new();
    let (path, turns) = (scratch.path("trace.json"), 7);
    assert_eq!(json(&format!("hex wall --profile {path}"))["turns"], turns);
    let trace: serde_json::Value =
        serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let events = trace["traceEvents"].as_array().unwrap();
    let names: Vec<_> = events.iter().map(|event| event["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["turn", "flood fill", "think", "act", "sense"].repeat(turns));
    assert!(
        events
            .iter()
            .all(|event| event["ph"] == "X" && event["ts"].is_number() && event["dur"].is_number())
    );
}
