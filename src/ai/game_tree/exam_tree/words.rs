//! Splits one line of an exam tree into its parts.

use itertools::Itertools;

use super::MOST_VALUE;
use crate::ai::game_tree::Turn;
use crate::base::format::number_in;
use crate::base::language::{Phrase, quoted};
use crate::base::named::Named;
use crate::phrase;

const LONGEST_NAME: usize = 14;

/// What one line says.
pub(super) enum Line {
    /// A line such as `min B: 3 12 8`. Each child may have a chance.
    Inner { turn: Turn, name: String, children: Vec<(Option<f64>, Child)> },
    /// A line such as `E = 2`.
    Value { name: String, value: f64 },
}

pub(super) enum Child {
    Named(String),
    Leaf(f64),
}

impl Line {
    /// Reads a line that is not empty, and has no comment.
    pub(super) fn read(text: &str) -> Result<Self, Phrase> {
        let (left, right) = text.split_once([':', '=']).ok_or(phrase!("game-tree-bad-line"))?;
        match Vec::from_iter(left.split_whitespace())[..] {
            [name] if Turn::from_name(name).is_none() && text[left.len()..].starts_with('=') => {
                Ok(Self::Value { name: name_in(name)?, value: value_in(right)? })
            }
            [turn, name] => Ok(Self::Inner {
                turn: Turn::from_name(turn)
                    .ok_or_else(|| phrase!("game-tree-bad-turn", word = quoted(turn)))?,
                name: name_in(name)?,
                children: words_in(right)?.iter().map(|word| child_in(word)).try_collect()?,
            }),
            _ => Err(phrase!("game-tree-bad-line")),
        }
    }
}

/// Splits a list of children at its spaces, semicolons and commas. A single comma between two digits is
/// a decimal comma, provided that something else separates the children.
fn words_in(list: &str) -> Result<Vec<String>, Phrase> {
    let list = list.split(['*', '×']).map(str::trim).join("*");
    let groups = list.split(|sign: char| sign.is_whitespace() || sign == ';');
    let groups = Vec::from_iter(groups.map(|it| it.trim_matches(',')).filter(|it| !it.is_empty()));

    let has_decimal_comma = |part: &str| {
        part.split_once(',').is_some_and(|(whole, places)| {
            number_in(whole).is_some() && !whole.contains('.') && places.parse::<u64>().is_ok()
        })
    };
    let mut words = Vec::new();
    for group in &groups {
        if !group.split('*').all(|part| !part.contains(',') || has_decimal_comma(part)) {
            words.extend(group.split(',').filter(|it| !it.is_empty()).map(String::from));
        } else if groups.len() == 1 && group.contains(',') {
            return Err(phrase!("game-tree-ambiguous-comma", word = quoted(group)));
        } else {
            words.push(String::from(*group));
        }
    }
    Ok(words)
}

fn child_in(word: &str) -> Result<(Option<f64>, Child), Phrase> {
    let (chance, child) = match word.split_once('*') {
        Some((chance, child)) => (Some(chance_in(chance)?), child),
        None => (None, word),
    };
    if child.starts_with(char::is_alphabetic) {
        Ok((chance, Child::Named(name_in(child)?)))
    } else {
        Ok((chance, Child::Leaf(value_in(child)?)))
    }
}

fn name_in(word: &str) -> Result<String, Phrase> {
    let is_name = word.starts_with(char::is_alphabetic)
        && word.chars().all(|sign| sign.is_alphanumeric() || "_-'’".contains(sign))
        && word.chars().count() <= LONGEST_NAME;
    if is_name {
        Ok(word.into())
    } else {
        Err(phrase!("game-tree-bad-name", word = quoted(word), most = LONGEST_NAME))
    }
}

fn value_in(word: &str) -> Result<f64, Phrase> {
    let value = number_in(word).filter(|it| it.abs() <= MOST_VALUE);
    value.ok_or_else(|| {
        phrase!("game-tree-bad-value", word = quoted(word.trim()), most = MOST_VALUE)
    })
}

fn chance_in(word: &str) -> Result<f64, Phrase> {
    let chance = match word.strip_suffix('%') {
        Some(percent) => number_in(percent).map(|it| it / 100.0),
        None => number_in(word),
    };
    let chance = chance.filter(|it| (0.0..=1.0).contains(it));
    chance.ok_or_else(|| phrase!("game-tree-bad-chance", word = quoted(word)))
}
