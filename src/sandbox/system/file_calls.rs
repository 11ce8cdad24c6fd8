//! The system calls on files, with the layouts and constants of Emscripten's C library.

use super::calls::Arguments;
use super::files::{Entry, OpenFile};
use super::{Errno, Files, Machine, Memory, System};

const CREATE: u32 = 0o100;
const EXCLUSIVE: u32 = 0o200;
const TRUNCATE: u32 = 0o1000;
const APPEND: u32 = 0o2000;
const ONLY_DIRECTORY: u32 = 0o200_000;
/// The descriptor that stands for the current directory.
const CURRENT: u32 = -100_i32 as u32;
const DIRENT_BYTES: usize = 280;
const MOST_BUFFERS: u32 = 16;

/// Carries out one of WASI's calls, whose names start with `fd_`.
pub fn on_descriptor(
    name: &str,
    arguments: Arguments,
    system: &mut System,
    machine: &Machine,
) -> Result<(), Errno> {
    let ([descriptor, b, c, d, e], memory) = (arguments.map(|it| it as u32), &machine.memory);
    let OpenFile { entry, position, flags, .. } = *system.files.opened(descriptor)?;
    let length = system.files.content(entry).len();
    // A read or a write names a list of buffers, each as its address and its length.
    let buffers = || memory.read_words(b, 2 * c.min(MOST_BUFFERS));
    let (count, new_position) = match name {
        "close" => return system.files.close(descriptor),
        "sync" => return Ok(()),
        "fdstat_get" => return memory.write_words(b, &[0; 6]),
        "pread" => {
            let count = read(system, memory, entry, d as usize, &buffers()?)?;
            machine.charge(count);
            return memory.write_words(e, &[count as u32]);
        }
        "read" => {
            let count = read(system, memory, entry, position, &buffers()?)?;
            (count, position + count)
        }
        "write" => {
            let start = if flags & APPEND == 0 { position } else { length };
            let count = write(system, memory, entry, start, &buffers()?)?;
            (count, start.wrapping_add(count))
        }
        "seek" if matches!(entry, Entry::Log) => return Err(Errno::NotSeekable),
        "seek" => {
            let origin = *[0, position, length].get(c as usize).ok_or(Errno::Invalid)?;
            let target = arguments[1].saturating_add(origin as i64);
            let target = i32::try_from(target).ok().filter(|&it| it >= 0).ok_or(Errno::Invalid)?;
            system.files.opened(descriptor)?.position = target as usize;
            return memory.write_words(d, &[target as u32, 0]);
        }
        _ => return Err(Errno::NotSupported),
    };
    machine.charge(count);
    system.files.opened(descriptor)?.position = new_position;
    memory.write_words(d, &[count as u32])
}

fn read(
    system: &System,
    memory: &Memory,
    entry: Entry,
    start: usize,
    buffers: &[u32],
) -> Result<usize, Errno> {
    let successors;
    let mut rest = match (entry, &system.board) {
        (Entry::Directory, _) => return Err(Errno::IsDirectory),
        (Entry::Board, Some(board)) => {
            successors = board.borrow_mut().expand(start).ok_or(Errno::Invalid)?;
            &successors[..]
        }
        _ => system.files.content(entry).get(start..).unwrap_or_default(),
    };
    let available = rest.len();
    for &[address, length] in buffers.as_chunks().0 {
        let (part, after) = rest.split_at(rest.len().min(length as usize));
        memory.write(address, part)?;
        rest = after;
    }
    Ok(available - rest.len())
}

fn write(
    system: &mut System,
    memory: &Memory,
    entry: Entry,
    start: usize,
    buffers: &[u32],
) -> Result<usize, Errno> {
    // A caller writes the rest with another call.
    const MOST_BYTES_AT_ONCE: u32 = 1 << 20;
    let mut bytes = Vec::new();
    for &[address, length] in buffers.as_chunks().0 {
        bytes.extend(memory.read(address, length.min(MOST_BYTES_AT_ONCE - bytes.len() as u32))?);
    }
    match entry {
        Entry::Log => system.add_to_log(&bytes),
        Entry::Nothing => {}
        Entry::Directory | Entry::Board => return Err(Errno::BadDescriptor),
        Entry::File(_) => {
            let end = start + bytes.len();
            let length = end.max(system.files.content(entry).len());
            system.files.resize(entry, length)?[start..end].copy_from_slice(&bytes);
        }
    }
    Ok(bytes.len())
}

