//! A student's search in the lab, which is numbered node by node beside ours.

use std::task::Poll;

use super::frames::Plot;
use super::{TreeLab, TreeMessage};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::sim::program::{Conversation, Ending, Failure, Program, Script};
use crate::tools::lab::ProgramMessage;
use crate::tools::lab::game_tree::marks::{self, Mark};
use crate::tools::lab::game_tree::own::{self, Complaint, Found};
use crate::tools::lab::game_tree::{Algorithm, Working};
use crate::ui::inspector::SearchMove;
use crate::ui::panes::Framing;
use crate::ui::programs::{Console, view};
use crate::ui::prose::prose;
use crate::ui::widgets::button;
use crate::ui::{Debuggee, Element, Page, PlayState, Readout, Running, Thought, el};
use crate::{phrase, say};

pub struct OwnSearch {
    pub program: Program,
    state: State,
}

enum State {
    Unasked,
    Asking(Conversation),
    Failed(Failure),
    Searched(Box<Compared>),
}

struct Compared {
    found: Found,
    log: String,
    /// The order of our search, under the convention for pruning that the student's follows.
    ours: Vec<NodeId>,
    complaint: Option<Complaint>,
}

impl OwnSearch {
    pub fn unasked(program: Program) -> Self {
        Self { program, state: State::Unasked }
    }

    fn compared(&self) -> Option<&Compared> {
        if let State::Searched(compared) = &self.state { Some(compared) } else { None }
    }

    pub fn marks(&self, working: &Working, frame: usize) -> Vec<Mark> {
        let Some(Compared { found, ours, .. }) = self.compared() else {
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

    /// Makes the card that covers the tree until the program has answered.
    pub fn cover(&self, page: &Page) -> Option<Element> {
        let lang = page.lang();
        let card = match &self.state {
            _ if !page.python.is_approved(&self.program) => {
                view::consent(lang, std::slice::from_ref(&self.program), ProgramMessage::Run, None)
            }
            State::Asking(_) => view::progress(
                lang,
                page.python.own(),
                say!(lang, "program-searching"),
                ProgramMessage::Stop,
            ),
            State::Failed(failure) => view::failure(lang, lang.say(failure), ProgramMessage::Run),
            State::Unasked | State::Searched(_) => return None,
        };
        Some(el("div.cover").with(card))
    }

    /// Says whether the search is right, which mistake it makes, and where it first parts from ours.
    pub fn findings(&self, lang: Lang, working: &Working) -> Option<Element> {
        let Compared { found, ours, complaint, .. } = self.compared()?;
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
        self.compared().map(|it| lang.say(&it.found.summary(working))).unwrap_or_default()
    }
}

impl TreeLab {
    /// An assignment shows no search until the student has run theirs.
    pub(super) fn is_bare(&self, page: &Page) -> bool {
        page.framing == Framing::InAssignment && self.own.is_none()
    }

    pub(super) fn has_frames(&self, page: &Page) -> bool {
        !self.is_bare(page) && self.own.as_ref().is_none_or(|own| own.compared().is_some())
    }

    fn compare(&mut self, found: Found, log: String) -> State {
        let ours = own::closest_order(&self.working, &found);
        self.plot = Plot::Comparison(ours.len().max(found.order.len()));
        self.walk.restart(false, &self.plot);
        State::Searched(Box::new(Compared {
            complaint: own::verdict(&self.working, &found),
            found,
            log,
            ours,
        }))
    }
}

impl Running for TreeLab {
    fn readout(&self) -> Readout {
        let play = if self.is_at_end() { PlayState::Ready } else { PlayState::Paused };
        Readout { play, tick: self.frame(), ..Readout::default() }
    }

    fn play(&mut self, page: &mut Page) {
        if let Some(own) = &mut self.own {
            page.python.approve(&own.program);
            own.state = State::Unasked;
        }
    }

    fn is_animated(&self, _: &Page) -> bool {
        false
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        let Some(own) = self.own.as_mut().filter(|it| page.python.is_approved(&it.program)) else {
            return false;
        };
        let was_unasked = matches!(own.state, State::Unasked);
        if was_unasked {
            own.state = Conversation::new(page.python.own(), &own.program, 0)
                .map_or_else(State::Failed, State::Asking);
        }
        let State::Asking(conversation) = &mut own.state else { return was_unasked };
        let Poll::Ready(answer) = own::ask(conversation, &self.working) else { return was_unasked };
        let state = answer.map_or_else(State::Failed, |(found, log)| self.compare(found, log));
        self.own = self.own.take().map(|own| OwnSearch { state, ..own });
        true
    }

    fn stop(&mut self, _: &mut Page) {
        if let Some(own) = self.own.as_mut().filter(|own| matches!(own.state, State::Asking(_))) {
            own.state = State::Failed(phrase!("program-stopped").into());
        }
    }

    fn console(&self, lang: Lang) -> Console {
        match self.own.as_ref().map(|own| &own.state) {
            Some(State::Failed(failure)) => Console {
                failure: Some((lang.say(failure), failure.clone())),
                ..Console::default()
            },
            Some(State::Searched(it)) if !it.log.is_empty() => {
                Console { printed: vec![(String::new(), it.log.clone())], failure: None }
            }
            _ => Console::default(),
        }
    }
}

impl Debuggee for TreeLab {
    fn thought(&self, program: &Program) -> Option<Thought> {
        let ending = match &self.own.as_ref().filter(|it| it.program == *program)?.state {
            State::Unasked | State::Asking(_) => return None,
            State::Failed(failure) => Ending::Failed(failure.clone()),
            State::Searched(compared) => Ending::Expanded(compared.found.order.len() as u64 - 1),
        };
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
