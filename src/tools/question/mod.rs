//! A question with a right answer, which the reader either chooses or types.
//!
//! Its text is the prompt, followed by a line for each answer:
//!
//! ```text
//! + A right option :: Why it is right.
//! - A wrong one :: Why it is not.
//! ```
//!
//! If a line begins with `=`, the reader types the answer instead. The lines that begin with `-` are then
//! mistakes that the author foresees, and a line that begins with `?` is the hint for any other mistake.

pub mod typed;
pub mod view;

use self::typed::{Likeness, compare, is_number, numbers_meant_by};
use crate::base::language::{Phrase, quoted};
use crate::phrase;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    pub prompt: String,
    pub options: Vec<Reply>,
    /// Whether the reader types an answer, and so is not shown the options.
    pub is_typed: bool,
    pub hint: String,
}

/// An answer that the author has foreseen.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub text: String,
    pub feedback: String,
    pub is_right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict<'a> {
    /// The answer is right, and this says why.
    Right(&'a str),
    /// The answer is wrong, and this is its feedback or else the hint.
    Wrong(&'a str),
    /// The answer is none that the author foresaw, but it might mean the same as a right one. This is the hint.
    Unforeseen(&'a str),
    /// A number was asked for, and something else was typed. That is no attempt at all.
    NotANumber,
}

impl Question {
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let mut prompt = String::new();
        let mut entries: Vec<(&str, String)> = Vec::new();
        for line in text.lines().map(str::trim) {
            match (line.split_at_checked(1), entries.last_mut()) {
                // A sign may touch its text, but a line that goes on with a number such as -3 is not an answer.
                (Some((sign @ ("+" | "-" | "=" | "?"), rest)), _)
                    if rest.starts_with(|it: char| it == ' ' || it.is_alphabetic())
                        || (sign == "=" && !rest.is_empty()) =>
                {
                    entries.push((sign, rest.into()))
                }
                (_, Some((_, entry))) => *entry += &format!(" {line}"),
                (_, None) => prompt += &format!("{line}\n"),
            }
        }
        let mut question = Self { prompt, ..Self::default() };
        for (sign, entry) in &entries {
            question.is_typed |= *sign == "=";
            if *sign == "?" {
                question.hint = entry.trim().into();
                continue;
            }
            let (text, feedback) = entry.split_once("::").unwrap_or((entry, ""));
            question.options.push(Reply {
                text: text.trim().into(),
                feedback: feedback.trim().into(),
                is_right: *sign != "-",
            });
        }
        question.fault().map_or(Ok(question), Err)
    }

    fn fault(&self) -> Option<Phrase> {
        let is_repeated = |(place, option): (usize, &Reply)| {
            self.options[..place].iter().any(|earlier| self.is_same(&option.text, &earlier.text))
        };
        let is_ambiguous = |it: &&Reply| self.is_typed && numbers_meant_by(&it.text).len() > 1;
        if self.prompt.trim().is_empty() {
            Some(phrase!("question-has-no-prompt"))
        } else if self.solution().is_none() {
            Some(phrase!("question-has-no-answer"))
        } else if !self.is_typed && self.options.len() == 1 {
            Some(phrase!("question-has-one-option"))
        } else if let Some(option) = self.options.iter().find(is_ambiguous) {
            Some(phrase!("answer-is-ambiguous", answer = quoted(&option.text)))
        } else {
            let (_, option) = self.options.iter().enumerate().find(|&it| is_repeated(it))?;
            Some(phrase!("question-repeats", answer = option.text))
        }
    }

    /// Returns the first right answer.
    pub fn solution(&self) -> Option<&Reply> {
        self.options.iter().find(|option| option.is_right)
    }

    /// Marks what was typed, or the text of the option that was chosen.
    pub fn mark(&self, answer: &str) -> Verdict<'_> {
        let wants_number = self.is_typed && self.options.iter().all(|it| is_number(&it.text));
        let may_be_meant =
            |it: &Reply| it.is_right && compare(answer, &it.text) == Likeness::Unknown;
        match self.options.iter().find(|option| self.is_same(answer, &option.text)) {
            Some(option) if option.is_right => Verdict::Right(&option.feedback),
            Some(option) => Verdict::Wrong(&option.feedback),
            None if wants_number && !is_number(answer) => Verdict::NotANumber,
            None if self.options.iter().any(may_be_meant) => Verdict::Unforeseen(&self.hint),
            None => Verdict::Wrong(&self.hint),
        }
    }

    fn is_same(&self, answer: &str, foreseen: &str) -> bool {
        if self.is_typed { compare(answer, foreseen) == Likeness::Same } else { answer == foreseen }
    }
}
