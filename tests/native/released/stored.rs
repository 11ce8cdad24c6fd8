//! The scenes, rules and stars that format version 1 stores.

use vivarium::ui::Storage;

use crate::common::json;
use crate::common::window::{Window, storage};

const FOLDER: &str = "tests/fixtures/v1-scenes-and-rules";

#[test]
fn a_scene_and_rules_play_as_they_did_and_so_do_their_replays() {
    let cases = [
        (format!("snake --scene {FOLDER}/scene.json"), "scene", "4f911df2f2a09577"),
        (
            format!("snake --seed 2 --ticks 80 --scene rooms --sight 5 --rules {FOLDER}/rules.lp"),
            "rules",
            "2c8b3bb4a2a677aa",
        ),
    ];
    for (command, name, checksum) in cases {
        assert_eq!(json(&command)["checksum"], checksum);
        assert_eq!(json(&format!("replay {FOLDER}/{name}-replay.json"))["checksum"], checksum);
    }
}

#[test]
fn stars_are_still_on_the_map() {
    let name = "vivarium.best.snake.pile-up";
    storage().set(name, &std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()).unwrap();
    assert!(
        crate::common::page::said(&Window::open("?game=challenges").app).contains("4 collisions")
    );
}
