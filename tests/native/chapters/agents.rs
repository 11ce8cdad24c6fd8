use super::*;
use crate::common::page::snake;

#[test]
fn one_snake() {
    let scene = r#"{"trees": {}, "board": ["........", "........", "........", ".1.R..5.", "...^....", "...^....", "........", "........"]}"#;
    let folder = Scratch::new();
    let play = |ticks: u32, source: &str| {
        let (scene, player) = (folder.write("scene.json", scene), folder.write("a.py", source));
        json(&format!("snake --seed 1 --scene {scene} --ticks {ticks} --player {player}"))["scores"]
            [0]
        .as_i64()
        .unwrap()
    };
    let (bronze, gold, crash) = (
        play(2, &code("snake", "python")),
        play(3, "def act(view): return 'right'"),
        play(4, "def act(view): return 'up'"),
    );
    says("snake", &[&bronze, &gold, &crash], "bronze");
}

#[test]
fn environment() {
    let yellow = || snake(finish(&mut figure("environment"))).game().world().snakes()[1].score;
    says("environment", &[&yellow(), &yellow()], "yet to the agents");
}

#[test]
fn rational() {
    let rows = measured(figure("rational"));
    assert!(rows[1].score_difference.unwrap().interval.unwrap()[1] < -20.0);
    says(
        "rational",
        &[&tenths(score(&rows[0])), &tenths(score(&rows[1])), &tenths(gain(&rows[1]))],
        "nearest",
    );
}
