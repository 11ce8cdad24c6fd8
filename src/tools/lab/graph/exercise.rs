//! A fresh exam question from a seed, and its worked answer.

use itertools::Itertools;

use super::Edge;
use crate::ai::search::Cost;
use crate::base::geometry::Point;
use crate::base::language::{Lang, Phrase};
use crate::base::random::{Random, Stream};
use crate::say;
use crate::tools::lab::graph::network::Vertex;
use crate::tools::lab::graph::picture::GraphPicture;
use crate::tools::lab::graph::working::usual_method;
use crate::tools::lab::graph::{Network, UNIT, Working};
use crate::tools::lab::worksheet::{illustration, worksheet as page};
use crate::ui::el;

/// The start, two columns of three, and the goal.
const NODES: [(&str, f64, f64); 8] = [
    ("S", 0.0, 2.8),
    ("A", 3.0, 0.0),
    ("B", 3.4, 2.8),
    ("C", 3.0, 5.6),
    ("D", 7.0, 0.0),
    ("E", 6.6, 2.8),
    ("F", 7.0, 5.6),
    ("G", 10.0, 2.8),
];
/// The possible edges, in groups. One entry is picked from each group, so that no two edges cross.
/// An empty entry means no edge.
const EDGES: [&[&str]; 15] = [
    &["SA"],
    &["SB"],
    &["SC"],
    &["AD"],
    &["BE"],
    &["CF"],
    &["DG"],
    &["FG"],
    &["EG", "EG", ""],
    &["AB", ""],
    &["BC", ""],
    &["DE", ""],
    &["EF", ""],
    &["AE", "BD"],
    &["CE", "BF"],
];

impl Network {
    /// Generates a graph on which A* meets no tie, leaves some node unexpanded, and finds a better
    /// route to an open node. In about half of these graphs, h is faulty somewhere.
    pub fn exercise(seed: u32) -> Self {
        let mut random = Random::new(seed, Stream::World);
        let is_faulty = random.chance(50);
        std::iter::repeat_with(|| drawn(&mut random, is_faulty))
            .find(|it| is_instructive(it, is_faulty))
            .expect("there is no end to them")
    }
}

fn drawn(random: &mut Random, is_faulty: bool) -> Network {
    let node = |(name, x, y): (&str, f64, f64)| Vertex {
        name: name.into(),
        h: 0,
        at: Some(Point::new(x, y)),
    };
    let mut network =
        Network { nodes: NODES.map(node).into(), edges: Vec::new(), start: 0, goals: vec![7] };
    for choices in EDGES {
        let ends = random
            .pick(choices)
            .unwrap_or_default()
            .chars()
            .filter_map(|name| NODES.iter().position(|it| it.0.starts_with(name)));
        if let Some((from, to)) = ends.collect_tuple() {
            network.edges.push(Edge {
                from,
                to,
                cost: UNIT * (1 + random.below(9) as Cost),
                is_one_way: false,
            });
        }
    }
    // True costs in a graph of cheaper edges are a consistent estimate.
    let mut relaxed = network.clone();
    relaxed.edges.iter_mut().for_each(|edge| {
        edge.cost -= UNIT * random.below(1 + (edge.cost / UNIT / 2) as usize) as Cost
    });
    for (node, cost) in network.nodes.iter_mut().zip(relaxed.to_goal()) {
        node.h = cost.unwrap_or(0);
    }
    if is_faulty {
        network.nodes[1 + random.below(6)].h += UNIT * (1 + random.below(4) as Cost);
    }
    network.sort();
    network
}

fn is_instructive(network: &Network, is_faulty: bool) -> bool {
    let Working { recording, .. } = Working::new(network.clone(), usual_method());
    let has_tie = |steps| {
        recording
            .after(steps)
            .queue()
            .take(2)
            .map(|it| it.rank.priority())
            .tuples()
            .any(|(a, b)| a == b)
    };
    let improves =
        recording.steps().len() > recording.at_end().marks.len() + recording.expansions().count();
    (5..=7).contains(&recording.expansions().count())
        && improves
        && !recording.pauses().any(has_tie)
        && is_faulty != network.audit().inconsistencies.is_empty()
}

/// A page to print: the question, and its answer on a sheet of its own.
pub fn worksheet(lang: Lang, working: &Working) -> String {
    let (network, method) = (&working.network, working.method);
    let figure = illustration(GraphPicture::bare(network).picture(), network.write());
    let task = say!(
        lang,
        "exercise-task",
        algorithm = lang.label("algorithm", method.algorithm),
        start = network.name(network.start),
        goal = lang.say(&Phrase::either(&Vec::from_iter(
            network.goals.iter().map(|&it| network.name(it))
        )))
    );
    let tasks = [task, say!(lang, "exercise-path")]
        .into_iter()
        .chain(method.algorithm.has_heuristic().then(|| say!(lang, "exercise-audit")));
    let answer = [working.table(lang, usize::MAX), el("p").with(working.result(lang))]
        .into_iter()
        .chain(method.algorithm.has_heuristic().then(|| working.findings(lang)));
    page(lang, figure, tasks.collect(), working.conventions(lang), answer.collect())
}
