//! Reading and writing a scene, and taking it through links, replays and the command line.

use proptest::prelude::*;
use vivarium::base::language::Lang;
use vivarium::base::settings::Settings;
use vivarium::games::snake::scene::ShippedScene;
use vivarium::games::snake::{Match, Scene};
use vivarium::sim::Game;

use super::{playing, scene_file, started};
use crate::common::page::{follower, open, snake};
use crate::common::{Scratch, json, refusal};

fn fault(rows: &[&str], other_keys: &str) -> String {
    Lang::En.say(&Scene::read(&scene_file(rows, other_keys)).unwrap_err())
}

#[test]
fn a_bad_board_is_refused_with_its_row_and_column() {
    let cases: [(&[&str], &str); 7] = [
        (&["R.......", "..x....."], "row 2, column 3: “x” means nothing"),
        (&["R.......", "..2....."], "row 2, column 3: “2” means nothing"),
        (&["R.......", "......."], "row 2, column 8: this row has 7 cells"),
        (&["R..R...."], "row 1, column 4: there is already a head R"),
        (&["R...>..."], "row 1, column 5: this segment belongs to no snake"),
        (
            &["Y.......", "........", "..#....."],
            "row 3, column 3: this wall is on the start of Yellow",
        ),
        (
            &["Y.......", "........", "..5....."],
            "row 3, column 3: this food is on the start of Yellow",
        ),
    ];
    for (rows, wanted) in cases {
        assert!(fault(rows, "").starts_with(wanted), "{}", fault(rows, ""));
    }
}

#[test]
fn a_bad_key_is_named() {
    let cases = [
        (r#""scores": [1],"#, "scores: it has 1 entries, and needs 2"),
        (r#""scores": [1, "a"],"#, "scores[1]: it must be a whole number."),
        (r#""trees": {"0": "nearest"},"#, "trees.0: the scene has no agent"),
        (r#""trees": {"1": "nearst"},"#, "trees.1: “nearst” is not allowed"),
        (
            r#""trees": {"1": "<root><BehaviorTree><Isolat/></BehaviorTree></root>"},"#,
            "trees.1: line 1",
        ),
        (
            r#""starts": [{"at": [1, 8], "heading": "up"}, {"at": [1, 1], "heading": "up"}],"#,
            "starts[0].at: 8 is not allowed",
        ),
        (
            r#""goal": {"measure": "points", "stars": [3, 2, 1]},"#,
            "goal.stars: it must be three whole numbers",
        ),
        (r#""ticks": 0,"#, "ticks cannot be “0”"),
        (r#""version": 2,"#, "the file has format version 2"),
    ];
    for (keys, wanted) in cases {
        assert!(fault(&["R..Y...."], keys).starts_with(wanted), "{}", fault(&["R..Y...."], keys));
    }
}

#[test]
fn a_board_with_no_room_for_its_food_is_refused_rather_than_searched_for_ever() {
    assert!(fault(&["########", "########"], "").starts_with("There is room for 0 pieces"));
}

#[test]
fn spaces_letter_case_and_blank_rows_do_not_matter() {
    let typed = r#"{"BOARD": ["", "v . . . . . . .", "r...#..5", "........", "........", "........", "........", "........", "........", " "]}"#;
    assert_eq!(Scene::read(typed), Scene::read(&scene_file(&["V.......", "R...#..5"], "")));
    assert!(Scene::read(typed).is_ok());
}

#[test]
fn every_shipped_scene_is_read_back_as_it_is_written() {
    for scene in ShippedScene::all().map(ShippedScene::load) {
        assert_eq!(Scene::read(&scene.write()), Ok(Scene { name: None, ..Scene::clone(&scene) }));
    }
}

#[test]
fn a_snake_keeps_its_colour_when_others_are_missing() {
    let game = playing(&scene_file(&["R..G...."], ""), "");
    assert_eq!(
        (game.world().seat_named("green"), game.world().seat_named("yellow")),
        (Some(1), None)
    );
}

#[test]
fn a_file_travels_in_links_and_replays() {
    let (folder, file) =
        (Scratch::new(), scene_file(&[">R.#..Y<", "...#..5."], r#""seed": 4, "ticks": 50,"#));
    let (scene, replay) = (folder.write("mine.json", &file), folder.path("replay.json"));
    let result = json(&format!("snake --scene {scene} --save {replay}"));
    assert_eq!((&result["seed"], &result), (&4.into(), &json(&format!("replay {replay}"))));
    assert_eq!(json(&format!("snake --scene {replay}")), result);
    let app = open(&Settings::default().with_file("scene", &file).to_link());
    assert_eq!(snake(&follower(&app)).game().world(), snake(&app).game().world());
    assert!(refusal(&format!("snake --scene {scene} --size 9")).contains("brings its own board"));
    assert!(refusal("snake --scene nope").contains("bottleneck"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_staged_moment_has_the_board_of_its_match(
        seed in 0..1000_u32, tick in 0..150_u32,
        query in prop::sample::select(vec!["", "scene=rooms", "scene=trap&team=expert", "size=8", "scene=ring&player=none", "snakes=2"]),
    ) {
        let mut game = started(&Settings::from_query(&format!("player=novice&seed={seed}&{query}")));
        (0..tick).for_each(|_| _ = game.step());
        let staged = playing(&Scene::of_moment(&game).write(), "");
        let food = |game: &Match| std::collections::BTreeSet::from_iter(game.world().food().iter().map(|food| (food.at, food.value)));
        prop_assert_eq!(food(&staged), food(&game));
        prop_assert!(staged.world().walls().eq(game.world().walls()));
        prop_assert_eq!(staged.world().snakes().len(), game.world().snakes().len());
        for (now, then) in staged.world().snakes().iter().zip(game.world().snakes()) {
            prop_assert_eq!((now.score, now.start, now.colour), (then.score, then.start, then.colour));
            prop_assert!(!then.is_on_board() || (now.body(), now.heading) == (then.body(), then.heading));
        }
    }
}
