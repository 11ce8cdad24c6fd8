//! Makes `dist/python/`, which the page and the command line both run programs with.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, anyhow};

use vivarium::base::language::Lang;
use vivarium::cli::programs::deno::{Deno, find_deno};
use vivarium::sim::program::sandbox::{
    FILES, INTERPRETER_FILE, LIBRARY_FILE, MEMORY_FILE, SCRIPT_FILE,
};

use crate::metering::metered;
use crate::{as_element, as_expression};

const NOTICE: &str = "Python is Pyodide, under the Mozilla Public License 2.0, with CPython under the Python \
    Software Foundation License. Their source is at https://github.com/pyodide/pyodide. Vivarium's \
    src/bin/package/metering.rs has rewritten the compiled program so that it counts its steps.\n";
const STARTING_SECONDS: f64 = 600.0;

/// Fills `python/`, and returns the same files as HTML. Returns `None` if `./dev` has not supplied
/// Pyodide, which it does only for a game that is served and not published.
pub fn add(dist: &Path) -> anyhow::Result<Option<String>> {
    let script = sandbox_script(dist)?;
    let Some(pyodide) = env::var_os("VIVARIUM_PYODIDE").map(PathBuf::from) else {
        println!("This build has no Python in it.");
        return Ok(None);
    };
    let read = |name| fs::read(pyodide.join(name)).with_context(|| format!("Pyodide's {name}"));
    let (interpreter, library) = (metered(&read("pyodide.asm.wasm")?)?, read("python_stdlib.zip")?);
    let folder = dist.join("python");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("NOTICE.txt"), NOTICE)?;
    fs::write(folder.join(SCRIPT_FILE), script)?;
    fs::write(folder.join(INTERPRETER_FILE), interpreter)?;
    fs::write(folder.join(LIBRARY_FILE), library)?;
    // A sandbox that is given no memory starts Python, and answers with the memory that results.
    fs::write(folder.join(MEMORY_FILE), [])?;
    let memory = find_deno()
        .and_then(|deno| Deno::start(&deno, &folder)?.receive(STARTING_SECONDS))
        .map_err(|failure| anyhow!("{}\n{}", Lang::En.say(&failure), failure.output))?;
    fs::write(folder.join(MEMORY_FILE), memory)?;

    let element = |name| {
        anyhow::Ok(as_element(name, "application/octet-stream", &fs::read(folder.join(name))?))
    };
    let elements: anyhow::Result<String> = FILES.into_iter().map(element).collect();
    Ok(Some(format!("<!-- {NOTICE} -->\n{}", elements?)))
}

/// Takes the sandbox's glue and wasm out of `dist/`, and makes one script of them.
fn sandbox_script(dist: &Path) -> anyhow::Result<String> {
    let take = |name: &'static str| {
        let bytes = fs::read(dist.join(name)).context(name)?;
        fs::remove_file(dist.join(name)).context(name)?;
        anyhow::Ok(bytes)
    };
    let glue = String::from_utf8(take("vivarium-sandbox.js")?)?;
    let wasm = as_expression(&take("vivarium-sandbox_bg.wasm")?);
    // There is no `await`, since a worker would miss a message that came while it was waiting.
    Ok(format!("{glue}\n__wbg_init({{ module_or_path: {wasm} }});\n"))
}
