//! Who takes part, and with what.

use itertools::Itertools;

use crate::ai::tree::Document;
use crate::base::checksum::Checksum;
use crate::base::documents::Documents;
use crate::base::format::without_mark;
use crate::base::language::{Phrase, excerpt};
use crate::base::settings::{SettingError, Settings};
use crate::games::snake::Match;
use crate::phrase;
use crate::sim::any_game;
use crate::sim::keys::RULES;
use crate::tools::marking::{Found, Origin, Student, Work};
use crate::tools::trees::{WITHOUT, barred_leaf_in};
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

/// The leaves that the setting `without` bars.
pub fn barred_by(settings: &Settings) -> Result<Vec<&'static str>, SettingError> {
    let names = Vec::from_iter(any_game::<Match>().leaves().iter().map(|leaf| leaf.name));
    Ok(settings.list_among(WITHOUT, &names)?.unwrap_or_default())
}

pub fn is_program(work: &str) -> bool {
    !without_mark(work).starts_with('<')
}

impl Entrant {
    /// With a `part`, only the work that names it counts, or else a bare file.
    pub fn new(
        student: &Student,
        part: Option<&str>,
        barred: &[&str],
        documents: Documents,
    ) -> Self {
        let found = Found::among(&student.files, documents);
        let can_play = |work: &&Work| match work.origin {
            Origin::Bare(key) => key != RULES,
            Origin::Part { .. } => !is_program(&work.text) || work.text.contains("def act"),
        };
        let name_of = |work: &Work| {
            if let Origin::Part { name, .. } = &work.origin { Some(name.clone()) } else { None }
        };
        let is_named = |work: &Work| part.is_none_or(|part| work.names(part));
        let has_named = found.works.iter().any(is_named);
        let is_asked_for =
            |work: &&Work| if has_named { is_named(work) } else { name_of(work).is_none() };
        let trespass = |work: &str| {
            Some(barred_leaf_in(&Document::read(work).ok()?, any_game::<Match>(), barred)?.1)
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
            [] if let Some(name) = part.filter(|_| !parts.is_empty()) => {
                Err(phrase!("no-such-part", name = excerpt(name)))
            }
            [] => Err(found.faults.first().cloned().unwrap_or(phrase!("no-work-found"))),
            [only] if only.text.trim().is_empty() => Err(phrase!("work-is-empty")),
            [only] => trespass(&only.text).map_or(Ok(only.text.clone()), Err),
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
    for (place, entrant) in entrants.iter_mut().sorted_by_cached_key(|it| lot(it)).enumerate() {
        let (snake, round) = (SNAKES[place % SNAKES.len()], place / SNAKES.len());
        entrant.pseudonym =
            if round == 0 { snake.into() } else { format!("{snake} {}", round + 1) };
    }
}
