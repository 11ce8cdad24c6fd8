//! The experiments that ship, written as a person writes their own.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::tools::experiments::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    Strategies,
    Cooperation,
    Teams,
    Reasoning,
    LookAhead,
    Hex,
    Custom,
}

/// The thesis's table 4.I: the mean score of an agent.
const TABLE_4_I: [(&str, f64); 8] = [
    ("team=nearest", 46.2),
    ("team=richest", 39.0),
    ("team=steal", 20.0),
    ("team=isolate", -16.1),
    ("team=block", -30.4),
    ("team=nearest player=none", 56.6),
    ("team=richest player=none", 48.0),
    ("team=isolate player=none", -14.4),
];

impl Preset {
    /// Returns the groups of conditions, each of which starts with its baseline. `own` is the
    /// setting that holds a team of one's own.
    pub(super) fn groups(self, own: Option<Key>) -> Vec<Vec<String>> {
        let (has_own, own) = (own.is_some(), &format!("{}=own", own.unwrap_or_default())[..]);
        let cross = |common: &[&str], varied: &[&str]| -> Vec<Vec<String>> {
            let group =
                |common| varied.iter().map(|it| format!("{common} {it}").trim().into()).collect();
            common.iter().map(group).collect()
        };
        let channels = [
            "messages=off",
            "messages=claims",
            "messages=calls",
            "messages=on",
            "loss=50",
            "delay=4",
        ];
        let teams = ["team=thesis", "team=nearest", "team=adaptive", "team=expert"];
        match self {
            Self::Strategies => TABLE_4_I
                .chunks(5)
                .map(|rows| rows.iter().map(|row| row.0.into()).collect())
                .collect(),
            Self::Cooperation if has_own => cross(&[own], &channels),
            Self::Cooperation => {
                let callless = [channels[0], channels[3], channels[4], channels[5]];
                [
                    cross(&["team=thesis"], &channels),
                    cross(&["team=richest", "team=expert player=expert"], &callless),
                ]
                .concat()
            }
            Self::Teams if has_own => cross(&[""], &[&[own][..], &teams].concat()),
            Self::Teams => cross(&["player=novice", "player=nearest", "player=expert"], &teams),
            Self::Reasoning => {
                let teams = ["team=reasoner messages=off", "team=gossip", "team=reasoner"];
                let bandwidths =
                    ["bandwidth=0", "bandwidth=1", "bandwidth=2", "bandwidth=3", "bandwidth=all"];
                [
                    cross(&["sight=3", "sight=5", "sight=all"], &teams),
                    cross(&["sight=5 team=reasoner"], &bandwidths),
                    cross(&["sight=5"], &["rules=untaught", "rules=taught"]),
                ]
                .concat()
            }
            Self::LookAhead => {
                let duel =
                    |player| format!("side=player snakes=2 size=12 team=nearest player={player}");
                [
                    cross(&[&duel("minimax")], &["depth=1", "depth=2", "depth=3", "depth=4"]),
                    cross(
                        &[&duel("mcts")],
                        &["rollouts=10", "rollouts=30", "rollouts=100", "rollouts=300"],
                    ),
                ]
                .concat()
            }
            Self::Hex if has_own => cross(&["game=hex"], &[own, "team=report", "team=expert"]),
            Self::Hex => cross(
                &["game=hex"],
                &[
                    "team=report",
                    "team=expert",
                    "spread=1",
                    "accessible=12",
                    "travel=-1",
                    "budget=200",
                    "budget=50",
                ],
            ),
            Self::Custom => cross(&["team=nearest"], &["messages=off", "messages=on"]),
        }
    }

    /// Returns the preset that measures a tree of one's own in this game.
    pub(super) fn for_trees_of(game: &str) -> Option<Self> {
        [("snake", Self::Teams), ("hex", Self::Hex)]
            .into_iter()
            .find(|it| it.0 == game)
            .map(|it| it.1)
    }

    /// What the thesis measured for this condition.
    pub fn published(self, condition: &str) -> Option<f64> {
        TABLE_4_I.iter().find(|row| self == Self::Strategies && row.0 == condition).map(|row| row.1)
    }
}
