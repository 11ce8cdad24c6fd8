//! Winding, inspecting and saving matches of both games.

use std::fmt::Debug;

use vivarium::ai::messaging::Channel;
use vivarium::base::format::{pack, unpack};
use vivarium::base::geometry::{Cell, Direction};
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::games::hex::generate;
use vivarium::games::snake::rules::FoodId;
use vivarium::games::snake::{Match, Messages, Player, Team};
use vivarium::games::{hex, snake};
use vivarium::sim::{Game, MAX_SNAPSHOTS, Recordable, Timeline, replay};

use crate::common::page::registry;
use crate::common::{Scratch, json, printed, refusal, vivarium};

/// Plays straight through beside a timeline, then wanders about in it, inspecting as it goes.
/// Equality covers the agents' memory, mailboxes and random streams.
fn check_any_route<G: Game + PartialEq + Debug>(
    start: G,
    random: &mut Random,
    meddle: impl Fn(&mut G::Orders, &mut Random),
    change: impl Fn(&mut Random) -> G::Change,
) -> Timeline<G> {
    let (mut timeline, mut game, mut states) = (Timeline::new(start.clone()), start, Vec::new());
    while !game.is_over() {
        if random.chance(3) {
            let change = change(random);
            game.change(&change);
            timeline.change(change);
        }
        states.push(game.clone());
        let mut orders = game.decide();
        meddle(&mut orders, random);
        game.apply(&orders);
        timeline.now().thinking();
        timeline.step(|decided| *decided = orders);
    }
    states.push(game);
    for _ in 0..30 {
        let tick = random.below(states.len());
        match random.below(3) {
            0 => timeline.seek(tick as u32),
            1 => drop(timeline.step(|_| {})),
            _ => timeline.revisit(tick as u32..=tick as u32 + 2, |game| {
                game.thinking();
                assert_eq!(game, &states[game.tick() as usize]);
            }),
        }
        assert_eq!(timeline.now(), &states[timeline.now().tick() as usize]);
    }
    timeline.seek(u32::MAX);
    timeline
}

fn meddled_snake(seed: u32) -> Timeline<Match> {
    let random = &mut Random::new(seed, Stream::Mail);
    let (team, channel) =
        (random.pick(Team::ALL).unwrap(), Channel { loss_percent: seed % 3 * 20, delay: seed % 4 });
    let setup = snake::Setup {
        seed,
        team,
        channel,
        ticks: 120,
        player: Player::Human,
        ..Default::default()
    };
    let change = |random: &mut Random| match random.below(6) {
        0 => snake::Change::Team(random.pick(Team::ALL).unwrap()),
        1 => snake::Change::Player(random.pick(Player::ALL).unwrap()),
        2 => snake::Change::Messages(random.pick(Messages::ALL).unwrap()),
        3 => snake::Change::Loss(random.below(50) as u32),
        4 => snake::Change::Delay(random.below(5) as u32),
        _ => snake::Change::MoveFood {
            food: FoodId(random.below(9) as u32),
            to: Cell::new(9, random.below(20) as i32),
        },
    };
    let steer = |orders: &mut Vec<Direction>, random: &mut Random| {
        orders[0] = random.pick(Direction::ALL).unwrap()
    };
    check_any_route(Match::new(setup), random, steer, change)
}

fn meddled_hex(seed: u32) -> Timeline<hex::Match> {
    let change = |random: &mut Random| match random.below(2) {
        0 => hex::Change::Team(random.pick(hex::Team::ALL).unwrap()),
        _ => hex::Change::Budget(random.pick(&[None, Some(30)]).unwrap()),
    };
    let dawdle = |orders: &mut hex::Orders, random: &mut Random| {
        orders
            .iter_mut()
            .filter(|_| random.chance(20))
            .for_each(|turn| turn.fill(hex::rules::Order::Wait));
    };
    let mut level = generate(seed);
    level.max_turns = 80;
    let run = hex::Match::new(hex::Setup::new(level, hex::Team::Report));
    check_any_route(run, &mut Random::new(seed, Stream::Mail), dawdle, change)
}

fn reread<G: Recordable>(timeline: &Timeline<G>) -> Timeline<G> {
    replay::read(&unpack(&pack(&replay::write(timeline))).unwrap()).unwrap()
}

#[test]
fn any_route_to_a_tick_and_any_replay_give_the_state_of_playing_straight_there() {
    for seed in 0..40 {
        let (snake, hex) = (meddled_snake(seed), meddled_hex(seed));
        assert_eq!(reread(&snake).now(), snake.now());
        assert_eq!(reread(&hex).now(), hex.now());
    }
}

#[test]
fn equality_would_notice_a_mind_that_had_thought_twice() {
    let game = Match::new(snake::Setup::default());
    let mut thoughtful = game.clone();
    thoughtful.decide();
    assert!(game.checksum() == thoughtful.checksum() && game != thoughtful);
}

