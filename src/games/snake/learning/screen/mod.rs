//! Training in the page: a learner, its saved work, and the tick that is being looked at.

mod board;
mod panels;
mod running;
mod session;
mod view;

use std::any::Any;

use super::learnt::MOST_MATCHES;
use super::settings::{FEATURES, GAMMA, LEARNER, TRAINING_KEYS};
use super::{Learnt, Moment, NAME, Training, USUAL_MATCHES};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::games::snake::Match;
use crate::games::snake::settings::{FOOD, SCENE, SIZE, SNAKES, TICKS};
use crate::say;
use crate::sim::keys::{ALPHA, EPSILON, GAME, LEARNT, PLAYER, PROGRAM, SEED, SEEDS, TEAM};
use crate::sim::program::Program;
use crate::sim::{Configurable, Game, Games, Work, any_game};
use crate::ui::editor::Measuring;
use crate::ui::inspector::{SearchMove, Tab};
use crate::ui::job::{Job, Runner};
use crate::ui::keys::{AGENT, AUTOPLAY, EDIT, INSPECT, TICK};
use crate::ui::programs::ProgramMessage;
use crate::ui::saved_work::{Draft, LATEST, WORK, WorkIds, forgetting};
use crate::ui::widgets::{button, clock_keys};
use crate::ui::{
    Action, Board, Claim, Effect, Element, Evidence, Feature, FileKind, Help, KeyPress, OpenedFile,
    Page, Running, Scope, Screen, ScreenMessage, Shareable, ShellParts, icons, opener,
};
use session::{Pace, Session};

/// The number of matches in all after which training stops.
const MATCHES: Key = "matches";
const PACE: Key = "pace";

pub fn feature() -> Feature {
    let claim = |file: &OpenedFile, _, _: &Games| {
        let tab = || Learnt::read(&file.text).map(|_| NAME);
        Learnt::is_one(&file.text).then(|| Claim { evidence: Evidence::Content, tab: tab() })
    };
    Feature {
        keys: &[
            LEARNT, LEARNER, FEATURES, ALPHA, GAMMA, EPSILON, SEED, TEAM, SCENE, SIZE, SNAKES,
            FOOD, TICKS, MATCHES, PACE, PROGRAM,
        ],
        implied_by: &[LEARNER],
        screen: Some(opener::<TrainingScreen>()),
        icon: icons::CURVE,
        file: Some(FileKind { key: LEARNT, claim }),
        ..Feature::named(NAME)
    }
}

pub struct TrainingScreen {
    runner: Runner<Session>,
    /// The settings that a student's program was opened with, from which its training began.
    origin: Option<Settings>,
    draft: Draft,
    /// The number of matches that had been played when the work was last saved.
    saved: usize,
    /// How many ticks before the latest one the board stands.
    ticks_back: usize,
    tab: Tab,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrainingMessage {
    TogglePause,
    Step(SearchMove),
    StartAgain,
    /// Opens a match in which the trained snake plays as the team, or else as Red.
    Play {
        is_team: bool,
    },
    Measure,
    Save,
}

impl ScreenMessage for TrainingMessage {}

impl TrainingMessage {
    /// Says whether it asks a screen that is paused to play on.
    pub fn trains(&self) -> bool {
        matches!(self, Self::TogglePause | Self::Step(SearchMove::Forward))
    }
}

impl TrainingScreen {
    pub fn training(&self) -> &Training {
        &self.runner.job.training
    }

    fn matches(&self) -> usize {
        self.runner.job.finished()
    }

    /// Returns the tick that is shown, unless none has been played.
    fn moment(&self) -> Option<&Moment> {
        self.training().moments.iter().nth_back(self.ticks_back)
    }

    /// A program is trained to see its result, and our own learner to be watched.
    fn usual_pace(training: &Training) -> Pace {
        if training.program.is_some() { Pace::Full } else { Pace::Fast }
    }

    fn usual_goal(matches: usize) -> usize {
        ((matches / USUAL_MATCHES + 1) * USUAL_MATCHES).min(MOST_MATCHES)
    }

    /// Saves what has been learnt, if a match has ended. A figure in a lesson leaves no work behind, and
    /// a student's program is saved by its editor.
    fn save(&mut self, page: &mut Page) {
        if self.saved != self.matches() && self.origin.is_none() && !page.is_a_figure() {
            self.draft.store(self.training().learnt.write(), page);
        }
        self.saved = self.matches();
    }

    /// Returns the settings that hold the learner as it is now, for somebody who has none of this browser's work.
    fn learner(&self) -> Settings {
        match (self.matches(), &self.origin) {
            (0, Some(origin)) => origin.clone().without(&[WORK]),
            (0, None) => {
                self.training().recipe().with_unless(SEED, self.training().learnt.next_seed, 1)
            }
            _ => {
                let work = self.training().work();
                work.to_setting(work.kind().key())
            }
        }
    }

