//! A student's updates in the lab, which are stepped through beside ours.

use super::frames::Plot;
use super::{WorldLab, WorldMessage};
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::say;
use crate::sim::program::{Ending, Program, Script, entry_points_in};
use crate::tools::lab::consultation::Consultation;
use crate::tools::lab::mdp::Show;
use crate::tools::lab::mdp::own::{self, Difference, Steps};
use crate::tools::lab::mdp::story::Narrator;
use crate::ui::inspector::SearchMove;
use crate::ui::programs::Console;
use crate::ui::prose::prose;
use crate::ui::widgets::button;
use crate::ui::{Debuggee, Element, Page, PlayState, Readout, Running, Thought, el};

pub type OwnUpdates = Consultation<Compared>;

pub struct Compared {
    pub steps: Steps,
    difference: Option<Difference>,
}

impl WorldLab {
    /// Returns the program, unless it has no update to compare. It may only choose settings.
    pub(super) fn compared_program(&self) -> Option<&OwnUpdates> {
        self.own.as_ref().filter(|own| {
            let given = entry_points_in(own.program.source());
            given.contains(&"value_sweep") || given.contains(&"q_update")
        })
    }

    /// A program with no update is asked for no steps. It is still run, so that it can print and fail.
    fn steps_asked_for(&self) -> usize {
        self.compared_program().map_or(0, |_| own::steps_compared(&self.runs[0]))
    }

    pub(super) fn compared(&self) -> Option<&Compared> {
        self.own.as_ref()?.answer()
    }

    /// Says whether the program agrees with ours, and otherwise where it first differs, and why.
    pub(super) fn findings(&self, lang: Lang) -> Option<Element> {
        if self.own.is_some() && self.compared_program().is_none() {
            return Some(el("p.detail").with(say!(lang, "program-has-no-update")));
        }
        let (Compared { steps, difference }, run) = (self.compared()?, &self.runs[0]);
        let Some(difference) = difference else {
            return Some(el("p.fine").with(say!(
                lang,
                "same-updates-as-ours",
                count = steps.0.len()
            )));
        };
        let (narrator, state, frame) =
            (Narrator { lang, run }, difference.entry.0, difference.frame);
        let ours = match run.updates().get(frame - 1) {
            Some(update) => {
                format!("{} {}", narrator.experience(update), narrator.correction(update))
            }
            None => {
                let before = run.at(frame - 1);
                let of_best = |&best| {
                    let (action, sum) = (
                        narrator.action(state, best),
                        narrator.bellman(&before.values, state, best),
                    );
                    say!(lang, "best-action-gives", cell = narrator.cell(state), action, sum)
                };
                before.policy[state].first().map(of_best).unwrap_or_default()
            }
        };
        let go =
            button(say!(lang, "show-parting"), WorldMessage::Step(SearchMove::ToExpansion(frame)));
        Some(
            el("div.stack.findings")
                .with(el("p.warning").with(lang.say(&difference.complaint(run))))
                .with(
                    difference
                        .mistake
                        .map(|it| el("div.misconception").with(prose(&lang.say(&it.hint())))),
                )
                .with(
                    el("p")
                        .with(ours + " ")
                        .with((self.place() != frame).then(|| go.attr("name", "parting"))),
                ),
        )
    }
}

impl Running for WorldLab {
    fn readout(&self) -> Readout {
        let play = if self.is_at_end() { PlayState::Ready } else { PlayState::Paused };
        Readout { play, tick: self.place(), ..Readout::default() }
    }

    fn play(&mut self, page: &mut Page) {
        self.own.iter_mut().for_each(|own| own.run(page));
    }

    fn is_animated(&self, _: &Page) -> bool {
        false
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        let (count, run) = (self.steps_asked_for(), &self.runs[0]);
        let Some(own) = &mut self.own else { return false };
        let compare = |(steps, log): (Steps, String)| {
            (Compared { difference: steps.difference(run), steps }, log)
        };
        let has_news = own.consult(page, |it| own::ask(it, run, count).map_ok(compare));
        if let Some(Compared { steps, difference }) = own.answer().filter(|_| has_news && count > 0)
        {
            self.plot = Plot::Steps(steps.0.len());
            self.walk.restart(false, &self.plot);
            if let Some(Difference { frame, entry: (state, action), .. }) = *difference {
                self.show = if action.is_some() { Show::QValues } else { Show::Values };
                self.selected = Some(state);
                self.step(SearchMove::ToExpansion(frame));
            }
        }
        has_news
    }

    fn stop(&mut self, _: &mut Page) {
        self.own.iter_mut().for_each(OwnUpdates::stop);
    }

    fn console(&self, lang: Lang) -> Console {
        self.own.as_ref().map(|own| own.console(lang)).unwrap_or_default()
    }
}

impl Debuggee for WorldLab {
    fn thought(&self, program: &Program) -> Option<Thought> {
        let own = self.own.as_ref().filter(|it| it.program == *program)?;
        let answered = || own.answer().map(|_| Ending::Expanded(0));
        let ending = own.failure().cloned().map(Ending::Failed).or_else(answered)?;
        Some(Thought { tick: 0, seat: 0, checksum: None, ending })
    }

    fn script(&self, program: &Program, _: &Thought) -> Script {
        let run = &self.runs[0];
        let questions = Box::new([own::question(run, self.steps_asked_for())].into_iter());
        Script { program: program.clone(), seat: 0, briefing: own::briefing(run), questions }
    }

    fn thought_in_words(&self, lang: Lang, _: &Thought) -> String {
        say!(lang, "own-program")
    }

    fn lattice(&self) -> Option<Lattice> {
        Some(Lattice::Square(self.world().grid))
    }
}
