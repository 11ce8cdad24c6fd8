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
use crate::tools::marking::Paper;
use crate::tools::marking::command::class::Marker;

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
    let marked = submissions::files_in(arguments).and_then(|files| {
        let student = Student { name: String::new(), id: String::new(), files };
        marker.mark(&student, &*marker.launcher()?, write)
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
    let (grade, mut tests) = (paper.grade().filter(|_| paper.is_done()), Vec::new());
    for (part, grading) in paper.assignment.parts.iter().zip(&paper.gradings) {
        for (place, check) in part.checks.iter().enumerate() {
            let outcome = grading.as_ref().and_then(|it| it.outcomes.get(place));
            let fault = outcome
                .and_then(|it| it.failure())
                .map(|it| format!("{}\n{}", lang.say(it), it.output));
            let said = outcome
                .and_then(|it| report::finding(lang, check, it))
                .or(fault)
                .unwrap_or_default();
            let mut test = json!({
                "name": format!("{}: {}", part.title.get(lang), check.name.get(lang)),
                "output": said,
                "visibility": "visible",
            });
            if grade.is_some() {
                test["score"] = json!(outcome.map_or(0.0, |it| it.points));
                test["max_score"] = json!(check.points);
            } else {
                let points = report::out_of(lang, outcome.and_then(|it| it.earned()), check.points);
                test["output"] = json!(format!("{points}\n{said}"));
            }
            tests.push(test);
        }
    }
    let withheld = grade.is_none().then(|| phrase!("no-score-yet"));
    let unfinished = (!paper.is_done()).then(|| phrase!("marking-cut-short"));
    let notes =
        withheld.into_iter().chain(unfinished).chain(paper.errors()).chain(paper.remarks.clone());
    let mut results = json!({"output": notes.map(|it| lang.say(&it)).join("\n"), "tests": tests});
    if let Some(grade) = grade {
        results["leaderboard"] = json!([{"name": "Grade", "value": grade}]);
    }
    results
}
