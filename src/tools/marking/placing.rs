//! Which of a student's works answers which part. Where two differ, nobody guesses.

use itertools::Itertools;

use crate::base::language::{Phrase, excerpt};
use crate::phrase;
use crate::sim::program::Program;
use crate::sim::{Work, WorkKind};
use crate::tools::assignments::{Assignment, Part};
use crate::tools::class::{Found, FoundWork, Origin, versions_conflict};

#[derive(Default)]
pub struct Placed {
    /// The work that answers each part, if there is one.
    pub works: Vec<Option<Work>>,
    /// The problems that keep the student from having a grade until a person has looked.
    pub doubts: Vec<Phrase>,
    pub remarks: Vec<Phrase>,
}

pub fn place(found: &Found, assignment: &Assignment) -> Placed {
    let mut placed = Placed::default();
    let named = Vec::from_iter(found.works.iter().map(|work| part_named_by(work, assignment)));
    let works = || found.works.iter().zip(named.iter().copied());
    let mut used = Vec::new();
    for (place, part) in assignment.parts.iter().enumerate() {
        let is_of_kind = |work: &FoundWork| work.origin == Origin::Bare(part.kind.work());
        let siblings = Vec::from_iter(
            assignment.parts.iter().positions(|it| it.kind.key() == part.kind.key()),
        );
        // A work that names no part serves for all of its kind, unless others do name theirs.
        let takes_unnamed =
            siblings.len() == 1 || !named.iter().flatten().any(|it| siblings.contains(it));
        let is_for_it = |&(work, name): &(&FoundWork, Option<usize>)| {
            name.map_or(takes_unnamed && is_of_kind(work) && !work.is_helper, |it| it == place)
        };
        let mut candidates = Vec::from_iter(works().filter(is_for_it).map(|(work, _)| work));
        if candidates.iter().any(|work| !work.is_helper) {
            candidates.retain(|work| !work.is_helper);
        }
        used.extend(
            candidates.iter().map(|work| (part.kind.work(), part.work(&work.text).essence())),
        );
        match &versions(&candidates, part)[..] {
            [] => placed.remarks.push(phrase!("part-missing").at(&part.name)),
            [only] => {
                let is_shared = siblings.len() > 1 && takes_unnamed;
                placed.remarks.extend(
                    is_shared.then(|| phrase!("part-borrowed", file = only.file).at(&part.name)),
                );
                placed.works.push(Some(part.work(&only.text)));
            }
            several => {
                let conflict = versions_conflict(several);
                let names = Vec::from_iter(siblings.iter().map(|&it| &assignment.parts[it].name));
                match siblings.len() > 1 && takes_unnamed {
                    true if place != siblings[0] => {}
                    true => placed.doubts.push(phrase!(
                        "name-the-parts",
                        conflict,
                        parts = Phrase::either(&names)
                    )),
                    false => placed.doubts.push(conflict.at(&part.name)),
                }
            }
        }
        placed.works.resize(place + 1, None);
    }
    // A second copy of a work that has been placed is not left over.
    let is_used = |work: &FoundWork| {
        let is_used_as = |kind| used.contains(&(kind, Work::new(kind, &work.text).essence()));
        WorkKind::ALL.into_iter().any(is_used_as)
    };
    let is_inside_a_program = |work: &FoundWork| {
        let own_text = Program::new(&work.text).files().0;
        placed.works.iter().flatten().any(|it| it.text().contains(own_text.trim_end()))
    };
    let unused = found
        .works
        .iter()
        .filter(|work| !(is_used(work) || work.is_helper && is_inside_a_program(work)))
        .collect_vec();
    account_for(&unused, found, assignment, &mut placed);
    placed
}

fn part_named_by(work: &FoundWork, assignment: &Assignment) -> Option<usize> {
    let is_of_kind =
        |part: &Part| !matches!(work.origin, Origin::Bare(kind) if kind != part.kind.work());
    assignment
        .parts
        .iter()
        .positions(|part| is_of_kind(part) && work.names(&part.name))
        .max_by_key(|&place| assignment.parts[place].name.len())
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

/// Reports the work and files that were not used. They are only a remark, unless some part has no work.
fn account_for(unused: &[&FoundWork], found: &Found, assignment: &Assignment, placed: &mut Placed) {
    let leftover = |work: &&FoundWork| match &work.origin {
        Origin::Part { assignment: other, .. } if *other != assignment.id() => {
            phrase!("for-another-assignment", name = excerpt(other)).at(&work.file)
        }
        Origin::Part { name, .. } => phrase!("no-such-part", name = excerpt(name)).at(&work.file),
        Origin::Bare(_) if work.is_helper => phrase!("helper-unused").at(&work.file),
        Origin::Bare(_) => phrase!("work-unplaced").at(&work.file),
    };
    let mut leftovers: Vec<Phrase> =
        unused.iter().map(leftover).chain(found.faults.iter().cloned()).dedup().take(10).collect();
    let has_gap = placed.works.iter().any(Option::is_none);
    if placed.works.iter().all(Option::is_none) && placed.doubts.is_empty() {
        placed.remarks.clear();
        leftovers.extend(leftovers.is_empty().then(|| phrase!("no-work-found")));
    }
    if has_gap { &mut placed.doubts } else { &mut placed.remarks }.extend(leftovers);
    placed.remarks.extend(
        (!found.others.is_empty())
            .then(|| phrase!("other-files", files = found.others.iter().take(10).join(", "))),
    );
}
