//! Compares a typed answer with one that an author foresaw, as a person would.
//!
//! What the author wrote decides how. A number is compared by its value. In a list of words, nodes or
//! coordinates, it does not matter what separates them. Anything else is a formula, in which every sign counts.

use itertools::Itertools;

/// The signs that mean nothing, even in a formula.
const PUNCTUATION: &str = " ,;.\"“”«»`";

/// The signs that may also stand between or around the items of a list. An author's `>` or `-` may be an
/// operator, so those two separate items only in what is typed.
const SEPARATORS: &str = "→:_()[]{}";

/// Signs that people write in several ways, each with the way in which it is compared.
const SPELLINGS: [(&str, &str); 15] = [
    ("−", "-"),
    ("–", "-"),
    ("’", "'"),
    ("->", "→"),
    ("=>", "→"),
    ("⇒", "→"),
    ("**", "^"),
    ("²", "^2"),
    ("³", "^3"),
    ("×", "*"),
    ("·", "*"),
    ("÷", "/"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
];

pub fn is_same_answer(answer: &str, foreseen: &str) -> bool {
    match numbers_meant_by(foreseen).first() {
        Some(number) => numbers_meant_by(answer).contains(number),
        None if is_list(foreseen) => items_in(answer) == items_in(foreseen),
        None => formula_in(answer) == formula_in(foreseen),
    }
}

/// Says whether an answer that is not the foreseen one may still mean the same. It may say more, as
/// `f = g + h` does, put a formula in another order, as `h + g` does, or leave out signs, as `2n` does.
pub fn is_near_miss(answer: &str, foreseen: &str) -> bool {
    if is_list(foreseen) {
        let wanted = items_in(foreseen);
        return wanted.len() > 2 && items_in(answer).contains(&wanted);
    }
    let [given, wanted] = [answer, foreseen].map(formula_in);
    let terms = |text: &str| text.chars().filter(|it| it.is_alphanumeric()).sorted().collect_vec();
    let has_no_new_sign = given.chars().all(|sign| "()".contains(sign) || wanted.contains(sign));
    given.contains(&wanted) || (has_no_new_sign && terms(&given) == terms(&wanted))
}

pub fn is_number(text: &str) -> bool {
    !numbers_meant_by(text).is_empty()
}

/// Lists the numbers that a text could mean. Most have one meaning, but the comma in `1,200` is a decimal
/// point in French and separates thousands in English.
pub fn numbers_meant_by(text: &str) -> Vec<f64> {
    let text = text.trim().trim_end_matches(['.', '%']).trim().replace('−', "-");
    let without_groups = |is_separator: fn(char) -> bool| {
        let groups = Vec::from_iter(text.split('.').next()?.split(is_separator));
        let is_grouped = groups[1..].iter().all(|group| group.len() == 3) && groups[0] != "0";
        is_grouped.then(|| text.replace(is_separator, ""))
    };
    let readings = [
        Some(text.replace(',', ".")),
        without_groups(|sign| sign == ','),
        without_groups(char::is_whitespace),
    ];
    let numbers = readings.into_iter().flatten().filter_map(|it| it.parse::<f64>().ok());
    numbers.filter(|number| number.is_finite()).dedup().collect()
}

/// A list holds only names, numbers, and words such as `breadth-first`. The halves of `dx-dy` are too short
/// to be words, so it is a formula.
fn is_list(text: &str) -> bool {
    let is_word = |it: &str| it.len() > 2 && it.chars().all(char::is_alphabetic);
    let is_item = |it: &str| {
        it.chars().all(char::is_alphanumeric) || is_number(it) || it.split('-').all(is_word)
    };
    spelled_plainly(text).split(is_between_items).all(is_item)
}

fn is_between_items(sign: char) -> bool {
    PUNCTUATION.contains(sign) || SEPARATORS.contains(sign)
}

/// `S → A → G`, `S-A-G` and `sag` all hold the same items.
fn items_in(text: &str) -> String {
    without(text, |sign| is_between_items(sign) || "->".contains(sign))
}

fn formula_in(text: &str) -> String {
    without(text, |sign| PUNCTUATION.contains(sign))
}

/// Drops the signs that mean nothing. Numbers stay apart, and keep their signs and decimal points.
fn without(text: &str, is_idle: fn(char) -> bool) -> String {
    let padded = format!(" {} ", spelled_plainly(text));
    let mut kept = String::new();
    for (before, sign, after) in padded.chars().tuple_windows() {
        let is_minus = sign == '-' && !before.is_alphanumeric();
        let is_point = sign == '.' && !before.is_alphabetic();
        let follows_number = kept.ends_with(|it: char| it.is_ascii_digit());
        if sign.is_ascii_digit() && !before.is_ascii_digit() && follows_number {
            kept.push(' ');
        }
        if !is_idle(sign) || (after.is_ascii_digit() && (is_minus || is_point)) {
            kept.push(sign);
        }
    }
    kept
}

/// An apostrophe within a word is dropped here, while the prime in `s'` stays.
fn spelled_plainly(text: &str) -> String {
    let text = format!(" {} ", text.to_lowercase().split_whitespace().join(" "));
    let text = SPELLINGS.iter().fold(text, |text, (sign, plain)| text.replace(sign, plain));
    let is_apostrophe = |&(before, sign, after): &(char, char, char)| {
        sign == '\'' && before.is_alphabetic() && after.is_alphabetic()
    };
    text.chars().tuple_windows().filter(|it| !is_apostrophe(it)).map(|(_, sign, _)| sign).collect()
}
