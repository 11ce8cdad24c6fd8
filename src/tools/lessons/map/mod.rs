//! The course map: each chapter's lessons, challenges and assignment, in their order, with progress.
//!
//! Nothing lists them a second time. A challenge names the lesson that explains it, and a chapter links
//! to its assignment.

mod view;

use std::ops::Range;
use std::rc::Rc;

pub use view::view;

use super::{Chapter, Course, Lesson, Lessons};
use crate::base::settings::Settings;
use crate::tools::assignments::{ASSIGNMENT, Assignment, PART};
use crate::ui::Page;
use crate::ui::challenges::{Challenge, lesson_address};

pub enum Step {
    /// A lesson, by its name.
    Lesson(String),
    Challenge(Challenge),
    /// These parts of an assignment. Its other parts belong to another chapter.
    Assignment(Rc<Assignment>, Range<usize>),
}

pub fn lesson_id(name: &str) -> String {
    format!("lesson.{name}")
}

/// Lists the steps of each chapter.
fn steps_of(course: &Course, page: &Page) -> Vec<Vec<Step>> {
    let arcs = page.registry.features.iter().flat_map(|feature| (feature.challenges)());
    let mut challenges = Vec::from_iter(arcs.flat_map(|arc| arc.challenges));
    let shipped =
        Vec::from_iter(Assignment::all_shipped(&page.registry.games).into_iter().map(Rc::new));
    let links =
        Vec::from_iter(course.chapters.iter().map(|chapter| assignment_in(chapter, &shipped)));
    let steps = |(place, chapter): (usize, &Chapter)| {
        let lessons = chapter.lessons.iter().map(|lesson| Step::Lesson(lesson.name.clone()));
        let is_its_own = |it: &mut Challenge| {
            chapter.lessons.iter().any(|lesson| Some(&lesson.name) == it.lesson.as_ref())
        };
        // A chapter that only points back to an earlier assignment does not set it again.
        let link = links[place].filter(|&link| !links[..place].contains(&Some(link)));
        let assignment = link.map(|(assignment, first)| {
            let later = links.iter().flatten().filter(|it| it.0 == assignment && it.1 > first);
            let end = later.map(|it| it.1).min().unwrap_or(shipped[assignment].parts.len());
            Step::Assignment(shipped[assignment].clone(), first..end)
        });
        lessons
            .chain(challenges.extract_if(.., is_its_own).map(Step::Challenge))
            .chain(assignment)
            .collect()
    };
    course.chapters.iter().enumerate().map(steps).collect()
}

/// Finds the chapter's last link to an assignment, and returns the places of that assignment and its part.
fn assignment_in(chapter: &Chapter, shipped: &[Rc<Assignment>]) -> Option<(usize, usize)> {
    chapter.lessons.iter().flat_map(Lesson::links).rev().find_map(|link| {
        let link = Settings::from_query(link.strip_prefix('?')?);
        let assignment = shipped.iter().position(|it| it.setting() == link.only(&[ASSIGNMENT]))?;
        let part =
            shipped[assignment].parts.iter().position(|it| Some(&it.name[..]) == link.get(PART));
        Some((assignment, part.unwrap_or(0)))
    })
}

impl Lessons {
    fn steps(&self, page: &Page) -> &[Vec<Step>] {
        self.steps.get_or_init(|| steps_of(self.course(page.lang()), page))
    }

    /// A lesson is done once its questions have been answered, or once it has been opened if it has none.
    /// A challenge needs a star, and an assignment all its points.
    fn is_done(&self, step: &Step, page: &Page) -> bool {
        match step {
            Step::Lesson(name) => {
                let mut questions =
                    self.course(page.lang()).chapters.iter().flat_map(Chapter::questions);
                match questions.find(|it| it.lesson.name == *name) {
                    Some(it) => self.reader.answers.is_done(it.chapter, it.lesson, page),
                    None => step.last_visit(page).is_some(),
                }
            }
            Step::Challenge(challenge) => {
                page.progress.best(&challenge.id).is_some_and(|it| it.stars > 0)
            }
            Step::Assignment(assignment, parts) => parts.clone().all(|part| {
                assignment
                    .best_points(part, page)
                    .is_some_and(|it| it >= assignment.parts[part].points())
            }),
        }
    }

    /// Returns the step that was worked on last, unless that is done. The next lesson or assignment that
    /// is not done then takes its place, since challenges are there for those who want them.
    fn next_step(&self, page: &Page) -> Option<&Step> {
        let steps = Vec::from_iter(self.steps(page).iter().flatten());
        let visited = (0..steps.len())
            .filter_map(|place| Some((steps[place].last_visit(page)?.0, place)))
            .max();
        let answered =
            || steps.iter().rposition(|it| matches!(it, Step::Lesson(_)) && self.is_done(it, page));
        let latest = visited.map(|it| it.1).or_else(answered).unwrap_or(0);
        let onward = steps[latest + 1..]
            .iter()
            .chain(&steps[..latest])
            .filter(|it| !matches!(it, Step::Challenge(_)));
        [&steps[latest]].into_iter().chain(onward).copied().find(|step| !self.is_done(step, page))
    }
}

impl Step {
    /// Lists the id that each of the step's pages is remembered by, with the settings that open it.
    fn pages(&self) -> Vec<(String, Settings)> {
        match self {
            Self::Lesson(name) => vec![(lesson_id(name), lesson_address(name))],
            Self::Challenge(challenge) => vec![(challenge.id.clone(), challenge.settings.clone())],
            Self::Assignment(assignment, parts) => {
                let page = |part| {
                    (
                        assignment.progress_id(part),
                        assignment.setting().with(PART, &assignment.parts[part].name),
                    )
                };
                parts.clone().map(page).collect()
            }
        }
    }

    /// Returns when the step was last worked on, and the settings of the page that was open then.
    fn last_visit(&self, page: &Page) -> Option<(u64, Settings)> {
        let visit =
            |(id, settings): (String, Settings)| Some((page.progress.visited_ms(&id)?, settings));
        self.pages().into_iter().filter_map(visit).max_by_key(|it| it.0)
    }

    /// Returns the settings that open the step where it was left.
    fn settings(&self, page: &Page) -> Settings {
        self.last_visit(page).map_or_else(|| self.pages().swap_remove(0).1, |it| it.1)
    }
}
