//! Which of a student's works answers which part. Where two differ, nobody guesses.

use itertools::Itertools;

use super::Decision;
use super::decision::Version;
use crate::base::language::{Phrase, excerpt};
use crate::phrase;
use crate::sim::program::Program;
use crate::sim::{Work, WorkKind};
use crate::tools::assignments::{Assignment, FoundWork, Origin, Part, versions_conflict};
use crate::tools::class::Found;

#[derive(Default)]
pub struct Placed {
    /// What answers each part.
    pub slots: Vec<Slot>,
    /// The parts that have several versions, or that were written for another assignment.
    pub conflicts: Vec<Phrase>,
    /// The work that answers no part.
    pub leftovers: Vec<Phrase>,
    pub remarks: Vec<Phrase>,
}

pub enum Slot {
    Answered(Answer),
    Missing,
    /// There are several versions, and nobody has chosen one.
    Disputed,
    /// The lecturer has confirmed that nothing answers the part.
    ConfirmedMissing,
}

pub struct Answer {
    pub work: Work,
    pub file: String,
    /// See [`FoundWork::is_extracted`].
    pub is_extracted: bool,
    /// Whether the work names no part, and so is marked for all the parts of its kind.
    pub is_shared: bool,
    /// Whether the lecturer has chosen this version.
    pub is_chosen: bool,
}

impl Slot {
    pub fn answer(&self) -> Option<&Answer> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    pub fn work(&self) -> Option<&Work> {
        self.answer().map(|answer| &answer.work)
    }

    /// Says whether the part's own answer is known. A shared work may have been meant for only one part.
    pub fn is_settled(&self) -> bool {
        matches!(self, Self::ConfirmedMissing) || self.answer().is_some_and(|it| !it.is_shared)
    }

    fn of(found: &FoundWork, part: &Part, is_shared: bool, is_chosen: bool) -> Self {
        let (work, file) = (part.work(&found.text), found.file.clone());
        Self::Answered(Answer {
            work,
            file,
            is_extracted: found.is_extracted,
            is_shared,
            is_chosen,
        })
    }
}

pub fn place(found: &Found, assignment: &Assignment, decision: &Decision) -> Placed {
    let mut placed = Placed::default();
    let named = Vec::from_iter(found.works.iter().map(|work| work.parts_in(assignment)));
    let mut considered = Vec::new();
    for (place, part) in assignment.parts.iter().enumerate() {
        let siblings = Vec::from_iter(
            assignment.parts.iter().positions(|it| it.kind.key() == part.kind.key()),
        );
        // A work that names no part serves for all of its kind, unless others do name theirs.
        let takes_unnamed =
            siblings.len() == 1 || !named.iter().flatten().any(|it| siblings.contains(it));
        let is_shared = takes_unnamed && siblings.len() > 1;
        let is_for_it = |&(work, places): &(&FoundWork, &Vec<usize>)| {
            let is_of_kind = work.origin == Origin::Bare(part.kind.work());
            places.contains(&place)
                || (places.is_empty() && takes_unnamed && is_of_kind && !work.is_helper)
        };
        let mut candidates =
            Vec::from_iter(found.works.iter().zip(&named).filter(is_for_it).map(|it| it.0));
        if candidates.iter().any(|work| !work.is_helper) {
            candidates.retain(|work| !work.is_helper);
        }
        let slot = match (chosen(found, part, decision), &versions(&candidates, part)[..]) {
            (Some(slot), _) => slot,
            (None, []) => Slot::Missing,
            (None, [only]) => {
                placed.note_other_assignment(only, assignment);
                Slot::of(only, part, is_shared, false)
            }
            (None, several) => {
                let conflict = versions_conflict(several);
                let parts = Phrase::either(&Vec::from_iter(
                    siblings.iter().map(|&it| &assignment.parts[it].name),
                ));
                let conflict = if is_shared {
                    phrase!("name-the-parts", conflict, parts)
                } else {
                    conflict.at(&part.name)
                };
                add_once(&mut placed.conflicts, conflict);
                Slot::Disputed
            }
        };
        placed.remarks.extend(remark_on(&slot).map(|remark| remark.at(&part.name)));
        let works = candidates.iter().map(|work| part.work(&work.text)).chain(slot.work().cloned());
        considered.extend(works.map(|work| (work.kind(), work.essence())));
        placed.slots.push(slot);
    }
    placed.note_leftovers(found, assignment, &considered);
    placed
}

