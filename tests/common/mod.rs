//! What several test programs need.

// Each program uses its own part.
#![allow(dead_code)]

pub mod answers;
pub mod class;
pub mod page;
pub mod programs;
pub mod python;
pub mod solutions;
pub mod vault;
pub mod window;

use std::process::Output;

use serde_json::Value;

/// Lists functions with their names, for a program that has no harness.
#[macro_export]
macro_rules! tests {
    ($($test:ident),+ $(,)?) => {
        pub const TESTS: &[$crate::Test] = &[$((stringify!($test), $test)),+];
    };
}

/// Runs the command line. Arguments are separated by spaces.
pub fn vivarium(arguments: &str) -> Output {
    assert_cmd::cargo::cargo_bin_cmd!("vivarium").args(arguments.split(' ')).output().unwrap()
}

/// What a command that must succeed prints.
pub fn printed(arguments: &str) -> String {
    let output = vivarium(arguments);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json_lines(arguments: &str) -> Vec<Value> {
    let lines = printed(&format!("{arguments} --json"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn json(arguments: &str) -> Value {
    json_lines(arguments).remove(0)
}

/// The message of a command that must be refused as bad input.
pub fn refusal(arguments: &str) -> String {
    let output = vivarium(arguments);
    assert_eq!(output.status.code(), Some(2), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

/// A folder that is removed when this is dropped.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}
