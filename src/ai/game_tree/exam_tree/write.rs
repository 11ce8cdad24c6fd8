//! Writes an exam tree as text that reads back as the same tree.

use itertools::Itertools;

use super::{ExamTree, NodeId};
use crate::base::named::Named;

/// A chance such as a third is written as a fraction, if its denominator is no greater than this.
const MOST_DENOMINATOR: u32 = 100;

impl ExamTree {
    /// Writes the tree, with the inner nodes first and then the values. Comments are kept.
    pub fn write(&self) -> String {
        let named =
            Vec::from_iter(self.subtree(Self::ROOT).into_iter().filter(|&it| self.is_named(it)));
        let commented = |line: String, comment: &str| match comment {
            "" => format!("{line}\n"),
            _ => format!("{line}  # {comment}\n"),
        };

        let mut text = String::from_iter(self.comments.iter().map(|it| format!("# {it}\n")));
        for node in named.iter().map(|&it| &self.nodes[it]).filter(|it| !it.children.is_empty()) {
            let children = node.children.iter().map(|&child| self.as_child(child)).join(" ");
            text += &commented(
                format!("{} {}: {children}", node.turn.name(), node.name),
                &node.comment,
            );
        }
        for node in named.iter().map(|&it| &self.nodes[it]) {
            if let Some(value) = node.value {
                let comment = if node.children.is_empty() { &node.comment[..] } else { "" };
                text += &commented(format!("{} = {}", node.name, written(value)), comment);
            }
        }
        text
    }

    /// Says whether a node has a name of its own. A leaf that is written as a number is named after its
    /// parent, with a full stop, which no other name may have.
    pub fn is_named(&self, node: NodeId) -> bool {
        !self.name(node).contains('.')
    }

    fn as_child(&self, child: NodeId) -> String {
        let node = &self.nodes[child];
        let chance = node.chance.map_or(String::new(), |chance| format!("{}*", written(chance)));
        match node.value {
            Some(value) if !self.is_named(child) => chance + &written(value),
            _ => chance + &node.name,
        }
    }
}

/// Writes a number exactly, as a fraction if its decimals would not end.
pub fn written(number: f64) -> String {
    let decimal = number.to_string();
    let as_fraction = |below: u32| {
        let above = (number * f64::from(below)).round();
        (above / f64::from(below) == number).then(|| format!("{above}/{below}"))
    };
    let fraction = (2..=MOST_DENOMINATOR).find_map(as_fraction).filter(|_| decimal.len() > 12);
    fraction.unwrap_or(decimal)
}
