//! Making conditions from menus. Each change rewrites the setting `compare`.

use itertools::Itertools;

use crate::base::language::Lang;
use crate::base::settings::{Key, Settings};
use crate::say;
use crate::sim::experiment::{Condition, Experiment, MAX_CONDITIONS};
use crate::sim::keys::{COMPARE, GAME, PLAYER, PROGRAM, TEAM, TREE};
use crate::tools::experiments::words::word_for;
use crate::ui::widgets::{button, fields, icon_button, menu};
use crate::ui::{Action, Element, Field, el, icons};

/// The settings that have menus, with their values. A game is offered only the settings that it
/// has, and `team` lists the game's own teams.
const MENUS: [(Key, &[&str]); 7] = [
    (TEAM, &[]),
    (PLAYER, &["novice", "nearest", "expert", "none"]),
    ("messages", &["off", "claims", "calls", "on"]),
    ("loss", &["0", "25", "50", "75", "90"]),
    ("delay", &["0", "2", "4", "8"]),
    ("sight", &["2", "3", "5", "8", "all"]),
    ("budget", &["50", "200", "1000"]),
];

pub fn builder(lang: Lang, experiment: &Experiment) -> Element {
    let conditions = &experiment.conditions;
    let row = |(place, condition): (usize, &Condition)| {
        let menus = MENUS.iter().filter(|it| condition.game.keys().contains(&it.0));
        let remove = Action::set(COMPARE, rewritten(conditions, place, ""));
        el("li")
            .flag("data-baseline", condition.baseline == place)
            .with(fields(
                lang,
                menus
                    .map(|&(key, values)| (key, menu_for(lang, conditions, place, key, values)))
                    .collect(),
            ))
            .with(
                icon_button(icons::REMOVE, say!(lang, "remove-condition"), remove)
                    .flag("disabled", conditions.len() == 1),
            )
    };
    // No two may be the same, so the new one has another team than the last.
    let last = conditions.last().expect("there is always one");
    let mut others =
        last.game.teams().into_iter().map(|(team, _)| with_word(&last.words, TEAM, team));
    let fresh = others
        .find(|words| conditions.iter().all(|it| it.words != *words))
        .filter(|_| conditions.len() < MAX_CONDITIONS);
    let add = fresh.map(|words| {
        button(
            say!(lang, "add-condition"),
            Action::set(COMPARE, format!("{}\n{words}", experiment.written_conditions())),
        )
    });
    el("div.stack")
        .with(el("ol.builder").with_all(conditions.iter().enumerate().map(row)))
        .with(el("div.switches").with(add.map(|it| it.attr("name", "add-condition"))))
}

fn menu_for(
    lang: Lang,
    conditions: &[Condition],
    place: usize,
    key: Key,
    values: &[&str],
) -> Element {
    let (condition, conditions) = (&conditions[place], conditions.to_vec());
    let current = condition
        .words
        .split(' ')
        .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
        .unwrap_or_default();
    let teams = condition.game.teams().into_iter().map(|it| it.0).filter(|_| key == TEAM);
    let values =
        [""].into_iter().chain(teams).chain(values.iter().copied()).chain([current]).unique();
    let option = |value: &str| {
        (
            value.to_owned(),
            if value.is_empty() {
                say!(lang, "as-usual")
            } else {
                word_for(lang, condition, key, value)
            },
        )
    };
    let rewrite = move |value: String| {
        Action::set(
            COMPARE,
            rewritten(&conditions, place, &with_word(&conditions[place].words, key, &value)),
        )
    };
    menu(Field::new(key, rewrite), current, values.map(option))
}

/// Returns a condition's words with one setting changed. An empty value removes the setting, and a
/// team replaces one's own tree or program.
fn with_word(words: &str, key: Key, value: &str) -> String {
    let settings = Settings::from_iter(words.split(' ').filter_map(|word| word.split_once('=')));
    let replaced: &[Key] = if key == TEAM && !value.is_empty() { &[TREE, PROGRAM] } else { &[] };
    let settings = settings.without(replaced).with(key, value);
    let words = settings.pairs().map(|(key, value)| format!("{key}={value}")).join(" ");
    // An empty line would be no condition at all.
    if words.is_empty() { format!("{GAME}=snake") } else { words }
}

/// Writes the setting `compare` with new words for the condition at `place`. Empty words remove it.
fn rewritten(conditions: &[Condition], place: usize, words: &str) -> String {
    let groups = conditions.iter().enumerate().chunk_by(|(_, it)| it.baseline);
    let line = |(index, it): (usize, &Condition)| {
        if index == place { words.to_owned() } else { it.words.clone() }
    };
    groups
        .into_iter()
        .map(|(_, group)| group.map(line).filter(|it| !it.is_empty()).join("\n"))
        .join("\n\n")
}
