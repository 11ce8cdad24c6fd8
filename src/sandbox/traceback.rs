//! Says where a program was when it was stopped.
//!
//! A stopped interpreter can run no more Python. But CPython has a function for crashes, which lists
//! the frames without allocating anything, and this module reads that list.

use vivarium::sim::program::sandbox::{Halt, HaltCause};

use crate::system::{Files, HOME};

const MOST_FRAMES: usize = 12;

/// `dump` has a line such as `  File "/home/agent.py", line 3 in act` for each frame, the innermost
/// first. Only the student's own frames are kept. `main` is the path of the program's main file.
pub fn halt(cause: HaltCause, dump: &str, main: &str, files: &Files) -> Halt {
    let frames = dump.lines().filter_map(|frame| {
        let (path, rest) = frame.trim().strip_prefix("File \"")?.split_once("\", line ")?;
        let (line, function) = rest.split_once(" in ")?;
        Some((
            path,
            path.strip_prefix(HOME)?.strip_prefix('/')?,
            line.parse::<u32>().ok()?,
            function,
        ))
    });
    let frames = Vec::from_iter(frames.take(MOST_FRAMES));
    let mut traceback = String::new();
    for &(path, name, line, function) in frames.iter().rev() {
        let text = String::from_utf8_lossy(files.content_of(path).unwrap_or_default());
        let quoted = text.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default();
        traceback +=
            &format!("  File \"{name}\", line {line}, in {function}\n    {}\n", quoted.trim());
    }
    let innermost = frames.first();
    Halt {
        cause,
        traceback,
        file: innermost.filter(|frame| frame.0 != main).map(|frame| frame.1.into()),
        line: innermost.map(|frame| frame.2),
    }
}
