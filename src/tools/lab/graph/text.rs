//! A graph as text: a line for each edge, such as `S - A 3` or `S > A 3`, and lines that begin with
//! `start`, `goal`, `h` or `at`.

use itertools::Itertools;

use super::Edge;
use crate::ai::search::{Cost, Node};
use crate::base::format::with_plain_lines;
use crate::base::geometry::Point;
use crate::base::language::{Phrase, quoted};
use crate::phrase;
use crate::tools::lab::graph::network::{MOST_EDGES, MOST_NODES, Vertex};
use crate::tools::lab::graph::{Network, UNIT};
use crate::tools::lab::words::in_units;

const MOST_BYTES: usize = 20_000;
const LONGEST_NAME: usize = 14;
const MOST_FIGURE: f64 = 9999.0;

impl Network {
    /// Reads a graph. If the text has no `start` or `goal`, they are the nodes S and G, or else the
    /// first and the last node to be named.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let reader = Reader::of(text)?;
        let Reader { mut network, start, .. } = reader;
        let last = network.nodes.len().checked_sub(1).ok_or(phrase!("work-is-empty"))?;
        let named =
            |name: &str| network.nodes.iter().position(|it| it.name.eq_ignore_ascii_case(name));
        let (start, usual_goal) = (start.or(named("S")).unwrap_or(0), named("G").unwrap_or(last));
        network.start = start;
        if network.goals.is_empty() {
            network.goals.push(usual_goal);
        }
        network.sort();
        Ok(network)
    }

    /// Finds a line that its author may not have meant: one that takes the place of an earlier line,
    /// or an estimate for a node that has no edge, which is probably misspelt.
    pub fn doubt_about(text: &str) -> Option<Phrase> {
        let Reader { network, estimated, doubt, .. } = Reader::of(text).ok()?;
        let is_stray = |node: Node| {
            network.nodes[node].at.is_none()
                && network.edges.iter().all(|edge| edge.from != node && edge.to != node)
        };
        doubt.or_else(|| {
            let (node, line) = estimated.into_iter().find(|it| is_stray(it.0))?;
            let fault = phrase!("graph-stray-estimate", node = network.name(node));
            Some(phrase!("at-line", line, fault))
        })
    }

    pub fn write(&self) -> String {
        let edge = |&Edge { from, to, cost, is_one_way }: &Edge| {
            format!(
                "{} {} {} {}\n",
                self.name(from),
                if is_one_way { '>' } else { '-' },
                self.name(to),
                in_units(cost, UNIT)
            )
        };
        let estimates =
            self.nodes.iter().map(|it| format!(" {}={}", it.name, in_units(it.h, UNIT)));
        let place = |it: &Vertex| it.at.map(|at| format!(" {} {} {}", it.name, at.x, at.y));
        let places = String::from_iter(self.nodes.iter().filter_map(place));
        format!(
            "start {}\ngoal {}\n{}h{}\n{}",
            self.name(self.start),
            self.goals.iter().map(|&goal| self.name(goal)).join(" "),
            String::from_iter(self.edges.iter().map(edge)),
            String::from_iter(estimates),
            if places.is_empty() { places } else { format!("at{places}\n") }
        )
    }
}

#[derive(Default)]
struct Reader {
    network: Network,
    start: Option<Node>,
    /// The nodes that have been given an estimate, each with its line.
    estimated: Vec<(Node, u32)>,
    line: u32,
    doubt: Option<Phrase>,
}

/// A cost or an estimate, with a point or a comma.
pub(super) fn figure(word: &str) -> Result<Cost, Phrase> {
    let number = word
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|it| (0.0..=MOST_FIGURE).contains(it));
    let hundredths = number.map(|it| 100.0 * it).filter(|it| (it - it.round()).abs() < 1e-6);
    hundredths
        .map(|it| it.round() as Cost * (UNIT / 100))
        .ok_or_else(|| phrase!("graph-bad-figure", word = quoted(word), most = MOST_FIGURE))
}

/// Splits a line into words.
/// A comma between digits is a decimal comma, unless commas are the line's only separators.
fn words_of(line: &str) -> Vec<String> {
    let signs = Vec::from_iter(format!(" {} ", line.trim()).chars());
    let has_other_separator = line.trim().contains([' ', '\t', ';', '=']);
    let tidy = |near: &[char]| match *near {
        [before, ',', after]
            if before.is_ascii_digit() && after.is_ascii_digit() && has_other_separator =>
        {
            '.'
        }
        [before, sign @ ('-' | '−'), after]
            if after.is_ascii_digit() && " =:,;\t".contains(before) =>
        {
            sign.min('-')
        }
        [_, sign, _] if sign.is_alphanumeric() || "._'’".contains(sign) => sign,
        _ => ' ',
    };
    String::from_iter(signs.windows(3).map(tidy)).split_whitespace().map(String::from).collect()
}

