//! The reference of the Python module, and the suggestions that the editor makes from it.

mod docstrings;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;

pub use self::docstrings::{Entry, entries};
use super::Starter;
use crate::base::language::Lang;
use crate::say;
use crate::sim::program::is_of_a_name;
use crate::ui::editor::{Suggestion, Syntax, listing};
use crate::ui::prose::prose;
use crate::ui::widgets::{heading, scroller};
use crate::ui::{Element, el};

/// The name of the module, under which its own functions and constants are listed.
const MODULE_NAME: &str = "vivarium";

/// What a program for one game can use.
#[derive(Clone, Copy)]
pub struct Reference {
    /// The value of the setting `game`. The introduction is `reference-GAME` in the catalogues.
    game: &'static str,
    /// The objects that a program is given, each under its usual name, with its classes.
    objects: &'static [(&'static str, &'static [&'static str])],
    /// The headings of the module that its functions and constants come from.
    sections: &'static [&'static str],
}

impl Reference {
    pub fn of(starter: Starter) -> Self {
        let game = starter.tab();
        match starter {
            Starter::Team | Starter::Player | Starter::Features | Starter::Learner => Self {
                game,
                objects: &[("view", &["View", "Voice"]), ("position", &["Position"])],
                sections: &["Square cells", "Snake"],
            },
            Starter::Mdp => {
                Self { game, objects: &[("mdp", &["MDP"])], sections: &["Grid worlds"] }
            }
            Starter::Hex => Self {
                game,
                objects: &[("view", &["HexView", "Voice"])],
                sections: &["The hex map"],
            },
            Starter::GameSearch => Self { game, objects: &[("game", &["Game"])], sections: &[] },
            Starter::Search | Starter::Heuristic => {
                Self { game, objects: &[("problem", &["Problem"])], sections: &["Square cells"] }
            }
        }
    }

    /// Lists each object's name with its entries, and then the module's.
    pub fn groups(self) -> Vec<(&'static str, Vec<&'static Entry>)> {
        let of_class =
            |&class: &&'static str| entries().iter().filter(move |it| it.class == Some(class));
        let objects = self
            .objects
            .iter()
            .map(|&(name, classes)| (name, classes.iter().flat_map(of_class).collect()));
        let of_module =
            entries().iter().filter(|it| it.class.is_none() && self.sections.contains(&it.section));
        let groups = objects.chain([(MODULE_NAME, of_module.collect())]);
        groups.filter(|(_, entries): &(_, Vec<_>)| !entries.is_empty()).collect()
    }

    pub fn view(self, lang: Lang) -> Element {
        let group = |(owner, entries): (&str, Vec<&Entry>)| {
            let (title, prefix) = match owner {
                MODULE_NAME => (format!("from {MODULE_NAME} import …"), String::new()),
                _ => (owner.into(), format!("{owner}.")),
            };
            let entry = |it: &&Entry| {
                let call = el("code")
                    .with(&prefix[..])
                    .with(el("b").with(it.name))
                    .with(&it.parameters[..]);
                el("details")
                    .with(el("summary").with(call).with(prose(description(it, lang))))
                    .with(listing(Some(Syntax::Python), &it.example))
            };
            el("section").with(heading(title)).with_all(entries.iter().map(entry))
        };
        scroller("div.paper.reference")
            .attr("role", "group")
            .attr("aria-label", say!(lang, "reference"))
            .with(prose(&lang.label("reference", self.game)))
            .with(el("p.detail").with(say!(lang, "about-reference")))
            .with_all(self.groups().into_iter().map(group))
    }

    /// Lists the names that can follow, if the line ends in `view.`, `from vivarium import` or the like,
    /// perhaps with the start of a name.
    pub fn suggestions(self, line: &str, lang: Lang) -> Vec<Suggestion> {
        let before_name = line.trim_end_matches(is_of_a_name);
        let is_import = before_name.split_whitespace().take(3).eq(["from", MODULE_NAME, "import"]);
        let owner = match before_name.strip_suffix('.') {
            Some(object) => object.rsplit(|sign| !is_of_a_name(sign)).next(),
            None => (is_import && !before_name.trim_end().ends_with(" as")).then_some(MODULE_NAME),
        };
        let suggestion = |entry: &Entry| Suggestion {
            name: entry.name.into(),
            parameters: entry.parameters.clone(),
            description: description(entry, lang).replace('`', ""),
            example: entry.example.clone(),
        };
        let groups = self.groups().into_iter().filter(|&(name, _)| Some(name) == owner);
        groups.flat_map(|(_, entries)| entries).map(suggestion).collect()
    }
}

/// Returns an entry's description, which is in English where it has no translation.
pub fn description(entry: &Entry, lang: Lang) -> &str {
    static FRENCH: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../../www/text/reference.fr.toml"))
            .expect("what ships is tested")
    });
    let key = entry.class.into_iter().chain([entry.name]).join(".");
    FRENCH.get(&key).filter(|_| lang == Lang::Fr).unwrap_or(&entry.description)
}
