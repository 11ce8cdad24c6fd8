//! A tournament in the page: it reads the entrants, has each qualify, and then plays each pairing.

mod view;

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::task::{Poll, ready};

use super::bout::Bout;
use super::entrant::{Entrant, MOST_ENTRANTS, give_pseudonyms};
use super::standings::Tournament;
use super::{MOST_SEEDS, PSEUDONYMS, USUAL_SEEDS, tables};
use crate::base::language::Lang;
use crate::base::settings::{SettingError, Settings};
use crate::sim::Work;
use crate::sim::keys::{GAME, SEEDS};
use crate::tools::assignments::PART;
use crate::tools::class::{Roster, intake};
use crate::tools::experiments::seeds_text;
use crate::tools::tournament::entrant::barred_by;
use crate::tools::trees::WITHOUT;
use crate::ui::programs::{Python, Sandbox, Status};
use crate::ui::widgets::help_button;
use crate::ui::{
    Action, Dialog, Effect, Element, Help, Page, PlayState, Readout, Screen, ScreenMessage, Slices,
    Upload, el,
};
use crate::{phrase, say};

pub struct TournamentScreen {
    roster: Roster,
    part: Option<String>,
    barred: Vec<&'static str>,
    has_pseudonyms: bool,
    pub tournament: Tournament,
    /// How many entrants have had their first bout.
    qualified: usize,
    /// Known once they all have.
    pairs: Vec<[usize; 2]>,
    bout: Option<Bout>,
    /// For each side: whose it is, and a sandbox that nobody else's program has touched.
    sandboxes: [Option<(usize, Rc<Sandbox>)>; 2],
    is_paused: bool,
    slices: Slices,
    unfolded: Option<[usize; 2]>,
}

#[derive(Clone, Debug)]
pub enum TournamentMessage {
    TogglePause,
    /// Lists the matches of a pairing.
    Unfold([usize; 2]),
    /// The first of the two drives the team.
    Watch([usize; 2], u32),
    SaveCsv,
}

impl ScreenMessage for TournamentMessage {}

impl TournamentScreen {
    fn begin_again(&mut self, seeds: RangeInclusive<u32>) {
        self.tournament = Tournament::new(Vec::new(), seeds);
        (self.qualified, self.pairs, self.bout, self.sandboxes, self.is_paused, self.unfolded) =
            Default::default();
    }

    fn is_over(&self) -> bool {
        self.qualified == self.roster.students.len()
            && self.tournament.meetings.len() == self.pairs.len()
    }

    /// Gives whether it is over.
    fn step(&mut self, python: &mut Python) -> Poll<bool> {
        let tournament = &mut self.tournament;
        if let Some(student) = self.roster.students.get(tournament.entrants.len()) {
            tournament.entrants.push(Entrant::new(student, self.part.as_deref(), &self.barred));
            give_pseudonyms(&mut tournament.entrants);
            return Poll::Ready(false);
        }
        let is_qualifying = self.qualified < tournament.entrants.len();
        let pair = if is_qualifying {
            [self.qualified, usize::MAX]
        } else {
            self.pairs[tournament.meetings.len()]
        };
        if self.bout.is_none() {
            self.bout = if is_qualifying {
                tournament.qualifier(pair[0])
            } else {
                Some(Bout::new(tournament.works(pair), tournament.seeds.clone()))
            };
            for (sandbox, entrant) in self.sandboxes.iter_mut().zip(pair) {
                sandbox.take_if(|it| it.0 != entrant);
                sandbox.get_or_insert_with(|| (entrant, python.fresh()));
            }
        }
        if let (Some(bout), [Some((_, first)), Some((_, second))]) =
            (&mut self.bout, &self.sandboxes)
            && !ready!(bout.step([first, second]))
        {
            return Poll::Ready(false);
        }
        let meeting = self.bout.take().map(|bout| bout.meeting).unwrap_or_default();
        if is_qualifying {
            tournament.qualify(pair[0], meeting);
            self.qualified += 1;
            self.pairs = if self.qualified == tournament.entrants.len() {
                tournament.pairs()
            } else {
                Vec::new()
            };
        } else {
            tournament.meetings.insert(pair, meeting);
        }
        if self.is_over() {
            self.sandboxes = Default::default();
        }
        Poll::Ready(self.is_over())
    }

