//! A student's search in the lab, which is numbered node by node beside ours.

use super::frames::Plot;
use super::{TreeLab, TreeMessage};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::say;
use crate::sim::program::{Ending, Program, Script};
use crate::tools::lab::consultation::Consultation;
use crate::tools::lab::game_tree::marks::{self, Mark};
use crate::tools::lab::game_tree::own::{self, Complaint, Found};
use crate::tools::lab::game_tree::{Algorithm, Working};
use crate::ui::inspector::SearchMove;
use crate::ui::panes::Framing;
use crate::ui::programs::Console;
use crate::ui::prose::prose;
use crate::ui::widgets::button;
use crate::ui::{Debuggee, Element, Page, PlayState, Readout, Running, Thought, el};

pub type OwnSearch = Consultation<Compared>;

pub struct Compared {
    found: Found,
    /// The order of our search, under the convention for pruning that the student's follows.
    ours: Vec<NodeId>,
    complaint: Option<Complaint>,
}

impl OwnSearch {
    pub fn marks(&self, working: &Working, frame: usize) -> Vec<Mark> {
        let Some(Compared { found, ours, .. }) = self.answer() else {
            return marks::blank(working);
        };
        let mut marks = marks::in_order(working, [ours, &found.order], frame);
        let is_at_end = frame + 1 >= ours.len().max(found.order.len());
        let parting = own::parting(ours, &found.order).filter(|_| is_at_end).map(|it| it.0);
        let place = parting.or((!is_at_end).then_some(frame));
        if let Some(&node) = place.and_then(|place| found.order.get(place).or(ours.get(place))) {
            marks[node].is_current = true;
        }
        marks
    }

    /// Says whether the search is right, which mistake it makes, and where it first parts from ours.
    pub fn findings(&self, lang: Lang, working: &Working) -> Option<Element> {
        let Compared { found, ours, complaint, .. } = self.answer()?;
        let verdict = match complaint {
            None => el("p.fine").with(say!(lang, "own-search-is-right")),
            Some(complaint) => el("p.warning").with(lang.say(&complaint.fault)),
        };
        let mistake = complaint
            .as_ref()
            .and_then(|it| it.mistake)
            .map(|it| el("div.misconception").with(prose(&lang.say(&it.hint()))));
        let parting = match own::parting(ours, &found.order) {
            None => el("p").with(say!(lang, "same-nodes-as-ours")),
            Some((place, nodes)) => {
                let [ours, theirs] = nodes.map(|node| match node {
                    Some(node) => say!(lang, "generates-node", name = working.tree().name(node)),
                    None => say!(lang, "generates-no-more"),
                });
                let go = button(
                    say!(lang, "show-parting"),
                    TreeMessage::Step(SearchMove::ToExpansion(place)),
                );
                let excuse = complaint.is_none().then(|| say!(lang, "parting-is-no-mistake") + " ");
                el("p")
                    .with(say!(lang, "trees-part", count = place + 1, ours, theirs) + " ")
                    .with(excuse)
                    .with(go.attr("name", "parting"))
            }
        };
        Some(
            el("div.stack.findings")
                .with(verdict)
                .with(mistake)
                .with(working.method.depth_first().map(|_| parting))
                .with(
                    (working.method.algorithm == Algorithm::Expectimax)
                        .then(|| el("p.detail").with(say!(lang, "min-is-told-as-chance"))),
                ),
        )
    }

    pub fn summary(&self, lang: Lang, working: &Working) -> String {
        self.answer().map(|it| lang.say(&it.found.summary(working))).unwrap_or_default()
    }
}

impl TreeLab {
    /// An assignment shows no search until the student has run theirs.
    pub(super) fn is_bare(&self, page: &Page) -> bool {
        page.framing == Framing::InAssignment && self.own.is_none()
    }

    pub(super) fn has_frames(&self, page: &Page) -> bool {
        !self.is_bare(page) && self.own.as_ref().is_none_or(|own| own.answer().is_some())
    }
}

impl Running for TreeLab {
    fn readout(&self) -> Readout {
        let play = if self.is_at_end() { PlayState::Ready } else { PlayState::Paused };
        Readout { play, tick: self.frame(), ..Readout::default() }
    }

    fn play(&mut self, page: &mut Page) {
        self.own.iter_mut().for_each(|own| own.run(page));
    }

    fn is_animated(&self, _: &Page) -> bool {
        false
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        let (working, Some(own)) = (&self.working, &mut self.own) else { return false };
        let compare = |(found, log): (Found, String)| {
            let (ours, complaint) =
                (own::closest_order(working, &found), own::verdict(working, &found));
            (Compared { found, ours, complaint }, log)
        };
        let has_news = own.consult(page, |it| own::ask(it, working).map_ok(compare));
        if let Some(Compared { found, ours, .. }) = own.answer().filter(|_| has_news) {
            self.plot = Plot::Comparison(ours.len().max(found.order.len()));
            self.walk.restart(false, &self.plot);
        }
        has_news
    }

    fn stop(&mut self, _: &mut Page) {
        self.own.iter_mut().for_each(OwnSearch::stop);
    }

    fn console(&self, lang: Lang) -> Console {
        self.own.as_ref().map(|own| own.console(lang)).unwrap_or_default()
    }
}

impl Debuggee for TreeLab {
    fn thought(&self, program: &Program) -> Option<Thought> {
        let own = self.own.as_ref().filter(|it| it.program == *program)?;
        let searched = || own.answer().map(|it| Ending::Expanded(it.found.order.len() as u64 - 1));
        let ending = own.failure().cloned().map(Ending::Failed).or_else(searched)?;
        Some(Thought { tick: 0, seat: 0, checksum: None, ending })
    }

    fn script(&self, program: &Program, _: &Thought) -> Script {
        let questions = Box::new([own::QUESTION.to_owned()].into_iter());
        Script {
            program: program.clone(),
            seat: 0,
            briefing: own::briefing(&self.working),
            questions,
        }
    }

    fn thought_in_words(&self, lang: Lang, _: &Thought) -> String {
        say!(lang, "own-search")
    }

    fn lattice(&self) -> Option<Lattice> {
        None
    }

    fn expansion(&self) -> Option<usize> {
        (!self.is_at_end()).then(|| self.frame())
    }
}
