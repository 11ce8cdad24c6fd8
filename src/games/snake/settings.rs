//! The settings that decide a Snake match.

use std::sync::Arc;

use super::agents::LEAVES;
use super::rules::Rules;
use super::{Change, Match, Player, Setup, Team};
use crate::ai::messaging::Channel;
use crate::ai::tree::Leaf;
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::games::snake::learning::{Learnt, plays_learnt};
use crate::games::snake::look_ahead::{Effort, MOST_DEPTH, MOST_ROLLOUTS};
use crate::games::snake::reasoning::{Rulebook, reasons};
use crate::games::snake::scene::{SIZES, SceneError, ShippedScene, shipped_scene};
use crate::games::snake::{OwnPlayer, Scene};
use crate::phrase;
use crate::sim::keys::{LEARNT, PROGRAM, RULES, SEED, SIDE, TEAM, TREE};
use crate::sim::program::Program;
use crate::sim::{Configurable, Work, own_tree};

pub const SCENE: Key = "scene";
pub use crate::sim::keys::{DEPTH, PLAYER, ROLLOUTS};
pub const SIZE: Key = "size";
pub const SNAKES: Key = "snakes";
pub const FOOD: Key = "food";
pub const TICKS: Key = "ticks";
pub const MESSAGES: Key = "messages";
pub const LOSS: Key = "loss";
pub const DELAY: Key = "delay";

pub const SIGHT: Key = "sight";
pub const BANDWIDTH: Key = "bandwidth";

const MAX_TICKS: u32 = 100_000;
pub(super) const MAX_FOOD: u32 = 1000;

impl Configurable for Match {
    type Setup = Setup;

    const NAME: &str = "snake";
    const KEYS: &[Key] = &[
        SCENE, SEED, TEAM, PLAYER, SIZE, SNAKES, FOOD, TICKS, MESSAGES, LOSS, DELAY, SIGHT,
        BANDWIDTH, DEPTH, ROLLOUTS, TREE, RULES, LEARNT, PROGRAM, SIDE,
    ];

    fn read_setup(
        settings: &Settings,
        seed: u32,
        has_keyboard: bool,
    ) -> Result<Setup, SettingError> {
        read_setup_on(scene(settings, Scene::read)?, settings, seed, has_keyboard)
    }