    /// Returns whether it is time to show how far it has come.
    fn work(&mut self, page: &mut Page) -> bool {
        let mut slices = self.slices;
        let is_due = !self.is_paused
            && !self.is_over()
            && slices.work(page.host.now_ms, &mut || self.step(&mut page.python));
        self.slices = slices;
        is_due
    }
}

impl Screen for TournamentScreen {
    type Message = TournamentMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let tournament = Tournament::new(Vec::new(), USUAL_SEEDS);
        let (roster, part, barred, has_pseudonyms, unfolded) = Default::default();
        let (qualified, pairs, bout, sandboxes, is_paused, slices) = Default::default();
        let mut screen = Self {
            roster,
            part,
            barred,
            has_pseudonyms,
            tournament,
            qualified,
            pairs,
            bout,
            sandboxes,
            is_paused,
            slices,
            unfolded,
        };
        screen.follow(settings, page).map(|()| screen)
    }

    fn follow(&mut self, settings: &Settings, _: &mut Page) -> Result<(), SettingError> {
        let (seeds, part) = (
            settings.seeds(SEEDS, MOST_SEEDS)?.unwrap_or(USUAL_SEEDS),
            settings.get(PART).map(String::from),
        );
        let barred = barred_by(settings)?;
        self.has_pseudonyms = settings.flag(PSEUDONYMS)?;
        if (&seeds, &part, &barred) != (&self.tournament.seeds, &self.part, &self.barred) {
            (self.part, self.barred) = (part, barred);
            self.begin_again(seeds);
        }
        Ok(())
    }

    fn update(&mut self, message: TournamentMessage, page: &mut Page) {
        match message {
            TournamentMessage::TogglePause => (self.is_paused, self.bout) = (!self.is_paused, None),
            TournamentMessage::Unfold(pair) => {
                self.unfolded = Some(pair);
                page.then(Action::Open(Dialog::Own("pairing")));
            }
            TournamentMessage::Watch(pair, seed) => {
                // They have just been run, and their code may give their authors away.
                for program in self.tournament.works(pair).into_iter().filter_map(Work::program) {
                    page.python.approve(program);
                }
                page.then(Action::Play(self.tournament.match_settings(
                    pair,
                    seed,
                    self.has_pseudonyms,
                    page.lang(),
                )));
            }
            TournamentMessage::SaveCsv => page.ask(Effect::Download {
                name: "tournament.csv".into(),
                text: tables::to_csv(page.lang(), &self.tournament),
            }),
        }
    }

    fn settings(&self) -> Settings {
        Settings::default()
            .with(GAME, super::NAME)
            .with_unless(SEEDS, seeds_text(&self.tournament.seeds), seeds_text(&USUAL_SEEDS))
            .with(PART, self.part.as_deref().unwrap_or_default())
            .with(WITHOUT, self.barred.join(","))
            .with_flag(PSEUDONYMS, self.has_pseudonyms)
    }

    fn take_files(&mut self, files: &[Upload], page: &mut Page) -> bool {
        match intake::roster_of(files, page) {
            Some(roster) if (2..=MOST_ENTRANTS).contains(&roster.students.len()) => {
                self.roster = roster;
                self.begin_again(self.tournament.seeds.clone());
            }
            Some(_) => page.notice = Some(phrase!("entrant-count", most = MOST_ENTRANTS)),
            None => {}
        }
        true
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        self.slices.is_waiting && self.work(page)
    }

    fn advance(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        let is_loading =
            self.sandboxes.iter().flatten().any(|it| matches!(it.1.status(), Status::Loading(_)));
        self.bout
            .iter_mut()
            .filter(|_| !is_loading)
            .for_each(|bout| bout.charge(elapsed_ms / 1000.0));
        self.work(page)
    }

    fn readout(&self) -> Readout {
        let play = match self.is_over() {
            _ if self.roster.students.is_empty() => PlayState::Ready,
            true => PlayState::Over,
            false if self.is_paused => PlayState::Paused,
            false => PlayState::Playing,
        };
        Readout { play, tick: self.tournament.meetings.len(), checksum: None }
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.coursework").with(header), page, self)
    }

    fn dialog(&self, _: &str, page: &Page) -> Option<(String, Element)> {
        view::matches(page.lang(), self, self.unfolded?)
    }

    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![help_button(page.lang())]
    }

    fn help(&self, lang: Lang) -> Help {
        Help {
            about: say!(lang, "about-tournament"),
            keys: Vec::new(),
            small_print: say!(lang, "about-forfeits"),
        }
    }
}
