//! The settings that decide a Snake match.

use super::agents::LEAVES;
use super::rules::Rules;
use super::{Change, Match, Player, Setup, Team};
use crate::ai::messaging::Channel;
use crate::ai::tree::Leaf;
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::phrase;
use crate::sim::keys::{SEED, TEAM, TREE};
use crate::sim::{Configurable, own_tree};

pub const SCENE: Key = "scene";
pub const PLAYER: Key = "player";
pub const SIZE: Key = "size";
pub const SNAKES: Key = "snakes";
pub const FOOD: Key = "food";
pub const TICKS: Key = "ticks";
pub const MESSAGES: Key = "messages";
pub const LOSS: Key = "loss";
pub const DELAY: Key = "delay";

const MAX_TICKS: u32 = 100_000;

impl Configurable for Match {
    type Setup = Setup;

    const NAME: &str = "snake";
    const KEYS: &[Key] =
        &[SCENE, SEED, TEAM, PLAYER, SIZE, SNAKES, FOOD, TICKS, MESSAGES, LOSS, DELAY, TREE];

    fn read_setup(
        settings: &Settings,
        seed: u32,
        has_keyboard: bool,
    ) -> Result<Setup, SettingError> {
        let scene = settings.choice(SCENE)?;
        if let Some(key) =
            [SIZE, SNAKES, FOOD].into_iter().find(|key| scene.is_some() && settings.has(key))
        {
            return Err(settings.refuse(key, Allowed::Nothing(phrase!("set-by-scene", key))));
        }
        let can_play = |&player: &Player| {
            (has_keyboard || player != Player::Human) && (scene.is_none() || player != Player::None)
        };
        let players: Vec<Player> = Player::ALL.iter().copied().filter(can_play).collect();
        let usual_player = if has_keyboard { Player::Human } else { Player::Nearest };
        let usual = usual_setup(settings.choice_among(PLAYER, &players)?.unwrap_or(usual_player));
        let setup = Setup {
            seed: settings.whole(SEED, 0..=u32::MAX)?.unwrap_or(seed),
            size: settings.whole(SIZE, 8..=256)?.map_or(usual.size, |size| size as i32),
            snakes: settings.whole(SNAKES, 1..=256)?.map_or(usual.snakes, |count| count as usize),
            food: settings.whole(FOOD, 1..=1000)?.map_or(usual.food, |count| count as usize),
            ticks: settings.whole(TICKS, 1..=MAX_TICKS)?.unwrap_or(usual.ticks),
            team: settings.choice(TEAM)?.unwrap_or(usual.team),
            tree: own_tree(settings, &LEAVES)?,
            messages: settings.choice(MESSAGES)?.unwrap_or(usual.messages),
            channel: Channel {
                loss_percent: settings.percent(LOSS)?.unwrap_or(0),
                delay: settings.whole(DELAY, 0..=100)?.unwrap_or(0),
            },
            player: usual.player,
            scene,
        };
        check_room(settings, &setup).map(|()| setup)
    }

    fn write_setup(setup: &Setup) -> Settings {
        let usual = write_in_full(&Setup { player: Player::Human, ..usual_setup(setup.player) })
            .without(&[SEED]);
        let full = write_in_full(setup);
        let is_usual = |key: &&str| full.get(key) == usual.get(key);
        full.clone().without(&Vec::from_iter(Self::KEYS.iter().copied().filter(is_usual)))
    }

    fn start(setup: Setup) -> Self {
        Self::new(setup)
    }

    fn current_setup(&self) -> &Setup {
        self.setup()
    }

    fn read_change(key: &str, value: &str) -> Result<Option<Change>, SettingError> {
        let setup = Self::read_setup(&Settings::default().with(key, value), 0, true)?;
        Ok(match key {
            TEAM => Some(Change::Team(setup.team)),
            PLAYER => Some(Change::Player(setup.player)),
            MESSAGES => Some(Change::Messages(setup.messages)),
            LOSS => Some(Change::Loss(setup.channel.loss_percent)),
            DELAY => Some(Change::Delay(setup.channel.delay)),
            _ => None,
        })
    }

