//! Each layer of `src/` imports only from those before it, and neither game from the other.

use std::collections::{BTreeMap, BTreeSet};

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

#[test]
fn the_rules_the_agents_and_the_scenes_know_nothing_of_their_screens() {
    for folder in ["snake/rules", "snake/agents", "snake/scene", "hex/rules", "hex/agents"] {
        expect_no(r"\b(screen|editor)::", &format!("games/{folder}"));
    }
}

#[test]
fn the_interface_knows_no_course_and_no_games_own_tab() {
    for folder in ["base", "ui"] {
        expect_no(r#"(?i)belief|"\.toml"|outlook|www/course/"#, folder);
    }
}

#[test]
fn no_tools_import_each_other_in_a_circle() {
    let import = Regex::new(r"tools::(\w+)|super::super::(\w+)").unwrap();
    let of_sibling = Regex::new(r"super::(\w+)").unwrap();
    let mut needs: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (path, text) in sources("tools") {
        let steps = Vec::from_iter(path.split(['/', '\\', '.']));
        let pattern = if steps[3] == "mod" { vec![&import, &of_sibling] } else { vec![&import] };
        let names = pattern
            .into_iter()
            .flat_map(|it| it.captures_iter(&text))
            .map(|it| it.extract::<1>().1[0].to_owned());
        needs.entry(steps[2].into()).or_default().extend(names.filter(|name| name != steps[2]));
    }
    assert!(needs["marking"].contains("tournament") && needs["tournament"].contains("class"));
    // Takes away, one at a time, a tool that needs none of those that are left.
    while let Some(free) =
        needs.keys().find(|&it| !needs[it].iter().any(|it| needs.contains_key(it))).cloned()
    {
        needs.remove(&free);
    }
    assert_eq!(needs, BTreeMap::new());
}

#[test]
fn no_trait_has_more_than_20_methods() {
    let definition = Regex::new(r"(?ms)^(?:pub\S* )?trait (\w+)[^\n]*\{\n(.*?)^\}").unwrap();
    let mut sizes = BTreeMap::new();
    for (_, text) in sources("") {
        for (_, [name, body]) in definition.captures_iter(&text).map(|it| it.extract()) {
            sizes.insert(
                name.to_owned(),
                body.lines().filter(|line| line.starts_with("    fn ")).count(),
            );
        }
    }
    assert!(sizes["Screen"] > 5 && sizes.values().all(|&methods| methods <= 20), "{sizes:?}");
}