    fn write_setup(setup: &Setup) -> Settings {
        let usual = plain_settings(&setup.as_usual()).without(&[SEED]);
        let usual_player = read_setup_on(setup.scene.clone(), &Settings::default(), 0, true)
            .map_or("", |it| it.player.name());
        let (usual, full) = (usual.with(PLAYER, usual_player), write_in_full(setup));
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
            SIGHT => Some(Change::Sight(setup.sight)),
            BANDWIDTH => Some(Change::Bandwidth(setup.bandwidth)),
            DEPTH => setup.effort.depth.map(Change::Depth),
            ROLLOUTS => setup.effort.rollouts.map(Change::Rollouts),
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

/// Reads the setting `scene`, which holds a shipped scene's name or a scene file.
pub(super) fn scene(
    settings: &Settings,
    read: fn(&str) -> Result<Scene, SceneError>,
) -> Result<Option<Arc<Scene>>, SettingError> {
    let Some(text) = settings.file(SCENE)? else { return Ok(None) };
    if text.contains('{') {
        return read(&text)
            .map(|scene| Some(scene.into()))
            .map_err(|error| settings.refuse_file(SCENE, &error));
    }
    let names = || Allowed::OneOf(ShippedScene::all().map(|it| it.name).collect());
    shipped_scene(&text).map(Some).ok_or_else(|| settings.refuse(SCENE, names()))
}

/// The settings that a scene's board decides.
pub(super) fn set_by(scene: Option<&Scene>) -> Vec<Key> {
    let keys =
        |scene: &Scene| [(SIZE, true), (SNAKES, !scene.is_arena()), (FOOD, scene.sets_food())];
    scene.into_iter().flat_map(keys).filter_map(|(key, is_set)| is_set.then_some(key)).collect()
}

pub(super) fn read_setup_on(
    scene: Option<Arc<Scene>>,
    settings: &Settings,
    seed: u32,
    has_keyboard: bool,
) -> Result<Setup, SettingError> {
    if let Some(key) = set_by(scene.as_deref()).into_iter().find(|key| settings.has(key)) {
        return Err(settings.refuse(key, Allowed::Nothing(phrase!("set-by-scene", key))));
    }
    let own = scene.as_ref().map(|scene| scene.settings.clone()).unwrap_or_default();
    let settings = &own.with_all(settings.clone());
    let own_player = own_player(settings, scene.as_deref())?;
    let player = if own_player.is_some() {
        Player::Nearest
    } else {
        player(settings, scene.as_deref(), has_keyboard)?
    };
    let usual = usual_setup(player, scene);
    let setup = Setup {
        seed: settings.whole(SEED, 0..=u32::MAX)?.unwrap_or(seed),
        size: settings.whole(SIZE, SIZES)?.map_or(usual.size, |size| size as i32),
        snakes: settings
            .whole(SNAKES, 1..=if usual.scene.is_some() { usual.snakes as u32 } else { 256 })?
            .map_or(usual.snakes, |count| count as usize),
        food: settings.whole(FOOD, 1..=MAX_FOOD)?.map_or(usual.food, |count| count as usize),
        ticks: settings.whole(TICKS, 1..=MAX_TICKS)?.unwrap_or(usual.ticks),
        team: settings.choice(TEAM)?.unwrap_or(if settings.has(RULES) {
            Team::Reasoner
        } else if settings.has(LEARNT) {
            Team::Learner
        } else {
            usual.team
        }),
        sight: settings.limit(SIGHT, 1..=512)?,
        bandwidth: settings.limit(BANDWIDTH, 0..=1000)?,
        effort: Effort {
            depth: settings.whole(DEPTH, 1..=MOST_DEPTH)?,
            rollouts: settings.whole(ROLLOUTS, 1..=MOST_ROLLOUTS)?,
        },
        rules: Rulebook::asked_for(settings)?,
        learnt: Learnt::in_setting(settings, LEARNT)?.map(Arc::new),
        tree: own_tree(settings, TREE, &LEAVES)?,
        program: Program::asked_for(settings, PROGRAM)?,
        own_player,
        measures_player: settings.choice_among(SIDE, &[TEAM, PLAYER])? == Some(PLAYER),
        messages: settings.choice(MESSAGES)?.unwrap_or(usual.messages),
        channel: Channel {
            loss_percent: settings.percent(LOSS)?.unwrap_or(0),
            delay: settings.whole(DELAY, 0..=100)?.unwrap_or(0),
        },
        ..usual
    };
    if setup.program.is_some() && setup.tree.is_some() {
        return Err(settings.refuse(PROGRAM, Allowed::Nothing(phrase!("tree-or-program"))));
    }
    if setup.rules.is_some() && (setup.program.is_some() || !reasons(&setup.team_tree())) {
        return Err(settings.refuse(RULES, Allowed::Nothing(phrase!("rules-unused"))));
    }
    if setup.learnt.is_some() && (setup.program.is_some() || !plays_learnt(&setup.team_tree())) {
        return Err(settings.refuse(LEARNT, Allowed::Nothing(phrase!("learnt-unused"))));
    }
    check_room(settings, &setup).map(|()| setup)
}

/// Reads the setting `player`, if it holds somebody's own work rather than a bot's name.
fn own_player(
    settings: &Settings,
    scene: Option<&Scene>,
) -> Result<Option<OwnPlayer>, SettingError> {
    match Work::in_setting(settings, PLAYER)? {
        None | Some(Work::Rules(_) | Work::Answers(_)) => Ok(None),
        Some(_) if scene.is_some_and(|scene| !scene.has_player()) => {
            Err(settings.refuse(PLAYER, Allowed::Nothing(phrase!("scene-has-no-player"))))
        }
        Some(Work::Tree(_)) => Ok(own_tree(settings, PLAYER, &LEAVES)?.map(OwnPlayer::Tree)),
        Some(Work::Learnt(_)) => {
            Ok(Learnt::in_setting(settings, PLAYER)?.map(|it| OwnPlayer::Learnt(it.into())))
        }
        Some(Work::Python(_)) => Ok(Program::asked_for(settings, PLAYER)?.map(OwnPlayer::Program)),
    }
}

/// Reads the setting `player`.
/// In a scene with drawn snakes, the drawing decides whether there is a player.
fn player(
    settings: &Settings,
    scene: Option<&Scene>,
    has_keyboard: bool,
) -> Result<Player, SettingError> {
    if scene.is_some_and(|scene| !scene.has_player()) {
        return Ok(Player::None);
    }
    let can_play = |&player: &Player| {
        (has_keyboard || player != Player::Human)
            && (scene.is_none_or(Scene::is_arena) || player != Player::None)
    };
    let players: Vec<Player> = Player::ALL.iter().copied().filter(can_play).collect();
    Ok(settings.choice_among(PLAYER, &players)?.unwrap_or(if has_keyboard {
        Player::Human
    } else {
        Player::Nearest
    }))
}

/// Returns the default set-up.
/// Without a player the team still has three snakes, as in the thesis's table 4.I.
fn usual_setup(player: Player, scene: Option<Arc<Scene>>) -> Setup {
    let mut usual = Setup { player, ..Setup::default() };
    usual.snakes -= usize::from(player == Player::None);
    if let Some(scene) = &scene {
        usual.size = scene.size;
        usual.snakes = if scene.is_arena() { usual.snakes } else { scene.colours().len() };
        usual.food = if scene.sets_food() { scene.sketch.food.len() } else { usual.food };
    }
    Setup { scene, ..usual }
}

impl Setup {
    /// Returns the set-up that this scene and this player give with no other setting. The seed is
    /// kept, unless the scene has its own.
    pub(super) fn as_usual(&self) -> Self {
        let player = Settings::default().with(PLAYER, self.player.name());
        read_setup_on(self.scene.clone(), &player, self.seed, true).unwrap_or_else(|_| self.clone())
    }
}

pub(super) fn write_in_full(setup: &Setup) -> Settings {
    let scene = match &setup.scene {
        Some(scene) if scene.name.is_none() => Settings::default().with_file(SCENE, &scene.write()),
        shipped => Settings::default()
            .with(SCENE, shipped.as_ref().and_then(|scene| scene.name).unwrap_or_default()),
    };
    scene
        .with_all(plain_settings(setup))
        .with_all(setup.rules.as_ref().map(|rules| rules.setting()).unwrap_or_default())
        .with_file(LEARNT, &setup.learnt.as_ref().map(|it| it.write()).unwrap_or_default())
        .with_file(TREE, setup.tree.as_ref().map_or("", |tree| &tree.source))
        .with_all(setup.program.as_ref().map(Program::setting).unwrap_or_default())
        .with_all(
            setup
                .own_player
                .iter()
                .fold(Settings::default(), |it, own| it.with_exact_file(PLAYER, &own.source())),
        )
}

/// Writes a limit as a setting's value, which is empty if there is no limit.
pub(super) fn limit_text(limit: Option<u32>) -> String {
    limit.map_or(String::new(), |limit| limit.to_string())
}

/// Writes a set-up as settings, leaving out its files.
fn plain_settings(setup: &Setup) -> Settings {
    Settings::default()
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
        .with(SIGHT, limit_text(setup.sight))
        .with(SIDE, if setup.measures_player { PLAYER } else { "" })
        .with(BANDWIDTH, limit_text(setup.bandwidth))
        .with(DEPTH, limit_text(setup.effort.depth))
        .with(ROLLOUTS, limit_text(setup.effort.rollouts))
        .without(&set_by(setup.scene.as_deref()))
}

fn check_room(settings: &Settings, setup: &Setup) -> Result<(), SettingError> {
    let &Setup { size, snakes, food, .. } = setup;
    let refuse = |key, most: usize| {
        Err(settings.refuse(key, Allowed::Described(phrase!("allowed-fitting", most, size))))
    };
    match setup
        .scene
        .as_ref()
        .map_or(Rules::room_for_food(size, snakes), |scene| scene.room_for_food(setup))
    {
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