    fn leaves() -> Vec<Leaf> {
        LEAVES.iter().map(Leaf::described).collect()
    }

    fn teams() -> Vec<(&'static str, Phrase)> {
        Team::ALL.iter().map(|&team| (team.name(), Phrase::label("team", team))).collect()
    }

    fn tree_source(setup: &Setup) -> Option<String> {
        Some(setup.team_tree().source.clone())
    }
}

/// Table 4.I's "without the player" is the same team of three.
fn usual_setup(player: Player) -> Setup {
    let usual = Setup::default();
    Setup { player, snakes: usual.snakes - usize::from(player == Player::None), ..usual }
}

pub(super) fn write_in_full(setup: &Setup) -> Settings {
    let settings = Settings::default()
        .with(SCENE, setup.scene.map_or("", Named::name))
        .with(SEED, setup.seed)
        .with(TEAM, setup.team.name())
        .with(PLAYER, setup.player.name())
        .with(SIZE, setup.size)
        .with(SNAKES, setup.snakes)
        .with(FOOD, setup.food)
        .with(TICKS, setup.ticks)
        .with(MESSAGES, setup.messages.name())
        .with(LOSS, setup.channel.loss_percent)
        .with(DELAY, setup.channel.delay)
        .with_file(TREE, setup.tree.as_ref().map_or("", |tree| &tree.source));
    if setup.scene.is_some() { settings.without(&[SIZE, SNAKES, FOOD]) } else { settings }
}

fn check_room(
    settings: &Settings,
    &Setup { size, snakes, food, .. }: &Setup,
) -> Result<(), SettingError> {
    let refuse = |key, most: usize| {
        Err(settings.refuse(key, Allowed::Described(phrase!("allowed-fitting", most, size))))
    };
    match Rules::room_for_food(size, snakes) {
        room if food <= room => Ok(()),
        room if room > 0 && settings.has(FOOD) => refuse(FOOD, room),
        _ => refuse(SNAKES, Rules::room_for_snakes(size, food).max(1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::language::Lang;

    fn read(query: &str, has_keyboard: bool) -> Result<Setup, SettingError> {
        Match::read_setup(&Settings::from_query(query), 7, has_keyboard)
    }

    #[test]
    fn a_bad_value_is_refused_with_what_is_allowed() {
        let refusal = |query| Lang::En.say(&read(query, true).unwrap_err());
        assert!(refusal("size=0").ends_with("a whole number from 8 to 256."));
        assert!(refusal("seed=4294967296").ends_with("from 0 to 4294967295."));
        assert!(refusal("scene=trap&size=9").starts_with("size cannot be set together with scene"));
        assert!(
            refusal("size=8&snakes=6").starts_with("snakes cannot be “6”. Allowed: at most 4,")
        );
        assert!(refusal("size=8&food=17").starts_with("food cannot be “17”. Allowed: at most 16,"));
        assert!(read("size=8&food=16", true).is_ok());
    }

    #[test]
    fn without_the_player_the_team_stays_three_unless_told() {
        let snakes = |query| read(query, true).unwrap().snakes;
        assert_eq!([snakes("player=none"), snakes("player=none&snakes=4")], [3, 4]);
    }

    #[test]
    fn a_person_plays_only_where_there_are_keys() {
        assert_eq!(
            [true, false].map(|it| read("", it).unwrap().player),
            [Player::Human, Player::Nearest]
        );
        assert!(read("player=human", false).is_err());
    }

    #[test]
    fn a_set_up_is_written_without_its_defaults() {
        for query in [
            "seed=7",
            "seed=0&player=none",
            "seed=7&player=none&snakes=4",
            "scene=trap&seed=1&loss=5",
        ] {
            assert_eq!(Match::write_setup(&read(query, true).unwrap()).to_query(), query);
        }
    }
}
