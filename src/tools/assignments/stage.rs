//! Where a student's work is put to play: a game and a side, or else a screen of the lab.

use itertools::Itertools;

use super::Kind;
use crate::base::language::{Phrase, Worded, quoted};
use crate::base::settings::{Key, Settings};
use crate::games::snake::learning::Training;
use crate::games::snake::learning::settings::TRAINING_KEYS;
use crate::phrase;
use crate::sim::keys::{GAME, PLAYER, PROGRAM, RULES, SEED, SIDE, TEAM, TREE};
use crate::sim::{AnyGame, Games, Work};
use crate::tools::lab::game_tree::{self, Working};
use crate::tools::lab::mdp;
use crate::tools::lab::settings::{BOARD, GOAL, GRID, START};

#[derive(Clone)]
pub struct Stage {
    /// The game that is played, or `None` for the lab.
    pub game: Option<&'static dyn AnyGame>,
    /// The value of the setting `game` that shows this stage.
    tab: &'static str,
    /// The setting that the work goes into.
    pub role: Key,
    /// The settings of the match or the search, without any student's work.
    pub settings: Settings,
}

impl Stage {
    /// Refuses settings in which this kind of work could not play.
    pub fn new(settings: Settings, kind: Kind, games: &Games) -> Result<Self, Phrase> {
        let game = kind.lab().is_none().then(|| games.of(&settings));
        let game = game.transpose().map_err(|error| error.phrase())?;
        let is_red = settings.get(SIDE).is_some_and(|it| it.eq_ignore_ascii_case(PLAYER));
        let role = if is_red { PLAYER } else { kind.key() };

        let of_lab: &[Key] = match kind {
            Kind::GameSearch => &game_tree::SEARCH_KEYS,
            Kind::Mdp => &mdp::RUN_KEYS,
            _ if kind.is_trained() => &TRAINING_KEYS,
            _ => &[BOARD, GRID, START, GOAL],
        };
        let mut keys = [&[GAME][..], game.map_or(of_lab, |game| game.keys())].concat();
        if (game.is_some() && !keys.contains(&kind.key())) || (kind == Kind::Rules && is_red) {
            return Err(phrase!("rules-are-for-the-team"));
        }
        // The check itself sets the seed, and whatever the work takes the place of.
        let is_replaced = |key: Key| key == role || (!is_red && [TREE, TEAM].contains(&key));
        if kind != Kind::Mdp && !kind.is_trained() {
            keys.retain(|&key| key != SEED && key != PROGRAM && !is_replaced(key));
        }
        if let Some((key, _)) = settings.pairs().find(|(key, _)| !keys.contains(key)) {
            return Err(phrase!("unknown-key", keys = keys.join(", ")).at(key));
        }

        let team = if kind == Kind::Rules { "reasoner" } else { "" };
        let tab = game.map(|game| game.name()).or(kind.lab()).expect("it has one or the other");
        let mut stage = Self { game, tab, role, settings: settings.with(GAME, tab) };
        if !team.is_empty() {
            stage.settings = stage.settings.with(TEAM, team);
        }
        match game {
            Some(game) => {
                let settings = stage.on_seed(0).settings;
                let settings = settings.with_all(Settings::default().with(RULES, team));
                game.trial(&settings, 0).map(drop).map_err(|error| error.phrase())?;
            }
            None if kind == Kind::GameSearch => {
                Working::read(&stage.settings).map(drop).map_err(|error| error.phrase())?
            }
            None if kind == Kind::Mdp => {
                let method =
                    mdp::read_world(&stage.settings).and(mdp::Method::read(&stage.settings));
                method.map(drop).map_err(|error| error.phrase())?
            }
            None if kind.is_trained() => {
                Training::read(&stage.settings).map(drop).map_err(|error| error.phrase())?
            }
            None => super::query::Query::read(&stage.settings).map(drop)?,
        }
        Ok(stage)
    }

    /// Returns the value of the setting `game` that shows this stage.
    pub fn tab(&self) -> &'static str {
        self.tab
    }

    /// Returns the stage of the match on this seed. A search is left as it is.
    pub fn on_seed(&self, seed: u32) -> Self {
        let settings = self.settings.clone();
        self.with(self.game.map_or(settings.clone(), |game| game.on_seed(settings, seed)))
    }

    /// Returns the same game and side, with other settings.
    pub fn with(&self, settings: Settings) -> Self {
        Self { settings, ..*self }
    }

    pub fn with_work(&self, work: &Work) -> Settings {
        self.settings.clone().with_all(work.to_setting(self.role))
    }
}

/// Reads words such as `player=nearest loss=50`.
pub fn settings_in(text: &str) -> Result<Settings, Phrase> {
    let tidy = text.split('=').map(str::trim).join("=");
    let words = tidy
        .split(|sign: char| sign.is_whitespace() || "&;".contains(sign))
        .map(|word| word.trim_matches([',', '?']));
    let pair = |word| {
        str::split_once(word, '=')
            .filter(|(_, value)| !value.is_empty())
            .ok_or_else(|| phrase!("not-a-setting", word = quoted(word)))
    };
    words.filter(|word| !word.is_empty()).map(pair).collect()
}
