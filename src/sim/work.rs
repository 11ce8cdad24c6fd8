//! A student's work: a behaviour tree, a Python program, a file of rules, a trained agent, or answers
//! to questions.
//!
//! A text becomes a [`Work`] once, where it enters: from a file's ending, from an assignment's part,
//! or from a setting. After that, its type says what it is, and nothing looks inside it to find out.

use itertools::Itertools;

use super::keys::{LEARNT, PLAYER, PROGRAM, RULES, TREE};
use super::program::{Program, essence};
use crate::ai::logic;
use crate::ai::tree::{Document, Element};
use crate::base::format::{is_packed, without_mark};
use crate::base::settings::{Key, SettingError, Settings};

/// The text may have mistakes in it, which show when the work is run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    Tree(String),
    Python(Program),
    Rules(String),
    /// What training has learnt, as JSON.
    Learnt(String),
    /// What a student has answered in a part of an assignment, as JSON.
    Answers(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorkKind {
    Tree,
    Python,
    Rules,
    Learnt,
    Answers,
}

impl WorkKind {
    pub const ALL: [Self; 5] = [Self::Tree, Self::Python, Self::Rules, Self::Learnt, Self::Answers];

    /// Returns the setting that gives a team work of this kind.
    pub fn key(self) -> Key {
        match self {
            Self::Tree => TREE,
            Self::Python => PROGRAM,
            Self::Rules => RULES,
            Self::Learnt => LEARNT,
            Self::Answers => "answers",
        }
    }

    /// Returns the ending of a file that holds work of this kind.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Tree => ".xml",
            Self::Python => ".py",
            Self::Rules => ".lp",
            Self::Learnt => ".json",
            Self::Answers => ".answers",
        }
    }

    /// Tells a tree from Python where nothing else does, as in a part of a hand-in.
    /// XML always begins with `<`, and Python never can.
    pub fn of_unlabelled(text: &str) -> Self {
        if without_mark(text).starts_with('<') { Self::Tree } else { Self::Python }
    }

    /// Does the same for the setting `player`, which also takes a trained agent. That file begins with `{`.
    fn of_player(text: &str) -> Self {
        if without_mark(text).starts_with('{') { Self::Learnt } else { Self::of_unlabelled(text) }
    }
}

impl Work {
    pub fn new(kind: WorkKind, text: &str) -> Self {
        match kind {
            WorkKind::Tree => Self::Tree(text.into()),
            WorkKind::Python => Self::Python(Program::new(text)),
            WorkKind::Rules => Self::Rules(text.into()),
            WorkKind::Learnt => Self::Learnt(text.into()),
            WorkKind::Answers => Self::Answers(text.into()),
        }
    }

    /// Reads the work that a setting holds. Returns `None` if the setting is absent, or if it names
    /// something that ships, as `player=expert` does.
    pub fn in_setting(settings: &Settings, key: Key) -> Result<Option<Self>, SettingError> {
        let Some(text) = settings.file(key)? else { return Ok(None) };
        if settings.get(key).is_some_and(is_packed) {
            return Ok(Self::in_file(key, &text));
        }
        Ok(Self::of_setting(key, &text))
    }

    /// Does the same as [`Self::in_setting`] for a value that is written out, rather than packed.
    pub fn of_setting(key: Key, value: &str) -> Option<Self> {
        let is_name = match key {
            PLAYER => !value.contains(['<', '{', '(', '#', '\n']),
            RULES => value.chars().all(char::is_alphabetic),
            _ => false,
        };
        if is_name { None } else { Self::in_file(key, value) }
    }

    fn in_file(key: Key, text: &str) -> Option<Self> {
        let kind = match key {
            PLAYER => WorkKind::of_player(text),
            _ => WorkKind::ALL.into_iter().find(|kind| kind.key() == key)?,
        };
        Some(Self::new(kind, text))
    }

    /// Makes the setting that holds this work. `key` is `player`, or the [`WorkKind::key`] of its kind.
    pub fn to_setting(&self, key: Key) -> Settings {
        Settings::default().with_exact_file(key, self.text())
    }

