//! Tests against outside data and referees, in the folder that `VIVARIUM_SHARED` names.
//! Without it, or without clingo for those that need that, they are listed as ignored.

#[path = "../common/mod.rs"]
mod common;
mod hex;
mod logic;
mod moodle;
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
    let has_clingo = Command::new("clingo").arg("--version").output().is_ok();
    if !has_clingo {
        eprintln!("skipped: clingo is not on the PATH");
    }
    let trial = |&(name, test): &Test, can_run: bool| {
        let shared = Shared(folder.clone().unwrap_or_default());
        let run = move || {
            test(&shared);
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(!can_run)
    };
    let with_data = [snake::TESTS, hex::TESTS, search::TESTS, trees::TESTS, moodle::TESTS].concat();
    let with_clingo = logic::TESTS.iter().map(|test| trial(test, has_clingo));
    let trials =
        with_data.iter().map(|test| trial(test, folder.is_some())).chain(with_clingo).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
