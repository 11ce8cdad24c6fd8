//! A small file system in memory. Each seat has its own copy, which ends with its match.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Errno;

/// The folder of the program's files, which is also where it starts.
pub const HOME: &str = "/home";
/// How much a program may add to its files in one match.
const MOST_ADDED_BYTES: usize = 8_000_000;
const MOST_ENTRIES: usize = 1000;
const MOST_OPEN: u32 = 256;

/// What a path or a descriptor leads to.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    /// A file, by its place among the contents.
    File(usize),
    Directory,
    /// Standard input and `/dev/null`.
    Nothing,
    /// Standard output and standard error.
    Log,
    /// The board of a search.
    Board,
}

#[derive(Clone)]
pub struct OpenFile {
    pub path: String,
    pub entry: Entry,
    /// The next byte of a file, or the next name in a directory.
    pub position: usize,
    pub flags: u32,
}

#[derive(Clone)]
pub struct Files {
    entries: BTreeMap<String, Entry>,
    /// Copies of the system share each content until one of them changes it.
    contents: Vec<Rc<Vec<u8>>>,
    open: BTreeMap<u32, OpenFile>,
    pub current_directory: String,
    added_bytes: usize,
}

impl Default for Files {
    fn default() -> Self {
        let folders = ["/", "/dev", "/tmp", HOME].map(|path| (path.into(), Entry::Directory));
        let mut entries = BTreeMap::from(folders);
        entries.insert("/dev/null".into(), Entry::Nothing);
        let stream = |entry| OpenFile { path: String::new(), entry, position: 0, flags: 0 };
        Self {
            entries,
            contents: Vec::new(),
            open: (0..)
                .zip([Entry::Nothing, Entry::Log, Entry::Log, Entry::Board].map(stream))
                .collect(),
            current_directory: HOME.into(),
            added_bytes: 0,
        }
    }
}

impl Files {
    /// Adds a file, with any folders that its path needs.
    pub fn add(&mut self, path: &str, content: Vec<u8>) {
        for (end, _) in path.match_indices('/').skip(1) {
            self.entries.insert(path[..end].into(), Entry::Directory);
        }
        self.entries.insert(path.into(), Entry::File(self.contents.len()));
        self.contents.push(content.into());
    }

    pub fn content_of(&self, path: &str) -> Option<&[u8]> {
        self.entry(path).ok().map(|entry| self.content(entry))
    }

    /// Only a file has any content.
    pub fn content(&self, entry: Entry) -> &[u8] {
        if let Entry::File(place) = entry { &self.contents[place] } else { &[] }
    }

    pub fn entry(&self, path: &str) -> Result<Entry, Errno> {
        self.entries.get(path).copied().ok_or(Errno::NoEntry)
    }

    /// Makes a path absolute and plain. A relative one starts from the open directory with this
    /// descriptor, or else from the current directory.
    pub fn resolve(&self, directory: u32, path: &str) -> String {
        let start = self.open.get(&directory).map_or(&self.current_directory, |it| &it.path);
        let start = if path.starts_with('/') { "" } else { start };
        let mut steps = Vec::new();
        for step in start.split('/').chain(path.split('/')) {
            match step {
                "" | "." => {}
                ".." => _ = steps.pop(),
                name => steps.push(name),
            }
        }
        format!("/{}", steps.join("/"))
    }

    /// Lists the names in a directory, in order.
    pub fn names_in(&self, directory: &str) -> Vec<(&str, Entry)> {
        let prefix = format!("{}/", directory.trim_end_matches('/'));
        let below =
            self.entries.iter().filter_map(|(path, &it)| Some((path.strip_prefix(&prefix)?, it)));
        below.filter(|(name, _)| !name.is_empty() && !name.contains('/')).collect()
    }

    /// Puts an entry at a path, in place of any that is there.
    pub fn link(&mut self, path: &str, entry: Entry) -> Result<(), Errno> {
        match self.entry(&self.resolve(0, &format!("{path}/..")))? {
            Entry::Directory if self.entries.len() >= MOST_ENTRIES => Err(Errno::NoSpace),
            Entry::Directory => Ok(_ = self.entries.insert(path.into(), entry)),
            _ => Err(Errno::NotDirectory),
        }
    }

    pub fn create(&mut self, path: &str) -> Result<Entry, Errno> {
        let file = Entry::File(self.contents.len());
        self.add_bytes(path.len() + size_of::<Vec<u8>>())?;
        self.link(path, file)?;
        self.contents.push(Rc::default());
        Ok(file)
    }

    /// Removes a file or an empty directory. Whoever has it open can still use it.
    pub fn unlink(&mut self, path: &str) -> Result<Entry, Errno> {
        if !self.names_in(path).is_empty() {
            return Err(Errno::NotEmpty);
        }
        self.entries.remove(path).ok_or(Errno::NoEntry)
    }

    fn add_bytes(&mut self, count: usize) -> Result<(), Errno> {
        let total = self.added_bytes.saturating_add(count);
        if total > MOST_ADDED_BYTES {
            return Err(Errno::NoSpace);
        }
        self.added_bytes = total;
        Ok(())
    }

    /// Gives a file this length, and returns its content to be changed.
    pub fn resize(&mut self, entry: Entry, length: usize) -> Result<&mut [u8], Errno> {
        let Entry::File(place) = entry else { return Err(Errno::Invalid) };
        let before = self.contents[place].len();
        self.add_bytes(length.saturating_sub(before))?;
        self.added_bytes = self.added_bytes.saturating_sub(before.saturating_sub(length));
        let content = Rc::make_mut(&mut self.contents[place]);
        content.resize(length, 0);
        if length < before {
            content.shrink_to_fit();
        }
        Ok(content)
    }

    /// Gives an open file the lowest free descriptor from `least` up.
    pub fn add_descriptor(&mut self, file: OpenFile, least: u32) -> Result<u32, Errno> {
        let free = (least..MOST_OPEN).find(|it| !self.open.contains_key(it));
        free.inspect(|&it| _ = self.open.insert(it, file)).ok_or(Errno::TooManyOpen)
    }

    pub fn opened(&mut self, descriptor: u32) -> Result<&mut OpenFile, Errno> {
        self.open.get_mut(&descriptor).ok_or(Errno::BadDescriptor)
    }

    pub fn close(&mut self, descriptor: u32) -> Result<(), Errno> {
        self.open.remove(&descriptor).map(drop).ok_or(Errno::BadDescriptor)
    }
}
