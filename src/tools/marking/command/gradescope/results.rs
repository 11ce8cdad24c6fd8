//! Marking one student on Gradescope, and writing `results.json` as the results come.

use std::time::Duration;

use clap::ArgMatches;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::base::language::Lang;
use crate::cli::Output;
use crate::phrase;
use crate::tools::assignments::report;
use crate::tools::class::{Student, submissions};
use crate::tools::marking::command::class::Marker;
use crate::tools::marking::{Listing, Paper};

/// The marker looks at its time limit between two answers. One answer may take longer than this, so
/// the process then ends regardless, and the results so far stand.
const GRACE_SECONDS: u64 = 30;

pub fn mark(arguments: &ArgMatches, marker: &Marker, output: &Output) -> anyhow::Result<()> {
    let (lang, limit) =
        (marker.lang, Duration::from_secs(u64::from(marker.seconds) + GRACE_SECONDS));
    std::thread::spawn(move || {
        std::thread::sleep(limit);
        std::process::exit(0);
    });
    let write = |paper: &Paper| output.write(results(paper, lang).to_string());
    let marked = submissions::picked(arguments).and_then(|picked| {
        let files = picked.into_iter().map(|(file, _)| file).collect();
        let student = Student { files, ..Student::default() };
        marker.mark(student, Listing::default(), &*marker.launcher()?, write)
    });
    match marked {
        Ok(paper) => paper.as_ref().map_or(Ok(()), write),
        Err(error) => {
            let said = format!("{}\n{error:#}", lang.say(&phrase!("no-score-yet")));
            output.write(json!({"output": said}).to_string()).and(Err(error))
        }
    }
}

/// Returns a paper's results in Gradescope's format. They name no seed, since a student may hand in
/// again. Gradescope adds up the tests' scores, so a paper without a grade gives none of them one.
fn results(paper: &Paper, lang: Lang) -> Value {
    let (verdict, mut tests) = (paper.verdict(), Vec::new());
    let grade = verdict.grade();
    let advice = paper.advice(lang);
    for ((part, check, result), hint) in paper.checks().zip(advice) {
        let said = result.map(|result| {
            let fault = result.failure().map(|it| format!("{}\n{}", lang.say(it), it.output));
            let lines =
                [report::finding(lang, check, result), report::answers(lang, result), fault, hint];
            lines.into_iter().flatten().join("\n")
        });
        let mut test = json!({
            "name": format!("{}: {}", part.title.get(lang), check.name.get(lang)),
            "output": said.clone().unwrap_or_default(),
            "visibility": if check.is_hidden { "after_published" } else { "visible" },
        });
        if grade.is_some() {
            test["score"] = json!(result.map_or(0.0, |it| it.points));
            test["max_score"] = json!(check.points);
        } else {
            let points = report::out_of(lang, result.and_then(|it| it.earned()), check.points);
            test["output"] = json!(format!("{points}\n{}", said.unwrap_or_default()));
        }
        tests.push(test);
    }
    let withheld = grade.is_none().then(|| phrase!("no-score-yet"));
    // A program could put a hidden case into the text of its own error.
    let errors = paper.errors(&verdict, |check| !check.is_hidden);
    let marked_by = phrase!("marked-by", assignment = paper.terms.assignment.edition());
    let notes = withheld.into_iter().chain(errors).chain(paper.remarks()).chain([marked_by]);
    let mut results = json!({"output": notes.map(|it| lang.say(&it)).join("\n"), "tests": tests});
    // A leaderboard would give away what the hidden checks have found.
    if let Some(grade) = grade.filter(|_| paper.checks().all(|(_, check, _)| !check.is_hidden)) {
        results["leaderboard"] = json!([{"name": "Grade", "value": grade}]);
    }
    results
}
