//! The files that operating systems, editors and other tools leave behind.

/// Not every name that starts with a dot is clutter, since a student's own name may start with one.
const NAMES: &[&str] = &[
    "__macosx",
    "__pycache__",
    ".ds_store",
    "thumbs.db",
    "desktop.ini",
    ".directory",
    ".git",
    ".gitattributes",
    ".gitignore",
    ".gitkeep",
    ".github",
    ".idea",
    ".vscode",
    ".venv",
    ".ipynb_checkpoints",
    ".mypy_cache",
    ".pytest_cache",
    ".ruff_cache",
];
/// macOS keeps a file's attributes in `._NAME`, and office programs leave the other two as locks.
const PREFIXES: &[&str] = &["._", "~$", ".~lock."];

pub fn is_clutter(path: &str) -> bool {
    let path = path.to_lowercase();
    let file_name = path.rsplit('/').next().unwrap_or_default();
    path.split('/').any(|step| NAMES.contains(&step))
        || PREFIXES.iter().any(|prefix| file_name.starts_with(prefix))
}
