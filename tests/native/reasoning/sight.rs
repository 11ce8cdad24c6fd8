//! What lies beyond a team's sight changes nothing that it does.

use vivarium::base::geometry::{Cell, Direction};
use vivarium::base::named::Named;
use vivarium::base::random::{Random, Stream};
use vivarium::base::settings::Settings;
use vivarium::games::snake::rules::SnakeColour::Red;
use vivarium::games::snake::{Scene, Team};
use vivarium::sim::Game;

use super::played;

/// With other food, and the player's body laid another way, wherever no agent can see.
fn disturbed(scene: &Scene, is_seen: impl Fn(Cell) -> bool, random: &mut Random) -> Scene {
    let mut other = scene.clone();
    other.sketch.food.retain(|&cell, _| is_seen(cell));
    let is_hidden = |scene: &Scene, cell| {
        !is_seen(cell)
            && scene.grid().contains(cell)
            && scene.sketch.is_empty_at(cell)
            && scene.entrants().iter().all(|it| it.start.cell != cell)
    };
    let mut body = other.sketch.bodies.remove(&Red).unwrap();
    let length = body.iter().rposition(|&cell| is_seen(cell)).map_or(0, |last| last + 1);
    body.truncate(length);
    for _ in 0..40 {
        let anywhere = other.grid().cell(random.below(400));
        let next = body
            .last()
            .map_or(anywhere, |last| last.step(random.pick(&Direction::CLOCKWISE).unwrap()));
        body.extend(
            (body.len() < 11 && is_hidden(&other, next) && !body.contains(&next)).then_some(next),
        );
    }
    other.sketch.bodies.insert(Red, body);
    for _ in 0..6 {
        let cell = other.grid().cell(random.below(400));
        other.sketch.food.extend(is_hidden(&other, cell).then_some((cell, 5)));
    }
    other
}

#[test]
fn two_scenes_that_differ_only_out_of_sight_give_the_same_first_orders() {
    let mut noticed = 0;
    for seed in 0..60 {
        let (game, sight) =
            (played(&Settings::default().with("seed", seed), 12 + seed), 1 + seed % 6);
        let scene = Scene::of_moment(&game);
        let heads = Vec::from_iter(scene.sketch.bodies.values().skip(1).map(|body| body[0]));
        let other = disturbed(
            &scene,
            |cell| heads.iter().any(|head| head.manhattan(cell) <= sight),
            &mut Random::new(seed, Stream::World),
        );
        for team in Team::NAMES {
            let orders = |scene: &Scene, sight: &str| {
                let settings = Settings::default()
                    .with_file("scene", &scene.write())
                    .with("team", team)
                    .with("sight", sight);
                played(&settings, 0).decide().split_off(1)
            };
            assert_eq!(
                orders(&scene, &sight.to_string()),
                orders(&other, &sight.to_string()),
                "{team} {seed}"
            );
            noticed += u32::from(orders(&scene, "all") != orders(&other, "all"));
        }
    }
    assert!(noticed > 200, "with full sight the two should often differ: {noticed}");
}

#[test]
fn a_sight_that_spans_the_board_plays_as_no_limit_does() {
    for team in Team::NAMES {
        let checksum = |limits: &str| {
            played(&Settings::from_query(&format!("team={team}&{limits}")), 120).checksum()
        };
        assert_eq!(
            [checksum("sight=38"), checksum("sight=all&bandwidth=all")],
            [checksum(""); 2],
            "{team}"
        );
    }
}

#[test]
fn bandwidth_caps_what_an_agent_sends_in_a_tick() {
    for (team, bandwidth) in [("reasoner", 2), ("expert", 1), ("gossip", 0)] {
        let mut game =
            played(&Settings::from_query(&format!("team={team}&sight=8&bandwidth={bandwidth}")), 0);
        let mut most = 0;
        for _ in 0..60 {
            // A message goes to two teammates.
            most = game
                .thinking()
                .iter()
                .map(|it| (it.sent.len() + it.told.len()) / 2)
                .fold(most, usize::max);
            game.step();
        }
        assert_eq!(most, bandwidth, "{team}");
    }
}
