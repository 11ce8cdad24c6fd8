//! Finding work in whatever it arrives in: a mail, a course platform's HTML, or our downloaded page.

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use crate::ai::tree::{Document, Element};
use crate::base::format::{JsonError, is_packed, unescape, unpack, without_mark};
use crate::base::language::{Phrase, Worded};
use crate::base::settings::{Key, PUNCTUATION, Settings};
use crate::phrase;
use crate::sim::keys::{REPLAY, TREE};
use crate::sim::replay;

/// Each may unpack to the size of the largest file.
const MOST_FILES: usize = 8;

/// A text that is not itself one of our files.
pub struct Envelope {
    /// Those of its element, or of its longest link.
    settings: Option<Settings>,
    /// With its wrapped lines joined, and its links unwrapped.
    unbroken: String,
    pasted_trees: Vec<String>,
}

/// A tree, or JSON.
pub fn is_plain_file(text: &str) -> bool {
    let text = without_mark(text);
    let is_tree = ["<root", "<BehaviorTree"].iter().any(|tag| text.contains(tag))
        && !text.contains("<vivarium-game ");
    text.starts_with('{')
        || (is_tree
            && ["<root", "<BehaviorTree", "<?xml", "<!--"]
                .iter()
                .any(|start| text.starts_with(start)))
}

impl Envelope {
    /// `None` if it holds nothing of ours.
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
            settings: longest_link(&unescape(text)),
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

    /// The one file of this kind that it holds. Of two that differ, nobody can say which is meant.
    pub fn file(&self, key: Key) -> Result<Option<String>, Phrase> {
        only(self.files(key)?, key)
    }

    /// The settings that open what it holds. `keys` are all that there are.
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

    /// Every file of this kind, in a replay or not.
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

/// A tree or a level: the text itself, or the one that travels in it, perhaps inside a replay.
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
    let mut different = Vec::from_iter(files.into_iter().unique_by(|file| essence(file)));
    if different.len() > 1 {
        Err(phrase!("holds-several", count = different.len(), key))
    } else {
        Ok(different.pop())
    }
}

/// What two copies of a file share, however they are laid out. A tree's comments do not count.
pub fn essence(file: &str) -> String {
    let node = |it: &&Element| {
        format!("{} {:?} {}", it.kind, Vec::from_iter(it.parameters()), it.children.len())
    };
    Document::read(file).map_or_else(
        |_| match file.contains("def ") {
            // Indentation means much in Python.
            true => file
                .lines()
                .map(str::trim_end)
                .filter(|line| !line.is_empty() && !line.trim_start().starts_with('#'))
                .join("\n"),
            false => file.split_whitespace().collect(),
        },
        |tree| tree.elements().iter().map(node).collect(),
    )
}

fn attributes_in(html: &str) -> Option<Settings> {
    let tag = html.split_once("<vivarium-game ")?.1.split('>').next()?;
    let pairs = tag.split('"').tuples().map(|(name, value)| {
        (name.trim_end_matches('=').rsplit(' ').next().unwrap_or(name), unescape(value))
    });
    Some(pairs.collect())
}

fn longest_link(text: &str) -> Option<Settings> {
    let words = text.split(|sign: char| sign.is_whitespace() || "\"<>".contains(sign));
    let link = words
        .filter(|word| word.contains("://") && word.contains('='))
        .max_by_key(|word| word.len())?;
    let parts = link.trim_end_matches(PUNCTUATION).split(['?', '#']).skip(1);
    let settings = parts.map(Settings::from_query).fold(Settings::default(), Settings::with_all);
    // Outlook's Safe Links carry the real address in a setting of their own.
    Some(settings.get("url").and_then(longest_link).unwrap_or(settings))
}

fn pasted_trees(text: &str) -> Vec<String> {
    let is_escaped = text.contains("&lt;root");
    let text = if is_escaped { unescape(&without_tags(text)) } else { text.into() };
    let tree = |(at, _)| text[at..].split_inclusive("</root>").next().map(String::from);
    text.match_indices("<root").take(MOST_FILES).filter_map(tree).collect()
}

/// A paragraph or a break becomes a new line.
pub fn without_tags(html: &str) -> String {
    let piece = |piece: &str| match piece.split_once('>') {
        Some((tag, text))
            if tag.starts_with("br") || ["/p", "/div", "/li", "/w:p", "/text:p"].contains(&tag) =>
        {
            format!("\n{text}")
        }
        Some((_, text)) => text.into(),
        None => piece.into(),
    };
    html.split('<').map(piece).collect()
}
