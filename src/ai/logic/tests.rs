//! Tests of the inference engine, each on a program that is small enough to check by eye.

use itertools::Itertools;

use super::*;
use crate::base::language::Lang;

/// Reads and runs a program.
fn model(text: &str) -> Model {
    Program::read(text).unwrap().run(Vec::new(), 100_000).unwrap()
}

/// Lists the facts with this name that follow from a program, in sorted order.
fn facts(text: &str, name: &str) -> String {
    let model = model(text);
    model.ids().map(|id| model.fact(id)).filter(|fact| *fact.name == *name).sorted().join(" ")
}

/// Returns the English error message for a program that cannot be read or run.
fn refusal(text: &str) -> String {
    let result = Program::read(text).and_then(|program| program.run(Vec::new(), 100_000));
    Lang::En.say(&result.unwrap_err())
}

#[test]
fn arithmetic_is_clingos() {
    assert_eq!(
        facts("p(2+3*4). p(-7/2). p(|1-|2-9||). p(10-3-2). p(1/0). p(a+1).", "p"),
        "p(-3) p(5) p(6) p(14)"
    );
    assert_eq!(facts("q(1). q(a). q(b). p(X) :- q(X), X > 5, b != X.", "p"), "p(a)");
}

#[test]
fn conditions_may_come_in_any_order() {
    assert_eq!(
        facts("p(Z) :- not r(Y,_), Z = Y*2, X+1 = Y, q(X). q(1). q(2). r(2,a).", "p"),
        "p(6)"
    );
}

#[test]
fn a_fact_keeps_its_shortest_derivation_whichever_is_found_first() {
    let model = model("a. b :- a. c :- b, not x. d :- c. e :- d. d :- e. d :- f. f :- e. f :- a.");
    let height =
        |name| model.derivation(model.find(&Fact::read(name).unwrap()).unwrap()).unwrap().height;
    assert_eq!([height("d"), height("e")], [2, 3]);
}

#[test]
fn each_fault_is_refused_at_its_line() {
    let cases = [
        ("q(1).\np(X) :- not q(X).", "line 2: the variable X is unsafe"),
        ("p(X,Y) :- q(X).", "line 1: the variable Y is unsafe"),
        ("p(_) :- q(X).", "line 1: the variable _ is unsafe"),
        ("p(X) :- q(Y), X < Y.", "line 1: the variable X is unsafe"),
        ("a :- b.\r\n\r\nb :- c, not a.", "line 3: b depends on “not a”"),
        ("a :- b\nc.", "line 1: a comma or a full stop should come here, not “c”"),
        ("a :- b,\n% so\n", "line 1: a condition should come here, not the end"),
        ("Food(1).", "line 1: a name in lower case should come here"),
        ("#show a/0.", "line 1: “#” belongs to a part of clingo’s language"),
        ("p(X) :- q(X,\n\nr(X) :- q(X).", "line 1: a bracket is still open"),
        ("p(f(1)).", "line 1: “f(…)” belongs to a part"),
        ("p(1).\np(X*X+1) :- p(X).", "line 2: a number is beyond"),
        ("n(0).\nn(X+1) :- n(X).", "line 2: this rule was still running after 100000 steps"),
        (
            "d(0). d(X+1) :- d(X), X < 99.\nq :- d(A), d(B), d(C), d(D), A+B+C+D < 0.",
            "line 2: this rule was still running",
        ),
    ];
    for (text, wanted) in cases {
        assert!(refusal(text).starts_with(wanted), "{}", refusal(text));
    }
    assert!(refusal(&format!("p({}1).", "(".repeat(100_000))).contains("over 400"));
}

#[test]
fn a_comment_just_above_a_rule_is_its_sentence() {
    let model = model(
        "% Not this.\n\nq(blue, 4). % Nor this.\n% $A has $N$ $Z points.\np(A) :-\n  q(A, N).",
    );
    let step = |id| model.derivation(id).unwrap();
    assert_eq!((&step(0).rule.comment[..], &step(1).rule.text[..]), ("", "p(A) :- q(A, N)."));
    assert_eq!(
        sentence(&step(1).rule.comment, &step(1).rule, &step(1).bindings, Value::to_string),
        "blue has 4$ $Z points."
    );
}

#[test]
fn a_fact_that_does_not_follow_has_the_condition_that_failed() {
    let text = "q(1). q(7). r(1). p(X) :- q(X), X < 5, not r(X). p(X+1) :- r(X). p(9).";
    let program = Program::read(text).unwrap();
    let model = model(text);
    let why_not = |query| {
        let failures = program.why_not(&read_query(query).unwrap(), &model, 1000);
        Vec::from_iter(failures.into_iter().map(|(_rule, failure)| failure))
    };
    let obstacle = model.find(&Fact::read("r(1)").unwrap());
    assert_eq!(
        why_not("p(1)"),
        [Failure::Condition("not r(1)".into(), obstacle), Failure::OtherConclusion("p(2)".into())]
    );
    assert_eq!(why_not("p(7)")[0], Failure::Condition("7 < 5".into(), None));
    assert_eq!(why_not("p(3).")[0], Failure::Condition("q(3)".into(), None));
    assert_eq!(model.answers(&read_query("q(_)").unwrap()).len(), 2);
}

#[test]
fn a_variable_in_a_query_has_one_value() {
    let model = model("p(1,2). p(3,3).");
    let answers = |query| {
        let facts = model.answers(&read_query(query).unwrap());
        Vec::from_iter(facts.into_iter().map(|id| model.fact(id).to_string()))
    };
    assert_eq!(answers("p(X,X)"), ["p(3,3)"]);
    assert_eq!(answers("p(X,Y)"), ["p(1,2)", "p(3,3)"]);
    assert_eq!(answers("p(X,1+1)"), ["p(1,2)"]);
    for query in ["p(X,X+1)", "p(1/0,2)", "p(-X,2)", "p(|_|,2)"] {
        assert_eq!(read_query(query).unwrap_err().fault, LogicFault::ArithmeticInQuery, "{query}");
    }
}

#[test]
fn a_rule_that_cannot_be_examined_is_still_listed() {
    let text = "q(1). q(2). q(3). p(X) :- q(X), X > 1. p(X) :- q(X), X > 2.";
    let program = Program::read(text).unwrap();
    let failures = program.why_not(&read_query("p(1)").unwrap(), &model(text), 1);
    let failures = Vec::from_iter(failures.into_iter().map(|(_rule, failure)| failure));
    assert_eq!(failures, vec![Failure::Unknown(LogicFault::Unfinished(1)); 2]);
}
