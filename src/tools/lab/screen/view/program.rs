//! What the lab says of a student's search or heuristic.

use itertools::Itertools;

use super::result;
use crate::ai::search::Node;
use crate::base::geometry::Point;
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::screen::program::{HeuristicCheck, OwnSearch, OwnState};
use crate::tools::lab::screen::{Lab, LabMessage};
use crate::tools::lab::{Audit, INCONSISTENT, OVERESTIMATE};
use crate::ui::inspector::SearchMove;
use crate::ui::panes::Framing;
use crate::ui::programs::ProgramMessage;
use crate::ui::programs::view;
use crate::ui::widgets::{Legend, button};
use crate::ui::{Element, Page, Picture, el};

/// Returns the name of the student's search, and how it has ended.
pub fn title(lang: Lang, lab: &Lab, own: &OwnSearch) -> [String; 2] {
    match &own.state {
        OwnState::Estimated => [say!(lang, "own-heuristic"), result(lang, lab, &lab.solutions[1])],
        OwnState::Searched { flaw: None } => {
            [say!(lang, "own-search"), result(lang, lab, &lab.solutions[1])]
        }
        OwnState::Searched { flaw: Some(_) } => {
            [say!(lang, "own-search"), say!(lang, "not-a-path")]
        }
        OwnState::Unasked | OwnState::Asking(_) | OwnState::Failed(_) => {
            [say!(lang, "own-program"), String::new()]
        }
    }
}

/// Makes the card that covers the program's board until the program has answered.
pub fn cover(page: &Page, own: &OwnSearch) -> Option<Element> {
    let lang = page.lang();
    let card = match &own.state {
        _ if !page.python.is_approved(&own.program) => {
            view::consent(lang, std::slice::from_ref(&own.program), ProgramMessage::Run, None)
        }
        OwnState::Asking(_) => view::progress(
            lang,
            page.python.own(),
            say!(lang, "program-searching"),
            ProgramMessage::Stop,
        ),
        OwnState::Failed(failure) => view::failure(lang, lang.say(failure), ProgramMessage::Run),
        OwnState::Unasked | OwnState::Searched { .. } | OwnState::Estimated => return None,
    };
    Some(el("div.cover").with(card))
}

/// Whether its path is right, where it parts from ours, and what is wrong with a heuristic.
pub fn findings(page: &Page, lab: &Lab, own: &OwnSearch) -> Option<Element> {
    let lang = page.lang();
    let cell = |node: Node| lab.terrain.board.grid.cell(node);
    let (solution, number) = (&lab.solutions[1], |number| lang.rounded(number, 3));
    let warning = |text| el("p.warning").with(text);
    let verdict = match (&own.state, solution.verdict.path(), lab.shortest()) {
        (OwnState::Unasked | OwnState::Asking(_) | OwnState::Failed(_), ..) => return None,
        _ if lab.is_searching => return None,
        (OwnState::Searched { flaw: Some(flaw) }, ..) => warning(lang.say(flaw)),
        (_, None, Some(_)) => warning(say!(lang, "path-missed")),
        (_, None, None) => el("p.fine").with(say!(lang, "path-rightly-none")),
        (_, Some(_), _) if lab.excess(solution) > 0.0 => {
            warning(say!(lang, "path-too-long", extra = number(lab.excess(solution))))
        }
        (_, Some(_), _) => el("p.fine").with(say!(lang, "path-is-shortest")),
    };
    let parting = match lab.parting() {
        None => el("p").with(say!(lang, "searches-agree")),
        Some((count, cells)) => {
            let [ours, theirs] = cells.map(|it| {
                it.map_or_else(
                    || say!(lang, "takes-no-more"),
                    |node| say!(lang, "takes-cell", cell = cell(node)),
                )
            });
            let go = button(
                say!(lang, "show-parting"),
                LabMessage::StepSearch(SearchMove::ToExpansion(count)),
            );
            el("div.stack")
                .with(el("p").with(say!(lang, "searches-part", count, ours, theirs)))
                .with(go.attr("name", "parting"))
        }
    };
    let mut panel = el("div.stack.findings").with(verdict);
    if let HeuristicCheck::Failed(failure) = &own.heuristic {
        panel = panel.with(warning(say!(lang, "heuristic-unchecked", failure)));
    }
    if let HeuristicCheck::Done { estimates, audit: Audit { overestimates, inconsistencies } } =
        &own.heuristic
    {
        panel = panel.with(match overestimates.first() {
            None => el("p.fine").with(say!(lang, "is-admissible")),
            Some(&(at, truth)) => warning(say!(
                lang,
                "overestimates-at",
                count = overestimates.len(),
                cell = cell(at),
                h = number(estimates[at]),
                truth = number(truth)
            )),
        });
        panel = panel.with(match inconsistencies.first() {
            None => el("p.fine").with(say!(lang, "is-consistent")),
            Some(&(at, next, cost)) => warning(say!(
                lang,
                "inconsistent-at",
                count = inconsistencies.iter().map(|it| it.0).dedup().count(),
                cell = cell(at),
                next = cell(next),
                fall = number(estimates[at] - estimates[next]),
                cost = number(cost)
            )),
        });
    }
    // An assignment may ask for another algorithm than ours, and lets ties be broken in any way.
    Some(panel.with((page.framing != Framing::InAssignment).then_some(parting)))
}

fn audit_of(lab: &Lab) -> Option<&Audit> {
    if let HeuristicCheck::Done { audit, .. } = &lab.own.as_ref()?.heuristic {
        Some(audit)
    } else {
        None
    }
}

/// Marks a corner of each cell where the heuristic is at fault.
pub fn mark_faults(picture: &mut Picture, lab: &Lab) {
    let Some(audit) = audit_of(lab) else { return };
    let corner = |node: Node, side: f64| {
        let points = [(0.46, -0.46), (0.06, -0.46), (0.46, -0.06)];
        Vec::from(points.map(|(x, y)| lab.viewport.lattice.centre(node) + Point::new(x * side, y)))
    };
    picture.polygons(audit.overestimates.iter().map(|it| corner(it.0, -1.0)), OVERESTIMATE);
    picture.polygons(audit.inconsistencies.iter().map(|it| corner(it.0, 1.0)), INCONSISTENT);
}

pub fn legend(lang: Lang, lab: &Lab) -> Legend {
    let entries = |_| {
        [
            ("overestimate", say!(lang, "legend-overestimate")),
            ("inconsistent", say!(lang, "legend-inconsistent")),
        ]
    };
    audit_of(lab).into_iter().flat_map(entries).collect()
}
