//! A question about a student's own graph. Its right answer is worked out by searching that graph.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::language::{Lang, Translations};
use crate::base::named::Named;
use crate::say;
use crate::tools::lab::Algorithm;
use crate::tools::lab::graph::{Network, UNIT, Working, usual_method};

pub const ALGORITHMS: [Algorithm; 4] =
    [Algorithm::BreadthFirst, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::AStar];

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Order,
    Path,
    Cost,
    Admissible,
    Consistent,
}

#[derive(Clone, Copy)]
pub struct Exercise {
    pub algorithm: Algorithm,
    pub topic: Topic,
}

impl Exercise {
    pub fn working(self, seed: u32) -> Working {
        let mut method = usual_method();
        method.algorithm = self.algorithm;
        Working::new(Network::exercise(seed), method)
    }

    pub fn prompt(self, lang: Lang) -> String {
        let algorithm = lang.label("algorithm", self.algorithm).replace('*', "\\*");
        match self.topic {
            Topic::Order => say!(lang, "asks-order", algorithm),
            Topic::Path => say!(lang, "asks-path", algorithm),
            Topic::Cost => say!(lang, "asks-cost", algorithm),
            Topic::Admissible => say!(lang, "asks-admissible"),
            Topic::Consistent => say!(lang, "asks-consistent"),
        }
    }

    /// Lists the options to choose from. There are none if the answer is typed.
    pub fn options(self) -> Vec<Translations> {
        let in_each =
            |word: fn(Lang) -> String| Translations::of(Lang::ALL.iter().map(|&it| (it, word(it))));
        match self.topic {
            Topic::Order | Topic::Path | Topic::Cost => Vec::new(),
            Topic::Admissible | Topic::Consistent => {
                vec![
                    in_each(|lang| say!(lang, "option-yes")),
                    in_each(|lang| say!(lang, "option-no")),
                ]
            }
        }
    }

    pub fn right_answer(self, working: &Working) -> String {
        let path = working.path.as_ref().expect("every exercise has a path");
        let names = |nodes: &[usize]| nodes.iter().map(|&it| working.network.name(it)).join(", ");
        let option = |is_yes: bool| self.options()[usize::from(!is_yes)].get(Lang::En).to_owned();
        match self.topic {
            Topic::Order => names(&working.recording.expansions().collect_vec()),
            Topic::Path => names(&path.nodes),
            Topic::Cost => (path.cost / UNIT).to_string(),
            Topic::Admissible => option(working.audit.overestimates.is_empty()),
            Topic::Consistent => option(working.audit.inconsistencies.is_empty()),
        }
    }
}
