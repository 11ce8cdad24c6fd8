//! Tests against outside data and referees, in the folder that `VIVARIUM_SHARED` names.
//! Without it they are listed as ignored.

#[path = "../common/mod.rs"]
mod common;
mod hex;
mod search;
mod snake;
mod trees;

use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Arguments, Trial};

type Test = (&'static str, fn(&Shared));

pub struct Shared(PathBuf);

impl Shared {
    /// The files of a folder under `data/` whose names end so.
    fn files(&self, folder: &str, ending: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.join("data").join(folder)).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path().display().to_string());
        let mut paths: Vec<String> = paths.filter(|path| path.ends_with(ending)).collect();
        paths.sort();
        assert!(!paths.is_empty(), "no {ending} in {folder}");
        paths
    }

    /// What a referee says of a file and its standard input, whatever its verdict.
    fn referee(&self, name: &str, file: impl AsRef<Path>, input: &str) -> String {
        let mut python = Command::new("python3");
        python.arg(self.0.join("referee").join(name)).arg(file.as_ref());
        let output = assert_cmd::Command::from_std(python).write_stdin(input).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap().trim().into()
    }
}

fn main() {
    let folder = std::env::var_os("VIVARIUM_SHARED").map(PathBuf::from);
    if folder.is_none() {
        eprintln!("skipped: VIVARIUM_SHARED does not name the outside data and referees");
    }
    let trial = |&(name, test): &Test| {
        let shared = Shared(folder.clone().unwrap_or_default());
        let run = move || {
            test(&shared);
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(folder.is_none())
    };
    let trials = [snake::TESTS, hex::TESTS, search::TESTS, trees::TESTS]
        .concat()
        .iter()
        .map(trial)
        .collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
