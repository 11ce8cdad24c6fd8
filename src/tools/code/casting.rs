//! The match that a program plays in: its role there, and the settings that lead to it and back.

use super::CodeEditor;
use super::Starter;
use super::program_text::without_work;
use crate::base::settings::{Key, SettingError, Settings};
use crate::games::snake::learning::settings::{FEATURES, LEARNER};
use crate::sim::keys::{LEARNT, PLAYER, PROGRAM, RULES, TEAM, TREE};
use crate::sim::program::Program;
use crate::tools::experiments::against_shipped;
use crate::ui::editor::{Editable, Measuring};
use crate::ui::keys::{AUTOPLAY, EDIT, ROLE};
use crate::ui::saved_work::WORK;
use crate::ui::{Action, AnyScreen, Page, Place, Running, Screen, WorkEditor};

impl CodeEditor {
    /// Returns the setting that the program goes into: the team's, or the player's.
    pub(super) fn role(&self) -> Key {
        if self.bench.draft.settings().get(ROLE) == Some(PLAYER) { PLAYER } else { PROGRAM }
    }

    pub(super) fn keep_role(&mut self, role: Key, page: &mut Page) {
        self.bench.draft.keep_setting(ROLE, if role == PLAYER { PLAYER } else { "" }, page);
    }

    /// Gives the program the role that these settings name. If they name none, it keeps its own.
    pub(super) fn follow_role(&mut self, settings: &Settings, page: &mut Page) {
        if let Some(role) = settings.choice_among(ROLE, &[TEAM, PLAYER]).ok().flatten() {
            self.keep_role(role, page);
        }
    }

    pub(super) fn program(&self) -> Program {
        Program::new(&self.bench.work.write())
    }

    /// Returns the settings of the board, as they would be without the program.
    pub(super) fn match_settings(&self) -> Settings {
        let settings = self.board.settings().without(&[self.role(), AUTOPLAY]);
        if self.role() == PLAYER { settings.with(PLAYER, &self.rival) } else { settings }
    }

    /// Lists the settings that the program takes the place of.
    fn displaced(&self) -> &'static [Key] {
        match self.role() {
            // A learner trains against the team.
            _ if self.tab == Starter::Learner.tab() => &[LEARNT, LEARNER, FEATURES],
            PROGRAM => &[TEAM, TREE, RULES, LEARNT],
            _ => &[],
        }
    }

    pub(super) fn with_program(&self) -> Settings {
        self.match_settings()
            .without(self.displaced())
            .with_exact_file(self.role(), self.program().source())
    }

    pub(super) fn is_a_match(&self, page: &Page) -> bool {
        page.registry.games.named(self.tab).is_some()
    }

    pub(super) fn reopen(
        &mut self,
        settings: &Settings,
        page: &mut Page,
    ) -> Result<(), SettingError> {
        open_board(self.tab, settings, page)
            .map(|board| (self.board, self.debugger) = (board, None))
    }

    /// Changes the work or its role, and then takes any earlier program off the board.
    pub(super) fn recast(&mut self, page: &mut Page, change: impl FnOnce(&mut Self, &mut Page)) {
        let (settings, before) = (self.match_settings(), self.role());
        change(self, page);
        if self.role() != before {
            let outcome = self.reopen(&without_work(&settings), page);
            self.rival = settings.get(PLAYER).unwrap_or("human").into();
            page.report(outcome);
        }
    }

    pub(super) fn measure(&mut self, page: &mut Page) {
        let Some(game) = page.registry.games.named(self.tab) else { return };
        self.bench.draft.seal();
        page.python.approve(&self.program());
        let editor = self.bench.carrying(self.settings());
        let measuring =
            Measuring { game, role: self.role(), file: self.text(), board: editor.clone(), editor };
        page.then(Action::Play(against_shipped(&measuring)));
    }

    pub(super) fn leave(&mut self, editor: Option<Key>, page: &mut Page) {
        self.bench.draft.seal();
        self.stop(page);
        let takes_work = self.bench.origin.takes_work && editor.is_none();
        let settings = if takes_work { self.with_program() } else { self.origin_as_changed(page) };
        if takes_work && self.is_run() == Some(true) {
            page.python.approve(&self.program());
        }
        page.then(Action::Visit(
            self.bench.carrying(settings).with(EDIT, editor.unwrap_or_default()),
        ));
    }

    /// Returns the match that the editor was opened from, with whatever has been changed on the board since.
    fn origin_as_changed(&self, page: &Page) -> Settings {
        let origin = self.bench.origin.settings.clone();
        let (opened, now) = (without_work(&origin), without_work(&self.settings()));
        let keys = page.registry.tab(self.tab).map_or(&[][..], |tab| tab.keys).iter().copied();
        let is_changed = |key: &Key| opened.only(&[key]) != now.only(&[key]);
        let changed =
            Vec::from_iter(keys.filter(|key| is_changed(key) && !self.displaced().contains(key)));
        origin.without(&changed).with_all(now.only(&changed))
    }

    /// Returns the editor's own settings with this work in them, on a board that has not run
    /// anything yet.
    pub(super) fn settings_with(&self, work: Settings) -> Settings {
        // A saved work has a role of its own, which another tab may change.
        let role = match self.role() {
            PLAYER => PLAYER,
            _ if work.has(WORK) && self.tab == Starter::Player.tab() => TEAM,
            _ => "",
        };
        let mut settings =
            self.match_settings().with(EDIT, PROGRAM).with(ROLE, role).with_all(work);
        if self.tab == Starter::Team.tab() && !settings.has(PLAYER) {
            settings = settings.with(PLAYER, "human");
        }
        settings
    }
}

pub(super) fn open_board(
    tab: &'static str,
    settings: &Settings,
    page: &mut Page,
) -> Result<Box<dyn AnyScreen>, SettingError> {
    page.registry.opener(Place { tab, editor: None })(settings, page)
}
