//! Which of a student's Python files are programs, and which are helpers that those programs import.

use itertools::Itertools;

use super::{FoundWork, Origin};
use crate::sim::WorkKind;
use crate::sim::program::{Program, SourceFile, entry_points_in, imported_among};

/// Makes a work of each program among the files of one folder or ZIP, with its helpers inside it.
/// A file that only uses a program, as a student's own tests do, makes none.
///
/// Several files have the same path if a student has handed one in again. The folder is then read as
/// it stood each time, so that a changed helper gives a second version of the programs that import it.
pub fn programs_among(files: &[SourceFile]) -> Vec<FoundWork> {
    let versions_of = |path: &String| {
        files.iter().filter(|it| it.path == *path).dedup_by(|a, b| a.text == b.text).collect_vec()
    };
    let histories = files.iter().map(|file| &file.path).unique().map(versions_of).collect_vec();
    let folder_at = |time: usize| {
        Vec::from_iter(
            histories.iter().map(|versions| versions[time.min(versions.len() - 1)].clone()),
        )
    };
    let times = histories.iter().map(Vec::len).max().unwrap_or(0);
    let works = (0..times).flat_map(|time| programs_in_folder(&folder_at(time)));
    works.unique_by(|work| (work.file.clone(), work.text.clone())).collect()
}

fn programs_in_folder(files: &[SourceFile]) -> Vec<FoundWork> {
    let (programs, imports): (Vec<_>, Vec<_>) =
        files.iter().map(|file| linked(file, files)).unzip();
    let has_entry = Vec::from_iter(files.iter().map(has_entry_point));
    let mut works = Vec::new();
    for (place, (file, program)) in files.iter().zip(programs).enumerate() {
        let importers = Vec::from_iter((0..files.len()).filter(|&it| imports[it].contains(&place)));
        if !has_entry[place] && !importers.is_empty() {
            continue;
        }
        if !has_entry[place] && imports[place].iter().any(|&it| has_entry[it]) {
            continue;
        }
        // Of two programs that import each other, neither is the helper.
        let is_imported = importers.iter().any(|it| has_entry[*it] && !imports[place].contains(it));
        let is_helper = is_imported || (!has_entry[place] && has_entry.contains(&true));
        let (origin, text) = (Origin::Bare(WorkKind::Python), program.source());
        works.push(FoundWork { is_helper, ..FoundWork::new(origin, &file.path, text) });
    }
    works
}

/// Returns the program that has this main file, and the places among `files` of its helpers.
fn linked(file: &SourceFile, files: &[SourceFile]) -> (Program, Vec<usize>) {
    let (places, neighbours) = neighbours_of(file, files);
    let helpers = imported_among(&file.text, &neighbours);
    let used = places.into_iter().zip(&neighbours).filter(|(_, it)| helpers.contains(it));
    (Program::with_helpers(&file.text, &neighbours), used.map(|(place, _)| place).collect())
}

fn has_entry_point(file: &SourceFile) -> bool {
    !entry_points_in(&file.text).is_empty()
}

/// Lists the other files in or below a file's folder: the place of each among `files`, and the file
/// under the path by which it would be imported.
fn neighbours_of(file: &SourceFile, files: &[SourceFile]) -> (Vec<usize>, Vec<SourceFile>) {
    let folder = &file.path[..file.path.rfind('/').map_or(0, |slash| slash + 1)];
    let neighbour = |(place, other): (usize, &SourceFile)| {
        let path = other.path.strip_prefix(folder).filter(|_| other.path != file.path)?;
        let plain = original_name(path);
        let is_taken =
            plain != path && files.iter().any(|it| it.path == format!("{folder}{plain}"));
        (!is_taken).then(|| (place, SourceFile { path: plain, text: other.text.clone() }))
    };
    files.iter().enumerate().filter_map(neighbour).unzip()
}

/// A platform or a browser renames a second upload of `util.py` to `util-1.py` or `util (1).py`, and
/// a mail program may add `.txt`.
fn original_name(path: &str) -> String {
    let stem = path.split('.').next().unwrap_or(path);
    let without_number = stem.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == ')');
    let original = without_number.strip_suffix('-').or(without_number.strip_suffix(" ("));
    format!("{}.py", original.unwrap_or(stem))
}
