//! A student's program in the lab, where it takes the second board.

use std::task::Poll;

use super::{Lab, Solution};
use crate::ai::search::{Entry, Node, Observer, Policy, Recording};
use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::{Conversation, Failure, Program};
use crate::tools::lab::own::{Finding, Wanted};
use crate::tools::lab::{Algorithm, Audit, Method, Terrain, Verdict, own};
use crate::ui::Page;
use crate::ui::panes::Framing;

/// A larger board's answer would hold up the page.
const MOST_CELLS: usize = 256 * 256;

pub struct OwnSearch {
    pub program: Program,
    pub state: OwnState,
    pub heuristic: HeuristicCheck,
    pub log: String,
}

/// What is known of the program's heuristic, whether or not it also has a search.
pub enum HeuristicCheck {
    Absent,
    Asking(Conversation),
    Failed(Failure),
    Done { estimates: Vec<f64>, audit: Audit },
}

impl OwnSearch {
    pub(super) fn unasked(program: Program) -> Self {
        Self {
            program,
            state: OwnState::Unasked,
            heuristic: HeuristicCheck::Absent,
            log: String::new(),
        }
    }

    pub(super) fn is_awaited(&self) -> bool {
        matches!(self.state, OwnState::Asking(_))
            || matches!(self.heuristic, HeuristicCheck::Asking(_))
    }

    /// Takes the answer about the heuristic of a program that also has a search. Returns whether it has come.
    fn hear_heuristic(&mut self, terrain: &Terrain, ends: [Node; 2]) -> bool {
        let HeuristicCheck::Asking(conversation) = &mut self.heuristic else { return false };
        let Poll::Ready(answer) = own::ask(conversation, terrain, ends, Wanted::Heuristic) else {
            return false;
        };
        self.heuristic = match answer {
            Ok((Finding::Estimates(estimates), _)) => {
                HeuristicCheck::of(estimates, terrain, ends[1])
            }
            Err(failure) if failure.reason != phrase!("program-lacks-heuristic") => {
                HeuristicCheck::Failed(failure)
            }
            Ok(_) | Err(_) => HeuristicCheck::Absent,
        };
        true
    }
}

impl HeuristicCheck {
    fn of(estimates: Vec<f64>, terrain: &Terrain, goal: Node) -> Self {
        Self::Done { audit: own::audit(&estimates, terrain, goal), estimates }
    }
}

pub enum OwnState {
    Unasked,
    Asking(Conversation),
    Failed(Failure),
    Searched {
        flaw: Option<Phrase>,
    },
    /// The program has only a heuristic, which our A* has used.
    Estimated,
}

impl Lab {
    /// Whether this solution is the program's.
    pub fn is_own(&self, solution: usize) -> bool {
        self.own.is_some() && solution == 1
    }

    /// Says whether the student's program has searched this board, or estimated its costs.
    pub(super) fn is_answered(&self) -> bool {
        self.own
            .as_ref()
            .is_some_and(|it| matches!(it.state, OwnState::Searched { .. } | OwnState::Estimated))
    }

    /// Lists the solutions that have a board. Beside the code there is room for one. An assignment
    /// shows none until the student has run theirs, since ours would give the answer away.
    pub(super) fn shown_solutions(&self, page: &Page) -> Vec<usize> {
        match (page.framing, &self.own) {
            (Framing::InAssignment, None) => Vec::new(),
            (Framing::Whole, _) | (Framing::BesideCode, None) => {
                (0..self.solutions.len()).collect()
            }
            (_, Some(_)) => vec![usize::from(!(self.shows_ours && self.is_answered()))],
        }
    }

    /// Whether only the order of its expansions is known, and no figures.
    pub fn is_opaque(&self, solution: usize) -> bool {
        self.is_own(solution)
            && !matches!(self.own.as_ref().map(|it| &it.state), Some(OwnState::Estimated))
    }

