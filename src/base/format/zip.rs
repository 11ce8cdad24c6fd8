//! ZIP files. An entry is inflated only when it is read, and is never written to a disk.

use std::io::{Cursor, Read, Seek, Write};
use std::sync::{Arc, Mutex};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::base::language::{Phrase, Worded};
use crate::phrase;

const MOST_ENTRIES: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Damaged,
    TooLarge,
    TooManyEntries,
    /// Two entries have the same path, so only one of them could be read.
    SamePaths,
    /// The entry is encrypted, or is compressed by a rare method.
    Locked,
}

/// A file that is yet to be read, in a ZIP or anywhere else.
#[derive(Clone)]
pub struct LazyFile {
    /// The path has `/` between its folders.
    pub path: String,
    /// Reads the file, unless it has more than the given number of bytes.
    pub read: Arc<dyn Fn(usize) -> Result<Vec<u8>, ReadError> + Send + Sync>,
}

impl LazyFile {
    pub fn in_memory(path: String, bytes: Arc<[u8]>) -> Self {
        let read = move |most| {
            if bytes.len() > most { Err(ReadError::TooLarge) } else { Ok(bytes.to_vec()) }
        };
        Self { path, read: Arc::new(read) }
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Lists the files in a ZIP, which may be on a disk or in memory.
pub fn entries(source: impl Read + Seek + Send + 'static) -> Result<Vec<LazyFile>, ReadError> {
    let archive = ZipArchive::new(source)?;
    if archive.len() > MOST_ENTRIES {
        return Err(ReadError::TooManyEntries);
    }
    if archive.has_duplicate_names() {
        return Err(ReadError::SamePaths);
    }
    let paths: Vec<String> = archive
        .file_names()
        .map(|name| Ok(name?.replace('\\', "/")))
        .collect::<Result<_, ZipError>>()?;
    let archive = Arc::new(Mutex::new(archive));
    let mut files = Vec::new();
    for (index, path) in paths.into_iter().enumerate().filter(|(_, path)| !path.ends_with('/')) {
        let archive = archive.clone();
        let read = move |most| {
            let mut archive = archive.lock().expect("no reader panics");
            read_at_most(archive.by_index(index)?, most)
        };
        files.push(LazyFile { path, read: Arc::new(read) });
    }
    Ok(files)
}

/// Stops reading past the limit, whatever size the file claims to have.
pub fn read_at_most(file: impl Read, most_bytes: usize) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    file.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(|_| ReadError::Damaged)?;
    if bytes.len() > most_bytes { Err(ReadError::TooLarge) } else { Ok(bytes) }
}

/// Makes a ZIP. Each file has its name, its Unix permissions and its bytes, and no two share a name.
pub fn write(files: &[(String, u32, Vec<u8>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, permissions, bytes) in files {
        // Only programs are this large, and platforms limit the size of an upload.
        let options = match bytes.len() > 1 << 20 {
            true => SimpleFileOptions::default().compression_level(Some(1)),
            false => SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        };
        archive.start_file(name, options.unix_permissions(*permissions)).expect("the names differ");
        archive.write_all(bytes).expect("memory takes any file");
    }
    archive.finish().expect("memory takes any file").into_inner()
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(_)
            | ZipError::CompressionMethodNotSupported(_)
            | ZipError::InvalidPassword => Self::Locked,
            _ => Self::Damaged,
        }
    }
}

impl Worded for ReadError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Damaged => phrase!("file-unreadable"),
            Self::TooLarge => phrase!("file-too-large"),
            Self::TooManyEntries => phrase!("zip-too-many", most = MOST_ENTRIES),
            Self::SamePaths => phrase!("zip-same-paths"),
            Self::Locked => phrase!("zip-locked"),
        }
    }
}
