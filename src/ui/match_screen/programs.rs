//! A match in which students' programs play: asking them, waiting for them, and showing what they said.

use std::task::Poll;

use super::{MatchMessage, MatchScreen, MatchView, ProgramAnswer};
use crate::base::language::Lang;
use crate::say;
use crate::sim::program::{Fault, Follower, Program};
use crate::sim::{Game, Programmed};
use crate::ui::inspector::Tab;
use crate::ui::programs::{Console, view};
use crate::ui::widgets::{facts, heading};
use crate::ui::{Element, Page, PlayState, el};

const CONSOLE_ENTRIES: usize = 60;
/// The most bytes that are shown of the message that a program was given. The whole message for a
/// large map would freeze the page.
const MOST_SHOWN_BYTES: usize = 20_000;

/// How a timeline's programs stand.
#[derive(Default)]
pub(super) enum Programs<G> {
    #[default]
    Unstarted,
    Following(Box<Follower<G>>),
    /// A person has stopped the programs.
    Stopped,
    Failed(Fault),
}

/// A copy of a match needs programs of its own.
impl<G> Clone for Programs<G> {
    fn clone(&self) -> Self {
        Self::Unstarted
    }
}

fn programs_of(shown: &impl MatchView) -> Vec<Program> {
    let (programs, mut all) = (shown.timeline().start().programs(), Vec::new());
    for program in (0..shown.agent_count()).filter_map(|seat| programs?.program_of(seat)) {
        if !all.contains(program) {
            all.push(program.clone());
        }
    }
    all
}

