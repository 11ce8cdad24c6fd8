//! The screen of a tournament.

mod rounds;
mod view;

use self::rounds::Rounds;
use super::entrant::{MOST_ENTRANTS, barred_by};
use super::standings::Tournament;
use super::{MOST_SEEDS, PSEUDONYMS, USUAL_SEEDS, tables};
use crate::base::language::Lang;
use crate::base::settings::{SettingError, Settings, seeds_text};
use crate::sim::Work;
use crate::sim::keys::{GAME, SEEDS};
use crate::tools::assignments::PART;
use crate::tools::class::{Clues, Roster, intake};
use crate::tools::trees::WITHOUT;
use crate::ui::job::Runner;
use crate::ui::widgets::help_button;
use crate::ui::{
    Action, Dialog, Effect, Element, Help, Page, Running, Screen, ScreenMessage, ShellParts,
    Upload, el,
};
use crate::{phrase, say};

pub struct TournamentScreen {
    runner: Runner<Rounds>,
    has_pseudonyms: bool,
    /// The pairing whose matches are listed in the dialog.
    unfolded: Option<[usize; 2]>,
}

#[derive(Clone)]
pub enum TournamentMessage {
    /// Begins again with this class, in which these leaves are barred.
    Enter(Roster, Vec<&'static str>),
    TogglePause,
    /// Goes on after a failure of the machine.
    TryAgain,
    /// Lists the matches of a pairing.
    Unfold([usize; 2]),
    /// Opens the pairing's match on this seed, in which the first of the two entrants drives the team.
    Watch([usize; 2], u32),
    SaveCsv,
}

impl ScreenMessage for TournamentMessage {}

impl TournamentScreen {
    pub fn tournament(&self) -> &Tournament {
        &self.runner.job.tournament
    }

    fn begin(&mut self, rounds: Rounds) {
        self.runner = Runner::started(rounds);
        self.unfolded = None;
    }

    fn enter(&mut self, roster: Roster, barred: Vec<&'static str>, page: &mut Page) {
        if !(2..=MOST_ENTRANTS).contains(&roster.students.len()) {
            return page.notice = Some(phrase!("entrant-count", most = MOST_ENTRANTS));
        }
        let Rounds { part, tournament, .. } = &self.runner.job;
        self.begin(Rounds::new(roster, part.clone(), barred, tournament.seeds.clone()));
    }

    fn watch(&self, pair: [usize; 2], seed: u32, page: &mut Page) -> Option<()> {
        // These programs have just been run, or are our own stand-ins, so they need no approval.
        let works = self.tournament().shown_works(pair, seed, self.has_pseudonyms)?;
        works.iter().filter_map(Work::program).for_each(|program| page.python.approve(program));
        let settings =
            self.tournament().match_settings(pair, seed, self.has_pseudonyms, page.lang())?;
        page.then(Action::Play(settings));
        Some(())
    }
}

impl Screen for TournamentScreen {
    type Message = TournamentMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let rounds = Rounds::new(Roster::default(), None, Vec::new(), USUAL_SEEDS);
        let mut screen =
            Self { runner: Runner::started(rounds), has_pseudonyms: false, unfolded: None };
        screen.follow(settings, page).map(|()| screen)
    }

    fn follow(&mut self, settings: &Settings, _: &mut Page) -> Result<(), SettingError> {
        let seeds = settings.seeds(SEEDS, MOST_SEEDS)?.unwrap_or(USUAL_SEEDS);
        let part = settings.get(PART).map(String::from);
        let barred = barred_by(settings)?;
        self.has_pseudonyms = settings.flag(PSEUDONYMS)?;
        let rounds = &mut self.runner.job;
        if seeds != rounds.tournament.seeds || part != rounds.part || barred != rounds.barred {
            let roster = std::mem::take(&mut rounds.roster);
            self.begin(Rounds::new(roster, part, barred, seeds));
        }
        Ok(())
    }

    fn update(&mut self, message: TournamentMessage, page: &mut Page) {
        match message {
            TournamentMessage::TogglePause => self.runner.toggle(page),
            TournamentMessage::TryAgain => self.runner.job.failure = None,
            TournamentMessage::Unfold(pair) => {
                self.unfolded = Some(pair);
                page.then(Action::Open(Dialog::Own("pairing")));
            }
            TournamentMessage::Watch(pair, seed) => drop(self.watch(pair, seed, page)),
            TournamentMessage::Enter(roster, barred) => self.enter(roster, barred, page),
            TournamentMessage::SaveCsv => page.ask(Effect::Download {
                name: "tournament.csv".into(),
                text: tables::to_csv(page.lang(), self.tournament()),
            }),
        }
    }

    fn settings(&self) -> Settings {
        Settings::default()
            .with(GAME, super::NAME)
            .with_unless(SEEDS, seeds_text(&self.tournament().seeds), seeds_text(&USUAL_SEEDS))
            .with(PART, self.runner.job.part.as_deref().unwrap_or_default())
            .with(WITHOUT, self.runner.job.barred.join(","))
            .with_flag(PSEUDONYMS, self.has_pseudonyms)
    }

    fn take_files(&mut self, files: &[Upload], page: &mut Page) -> bool {
        match intake::roster_of(files, true, &Clues::default()) {
            Ok(roster) => self.enter(roster, self.runner.job.barred.clone(), page),
            Err(fault) => page.notice = Some(fault),
        }
        true
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.coursework").with(header), page, self)
    }

    fn running(&self) -> Option<&dyn Running> {
        Some(&self.runner)
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        Some(&mut self.runner)
    }
}

impl ShellParts for TournamentScreen {
    fn help(&self, lang: Lang) -> Help {
        Help {
            about: say!(lang, "about-tournament"),
            keys: Vec::new(),
            small_print: say!(lang, "about-forfeits"),
        }
    }

    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![help_button(page.lang())]
    }

    fn dialog(&self, _: &str, page: &Page) -> Option<(String, Element)> {
        view::matches(page.lang(), self, self.unfolded?)
    }
}
