//! Each layer of `src/` imports only from those before it, and neither game from the other.

use regex::Regex;

const LAYERS: [&str; 8] = ["base", "ai", "sim", "received", "ui", "cli", "games", "tools"];

/// Each file of a folder of `src/`, with its text.
pub fn sources(folder: &str) -> Vec<(String, String)> {
    let files = walkdir::WalkDir::new(format!("src/{folder}")).into_iter().map(Result::unwrap);
    let files = files
        .filter(|file| file.file_type().is_file())
        .map(|file| file.path().display().to_string());
    files.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn expect_no(pattern: &str, folder: &str) {
    let pattern = Regex::new(pattern).unwrap();
    for (path, text) in sources(folder) {
        assert_eq!(pattern.find(&text).map(|it| it.as_str()), None, "{path}");
    }
}

#[test]
fn imports_go_one_way() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let later = [&LAYERS[place + 1..], &["registry", "web"]].concat().join("|");
        expect_no(&format!(r"crate::({later})\b"), layer);
    }
    expect_no("games::hex", "games/snake");
    expect_no("games::snake", "games/hex");
}

#[test]
fn the_shell_the_timeline_and_the_command_line_name_no_game() {
    for folder in ["base/settings/mod.rs", "sim", "ui", "cli", "web"] {
        expect_no(r#"(?i)\bsnake|"hex"|games::"#, folder);
    }
}