/// Returns whether there is anything new to show.
fn consult(shown: &mut impl MatchView, page: &Page) -> bool {
    if !shown.timeline().is_waiting()
        || !programs_of(shown).iter().all(|it| page.python.is_approved(it))
    {
        return false;
    }
    let playback = shown.playback_mut();
    if let Programs::Unstarted = playback.programs {
        playback.programs = Programs::Following(Follower::new(&playback.timeline).into());
    }
    let Programs::Following(follower) = &mut playback.programs else { return false };
    let Poll::Ready(outcome) = follower.catch_up(&mut playback.timeline, page.python.own()) else {
        return false;
    };
    if let Err(fault) = outcome {
        playback.programs = Programs::Failed(fault);
    }
    playback.think_again();
    true
}

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn consult_programs(&mut self, page: &mut Page) -> bool {
        let mut has_news = self.original.as_mut().is_some_and(|original| consult(original, page));
        while consult(&mut self.current, page) {
            has_news = true;
            if let Some(fault) = self.fault() {
                let is_elsewhere = self.inspected() != fault.seat;
                self.options.selected =
                    is_elsewhere.then_some(fault.seat).or(self.options.selected);
                self.halt(page);
            } else if self.seeking.is_some() {
                self.go_on_seeking(page);
            }
        }
        if !self.is_waiting() {
            self.waited_ms = 0.0;
        }
        has_news
    }

    fn halt(&mut self, page: &mut Page) {
        self.stop_seeking(page);
        if self.play != PlayState::Over {
            self.play = PlayState::Paused;
        }
    }

    /// Whether a program that is running has yet to answer.
    pub(super) fn is_waiting(&self) -> bool {
        self.sides().any(|it| {
            it.timeline().is_waiting() && matches!(it.playback().programs, Programs::Following(_))
        })
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Programs::Failed(fault) = &self.current.playback().programs {
            Some(fault)
        } else {
            None
        }
    }

    pub(super) fn run_programs(&mut self, page: &mut Page) {
        self.sides()
            .flat_map(programs_of)
            .collect::<Vec<_>>()
            .iter()
            .for_each(|it| page.python.approve(it));
        self.wake_programs();
        self.run(page);
    }

    /// Lets the programs that have stopped or failed start again.
    pub(super) fn wake_programs(&mut self) {
        self.is_consent_shown |= self.current.timeline().is_waiting();
        for side in self.original.iter_mut().chain([&mut self.current]) {
            if let programs @ (Programs::Stopped | Programs::Failed(_)) =
                &mut side.playback_mut().programs
            {
                *programs = Programs::Unstarted;
            }
        }
    }

    pub(super) fn stop_programs(&mut self, page: &mut Page) {
        for side in self.original.iter_mut().chain([&mut self.current]) {
            if let programs @ Programs::Following(_) = &mut side.playback_mut().programs {
                *programs = Programs::Stopped;
            }
        }
        self.halt(page);
    }

    /// Lists the programs that the match is waiting for, and that the person has not agreed to run.
    fn unseen_programs(&self, page: &Page) -> Vec<Program> {
        let mut unseen = if self.current.timeline().is_waiting() {
            programs_of(&self.current)
        } else {
            Vec::new()
        };
        unseen.retain(|program| !page.python.is_approved(program));
        unseen
    }

    /// Makes the card that asks for consent. A match that opens part-way through shows its board first,
    /// since that moment is what its link is about.
    pub(super) fn consent_card(&self, page: &Page) -> Option<Element> {
        let unseen = Some(self.unseen_programs(page))
            .filter(|it| self.is_consent_shown && !it.is_empty())?;
        Some(view::consent(
            page.lang(),
            &unseen,
            MatchMessage::RunPrograms,
            Some(MatchMessage::ShowConsent(false).into()),
        ))
    }

    /// Says that a program has failed or is being waited for.
    /// This goes below the board, which stays in view.
    pub(super) fn program_status(&self, page: &Page) -> Option<Element> {
        let (lang, timeline) = (page.lang(), self.current.timeline());
        if !self.is_consent_shown && !self.unseen_programs(page).is_empty() {
            return Some(view::unrun(lang, MatchMessage::ShowConsent(true)));
        }
        let waiting = match &self.current.playback().programs {
            Programs::Failed(fault) => {
                return Some(view::failure(
                    lang,
                    self.fault_in_words(lang, fault),
                    MatchMessage::RunPrograms,
                ));
            }
            _ if self.waited_ms < view::NOTICEABLE_MS => return None,
            Programs::Following(it) if it.tick() < timeline.end() => {
                say!(lang, "program-catching-up", tick = it.tick(), last = timeline.end())
            }
            _ => say!(lang, "program-awaited", tick = timeline.end()),
        };
        Some(view::progress(lang, page.python.own(), waiting, MatchMessage::StopPrograms))
    }

    /// Names the program that plays a seat.
    pub(super) fn program_name(&self, lang: Lang, seat: usize) -> String {
        match self.current.timeline().now().programs() {
            Some(programs) if programs.plays_whole_team() => say!(lang, "program-team"),
            _ => self.current.name(lang, seat),
        }
    }

    fn fault_in_words(&self, lang: Lang, Fault { tick, seat, failure }: &Fault) -> String {
        say!(
            lang,
            "program-failed",
            tick,
            name = self.program_name(lang, *seat),
            failure = **failure
        )
    }

    /// Returns what the programs have printed up to the tick on the board, and any failure.
    pub(super) fn program_console(&self, lang: Lang) -> Console {
        let answers = self.current.timeline().answers();
        let so_far = &answers[..answers.partition_point(|it| it.tick <= self.current.tick())];
        let latest = so_far.iter().rev().filter(|it| !it.log.is_empty()).take(CONSOLE_ENTRIES);
        let mut printed = Vec::from_iter(latest.map(|it| {
            (format!("{} {}", it.tick, self.program_name(lang, it.seat)), it.log.clone())
        }));
        printed.reverse();
        Console {
            printed,
            failure: self.fault().map(|it| (self.fault_in_words(lang, it), *it.failure.clone())),
        }
    }

    /// The Why tab of a seat that a program plays.
    pub(super) fn with_answer(
        &self,
        panel: Element,
        programs: &dyn Programmed,
        lang: Lang,
    ) -> Element {
        let (seat, game) = (self.inspected(), self.current.timeline().now());
        let (name, answer) = (self.program_name(lang, seat), programs.answer_of(seat));
        let fault = self.fault().filter(|it| it.tick == game.tick() && game.awaited().is_some());
        let ProgramAnswer { order, mail } = self.current.program_answer(lang, seat);
        let sentence = match (answer, order) {
            (_, Some(sentence)) => sentence,
            (None, None) if self.current.timeline().is_in_the_past() => {
                say!(lang, "answers-not-kept")
            }
            _ if self.is_waiting() => say!(lang, "program-thinking", name),
            _ => say!(lang, "program-unanswered", name),
        };
        let said = answer
            .filter(|it| !it.say.is_empty())
            .map(|it| el("p.said").with(say!(lang, "program-says", name, text = it.say)));
        let log = answer.map(|it| &it.log).filter(|it| !it.is_empty());
        let is_known = answer.is_some()
            || (game.awaited().is_some() && !self.current.timeline().is_in_the_past());
        let given = is_known.then(|| {
            let asked =
                fault.map_or(answer.map_or(game.awaited().unwrap_or(seat), |_| seat), |it| it.seat);
            let mut message = programs.question(asked);
            message.truncate(message.floor_char_boundary(MOST_SHOWN_BYTES));
            let summary = say!(lang, "program-given", name = self.program_name(lang, asked));
            el("details").with(el("summary").with(summary)).with(el("pre.output").with(message))
        });
        panel
            .with(el("p.why").with(sentence))
            .with(said)
            .with(
                answer
                    .filter(|it| it.cut)
                    .map(|_| el("p.detail").with(say!(lang, "answers-not-kept"))),
            )
            .with(log.map(|_| heading(say!(lang, "program-printed"))))
            .with(log.map(|log| el("pre.output").with(&log[..])))
            .with(fault.and_then(|it| view::output(&it.failure)))
            .with((!mail.is_empty()).then(|| heading(lang.label("tab", Tab::MESSAGES.name()))))
            .with(facts(mail))
            .with(given)
    }
}
