//! ZIP files. An entry is inflated only when it is read, and is never written to a disk.

use std::io::{Read, Write};
use std::sync::Arc;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
    ZipArchiveWriter, ZipLocator,
};

use crate::base::language::{Phrase, Worded};
use crate::phrase;

const MOST_ENTRIES: usize = 50_000;

pub type Source = Arc<dyn ReaderAt + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Damaged,
    TooLarge,
    TooManyEntries,
    /// Encrypted, or packed by a rare method.
    Locked,
}

/// A file that is yet to be read, in a ZIP or anywhere else.
#[derive(Clone)]
pub struct LazyFile {
    /// With `/` between its folders.
    pub path: String,
    /// It is given the most bytes that it may return.
    pub read: Arc<dyn Fn(usize) -> Result<Vec<u8>, ReadError> + Send + Sync>,
}

impl LazyFile {
    pub fn in_memory(path: String, bytes: Arc<Vec<u8>>) -> Self {
        let read = move |most| {
            if bytes.len() > most { Err(ReadError::TooLarge) } else { Ok(bytes.to_vec()) }
        };
        Self { path, read: Arc::new(read) }
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn entries(source: Source, length: u64) -> Result<Vec<LazyFile>, ReadError> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipLocator::new().locate_in_reader(source, &mut buffer, length);
    let archive = Arc::new(archive.map_err(|_| ReadError::Damaged)?);
    let (mut records, mut files) = (archive.entries(&mut buffer), Vec::new());
    while let Some(record) = records.next_entry().map_err(|_| ReadError::Damaged)? {
        if files.len() == MOST_ENTRIES {
            return Err(ReadError::TooManyEntries);
        }
        let path = String::from_utf8_lossy(record.file_path().as_bytes()).replace('\\', "/");
        let method = Some(record.compression_method()).filter(|_| !record.flags().is_encrypted());
        let (archive, place) = (archive.clone(), record.wayfinder());
        let read = Arc::new(move |most| inflate(&archive, place, method, most));
        files.extend((!path.ends_with('/')).then(|| LazyFile { path, read }));
    }
    Ok(files)
}

/// The size that an entry claims for itself is not believed.
fn inflate(
    archive: &ZipArchive<Source>,
    place: ZipArchiveEntryWayfinder,
    method: Option<CompressionMethod>,
    most: usize,
) -> Result<Vec<u8>, ReadError> {
    let (entry, mut packed) =
        (archive.get_entry(place).map_err(|_| ReadError::Damaged)?, Vec::new());
    entry
        .reader()
        .take(most as u64 + 1)
        .read_to_end(&mut packed)
        .map_err(|_| ReadError::Damaged)?;
    match method {
        _ if packed.len() > most => Err(ReadError::TooLarge),
        Some(CompressionMethod::STORE) => Ok(packed),
        Some(CompressionMethod::DEFLATE) => {
            decompress_to_vec_with_limit(&packed, most).map_err(|error| {
                if error.status == TINFLStatus::HasMoreOutput {
                    ReadError::TooLarge
                } else {
                    ReadError::Damaged
                }
            })
        }
        _ => Err(ReadError::Locked),
    }
}

/// Each file has its name, its Unix permissions and its bytes.
pub fn write(files: &[(String, u32, Vec<u8>)]) -> Vec<u8> {
    let write = || {
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (name, permissions, bytes) in files {
            let (mut entry, config) =
                archive.new_file(name).unix_permissions(*permissions).start()?;
            let mut writer = config.wrap(&mut entry);
            writer.write_all(bytes)?;
            let (_, descriptor) = writer.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish()
    };
    write().expect("memory takes any file")
}

impl Worded for ReadError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Damaged => phrase!("file-unreadable"),
            Self::TooLarge => phrase!("file-too-large"),
            Self::TooManyEntries => phrase!("zip-too-many", most = MOST_ENTRIES),
            Self::Locked => phrase!("zip-locked"),
        }
    }
}