impl Reader {
    fn of(text: &str) -> Result<Self, Phrase> {
        if text.len() > MOST_BYTES {
            return Err(phrase!("graph-too-large", nodes = MOST_NODES, edges = MOST_EDGES));
        }
        let mut reader = Self::default();
        for (line, text) in (1..).zip(with_plain_lines(text).lines()) {
            reader.line = line;
            let text = text.split('#').next().unwrap_or_default();
            reader.line(text).map_err(|fault| phrase!("at-line", line, fault))?;
        }
        Ok(reader)
    }

    fn warn(&mut self, fault: Phrase) {
        self.doubt.get_or_insert(phrase!("at-line", line = self.line, fault));
    }

    fn line(&mut self, line: &str) -> Result<(), Phrase> {
        let words = words_of(line);
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let keyword = words.first().map(|it| it.to_lowercase()).unwrap_or_default();
        // H may be a node too: `H - G 4`, or `H G 4` beside `h G 4`.
        let is_drawn = line.contains(['>', '→', '<', '←', '–', '—'])
            || line.contains(" - ")
            || line.trim_start().get(1..2) == Some("-");
        let is_estimate =
            keyword == "h" && !is_drawn && (words[0] == "h" || line.contains(['=', '(']));
        // A node may be called Goal, as in `Goal B 3`.
        let is_edge = matches!(words[..], [_, to, cost] if is_drawn || (figure(to).is_err() && figure(cost).is_ok()));
        match (&keyword[..], words.get(1..).unwrap_or_default()) {
            ("", _) => {}
            ("start" | "départ", [name]) => {
                let start = self.node(name)?;
                if self.start.replace(start).is_some_and(|before| before != start) {
                    self.warn(phrase!("graph-second-start"));
                }
            }
            ("goal" | "goals" | "but" | "buts", names @ [_, ..]) if !is_edge => {
                for name in names {
                    let goal = self.node(name)?;
                    self.network.goals.push(goal);
                }
            }
            (_, pairs @ [_, _, ..]) if is_estimate && pairs.len() % 2 == 0 => {
                for pair in pairs.chunks(2) {
                    self.estimate(pair[0], figure(pair[1])?)?;
                }
            }
            ("at", places @ [_, _, _, ..]) if places.len() % 3 == 0 => {
                for place in places.chunks(3) {
                    let along = |word| figure(word).map(|it| f64::from(it) / f64::from(UNIT));
                    let node = self.node(place[0])?;
                    self.network.nodes[node].at =
                        Some(Point::new(along(place[1])?, along(place[2])?));
                }
            }
            (_, &[to, cost]) => {
                let (ends, cost) = ([self.node(words[0])?, self.node(to)?], figure(cost)?);
                let (is_forward, is_backward) =
                    (line.contains(['>', '→']), line.contains(['<', '←']));
                let [from, to] = if is_backward && !is_forward { [ends[1], ends[0]] } else { ends };
                self.edge(Edge { from, to, cost, is_one_way: is_forward != is_backward })?;
            }
            _ => return Err(phrase!("graph-bad-line")),
        }
        Ok(())
    }

    fn estimate(&mut self, name: &str, h: Cost) -> Result<(), Phrase> {
        let node = self.node(name)?;
        if self.estimated.iter().any(|it| it.0 == node) && self.network.nodes[node].h != h {
            self.warn(phrase!("graph-second-estimate", node = self.network.name(node)));
        }
        self.estimated.push((node, self.line));
        self.network.nodes[node].h = h;
        Ok(())
    }

    fn node(&mut self, name: &str) -> Result<Node, Phrase> {
        let nodes = &mut self.network.nodes;
        match nodes.iter().position(|it| it.name.to_lowercase() == name.to_lowercase()) {
            Some(node) => Ok(node),
            None if name.chars().count() > LONGEST_NAME
                || !name.starts_with(char::is_alphanumeric) =>
            {
                Err(phrase!("graph-bad-name", word = quoted(name), most = LONGEST_NAME))
            }
            None if nodes.len() == MOST_NODES => {
                Err(phrase!("graph-too-large", nodes = MOST_NODES, edges = MOST_EDGES))
            }
            None => {
                nodes.push(Vertex { name: name.into(), ..Vertex::default() });
                Ok(nodes.len() - 1)
            }
        }
    }

    /// A list may give an edge from both its ends.
    fn edge(&mut self, edge: Edge) -> Result<(), Phrase> {
        let (network, Edge { from, to, cost, is_one_way }) = (&mut self.network, edge);
        let known = [network.cost(from, to), network.cost(to, from).filter(|_| !is_one_way)];
        match known {
            _ if from == to => return Err(phrase!("graph-loop")),
            [Some(forth), back] if forth == cost && (is_one_way || back == Some(cost)) => {}
            [None, None] if network.edges.len() < MOST_EDGES => network.edges.push(edge),
            [None, None] => {
                return Err(phrase!("graph-too-large", nodes = MOST_NODES, edges = MOST_EDGES));
            }
            _ => {
                return Err(phrase!(
                    "graph-edge-twice",
                    from = network.name(from),
                    to = network.name(to)
                ));
            }
        }
        Ok(())
    }
}
