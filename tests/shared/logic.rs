//! The inference engine against clingo, and its proofs against a checker that shares none of its code.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rayon::prelude::*;
use vivarium::ai::logic::{Model, Program};
use vivarium::base::random::{Random, Stream};

use crate::Shared;

crate::tests![
    random_programs_derive_what_clingo_does_by_sound_proofs,
    the_checker_refuses_a_proof_by_another_rule
];

const VARIABLES: [&str; 3] = ["X", "Y", "Z"];
const CONSTANTS: [&str; 7] = ["0", "1", "2", "3", "-2", "a", "b"];
/// Two to a level. A rule may negate only a lower one.
const PREDICATES: [(&str, usize); 8] =
    [("e", 2), ("f", 1), ("p", 2), ("q", 1), ("r", 2), ("s", 0), ("t", 1), ("t", 2)];

type Atom = (&'static str, Vec<&'static str>);

#[derive(Clone)]
struct TestRule {
    head: Atom,
    holds: Vec<Atom>,
    absent: Option<Atom>,
    comparison: Option<[&'static str; 3]>,
    /// `W = |left sign right|`, and `W < 6`, which keeps the program finite.
    arithmetic: Option<[&'static str; 3]>,
}

fn random_rule(random: &mut Random) -> TestRule {
    let head = 2 + random.below(PREDICATES.len() - 2);
    let atom = |random: &mut Random, place: usize, terms: &[&'static str]| {
        (
            PREDICATES[place].0,
            Vec::from_iter((0..PREDICATES[place].1).map(|_| random.pick(terms).unwrap())),
        )
    };
    let holds = Vec::from_iter((0..=random.below(3)).map(|_| {
        let place = random.below(head / 2 * 2 + 2);
        atom(random, place, &["X", "X", "Y", "Y", "Z", "Z", "_", "1"])
    }));
    let mut known = Vec::from_iter(
        VARIABLES
            .into_iter()
            .filter(|name| holds.iter().any(|it| it.1.contains(name)))
            .chain(["2"]),
    );
    let mut pair = |signs: &[&'static str], known: &[&'static str]| {
        random.chance(40).then(|| {
            [random.pick(known), random.pick(signs), random.pick(known)].map(Option::unwrap)
        })
    };
    let arithmetic = pair(&["+", "-", "*", "/"], &known);
    known.extend(arithmetic.map(|_| "W"));
    let comparison = pair(&["=", "!=", "<", "<=", ">", ">="], &known);
    let lower = random.below(head / 2 * 2);
    let absent = random.chance(40).then(|| atom(random, lower, &[&known[..], &["_"]].concat()));
    TestRule { head: atom(random, head, &known), holds, absent, comparison, arithmetic }
}

fn written((name, terms): &Atom, values: &BTreeMap<String, String>) -> String {
    let terms = terms.iter().map(|&term| values.get(term).map_or(term, String::as_str)).join(",");
    if terms.is_empty() { (*name).into() } else { format!("{name}({terms})") }
}

impl TestRule {
    /// The tests come first, so that the engine has to find an order.
    fn text(&self) -> String {
        let plain = |atom| written(atom, &BTreeMap::new());
        let absent = self.absent.iter().map(|atom| format!("not {}", plain(atom)));
        let arithmetic = self.arithmetic.map(|it| format!("W < 6, W = |{}|", it.concat()));
        let body = absent
            .chain(self.comparison.map(|it| it.join(" ")))
            .chain(arithmetic)
            .chain(self.holds.iter().map(plain));
        format!("{} :- {}.", plain(&self.head), body.format(", "))
    }

    fn allows(
        &self,
        fact: &str,
        premises: &[String],
        values: &BTreeMap<String, String>,
        truth: &BTreeSet<String>,
    ) -> bool {
        let value = |term: &str| values.get(term).map_or(term.into(), String::clone);
        let rank = |term| value(term).parse::<i32>().map_err(|_| value(term));
        let fits = |atom, fact: &str| {
            let pattern = written(atom, values);
            let [wanted, found] =
                [&pattern[..], fact].map(|it| Vec::from_iter(it.split(['(', ',', ')'])));
            wanted.len() == found.len()
                && wanted.iter().zip(found).all(|(&wanted, found)| wanted == "_" || wanted == found)
        };
        let compares = |[left, sign, right]: [&'static str; 3]| match rank(left).cmp(&rank(right)) {
            std::cmp::Ordering::Less => ["!=", "<", "<="].contains(&sign),
            std::cmp::Ordering::Equal => ["=", "<=", ">="].contains(&sign),
            std::cmp::Ordering::Greater => ["!=", ">", ">="].contains(&sign),
        };
        let adds_up = |[left, sign, right]: [&'static str; 3]| {
            let (left, right) = (rank(left).unwrap(), rank(right).unwrap());
            let result =
                [left + right, left - right, left * right, left.checked_div(right).unwrap_or(99)]
                    ["+-*/".find(sign).unwrap()];
            rank("W") == Ok(result.abs()) && result.abs() < 6
        };
        written(&self.head, values) == fact
            && self.holds.len() == premises.len()
            && self.holds.iter().zip(premises).all(|(atom, premise)| fits(atom, premise))
            && self.absent.iter().all(|atom| !truth.iter().any(|fact| fits(atom, fact)))
            && self.comparison.is_none_or(compares)
            && self.arithmetic.is_none_or(adds_up)
    }
}

/// Its rules take a line each, and its facts the last one.
fn random_program(seed: u32) -> (Vec<TestRule>, Vec<String>, String) {
    let mut random = Random::new(seed, Stream::World);
    let rules = Vec::from_iter((0..4 + random.below(12)).map(|_| random_rule(&mut random)));
    let mut fact = |(name, arity): (&'static str, usize)| {
        written(
            &(name, Vec::from_iter((0..arity).map(|_| random.pick(&CONSTANTS).unwrap()))),
            &BTreeMap::new(),
        )
    };
    let facts = Vec::from_iter(
        (0..40).map(|number| fact(PREDICATES[[0, 0, 0, 1, 2, 0, 3, 4][number % 8]])),
    );
    let text = format!("{}\n{}.", rules.iter().map(TestRule::text).join("\n"), facts.join(". "));
    (rules, facts, text)
}

fn by_clingo(text: &str) -> BTreeSet<String> {
    let output = assert_cmd::Command::new("clingo")
        .args(["-V0", "--warn=none"])
        .write_stdin(text)
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let (facts, verdict) = printed.split_once('\n').unwrap();
    assert_eq!(verdict.trim(), "SATISFIABLE", "{text}");
    facts.split_whitespace().map(String::from).collect()
}

/// Each step must follow from lower ones, which leaves no room for a circle.
fn are_proofs_sound(
    model: &Model,
    rules: &[TestRule],
    given: &[String],
    truth: &BTreeSet<String>,
) -> bool {
    model.ids().all(|id| {
        let (fact, step) = (model.fact(id).to_string(), model.derivation(id).unwrap());
        let premises =
            Vec::from_iter(step.premises.iter().map(|&premise| model.fact(premise).to_string()));
        let values = step
            .rule
            .variables
            .iter()
            .cloned()
            .zip(step.bindings.iter().flatten().map(ToString::to_string))
            .collect();
        let is_founded = step
            .premises
            .iter()
            .all(|&premise| model.derivation(premise).unwrap().height < step.height);
        is_founded
            && rules
                .get(step.rule.line as usize - 1)
                .map_or(given.contains(&fact), |rule| rule.allows(&fact, &premises, &values, truth))
    })
}

fn random_programs_derive_what_clingo_does_by_sound_proofs(_: &Shared) {
    let derived = (0..400).into_par_iter().map(|seed| {
        let (rules, given, text) = random_program(seed);
        let (model, truth) =
            (Program::read(&text).unwrap().run(Vec::new(), 10_000_000).unwrap(), by_clingo(&text));
        assert_eq!(
            BTreeSet::from_iter(model.ids().map(|id| model.fact(id).to_string())),
            truth,
            "{text}"
        );
        assert!(are_proofs_sound(&model, &rules, &given, &truth), "{text}");
        truth.iter().filter(|fact| !given.contains(fact)).count()
    });
    assert!(derived.sum::<usize>() > 2000, "the programs derive too little to tell");
}

fn the_checker_refuses_a_proof_by_another_rule(_: &Shared) {
    let (text, given) = ("q(X) :- f(X).\nf(1). e(1,1).", ["f(1)".into(), "e(1,1)".into()]);
    let rule = TestRule {
        head: ("q", vec!["X"]),
        holds: vec![("f", vec!["X"])],
        absent: None,
        comparison: None,
        arithmetic: None,
    };
    let (model, truth) =
        (Program::read(text).unwrap().run(Vec::new(), 1000).unwrap(), by_clingo(text));
    assert!(are_proofs_sound(&model, std::slice::from_ref(&rule), &given, &truth));
    assert!(!are_proofs_sound(
        &model,
        &[TestRule { absent: Some(("e", vec!["X", "_"])), ..rule }],
        &given,
        &truth
    ));
}
