//! The text of a Python program, which may hold the files that its main file imports.
//!
//! A program stays one text, so that it fits in a link, a replay and the editor. Each helper file
//! follows the main one, under a line such as `# vivarium-file: util.py`.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use crate::base::format::with_plain_lines;
use crate::base::language::Phrase;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::phrase;
use crate::sim::keys::PROGRAM;

pub const MOST_SOURCE_BYTES: usize = 100_000;
const FILE_HEADING: &str = "# vivarium-file: ";
/// The functions through which a program is called.
const ENTRY_POINTS: [&str; 7] =
    ["act", "search", "heuristic", "game_search", "value_sweep", "q_update", "move_features"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program(Arc<str>);

/// A Python file. Its path starts from the folder of the main file, and has `/` between its parts.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    pub path: String,
    pub text: String,
}

impl SourceFile {
    /// Splits a program's text into its files. The main one comes first, and has an empty path.
    pub fn split(source: &str) -> Vec<Self> {
        let mut files = vec![("", Vec::new())];
        for line in source.split('\n') {
            match path_in_heading(line) {
                Some(path) => files.push((path, Vec::new())),
                None => files.last_mut().expect("there is a main file").1.push(line),
            }
        }
        files
            .into_iter()
            .map(|(path, lines)| Self { path: path.into(), text: lines.join("\n") })
            .collect()
    }

    /// Makes one text of a program's files, which [`Self::split`] gives back exactly.
    pub fn join(files: &[Self]) -> String {
        let with_heading = |Self { path, text }: &Self| match &path[..] {
            "" => text.clone(),
            _ => format!("\n{FILE_HEADING}{path}\n{text}"),
        };
        files.iter().map(with_heading).collect()
    }
}

impl Program {
    /// Makes a program from its source.
    /// Line endings are made uniform, so the editor used does not matter.
    pub fn new(source: &str) -> Self {
        Self(with_plain_lines(source).into())
    }

    /// Makes a program from its main file, and those of its neighbours that it imports, directly or
    /// through each other.
    pub fn with_helpers(main: &str, neighbours: &[SourceFile]) -> Self {
        let mut source = main.to_owned();
        for helper in imported_among(main, neighbours) {
            source =
                format!("{}\n\n{FILE_HEADING}{}\n{}", source.trim_end(), helper.path, helper.text);
        }
        Self::new(&source)
    }

    pub fn asked_for(settings: &Settings, key: Key) -> Result<Option<Self>, SettingError> {
        match settings.file(key)? {
            Some(source) if source.len() > MOST_SOURCE_BYTES => {
                Err(settings.refuse(key, Allowed::File(too_long())))
            }
            source => Ok(source.map(|source| Self::new(&source))),
        }
    }

    /// Makes the setting `program`.
    pub fn setting(&self) -> Settings {
        Settings::default().with_exact_file(PROGRAM, &self.0)
    }

    /// Says whether the program has a function of this name, such as `act`.
    pub fn defines(&self, function: &str) -> bool {
        self.0.contains(&format!("def {function}"))
    }

    pub fn source(&self) -> &str {
        &self.0
    }

    /// Returns the text of the main file and the helper files, ready to be saved in UTF-8.
    pub fn files(&self) -> (String, Vec<SourceFile>) {
        let mut files = SourceFile::split(&self.0);
        files.iter_mut().for_each(|file| file.text = ready_to_save(&file.text));
        (files.remove(0).text, files)
    }
}

/// Says why a source of more than [`MOST_SOURCE_BYTES`] is refused.
pub fn too_long() -> Phrase {
    phrase!("program-too-long", most = MOST_SOURCE_BYTES / 1000)
}

/// Returns the path of the helper file that starts after this line, if the line is a heading.
fn path_in_heading(line: &str) -> Option<&str> {
    line.trim_end().strip_prefix(FILE_HEADING).filter(|path| is_module_path(path))
}

/// Says whether `import` could name this file. Such a path cannot lead out of its folder.
pub fn is_module_path(path: &str) -> bool {
    path.strip_suffix(".py").is_some_and(|path| path.split('/').all(is_name))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_of_a_name)
}

/// Says whether a Python name can hold this character.
pub fn is_of_a_name(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_'
}

/// Lists the functions that we call, if a line at the top level defines, assigns or imports them.
pub fn entry_points_in(text: &str) -> Vec<&'static str> {
    let gives = |line: &str, entry_point: &str| {
        let words = line.split(|sign| !is_of_a_name(sign));
        match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
            _ if line.starts_with(char::is_whitespace) || line.starts_with(['#', '"', '\'']) => {
                false
            }
            ["from", _, ref rest @ ..] => rest.contains(&entry_point),
            ["def", name, ..] => name == entry_point,
            // A line such as `search(problem)` only calls it.
            [name, ..] => name == entry_point && !line[name.len()..].trim_start().starts_with('('),
            [] => false,
        }
    };
    ENTRY_POINTS.into_iter().filter(|name| text.lines().any(|line| gives(line, name))).collect()
}

