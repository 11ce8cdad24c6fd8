//! The project can be built from a checkout on any system.

use std::process::Command;

use crate::common::Scratch;

#[test]
fn git_for_windows_leaves_the_line_ends_of_scripts_alone() {
    let folder = Scratch::new();
    let script = include_str!("../../dev");
    folder.write(".gitattributes", include_str!("../../.gitattributes"));
    folder.write("dev", script);
    for command in ["init -q", "add .", "checkout-index --all --prefix=copy/"] {
        let git = Command::new("git")
            .args(["-c", "core.autocrlf=true"])
            .args(command.split(' '))
            .current_dir(folder.path(""))
            .output();
        assert!(git.unwrap().status.success(), "{command}");
    }
    assert!(std::fs::read_to_string(folder.path("copy/dev")).unwrap() == script);
}