/// Carries out one of Emscripten's own calls, whose names start with `__syscall_`.
pub fn on_path(
    name: &str,
    arguments: Arguments,
    files: &mut Files,
    memory: &Memory,
) -> Result<i32, Errno> {
    let [a, b, c, d, _] = arguments.map(|it| it as u32);
    let path_at = |files: &Files, directory, address| match memory.read_path(address)? {
        path if path.is_empty() => Err(Errno::NoEntry),
        path => Ok(files.resolve(directory, &path)),
    };
    let path = match name {
        "stat64" | "lstat64" | "chdir" | "rmdir" | "chmod" => path_at(files, CURRENT, a)?,
        _ if name.ends_with("at") => path_at(files, a, b)?,
        _ => String::new(),
    };
    match name {
        "openat" => return open(files, path, c),
        "getdents64" => return list(files, memory, a, b, c),
        "getcwd" => {
            let text = format!("{}\0", files.current_directory);
            let fitting = text.get(..text.len()).filter(|it| it.len() <= b as usize);
            memory.write(a, fitting.ok_or(Errno::Invalid)?.as_bytes())?;
            return Ok(text.len() as i32);
        }
        "dup" => return duplicate(files, a, 0),
        "fcntl64" => {
            return match b {
                0 | 1030 => duplicate(files, a, memory.read_words(c, 1)?[0]),
                3 => Ok(files.opened(a)?.flags as i32),
                _ => files.opened(a).map(|_| 0),
            };
        }
        "stat64" | "lstat64" => describe(files, memory, files.entry(&path)?, b)?,
        "newfstatat" => describe(files, memory, files.entry(&path)?, c)?,
        "fstat64" => {
            let entry = files.opened(a)?.entry;
            describe(files, memory, entry, b)?
        }
        "ftruncate64" => {
            let entry = files.opened(a)?.entry;
            _ = files.resize(entry, b as usize)?
        }
        "faccessat" | "chmod" | "utimensat" => _ = files.entry(&path)?,
        "readlinkat" => return files.entry(&path).and(Err(Errno::Invalid)),
        "mkdirat" if files.entry(&path).is_ok() => return Err(Errno::Exists),
        "mkdirat" => files.link(&path, Entry::Directory)?,
        "unlinkat" | "rmdir" => _ = files.unlink(&path)?,
        "renameat" => {
            let new_path = path_at(files, c, d)?;
            let entry = files.unlink(&path)?;
            files.link(&new_path, entry).inspect_err(|_| _ = files.link(&path, entry))?
        }
        "chdir" if files.entry(&path)? != Entry::Directory => return Err(Errno::NotDirectory),
        "chdir" => files.current_directory = path,
        "ioctl" => return Err(Errno::NotTerminal),
        "getuid32_js" | "umask_js" | "fdatasync" => {}
        _ => return Err(Errno::NotSupported),
    }
    Ok(0)
}

fn open(files: &mut Files, path: String, flags: u32) -> Result<i32, Errno> {
    let has = |flag| flags & flag == flag;
    let entry = match files.entry(&path) {
        Ok(_) if has(CREATE | EXCLUSIVE) => return Err(Errno::Exists),
        Err(_) if has(CREATE) => files.create(&path)?,
        found => found?,
    };
    let is_written = flags & 0b11 != 0;
    match entry {
        Entry::Directory if is_written => return Err(Errno::IsDirectory),
        Entry::File(_) if has(ONLY_DIRECTORY) => return Err(Errno::NotDirectory),
        Entry::File(_) if has(TRUNCATE) => _ = files.resize(entry, 0)?,
        _ => {}
    }
    Ok(files.add_descriptor(OpenFile { path, entry, position: 0, flags }, 0)? as i32)
}

fn duplicate(files: &mut Files, descriptor: u32, least: u32) -> Result<i32, Errno> {
    let file = files.opened(descriptor)?.clone();
    Ok(files.add_descriptor(file, least)? as i32)
}

/// Returns an entry's type, as it stands in the top bits of its mode.
fn type_of(entry: Entry) -> u32 {
    match entry {
        Entry::File(_) => 8,
        Entry::Directory => 4,
        Entry::Nothing | Entry::Log | Entry::Board => 2,
    }
}

/// Writes a `struct stat`. Every time in it is zero.
fn describe(files: &Files, memory: &Memory, entry: Entry, address: u32) -> Result<(), Errno> {
    let mut words = [0; 24];
    let [_, mode, links, _, _, _, size, _, block_size, .., inode, _] = &mut words;
    (*mode, *links, *block_size) = (type_of(entry) << 12 | 0o777, 1, 4096);
    *size = files.content(entry).len() as u32;
    *inode = if let Entry::File(place) = entry { 2 + place as u32 } else { 1 };
    memory.write_words(address, &words)
}

/// Writes a `struct dirent` for each of a directory's next names, as far as there is room.
fn list(
    files: &mut Files,
    memory: &Memory,
    descriptor: u32,
    address: u32,
    room: u32,
) -> Result<i32, Errno> {
    let OpenFile { path, position, .. } = files.opened(descriptor)?.clone();
    let mut bytes = Vec::new();
    for (name, entry) in
        files.names_in(&path).into_iter().skip(position).take(room as usize / DIRENT_BYTES)
    {
        // An inode that is not zero, an offset, the record's length, and the type.
        let mut record = [1_u64.to_le_bytes(), [0; 8]].concat();
        record.extend((DIRENT_BYTES as u16).to_le_bytes());
        record.push(type_of(entry) as u8);
        record.extend(name.bytes().take(255));
        record.resize(DIRENT_BYTES, 0);
        bytes.extend(record);
    }
    memory.write(address, &bytes)?;
    files.opened(descriptor)?.position += bytes.len() / DIRENT_BYTES;
    Ok(bytes.len() as i32)
}
