//! Who takes part, and with what.

use itertools::Itertools;

use crate::ai::tree::Document;
use crate::base::checksum::Checksum;
use crate::base::language::{Phrase, excerpt};
use crate::base::settings::{SettingError, Settings};
use crate::games::snake::Match;
use crate::phrase;
use crate::sim::{Work, any_game};
use crate::tools::assignments::{FoundWork, Origin, versions_conflict};
use crate::tools::class::{Found, Student};
use crate::tools::trees::{self, barred_leaf_in};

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
    /// A tree, a program or a trained snake, or else why they are out.
    pub work: Result<Work, Phrase>,
    /// The parts of their hand-in that could play.
    pub parts: Vec<String>,
    /// The words that tell their files apart, if they have several. These may be the names of parts.
    pub file_words: Vec<String>,
}

/// The leaves that the setting `without` bars.
pub fn barred_by(settings: &Settings) -> Result<Vec<&'static str>, SettingError> {
    trees::barred_by(settings, any_game::<Match>())
}

impl Entrant {
    /// If `part` is given, only the work that names that part counts, or else a bare file.
    pub fn new(student: &Student, part: Option<&str>, barred: &[&str]) -> Self {
        let found = Found::among(&student.files);
        let is_entered =
            |work: &FoundWork| !work.is_helper || part.is_some_and(|it| work.names(it));
        let playable =
            found.works.iter().filter(|work| can_play(work) && is_entered(work)).collect_vec();
        let parts =
            playable.iter().filter_map(|work| part_name(work)).unique().cloned().collect_vec();
        let file_words = telling_words(&playable);
        let is_named =
            |work: &FoundWork| part.is_none_or(|part| work.names(part) || work.lies_in(part));
        let has_named = found.works.iter().any(is_named);
        let versions = playable
            .into_iter()
            .filter(|work| if has_named { is_named(work) } else { part_name(work).is_none() })
            .unique_by(|work| work.without_assignment().essence())
            .collect_vec();
        let work = match &versions[..] {
            [] if let Some(name) = part.filter(|_| !parts.is_empty()) => {
                Err(phrase!("no-such-part", name = excerpt(name)))
            }
            [] => Err(found.doubts().next().unwrap_or(phrase!("no-work-found"))),
            [only] => admitted(only.without_assignment(), barred),
            _ if part.is_none() && parts.len() > 1 => {
                Err(phrase!("which-part", parts = Phrase::either(&parts)))
            }
            several => Err(versions_conflict(several)),
        };
        Self {
            name: student.name.clone(),
            id: student.id.clone(),
            pseudonym: String::new(),
            work,
            parts,
            file_words,
        }
    }

    pub fn called(&self, has_pseudonyms: bool) -> &str {
        if has_pseudonyms { &self.pseudonym } else { &self.name }
    }
}

/// Rules cannot drive Red, and neither can the part of a hand-in that is only a search.
fn can_play(found: &FoundWork) -> bool {
    match (found.without_assignment(), &found.origin) {
        (Work::Tree(_) | Work::Learnt(_), _) | (Work::Python(_), Origin::Bare(_)) => true,
        (Work::Python(program), Origin::Part { .. }) => program.defines("act"),
        (Work::Rules(_) | Work::Answers(_), _) => false,
    }
}

fn part_name(work: &FoundWork) -> Option<&String> {
    match &work.origin {
        Origin::Part { name, .. } => Some(name),
        Origin::Bare(_) => None,
    }
}

/// Lists the words that are in the paths of some of these files, but not of all.
fn telling_words(works: &[&FoundWork]) -> Vec<String> {
    let paths = works.iter().unique_by(|work| work.without_assignment().essence()).map(|work| {
        let stem = work.file.rsplit_once('.').map_or(&work.file[..], |it| it.0).to_lowercase();
        let words = stem.split(|sign: char| !sign.is_alphanumeric());
        Vec::from_iter(words.filter(|it| it.starts_with(char::is_alphabetic)).map(String::from))
    });
    let paths = paths.collect_vec();
    let is_telling = |word: &&String| !paths.iter().all(|words| words.contains(word));
    paths.iter().flatten().filter(is_telling).unique().cloned().collect()
}

/// Refuses work that is empty, and a tree that uses a barred leaf.
fn admitted(work: Work, barred: &[&str]) -> Result<Work, Phrase> {
    if work.is_blank() {
        return Err(phrase!("work-is-empty"));
    }
    if let Work::Tree(text) = &work
        && let Ok(tree) = Document::read(text)
        && let Some((_, fault)) = barred_leaf_in(&tree, any_game::<Match>(), barred)
    {
        return Err(fault);
    }
    Ok(work)
}

/// Deals out the pseudonyms in an order that says nothing about the names, and is the same each time.
pub fn give_pseudonyms(entrants: &mut [Entrant]) {
    let lot = |it: &Entrant| {
        Checksum::of(
            it.id.bytes().chain(it.work.as_ref().map_or("", Work::text).bytes()).map(i32::from),
        )
        .folded()
    };
    for (place, entrant) in entrants.iter_mut().sorted_by_cached_key(|it| lot(it)).enumerate() {
        let (snake, round) = (SNAKES[place % SNAKES.len()], place / SNAKES.len());
        entrant.pseudonym =
            if round == 0 { snake.into() } else { format!("{snake} {}", round + 1) };
    }
}
