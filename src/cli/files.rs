//! Reading and writing the files that a command is given.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::format::MAX_BYTES;
use crate::language::Lang;

pub fn read(path: impl AsRef<Path>) -> anyhow::Result<String> {
    let (path, mut text) = (path.as_ref(), String::new());
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_string(&mut text));
    let size = read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(size <= MAX_BYTES, "{}: {}", path.display(), Lang::En.too_large());
    Ok(text)
}

pub fn write(path: &Path, text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
