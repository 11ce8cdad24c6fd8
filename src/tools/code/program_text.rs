//! A program as its editor holds it, and the board that it is written for.

use super::Starter;
use crate::base::language::{Lang, Phrase};
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::Work;
use crate::sim::keys::{GAME, PLAYER, PROGRAM, SEED, TEAM};
use crate::sim::program::Program;
use crate::ui::Page;
use crate::ui::editor::Editable;
use crate::ui::keys::{AUTOPLAY, EDIT, ROLE, STEP, TICK};
use crate::ui::saved_work::WORK;

/// A program's text, whatever is wrong with it.
#[derive(Clone, PartialEq)]
pub(super) struct Code(pub String);

impl Editable for Code {
    const KEY: Key = PROGRAM;

    fn blank(settings: &Settings, page: &Page) -> Self {
        let lang = page.lang();
        let player = (settings.get(ROLE) == Some(PLAYER)).then_some(Starter::Player);
        Self(
            player
                .or(settings.get(GAME).and_then(Starter::usual))
                .unwrap_or(Starter::Team)
                .source(lang)
                .into(),
        )
    }

    fn asked_for(&self, settings: &Settings, _: Lang) -> Result<Option<Self>, SettingError> {
        Ok(Program::asked_for(settings, PROGRAM)?.map(|program| Self(program.source().into())))
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    /// Never finds a fault, since only running the program in Python can show one.
    fn fault(&self) -> Option<Phrase> {
        None
    }
}

/// Returns the settings for the editor, in which `role` is checked. If the only program is the
/// player's, it is moved to `program`, where the editor looks for its work.
pub(super) fn with_role(settings: &Settings) -> Result<Settings, SettingError> {
    let mut settings = settings.clone();
    if let Some(Work::Python(program)) = Work::in_setting(&settings, PLAYER)?
        && !settings.has(PROGRAM)
        && !settings.has(ROLE)
    {
        settings = settings.without(&[PLAYER]).with(ROLE, PLAYER).with_all(program.setting());
    }
    let role = settings
        .choice_among(ROLE, &[TEAM, PLAYER])?
        .filter(|_| settings.get(GAME) == Some(Starter::Player.tab()));
    Ok(settings.with(ROLE, role.unwrap_or_default()))
}

/// Returns the settings of the board before anything has been run. In Snake a bot is the player,
/// unless the settings name another.
pub(super) fn without_work(settings: &Settings) -> Settings {
    let board = settings.clone().without(&[EDIT, ROLE, WORK, PROGRAM, AUTOPLAY, STEP, TICK]);
    let usual = match Starter::usual(settings.get(GAME).unwrap_or_default()) {
        Some(Starter::Team) => {
            Settings::default().with(PLAYER, "nearest").with(SEED, 1).with(TICK, 0)
        }
        _ => Settings::default(),
    };
    usual.with_all(board)
}