    pub fn kind(&self) -> WorkKind {
        match self {
            Self::Tree(_) => WorkKind::Tree,
            Self::Python(_) => WorkKind::Python,
            Self::Rules(_) => WorkKind::Rules,
            Self::Learnt(_) => WorkKind::Learnt,
            Self::Answers(_) => WorkKind::Answers,
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Tree(text) | Self::Rules(text) | Self::Learnt(text) | Self::Answers(text) => text,
            Self::Python(program) => program.source(),
        }
    }

    pub fn program(&self) -> Option<&Program> {
        match self {
            Self::Python(program) => Some(program),
            Self::Tree(_) | Self::Rules(_) | Self::Learnt(_) | Self::Answers(_) => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    /// Returns a text that two copies of the same work share, however they are laid out.
    /// Comments do not count.
    pub fn essence(&self) -> String {
        match self {
            Self::Tree(text) if let Ok(tree) = Document::read(text) => {
                tree.elements().into_iter().map(essence_of_node).collect()
            }
            Self::Tree(text) => text.split_whitespace().collect(),
            Self::Rules(text) if let Ok(rules) = logic::Program::read(text) => {
                rules.rules.iter().flat_map(|rule| rule.text.split_whitespace()).collect()
            }
            Self::Rules(text) | Self::Learnt(text) => text.split_whitespace().collect(),
            Self::Answers(text) => text.trim().into(),
            Self::Python(program) => essence(without_mark(program.source())),
        }
    }
}

fn essence_of_node(node: &Element) -> String {
    format!("{} {:?} {}", node.kind, node.parameters().collect_vec(), node.children.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_comes_back_from_a_setting_as_the_same_work() {
        for text in ["", " \n", "expert", "gossip", "x = 1", "z.x = 1", "def act(view): pass\n"] {
            let python = Work::new(WorkKind::Python, text);
            let rules = Work::new(WorkKind::Rules, text);
            for (key, work) in [(PROGRAM, &python), (PLAYER, &python), (RULES, &rules)] {
                let settings = work.to_setting(key);
                let linked = Settings::from_query(&settings.to_link());
                let in_replay = Settings::from_iter(settings.pairs());
                assert_eq!(Work::in_setting(&settings, key), Ok(Some(work.clone())));
                assert_eq!(Work::in_setting(&linked, key), Ok(Some(work.clone())));
                let replayed = Work::in_setting(&in_replay, key).unwrap().unwrap();
                assert_eq!(replayed.essence(), work.essence(), "{key}={text:?}");
            }
        }
    }

    #[test]
    fn a_name_is_nobodys_work() {
        let settings = Settings::from_query("player=expert&rules=gossip");
        assert_eq!(Work::in_setting(&settings, PLAYER), Ok(None));
        assert_eq!(Work::in_setting(&settings, RULES), Ok(None));
    }

    #[test]
    fn a_player_is_a_tree_only_if_it_is_xml() {
        let kind = |text| Work::of_setting(PLAYER, text).map(|work| work.kind());
        assert_eq!(kind("\u{feff}\n<root><!-- def act(view) --></root>"), Some(WorkKind::Tree));
        assert_eq!(kind("act = lambda view: '<root>'"), Some(WorkKind::Python));
    }

    #[test]
    fn indentation_counts_in_python_even_without_a_function() {
        let essence = |text| Work::new(WorkKind::Python, text).essence();
        assert_ne!(essence("if a:\n  b\n  c"), essence("if a:\n  b\nc"));
        assert_eq!(essence("if a:\r\n  # why\r\n\r\n  b \r\n"), essence("if a:\n  b"));
    }

    #[test]
    fn a_copy_is_the_same_whatever_its_comments_and_spaces() {
        let essence = |kind, text| Work::new(kind, text).essence();
        let python = |text| essence(WorkKind::Python, text);
        assert_eq!(python("if a :  # why\n\tf( 1,\n 2 )"), python("if a:\n    f(1, 2)"));
        assert_ne!(python("f('a # b')"), python("f('a # c')"));
        assert_ne!(python("f('''a' b''')"), python("f('''a'b''')"));
        assert_ne!(python("not a"), python("nota"));
        let rules = |text| essence(WorkKind::Rules, text);
        assert_eq!(rules("% Mine\np(X) :- % why\n  q(X). % so"), rules("p(X):-q(X)."));
    }
}
