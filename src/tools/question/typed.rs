//! Compares a typed answer with one that an author foresaw.
//!
//! An answer is called the same, or different, only where that is certain. A term or a formula can be written
//! in too many ways for a program to say that it is wrong, so the caller must treat that case as open.

use itertools::Itertools;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Same,
    Different,
    Unknown,
}

/// What the author wrote decides how the two are compared: as numbers, as lists, or sign by sign.
pub fn compare(answer: &str, foreseen: &str) -> Likeness {
    if is_number(foreseen) {
        return compare_numbers(answer, foreseen);
    }
    // Letter case tells `O(n)` from `o(n)`, and a variable from a constant in `parent(X, bob)`.
    let has_call =
        foreseen.chars().tuple_windows().any(|(name, sign)| name.is_alphabetic() && sign == '(');
    let cased = |text: &str| if has_call { text.into() } else { text.to_lowercase() };
    let [answer, foreseen] = [answer, foreseen].map(|it| spelled_plainly(&cased(it)));
    let ((bracket, given), (wanted_bracket, wanted)) = (unwrapped(&answer), unwrapped(&foreseen));
    let lists = match (nodes_in(wanted), numbers_in(wanted)) {
        (Some(nodes), _) if nodes.len() > 1 => run_of_nodes_in(given).zip(Some(nodes)),
        (Some(node), _) => nodes_in(given).zip(Some(node)),
        (None, numbers) => numbers_in(given).zip(numbers),
    };
    // `[0, 1]` is not `(0, 1)`, but either side may leave its brackets out.
    let has_other_brackets = bracket.zip(wanted_bracket).is_some_and(|(own, other)| own != other);
    // A set has no order.
    let is_set = [bracket, wanted_bracket].contains(&Some('{'));
    match lists {
        _ if signs_in(&answer) == signs_in(&foreseen) => Likeness::Same,
        Some((given, wanted)) if given == wanted && !has_other_brackets => Likeness::Same,
        Some((given, wanted)) if !is_set && !may_be_same_path(&given, &wanted) => {
            Likeness::Different
        }
        _ => Likeness::Unknown,
    }
}

/// A path may be written edge by edge, as in `S-A, A-G`, and some people leave out its start or its goal.
fn may_be_same_path(given: &[String], wanted: &[String]) -> bool {
    let [given, wanted] = [given, wanted].map(|it| Vec::from_iter(it.iter().dedup()));
    let last = wanted.len() - 1;
    let forms = [0..last + 1, 1..last + 1, 0..last, 1..last];
    forms.into_iter().any(|form| wanted.get(form) == Some(&given))
}

fn compare_numbers(answer: &str, foreseen: &str) -> Likeness {
    let (given, wanted) = (numbers_meant_by(answer), numbers_meant_by(foreseen)[0]);
    let [is_percent, wants_percent] = [answer, foreseen].map(|it| it.contains('%'));
    // One of the two may be the other as a percentage.
    let is_close = |&it: &f64| {
        may_be_rounded(it, wanted)
            || (wants_percent && may_be_rounded(it * 100.0, wanted))
            || (wanted.abs() < 1.0 && may_be_rounded(it, wanted * 100.0))
    };
    // Some people write 1200 as `1.200`.
    let is_grouped = numbers_meant_by(&answer.replace('.', ",")).contains(&wanted);
    if given.is_empty() || (is_percent && !wants_percent) {
        Likeness::Unknown
    } else if given.contains(&wanted) {
        Likeness::Same
    } else if given.iter().any(is_close) || is_grouped {
        Likeness::Unknown
    } else {
        Likeness::Different
    }
}

/// Says whether one number is the other with fewer decimals, or is so near that only the rounding of a step
/// in the working may have parted them.
fn may_be_rounded(given: f64, wanted: f64) -> bool {
    const NOISE: f64 = 1e-9;
    let gap = (given - wanted).abs();
    let is_shorter_form = |unit: f64| {
        let is_multiple = |it: f64| (it - (it / unit).round() * unit).abs() < NOISE;
        (is_multiple(given) || is_multiple(wanted)) && gap < unit / 2.0 + NOISE
    };
    [1.0, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6].into_iter().any(is_shorter_form)
        || (wanted.fract() != 0.0 && gap < 0.05 * wanted.abs().min(1.0))
}

pub fn is_number(text: &str) -> bool {
    !numbers_meant_by(text).is_empty()
}

/// Lists the numbers that a text could mean. Most have one meaning, but the comma in `1,200` is a decimal
/// point in French and separates thousands in English.
pub fn numbers_meant_by(text: &str) -> Vec<f64> {
    let text = text.trim().trim_end_matches(['.', '%']).trim().replace(['−', '–'], "-");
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

fn spelled_plainly(text: &str) -> String {
    let text = text.split_whitespace().join(" ");
    let text = SPELLINGS.iter().fold(text, |text, (sign, plain)| text.replace(sign, plain));
    text.trim_end_matches(['.', ' ']).into()
}

/// Returns the opening bracket, if a pair of them encloses the text, and the text within.
fn unwrapped(text: &str) -> (Option<char>, &str) {
    let within = |(open, close)| Some((Some(open), text.strip_prefix(open)?.strip_suffix(close)?));
    [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find_map(within).unwrap_or((None, text))
}

fn items_in(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', ';', '→']).filter(|item| !item.is_empty())
}

/// Reads a list such as `S, A, G`, in which each node is one letter.
fn nodes_in(text: &str) -> Option<Vec<String>> {
    let is_node = |it: &String| it.len() == 1 && it.chars().all(char::is_alphabetic);
    let nodes = Vec::from_iter(items_in(text).map(String::from));
    (!nodes.is_empty() && nodes.iter().all(is_node)).then_some(nodes)
}

/// Where several nodes are expected, they may also be typed as `S-A-G`, `S > A > G` or `SAG`.
fn run_of_nodes_in(text: &str) -> Option<Vec<String>> {
    if text.chars().all(char::is_alphabetic) {
        return nodes_in(&text.chars().join(" "));
    }
    nodes_in(&text.replace(['-', '>'], " ")).filter(|_| !text.starts_with('-'))
}

/// Reads a list such as `3, -1`.
fn numbers_in(text: &str) -> Option<Vec<String>> {
    let number = |item| Some(numbers_meant_by(item).first()?.to_string());
    let numbers: Vec<String> = items_in(text).map(number).collect::<Option<_>>()?;
    // In `1,5; 2`, the comma is a decimal point.
    let has_both_separators = text.contains(';') && text.contains(',');
    (numbers.len() > 1 && !has_both_separators && !text.contains('%')).then_some(numbers)
}

/// Drops the spaces, except between two numbers, and the hyphen in a word such as `breadth-first`. The
/// halves of `dx-dy` are too short to be words.
fn signs_in(text: &str) -> String {
    let signs = Vec::from_iter(format!("   {text}   ").chars());
    let is_idle = |around: &[char]| match around[3] {
        ' ' => !(around[2].is_ascii_digit() && around[4].is_ascii_digit()),
        '-' | '_' => around[..3].iter().chain(&around[4..]).all(|it| it.is_alphabetic()),
        _ => false,
    };
    signs.windows(7).filter(|around| !is_idle(around)).map(|around| around[3]).collect()
}
