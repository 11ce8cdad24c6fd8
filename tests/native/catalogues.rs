//! Every catalogue has every key that the source asks for, with the same arguments, and no other.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;

use crate::common::page::registry;
use crate::layers::sources;

/// Each key, with the arguments that its words use.
fn entries(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (entry, argument) =
        (Regex::new(r"(?m)^([\w-]+) =(.*(?:\n[ }].*)*)").unwrap(), Regex::new(r"\$\w+").unwrap());
    let arguments = |words| argument.find_iter(words).map(|it| it.as_str()).collect();
    entry
        .captures_iter(lang.catalogue())
        .map(|it| it.extract())
        .map(|(_, [key, words])| (key, arguments(words)))
        .collect()
}

/// What the first group of this pattern finds in the source.
fn in_source(pattern: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    let code = sources("").into_iter().map(|(_, text)| {
        String::from_iter(text.lines().filter(|line| !line.trim().starts_with("//")))
    });
    code.flat_map(|text| Vec::from_iter(pattern.captures_iter(&text).map(|it| it[1].to_owned())))
        .collect()
}

#[test]
fn the_languages_have_the_same_keys_and_arguments() {
    let english = entries(Lang::En);
    for &lang in Lang::ALL {
        let own = entries(lang);
        for key in english.keys().chain(own.keys()) {
            assert_eq!(own.get(key), english.get(key), "{key} in {lang:?}");
        }
    }
}

#[test]
fn the_source_and_the_catalogues_agree() {
    let keys = BTreeSet::from_iter(entries(Lang::En).into_keys().map(String::from));
    let asked_for = in_source(r#"(?:phrase!\(|say!\([^"]*?)\s*"([\w-]+)""#);
    let groups = in_source(r#"label\(\s*"([\w-]+)","#);
    let is_in_a_group =
        |key: &&String| groups.iter().any(|group| key.starts_with(&format!("{group}-")));
    assert_eq!(Vec::from_iter(asked_for.difference(&keys)), [""; 0], "missing");
    assert_eq!(
        Vec::from_iter(keys.difference(&asked_for).filter(|key| !is_in_a_group(key))),
        [""; 0],
        "unused"
    );
}

#[test]
fn every_leaf_parameter_and_overlay_is_described() {
    let (keys, registry) = (entries(Lang::En), registry());
    let leaves = Vec::from_iter(registry.games.0.iter().flat_map(|game| game.leaves()));
    let nodes = leaves
        .iter()
        .map(|leaf| leaf.name)
        .chain(vivarium::ai::tree::Control::NAMES.iter().copied());
    let parameters =
        leaves.iter().flat_map(|leaf| leaf.parameters).map(|it| format!("parameter-{}", it.name));
    let overlays = registry.overlays().into_iter().map(|name| format!("overlay-{name}"));
    let strategies = in_source(r#"StrategyName::Shipped\("([\w-]+)"\)"#)
        .into_iter()
        .flat_map(|name| [format!("strategy-{name}"), format!("aim-{name}")]);
    let ranking = in_source(r"choose_food\(([A-Z_]+),")
        .into_iter()
        .map(|name| format!("outranked-{}", name.to_lowercase().replace('_', "-")));
    for key in nodes
        .map(|name| format!("node-{name}"))
        .chain(parameters)
        .chain(overlays)
        .chain(strategies)
        .chain(ranking)
    {
        assert!(keys.contains_key(&key[..]), "{key}");
    }
}
