//! Gradescope: writing an autograder, and being one.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Arg, ArgMatches};
use itertools::Itertools;
use serde_json::{Value, json};

use super::class::Marker;
use super::submissions;
use crate::base::format::zip;
use crate::base::language::Lang;
use crate::cli::{Output, flags};
use crate::sim::keys::SEEDS;
use crate::tools::assignments::report;
use crate::tools::class::Student;
use crate::tools::marking::Paper;
use crate::ui::keys::LANG;

const SETUP: &str = "#!/usr/bin/env bash\nset -e\ncommand -v python3 || (apt-get update && apt-get install --yes python3)\nchmod +x /autograder/source/vivarium\n";

pub fn own_flags() -> [Arg; 3] {
    [
        flags::file("gradescope", "Writes a ZIP for Gradescope to run, instead of marking")
            .conflicts_with_all(["SUBMISSION", "results"]),
        flags::file(
            "linux-program",
            "The build of vivarium for Linux to put in it [default: this one]",
        )
        .requires("gradescope"),
        flags::file(
            "results",
            "Marks all the files as one student's, and writes Gradescope's results.json",
        ),
    ]
}

/// Writes an autograder or its results, if the flags ask for either. Returns whether they did.
pub fn serve(arguments: &ArgMatches, marker: &Marker) -> anyhow::Result<bool> {
    if let Some(output) = Output::zip(arguments, "gradescope", "setup.sh")? {
        output.write(autograder(arguments, marker)?)?;
    } else if let Some(output) = Output::json(arguments, "results", "output")? {
        let student = Student {
            name: String::new(),
            id: String::new(),
            files: submissions::files_in(arguments)?,
        };
        marker
            .mark(&student)?
            .map(|paper| output.write(results(&paper, marker.lang).to_string()))
            .transpose()?;
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn autograder(arguments: &ArgMatches, marker: &Marker) -> anyhow::Result<Vec<u8>> {
    let path = arguments
        .get_one::<PathBuf>("linux-program")
        .cloned()
        .map_or_else(std::env::current_exe, Ok)?;
    let program =
        std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        program.starts_with(b"\x7fELF"),
        "Gradescope runs Linux. Give the build of vivarium for that with --linux-program."
    );
    // Each of these has been read as a number or a name.
    let passed_on = marker.settings.only(&[SEEDS, LANG, "timeout", "time-limit"]);
    let flags =
        String::from_iter(passed_on.pairs().map(|(key, value)| format!(" --{key} '{value}'")));
    let run = format!(
        "#!/usr/bin/env bash\nset -e\ncd \"${{AUTOGRADER:-/autograder}}\"\n\
         exec source/vivarium mark submission --assignment source/assignment.toml --run-programs{flags} --results results/results.json\n"
    );
    Ok(zip::write(&[
        ("setup.sh".into(), 0o755, SETUP.into()),
        ("run_autograder".into(), 0o755, run.into()),
        ("assignment.toml".into(), 0o644, marker.terms.assignment.source.clone().into()),
        ("vivarium".into(), 0o755, program),
    ]))
}

/// Returns a paper's results in Gradescope's format.
/// They name no seed, since a student may hand in again.
fn results(paper: &Paper, lang: Lang) -> Value {
    let mut tests = Vec::new();
    for (part, grading) in paper.assignment.parts.iter().zip(&paper.gradings) {
        for (place, check) in part.checks.iter().enumerate() {
            let outcome = grading.as_ref().and_then(|it| it.outcomes.get(place));
            let fault = outcome
                .and_then(|it| it.fault.as_ref())
                .map(|it| format!("{}\n{}", lang.say(&it.failure), it.failure.output));
            tests.push(json!({
                "name": format!("{}: {}", part.title.get(lang), check.name.get(lang)),
                "score": outcome.map_or(0.0, |it| it.points),
                "max_score": check.points,
                "output": outcome.and_then(|it| report::finding(lang, check, it)).or(fault).unwrap_or_default(),
                "visibility": "visible",
            }));
        }
    }
    let output = paper.errors().iter().chain(&paper.remarks).map(|it| lang.say(it)).join("\n");
    json!({"output": output, "tests": tests, "leaderboard": [{"name": "Grade", "value": paper.grade().unwrap_or(0.0)}]})
}
