use super::*;
use crate::base::geometry::{Side, Tile};
use crate::base::language::Lang;

/// Three rows of five, with these agents, sides and further keys:
///
/// ```text
///  0   1   2   3   4
///    5   6   7   8   9
/// 10  11  12  13  14
/// ```
fn file(agents: &str, edges: &[&str], rest: &str) -> String {
    let edge = |edge: &&str| {
        let mut words = edge.splitn(4, ' ');
        let [tile, side, kind, more] = std::array::from_fn(|_| words.next().unwrap_or_default());
        format!(r#"{{"tile":{tile},"side":"{side}","kind":"{kind}"{more}}}"#)
    };
    let edges = Vec::from_iter(edges.iter().map(edge)).join(",");
    format!(
        r#"{{"rows":3,"cols":5,"vision":3,"max_turns":9,"agents":{agents},"goals":[4,9,14],"edges":[{edges}]{rest}}}"#
    )
}

fn world(agents: &str, edges: &[&str]) -> World {
    World::new(Level::read(&file(agents, edges, r#","forbidden":[0]"#)).unwrap().into())
}

fn orders(turn: &str) -> Vec<Order> {
    turn.split(',').map(|order| Order::read(order).unwrap()).collect()
}

fn offence(world: &World, turn: &str) -> Option<Offence> {
    world.judge(&orders(turn)).err().map(|illegal| illegal.offence)
}

#[test]
fn each_impossible_order_has_its_reason() {
    let world = world("[5]", &["5 E wall", "5 NE window", "5 SE door", "5 SW hidden-door"]);
    for (order, reason) in [
        ("move W", Some(Offence::OffTheMap)),
        ("search W", Some(Offence::OffTheMap)),
        ("move NW", Some(Offence::ForbiddenTile)),
        ("move E", Some(Offence::Wall)),
        ("move SW", Some(Offence::Wall)),
        ("move NE", Some(Offence::Window)),
        ("move SE", Some(Offence::ShutDoor)),
        ("open SW", Some(Offence::NoDoorToOpen)),
        ("close SE", Some(Offence::NoDoorToClose)),
        ("search NE", Some(Offence::NoWallToSearch)),
        ("search E", None),
        ("open SE", None),
    ] {
        assert_eq!(offence(&world, order), reason, "{order}");
    }
}

#[test]
fn agents_may_follow_but_not_meet_or_swap() {
    let world = world("[6,7]", &[]);
    assert_eq!(offence(&world, "move E, move E"), None);
    assert_eq!(offence(&world, "move E, wait"), Some(Offence::SameTileAs(1)));
    assert_eq!(offence(&world, "move NE, move NW"), Some(Offence::SameTileAs(1)));
    assert_eq!(offence(&world, "move E, move W"), Some(Offence::SwapsWith(1)));
}

#[test]
fn a_hidden_door_takes_a_search_an_opening_and_a_step() {
    let (mut world, agent, tile, side) = (world("[8]", &["8 E hidden-door"]), 0, 8, Side::East);
    assert_eq!(
        world.step(&orders("search E")),
        [Event::Searched { agent, tile, side, found: true }]
    );
    assert_eq!(offence(&world, "move E"), Some(Offence::ShutDoor));
    assert_eq!(world.step(&orders("open E")), [Event::Handled { agent, tile, side, open: true }]);
    assert_eq!(world.step(&orders("move E")), [Event::Moved { agent, from: 8, to: 9 }]);
    assert_eq!((world.outcome(), world.turn()), (Some(Outcome::Won), 3));
}

#[test]
fn doors_are_judged_as_they_stood_when_the_turn_began() {
    let mut world = world("[6,1]", &[r#"6 E door ,"plates":[2]"#]);
    assert_eq!(offence(&world, "move E, move E"), Some(Offence::ShutDoor));
    assert_eq!(offence(&world, "open E, wait"), Some(Offence::NoDoorToOpen));
    world.step(&orders("wait, move E"));
    world.step(&orders("move E, move E"));
    assert_eq!(
        (world.agents(), offence(&world, "move W, wait")),
        (&[7, 3][..], Some(Offence::ShutDoor))
    );
}

#[test]
fn an_illegal_turn_moves_nobody_and_the_limit_ends_a_run() {
    let mut world = world("[6,7]", &[]);
    let mut idle = world.clone();
    assert_eq!((world.step(&orders("move E, wait")), world.agents()), (vec![], &[6, 7][..]));
    assert_eq!(world.outcome().map(Outcome::name), Some("illegal"));
    (0..9).for_each(|_| drop(idle.step(&orders("wait, wait"))));
    assert_eq!(idle.outcome(), Some(Outcome::OutOfTurns));
}

#[test]
fn sight_needs_one_clear_chain_within_range() {
    let sees =
        |from: &str, edges: &[&str], tile: Tile| world(from, edges).in_sight().contains(&tile);
    assert!(sees("[5]", &[], 8) && !sees("[5]", &[], 9));
    assert!(sees("[5]", &["6 E window"], 8));
    assert!(!sees("[5]", &["6 E door"], 8) && sees("[5]", &[r#"6 E door ,"open":true"#], 8));
    assert!(
        sees("[5]", &[r#"6 E door ,"plates":[5]"#], 8)
            && !sees("[5]", &[r#"6 E door ,"plates":[6]"#], 8)
    );
    // From 2 to 12, the line runs along the side between 6 and 7.
    assert!(sees("[2]", &["2 SW wall", "6 E wall"], 12));
    assert!(!sees("[2]", &["2 SW wall", "7 SW wall"], 12));
    // From 10 to 0, one of the two lines is off the map.
    assert!(sees("[10]", &["10 NE wall"], 0) && !sees("[10]", &["10 NE wall", "0 SW wall"], 0));
}

#[test]
fn a_broken_level_is_told_its_place_and_cause() {
    let whole = file("[5]", &[], "");
    for (text, message) in [
        (
            file("[15]", &[], ""),
            "agents[0]: 15 is not allowed. It must be a whole number from 0 to 14.",
        ),
        (file("[5,6]", &[], r#","forbidden":[6]"#), "agents[1]: tile 6 is forbidden."),
        (file("[5,5]", &[], ""), "agents[1]: another agent starts on tile 5."),
        (file("[5,6,7,8]", &[], ""), "goals: there are fewer goals (3) than agents (4)."),
        (file("[]", &[], ""), "agents: there are 0"),
        (file("[5]", &["6 E wall", "7 W door"], ""), "edges[1]: side W of tile 7 is already given"),
        (file("[5]", &["6 N wall"], ""), "edges[0].side: “N” is not allowed. It must be NE, E,"),
        (
            file("[5]", &[r#"6 E wall ,"plates":[1]"#], ""),
            "edges[0]: only a side of the kind “door” can have plates",
        ),
        (file("[5]", &[], r#","forbiden":[]"#), "forbiden: no such key."),
        (file("[5]", &[], r#","version":2,"lifts":[]"#), "the file has format version 2"),
        (
            whole.replace(":3,\"cols", ":129,\"cols"),
            "rows: 129 is not allowed. It must be a whole number from 1 to 128.",
        ),
        (whole[..40].into(), "the JSON is cut off at line 1."),
    ] {
        let said = Lang::En.say(&Level::read(&text).unwrap_err());
        assert!(said.starts_with(message), "{said}");
    }
}

#[test]
fn a_level_reads_the_same_however_it_was_typed_or_written() {
    let clean =
        Level::read(&file("[5]", &["6 E wall", r#"7 SE door ,"plates":[1,2]"#], "")).unwrap();
    let typed =
        file("[5]", &["6 e Wall", r#"7 se DOOR ,"Plates":[2,1,2]"#], "").replace(',', ",\r\n\r\n");
    assert_eq!(Level::read(&format!("\u{feff}{typed}")).as_ref(), Ok(&clean));
    assert_eq!(Level::read(&clean.write()), Ok(clean));
}
