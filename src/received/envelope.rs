//! A text that carries work without being one of our files: a mail, a web page, or a link.

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::html::{attributes_in, decode_entities, html_text};
use super::is_plain_file;
use super::links::longest_link;
use crate::base::format::{JsonError, is_packed, unpack, without_mark};
use crate::base::language::{Phrase, Worded};
use crate::base::settings::{Key, Settings};
use crate::phrase;
use crate::sim::keys::{REPLAY, TREE};
use crate::sim::{Work, replay};

/// How many files of one kind are read from a text. Each may unpack to the size of the largest file.
const MOST_FILES: usize = 8;

/// A text that is not itself one of our files.
pub struct Envelope {
    /// The attributes of the text's `<vivarium-game>` element, or else the settings of its longest link.
    settings: Option<Settings>,
    /// The text with its wrapped lines joined and its percent signs decoded, so that links are whole.
    unbroken: String,
    pasted_trees: Vec<String>,
}

impl Envelope {
    /// Returns `None` if the text is a plain file, or holds nothing of ours.
    pub fn open(text: &str) -> Option<Self> {
        if is_plain_file(text) {
            return None;
        }
        if let Some(settings) = attributes_in(text) {
            return Some(Self {
                unbroken: settings.to_query(),
                settings: Some(settings),
                pasted_trees: Vec::new(),
            });
        }
        let unquoted = String::from_iter(
            text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end()),
        );
        let unbroken = percent_decode_str(&unquoted).decode_utf8_lossy().into_owned();
        let mut envelope = Self {
            settings: longest_link(&decode_entities(text)),
            unbroken,
            pasted_trees: pasted_trees(text),
        };
        // A link that spells its tree out, and that mail has wrapped.
        let is_cut = |link: &mut Settings| {
            link.get(TREE).is_some_and(|tree| !is_packed(tree) && !tree.contains("</root>"))
        };
        if let Some(cut) = envelope.settings.take_if(is_cut) {
            let whole = longest_link(&unquoted).unwrap_or_default();
            envelope.pasted_trees.extend(whole.get(TREE).map(pasted_trees).unwrap_or_default());
            envelope.settings = Some(cut.without(&[TREE]));
        }
        let has_work = envelope.unbroken.contains("=z.") || !envelope.pasted_trees.is_empty();
        (has_work || envelope.settings.is_some()).then_some(envelope)
    }

    /// Finds the one file for this setting. Two different files are an error, since either could be meant.
    pub fn file(&self, key: Key) -> Result<Option<String>, Phrase> {
        only(self.files(key)?, key)
    }

    /// Makes the settings that open what the text holds. `keys` lists every setting that the page has.
    pub fn settings(&self, keys: &[Key]) -> Result<Settings, Phrase> {
        let linked = self.settings.clone().unwrap_or_default().only(keys);
        keys.iter().try_fold(linked, |settings, &key| {
            let is_file = key == TREE || self.unbroken.contains(&format!("{key}=z."));
            Ok(match is_file.then(|| self.file(key)).transpose()?.flatten() {
                Some(text) => settings.with_file(key, &text),
                None => settings,
            })
        })
    }

    /// Says whether this tree was pasted into the text, rather than packed into a link.
    pub fn has_pasted(&self, tree: &str) -> bool {
        self.pasted_trees.iter().any(|pasted| pasted == tree)
    }

    /// Finds every file for this setting, including any inside a replay.
    pub fn carried(&self, key: Key) -> Result<Vec<String>, Phrase> {
        let replayed = Vec::from_iter(
            self.files(REPLAY)?.into_iter().filter_map(|replay| in_replay(&replay, key).ok()?),
        );
        // Beside a replay, a link may name its level for people to read.
        let own = self
            .files(key)?
            .into_iter()
            .filter(|it| replayed.is_empty() || it.contains(['<', '{']));
        Ok(own.chain(replayed.clone()).collect())
    }

    /// A damaged copy counts only if no copy is whole, since mail may show a link cut short.
    fn files(&self, key: Key) -> Result<Vec<String>, Phrase> {
        let opening = format!("{key}=z.");
        let packed = self.unbroken.match_indices(&opening).take(MOST_FILES);
        let unpacked =
            packed.map(|(at, _)| unpack(&self.unbroken[at + key.len() + 1..]).map(String::from));
        let (mut files, faults): (Vec<_>, Vec<_>) = unpacked.partition_result();
        files.extend(
            self.settings
                .as_ref()
                .and_then(|it| it.get(key))
                .filter(|it| !is_packed(it))
                .map(String::from),
        );
        files.extend(self.pasted_trees.iter().filter(|_| key == TREE).cloned());
        faults.first().filter(|_| files.is_empty()).map_or(Ok(files), |fault| Err(fault.phrase()))
    }
}

/// Finds the file for a setting such as `tree`: the text itself, or a file in a link or replay inside it.
pub fn part_of(text: &str, key: Key) -> Result<String, Phrase> {
    let part = match Envelope::open(text) {
        Some(envelope) => only(envelope.carried(key)?, key)?,
        None if is_plain_file(text) || without_mark(text).is_empty() => {
            in_replay(text, key).unwrap_or(Some(text.into()))
        }
        None => return Err(phrase!("unknown-kind")),
    };
    part.ok_or_else(|| phrase!("holds-none", key))
}

pub fn in_replay(replay: &str, key: Key) -> Result<Option<String>, JsonError> {
    replay::settings_in(replay).map(|settings| settings.get(key).map(String::from))
}

fn only(files: Vec<String>, key: Key) -> Result<Option<String>, Phrase> {
    let essence = |file: &String| match Work::of_setting(key, file) {
        Some(work) => work.essence(),
        None => file.split_whitespace().collect(),
    };
    let mut different = files.into_iter().unique_by(essence).collect_vec();
    if different.len() > 1 {
        Err(phrase!("holds-several", count = different.len(), key))
    } else {
        Ok(different.pop())
    }
}

fn pasted_trees(text: &str) -> Vec<String> {
    let is_escaped = text.contains("&lt;root");
    let text = if is_escaped { html_text(text) } else { text.into() };
    let tree = |(at, _)| text[at..].split_inclusive("</root>").next().map(String::from);
    text.match_indices("<root").take(MOST_FILES).filter_map(tree).collect()
}