/// Lists the neighbours that `main` imports, directly or through each other, in the order of their
/// paths. A package is taken whole.
pub fn imported_among<'a>(main: &str, neighbours: &'a [SourceFile]) -> Vec<&'a SourceFile> {
    let mut unused = Vec::from_iter(neighbours.iter().filter(|it| is_module_path(&it.path)));
    let (mut wanted, mut used) = (imports_in(main), Vec::new());
    while let Some(module) = wanted.pop() {
        let is_it = |file: &mut &SourceFile| file.path.split(['/', '.']).next() == Some(module);
        for file in unused.extract_if(.., is_it) {
            wanted.extend(imports_in(&file.text));
            used.push(file);
        }
    }
    used.sort_by_key(|file| &file.path);
    used
}

/// Lists the modules that a text's import statements name, such as `a.b` and `c` for `import a.b, c as d`.
pub fn full_imports_in(text: &str) -> Vec<&str> {
    let mut modules = Vec::new();
    for statement in text.lines().flat_map(|line| line.split('#').take(1)) {
        for statement in statement.split([';', ':']) {
            let names = match statement.trim().split_once(char::is_whitespace) {
                Some(("import", names)) => names,
                Some(("from", rest)) => rest.split(',').next().unwrap_or_default(),
                _ => continue,
            };
            modules.extend(names.split(',').filter_map(|name| name.split_whitespace().next()));
        }
    }
    modules
}

/// Lists the first part of each imported name, which may be a file or a folder beside the program.
pub fn imports_in(text: &str) -> Vec<&str> {
    let firsts = full_imports_in(text).into_iter().filter_map(|name| name.split('.').next());
    // A student may keep a copy of our module for their editor, but the real one is always used.
    firsts.filter(|&name| is_name(name) && name != "vivarium").collect()
}

/// Decodes a Python file. One that is not in UTF-8 names its encoding in a coding line.
pub fn python_text(bytes: &[u8]) -> Cow<'_, str> {
    let rough = String::from_utf8_lossy(bytes);
    let label = coding_in(&rough).filter(|_| matches!(rough, Cow::Owned(_)));
    // Python writes `latin-1` and `iso_8859_15` for the web's `latin1` and `iso-8859-15`.
    let label =
        label.map(|it| rough[it].replace('_', "-").to_lowercase().replace("latin-", "latin"));
    label.and_then(|it| Encoding::for_label(it.as_bytes())).unwrap_or(UTF_8).decode(bytes).0
}

/// Finds the encoding's name in a line such as `# -*- coding: cp1252 -*-`, among the first two.
fn coding_in(text: &str) -> Option<Range<usize>> {
    let mut line_start = 0;
    for line in text.split_inclusive('\n').take(2) {
        if line.trim_start().starts_with('#')
            && let Some((_, rest)) = line.split_once("coding:").or(line.split_once("coding="))
        {
            let rest = rest.trim_start_matches([' ', '\t']);
            let start = line_start + line.len() - rest.len();
            let length = rest.find(|sign| !is_of_a_name(sign) && sign != '-').unwrap_or(rest.len());
            return Some(start..start + length);
        }
        line_start += line.len();
    }
    None
}

/// Editors differ in how they end a file. That must not change a single step of the program.
fn ready_to_save(text: &str) -> String {
    let mut text = format!("{}\n", text.trim_end());
    if let Some(encoding) = coding_in(&text) {
        text.replace_range(encoding, "utf-8");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(path: &str, text: &str) -> SourceFile {
        SourceFile { path: path.into(), text: text.into() }
    }

    #[test]
    fn a_program_holds_only_the_files_that_it_reaches() {
        let neighbours = [
            file("util.py", "def f():\n    from lib.grid import near\n"),
            file("unused.py", "import util\n"),
            file("lib/grid.py", "near = 1\n"),
            file("lib/__init__.py", "\n"),
            file("near.py", "x = 1\n"),
        ];
        let main = "import math, util as u  # import unused\n";
        let (text, helpers) = Program::with_helpers(main, &neighbours).files();
        assert_eq!(text, main);
        assert_eq!(helpers, [3, 2, 0].map(|place| neighbours[place].clone()));
    }

    #[test]
    fn each_file_comes_back_exactly_as_it_was_typed() {
        for (main, helper) in [("", ""), ("a", "b\n"), ("a\n\n", "\nb"), ("\n", "\n")] {
            let files = [file("", main), file("util.py", helper), file("lib/b.py", main)];
            assert_eq!(SourceFile::split(&SourceFile::join(&files)), files);
        }
    }

    #[test]
    fn a_heading_cannot_name_a_file_outside_the_folder() {
        for path in ["../a.py", "/a.py", "C:\\a.py", "a/../../b.py", "a.txt"] {
            let source = format!("x = 1\n{FILE_HEADING}{path}\ny = 2\n");
            assert_eq!(Program::new(&source).files(), (source, vec![]));
        }
    }

    #[test]
    fn a_coding_line_says_how_to_read_the_bytes() {
        for coding in ["cp1252", "latin-1", "ISO_8859_15"] {
            let line = format!("#!/usr/bin/env python\r\n# -*- coding: {coding} -*-\r\n");
            let text = format!("{line}sûr = 1\n");
            assert_eq!(python_text(&[line.as_bytes(), b"s\xfbr = 1\n"].concat()), text);
            assert_eq!(python_text(text.as_bytes()), text);
            let saved = "#!/usr/bin/env python\n# -*- coding: utf-8 -*-\nsûr = 1\n";
            assert_eq!(Program::new(&text).files().0, saved);
        }
    }
}
