//! The user's own Python, which `--program` runs so that their debugger and libraries work.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{fs, io};

use tempfile::TempDir;

use crate::cli::warn;
use crate::sim::program::sandbox::PYTHON_VERSION;
use crate::sim::program::{PYTHON_FILES, Program};

/// Windows has a `python3` that only opens its app store, so each of these is tried.
const NAMES: [&str; 3] = ["python3", "python", "py"];
const PRINT_VERSION: &str =
    "import sys; assert sys.version_info >= (3, 9); print('%d.%d' % sys.version_info[:2])";
const SERVE: &str = "import sys; sys.path[0] = sys.argv.pop(1); import vivarium_runner; \
    vivarium_runner.serve_pipes(*sys.argv[1:])";

/// Returns the name of a Python that is new enough. The first call warns if its version is not the
/// sandbox's.
pub fn find() -> Option<&'static str> {
    static FOUND: OnceLock<Option<&str>> = OnceLock::new();
    *FOUND.get_or_init(|| {
        let (name, version) = NAMES.into_iter().find_map(|name| Some((name, version_of(name)?)))?;
        if version != PYTHON_VERSION {
            warn(format!(
                "note: this runs on your {name}, which is Python {version}. The page and the marker use \
                 Python {PYTHON_VERSION}, so results can differ. Add --sandbox to run it exactly as they do."
            ));
        }
        Some(name)
    })
}

fn version_of(name: &str) -> Option<String> {
    let output =
        Command::new(name).args(["-I", "-c", PRINT_VERSION]).stdin(Stdio::null()).output().ok()?;
    let version = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    (output.status.success() && !version.is_empty()).then_some(version)
}

/// Saves our modules and a copy of the program in a temporary folder. Returns that folder, and the
/// words of the command that plays the program. `path` is the file that the program came from.
pub fn command(python: &str, program: &Program, path: &Path) -> io::Result<(Vec<String>, TempDir)> {
    let (folder, (main, helpers)) = (tempfile::tempdir()?, program.files());
    let (copy, helper_folder) = (folder.path().join("main.txt"), folder.path().join("helpers"));
    for (name, text) in PYTHON_FILES {
        fs::write(folder.path().join(name), text)?;
    }
    fs::write(&copy, main)?;
    for helper in helpers {
        let path = helper_folder.join(helper.path);
        fs::create_dir_all(path.parent().expect("it is in a folder"))?;
        fs::write(path, helper.text)?;
    }
    let paths = [folder.path(), &copy, path, &helper_folder].map(|it| it.display().to_string());
    let words = [python, "-B", "-c", SERVE].map(String::from).into_iter().chain(paths);
    Ok((words.collect(), folder))
}
