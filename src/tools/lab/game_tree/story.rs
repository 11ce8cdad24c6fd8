//! Tells a search as a list of events, each with the sentences that explain it.

use itertools::Itertools;

use super::working::{Run, exploration, is_same};
use super::{Algorithm, Limit, Working, figure};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::ai::game_tree::{
    Bound, ExamTree, GameTree, MonteCarloTree, Phase, Prune, Recording, Turn, Visit, Window, ln,
    upper_bound,
};
use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::say;

/// A sentence lists at most this many nodes or numbers.
const MOST_LISTED: usize = 6;

/// One thing that a depth-first search does. Each holds a place in its [`Recording`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The search enters an inner node.
    Enter(usize),
    /// A node gives its value to its parent.
    Return(usize),
    /// This child has returned, and its parent goes on to the next one.
    GoOn(usize),
    /// This node's remaining children are pruned.
    Cut(usize),
}

/// Lists the events of a search, in order.
pub fn events_of(recording: &Recording<NodeId>) -> Vec<Event> {
    fn add(recording: &Recording<NodeId>, visit: usize, events: &mut Vec<Event>) {
        let Visit { moves, tried, .. } = &recording.visits[visit];
        events.extend((!moves.is_empty()).then_some(Event::Enter(visit)));
        for (count, child) in (1..).zip(recording.children(visit)) {
            add(recording, child, events);
            events.extend((count < *tried).then_some(Event::GoOn(child)));
        }
        events.extend((*tried < moves.len()).then_some(Event::Cut(visit)));
        events.push(Event::Return(visit));
    }
    let mut events = Vec::new();
    add(recording, 0, &mut events);
    events
}

/// Lists the events that are worth telling. Going on to the next child is of interest only in a quiz.
pub fn steps_of(recording: &Recording<NodeId>) -> Vec<Event> {
    events_of(recording).into_iter().filter(|it| !matches!(it, Event::GoOn(_))).collect()
}

/// Returns the node of the tree that a visit was to.
pub fn node_of(recording: &Recording<NodeId>, visit: usize) -> NodeId {
    recording.move_to(visit).unwrap_or(ExamTree::ROOT)
}

/// Puts the events of a depth-first search into words.
pub struct Narrator<'a> {
    pub lang: Lang,
    pub working: &'a Working,
    pub recording: &'a Recording<NodeId>,
    pub bounds: &'a [Bound],
}

impl<'a> Narrator<'a> {
    /// Returns `None` for Monte Carlo search.
    pub fn new(lang: Lang, working: &'a Working) -> Option<Self> {
        let Run::DepthFirst(recording, bounds) = &working.run else { return None };
        Some(Self { lang, working, recording, bounds })
    }