#[test]
fn a_long_match_keeps_few_snapshots_and_still_seeks() {
    let start = Match::new(snake::Setup { ticks: 10_000, ..Default::default() });
    let (mut timeline, mut straight) = (Timeline::new(start.clone()), start);
    timeline.seek(10_000);
    timeline.seek(4321);
    (0..4321).for_each(|_| drop(straight.step()));
    assert_eq!(timeline.now(), &straight);
    assert!(timeline.snapshots() <= MAX_SNAPSHOTS);
}

#[test]
fn a_saved_match_replays_from_its_file_or_its_link() {
    let scratch = Scratch::new();
    for command in ["snake --seed 5 --loss 20", "hex maze --budget 900"] {
        let path = scratch.path("match.json");
        let mut played = json(&format!("{command} --save {path}"));
        played.get_mut("slowest_turn_us").into_iter().for_each(|time| *time = 0.into());
        let link = format!(
            "https://example.edu/ai/#replay={}&tick=3",
            pack(&std::fs::read_to_string(&path).unwrap())
        );
        let wrapped = scratch.write("link.txt", format!("{}\r\n{}\r\n", &link[..70], &link[70..]));
        for source in [path, link, wrapped] {
            assert_eq!(json(&format!("replay {source}")), played);
        }
    }
}

const FIXTURES: [&str; 3] = [
    include_str!("../fixtures/v1/snake-replay.json"),
    include_str!("../fixtures/v1/hex-replay.json"),
    include_str!("../fixtures/v1/level.json"),
];

/// In both replays the recorded orders are not those that the named team would give.
#[test]
fn what_version_1_saved_opens_whole() {
    let fixture = |name| format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"));
    for name in ["snake-replay.json", "snake-link.txt"] {
        assert_eq!(
            json(&format!("replay {}", fixture(name)))["scores"],
            serde_json::json!([14, 21, 14, 21])
        );
    }
    assert_eq!(printed(&format!("replay {}", fixture("hex-replay.json"))), "Won in 25 turns.\n");
    assert_eq!(json(&format!("hex {}", fixture("level.json")))["outcome"], "won");
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let (scratch, good) = (Scratch::new(), FIXTURES[0]);
    let refused = |text: &str| refusal(&format!("replay {}", scratch.write("bad.json", text)));
    assert!(refused(&good[..200]).contains("the JSON is cut off"));
    assert!(refused(&good.replace("\"version\":1", "\"version\":2")).contains("format version 2"));
    assert!(
        refused(&format!("http://a/#replay={}", &pack(good)[..100])).contains("cut off or damaged")
    );
    assert!(refused("http://a/?seed=1").contains("no match"));
    assert!(
        refused(&format!("http://a/#replay={}", pack(&" ".repeat(16_000_001))))
            .contains("limit of 16 MB")
    );
    let forged = scratch.write("forged.json", good.replacen("\"seed\":\"", "\"seed\":\"1", 1));
    assert_eq!(vivarium(&format!("replay {forged}")).status.code(), Some(1));
}

#[test]
fn no_mutation_makes_a_reader_panic() {
    let (random, mut refused) = (&mut Random::new(7, Stream::World), 0);
    let trees =
        [include_str!("../../www/trees/thesis.xml"), include_str!("../../www/trees/report.xml")];
    let samples =
        [&FIXTURES[..], &trees, &[include_str!("../fixtures/v1/snake-link.txt")]].concat();
    let games = registry().games.clone();
    let inserts = [
        "",
        "0",
        "9",
        "-1",
        "99999999999",
        "null",
        "\"",
        "[",
        "]",
        "{}",
        "<",
        "é",
        ",",
        "U",
        "none",
    ];
    for _ in 0..6000 {
        let mut text: Vec<char> = random.pick(&samples).unwrap().chars().collect();
        for _ in 0..1 + random.below(2) {
            let at = random.below(text.len() - 3);
            text.splice(at..at + random.below(3), random.pick(&inserts).unwrap().chars());
        }
        let text = String::from_iter(text);
        let link = Settings::from_query(text.split_once('#').map_or("", |(_, fragment)| fragment));
        let replay = link.file("replay").ok().flatten().unwrap_or(text[..].into());
        let read = || games.of(&replay::settings_in(&replay)?)?.report_replay(&replay, true);
        refused += usize::from(read().map_err(|error| Lang::Fr.say(&error)).is_err());
        for (game, key) in [("snake", "tree"), ("hex", "tree"), ("hex", "level")] {
            let checked = games.named(game).unwrap().check(&Settings::default().with(key, &text));
            drop(checked.map_err(|error| Lang::En.say(&error)));
        }
    }
    assert!((4000..6000).contains(&refused), "{refused} were refused");
}
