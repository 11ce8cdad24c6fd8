use super::*;
use crate::games::snake::{Player, Team};

fn read(query: &str) -> Result<Settings, SettingError> {
    Settings::read(&Given::from_query(query), 7)
}

#[test]
fn case_spaces_and_foreign_keys_do_not_matter() {
    let clean = read("team=gang-up&overlay=blocked,paths&loss=20&speed=0.5&lang=fr&autoplay=on");
    let typed = "?TEAM=+Gang-Up+&utm_source=x&overlay=Blocked;%20paths&loss=20%25&speed=0,5x&lang=fr-CA&autoplay&seed=";
    assert_eq!(read(typed), clean);
    assert_eq!(snake_setup(&Given::from_query(typed), 7, true).unwrap().team, Team::GangUp);
}

#[test]
fn a_bad_value_is_refused_with_what_is_allowed() {
    let refusal = |query| read(query).map(drop).map_err(|error| (error.key, error.allowed));
    assert_eq!(refusal("size=0"), Err((Key::Size, Allowed::Whole(8..=256))));
    assert_eq!(refusal("seed=4294967296"), Err((Key::Seed, Allowed::Whole(0..=u32::MAX))));
    assert_eq!(refusal("speed=NaN"), Err((Key::Speed, Allowed::Decimal(0.05..=100.0))));
    assert_eq!(refusal("scene=trap&size=9"), Err((Key::Size, Allowed::NotWithScene)));
    assert_eq!(
        refusal("size=8&snakes=6"),
        Err((Key::Snakes, Allowed::Fitting { most: 4, size: 8 }))
    );
    assert_eq!(refusal("size=8&food=17"), Err((Key::Food, Allowed::Fitting { most: 16, size: 8 })));
    assert_eq!(refusal("size=8&food=16"), Ok(()));
}

#[test]
fn without_the_player_the_team_stays_three_unless_told() {
    let snakes = |query| snake_setup(&Given::from_query(query), 0, true).unwrap().snakes;
    assert_eq!([snakes("player=none"), snakes("player=none&snakes=4")], [3, 4]);
}

#[test]
fn a_person_plays_only_where_there_are_keys() {
    let player =
        |query, has_keys| snake_setup(&Given::from_query(query), 0, has_keys).map(|s| s.player);
    assert_eq!(player("", true), Ok(Player::Human));
    assert_eq!(player("", false), Ok(Player::Nearest));
    assert!(player("player=human", false).is_err());
}

#[test]
fn a_query_survives_writing() {
    let given = Given::from_query("overlay=blocked,paths&seed=3&agent=a%26b");
    assert_eq!(given.to_query(), "seed=3&overlay=blocked,paths&agent=a%26b");
}