    pub fn name(&self, visit: usize) -> &'a str {
        self.working.tree().name(node_of(self.recording, visit))
    }

    fn figure(&self, value: f64) -> String {
        figure(self.lang, value)
    }

    pub fn tell(&self, event: Event) -> String {
        let sentences = match event {
            Event::Enter(visit) => {
                let (name, turn) = (self.name(visit), self.recording.visits[visit].turn.name());
                let bounds = self.working.method.has_bounds().then(|| self.bounds_received(visit));
                [Some(say!(self.lang, "search-enters", name, turn)), bounds]
            }
            Event::Return(0) => {
                [Some(self.value_returned(0)), Some(self.working.result(self.lang))]
            }
            Event::Return(visit) => {
                [Some(self.value_returned(visit)), Some(self.effect_on_parent(visit))]
            }
            Event::GoOn(child) => [Some(self.reason_to_go_on(child)), None],
            Event::Cut(visit) => [Some(self.reason_to_cut(visit)), None],
        };
        sentences.into_iter().flatten().join(" ")
    }

    pub fn bounds_received(&self, visit: usize) -> String {
        let (lang, Window { alpha, beta }) = (self.lang, self.recording.visits[visit].window);
        let (name, alpha, beta) = (self.name(visit), self.figure(alpha), self.figure(beta));
        match self.recording.parent(visit) {
            None => say!(lang, "root-has-no-bounds", alpha, beta),
            Some(parent) if self.recording.visits[parent].turn == Turn::Chance => {
                say!(lang, "chance-passes-no-bounds", name, alpha, beta)
            }
            Some(parent) => {
                say!(lang, "receives-bounds", name, alpha, beta, parent = self.name(parent))
            }
        }
    }

    pub fn value_returned(&self, visit: usize) -> String {
        let (lang, game, node) = (self.lang, &self.working.game, node_of(self.recording, visit));
        let Visit { turn, moves, decision, .. } = &self.recording.visits[visit];
        let (name, value) = (self.name(visit), self.figure(decision.value));
        let returned = match turn {
            _ if game.tree.is_leaf(node) => say!(lang, "leaf-is-worth", name, value),
            _ if moves.is_empty() => say!(lang, "takes-estimate", name, value),
            Turn::Max => say!(lang, "returns-highest", name, value),
            Turn::Min => say!(lang, "returns-lowest", name, value),
            Turn::Chance => {
                let terms = self.recording.children(visit).map(|child| self.share_of(child));
                say!(lang, "returns-mean", name, value, sum = shortened(terms, " + "))
            }
        };
        match self.bounds[visit] {
            Bound::Exactly => returned,
            bound => format!(
                "{returned} {}",
                say!(lang, "is-only-a-bound", worth = bound.in_words(lang, value))
            ),
        }
    }

    /// Writes what a child adds to the mean of a chance node, such as "0.25 × 14".
    fn share_of(&self, child: usize) -> String {
        let (tree, node) = (self.working.tree(), node_of(self.recording, child));
        let chance =
            chance_text(self.lang, tree.chance(&tree.nodes[node].parent.unwrap_or(node), node));
        format!("{chance} × {}", self.figure(self.recording.visits[child].decision.value))
    }

    fn effect_on_parent(&self, child: usize) -> String {
        let (lang, visits) = (self.lang, &self.recording.visits);
        let parent = self.recording.parent(child).expect("only the root has no parent");
        let elder = self.recording.children(parent).take_while(|&it| it < child).last();
        let (before, now) = (elder.map(|it| visits[it].parent_after), visits[child].parent_after);
        let (name, value, turn) = (self.name(parent), self.figure(now.0), visits[parent].turn);

        let change = match before {
            _ if turn == Turn::Chance => {
                return say!(lang, "adds-to-mean", name, share = self.share_of(child));
            }
            Some((earlier, _)) if is_same(earlier, now.0) => {
                say!(lang, "value-stays", name, value, turn = turn.name())
            }
            _ => say!(lang, "value-becomes", name, value, turn = turn.name()),
        };
        match before.map_or(visits[parent].window, |it| it.1) {
            window if window == now.1 => change,
            _ if turn == Turn::Max => format!("{change} {}", say!(lang, "alpha-rises", value)),
            _ => format!("{change} {}", say!(lang, "beta-falls", value)),
        }
    }

    /// Says why the children that were pruned cannot matter.
    pub fn reason_to_cut(&self, visit: usize) -> String {
        let (lang, cut) = (self.lang, self.recording.cut(visit).expect("the event is a cut"));
        let Visit { turn, decision, .. } = &self.recording.visits[visit];
        let (name, chooser, other) =
            (self.name(visit), self.name(cut.chooser), self.name(cut.alternative));
        let (value, bound) = (self.figure(decision.value), self.figure(cut.bound));
        let pruned = self.recording.pruned(visit);
        let names = pruned.iter().map(|&it| self.working.tree().name(it).to_owned());
        let pruned = match pruned.len() {
            ..=MOST_LISTED => lang.say(&Phrase::all_of(&names.collect_vec())),
            _ => shortened(names, ", "),
        };
        let reason = match turn {
            Turn::Max => say!(lang, "cut-at-max", name, value, bound, chooser, other),
            _ => say!(lang, "cut-at-min", name, value, bound, chooser, other),
        };
        format!("{reason} {}", say!(lang, "so-it-prunes", pruned))
    }

    /// Says why the parent of this child must not be cut yet.
    pub fn reason_to_go_on(&self, child: usize) -> String {
        let (lang, (value, window)) = (self.lang, self.recording.visits[child].parent_after);
        let parent = self.recording.parent(child).expect("only the root has no parent");
        let turn = self.recording.visits[parent].turn;
        let (letter, bound) =
            if turn == Turn::Max { ("β", window.beta) } else { ("α", window.alpha) };
        let (is_tie, is_open) = (is_same(value, bound), bound.is_infinite());
        let (name, value, bound, turn) =
            (self.name(parent), self.figure(value), self.figure(bound), turn.name());
        match () {
            () if is_open => say!(lang, "no-cut-without-bound", name, letter, bound, turn),
            () if is_tie => say!(lang, "no-cut-on-tie", name, letter, bound),
            () => say!(lang, "no-cut-yet", name, value, letter, bound, turn),
        }
    }
}

/// Joins the first few items, and marks the place of the rest.
fn shortened(items: impl Iterator<Item = String>, separator: &str) -> String {
    let items =
        items.enumerate().map(|(place, it)| if place < MOST_LISTED { it } else { "…".into() });
    items.take(MOST_LISTED + 1).join(separator)
}

