//! Reading the Python file that a flag names.

use std::path::Path;

use anyhow::ensure;
use itertools::Itertools;
use walkdir::WalkDir;

use crate::base::format::MAX_BYTES;
use crate::cli::files::read_bytes;
use crate::sim::program::{Program, SourceFile, imports_in, python_text};

const DEEPEST_PACKAGE: usize = 4;

pub fn read(path: &Path) -> anyhow::Result<Program> {
    let source = read_text(path)?;
    ensure!(!source.trim().is_empty(), "{} is empty", path.display());
    Ok(Program::new(&format!("{}\n", source.trim_end())))
}

fn read_text(path: &Path) -> anyhow::Result<String> {
    let text = python_text(&read_bytes(path, MAX_BYTES)?).into_owned();
    ensure!(
        !text.contains('\0'),
        "cannot read {}: it is not plain text in UTF-8. Save it as that.",
        path.display()
    );
    Ok(text)
}

/// Reads a program together with the files beside it that it imports, as the marker would.
pub fn read_with_helpers(path: &Path) -> anyhow::Result<Program> {
    let (main, folder) = (read(path)?, path.parent().unwrap_or(Path::new("")));
    let modules_in = |text: &str| Vec::from_iter(imports_in(text).into_iter().map(String::from));
    let (mut wanted, mut neighbours) = (modules_in(main.source()), Vec::<SourceFile>::new());
    while let Some(module) = wanted.pop() {
        let package = WalkDir::new(folder.join(&module)).max_depth(DEEPEST_PACKAGE);
        let files = package.into_iter().flatten().map(walkdir::DirEntry::into_path);
        for file in files.chain([folder.join(format!("{module}.py"))]) {
            let path =
                file.strip_prefix(folder)?.iter().map(|step| step.to_string_lossy()).join("/");
            if path.ends_with(".py")
                && file.is_file()
                && neighbours.iter().all(|it| it.path != path)
            {
                let text = read_text(&file)?;
                wanted.extend(modules_in(&text));
                neighbours.push(SourceFile { path, text });
            }
        }
    }
    Ok(Program::with_helpers(main.source(), &neighbours))
}