    /// Asks the student's program for its search, unless the person is in the middle of painting.
    /// Returns whether there is anything new to show.
    pub(super) fn consult_program(&mut self, page: &Page) -> bool {
        let is_painting = self.viewport.pressed_at().is_some();
        let Some(own) =
            self.own.as_mut().filter(|it| !is_painting && page.python.is_approved(&it.program))
        else {
            return false;
        };
        if let OwnState::Unasked = own.state {
            own.state = match Conversation::new(page.python.own(), &own.program, 0) {
                _ if self.terrain.board.grid.area() > MOST_CELLS => OwnState::Failed(
                    phrase!("board-too-large-for-program", most = MOST_CELLS).into(),
                ),
                started => started.map_or_else(OwnState::Failed, OwnState::Asking),
            };
        }
        let OwnState::Asking(conversation) = &mut own.state else {
            return own.hear_heuristic(&self.terrain, self.ends);
        };
        let Poll::Ready(answer) = own::ask(conversation, &self.terrain, self.ends, Wanted::Either)
        else {
            return false;
        };
        match answer {
            Err(failure) => own.state = OwnState::Failed(failure),
            Ok((finding, log)) => {
                (self.solutions[1], own.state) = judged(&finding, &self.terrain, self.ends);
                own.heuristic = match finding {
                    Finding::Estimates(estimates) => {
                        HeuristicCheck::of(estimates, &self.terrain, self.ends[1])
                    }
                    Finding::Search { .. } => Conversation::new(page.python.own(), &own.program, 0)
                        .map_or_else(HeuristicCheck::Failed, HeuristicCheck::Asking),
                };
                own.hear_heuristic(&self.terrain, self.ends);
                own.log = log;
            }
        }
        self.moments.take();
        if std::mem::take(&mut self.plays_when_answered) && self.is_answered() {
            self.set_playing(true);
        }
        true
    }

    /// The first expansion, counted from 1, at which the two searches differ, and each one's cell.
    /// A search usually stops before it asks for the goal's successors, which is no difference.
    pub fn parting(&self) -> Option<(usize, [Option<Node>; 2])> {
        let [mut ours, mut theirs] = [0, 1].map(|it| {
            self.solutions[it].recording.expansions().filter(|&node| node != self.ends[1])
        });
        let pairs = std::iter::from_fn(|| {
            Some([ours.next(), theirs.next()]).filter(|pair| *pair != [None; 2])
        });
        (1..).zip(pairs).find(|(_, [ours, theirs])| ours != theirs)
    }
}

impl Solution {
    /// Makes an empty solution, which stands in for the program's until it has answered.
    pub fn awaited(terrain: &Terrain) -> Self {
        Self { verdict: Verdict::NoPath, ..Self::new(Method::new(Algorithm::AStar, terrain.moves)) }
    }
}

fn judged(finding: &Finding, terrain: &Terrain, ends: [Node; 2]) -> (Solution, OwnState) {
    let mut solution = Solution::awaited(terrain);
    let state = match finding {
        Finding::Estimates(estimates) => {
            (solution.verdict, solution.expanded) =
                own::a_star_with(estimates, terrain, ends, &mut solution.recording);
            OwnState::Estimated
        }
        Finding::Search { path, expanded, order } => {
            let flaw = path.as_ref().and_then(|path| own::flaw_in(path, terrain, ends));
            solution.verdict =
                path.clone().filter(|_| flaw.is_none()).map_or(Verdict::NoPath, Verdict::Found);
            (solution.expanded, solution.recording) =
                (*expanded, recording_of(order, terrain, ends[0]));
            OwnState::Searched { flaw }
        }
    };
    (solution, state)
}

/// A cell counts as open once `successors` has named it.
fn recording_of(order: &[Node], terrain: &Terrain, start: Node) -> Recording {
    let (mut recording, mut is_named) =
        (Recording::default(), vec![false; terrain.board.grid.area()]);
    let mut name = |recording: &mut Recording, node: Node| {
        if !std::mem::replace(&mut is_named[node], true) {
            recording.opened(Entry::new(node, None, 0, 0, Policy::A_STAR, 0));
        }
    };
    name(&mut recording, start);
    for &node in order {
        name(&mut recording, node);
        recording.expanded(node);
        own::steps(terrain, node).into_iter().for_each(|(next, _)| name(&mut recording, next));
    }
    recording
}