    /// Returns the settings that train the same kind of learner in the same way, from nothing.
    fn afresh(&self) -> Settings {
        let program = self.training().program.as_ref().map(Program::setting);
        self.with_manner(self.training().recipe().with_all(program.unwrap_or_default()), 0)
    }

    /// Adds the settings that say how the training is run and shown.
    fn with_manner(&self, learner: Settings, matches: usize) -> Settings {
        let Session { goal, pace, training, .. } = &self.runner.job;
        (Settings::default().with(GAME, NAME).with_all(learner))
            .with_unless(MATCHES, *goal, Self::usual_goal(matches))
            .with_unless(PACE, pace.name(), Self::usual_pace(training).name())
            .with_unless(INSPECT, self.tab.name(), Tab::CLOSED.name())
    }

    /// Returns the settings that open the editor, on the program that is being trained if there is one.
    fn editor(&self) -> Settings {
        let saved = Settings::default().with(WORK, LATEST);
        let own = self.origin.as_ref().map(|_| saved.with_all(self.settings()));
        own.unwrap_or_default().with(GAME, NAME).with(EDIT, PROGRAM)
    }

    /// Names the tick that is shown, if training is paused inside the match that comes next.
    fn place(&self) -> Settings {
        let moment =
            self.moment().filter(|it| it.number > self.matches() && !self.runner.is_running());
        Settings::default()
            .with(TICK, moment.map_or(String::new(), |it| it.game.tick().to_string()))
    }

    /// Returns the first of the seeds on which the learner is tried. It has trained on none of them.
    fn unseen_seed(&self) -> u32 {
        self.training().learnt.next_seed.div_ceil(1000).wrapping_mul(1000).wrapping_add(1)
    }

    /// Returns the trained snake. A program that may be trained may also play without being shown again.
    fn work_to_play(&self, page: &mut Page) -> Work {
        let work = self.training().work();
        if let Some(program) = work.program().filter(|_| self.is_approved(page)) {
            page.python.approve(program);
        }
        work
    }

    fn open_match(&self, is_team: bool, page: &mut Page) {
        let (work, against) = (self.work_to_play(page), self.training().learnt.against.clone());
        let settings = match is_team {
            true => against
                .without(&[TEAM])
                .with_all(work.to_setting(work.kind().key()))
                .with(PLAYER, "human"),
            false => {
                let watched = against.with(SEED, self.unseen_seed()).with(AGENT, 0);
                watched.with_all(work.to_setting(PLAYER)).with(INSPECT, Tab::WHY.name())
            }
        };
        page.then(Action::Play(settings.with(GAME, Match::NAME)));
    }

    fn measure(&self, page: &mut Page) {
        let work = self.work_to_play(page);
        let measuring = Measuring {
            game: any_game::<Match>(),
            role: PLAYER,
            file: work.text(),
            board: self.training().learnt.against.clone(),
            editor: self.editor(),
        };
        let rivals = ["nearest", "own"].map(|it| format!("side=player player={it}"));
        let (first, count) = (self.unseen_seed(), if self.origin.is_some() { 20 } else { 100 });
        let seeds = format!("{first}..{}", first + count - 1);
        page.then(Action::Play(measuring.comparing(&rivals).with(SEEDS, seeds)));
    }

    fn download(&self, page: &Page) -> Effect {
        let name = if self.origin.is_some() {
            "trained.py".into()
        } else {
            self.draft.file_name("json", page)
        };
        Effect::Download { name, text: self.training().work().text().into() }
    }
}

impl Screen for TrainingScreen {
    type Message = TrainingMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let training = Training::read(&Settings::default())?;
        let mut screen = Self {
            runner: Runner::new(Session::new(training, USUAL_MATCHES, Pace::Fast)),
            origin: None,
            draft: Draft::new(NAME, LEARNT, page),
            saved: 0,
            ticks_back: 0,
            tab: Tab::CLOSED,
        };
        screen.follow(settings, page).map(|()| screen)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let has_program = settings.has(PROGRAM);
        let origin =
            has_program.then(|| settings.only(&[&TRAINING_KEYS[..], &[PROGRAM, WORK]].concat()));

        // Saved work has the last word, since the address may be older than the latest match.
        let mut draft = Draft::new(NAME, LEARNT, page);
        let file = settings.file(LEARNT)?.map(String::from);
        let is_named =
            WorkIds::read(settings).of(LEARNT).is_some_and(|id| page.library.get(id).is_some());
        let text = (!has_program && (is_named || file.is_some()))
            .then(|| draft.follow(settings, file, page));
        let with_work =
            text.flatten().iter().fold(settings.clone(), |it, text| it.with_file(LEARNT, text));
        let training = Training::read(&with_work)?;