/// Writes a probability, as a fraction if its decimals would not end.
pub fn chance_text(lang: Lang, chance: f64) -> String {
    let exact = crate::ai::game_tree::exam_tree::written(chance);
    if exact.contains('/') { exact } else { lang.decimal(chance) }
}

impl Working {
    /// Gives the root's value and move, and how much was searched.
    pub fn result(&self, lang: Lang) -> String {
        let (decision, tree) = (self.decision(), self.tree());
        let (value, count, all) = (
            figure(lang, decision.value),
            self.visited().len(),
            self.game.within(ExamTree::ROOT).len(),
        );
        let outcome = match (decision.best_move.map(|child| tree.name(child)), &self.run) {
            (Some(name), Run::MonteCarlo(_)) => say!(lang, "sampled-move-is", name, value),
            (None, Run::MonteCarlo(_)) => say!(lang, "sampled-value-is", value),
            (Some(name), Run::DepthFirst(..)) => say!(lang, "best-move-is", name, value),
            (None, Run::DepthFirst(..)) => say!(lang, "root-value-is", value),
        };
        format!("{outcome} {}", say!(lang, "nodes-visited", count, all))
    }

    /// States the conventions that an answer to this search depends on.
    pub fn conventions(&self, lang: Lang) -> String {
        let rule = match (self.method.algorithm, self.method.prune) {
            (Algorithm::Minimax, _) => None,
            (Algorithm::AlphaBeta, Prune::Equal) => Some(say!(lang, "convention-equal")),
            (Algorithm::AlphaBeta, Prune::Strict) => Some(say!(lang, "convention-strict")),
            (Algorithm::Expectimax, _) => Some(say!(lang, "convention-expectimax")),
            (Algorithm::Mcts, _) => {
                return say!(lang, "convention-mcts", c = lang.rounded(exploration(&self.game), 2));
            }
        };
        let soft = self.method.has_bounds().then(|| say!(lang, "convention-soft"));
        let limit = match self.method.limit {
            Limit::None => None,
            Limit::Levels(count) => Some(say!(lang, "convention-levels", count)),
            Limit::Rounds(count) => Some(say!(lang, "convention-rounds", count)),
        };
        [Some(say!(lang, "convention-left-to-right")), rule, soft, limit]
            .into_iter()
            .flatten()
            .join(" ")
    }

    /// Tells one phase of one rollout of a Monte Carlo search.
    pub(super) fn tell_phase(
        &self,
        lang: Lang,
        grown: &MonteCarloTree<NodeId>,
        index: usize,
        phase: Phase,
    ) -> String {
        let (rollout, tree) = (&grown.rollouts[index], self.tree());
        let name_of = |node| tree.name(grown.move_to(node).unwrap_or(ExamTree::ROOT));
        let (name, value) =
            (name_of(rollout.added.unwrap_or(rollout.selected)), figure(lang, rollout.value));
        match (phase, rollout.added, rollout.simulated.last()) {
            (Phase::Selection, added, _) => {
                let name = name_of(rollout.selected);
                let stop = match added {
                    Some(_) => say!(lang, "selection-stops-at", name),
                    None => say!(lang, "selection-stops-at-leaf", name),
                };
                self.root_scores(lang, grown, index).into_iter().chain([stop]).join(" ")
            }
            (Phase::Expansion, Some(_), _) => say!(lang, "expansion-adds-node", name),
            (Phase::Expansion, None, _) => say!(lang, "expansion-adds-nothing"),
            (Phase::Simulation, _, Some(&leaf)) => {
                say!(lang, "simulation-reaches", name, leaf = tree.name(leaf), value)
            }
            (Phase::Simulation, _, None) => say!(lang, "simulation-has-no-move", value),
            (Phase::BackingUp, ..) => say!(lang, "backing-up-adds", value),
        }
    }

    /// Gives the UCT scores by which a rollout chose among the root's children, if it did.
    fn root_scores(
        &self,
        lang: Lang,
        grown: &MonteCarloTree<NodeId>,
        index: usize,
    ) -> Option<String> {
        let (root, c) = (&grown.nodes[0], exploration(&self.game));
        if root.turn == Turn::Chance || grown.rollouts[index].selected == 0 {
            return None;
        }
        let tallies = grown.tallies_at(index, Phase::Selection);
        let score = |(&child, &node): (&usize, &NodeId)| {
            let score = upper_bound(root.turn, tallies[child], ln(tallies[0].visits), c);
            format!("{}\u{a0}{}", self.tree().name(node), lang.fixed(score, 2))
        };
        let scores = shortened(root.children.iter().zip(&root.moves).map(score), " · ");
        let sign = (root.turn == Turn::Min).then(|| say!(lang, "min-negates-means"));
        Some([say!(lang, "scores-at-root", scores)].into_iter().chain(sign).join(" "))
    }
}