/// Lists the different works that a lecturer could choose for a part.
pub fn choices<'a>(found: &'a Found, part: &Part) -> Vec<&'a FoundWork> {
    let is_of_kind = |work: &&FoundWork| match work.origin {
        Origin::Bare(kind) => kind == part.kind.work(),
        Origin::Part { .. } => {
            (WorkKind::of_unlabelled(&work.text) == WorkKind::Tree)
                == (part.kind.work() == WorkKind::Tree)
        }
    };
    let by_name =
        found.works.iter().filter(is_of_kind).sorted_by_key(|work| !work.names(&part.name));
    by_name.unique_by(|work| &work.text).collect()
}

/// Returns what the lecturer has chosen for a part, unless that version has been removed since.
fn chosen(found: &Found, part: &Part, decision: &Decision) -> Option<Slot> {
    match decision.versions.get(&part.name)? {
        Version::Missing => Some(Slot::ConfirmedMissing),
        Version::Text(text) => Some(Slot::of(
            choices(found, part).into_iter().find(|it| it.text == *text)?,
            part,
            false,
            true,
        )),
    }
}

fn remark_on(slot: &Slot) -> Option<Phrase> {
    match slot {
        Slot::Missing | Slot::ConfirmedMissing => Some(phrase!("part-missing")),
        Slot::Answered(it) if it.is_chosen => Some(phrase!("part-chosen", file = it.file)),
        Slot::Answered(it) if it.is_shared => Some(phrase!("part-borrowed", file = it.file)),
        Slot::Answered(_) | Slot::Disputed => None,
    }
}

fn add_once(phrases: &mut Vec<Phrase>, phrase: Phrase) {
    phrases.extend((!phrases.contains(&phrase)).then_some(phrase));
}

/// Returns the candidates that differ from each other.
/// An unchanged starter is dropped if there is any other work.
fn versions<'a>(candidates: &[&'a FoundWork], part: &Part) -> Vec<&'a FoundWork> {
    let mut versions = Vec::from_iter(
        candidates.iter().copied().unique_by(|work| part.work(&work.text).essence()),
    );
    if versions.len() > 1 {
        let first = versions[0];
        versions.retain(|work| !part.is_untouched(&part.work(&work.text)));
        versions.extend(versions.is_empty().then_some(first));
    }
    versions
}

impl Placed {
    /// Notes whether a hand-in was written for anything but the very assignment that marks it.
    fn note_other_assignment(&mut self, work: &FoundWork, assignment: &Assignment) {
        let Origin::Part { assignment: id, source, .. } = &work.origin else { return };
        let (name, is_same) = (excerpt(id), *id == assignment.id());
        match (source.is_empty(), assignment.name.is_some()) {
            (true, _) if is_same => {}
            // A lecturer may well hand out a shipped assignment, and mark by a copy with more checks.
            (true, false) => {
                add_once(&mut self.remarks, phrase!("for-shipped-assignment", name).at(&work.file))
            }
            (false, false) if is_same => {
                if source.trim()
                    != assignment
                        .source_for_students()
                        .as_ref()
                        .unwrap_or(&assignment.source)
                        .trim()
                {
                    add_once(&mut self.remarks, phrase!("for-another-version").at(&work.file));
                }
            }
            (false, true) => {
                add_once(&mut self.conflicts, phrase!("for-own-assignment", name).at(&work.file))
            }
            _ => add_once(
                &mut self.conflicts,
                phrase!("for-another-assignment", name).at(&work.file),
            ),
        }
    }

    /// Notes the work that no part has considered. A second copy of a work that one has is not left over.
    fn note_leftovers(
        &mut self,
        found: &Found,
        assignment: &Assignment,
        considered: &[(WorkKind, String)],
    ) {
        for work in &found.works {
            let is_considered_as =
                |kind| considered.contains(&(kind, Work::new(kind, &work.text).essence()));
            let is_inside_a_program = || {
                let own_text = Program::new(&work.text).files().0;
                self.slots
                    .iter()
                    .filter_map(Slot::work)
                    .any(|it| it.text().contains(own_text.trim_end()))
            };
            if WorkKind::ALL.into_iter().any(is_considered_as)
                || (work.is_helper && is_inside_a_program())
            {
                continue;
            }
            let leftover = match &work.origin {
                Origin::Part { assignment: other, .. } if *other != assignment.id() => {
                    phrase!("for-another-assignment", name = excerpt(other))
                }
                Origin::Part { name, .. } => phrase!("no-such-part", name = excerpt(name)),
                Origin::Bare(_) if work.is_helper => phrase!("helper-unused"),
                Origin::Bare(_) => phrase!("work-unplaced"),
            };
            add_once(&mut self.leftovers, leftover.at(&work.file));
        }
    }
}
