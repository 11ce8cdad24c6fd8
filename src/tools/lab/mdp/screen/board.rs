//! The pictures of the lab: a board for each run, or for a student's program, and the curves.

use super::WorldLab;
use super::painting::Tool;
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::mdp::picture::WorldPicture;
use crate::tools::lab::mdp::story::Narrator;
use crate::tools::lab::mdp::{Run, Show, Snapshot};
use crate::ui::figure::{Curve, Curves};
use crate::ui::picture::{Palette, agent_colour};
use crate::ui::viewport::ViewportMessage;
use crate::ui::widgets::Legend;
use crate::ui::{Board, Page, Picture, Pointer};

/// One of the boards that lie side by side.
pub(super) struct Pane<'a> {
    pub run: &'a Run,
    pub frame: usize,
    /// Whether it shows the student's numbers, which are made on the same run as ours.
    pub is_own: bool,
}

impl WorldLab {
    pub(super) fn panes(&self) -> Vec<Pane<'_>> {
        let pane = |run, is_own| Pane { run, frame: self.frame_of(run), is_own };
        let own = self.compared_program().map(|_| pane(&self.runs[0], true));
        self.runs.iter().map(|run| pane(run, false)).chain(own).collect()
    }

    /// Returns a board's name, and how far it has come.
    pub(super) fn title(&self, lang: Lang, pane: &Pane) -> [String; 2] {
        let name = if pane.is_own {
            say!(lang, "own-program")
        } else {
            lang.label("algorithm", pane.run.method.algorithm)
        };
        [name, Narrator { lang, run: pane.run }.standing(pane.frame)]
    }

    fn snapshot(&self, pane: &Pane) -> Snapshot {
        match self.compared().filter(|_| pane.is_own) {
            Some(compared) => compared.steps.at(pane.run, pane.frame),
            None => pane.run.at(if pane.is_own { 0 } else { pane.frame }),
        }
    }

    fn scene<'a>(
        &'a self,
        page: &Page,
        pane: &Pane<'a>,
        snapshot: &'a Snapshot,
    ) -> WorldPicture<'a> {
        let (question, is_learner) = (self.question(), pane.run.method.algorithm.is_learner());
        let update = match question {
            Some(_) => Some(pane.frame),
            None => pane.frame.checked_sub(1).filter(|_| pane.frame < pane.run.last_frame()),
        };
        WorldPicture {
            lang: page.lang(),
            palette: Palette::of(page.theme()),
            world: &pane.run.world,
            snapshot,
            // A quiz shows the very numbers that its questions need.
            show: match self.walk.is_quiz() {
                true if is_learner => Show::QValues,
                true => Show::Values,
                false => self.show,
            },
            has_arrows: question.is_none(),
            experience: update.and_then(|it| pane.run.updates().get(it)).map(|it| it.experience),
            selected: question.map(|it| it.state).or(self.viewport.cursor).or(self.selected),
            area: self.viewport.window,
        }
    }

    /// Returns the curves of the runs. Learners are compared by their rewards, and anything else by the
    /// value that it gives to the start.
    pub(super) fn curves(&self, lang: Lang) -> Curves {
        let (lead, frame) = (self.lead(), self.frame_of(self.lead()));
        let is_learning = |run: &Run| run.method.algorithm.is_learner();
        let are_learners = self.runs.iter().all(is_learning);
        let curve = |(place, run): (usize, &Run)| {
            let values = match (are_learners, is_learning(lead) && !is_learning(run)) {
                (true, _) => run.returns(),
                // Beside a learner, the solution is a level line for it to approach.
                (_, true) => vec![
                    run.at(run.last_frame()).values[run.world.start];
                    lead.episode_ends().len() + 1
                ],
                _ => run.start_values(),
            };
            Curve {
                name: lang.label("algorithm", run.method.algorithm),
                colour: agent_colour([2, 5][place]),
                values,
            }
        };
        let what =
            if are_learners { say!(lang, "curve-return") } else { say!(lang, "curve-start-value") };
        let (along, now) = match is_learning(lead) {
            true => (say!(lang, "curve-episode"), lead.place_of(frame).0 + usize::from(frame > 0)),
            false => (say!(lang, "curve-step"), frame),
        };
        Curves {
            axes: [what, along],
            first: are_learners.into(),
            last: 0,
            now: Some(now).filter(|_| !self.is_at_end()),
            is_noisy: is_learning(lead),
            curves: self.runs.iter().enumerate().map(curve).collect(),
        }
    }

    pub(super) fn has_curves(&self) -> bool {
        !self.walk.is_quiz() && self.own.is_none()
    }
}

impl Board for WorldLab {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        let board = |pane: &Pane| self.scene(page, pane, &self.snapshot(pane)).picture();
        let curves = self.has_curves().then(|| self.curves(page.lang()).picture(page.lang()));
        self.panes().iter().map(board).chain(curves).collect()
    }

    fn picture_titles(&self, page: &Page) -> Vec<String> {
        self.panes().iter().map(|pane| self.title(page.lang(), pane).join(" · ")).collect()
    }

    fn legend(&self, page: &Page) -> Legend {
        let pane = Pane { run: self.lead(), frame: self.frame_of(self.lead()), is_own: false };
        self.scene(page, &pane, &self.snapshot(&pane)).legend()
    }

    fn news(&self, page: &Page) -> String {
        let (lang, pane) = (page.lang(), &self.panes()[0]);
        let Some(state) = self.viewport.cursor else { return String::new() };
        let cell = self.world().grid.cell(state);
        match self.world().has_value(state) {
            true => say!(lang, "cell-has-value", cell, value = self.snapshot(pane).values[state]),
            false => say!(lang, "cursor-at", cell),
        }
    }

    fn point(&mut self, pointer: Pointer, _: &mut Page) {
        self.touch(ViewportMessage::Pointer(pointer));
    }

    fn escape(&mut self) {
        (self.selected, self.viewport.cursor, self.brush.tool) = (None, None, Tool::Inspect);
    }

    fn holds_touches(&self) -> bool {
        self.is_painting() || self.viewport.is_zoomed()
    }

    fn follows_theme(&self) -> bool {
        true
    }

    fn zooms(&self) -> bool {
        true
    }
}
