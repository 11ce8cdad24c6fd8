//! The assignment file, and the mistakes that `vivarium assignment check` finds in it.

use crate::common::class::ASSIGNMENT;
use crate::common::{Scratch, json, vivarium};

#[test]
fn each_mistake_is_named_with_its_place() {
    let folder = Scratch::new();
    for (right, wrong, message) in [
        ("points = 8", "points = ", "line 18"),
        ("points = 8", "pionts = 8", "pionts"),
        ("points = 8", "points = -8", "above 0"),
        ("loss=50", "los=50", "part 1: check 1: settings: los"),
        ("\"crashes\"", "\"turns\"", "check 2: measure"),
        ("zero_at = 2", "zero_at = -1", "less is better"),
        ("\"1..3\"", "\"3..1\"", "rising"),
        ("seeds = \"1..3\"", "", "seeds"),
        ("BestMeal", "BestMael", "without"),
        ("<Isolate/>", "<Isolat/>", "starter"),
        ("<Isolate/>", "<BestMeal/>", "not allowed"),
        ("Stays alive", "Scores", "earlier one has this name"),
        ("version = 1", "version = 2", "newer"),
    ] {
        let path = folder.write("hw.toml", ASSIGNMENT.replace(right, wrong));
        let output = vivarium(&format!("assignment check {path}"));
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(message), "{wrong}: {said}");
    }
}

#[test]
fn it_reads_the_same_however_it_is_typed_or_saved() {
    let folder = Scratch::new();
    let verdict = |text: &str| json(&format!("assignment check {}", folder.write("hw.toml", text)));
    let untidy = ASSIGNMENT
        .replace("\"tree\"", "\"Tree\"")
        .replace("BestMeal", "bestmeal")
        .replace(" loss=50", ", LOSS = 50;");
    assert_eq!(
        verdict(&format!("\u{feff}{}", untidy.replace('\n', "\r\n\r\n"))),
        verdict(ASSIGNMENT)
    );
    assert_eq!(verdict(ASSIGNMENT)["points"], 10.0);
}
