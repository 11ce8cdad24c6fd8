//! What the page shows: a match, or one of the workshops. A screen that is left keeps its state.

use std::mem::{Discriminant, discriminant};

use super::{Action, App, Lab, LevelEditor, Study, TreeEditor};
use crate::base::named::Named;
use crate::experiment::Experiment;
use crate::games::hex::rules::Level;
use crate::settings;
use crate::settings::{Editor, GameName, Given, Key, Lesson, SettingError, Setup, lab_setup};
use crate::tools::lab;

pub enum Screen {
    Match,
    Lab(Box<Lab>),
    Study(Box<Study>),
    /// `None` is their list.
    Lessons(Option<Lesson>),
    TreeEditor(Box<TreeEditor>),
    LevelEditor(Box<LevelEditor>),
}

pub(super) type Place = (GameName, Discriminant<Screen>, Option<Lesson>);

/// The screen that some settings ask for. An editor that is given no file keeps its draft.
pub(super) enum Request {
    Match,
    Lab { setup: lab::Setup, is_quiz: bool },
    Study(Experiment),
    Lessons(Option<Lesson>),
    TreeEditor(GameName, Option<String>),
    LevelEditor(Option<Level>),
}

impl Request {
    pub fn read(given: &Given) -> Result<Self, SettingError> {
        let game = GameName::of(given)?;
        Ok(match (game, given.choice_among(Key::Edit, game.editors())?) {
            (GameName::Search, _) => {
                Self::Lab { setup: lab_setup(given)?, is_quiz: given.flag(Key::Quiz)? }
            }
            (GameName::Experiments, _) => Self::Study(Experiment::read(given)?),
            (GameName::Lessons, _) => Self::Lessons(given.choice(Key::Lesson)?),
            (_, None) => Self::Match,
            (_, Some(Editor::Tree)) => Self::TreeEditor(game, tree_asked_for(given)?),
            (_, Some(Editor::Level)) => {
                let level =
                    given.get(Key::Level).map(|_| settings::level(given, Level::read_draft));
                Self::LevelEditor(level.transpose()?)
            }
        })
    }

    fn is_for(&self, screen: &Screen) -> bool {
        match (self, screen) {
            (Self::TreeEditor(game, _), Screen::TreeEditor(editor)) => editor.game == *game,
            (Self::Match, Screen::Match)
            | (Self::Lab { .. }, Screen::Lab(_))
            | (Self::Study(_), Screen::Study(_))
            | (Self::Lessons(_), Screen::Lessons(_))
            | (Self::LevelEditor(_), Screen::LevelEditor(_)) => true,
            _ => false,
        }
    }
}

fn tree_asked_for(given: &Given) -> Result<Option<String>, SettingError> {
    match (given.file(Key::Tree)?, given.get(Key::Team)) {
        (None, Some(team)) if team != crate::games::hex::Team::Human.name() => {
            Ok(Some(Setup::read(given, 0, true)?.tree_source()))
        }
        (file, _) => Ok(file.map(String::from)),
    }
}

impl App {
    pub fn shows_match(&self) -> bool {
        matches!(self.screen, Screen::Match)
    }

    pub(super) fn show(&mut self, request: Request) {
        self.shelf.push(std::mem::replace(&mut self.screen, Screen::Match));
        let kept = self.shelf.iter().position(|screen| request.is_for(screen));
        let kept = kept.map(|place| self.shelf.remove(place));
        let (display, recall) = (&self.settings.display, self.host.recall);
        self.screen = match request {
            Request::Match => Screen::Match,
            Request::Lessons(lesson) => Screen::Lessons(lesson),
            Request::Lab { setup, is_quiz } => {
                let mut lab =
                    if let Some(Screen::Lab(lab)) = kept { lab } else { Lab::new(&setup).into() };
                lab.follow(setup, is_quiz, display);
                Screen::Lab(lab)
            }
            Request::Study(experiment) => Screen::Study(match kept {
                Some(Screen::Study(study)) if study.results.experiment == experiment => study,
                _ => Study::new(experiment, display.autoplay).into(),
            }),
            Request::TreeEditor(game, file) => {
                let mut editor = if let Some(Screen::TreeEditor(it)) = kept {
                    it
                } else {
                    TreeEditor::new(game, recall).into()
                };
                file.into_iter().for_each(|file| editor.begin_with(file));
                Screen::TreeEditor(editor)
            }
            Request::LevelEditor(level) => {
                let mut editor = if let Some(Screen::LevelEditor(it)) = kept {
                    it
                } else {
                    LevelEditor::new(recall).into()
                };
                level.into_iter().for_each(|level| editor.begin_with(level));
                Screen::LevelEditor(editor)
            }
        };
    }

    /// Lets the screen deal with an action. Gives back one that is not its own.
    pub(super) fn offer_to_screen(&mut self, action: Action) -> Option<Action> {
        match self.screen {
            Screen::Match | Screen::Lessons(_) => Some(action),
            Screen::Lab(_) => self.update_lab(action),
            Screen::Study(_) => self.update_study(action),
            Screen::TreeEditor(_) => self.update_tree_editor(action),
            Screen::LevelEditor(_) => self.update_level_editor(action),
        }
    }

    /// The settings of the page that the element opened on, while it shows another.
    pub fn way_home(&self) -> Option<&Given> {
        self.home.as_ref().filter(|(place, _)| *place != self.place()).map(|(_, given)| given)
    }

    /// The settings that a game had when it was left.
    pub(super) fn parked_settings(&self, game: &str) -> Given {
        let parked = GameName::from_name(game).map(|game| self.parked[game as usize].clone());
        parked.unwrap_or_default().with_those(&Key::PERSONAL, &self.given)
    }

    /// What a person would call the page that they are on.
    pub(super) fn place(&self) -> Place {
        let lesson = if let Screen::Lessons(lesson) = self.screen { lesson } else { None };
        (self.settings.game, discriminant(&self.screen), lesson)
    }

    /// Goes to other settings altogether, as a link would.
    pub(super) fn visit(&mut self, given: Given) {
        self.staged = None;
        self.change_to(given.with_those(&Key::PERSONAL, &self.given));
    }
}
