//! A team's file of rules.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::beliefs::{KEEP, TELL};
use crate::ai::logic::{Atom, Fact, Literal, LogicError, Program, Rule, Value};
use crate::base::language::{Lang, Phrase, excerpt};
use crate::base::named::place_of;
use crate::base::settings::{Allowed, SettingError, Settings};
use crate::phrase;
use crate::sim::Work;
use crate::sim::keys::RULES;

/// The steps that an agent may spend on its rules in one tick. The shipped ones take about a thousand.
pub const MOST_STEPS: u64 = 200_000;
pub const MOST_BYTES: usize = 100_000;

/// The name of each shipped file of rules, and its text in each language. Only the comments differ.
const FILES: [(&str, [&str; 2]); 4] = [
    (
        "reasoner",
        [
            include_str!("../../../../www/rules/en/reasoner.lp"),
            include_str!("../../../../www/rules/fr/reasoner.lp"),
        ],
    ),
    (
        "gossip",
        [
            include_str!("../../../../www/rules/en/gossip.lp"),
            include_str!("../../../../www/rules/fr/gossip.lp"),
        ],
    ),
    (
        "untaught",
        [
            concat!(
                include_str!("../../../../www/rules/en/reasoner.lp"),
                include_str!("../../../../www/rules/en/only.lp")
            ),
            concat!(
                include_str!("../../../../www/rules/fr/reasoner.lp"),
                include_str!("../../../../www/rules/fr/only.lp")
            ),
        ],
    ),
    (
        "taught",
        [
            concat!(
                include_str!("../../../../www/rules/en/reasoner.lp"),
                include_str!("../../../../www/rules/en/only.lp"),
                include_str!("../../../../www/rules/en/teach.lp")
            ),
            concat!(
                include_str!("../../../../www/rules/fr/reasoner.lp"),
                include_str!("../../../../www/rules/fr/only.lp"),
                include_str!("../../../../www/rules/fr/teach.lp")
            ),
        ],
    ),
];

/// The shipped rulebooks, indexed first by language and then in the order of [`FILES`].
static SHIPPED: LazyLock<[Vec<Arc<Rulebook>>; 2]> = LazyLock::new(|| {
    let read = |lang: usize| {
        FILES.iter().map(move |(name, texts)| Rulebook {
            name: Some(name),
            ..Rulebook::read(texts[lang]).expect("what ships is tested")
        })
    };
    [0, 1].map(|lang| read(lang).map(Arc::new).collect())
});

#[derive(Debug, PartialEq, Eq)]
pub struct Rulebook {
    /// The name of a shipped rulebook. Somebody's own rules have none.
    pub name: Option<&'static str>,
    pub source: String,
    pub program: Arc<Program>,
}

impl Rulebook {
    pub fn names() -> [&'static str; 4] {
        FILES.map(|(name, _)| name)
    }

    pub fn read(text: &str) -> Result<Self, LogicError> {
        Ok(Self { name: None, source: text.into(), program: Program::read(text)?.into() })
    }

    /// Returns the shipped rulebook of this name, in English if it has not been translated.
    pub fn shipped(name: &str, lang: Lang) -> Option<Arc<Self>> {
        Some(
            SHIPPED.get(lang as usize).unwrap_or(&SHIPPED[0])[place_of(name, &Self::names())?]
                .clone(),
        )
    }

    /// Reads the setting `rules`: a shipped name, or a file.
    pub fn asked_for(settings: &Settings) -> Result<Option<Arc<Self>>, SettingError> {
        let Some(text) = Self::own_text_in(settings)? else {
            return Self::named_in(settings, Lang::En);
        };
        let rulebook = Self::read(&text).map_err(|error| settings.refuse_file(RULES, &error))?;
        Ok(Some(Arc::new(rulebook)))
    }

    /// Returns the file that the setting `rules` holds, unless it holds a name.
    pub fn own_text_in(settings: &Settings) -> Result<Option<String>, SettingError> {
        match Work::in_setting(settings, RULES)? {
            Some(work) if work.text().len() > MOST_BYTES => {
                Err(settings
                    .refuse_file(RULES, &phrase!("rules-too-long", most = MOST_BYTES / 1000)))
            }
            work => Ok(work.map(|work| work.text().into())),
        }
    }

    /// Returns the shipped rules that the setting `rules` names.
    pub(super) fn named_in(
        settings: &Settings,
        lang: Lang,
    ) -> Result<Option<Arc<Self>>, SettingError> {
        settings.read(RULES, Allowed::OneOf(Self::names().into()), |name| Self::shipped(name, lang))
    }

    pub fn setting(&self) -> Settings {
        self.name.map_or_else(
            || Settings::default().with_exact_file(RULES, &self.source),
            |name| Settings::default().with(RULES, name),
        )
    }

    /// Returns the rules that an agent begins with.
    /// The fact `only(p,yellow).` gives the rules for `p` to Yellow alone.
    pub fn for_agent(&self, me: &Value) -> Arc<Program> {
        let written = self
            .program
            .rules
            .iter()
            .filter(|rule| rule.body.is_empty() && rule.head.predicate() == ("only", 2));
        let owners = Vec::from_iter(written.filter_map(|rule| Fact::read(&rule.text).ok()));
        if owners.is_empty() {
            return self.program.clone();
        }
        let is_known = |rule: &&Arc<Rule>| {
            let mut owners = owners
                .iter()
                .filter(|it| it.values[0] == Value::Symbol(rule.head.name.clone()))
                .peekable();
            owners.peek().is_none() || owners.any(|it| it.values[1] == *me)
        };
        Program::new(self.program.rules.iter().filter(is_known).cloned().collect())
            .expect("fewer rules have no new cycle")
            .into()
    }

    /// Finds a likely mistake in rules that can run: a condition that can never hold, or no rule
    /// for `want`.
    pub fn doubt(&self) -> Option<Phrase> {
        let rules = &self.program.rules;
        let concluded = rules.iter().map(|rule| rule.head.predicate());
        let passed_on = concluded.clone().filter_map(|(name, arity)| {
            Some((name.strip_prefix(KEEP).or(name.strip_prefix(TELL))?, arity))
        });
        let known: BTreeSet<_> =
            concluded.chain(passed_on).chain(super::percepts::PREDICATES).collect();
        let unmet = |rule: &Arc<Rule>| {
            let (name, count) = rule
                .body
                .iter()
                .filter_map(Literal::atom)
                .map(Atom::predicate)
                .find(|it| !known.contains(it))?;
            Some(phrase!(
                "at-line",
                line = rule.line,
                fault = phrase!("never-holds", name = excerpt(name), count)
            ))
        };
        rules
            .iter()
            .find_map(unmet)
            .or_else(|| (!known.contains(&("want", 3))).then(|| phrase!("wants-nothing")))
    }

    /// A rule's comment, translated if it is still as it ships.
    pub fn comment_on(rule: &Rule, lang: Lang) -> String {
        let rules_in =
            |books: &'static Vec<Arc<Self>>| books.iter().flat_map(|book| &book.program.rules);
        let place = SHIPPED
            .iter()
            .find_map(|books| rules_in(books).position(|it| it.comment == rule.comment));
        let translated = place
            .zip(SHIPPED.get(lang as usize))
            .and_then(|(place, books)| rules_in(books).nth(place));
        translated.map_or(&rule.comment, |it| &it.comment).clone()
    }
}
