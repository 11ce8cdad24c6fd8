//! One question of a part: how it is written in the assignment's file, and how its answer is marked.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::Answers;
use super::exercise::{ALGORITHMS, Exercise, Topic};
use crate::base::format::ByName;
use crate::base::language::{Lang, Phrase, Translations, quoted};
use crate::base::named::Named;
use crate::phrase;
use crate::tools::assignments::cases::{Exhibit, Miss};
use crate::tools::assignments::check::{Table, read_table};
use crate::tools::assignments::{Check, Part};
use crate::tools::lab::Algorithm;
use crate::tools::lab::graph::GraphPicture;
use crate::tools::question::typed::{Likeness, compare, is_number};

pub enum Asked {
    Written {
        prompt: Translations,
        /// The options to choose from. There are none if the answer is typed.
        options: Vec<Translations>,
        /// Every answer that counts as right. There are none in the students' copy.
        right: Vec<String>,
        /// The typed answers that the lecturer has said are wrong, so that they need no look.
        wrong: Vec<String>,
    },
    Generated(Exercise),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenQuestion {
    question: Translations,
    options: Option<Vec<Translations>>,
    answer: Option<Value>,
    wrong: Option<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenExercise {
    exercise: ByName<Algorithm>,
    asks: ByName<Topic>,
}

impl Asked {
    /// The keys of a check that would give its answer away.
    pub const SECRETS: [&str; 3] = ["answer", "wrong", "hint"];

    pub fn read(table: Table) -> Result<Self, Phrase> {
        if table.contains_key("exercise") {
            let WrittenExercise { exercise: ByName(algorithm), asks: ByName(topic) } =
                read_table(table)?;
            if !ALGORITHMS.contains(&algorithm) {
                let allowed = Phrase::either(&ALGORITHMS.map(Named::name));
                return Err(phrase!("not-allowed", found = quoted(algorithm.name()), allowed)
                    .at("exercise"));
            }
            return Ok(Self::Generated(Exercise { algorithm, topic }));
        }
        let WrittenQuestion { question, options, answer, wrong } = read_table(table)?;
        let options = options.unwrap_or_default();
        let english = options.iter().map(|it| it.get(Lang::En).trim()).collect_vec();
        if english.len() == 1 || !english.iter().all_unique() {
            return Err(phrase!("options-must-differ").at("options"));
        }
        let [right, wrong] = [answer, wrong].map(|written| match written {
            Some(Value::Array(answers)) => answers.iter().map(text_of).collect(),
            answer => Vec::from_iter(answer.as_ref().map(text_of)),
        });
        let is_impossible =
            |it: &&String| it.is_empty() || !(english.is_empty() || english.contains(&&it[..]));
        if let Some(answer) = right.iter().find(is_impossible) {
            return Err(phrase!("answer-is-no-option", answer = quoted(answer)).at("answer"));
        }
        // A grade must not rest on a guess at whether `3,1` is a number or a cell.
        let is_ambiguous = |it: &&String| options.is_empty() && is_number(it) && it.contains(',');
        if let Some(answer) = right.iter().find(is_ambiguous) {
            return Err(phrase!("answer-is-ambiguous", answer = quoted(answer)).at("answer"));
        }
        if let Some(answer) = wrong.iter().find(|it| is_among(it, &right)) {
            return Err(phrase!("answer-is-right-and-wrong", answer = quoted(answer)).at("wrong"));
        }
        Ok(Self::Written { prompt: question, options, right, wrong })
    }

    pub fn lacks_answer(&self) -> bool {
        matches!(self, Self::Written { right, .. } if right.is_empty())
    }

    pub fn prompt(&self, lang: Lang) -> String {
        match self {
            Self::Written { prompt, .. } => prompt.get(lang).into(),
            Self::Generated(exercise) => exercise.prompt(lang),
        }
    }

    pub fn options(&self) -> Vec<Translations> {
        match self {
            Self::Written { options, .. } => options.clone(),
            Self::Generated(exercise) => exercise.options(),
        }
    }

    /// Returns what is wrong with the student's answer to this check, if anything is. Whatever a person
    /// might mark differently is an error, which leaves the grade for the lecturer to decide.
    pub fn mark(&self, check: &Check, part: &Part, text: &str) -> Result<Option<Miss>, Phrase> {
        let sheet = Answers::read(text)?;
        let given = sheet.answers.get(check.id()).map_or("", |it| it.trim());
        let is_stray = |name: &&String| part.checks.iter().all(|it| it.id() != *name);
        if let Some(name) = sheet.answers.keys().find(is_stray).filter(|_| given.is_empty()) {
            return Err(phrase!("answer-to-another-question", name = quoted(name)));
        }
        let (right, picture) = match (self, sheet.exercise) {
            (Self::Written { right, .. }, _) => (right.clone(), None),
            (Self::Generated(exercise), Some(seed)) => {
                let working = exercise.working(seed);
                let picture = GraphPicture::bare(&working.network).picture().on_paper();
                (vec![exercise.right_answer(&working)], Some(picture))
            }
            (Self::Generated(_), None) => (Vec::new(), None),
        };
        let options = self.options();
        let is_open = right.iter().any(|it| compare(given, it) == Likeness::Unknown)
            && !matches!(self, Self::Written { wrong, .. } if is_among(given, wrong));
        let answer = quoted(given);
        let complaint = match given {
            "" => phrase!("question-unanswered"),
            _ if right.iter().any(|it| it == given) => return Ok(None),
            _ if options.iter().any(|it| it.get(Lang::En).trim() == given) => {
                phrase!("question-answered-wrongly")
            }
            _ if !options.is_empty() => return Err(phrase!("answer-is-old-option", answer)),
            _ if is_among(given, &right) => return Ok(None),
            _ if !is_open => phrase!("question-answered-wrongly"),
            // In practice, the student is shown the right answer, and can type it in that form.
            _ if part.is_practice => phrase!("answer-unforeseen"),
            _ if right.iter().all(|it| is_number(it)) && !is_number(given) => {
                return Err(phrase!("answer-is-not-a-number", answer));
            }
            _ => return Err(phrase!("answer-needs-a-person", answer)),
        };
        let exhibit =
            |answer: &str, picture| Exhibit { caption: None, picture, code: answer.into() };
        // A student who checks their first answers must still have the other questions to try.
        let right = match right.first() {
            Some(answer) if !(part.is_practice && given.is_empty()) => exhibit(answer, picture),
            _ => Exhibit::default(),
        };
        Ok(Some(Miss {
            complaint,
            tick: None,
            hint: None,
            given: String::new(),
            own: exhibit(given, None),
            right,
        }))
    }
}

fn is_among(answer: &str, foreseen: &[String]) -> bool {
    foreseen.iter().any(|it| compare(answer, it) == Likeness::Same)
}

/// A lecturer may write a number without quotes.
fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into())
}
