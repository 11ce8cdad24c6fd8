//! The settings that decide a Snake match.

use super::{Allowed, GameName, Given, Key, SettingError};
use crate::ai::messaging::Channel;
use crate::base::named::Named;
use crate::games::snake::agents::LEAVES;
use crate::games::snake::rules::Rules;
use crate::games::snake::{Change, Player, Setup};

pub const MAX_TICKS: u32 = 100_000;

/// `seed` is used if none is given. `has_keys` says whether a person could play.
pub fn snake_setup(given: &Given, seed: u32, has_keys: bool) -> Result<Setup, SettingError> {
    let default = Setup::default();
    let scene = given.choice(Key::Scene)?;
    if scene.is_some()
        && let Some(key) =
            [Key::Size, Key::Snakes, Key::Food].into_iter().find(|&key| given.get(key).is_some())
    {
        return Err(given.refuse(key, Allowed::NotWithScene));
    }

    let can_play = |player: &Player| match player {
        Player::Human => has_keys,
        Player::None => scene.is_none(),
        _ => true,
    };
    let players: Vec<Player> = Player::ALL.iter().copied().filter(can_play).collect();
    let usual_player = if has_keys { Player::Human } else { default.player };
    let player = given.choice_among(Key::Player, &players)?.unwrap_or(usual_player);
    // Table 4.I's "without the player" is the same team of three.
    let usual_snakes = default.snakes - usize::from(player == Player::None);

    let setup = Setup {
        seed: given.whole(Key::Seed, 0..=u32::MAX)?.unwrap_or(seed),
        size: given.whole(Key::Size, 8..=256)?.map_or(default.size, |size| size as i32),
        snakes: given.whole(Key::Snakes, 1..=256)?.map_or(usual_snakes, |count| count as usize),
        food: given.whole(Key::Food, 1..=1000)?.map_or(default.food, |count| count as usize),
        ticks: given.whole(Key::Ticks, 1..=MAX_TICKS)?.unwrap_or(default.ticks),
        team: given.choice(Key::Team)?.unwrap_or(default.team),
        tree: given.tree(&LEAVES)?,
        messages: given.choice(Key::Messages)?.unwrap_or(default.messages),
        channel: Channel {
            loss_percent: given.whole(Key::Loss, 0..=100)?.unwrap_or(0),
            delay: given.whole(Key::Delay, 0..=100)?.unwrap_or(0),
        },
        player,
        scene,
    };
    check_room(given, &setup)?;
    Ok(setup)
}

/// A setting that can change in the middle of a match. `None` for the others.
pub fn snake_change(key: Key, value: &str) -> Result<Option<Change>, SettingError> {
    let setup = snake_setup(&Given::default().with(key, value), 0, true)?;
    Ok(match key {
        Key::Team => Some(Change::Team(setup.team)),
        Key::Player => Some(Change::Player(setup.player)),
        Key::Messages => Some(Change::Messages(setup.messages)),
        Key::Loss => Some(Change::Loss(setup.channel.loss_percent)),
        Key::Delay => Some(Change::Delay(setup.channel.delay)),
        _ => None,
    })
}

/// Every setting, defaults included, so that it means the same to any later release.
pub fn snake_settings(setup: &Setup) -> Given {
    let given = Given::default()
        .with(Key::Game, GameName::Snake.name())
        .with(Key::Seed, setup.seed)
        .with(Key::Ticks, setup.ticks)
        .with(Key::Team, setup.team.name())
        .with(Key::Tree, setup.tree.as_ref().map_or("", |tree| &tree.source))
        .with(Key::Player, setup.player.name())
        .with(Key::Messages, setup.messages.name())
        .with(Key::Loss, setup.channel.loss_percent)
        .with(Key::Delay, setup.channel.delay);
    match setup.scene {
        Some(scene) => given.with(Key::Scene, scene.name()),
        None => given
            .with(Key::Size, setup.size)
            .with(Key::Snakes, setup.snakes)
            .with(Key::Food, setup.food),
    }
}

fn check_room(
    given: &Given,
    &Setup { size, snakes, food, .. }: &Setup,
) -> Result<(), SettingError> {
    let room_for_food = Rules::room_for_food(size, snakes);
    if food <= room_for_food {
        Ok(())
    } else if given.get(Key::Food).is_some() && room_for_food > 0 {
        Err(given.refuse(Key::Food, Allowed::Fitting { most: room_for_food, size }))
    } else {
        let most = Rules::room_for_snakes(size, food).max(1);
        Err(given.refuse(Key::Snakes, Allowed::Fitting { most, size }))
    }
}