        let goal = settings.whole(MATCHES, 1..=MOST_MATCHES as u32)?.map(|it| it as usize);
        let pace = settings.choice(PACE)?.unwrap_or(Self::usual_pace(&training));
        let (tab, tick) = (Tab::read(settings, page)?, settings.whole(TICK, 0..=u32::MAX)?);
        let autoplay = settings.flag(AUTOPLAY)?;

        let goal = goal.unwrap_or(Self::usual_goal(training.learnt.scores.len()));
        let is_same = (&training.learnt, &training.program)
            == (&self.training().learnt, &self.training().program);
        if is_same || (has_program && origin == self.origin) {
            self.origin = self.origin.take().or(origin);
            (self.runner.job.goal, self.runner.job.pace) = (goal, pace);
        } else {
            let was_running =
                self.runner.is_running() && training.learnt.scores.len() == self.matches();
            self.runner = Runner::new(Session::new(training, goal, pace));
            (self.origin, self.draft, self.ticks_back) = (origin, draft, 0);
            self.saved = self.matches();
            if was_running {
                self.runner.start();
            }
        }
        self.draft.or_start_from(&self.runner.job.training.learnt.write());
        self.tab = tab;
        if let Some(tick) = tick {
            self.go_to_tick(tick, page);
        } else if autoplay && !has_program {
            self.runner.start();
        }
        Ok(())
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        let recipe = self.with_manner(self.training().recipe(), 0).without(&[MATCHES]);
        let settings = match key {
            // Another kind of learner starts from nothing, and the one so far stays among the saved work.
            LEARNER => recipe.without(&[FEATURES, ALPHA]).with(key, value),
            FEATURES => recipe.with(key, value),
            LEARNT | PROGRAM => Settings::default().with_exact_file(key, value),
            _ => self.settings().with(key, value),
        };
        self.follow(&settings, page)?;
        if self.matches() > 0 && self.origin.is_none() && TRAINING_KEYS.contains(&key) {
            self.saved = usize::MAX;
            self.save(page);
        }
        Ok(())
    }

    fn update(&mut self, message: TrainingMessage, page: &mut Page) {
        match message {
            TrainingMessage::TogglePause if self.runner.is_running() => self.runner.halt(page),
            TrainingMessage::TogglePause => self.play(page),
            TrainingMessage::Step(movement) => self.step(movement, page),
            TrainingMessage::StartAgain => {
                let settings = forgetting(self.afresh().without(&[MATCHES]), &[LEARNT]);
                let outcome = Self::open(&settings, page).map(|it| *self = it);
                page.report(outcome);
            }
            TrainingMessage::Play { is_team } => self.open_match(is_team, page),
            TrainingMessage::Measure => self.measure(page),
            TrainingMessage::Save => page.ask(self.download(page)),
        }
    }

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        match message.downcast_ref() {
            Some(ProgramMessage::Run) => self.play(page),
            Some(ProgramMessage::Stop) => self.stop(page),
            Some(ProgramMessage::ShowExpansion(_)) | None => {}
        }
    }

    fn settings(&self) -> Settings {
        match &self.origin {
            Some(origin) => self.with_manner(origin.clone(), 0),
            None => {
                let saved = self.draft.address(WorkIds::default());
                self.with_manner(saved.unwrap_or_else(|| self.learner()), self.matches())
            }
        }
    }

    fn address(&self) -> Settings {
        let trained = || self.with_manner(self.learner(), self.matches());
        let is_trained_program = self.origin.is_some() && self.matches() > 0;
        if is_trained_program { trained() } else { self.settings() }.with_all(self.place())
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        match SearchMove::of_key(key) {
            Some(movement) => Some(TrainingMessage::Step(movement).into()),
            None => (key.code == "Space").then(|| TrainingMessage::TogglePause.into()),
        }
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::frame(self, page, header)
    }

    fn running(&self) -> Option<&dyn Running> {
        Some(self)
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        Some(self)
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }
}

impl ShellParts for TrainingScreen {
    fn help(&self, lang: Lang) -> Help {
        let (about, small_print) = (say!(lang, "about-training"), say!(lang, "about-resuming"));
        Help { about, keys: clock_keys(lang).into(), small_print }
    }
}

impl Shareable for TrainingScreen {
    fn shared(&self, scope: Scope) -> Settings {
        match scope {
            Scope::Settings => self.afresh(),
            _ => self.with_manner(self.learner(), self.matches()).with_all(self.place()),
        }
    }

    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::Moment, Scope::Settings]
    }

    fn downloads(&self, lang: Lang) -> Vec<Element> {
        let save = button(say!(lang, "save-learnt"), TrainingMessage::Save).attr("name", "save");
        vec![save.flag("disabled", self.matches() == 0)]
    }
}
