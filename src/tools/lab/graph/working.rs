//! A search of a graph, written out as an exam asks for it.

use itertools::Itertools;

use crate::ai::search::{Entry, Node, Path, Recording, Search, Ties};
use crate::base::format::csv_row;
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::graph::network::Steps;
use crate::tools::lab::graph::{Network, UNIT};
use crate::tools::lab::words::in_units;
use crate::tools::lab::{Algorithm, Audit, Method, Moves};
use crate::ui::widgets::table;
use crate::ui::{Element, Html, el};

pub struct Working {
    pub network: Network,
    pub method: Method,
    pub recording: Recording,
    pub path: Option<Path>,
    pub audit: Audit,
}

pub fn usual_method() -> Method {
    Method { ties: Ties::Name, ..Method::new(Algorithm::AStar, Moves::Four) }
}

impl Working {
    pub fn new(network: Network, method: Method) -> Self {
        let estimate = |node: Node| match method.algorithm {
            Algorithm::Weighted => network.nodes[node].h / 100 * method.weight,
            it if it.has_heuristic() => network.nodes[node].h,
            _ => 0,
        };
        let steps =
            Steps { network: &network, is_stacked: method.algorithm == Algorithm::DepthFirst };
        let run = |goal, recording: &mut Recording| {
            Search::default().best_first(
                &steps,
                network.start,
                goal,
                estimate,
                method.policy(),
                recording,
            )
        };
        // The order of expansions does not depend on the goal, so a search without one shows which comes first.
        let (mut whole, mut recording) = (Recording::default(), Recording::default());
        run(None, &mut whole);
        let path =
            run(whole.expansions().find(|node| network.goals.contains(node)), &mut recording);
        Self { audit: network.audit(), network, method, recording, path }
    }

    /// Returns the rows of the table: one for opening the start, then one for each expansion. A row
    /// has the expansion's number, the node, and the open list after it.
    fn lines(&self) -> impl Iterator<Item = [String; 3]> {
        let entry = |Entry { node, g, h, .. }| {
            let figure = match self.method.algorithm {
                Algorithm::Greedy => in_units(h, UNIT),
                it if it.has_heuristic() => {
                    format!("{}+{}={}", in_units(g, UNIT), in_units(h, UNIT), in_units(g + h, UNIT))
                }
                _ => in_units(g, UNIT),
            };
            // A short name stays on one line with its figure. A long one would push that out of sight.
            let name = self.network.name(node);
            format!("{name}{}({figure})", if name.chars().count() > 3 { ' ' } else { '\u{a0}' })
        };
        self.recording.pauses().map(|steps| self.recording.after(steps)).map(move |moment| {
            let expanded = moment.current.map(|node| self.network.name(node)).unwrap_or_default();
            [moment.expansions.to_string(), expanded, moment.queue().map(entry).join(", ")]
        })
    }

    fn headings(&self, lang: Lang) -> [String; 3] {
        [
            say!(lang, "table-step"),
            say!(lang, "table-expanded"),
            say!(lang, "table-open", figure = self.method.figure_name()),
        ]
    }

    /// Makes the table of the search, up to this number of expansions.
    pub fn table(&self, lang: Lang, expansions: usize) -> Element {
        let lines = self.lines().take(expansions.saturating_add(1));
        table(self.headings(lang), lines.map(|line| line.map(Html::from).into()))
            .attr("class", "working")
    }

    pub fn to_csv(&self, lang: Lang) -> String {
        let lines = [self.headings(lang)].into_iter().chain(self.lines());
        lines
            .map(|line| csv_row(&line.each_ref().map(String::as_str), &[]).replace('\u{a0}', " "))
            .collect()
    }

    pub fn result(&self, lang: Lang) -> String {
        let expanded = self.recording.expansions().count();
        let Some(Path { nodes, cost }) = &self.path else { return say!(lang, "no-path", expanded) };
        let (path, figure) =
            (nodes.iter().map(|&node| self.network.name(node)).join("–"), |cost| {
                f64::from(cost) / f64::from(UNIT)
            });
        match self.network.to_goal()[self.network.start].filter(|least| least < cost) {
            Some(least) => {
                say!(lang, "graph-path-dear", path, cost = figure(*cost), least = figure(least))
            }
            None => say!(lang, "graph-path-cheapest", path, cost = figure(*cost)),
        }
    }

    /// Whether h is admissible, and whether it is consistent.
    pub fn findings(&self, lang: Lang) -> Element {
        let (name, h) = (
            |node| self.network.name(node),
            |node: Node| f64::from(self.network.nodes[node].h) / f64::from(UNIT),
        );
        let too_high =
            self.audit.overestimates.iter().map(|&(node, truth)| {
                say!(lang, "h-too-high", node = name(node), h = h(node), truth)
            });
        let too_steep = self.audit.inconsistencies.iter().map(|&(from, to, cost)| {
            say!(
                lang,
                "h-too-steep",
                from = name(from),
                to = name(to),
                high = h(from),
                low = h(to),
                cost
            )
        });
        let verdict = |faults: Vec<String>, fine: String, faulty: String| match faults.is_empty() {
            true => el("p.fine").with(fine),
            false => {
                el("p").with(el("b.warning").with(faulty)).with(format!(" {}", faults.join(" ")))
            }
        };
        el("div.stack")
            .with(verdict(
                too_high.collect(),
                say!(lang, "h-admissible"),
                say!(lang, "h-inadmissible"),
            ))
            .with(verdict(
                too_steep.collect(),
                say!(lang, "h-consistent"),
                say!(lang, "h-inconsistent"),
            ))
    }

    /// States the conventions that this search follows, on the points where textbooks differ.
    pub fn conventions(&self, lang: Lang) -> String {
        let ties = match self.method.algorithm {
            it if it.has_ties() && self.method.ties == Ties::Name => say!(lang, "convention-names"),
            it if it.has_ties() => {
                say!(lang, "convention-ties", rule = lang.label("ties", self.method.ties))
            }
            _ => say!(lang, "convention-order"),
        };
        let weight = (self.method.algorithm == Algorithm::Weighted)
            .then(|| format!(" w = {}.", lang.decimal(f64::from(self.method.weight) / 100.0)));
        format!("{} {ties}{}", say!(lang, "convention-closed"), weight.unwrap_or_default())
    }
}
