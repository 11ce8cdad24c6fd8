//! Gradescope: writing an autograder, and being one.

mod autograder;
mod results;

use clap::{Arg, ArgMatches};

use super::class::Marker;
use crate::cli::{Output, flags};

const LINUX_PROGRAM: &str = "linux-program";

pub fn own_flags() -> [Arg; 3] {
    [
        flags::file("gradescope", "Writes a ZIP for Gradescope to run, instead of marking")
            .conflicts_with_all(["SUBMISSION", "results"]),
        flags::file(
            LINUX_PROGRAM,
            "The vivarium to put in it, from the unpacked release for Linux [default: this one]",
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
    if let Some(output) = Output::holding(arguments, "gradescope", "setup.sh")? {
        output.write(autograder::zip(arguments.get_one(LINUX_PROGRAM), marker)?)?;
    } else if let Some(output) = Output::json(arguments, "results", "output")? {
        results::mark(arguments, marker, &output)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}
