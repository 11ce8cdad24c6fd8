//! Who takes part, and with what.

use itertools::Itertools;

use crate::base::checksum::Checksum;
use crate::base::documents::Documents;
use crate::base::format::without_mark;
use crate::base::language::Phrase;
use crate::base::ranking::Ranking;
use crate::phrase;
use crate::sim::keys::RULES;
use crate::tools::marking::{Found, Origin, Student, Work};
use crate::ui::received::essence;

pub const MOST_ENTRANTS: usize = 200;
const SNAKES: [&str; 12] = [
    "Mamba",
    "Cobra",
    "Boa",
    "Taipan",
    "Anaconda",
    "Krait",
    "Naja",
    "Aspic",
    "Python",
    "Habu",
    "Boomslang",
    "Urutu",
];

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub id: String,
    pub pseudonym: String,
    /// A tree or a program, or else why they are out.
    pub work: Result<String, Phrase>,
    /// The parts of their hand-in that could play.
    pub parts: Vec<String>,
}

pub fn is_program(work: &str) -> bool {
    !without_mark(work).starts_with('<')
}

impl Entrant {
    /// Of a hand-in, only the part with this name counts.
    pub fn new(student: &Student, part: Option<&str>, documents: Documents) -> Self {
        let found = Found::among(&student.files, documents);
        let can_play = |work: &&Work| match work.origin {
            Origin::Bare(key) => key != RULES,
            Origin::Part { .. } => !is_program(&work.text) || work.text.contains("def act"),
        };
        let name_of = |work: &Work| {
            if let Origin::Part { name, .. } = &work.origin { Some(name.clone()) } else { None }
        };
        let is_asked_for = |work: &&Work| {
            part.zip(name_of(work)).is_none_or(|(asked, name)| asked.eq_ignore_ascii_case(&name))
        };
        let parts =
            Vec::from_iter(found.works.iter().filter(can_play).filter_map(name_of).unique());
        let versions = Vec::from_iter(
            found
                .works
                .iter()
                .filter(can_play)
                .filter(is_asked_for)
                .unique_by(|it| essence(&it.text)),
        );
        let work = match &versions[..] {
            [] => Err(found.faults.first().cloned().unwrap_or(phrase!("no-work-found"))),
            [only] if only.text.trim().is_empty() => Err(phrase!("work-is-empty")),
            [only] => Ok(only.text.clone()),
            _ if part.is_none() && parts.len() > 1 => {
                Err(phrase!("which-part", parts = Phrase::either(&parts)))
            }
            several => {
                let files = Vec::from_iter(several.iter().map(|work| &work.file).unique().take(5));
                Err(phrase!(
                    "versions-conflict",
                    count = several.len(),
                    files = Phrase::all_of(&files)
                ))
            }
        };
        Self {
            name: student.name.clone(),
            id: student.id.clone(),
            pseudonym: String::new(),
            work,
            parts,
        }
    }

    pub fn called(&self, has_pseudonyms: bool) -> &str {
        if has_pseudonyms { &self.pseudonym } else { &self.name }
    }
}

/// In an order that says nothing of the names', and that is the same each time.
pub fn give_pseudonyms(entrants: &mut [Entrant]) {
    let lot = |it: &Entrant| {
        Checksum::of(
            it.id.bytes().chain(it.work.as_deref().unwrap_or_default().bytes()).map(i32::from),
        )
        .folded()
    };
    for (place, entrant) in entrants.iter_mut().ranked_by(|it| lot(it)).enumerate() {
        let (snake, round) = (SNAKES[place % SNAKES.len()], place / SNAKES.len());
        entrant.pseudonym =
            if round == 0 { snake.into() } else { format!("{snake} {}", round + 1) };
    }
}
