//! From an editor's Measure button to an experiment on that editor's own board.

use itertools::Itertools;

use crate::base::format::is_packed;
use crate::base::settings::{Key, Settings};
use crate::sim::AnyGame;
use crate::sim::keys::{COMPARE, GAME, LEARNT, PLAYER, PROGRAM, RULES, SEED, SIDE, TEAM, TREE};
use crate::ui::keys::EDITOR;

/// The value of the setting `game` that shows experiments.
pub const EXPERIMENTS: &str = "experiments";

/// Somebody's own work, and the editor that asks for it to be measured.
pub struct Measuring<'a> {
    pub game: &'static dyn AnyGame,
    /// The setting that the work plays in: `player`, or one of the team's.
    pub role: Key,
    pub file: &'a str,
    /// The settings of the editor's match, which hold in every condition.
    pub board: Settings,
    /// The settings that reopen the editor.
    pub editor: Settings,
}

impl Measuring<'_> {
    /// Returns the settings that compare these conditions, each on the editor's board.
    pub fn comparing(&self, conditions: &[String]) -> Settings {
        let board = self.common_settings().packed();
        let is_word = |value: &str| {
            !is_packed(value) && value.chars().all(|it| it.is_alphanumeric() || "-.%".contains(it))
        };
        let words = board
            .pairs()
            .map(|(key, value)| format!("{key}={}", if is_word(value) { value } else { "own" }))
            .join(" ");
        let files = Settings::from_iter(board.pairs().filter(|(_, value)| !is_word(value)));
        let mut groups = vec![conditions.iter().map(|it| format!("{it} {words}")).join(";")];
        // One level gives the same match on every seed, so levels that are drawn from the seeds follow it.
        if self.game.on_seed(board.clone(), 0) == self.game.on_seed(board, 1) {
            groups.push(conditions.join(";"));
        }
        files
            .with(GAME, EXPERIMENTS)
            .with(COMPARE, groups.join(";;"))
            .with_exact_file(self.role, self.file)
            .with_file(EDITOR, &self.editor.to_link())
    }

    /// Returns the settings of the editor's match, without those that the conditions decide. A bot
    /// takes the place of a person.
    pub fn common_settings(&self) -> Settings {
        let own_side: &[Key] = if self.role == PLAYER {
            &[PLAYER, PROGRAM]
        } else {
            &[TEAM, TREE, RULES, LEARNT, PROGRAM]
        };
        let board = self.board.only(self.game.keys()).without(own_side).without(&[SEED, SIDE]);
        let has_person = board.get(PLAYER).is_some_and(|it| it.eq_ignore_ascii_case("human"));
        if has_person { board.without(&[PLAYER]) } else { board }
    }
}
